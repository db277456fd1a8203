"""What the table's lines look like."""

from typing import Literal

import pygame

from gofish_game.engine import SUITS
from gofish_game.packs.pack import Face, Photo, Word
from gofish_game.words import Line, editor
from gofish_game.words.cast import set_name
from gofish_game.words.language import Series

from ....art.basics import Label, Panel, heading, icon, label, patch
from ....art.cards import Chip
from ....art.faces import FaceArt
from ....art.signboard import FRAME, paper
from ....geometry import Box
from ....input.choice import Choice
from ....paint.brush import Brush
from ....paint.lettering import Font, width
from ....paint.picture import Art, Picture, art
from ....theme import CREAM, GREEN, MINT, MIST, PAPER, SKY, SUN, WHITE
from .layout import KNOB
from .listing import Heading
from .sheet import Sheet

Ticks = Literal["none", "some", "all"]

_STRIPE, _LEFT_OFF = "#f6ecd6", "#4a5d70"
_WORD, _SMALL, _BOX, _ICON = 36, 26, 48, 44
_LONGEST_CELL = 120  # letters; more could not be shown, and would only take time to fit
_SAMPLES = 10
_GROUP_NAME, _ONE_LINE = 200, 52


@art
class TickBox(Art):
    ticks: Ticks

    def draw(self, brush: Brush) -> pygame.Surface:
        sheet = brush.sheet(self.w + 16, self.h + 16)
        sheet.put(Panel(_BOX, _BOX, WHITE, 12))
        if self.ticks == "all":
            sheet.put(icon("tick", _BOX + 6), 5, -5)
        elif self.ticks == "some":
            sheet.put(Panel(_BOX * 0.55, 10, GREEN, 5, None))
        return sheet.surface


def tick_box(sheet: Sheet, rows: list[int]) -> TickBox:
    ticked = len(sheet.draft.ticked.intersection(rows)) if sheet.draft.ticked else 0
    return TickBox(KNOB, KNOB, "none" if not ticked else "all" if ticked == len(rows) else "some")


def faces_in_view(sheet: Sheet) -> list[Face]:
    rows = (sheet.draft.deck.rows[line].now for _, line, _ in sheet.lines() if isinstance(line, int))
    return [row.cells[column] for row in rows for column in sheet.columns if column in row.cells]


def table(sheet: Sheet, focus: Choice | None, lit: int | None) -> Picture:
    """`lit` is the line that has the focus. Nothing is clipped: lines slide under two strips of paper."""
    layout = sheet.layout
    page, *pins = paper(layout.board.inset(FRAME))
    picture = [page]
    for number, line, box in sheet.lines():
        ticked = isinstance(line, int) and sheet.draft.deck.rows[line].ticked
        if fill := SKY if isinstance(line, Heading) else MINT if ticked else _STRIPE * (number % 2):
            picture.append(patch(box.inset(0, 2), fill))
        if focus and lit == number:
            ring = box._replace(x=focus.box.x, w=focus.box.w).inset(1)
            picture.append(Panel(ring.w, ring.h, SUN if ring.w == KNOB else CREAM, 16).over(ring))
        picture += _heading(sheet, line, box) if isinstance(line, Heading) else _row(sheet, line, box)
    if not sheet.listing.lines:
        empty = editor.NO_MATCH.of(text=sheet.query) if sheet.query else editor.EMPTY
        picture.append(label(layout.rows.inset(40), empty, 40))
    strips = (Panel(box.w + 4, box.h, PAPER, 2, None).over(box) for box in (layout.header, layout.foot))
    picture += [*strips, *pins, *_scroll_bar(sheet)]
    if sheet.draft.built_in:  # it has no columns to choose
        what = editor.TICK_SOME if sheet.draft.can_tick else editor.PLAYED_WHOLE
        picture.append(
            heading(layout.header._replace(x=layout.cells.x + 12, w=layout.cells.w), what, 34, "left")
        )
    return picture


def _scroll_bar(sheet: Sheet) -> Picture:
    if not (sheet.layout.track.w and sheet.scroller.last):
        return []
    track, thumb = sheet.layout.track, sheet.scroller.thumb(sheet.layout.track)
    return [Panel(16, track.h, MIST, 8, None).over(track), Panel(38, thumb.h, SUN, 19).over(thumb)]


def _heading(sheet: Sheet, line: Heading, box: Box) -> Picture:
    draft = sheet.draft
    count = Box(box.right - KNOB - 130, box.y, 130, box.h)
    title, left = str(line.group[:_LONGEST_CELL] or editor.NO_GROUP), box.x + KNOB + 16
    needed = max(_GROUP_NAME, width(title, Font.HEADING, _WORD) + 24)
    name = Box(left, box.cy - _ONE_LINE / 2, min(needed, count.x - left), _ONE_LINE)
    sample = Box(name.right + 8, box.y + box.h / 2 - 20, count.x - name.right - 16, 40)
    names = [each.one[:_LONGEST_CELL] for row in line.rows[:_SAMPLES] if (each := draft.set_at(row))]
    while names and width(str(_and_so_on(names)), Font.WORDS, _SMALL) > sample.w:
        names.pop()
    return [
        tick_box(sheet, line.rows).at(box.x + KNOB / 2, box.cy),
        heading(name, title, _WORD, "left"),
        *[label(sample, _and_so_on(names), _SMALL, "left")] * (line.folded and bool(names)),
        label(count, editor.GROUP_SETS.of(count=draft.count_sets(line.rows)), _SMALL, "right"),
        icon("down" if line.folded else "up", _ICON - 8).at(box.right - KNOB / 2, box.cy),
    ]


def _and_so_on(names: list[str]) -> Line:
    return editor.AND_SO_ON.of(names=Series(names))


def _row(sheet: Sheet, index: int, box: Box) -> Picture:
    draft, each = sheet.draft, sheet.draft.set_at(index)
    picture = [tick_box(sheet, [index]).at(box.x + KNOB / 2, box.cy)] * draft.can_tick
    if each:
        picture.append(icon("sound", _ICON).at(box.right - 1.5 * KNOB, box.cy))
    if draft.can_tick:
        picture.append(icon("dots", _ICON).at(box.right - KNOB / 2, box.cy))
    if draft.built_in and each:
        name, *rest = sheet.layout.cells._replace(y=box.y, h=box.h).across(3)
        faces = rest[0].joined(*rest)
        picture.append(label(name.inset(12, 2), set_name(draft.whole, each), _WORD, "left"))
        chips = zip(each.faces, faces.inset(0, 5).across(len(SUITS), 6), strict=True)
        return picture + [Chip(at.w, at.h, face, WHITE, square=True).over(at) for face, at in chips]
    cells = draft.deck.rows[index].now.cells
    for column, at in sheet.cells(box):
        if cell := cells.get(column):
            used = column == draft.deck.name or column in draft.deck.faces
            picture += _cell(sheet, cell, at.inset(12, 3), used)
    return picture


def _cell(sheet: Sheet, cell: Word | Photo, box: Box, used: bool) -> Picture:
    if isinstance(cell, Photo):
        thumbnail = FaceArt(box.h * 1.4, box.h - 4, sheet.thumbnails.shown(cell))
        return [thumbnail.at(box.x + thumbnail.w / 2, box.cy, alpha=1 if used else 0.4)]
    text = cell.text[:_LONGEST_CELL]
    if used:
        return [label(box, text, _WORD, "left")]
    return [Label(box.w, box.h, text, _SMALL, colour=_LEFT_OFF, align="left").over(box)]
