"""Routes to the keypad, which go on only with a sound answer."""

from collections.abc import Callable
from contextlib import suppress

from freecell.engine import NotationError, read_deal_number
from freecell.text import classics, menus
from freecell.text.phrase import Phrase
from freecell.ui.stage.routes import AskForText


def ask_for_number(
    title: Phrase, prompt: Phrase, most: int, then: Callable[[int], object]
) -> AskForText:

    def accept(typed: str) -> str | None:
        with suppress(NotationError):
            if (number := read_deal_number(typed)) <= most:
                then(number)
                return None
        return prompt(count=most)

    return AskForText(title, prompt(count=most), classics.GO, accept)


def ask_for_code(
    title: Phrase, prompt: Phrase, digits: int, wrong: Phrase, then: Callable[[str], object]
) -> AskForText:
    def accept(typed: str) -> str | None:
        if len(code := "".join(filter(str.isdigit, typed))) != digits:
            return wrong(count=digits)
        then(code)
        return None

    return AskForText(title, prompt(), menus.OK, accept)
