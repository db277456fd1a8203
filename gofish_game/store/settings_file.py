"""settings.json, which several running copies may each change."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from . import documents, paths
from .disk import Disk
from .faults import BadFile, Fault
from .settings import FORMAT, Settings, decode, plain, with_decks

# With this mark, a full path really is outside the folder: on a drive that may be unplugged, say.
_PATHS, _RELATIVE = "paths", "relative"


class SettingsFile:
    """A copy keeps its own settings while it runs, and saves only what it has changed."""

    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._path = disk.folder / "settings.json"
        found, _, error = self._read()
        self.settings = self._saved = found or Settings()
        if error and error.fault is not Fault.MISSING:
            self._save(self.settings)  # sets a damaged file aside, and keeps what was sound in it

    def change(self, fields: Mapping[str, Any]) -> None:
        self.settings = replace(self.settings, **fields)
        if (lasting := with_decks(self.settings, str, otherwise=self._saved.deck)) != self._saved:
            self._save(lasting)

    def _save(self, mine: Settings) -> None:
        with self._disk.trying(), self._disk.turn():
            theirs, document, error = self._read()
            if not error or self._disk.clear_away(error):
                store, versions = partial(paths.stored, self._disk.folder), (self._saved, mine, theirs)
                merged = _merged(*(plain(with_decks(each or self._saved, store)) for each in versions))
                self._disk.write(
                    self._path, documents.dump({"format": FORMAT} | document | merged | {_PATHS: _RELATIVE})
                )
                self._saved = mine

    def _read(self) -> tuple[Settings | None, dict[str, Any], BadFile | None]:
        """Whatever is sound, the document with the keys that this version does not know, and any fault."""
        try:
            document = documents.read(self._path, FORMAT, lambda document: document)
        except BadFile as unreadable:
            return None, {}, unreadable
        settings, error = decode(document)
        if error:
            error.path = self._path
        found = partial(
            paths.found, self._disk.folder, may_have_moved=document.value.get(_PATHS) != _RELATIVE
        )
        return with_decks(settings, found), document.value, error


def _merged(before: dict[str, Any], mine: dict[str, Any], theirs: dict[str, Any]) -> dict[str, Any]:
    """Theirs, with my changes since `before`. Decks merge one by one; any other setting is taken whole."""
    merged = _with_changes(before, mine, theirs)
    for name in ("deck_options", "sets_played"):
        merged[name] = _with_changes(before[name], mine[name], theirs[name])
    if theirs["known_decks"] != before["known_decks"]:
        paths = (dict.fromkeys(settings["known_decks"]) for settings in (before, mine, theirs))
        merged["known_decks"] = list(_with_changes(*paths))
    return merged


def _with_changes(before: dict[str, Any], mine: dict[str, Any], theirs: dict[str, Any]) -> dict[str, Any]:
    kept = {key: value for key, value in theirs.items() if key in mine or key not in before}
    return kept | {key: value for key, value in mine.items() if key not in before or value != before[key]}
