"""The one place that maps events to motion. Each script travels from the view before to the view after."""

import math
from collections.abc import Hashable

from gofish_game.engine import (
    Asked,
    Booked,
    Caught,
    Dealt,
    Drew,
    Event,
    LuckyDraw,
    Missed,
    SwamAway,
    TurnBegan,
    WentOut,
)

from ...art.cards import CardBack, card_back
from ...geometry import Point
from ...motion.easing import brake, fall, hump, linear
from ...motion.script import Script, after, staggered, together, tween, wait
from ...paint.picture import Art
from . import tackle
from .effects import burst, scatter, splash
from .stage import Actor, Stage

_SHOWN = 176  # the width of a card that is held up for all to see


def perform(stage: Stage, event: Event) -> Script:
    match event:
        case Dealt():
            return deal(stage, event)
        case TurnBegan():
            return _pause(stage, "turn", 0.35)
        case Asked():
            return ask(stage, event)
        case Caught():
            return catch(stage, event)
        case Missed():
            return _pause(stage, "miss", 0.65 if stage.view.pond else 1.3)
        case Drew():
            return draw(stage, event)
        case LuckyDraw():
            return lucky_draw(stage, event)
        case Booked():
            return book(stage, event)
        case SwamAway():
            return swim_away(stage, event)
        case WentOut():
            return _pause(stage, "out", 1.2)
    return wait(1.1)


def deal(stage: Stage, event: Dealt) -> Script:
    seats, pile = range(stage.view.players), card_back(112).at(*stage.layout.pond.centre)
    berths = [
        stage.berths(seat, event.cards if seat == stage.view.seat else [None] * event.count) for seat in seats
    ]
    afloat = [("pond", place) for place in range(stage.view.pond)]
    extras = stage.keys("held", "new", "chip", "corner", "own")
    stage.hold("turn", *afloat, *extras, "pond-count")
    deck = stage.add(pile)

    def dealt(key: Hashable) -> Script:
        stage.cue("deal")
        yield from stage.land(stage.add(pile), key, 0.32, arc=40)

    def scattered(key: Hashable) -> Script:
        # Already at its own size and angle, a card slides without being drawn afresh.
        card = stage.add(stage.after[key]._replace(x=pile.x, y=pile.y))
        yield from card.go(stage.after[key], 0.3, ease=brake)
        stage.remove(card)
        stage.release(key, at_once=True)

    round_by_round = [keys[place] for place in range(event.count) for keys in berths]
    yield from after(0.25, staggered(min(0.09, 1.1 / len(round_by_round)), map(dealt, round_by_round)))
    stage.release(*(("count", seat) for seat in seats), *extras)
    stage.remove(deck)
    yield from together(splash(stage, pile.centre), staggered(0.3 / len(afloat), map(scattered, afloat)))
    stage.release("pond-count")


def ask(stage: Stage, event: Asked) -> Script:
    line = (*stage.keys("line"), "float")
    stage.hold(*line)
    yield from _cast(stage, event.seat, stage.layout.rod(event.target), tackle.FLOAT)
    stage.tackle = []
    stage.release(*line, at_once=True)
    stage.cue("ask")
    yield from wait(0.75)


def catch(stage: Stage, event: Caught) -> Script:
    keys = stage.berths(event.seat, event.cards)
    stage.hold(*(("hand", card) for card in event.cards))
    theirs = (key for key in stage.keys("count", "fan") if key[1] == event.target)
    stage.withhold("answer", *theirs, *stage.hand())
    yield from _bite(stage)
    stage.tell("catch")
    start, middle = stage.layout.places[event.target].fan, stage.layout.pond
    risen = Point(start.x * 0.3 + middle.cx * 0.7, middle.cy + 40)

    def hand_over(place: int) -> Script:
        card = stage.take(event.target, event.cards[place])
        off = place - (len(keys) - 1) / 2
        face = stage.pack_art.front(event.cards[place], 148)
        yield from together(card.go(face.at(risen.x + off * 92, risen.y), 0.34, 50), _turn_up(card, face))
        yield from after(0.2, stage.land(card, keys[place], 0.42))

    cards = staggered(0.06, map(hand_over, range(len(keys))))
    yield from together(cards, after(0.3, scatter(stage, risen, "scenery/sparkle", 7, 190)))
    stage.release(("count", event.seat))


def draw(stage: Stage, event: Drew) -> Script:
    cards = event.cards or (None,) * event.count
    keys = stage.berths(event.seat, cards)
    stage.hold(*(stage.pond_card(depth) for depth in range(event.count)), "pond-count", *stage.hand())
    at = stage.before[stage.pond_card()].centre
    yield from _cast(stage, event.seat, at, tackle.HOOK)

    def reel_in(depth: int) -> Script:
        card = stage.lift(stage.pond_card(depth))
        yield from together(bring(card, depth), *([] if depth else [_reel(stage, event.seat, card)]))

    def bring(card: Actor, depth: int) -> Script:
        if (drawn := cards[depth]) and event.count == 1:  # a moment to see what it is
            face = stage.pack_art.front(drawn, _SHOWN)
            yield from together(
                card.go(face.at(stage.after[keys[0]].x, 640), 0.36, 60), card.flip(face, 0.36)
            )
            yield from after(0.25, stage.land(card, keys[0], 0.25, arc=0))
        else:
            yield from stage.land(card, keys[depth], 0.55)

    stage.cue("reel")
    stage.release(*stage.hand())
    yield from together(splash(stage, at), after(0.1, staggered(0.08, map(reel_in, range(event.count)))))
    stage.release(("count", event.seat), "pond-count")


