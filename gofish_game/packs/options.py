"""The three choices that the gallery remembers for each deck."""

from dataclasses import dataclass

PASTED = "pasted-"  # begins the id of a list that has no file


@dataclass(frozen=True)
class DeckOptions:
    column: int = 0  # the column to ask with, as an index into a reading's columns
    question: str | None = None  # the user's own asking sentence, with {} for the name
    practise: bool = False
