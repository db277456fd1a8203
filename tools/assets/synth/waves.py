"""Time, pitch, filters, mixing and a room to play in."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]

RATE = 44100
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def clock(seconds: float) -> Wave:
    """The time of each sample."""
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def hertz(note: str) -> float:
    """The pitch of a note such as "C4" or "F#5"."""
    return 440 * 2 ** ((_SEMITONES[note[0]] + ("#" in note) + 12 * int(note[-1]) - 57) / 12)


def sweep(pitch: Wave) -> Wave:
    """A sine wave that follows a changing pitch."""
    return np.sin(2 * np.pi * np.cumsum(pitch) / RATE)


def eased(wave: Wave, attack: float = 0.003, release: float = 0.03) -> Wave:
    """Starts and ends at rest, since a sudden edge is heard as a click."""
    t = np.arange(len(wave)) / RATE
    rise, fall = np.minimum(1, t / attack), np.minimum(1, t[::-1] / release)
    return np.asarray(wave * (np.sin(np.pi / 2 * rise) * np.sin(np.pi / 2 * fall)) ** 2)


def band(wave: Wave, low: float, high: float) -> Wave:
    """Keeps what lies between two pitches, with gentle slopes."""
    pitch = np.fft.rfftfreq(len(wave), 1 / RATE) + 1e-9
    slopes = np.sqrt((1 + (low / pitch) ** 4) * (1 + (pitch / high) ** 8))
    return np.fft.irfft(np.fft.rfft(wave) / slopes, len(wave))


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Wave:
    wave = band(np.random.default_rng(seed).standard_normal(round(seconds * RATE)), low, high)
    return np.asarray(wave / np.abs(wave).max())


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Sounds added together, each with the second at which it starts."""
    starts = [(round(at * RATE), wave) for at, wave in parts]
    whole = np.zeros(max(start + len(wave) for start, wave in starts))
    for start, wave in starts:
        whole[start : start + len(wave)] += wave
    return whole


def in_turn(waves: Iterable[Wave], gap: float) -> Wave:
    return mix(*((i * gap, wave) for i, wave in enumerate(waves)))


def echo(wave: Wave, seconds: float, seed: int = 0) -> Wave:
    """What a soft room gives back, dying away over `seconds`."""
    room = eased(noise(seconds, 200, 2800, seed) * np.exp(-6.9 * clock(seconds) / seconds), attack=0.025)
    room /= np.sqrt(np.sum(room**2))
    length = len(wave) + len(room)
    padded = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(wave, padded) * np.fft.rfft(room, padded))[:length] / 3


def looped(wave: Wave, length: int) -> Wave:
    """Whatever rings on past the end is heard at the start, as it is when the sound repeats."""
    return np.asarray(np.pad(wave, (0, -len(wave) % length)).reshape(-1, length).sum(axis=0))
