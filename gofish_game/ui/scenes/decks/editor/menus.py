"""The editor's menus: of a row, of a column, of the file, and of the whole deck."""

from dataclasses import replace
from functools import partial
from itertools import takewhile
from pathlib import Path

from gofish_game.packs.editing import edits
from gofish_game.packs.importing.choices import ENCODINGS, SEPARATORS, Choices
from gofish_game.packs.languages import language_of
from gofish_game.packs.pack import Word
from gofish_game.store.settings import Settings
from gofish_game.words import Line, editor, speech, verbatim
from gofish_game.words import decks as words
from gofish_game.words.cast import set_name
from gofish_game.words.language import Language
from gofish_game.words.languages import alphabetical

from ....context import Context
from ....desktop import real, show_folder
from ....geometry import Box
from ....input.choice import Action, Choice
from ....widgets import button
from ...popup import Entry
from ..waiting import wait_for
from . import typing
from .draft import Draft
from .popups import Option, PickingScene, open_menu
from .sheet import Sheet

_A_WEEK = 10  # sets


def of_row(context: Context, sheet: Sheet, row: int, at: Box) -> None:
    draft = sheet.draft

    def tick_ten() -> None:
        met: set[int | None] = set()

        def among_ten(each: int) -> bool:
            met.add(draft.place_of.get(each))
            return len(met - {None}) <= _A_WEEK

        onward = sheet.listing.rows[sheet.listing.rows.index(row) :]
        draft.change(edits.tick(draft.deck, takewhile(among_ten, onward), True))

    entries = [Entry("ten", editor.TICK_TEN, "tick", tick_ten)]
    if not draft.built_in:
        entries.append(
            Entry("delete", editor.DELETE_SET, "bin", lambda: draft.change(edits.delete(draft.deck, [row])))
        )
    open_menu(context, entries, at)


def of_column(context: Context, draft: Draft, column: int, at: Box) -> None:
    deck, shown = draft.deck, column in draft.deck.faces
    has_words = any(isinstance(deck.rows[row].now.cells.get(column), Word) for row in deck.living)
    ask: Action | Line = partial(draft.change, edits.ask_with(deck, column)) if has_words else editor.NO_WORDS
    show = partial(draft.change, edits.show_column(deck, column, not shown))
    entries = [
        Entry("ask", editor.ASK_WITH_THIS, "question", ask),
        Entry("show", editor.SHOW_COLUMN, "decks", show),
        Entry("column", editor.ADD_COLUMN, "plus", partial(draft.change, edits.add_column(deck))),
    ]
    if column == deck.name:
        entries[:2] = [Entry("hide", editor.HIDE_COLUMN, "eye-shut", editor.IS_THE_NAME)]
    elif shown:
        entries[1] = Entry("hide", editor.HIDE_COLUMN, "eye-shut", show)
    open_menu(context, entries, at)


def of_file(context: Context, draft: Draft, at: Box) -> None:
    deck, library = draft.deck, context.home.library
    used, title = deck.read_as, editor.READING.of(name=draft.title)

    def read_as(chosen: Choices) -> None:
        wait_for(context, title, partial(library.read_again, deck, chosen), draft.change)

    def separators() -> None:
        def pick(separator: str) -> None:  # the columns will be others
            read_as(replace(deck.chosen, separator=separator, name=None, faces=None))

        options = [Option(each, words.separator_name(each)) for each in SEPARATORS]
        context.stack.push(
            PickingScene(context, editor.WHICH_SEPARATOR, "table", options, used.separator, pick)
        )

    def encodings() -> None:
        def pick(encoding: str) -> None:
            read_as(replace(deck.chosen, encoding=encoding))

        options = [
            Option(each, words.encoding_name(each), editor.SCRIPTS.get(each, "")) for each in ENCODINGS
        ]
        context.stack.push(
            PickingScene(context, editor.WHICH_ENCODING, "globe", options, used.encoding, pick)
        )

    def start_again() -> None:
        wait_for(context, title, partial(library.without_edits, deck), draft.change)

    header = partial(read_as, replace(deck.chosen, header=not used.header))
    entries = [
        (
            used.header,
            Entry("header", editor.IS_NO_HEADER if used.header else editor.IS_HEADER, "log", header),
        ),
        (used.separator, Entry("separator", editor.SEPARATOR, "table", separators)),
        (used.encoding, Entry("encoding", editor.ENCODING, "globe", encodings)),
    ]
    applying = [entry for value, entry in entries if value is not None]
    open_menu(context, [*applying, Entry("afresh", editor.START_AGAIN, "again", start_again)], at)


def of_deck(context: Context, sheet: Sheet, at: Box) -> None:
    draft = sheet.draft
    entries = [
        Entry("language", editor.LANGUAGE, "globe", partial(languages, context, sheet)),
        Entry("rename", editor.RENAME, "pencil", partial(typing.rename, context, draft)),
        Entry("share", editor.SHARE, "share", partial(_share, context, draft)),
        Entry("delete", editor.DELETE_DECK, "bin", partial(_delete, context, draft)),
    ]
    open_menu(context, entries, at)


def languages(context: Context, sheet: Sheet) -> None:
    draft, voiced = sheet.draft, context.speaker.languages()

    def hear() -> None:
        if each := draft.set_at(sheet.current):
            context.speaker.say(set_name(draft.whole, each))

    def hear_button(box: Box) -> Choice:
        each = draft.set_at(sheet.current)
        return button("hear", box, editor.HEAR, "sound", hear, note=each.one if each else "")

    def pick(tag: str) -> None:
        draft.choose(language=tag)
        hear()

    chosen = spoken_in(draft)
    options = [
        Option(tag, speech.language_name(tag), "" if tag in voiced else editor.NO_VOICE)
        for tag in {*speech.LANGUAGE_NAMES, *[chosen] * bool(draft.whole.language)}
    ]
    options.sort(key=lambda option: alphabetical(verbatim(option.text)))
    context.stack.push(
        PickingScene(context, editor.WHICH_LANGUAGE, "voice", options, chosen, pick, hear_button)
    )


def spoken_in(draft: Draft) -> str:
    """The voice's language, without its country."""
    first = draft.whole.sets[0].one if draft.whole.sets else ""
    return (draft.whole.language or language_of(first, Language.current.code)).partition("-")[0]


def _share(context: Context, draft: Draft) -> None:
    def tell(path: Path) -> None:
        context.notices.post(editor.SHARED.of(path=real(path)), "share")
        show_folder(path.parent)

    wait_for(context, editor.PACKING, partial(context.home.library.export, draft.deck, draft.options), tell)


def _delete(context: Context, draft: Draft) -> None:
    draft.choose(deleted=True)
    context.home.library.just_deleted.append(draft.deck.id)
    if context.settings.deck == draft.deck.id:
        context.change(deck=Settings.deck)
    context.notices.post(editor.DELETED.of(title=draft.title), "bin")
    context.stack.pop()
