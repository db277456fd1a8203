"""The music: it fades, ducks under speech, builds as the pond runs dry, and thins for match point."""

import pygame

from .effects import sound_file
from .layers import LAYERS, Layer

_DUCKED = 0.4
_THINNED = 0.15
_FALL_SECONDS = 0.15
_RISE_SECONDS = 1.2  # Slow, so that it does not pump between one line and the next.


class Music:
    """Streams the loop from its file, and stops while it cannot be heard.

    It never pauses. pygame's `pause` and `unpause` hold Python's lock while they wait for the mixer's,
    and the mixer does the reverse whenever a sound ends, so the two can freeze the game for good.
    """

    def __init__(self, channels: list[pygame.Channel]) -> None:
        self._layers = [Layer(name, channel) for name, channel in zip(LAYERS, channels, strict=True)]
        self._swell = self._volume = 0.0
        try:
            pygame.mixer.music.load(sound_file("music"))
        except (pygame.error, OSError):
            self._loaded = False  # The game goes on without it.
        else:
            self._loaded = True

    def update(self, dt: float, gain: float, *, on: bool, ducked: bool, thin: bool, layers: int) -> None:
        aim = 0.0 if not (on and gain) else _THINNED if thin else _DUCKED if ducked else 1.0
        self._swell = max(self._swell - dt / _FALL_SECONDS, min(aim, self._swell + dt / _RISE_SECONDS))
        was, self._volume = self._volume, gain * self._swell
        if not self._loaded:
            return
        if self._volume != was:
            self._follow_volume(was)
        for number, layer in enumerate(self._layers):
            layer.update(dt, self._volume, on=number < layers)

    def _follow_volume(self, was: float) -> None:
        pygame.mixer.music.set_volume(self._volume)
        if not self._volume:
            pygame.mixer.music.stop()
        elif not was:
            pygame.mixer.music.play(loops=-1)
