"""What a reader has to guess about a file, and a player can settle instead."""

from dataclasses import dataclass

# "spaces" sets a row's cells apart, and "words" makes a set of every word.
SEPARATORS = (
    "tab",
    "semicolon",
    "comma",
    "bar",
    "equals",
    "dash",
    "colon",
    "arrow",
    "spaces",
    "words",
    "none",
)
ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16-le": "UTF-16",
    "utf-16-be": "UTF-16 BE",
    "cp1252": "Windows-1252",
    "cp1250": "Windows-1250",
    "cp1251": "Windows-1251",
    "cp1253": "Windows-1253",
    "cp1254": "Windows-1254",
    "cp1255": "Windows-1255",
    "cp1256": "Windows-1256",
    "cp1257": "Windows-1257",
    "cp1258": "Windows-1258",
    "cp874": "Windows-874",
    "cp932": "Shift JIS",
    "gb18030": "GB 18030",
    "cp950": "Big5",
    "cp949": "EUC-KR",
    "euc_jp": "EUC-JP",
    "mac_roman": "Mac Roman",
    "cp850": "DOS 850",
    "iso8859_2": "ISO 8859-2",
    "koi8_r": "KOI8-R",
    "cp866": "DOS 866",
}


@dataclass(frozen=True)
class Choices:
    """Given to a reader, None means "guess". In a reading, it means that the file has no such thing."""

    encoding: str | None = None
    separator: str | None = None
    header: bool | None = None
    name: int | None = None  # the column that names the sets
    faces: tuple[int, ...] | None = None  # the columns that the cards show


GUESS = Choices()
