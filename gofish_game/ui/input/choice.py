"""What a scene offers to be pressed."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from gofish_game.words import Line

from ..geometry import Box
from ..paint.picture import Art

Action: TypeAlias = Callable[[], object]


@dataclass(slots=True)
class Choice:
    id: str
    box: Box
    label: Line  # what the voice calls it
    act: Action | Line  # what it does, or why it cannot. With NOTHING, a press needs no reason
    look: Art | None = None  # None if the scene draws it some other way
    row: float | None = None  # Left and Right keep to a row. By default, those side by side are one
    arrows: bool = True  # whether the arrow keys stop here
    hovers: bool = True  # whether the pointer brings the focus here
    keys: tuple[str, ...] = ()  # shortcuts
    menu: Action | None = None  # on a right click or the Menu key
    double: Action | None = None  # on the second click of two
    draggable: bool = False
    takes_drop: bool = False
    steady: bool = False  # it is the same from one offer to the next, so a press on it may span them
    eager: bool = False  # it acts as the press begins, and silently

    @property
    def inert(self) -> bool:
        """Pointing at it leaves the focus where Enter is of some use."""
        return not self.hovers or (self.look is None and isinstance(self.act, Line))

    @property
    def line(self) -> float:
        return self.box.cy if self.row is None else self.row


class Offer(NamedTuple):
    """Later choices lie on top of earlier ones."""

    choices: Sequence[Choice]
    focus: str | None = None  # where the focus starts; by default, on the first
    key: Hashable = (
        None  # when this changes the list is new: the focus starts afresh, and presses are dropped
    )
    nudge: str | None = None  # where the focus goes after a refusal
    needs_lull: bool = False  # a press on the heels of another does not count, so mashing never gets through
    guard: float = 0  # seconds that the list must be up before a press on it counts
