"""What a sitting hands to the table, one at a time. Each carries the one view that may be on screen."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from gofish_game.engine import Ask, Card, Event, Rank, View


class Kind(Enum):
    """What a prompt waits for."""

    ASK = auto()
    HANDOFF = auto()  # a person takes the screen for their turn
    LOOK_AWAY = auto()  # the same person wants their hand back
    HIDE_HAND = auto()
    PASS_ON = auto()  # or first peek at the card that was hooked
    GIVE = auto()  # these four are the moves of playing by hand
    GO_FISH = auto()
    CAST = auto()
    SCORE = auto()


Answer: TypeAlias = Ask | Rank | None
PEEK: Answer = "peek"


@dataclass(frozen=True)
class Prompt:
    view: View
    seat: int
    kind: Kind
    choices: tuple[Answer, ...] = (None,)
    new: frozenset[Card] = frozenset()  # drawn since the viewer last looked at a hidden hand
    guided: bool = False  # the lesson has left only one choice


@dataclass(frozen=True)
class Show:
    """One event, from the view `before` it to the view after. The whole room hears it as `heard`."""

    view: View
    before: View
    heard: View

    @property
    def event(self) -> Event:
        return self.view.history[-1]


@dataclass(frozen=True)
class Think:
    """A computer is about to choose. `Sitting.ponder` spreads the work over this beat's frames."""

    view: View
    seat: int


@dataclass(frozen=True)
class EveryoneLook:
    view: View


@dataclass(frozen=True)
class Tip:
    """A word from the lesson."""

    view: View
    topic: str


@dataclass(frozen=True)
class End:
    view: View


Beat: TypeAlias = Prompt | Show | Think | EveryoneLook | Tip | End


def before_the_deal(view: View) -> View:
    """The bare table at which this view's game is about to be dealt."""
    nothing = ((),) * view.players
    open_hands = None if view.open_hands is None else nothing
    return View(view.seat, view.rules, None, (), (0,) * view.players, nothing, 0, (), (), open_hands)
