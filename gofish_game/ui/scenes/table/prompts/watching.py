"""While a beat plays by itself, Enter finishes it, unless it is a tip. A tap only plays with the water."""

from gofish_game.arcade.lesson import LEARNER, LUCKY, REMEMBERED
from gofish_game.engine import Asked
from gofish_game.match.beats import Beat, EveryoneLook, Tip
from gofish_game.words import NOTHING, lesson, prompts

from ....art.animals import head
from ....art.basics import icon
from ....art.bubbles import Bubble, bubble
from ....geometry import NOWHERE
from ....input.choice import Choice, Offer
from ....memo import Memo
from ....paint.picture import Art
from ....theme import CREAM
from ..layout import Layout
from ..pieces.hand import Group
from ..table import Table
from .prompter import TURN_ROW, Prompter

SKIP = "skip"
_UNDER_A_QUESTION = 690  # a wider tip would not fit between the boats
_TIP_ICONS = {
    "ask": "book",
    "give": "give",
    "refuse": "waves",
    "catch": "give",
    "go_fish": "rod",
    "their_turn": "again",
    "book": "book",
    "done": "trophy",
}


class Watching(Prompter):
    def __init__(self, table: Table, beat: Beat) -> None:
        super().__init__(table)
        self.beat = beat
        self.talking = isinstance(beat, Tip) and isinstance(beat.view.history[-1], Asked)
        self._offer = Memo(self._skipping)

    def offer(self) -> Offer:
        return self._offer(self.table.board.layout, self.table.board.groups)

    def _skipping(self, layout: Layout, groups: tuple[Group, ...]) -> Offer:
        skip = Choice(SKIP, NOWHERE, NOTHING, self.table.skip, row=TURN_ROW, eager=True)
        with_menus = [
            self.pond_choice(arrows=False),
            *(self.card_choice(group, NOTHING, arrows=False, double=None) for group in groups),
        ]
        return Offer([skip, *with_menus], SKIP, key=Watching)

    def caption(self) -> Bubble | None:
        if isinstance(self.beat, EveryoneLook):
            return self.call("eye", prompts.EVERYONE_LOOK)
        if isinstance(self.beat, Tip):
            board, topic = self.table.board, self.beat.topic
            width = _UNDER_A_QUESTION if self.talking else board.layout.sky_width
            return bubble(
                lesson.tip(self.cast, topic), board.setup.theme, width, 34, self._drawing(topic), CREAM
            )
        return None

    def _drawing(self, topic: str) -> Art:
        if topic == "you":
            return head(self.cast.seats[LEARNER], 84)
        if topic in _TIP_ICONS:
            return icon(_TIP_ICONS[topic], 76)
        return self.table.board.pack_art.chip(LUCKY if topic == "lucky_draw" else REMEMBERED, 76)
