"""The shout; then the line drops on a card, a nibble, and a haul. A lucky card leaps like a fish."""

from collections.abc import Generator

from gofish_game.engine import Card, Drew, LuckyDraw, Missed

from ....art.animals import Mood
from ....geometry import Point
from ....motion.easing import brake, linear
from ....motion.script import Script, after, staggered, together, wait
from ....world import poses
from ....world.layers import Layer
from ....world.light import Rays
from ..flyer import Flyer
from ..pieces.kinds import PondCount, Sign, Speech
from ..stage import Stage
from . import times
from .casting import reel, throw, tug

_SHOWN = 204  # the width of a card that is held up to be seen
_TAKES = ((1, 90), (2, 170), (3, 40))  # how many nibbles, and how high the float swings across
_LEAPS = ((360, 240), (-360, 300), (720, 190))  # how far a lucky card turns, and how high it goes
_ZOOM = 1.08
_RAYS = Rays(620, 620)


def go_fish(stage: Stage, miss: Missed) -> Script:
    asker, asked = stage.sailor(miss.seat), stage.sailor(miss.target)
    stage.tell("miss")
    stage.crew.spotlight = ()
    asked.strike((poses.POINT, poses.WAVE, poses.CHEER)[stage.take_of(Missed)], times.JERK)
    asker.mood, asked.mood = Mood.DROOP, Mood.GRIN
    if not stage.view.pond:
        stage.crew.line = None
        asker.strike(poses.SLUMP)
    yield from wait(times.SHOUT if stage.view.pond else times.NO_POND)


def draw(stage: Stage, event: Drew) -> Script:
    sailor, cards = stage.sailor(event.seat), event.cards or (None,) * event.count
    if event.empty_hand:
        stage.change(Speech)
    at = yield from _drop_and_nibble(stage, event.seat)
    stage.splash(at, 0.8)
    stage.cue("reel")
    sailor.strike(poses.HAUL.loaded(1), times.JERK)

    def reel_in(depth: int) -> Script:
        card = stage.hook(depth)
        line = [] if depth else [reel(stage, event.seat, card, times.HAUL * 0.7)]
        yield from together(_bring(stage, event, card, cards[depth]), *line)

    stage.change(PondCount, Speech)
    yield from staggered(times.NEXT_CARD, map(reel_in, range(event.count)))
    if Speech.REMARK in stage.after:
        sailor.strike(poses.SLUMP)


def lucky_draw(stage: Stage, event: LuckyDraw) -> Script:
    sailor, (turn, height) = stage.sailor(event.seat), _LEAPS[stage.take_of(LuckyDraw)]
    at = yield from _drop_and_nibble(stage, event.seat)
    stage.cue("suspense")
    stage.camera.push_in(
        stage.layout.places[event.seat].box.joined(stage.before[stage.pond_card()].item.box), _ZOOM
    )
    sailor.strike(poses.HAUL.loaded(4), times.HELD_BREATH)
    yield from tug(stage, times.HELD_BREATH, 1, 30)

    card, face = stage.hook(), stage.pack_art.front(event.card, _SHOWN)
    middle = face.at(*stage.layout.centre_stage, angle=8 if turn > 0 else -8)
    card.item = card.item._replace(angle=0 if stage.calm else turn)
    stage.splash(at, 1.5)
    stage.change(PondCount)
    leap, flip = card.go(middle, times.LEAP, height, linear), after(times.LEAP / 2, card.turn_to(face))
    yield from together(leap, flip, reel(stage, event.seat, card, times.LEAP))

    stage.tell("lucky")
    stage.camera.pull_out()
    sailor.mood = Mood.CHEER
    sailor.strike(poses.CHEER)
    if not stage.calm:
        stage.effects.add(
            lambda t: _RAYS.at(*middle.centre, scale=max(0.25, round(4 * min(1, 5 * t, 5 - 5 * t)) / 4)),
            times.SHOWING + times.INTO_HAND,
            Layer.AIR,
            depth=-1,
        )
    stage.effects.scatter(middle.centre, "icons/star", 8, 320)
    yield from wait(times.SHOWING)
    yield from stage.deliver(card, event.seat, event.card, times.INTO_HAND)
    stage.change(Sign)


def _drop_and_nibble(stage: Stage, seat: int) -> Generator[None, float, Point]:
    """The same whatever the card is. Returns where it floats."""
    sailor, at = stage.sailor(seat), stage.before[stage.pond_card()].item.centre
    nibbles, height = _TAKES[stage.take_of(Drew, LuckyDraw)]
    stage.cue("cast")
    sailor.turn_to(at)
    sailor.strike(poses.CAST, times.DROP)
    yield from throw(stage, seat, Point(at.x, at.y - 14), times.DROP, height)
    stage.cue("nibble")
    stage.effects.rings(at)
    sailor.strike(poses.NIBBLED, times.NIBBLES)
    yield from tug(stage, times.NIBBLES, nibbles)
    return at


def _bring(stage: Stage, event: Drew, card: Flyer, drawn: Card | None) -> Script:
    if not drawn or event.count > 1:
        yield from stage.deliver(card, event.seat, drawn, times.HAUL, 150)
        return
    # Straight up for a look, since heading for its place would give it away before it has turned.
    face, rising = stage.pack_art.front(drawn, _SHOWN), times.HAUL - times.INTO_HAND / 2
    up = face.at(card.item.x, stage.layout.centre_stage.y)
    yield from together(card.go(up, rising, 70, brake), card.turn_to(face, rising))
    yield from after(times.LOOK, stage.deliver(card, event.seat, drawn, times.INTO_HAND, 0))
