"""Says sentences through the player's screen reader or the system's voice, or prints them."""

import io
import re
import sys
import threading
from contextlib import suppress

from freecell.messages import Notice, Tell
from freecell.text.speech import SpeechNews, joined
from freecell.ui import timings
from freecell.ui.host.voices import Voice, open_voice

_GLIBC = "2.34"
"""prismatoid's Linux wheel needs it. The download carries that wheel, and runs on older ones."""


class Speech:
    """The engine has a thread to itself, which neither a frame nor the game's end waits for."""

    def __init__(self, tell: Tell, prints: bool) -> None:
        self.prints = prints
        if prints and isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", errors="replace")
        self.is_on = False
        self._tell = tell
        self._thread = threading.Thread(target=self._work, name="speech", daemon=True)
        self._changed = threading.Condition()
        self._gathered: list[str] = []
        self._waiting: list[str] = []
        self._language = ""
        self._must_stop = self._is_closed = False
        self._voice: Voice | None = None
        self._trouble: Notice | None = None

    def switch(self, is_on: bool) -> None:
        self.is_on = is_on
        if is_on and self._thread.ident is None:
            self._thread.start()
        if is_on and self._trouble:
            self._tell(self._trouble)

    def say(self, sentence: str) -> None:
        """The engine gets it at the next `flush`."""
        if self.prints:
            with suppress(OSError):  # The reader may have gone, and the game goes on.
                print(sentence, flush=True)
        if self.is_on:
            self._gathered.append(sentence)

    def flush(self, language: str) -> None:
        """A frame's sentences go as one, so that one key stops them all and none drops another."""
        if self._gathered:
            with self._changed:
                self._waiting, self._gathered = self._waiting + self._gathered, []
                self._language = language
                self._changed.notify()

    def cut_short(self) -> None:
        if self._thread.ident is None:
            return
        with self._changed:
            self._gathered, self._waiting, self._must_stop = [], [], True
            self._changed.notify()

    def close(self) -> None:
        with self._changed:
            self._is_closed = True
            self._changed.notify()

    def _work(self) -> None:
        while True:
            with self._changed:
                retry = timings.SPEECH_RETRY if self._trouble and self.is_on else None
                self._changed.wait_for(self._has_work, retry)
                if self._is_closed:
                    return
            self._keep_talking()

    def _has_work(self) -> bool:
        return bool(self._waiting) or self._must_stop or self._is_closed

    def _keep_talking(self) -> None:
        """An engine that has failed never recovers, so it is opened anew."""
        had_voice = self._voice is not None
        if not (had_voice or self.is_on):
            self._drop_work()
            return
        try:
            self._voice = self._voice or open_voice()
            if self._trouble:  # An engine may open, and still be unable to speak.
                self._voice.say(" ", self._language)
            self._talk(self._voice)
        except Exception as error:  # Whatever it is, the player must learn of it, and play on.
            self._voice = None
            if not had_voice:
                self._drop_work()
                self._report(_why_not(error))
        else:
            self._report(None)

    def _talk(self, voice: Voice) -> None:
        with self._changed:
            must_stop, self._must_stop = self._must_stop, False
            sentences = self._waiting
        if must_stop:
            voice.stop()
        elif sentences and voice.is_busy:
            with self._changed:
                self._changed.wait(timings.SPEECH_POLL)
        elif sentences:
            voice.say(joined(sentences), self._language)
            with self._changed:  # They are dropped only now, so that a failure loses none.
                if not self._must_stop:
                    self._waiting = self._waiting[len(sentences) :]

    def _drop_work(self) -> None:
        with self._changed:
            self._waiting, self._must_stop = [], False

    def _report(self, trouble: Notice | None) -> None:
        if trouble != self._trouble:
            self._trouble = trouble
            self._tell(trouble or Notice(SpeechNews.BACK))


def _why_not(error: Exception) -> Notice:
    if isinstance(error, ModuleNotFoundError):
        return Notice(SpeechNews.NOT_INSTALLED)
    if re.search(r"GLIBC\w*_[\d.]+' not found", str(error)):
        return Notice(SpeechNews.OLD_LINUX, version=_GLIBC)
    return Notice(SpeechNews.NO_ENGINE)
