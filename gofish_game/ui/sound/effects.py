"""The sound effects, and the channels on which they play."""

from pathlib import Path

import pygame

from gofish_game.match.seats import CHARACTERS

from ..assets import ASSETS
from .levels import EFFECT_PEAK, EFFECTS_ROOM

EFFECTS = (
    *("focus", "press", "back", "refuse", "pick", "whoosh"),
    *("deal", "cast", "ask", "suspense", "miss", "splash", "reel", "lucky"),
    *(f"catch-{streak}" for streak in range(1, 7)),
    *("book", "snap", "land", "swim", "out", "points"),
    *("wind-up", "plop", "nibble", "skip", "haul", "big-catch", "dive", "sail", "match-point"),
    *("ripple", "jump", "peep"),
    *(f"giggle-{animal}" for animal in CHARACTERS),
    *("shark-fin", "shark-bow"),
    *("turn", "your-turn", "look-away", "everyone-look"),
    *("count", "star", "win", "tie", "lose", "firework", "crown"),
)


def sound_file(name: str) -> Path:
    return ASSETS / "sounds" / f"{name}.ogg"


class EffectChannels:
    """Plays effects over one another. When every channel is busy, the oldest gives way."""

    def __init__(self, channels: list[pygame.Channel]) -> None:
        self._channels = channels  # The one that started longest ago comes first.
        self._sounds: dict[str, pygame.Sound] = {}
        self._just_started: set[str] = set()
        self._share = 1.0

    def update(self, gain: float) -> None:
        self._just_started.clear()
        if not self._playing():  # Turning a ringing note back up would be heard.
            self._share = 1.0
        self._set_strength(gain)

    def play(self, effect: str, gain: float) -> None:
        # Two copies begun in one frame are only the same sound, twice as loud.
        if effect in self._just_started or not self._load(effect):
            return
        self._just_started.add(effect)
        channel = next((channel for channel in self._channels if not channel.get_busy()), self._channels[0])
        channel.stop()
        self._channels.remove(channel)
        self._channels.append(channel)
        self._share = min(1.0, EFFECTS_ROOM / (EFFECT_PEAK * (self._playing() + 1)))
        self._set_strength(gain)
        channel.play(self._sounds[effect])

    def _playing(self) -> int:
        return sum(channel.get_busy() for channel in self._channels)

    def _set_strength(self, gain: float) -> None:
        # On the sounds, since a channel forgets its volume whenever it starts to play.
        for sound in self._sounds.values():
            sound.set_volume(gain * self._share)

    def _load(self, effect: str) -> bool:
        if effect not in self._sounds:
            try:
                self._sounds[effect] = pygame.Sound(sound_file(effect))
            except (pygame.error, OSError):
                return False
        return True
