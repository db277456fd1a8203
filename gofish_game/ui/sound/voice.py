"""Joins a line's clips and speaks them."""

from functools import lru_cache
from pathlib import Path

import pygame

from gofish_game.words import Line

from .clips import clip_file

_KEPT_CLIPS = 48  # about 180 KB for each second
_LONGEST_NAME = 0.6  # seconds
_AFTER_A_NAME, _AFTER_A_SENTENCE = 0.03, 0.16


class Voice:
    """It has one channel, so a new line always replaces the last."""

    def __init__(self, channel: pygame.Channel) -> None:
        self._channel = channel
        self._load = lru_cache(_KEPT_CLIPS)(_load)

    def say(self, line: Line, gain: float) -> float:
        """Starts the line, and returns its length in seconds. It is said whole or not at all."""
        try:
            parts = [part for clip in line.clips() for part in self._load(clip_file(clip))]
        except (pygame.error, OSError):  # a damaged install, or a language that has no clips
            return 0.0
        if not parts:
            return 0.0
        sound = pygame.Sound(buffer=b"".join(parts[:-1]))
        sound.set_volume(gain)
        self._channel.play(sound)
        return sound.get_length()

    def set_gain(self, gain: float) -> None:
        if sound := self._channel.get_sound():
            sound.set_volume(gain)

    def hush(self) -> None:
        self._channel.stop()


def _load(file: Path) -> tuple[bytes, bytes]:
    """A clip's samples, and the pause that would follow them."""
    sound = pygame.Sound(file)
    pause = _AFTER_A_NAME if sound.get_length() < _LONGEST_NAME else _AFTER_A_SENTENCE
    rate, bits, channels = pygame.mixer.get_init() or (0, 0, 0)
    return sound.get_raw(), bytes(round(pause * rate) * channels * abs(bits) // 8)
