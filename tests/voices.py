"""A stand-in for the system's voice, so that no test depends on the machine's."""

import math
import time
import wave
import zlib
from array import array

from gofish_game.ui.sound.system_voices import SystemVoice

RATE = 44100


def write_tone(path, seconds=0.05, pitch=440, peak=30000):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        angles = (math.tau * pitch * at / RATE for at in range(round(seconds * RATE)))
        file.writeframes(array("h", (round(peak * math.cos(angle)) for angle in angles)).tobytes())
    return path


class Humming:
    """Hums a note of its own for each text, in English and French. `read` lists what it was given."""

    def __init__(self):
        self.read, self.languages, self.alike = [], ["en-US", "fr-FR"], {}

    def voices(self):
        return [SystemVoice(tag, tag, self) for tag in self.languages]

    def write(self, voice, text, wav):
        self.read.append((voice, text))
        write_tone(wav, pitch=200 + zlib.crc32(self.alike.get(text, text).encode()) % 9000)


def prepared(speaker):
    """Waits for the thread, on no clock of the game's."""
    speaker.update(0)
    while speaker.preparing:
        time.sleep(0.002)
    speaker.update(0)
