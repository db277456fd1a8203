"""What can be pressed on the board: its header, its lines and its tools."""

from collections.abc import Iterator
from functools import partial

from gofish_game.packs.editing import edits
from gofish_game.words import NOTHING, Line, editor, labels
from gofish_game.words.cast import set_name

from ....art.basics import icon
from ....context import Context
from ....geometry import Box
from ....input.choice import Action, Choice
from ....input.inputs import Key
from ....widgets import alike, button, round_button
from . import menus, typing
from .layout import KNOB
from .listing import Heading, Listed
from .looks import tick_box
from .remarks import remark_button
from .sheet import Sheet

_GAP = 12
_TOOL = 186  # the width of each but Search
_LONGEST_HEADING = 40
_ROW_MENU = 480  # about its width, so that it opens by the row's dots


def header(context: Context, sheet: Sheet) -> list[Choice]:
    draft, box = sheet.draft, sheet.layout.header.inset(0, 4)
    deck, choices = draft.deck, []
    if draft.can_tick:
        # A search is for adding to the ticks, so only without one does a press clear a few.
        rows = sheet.listing.rows
        ticks = tick_box(sheet, rows)
        on = ticks.ticks == "none" or (ticks.ticks == "some" and bool(sheet.query))
        act = partial(_tick, sheet, rows, on)
        choices.append(
            Choice("all", box._replace(w=KNOB), editor.TICK_ALL if on else editor.TICK_NONE, act, ticks)
        )
    if draft.built_in:
        return choices
    headings = []
    for column, at in sheet.cells(box):
        role, picture = (editor.FACES, "decks") if column in deck.faces else (editor.LEFT_OFF, "eye-shut")
        role, picture = (editor.NAMES, "question") if column == deck.name else (role, picture)
        name = deck.columns[column].heading[:_LONGEST_HEADING] or editor.COLUMN.of(number=column + 1)
        act = partial(menus.of_column, context, draft, column, at)
        headings.append(
            button(f"column:{column}", at.inset(4, 0), name, icon(picture, 36), act, note=role, said=NOTHING)
        )
    choices += alike(headings)
    x = sheet.layout.cells.right + KNOB / 2
    for id, step, more in (
        ("previous", -1, sheet.columns.start),
        ("next", 1, len(deck.columns) - sheet.columns.stop),
    ):
        if more:
            turn, at_x = partial(sheet.turn_columns, step), x + KNOB * (step > 0)
            choices.append(round_button(id, at_x, box.cy, editor.MORE_COLUMNS, id, turn, size=KNOB - 2))
    return choices


def of_line(context: Context, sheet: Sheet, line: Listed, box: Box) -> Iterator[Choice]:
    """As much of it as has not slid under the paper."""
    rows, draft = sheet.layout.rows, sheet.draft
    top, bottom = max(box.y, rows.y), min(box.bottom, rows.bottom)
    box = box._replace(y=top, h=bottom - top)
    knob = box._replace(w=KNOB)
    if isinstance(line, Heading):
        on = tick_box(sheet, line.rows).ticks != "all"
        yield Choice(f"group:{line.group}", knob, editor.TICK, partial(_tick, sheet, line.rows, on))
        rest = box._replace(x=knob.right, w=box.w - KNOB)
        yield Choice(f"fold:{line.group}", rest, NOTHING, partial(sheet.fold, line.group))
        return
    buttons = box._replace(x=box.right - _ROW_MENU, w=_ROW_MENU)
    more = partial(menus.of_row, context, sheet, line, buttons) if draft.can_tick else None
    if draft.can_tick:
        tick = knob._replace(w=box.w - 2 * KNOB) if draft.built_in else knob
        yield Choice(f"tick:{line}", tick, editor.TICK, partial(draft.toggle, line), menu=more)
    for column, at in () if draft.built_in else sheet.cells(box):
        fix = partial(typing.fix_cell, context, sheet, line, column, at)
        yield Choice(f"cell:{line}:{column}", at, NOTHING, fix, menu=more)
    if each := draft.set_at(line):
        hear = partial(context.speaker.say, set_name(draft.whole, each))
        yield Choice(f"hear:{line}", knob._replace(x=box.right - 2 * KNOB), editor.HEAR, hear, menu=more)
    if more:
        yield Choice(f"menu:{line}", knob._replace(x=box.right - KNOB), labels.MORE, more, menu=more)


def tools(context: Context, sheet: Sheet) -> list[Choice]:
    draft, box = sheet.draft, sheet.layout.tools
    undo: Action | Line = draft.undo if draft.can_undo else editor.NOTHING_TO_UNDO
    offered: list[tuple[str, Line, str, Action | Line]] = [
        ("undo", editor.UNDO, "undo", undo)
    ] * draft.can_tick
    if not (draft.built_in or draft.deck.out_of_reach or context.home.library.is_typed(draft.deck.id)):
        above = box._replace(x=box.right - 2 * _TOOL - _GAP, w=_TOOL)
        offered.insert(0, ("file", editor.FILE, "table", partial(menus.of_file, context, draft, above)))
    if not draft.built_in:
        offered.insert(0, ("add", editor.ADD, "plus", partial(typing.add_sets, context, sheet)))
    search = box._replace(w=box.w - len(offered) * (_TOOL + _GAP))
    choices = [remark_button(context, draft.remarks, sheet.layout.remark)] if draft.remarks else []
    if typed := sheet.query + sheet.composing:
        clear = partial(sheet.search, "")
        choices.append(button("search", search, typed, "cross", clear, main=True, said=editor.CLEAR_SEARCH))
    else:
        choices.append(
            button("search", search, editor.SEARCH, "search", partial(typing.search, context, sheet))
        )
    for place, (id, text, picture, act) in enumerate(offered):
        at = box._replace(x=search.right + _GAP + place * (_TOOL + _GAP), w=_TOOL)
        choices.append(button(id, at, text, picture, act, keys=(Key.UNDO,) * (id == "undo")))
    return choices


def _tick(sheet: Sheet, rows: list[int], on: bool) -> None:
    sheet.draft.change(edits.tick(sheet.draft.deck, rows, on))
