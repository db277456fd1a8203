"""A water at one moment, as a picture."""

from functools import lru_cache

from ...geometry import Screen
from ...paint.picture import Art, Item, Picture
from ...paint.slow import EASEL
from ...theme import Theme
from ..ambient import STEPS_A_SECOND, in_step
from .backdrop import Backdrop, Plain
from .places import SCENERY


def scenery(water: str, screen: Screen, theme: Theme, clock: float) -> Picture:
    """The opaque backdrop over the whole screen, then what moves in it."""
    if theme.high_contrast:
        return [_plain(screen)]
    step = 0 if theme.reduced_motion else round(in_step(clock) * STEPS_A_SECOND)
    return list(_at_step(water, screen, step))


def prepare(water: str, screen: Screen, theme: Theme) -> None:
    """Start drawing a backdrop that will soon be needed. Returns at once."""
    if not theme.high_contrast:
        EASEL.expect(_backdrop(water, screen), screen.scale)


def _backdrop(water: str, screen: Screen) -> Backdrop:
    return Backdrop(screen.whole.w, screen.whole.h, water)


def _filling(screen: Screen, art: Art) -> Item:
    """A quarter of a pixel short of the centre, or an odd-sized screen would round it off one edge."""
    nudge = -0.25 / screen.scale
    return art.over(screen.whole).moved(nudge, nudge)


@lru_cache(maxsize=1)
def _plain(screen: Screen) -> Item:
    return _filling(screen, Plain(screen.whole.w, screen.whole.h))


@lru_cache(maxsize=2)
def _at_step(water: str, screen: Screen, step: int) -> tuple[Item, ...]:
    seconds = step / STEPS_A_SECOND
    moving = [item for thing in SCENERY[water].moving for item in thing.items(screen, seconds)]
    return tuple(map(_same, [_filling(screen, _backdrop(water, screen)), *moving]))


@lru_cache(maxsize=128)
def _same(item: Item) -> Item:
    """The very item of the last step, if it has not changed: the painter knows those at a glance."""
    return item
