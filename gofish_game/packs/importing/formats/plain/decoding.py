"""A list's bytes into text."""

import codecs
import re

from gofish_game.packs.remarks import BadDeck, Doubt, Fault, Notes
from gofish_game.packs.text import CONTROLS

from ...choices import ENCODINGS
from ...job import Job

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_OTHER_FORMATS = (b"%PDF-", b"PK\x03\x04", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"\x89PNG", b"\xff\xd8\xff")
_ASCII = re.compile(r"[\t\n\r -~]")
_GOOD_FOR_EACH_BAD = 4  # so many letters of UTF-8 are no accident, and the odd bad byte is damage


def decode(data: bytes, job: Job, notes: Notes) -> tuple[str, str]:
    """The text, and its encoding."""
    if data.startswith(_OTHER_FORMATS):
        raise BadDeck(Fault.NOT_TEXT, job.file)
    unicode = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    unicode = unicode or _unmarked_utf16(data)
    data = data.removeprefix(codecs.BOM_UTF8)
    unpadded = data.decode(unicode or "ascii", errors="replace").rstrip("\x00")
    if len(CONTROLS.findall(unpadded)) > max(8, len(unpadded) // 16):
        raise BadDeck(Fault.NOT_TEXT, job.file)

    chosen = job.choices.encoding if job.choices.encoding in ENCODINGS else None
    if encoding := chosen or unicode or _utf8(data):
        return data.decode(encoding, errors="replace"), encoding
    from .code_pages import likeliest

    encoding = likeliest(data)
    text = data.decode(encoding, errors="replace")
    words = (word for word in re.split(r"[ \t\r\n,;]", text) if not word.isascii())
    notes.add(Doubt.ENCODING, *words, detail=ENCODINGS[encoding])
    return text, encoding


def _utf8(data: bytes) -> str | None:
    text = data.decode("utf-8", errors="replace")
    bad = text.count("\ufffd") - data.count("\ufffd".encode())
    good = len(text) - len(text.encode("ascii", errors="ignore")) - bad
    return "utf-8" if good >= _GOOD_FOR_EACH_BAD * bad else None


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
