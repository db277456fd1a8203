"""A Python from conda-forge, whose builds run from any folder and can be fetched for another system."""

import json
from pathlib import Path
from typing import NamedTuple

from .product import files_in
from .programs import run

PYTHON = "3.11"  # 3.12 aborts under Debian 12's Wine, so it could not be tried
TAG = "python" + PYTHON.replace(".", "")


class Package(NamedTuple):
    name: str
    version: str
    licence: str
    texts: tuple[Path, ...]


class Environment:
    def __init__(self, folder: Path, platform: str) -> None:
        self.folder = folder
        self.used: set[Package] = set()  # those with a file in the app
        create = ("micromamba", "create", "--yes", "--quiet", "--no-pyc", "--prefix", folder)
        run(*create, "--platform", platform, "--override-channels", "-c", "conda-forge", f"python={PYTHON}")
        self._owners: dict[Path, Package] = {}
        for record in folder.glob("conda-meta/*.json"):
            about = json.loads(record.read_bytes())
            texts = tuple(files_in(Path(about["extracted_package_dir"], "info/licenses")))
            package = Package(about["name"], about["version"], about["license"], texts)
            self._owners |= dict.fromkeys((folder / file for file in about["files"]), package)

    def take(self, file: Path, copy: Path) -> None:
        """Copies a file into the app, noting whose licence must go with it."""
        self.used.add(self._owners[file])
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(file.read_bytes())
