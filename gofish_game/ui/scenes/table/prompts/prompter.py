"""What all prompts share: the hand, the pond and the caption, and a reason for what cannot be done."""

from collections.abc import Hashable
from functools import partial
from typing import Any, ClassVar

from gofish_game.match.beats import Prompt
from gofish_game.words import NOTHING, Line, labels, prompts

from ....art.basics import icon
from ....art.bubbles import Bubble, bubble
from ....art.buttons import snug_width
from ....geometry import Box, Point
from ....input.choice import Action, Choice, Offer
from ....paint.picture import Art, Picture
from ....theme import CREAM, WHITE
from ....widgets import button
from ....world.effects import Effects
from ....world.jetty import JETTY_TOP
from ....world.sailor import Sailor
from ..cursor import POND
from ..layout import ABOVE_HAND
from ..pieces.hand import Group
from ..room import room_for, spot
from ..setup import Arrangement
from ..table import Table
from . import menus

# Up and Down go from one of these rows to the next.
CORNER_ROW, POND_ROW, TURN_ROW, HAND_ROW = -2, -1, 0, 1

_BUTTON, _WIDEST_BUTTON = 104, 620
_RING = 10  # room round a button for the focus


class Prompter:
    """Offers what can be pressed during one beat, and says what to do."""

    covers: ClassVar[bool] = False  # it has a whole screen of its own
    talking = False  # the last event's bubbles stay up

    def __init__(self, table: Table) -> None:
        self.table, self.cast = table, table.cast

    @property
    def moving(self) -> bool:
        return False

    @property
    def step(self) -> Hashable:
        """It changes whenever the player has got further."""
        return self

    @property
    def effects(self) -> Effects:
        """Those of whichever water is on screen."""
        return self.table.board.parts.effects

    def sailor(self, seat: int) -> Sailor:
        return self.table.board.parts.crew.sailors[seat]

    def offer(self) -> Offer:
        raise NotImplementedError

    def begin(self) -> None:
        """The beat has come up."""

    def update(self, dt: float) -> None:
        """For one that has a picture of its own."""

    def picture(self) -> Picture:
        return []

    def caption(self) -> Bubble | None:
        """The scene finds room for it."""
        return None

    def arranged(self, arrangement: Arrangement) -> Arrangement:
        """With what has been chosen so far."""
        return arrangement

    def back(self) -> bool:
        """Undo a step, if there is one to undo."""
        return False

    def instruction(self) -> Line:
        """What to do next."""
        return NOTHING

    def pointed_at(self) -> str | None:
        """The choice that a helping hand points to."""
        return None

    def way_on(self) -> str | None:
        """A choice that moves the game on, to show to someone who is stuck."""
        offer = self.offer()
        return offer.nudge or offer.focus

    def reminder(self) -> Line:
        """What to say to them. At a party the whole room hears it, so it must not depend on a hidden hand."""
        return self.instruction()

    # What the menus offer. Each is an action, or why there is none now.

    def hint(self) -> Action | Line:
        return prompts.NOT_TIME_TO_ASK

    def request(self, group: Group) -> dict[int, Action] | Line:
        return prompts.NOT_TIME_TO_ASK

    def give(self, group: Group) -> Action | Line:
        return prompts.NOBODY_ASKED

    def score(self, group: Group) -> Action | Line:
        view = self.table.board.view
        held = sum(card[0] == group.rank for card in view.hand)
        return prompts.TOO_FEW[view.rules.book_size] if held < view.rules.book_size else prompts.WAIT_TO_SCORE

    def fish(self) -> Action | Line:
        return prompts.NOT_TIME_TO_FISH

    # Parts for an offer.

    def card_choice(self, group: Group, act: Action | Line, **more: Any) -> Choice:
        table = self.table
        name = NOTHING if table.pack.practise else self.cast.of_cards(self.cast.many(group.rank))
        more.setdefault("row", TURN_ROW)
        more.setdefault("double", partial(self.move_to_back, group))
        return Choice(group.id, group.box, name, act, menu=lambda: menus.for_card(table, self, group), **more)

    def pond_choice(self, act: Action | Line = NOTHING, **more: Any) -> Choice:
        more.setdefault("row", POND_ROW)
        box = self.table.board.layout.pond
        return Choice(POND, box, labels.POND, act, menu=lambda: menus.for_pond(self.table, self), **more)

    def big_button(self, id: str, text: Line, picture: str | Art, act: Action | Line) -> Choice:
        box = self.above_the_hand(min(_WIDEST_BUTTON, snug_width(text, _BUTTON, 84)))
        return button(id, box, text, picture, act, main=True, greys=False, row=TURN_ROW - 0.5)

    def above_the_hand(self, w: float, h: float = _BUTTON, x: float | None = None) -> Box:
        """Room for a prompt's own buttons."""
        board = self.table.board
        tray = board.layout.tray
        if not board.view.hand:  # the jetty is free
            return Box.around(tray.cx, JETTY_TOP + 20 + h / 2, w, h)
        near = Point(tray.cx if x is None else x, ABOVE_HAND + (_BUTTON - h) / 2)
        return room_for(
            board.layout,
            w + 2 * _RING,
            h + 2 * _RING,
            spot(near),
            board.being_said + board.pond_count,
            anywhere=True,
        ).inset(_RING)

    def words(self, text: Line, picture: Art | None = None, size: float = 36, fill: str = CREAM) -> Bubble:
        board = self.table.board
        return bubble(text, board.setup.theme, board.layout.sky_width, size, picture, fill)

    def call(self, drawing: str, text: Line) -> Bubble:
        """Big words, for the whole room. Not yellow, which is for what can be pressed."""
        return self.words(text, icon(drawing, 130), 88, WHITE)

    def move_to_back(self, group: Group) -> None:
        self.table.reorder(self.table.order.moved(group.cards, to_front=False))


class Prompting(Prompter):
    """For a beat that waits for a person."""

    def __init__(self, table: Table, prompt: Prompt) -> None:
        super().__init__(table)
        self.prompt, self.view, self.seat = prompt, prompt.view, prompt.seat

    def pointed_at(self) -> str | None:
        return self.way_on() if self.prompt.guided else None

    def to_whom(self, line: Line) -> Line:
        """At a party it starts with a name."""
        return line if self.seat == self.cast.you else prompts.addressed(self.cast, self.seat, line)
