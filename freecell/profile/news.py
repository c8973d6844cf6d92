"""What the files on disk may have to tell the player."""

from enum import Enum, auto


class NotSaving(Enum):
    """Why play is not being saved. Each holds until `FileNews.SAVING_AGAIN`."""

    WRITE_FAILS = auto()
    SAVE_CHANGED = auto()
    SAVE_IS_NEWER = auto()
    SAVE_UNREADABLE = auto()


class FileNews(Enum):
    SAVING_AGAIN = auto()
    SAVE_MENDED = auto()
    SAVE_PARTLY_LOST = auto()
    SAVE_LOST = auto()
    HISTORY_UNREADABLE = auto()
    HISTORY_DAMAGED = auto()
    BOARD_NOT_SAVED = auto()
    BOARD_SET_ASIDE = auto()
    OPERATOR_NOT_SAVED = auto()
    OPERATOR_SET_ASIDE = auto()
    OPERATOR_IS_NEWER = auto()
