"""What going online may have to tell the player."""

from enum import Enum, auto

from freecell.messages import Notice


class Failure(Enum):
    """Why a call to the server came to nothing."""

    REFUSED = auto()
    ODD_STATUS = auto()
    NOT_FREECELL = auto()
    OLD_SERVER = auto()
    ENDLESS = auto()
    CUT_OFF = auto()
    UNTRUSTED = auto()
    OTHER_CERTIFICATE = auto()
    NO_HTTPS = auto()
    NOT_ENCRYPTED = auto()
    """Nothing was sent, since the player has not agreed to plain HTTP."""
    UNREACHABLE = auto()
    UNEXPECTED = auto()
    EXPORT_NOT_WRITTEN = auto()


class Trouble(Exception):
    """A call has failed. `status` and `code` are set only if the FreeCell server refused it."""

    def __init__(
        self, failure: Failure, status: int | None = None, code: str = "", **facts: object
    ) -> None:
        super().__init__(failure, facts)
        self.notice, self.status, self.code = Notice(failure, **facts), status, code


class OnlineNews(Enum):
    ACCOUNT_FILE_UNREADABLE = auto()
    ACCOUNT_FILE_IS_NEWER = auto()
    ACCOUNT_FILE_SET_ASIDE = auto()
    NOT_SAVING = auto()
    CHECK_THE_FINGERPRINT = auto()
    SIGNED_IN = auto()
    SIGNED_OUT = auto()
    SIGNED_OUT_BY_SERVER = auto()
    ACCOUNT_MADE = auto()
    PASSWORD_CHANGED = auto()
    EXPORTED = auto()
    DELETED = auto()
    OUT_OF_TOUCH = auto()
    OUT_OF_TOUCH_WITH_A_WIN = auto()
    TALKING = auto()
    ASKING = auto()
    GAME_DIFFERS = auto()
    WIN_NOT_TAKEN = auto()
    IN_SYNC = auto()
    GAME_WENT_ON = auto()
    GAME_ENDED = auto()
