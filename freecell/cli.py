"""The command line: its commands and flags."""

import argparse
import datetime as dt
import errno
import importlib
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from freecell.commands import BadInput
from freecell.commands.streams import abandon, complain, fill_closed_streams
from freecell.defaults import IDLE_SECONDS, OPERATOR_CODE, SMALLEST_SIDE, VERSION
from freecell.engine import EVERY_CELL_COUNT, NotationError, read_deal_number

__all__ = ["main"]

_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if os.name == "nt" else (errno.EPIPE,)
_OUTPUT_ERRORS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EBADF)
_LARGEST_SIDE = 8192
_WINDOW_FLAGS = ("deal", "daily", "open", "size", "fullscreen", "kiosk", "speak", "transcript")


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    fill_closed_streams()
    try:
        status = _run(argv)
        sys.stdout.flush()
    except (BadInput, NotationError) as error:
        complain(str(error))
        return 2
    except OSError as error:
        is_pipe_closed = error.errno in _CLOSED_PIPE and not error.filename
        if not is_pipe_closed and error.errno not in _OUTPUT_ERRORS:
            raise
        abandon(sys.stdout)
        if is_pipe_closed:
            return 0
        complain(str(error.strerror))
        return 2
    except MemoryError:
        complain("out of memory; a search with a smaller --states needs less")
        return 2
    except KeyboardInterrupt:
        return 130
    return status


def _run(argv: Sequence[str] | None) -> int:
    try:
        arguments = _parse(argv)
    except _HelpShown:
        return 0
    # Loaded by name, so that a command pays only for its own imports.
    command = importlib.import_module(f"freecell.commands.{arguments.command or 'play'}")
    status: int = command.run(arguments)
    return status


class _HelpShown(Exception):
    pass


class _Parser(argparse.ArgumentParser):
    """Raises where argparse would exit, so that `main` always returns."""

    def error(self, message: str) -> NoReturn:
        raise BadInput(message)

    def exit(self, status: int = 0, message: str | None = None) -> NoReturn:
        raise _HelpShown


class _ShowVersion(argparse.Action):
    def __call__(self, *_: object, **__: object) -> NoReturn:
        from freecell.solver._core import IS_COMPILED

        print(f"FreeCell {VERSION}\nSolver: {'compiled' if IS_COMPILED else 'plain Python'}")
        raise _HelpShown


