"""Reads phrases aloud with Kokoro."""

import json
import shutil
import subprocess
import tarfile
from functools import cache
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import platformdirs
from huggingface_hub import hf_hub_download
from onnx.utils import Extractor
from scipy.ndimage import minimum_filter1d, uniform_filter1d
from scipy.signal import resample_poly

from gofish_game.ui.sound.levels import VOICE_PEAK
from tools.assets.studio.phonemes import phonemes
from tools.assets.studio.pronunciation import as_read
from tools.assets.studio.voices import Delivery
from tools.assets.synth.waves import Wave

RATE = 24000

_MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
_VOICES = "kokoro-js", "1.2.1"  # its makers' npm package

# What passes between the halves: the sounds for each step, and the pitch and energy for each half step.
_PLAN = ["/encoder/MatMul_1_output_0", "/encoder/Reshape_output_0", "/encoder/Reshape_1_output_0"]
_STEP = 0.025  # seconds
_SILENCE = -2  # an energy
_BEFORE, _AFTER = 4, 9  # steps of it that are kept: the "k" of "Duck" is planned as silence

# Moving a whole voice changes its vowels, and so the speaker's size. The Spanish and French voices move far,
# which would blur them: only this share of the way is made so, and the rest by the tune alone.
_MOVED_WHOLE = {"e": 0.35, "f": 0.35}
_FASTEST = 1.45  # past this it swallows sounds
_LOUDNESS = 0.08  # the root mean square of a clip's voiced part
_FRAME = RATE // 100


class Reader:
    """Kokoro is run in halves. The first plans a reading, and is quick; the second makes its sound.

    Half of a short phrase's plan is silence, which is cut in between.
    """

    def __init__(self) -> None:
        model = Extractor(onnx.load(hf_hub_download(_MODEL, "onnx/model.onnx")))
        self._planner = _session(model.extract_model(["input_ids", "style", "speed"], _PLAN))
        self._vocoder = _session(model.extract_model([*_PLAN, "style"], ["waveform"]))
        tokenizer = Path(hf_hub_download(_MODEL, "tokenizer.json")).read_text(encoding="utf-8")
        self._ids: dict[str, int] = json.loads(tokenizer)["model"]["vocab"]

    def read(self, text: str, delivery: Delivery, run_up: str = "") -> Wave:
        """The text, trimmed and levelled. A `run_up` is read first and cut off: it steadies a first sound."""
        unwanted = self._ids_of(phonemes(run_up, delivery.voice) + " ") if run_up else []
        ids = unwanted + self._ids_of(phonemes(as_read(text), delivery.voice))
        style = _styles(delivery.voice)[len(ids) - 1]
        whole = delivery.pitch * _MOVED_WHOLE.get(delivery.voice[0], 1)
        higher = 2 ** (whole / 12)  # which also makes it quicker, so it is read that much slower
        speed = delivery.pace / higher
        while True:
            inputs = {"input_ids": [[0, *ids, 0]], "style": style, "speed": np.array([speed], np.float32)}
            sounds_by_step, pitch, energy = self._planner.run(None, inputs)
            changes = np.flatnonzero(np.diff(sounds_by_step[0]).any(axis=0))
            cut = changes[len(unwanted) - 1] if unwanted else 0
            first, *_, last = cut + np.flatnonzero(energy[0, 2 * cut :: 2] > _SILENCE)
            seconds = (last + 1 - first) * _STEP / higher
            if not delivery.longest or seconds <= delivery.longest or speed > _FASTEST:
                break
            speed *= 1.05
        start, stop = max(0, first - _BEFORE), last + 1 + _AFTER
        halves = slice(2 * start, 2 * stop)
        tune = pitch[:, halves] * np.float32(2 ** ((delivery.pitch - whole) / 12))
        plan = sounds_by_step[..., start:stop], tune, energy[:, halves]
        (wave,) = self._vocoder.run(None, dict(zip(_PLAN, plan, strict=True), style=style))
        wanted = wave.ravel()[round(max(0, cut - start) * _STEP * RATE) :].astype(np.float64)
        return _levelled(_trimmed(resample_poly(wanted, 100, round(100 * higher))))

    def _ids_of(self, sounds: str) -> list[int]:
        return [self._ids[sound] for sound in sounds if sound in self._ids]


def _session(model: onnx.ModelProto) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(model.SerializeToString(), options)


@cache
def _styles(voice: str) -> np.ndarray:
    """One for each length of phrase."""
    folder = platformdirs.user_cache_path("gofish-studio", ensure_exists=True)
    if not (package := folder / f"{'-'.join(_VOICES)}.tgz").exists():
        npm = shutil.which("npm") or "npm"
        subprocess.run([npm, "pack", "--silent", "@".join(_VOICES)], cwd=folder, check=True)
    with tarfile.open(package) as archive:
        file = archive.extractfile(f"package/voices/{voice}.bin")
        assert file
        return np.frombuffer(file.read(), np.float32).reshape(-1, 1, 256)


def _envelope(wave: Wave) -> Wave:
    return np.asarray(np.sqrt(np.abs(uniform_filter1d(wave**2, _FRAME))))


def _trimmed(wave: Wave) -> Wave:
    envelope = _envelope(wave)
    sounding = np.flatnonzero(envelope > envelope.max() / 80)  # Low enough to keep the "k" of "Duck".
    wave = wave[max(0, sounding[0] - _FRAME) : sounding[-1] + 2 * _FRAME]
    from_an_end = np.minimum(np.arange(len(wave)), np.arange(len(wave))[::-1])
    return np.asarray(wave * np.minimum(1, from_an_end / _FRAME))


def _levelled(wave: Wave) -> Wave:
    """As loud as every other clip, with the few peaks that then stand too high eased down."""
    envelope = _envelope(wave)
    wave = wave * _LOUDNESS / wave[envelope > envelope.max() / 10].std()
    room = np.minimum(1, 0.85 * VOICE_PEAK / (np.abs(wave) + 1e-9))
    return np.asarray(wave * uniform_filter1d(minimum_filter1d(room, 2 * _FRAME), _FRAME))
