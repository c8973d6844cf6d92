"""The commands, their flags, and which of them go together."""

import argparse
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from freecell.commands import BadInput, flag_values
from freecell.defaults import IDLE_SECONDS, STORAGE_MIB, VERSION
from freecell.engine import EVERY_CELL_COUNT, Rules
from freecell.engine.internal import cell_count

_WINDOW_FLAGS = ("deal", "daily", "open", "size", "fullscreen", "kiosk", "speak", "transcript")
_TAKE_A_GAME = ("deal", "solve", "verify", "analyse", "rate")


class _Parser(argparse.ArgumentParser):
    """Raises where argparse would print the usage, so that an error is one line."""

    def error(self, message: str) -> NoReturn:
        raise BadInput(message)


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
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
        if arguments.rules and arguments.command not in _TAKE_A_GAME:
            raise BadInput(f"'{arguments.command}' takes no --game")
    elif arguments.rules and not (arguments.deal or arguments.open):
        raise BadInput("--game needs --deal or --open; New deal has the other games")
    elif arguments.cells is not None and not (arguments.deal or arguments.open):
        raise BadInput("--cells needs --deal or --open; Settings has the cells for new deals")
    elif arguments.open and arguments.kiosk:
        raise BadInput("a kiosk opens no game text")
    if arguments.rules or arguments.deal:
        cell_count(arguments.rules or Rules.FREECELL, arguments.cells)
    return arguments


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="freecell",
        description="FreeCell. With no command, opens the game.",
        allow_abbrev=False,
    )
    parser.set_defaults(cells=None, rules=None, data_dir=None, database=None)
    parser.add_argument(
        "--version", action="version", version=f"FreeCell {VERSION}", help="show the version"
    )
    game = parser.add_mutually_exclusive_group()
    game.add_argument("--daily", action="store_true", help="open on today's daily deal")
    game.add_argument("--deal", type=flag_values.deal_number, metavar="N", help="open on this deal")
    game.add_argument("--open", metavar="FILE", help="open on the first game of a game text, or -")
    _add_game(parser)
    _add_cells(parser)
    parser.add_argument("--size", type=flag_values.size, metavar="WxH", help="the window's size")
    parser.add_argument("--fullscreen", action="store_true", help="fill the screen")
    parser.add_argument("--speak", action="store_true", help="turn speech on")
    parser.add_argument("--transcript", action="store_true", help="print what speech would say")
    parser.add_argument("--kiosk", action="store_true", help="run unattended, for visitors")
    parser.add_argument(
        "--idle",
        type=flag_values.seconds,
        metavar="SECONDS",
        help=f"how long a kiosk waits (default: {IDLE_SECONDS})",
    )
    parser.add_argument(
        "--operator-code",
        type=flag_values.code,
        metavar="DIGITS",
        help="opens a kiosk's own settings, which stay shut until there is a code",
    )
    _add_data_dir(parser)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, does: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=does, description=does, allow_abbrev=False)

    deal = command("deal", "print a deal as a board")
    deal.add_argument("number", type=flag_values.deal_number, metavar="N")
    _add_game(deal)

    solve = command("solve", "say whether deals or boards can be won, and how")
    _add_game(solve)
    _add_cells(solve)
    solve.add_argument("--short", action="store_true", help="search on for a short line")
    solve.add_argument("--plan", action="store_true", help="give a short line as steps with goals")
    solve.add_argument(
        "--shortest", action="store_true", help="look for a shortest win, and prove it"
    )
    _add_starts(solve, "the most positions to search")

    rate = command("rate", "say how hard deals or boards are, by the fewest cells that win")
    _add_game(rate, argparse.SUPPRESS)
    _add_starts(rate, "the most positions to search with each number of cells")

    puzzle = command(
        "puzzle", "print a tight table to rescue, or a position to win in 3 to 7 moves"
    )
    kind = puzzle.add_mutually_exclusive_group(required=True)
    kind.add_argument("--rescue", action="store_true", help="win back room to move four cards")
    kind.add_argument("--moves", dest="length", type=int, metavar="N", help="win in 3 to 7 moves")
    puzzle.add_argument("--json", action="store_true", help="print JSON, with the answer")
    puzzle.add_argument(
        "number", type=flag_values.puzzle_number, metavar="NUMBER", help="1 to 1000"
    )

    verify = command("verify", "replay games or a line of play, and say whether they win")
    _add_games(verify)
    verify.add_argument(
        "--published", action="store_true", help="MOVES may leave out safe moves home, and counts"
    )

    analyse = command("analyse", "grade each move of games or of a line of play")
    _add_games(analyse)
    analyse.add_argument(
        "--states",
        type=flag_values.budget,
        metavar="N",
        help="the most positions to search from each move",
    )

    daily = command("daily", "print the daily deal and its par")
    daily.add_argument(
        "--date", type=flag_values.date, metavar="YYYY-MM-DD", help="today in Berlin by default"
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
        ("invitation", "print the code with which new players join"),
        ("rename", "give a player another name"),
        ("remove", "delete a player, with their results and synced games"),
        ("reset", "print a one-time code with which a player sets a new password"),
    ):
        action = actions.add_parser(name, help=does, description=does, allow_abbrev=False)
        _add_database(action)
        if name == "invitation":
            action.add_argument("--replace", action="store_true", help="make a new one")
        elif name != "list":
            action.add_argument("player", metavar="PLAYER", help="an id, or a name only one has")
        if name == "remove":
            action.add_argument("--yes", action="store_true", help="do not ask first")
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
    add(
        "--port",
        type=flag_values.port,
        default=8000,
        metavar="P",
        help="8000 by default; 0 picks a free one",
    )
    add(
        "--workers",
        type=flag_values.workers,
        metavar="N",
        help="default: 1 on SQLite, 2 to 4 on PostgreSQL",
    )
    add(
        "--proxy",
        type=flag_values.network,
        action="append",
        default=[],
        metavar="ADDRESS",
        help="speak plain HTTP to a proxy at this address or network, and believe X-Forwarded-For",
    )
    add("--certificate", type=Path, metavar="FILE", help="speak HTTPS with this certificate")
    add("--key", type=Path, metavar="FILE", help="the certificate's key, unless its file has it")
    add("--open", dest="is_open", action="store_true", help="let anyone join, with no invitation")
    add(
        "--storage",
        type=flag_values.mebibytes,
        default=STORAGE_MIB,
        metavar="MIB",
        help=f"the most that the database may hold (default: {STORAGE_MIB})",
    )


