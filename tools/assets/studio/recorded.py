"""What each clip of the current language was made from, to tell when that changes."""

import json
from collections.abc import Iterable
from pathlib import Path

from gofish_game.ui.sound.clips import VOICE, clip_file
from gofish_game.words import Line
from gofish_game.words.language import Language
from tools.assets.studio.pronunciation import as_read
from tools.assets.studio.voices import delivery


def up_to_date(clips: Iterable[Line]) -> list[Line]:
    """Those that have a file, made from today's words and delivery."""
    index = _read()
    return [clip for clip in clips if index.get(_name(clip)) == _recipe(clip) and clip_file(clip).is_file()]


def add(clips: Iterable[Line]) -> None:
    """These have just been recorded."""
    _write(_read() | {_name(clip): _recipe(clip) for clip in clips})


def keep_only(clips: list[Line]) -> None:
    """Deletes every other clip."""
    for stale in set(_index().parent.glob("*/*.opus")) - set(map(clip_file, clips)):
        stale.unlink()
    _write({_name(clip): _recipe(clip) for clip in clips})


def _index() -> Path:
    return VOICE / Language.current.code / "recorded.json"


def _read() -> dict[str, str]:
    return json.loads(_index().read_text(encoding="utf-8")) if _index().exists() else {}


def _write(index: dict[str, str]) -> None:
    _index().parent.mkdir(exist_ok=True)
    _index().write_text(json.dumps(index, indent=0, sort_keys=True, ensure_ascii=False) + "\n", "utf-8")


def _name(clip: Line) -> str:
    return "/".join(clip_file(clip).parts[-2:])


def _recipe(clip: Line) -> str:
    return " ".join(map(str, (*delivery(clip), as_read(str(clip)))))
