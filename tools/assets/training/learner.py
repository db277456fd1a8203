"""A small network that can be trained: rectified layers, and the SOAP optimiser."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TypeAlias

import numpy as np

from .tables import Array

Layers: TypeAlias = tuple[Array, ...]  # for each layer: a row of biases, then a row of weights for each input

MOMENTUM, MEMORY = 0.9, 0.99
STEPS_A_BASIS = 40


def outputs(layers: Layers, rows: Array) -> Array:
    """What calling a `Learner` returns, for compiled code."""
    for depth, layer in enumerate(layers):
        rows = _through(layer, rows, 0.0 if depth < len(layers) - 1 else -1e30)
    return rows


def _through(layer: Array, rows: Array, floor: float) -> Array:
    sums: Array = np.dot(rows, layer[1:])
    for row in range(sums.shape[0]):
        for unit in range(sums.shape[1]):
            sums[row, unit] = max(sums[row, unit] + layer[0, unit], np.float32(floor))
    return sums


class Learner:
    def __init__(self, sizes: Sequence[int], rng: np.random.Generator) -> None:
        self.layers: Layers = tuple(
            rng.normal(0, (2 / inputs) ** 0.5, (1 + inputs, units)).astype(np.float32)
            for inputs, units in pairwise(sizes)
        )
        self.layers[-1][:] *= 0.1
        self._optimisers = [_Soap(layer) for layer in self.layers]
        self._inputs: list[Array] = []

    def __call__(self, rows: Array) -> Array:
        self._inputs = []
        for layer in self.layers:
            self._inputs.append(np.maximum(rows, 0, out=rows) if self._inputs else rows)
            rows = rows @ layer[1:]
            rows += layer[0]
        return rows

    def nudge(self, wanted: Array, rate: float) -> None:
        """Move each output of the last call up or down, in proportion to `wanted`."""
        slope, ones = wanted.astype(np.float32), np.ones(len(wanted), np.float32)
        for depth, rows in reversed(list(enumerate(self._inputs))):
            uphill = np.vstack([ones @ slope, rows.T @ slope])
            if depth:
                slope = np.dot(slope, self.layers[depth][1:].T)
                slope *= rows > 0
            self.layers[depth][:] += rate * self._optimisers[depth].step(uphill)

    def weights(self) -> list[list[list[float]]]:
        """As the game reads them: for each layer, for each unit, its bias and then its weights."""
        return [layer.T.astype(float).round(3).tolist() for layer in self.layers]


class _Soap:
    """Adam along the principal axes of a layer's slopes, which suits inputs as alike as these."""

    def __init__(self, layer: Array) -> None:
        self._mean, self._square = np.zeros_like(layer), np.zeros_like(layer)
        self._spreads = [np.zeros((size, size), np.float32) for size in layer.shape]
        self._axes = [np.eye(size, dtype=np.float32) for size in layer.shape]
        self._steps = 0

    def step(self, slope: Array) -> Array:
        for spread, side in zip(self._spreads, (slope, slope.T), strict=True):
            spread += (1 - MEMORY) * (side @ side.T - spread)
        if self._steps % STEPS_A_BASIS == 0:
            self._turn_axes()
        self._steps += 1
        left, right = self._axes
        self._mean += (1 - MOMENTUM) * (slope - self._mean)
        self._square += (1 - MEMORY) * ((left.T @ slope @ right) ** 2 - self._square)
        size = np.sqrt(self._square / (1 - MEMORY**self._steps))
        step: Array = left @ (left.T @ self._mean @ right / (size + 1e-4 * size.mean() + 1e-12)) @ right.T
        return step

    def _turn_axes(self) -> None:
        axes = [np.linalg.eigh(spread)[1] for spread in self._spreads]
        left, right = ((new.T @ old) ** 2 for new, old in zip(axes, self._axes, strict=True))
        self._square, self._axes = left @ self._square @ right.T, axes
