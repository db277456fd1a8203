"""Visits every screen at 800x600 in a made-up language, and lists text that is cut off or still English.

    python tools/run.py check_language [--language fr] [--out shots] [NAME ...]

It goes where `shots` goes. At each stop it also changes to English and back, to find text that lingers.
In a real language it looks only for what is cut off.
"""

import argparse
import os
import re
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any
from unittest.mock import patch

import pygame

from gofish_game.packs.importing.choices import ENCODINGS
from gofish_game.ui.paint import brush
from gofish_game.ui.paint.cache import SurfaceCache
from gofish_game.ui.paint.lettering import fit, typeset
from gofish_game.ui.paint.picture import Art, Zoom
from gofish_game.ui.paint.slow import SlowArt
from gofish_game.ui.scenes.language import LanguageScene
from gofish_game.words.language import Language
from tools.assets.translating import made_up
from tools.checks import shots
from tools.driver import Driver, headless

SIZE = "800x600"
_WORD = re.compile(r"[^\W\d_]{2,}")
_PATH = re.compile(r"\S*[/\\]\S+[/\\]\S+|\S+\.pdf")


class _Writer(Driver):
    """Notes what it types and pastes, which is a user's text and stays as it is."""

    written: set[str]

    def type(self, text: str) -> None:
        self.written.update(word for end in range(len(text)) for word in _words(text[: end + 1]))
        super().type(text)

    def post(self, kind: int, **fields: Any) -> None:
        self.written.update(_words(fields.get("text", "")))
        super().post(kind, **fields)


class Reader(shots.Studio):
    """Reads what a studio would photograph, and every frame's bubbles, labels and buttons on the way."""

    def __init__(self, out: Path | None, scratch: Path, language: str) -> None:
        super().__init__(out or scratch, SIZE, scratch, language)
        self.faults: set[tuple[str, str]] = set()
        self._photographing = out is not None
        self._lettering: dict[tuple[Art, object], list[tuple[str, bool]]] = {}
        self._users_words = set(_words(shots.LONG_NAMES))
        self._homes, self._seen, self._files = scratch.parent, set[str](), set[Path]()

    def game(self, *arguments: str) -> Driver:
        home = Path(tempfile.mkdtemp(dir=self._homes))
        shutil.copytree(self._homes / "home", home, dirs_exist_ok=True)
        game = _Writer(home, "--seed", "3", *arguments, size=SIZE)
        game.written = self._users_words
        game.on_frame = lambda: self._read(game, type(game.scene).__name__, all_of_it=False)
        return game

    def shoot(self, game: Driver, name: str) -> None:
        game.wait(0.6)
        game.until(lambda: not game.scene.controller.guarded)
        if self._photographing:
            pygame.image.save(game.pixels(), self.out / f"{name}.png")
        self._read(game, name)
        if self.language == made_up.CODE:
            for language in ("en", self.language):
                game.context.change(language=language)
                game.tick(0)
                self._read(game, f"{name}, changed to {language}")

    def strip(self, game: Driver, name: str, *_: object, **__: object) -> None:
        beat = game.beat
        game.until(lambda: not (game.at_table and game.beat is beat))

    def _read(self, game: Driver, where: str, *, all_of_it: bool = True) -> None:
        is_english = Language.current.code == "en"
        strange = set(made_up.ACCENTED if is_english else made_up.VOWELS)
        checks_words = self.language == made_up.CODE and not isinstance(game.scene, LanguageScene)
        for item in game.picture:
            if isinstance(item.art, SlowArt | Zoom) or not (all_of_it or getattr(item.art, "text", "")):
                continue
            for text, cut in self._texts(game, item.art):
                words = self._games_words(text)
                if cut and words:
                    self._note(where, f"cut off in a {type(item.art).__name__}", text)
                if checks_words and strange & set("".join(words)):
                    self._note(where, "lingers" if is_english else "English", text)

    def _games_words(self, text: str) -> list[str]:
        """Without paths, the names of encodings, and whatever is in the user's own files."""
        if text not in self._seen:
            self._seen.add(text)
            for file in set(self.scratch.rglob("*")) - self._files:
                self._files.add(file)
                is_list = file.suffix in (".txt", ".csv")
                self._users_words.update(_words(f"{file.name} {file.read_text('utf-8') if is_list else ''}"))
        words = [] if text in ENCODINGS.values() else _words(_PATH.sub("", text))
        return [word for word in words if word not in self._users_words]

    def _note(self, where: str, fault: str, text: str) -> None:
        if (fault, text) not in self.faults:
            self.faults.add((fault, text))
            print(f"{where}: {fault}: {text!r}", flush=True)

    def _texts(self, game: Driver, art: Art) -> list[tuple[str, bool]]:
        theme = game.context.theme
        if (found := self._lettering.get((art, theme))) is None:
            found = self._lettering[art, theme] = []

            def watched(
                text: str, font: Any, size: int, colour: str, box: Any, **more: Any
            ) -> pygame.Surface:
                found.append((text, fit(text, font, size, box, more["smallest"], True).cut))
                return typeset(text, font, size, colour, box, **more)

            with patch.object(brush, "typeset", watched):
                art.draw(brush.Brush(game.context.screen.scale, theme, SurfaceCache(0)))
        return found


def _words(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="NAME", help="as for `shots`")
    parser.add_argument("--language", default=made_up.CODE)
    parser.add_argument("--out", type=Path, help="also save the pictures here")
    options = parser.parse_args()
    sets = {each.__name__: each for each in shots.SETS}
    if unknown := set(options.names) - set(sets):
        parser.error(f"there is no set {', '.join(unknown)}; the sets are {', '.join(sets)}")
    headless()
    os.environ["LANGUAGE"] = options.language
    if options.out:
        options.out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        made_up.install(Path(scratch, "home"))
        faults = 0
        for name in (
            options.names or sets
        ):  # each afresh, so that one's users' words excuse no other's English
            sets[name](reader := Reader(options.out, Path(tempfile.mkdtemp(dir=scratch)), options.language))
            faults += len(reader.faults)
    print(f"{faults} faults")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
