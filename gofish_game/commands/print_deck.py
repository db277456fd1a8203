"""`gofish print-deck NAME_OR_PATH OUT.pdf`: the cards, ready to cut out. It opens no window."""

import os
import sys

import pygame

from gofish_game.packs.pack import Pack, Word
from gofish_game.packs.remarks import BadDeck
from gofish_game.store.disk import Disk
from gofish_game.store.home import Home, data_folder
from gofish_game.ui.paint.lettering import missing_letters
from gofish_game.ui.printing.pages import usual_paper
from gofish_game.ui.printing.pdf import deck_pdf
from gofish_game.words import Line, decks, screens
from gofish_game.words import classroom as words

from .language import speak_as_set
from .named_deck import named_deck
from .options import Printing


def run(options: Printing) -> int:
    out = options.out
    if out.suffix.lower() != ".pdf":  # or two words in the wrong order would write over a deck
        return _refuse(words.NOT_A_PDF.of(path=out))
    os.environ["SDL_VIDEODRIVER"] = "dummy"  # drawing needs a display's pixel format, and no more
    pygame.display.init()
    pygame.display.set_mode((1, 1))
    speak_as_set(home := Home(data_folder()), options.language)
    try:
        _, pack = named_deck(options.deck, home)
        pdf = deck_pdf(pack, options.paper or usual_paper(), backs=options.backs)
        Disk(out.parent).write(out, pdf)
    except BadDeck as error:
        return _refuse(decks.refusal(error))
    except OSError as error:
        return _refuse(words.NOT_WRITTEN.of(path=out, cause=error.strerror))
    if lacking := missing_letters(_letters(pack)):
        print(screens.no_font(lacking), file=sys.stderr)
    return 0


def _letters(pack: Pack) -> str:
    faces = (face for each in pack.sets for face in (*each.faces, Word(each.one)))
    return "".join(sorted({letter for face in faces if isinstance(face, Word) for letter in face.text}))


def _refuse(why: Line) -> int:
    print(f"gofish print-deck: {why}", file=sys.stderr)
    return 1