def _add_starts(parser: argparse.ArgumentParser, about_states: str) -> None:
    add = parser.add_argument
    add("--states", type=flag_values.budget, metavar="N", help=about_states)
    add("--json", action="store_true", help="print one JSON object a line")
    add(
        "what", nargs="+", metavar="WHAT", help="a deal, a range such as 1-1000, a board file, or -"
    )


def _add_games(parser: argparse.ArgumentParser) -> None:
    _add_game(parser)
    _add_cells(parser)
    add = parser.add_argument
    add("--json", action="store_true", help="print one JSON object a game")
    add("what", metavar="WHAT", help="a file of games; with MOVES, a deal or a board file; or -")
    add("moves", nargs="?", metavar="MOVES", help="a file of moves, or -")


def _add_game(parser: argparse.ArgumentParser, about: str = "") -> None:
    parser.add_argument(
        "--game",
        dest="rules",
        type=flag_values.game,
        default=argparse.SUPPRESS,
        metavar="GAME",
        help=about or ", ".join(rules.value for rules in Rules) + " (default: freecell)",
    )


def _add_cells(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--cells",
        type=int,
        choices=(*EVERY_CELL_COUNT, Rules.EIGHT_OFF.cells),
        default=argparse.SUPPRESS,
        metavar="K",
        help="the number of free cells in FreeCell, from 0 to 4",
    )


def _add_data_dir(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data-dir",
        type=flag_values.folder,
        default=argparse.SUPPRESS,
        metavar="DIR",
        help="the folder of the saves",
    )