def _parse(argv: Sequence[str] | None) -> argparse.Namespace:
    arguments, rest = _parser().parse_known_args(argv)
    # argparse gives up on an optional MOVES at the first flag that comes after WHAT.
    if getattr(arguments, "moves", "") is None and rest and not re.match("-.", rest[0]):
        arguments.moves = rest.pop(0)
    if rest:
        raise BadInput(f"unrecognized arguments: {' '.join(rest)}")
    if (arguments.idle or arguments.operator_code) and not arguments.kiosk:
        raise BadInput("--idle and --operator-code need --kiosk")
    if arguments.command:
        for flag in _WINDOW_FLAGS:
            if getattr(arguments, flag):
                raise BadInput(f"--{flag} is for the window, not for '{arguments.command}'")
        if arguments.cells is not None and arguments.command not in ("solve", "verify", "analyse"):
            raise BadInput(f"'{arguments.command}' takes no --cells")
    elif arguments.cells is not None and not (arguments.deal or arguments.open):
        raise BadInput("--cells needs --deal or --open; Settings has the cells for new deals")
    elif arguments.open and arguments.kiosk:
        raise BadInput("a kiosk opens no game text")
    return arguments


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="freecell",
        description="FreeCell. With no command, opens the game.",
        allow_abbrev=False,
    )
    parser.set_defaults(cells=None, data_dir=None, database=None)
    parser.add_argument(
        "--version", action=_ShowVersion, nargs=0, help="show the version, and the solver in use"
    )
    game = parser.add_mutually_exclusive_group()
    game.add_argument("--daily", action="store_true", help="open on today's daily deal")
    game.add_argument("--deal", type=_deal_number, metavar="N", help="open on this deal")
    game.add_argument("--open", metavar="FILE", help="open on the first game of a game text, or -")
    _add_cells(parser)
    parser.add_argument("--size", type=_size, metavar="WxH", help="the window's size")
    parser.add_argument("--fullscreen", action="store_true", help="fill the screen")
    parser.add_argument("--speak", action="store_true", help="turn speech on")
    parser.add_argument("--transcript", action="store_true", help="print what speech would say")
    parser.add_argument("--kiosk", action="store_true", help="run unattended, for visitors")
    parser.add_argument(
        "--idle",
        type=_seconds,
        metavar="SECONDS",
        help=f"how long a kiosk waits (default: {IDLE_SECONDS})",
    )
    parser.add_argument(
        "--operator-code",
        type=_code,
        metavar="DIGITS",
        help=f"opens a kiosk's own settings (default: {OPERATOR_CODE})",
    )
    _add_data_dir(parser)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, does: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=does, description=does, allow_abbrev=False)

    deal = command("deal", "print a deal as a board")
    deal.add_argument("number", type=_deal_number, metavar="N")

    solve = command("solve", "say whether deals or boards can be won, and how")
    _add_cells(solve)
    solve.add_argument("--short", action="store_true", help="search on for a short line")
    _add_starts(solve, "the most positions to search")

    rate = command("rate", "say how hard deals or boards are, by the fewest cells that win")
    _add_starts(rate, "the most positions to search with each number of cells")

    puzzle = command("puzzle", "print a position to win in 3 to 7 moves")
    puzzle.add_argument(
        "--moves", dest="length", type=int, required=True, metavar="N", help="3 to 7"
    )
    puzzle.add_argument("--json", action="store_true", help="print JSON, with the answer")
    puzzle.add_argument("number", type=_puzzle_number, metavar="NUMBER", help="1 to 1000")

    verify = command("verify", "replay games or a line of play, and say whether they win")
    _add_games(verify)
    verify.add_argument(
        "--published", action="store_true", help="MOVES may leave out safe moves home, and counts"
    )

    analyse = command("analyse", "grade each move of games or of a line of play")
    _add_games(analyse)
    analyse.add_argument(
        "--states", type=_budget, metavar="N", help="the most positions to search from each move"
    )

    daily = command("daily", "print the daily deal and its par")
    daily.add_argument(
        "--date", type=_date, metavar="YYYY-MM-DD", help="today in Berlin by default"
    )
    daily.add_argument("--json", action="store_true", help="print JSON")

    stats = command("stats", "print the statistics")
    stats.add_argument("--json", action="store_true", help="print JSON, with every game")
    _add_data_dir(stats)
    _add_server_flags(command("server", "run a leaderboard and accounts for other players"))
    _add_player_actions(command("players", "list a server's players, or help one of them"))
    return parser


def _add_player_actions(players: argparse.ArgumentParser) -> None:
    _add_database(players)
    actions = players.add_subparsers(dest="action", metavar="ACTION", required=True)
    for name, does in (
        ("list", "print every guest and account"),
        ("rename", "give a player another name"),
        ("remove", "delete a player, with their results and synced games"),
        ("reset", "print a one-time code with which a player sets a new password"),
    ):
        action = actions.add_parser(name, help=does, description=does, allow_abbrev=False)
        _add_database(action)
        if name != "list":
            action.add_argument("player", metavar="PLAYER", help="an id, or a name only one has")
        if name == "rename":
            action.add_argument("name", metavar="NAME", help="the new name")


def _add_database(parser: argparse.ArgumentParser) -> None:
    _add_data_dir(parser)
    parser.add_argument(
        "--database",
        default=argparse.SUPPRESS,
        metavar="URL",
        help="sqlite:///FILE or postgresql://USER@HOST/NAME",
    )


