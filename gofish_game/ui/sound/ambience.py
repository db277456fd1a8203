"""The sound of each water: a steady loop, and now and then a call over it, such as an owl or a bell."""

from pathlib import Path
from random import Random

import pygame

from .effects import sound_file

CALLS = range(1, 4)  # each water has a file for each
_FALL_SECONDS = 0.5
_RISE_SECONDS = 1.5
_FIRST_CALL = 2.0  # seconds after the loop begins
_BETWEEN_CALLS = (5.0, 11.0)  # from one's start to the next: longer than any of them


def loop_file(water: str) -> Path:
    return sound_file(f"waters/{water}")


def call_file(water: str, call: int) -> Path:
    return sound_file(f"waters/{water}-{call}")


class Ambience:
    """One water fades out before the next fades in, so two never add up.

    The files are short, and one at most is decoded in a frame. A long loop on a thread would not do:
    the mixer holds its lock while it decodes, which stops the music and any frame that plays a sound.
    """

    def __init__(self, loop: pygame.Channel, calls: pygame.Channel) -> None:
        self._loop, self._calls = loop, calls
        self._water: str | None = None  # the one that is heard
        self._sounds: dict[Path, pygame.Sound] = {}
        self._swell = self._until_call = 0.0
        self._last_call = 0
        self._rng = Random()

    def update(self, dt: float, water: str | None, gain: float) -> None:
        water = water if gain else None
        if water != self._water:
            self._swell = max(0.0, self._swell - dt / _FALL_SECONDS)
            if not self._swell:
                self._change_to(water)
        elif water:
            self._swell = min(1.0, self._swell + dt / _RISE_SECONDS)
            self._until_call -= dt
            if self._until_call <= 0:
                self._call(water)
        for sound in self._sounds.values():
            sound.set_volume(gain * self._swell)

    def _change_to(self, water: str | None) -> None:
        self._loop.stop()
        self._calls.stop()
        self._sounds.clear()
        self._water, self._until_call = water, _FIRST_CALL
        if water:
            self._play(self._loop, loop_file(water), loops=-1)

    def _call(self, water: str) -> None:
        self._last_call = self._rng.choice([call for call in CALLS if call != self._last_call])
        self._until_call = self._rng.uniform(*_BETWEEN_CALLS)
        self._play(self._calls, call_file(water, self._last_call))

    def _play(self, channel: pygame.Channel, file: Path, loops: int = 0) -> None:
        if file not in self._sounds:
            try:
                self._sounds[file] = pygame.Sound(file)
            except (pygame.error, OSError):
                return  # The game goes on without it.
            self._sounds[file].set_volume(0)
        channel.play(self._sounds[file], loops)
