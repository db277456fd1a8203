"""The results: the logs are counted, the winners come forward to be crowned, and all get an award."""

import math
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from gofish_game.arcade.awards import awards
from gofish_game.arcade.legs import goal_of, stars_of
from gofish_game.arcade.points import score
from gofish_game.arcade.practice import missed_by
from gofish_game.arcade.statistics import place_of
from gofish_game.engine import View
from gofish_game.match.dealing import crowned
from gofish_game.match.party import trophies
from gofish_game.match.record import Record
from gofish_game.packs.pack import Pack
from gofish_game.words import NOTHING, Line, labels
from gofish_game.words import results as words
from gofish_game.words.aquarium import NEW
from gofish_game.words.cast import Cast

from ...art.buttons import Button
from ...art.cards import PackArt
from ...context import Context
from ...geometry import Screen
from ...input.choice import Action, Choice, Offer
from ...memo import Memo
from ...paint.picture import Art, Picture
from ...scene import Scene
from ...theme import MIST, PAPER, SUN
from ...widgets import door
from ...world import fireworks, gestures
from ...world.effects import Effects
from ...world.layers import back_to_front
from ...world.sailor import Sailor
from ...world.waters import WATERS, scenery
from ..replay import ReplayScene
from ..table import race
from . import layout, medal, signs, times
from .finisher import Finisher, Standing
from .news import News

_ADMIRING = 2  # seconds: presses left over from the game must not sweep the results away
_SPARKLES, _SPARKLE_REACH = 8, 240


class WayOn(NamedTuple):
    """A door that leads on from the results."""

    id: str
    text: Line
    picture: str | Art
    act: Action


