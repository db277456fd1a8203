"""A recipe for each water: a steady loop, and the calls that come over it now and then."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from tools.assets.synth import animals
from tools.assets.synth.instruments import bell, block, bubble, bubbles, creak, pat, swish
from tools.assets.synth.waves import RATE, Wave, clock, eased, echo, in_turn, looped, mix, noise

_SECONDS = 6  # A longer loop could not be decoded within a frame.
_PLACES = (0.25, 0.75, 0.4)  # Of a water's calls: 0 is left and 1 is right.


class Water(NamedTuple):
    strength: float  # The loop's peak, as a share of the loudest. A steady hiss needs the least.
    loop: Wave
    calls: tuple[Wave, ...]


def waters() -> dict[str, Water]:
    dry = {
        "puddle": _puddle(),
        "pond": _pond(),
        "stream": _stream(),
        "river": _river(),
        "lake": _lake(),
        "lagoon": _lagoon(),
        "reef": _reef(),
        "deep-sea": _deep_sea(),
    }
    return {
        id: Water(strength, _from_a_calm_moment(loop), tuple(map(_far_off, calls, _PLACES)))
        for id, (strength, loop, calls) in dry.items()
    }


def _puddle() -> Water:
    patter = _scatter(420, lambda rng: bubble(rng.uniform(1100, 2600), rng.uniform(0.008, 0.022)))
    drops = _scatter(26, lambda rng: bubble(rng.uniform(600, 1200), 0.05))
    on_the_can = in_turn((block(note) for note in ("E6", "D6", "E6", "G6")), 0.37)
    from_a_leaf = in_turn((bubble(pitch, 0.08) for pitch in (780, 930, 700)), 0.45)
    loop = 0.6 * _hiss(700, 4200) + 0.5 * patter + 0.4 * drops
    return Water(0.9, loop, (on_the_can, from_a_leaf, animals.croaks(210)))


def _pond() -> Water:
    far_birds = _scatter(5, lambda rng: animals.tweet(0.08, *rng.uniform(2400, 3400, 2)))
    loop = _lapping(4) + 0.12 * _hiss(500, 2500) + 0.07 * far_birds
    return Water(0.9, loop, (animals.warbler(1), animals.warbler(5), animals.cuckoo()))


def _stream() -> Water:
    babble = _scatter(380, lambda rng: bubble(rng.uniform(350, 1300), rng.uniform(0.025, 0.07)))
    woodpecker = in_turn((0.92**knock * block("D5") for knock in range(13)), 0.058)
    gurgle = bubbles(26, 1.3, 260, 700, seed=7)
    return Water(0.85, 0.8 * _hiss(200, 2600) + babble, (woodpecker, gurgle, animals.warbler(9)))


def _river() -> Water:
    paddles = 8
    spills = (
        mix(
            (0, 0.3 * block("G2")),
            (0.04, swish(0.6, 900, 450) * 0.5),
            (0.2, 0.2 * bubbles(6, 0.4, 350, 900, n)),
        )
        for n in range(paddles)
    )
    wheel = mix((0, in_turn(spills, _SECONDS / paddles)), (1.1, 0.14 * creak(0.7, 45, 70)))
    loop = 0.4 * _hiss(150, 1300) + looped(wheel, _SECONDS * RATE)
    chimes = in_turn((bell(note, 1.7) for note in ("E5", "C5", "G4")), 0.55)
    axle = mix((0, creak(0.6, 40, 75)), (0.75, 0.7 * creak(0.45, 70, 38)))
    return Water(1.0, loop, (in_turn([bell("C5", 1.8)] * 2, 1.1), axle, chimes))


def _lake() -> Water:
    def chorus(pitch: float, chirps: int, late: float) -> Wave:
        song = in_turn([animals.cricket(pitch)] * chirps, _SECONDS / chirps)
        return looped(mix((late, song)), _SECONDS * RATE)

    crickets = 0.3 * chorus(3700, 11, 0.1) * _swell(1, 0.4) + 0.17 * chorus(3250, 14, 0.3) * _swell(2, 0.4)
    return Water(0.7, crickets + 0.7 * _lapping(3), (animals.owl(392), animals.croaks(130), animals.owl(440)))


def _lagoon() -> Water:
    rumble = noise(3.0, 45, 190, seed=4) * animals.contour(3.0, (0, 1, 0.5, 0.8, 0.3, 0))
    dove = in_turn((animals.tweet(length, 480, 560, 500) for length in (0.25, 0.45, 0.25)), 0.45)
    return Water(1.0, _surf(1500), (rumble, dove, _breaker(1800)))


def _reef() -> Water:
    fizz = _scatter(260, lambda rng: bubble(rng.uniform(1500, 2800), 0.012)) * _swell(1, 0.05, late=0.3)
    return Water(
        1.0, _surf(4200) + 0.2 * fizz, (animals.gull(1050, 4), animals.gull(1250, 2), _breaker(4000))
    )


def _deep_sea() -> Water:
    gusts = _hiss(480, 560, seed=5) * _swell(1, 0.2, late=0.5) + _hiss(720, 800, seed=6) * _swell(2, 0.2) / 2
    loop = _hiss(70, 380) * _swell(1, 0.35) + 0.35 * gusts
    answer = mix((0, animals.whale(1.3, 260, 520, 480)), (1.3, animals.whale(1.5, 440, 330, 200)))
    return Water(1.0, loop, (animals.whale(2.8, 170, 240, 420, 390, 250), swish(2.8, 450, 900), answer))


def _hiss(low: float, high: float, seed: int = 1) -> Wave:
    """Noise is filtered as a whole, so its end runs into its start."""
    return noise(_SECONDS, low, high, seed)


def _swell(times: int, least: float, late: float = 0.0) -> Wave:
    """A strength that rises and falls so many times in the loop. `late` is a share of one rise and fall."""
    return np.asarray(least + (1 - least) * np.sin(np.pi * (times * clock(_SECONDS) / _SECONDS - late)) ** 4)


def _scatter(count: int, make: Callable[[np.random.Generator], Wave]) -> Wave:
    """Small sounds at random moments, most of them faint."""
    rng = np.random.default_rng(count)
    parts = [(rng.uniform(0, _SECONDS), rng.uniform(0.4, 1) ** 2 * make(rng)) for _ in range(count)]
    wave = looped(mix(*parts), _SECONDS * RATE)
    return np.asarray(wave / np.abs(wave).max())


def _lapping(laps: int) -> Wave:
    glugs = _scatter(5 * laps, lambda rng: bubble(rng.uniform(220, 520), rng.uniform(0.07, 0.13)))
    slaps = _scatter(2 * laps, lambda rng: pat(rng.uniform(0.25, 0.4), 300, 1300))
    return _hiss(180, 800) * _swell(laps, 0.3) * _swell(1, 0.7) + 0.3 * glugs + 0.2 * slaps


def _surf(brightest: float) -> Wave:
    """A wave gathers, and its foam follows it up the sand."""
    foam = _hiss(brightest / 4, brightest, seed=2) * _swell(1, 0.15, late=0.16)
    return _hiss(100, 600) * _swell(1, 0.3) + 0.8 * foam


def _breaker(brightest: float) -> Wave:
    return mix((0, 0.8 * swish(1.4, 250, 700)), (0.6, eased(pat(2.2, 500, brightest), attack=0.4)))


def _from_a_calm_moment(loop: Wave) -> Wave:
    """The file's two ends are encoded apart, so they meet where the wave is smallest."""
    size = np.convolve(np.abs(loop), np.ones(48), "valid")
    return np.roll(loop, -int(size.argmin()) - 24)


def _far_off(call: Wave, place: float) -> Wave:
    """In stereo, to one side, and with the open air's echo."""
    ears = (np.cos(np.pi / 2 * place), np.sin(np.pi / 2 * place))
    sides = [mix((0, ear * call), (0, 0.9 * echo(call, 0.9, seed))) for seed, ear in enumerate(ears)]
    audible = np.flatnonzero(np.abs(sides[0]) > np.abs(sides[0]).max() / 100)[-1]
    return np.stack([eased(side[:audible], release=0.2) for side in sides], axis=1)
