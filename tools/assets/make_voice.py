"""Records the spoken lines that are new or changed, and deletes the clips that are no longer needed.

    python tools/run.py make_voice [--language es]

A line is read again, a little differently, until Whisper hears it rightly; or else the closest is kept.
The first run fetches the models, and the voices with `npm`.
"""

import argparse
import json
from pathlib import Path

from gofish_game.ui.sound.clips import VOICE, clip_file
from gofish_game.ui.sound.levels import VOICE_PEAK
from gofish_game.words import Line
from gofish_game.words.language import Language
from gofish_game.words.line import NARRATOR
from tools.assets.studio import script
from tools.assets.studio.listener import Listener
from tools.assets.studio.pronunciation import as_read, likeness
from tools.assets.studio.reader import RATE, Reader
from tools.assets.studio.voices import VOICES, delivery
from tools.assets.synth.ogg import write_ogg
from tools.assets.synth.waves import Wave

_INDEX = "recorded.json"  # what each clip was made from, to tell when that changes
_BATCH = 16
_PACES = (1, 0.9, 1.08, 0.82)  # of each attempt
_CLEAR = 0.94  # a likeness. In a long sentence, the last few sounds are as often the listener’s fault
_COMPRESSION = 0.93  # about 24 kilobits a second


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--language", choices=VOICES, default="en")
    parser.add_argument("--speakers", nargs="+", choices=VOICES["en"], help="record only these")
    parser.add_argument("--listener", default="openai/whisper-base", help="the model that judges")
    parser.add_argument(
        "--attempts", type=int, default=2, help="the most readings of a line: 1 (unjudged) to 4"
    )
    options = parser.parse_args()

    script.speak(options.language)
    clips = script.clips()
    index = _keep_only(clips)
    missing = sorted((clip for clip in clips if _name(clip) not in index), key=_order)
    missing = [clip for clip in missing if clip.speaker in (options.speakers or [clip.speaker])]
    print(f"{len(index)} clips kept, {len(missing)} to record", flush=True)
    if not missing:
        return
    reader = Reader()
    listener = Listener(options.listener, options.language) if options.attempts > 1 else None
    for start in range(0, len(missing), _BATCH):
        for clip, wave in _best(missing[start : start + _BATCH], reader, listener, options.attempts).items():
            clip_file(clip).parent.mkdir(exist_ok=True)
            write_ogg(clip_file(clip), wave, RATE, ceiling=VOICE_PEAK, compression=_COMPRESSION)
            index[_name(clip)] = _recipe(clip)
        _save(index)  # so that a run that is stopped loses little
        print(f"{len(index)} of {len(clips)}", flush=True)


def _order(clip: Line) -> tuple[bool, int]:
    """Whisper is quickest with a batch of like lengths."""
    return clip.speaker == NARRATOR, len(str(clip))


def _folder() -> Path:
    return VOICE / Language.current.code


def _name(clip: Line) -> str:
    return clip_file(clip).relative_to(_folder()).as_posix()


def _recipe(clip: Line) -> str:
    return " ".join(map(str, (*delivery(clip), as_read(str(clip)))))


def _keep_only(clips: list[Line]) -> dict[str, str]:
    """Deletes stale clips, and returns the index of those that are left."""
    file = _folder() / _INDEX
    recorded = json.loads(file.read_text(encoding="utf-8")) if file.exists() else {}
    kept = [clip for clip in clips if recorded.get(_name(clip)) == _recipe(clip) and clip_file(clip).exists()]
    for stale in set(_folder().glob("*/*.opus")) - set(map(clip_file, kept)):
        stale.unlink()
    index = {_name(clip): _recipe(clip) for clip in kept}
    _save(index)
    return index


def _save(index: dict[str, str]) -> None:
    _folder().mkdir(exist_ok=True)
    text = json.dumps(index, indent=0, sort_keys=True, ensure_ascii=False)
    (_folder() / _INDEX).write_text(text + "\n", encoding="utf-8")


def _best(batch: list[Line], reader: Reader, listener: Listener | None, attempts: int) -> dict[Line, Wave]:
    unjudged = [clip for clip in batch if listener is None or script.is_held_out(clip)]
    best = {clip: reader.read(str(clip), delivery(clip)) for clip in unjudged}
    batch = [clip for clip in batch if clip not in best]
    scores = dict.fromkeys(batch, -1.0)
    for pace in _PACES[:attempts]:
        if not (unclear := {clip: delivery(clip) for clip in batch if scores[clip] < _CLEAR}):
            break
        waves = [reader.read(str(clip), way._replace(pace=way.pace * pace)) for clip, way in unclear.items()]
        for clip, wave, heard in zip(unclear, waves, listener.hear(waves, RATE), strict=True):
            if (score := likeness(str(clip), heard)) > scores[clip]:
                best[clip], scores[clip] = wave, score
    for clip in batch:
        if scores[clip] < _CLEAR:
            print(f"unclear ({scores[clip]:.2f}): {clip.speaker}: {clip}")
    return best


if __name__ == "__main__":
    main()
