"""Copies games to the clipboard, and opens those that are pasted or dropped."""

from functools import partial

from freecell.engine import BadLine, read_moves, write_game
from freecell.engine._notation_error import Unreadable
from freecell.engine.start import Start
from freecell.games.game_text import TextNews, text_in, won_record
from freecell.games.wiring import Games
from freecell.messages import Notice, Tell
from freecell.profile.formats import Record
from freecell.table.events import Refused
from freecell.table.table import Table
from freecell.text import game_text as text
from freecell.text import menus
from freecell.text.refusals import refusal
from freecell.text_files import game_to_open
from freecell.ui.host import clipboard
from freecell.ui.router.starting import Starting
from freecell.ui.stage.routes import Ask, Choice, Copy, Go, OpenFile, OpenReview, Route


class GameTexts:
    def __init__(self, games: Games, starting: Starting, tell: Tell) -> None:
        self._games, self._starting, self._tell = games, starting, tell

    def follow(self, route: Route) -> None:
        try:
            match route:
                case Copy(game):
                    self._copy(game)
                case Go.PASTE:
                    self.open(clipboard.pasted_text())
                case OpenFile(path) if (content := text_in(path)) is not None:
                    self.open(content)
                case OpenFile():
                    self._refuse(text.NO_FILE())
        except Unreadable as error:
            self._refuse(text.unreadable(error))
        except BadLine as error:
            why = refusal(Refused(error.reason, (), error.move.destination))
            self._refuse(text.ILLEGAL_MOVE(number=error.number, move=error.move, why=why))

    def open(self, content: str, cells: int | None = None) -> None:
        game = game_to_open(content, cells, self._games.preferences.current.free_cells)
        practice = Start.of_practice(game.deal, game.start)
        if game.reading.wins:
            review = OpenReview(won_record(game, self._games.clock.now()))
            self._starting.unless_reserved(practice, partial(self._tell, review))
        elif game.deal and not game.reading.length:
            self._starting.play(Start(game.deal, practice.cells))
        else:
            self._starting.play(practice, game.reading.moves)

    def _copy(self, game: Table | Record) -> None:
        line = game.game.line if isinstance(game, Table) else read_moves(game.line)
        is_copied = clipboard.copy(write_game(game.start.position, line, game.start.deal))
        self._tell(Notice(TextNews.COPIED if is_copied else TextNews.NO_CLIPBOARD))

    def _refuse(self, why: str) -> None:
        self._tell(Ask(text.CANNOT_OPEN, Choice(menus.OK), why=why))
