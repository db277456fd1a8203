"""The order of right-to-left writing: Unicode's bidirectional algorithm, without explicit embeddings.

Each letter gets a level, and odd levels run right to left. The game's sentences are English, with
names set into them, which calls for two departures: see `reads_leftwards` and `_number_kind`.

python-bidi 0.6.12 will not do. It gives a reordered string, but SDL joins Arabic letters from runs in
reading order, each with its direction. It also puts the 2 of "gives דן 2 Whales" before the name.
"""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby
from typing import TypeVar

T = TypeVar("T")

# One character for each kind of letter, so that the rules can be patterns. The rest are neutral: "_".
_KINDS = {"L": "L", "R": "R", "AL": "R", "EN": "9", "AN": "9", "ES": ",", "CS": ",", "ET": "%", "WS": " "}
_NUMBER = re.compile(r"%*9+(?:,9+)*%*")
_NEUTRALS = re.compile(r"[^LR9]+")


def reads_leftwards(text: str) -> bool:
    """Unicode goes by the first letter, but an English sentence may well begin with a Hebrew name."""
    if text.isascii():
        return False
    kinds = set(map(_kind, text))
    return "R" in kinds and "L" not in kinds


def levels(clusters: Sequence[str], leftwards: bool) -> list[int]:
    base = "R" if leftwards else "L"
    kinds = base + "".join(_kind(cluster[0]) for cluster in clusters) + base
    kinds = _NUMBER.sub(lambda number: _number_kind(number) * len(number[0]), kinds)
    kinds = _NEUTRALS.sub(lambda gap: _gap_kind(gap, base) * len(gap[0]), kinds)
    level = {"L": 2 if leftwards else 0, "R": 1, "9": 2}
    return [level[kind] for kind in kinds[1:-1]]


def left_to_right(items: Sequence[tuple[int, T]]) -> list[T]:
    """Items, each with its level, from the order in which they are read into the order they are seen."""
    for depth in (2, 1):
        turned: list[tuple[int, T]] = []
        for deep, group in groupby(items, key=lambda item: item[0] >= depth):
            turned += list(group)[:: -1 if deep else 1]
        items = turned
    return [item for _, item in items]


def _kind(letter: str) -> str:
    return _KINDS.get(unicodedata.bidirectional(letter), "_")


def _number_kind(number: re.Match[str]) -> str:
    """A number goes with the writing before it, unless it counts an English word: "gives דן 2 Whales"."""
    kinds, start = number.string, number.start()
    after_english = kinds.rfind("L", 0, start) > kinds.rfind("R", 0, start)
    return "L" if after_english or kinds.startswith(("L", " L"), number.end()) else "9"


def _gap_kind(gap: re.Match[str], base: str) -> str:
    sides = {gap.string[gap.start() - 1], gap.string[gap.end()]}
    return "L" if sides == {"L"} else base if "L" in sides else "R"
