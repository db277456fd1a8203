"""A list's bytes into text."""

import codecs
import re

from gofish_game.packs.remarks import BadDeck, Doubt, Fault, Notes
from gofish_game.packs.text import CONTROLS

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_FORMATS = (b"%PDF-", b"PK\x03\x04", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"\x89PNG", b"\xff\xd8\xff")
_ASCII = re.compile(r"[\t\n\r -~]")


def decode(data: bytes, file: str, notes: Notes) -> str:
    if data.startswith(_OTHER_FORMATS):
        raise BadDeck(Fault.NOT_TEXT, file)
    marked = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    if encoding := marked or _unmarked_utf16(data):
        text = data.decode(encoding, errors="replace")
    else:
        text = _utf8_or_windows(data.removeprefix(codecs.BOM_UTF8), notes)
    unpadded = text.rstrip("\x00")
    if len(CONTROLS.findall(unpadded)) > max(8, len(unpadded) // 16):
        raise BadDeck(Fault.NOT_TEXT, file)
    return text


def _unmarked_utf16(data: bytes) -> str | None:
    """In any script, a list's separators and line ends are ASCII, which UTF-16 pairs with a zero byte."""
    if b"\x00" not in data:
        return None
    counts = {
        encoding: len(_ASCII.findall(data.decode(encoding, errors="replace")))
        for encoding in ("utf-16-le", "utf-16-be")
    }
    best = max(counts, key=counts.__getitem__)
    text = data.decode(best, errors="replace")
    # A stray zero in 8-bit text pairs up too, but then most line ends are swallowed.
    keeps_lines = 2 * (text.count("\n") + text.count("\r")) >= data.count(b"\n") + data.count(b"\r")
    mostly_ascii = 2 * counts[best] > len(text)
    return best if counts[best] >= 3 and (keeps_lines or mostly_ascii) else None


def _utf8_or_windows(data: bytes, notes: Notes) -> str:
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
        notes.add(Doubt.ENCODING, *(word for word in re.split(r"[ \t\r\n,;]", text) if not word.isascii()))
        return text
