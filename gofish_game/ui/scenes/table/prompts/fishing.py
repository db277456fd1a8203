"""On "Go fish!" a person chooses a floating card. Whichever they hook is the pond's next card."""

import math
from functools import partial

from gofish_game.match.beats import Prompt
from gofish_game.words import NOTHING, Line, prompts

from ....art.basics import icon
from ....art.bubbles import Bubble
from ....geometry import Box
from ....input.choice import Action, Choice, Offer
from ....memo import Memo
from ....world.jetty import JETTY_TOP
from ....world.waters import HORIZON
from ..cursor import floating_id
from ..layout import Layout
from ..pieces import pond
from ..pieces.hand import Group
from ..table import Table
from .prompter import HAND_ROW, TURN_ROW, Prompting

_FINGER = 68


class Fishing(Prompting):
    def __init__(self, table: Table, prompt: Prompt) -> None:
        super().__init__(table, prompt)
        self._offer = Memo(self._list)

    def begin(self) -> None:
        if self.prompt.guided:
            self.table.advise(self.instruction())

    def offer(self) -> Offer:
        return self._offer(self.table.board.layout, self.table.board.groups)

    def pointed_at(self) -> str | None:
        """It is new to everyone, so the glove shows the way to the first card of each game."""
        return self.offer().focus if self.prompt.guided or not self.table.hooked else None

    def instruction(self) -> Line:
        return self.to_whom(prompts.FISH)

    def caption(self) -> Bubble:
        return self.words(self.instruction(), icon("rod", 72))

    def fish(self) -> Action:
        return self.table.answer

    def _list(self, layout: Layout, groups: tuple[Group, ...]) -> Offer:
        afloat = sorted(self._afloat().items(), key=lambda each: each[1].cx)
        water = self.pond_choice(self._hook_the_nearest, arrows=False, hovers=False)
        water.box = Box(0, HORIZON, layout.screen.width, JETTY_TOP - HORIZON)
        cards = [
            Choice(floating_id(spot), box, NOTHING, partial(self._hook, spot), row=TURN_ROW, menu=water.menu)
            for spot, box in afloat
        ]
        hand = [self.card_choice(group, prompts.FISH, row=HAND_ROW, double=None) for group in groups]
        return Offer([water, *cards, *hand], cards[len(cards) // 2].id, key=self)

    def _afloat(self) -> dict[int, Box]:
        board = self.table.board
        found = pond.floating(self.view, board.layout, board.arrangement.hooked)
        boxes = {spot: placed.item.box for spot, placed in found.items()}
        return {
            spot: Box.around(*box.centre, max(box.w * 0.8, _FINGER), _FINGER) for spot, box in boxes.items()
        }

    def _hook_the_nearest(self) -> None:
        afloat = self._afloat()
        self._hook(min(afloat, key=lambda spot: math.dist(afloat[spot].centre, self.table.pointer)))

    def _hook(self, spot: int) -> None:
        self.table.hooked += ((self.view.pond, spot),)
        self.table.answer()
