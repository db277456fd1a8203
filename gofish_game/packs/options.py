"""The choices that the settings remember for each deck."""

from dataclasses import dataclass

PASTED = "pasted-"  # begins the id of a list that has no file


@dataclass(frozen=True)
class DeckOptions:
    column: int = 0  # as the first release chose the column to ask with: an index into a reading's places
    question: str | None = None  # the user's own asking sentence, with {} for the name
    practise: bool = False
    title: str | None = None  # in place of the file's name
    language: str | None = None  # in place of the one that the file suggests
    deleted: bool = False  # from the gallery; its file and its edits stay
