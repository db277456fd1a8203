"""The ways that a deck comes in: dropped, pasted, typed, or named on the command line."""

from functools import partial
from pathlib import Path

from gofish_game.packs.editing.deck import Deck
from gofish_game.packs.importing.job import Progress
from gofish_game.packs.importing.reading import Reading, read
from gofish_game.packs.importing.sounds import names_sound
from gofish_game.packs.importing.sources import Pasted
from gofish_game.packs.photos import names_picture
from gofish_game.packs.remarks import BadDeck
from gofish_game.packs.shelf import id_of
from gofish_game.words import editor, screens

from ...context import Context
from ...desktop import pasted_text
from ...geometry import Point
from .chosen import choose, options_of, with_deck
from .editor.scene import EditorScene
from .editor.typing import AddingScene
from .waiting import WaitingScene, tell, wait_for


def bring_in(context: Context, what: tuple[Path, ...] | str, at: Point | None = None) -> None:
    top = context.stack.top
    if isinstance(top, WaitingScene):
        context.notices.post(editor.BUSY)
    elif isinstance(what, str):
        _bring_text(context, Pasted(what, str(screens.PASTED_LIST)))
    elif isinstance(top, EditorScene) and len(what) == 1 and _is_media(what[0]):
        top.take(what[0], at)
    elif sum(names_picture(path.name) for path in what) > 1:
        work = partial(context.home.library.gathered, what, str(editor.PHOTOS))
        wait_for(context, editor.COPYING, work, partial(_keep_and_edit, context))
    else:
        _bring_files(context, [*map(id_of, what)])


def paste(context: Context) -> None:
    if (text := pasted_text()).strip():
        bring_in(context, text)
    else:
        context.notices.post(screens.NOTHING_TO_PASTE)


def type_a_deck(context: Context) -> None:
    scene = _edit(context, context.home.library.new(str(editor.MY_DECK)))
    context.stack.push(AddingScene(context, scene.draft))


def _is_media(path: Path) -> bool:
    return names_picture(path.name) or names_sound(path.name)


def _bring_text(context: Context, pasted: Pasted) -> None:
    """It lasts for this run if the disk will not have it."""

    def keep(reading: Reading) -> None:
        if not (path := context.home.keep_list(pasted.text, pasted.title)):
            context.home.library.pasted[reading.id] = pasted
        with_deck(context, str(path or reading.id), partial(_edit, context))

    title = editor.READING.of(name=pasted.title)
    wait_for(context, title, lambda progress: read(pasted, progress=progress), keep)


def _bring_files(context: Context, ids: list[str]) -> None:
    """Each goes on the shelf, and the first opens."""
    library, options = context.home.library, context.settings.deck_options

    def work(progress: Progress) -> list[Deck | BadDeck]:
        def one(place: int) -> Deck | BadDeck:
            try:
                return library.open(ids[place], options, lambda done: progress((place + done) / len(ids)))
            except BadDeck as error:
                return error

        return [*map(one, range(len(ids)))]

    def shelve(found: list[Deck | BadDeck]) -> None:
        for each in found:
            _shelve(context, each) if isinstance(each, Deck) else tell(context, each)
        if first := next((each for each in found if isinstance(each, Deck)), None):
            _edit(context, first)

    wait_for(context, editor.READING.of(name=screens.deck_name(ids[0], options)), work, shelve)


def _shelve(context: Context, deck: Deck) -> None:
    if deck.id not in (known := context.settings.known_decks):
        context.change(known_decks=(*known, deck.id))
    if options_of(context, deck).deleted:
        choose(context, deck, deleted=False)
    if deck.edition:  # what came in an e-mail seldom stays in the downloads for long
        context.home.library.keep(deck)
        choose(context, deck)


def _keep_and_edit(context: Context, deck: Deck) -> None:
    context.home.library.keep(deck)
    _edit(context, deck)


def _edit(context: Context, deck: Deck) -> EditorScene:
    """In place of any editor that is open, or the two would each save over the other."""
    stack, scene = context.stack, EditorScene(context, deck, context.stack.pop)
    older = [place for place, each in enumerate(stack.scenes) if isinstance(each, EditorScene)]
    stack.home(*stack.scenes[1 : min(older, default=None)], scene) if older else stack.push(scene)
    return scene
