"""Out of the bottle: the calendar, a day's twist and ranking, and the way to its pond."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from gofish_game.arcade import daily
from gofish_game.arcade.summary import Summary
from gofish_game.match.line_up import against
from gofish_game.store.index import Index
from gofish_game.words import Line, labels, verbatim
from gofish_game.words import daily as words
from gofish_game.words.trip import twist

from ...art.animals import Mood, portrait
from ...art.basics import heading, label, sprite
from ...art.goals import TWISTS
from ...art.signboard import FRAME, paper
from ...context import Context
from ...geometry import Box
from ...input.choice import Choice
from ...input.inputs import Key
from ...paint.picture import Picture
from ...theme import SUN
from ...widgets import door, round_button
from ...world.waters import prepare
from ..crew import Berth, onlookers
from ..page import TOP
from ..past.history import HistoryPage
from . import calendar, ranking

_BOARDS, _SHEET, _GAP = 1360, 530, 20  # widths
_TALL, _DOOR = 800, 176
_MONTH, _WEEKDAYS, _TWIST = 96, 40, 196  # heights


class DailyScene(HistoryPage):
    title = words.DAILY
    start = "play"

    def __init__(self, context: Context, play: Callable[[date], None], day: date | None = None) -> None:
        super().__init__(context)
        self._play, self._today = play, daily.today()
        self.day = day or self._today
        self._month = self.day.replace(day=1)
        self.tries: dict[date, Summary] = {}  # the player's first, on each day of the month
        self.entries: list[ranking.Entry] = []
        self._earliest, self._page = self._today, 0
        self.water = daily.pond_of(self.day).water

    def enter(self) -> None:
        super().enter()
        prepare(self.water, self.screen, self.theme)
        self.say(self._note() if self.day in self.tries else twist(self._pond.twist).line.then(self._note()))

    def read(self, index: Index) -> None:
        context, day = self.context, self.day
        self._pond = daily.pond_of(day)
        self._earliest = min(context.history.first_daily() or self._today, self._today)
        self.tries = context.history.first_tries(self._month, _months_on(self._month, 1) - timedelta(days=1))
        self.tries |= context.history.first_tries(day, day)  # while another month is being looked through
        theirs = {
            player: context.home.history(player).first_tries(day, day) for player in context.players.all
        }
        played = {tries[day].id: player for player, tries in theirs.items() if tries}
        self.entries = [
            ranking.Entry(place, (player := played[place.game.id]).seat(), player == context.player)
            for place in daily.ranking(tries[day] for tries in theirs.values() if tries)
        ]

    def update(self, dt: float) -> None:
        super().update(dt)
        if daily.today() != self._today:  # it has been up past midnight
            self._today = daily.today()
            self._look_at(self._today)

    def boards(self) -> list[Box]:
        both = self.screen.column(TOP, _TALL, _BOARDS)
        sheet = Box(both.right - _SHEET, TOP, _SHEET, _TALL - _DOOR + 60)
        return [both._replace(w=both.w - _SHEET - _GAP), sheet]

    def berths(self) -> list[Berth]:
        return onlookers(self.screen, self.screen.column(TOP, _TALL, _BOARDS))

    def choices(self) -> list[Choice]:
        sheet, first_try = self.boards()[1], self.tries.get(self.day)
        text = labels.PLAY if not first_try else labels.PLAY_AGAIN if first_try.finished else words.PLAY_ON
        box = Box.around(sheet.cx, sheet.bottom + 24 + _DOOR / 2, 400, _DOOR)
        choices = [door("play", box, text, "play", partial(self._play, self.day), SUN)]
        for day, cell in self._days().items():
            if day in self.tries or day == self._today:
                look = calendar.day_art(day, cell, self.tries.get(day), self._today)
                name = words.TODAY if day == self._today else verbatim(day)
                choices.append(Choice(f"day:{day}", cell, name, partial(self._look_at, day), look))
        if len(self.entries) > ranking.PER_PAGE:
            x, y = sheet.right - 60, sheet.bottom - 40
            choices.append(round_button("others", x, y, labels.NEXT_PAGE, "down", self._next_page, size=72))
        top = self._paper()._replace(h=_MONTH)
        for id, months, x, name, key in (
            ("previous", -1, top.x + 66, words.EARLIER_MONTH, Key.PAGE_UP),
            ("next", 1, top.right - 66, words.LATER_MONTH, Key.PAGE_DOWN),
        ):
            if self._earliest.replace(day=1) <= (month := _months_on(self._month, months)) <= self._today:
                turn = partial(self._turn_to, month)
                choices.append(round_button(id, x, top.cy + 6, name, id, turn, size=76, keys=(key,)))
        return choices

    def content(self) -> Picture:
        sheet = self._paper()
        picture = [
            *paper(sheet),
            heading(sheet._replace(h=_MONTH).inset(110, 0), words.month(self._month), 54),
        ]
        weekdays = Box(sheet.x, sheet.y + _MONTH, sheet.w, _WEEKDAYS).inset(16, 0).across(len(words.WEEKDAYS))
        picture += [label(box, name, 26) for box, name in zip(weekdays, words.WEEKDAYS, strict=True)]
        for day, cell in self._days().items():
            if day not in self.tries and day != self._today:
                picture.append(calendar.day_art(day, cell, None, self._today).over(cell))
        return picture + self._about_the_day()

    def _about_the_day(self) -> Picture:
        sheet, (name, line) = self.boards()[1].inset(FRAME), twist(self._pond.twist)
        inner = sheet.inset(16, 10)
        beside = Box(inner.x + 130, inner.y + 54, inner.w - 130, _TWIST - 64)
        below = Box(inner.x, inner.y + _TWIST, inner.w, inner.h - _TWIST - 44)
        return [
            *paper(sheet),
            heading(inner._replace(h=54), words.TODAY if self.day == self._today else verbatim(self.day), 44),
            sprite(TWISTS[self._pond.twist], 116).at(inner.x + 60, beside.cy),
            heading(beside._replace(h=44), name, 34, "left"),
            label(beside._replace(y=beside.y + 44, h=beside.h - 44), line, 26, "left"),
            *ranking.rows(self.entries, below, self._page),
            *self._rivals(below._replace(y=below.y + ranking.ROW * len(self.entries))),
            label(Box(inner.x, below.bottom, inner.w - 60, 44), self._note(), 26, "left"),
        ]

    def _rivals(self, box: Box) -> Picture:
        """Who waits at the table, while the ranking leaves room."""
        if (room := box.h - ranking.ROW * len(self.entries)) < 3 * ranking.ROW:
            return []
        rivals, size = against(self._pond.opponents, self.context.player.seat())[1:], min(140, room - 70)
        top = box.y + (room - size - 56) / 2
        heads = (
            portrait(seat, size, Mood.GRIN).at(
                box.cx + (n - (len(rivals) - 1) / 2) * (size + 14), top + 56 + size / 2
            )
            for n, seat in enumerate(rivals)
        )
        return [heading(Box(box.x, top, box.w, 48), words.RIVALS, 32), *heads]

    def _note(self) -> Line:
        first_try = self.tries.get(self.day)
        return words.NEW_TOMORROW if first_try and first_try.finished else words.FIRST_TRY

    def _paper(self) -> Box:
        return self.boards()[0].inset(FRAME)

    def _days(self) -> dict[date, Box]:
        sheet, top = self._paper().inset(16), _MONTH + _WEEKDAYS - 12
        return calendar.days_of(self._month, Box(sheet.x, sheet.y + top, sheet.w, sheet.h - top))

    def _look_at(self, day: date) -> None:
        self.day, self._month, self._page = day, day.replace(day=1), 0
        self.read(self.context.home.index)

    def _next_page(self) -> None:
        self._page = (self._page + 1) % -(-len(self.entries) // ranking.PER_PAGE)

    def _turn_to(self, month: date) -> None:
        """To its last day that can be played, if it has one."""
        self._month = month
        self.read(self.context.home.index)
        if days := [day for day in self._days() if day in self.tries or day == self._today]:
            self._look_at(days[-1])


def _months_on(month: date, months: int) -> date:
    year, before = divmod(month.year * 12 + month.month - 1 + months, 12)
    return date(year, before + 1, 1)