def _add_server_flags(server: argparse.ArgumentParser) -> None:
    _add_database(server)
    add = server.add_argument
    add("--host", default="127.0.0.1", metavar="H", help="where to listen (default: 127.0.0.1)")
    add("--port", type=_port, default=8000, metavar="P", help="8000 by default; 0 picks a free one")
    add("--workers", type=_workers, metavar="N", help="default: 1 on SQLite, 2 to 4 on PostgreSQL")
    add(
        "--proxy",
        type=_network,
        action="append",
        default=[],
        metavar="ADDRESS",
        help="believe X-Forwarded-For from this address or network (default: loopback)",
    )


def _add_starts(parser: argparse.ArgumentParser, about_states: str) -> None:
    add = parser.add_argument
    add("--states", type=_budget, metavar="N", help=about_states)
    add("--json", action="store_true", help="print one JSON object a line")
    add(
        "what", nargs="+", metavar="WHAT", help="a deal, a range such as 1-1000, a board file, or -"
    )


def _add_games(parser: argparse.ArgumentParser) -> None:
    _add_cells(parser)
    add = parser.add_argument
    add("--json", action="store_true", help="print one JSON object a game")
    add("what", metavar="WHAT", help="a file of games; with MOVES, a deal or a board file; or -")
    add("moves", nargs="?", metavar="MOVES", help="a file of moves, or -")


def _add_cells(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--cells",
        type=int,
        choices=EVERY_CELL_COUNT,
        default=argparse.SUPPRESS,
        metavar="K",
        help="the number of free cells, from 0 to 4",
    )


def _add_data_dir(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data-dir",
        type=_folder,
        default=argparse.SUPPRESS,
        metavar="DIR",
        help="the folder of the saves",
    )


def _deal_number(text: str) -> int:
    try:
        return read_deal_number(text)
    except NotationError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _puzzle_number(text: str) -> int:
    if not re.fullmatch(r"#?[0-9](,?[0-9]){0,17}", text.strip()):
        raise argparse.ArgumentTypeError(f"{text!r} is not a puzzle's number, such as 12")
    return int(re.sub(r"\D", "", text))


def _budget(text: str) -> int:
    if not re.fullmatch(r"0*[1-9]([,_]?[0-9]){0,17}", text.strip()):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of positions such as 100000")
    return int(re.sub(r"\D", "", text))


def _date(text: str) -> dt.date:
    try:
        return dt.datetime.strptime(text.strip(), "%Y-%m-%d").date()
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a date such as 2027-01-31") from None


def _seconds(text: str) -> float:
    if not re.fullmatch(r"\d{1,6}(\.\d+)?s?", text.strip()) or float(text.strip(" s")) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds from 1 to 999999")
    return float(text.strip(" s"))


def _code(text: str) -> str:
    if not re.fullmatch(r"[0-9]{4,12}", text):
        raise argparse.ArgumentTypeError("the code is 4 to 12 digits")
    return text


def _port(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,5}", text) or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _workers(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,2}", text) or not 1 <= int(text) <= 64:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of workers from 1 to 64")
    return int(text)


def _network(text: str) -> str:
    import ipaddress

    try:
        return str(ipaddress.ip_network(text, strict=False))
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not an address such as 10.0.0.2") from None


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,5})\s*[xX×]\s*(\d{1,5})\s*", text)
    if not found:
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 1280x800")
    size = int(found[1]), int(found[2])
    if min(size) < SMALLEST_SIDE or max(size) > _LARGEST_SIDE:
        raise argparse.ArgumentTypeError(
            f"each side must be from {SMALLEST_SIDE} to {_LARGEST_SIDE}, not {text}"
        )
    return size


def _folder(text: str) -> Path:
    folder = Path(os.path.expanduser(text))  # noqa: PTH111 (Path's raises for an unknown user)
    if not text or os.path.isfile(folder):  # noqa: PTH113 (Path's raises for too long a name)
        raise argparse.ArgumentTypeError(f"{text!r} is not a folder")
    return folder
