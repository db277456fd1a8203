"""Writes Ogg files: Opus if the name ends in .opus, and otherwise Vorbis."""

from pathlib import Path

import numpy as np
import soundfile

from tools.assets.synth.waves import Wave

_BLOCK = 1 << 15  # libsndfile's encoder overflows its stack when given a long sound at once.
_MARGIN = 0.96  # The player's resampler is not an ideal one.


def write_ogg(file: Path, wave: Wave, rate: int, *, ceiling: float, compression: float) -> None:
    """Writes the sound, turned down if need be so that the decoded file stays under the ceiling."""
    channels = wave.shape[1] if wave.ndim > 1 else 1
    codec = "OPUS" if file.suffix == ".opus" else "VORBIS"
    while True:
        with soundfile.SoundFile(
            file, "w", rate, channels, codec, format="OGG", compression_level=compression
        ) as ogg:
            for start in range(0, len(wave), _BLOCK):
                ogg.write(wave[start : start + _BLOCK])
        peak = _true_peak(soundfile.read(file)[0])
        if peak <= _MARGIN * ceiling:
            return
        wave = wave * (0.99 * _MARGIN * ceiling / peak)


def _true_peak(wave: Wave) -> float:
    """The player resamples, and the wave may rise higher between two samples than at either."""
    return float(2 * np.abs(np.fft.irfft(np.fft.rfft(wave, axis=0), 2 * len(wave), axis=0)).max())
