"""A recipe for each effect. The notes come from C major, like the music's, so that nothing clashes."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from tools.assets.synth.animals import AH, EE, EH, OH, OO, cry, giggle, tweet
from tools.assets.synth.instruments import (
    block,
    boing,
    bubble,
    bubbles,
    chime,
    creak,
    drum,
    marimba,
    pat,
    pluck,
    swish,
    tuba,
    whistle,
)
from tools.assets.synth.waves import RATE, Wave, eased, echo, in_turn, mix

_LADDER = ("E4", "G4", "A4", "C5", "D5", "E5", "G5", "A5", "C6", "D6")


class Effect(NamedTuple):
    strength: float  # Its peak, as a share of the loudest. What is heard most often is quietest.
    wave: Wave


def effects() -> dict[str, Effect]:
    dry = _buttons() | _table() | _fishing() | _toys() | _turns() | _shark() | _results()
    return {name: Effect(strength, _in_a_room(wave)) for name, (strength, wave) in dry.items()}


def _buttons() -> dict[str, Effect]:
    return {
        "focus": Effect(0.35, marimba("G5", 0.1)),
        "press": Effect(0.7, mix((0, 0.5 * bubble(420, 0.06)), (0, _tune(marimba, "C5 G5", 0.055, 0.25)))),
        "back": Effect(0.6, _tune(marimba, "G4 C4", 0.07, 0.28)),
        "refuse": Effect(0.7, _tune(pluck, "A3 A3", 0.12, 0.2)),
        "pick": Effect(0.65, mix((0, bubble(520)), (0.03, 0.6 * pluck("E5", 0.25)))),
        "whoosh": Effect(0.45, swish(0.35, 400, 1400)),
    }


def _table() -> dict[str, Effect]:
    splash = mix(
        (0, 0.8 * bubble(190, 0.18)),
        (0.01, pat(0.55, 450, 3000)),
        (0.06, 0.3 * bubbles(22, 0.55, 450, 1400, seed=1)),
    )
    clicks = [(0.55 * (i / 13) ** 0.8, (0.5 + i / 26) * block(("A5", "G5")[i % 2])) for i in range(14)]
    roll = [(0.25 + i / 12) * marimba(("G4", "D4")[i % 2], 0.2) for i in range(9)]
    lucky = mix(
        (0, 0.4 * whistle("C5", "C6", 0.22)),
        (0.14, 0.6 * _tune(chime, "C5 E5 G5 C6 E6 G6", 0.06, 0.9)),
        (0.44, 0.6 * _tune(marimba, "C4 G4 E5", 0.01, 0.8)),
    )
    book = mix((0, _tune(pluck, "C4 E4 G4 C5 E5", 0.055, 0.8)), (0.3, 0.6 * _tune(chime, "G5 C6", 0.09, 0.8)))
    return {
        "deal": Effect(0.4, mix((0, pat(0.07, 800, 3200)), (0.008, 0.2 * block("E4")))),
        "cast": Effect(0.55, mix((0, swish(0.36, 600, 2200)), (0.04, 0.16 * whistle("G4", "G5", 0.34)))),
        "ask": Effect(0.6, _tune(pluck, "G4 D5", 0.1, 0.4)),
        "suspense": Effect(0.55, in_turn(roll, 0.052)),
        **{f"catch-{streak}": Effect(0.76 + 0.04 * streak, _catch(streak)) for streak in range(1, 7)},
        "miss": Effect(0.6, mix((0, pluck("E4", 0.3)), (0.12, 0.5 * whistle("D4", "A3", 0.3)))),
        "splash": Effect(1.0, splash),
        "reel": Effect(0.45, mix(*clicks)),
        "lucky": Effect(1.0, lucky),
        "book": Effect(1.0, book),
        "snap": Effect(0.8, mix((0, 0.7 * pat(0.05, 900, 3200)), (0, block("C5")), (0.025, block("G5") / 2))),
        "land": Effect(
            0.7, mix((0, marimba("C3", 0.22)), (0, 0.6 * block("G3")), (0, pat(0.14, 250, 1500) / 2))
        ),
        "swim": Effect(0.55, mix((0, swish(0.55, 300, 700) / 2), (0.04, bubbles(8, 0.45, 320, 750, seed=2)))),
        "out": Effect(0.65, mix((0, _tune(marimba, "G4 E4 C4", 0.14, 0.6)), (0.4, 0.3 * bubble(330)))),
        "points": Effect(0.45, _tune(chime, "G5 C6", 0.05, 0.3)),
    }


def _fishing() -> dict[str, Effect]:
    ratchet = in_turn((0.12 * block(note) for note in ("E5", "G5", "A5")), 0.05)
    big_catch = mix(
        (0, 0.5 * _splash(0.4, 170)),
        (0, 0.7 * _tune(pluck, "C3 G3 C4", 0.015, 0.9)),
        (0.04, 0.8 * _tune(marimba, "C5 E5 G5 A5 C6", 0.06, 0.4)),
        (0.36, 0.6 * _tune(chime, "E5 G5 C6 E6", 0.025, 1.0)),
        (0.36, 0.6 * _tune(pluck, "C4 G4", 0.015, 0.9)),
    )
    dive = mix((0, boing(0.3, 200, 480)), (0.22, 0.3 * whistle("C6", "E5", 0.25)), (0.45, _splash(0.3, 260)))
    sail = mix(
        (0, swish(1.3, 300, 900)),
        (0.2, 0.25 * bubbles(14, 1.0, 300, 800, seed=5)),
        (0.55, 0.3 * in_turn([chime("G5", 0.6)] * 2, 0.17)),
    )
    return {
        "wind-up": Effect(0.4, mix((0, swish(0.22, 1500, 500)), (0.03, ratchet))),
        "plop": Effect(
            0.65, mix((0, bubble(260, 0.12)), (0, pat(0.06, 400, 1800) / 4), (0.1, bubble(620) / 4))
        ),
        "nibble": Effect(0.45, mix((0, 0.7 * bubble(600, 0.045)), (0.11, bubble(720, 0.045)))),
        "skip": Effect(0.45, mix((0, pat(0.08, 900, 3000)), (0.004, 0.7 * bubble(800, 0.05)))),
        "haul": Effect(0.5, mix((0, creak(0.45, 35, 110)), (0.15, 0.3 * swish(0.35, 400, 1000)))),
        "big-catch": Effect(1.0, big_catch),
        "dive": Effect(0.7, dive),
        "sail": Effect(0.55, sail),
        "match-point": Effect(1.0, _heartbeat()),
    }


def _toys() -> dict[str, Effect]:
    """For taps on the water and on the cast."""
    rings = in_turn((0.5**ring * bubble(480 + 130 * ring, 0.11) for ring in range(3)), 0.09)
    jump = mix((0, 0.7 * bubble(380)), (0.03, 0.25 * whistle("G4", "E5", 0.2)), (0.36, _splash(0.25, 300)))
    mew = cry(0.34, (620, 880, 800, 600), (EE, AH, OO))
    return {
        "ripple": Effect(0.4, rings),
        "jump": Effect(0.55, jump),
        "peep": Effect(0.35, in_turn([tweet(0.09, 1900, 2700, 2400), tweet(0.11, 2000, 2900, 2500)], 0.15)),
        "giggle-frog": Effect(0.65, giggle(190, (OH, EH), 4, 0.13, rasp=45)),
        "giggle-duck": Effect(0.6, giggle(300, (EH, AH), 5, 0.115, rasp=95)),
        "giggle-bear": Effect(0.65, giggle(140, (OH, OO), 3, 0.2)),
        "giggle-penguin": Effect(0.55, giggle(460, (AH, EH), 5, 0.1, rasp=30)),
        "giggle-cat": Effect(0.5, mix((0, giggle(640, (EE, EH), 2, 0.1)), (0.27, mew))),
        "giggle-rabbit": Effect(0.45, giggle(900, (EE,), 7, 0.07)),
        "giggle-shark": Effect(0.65, giggle(165, (OO, AH, AH), 4, 0.17, rasp=22)),
    }


def _turns() -> dict[str, Effect]:
    return {
        "turn": Effect(0.45, _tune(marimba, "C4 G4", 0.012, 0.35)),
        "your-turn": Effect(0.8, mix((0, _tune(marimba, "G4 C5", 0.1, 0.4)), (0.2, chime("E5", 0.8)))),
        "look-away": Effect(0.85, _tune(chime, "G5 E5 C5 G4", 0.13, 0.7)),
        "everyone-look": Effect(0.95, _tune(chime, "C5 G5 C5 G5 C6", 0.1, 0.6)),
    }


def _shark() -> dict[str, Effect]:
    """A tuba on tiptoe, and then far too grand a fanfare."""
    steps = zip((0, 0.22, 0.4, 0.54, 0.65, 0.74), ("C3", "G2", "C3", "E3", "F3", "F#3"), strict=True)
    fin = mix((0, 0.25 * swish(0.9, 300, 800)), *((at, tuba(note, 0.13)) for at, note in steps))
    bow = mix(
        (0, 0.9 * _splash(0.45, 150)),
        (0, 0.35 * whistle("G4", "G5", 0.22)),
        *((0.16, 0.35 * tuba(note, 0.12)) for note in ("G3", "B3", "D4")),
        *((0.32, 0.35 * tuba(note, 0.7)) for note in ("C3", "G3", "C4", "E4")),
        (0.7, 0.4 * chime("C6", 0.6)),
    )
    return {"shark-fin": Effect(0.8, fin), "shark-bow": Effect(1.0, bow)}


def _results() -> dict[str, Effect]:
    win = mix(
        (0, _tune(marimba, "G4 C5 E5 G5", 0.13, 0.5)),
        (0, 0.6 * _tune(pluck, "C3 G3 C4", 0.015, 0.9)),
        (0.65, _tune(marimba, "F5 A5 G5 B5", 0.13, 0.5)),
        (0.65, 0.6 * _tune(pluck, "F3 A3 C4", 0.015, 0.5)),
        (0.91, 0.6 * _tune(pluck, "G3 B3 D4", 0.015, 0.5)),
        (1.3, 0.7 * _tune(pluck, "C3 G3 E4 C5", 0.015, 1.6)),
        (1.3, 0.55 * _tune(chime, "C6 G5 E6 C6 G6", 0.09, 1.3)),
    )
    tie = mix(
        (0, _tune(marimba, "C5 E5 G5", 0.12, 0.5)),
        (0.48, _tune(pluck, "C5 E5 G5", 0.12, 0.6)),
        (0.96, 0.6 * _tune(chime, "C4 G4 E5 C6", 0.015, 1.3)),
    )
    # A shrug that ends on a warm chord: small children lose often.
    lose = mix(
        (0, _tune(marimba, "A4 G4 E4 D4", 0.19, 0.6)), (0.8, 0.7 * _tune(pluck, "C3 G3 E4 G4", 0.04, 1.4))
    )
    firework = mix(
        (0, 0.15 * whistle("G5", "G6", 0.3)),
        (0.3, 0.6 * drum(0.35, 90)),
        (0.3, pat(0.4, 200, 2200)),
        (0.4, 0.25 * bubbles(26, 0.7, 1300, 2300, seed=6)),
    )
    crown = mix(
        (0, 0.5 * _tune(chime, "C5 E5 G5 C6 E6", 0.04, 0.5)),
        (0.26, 0.6 * _tune(pluck, "C4 G4 E5", 0.012, 1.0)),
        (0.26, 0.7 * _tune(chime, "C6 G6", 0.012, 1.3)),
    )
    return {
        "firework": Effect(0.75, firework),
        "crown": Effect(0.9, crown),
        "count": Effect(0.55, mix((0, marimba("C5", 0.2)), (0, 0.4 * bubble(520, 0.05)))),
        "star": Effect(0.8, _tune(chime, "G5 C6 E6", 0.05, 0.9)),
        "win": Effect(1.0, win),
        "tie": Effect(0.9, tie),
        "lose": Effect(0.75, lose),
    }


def _catch(streak: int) -> Wave:
    """Three notes up the scale, from one step higher for each catch in a row."""
    low, middle, top = _LADDER[streak : streak + 3]
    return mix(
        (0, 0.7 * _tune(marimba, f"{low} {middle}", 0.07, 0.3)),
        (0.14, marimba(top, 0.6)),
        (0.14, 0.1 * streak * chime(top, 0.8)),
    )


def _splash(seconds: float, pitch: float) -> Wave:
    spray = 0.25 * bubbles(8, seconds, 500, 1400, seed=3)
    return mix((0, 0.8 * bubble(pitch, 0.13)), (0.01, 0.7 * pat(seconds, 450, 2800)), (0.05, spray))


def _heartbeat() -> Wave:
    """It quickens, over a roll that swells."""
    beat = mix((0, drum(0.25, 82)), (0.16, 0.7 * drum(0.25, 98)))
    taps = 38
    roll = (
        (0.04 + 0.5 * (tap / taps) ** 2) * (1 - tap % 2 / 4) * pat(0.09, 250, 1900) for tap in range(taps)
    )
    return mix(*((at, beat) for at in (0, 0.6, 1.12, 1.56)), (0.15, in_turn(roll, 0.046)))


def _tune(instrument: Callable[[str, float], Wave], notes: str, gap: float, ring: float) -> Wave:
    return in_turn((instrument(note, ring) for note in notes.split()), gap)


def _in_a_room(wave: Wave) -> Wave:
    wave = mix((0, wave), (0, 0.35 * echo(wave, min(0.6, 2 * len(wave) / RATE))))
    audible = np.flatnonzero(np.abs(wave) > np.abs(wave).max() / 300)
    return eased(wave[: audible[-1]], attack=0.001)
