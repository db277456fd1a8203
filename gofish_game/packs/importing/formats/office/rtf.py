"""A rich text file's paragraphs and tables.

striprtf gives plain text only: 3² comes out as 32, and a link's address joins its word.
"""

import re
from dataclasses import dataclass, replace

from gofish_game.packs.limits import MOST_ELEMENTS
from gofish_game.packs.remarks import BadDeck, Doubt, Fault

from ...grid import Grid
from ...job import Job
from ..raised import Shift, shifted
from .document import Block, Cell, Paragraph, check_paragraphs, grids_of

_TOKEN = re.compile(
    rb"\\([a-zA-Z]{1,32})(-?\d{1,10})? ?|((?:\\'[\da-fA-F]{2}|\\[\\{}]|[^\\{}]++)++)|\\(.)|([{}])", re.DOTALL
)
_PARAGRAPH_END = re.compile(rb"\\(?:(?:par|cell|nestcell|sect|page)\b|[\r\n])")
_DEEPEST = 200  # braces
_ESCAPE = re.compile(rb"\\'([\da-fA-F]{2})|\\([\\{}])|[\r\n]+")
_HEADING_STYLE = re.compile(rb"\\s(\d{1,4})\\[^;{}]{0,900} (?:(?:sub)?title|heading \d);", re.IGNORECASE)
_STYLES_WITHIN = 200_000  # bytes of the start
_UNSEEN = frozenset(
    b"* fonttbl colortbl stylesheet info pict object header headerl headerr headerf footer footerl footerr "
    b"footerf footnote fldinst listtext pntext nonesttables nonshppict NeXTGraphic".split()
)
_SIGNS = {
    **{b"tab": "\t", b"line": "\n", b"emdash": "—", b"endash": "–", b"bullet": "•", b"~": " ", b"_": "-"},
    **{
        b"lquote": "‘",
        b"rquote": "’",
        b"ldblquote": "“",
        b"rdblquote": "”",
        b"emspace": " ",
        b"enspace": " ",
    },
}
_ENDS = (b"par", b"\n", b"\r", b"sect", b"page")
_SHIFTS = {
    b"super": Shift.UP,
    b"up": Shift.UP,
    b"sub": Shift.DOWN,
    b"dn": Shift.DOWN,
    b"nosupersub": Shift.NONE,
}
# The code page of each of a font's character sets.
_PAGES = {
    **{0: "cp1252", 77: "mac_roman", 128: "cp932", 129: "cp949", 134: "gbk", 136: "cp950", 161: "cp1253"},
    **{162: "cp1254", 163: "cp1258", 177: "cp1255", 178: "cp1256", 186: "cp1257", 204: "cp1251"},
    **{222: "cp874", 238: "cp1250"},
}


@dataclass
class _State:
    """What holds until the closing brace."""

    unseen: bool = False
    hidden: bool = False
    bold: bool = False
    shift: Shift = Shift.NONE
    font: int = 0
    stand_ins: int = 1  # letters after a Unicode one, for readers that lack it
    in_table: bool = False
    heading: bool = False


def grids(data: bytes, job: Job) -> list[Grid]:
    if not data.lstrip(b"\xef\xbb\xbf \r\n").startswith(b"{\\rtf"):
        raise ValueError("not rich text")
    if data.count(b"\\") + data.count(b"{") + data.count(b"}") > MOST_ELEMENTS:
        raise BadDeck(Fault.TOO_INTRICATE, job.file)
    check_paragraphs(len(_PARAGRAPH_END.findall(data)), job)
    found = grids_of(_Reader(data).blocks(data, job), job)
    for grid in found if b"\\pict" in data else ():
        grid.notes.add(Doubt.PICTURES_UNREAD, job.file)
    return found


