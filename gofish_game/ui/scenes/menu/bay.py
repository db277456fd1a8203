"""What is behind the menu's doors: a water, the jetty, and the boats."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from gofish_game.match.players import Player

from ...geometry import Point, Screen
from ...paint.picture import Picture
from ...theme import Theme
from ...world.jetty import jetty
from ...world.layers import back_to_front
from ...world.waters import WATERS, scenery
from .layout import jetty_ends

if TYPE_CHECKING:
    from .boats import Boats


class Bay:
    """The menu's screens share one, so that it plays on as they change."""

    def __init__(self, water: str, play: Callable[[str], None]) -> None:
        self.water, self._play = water, play
        self.crowded = False  # the doors need the whole jetty, so the player's boat sails aside
        self.teaching = False  # the duck is offering the lesson, and does not fish
        self.waving = False  # the player's boat has the focus
        self._boats: Boats | None = None
        self._frames, self._clock = 0, 0.0

    @property
    def arrival(self) -> float:
        """How far the boats have sailed in, from 0 to 1."""
        return self._boats.arrival if self._boats else 0

    @property
    def sailing(self) -> bool:
        return self._boats is None or self._boats.sailing

    def update(self, dt: float) -> None:
        self._frames += 1
        if self._boats and not self._boats.still:
            self._clock += dt
            self._boats.update(dt)

    def refresh(self, screen: Screen, player: Player, *, still: bool) -> None:
        boats = self._boats
        if self._frames > 1 and (
            boats is None or boats.still != still or boats.player.seat() != player.seat()
        ):
            from .boats import Boats  # they are slow to load and to draw, so the first frame does not wait

            self._boats, self._clock = Boats(screen, player, self._play, still=still), 0
        if self._boats:
            lanterns = WATERS[self.water].lanterns
            self._boats.moor(
                screen, lanterns=lanterns, crowded=self.crowded, teaching=self.teaching, waving=self.waving
            )

    def tap(self, at: Point) -> None:
        if self._boats:
            self._boats.tap(at)

    def picture(self, screen: Screen, theme: Theme) -> Picture:
        placed = [*jetty(screen, *jetty_ends(screen, crowded=self.crowded))]
        if self._boats:
            placed += self._boats.placed(self._clock, theme)
        return scenery(self.water, screen, theme, self._clock) + back_to_front(placed)
