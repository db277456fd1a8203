"""Gathers the licence of everything in an app. Anything without one stops the build."""

import re
import shutil
import sys
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path
from typing import NamedTuple

from .conda import Package
from .product import NAME, VERSION

_NOTICES = Path(__file__).with_name("notices")
_LGPL_3, _GCC = "lgpl-3 gpl-3", "gpl-3 gcc-exception"

# Shared libraries in wheels that lack their texts: the texts in notices/, and for the GPL family the source.
_LIBRARIES = {
    "asound": ("lgpl-2.1", "https://www.alsa-project.org"),
    "brotlicommon": ("brotli", ""),
    "brotlidec": ("brotli", ""),
    "de265": (_LGPL_3, "https://github.com/strukturag/libde265"),
    "flac": ("flac", ""),
    "fluidsynth": ("lgpl-2.1", "https://github.com/FluidSynth/fluidsynth"),
    "freetype": ("freetype", ""),
    "gcc_s_seh": (_GCC, "https://gcc.gnu.org"),
    "harfbuzz": ("harfbuzz", ""),
    "heif": (_LGPL_3, "https://github.com/strukturag/libheif"),
    "jpeg": ("jpeg", ""),
    "mpg123": ("mpg123", "https://www.mpg123.de"),
    "ogg": ("ogg-vorbis", ""),
    "opus": ("opus", ""),
    "opusfile": ("opusfile", ""),
    "png16": ("png zlib", ""),
    "portmidi": ("portmidi", ""),
    "sdl2": ("sdl2", ""),
    "sdl2_image": ("sdl2_image", ""),
    "sdl2_mixer": ("sdl2_mixer", ""),
    "sdl2_ttf": ("sdl2_ttf freetype harfbuzz", ""),  # on Windows they are built into it
    "sharpyuv": ("webp", ""),
    "sndfile": ("lgpl-2.1", "https://github.com/libsndfile/libsndfile"),
    "stdc++": (_GCC, "https://gcc.gnu.org"),
    "tiff": ("tiff", ""),
    "vorbis": ("ogg-vorbis", ""),
    "vorbisenc": ("ogg-vorbis", ""),
    "vorbisfile": ("ogg-vorbis", ""),
    "wavpack": ("wavpack", ""),
    "webp": ("webp", ""),
    "webpdemux": ("webp", ""),
    "winpthread": ("winpthreads", ""),
    "xmp": ("xmp", ""),
}
_LEFT_OUT = {"pygame-ce": "lgpl-2.1 sdl_gfx", "python": "python-incorporated"}  # by the package itself
_COVER_THEIR_LIBRARIES = ("pillow",)  # in their own licence file
_PUBLIC_DOMAIN = ("blessing",)  # SQLite

_PREFACE = f"""\
{NAME} {VERSION}: licences

The game is free software, and so is what it is built from, apart from any runtime of Microsoft's.
Each part is listed here with the folder that holds its terms. gofish-game includes the fonts and the voices.

The libraries under the GNU LGPL are unmodified, in separate files under "runtime", and you may replace them.
After changing a .py file there, delete the __pycache__ folder beside it.
Portions of this software are copyright the FreeType Project (www.freetype.org).
This software is based in part on the work of the Independent JPEG Group.
"""


class Part(NamedTuple):
    folder: str
    about: str
    texts: tuple[Path, ...]


def gather(conda: Iterable[Package], packages: Path, into: Path) -> None:
    parts = [*map(_of_conda, conda)]
    for wheel in distributions(path=[str(packages)]):
        parts += [_of_wheel(wheel), *_of_libraries(wheel)]
    lines = [_PREFACE]
    for part in sorted(parts):
        lines.append(f"{part.folder:20}{part.about}")
        for text in part.texts:
            (into / part.folder).mkdir(parents=True, exist_ok=True)
            readable = text.name if text.suffix.lower() == ".txt" else f"{text.name}.txt"  # by a double-click
            shutil.copyfile(text, into / part.folder / readable)
    (into / "README.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")


def _notices(names: str) -> tuple[Path, ...]:
    return tuple(_NOTICES / f"{name}.txt" for name in names.split())


def _of_conda(package: Package) -> Part:
    about = f"{package.version}, from conda-forge"
    if package.licence in _PUBLIC_DOMAIN:
        return Part(package.name, f"{about}: in the public domain, with no terms", ())
    plain = (text for text in package.texts if text.suffix.lower() not in (".rtf", ".docx"))
    return _part(package.name, f"{about}: {package.licence}", plain)


def _of_wheel(wheel: Distribution) -> Part:
    name = wheel.name.lower().replace("_", "-")
    texts = (
        Path(file.locate())
        for file in wheel.files or ()
        if file.parts[0].endswith(".dist-info") and re.search("(?i)licen[cs]e|copying|notice", str(file))
    )
    source = "" if name == "gofish-game" else f". Source: https://pypi.org/project/{name}/{wheel.version}/"
    return _part(name, wheel.version + source, texts)


def _part(name: str, about: str, own: Iterable[Path]) -> Part:
    if not (texts := (*own, *_notices(_LEFT_OUT.get(name, "")))):
        sys.exit(f"{name} comes with no licence. Add it to {_NOTICES} and {__file__}.")
    return Part(name, about, texts)


def _of_libraries(wheel: Distribution) -> Iterator[Part]:
    if wheel.name.lower() in _COVER_THEIR_LIBRARIES:
        return
    for file in wheel.files or ():
        if (file.suffix == ".dll" or file.parts[0].endswith(".libs")) and Path(file.locate()).exists():
            name = re.split("[-.]", file.name.lower().removeprefix("lib"))[0]
            if name not in _LIBRARIES:
                sys.exit(f"{wheel.name} brings {file.name}. Add its licence to {_NOTICES} and {__file__}.")
            texts, source = _LIBRARIES[name]
            about = f"{file.name}, in {wheel.name}" + (source and f". Source: {source}")
            yield Part(name, about, _notices(texts))
