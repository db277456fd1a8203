"""Which cards a game is played with. A deck that has gone is never the end of a game."""

from dataclasses import replace

from gofish_game.match.record import Record
from gofish_game.packs.creatures import CREATURES
from gofish_game.packs.importing.reading import Reading, read_text
from gofish_game.packs.making import make_pack
from gofish_game.packs.options import DeckOptions
from gofish_game.packs.pack import Pack
from gofish_game.packs.remarks import BadDeck
from gofish_game.packs.saved import from_saved
from gofish_game.packs.shelf import find
from gofish_game.words import decks as words
from gofish_game.words import screens

from ...context import Context


def deck_named(context: Context, id: str) -> Reading | Pack:
    if id in context.pasted:
        return read_text(context.pasted[id], str(screens.PASTED_LIST))
    return find(id, context.home.decks)


def options_of(context: Context, source: Reading | Pack) -> DeckOptions:
    options = context.settings.deck_options.get(source.id, DeckOptions())
    try:
        make_pack(source, options)
    except BadDeck:  # the file has changed, and the remembered column no longer makes a deck
        return replace(options, column=0)
    return options


def pack_named(context: Context, id: str) -> Pack:
    """Read afresh for every game, so that a list can be edited between two."""
    try:
        source = deck_named(context, id)
        return make_pack(source, options_of(context, source))[0]
    except BadDeck as error:
        context.notices.post(words.refusal(error).then(screens.CREATURES_STAND_IN))
        return CREATURES


def saved_pack(context: Context, record: Record) -> Pack:
    try:
        pack, remarks = from_saved(record.pack, record.rules.ranks)
    except BadDeck as error:
        context.notices.post(words.refusal(error).then(screens.CREATURES_STAND_IN))
        return CREATURES
    for remark in remarks:
        context.notices.post(words.remark(remark))
    return pack
