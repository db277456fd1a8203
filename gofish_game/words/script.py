"""Everything that the voice can say, cut into the phrases that `tools/make_voice.py` records.

Sentences are cut at their pauses and round a set's name, so that a few hundred clips cover them all.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from types import ModuleType
from typing import get_args

from gofish_game import coach as reasons
from gofish_game.arcade.trip import STOPS
from gofish_game.engine import (
    SUITS,
    Asked,
    Booked,
    Caught,
    Drew,
    Event,
    GameOver,
    LuckyDraw,
    Missed,
    Rules,
    SwamAway,
    TurnBegan,
    View,
    WentOut,
)
from gofish_game.match.seats import ANIMALS, Seat
from gofish_game.packs.built_in import BUILT_IN
from gofish_game.packs.creatures import CREATURES

from . import coach, labels, lesson, party, prompts, results, rules, screens, table
from .cast import Cast

_SLOT = "§"
_RANK = "2"
_WANTS = (_RANK, *(_RANK + suit for suit in SUITS))


def phrases() -> list[str]:
    slotted = replace(CREATURES, sets=tuple(replace(each, one=_SLOT, many=_SLOT) for each in CREATURES.sets))
    texts = [*fixed_lines(), *_lesson()]
    for pack in (slotted, replace(slotted, built_in=False)):
        for animal in ANIMALS:
            for other in (Seat("", animal), Seat("", animal, "minnow")):
                texts += sentences(Cast((Seat("", animal), other), pack, spoken=True))
    for pack in BUILT_IN.values():
        texts += [pack.title, *(name for each in pack.sets for name in (each.one, each.many))]
        # The ask is heard most, so it is recorded whole.
        texts += [f"got any {each.many}?" for each in pack.sets]
    cuts = (cut.strip(" “”") for text in texts for cut in re.split(f"(?<=[,.!?:]) |{_SLOT}", text))
    return list(dict.fromkeys(cut for cut in cuts if re.search(r"\w", cut)))


def fixed_lines() -> Iterator[str]:
    for module in (labels, prompts, table):
        yield from _constants(module)
    yield from (party.OTHERS_LOOK_AWAY, lesson.OFFER, lesson.READY, results.DRAW, results.TIE)
    yield from (name for name, _ in party.SHARING.values())
    yield from (*rules.PRESETS.values(), *rules.switch_names())
    yield from map(screens.stop_aloud, STOPS)
    yield from (cheer for animal in ANIMALS for cheer in table.CHEERS[animal])
    yield from (prompts.too_few(size) for size in (2, 4))
    yield from (line for page in rules.every_how_to_play() for line in page)


def sentences(cast: Cast) -> Iterator[str]:
    """Every kind of sentence with a slot, about the first two seats and the lowest rank."""
    for seat in (0, 1):
        for pond in (0, 1):
            for event in _events(seat):
                yield table.moment(cast, View(None, Rules(), 0, (), (1, 1), ((), ()), pond, (), (event,)))
        yield from (cast.name(seat), party.handoff(cast, seat), party.show_my_cards(cast, seat))
        yield from (prompts.holds_nothing(cast, seat), prompts.give_to(cast, seat))
        yield from (prompts.now_ask(cast, seat), prompts.cast_by(cast, seat), prompts.score_by(cast, seat))
        yield from (prompts.true_answer(cast, seat, has_it=has_it) for has_it in (True, False))
        yield from (prompts.not_asked_for(cast, seat, want) for want in _WANTS)
        yield results.headline(cast, [seat], 1)
    yield from (prompts.pick_your(cast, _RANK), prompts.not_held(cast, _RANK))
    yield prompts.right_name(cast, _RANK)
    yield from (text for want in _WANTS for text in (cast.want(want), prompts.answer(cast, want)))
    for kind in get_args(reasons.Reason):
        yield coach.reason(cast, kind(1, _RANK) if "seat" in kind.__match_args__ else kind(_RANK))


def _events(seat: int) -> Iterator[Event]:
    yield from (TurnBegan(seat), Caught(seat, 0, ("2C",)), Missed(seat, 0, _RANK), Drew(seat, 1, True))
    yield from (LuckyDraw(seat, "2C"), SwamAway(seat, "2C"), WentOut(seat), GameOver((seat,)))
    yield from (Asked(0, seat, want) for want in _WANTS)
    for size in (2, 4):
        yield from (Booked(seat, _RANK, ("2C",) * (size - 1) + (last,)) for last in ("2S", "X1"))


def _lesson() -> Iterator[str]:
    cast = Cast(tuple(Seat("", animal) for animal in ANIMALS), CREATURES, spoken=True)
    return (lesson.tip(cast, topic) for topic in lesson.TOPICS)


def _constants(module: ModuleType) -> Iterator[str]:
    for name, value in vars(module).items():
        if name.isupper() and isinstance(value, str | dict):
            lines = value.values() if isinstance(value, dict) else [value]
            yield from (line for line in lines if isinstance(line, str))
