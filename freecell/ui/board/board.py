"""A position on the screen, and the way to it from the one before."""

import math
from collections import deque
from collections.abc import Iterable, Sequence
from itertools import accumulate

from pygame import Rect, Surface

from freecell.actions import Point
from freecell.engine import Card, Move, Pile, Position, Suit
from freecell.messages import Tell
from freecell.ui import timings
from freecell.ui.art.look import Look
from freecell.ui.board.carried import Carried
from freecell.ui.board.flourish import Flourish
from freecell.ui.board.layout import Layout
from freecell.ui.board.marks import Emphasis, Marks
from freecell.ui.board.sprites import Sprite, Sprites
from freecell.ui.host.compositor import Stamp
from freecell.ui.host.sound import Sound

_PIXELS_A_FRAME = 450_000


class Board:
    def __init__(self, look: Look, layout: Layout, position: Position, tell: Tell) -> None:
        self.layout = layout
        self.shown = position
        self.held: dict[Card, Point] = {}
        """The cards in the player's hand, and where each is."""
        self.peeked: Card | None = None
        self._style = look.style
        self._tell = tell
        self._deck = look.deck(layout.style)
        self._marks = Marks(look, layout)
        self._carried = Carried(look, self._deck)
        self._flourish = Flourish(look, layout, self._deck)
        self._sprites = Sprites(layout.places(position))
        self._to_show: deque[tuple[float, Position]] = deque()
        self._gone_home = self._pixels_left = 0
        self._has_blanks = False
        self._still: tuple[object, list[Stamp]] = (None, [])

    @property
    def is_moving(self) -> bool:
        """Whether cards have yet to reach their places."""
        return bool(self._to_show) or self._sprites.time < self._sprites.rests_at

    @property
    def is_lively(self) -> bool:
        is_flourishing = self._sprites.time < self._flourish.ends_at
        is_swinging = self._carried.is_swinging(self.held)
        return self.is_moving or is_flourishing or is_swinging or self._has_blanks

    def jump(self, position: Position) -> None:
        """Head straight for a position, whatever was still to be shown."""
        self._to_show.clear()
        self._show(position)

    def play(self, before: Position, moves: Iterable[Move], delay: float = 0.0) -> None:
        """Show moves one after another, faster and faster."""
        self.jump(before)
        due, interval, self._gone_home = self._sprites.time + delay, timings.CASCADE_FIRST, 0
        for position in list(accumulate(moves, Position.play, initial=before))[1:]:
            self._to_show.append((due, position))
            due += interval
            interval = max(timings.CASCADE_LAST, interval * timings.CASCADE_SPEED_UP)
        self.update(0)

    def deal(self, start: Position, opening: Iterable[Move]) -> None:
        area, (width, _) = self.layout.area, self.layout.style.size
        self._sprites.deal(self.layout.places(start), (area.centerx - width / 2, area.bottom))
        self.play(start, opening, self._sprites.rests_at - self._sprites.time)

    def shake(self, cards: Iterable[Card]) -> None:
        if not self._style.is_calm:
            self._sprites.shake(cards, self.layout.style.size[0] * 0.07)

    def celebrate(self, is_grand: bool) -> None:
        if not self._style.is_calm:
            self._flourish.celebrate(self._sprites.time, is_grand)

    def sweep_away(self, before: Position, moves: Sequence[Move]) -> None:
        """The cards of a table that these moves won fly home, off the top of this one."""
        if not self._style.is_calm:
            positions = accumulate(moves[:-1], Position.play, initial=before)
            order = [each.moved(move)[0] for each, move in zip(positions, moves, strict=True)]
            self._flourish.sweep(self.layout.places(before), order, self._sprites.time)

    def skip_flourish(self) -> None:
        self._flourish.stop()

    def finish(self) -> None:
        """Skip to the end of all motion."""
        if self._to_show:
            self.jump(self._to_show[-1][1])
        self._sprites.time = max(self._sprites.time, self._sprites.rests_at)
        self._flourish.stop()

    def let_go(self) -> None:
        for card, at in self._carried.places(self.held).items():
            self._sprites.release(card, at)
        self.held, self.peeked = {}, None

    def update(self, seconds: float) -> None:
        self._sprites.time += seconds * self._style.pace
        self._carried.update(self.held, seconds)
        while self._to_show and self._to_show[0][0] <= self._sprites.time:
            self._show_move(self._to_show.popleft()[1])
        if self._style.is_calm:
            self.finish()

    def tag_under_home(self, words: str) -> Stamp:
        return self._marks.tag(words)

    def stamps(self, ahead: float, emphasis: Emphasis) -> list[Stamp]:
        """The picture `ahead` seconds after the last update."""
        if self._style.is_calm:
            ahead = self._sprites.rests_at
        time = self._sprites.time + ahead * self._style.pace
        self._pixels_left = _PIXELS_A_FRAME
        gone = self._flourish.flown(time).union(self.held)
        wanted = (emphasis, gone, self.peeked, self._sprites.rests_at, self.shown)
        if self.is_moving or self._has_blanks or wanted != self._still[0]:
            self._has_blanks = False
            self._still = (
                None if self.is_moving else wanted,
                self._on_the_table(time, emphasis, gone),
            )
        return [*self._still[1], *self._carried.stamps(self.held), *self._flourish.stamps(time)]

    def _on_the_table(self, time: float, emphasis: Emphasis, gone: frozenset[Card]) -> list[Stamp]:
        marks = self._marks
        lying, aloft = self._layers(time, gone)
        stamps = self._places(time, emphasis.names_empty_piles)
        for sprite in lying:
            stamps += self._card(sprite.card, sprite.at(time), emphasis)
        stamps += [marks.target(rect) for rect in emphasis.targets if rect != emphasis.aimed_at]
        if emphasis.aimed_at:
            stamps += marks.destination(emphasis.aimed_at)
        for sprite in aloft:
            stamps += self._card(sprite.card, sprite.at(time), emphasis)
        if emphasis.selected and not self.held:
            stamps.append(marks.selection(self._around(emphasis.selected, time)))
        pointing = [] if self.is_moving else marks.pointing(emphasis.pointed)
        stamps += map(marks.lacking, () if self.is_moving else emphasis.lacking)
        if not emphasis.selected:  # cards in hand have rings of their own
            stamps += [ring for *rings, _ in pointing for ring in rings]
        if emphasis.quick_move and not self.is_moving:
            stamps += marks.quick_move(*emphasis.quick_move)
        if emphasis.cursor:
            stamps.append(marks.cursor(emphasis.cursor))
        stamps += [arrow for *_, arrow in pointing]
        if emphasis.shows_keys:
            stamps += marks.pile_keys(self.shown)
        if self.peeked:
            stamps += self._raised(self.peeked, time, emphasis)
        return stamps

    def _places(self, time: float, are_named: bool) -> list[Stamp]:
        """Once all cards are home, the empty places melt away and leave the tray."""
        tray, *places = self._marks.empty_places(self.shown, are_named)
        if not self.shown.is_won:
            return [tray, *places]
        left = min(1.0, (self._sprites.rests_at - time) / timings.MOVE)
        return [tray, *(p._replace(alpha=round(p.alpha * left)) for p in places if left > 0)]

    def _show(self, position: Position) -> None:
        self.shown = position
        self._sprites.follow(self.layout.places(position))

    def _show_move(self, position: Position) -> None:
        homes = (suit for suit in Suit if position.foundations[suit] > self.shown.foundations[suit])
        suit = next(homes, None)
        self._show(position)
        if suit is None:
            self._tell(Sound("place"))
            return
        self._tell(Sound("home", self._gone_home))
        self._gone_home += 1
        if position.foundations[suit] == 13 and not self._style.is_calm:
            lands = self._sprites.time + timings.MOVE * 0.7
            self._flourish.burst(self.layout.foundation(suit).center, suit, lands)

    def _layers(self, time: float, gone: frozenset[Card]) -> tuple[list[Sprite], list[Sprite]]:
        lying, aloft, tops = [], [], {}
        for sprite in sorted(self._sprites.by_card.values(), key=lambda s: s.place.depth):
            if sprite.card in gone or (sprite.flies and time < sprite.leaves):
                continue
            if sprite.is_aloft(time):
                aloft.append(sprite)
            elif sprite.place.pile is Pile.HOME:
                tops[sprite.card.suit] = sprite
            else:
                lying.append(sprite)
        return [*(tops[suit] for suit in sorted(tops)), *lying], aloft

    def _card(self, card: Card, at: Point, emphasis: Emphasis) -> list[Stamp]:
        x, y, margin = round(at[0]), round(at[1]), self.layout.style.margin
        stamps = [Stamp(self._face(card), x - margin, y - margin)]
        if card in emphasis.last_moved:
            stamps.append(Stamp(self._marks.last_move, x, y))
        if card in emphasis.found:
            stamps += self._marks.found(Rect((x, y), self.layout.style.size))
        return stamps

    def _face(self, card: Card) -> Surface:
        """A large deck is drawn over a few frames, so that the window never stalls."""
        if not self._deck.has_drawn(card):
            if self._pixels_left <= 0:
                self._has_blanks = True
                return self._deck.blank_face
            self._pixels_left -= math.prod(self.layout.style.size)
        return self._deck.face(card)

    def _raised(self, card: Card, time: float, emphasis: Emphasis) -> list[Stamp]:
        """Clear of the finger that is holding it."""
        x, y = self._sprites.by_card[card].at(time)
        at = x, max(self.layout.area.top, y - self.layout.style.size[1] * 0.75)
        ring = self._marks.selection(Rect(at, self.layout.style.size))
        return [*self._card(card, at, emphasis), ring]

    def _around(self, cards: tuple[Card, ...], time: float) -> Rect:
        first, last = (self._sprites.by_card[card] for card in (cards[0], cards[-1]))
        width, height = self.layout.style.size
        return Rect(first.at(time), (width, height + abs(last.place.y - first.place.y)))
