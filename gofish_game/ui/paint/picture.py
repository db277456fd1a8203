"""What a scene returns: frozen values saying what goes where, back to front."""

from dataclasses import FrozenInstanceError, dataclass
from operator import attrgetter
from typing import Any, ClassVar, NamedTuple, TypeAlias, TypeVar, dataclass_transform

import pygame

from ..geometry import Box, Point
from .brush import Brush

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
def art(cls: type[T]) -> type[T]:
    """A frozen dataclass. All kinds share their methods: generating them for each would slow the launch."""
    cls.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` spends long on writing one
    made: Any = dataclass(init=False, eq=False, repr=False)(cls)
    made._fields = attrgetter(*made.__match_args__)
    made.__init__, made.__setattr__ = _fill, _refuse
    return cls


def _fill(self: Any, *values: object, **named: object) -> None:
    """A field that is left out is found on the class, as its default."""
    self.__dict__.update(zip(self.__match_args__, values, strict=False), **named)


def _refuse(self: object, name: str, value: object) -> None:
    raise FrozenInstanceError(name)


@art
class Art:
    """Something to look at, `w` by `h` units. Equal values look the same, so each is drawn only once."""

    w: float
    h: float

    opaque: ClassVar[bool] = False
    fleeting: ClassVar[bool] = False  # it changes from frame to frame, so it must not push other drawings out
    quick: ClassVar[bool] = False  # to draw, so that it is hardly worth keeping
    _fields: ClassVar["attrgetter[tuple[object, ...]]"]
    _hash: ClassVar[int | None] = None

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._fields(self) == self._fields(other)

    def __hash__(self) -> int:
        """Worked out once, since the painter looks it up on every frame."""
        if (known := self._hash) is None:
            known = self.__dict__["_hash"] = hash(self._fields(self))
        return known

    def __repr__(self) -> str:
        return f"{type(self).__name__}{self._fields(self)}"

    def draw(self, brush: Brush) -> pygame.Surface:
        """A surface whose centre is the art's centre. Shadows and tails may make it larger than the art."""
        raise NotImplementedError

    def at(self, x: float, y: float, angle: float = 0, scale: float = 1, alpha: float = 1) -> "Item":
        return Item(self, x, y, angle, scale, alpha)

    def over(self, box: Box) -> "Item":
        return Item(self, box.cx, box.cy)


@art
class Zoom(Art):
    """Nothing to look at: the part of the picture so far that lies in its box grows to fill the screen."""


class Item(NamedTuple):
    art: Art
    x: float  # of its centre
    y: float
    angle: float = 0  # degrees, anticlockwise
    scale: float = 1
    alpha: float = 1
    squeeze: float = 1  # of its width, as a card turns over

    @property
    def centre(self) -> Point:
        return Point(self.x, self.y)

    @property
    def box(self) -> Box:
        return Box.around(self.x, self.y, self.art.w * self.scale, self.art.h * self.scale)

    def moved(self, across: float, down: float) -> "Item":
        return Item(self.art, self.x + across, self.y + down, *self[3:])

    def showing(self, other: Art) -> "Item":
        """Other art in this one's place, at this one's width."""
        return self._replace(art=other, scale=self.scale * self.art.w / other.w)


Picture: TypeAlias = list[Item]
