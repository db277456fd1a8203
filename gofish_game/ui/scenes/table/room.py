"""Finding room for words and buttons, so that none covers a face, a hand, a question or a button."""

import math
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import pygame

from ...art.bubbles import tail_box
from ...geometry import Box, Point
from .layout import Layout

_STEP = 36
_EDGE = 10
_SWAY = 14  # how far a face strays as its owner leans and nods
_RAISED = 36  # how far above the tray a picked card reaches
_SPOILS = 1 / 130  # covering so much of something that is better seen is as bad as being one unit further off
_LABEL = 1500  # the cost of covering a name or a count: more than that of crossing the screen


class Room(NamedTuple):
    cost: float  # how far off it is, and how much it hides
    box: Box

    @property
    def found(self) -> bool:
        """Or else there is none, and `box` is only the middle of the pond."""
        return self.cost < math.inf

    @property
    def clear(self) -> bool:
        """It covers no name or count."""
        return self.cost < _LABEL


def room_for(
    layout: Layout, w: float, h: float, near: Box, avoid: tuple[Box, ...] = (), *, anywhere: bool = False
) -> Box:
    """Beside `near` with room for a tail, or on it if it is a point. `avoid` is what else is up just now.

    With `anywhere` it keeps off only what must be seen, since it matters more that it be near.
    """
    return best_room(layout, w, h, near, avoid, anywhere).box


@lru_cache(maxsize=128)
def best_room(
    layout: Layout,
    w: float,
    h: float,
    near: Box,
    avoid: tuple[Box, ...] = (),
    anywhere: bool = False,
    within: float = math.inf,
    labels: tuple[Box, ...] = (),
) -> Room:
    """None is found unless it costs less than `within`, and the search ends the sooner.

    The names on the boats, and any other `labels`, are covered only if there is no other room.
    """
    read = [_rect(box) for box in (*labels, *(place.name for place in layout.places))]
    screen, (needed, wanted) = layout.screen.box.inset(_EDGE), _in_the_way(layout)
    needed = needed + [_rect(box.inset(-8)) for box in avoid]
    wanted, bounds = [] if anywhere else wanted, _rect(screen)
    best, least = Box.around(*layout.pond.centre, w, h).kept_in(screen), within
    for gap in range(0, round(screen.w), _STEP):
        if gap >= least:
            break
        for x, y in _round(near, w, h, gap):
            # Thousands are tried and most are in the way, so no Box is made until one is clear.
            if (rect := pygame.Rect(x - w / 2, y - h / 2, w, h).clamp(bounds)).collidelist(needed) >= 0:
                continue
            box = Box.around(x, y, w, h).kept_in(screen)
            if (cost := gap + _awkward(box, near) + _LABEL * len(rect.collidelistall(read))) < least:
                hidden = map(rect.clip, rect.collideobjectsall(wanted))
                cost += _SPOILS * sum(part.w * part.h for part in hidden)
                if cost < least and not (near.w and _tail_hits(box, near, needed)):
                    best, least = box, cost
    return Room(least if least < within else math.inf, best)


def spot(point: Point) -> Box:
    return Box(*point, 0, 0)


def _tail_hits(box: Box, speaker: Box, needed: list[pygame.Rect]) -> bool:
    hit = _rect(tail_box(box, speaker.centre)).collidelistall(needed)
    return any(not needed[place].collidepoint(speaker.centre) for place in hit)


def _awkward(box: Box, near: Box) -> float:
    """Words are best in line with their speaker, and better above than below."""
    return 0.1 * abs(box.cx - near.cx) + (0.45 if box.cy > near.cy else 0.1) * abs(box.cy - near.cy)


def _round(near: Box, w: float, h: float, gap: float) -> list[tuple[float, float]]:
    """Centres, all the way round."""
    ring = near.inset(-gap - w / 2, -gap - h / 2) if near.w else near.inset(-gap)
    across, down = max(1, round(ring.w / _STEP / 2)), max(1, round(ring.h / _STEP))
    xs = [ring.x + ring.w * step / across for step in range(across + 1)]
    ys = [ring.y + ring.h * step / down for step in range(1, down)]
    return [*product(xs, (ring.y, ring.bottom)), *((x, y) for y, x in product(ys, (ring.x, ring.right)))]


@lru_cache(maxsize=4)
def _in_the_way(layout: Layout) -> tuple[list[pygame.Rect], list[pygame.Rect]]:
    """What must be seen, and what had better be."""
    needed = [
        layout.tray.inset(0, -_RAISED),
        *layout.knobs,
        layout.goal,
        layout.score,
        layout.hint,
        layout.sonar,
    ]
    wanted = [layout.pond.inset(layout.pond.w * 0.15, 0)]
    for place in layout.places:
        needed += [place.face.inset(-_SWAY), *place.fans]
        wanted += [place.box, place.hull, place.log, place.log, place.rod, *place.by_the_head[:2]]
    return list(map(_rect, needed)), list(map(_rect, wanted))


def _rect(box: Box) -> pygame.Rect:
    return pygame.Rect(box)
