"""The short loops that join the music, one after the other, as the pond runs dry."""

import pygame

from .effects import sound_file

LAYERS = ("music-pulse", "music-chase")
BUFFER = 1024  # frames that the mixer makes at a time

_RATE, _FRAME_BYTES = 44100, 4
_FADE_SECONDS = 2.1  # a bar


class Layer:
    """It lasts a whole number of bars, so once begun in step with the music it stays so."""

    def __init__(self, name: str, channel: pygame.Channel) -> None:
        self._name, self._channel = name, channel
        self._sound: pygame.Sound | None = None
        self._swell = 0.0

    def update(self, dt: float, volume: float, *, on: bool) -> None:
        """`volume` is the music's, which stops at nothing and starts afresh."""
        was, step = self._swell, dt / _FADE_SECONDS
        self._swell = max(0.0, min(was + (step if on else -step), 1.0)) if volume else 0.0
        if self._swell and not was:
            self._sound = _in_step(self._name)
        if self._sound is None:
            return
        self._sound.set_volume(volume * self._swell)
        if not self._swell:
            self._channel.stop()
            self._sound = None
        elif not was:
            self._channel.play(self._sound, loops=-1)


def _in_step(name: str) -> pygame.Sound | None:
    """A channel cannot start part of the way through, so the loop is cut and rejoined where the music is."""
    try:
        wave = pygame.Sound(sound_file(name)).get_raw()
    except (pygame.error, OSError):
        return None
    mixed = (pygame.mixer.music.get_pos() + 1) * _RATE // 1000 // BUFFER * BUFFER
    cut = mixed * _FRAME_BYTES % len(wave)
    return pygame.Sound(buffer=wave[cut:] + wave[:cut])
