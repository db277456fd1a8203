"""The end of the trip: every host turns out, and the Shark hands over the cup."""

import math

from gofish_game.arcade.legs import Stars
from gofish_game.arcade.trip import STARS_AT_A_STOP, STEPS, STOPS, Progress
from gofish_game.match.line_up import against
from gofish_game.match.seats import SHARK
from gofish_game.words import NOTHING, labels
from gofish_game.words import trip as words

from ...art.animals import Mood
from ...art.basics import icon, shout
from ...art.bubbles import bubble, spoken
from ...context import Context
from ...geometry import Box, Point
from ...input.choice import Action, Choice, Offer
from ...motion.easing import brake, clamp, mix, smooth, spring
from ...paint.picture import Picture
from ...scene import Scene
from ...theme import SUN
from ...widgets import door
from ...world import fireworks, gestures, poses
from ...world.ambient import in_step
from ...world.jetty import jetty
from ...world.layers import Layer, Placed, back_to_front
from ...world.light import Rays
from ...world.line import arc
from ...world.mooring import Mooring
from ...world.sailor import Sailor
from ...world.waters import scenery
from .host import on_a_rock

# Seconds from the start.
_ARRIVED, _HOST_EVERY, _POP = 1.6, 0.42, 0.3
_GATHERED = _ARRIVED + _HOST_EVERY * len(STOPS)
_THROWN = _GATHERED + 4.4  # the Shark has had his say
_CHEER = _THROWN + 0.9
_OVER = _CHEER + 2 * fireworks.SECONDS

# From the middle of the screen.
_YOU, _SHARK = Mooring(-130, 810, 1.08), Mooring(270, 790, 0.9, -1)
_ROCKS = ((-590, 870), (-600, 690), (-590, 510), (-410, 430), (430, 420), (600, 510), (610, 690), (600, 850))
_HOST, _CUP = 140, 190
_CUP_HELD, _CUP_RAISED = (170, -200), (0, -440)  # in the boats' units
_MAP, _HOME = Box.around(0, 966, 300, 164), Box.around(-300, 974, 232, 148)
_TOTAL = Box.around(330, 974, 290, 110)


