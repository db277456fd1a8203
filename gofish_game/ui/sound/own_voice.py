"""Sound for what has no clip: a deck's own file, or else the system's voice. It is made on a thread."""

from array import array
from collections import OrderedDict, deque
from collections.abc import Iterable
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from threading import Lock, Thread
from typing import TYPE_CHECKING

import pygame

from gofish_game.packs.limits import MEGABYTE, SOUND_BYTES
from gofish_game.words.line import OwnWords

from .levels import VOICE_PEAK

if TYPE_CHECKING:
    from .system_voices import SystemVoice

KEPT_BYTES = 32 * MEGABYTE  # three minutes
LONGEST_FILE = 120  # seconds
LONGEST_SOUND = 10  # seconds: the rest is cut off

_ENTRY = 4096  # what even a failure counts for, so that those are bounded too
_FULL = 2**15 - 1
_SILENCE, _HUSH = 100, 0.02  # a lower peak is no sound; below this share of the peak, an end is trimmed
_MARGIN = 0.03  # seconds left at each end


class OwnVoice:
    """Only the thread waits for anything. It lives while there is work."""

    def __init__(self) -> None:
        self.lacking: set[str] = set()  # languages that a deck wanted and the system has no voice for
        self._voices: list[SystemVoice] | None = None
        self._made: OrderedDict[OwnWords, bytes] = OrderedDict()  # empty for what cannot be said
        self._bytes = 0
        self._wanted: deque[OwnWords] = deque()
        self._thread: Thread | None = None
        self._lock, self._mixer = Lock(), Lock()
        self._closed = False

    @property
    def busy(self) -> bool:
        return self._thread is not None

    def languages(self) -> tuple[str, ...]:
        """Without their countries. There are none until the voices have been listed."""
        if self._voices is None:
            self.prepare(())
        return tuple(sorted({voice.language.partition("-")[0] for voice in self._voices or ()}))

    def samples(self, words: OwnWords) -> bytes | None:
        """None if they are yet to be made, and empty if they cannot be."""
        with self._lock:
            if words in self._made:
                self._made.move_to_end(words)
            return self._made.get(words)

    def prepare(self, wanted: Iterable[OwnWords]) -> None:
        """In this order, and ahead of whatever was wanted before."""
        with self._lock:
            self._wanted = deque(dict.fromkeys([*wanted, *self._wanted]))
            if self._thread is None:
                self._thread = Thread(target=self._work, name="own-voice", daemon=True)
                self._thread.start()

    def close(self) -> None:
        """Once this returns, the mixer may be shut."""
        with self._mixer:
            self._closed = True

    def _work(self) -> None:
        from . import system_voices  # its imports would slow the launch

        if self._voices is None:
            self._voices = system_voices.installed()
        while words := self._next():
            self._keep(words, self._make(words, system_voices.voice_for(words.language, self._voices)))

    def _next(self) -> OwnWords | None:
        with self._lock:
            while self._wanted and not self._closed:
                if (words := self._wanted.popleft()) not in self._made:
                    return words
            self._thread = None
            return None

    def _make(self, words: OwnWords, voice: "SystemVoice | None") -> bytes:
        with suppress(OSError, ValueError, pygame.error):
            if words.sound and (samples := self._decode(_read(words.sound))):
                return samples
        with suppress(OSError, pygame.error):
            if voice:
                return self._decode(voice.read(words.text))
        if words.in_a_deck:
            self.lacking = self.lacking | {words.language}  # a new set, since the frame loop reads it
        return b""

    def _decode(self, file: bytes) -> bytes:
        with self._mixer:
            if self._closed or not file:
                return b""
            rate, _, channels = pygame.mixer.get_init() or (0, 0, 0)
            raw = pygame.Sound(file=BytesIO(file)).get_raw()
        return _levelled(array("h", raw[: LONGEST_SOUND * rate * channels * 2]), rate, channels)

    def _keep(self, words: OwnWords, samples: bytes) -> None:
        with self._lock:
            self._made[words] = samples
            self._bytes += _ENTRY + len(samples)
            while self._bytes > KEPT_BYTES:
                self._bytes -= _ENTRY + len(self._made.popitem(last=False)[1])


def _read(path: Path) -> bytes:
    """The mixer decodes all of a file or none, and a small one can last for hours."""
    from tinytag import TinyTag, TinyTagException

    if not path.is_file() or path.stat().st_size > SOUND_BYTES:
        return b""
    with suppress(TinyTagException):  # the mixer may still know it
        if (TinyTag.get(path, tags=False).duration or 0) > LONGEST_FILE:
            return b""
    return path.read_bytes()


def _levelled(samples: "array[int]", rate: int, channels: int) -> bytes:
    """As loud as a clip, so that the mix cannot clip, and with no silence round it."""
    # Generators, where `max(samples)` would keep the frame loop from the interpreter until it was done.
    peak = max((abs(sample) for sample in samples), default=0)
    if peak < _SILENCE:
        return b""
    frames, margin = range(len(samples) // channels), round(_MARGIN * rate)

    def first_loud(order: Iterable[int]) -> int:
        return next(
            at for at in order if max(map(abs, samples[at * channels : (at + 1) * channels])) > peak * _HUSH
        )

    start, end = max(0, first_loud(frames) - margin), first_loud(reversed(frames)) + margin
    scale = VOICE_PEAK * _FULL / peak
    return array("h", (int(each * scale) for each in samples[start * channels : end * channels])).tobytes()
