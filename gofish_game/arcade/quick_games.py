"""The three games that need no setting up."""

from collections.abc import Mapping
from typing import NamedTuple


class QuickGame(NamedTuple):
    preset: str
    opponents: tuple[str, ...]


QUICK_GAMES: Mapping[str, QuickGame] = {
    "little": QuickGame("little", ("minnow",)),
    "family": QuickGame("classic", ("perch", "perch")),
    "shark": QuickGame("classic", ("shark",)),
}
