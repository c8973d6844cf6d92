"""Says sentences through the player's screen reader or the system's voice, or prints them."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from freecell.messages import Notice, Tell
from freecell.text.speech import SpeechNews


class Speech:
    """The engine has a thread to itself, since a call to it may take any time."""

    def __init__(self, tell: Tell, prints: bool) -> None:
        self.prints = prints
        self._tell = tell
        self._thread = ThreadPoolExecutor(1, "speech")
        self._context: Any = None
        self._engine: Any = None
        self._language = ""
        self._is_on = False
        self._turn = 0
        """Rises when speech is cut short, so that what was waiting is dropped."""

    def follow(self, is_on: bool) -> None:
        if is_on and not self._is_on:
            self._thread.submit(self._open)
        self._is_on = is_on

    def say(self, sentence: str, language: str) -> None:
        if self.prints:
            with suppress(OSError):  # the reader may have gone, and the game goes on
                print(sentence, flush=True)
        if self._is_on:
            self._thread.submit(self._say, sentence, language, self._turn)

    def cut_short(self) -> None:
        self._turn += 1
        if self._engine:
            self._thread.submit(self._engine.stop)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _open(self) -> None:
        try:
            import prism

            self._context = self._context or prism.Context()
            self._engine, self._language = self._context.create_best(), ""
        except ModuleNotFoundError:
            self._tell(Notice(SpeechNews.NOT_INSTALLED))
        except Exception as error:  # whatever it is, the player must hear why, and play on
            self._tell(Notice(SpeechNews.NO_ENGINE, cause=str(error) or type(error).__name__))

    def _say(self, sentence: str, language: str, turn: int) -> None:
        if self._engine and turn == self._turn:
            if language != self._language:
                self._language = language
                self._choose_voice(language)
            self._engine.output(sentence)

    def _choose_voice(self, language: str) -> None:
        """A screen reader offers no voices, and keeps the one that its user chose."""
        import prism

        engine = self._engine
        with suppress(prism.PrismError):
            spoken = map(engine.get_voice_language, range(engine.voices_count))
            fitting = [n for n, each in enumerate(spoken) if each[:2].lower() == language[:2]]
            if fitting and not self._has_voice_among(fitting):
                engine.voice = fitting[0]

    def _has_voice_among(self, voices: list[int]) -> bool:
        import prism

        try:
            return self._engine.voice in voices
        except prism.PrismError:
            return False
