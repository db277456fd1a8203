"""The results: books count up seat by seat, and the winners are cheered."""

from collections import Counter
from typing import NamedTuple

from gofish_game.arcade.points import score
from gofish_game.arcade.statistics import BestScore, place_of
from gofish_game.arcade.trip import STOP_BY_ID, stars
from gofish_game.coach import Verdict
from gofish_game.match.dealing import has_won, tally
from gofish_game.match.record import Record
from gofish_game.match.replay import Replay
from gofish_game.packs.pack import Pack
from gofish_game.words import coach, labels
from gofish_game.words import results as words
from gofish_game.words.cast import Cast

from ..art.animals import Head, Mood
from ..art.basics import heading, icon, label, panel, patch, shout
from ..art.cards import PackArt
from ..context import Context
from ..geometry import Box
from ..input.choice import Action, Choice, Offer
from ..paint.picture import Picture
from ..scene import Scene
from ..theme import CREAM, SUN
from ..widgets import button
from . import confetti, podium
from .page import backdrop
from .replay import ReplayScene
from .trip import star_row

_LEAD_IN, _COUNTING = 0.5, 2.2  # seconds
_ADMIRING = 2  # presses left over from the game must not sweep the results away


class Way(NamedTuple):
    """A button that leads on from the results."""

    id: str
    text: str
    picture: str
    act: Action


def _rosette(place: int, best: BestScore, box: Box) -> Picture:
    return [
        panel(box, SUN if place == 1 else CREAM),
        icon("trophy", 72).at(box.x + 46, box.cy),
        heading(Box(box.x + 88, box.y + 6, box.w - 166, box.h - 12), words.placed(place), 32),
        Head(62, 62, best.animal, mood=Mood.GRIN).at(box.right - 40, box.cy),
    ]


class ResultsScene(Scene):
    def __init__(self, context: Context, id: str, record: Record, pack: Pack, ways: list[Way]) -> None:
        super().__init__(context)
        self.record, self._cast, self._pack_art = (
            record,
            Cast(record.seats, pack),
            PackArt.of(pack, record.rules),
        )
        game = record.game()
        self._view, self.winners = game.view(None), game.winners
        self._books = [len(books) for books in self._view.books]
        replay = Way(
            "replay", labels.REPLAY, "replay", lambda: context.stack.push(ReplayScene(context, record, pack))
        )
        self._ways = [*ways, replay, Way("menu", labels.MENU, "home", context.stack.home)]
        self._assisted = record.was_assisted
        wins = tally(record) if record.wins else ()
        self._standings = podium.Standings(
            self._view, self._cast, self._pack_art, self._notes_by_seat(), wins
        )
        # While a lost index is being rebuilt, the place is not worth waiting for.
        self._place = None if context.home.catch_up(1) else place_of(id, context.home.summaries())
        self._age, self._counted = 0.0, 0
        self._cheered_at: float | None = None

    @property
    def busy(self) -> bool:
        cheering = self._cheered_at is not None and self.clock - self._cheered_at < confetti.SECONDS
        return self._cheered_at is None or (cheering and not self.theme.reduced_motion)

    def offer(self) -> Offer:
        if self._cheered_at is None:
            return Offer([Choice("skip", self.screen.whole, "", self._cheer, eager=True)], key="counting")
        boxes = self.screen.column(956, 100, 380 * len(self._ways)).across(len(self._ways), 26)
        return Offer(
            [
                button(way.id, box, way.text, way.picture, way.act, main=way is self._ways[0])
                for way, box in zip(self._ways, boxes, strict=True)
            ],
            guard=0 if self.context.instant else _ADMIRING,
        )

    def back(self) -> None:
        """Meant for the game's pause, it must not throw the results and the tally away."""
        if self._cheered_at is None:
            self._cheer()
        elif not self.controller.guarded:
            super().back()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._age += dt * self.context.pace
        if self._cheered_at is not None:
            return
        if self.context.instant or self._age > _LEAD_IN + _COUNTING:
            self._cheer()
        elif (counted := int(self._counting)) > self._counted:
            self._counted = counted
            self.sound("count")

    def picture(self) -> Picture:
        screen, cheered = self.screen, self._cheered_at
        counting = self._counting if cheered is None else None
        picture = backdrop(screen, self.theme, self.clock)
        picture += podium.picture(
            self._standings, screen.column(130, 732, 1760), self.theme, counting, self.clock
        )
        if cheered is None:
            return picture
        picture.append(
            shout(screen.column(8, 124, min(900, screen.width - 780)), self._headline(self._cast), 104, SUN)
        )
        if stop := STOP_BY_ID.get(self.record.stop or ""):
            picture += star_row(screen.box.cx + 520, 76, stars(stop, self._books, self.record.front), 116)
        if self._place:
            picture += _rosette(*self._place, screen.column(22, 100, 1760)._replace(w=330))
        if footnote := self._footnote():
            line = screen.column(870, 64, 1760 if self.record.missed else 900)
            picture += [patch(line, CREAM), label(line.inset(14, 0), footnote, 28)]
        if self._celebrating:
            picture += confetti.confetti(screen.whole, self.clock - cheered)
        return picture + self.buttons()

    def say(self, text: str) -> None:
        if len(self.record.people) == 1:
            super().say(text)

    @property
    def _counting(self) -> float:
        """How many books have been counted so far."""
        return max(0, sum(self._books) * (self._age - _LEAD_IN) / (_COUNTING - 0.3))

    @property
    def _celebrating(self) -> bool:
        return any(has_won(self._books, self._books[seat]) for seat in self.record.people or self.winners)

    def _headline(self, cast: Cast) -> str:
        return words.headline(cast, self.winners, max(self._books))

    def _footnote(self) -> str:
        if self.record.missed:
            return words.to_practise(self._cast, self.record.missed)
        return words.ASSISTED_NOTE if self._assisted and self.record.people else ""

    def _cheer(self) -> None:
        self._cheered_at = self.clock
        self.sound("tie" if len(self.winners) > 1 else "win" if self._celebrating else "lose")
        if self.record.stop:
            self.sound("star")
        self.context.speaker.say(self._headline(self._cast.aloud()))

    def _notes_by_seat(self) -> dict[int, tuple[str, ...]]:
        verdicts = Counter((remark.seat, remark.verdict) for remark in Replay(self.record).remarks())
        return {
            seat: (
                words.points(
                    score(self._view.history, seat, self.record.seats).points, assisted=self._assisted
                ),
                *(
                    coach.verdicts(verdict, verdicts[seat, verdict], brief=len(self._books) > 4)
                    for verdict in Verdict
                ),
            )
            for seat in self.record.people
        }
