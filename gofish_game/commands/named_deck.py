"""A deck that the command line names."""

from gofish_game.packs.editing.deck import Deck
from gofish_game.packs.making import make_pack
from gofish_game.packs.pack import Pack
from gofish_game.packs.shelf import find
from gofish_game.store.home import Home


def named_deck(name_or_path: str, home: Home) -> tuple[Deck, Pack]:
    """With its edits, and the pack of its ticked sets. May raise `BadDeck`."""
    options = home.settings.deck_options
    deck = home.library.open(find(name_or_path, home.decks, options), options)
    return deck, make_pack(deck, deck.options(options))[0]
