"""Brings a language's .po file up to date with the game's messages, and lists what it lacks.

    python tools/run.py make_catalogue          # every shipped language
    python tools/run.py make_catalogue de.po    # this file, which is begun if it is not there
    python tools/run.py make_catalogue de.po --clips   # the file name and the words of each clip to record

It exits with 1 if anything is lacking.
"""

import argparse
import sys
from pathlib import Path

import polib

from gofish_game.ui.languages import SHIPPED
from gofish_game.ui.sound.clips import clip_file
from gofish_game.words.catalogues import read
from gofish_game.words.language import Language
from tools.assets.studio.script import clips
from tools.assets.translating.gaps import gaps, merged


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE.po")
    parser.add_argument("--check", action="store_true", help="only list; write nothing")
    parser.add_argument("--clips", action="store_true", help="list the clips instead")
    options = parser.parse_args()
    files = options.files or sorted(SHIPPED.glob("*.po"))
    if options.clips:
        for file in files:
            _list_clips(file)
        return 0
    lacking = 0
    for file in files:
        try:
            old = polib.pofile(str(file), encoding="utf-8") if file.exists() else polib.POFile()
            catalogue = merged(old)
            catalogue.metadata.setdefault("Language", file.stem)
            if not options.check:
                catalogue.save(str(file), newline="\n")
        except (OSError, UnicodeError) as error:
            parser.exit(2, f"{file}: {error}\n")
        found = list(gaps(catalogue))
        lacking += len(found)
        print(*(f"{file.name}: {gap}" for gap in found), f"{file.name}: {len(found)} lacking", sep="\n")
    return bool(lacking)


def _list_clips(file: Path) -> None:
    language, trouble = read(file, own=True)
    if language is None:
        sys.exit(str(trouble))
    Language.current = language
    for clip in clips():
        print(Path(file.stem, *clip_file(clip).parts[-2:]), clip, sep="\t")


if __name__ == "__main__":
    sys.exit(main())
