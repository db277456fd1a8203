"""The fonts installed on this computer, those that best match ours first."""

import os
import sys
from functools import cache
from pathlib import Path

_SUFFIXES = {".ttf", ".otf", ".ttc"}

# Bold, plain and wide in coverage. File names are compared in lower case, by how they start.
_FAVOURITES = (
    *("notosans-bold.", "notosansarabic-bold.", "notosanshebrew-bold.", "notosanscjk-bold."),
    *("segoeuib.", "msyhbd.", "yugothb.", "malgunbd.", "nirmalab.", "leelauib."),
    *("arial bold.", "geezapro.", "pingfang.", "hiragino sans gb.", "applesdgothicneo."),
)


@cache
def system_fonts() -> tuple[Path, ...]:
    files = (
        Path(folder, name) for root in _folders() for folder, _, names in os.walk(root) for name in names
    )
    # macOS's LastResort claims every letter, and draws each as a box.
    usable = (file for file in files if file.suffix.lower() in _SUFFIXES and file.stem != "LastResort")
    return tuple(sorted(usable, key=_preference))


def _folders() -> list[str]:
    folders = {
        "win32": ["%WINDIR%/Fonts", "%LOCALAPPDATA%/Microsoft/Windows/Fonts"],
        "darwin": ["/System/Library/Fonts", "/Library/Fonts", "$HOME/Library/Fonts"],
    }.get(
        sys.platform,
        ["/usr/share/fonts", "/usr/local/share/fonts", "$HOME/.local/share/fonts", "$HOME/.fonts"],
    )
    return [os.path.expandvars(folder) for folder in folders]


def _preference(file: Path) -> tuple[int, bool, bool, bool, str]:
    name = file.name.lower()
    rank = next((i for i, start in enumerate(_FAVOURITES) if name.startswith(start)), len(_FAVOURITES))
    unlike_ours = any(style in name for style in ("italic", "oblique", "mono", "serif", "condensed"))
    return rank, unlike_ours, "bold" not in name, "noto" not in name, name
