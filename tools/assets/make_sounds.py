"""Synthesises whichever effects, music and sounds of the waters are missing from assets/sounds.

python tools/run.py make_sounds

To make one afresh, delete its file first. The rest are left, since no two encodings have the same bytes.
"""

import argparse
from pathlib import Path

import numpy as np
import soundfile

from gofish_game.ui.sound.ambience import CALLS, call_file, loop_file
from gofish_game.ui.sound.effects import EFFECTS, sound_file
from gofish_game.ui.sound.layers import LAYERS
from gofish_game.ui.sound.levels import CALL_PEAK, EFFECT_PEAK, LAYER_PEAK, LOOP_PEAK, MUSIC_PEAK
from tools.assets.synth.effects import effects
from tools.assets.synth.music import layers, music
from tools.assets.synth.ogg import write_ogg
from tools.assets.synth.waters import waters
from tools.assets.synth.waves import RATE, Wave

_FINE, _COARSE = 0.5, 0.9  # How hard a file is compressed. The waters are faint, and mostly noise.


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    recipes = effects()
    print(f"{'':14}seconds  peak dB  mean dB  above 5 kHz")
    for name in EFFECTS:
        strength, wave = recipes[name]
        _make(sound_file(name), wave, strength * EFFECT_PEAK, _FINE)
    _make(sound_file("music"), music(), MUSIC_PEAK, _FINE)
    for name, wave in zip(LAYERS, layers(), strict=True):
        _make(sound_file(name), wave, LAYER_PEAK, _FINE)
    for id, water in waters().items():
        _make(loop_file(id), water.loop, water.strength * LOOP_PEAK, _COARSE)
        for number, call in zip(CALLS, water.calls, strict=True):
            _make(call_file(id, number), call, _call_peak(call), _COARSE)


def _call_peak(call: Wave) -> float:
    """A held note is far louder than a knock of the same peak, so it is turned down to match."""
    return CALL_PEAK * min(1.0, float(np.abs(call).max() / call.std()) / 8)


def _make(file: Path, wave: Wave, peak: float, compression: float) -> None:
    if not file.exists():
        file.parent.mkdir(exist_ok=True)
        write_ogg(file, wave * peak / np.abs(wave).max(), RATE, ceiling=peak, compression=compression)
    decoded = soundfile.read(file, always_2d=True)[0]
    power = np.abs(np.fft.rfft(decoded[:, 0])) ** 2
    shrill = power[np.fft.rfftfreq(len(decoded), 1 / RATE) > 5000].sum() / power.sum()
    levels = 20 * np.log10([np.abs(decoded).max(), decoded.std()])
    print(f"{file.stem:14}{len(decoded) / RATE:7.2f}{levels[0]:9.1f}{levels[1]:9.1f}{shrill:13.2%}")


if __name__ == "__main__":
    main()
