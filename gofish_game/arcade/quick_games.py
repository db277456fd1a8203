"""The three games that need no setting up."""

from collections.abc import Mapping
from typing import NamedTuple


class QuickGame(NamedTuple):
    preset: str
    opponents: tuple[str, ...]
    follows_level: bool = False

    def against(self, level: str) -> tuple[str, ...]:
        """The computers' levels, for a player of this level."""
        return (level,) * len(self.opponents) if self.follows_level else self.opponents


QUICK_GAMES: Mapping[str, QuickGame] = {
    "little": QuickGame("little", ("minnow",)),
    "family": QuickGame("classic", ("perch", "perch"), follows_level=True),
    "shark": QuickGame("classic", ("shark",)),
}