def lucky_draw(stage: Stage, event: LuckyDraw) -> Script:
    (key,) = stage.berths(event.seat, [event.card])
    stage.hold(stage.pond_card())
    stage.withhold("banner", "pond-count", *stage.hand())
    at = stage.before[stage.pond_card()].centre
    yield from _cast(stage, event.seat, at, tackle.HOOK)
    stage.tackle = []
    card, face = stage.lift(stage.pond_card()), stage.pack_art.front(event.card, _SHOWN)
    middle = face.at(stage.layout.pond.cx, stage.layout.pond.cy + 50)
    card.item = card.item._replace(angle=card.item.angle + 360)
    yield from together(splash(stage, at), card.go(middle, 0.5, 220, linear), after(0.25, card.flip(face)))
    stage.tell("lucky")
    yield from together(burst(stage, middle.centre, 0.8), scatter(stage, middle.centre, "icons/star", 9, 300))
    yield from stage.land(card, key, 0.35)
    stage.release(("count", event.seat))


def book(stage: Stage, event: Booked) -> Script:
    seat, (x, y) = event.seat, stage.layout.pond.centre
    key, tally = (
        ("book", seat, event.rank),
        (("tally", seat), ("tally-icon", seat), ("double", seat, event.rank)),
    )
    stage.hold(key, *tally)
    cards = [stage.take(seat, card) for card in event.cards]
    faces = [stage.pack_art.front(card, _SHOWN) for card in event.cards]
    stage.cue("book")

    def fan_out(place: int) -> Script:
        off, card, face = place - (len(cards) - 1) / 2, cards[place], faces[place]
        return together(
            card.go(face.at(x + off * 128, y + 50 + off * off * 9), 0.36, 40), _turn_up(card, face)
        )

    yield from staggered(0.04, map(fan_out, range(len(cards))))
    yield from wait(0.35)
    yield from together(*(card.go(faces[0].at(x, y + 50), 0.13, ease=fall) for card in cards))
    stage.cue("snap")
    for card in cards[1:]:
        stage.remove(card)
    cards[0].item = cards[0].item._replace(scale=cards[0].item.scale * (1 if stage.calm else 1.15))
    sparkles = scatter(stage, Point(x, y + 50), "scenery/sparkle", 8, 230)
    yield from together(sparkles, after(0.1, stage.land(cards[0], key, 0.4)))
    stage.cue("land")
    stage.release(*tally)
    yield from wait(0.15)


def swim_away(stage: Stage, event: SwamAway) -> Script:
    card = stage.lift(stage.pond_card()) if event.seat is None else stage.take(event.seat, event.card)
    pond, face = stage.layout.pond, stage.pack_art.front(event.card, 148)
    up = face.at(pond.cx - pond.w * 0.12, pond.cy + 40)
    yield from together(card.go(up, 0.4, 80), _turn_up(card, face))
    yield from wait(0.4)
    stage.cue("swim")

    def swim(t: float) -> None:
        away = face.at(
            up.x + pond.w * 0.42 * t, up.y + 26 * math.sin(t * 9), -90 * min(1, 4 * t) + 14 * math.sin(t * 18)
        )
        card.item = (up if stage.calm else away._replace(scale=1 - 0.6 * t))._replace(alpha=min(1, 2 - 2 * t))

    yield from tween(0.9, swim, linear)


def _pause(stage: Stage, cue: str, seconds: float) -> Script:
    stage.cue(cue)
    yield from wait(seconds)


def _bite(stage: Stage) -> Script:
    """The float is tugged under: something is on the line."""
    stage.cue("suspense")
    float_ = stage.after["float"]
    stage.after = {key: item for key, item in stage.after.items() if key != "float"}
    bobber = stage.lift("float")

    def tug(t: float) -> None:
        bobber.item = (
            float_ if stage.calm else float_.moved(0, 22 * hump(t))._replace(scale=1 + 0.5 * hump(t))
        )

    yield from tween(0.3, tug, linear)
    stage.remove(bobber)


def _cast(stage: Stage, seat: int, to: Point, end: Art) -> Script:
    """A line flies out from a seat, with a float or a hook on its end."""
    stage.cue("cast")
    start = stage.layout.rod(seat)

    def pay_out(t: float) -> None:
        reach, alpha = (1, t) if stage.calm else (t, 1)
        drawn = [
            *tackle.line(start, to, stage.layout.pond, reach),
            end.at(*tackle.along(start, to, stage.layout.pond, reach)),
        ]
        stage.tackle = [item._replace(alpha=alpha) for item in drawn]

    yield from tween(0.42, pay_out)


def _reel(stage: Stage, seat: int, card: Actor) -> Script:
    """The line follows a card for the first part of its way."""

    def follow(t: float) -> None:
        stage.tackle = (
            []
            if t == 1 or stage.calm
            else tackle.line(stage.layout.rod(seat), card.item.centre, stage.layout.pond)
        )

    return tween(0.4, follow, linear)


def _turn_up(card: Actor, face: Art) -> Script:
    return card.flip(face) if isinstance(card.item.art, CardBack) else wait(0)
