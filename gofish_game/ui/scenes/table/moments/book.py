"""The cards fan out and snap together; the creature jumps out alive and dives onto the log."""

import math

from gofish_game.engine import Booked, SwamAway

from ....art.animals import Mood
from ....geometry import Point
from ....motion.easing import brake, fall, linear, spring
from ....motion.script import Script, together, tween, wait
from ....world import poses
from ....world.logs import rider
from ..pieces.kinds import LogPart, OfLog, Pennant, PondCount, Raft, Rider, Sign, Speech
from ..stage import Stage
from . import times
from .freed import swim_free

_SHOWN, _APART, _FANNED = 176, 124, 7  # a card's width; from one to the next, in units and in degrees
_ALIVE = 250  # how large the creature is as it jumps out
_DIVES = ((0, 170), (360, 120), (-360, 240))  # how far it turns on the way to the log, and how high it goes
_SWIMS = (-1, 1, -0.5)  # which way, and how far
_SHAKE = 7


def book(stage: Stage, event: Booked) -> Script:
    sailor, (x, y) = stage.sailor(event.seat), stage.layout.centre_stage
    cards = [stage.take(event.seat, card) for card in event.cards]
    faces = [stage.pack_art.front(card, _SHOWN) for card in event.cards]
    stage.shift_hand()
    stage.change(Sign, Raft)
    stage.cue("book")
    sailor.mood = Mood.GRIN
    sailor.strike(poses.HAND_OVER)

    def fan_out(place: int) -> Script:
        off, card, face = place - (len(cards) - 1) / 2, cards[place], faces[place]
        fanned = face.at(x + off * _APART, y + off * off * 9, -off * _FANNED)
        return together(card.go(fanned, times.FAN_OUT, 40, brake), card.turn_to(face, times.FAN_OUT))

    yield from together(*map(fan_out, range(len(cards))))
    sailor.strike(poses.CROUCH, times.ADMIRE + times.SNAP)
    yield from wait(times.ADMIRE)
    snapping = (card.go(faces[0].at(x, y), times.SNAP, ease=fall) for card in cards)
    yield from wait(times.SNAP) if stage.calm else together(*snapping)
    for card in cards:
        stage.remove(card)

    stage.tell("snap")
    if len(cards) > 2:  # pairs come too often for it
        stage.camera.shake(_SHAKE)
    stage.effects.scatter(Point(x, y), "scenery/sparkle", 2 * len(cards), 260)
    sailor.mood = Mood.CHEER
    sailor.strike(poses.CHEER)
    yield from _come_alive(stage, event)


def _come_alive(stage: Stage, event: Booked) -> Script:
    seat, (x, y), (turn, height) = event.seat, stage.layout.centre_stage, _DIVES[stage.take_of(Booked)]
    piece = Rider(seat, len(stage.view.books[seat]) - 1)
    tally = OfLog(seat, LogPart.TALLY)
    alive = rider(stage.pack_art, event.rank, _ALIVE)
    creature = stage.fly(alive.at(x, y, scale=0.6))
    yield from creature.go(alive.at(x, y - 70), times.JUMP_OUT, ease=spring)
    stage.cue("dive")
    if stage.contest.frees(seat):
        yield from swim_free(stage, creature)
        return
    home = stage.after[piece].item
    # Any log may shift, if the lead changes hands.
    others = (each for each in stage.after if isinstance(each, Rider | OfLog) and each not in (piece, tally))
    stage.change(Pennant, *others)
    creature.item = creature.item._replace(angle=0 if stage.calm else turn)
    yield from creature.go(home, times.DIVE, height, linear)
    stage.splash(Point(home.x, home.box.bottom + 16), 0.6, "land")
    stage.change(OfLog)
    creature.item = home
    yield from creature.squash(times.LAND)
    stage.remove(creature)
    stage.change(piece, at_once=True)


def swim_away(stage: Stage, event: SwamAway) -> Script:
    card = stage.hook() if event.seat is None else stage.take(event.seat, event.card)
    pond, face = stage.layout.pond, stage.pack_art.front(event.card, _SHOWN)
    up, way = face.at(*stage.layout.centre_stage), _SWIMS[stage.take_of(SwamAway)]
    stage.shift_hand()
    stage.change(Speech, Sign, Raft, PondCount)
    yield from together(card.go(up, times.LEAP, 80), card.turn_to(face, times.LEAP))
    yield from wait(times.SHOWING)
    stage.splash(pond.centre, 0.8, "swim")

    def swim(t: float) -> None:
        wriggle = -math.copysign(90, way) * min(1, 4 * t) + 14 * math.sin(t * 18)
        away = face.at(up.x + way * pond.w * 0.42 * t, up.y + 26 * math.sin(t * 9), wriggle, 1 - 0.6 * t)
        card.item = (up if stage.calm else away)._replace(alpha=min(1, 2 - 2 * t))

    yield from tween(times.SWIM_AWAY, swim, linear)
    stage.remove(card)