class FinaleScene(Scene):
    def __init__(self, context: Context, to_map: Action) -> None:
        super().__init__(context)
        self.water, self._to_map, self._age = STOPS[-1].id, to_map, 0.0
        progress = Progress(context.history.best_of_trip())
        self._stars = progress.all_stars
        self._speech = words.SHARK_BEATEN if Stars.WON in progress.stars(STEPS[-1]) else words.SHARK_UNBEATEN
        you, shark = against([SHARK], context.player.seat())
        self._you = Sailor(you, _YOU, labels.seat_name(you))
        self._shark = Sailor(shark, _SHARK, labels.seat_name(shark))
        self._you.rod = self._shark.rod = False

    @property
    def busy(self) -> bool:
        return self._age < _OVER

    def enter(self) -> None:
        if self.theme.reduced_motion or self.context.instant:
            self._age = _OVER
            self.sound("win")
            self.say(self._speech.then(words.CHAMPION))

    def offer(self) -> Offer:
        if self._age < _CHEER:
            skip = Choice("skip", self.screen.whole, NOTHING, self._hurry, eager=True)
            return Offer([skip], key="arriving", guard=_ARRIVED)
        map, home = (self._centred(box) for box in (_MAP, _HOME))
        doors = [
            door("map", map, labels.MAP, "trip", self._to_map, SUN),
            door("menu", home, labels.MENU, "home", self.context.stack.home),
        ]
        return Offer(doors, guard=0 if self.context.instant else _ARRIVED)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._play_to(self._age + dt)

    def refresh(self) -> None:
        super().refresh()
        age, middle = self._age, self.screen.box.cx
        away = (1 - brake(clamp(age / _ARRIVED))) * (middle + 300)
        self._you.mooring, self._shark.mooring = _YOU.moved(round(middle - away), 0), _SHARK.moved(middle, 0)
        self._you.lit = cheering = age >= _CHEER
        self._you.mood, self._shark.mood = Mood.CHEER if cheering else Mood.GRIN, Mood.GRIN
        self._you.strike(gestures.cheering(age - _CHEER) if cheering else gestures.waving(age), 0)
        bow = round(smooth(clamp((age - _THROWN) / _POP)), 1)
        self._shark.strike(
            gestures.waving(age - _CHEER) if cheering else poses.CAST.towards(poses.BOW, bow), 0
        )

    def picture(self) -> Picture:
        screen, theme, since = self.screen, self.theme, self._age - _CHEER
        placed = [
            *jetty(screen, screen.box.cx - 500, screen.box.cx + 500),
            *self._you.placed(in_step(self.clock), theme),
            *self._shark.placed(in_step(self.clock), theme),
            *self._hosts(),
            *self._cup(),
            *(fireworks.fireworks(screen, since % fireworks.SECONDS) if _CHEER <= self._age < _OVER else ()),
        ]
        return [
            *scenery(self.water, screen, theme, self.clock),
            *back_to_front(placed),
            *self._words(),
            *self.buttons(),
        ]

    def _centred(self, box: Box) -> Box:
        return box._replace(x=box.x + self.screen.box.cx)

    def _hosts(self) -> list[Placed]:
        """They pop up in the order in which they were met, and all jump at the cheer."""
        placed = []
        for place, (stop, (x, y)) in enumerate(zip(STOPS, _ROCKS, strict=True)):
            grown = round(spring(clamp((self._age - _ARRIVED - place * _HOST_EVERY) / _POP)), 1)
            hopping = max(0, _OVER - self._age - place / len(STOPS)) if self._age >= _CHEER else 0
            if grown:
                at = Point(self.screen.box.cx + x, y)
                placed += on_a_rock(stop.host, at, _HOST * grown, hopping, mirrored=x < 0)
        return placed

    def _cup(self) -> list[Placed]:
        flown = clamp((self._age - _THROWN) / (_CHEER - _THROWN))
        x, y = arc(self._shark.mooring.point(*_CUP_HELD), self._you.mooring.point(*_CUP_RAISED), 200, flown)
        cup = icon("trophy", _CUP).at(x, y, 360 * smooth(flown) % 360, round(mix(0.7, 1, flown), 1))
        shining = flown == 1 and not self.theme.high_contrast
        return [Placed(Layer.SIGNS, 0, cup), *[Placed(Layer.SURFACE, 1, Rays(520, 520).at(x, y))] * shining]

    def _words(self) -> Picture:
        if self._age >= _CHEER:
            total, box = (
                words.STARS.of(won=self._stars, all=STARS_AT_A_STOP * len(STOPS)),
                self._centred(_TOTAL),
            )
            return [
                shout(self.screen.column(6, 128), words.CHAMPION, 96, SUN),
                icon("star", box.h).at(box.x + box.h / 2, box.cy),
                shout(box._replace(x=box.x + box.h, w=box.w - box.h + 30), total, 60),
            ]
        if self._age < _GATHERED:
            return []
        said, face = bubble(self._speech, self.theme, 600, 42), self._shark.face
        return [spoken(said, Box.around(self.screen.box.cx + 50, 420 - said.h / 2, said.w, said.h), face)]

    def _hurry(self) -> None:
        self._age = math.nextafter(_CHEER, 0)

    def _play_to(self, age: float) -> None:
        before, self._age = self._age, age
        cues = [(0.1, "sail"), (_GATHERED, "shark-bow"), (_THROWN, "whoosh"), (_CHEER, "win")]
        cues += [
            (_ARRIVED + place * _HOST_EVERY, f"catch-{min(place + 1, 6)}") for place in range(len(STOPS))
        ]
        cues += [
            (_CHEER + show * fireworks.SECONDS + bang, "firework")
            for show in (0, 1)
            for bang in fireworks.BANGS
        ]
        for at, effect in cues:
            if before < at <= age:
                self.sound(effect)
        for at, line in ((_GATHERED, self._speech), (_CHEER, words.CHAMPION)):
            if before < at <= age:
                self.say(line)
