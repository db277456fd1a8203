"""Into a day's pond, and from its results back to the calendar."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from gofish_game.arcade import daily
from gofish_game.match.line_up import against
from gofish_game.match.record import Record
from gofish_game.words import daily as words

from ...context import Context
from ...scene import Scene
from ..results import WayOn
from .scene import DailyScene

_CATCHING_UP = 2  # seconds, at the most. The newest games are read first


class DailyWays:
    def __init__(
        self, context: Context, sit: Callable[[Record], None], resume: Callable[[str], None]
    ) -> None:
        self._context, self._sit, self._resume = context, sit, resume

    def calendar(self, day: date | None = None) -> Scene:
        return DailyScene(self._context, self.play, day)

    def play(self, day: date) -> None:
        """A first try that was left is taken up again, so that leaving is no way to a second."""
        context = self._context
        context.home.survey.look_again()
        context.home.survey.work(_CATCHING_UP)
        context.change(last_played="daily", lesson_offered=True)
        first_try = context.history.first_tries(day, day).get(day)
        if first_try and not first_try.finished:
            self._resume(first_try.id)
            return
        pond = daily.pond_of(day)
        seats = against(pond.opponents, context.player.seat())
        record = Record(pond.rules, seats, pond.deck, mode="daily", water=pond.water, daily=day)
        again = first_try is not None  # and so with the deal known, which is help of a kind
        self._sit(replace(record, assisted=again, for_fun=again))
        if again:
            context.notices.post(words.FOR_FUN, "bottle")

    def after(self, day: date) -> list[WayOn]:
        """The doors of its results."""
        return [
            WayOn(
                "calendar", words.CALENDAR, "calendar", lambda: self._context.stack.home(self.calendar(day))
            )
        ]
