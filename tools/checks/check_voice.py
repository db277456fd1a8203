"""Transcribes the clips in assets/voice with Whisper, and lists those it hears as something else.

    python tools/run.py check_voice --language es --held-out
    python tools/run.py check_voice duck "go fish"

A clip matches if what is heard has the same words or the same sounds. Exits with 1 if any does not.
"""

import argparse
import sys
from random import Random

import soundfile

from gofish_game.ui.sound.clips import clip_file
from tools.assets.studio import script
from tools.assets.studio.listener import Listener
from tools.assets.studio.phonemes import likeness
from tools.assets.studio.reader import RATE
from tools.assets.studio.voices import VOICES

_BATCH = 16


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("words", nargs="*", help="check only the clips with all these in speaker or text")
    parser.add_argument("--language", choices=VOICES, default="en")
    parser.add_argument("--held-out", action="store_true", help="check only the clips that are never retaken")
    parser.add_argument("--sample", type=int, help="check only so many, picked at random")
    parser.add_argument("--listener", default="openai/whisper-small", help="the model that transcribes")
    parser.add_argument("--delete", action="store_true", help="delete misheard clips, to record them again")
    options = parser.parse_args()

    script.speak(options.language)
    clips = [
        clip
        for clip in script.clips()
        if all(word.lower() in f"{clip.speaker} {clip}".lower() for word in options.words)
    ]
    if options.held_out or options.delete:
        clips = [clip for clip in clips if script.is_held_out(clip) == options.held_out]
    if options.sample:
        clips = Random(0).sample(clips, min(options.sample, len(clips)))
    if absent := [str(clip) for clip in clips if not clip_file(clip).exists()]:
        parser.error(f"no clip for: {', '.join(absent)}")

    clips.sort(key=lambda clip: len(str(clip)))
    listener = Listener(options.listener, options.language)
    misheard = 0
    for start in range(0, len(clips), _BATCH):
        batch = clips[start : start + _BATCH]
        waves = [soundfile.read(clip_file(clip))[0] for clip in batch]
        for clip, heard in zip(batch, listener.hear(waves, RATE), strict=True):
            if likeness(str(clip), heard) < 1:
                misheard += 1
                print(f"{clip.speaker}\t{clip}\theard as\t{heard}", flush=True)
                if options.delete and not options.held_out:
                    clip_file(clip).unlink()
    print(f"{len(clips) - misheard} of {len(clips)} clips match")
    return 1 if misheard else 0


if __name__ == "__main__":
    sys.exit(main())
