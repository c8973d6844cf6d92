"""Says sentences through the player's screen reader or the system's voice, or prints them."""

import io
import re
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from typing import Any

from freecell.messages import Notice, Tell
from freecell.text.speech import SpeechNews

_GLIBC = "2.34"
"""prismatoid's Linux wheel needs it. The download carries that wheel, and runs on older ones."""


def _why_not(cause: str) -> Notice:
    if re.search(r"GLIBC\w*_[\d.]+' not found", cause):
        return Notice(SpeechNews.OLD_LINUX, version=_GLIBC)
    return Notice(SpeechNews.NO_ENGINE, cause=cause)


class Speech:
    """The engine has a thread to itself, which neither a frame nor the game's end waits for."""

    def __init__(self, tell: Tell, prints: bool) -> None:
        self.prints = prints
        if prints and isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", errors="replace")
        self._tell = tell
        self._work: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._work_on, name="speech", daemon=True)
        self._context: Any = None
        self._engine: Any = None
        self._language = ""
        self.is_on = False
        self._turn = 0
        """Rises when speech is cut short, so that what was waiting is dropped."""

    def switch(self, is_on: bool) -> None:
        self.is_on = is_on
        if is_on:
            self._work.put(self._open)
            if self._thread.ident is None:
                self._thread.start()

    def say(self, sentence: str, language: str) -> None:
        if self.prints:
            with suppress(OSError):  # the reader may have gone, and the game goes on
                print(sentence, flush=True)
        if self.is_on:
            self._work.put(partial(self._say, sentence, language, self._turn))

    def cut_short(self) -> None:
        self._turn += 1
        if self.is_on:
            self._work.put(self._stop)

    def close(self) -> None:
        self._turn += 1
        self._work.put(None)

    def _work_on(self) -> None:
        while job := self._work.get():
            try:
                job()
            except ModuleNotFoundError:
                self._tell(Notice(SpeechNews.NOT_INSTALLED))
            except Exception as error:  # whatever it is, the player must learn why, and play on
                self._engine = None
                self._tell(_why_not(str(error) or type(error).__name__))

    def _open(self) -> None:
        import prism

        self._context = self._context or prism.Context()
        self._engine, self._language = self._context.create_best(), ""
        if self._engine.name == "UIA":  # silent unless a screen reader listens, and fatal in Wine
            self._engine = self._context.create(prism.BackendId.SAPI)

    def _stop(self) -> None:
        if self._engine:
            with self._if_it_can():
                self._engine.stop()

    def _say(self, sentence: str, language: str, turn: int) -> None:
        if self._engine and turn == self._turn:
            if language != self._language:
                self._language = language
                with self._if_it_can():
                    self._choose_voice(language)
            self._engine.output(sentence)

    def _choose_voice(self, language: str) -> None:
        """A screen reader offers no voices, and keeps the one that its user chose."""
        engine = self._engine
        spoken = map(engine.get_voice_language, range(engine.voices_count))
        fitting = [n for n, each in enumerate(spoken) if each[:2].lower() == language[:2]]
        with self._if_it_can():
            if engine.voice in fitting:
                return
        if fitting:
            engine.voice = fitting[0]

    def _if_it_can(self) -> suppress:
        """Each engine lacks some of the calls."""
        import prism

        return suppress(prism.PrismError)
