"""What is new, at the results: each find leaps from its owner's log, and then into a door of its own."""

from collections.abc import Sequence

from gofish_game.match.record import Record
from gofish_game.words import NOTHING, Line
from gofish_game.words import aquarium as words

from ...art.basics import badge, side_by_side
from ...art.bubbles import plate
from ...context import Context
from ...geometry import Box
from ...motion.easing import bounce, clamp, fall, mix
from ...paint.picture import Art, Picture
from ...theme import PAPER, RED
from ...world.light import Rays
from ...world.line import arc
from ..aquarium.novelties import Novelty, globe, hauls
from ..aquarium.showing import ShowingScene

_PAUSE, _POP, _FLY, _EACH = 1.4, 0.3, 0.35, 1.5  # seconds
_LARGEST, _IN_THE_DOOR, _ON_THE_DOOR = 206, 88, 2
_MOST_LEAPS = 5  # each, since they hide the awards. The rarest, and the prizes, come last
_SIZES = 8  # drawings, as it swells or shrinks


class News:
    def __init__(self, context: Context, id: str, record: Record, after: float) -> None:
        """The leaps come `after` the results are so old."""
        self._start = after + _PAUSE
        self._context, self._hauls = context, hauls(context.home, id, record)
        self._all = [novelty for haul in self._hauls for novelty in haul.novelties]
        self._leapers = {haul.seat: haul.novelties[-_MOST_LEAPS:] for haul in self._hauls}
        self._leaps = max(map(len, self._leapers.values()), default=0)

    def __bool__(self) -> bool:
        return bool(self._hauls)

    def show(self) -> None:
        self._context.stack.push(ShowingScene(self._context, self._hauls))
        self._context.speaker.say(words.LOOK)

    def door_picture(self) -> Art:
        globes = [globe(novelty, _IN_THE_DOOR) for novelty in self._all[:_ON_THE_DOOR]]
        return side_by_side(*globes, gap=-_IN_THE_DOOR * 0.3)

    def leaping(self, age: float) -> bool:
        return 0 <= age - self._start < self._leaps * _EACH and not (
            self._context.theme.reduced_motion or self._context.instant
        )

    def sound(self, before: float, age: float) -> None:
        if not self.leaping(age):
            return
        speaker, leap = self._context.speaker, int((age - self._start) // _EACH)
        if leap != (before - self._start) // _EACH:
            speaker.play("lucky" if leap == 0 else "star")
            if not speaker.speaking and (line := self._called(leap)):
                speaker.say(line)

    def picture(self, age: float, logs: Sequence[Box], door: Box) -> Picture:
        picture = [badge(str(len(self._all)), 52, RED, PAPER).at(door.right - 10, door.y + 4)]
        leap, since = divmod(age - self._start, _EACH)
        for seat, novelties in self._leapers.items() if self.leaping(age) else ():
            for novelty in novelties[int(leap) :][:1]:
                picture += self._leap(novelty, since, logs[seat], door)
        return picture

    def _called(self, leap: int) -> Line:
        """Several players' finds leap at once, and only a cheer suits them all."""
        if len(self._hauls) == 1:
            return self._leapers[self._hauls[0].seat][leap].name
        return NOTHING if leap else words.LOOK

    def _leap(self, novelty: Novelty, since: float, log: Box, door: Box) -> Picture:
        size = min(_LARGEST, log.w)
        held = Box(log.cx - size / 2, log.y - 10, size, size)
        art, flown = globe(novelty, size), clamp((since - _EACH + _FLY) / _FLY)
        if flown:
            scale = mix(1, _IN_THE_DOOR / size, round(flown * _SIZES) / _SIZES)
            return [art.at(*arc(held.centre, door.centre, 90, fall(flown)), scale=scale)]
        if since < _POP:
            return [art.at(*held.centre, scale=max(1, round(bounce(since / _POP) * _SIZES)) / _SIZES)]
        name = plate(novelty.name, self._context.theme, size + 16, size=28)
        return [Rays(size * 1.6, size * 1.6).over(held), art.over(held), name.at(held.cx, held.bottom - 20)]
