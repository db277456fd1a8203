"""The cards are hooked, the rod bends by their number, and they skip across the water."""

import math

from gofish_game.engine import Caught

from ....art.animals import Mood
from ....geometry import Point
from ....motion.easing import linear, mix
from ....motion.script import Script, after, staggered, together
from ....world import poses
from ..flyer import Flyer
from ..pieces.kinds import Raft, Sign
from ..stage import Stage
from . import times
from .casting import reel, tug

_BIG = 3  # cards
_WIDTH = 140
_APART = 74  # the cards skip side by side, so that they can be counted
# For each take: how far along each bounce is, and how high the hop that leads to it.
_SKIPS = (((0.35, 90), (0.7, 70)), ((0.55, 190),), ((0.25, 50), (0.52, 60), (0.78, 40)))


def catch(stage: Stage, event: Caught) -> Script:
    asker, asked, count = stage.sailor(event.seat), stage.sailor(event.target), len(event.cards)
    stage.cue("suspense")
    asker.strike(poses.NIBBLED, times.BITE)
    asked.strike(poses.HAND_OVER, times.BITE)
    yield from tug(stage, times.BITE, 1, 26)

    stage.tell("catch")
    stage.crew.spotlight = ()
    stage.cue("big-catch" if count >= _BIG else "haul")
    if count >= _BIG:
        stage.camera.shake(3 * count)
    asker.strike(poses.HAUL.loaded(count), times.JERK)
    asker.mood, asked.mood = Mood.CHEER if count >= _BIG else Mood.GRIN, Mood.DROOP
    cards = [stage.take(event.target, card) for card in event.cards]
    if event.target == stage.view.seat:
        stage.shift_hand()

    def hand_over(place: int) -> Script:
        yield from _skip(stage, event, cards[place], place)
        yield from stage.deliver(cards[place], event.seat, event.cards[place], times.INTO_HAND, 60)

    slump = after(times.SKIPPING / 2, asked.move(poses.SLUMP, times.SKIPPING / 2))
    hauling = reel(stage, event.seat, cards[0], times.SKIPPING)
    yield from together(staggered(times.NEXT_CARD, map(hand_over, range(count))), hauling, slump)
    stage.change(Sign, Raft)
    asker.strike(poses.CHEER if count >= _BIG else poses.READY)
    stage.effects.scatter(asker.fan, "scenery/sparkle", 2 + 2 * count, 90 + 30 * count)


def _skip(stage: Stage, event: Caught, card: Flyer, place: int) -> Script:
    face, count = stage.pack_art.front(event.cards[place], _WIDTH), len(event.cards)
    skips = _SKIPS[1 if stage.calm else stage.take_of(Caught)]
    start, end, pond = (
        stage.layout.places[event.target].float,
        stage.layout.places[event.seat].float,
        stage.layout.pond,
    )
    for number, (along, height) in enumerate(skips):
        # By way of the open water, however the boats lie.
        x, y = (
            mix(mix(start.x, end.x, along), pond.cx, 0.3),
            mix(mix(start.y, end.y, along), pond.bottom, 0.6),
        )
        x += math.copysign(_APART, start.x - end.x) * (place - (count - 1) / 2)  # the first leads
        hop = card.go(face.at(x, y - face.h / 2), times.SKIPPING / len(skips), height, linear)
        yield from together(hop, *([] if number else [card.turn_to(face, times.BITE)]))
        if not place:
            stage.splash(Point(x, y), 0.4 + 0.2 * count, "skip")
