"""Toy instruments and water."""

import numpy as np

from tools.assets.synth.waves import RATE, Wave, clock, eased, hertz, mix, noise, sweep

_BRIGHTEST = 4500  # Hertz. Overtones fade out towards this, so that high notes do not pierce.


def _struck(pitch: float, ring: float, overtones: list[tuple[float, float, float]], attack: float) -> Wave:
    """Each overtone is a multiple of the pitch, a strength, and how many times faster it dies."""
    t = clock(ring)
    wave = np.zeros_like(t)
    for multiple, strength, haste in overtones:
        softened = strength / (1 + (pitch * multiple / _BRIGHTEST) ** 4)
        wave += softened * np.sin(2 * np.pi * pitch * multiple * t) * np.exp(-5.5 * haste * t / ring)
    return eased(wave, attack, ring / 5)


def marimba(note: str, ring: float = 0.55) -> Wave:
    return _struck(hertz(note), ring, [(1, 1, 1), (2, 0.08, 2), (4, 0.3, 4), (9.9, 0.08, 10)], 0.003)


def chime(note: str, ring: float = 1.0) -> Wave:
    overtones = [(1, 0.7, 1), (1.003, 0.3, 1), (2, 0.2, 1.8), (3, 0.07, 3), (5.4, 0.05, 7)]
    return _struck(hertz(note), ring, overtones, 0.004)


def pluck(note: str, ring: float = 0.8) -> Wave:
    """A nylon string, plucked a fifth of the way along."""
    overtones = [(n, 1.3 * np.sin(n * np.pi / 5) / n**1.8, 0.6 + 0.4 * n) for n in range(1, 10)]
    return _struck(hertz(note), ring, [*overtones], 0.005)


def bell(note: str, ring: float) -> Wave:
    """A tower bell, with its hum an octave down and its minor third."""
    overtones = [
        (0.5, 0.5, 0.6),
        (1, 1, 0.9),
        (1.19, 0.5, 1.1),
        (1.5, 0.2, 1.5),
        (2, 0.6, 1.4),
        (3, 0.2, 2.5),
    ]
    return _struck(hertz(note), ring, [*overtones], 0.004)


def drum(seconds: float, pitch: float) -> Wave:
    """A soft, deep drum. The overtones are for small speakers, which cannot play its pitch."""
    share = clock(seconds) / seconds
    falling = pitch * (1 + 0.7 * np.exp(-9 * share))
    skin = sweep(falling) + 0.5 * sweep(2 * falling) + 0.3 * sweep(3.2 * falling) * np.exp(-4 * share)
    return eased(skin * np.exp(-5 * share), 0.004, seconds / 4)


def creak(seconds: float, start: float, end: float) -> Wave:
    """Wood that sticks and slips, from so many times a second to so many."""
    t = clock(seconds)
    slips = np.cumsum(np.geomspace(start, end, len(t)) * (1 + 0.3 * noise(seconds, 5, 30))) / RATE
    knock = _struck(430, 0.025, [(1, 1, 1), (1.7, 0.7, 1.2), (2.9, 0.4, 1.6)], 0.0005)
    wave = mix(*((at, knock) for at in t[np.flatnonzero(np.diff(np.floor(slips)))]))
    return eased(wave / np.abs(wave).max(), seconds / 4, seconds / 4)


def boing(seconds: float, start: float, end: float) -> Wave:
    """A spring let go."""
    t = clock(seconds)
    wobble = 1 + 0.22 * np.sin(2 * np.pi * 17 * t) * np.exp(-3 * t / seconds)
    pitch = np.geomspace(start, end, len(t)) * wobble
    return eased((sweep(pitch) + 0.3 * sweep(2 * pitch)) * np.exp(-2 * t / seconds), 0.005, seconds / 3)


def block(note: str) -> Wave:
    """A knock on hollow wood."""
    return _struck(hertz(note), 0.09, [(1, 1, 1), (1.58, 0.35, 1.6), (2.57, 0.2, 2.5)], 0.0015)


def hum(note: str, seconds: float) -> Wave:
    """A held tone that swells and fades, for the back of the music."""
    phase = 2 * np.pi * hertz(note) * clock(seconds)
    wave = np.sin(phase) + 0.4 * np.sin(1.003 * phase) + 0.18 * np.sin(2 * phase) + 0.05 * np.sin(3 * phase)
    return eased(wave, seconds / 3, seconds / 2)


def tuba(note: str, seconds: float) -> Wave:
    """It scoops up to its note, and brightens as it is blown harder."""
    t = clock(seconds)
    pitch = hertz(note) * (1 - 0.08 * np.exp(-t / 0.025) + 0.02 * t * np.sin(2 * np.pi * 6 * t))
    breath = eased(np.ones_like(t), 0.03, seconds / 2)
    return np.asarray(sum(breath ** (1 + n / 3) * sweep(n * pitch) / n for n in range(1, 9))) / 2


def whistle(start: str, end: str, seconds: float) -> Wave:
    """A slide whistle."""
    t = clock(seconds)
    slide = hertz(start) * (hertz(end) / hertz(start)) ** (np.sin(np.pi / 2 * t / seconds) ** 2)
    pitch = slide * (1 + 0.008 * np.sin(2 * np.pi * 7 * t))
    return eased(sweep(pitch) + 0.12 * sweep(2 * pitch), 0.03, seconds / 2)


def bubble(pitch: float, seconds: float = 0.1) -> Wave:
    """A bubble rings higher as it nears the surface."""
    share = clock(seconds) / seconds
    return eased(sweep(pitch * (1 + 1.1 * share)) * np.exp(-4 * share), 0.004, seconds / 4)


def bubbles(count: int, seconds: float, low: float, high: float, seed: int) -> Wave:
    """A scatter of bubbles, thinning out."""
    rng = np.random.default_rng(seed)
    return mix(
        *(
            (seconds * late, (1 - 0.75 * late) * bubble(rng.uniform(low, high), rng.uniform(0.04, 0.1)))
            for late in rng.random(count) ** 1.5
        )
    )


def swish(seconds: float, start: float, end: float) -> Wave:
    """Air that swells and passes from one pitch to another."""
    share = clock(seconds) / seconds
    wave = np.zeros_like(share)
    for seed, (pitch, when) in enumerate(
        zip(np.geomspace(start, end, 6), np.linspace(0.2, 0.8, 6), strict=True)
    ):
        wave += noise(seconds, pitch * 0.8, pitch * 1.2, seed) * np.exp(-(((share - when) / 0.16) ** 2))
    return eased(wave, seconds / 3, seconds / 2)


def pat(seconds: float, low: float, high: float) -> Wave:
    """A burst of noise that dies at once: card on card, or a hand on water."""
    return eased(noise(seconds, low, high) * np.exp(-5 * clock(seconds) / seconds), seconds / 25, seconds / 4)
