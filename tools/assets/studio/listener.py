"""Writes down what a clip says, with Whisper. It is never told what to expect."""

from collections.abc import Sequence

import numpy as np
import torch
import transformers
from scipy.signal import resample_poly

from tools.assets.synth.waves import Wave

_RATE = 16000
_WINDOW = 6  # Seconds. Whisper's own 30 would be nearly all silence, and take far longer.
_POSITIONS = 50 * _WINDOW


class Listener:
    def __init__(self, model: str, language: str) -> None:
        self._language = language
        transformers.logging.set_verbosity_error()
        torch.set_num_threads(1)
        self._processor = transformers.WhisperProcessor.from_pretrained(model)
        self._model = transformers.WhisperForConditionalGeneration.from_pretrained(model)
        encoder = self._model.model.encoder
        encoder.config.max_source_positions = _POSITIONS
        encoder.embed_positions = torch.nn.Embedding.from_pretrained(
            encoder.embed_positions.weight[:_POSITIONS]
        )

    def hear(self, waves: Sequence[Wave], rate: int) -> list[str]:
        padded = [np.pad(resample_poly(wave, _RATE, rate), (_RATE // 5, 0)) for wave in waves]
        features = self._processor.feature_extractor(
            padded, sampling_rate=_RATE, max_length=_WINDOW * _RATE, return_tensors="pt"
        ).input_features
        most_tokens = 6 + round(8 * max(map(len, waves)) / rate)
        tokens = self._model.generate(
            features, language=self._language, task="transcribe", max_new_tokens=most_tokens
        )
        return [text.strip() for text in self._processor.batch_decode(tokens, skip_special_tokens=True)]
