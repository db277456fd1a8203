"""What can be pressed during each beat: one small class for each kind of prompt."""

from gofish_game.match.beats import Beat, Kind, Prompt

from ..table import Table
from .answering import Answering
from .asking import Asking
from .fishing import Fishing
from .laying import Laying
from .listening import Listening
from .prompter import Prompter, Prompting
from .sharing import Handoff, HidingHand, LookingAway, PassingOn
from .watching import Watching

__all__ = ["Prompter", "prompter_for"]

_PROMPTERS: dict[Kind, type[Prompting]] = {
    Kind.ASK: Asking,
    Kind.HANDOFF: Handoff,
    Kind.LOOK_AWAY: LookingAway,
    Kind.HIDE_HAND: HidingHand,
    Kind.PASS_ON: PassingOn,
    Kind.GIVE: Answering,
    Kind.GO_FISH: Answering,
    Kind.CAST: Fishing,
    Kind.SCORE: Laying,
}


def prompter_for(table: Table, beat: Beat) -> Prompter:
    if not isinstance(beat, Prompt):
        return Watching(table, beat)
    by_ear = beat.kind is Kind.ASK and Listening.suits(table)
    return (Listening if by_ear else _PROMPTERS[beat.kind])(table, beat)
