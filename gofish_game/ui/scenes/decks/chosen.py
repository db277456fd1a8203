"""Which cards a game is played with. A deck that has gone is never the end of a game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from gofish_game.match.record import Record
from gofish_game.packs.built_in import BUILT_IN
from gofish_game.packs.creatures import CREATURES
from gofish_game.packs.editing.deck import Deck
from gofish_game.packs.making import make_pack
from gofish_game.packs.options import DeckOptions
from gofish_game.packs.pack import Pack
from gofish_game.packs.remarks import BadDeck
from gofish_game.packs.saved import from_saved
from gofish_game.words import decks as words
from gofish_game.words import editor, screens

from ...context import Context
from .waiting import wait_for


def with_deck(
    context: Context,
    id: str,
    then: Callable[[Deck], object],
    refused: Callable[[BadDeck], object] | None = None,
) -> None:
    """Its file is read off the frame loop, and only the first time or once it has changed."""
    options = context.settings.deck_options
    work = partial(context.home.library.open, id, options)
    if id in BUILT_IN:
        then(work())
    else:
        wait_for(context, editor.READING.of(name=screens.deck_name(id, options)), work, then, refused)


def with_pack(context: Context, id: str, then: Callable[[Pack], object]) -> None:
    def stand_in(error: BadDeck) -> None:
        context.notices.post(words.refusal(error).then(screens.CREATURES_STAND_IN))
        then(CREATURES)

    def make(deck: Deck) -> None:
        try:
            pack, _ = make_pack(deck, options_of(context, deck))
        except BadDeck as error:
            return stand_in(error)
        if deck.out_of_reach:
            context.notices.explain(words.refusal(deck.out_of_reach).then(editor.KEPT_COPY), "warning")
        then(pack)
        return None

    with_deck(context, id, make, stand_in)


def options_of(context: Context, deck: Deck) -> DeckOptions:
    return deck.options(context.settings.deck_options)


def choose(context: Context, deck: Deck, **changes: Any) -> None:
    options = replace(options_of(context, deck), **changes)
    context.change(deck_options={**context.settings.deck_options, deck.id: options})


def saved_pack(context: Context, record: Record) -> Pack:
    try:
        pack, remarks = from_saved(record.pack, record.rules.ranks)
    except BadDeck as error:
        context.notices.post(words.refusal(error).then(screens.CREATURES_STAND_IN))
        return CREATURES
    for remark in remarks:
        context.notices.post(words.remark(remark))
    return pack
