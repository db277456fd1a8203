"""The data folder, as the rest of the game sees it. docs/files.md says what is in it."""

import os
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from gofish_game.arcade.summary import Summary
from gofish_game.engine import Game
from gofish_game.match.record import Record

from .disk import Disk, fresh_name
from .faults import Notice
from .lists import write_list
from .settings import Settings
from .settings_file import SettingsFile
from .shelf import Shelf


def data_folder() -> Path:
    if chosen := os.environ.get("GOFISH_HOME"):
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (Path's raises for "~nobody")
    import platformdirs

    return platformdirs.user_data_path("gofish", appauthor=False)


class Home:
    """Trouble with the disk never raises: it becomes a notice, and the run goes on from memory."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.decks = folder / "decks"
        self._disk = Disk(folder)
        self._shelf = Shelf(self._disk)

    @property
    def settings(self) -> Settings:
        return self._settings_file.settings

    def change(self, **fields: Any) -> None:
        """Change these settings and save them. Whatever else another copy has saved stays saved."""
        self._settings_file.change(fields)

    def new_id(self) -> str:
        return fresh_name()

    def save(self, id: str, record: Record, game: Game | None = None) -> str:
        """Pass the record's `game` to save replaying it.

        Returns the id that lists show it under: `id`, unless another copy has played on differently
        from the same save. Later saves may use either.
        """
        return self._shelf.save(id, record, game)

    def load(self, id: str) -> Record | None:
        """None if the game has gone or its file is bad; a bad file leaves a notice."""
        return self._shelf.load(id)

    def resume(self, id: str) -> tuple[str, Record] | None:
        """Load a game to play on, with the id to save it under."""
        return self._shelf.resume(id)

    def summaries(self) -> Sequence[Summary]:
        """Every game, last played first. It looks at every file's date, so call it once a screen."""
        return self._shelf.summaries()

    def newest_unfinished(self) -> Summary | None:
        """Quick enough for the first frame: an old game may be missed until a lost index has caught up."""
        return self._shelf.newest_unfinished()

    def open_waters(self) -> tuple[str, ...]:
        """It reads no game, so one that the index lacks counts only once a list has caught up with it."""
        return self._shelf.open_waters()

    def catch_up(self, count: int) -> int:
        """Index up to `count` games, and say how many remain. At 0, `summaries` has none to replay.

        The first call costs as much as `summaries`, so it belongs to a list's screen, not to the menu.
        """
        return self._shelf.catch_up(count)

    def keep_list(self, text: str, title: str) -> Path | None:
        """Write a pasted list into `decks` under a fresh name."""
        try:
            with self._disk.lock.held():
                return write_list(self.decks, text, title)
        except OSError as error:
            self._disk.notices.cannot_save(error)
            return None

    def make_decks_folder(self) -> bool:
        try:
            self.decks.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            self._disk.notices.cannot_save(error)
            return False
        return True

    def report(self, error: BaseException) -> Path | None:
        """Write a report of an unexpected error, and say where it is."""
        from .reports import write_report  # its imports would slow every launch

        return write_report(error, self.folder / "reports")

    def take_notices(self) -> list[Notice]:
        """What the player should be told, each thing once."""
        return self._disk.notices.take()

    @cached_property
    def _settings_file(self) -> SettingsFile:
        return SettingsFile(self._disk)
