"""How long a beat lasts in which nothing travels."""

import math

from gofish_game.match.beats import Beat, EveryoneLook, Think, Tip
from gofish_game.match.past import is_first_round
from gofish_game.words import lesson, prompts
from gofish_game.words.cast import Cast

from ....motion.script import Script, wait
from ..announcer import Announcer
from . import times

_GLANCE, _LETTERS_A_SECOND = 1.5, 18


def wait_out(beat: Beat, announcer: Announcer, cast: Cast, *, instant: bool) -> Script:
    match beat:
        case Tip(topic=topic):
            text = lesson.tip(cast, topic)
            yield from announcer.finish_line()
            announcer.say(text)
            # At instant speed only input is waited for, and a tip is worth a press.
            yield from wait(math.inf if instant else _GLANCE + len(str(text)) / _LETTERS_A_SECOND)
            yield from announcer.finish_line(whole=True)
        case EveryoneLook() if not instant:
            announcer.sound("everyone-look")
            if spoken := is_first_round(beat.view.history):
                announcer.say(prompts.EVERYONE_LOOK)
            yield from wait(times.EVERYONE_LOOK if spoken else times.LOOK_AT_THE_CHIME)
        case Think() if not instant:
            yield from wait(times.THINK)
