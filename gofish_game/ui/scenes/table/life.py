"""Small motion over the table at rest: cards bob, and the animals blink, watch and react."""

import math
from collections.abc import Hashable
from dataclasses import replace
from functools import lru_cache

from gofish_game.engine import Asked, View

from ...art.animals import Head, Mood
from ...geometry import Point
from ...motion.glide import Pieces
from ...paint.picture import Item
from ..water import ambient, bob
from .layout import Layout
from .talk import moods

_ROCKING = 1.3  # seconds after a splash
_WAVE_SPEED = 700


class Life:
    def __init__(self) -> None:
        self._time = 0.0
        self._splash: tuple[Point, float] | None = None

    @property
    def clock(self) -> float:
        return ambient(self._time)

    def update(self, dt: float) -> None:
        self._time += dt
        if self._splash and self.clock - self._splash[1] > _ROCKING:
            self.calm()

    def rock(self, at: Point) -> None:
        self._splash = (at, self.clock)

    def calm(self) -> None:
        self._splash = None

    def enliven(
        self,
        pieces: Pieces,
        view: View,
        layout: Layout,
        *,
        talking: bool,
        thinking: int | None,
        wiggling: frozenset[Hashable],
    ) -> None:
        clock = self.clock
        self._bob(pieces, view.pond, clock)
        felt = moods(view) if talking else {} if thinking is None else {thinking: Mood.THINK}
        watched = _watched(view)
        for seat in range(view.players):
            blinking = (clock + 0.4 + seat * 1.3) % (3.9 + seat * 0.3) < 0.13
            mood = felt.get(seat) or (Mood.BLINK if blinking else Mood.IDLE)
            toward = layout.pond.centre if watched is None or watched == seat else layout.places[watched].face
            hop = round(-9 * abs(math.sin(clock * 7))) if mood is Mood.CHEER else 0
            pieces["head", seat] = _feeling(pieces["head", seat], mood, toward, hop)
        angle = round(2 * math.sin(clock * 11) * max(0, math.sin(clock * 2.2))) * 3
        for key in wiggling & pieces.keys():
            pieces[key] = pieces[key]._replace(angle=pieces[key].angle + angle)

    def _bob(self, pieces: Pieces, cards: int, clock: float) -> None:
        for place in range(cards):
            if card := pieces.get(("pond", place)):
                swell = self._swell(card.centre) if self._splash else 0
                pieces["pond", place] = _lowered(card, round(bob(place, clock) + swell))

    def _swell(self, at: Point) -> float:
        if self._splash is None:
            return 0
        distance = math.dist(at, self._splash[0])
        age = self.clock - self._splash[1] - distance / _WAVE_SPEED
        return (
            -13 * math.sin(age * 15) * (1 - age / 0.7) * (1 - distance / 420)
            if 0 < age < 0.7 and distance < 420
            else 0
        )


def _watched(view: View) -> int | None:
    last = view.history[-1] if view.history else None
    return last.target if isinstance(last, Asked) else view.turn


# These two hand back the very same item each time, which spares the painter from looking at it.


@lru_cache(maxsize=512)
def _lowered(card: Item, down: int) -> Item:
    return card.moved(0, down)


@lru_cache(maxsize=128)
def _feeling(head: Item, mood: Mood, toward: Point, hop: int) -> Item:
    assert isinstance(head.art, Head)
    distance = math.dist(head.centre, toward) if mood is Mood.IDLE else math.inf
    gaze = round((toward.x - head.x) / distance), round((toward.y - head.y) / distance)
    return head._replace(art=replace(head.art, mood=mood, gaze=gaze), y=head.y + hop)
