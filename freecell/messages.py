"""The one route by which the game tells the player anything.

A message is a value with its facts. Any layer may post one, and the window hands each to the
screen and to the sound. Only `freecell.text` makes a sentence of it.
"""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum
from typing import Any


class Message:
    """The base of everything that can be posted."""

    __slots__ = ()  # so that one can be a Struct, which loads far quicker than a dataclass


@dataclass(init=False)
class Notice(Message):
    """A message that is only words. text/notices.py has a sentence for each topic."""

    topic: Enum
    facts: dict[str, Any]

    def __init__(self, topic: Enum, **facts: Any) -> None:
        self.topic, self.facts = topic, facts


Tell = Callable[[Message], object]


class Mailbox:
    def __init__(self) -> None:
        self._waiting: deque[Message] = deque()

    def post(self, message: Message) -> None:
        """Any thread may post."""
        self._waiting.append(message)

    def take(self) -> Iterator[Message]:
        """Each in turn, with those that are posted meanwhile."""
        while self._waiting:
            yield self._waiting.popleft()
