"""The one door to the audio device."""

from typing import NamedTuple

import pygame

from gofish_game.words import Line

from .ambience import Ambience
from .effects import EffectChannels
from .layers import BUFFER
from .levels import gain
from .music import Music
from .voice import Voice

_CHANNELS = 10  # one for speech, five for effects, two for the water and two for the music's layers


class _Device(NamedTuple):
    music: Music
    effects: EffectChannels
    voice: Voice
    ambience: Ambience


class Speaker:
    """Plays music, effects, speech and the sound of the water.

    The device is opened by the first `update`, so that it does not hold up the first frame.
    Until then, and on a computer that has none, everything is silent.
    """

    def __init__(self) -> None:
        self._device: _Device | None = None
        self._may_open = True
        self._music_gain = self._effects_gain = self._voice_gain = 1.0
        self._music_on = self._music_thin = False
        self._layers = 0
        self._water: str | None = None
        self._speech_left = 0.0

    @property
    def speaking(self) -> bool:
        return self._speech_left > 0

    def update(self, dt: float) -> None:
        if self._may_open:
            self._may_open = False
            self._device = _open_device()
        self._speech_left = max(0.0, self._speech_left - dt)
        if self._device:
            self._device.music.update(
                dt,
                self._music_gain,
                on=self._music_on,
                ducked=self.speaking,
                thin=self._music_thin,
                layers=self._layers,
            )
            self._device.ambience.update(dt, self._water if self._music_on else None, self._effects_gain)
            self._device.effects.update(self._effects_gain)

    def set_volumes(self, music: int, effects: int, voice: int) -> None:
        """Each from 0, silent, to 4. Sounds under way follow."""
        self._music_gain, self._effects_gain, self._voice_gain = gain(music), gain(effects), gain(voice)
        if not self._voice_gain:
            self.hush()
        if self._device:
            self._device.voice.set_gain(self._voice_gain)
            self.update(0.0)

    def play(self, effect: str) -> None:
        """Starts one of `EFFECTS`."""
        if self._device and self._effects_gain:
            self._device.effects.play(effect, self._effects_gain)

    def music(self, on: bool) -> None:
        """Off also silences the water."""
        self._music_on = on

    def thin_music(self, on: bool) -> None:
        """Holds the music down to a trace, until it is told otherwise."""
        self._music_thin = on

    def build_music(self, layers: int) -> None:
        """So many layers, from 0 to 2, fade in over the tune and in step with it."""
        self._layers = layers

    def ambience(self, water: str | None) -> None:
        """Fades to this water's sound, or out. It follows the effects' volume."""
        self._water = water

    def say(self, line: Line) -> float:
        """Cuts off any speech and says the line. Returns how many seconds that takes: 0.0 if silent."""
        self.hush()
        if self._device and self._voice_gain:
            self._speech_left = self._device.voice.say(line, self._voice_gain)
        return self._speech_left

    def hush(self) -> None:
        self._speech_left = 0.0
        if self._device:
            self._device.voice.hush()

    def close(self) -> None:
        if self._device:
            pygame.mixer.quit()
        self._device, self._may_open, self._speech_left = None, False, 0.0


def _open_device() -> _Device | None:
    try:
        pygame.mixer.init(frequency=44100, size=-16, channels=2, buffer=BUFFER, allowedchanges=0)
    except pygame.error:
        return None
    pygame.mixer.set_num_channels(_CHANNELS)
    voice, *effects, loop, calls, pulse, chase = map(pygame.Channel, range(_CHANNELS))
    return _Device(Music([pulse, chase]), EffectChannels(effects), Voice(voice), Ambience(loop, calls))
