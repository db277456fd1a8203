"""Captures what the sound card would get during a whole game, played in real time, and checks it.

python tools/run.py check_recording [--music]

Without music, silence is real, so each moment must make its own sound. With it, the mix is loudest.
"""

import argparse
import os
import sys
import tempfile
from array import array
from collections import defaultdict
from pathlib import Path

import pygame

from gofish_game.match.beats import Show
from gofish_game.words import Line
from tools.driver import Driver

FULL_SCALE, AUDIBLE = 32767, 0.01
BYTES_A_SECOND = 44100 * 2 * 2
# This game has every kind of moment.
ARGUMENTS = ("--players", "Frog,cpu:perch,cpu:minnow", "--rules", "quick,jokers", "--seed", "34")


def record(folder: Path, *, music: bool) -> tuple[list[tuple[str, int]], list[str]]:
    """Where in the capture each beat begins, and the lines that began while another was sounding."""
    capture = folder / "capture.raw"
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(capture))
    os.environ["SDL_DISKAUDIODELAY"] = "22"  # a buffer lasts 23 ms, and writing it takes the rest
    beats, overlaps, last = [], [], None
    with Driver(folder / "home", *ARGUMENTS, size="640x480") as game:
        game.context.change(music=4 * music, effects=4, voice=4)
        speaker, say = game.context.speaker, game.context.speaker.say

        def watched(line: Line) -> float:
            if speaker.speaking:
                overlaps.append(str(line))
            return say(line)

        speaker.say = watched
        game.tick()
        while game.at_table or game.scene.controller.idle < 4:
            if game.at_table and game.beat is not last:
                last = game.beat
                beats.append(
                    (type(last.event).__name__ if isinstance(last, Show) else "", capture.stat().st_size)
                )
            if game.prompt and game.scene.controller.idle > 0.5:
                game.post(pygame.KEYDOWN, key=pygame.K_RETURN)
                game.post(pygame.KEYUP, key=pygame.K_RETURN)
            game.app.turn()
    return beats, overlaps


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--music", action="store_true")
    with tempfile.TemporaryDirectory() as folder:
        beats, overlaps = record(Path(folder), music=parser.parse_args().music)
        samples = array("h", (Path(folder) / "capture.raw").read_bytes())
    peaks = defaultdict(list)
    for (name, start), (_, end) in zip(beats, [*beats[1:], ("", 2 * len(samples))], strict=True):
        # The first tenth of a second may still hold the end of the moment before.
        heard = samples[(start + BYTES_A_SECOND // 10) // 2 : end // 2]
        peaks[name].append(max(map(abs, heard), default=0) / FULL_SCALE)
    del peaks[""]
    for name, found in peaks.items():
        print(f"{name:10} {len(found):3} times, the quietest peaking at {min(found):.2f}")
    peak = max(map(abs, samples)) / FULL_SCALE
    seconds = 2 * len(samples) / BYTES_A_SECOND
    print(f"{seconds:.0f} s, peak {peak:.2f} of full scale, lines over another: {overlaps}")
    return int(peak >= 0.999 or bool(overlaps) or min(map(min, peaks.values())) < AUDIBLE)


if __name__ == "__main__":
    sys.exit(main())
