"""Choosing the game's language, and another for the cards."""

from collections.abc import Sequence
from functools import partial

from gofish_game.packs.creatures import CREATURES
from gofish_game.words import NOTHING, Line, labels
from gofish_game.words import languages as words
from gofish_game.words.cast import ONE
from gofish_game.words.language import Language

from ..art.basics import heading, icon, label
from ..art.bubbles import Bubble
from ..art.cards import ASPECT, CardFront
from ..art.signboard import FRAME, paper
from ..context import Context
from ..geometry import Box
from ..input.choice import Choice
from ..paint.picture import Picture
from ..theme import CREAM, LILAC, PINK, SKY, tint
from ..widgets import alike, button
from .crew import Berth, onlookers
from .page import TOP, WIDTH, PagedPage

_SAMPLE = "4"  # the whale
_BOARD, _CAPTION, _GAP = 700, 330, 22
_WIDEST_BUTTON, _CARD = 330, 124
_FOOT, _TAIL = 965, (-90, 200)
_FILLS = (SKY, CREAM, PINK, LILAC)


class LanguageScene(PagedPage):
    """Every button is in its own language, so that whoever cannot read this one can find theirs."""

    title = words.LANGUAGE
    per_page = 3

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._languages = context.catalogues.all()
        context.tell_troubles()
        self.start = f"language:{Language.current.code}"
        codes = [language.code for language in self._languages]
        self.page = (
            codes.index(Language.current.code) // self.per_page if Language.current.code in codes else 0
        )

    def count(self) -> int:
        return len(self._languages)

    def boards(self) -> list[Box]:
        return [self.screen.column(TOP, _BOARD, WIDTH)]

    def berths(self) -> list[Berth]:
        return onlookers(self.screen, *self.boards())

    def choices(self) -> list[Choice]:
        game, cards = (self._places(row) for row in self._rows())
        centre = self.screen.box.cx
        done = Box.around(centre + 330 * (self.pages > 1), _FOOT, 380, 130)
        return [
            *alike([self._for_game(language, box) for language, box in game]),
            *alike([self._for_cards(language, box) for language, box in cards]),
            *self.pager(centre - 330, _FOOT),
            button("done", done, labels.DONE, "tick", self.context.stack.pop, main=True),
        ]

    def content(self) -> Picture:
        game, cards = (row._replace(w=_CAPTION) for row in self._rows())
        return [
            *_caption(game, "globe", words.GAME_SPEAKS, NOTHING),
            *_caption(cards, "decks", words.CARDS_SPEAK, words.LEARN_ONE),
            *self.page_number(self.screen.box.cx - 330, _FOOT),
        ]

    def _rows(self) -> Sequence[Box]:
        return self.boards()[0].inset(FRAME + 8).grid(1, 2, _GAP)

    def _places(self, row: Box) -> list[tuple[Language, Box]]:
        languages = self._languages[self.shown]
        room = row._replace(x=row.x + _CAPTION + _GAP, w=row.w - _CAPTION - _GAP)
        return list(zip(languages, room.across(min(self.per_page, self.count()), _GAP), strict=False))

    def _for_game(self, language: Language, box: Box) -> Choice:
        name, fill = words.own_name(language), _FILLS[self._languages.index(language) % len(_FILLS)]
        shout = Bubble(
            min(box.w, _WIDEST_BUTTON) - 60,
            130,
            str(labels.GO_FISH.told_in(language)),
            44,
            fill=fill,
            tail=_TAIL,
        )
        act = partial(self._choose, name, language=language.code)
        return button(
            f"language:{language.code}", box, name, shout, act, ticked=language.code == Language.current.code
        )

    def _for_cards(self, language: Language, box: Box) -> Choice:
        sample = CREATURES.set_of(_SAMPLE)
        name, whale = words.own_name(language), ONE[sample.one].told_in(language)
        card = CardFront(_CARD, _CARD * ASPECT, sample.emblem, tint(_SAMPLE), caption=str(whale))
        # The game's own is stored as none, so that the cards go on following the game.
        code = "" if language.code == Language.current.code else language.code
        act = partial(self._choose, name.then(whale), cards_language=code)
        ticked = language.code == (Language.cards or Language.current).code
        return button(f"cards:{language.code}", box, name, card, act, ticked=ticked)

    def _choose(self, said: Line, **setting: str) -> None:
        self.context.change(**setting)
        self.say(said)


def _caption(box: Box, drawing: str, text: Line, note: Line) -> Picture:
    inner = box.inset(14)
    top = inner.y + (0 if note else 30)
    picture = [
        *paper(box),
        icon(drawing, 104).at(box.cx, top + 56),
        heading(Box(inner.x, top + 112, inner.w, 100), text, 40),
    ]
    return [*picture, label(Box(inner.x, top + 212, inner.w, 64), note, 30)] if note else picture
