"""What all tasks share: the hand, the pond and the caption, and a reason for what cannot be done."""

from collections.abc import Hashable
from functools import partial
from typing import Any, ClassVar

from gofish_game.engine.cards import Cards
from gofish_game.match.beats import Prompt
from gofish_game.words import labels, prompts

from ....art.basics import heading, icon, panel
from ....art.bubbles import bubble
from ....art.buttons import snug_width
from ....geometry import Box
from ....input.choice import Action, Choice, Offer
from ....paint.picture import Art, Item, Picture
from ....theme import CREAM
from ....widgets import button
from .. import menus
from ..hand import Group
from ..table import Table

# Up and Down go from one of these rows to the next.
POND_ROW, TURN_ROW, HAND_ROW = -1, 0, 1
CAPTION_Y = 722


class Task:
    covers: ClassVar[bool] = False  # it has a whole screen of its own
    talking: ClassVar[bool] = False  # the last event's bubbles stay up

    def __init__(self, table: Table) -> None:
        self.table, self.cast, self.spoken = table, table.cast, table.cast.aloud()

    @property
    def picked(self) -> Cards:
        return ()

    def offer(self) -> Offer:
        raise NotImplementedError

    def begin(self) -> None:
        """The task has come up."""

    def picture(self) -> Picture:
        return []

    def back(self) -> bool:
        """Undo a step, if there is one to undo."""
        return False

    def instruction(self, *, aloud: bool = False) -> str:
        """What to do next."""
        return ""

    def pointed_at(self) -> str | None:
        """The choice that a helping hand points to."""
        return None

    def wiggling(self) -> frozenset[Hashable]:
        return frozenset()

    # What the menus offer. Each is an action, or why there is none now.

    def hint(self) -> Action | str:
        return prompts.NOT_TIME_TO_ASK

    def request(self, group: Group) -> dict[int, Action] | str:
        return prompts.NOT_TIME_TO_ASK

    def give(self, group: Group) -> Action | str:
        return prompts.NOBODY_ASKED

    def score(self, group: Group) -> Action | str:
        view = self.table.board.view
        held = sum(card[0] == group.rank for card in view.hand)
        return prompts.too_few(view.rules.book_size) if held < view.rules.book_size else prompts.WAIT_TO_SCORE

    def fish(self) -> Action | str:
        return prompts.NOT_TIME_TO_FISH

    # Parts for an offer.

    def card_choice(self, group: Group, act: Action | str, **more: Any) -> Choice:
        table = self.table
        name = "" if table.pack.practise else self.spoken.many(group.rank)
        more.setdefault("row", TURN_ROW)
        more.setdefault("double", partial(self.move_to_back, group))
        return Choice(group.id, group.box, name, act, menu=lambda: menus.for_card(table, self, group), **more)

    def pond_choice(self, act: Action | str, **more: Any) -> Choice:
        more.setdefault("row", POND_ROW)
        box = self.table.board.layout.pond.inset(50)
        return Choice("pond", box, labels.POND, act, menu=lambda: menus.for_pond(self.table, self), **more)

    def big_button(self, id: str, text: str, picture: str | Art, act: Action | str, said: str) -> Choice:
        """Just above the tray."""
        middle = self.table.board.layout.middle
        box = Box.around(middle.cx, CAPTION_Y, min(middle.w, snug_width(text, 108, 84)), 108)
        return button(id, box, text, picture, act, main=True, greys=False, said=said, row=TURN_ROW - 0.5)

    def caption(
        self, text: str, picture: Art | None = None, bottom: float = CAPTION_Y + 40, size: float = 36
    ) -> Item:
        middle = self.table.board.layout.middle
        art = bubble(text, self.table.context.theme, min(middle.w + 40, 1000), size, picture, CREAM)
        return art.at(middle.cx, bottom - art.h / 2)

    def call(self, drawing: str, text: str) -> Picture:
        """Big words across the pond, for the whole room."""
        pond = self.table.board.layout.pond
        box = Box.around(pond.cx, pond.cy, 660, 290)
        words = heading(Box(box.x + 20, box.y + 150, box.w - 40, 120), text, 88)
        return [panel(box), icon(drawing, 140).at(box.cx, box.y + 86), words]

    def move_to_back(self, group: Group) -> None:
        self.table.reorder(self.table.order.moved(group.cards, to_front=False))


class PromptTask(Task):
    def __init__(self, table: Table, prompt: Prompt) -> None:
        super().__init__(table)
        self.prompt, self.view, self.seat = prompt, prompt.view, prompt.seat
