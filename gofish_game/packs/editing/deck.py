"""A deck's table. It is immutable, so undoing is going back to an earlier one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from ..importing.choices import GUESS, Choices
from ..importing.entries import Entry
from ..importing.reading import Reading
from ..options import DeckOptions
from ..pack import Pack, Photo, Word
from ..remarks import BadDeck, Remark


@dataclass(frozen=True)
class Row:
    now: Entry
    was: Entry | None = None  # in the file; None if it was typed in the editor
    ticked: bool = False
    deleted: bool = False


@dataclass(frozen=True)
class Column:
    heading: str = ""
    language: str | None = None
    added: bool = False  # in the editor; these come after the file's own


@dataclass(frozen=True)
class Deck:
    id: str  # a built-in deck's name, or a path
    title: str
    rows: tuple[Row, ...] = ()
    columns: tuple[Column, ...] = (Column(added=True),)
    name: int = 0  # the column that names the sets
    faces: tuple[int, ...] = ()  # the columns that the cards show
    chosen: Choices = GUESS  # what the player has settled, in place of a guess
    edition: str = ""  # of an archive: what it unpacked to
    # The rest is found afresh whenever it is opened.
    read_as: Choices = field(default=GUESS, compare=False)
    given: DeckOptions = field(default=DeckOptions(), compare=False)  # the options that it came with
    remarks: tuple[Remark, ...] = field(default=(), compare=False)
    bad_pictures: Mapping[Path, BadDeck] = field(default_factory=dict, compare=False)
    out_of_reach: BadDeck | None = field(default=None, compare=False)  # why the kept copy stands in

    def options(self, remembered: Mapping[str, DeckOptions]) -> DeckOptions:
        return remembered.get(self.id, self.given)

    @cached_property
    def living(self) -> list[int]:
        return [index for index, row in enumerate(self.rows) if not row.deleted]

    @cached_property
    def ticked(self) -> list[int]:
        return [index for index in self.living if self.rows[index].ticked]

    @property
    def in_play(self) -> list[int]:
        """With nothing ticked, all of it is played."""
        return self.ticked or self.living

    @property
    def pictures(self) -> list[Path]:
        cells = (cell for index in self.living for cell in self.rows[index].now.cells.values())
        return list(dict.fromkeys(cell.path for cell in cells if isinstance(cell, Photo)))


def from_reading(reading: Reading, column: int = 0) -> Deck:
    """`column` is that of `DeckOptions`. It may have gone from the file since."""
    name = reading.places[column] if 0 < column < len(reading.places) else reading.name
    faces = reading.faces if name == reading.name else sorted({reading.name, *reading.faces} - {name})
    return Deck(
        reading.id,
        reading.title,
        tuple(Row(entry, entry) for entry in reading.rows),
        tuple(map(Column, reading.headings, reading.languages)) or Deck.columns,
        name,
        tuple(faces),
        GUESS if name == reading.name else Choices(name=name),
        read_as=reading.choices,
        remarks=reading.remarks,
        bad_pictures=reading.bad_pictures,
    )


def from_built_in(pack: Pack) -> Deck:
    """A row for each set, so that it can be ticked."""
    entries = [Entry({0: Word(each.one)}) for each in pack.sets]
    return Deck(pack.id, pack.title, tuple(Row(entry, entry) for entry in entries), (Column(),))
