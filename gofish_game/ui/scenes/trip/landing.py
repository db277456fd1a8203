"""At one water of the trip: its host greets the player, and a door leads to each of its three games."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from gofish_game.arcade.legs import Stars
from gofish_game.arcade.trip import STOP_BY_ID, Progress, Step, steps_at
from gofish_game.match.seats import SHARK
from gofish_game.store.index import Index
from gofish_game.words import Line, labels
from gofish_game.words import trip as words

from ...art.animals import Head, Mood
from ...art.basics import icon, side_by_side, sprite
from ...art.bubbles import bubble, spoken
from ...art.goals import TWISTS, goal_drawing, star
from ...context import Context
from ...geometry import Box, Point
from ...input.choice import Choice
from ...input.inputs import Input, Phase, Pointer
from ...paint.picture import Art, Picture
from ...theme import MINT, PINK, SKY
from ...widgets import door
from ...world import poses
from ...world.jetty import jetty
from ...world.layers import back_to_front
from ...world.mooring import Mooring
from ..crew import Berth
from ..past.history import HistoryPage
from .host import on_a_rock

_FILLS = (MINT, PINK, SKY)
_DOORS = Box(-320, 776, 990, 264)  # this and all that follow are from the middle of the screen
_YOU, _ROCK, _HOST = Mooring(-560, 960, 0.8), Point(500, 640), 300
_RIVALS, _RIVAL_STEP = Mooring(-110, 650, 0.7), 276
_WORDS = Box(-330, 126, 740, 220)
_STAR, _HOPPING = 78, 1.36  # the last is in seconds


class LandingScene(HistoryPage):
    jetty_top = None  # it has a shorter one, which leaves water for the player's boat
    refusal_drawing = "lock"

    def __init__(self, context: Context, water: str, play: Callable[[Step], None], at: Step | None) -> None:
        """Someone who is here for the game `at` has been greeted already."""
        super().__init__(context)
        self.water, self.title, self._play = water, labels.WATERS[water], play
        self.progress = Progress(context.history.best_of_trip())
        self._step, self._greeting = at or self.progress.best_next(water), at is None
        self._hopping = 0.0
        self.start = _id(self._step)

    @property
    def busy(self) -> bool:
        return self._hopping > 0 or super().busy

    def enter(self) -> None:
        super().enter()
        self._speak()

    def read(self, index: Index) -> None:
        self.progress = Progress(self.context.history.best_of_trip())

    def update(self, dt: float) -> None:
        super().update(dt)
        self._hopping = 0 if self.theme.reduced_motion else max(0, self._hopping - dt)

    def handle(self, input: Input) -> None:
        host = Box.around(self._rock.x, self._rock.y - _HOST / 2, _HOST, _HOST * 1.2)
        if isinstance(input, Pointer) and input.phase is Phase.DOWN and host.holds(input.at):
            self._greeting = True
            self._speak()
        super().handle(input)

    def focused(self, choice: Choice) -> None:
        super().focused(choice)
        for step in steps_at(self.water):
            if _id(step) == choice.id:
                self._step, self._greeting = step, False

    def choices(self) -> list[Choice]:
        choices = []
        for (step, box), fill in zip(self._doors(), _FILLS, strict=True):
            leg, is_open = step.leg, self.progress.is_open(step)
            picture = sprite(goal_drawing(leg.goal), 124)
            act = partial(self._play, step) if is_open else words.GAME_LOCKED
            twist = words.twist(leg.twist).name
            kind: Art = sprite(TWISTS[leg.twist], 124)
            if SHARK in leg.opponents:
                twist, kind = labels.ANIMALS[SHARK], Head(140, 140, SHARK, mood=Mood.GRIN)
            choice = door(_id(step), box, twist, side_by_side(kind, picture), act, fill)
            choice.label = twist.then(words.goal(leg.goal))
            choices.append(choice)
        return choices

    def berths(self) -> list[Berth]:
        """The player, and whoever waits in the game that has the focus."""
        you, *rivals = self._step.seats(self.context.player.seat())
        middle, berths = self.screen.box.cx, []
        for place, seat in enumerate(rivals):
            mooring = _RIVALS.moved(middle + (place - (len(rivals) - 1) / 2) * _RIVAL_STEP, 0)
            berths.append(Berth(seat, mooring._replace(facing=-1), name=labels.seat_name(seat), rod=False))
        pose = poses.WAVE if self._greeting else poses.REST
        return [Berth(you, _YOU.moved(middle, 0), pose, Mood.GRIN, labels.seat_name(you), rod=False), *berths]

    def content(self) -> Picture:
        goal, rock = self._step.leg.goal, self._rock
        picture = None if self._greeting else sprite(goal_drawing(goal), 110)
        line = words.GREETINGS[self.water] if self._greeting else words.goal(goal)
        said = bubble(line, self.theme, _WORDS.w * self.theme.text_scale, 46, picture)
        said = replace(said, w=said.w + 14)  # or, being tall, it would wrap what only just fits
        said = replace(said, h=min(said.h, _WORDS.h - 20))  # clear of the title
        box = Box(self.screen.box.cx + _WORDS.right - said.w, _WORDS.bottom - said.h - 20, said.w, said.h)
        host = on_a_rock(STOP_BY_ID[self.water].host, rock, _HOST, self._hopping)
        row = self._doors()[0][1].joined(self._doors()[-1][1])
        return [
            *back_to_front([*host, *jetty(self.screen, row.x - 10, row.right + 24)]),
            spoken(said, box, Point(rock.x - 40, rock.y - _HOST * 0.7)),
        ]

    def buttons(self) -> Picture:
        """A door's stars stand along its top."""
        picture = []
        for step, box in self._doors():
            if not self.progress.is_open(step):
                picture.append(icon("lock", _STAR).at(box.cx, box.y - 14))
                continue
            for place, which in enumerate(Stars, -1):
                art = star(which, step.leg.goal, self.progress.stars(step), _STAR)
                picture.append(art.at(box.cx + place * (_STAR + 12), box.y - 30))
        return picture + super().buttons() if self.controller.refusal else super().buttons() + picture

    @property
    def _rock(self) -> Point:
        return Point(self.screen.box.cx + _ROCK.x, _ROCK.y)

    def _doors(self) -> list[tuple[Step, Box]]:
        row = _DOORS._replace(x=_DOORS.x + self.screen.box.cx)
        return list(zip(steps_at(self.water), row.across(len(_FILLS), 34), strict=True))

    def _speak(self) -> None:
        self._hopping = 0 if self.theme.reduced_motion else _HOPPING
        line: Line = words.GREETINGS[self.water] if self._greeting else words.goal(self._step.leg.goal)
        self.say(line)


def _id(step: Step) -> str:
    return f"game:{step.number}"
