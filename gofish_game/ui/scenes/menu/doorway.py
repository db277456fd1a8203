"""What the menu's three screens share: a row of doors on the jetty, in front of the pond at play."""

from collections.abc import Callable
from typing import TypeAlias

from ...context import Context
from ...geometry import Box
from ...input.inputs import Input, Key, Phase, Pointer, Press
from ...motion.easing import clamp, spring
from ...paint.picture import Item, Picture
from ...scene import Scene
from .bay import Bay
from .layout import DOOR_FOOT, DOOR_TOP, own_mooring

Go: TypeAlias = Callable[[str], None]  # takes a door's id to wherever it leads

_RISE_SECONDS, _RISE_RIPPLE, _SUNK = 0.26, 0.14, 150
_ATTRACT_AFTER = 60


class Doorway(Scene):
    notice_width = 900  # so that it stays below the sailors' faces

    def __init__(self, context: Context, go: Go, bay: Bay) -> None:
        super().__init__(context)
        self.go, self.bay = go, bay
        self._unsure = True  # of the games, while their index catches up
        self._rising = 0.0  # seconds until the last door is up

    def signs(self) -> Picture:
        """What hangs over the water."""
        raise NotImplementedError

    @property
    def busy(self) -> bool:
        return self._rising > 0 or self.bay.sailing

    def enter(self) -> None:
        self.look()

    def look(self) -> None:
        """At what past games have left. The first frame does not wait for that."""
        context = self.context
        self._unsure = not context.stack.shown or context.home.survey.under_way
        self.water = self.bay.water = context.wished_water() if self._unsure else context.chosen_water()

    def raise_doors(self) -> None:
        if not (self.theme.reduced_motion or self.context.instant):
            self._rising = _RISE_SECONDS + _RISE_RIPPLE

    def handle(self, input: Input) -> None:
        match input:
            case Press(Key.PASTE):
                self.go("paste")
                return
            case Pointer(Phase.DOWN, at) if not any(each.box.holds(at) for each in self.offer().choices):
                self.bay.tap(at)
        super().handle(input)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._rising = max(0, self._rising - dt)
        self.bay.update(0 if self.context.resting else dt)
        self.water = self.bay.water
        if self._unsure:
            self.look()
        if self.controller.idle > _ATTRACT_AFTER and not (self.theme.reduced_motion or self.context.resting):
            self.go("attract")

    def refresh(self) -> None:
        super().refresh()
        doors = (each for each in self.controller.offer.choices if each.row == DOOR_FOOT and each.look)
        self.bay.crowded = min(door.box.x for door in doors) < own_mooring(self.screen).x
        self.bay.waving = self.controller.focus == "players"
        self.bay.refresh(self.screen, self.context.player, still=self.theme.reduced_motion)

    def room_for_notice(self, w: float, h: float) -> Box:
        """On the open water above the doors."""
        return Box(self.screen.box.cx - w / 2, DOOR_TOP - 30 - h, w, h)

    def picture(self) -> Picture:
        buttons = map(self._risen, self.buttons()) if self._rising else self.buttons()
        return [*self.bay.picture(self.screen, self.theme), *self.signs(), *buttons]

    def _risen(self, item: Item) -> Item:
        """The doors spring up one after another, from the left."""
        if item.y < DOOR_TOP:
            return item
        left = self._rising - _RISE_RIPPLE * (1 - item.x / self.screen.width)
        return item.moved(0, _SUNK * (1 - spring(clamp(1 - left / _RISE_SECONDS))))


class InnerDoorway(Doorway):
    """One that a door of the first leads to."""

    def __init__(self, outer: Doorway) -> None:
        super().__init__(outer.context, outer.go, outer.bay)
        self._outer = outer
        self.bay.teaching = False
        self.raise_doors()

    def leave(self) -> None:
        self._outer.raise_doors()
        self.context.stack.dismiss(self)

    def back(self) -> None:
        self.sound("back")
        self.leave()
