"""The data folder, as the rest of the game sees it. docs/players/files.md says what is in it."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gofish_game.arcade import trip
from gofish_game.arcade.statistics import BestScore, Tally
from gofish_game.arcade.summary import Summary, summarise
from gofish_game.engine import Game
from gofish_game.match.players import Player
from gofish_game.match.record import Record
from gofish_game.match.seats import GUEST, Seat
from gofish_game.packs.built_in import ALPHABET

from . import paths
from .disk import Disk, fresh_name, fresh_path
from .faults import BadFile, CannotSave, Notice
from .games import GameFiles
from .history import History, best_of_all, tallies_of_all
from .index import Index
from .players import Players
from .records import read_record
from .settings import Settings
from .settings_file import SettingsFile
from .survey import Survey

if TYPE_CHECKING:
    from .decks.library import Library

_RETRY_EVERY = 5  # seconds
_FIRST_LOOK = 0.25  # seconds; if the games take longer, unknown names become players as theirs do
_LATER = timedelta(seconds=2)  # the coarsest that a file system's dates are


def data_folder() -> Path:
    if chosen := os.environ.get("GOFISH_HOME"):
        return Path(os.path.abspath(os.path.expanduser(chosen)))  # noqa: PTH100, PTH111 (as decks' paths are)
    import platformdirs

    return platformdirs.user_data_path("gofish", appauthor=False)


class Home:
    """Trouble with the disk never raises: it becomes a notice, and the run goes on from memory."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.decks = folder / "decks"
        self.alphabet = ALPHABET  # of the Letters deck
        self._disk = Disk(folder)
        self._files = GameFiles(self._disk)
        self._unsaved: dict[str, tuple[Record, Game, Summary]] = {}
        self._branches: dict[str, str] = {}  # where saves go, for a game that another copy also played on
        self._since_retry = 0.0
        self.index = Index(folder / "index")  # what lists read
        self.survey = Survey(self._files, self.index, self._unsaved, self._adopt)  # frames give it time

    @property
    def settings(self) -> Settings:
        return self._settings_file.settings

    def change(self, **fields: Any) -> None:
        """Change these settings and save them. Whatever else another copy has saved stays saved."""
        self._settings_file.change(fields)

    @cached_property
    def players(self) -> Players:
        return Players(self._disk, helper=self.settings.helper)

    @cached_property
    def library(self) -> "Library":
        from .decks.library import Library  # the first frame needs no reader

        return Library(self._disk, lambda: self.alphabet)

    def history(self, player: Player | None = None) -> History:
        """Of this player, or else of whoever is playing."""
        return History(self.index, (player or self.players.current).ids)

    def best_scores(self) -> list[BestScore]:
        """Everyone's, guests included."""
        return best_of_all(self.index, self.players.roster.removed_ids)

    def tallies(self) -> Mapping[str, Tally]:
        return tallies_of_all(self.index, self.players.roster.removed_ids)

    def seated(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        """Names find their players, and the rest are guests."""
        if not self.players.known:  # the first release's players have yet to be made from its games
            self.survey.work(_FIRST_LOOK)
        unsure = not self.players.known and self.survey.under_way
        return self.players.seated(seats, None if unsure else GUEST)

    def new_id(self) -> str:
        return fresh_name()

    def save(self, id: str, record: Record, game: Game | None = None) -> str:
        """Pass the record's `game` to save replaying it.

        Returns the id that lists show it under: `id`, unless another copy has played on differently
        from the same save. Later saves may use either.
        """
        while id in self._branches:
            id = self._branches[id]
        # Games are in the order of their files' dates, which must hold when the clock is set back.
        now, latest = datetime.now().astimezone(), self.index.latest(but=id)
        game = game or record.game()
        self._unsaved[id] = (
            record,
            game,
            summarise(id, record, now if now > latest else latest + _LATER, game),
        )
        self._write(id)
        return self._branches.get(id, id)

    def load(self, id: str) -> Record | None:
        """None if the game has gone or its file is bad; a bad file leaves a notice."""
        if id in self._unsaved:
            return self._unsaved[id][0]
        stamp = self._files.stamp(id)
        try:
            return self.read(self._files.path(id))
        except BadFile as error:
            self._files.clear_away(id, error, stamp)
            self.index.forget(id)
            return None

    def read(self, path: Path) -> Record:
        """A record from anywhere, with its deck found. May raise `BadFile`."""
        return paths.with_paths(read_record(path), partial(paths.found, self.folder))

    def resume(self, id: str) -> tuple[str, Record] | None:
        """Load a game to play on, with the id to save it under."""
        self._branches.pop(id, None)
        if not (record := self.load(id)):
            return None
        return id, replace(record, seats=tuple(map(self.players.as_now, record.seats)))

    def newest_unfinished(self) -> Summary | None:
        return self.history().newest_unfinished()

    def open_waters(self) -> tuple[str, ...]:
        # A deal at launch comes before the survey, so check that the games remain.
        best = self.history().best_of_trip()
        there = (game for game in best if game.id in self._unsaved or self._files.stamp(game.id))
        return trip.Progress(there).open_waters()

    def update(self, dt: float) -> None:
        """Now and then, offer the disk what it has refused."""
        self._since_retry += dt
        if self._since_retry > _RETRY_EVERY and self._disk.refusal:
            self._retry()

    def save_everything(self) -> CannotSave | None:
        """A last, patient try. Says why, if a game would still be lost by quitting."""
        self._disk.patient = True
        self._retry()
        return self._disk.refusal if self._unsaved else None

    def keep_list(self, text: str, title: str) -> Path | None:
        """Write a pasted list into `decks` under a fresh name."""
        with self._disk.trying(), self._disk.turn():
            path = fresh_path(self.decks, paths.safe_stem(title), ".txt")
            self._disk.write(path, text.encode("utf-8", "replace"), flush=True)
            return path
        return None

    def make_decks_folder(self) -> bool:
        with self._disk.trying():
            self.decks.mkdir(parents=True, exist_ok=True)
            return True
        return False

    def take_notices(self) -> list[Notice]:
        """What the player should be told, each thing once."""
        notices, self._disk.notices = self._disk.notices, []
        return notices

    @cached_property
    def _settings_file(self) -> SettingsFile:
        return SettingsFile(self._disk)

    def _retry(self) -> None:
        self._since_retry = 0
        for id in list(self._unsaved):
            self._write(id)
        self.change()
        if "library" in vars(self):
            self.library.retry()
        self.players.save()

    def _adopt(self) -> None:
        self.players.adopt(self.index.people())

    def _write(self, id: str) -> None:
        record, game, summary = self._unsaved[id]
        with self._disk.trying():
            where, stamp = self._files.write(id, record, summary)
            del self._unsaved[id]
            if stamp:
                self.index.add(record, game, summary._replace(id=where), stamp)
            if where != id:
                self._branches[id] = where
            if where != id or not stamp:  # another copy has been at the file
                self.survey.look_again()
            return
        self.index.database.detach()  # no other run is to list a game that has no file
        self.index.add(record, game, summary, (summary.played.timestamp(), 0))
