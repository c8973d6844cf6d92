"""The running game: joins the window, the event mapper and the stage."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from msgspec.structs import replace
from pygame import Event, Rect

from freecell.actions import Command, Drag, Drop, Hold, Hover, LetGo, ReadOut, Tap, Wheel
from freecell.coach.solver_queue import Request, SolverQueue
from freecell.engine.internal import Start
from freecell.games.kiosk_policy import Policy
from freecell.games.wiring import Games
from freecell.messages import Mailbox, Notice
from freecell.profile.formats import Settings
from freecell.profile.kiosk_folder import KioskTrouble
from freecell.profile.window_turns import WindowTurns
from freecell.table.events import Refused
from freecell.text.notices import sentence
from freecell.text.own_art import ArtNews
from freecell.text.phrase import language_code
from freecell.text.speech import SpeechNews
from freecell.ui import timings
from freecell.ui.art.look import Look, Style
from freecell.ui.geometry import Screen
from freecell.ui.host import language, memory
from freecell.ui.host.attention import Attention
from freecell.ui.host.compositor import Compositor
from freecell.ui.host.display import Display
from freecell.ui.host.event_queue import EventQueue
from freecell.ui.host.sound import Sounds
from freecell.ui.host.speech import Speech
from freecell.ui.input.keyboard import Context
from freecell.ui.input.mapper import Action, Device, EventMapper, FinishedAction
from freecell.ui.menus.widgets import Field
from freecell.ui.router.router import Router
from freecell.ui.stage.fade import Fade
from freecell.ui.stage.narrator import Narrator
from freecell.ui.stage.notices import Notices
from freecell.ui.stage.routes import Fullscreen, Go, OpenDropped
from freecell.ui.stage.stage import Stage
from freecell.ui.stage.table_scene import TableScene
from freecell.ui.stage.ui import Ui

if TYPE_CHECKING:
    from freecell.ui.router.kiosk import Kiosk


_FIRST_FRAMES = 2
"""A move that was typed during the start shows in these, before any device is opened."""


class App:
    def __init__(
        self,
        display: Display,
        look: Look,
        mailbox: Mailbox,
        solver: SolverQueue,
        new_games: Callable[[], Games],
        policy: Policy,
        kiosk: Kiosk | None,
        speech: Speech,
        turns: WindowTurns | None,
        first_scene: Callable[[App], object],
    ) -> None:
        """A kiosk keeps no saves, and so has no `turns`."""
        self._turns = turns
        self._come_back: Callable[[], object] = partial(first_scene, self)
        self.display, self.solver, self.kiosk = display, solver, kiosk
        self._mailbox, self._new_games = mailbox, new_games
        self.is_running = True
        self.mapper = EventMapper(self._settings)
        self.mapper.fit(look.screen, display.density)
        self.sounds = Sounds(self._sound_settings)
        self.speech = speech
        self.ui = Ui(look, mailbox.post, self._settings, policy)
        self.stage = Stage(self.ui)
        self._narrator = Narrator(self.stage, speech.say)
        self._start_for_new_player()
        self._events = EventQueue(display.sdl)
        self._next_look: Look | None = None
        self._frames, self._loading = 0, self._load_the_rest()
        self.on_loaded: Callable[[], object] = lambda: None
        self._fade = Fade()
        self._compositor = Compositor()
        self._time = 0.0
        self._last_input = 0.0
        self._resized_at = 0.0
        self._is_minimised = False
        self._must_flip = False
        self._attention = Attention(policy.owns_the_screen)
        self._arrive()

    @property
    def is_lively(self) -> bool:
        is_attentive = self._time - self._last_input < timings.ATTENTIVE or self.mapper.is_busy
        is_moving = self.stage.top.is_moving or self._fade.is_moving or bool(self._next_look)
        return not self._is_minimised and (is_attentive or is_moving)

    def rest(self) -> None:
        seconds, synced = self.stage.top.stands_still_for, self.games.synced
        is_working = self.solver.is_busy or (synced and synced.schedule.is_busy)
        if is_working or self._time - self._last_input < timings.EXPECTANT:
            seconds = min(seconds, timings.REST)
        self._events.wait(seconds)

    def take_input(self) -> None:
        self._take_turns()
        self.games.store.hold()
        events = self._events.take()
        for event in events:
            self._window_event(event)
        self.deliver_messages()
        for action in self.mapper.actions(events, self._time, self._context):
            self._act(action)
            self.deliver_messages()
        for event in events:  # after the actions, or the last key before Alt+Tab would undo it
            self._focus_event(event)
        if not self.stage.top.is_holding_cards:  # news can wait until the cards are put down
            self._take_in_news()
        self.stage.top.each_frame()
        self.deliver_messages()
        self.router.note_help()
        self.deliver_messages()
        self._narrate()
        self.mapper.text_input.follow(self._field_place())

    def deliver_messages(self) -> None:
        """The one route: every message comes through here."""
        language.follow(self.ui.settings.language, self.ui.settings.local_letters)
        for message in self._mailbox.take():
            if message is Go.SHUT_DOWN:
                self.is_running = False
            elif message in (Go.NEXT_VISITOR, Go.NEXT_PLAYER):
                self._start_for_new_player()
            elif isinstance(message, Refused) and self._rumbles:
                self.mapper.gamepads.rumble()
            elif isinstance(message, KioskTrouble):
                self.ui.kiosk_troubles[message.file] = message.notice
            self.stage.on_message(message)
            self.sounds.on_message(message)
            if self._narrates and self.stage.scenes:
                self._narrator.on_message(message)
            self.router.on_message(message)

    def update(self, seconds: float) -> None:
        self._time += seconds
        self.ui.idle_seconds += seconds
        self._attention.update(seconds)
        self.solver.update(seconds)
        if not self._is_minimised:
            self.stage.update(seconds)
        if self.games.synced:
            self.games.synced.schedule.update(seconds)
        self.deliver_messages()
        if self.kiosk:
            self.kiosk.update(self.stage, self.games, seconds)

    def draw(self, ahead: float) -> None:
        if self._is_minimised:
            return
        # While the window's edge is being dragged, the old picture is shown on fresh cloth.
        if self._time - self._resized_at >= timings.RESIZE_SETTLES:
            self._follow_look()
        top, surface = self.stage.top, self.display.surface
        stamps = self.stage.stamps(ahead, self.is_lively)
        if self.kiosk:
            stamps = self.kiosk.under_the_marquee(self.ui.look, stamps)
        is_wanted = top.fades_in and not self.ui.settings.reduced_motion
        stamps += self._fade.stamps(top, surface, self._time, is_wanted)
        areas = self._compositor.draw(surface, stamps)
        self.display.show([surface.get_rect()] if self._must_flip else areas)
        self._must_flip = False

    def start_background_work(self) -> None:
        self.games.store.go_on()
        if self.games.synced and not self.stage.top.is_holding_cards:
            self.games.synced.send()
        self.games.ledger.open()
        if self.ui.idle_seconds > timings.LONG_REST:
            next(self._loading, None)
        if self.stage.has_old_pictures and not self.is_lively:
            self.stage.has_old_pictures = False
            memory.give_back()
        self._frames += 1
        if self._frames == _FIRST_FRAMES:
            self.mapper.gamepads.start()
        if self._frames >= _FIRST_FRAMES:
            self.sounds.start()

    def _load_the_rest(self) -> Iterator[None]:
        """A step a frame, to spare a slow machine. Whatever is needed sooner loads then."""
        self.ui.toolkit.load(self.ui.look)
        yield
        self.router.load_the_other_scenes()
        self.on_loaded()

    @property
    def _rumbles(self) -> bool:
        return self.ui.settings.rumble and self.ui.device is Device.GAMEPAD

    def _settings(self) -> Settings:
        return self.games.preferences.current

    def _sound_settings(self) -> Settings:
        settings = self._settings()
        volume = min(settings.volume, self.ui.loudest)
        return replace(settings, volume=volume, sound=settings.sound and volume > 0)

    @property
    def _narrates(self) -> bool:
        return self.speech.prints or self.ui.settings.speech

    def _narrate(self) -> None:
        if (is_on := self.ui.settings.speech and self.ui.loudest > 0) != self.speech.is_on:
            notice = Notice(SpeechNews.ON if is_on else SpeechNews.OFF)
            if not is_on:  # These are its last words.
                self.speech.say(sentence(notice))
            self.speech.switch(is_on)
            self.ui.tell(notice)
            self.deliver_messages()
        if self._narrates:
            self.stage.compose()
            self._narrator.each_frame()
        self.speech.flush(language_code())

    def _start_for_new_player(self) -> None:
        """Once, or on a kiosk for each visitor, or at each turn of this window's."""
        self.games, self.ui.notices = self._new_games(), Notices()
        self.ui.is_operator = self.ui.has_unsigned_result = False
        self.router = Router(self.stage, self.games, self.display, self.kiosk)
        if self.kiosk:
            self.kiosk.forget_visitor()

    def _take_turns(self) -> None:
        """Hand the games to another window that asks for them, or take them back."""
        if not (turns := self._turns):
            return
        if turns.must_make_way:
            scene = self.stage.scenes[0]
            start = scene.table.start if isinstance(scene, TableScene) else None
            self._come_back = partial(self._show_slot_of, start)
            self.games.slots.keep_clocks()
            turns.make_way()
        elif not turns.take():
            return
        self._start_for_new_player()
        self._arrive()

    def _arrive(self) -> None:
        self.ui.is_elsewhere = bool(self._turns and not self._turns.store)
        if self._turns and self.ui.is_elsewhere:
            self.router.wait_for(self._turns)
        else:
            self.stage.clear()
            self._come_back()
        self.deliver_messages()

    def _show_slot_of(self, start: Start | None) -> None:
        self.router.show(self.games.slots.in_slot_of(start) if start else None)

    def _take_in_news(self) -> None:
        """From the solver, the server and the calendar."""
        self.solver.work_on(self._requests())
        if self.games.synced:
            self.games.synced.receive()
        self.games.dailies.each_frame()
        self.deliver_messages()
        self.router.each_frame()

    def _requests(self) -> Iterator[Request]:
        for scene in reversed(self.stage.on_show):
            yield from scene.requests()
        yield from self.games.knowledge.late_requests(self.games.ledger.statistics.games)

    def _follow_look(self) -> None:
        """Draw everything anew if the window's size or a setting of the look has changed."""
        look, size = self.ui.look, self.display.surface.size
        self._drop_lost_art(look)
        style = Style.of(self.ui.settings)
        screen = Screen.of(size, self.ui.settings.text_size, self.ui.policy.is_for_passers_by)
        if screen.size != look.screen.size and not self.display.fullscreen:
            self.games.preferences.change(window=self.display.window.size)
        wanted, ready, self._next_look = (screen, style), self._next_look, None
        if wanted == (look.screen, look.style):
            return
        if not ready or wanted != (ready.screen, ready.style):
            ready = look.changed(*wanted)
            if ready.felt is not look.felt:  # a new cloth gets a frame to itself
                self._next_look = ready
                return
        self.mapper.fit(ready.screen, self.display.density)
        self.ui.look, self.stage.has_old_pictures = ready, True

    def _drop_lost_art(self, look: Look) -> None:
        """A set or a cloth that cannot be drawn is no longer chosen, so that ours shows whole."""
        settings, change = self.ui.settings, self.games.preferences.change
        if look.lacks_its_set and look.style.card_set == settings.card_set:
            self.ui.tell(Notice(ArtNews.SET_IS_GONE, name=settings.card_set))
            change(card_set="")
        if look.lacks_its_cloth and look.style.cloth == settings.cloth:
            self.ui.tell(Notice(ArtNews.CLOTH_IS_GONE))
            change(cloth=0)

    def _context(self) -> Context:
        top = self.stage.top
        return Context(
            has_field=top.menu.entry is not None,
            is_in_field=top.menu.focus == Field.key,
            is_at_table=isinstance(top, TableScene),
            is_holding_cards=top.is_holding_cards,
            wants_any_press=top.wants_any_press or self._narrator.wants_a_rank,
            rules=self.ui.rules,
        )

    def _field_place(self) -> Rect | None:
        if not (entry := self.stage.top.menu.entry):
            return None
        return self.display.for_input_method(entry.get_abs_rect())

    def _act(self, action: Action) -> None:
        self._last_input, self.ui.device = self._time, self.mapper.device
        self.ui.idle_seconds = 0.0
        if self.ui.device is Device.GAMEPAD:
            self._attention.on_gamepad()
            self.ui.pad_kind = self.mapper.gamepads.kind
        elif self.ui.device is Device.MOUSE:
            self._attention.on_mouse()
        if not isinstance(action, Hover | LetGo | Wheel):
            self.ui.is_player_away = False  # some desktops never say that the focus is back
        if isinstance(action, FinishedAction):
            self.solver.try_again()
        if self.kiosk:
            self.kiosk.on_action(self.stage, action)
        if not isinstance(action, Hover | Drag | Hold | Tap | Drop | LetGo):
            self.speech.cut_short()
            if self._narrates and self._narrator.on_input(action):
                return
        if action is Command.SPEECH:
            self.games.preferences.change(speech=not self.ui.settings.speech)
        elif action is Command.FULLSCREEN:
            self.ui.tell(Fullscreen(not self.display.fullscreen))
        elif action in (Command.HELP, Command.QUIT):
            self.ui.tell(Go.HELP if action is Command.HELP else Go.QUIT)
        elif not isinstance(action, ReadOut):
            self.stage.handle(action)

    def _focus_event(self, event: Event) -> None:
        """SDL 2 cannot tell whether the window is covered, so losing the focus stands for it."""
        if event.type == pygame.WINDOWFOCUSGAINED:
            self.ui.is_player_away = False
        elif event.type == pygame.WINDOWFOCUSLOST and not self.ui.policy.owns_the_screen:
            self.ui.is_player_away = True
            self.games.slots.keep_clocks()

    def _window_event(self, event: Event) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.ui.tell(Go.QUIT)
            case pygame.WINDOWMINIMIZED if self.ui.policy.owns_the_screen:
                self.display.window.restore()
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self._is_minimised = True
                self.games.slots.keep_clocks()
            case pygame.WINDOWRESTORED | pygame.WINDOWSHOWN | pygame.WINDOWMAXIMIZED:
                self._is_minimised, self._must_flip = False, True
            case pygame.WINDOWFOCUSGAINED if self.games.synced:
                self.games.synced.schedule.hurry()  # the player may come from another device
            case pygame.AUDIODEVICEADDED | pygame.AUDIODEVICEREMOVED:
                self.sounds.on_device(event)
            case pygame.DROPFILE:
                self.ui.tell(OpenDropped(Path(event.file)))
            case pygame.DROPTEXT:
                self.ui.tell(OpenDropped(event.text))
            case pygame.WINDOWEXPOSED:
                self._must_flip = True
            case pygame.WINDOWSIZECHANGED:
                self._must_flip = True
                self._resized_at = self._last_input = self._time
                # A new scale can change the points and leave the pixels, and so the look, alone.
                self.mapper.fit(self.ui.look.screen, self.display.density)
                self.display.surface.fill(self.ui.look.theme.table_edge)
                self._compositor.forget()
