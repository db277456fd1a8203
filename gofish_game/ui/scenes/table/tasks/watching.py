"""While a beat plays by itself, a press finishes it and is used up by that."""

from gofish_game.arcade.lesson import REMEMBERED
from gofish_game.match.beats import Beat, EveryoneLook, Tip
from gofish_game.words import lesson, prompts

from ....art.basics import icon
from ....input.choice import Choice, Offer
from ....memo import Memo
from ....paint.picture import Art, Picture
from ..hand import Group
from ..layout import Layout
from ..table import Table
from .task import TURN_ROW, Task

SKIP = "skip"
_TIP_ICONS = {
    "ask": "book",
    "catch": "give",
    "go_fish": "rod",
    "their_turn": "again",
    "lucky_draw": "star",
    "book": "book",
    "done": "trophy",
}


class Watching(Task):
    def __init__(self, table: Table, beat: Beat) -> None:
        super().__init__(table)
        self.beat = beat
        self._offer = Memo(self._skipping)

    def offer(self) -> Offer:
        return self._offer(self.table.board.layout, self.table.board.groups)

    def _skipping(self, layout: Layout, groups: tuple[Group, ...]) -> Offer:
        everywhere = Choice(SKIP, layout.screen.whole, "", self.table.skip, row=TURN_ROW, eager=True)
        with_menus = [
            self.pond_choice(self.table.skip, arrows=False, eager=True),
            *(self.card_choice(group, self.table.skip, arrows=False, eager=True) for group in groups),
        ]
        return Offer([everywhere, *with_menus], SKIP, key=Watching)

    def picture(self) -> Picture:
        if isinstance(self.beat, EveryoneLook):
            return self.call("eye", prompts.EVERYONE_LOOK)
        if isinstance(self.beat, Tip):
            return [
                self.caption(lesson.tip(self.cast, self.beat.topic), self._drawing(self.beat.topic), size=44)
            ]
        return []

    def _drawing(self, topic: str) -> Art:
        return (
            icon(_TIP_ICONS[topic], 110)
            if topic in _TIP_ICONS
            else self.table.board.pack_art.chip(REMEMBERED, 110)
        )
