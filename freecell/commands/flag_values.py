"""Reads the value of a flag, or says what is wrong with it."""

import argparse
import datetime as dt
import os
import re
from collections.abc import Callable
from pathlib import Path

from freecell.defaults import SMALLEST_SIDE
from freecell.engine import NotationError, Rules, read_deal_number
from freecell.engine.internal import read_rules

_LARGEST_SIDE = 8192


def deal_number(text: str) -> int:
    try:
        return read_deal_number(text)
    except NotationError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def game(text: str) -> Rules:
    try:
        return read_rules(text)
    except NotationError:
        games = ", ".join(rules.value for rules in Rules)
        raise argparse.ArgumentTypeError(f"{text!r} is not one of {games}") from None


def _whole_number(what: str, least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if re.fullmatch(r"#?[0-9]([,_]?[0-9]){0,30}", text.strip()):
            number = int(re.sub(r"\D", "", text))
            if least <= number <= most:
                return number
        raise argparse.ArgumentTypeError(f"{text!r} is not {what}")

    return read


puzzle_number = _whole_number("a puzzle's number, such as 12", 0, 10**18 - 1)
budget = _whole_number("a number of positions such as 100000", 1, 10**18 - 1)
mebibytes = _whole_number("a number of MiB such as 4096", 1, 10**9 - 1)
port = _whole_number("a port from 0 to 65535", 0, 65535)
workers = _whole_number("a number of workers from 1 to 64", 1, 64)


def date(text: str) -> dt.date:
    try:
        return dt.datetime.strptime(text.strip(), "%Y-%m-%d").date()
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a date such as 2027-01-31") from None


def seconds(text: str) -> float:
    if not re.fullmatch(r"\d{1,6}(\.\d+)?s?", text.strip()) or float(text.strip(" s")) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds from 1 to 999999")
    return float(text.strip(" s"))


def code(text: str) -> str:
    if not re.fullmatch(r"[0-9]{4,12}", text):
        raise argparse.ArgumentTypeError("the code is 4 to 12 digits")
    return text


def network(text: str) -> str:
    import ipaddress

    try:
        return str(ipaddress.ip_network(text, strict=False))
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not an address such as 10.0.0.2") from None


def size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,5})\s*[xX×]\s*(\d{1,5})\s*", text)
    if not found:
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 1280x800")
    sides = int(found[1]), int(found[2])
    if min(sides) < SMALLEST_SIDE or max(sides) > _LARGEST_SIDE:
        raise argparse.ArgumentTypeError(
            f"each side must be from {SMALLEST_SIDE} to {_LARGEST_SIDE}, not {text}"
        )
    return sides


def folder(text: str) -> Path:
    path = Path(os.path.expanduser(text))  # noqa: PTH111 (Path's raises for an unknown user)
    if not text or os.path.isfile(path):  # noqa: PTH113 (Path's raises for too long a name)
        raise argparse.ArgumentTypeError(f"{text!r} is not a folder")
    return path
