"""The pond's tune: a slow waltz for marimba, plucked strings and a few drops of water."""

from collections.abc import Iterator

import numpy as np

from tools.assets.synth.instruments import block, bubble, chime, drum, hum, marimba, pat, pluck
from tools.assets.synth.waves import RATE, Wave, echo, looped, mix

_BEAT = 0.7
_BAR = 3 * _BEAT
_LEAD_IN = 0.06

# The bass note, then the notes to pick.
_CHORDS = {
    "C": "C3 G3 C4 E4",
    "Dm": "D3 A3 D4 F4",
    "Em": "E3 G3 B3 E4",
    "F": "F2 A3 C4 F4",
    "G": "G2 G3 B3 D4",
    "Am": "A2 A3 C4 E4",
}

# A bar is a chord and six half beats. A dot lets the last note ring.
_VERSE = """
    C  E5 .  .  D5 C5 .  | Em G4 .  .  .  B4 .  | F  A4 .  C5 .  F5 .  | C  E5 .  .  .  .  .
    Am E5 .  .  G5 E5 .  | F  C5 .  A4 .  C5 .
"""
_OPEN_END = "Dm D5 .  .  E5 F5 .  | G  D5 .  .  .  .  .\n"
_HOME_END = "G  D5 .  .  G4 B4 .  | C  C5 .  .  .  .  .\n"
_BRIDGE = """
    F  A5 .  .  .  G5 F5 | C  G5 .  E5 .  .  .  | Dm F5 .  .  .  E5 D5 | Am E5 .  C5 .  .  .
    F  A4 .  C5 .  A5 .  | Em G5 .  .  .  E5 .  | Dm F5 .  E5 .  A4 .  | G  D5 .  .  .  .  .
"""
_REST = "F  .  .  .  .  A5 .  | C  G5 .  .  .  .  .  | F  .  .  .  .  C5 .  | G  D5 .  .  .  .  .\n"
_FORM = (
    (marimba, _VERSE + _OPEN_END),
    (marimba, _VERSE + _HOME_END),
    (chime, _BRIDGE),
    (marimba, _VERSE + _HOME_END),
    (chime, _REST),
)

Note = tuple[float, Wave, float]  # When, what, and where: 0 is left and 1 is right.


def music() -> Wave:
    """The loop, in stereo."""
    notes = list(_notes())
    length = round(sum(len(_bars(score)) for _, score in _FORM) * _BAR * RATE)
    sides = []
    for side, ear in enumerate((np.cos, np.sin)):
        dry = mix(*((at, wave * ear(np.pi / 2 * where)) for at, wave, where in notes))
        sides.append(looped(mix((0, dry), (0, 0.6 * echo(dry, 2.2, seed=side))), length))
    # The file starts just before the first beat, where it is quietest and the encoder's error least.
    return np.roll(np.stack(sides, axis=1), round(_LEAD_IN * RATE), axis=0)


def layers() -> list[Wave]:
    """Two bars each: a trot at twice the tune's pace, and a chase at four times.

    They lie under every chord in turn, so they keep to notes that suit them all.
    """
    pulse = [(beat, (1 if beat % 3 == 0 else 0.6) * drum(0.3, 98)) for beat in range(6)]
    pulse += [(beat + 0.5, 0.8 * block(("G4", "C5")[beat % 3 > 0])) for beat in range(6)]
    pulse += [(half / 2, 0.8 * pluck("G3", 0.6)) for half in range(12)]
    run = ("G4 C5 D5 G5 " * 2 + "G4 C5 D5 A5 ") + ("G4 C5 D5 G5 " + "A4 D5 G5 A5 " + "C6 A5 G5 D5")
    chase = [
        (step / 4, (0.7 if step % 4 else 1) * marimba(note, 0.3)) for step, note in enumerate(run.split())
    ]
    chase += [(step / 4, (0.2 + 0.2 * (step % 2)) * pat(0.06, 1500, 3600)) for step in range(24)]
    return [_two_bars(pulse, 3.0), _two_bars(chase, 1.8)]


def _two_bars(notes: list[tuple[float, Wave]], drive: float) -> Wave:
    """Its peaks are rounded off, so that it is heard in the little room that the mix has left."""
    dry = mix(*((_LEAD_IN + beat * _BEAT, wave) for beat, wave in notes))
    wave = looped(mix((0, dry), (0, 0.5 * echo(dry, 1.0))), round(2 * _BAR * RATE))
    return np.tanh(drive * wave / np.abs(wave).max())


def _bars(score: str) -> list[list[str]]:
    return [bar.split() for bar in score.replace("\n", "|").split("|") if bar.strip()]


def _notes() -> Iterator[Note]:
    rng = np.random.default_rng(4)

    def touch(beat: float, wave: Wave, where: float) -> Note:
        """A player is never quite even."""
        return beat * _BEAT + rng.uniform(0, 0.012), wave * rng.uniform(0.85, 1), where

    bars = [(lead, bar) for lead, score in _FORM for bar in _bars(score)]
    for number, (lead, (chord, *melody)) in enumerate(bars):
        start = 3 * number
        bass, *picked = _CHORDS[chord].split()
        yield touch(start, 0.7 * pluck(bass, 3.2), 0.5)
        for half, string in ((1, 0), (2, 1), (3, 2), (4, 1)) if number >= 8 else ((2, 1), (4, 2)):
            yield touch(start + half / 2, 0.3 * pluck(picked[string], 1.8), 0.25 + 0.08 * string)
        for note in picked[:2]:
            yield touch(start, 0.05 * hum(note, 1.4 * _BAR), 0.6)
        for half, note in enumerate(melody):
            if note != ".":
                yield touch(start + half / 2, (0.6 if lead is marimba else 0.42) * lead(note, 1.7), 0.6)
        if number % 4 == 3:
            yield touch(start + 2, 0.12 * bubble(520), 0.85)
            yield touch(start + 2.5, 0.08 * bubble(700), 0.15)
