"""Whatever is typed in the editor, on a real keyboard or the one on screen."""

from collections.abc import Callable
from functools import partial

from gofish_game.packs.editing import edits
from gofish_game.packs.limits import LONGEST_TEXT, MOST_SETS
from gofish_game.packs.pack import Photo
from gofish_game.packs.text import clean
from gofish_game.words import NOTHING, Line, editor, screens

from ....context import Context
from ....geometry import Box
from ...popup import Entry
from ...writing import WritingScene
from .draft import Draft
from .popups import open_menu
from .sheet import Sheet

LONGEST_SEARCH = 24

_LONGEST_SENTENCE, _LONGEST_TITLE = 80, 40
_BEFORE_A_FACE = " = "


class AddingScene(WritingScene):
    """It stays for the next set, until nothing is typed."""

    def __init__(self, context: Context, draft: Draft, added: Callable[[], object] = lambda: None) -> None:
        super().__init__(
            context,
            editor.TYPE_SET.of(number=len(draft.whole.sets) + 1),
            "",
            placeholder=editor.SAMPLE_SET,
            longest=LONGEST_TEXT,
            done=lambda text: None,
            objection=lambda text: editor.FULL if text and len(draft.whole.sets) >= MOST_SETS else NOTHING,
        )
        self._draft, self._added, self._capitals = draft, added, False

    def _finish(self, text: str) -> None:
        cells = [cell for part in text.split(_BEFORE_A_FACE) if (cell := clean(part))]
        if not cells:
            return super()._finish(text)
        self._draft.change(edits.add_set(self._draft.deck, cells))
        self._added()
        self.title = editor.TYPE_SET.of(number=len(self._draft.whole.sets) + 1)
        self._start_again(editor.ADDED.of(name=cells[0][:_LONGEST_TITLE]))
        return None


def add_sets(context: Context, sheet: Sheet) -> None:
    def show() -> None:
        sheet.search("")
        sheet.fit(context.screen)
        sheet.current = len(sheet.draft.deck.rows) - 1
        sheet.scroller.go(sheet.scroller.last, at_once=True)

    context.stack.push(AddingScene(context, sheet.draft, show))


def fix_cell(context: Context, sheet: Sheet, row: int, column: int, at: Box) -> None:
    draft = sheet.draft

    def write(text: str) -> None:
        draft.change(edits.write(draft.deck, row, column, text))
        sheet.keep_in_view(row, context.screen)

    def objection(text: str) -> Line:
        return editor.NEEDS_NAME if column == draft.deck.name and not clean(text) else NOTHING

    cell = draft.deck.rows[row].now.cells.get(column)
    if isinstance(cell, Photo):
        open_menu(context, [Entry("remove", editor.REMOVE_PICTURE, "bin", partial(write, ""))], at)
    else:
        _ask(context, editor.FIX_CELL, cell.text if cell else "", LONGEST_TEXT, write, objection=objection)


def search(context: Context, sheet: Sheet) -> None:
    _ask(context, editor.SEARCH, "", LONGEST_SEARCH, sheet.search)


def rename(context: Context, draft: Draft) -> None:
    """With no name, it goes by its file's again."""
    title = draft.whole.title[:_LONGEST_TITLE]
    _ask(
        context, editor.DECK_NAME, title, _LONGEST_TITLE, lambda text: draft.choose(title=clean(text) or None)
    )


def sentence(context: Context, draft: Draft) -> None:
    def ask_with(text: str) -> None:
        # Without a place for the name, every ask would read the same.
        draft.choose(question=(text if "{}" in text else f"{text} {{}}") if text else None)

    text = draft.options.question or ""
    _ask(context, screens.SENTENCE_HELP, text, _LONGEST_SENTENCE, ask_with, screens.SAMPLE_SENTENCE)


def _ask(
    context: Context,
    title: Line,
    text: str,
    longest: int,
    done: Callable[[str], None],
    placeholder: Line | str = "…",
    objection: Callable[[str], Line] = lambda text: NOTHING,
) -> None:
    context.stack.push(
        WritingScene(
            context, title, text, placeholder=placeholder, longest=longest, done=done, objection=objection
        )
    )
