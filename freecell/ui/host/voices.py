"""The engines that speak: speech-dispatcher, and whatever else prism finds."""

import os
import socket
from contextlib import suppress
from pathlib import Path
from typing import Any, Protocol

_PATIENCE_SECONDS = 5


class Voice(Protocol):
    """Any call may raise. The voice is then of no more use, and another must be opened."""

    @property
    def is_busy(self) -> bool:
        """Whether more words must wait. An engine that cannot tell has a queue of its own."""

    def say(self, words: str, language: str) -> None: ...

    def stop(self) -> None:
        """End what is being said, and drop what the engine has waiting."""


def open_voice() -> Voice:
    """The player's screen reader, or else the system's voice."""
    import prism

    context = prism.Context()
    engine = context.create_best()
    if engine.name == "UIA":  # It is silent unless a screen reader listens, and fatal in Wine.
        engine = context.create(prism.BackendId.SAPI)
    if engine.name == "Speech Dispatcher":  # prism has started it, if it was not running.
        with suppress(OSError):  # It may be on another machine.
            return _Dispatcher()
    return _Prism(context, engine, prism.PrismError)


class _Prism:
    def __init__(self, context: Any, engine: Any, error: type[Exception]) -> None:
        self._engine, self._context = engine, context  # The engine needs its context alive.
        self._if_it_can = suppress(error)
        """Each engine lacks some of the calls."""
        self._language = ""
        self._own_voice: list[int] = []
        with self._if_it_can:
            self._own_voice = [engine.voice]

    @property
    def is_busy(self) -> bool:
        """Windows' own voice would drop what it is saying for the next words."""
        with self._if_it_can:
            return bool(self._engine.speaking)
        return False

    def say(self, words: str, language: str) -> None:
        if language != self._language:
            self._language = language
            with self._if_it_can:
                self._choose_voice(language)
        self._engine.output(words)

    def stop(self) -> None:
        with self._if_it_can:
            self._engine.stop()

    def _choose_voice(self, language: str) -> None:
        """The player's own voice, if it speaks the language. A screen reader offers no choice."""
        engine = self._engine
        for voice in (*self._own_voice, *range(engine.voices_count)):
            if _is_in(language, engine.get_voice_language(voice)):
                if voice != engine.voice:
                    engine.voice = voice
                return


class _Dispatcher:
    """Speaks its protocol, SSIP. Through prism, neither its queue nor its language can be set."""

    is_busy = False

    def __init__(self) -> None:
        runtime = os.environ.get("XDG_RUNTIME_DIR") or Path.home() / ".cache"
        named = os.environ.get("SPEECHD_ADDRESS", "").removeprefix("unix_socket").lstrip(":")
        with socket.socket(socket.AF_UNIX) as connection:  # The stream keeps it open.
            connection.settimeout(_PATIENCE_SECONDS)
            connection.connect(named or f"{runtime}/speech-dispatcher/speechd.sock")
            self._stream = connection.makefile("rwb")
        self._ask("SET self CLIENT_NAME player:freecell:main")
        self._ask("SET self PRIORITY message")
        self._language = self._own_language = self._ask("GET LANGUAGE")

    def say(self, words: str, language: str) -> None:
        # The player's own setting, such as en-GB, chooses the voice wherever it fits.
        wanted = self._own_language if _is_in(language, self._own_language) else language
        if wanted != self._language:
            self._language = wanted
            self._ask(f"SET self LANGUAGE {wanted.replace('_', '-')}")
        self._ask("SPEAK")
        self._ask(f"{' '.join(words.split()).lstrip('.')}\r\n.")

    def stop(self) -> None:
        self._ask("CANCEL self")

    def _ask(self, command: str) -> str:
        """The first line of the reply, without its status."""
        self._stream.write(f"{command}\r\n".encode())
        self._stream.flush()
        lines = [self._stream.readline()]
        while lines[-1][3:4] == b"-":
            lines.append(self._stream.readline())
        if not lines[-1].startswith(b"2"):
            raise ConnectionError(lines[-1])
        return lines[0][4:].decode().strip()


def _is_in(language: str, locale: str) -> bool:
    return locale[:2].lower() == language[:2]
