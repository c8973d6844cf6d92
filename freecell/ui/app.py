"""The running game: joins the window, the event mapper and the stage."""

from collections.abc import Iterator

import pygame
from pygame import Event, Rect

from freecell.coach.answers import Question
from freecell.games.dealer import Dealer
from freecell.table.actions import Command, Hover, LetGo, Wheel
from freecell.ui import timings
from freecell.ui.art.look import Look, Style
from freecell.ui.geometry import Screen
from freecell.ui.host import memory
from freecell.ui.host.compositor import Compositor
from freecell.ui.host.display import Display
from freecell.ui.host.event_queue import EventQueue
from freecell.ui.host.sound import Sounds
from freecell.ui.input.keyboard import Context
from freecell.ui.input.mapper import Action, EventMapper
from freecell.ui.menus.widgets import Field
from freecell.ui.router.kiosk import Kiosk
from freecell.ui.router.router import Flow
from freecell.ui.router.sync_dialogs import OnlineNews
from freecell.ui.scenes.play.play import PlayScene
from freecell.ui.stage.fade import Fade
from freecell.ui.stage.stage import Stage


class App:
    def __init__(self, display: Display, look: Look, dealer: Dealer, kiosk: Kiosk | None) -> None:
        self.display = display
        self.mapper = EventMapper()
        self.mapper.fit(look.screen, display.density)
        self.stage = Stage(look, Sounds(lambda: self.dealer.settings))
        self.flow = Flow(self.stage, dealer, display, self.mapper, kiosk)
        self._online = OnlineNews(self.flow, self.flow.exchange) if self.flow.exchange else None
        self._events = EventQueue(display.sdl)
        self._next_look: Look | None = None
        self._has_drawn = False
        self._has_old_pictures = False
        self._fade = Fade()
        self._compositor = Compositor()
        self._time = 0.0
        self._last_input = 0.0
        self._resized_at = 0.0
        self._is_minimised = False
        self._must_flip = False
        self._heard: object = None

    @property
    def dealer(self) -> Dealer:
        return self.flow.dealer

    @property
    def is_running(self) -> bool:
        return not self.flow.has_quit

    @property
    def is_lively(self) -> bool:
        is_attentive = self._time - self._last_input < timings.ATTENTIVE or self.mapper.is_busy
        is_moving = self.stage.top.is_moving or self._fade.is_moving or bool(self._next_look)
        return not self._is_minimised and (is_attentive or is_moving)

    def await_input(self, seconds: float) -> None:
        self._events.wait(seconds)

    def take_input(self) -> None:
        self.dealer.store.hold()
        events = self._events.take()
        for event in events:
            self._window_event(event)
        self.mapper.gamepads.swap_a_and_b = self.dealer.settings.swap_a_and_b
        for action in self.mapper.actions(events, self._time, self._context):
            self._act(action)
        for event in events:  # after the actions, or the last key before Alt+Tab would undo it
            self._focus_event(event)
        if not self.stage.top.has_cards:  # news can wait until the cards are put down
            self._consult()
        self.stage.top.hear()
        self.mapper.text_input.follow(self._field_in_points())

    def update(self, seconds: float) -> None:
        self._time += seconds
        if not self._is_minimised:
            self.stage.top.update(seconds)
            self.stage.banner.update(seconds)
        if self.flow.exchange:
            self.flow.exchange.update(seconds)
        if self.flow.kiosk:
            self.flow.kiosk.update(self.flow, seconds)

    def draw(self, ahead: float) -> None:
        if self._is_minimised:
            return
        # While the window's edge is being dragged, the old picture is shown on fresh cloth.
        if self._time - self._resized_at >= timings.RESIZE_SETTLES:
            self._dress()
        stamps, top, surface = self.stage.stamps(ahead), self.stage.top, self.display.surface
        is_wanted = top.fades_in and not self.dealer.settings.reduced_motion
        stamps += self._fade.stamps(top, surface, self._time, is_wanted)
        areas = self._compositor.draw(surface, stamps)
        self.display.show([surface.get_rect()] if self._must_flip else areas)
        self._must_flip = False

    def start_background_work(self) -> None:
        self.dealer.store.go_on()
        if self.flow.exchange and not self.stage.top.has_cards:
            self.flow.exchange.work(self.stage.top.board_date)
        self.dealer.ledger.open()
        if self._has_old_pictures and not self.is_lively:
            self._has_old_pictures = False
            memory.give_back()
        if not self._has_drawn:
            self._has_drawn = True
            self.mapper.gamepads.start()
            self.stage.sounds.start()

    def _consult(self) -> None:
        """Take in what the solver, the disk, the server and the calendar have to say."""
        dealer = self.dealer
        dealer.adviser.work_on(self._questions())
        if self._online:
            self._online.tell()
        from_server = self.flow.exchange.revision if self.flow.exchange else 0
        if (news := (dealer.adviser.answered, dealer.ledger.revision, from_server)) != self._heard:
            self._heard = news
            dealer.carry_over_tries()
            self.stage.revision += 1
        self.stage.banner.watch(dealer)

    def _questions(self) -> Iterator[Question]:
        for scene in reversed(self.stage.on_show):
            yield from scene.questions()
        if shuffle := self.dealer.open_shuffle():
            yield shuffle

    def _dress(self) -> None:
        """Draw everything anew if the window's size or a setting of the look has changed."""
        look, size = self.stage.look, self.display.surface.size
        style = Style.of(self.dealer.settings)
        if Screen(size) != look.screen and not self.display.fullscreen:
            self.dealer.change_settings(window=self.display.window.size)
        wanted, ready, self._next_look = (Screen(size), style), self._next_look, None
        if wanted == (look.screen, look.style):
            return
        if not ready or wanted != (ready.screen, ready.style):
            ready = look.changed(*wanted)
            if ready.felt is not look.felt:  # a new cloth gets a frame to itself
                self._next_look = ready
                return
        self.mapper.fit(ready.screen, self.display.density)
        self.stage.look, self._has_old_pictures = ready, True

    def _context(self) -> Context:
        top = self.stage.top
        return Context(
            has_field=top.menu.entry is not None,
            is_in_field=top.menu.focus == Field.key,
            is_at_table=isinstance(top, PlayScene),
            has_cards=top.has_cards,
        )

    def _field_in_points(self) -> Rect | None:
        if not (entry := self.stage.top.menu.entry):
            return None
        return Rect([round(side / self.display.density) for side in entry.get_abs_rect()])

    def _act(self, action: Action) -> None:
        self._last_input = self._time
        if not isinstance(action, Hover | LetGo | Wheel):
            self.stage.is_player_away = False  # a gamepad plays on without the focus
        if self.stage.device is not self.mapper.device:
            self.stage.device = self.mapper.device
            self.stage.revision += 1
        if self.flow.kiosk:
            self.flow.kiosk.notice(self.flow, action)
        if action is Command.FULLSCREEN:
            self.flow.set_fullscreen(not self.display.fullscreen)
        elif action is Command.HELP:
            self.flow.help()
        elif action is Command.QUIT:
            self.flow.quit()
        else:
            self.stage.handle(action)

    def _focus_event(self, event: Event) -> None:
        """SDL 2 cannot tell whether the window is covered, so losing the focus stands for it."""
        if event.type == pygame.WINDOWFOCUSGAINED:
            self.stage.is_player_away = False
        elif event.type == pygame.WINDOWFOCUSLOST and not self.flow.kiosk:
            self.stage.is_player_away = True
            self.dealer.keep_clocks()

    def _window_event(self, event: Event) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.flow.quit()
            case pygame.WINDOWMINIMIZED if self.flow.kiosk:
                self.display.window.restore()
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self._is_minimised = True
                self.dealer.keep_clocks()
            case pygame.WINDOWRESTORED | pygame.WINDOWSHOWN | pygame.WINDOWMAXIMIZED:
                self._is_minimised, self._must_flip = False, True
            case pygame.WINDOWFOCUSGAINED if self.flow.exchange:
                self.flow.exchange.hurry()  # the player may come from another device
            case pygame.WINDOWEXPOSED:
                self._must_flip = True
            case pygame.WINDOWSIZECHANGED:
                self._must_flip = True
                self._resized_at = self._last_input = self._time
                self.display.surface.fill(self.stage.look.theme.table_edge)
                self._compositor.forget()
