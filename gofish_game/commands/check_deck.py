"""`gofish check-deck PATH`: prints how a list, a folder or a .zip is read."""

import io
import sys
import tempfile
from pathlib import Path

from gofish_game.packs.editing.deck import Deck, from_reading
from gofish_game.packs.editing.edits import tick
from gofish_game.packs.importing.choices import GUESS
from gofish_game.packs.importing.grouping import label
from gofish_game.packs.importing.reading import read
from gofish_game.packs.making import make_pack, sets_of
from gofish_game.packs.remarks import BadDeck, Notes
from gofish_game.store.decks.opening import is_archive, unedited
from gofish_game.words import decks as words


def run(path: str) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a console's own encoding may lack the deck's letters
            stream.reconfigure(encoding="utf-8", errors="replace")
    notes = Notes()
    try:
        deck = _deck(Path(path))
    except BadDeck as error:
        print(words.refusal(error), file=sys.stderr)
        return 1
    for each in sets_of(deck, deck.living, notes):
        print(each.name, *map(label, each.faces), sep="\t")
    for remark in (*deck.remarks, *notes.remarks):
        print(words.remark(remark), file=sys.stderr)
    return 0


def _deck(path: Path) -> Deck:
    """Without any edits: the data folder is neither read nor written."""
    if not is_archive(path):
        return from_reading(read(path))
    with tempfile.TemporaryDirectory() as scratch:
        deck = unedited(path, GUESS, Path(scratch), lambda done: None)
    make_pack(tick(deck, deck.ticked, False), deck.given)  # refuses what could not be played
    return deck
