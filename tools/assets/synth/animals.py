"""Throats and beaks: the cast's giggles, and the wild things round each water."""

from collections.abc import Sequence

import numpy as np

from tools.assets.synth.waves import Wave, clock, eased, in_turn, mix, noise, sweep

Vowel = tuple[float, float]  # The two pitches, in hertz, at which a mouth rings.
EE, EH, AH, OH, OO = (350, 2300), (600, 1800), (800, 1250), (480, 850), (320, 700)

_HIGHEST_OVERTONE = 4200


def contour(seconds: float, points: Sequence[float]) -> Wave:
    """A smooth curve through evenly spaced points."""
    place = clock(seconds) / seconds * (len(points) - 1)
    rounded = np.floor(place) + np.sin(np.pi / 2 * (place % 1)) ** 2
    return np.asarray(np.interp(rounded, np.arange(len(points)), points))


def cry(seconds: float, pitches: Sequence[float], vowels: Sequence[Vowel], rasp: float = 0) -> Wave:
    """One syllable: a buzz, shaped by a mouth. `rasp` is how many times a second the throat flutters."""
    pitch = contour(seconds, pitches)
    mouth = [contour(seconds, rings) for rings in zip(*vowels, strict=True)]
    wave = np.zeros_like(pitch)
    for multiple in range(1, int(_HIGHEST_OVERTONE / max(pitches)) + 1):
        ringing = sum(1 / (1 + ((multiple * pitch - ring) / (0.18 * ring)) ** 2) for ring in mouth)
        wave += (0.08 + ringing) * sweep(multiple * pitch) / multiple**0.7
    wave *= 0.55 + 0.45 * np.cos(2 * np.pi * rasp * clock(seconds))
    return eased(wave / np.abs(wave).max(), seconds / 7, seconds / 2)


def tweet(seconds: float, *pitches: float) -> Wave:
    """A pure note that slides."""
    pitch = contour(seconds, pitches)
    return eased(sweep(pitch) + 0.05 * sweep(2 * pitch), seconds / 4, seconds / 2)


def giggle(pitch: float, vowels: Sequence[Vowel], count: int, gap: float, rasp: float = 0) -> Wave:
    """Syllables that tumble down, and a last one that lifts."""
    steps = [pitch * 0.95**step for step in range(count - 1)]
    tumble = [cry(0.8 * gap, (step, 1.12 * step, 0.94 * step), vowels, rasp) for step in steps]
    return in_turn([*tumble, cry(1.5 * gap, (0.9 * pitch, 1.15 * pitch, 1.3 * pitch), vowels, rasp)], gap)


def warbler(seed: int) -> Wave:
    rng = np.random.default_rng(seed)
    notes = [tweet(rng.uniform(0.06, 0.12), *rng.uniform(2100, 3700, 3)) for _ in range(6)]
    trill = in_turn((0.9**step * tweet(0.045, 3500, 2700) for step in range(7)), 0.06)
    return mix((0, in_turn(notes, 0.14)), (0.9, trill))


def cuckoo() -> Wave:
    return in_turn([mix((0, tweet(0.16, 740, 790, 770)), (0.3, tweet(0.3, 660, 650)))] * 2, 1.0)


def owl(pitch: float) -> Wave:
    hoot = tweet(0.42, 0.92 * pitch, 1.04 * pitch, 0.95 * pitch)
    quaver = tweet(0.8, *(pitch * share for share in (0.95, 1.03, 0.98, 1.02, 0.96, 0.99, 0.9)))
    return mix((0, hoot), (0.95, 0.6 * tweet(0.13, 0.93 * pitch, pitch)), (1.2, quaver))


def cricket(pitch: float) -> Wave:
    """One chirp, of three strokes of the wing."""
    return in_turn([tweet(0.024, pitch, 0.98 * pitch)] * 3, 0.034)


def croaks(pitch: float) -> Wave:
    rib, bit = cry(0.16, (pitch, 1.1 * pitch), (OH, EH), 42), cry(0.11, (1.2 * pitch, 1.4 * pitch), (EH,), 55)
    return in_turn([mix((0, rib), (0.2, bit))] * 2, 0.75)


def gull(pitch: float, count: int) -> Wave:
    shape = np.array([0.8, 1.25, 1.1, 0.95, 0.75])
    first = cry(0.5, list(pitch * shape), (EE, EH, AH))
    rest = (0.85**step * cry(0.2, list(pitch * 0.97**step * shape), (EH, AH)) for step in range(count))
    return mix((0, first), (0.6, in_turn(rest, 0.26)))


def whale(seconds: float, *pitches: float) -> Wave:
    breath = noise(seconds, 150, 600, seed=3)
    return eased(cry(seconds, pitches, (OO, OH, OO)) * (1 + 0.3 * breath), seconds / 3, seconds / 3)