class ResultsScene(Scene):
    def __init__(self, context: Context, id: str, record: Record, pack: Pack, ways: list[WayOn]) -> None:
        super().__init__(context)
        self.water = record.played_on
        game = record.game()
        self.record, self.winners, view = record, record.winners(), game.view(None)
        self._cast, self._pack_art = Cast.of(record, pack), PackArt.of(pack, record.rules)
        self._standings = _standings(record, view)
        self._crowned = [seat for seat, each in enumerate(self._standings) if each.won]
        self._celebrating = any(seat in self._crowned for seat in record.people or self.winners)
        books, goal = [len(each) for each in view.books], goal_of(record)
        self._signs = signs.Signs(
            words.headline(self._cast, books),
            # While a lost index is being rebuilt, the place would be a guess.
            None
            if context.home.survey.backlog or not record.is_scored
            else place_of(id, context.home.best_scores()),
            (goal, stars_of(record, view)) if goal else None,
            record.was_assisted and bool(record.people) and record.is_scored,
            partial(race.picture, view, self._cast, self._pack_art) if record.contest.net else None,
        )
        self._to_practise = words.to_practise(self._cast, record.missed) if record.missed else ""
        if len(record.people) > 1 and (missed := missed_by(record)):
            self._to_practise = words.each_to_practise(self._cast, missed)
        self._trophies = trophies(record) if record.wins or record.mode == "party" else {}
        self._has_board = bool(self._to_practise or self._trophies)
        headline, self._tie = self._signs.headline, len(record.contest.ahead(books)) > 1
        honours = words.honours(self._cast, [each.award for each in self._standings])
        self._said = headline.said_as(headline, honours)
        context.speaker.expect(self._said)
        replay = WayOn(
            "replay", labels.REPLAY, "replay", lambda: context.stack.push(ReplayScene(context, record, pack))
        )
        self._news = news = News(context, id, record, max(each.awarded_at for each in self._standings))
        new = [WayOn("new", NEW, news.door_picture(), news.show)] if news else []
        self._ways = [*ways, *new, replay, WayOn("menu", labels.MENU, "home", context.stack.home)]
        self._age = 0.0
        self._arranged, self._sparkles = Memo(self._arrange), Effects()
        self._finishers: list[Finisher] = []

    @property
    def busy(self) -> bool:
        awarded = max(each.awarded_at for each in self._standings) + medal.POP - times.CHEER
        if self._news.leaping(self._age):
            return True
        return self._since_cheer < max(awarded, fireworks.SECONDS if self._celebrating else gestures.SECONDS)

    def offer(self) -> Offer:
        if not self._cheered:
            return Offer([Choice("skip", self.screen.whole, NOTHING, self._skip, eager=True)], key="counting")
        return Offer(self._doors(), guard=0 if self.context.instant else _ADMIRING)

    def back(self) -> None:
        """Meant for the game's pause, it must not throw the results and the tally away."""
        if not self._cheered:
            self._skip()
        elif not self.controller.guarded:
            super().back()

    def say(self, line: Line) -> None:
        if len(self.record.people) == 1:
            super().say(line)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._sparkles.update(dt)
        if self._cheered:
            self._play_to(self._age + dt)
        elif self.context.instant:
            self._skip()
        else:
            self._play_to(min(self._age + dt * self.context.pace, times.CHEER))

    def refresh(self) -> None:
        super().refresh()
        self._finishers = self._arranged(self.screen)
        age = times.CHEER + self._since_cheer if self._cheered else self._age
        for finisher in self._finishers:
            finisher.act(age, still=self.theme.reduced_motion)

    def picture(self) -> Picture:
        screen, theme = self.screen, self.theme
        placed = [*layout.planks(screen, board=self._has_board), *self._sparkles.placed()]
        for finisher in self._finishers:
            placed += finisher.placed(self.clock, theme)
        if self._celebrating:
            placed += fireworks.fireworks(screen, self._since_cheer)
        picture = [*scenery(self.water, screen, theme, self.clock), *back_to_front(placed)]
        if self._age < times.FORWARD:
            picture.append(signs.title(screen, words.COUNTING[self.record.rules.book_size]))
        if self._cheered:
            picture += self._signs.picture(screen, math.inf if self.context.instant else self._since_cheer)
        if self._cheered and self._has_board:
            picture += signs.on_the_jetty(
                self._to_practise, self._trophies, layout.board(screen, len(self._ways)), theme
            )
        picture += self.buttons()
        if way_in := self.controller.find("new"):
            picture += self._news.picture(self._age, [each.log for each in self._finishers], way_in.box)
        return picture

    def coming(self) -> Picture:
        """What the cheer brings all at once. The doors are grey at first."""
        if self._cheered:
            return []
        doors = [replace(each.look, fill=MIST) for each in self._doors() if isinstance(each.look, Button)]
        faces = [item for finisher in self._finishers for item in finisher.coming()]
        return [*faces, *(each.at(0, 0) for each in doors), *self._signs.picture(self.screen, math.inf)]

    @property
    def _cheered(self) -> bool:
        return self._age >= times.CHEER

    @property
    def _since_cheer(self) -> float:
        """With reduced motion, all that follows the cheer is over at once."""
        return fireworks.SECONDS if self._cheered and self.theme.reduced_motion else self._age - times.CHEER

    def _doors(self) -> list[Choice]:
        boxes = layout.doors(self.screen, len(self._ways), board=self._has_board)
        return [
            door(way.id, box, way.text, way.picture, way.act, SUN if way is self._ways[0] else PAPER)
            for way, box in zip(self._ways, boxes, strict=True)
        ]

    def _arrange(self, screen: Screen) -> list[Finisher]:
        record = self.record
        order = [(record.front + step) % len(record.seats) for step in range(len(record.seats))]
        start, end = (layout.berths(screen, order, winners) for winners in ((), self._crowned))
        finishers = []
        for seat, standing in enumerate(self._standings):
            sailor = Sailor(record.seats[seat], start[seat].mooring, self._cast.name(seat))
            sailor.rod, sailor.lantern = False, WATERS[self.water].lanterns
            finishers.append(Finisher(sailor, standing, self._pack_art, start[seat], end[seat]))
        return finishers

    def _skip(self) -> None:
        self._age = times.CHEER
        self._cheer()

    def _play_to(self, age: float) -> None:
        before, self._age = self._age, age
        for at, effect in self._cues():
            if before < at <= age:
                self.sound(effect)
        self._news.sound(before, age)
        if before < times.CHEER <= age:
            self._cheer()

    def _cues(self) -> list[tuple[float, str]]:
        cues = [(at, "count") for standing in self._standings for at in standing.counted_at]
        cues += [(times.CHEER + after, "star") for after in self._signs.stars_after()]
        if not self.theme.reduced_motion:
            cues += [(standing.awarded_at, "points") for standing in self._standings]
        if self._crowned:
            cues += [(times.FORWARD, "sail"), (times.CROWN, "crown")]
        if self._celebrating and not self.theme.reduced_motion:
            cues += [(times.CHEER + bang, "firework") for bang in fireworks.BANGS]
        return cues

    def _cheer(self) -> None:
        self.sound("tie" if self._tie else "win" if self._celebrating else "lose")
        self.context.speaker.say(self._said)
        self._sparkles.still = self.theme.reduced_motion
        for seat in self._crowned:
            count = max(3, _SPARKLES // len(self._crowned))
            self._sparkles.scatter(self._finishers[seat].crown, "scenery/sparkle", count, _SPARKLE_REACH)


def _standings(record: Record, view: View) -> list[Standing]:
    books = [len(each) for each in view.books]
    counted_at, won = times.counted_at(books), crowned(record)
    given, awarded_at = awards(record), times.awarded_at(books)
    points = {
        seat: (words.ASSISTED_POINTS if record.was_assisted else words.POINTS).of(
            count=score(view.history, seat, record.seats).points
        )
        for seat in record.people
        if record.is_scored
    }
    return [
        Standing(
            own,
            counted_at[seat],
            seat in won,
            points.get(seat, NOTHING),
            given[seat],
            awarded_at[seat],
        )
        for seat, own in enumerate(view.books)
    ]
