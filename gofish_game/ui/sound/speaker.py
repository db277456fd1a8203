"""The one door to the audio device."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import pygame

from gofish_game.words import NOTHING, Line

from .ambience import Ambience
from .effects import EffectChannels
from .layers import BUFFER
from .levels import gain
from .lookout import Lookout, has_driver, would_wait_in_vain
from .music import Music
from .voice import Voice

_CHANNELS = 10  # one for speech, five for effects, two for the water and two for the music's layers
_PATIENCE = 3.0  # seconds that a line waits for its own words, before it is said without them


class _Device(NamedTuple):
    music: Music
    effects: EffectChannels
    voice: Voice
    ambience: Ambience


class Speaker:
    """Plays music, effects, speech and the sound of the water.

    The device is opened by the first `update`, so that it does not hold up the first frame.
    Until then, and while the computer has none, everything is silent. One that turns up later is used.
    """

    def __init__(self) -> None:
        self._device: _Device | None = None
        self._first_update, self._closed = True, False
        self._lookout = Lookout()
        self._music_gain = self._effects_gain = self._voice_gain = 1.0
        self._music_on = self._music_thin = False
        self._layers = 0
        self._water: str | None = None
        self._speech_left = 0.0
        self._waiting, self._waited = NOTHING, 0.0
        self._to_prepare: Sequence[Line] = ()
        self._last_prepared: Sequence[Line] = ()

    @property
    def speaking(self) -> bool:
        return self._speech_left > 0 or bool(self._waiting)

    @property
    def preparing(self) -> bool:
        """Whether own words are being made."""
        return bool(self._device and self._device.voice.own.busy)

    @property
    def lacking(self) -> list[str]:
        """The languages of a deck's words that could not be said."""
        return sorted(self._device.voice.own.lacking) if self._device else []

    def languages(self) -> tuple[str, ...]:
        """Those that the system has a voice for. The first call starts the search, and gives none."""
        return self._device.voice.own.languages() if self._device else ()

    def update(self, dt: float) -> None:
        if not (self._device or self._closed) and (self._first_update or self._lookout.has_found(dt)):
            self._first_update = False
            self._device = _open_device()
        self._speech_left = max(0.0, self._speech_left - dt)
        self._waited += dt
        self._catch_up()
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
            self._device.voice.update()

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
        """Cuts off any speech and says the line. Returns how many seconds that takes: 0.0 if silent.

        A line whose own words must first be made gives 0.0 too, and starts in a later `update`.
        """
        self.hush()
        if self._device and self._voice_gain:
            self._waiting, self._waited = line, 0.0
            self._catch_up()
        return self._speech_left

    def prepare(self, lines: Sequence[Line]) -> None:
        """Has their own words made in the background, as soon as the voice is on."""
        self._to_prepare = self._last_prepared = lines

    def expect(self, line: Line) -> None:
        """It will soon be said, so the next few updates get its clips ready."""
        if self._device and self._voice_gain:
            self._device.voice.expect(line)

    def sound_of(self, line: Line) -> bytes:
        """What would be heard if it were said now: empty for nothing, and equal for two that sound alike."""
        return self._device.voice.samples(line) if self._device and self._voice_gain else b""

    def hush(self) -> None:
        self._speech_left, self._waiting = 0.0, NOTHING
        if self._device:
            self._device.voice.hush()

    def lose_device(self) -> None:
        """It has been unplugged, or its server has stopped."""
        if device := self._device:
            self._device, self._to_prepare = None, self._last_prepared
            self.hush()
            self._lookout.let_go(partial(_close_device, device))

    def close(self) -> None:
        self._lookout.finish()
        if self._device:
            _close_device(self._device)
        self._device, self._closed = None, True
        self.hush()

    def _catch_up(self) -> None:
        if not (self._device and self._voice_gain):
            return
        voice = self._device.voice
        voice.prepare(self._to_prepare)
        self._to_prepare = ()
        if self._waiting and (voice.prepare([self._waiting]) or self._waited > _PATIENCE):
            self._speech_left, self._waiting = voice.say(self._waiting, self._voice_gain), NOTHING


def _close_device(device: _Device) -> None:
    device.voice.own.close()
    if pygame.mixer.get_init():
        pygame.mixer.stop()  # or a sound that ended meanwhile would be reported to a mixer that has half gone
    pygame.mixer.quit()


def _open_device() -> _Device | None:
    if not has_driver() or would_wait_in_vain():
        return None
    try:
        pygame.mixer.init(frequency=44100, size=-16, channels=2, buffer=BUFFER, allowedchanges=0)
    except pygame.error:
        return None
    pygame.mixer.set_num_channels(_CHANNELS)
    voice, *effects, loop, calls, pulse, chase = map(pygame.Channel, range(_CHANNELS))
    return _Device(Music([pulse, chase]), EffectChannels(effects), Voice(voice), Ambience(loop, calls))
