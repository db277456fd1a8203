"""What there is to tell the player about a deck, as data: remarks on a reading, and refusals."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto


class Doubt(Enum):
    """Something that was skipped or guessed."""

    ENCODING = auto()
    GARBLED = auto()
    CONTROL_CODES = auto()
    MARKDOWN = auto()
    SETTING = auto()
    OPEN_QUOTE = auto()
    JOINED_LINES = auto()
    RUN_OF_WORDS = auto()
    MAYBE_RUN = auto()
    MAYBE_PAIRS = auto()
    UNSPLIT = auto()
    SPLIT = auto()
    SHIFTED = auto()
    MARKUP = auto()
    MARKUP_REMOVED = auto()
    WEEKS = auto()
    SIDE_BY_SIDE = auto()
    LEFT_OFF = auto()
    OTHER_TEXT = auto()
    TITLE = auto()
    HEADER = auto()
    MAYBE_TITLE = auto()
    MAYBE_NOTE = auto()
    MAYBE_NUMBERING = auto()
    MAYBE_BULLET = auto()
    STRAY_BULLET = auto()
    TICKS = auto()
    NO_NAME = auto()
    NO_FACE = auto()
    PICTURE_FIRST = auto()
    PICTURE_AS_TEXT = auto()
    SHORTENED = auto()
    OTHER_SHEET = auto()
    SHEETS = auto()
    CAPITALS = auto()
    NO_SOUND = auto()
    DATE = auto()
    NO_VALUE = auto()
    ERROR_VALUE = auto()
    HIDDEN_CELLS = auto()
    EMBEDDED_PICTURES = auto()
    PICTURES_UNREAD = auto()
    NOT_A_PICTURE = auto()
    CAMERA_NAME = auto()
    MERGED = auto()
    REPEATED = auto()
    EXTRA_FACES = auto()
    SHARED_FACE = auto()
    NOTHING_TO_ASK = auto()
    NO_SLOT = auto()
    DECK_GONE = auto()
    PICTURE_GONE = auto()


@dataclass(frozen=True)
class Remark:
    doubt: Doubt
    quotes: tuple[str, ...]  # the text, cells or files that it is about
    detail: str = ""  # what was guessed


class Notes:
    """Gathers one remark for each kind of doubt, however many rows raise it."""

    def __init__(self) -> None:
        self._quotes: dict[Doubt, dict[str, None]] = {}
        self._details: dict[Doubt, str] = {}

    def add(self, doubt: Doubt, *quotes: str, detail: str = "") -> None:
        self._details[doubt] = detail
        for quote in quotes:
            self._quotes.setdefault(doubt, {})[quote] = None

    def extend(self, remarks: Iterable[Remark]) -> None:
        for remark in remarks:
            self.add(remark.doubt, *remark.quotes, detail=remark.detail)

    def __contains__(self, doubt: Doubt) -> bool:
        return doubt in self._quotes

    @property
    def remarks(self) -> tuple[Remark, ...]:
        return tuple(
            Remark(doubt, tuple(quotes), self._details[doubt]) for doubt, quotes in self._quotes.items()
        )


class Fault(Enum):
    """Why a deck is refused."""

    NOT_FOUND = auto()
    UNKNOWN_NAME = auto()
    UNREADABLE = auto()
    WRONG_KIND = auto()
    PDF = auto()
    ANKI_PACKAGE = auto()
    OTHER_PROGRAM = auto()
    ONE_PICTURE = auto()
    NOT_TEXT = auto()
    BAD_WORKBOOK = auto()
    BAD_DOCUMENT = auto()
    EMPTY = auto()
    TOO_FEW_SETS = auto()
    TOO_MANY_SETS = auto()
    TOO_MANY_ROWS = auto()
    TOO_MANY_COLUMNS = auto()
    TOO_MANY_SHEETS = auto()
    TOO_MUCH_TEXT = auto()
    LIST_TOO_BIG = auto()
    OFFICE_TOO_BIG = auto()
    OLD_WORKBOOK_TOO_BIG = auto()
    UNPACKS_TOO_BIG = auto()
    TOO_INTRICATE = auto()
    PICTURE_MISSING = auto()
    PICTURE_ON_THE_WEB = auto()
    PICTURE_UNREADABLE = auto()
    PICTURE_TOO_BIG = auto()
    TOO_MANY_PIXELS = auto()
    BAD_SAVE = auto()
    TOO_FEW_TICKED = auto()
    BAD_SOUND = auto()
    BAD_ARCHIVE = auto()
    ARCHIVE_TOO_BIG = auto()
    ARCHIVE_ESCAPES = auto()
    SEVERAL_LISTS = auto()
    BAD_BUNDLE = auto()
    NEWER_BUNDLE = auto()


class BadDeck(ValueError):
    """A refusal. `words.decks.refusal` puts it into a sentence."""

    def __init__(self, fault: Fault, file: str, detail: str = "", remarks: tuple[Remark, ...] = ()) -> None:
        super().__init__(fault, file, detail)
        self.fault = fault
        self.file = file  # the list, folder or picture, as the player knows it
        self.detail = detail  # the picture, count or field at fault
        self.remarks = remarks  # what was skipped on the way, which may be why too little is left
