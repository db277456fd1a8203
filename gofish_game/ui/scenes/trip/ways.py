"""How the trip's screens lead to one another, into its games and on from their results."""

from collections.abc import Callable
from functools import partial

from gofish_game.arcade.legs import fair_deck
from gofish_game.arcade.trip import Progress, Step, after
from gofish_game.match.record import Record
from gofish_game.words import labels
from gofish_game.words import trip as words

from ...context import Context
from ...scene import Scene
from ..results import WayOn
from .finale import FinaleScene
from .landing import LandingScene
from .map import Exits, MapScene


class TripWays:
    def __init__(
        self, context: Context, sit: Callable[[Record], None], resume: Callable[[str], None]
    ) -> None:
        self._context, self._sit, self._resume = context, sit, resume

    def map(self, crossing: tuple[str, str] | None = None) -> Scene:
        return MapScene(self._context, Exits(self._land, self._go_on, self._finale), crossing)

    def play(self, step: Step) -> None:
        """If that game was the last to be left, it is taken up again."""
        context, leg = self._context, step.leg
        context.change(last_played="trip", lesson_offered=True)
        if left := self._left_at(step):
            self._resume(left)
            return
        seats, deck = step.seats(context.player.seat()), fair_deck(leg, context.rng)
        self._sit(
            Record(
                leg.rules, seats, deck, mode="trip", stop=step.water, leg=step.number, assisted=context.seeded
            )
        )

    def after(self, water: str, number: int | None) -> list[WayOn]:
        """The doors of a game's results."""
        home, onward = self._context.stack.home, after(water, number)
        if onward is None:
            on = WayOn("onward", words.FINALE, "trophy", self._finale)
        elif onward.water == water:
            stay = (water, water)
            on = WayOn(
                "onward", words.NEXT_GAME, "play", lambda: home(self.map(stay), self._landing(water, onward))
            )
        else:
            on = WayOn("onward", labels.NEXT_WATER, "trip", lambda: home(self.map((water, onward.water))))
        return [on, WayOn("again", labels.PLAY_AGAIN, "again", partial(self.play, Step(water, number or 1)))]

    def _left_at(self, step: Step) -> str | None:
        game = self._context.home.newest_unfinished()
        return game.id if game and (game.stop, game.leg) == step else None

    def _land(self, water: str) -> None:
        self._context.stack.push(self._landing(water))

    def _go_on(self, water: str) -> None:
        """Straight into a game, unless the host has yet to be met."""
        progress = Progress(self._context.history.best_of_trip())
        step = progress.best_next(water)
        if progress.stars_at(water) or self._left_at(step):
            self.play(step)
        else:
            self._land(water)

    def _landing(self, water: str, at: Step | None = None) -> Scene:
        return LandingScene(self._context, water, self.play, at)

    def _finale(self) -> None:
        stack = self._context.stack
        stack.home(self.map(), FinaleScene(self._context, stack.pop))
