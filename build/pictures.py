"""Make the README's pictures from the real game. Needs ImageMagick, and the game installed.

From a bare checkout: `PYTHONPATH=. python build/pictures.py`.
"""

import datetime as dt
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

import pygame
from pygame import Vector2

from freecell.actions import Command
from freecell.coach.lessons import LESSONS
from freecell.coach.loss import LossKind
from freecell.engine import Move, Pile, Rules, read_moves
from freecell.engine._start import Start
from freecell.solver import solve
from freecell.ui.app import App
from freecell.ui.geometry import Size
from freecell.ui.host.loop import Loop
from freecell.ui.input.mapper import Device
from freecell.ui.launch import Launch, opened
from freecell.ui.scenes.play.play import PlayScene
from freecell.ui.stage.routes import Go, OpenReview, Play, Route

PICTURES = Path(__file__).resolve().parents[1] / "docs" / "pictures"
NOW = dt.datetime(2026, 12, 25, 11, tzinfo=dt.UTC)
FRAMES_A_SECOND = 12.5
FILM_SIZE = (608, 380)
MOST_BYTES = 2_000_000
INDEXED = ("+dither", "-colors", "255", "-strip")


class Studio:
    """A game on SDL's dummy screen, whose time passes only when asked to."""

    def __init__(self, app: App, folder: Path) -> None:
        self.app, self._folder, self._loop = app, folder, Loop(app)
        self.shots: list[Path] = []

    @property
    def play(self) -> PlayScene:
        assert isinstance(self.app.stage.top, PlayScene)
        return self.app.stage.top

    def go(self, route: Route) -> None:
        self.app.ui.tell(route)
        self.app.deliver_messages()

    def shoot(self, size: Size | None = None) -> Path:
        self.shots.append(self._folder / f"{len(self.shots):03}.bmp")
        screen = self.app.display.surface
        pygame.image.save(pygame.transform.smoothscale(screen, size or screen.size), self.shots[-1])
        return self.shots[-1]

    def film(self, seconds: float) -> None:
        for _ in range(round(seconds * FRAMES_A_SECOND)):
            self._loop.frame(1 / FRAMES_A_SECOND)
            self.shoot(FILM_SIZE)

    def settle(self, seconds: int = 2) -> None:
        """Off camera, until the cards lie still and the solver has answered."""
        for _ in range(4 * seconds):
            self._loop.frame(0.25)
            while self.app.solver.is_busy:
                time.sleep(0.01)
                self._loop.frame(0)

    def advance(self, moves: int = 999) -> None:
        """Play along a winning line, which ends with the cascade still to be shown."""
        play = self.play
        position = play.position
        for move in solve(position).moves[:moves]:
            if position == play.position and not position.is_won:
                play.table.play(move)
                play.table.tick(3)
                self.app.deliver_messages()
            position = position.play(move)

    def drag(self, move: Move) -> None:
        layout, position = self.play.board.layout, self.play.position
        start = Vector2(layout.rect(position, move.source).center)
        end = layout.rect(position, move.destination).center
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=start, button=1, touch=False))
        for step in range(1, 9):
            at = start.smoothstep(end, step / 8)
            pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=at, touch=False))
            self.film(1 / FRAMES_A_SECOND)
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONUP, pos=end, button=1, touch=False))


@contextmanager
def studio(folder: Path, size: Size, theme: str = "felt") -> Iterator[Studio]:
    folder.mkdir()
    with opened(Launch(folder, size=size), lambda: NOW, Random(1)) as app:
        app.games.preferences.change(theme=theme)
        game = Studio(app, folder)
        game.settle()
        yield game


def convert(*arguments: str | Path) -> None:
    subprocess.run(["convert", *arguments], check=True)


def animation(scratch: Path) -> None:
    with studio(scratch / "play", (1280, 800)) as game:
        game.go(Play(Start(1)))
        game.film(1.1)
        game.drag(Move(Pile("6"), Pile("a")))
        game.film(0.3)
        game.play.obey(Command.HINT)
        game.settle()
        game.film(1)
        game.advance()
        while game.play.board.is_moving:
            game.film(1 / FRAMES_A_SECOND)
        game.film(1.2)
        game.app.stage.handle(Command.CONFIRM)  # The whole celebration would be too large a file.
        game.film(1)
    # One palette for all frames, so that what stands still is stored once.
    palette = scratch / "palette.png"
    convert(*game.shots[::6], "-append", "+dither", "-colors", "63", "-unique-colors", palette)
    packed = ("+dither", "-remap", palette, "-layers", "optimize", PICTURES / "play.gif")
    convert("-delay", f"{100 / FRAMES_A_SECOND:.0f}", *game.shots, *packed)


def review(scratch: Path) -> None:
    with studio(scratch / "review", (1280, 800)) as game:
        lesson = LESSONS[LossKind.RUN]
        game.go(Play(Start(lesson.deal)))
        table = game.play.table
        for move in read_moves(f"{lesson.before} {lesson.natural}"):
            table.play(move)
        game.go(OpenReview(loss := game.app.games.slots.end(table)))
        game.settle()
        analysed = game.app.games.reviews.of(loss)
        assert analysed
        for _ in range(1 + analysed.losses[0].turn):
            game.app.stage.handle(Command.RIGHT)
        game.settle()
        convert(game.shoot(), *INDEXED, PICTURES / "review.png")


def screens(scratch: Path) -> None:
    shots: list[Path] = []
    for name, size, theme in (
        ("gamepad", (640, 480), "felt"),
        ("portrait", (480, 800), "felt"),
        ("dark", (1280, 800), "dark"),
        ("victory", (640, 480), "dark"),
    ):
        with studio(scratch / name, size, theme) as game:
            if name == "victory":
                game.go(Go.DAILY)
                game.advance()
            elif name == "portrait":
                game.app.ui.device = Device.TOUCH
                game.go(Go.RUSH)
            else:
                rules = Rules.SEAHAVEN if name == "dark" else Rules.FREECELL
                start = Start(2 + len(shots), rules=rules)
                game.app.router.show(game.app.games.dealer.deal(start))
                game.advance(12)
            if name == "gamepad":
                game.app.ui.device, game.app.ui.shows_focus = Device.GAMEPAD, True
            game.settle(12)
            shots.append(game.shoot())
    convert(shots[0], *INDEXED, PICTURES / "handheld.png")  # for the PortMaster zip
    spaced = ("-resize", "x400", "-background", "none", "-splice", "8x0", "+append", "-chop", "8x0")
    convert(*shots, *spaced, *INDEXED, PICTURES / "screens.png")


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        for make in (review, screens, animation):
            make(Path(scratch))
    total = sum(picture.stat().st_size for picture in PICTURES.iterdir())
    if total > MOST_BYTES:
        raise SystemExit(f"The pictures take {total:,} bytes, and may take {MOST_BYTES:,}.")


if __name__ == "__main__":
    main()
