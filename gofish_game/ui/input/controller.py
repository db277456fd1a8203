"""Focus, hover, presses and drags over a scene's choices, alike for every device."""

import math
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from gofish_game.words import NOTHING, Line

from ..geometry import Point
from .choice import Choice, Offer
from .guard import Guard
from .inputs import Input, Key, Phase, Pointer, Press, Release
from .navigation import is_move, neighbour

DOUBLE_CLICK = 0.35
_SLOP = 28  # a press that wanders less than this has not moved
_LIFT_SECONDS = 0.1


class Host(Protocol):
    def offer(self) -> Offer: ...

    def focused(self, choice: Choice) -> None: ...

    def pressed(self, choice: Choice) -> None: ...

    def refused(self, reason: Line) -> None: ...


class Drag(NamedTuple):
    id: str
    at: Point


class Refusal(NamedTuple):
    choice: Choice
    reason: Line


@dataclass
class _Touch:
    """A pointer press."""

    id: str
    start: Point
    began: float
    moved: bool = False


class Controller:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.offer = Offer((), key=object())
        self.focus: str | None = None
        self.drag: Drag | None = None
        self.refusal: Refusal | None = None
        self.lifts: dict[str, float] = {}  # how far each choice has risen to the focus, from 0 to 1
        self.guard = Guard()
        self._now = self._last_input = 0.0
        self._held_since: float | None = None
        self._touches: dict[int | None, _Touch] = {}  # by finger
        self._click: _Touch | None = None  # the last one, in case another follows

    @property
    def held(self) -> float:
        """How long confirm has been held down."""
        return 0 if self._held_since is None else self._now - self._held_since

    @property
    def idle(self) -> float:
        return min(self._now - self._last_input, self.guard.up_for)

    @property
    def guarded(self) -> bool:
        return self.guard.stops(self.offer)

    def blocked(self, choice: Choice) -> bool:
        """Whether a press on it would not count. One that is under way has counted."""
        under_way = any(touch.id == choice.id for touch in self._touches.values())
        return self.guarded and not (choice.steady or under_way)

    def find(self, id: str | None) -> Choice | None:
        return next((choice for choice in self.offer.choices if choice.id == id), None)

    def let_go(self) -> None:
        """Another scene or window has been on top, so whatever was pressed is over, and the list is new."""
        self._held_since = self._click = self.drag = self.refusal = None
        self._touches = {}
        self.guard.up_for = 0

    def refresh(self) -> None:
        old, self.offer = self.offer, self._host.offer()
        if self.offer.key != old.key:
            self.guard.up_for = 0
            self.focus = self.refusal = self.drag = None
            steady = {choice.id for choice in self.offer.choices if choice.steady}
            for touch in self._touches.values():  # it may rest there still, but it presses nothing now
                touch.id = touch.id if touch.id in steady else ""
        if not self.find(self.focus):
            first = next((choice.id for choice in self.offer.choices if choice.arrows), None)
            self.focus = self.offer.focus or first

    def update(self, dt: float, *, eased: bool) -> None:
        self._now += dt
        self.guard.update(dt)
        step = dt / _LIFT_SECONDS if eased else 1
        rising = {self.focus: min(1, self.lifts.get(self.focus, 0) + step)} if self.focus else {}
        self.lifts = {id: lift - step for id, lift in self.lifts.items() if lift > step} | rising

    def handle(self, input: Input) -> None:
        self._last_input = self._now
        match input:
            case Press(Key.CONFIRM):
                self._held_since = self._now
                self._press(self.find(self.focus))
            case Release(Key.CONFIRM):
                self._held_since = None
            case Press(Key.MENU):
                self._open_menu(self.find(self.focus))
            case Press(key) if is_move(key):
                self.refusal = None
                self._focus_on(neighbour(self.offer.choices, self.find(self.focus), key))
            case Press(key, printed=printed):  # a translation may give a card a letter of its own script
                self._press(self._with_key(printed) or self._with_key(key))
            case Pointer(Phase.MOVE, at, finger):
                self._move(at, finger)
            case Pointer(Phase.DOWN, at, finger):
                self._down(at, finger)
            case Pointer(Phase.UP, at, finger):
                self._up(at, finger)
            case Pointer(Phase.MENU, at):
                self._open_menu(self.under(at))

    def under(self, point: Point) -> Choice | None:
        return next((choice for choice in reversed(self.offer.choices) if choice.box.holds(point)), None)

    def _with_key(self, key: str) -> Choice | None:
        return next((choice for choice in self.offer.choices if key and key in choice.keys), None)

    def _focus_on(self, choice: Choice | None) -> None:
        if choice and choice.id != self.focus:
            self.focus = choice.id
            if self.refusal and self.refusal.choice.id != choice.id:  # they have moved on
                self.refusal = None
            if not choice.eager:
                self._host.focused(choice)

    def _press(self, choice: Choice | None) -> None:
        if choice and not self.blocked(choice):
            self._act(choice)

    def _act(self, choice: Choice) -> None:
        self.refusal = None
        if choice.act == NOTHING:
            return
        if isinstance(choice.act, Line):
            self.refusal = Refusal(choice, choice.act)
            self.focus = self.offer.nudge or self.focus
            self._host.refused(choice.act)
        else:
            self._host.pressed(choice)
            choice.act()

    def _open_menu(self, choice: Choice | None) -> None:
        if choice and choice.menu:
            self._touches, self.drag = {}, None
            choice.menu()

    def _down(self, at: Point, finger: int | None) -> None:
        first, self._click = self._click, None
        self._touches.pop(finger, None)
        if (choice := self.under(at)) is None or self.blocked(choice):
            return
        self.focus = self.focus if choice.inert else choice.id
        if choice.eager:
            self._press(choice)
            return
        if first and self._now - first.began < DOUBLE_CLICK and math.dist(at, first.start) < _SLOP:
            if first.id != choice.id:  # it appeared under the first click, and nobody meant to press it
                return
            if choice.double:
                choice.double()
                return
        self._touches[finger] = _Touch(choice.id, at, self._now)

    def _move(self, at: Point, finger: int | None) -> None:
        if touch := self._touches.get(finger):
            touch.moved |= math.dist(at, touch.start) > _SLOP
            if not touch.moved:  # a finger that rests, and trembles, must not keep taking the focus
                return
            if (choice := self.find(touch.id)) and choice.draggable:
                self.drag = Drag(touch.id, at)
        if (under := self.under(at)) and (not under.inert or (self.drag and under.takes_drop)):
            self._focus_on(under)

    def _up(self, at: Point, finger: int | None) -> None:
        self._move(at, finger)
        touch = self._touches.pop(finger, None)
        if touch is None or (choice := self.find(touch.id)) is None:
            return
        dragged, self.drag, under = touch.moved and choice.draggable, None, self.under(at)
        if dragged:
            # A drop is two presses: one on what was dragged, and one on what it landed on.
            self._press(choice)
            self.refresh()
            if under and under.takes_drop:
                self._press(self.find(under.id))
        elif under is choice or not touch.moved:
            self._click = _Touch(choice.id, at, self._now)
            self._act(choice)
