"""While there is no audio device, looks out for one. SDL reports none until the mixer is open."""

import struct
import sys
from collections.abc import Callable
from threading import Thread

from ..sdl import library

_LOOK_EVERY = 3.0  # seconds
_AUDIO, _SIGNED_16 = 0x10, 0x8010  # SDL_INIT_AUDIO and AUDIO_S16
_WANTED = struct.pack("iHBBHHIPP", 44100, _SIGNED_16, 2, 0, 1024, 0, 0, 0, 0)  # an SDL_AudioSpec


class Lookout:
    """It works on a thread, since a sound server can be slow. Meanwhile nothing may use the mixer."""

    def __init__(self) -> None:
        self._thread: Thread | None = None
        self._found = False
        self._until_look = _LOOK_EVERY

    def let_go(self, close: Callable[[], None]) -> None:
        """Of a device that has been lost. Another may be there already."""
        self._start(close)

    def has_found(self, dt: float) -> bool:
        """True once for each look that found a device which would open."""
        if self._thread and self._thread.is_alive():
            return False
        found, self._found, self._thread = self._found, False, None
        self._until_look -= dt
        if self._until_look <= 0 and not found:
            self._start(lambda: None)
        return found

    def finish(self, patience: float = 2) -> None:
        if self._thread:
            self._thread.join(patience)

    def _start(self, first: Callable[[], None]) -> None:
        def work() -> None:
            first()
            self._found = _a_device_opens()

        self._until_look = _LOOK_EVERY
        self._thread = Thread(target=work, name="audio-lookout", daemon=True)
        self._thread.start()


def has_driver() -> bool:
    """Asked first, and not of SDL_InitSubSystem, since each failure there adds to a one-byte count of
    who needs the event queue. Once that has wrapped round, closing a device shuts the queue down."""
    if (sdl := library()) is None or sdl.SDL_WasInit(_AUDIO):
        return True
    if sdl.SDL_AudioInit(None):
        return False
    sdl.SDL_AudioQuit()
    return True


def would_wait_in_vain() -> bool:
    """On Windows with nothing plugged in, SDL tries for 8 s to open a device, and no frame is drawn."""
    sdl = library() if sys.platform == "win32" else None
    if sdl is None or sdl.SDL_InitSubSystem(_AUDIO):
        return False
    listed = sdl.SDL_GetNumAudioDevices(0)
    sdl.SDL_QuitSubSystem(_AUDIO)
    return not listed


def _a_device_opens() -> bool:
    """Not through pygame, which would keep the frame loop from the interpreter until it was done."""
    if (sdl := library()) is None:
        return True  # only the mixer can tell
    if not has_driver() or sdl.SDL_InitSubSystem(_AUDIO):
        return False
    # With none listed, trying would only fill the console with ALSA's complaints.
    device = sdl.SDL_GetNumAudioDevices(0) and sdl.SDL_OpenAudioDevice(None, 0, _WANTED, None, 0)
    if device:
        sdl.SDL_CloseAudioDevice(device)
    sdl.SDL_QuitSubSystem(_AUDIO)
    return bool(device)
