"""`gofish check-deck PATH`: prints how a list or a folder is read."""

import io
import sys
from pathlib import Path

from gofish_game.packs.importing.grouping import label
from gofish_game.packs.importing.reading import read
from gofish_game.packs.making import sets_of
from gofish_game.packs.remarks import BadDeck, Notes
from gofish_game.words import decks as words


def run(path: str) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a console's own encoding may lack the deck's letters
            stream.reconfigure(encoding="utf-8", errors="replace")
    notes = Notes()
    try:
        reading = read(Path(path))
        sets = sets_of(reading, 0, notes)
    except BadDeck as error:
        print(words.refusal(error), file=sys.stderr)
        return 1
    for each in sets:
        print(each.name, *map(label, each.faces), sep="\t")
    for remark in (*reading.remarks, *notes.remarks):
        print(words.remark(remark), file=sys.stderr)
    return 0
