"""The three ways to share one screen, each acted out by two boats."""

from functools import partial

from gofish_game.match.line_up import named
from gofish_game.match.seats import Sharing
from gofish_game.packs.creatures import CREATURES
from gofish_game.words import party as words

from ...art.animals import Mood
from ...art.basics import icon
from ...art.cards import PackArt, card_back
from ...context import Context
from ...geometry import Box
from ...input.choice import Choice
from ...paint.picture import Picture
from ...widgets import alike, button
from ...world import poses
from ...world.mooring import Mooring
from ..crew import Berth, fitting
from ..page import WIDTH, Page

ICONS = {Sharing.WATCH: "watch", Sharing.PASS: "pass", Sharing.OPEN: "open-hands"}

_WATERLINE, _CARD = 620, 104
_ACTORS = named([(None, None)] * 6)
_HANDS = (("AC", "5D", "9H"), ("3S", "5H", "KD"))
# What the one on turn does, and what the other does meanwhile.
_ACTS = {
    Sharing.WATCH: (poses.THINK, poses.COVER_EYES),
    Sharing.PASS: (poses.CAST, poses.WAVE),
    Sharing.OPEN: (poses.POINT, poses.THINK),
}


class SharingScene(Page):
    title = words.HOW_TO_SHARE
    jetty_top = 820

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.start, self._cards = context.settings.sharing, PackArt(CREATURES)

    def choices(self) -> list[Choice]:
        ways = []
        for sharing, column in self._columns():
            (name, note), box = words.SHARING[sharing], Box(column.x, 850, column.w, 190)
            chosen, act = sharing is self.context.settings.sharing, partial(self._choose, sharing)
            ways.append(button(sharing, box, name, ICONS[sharing], act, note=note, ticked=chosen))
        boats = [
            Choice(
                f"boats:{way.id}", box._replace(y=200, h=620), way.label, way.act, arrows=False, hovers=False
            )
            for way, (_, box) in zip(ways, self._columns(), strict=True)
        ]
        return [*boats, *alike(ways)]

    def berths(self) -> list[Berth]:
        berths = []
        for place, (sharing, column) in enumerate(self._columns()):
            scale, lit = fitting(column.w / 2 + 10, 0.7), sharing == self.controller.focus
            for part, (pose, half) in enumerate(zip(_ACTS[sharing], column.across(2), strict=True)):
                at = Mooring(half.cx, _WATERLINE, scale, -1 if part else 1)
                berths.append(
                    Berth(
                        _ACTORS[2 * place + part],
                        at,
                        pose,
                        Mood.GRIN if part else Mood.IDLE,
                        lit=lit,
                        rod=False,
                    )
                )
        return berths

    def content(self) -> Picture:
        picture = []
        for sharing, column in self._columns():
            picture.append(icon(ICONS[sharing], 190).at(column.cx, 280))
            for part, (hand, half) in enumerate(zip(_HANDS, column.across(2), strict=True)):
                seen = sharing is Sharing.OPEN or not part
                for place, card in enumerate(hand, -1):
                    art = self._cards.front(card, _CARD) if seen else card_back(_CARD)
                    picture.append(art.at(half.cx + place * 50, _WATERLINE + 104, -place * 9))
        return picture

    def _columns(self) -> list[tuple[Sharing, Box]]:
        return list(zip(Sharing, self.screen.column(0, 0, WIDTH + 300).across(len(Sharing), 40), strict=True))

    def _choose(self, sharing: Sharing) -> None:
        self.context.change(sharing=sharing)
        self.context.stack.pop()
