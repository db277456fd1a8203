"""Joins a line's clips and a user's own words, and speaks them."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import pygame

from gofish_game.words import Line
from gofish_game.words.line import OwnWords

from .clips import clip_file
from .own_voice import OwnVoice

_KEPT_CLIPS = 48  # about 180 KB for each second
_LONGEST_NAME = 0.6  # seconds
_AFTER_A_NAME, _AFTER_A_SENTENCE = 0.03, 0.16


class Voice:
    """It has one channel, so a new line always replaces the last."""

    def __init__(self, channel: pygame.Channel) -> None:
        self._channel = channel
        self._load = lru_cache(_KEPT_CLIPS)(_load)
        self._expected: list[Path] = []
        self._just_told = False  # so this frame has had a moment or a scene to make
        self.own = OwnVoice()

    def expect(self, line: Line) -> None:
        self._expected = [clip_file(clip) for clip in line.clips()]
        self._just_told = True

    def update(self) -> None:
        """Decodes one of the expected clips: a long line's, all at once, would hold up a frame."""
        if self._expected and not self._just_told:
            with suppress(pygame.error, OSError):
                self._load(self._expected.pop())
        self._just_told = False

    def prepare(self, lines: Iterable[Line]) -> bool:
        """Has their own words made. Returns whether they are ready, or known to be unsayable."""
        parts = (part for line in lines for part in _parts(line, lambda own: self.own.samples(own) != b""))
        unmade = [part for part in parts if isinstance(part, OwnWords) and self.own.samples(part) is None]
        if unmade:
            self.own.prepare(unmade)
        return not unmade

    def samples(self, line: Line) -> bytes:
        """The whole line or nothing. Own words that are not ready give way to what stands in for them."""
        try:
            sounds = [
                self._load(clip_file(part)) if isinstance(part, Line) else self.own.samples(part) or b""
                for part in _parts(line, lambda own: bool(self.own.samples(own)))
            ]
        except (pygame.error, OSError):  # a damaged install
            return b""
        if not all(sounds):
            return b""
        return b"".join([part for sound in sounds for part in (sound, _pause_after(sound))][:-1])

    def say(self, line: Line, gain: float) -> float:
        """Starts the line, and returns its length in seconds."""
        if not (samples := self.samples(line)):
            return 0.0
        sound = pygame.Sound(buffer=samples)
        sound.set_volume(gain)
        self._channel.play(sound)
        return sound.get_length()

    def set_gain(self, gain: float) -> None:
        if sound := self._channel.get_sound():
            sound.set_volume(gain)

    def hush(self) -> None:
        self._channel.stop()


def _parts(line: Line, can_say: Callable[[OwnWords], bool]) -> Iterator[Line | OwnWords]:
    """What has no clip in its language is left to the system's voice."""
    for part in line.parts(can_say):
        yield part if isinstance(part, OwnWords) or clip_file(part).is_file() else part.as_own_words()


def _load(file: Path) -> bytes:
    return pygame.Sound(file).get_raw()


def _pause_after(samples: bytes) -> bytes:
    rate, bits, channels = pygame.mixer.get_init() or (0, 0, 0)
    frame = channels * abs(bits) // 8
    pause = _AFTER_A_NAME if len(samples) < _LONGEST_NAME * rate * frame else _AFTER_A_SENTENCE
    return bytes(round(pause * rate) * frame)