class _Reader:
    def __init__(self, data: bytes) -> None:
        self._headings = set(map(int, _HEADING_STYLE.findall(data, 0, _STYLES_WITHIN)))
        self._states = [_State()]
        self._page, self._pages = "cp1252", dict[int, str]()
        self._blocks: list[Block] = []
        self._row: list[Cell] = []
        self._cell: Cell = []
        self._runs: list[tuple[str, Shift]] = []
        self._bold, self._listed, self._to_skip = True, False, 0

    def blocks(self, data: bytes, job: Job) -> list[Block]:
        position = data.index(b"{")
        while token := _TOKEN.match(data, position):
            position = token.end()
            word, number, text, sign, brace = token.groups()
            if len(self._states) > _DEEPEST:
                break
            if brace == b"{":
                self._states.append(replace(self._states[-1]))
            elif brace and len(self._states) == 2:
                self._end_paragraph()
                return self._blocks
            elif brace:
                self._states.pop()
            elif text:
                self._text(text)
            elif word == b"bin":
                position += max(0, int(number or 0))
            else:
                self._control(word or sign, int(number or 1))
            if word in _ENDS or brace:
                job.progress(position / len(data))
        raise ValueError("its braces never close")

    def _control(self, word: bytes, number: int) -> None:
        state = self._states[-1]
        match word:
            case b"ansicpg":
                self._page = (
                    f"cp{number}" if f"cp{number}" in (*_PAGES.values(), "cp936", "cp65001") else self._page
                )
            case b"f":
                state.font = number
            case b"fcharset" if number in _PAGES:
                self._pages[state.font] = _PAGES[number]
            case b"uc":
                state.stand_ins = max(0, number)
            case _ if word in _UNSEEN or state.unseen:
                state.unseen = True
                self._listed |= word in (b"listtext", b"pntext")
            case b"u":
                self._add(chr(number % 0x10000))
                self._to_skip = state.stand_ins
            case b"b":
                state.bold = bool(number)
            case b"v":
                state.hidden = bool(number)
            case b"plain":
                state.bold, state.hidden, state.shift = False, False, Shift.NONE
            case b"pard":
                state.in_table = state.heading = False
            case b"intbl":
                state.in_table = True
            case b"s":
                state.heading = number in self._headings
            case b"outlinelevel":
                state.heading = number < 9
            case b"cell" | b"nestcell" | b"row":
                self._end_cell(word)
            case _ if word in _ENDS:
                self._end_paragraph()
            case _ if word in _SHIFTS:
                state.shift = _SHIFTS[word] if number else Shift.NONE
            case _ if word in _SIGNS:
                self._add(_SIGNS[word])

    def _text(self, text: bytes) -> None:
        if not self._states[-1].unseen:
            data = _ESCAPE.sub(
                lambda escape: bytes.fromhex(escape[1].decode()) if escape[1] else escape[2] or b"", text
            )
            data, self._to_skip = data[self._to_skip :], max(0, self._to_skip - len(data))
            self._add(data.decode(self._pages.get(self._states[-1].font, self._page), errors="replace"))

    def _add(self, text: str) -> None:
        state = self._states[-1]
        if text and not state.hidden:
            self._runs.append((text, state.shift))
            self._bold &= state.bold or text.isspace()

    def _paragraph(self) -> Paragraph:
        # A letter beyond the first 65,536, such as an emoji, comes in two halves.
        text = shifted(self._runs).encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
        paragraph = Paragraph(text, self._states[-1].heading, self._listed, self._bold)
        self._runs, self._bold, self._listed = [], True, False
        return paragraph

    def _end_paragraph(self) -> None:
        if self._states[-1].in_table:
            self._cell.append(self._paragraph())
        else:
            self._blocks.append(self._paragraph())

    def _end_cell(self, word: bytes) -> None:
        if word != b"row":
            self._row.append([*self._cell, self._paragraph()])
            self._cell = []
            return
        if not self._blocks or not isinstance(table := self._blocks[-1], list):
            self._blocks.append(table := [])
        table.append(dict(enumerate(self._row)))
        self._row = []
