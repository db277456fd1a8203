"""The coach's reasons and remarks, in a child's words."""

from gofish_game import coach
from gofish_game.coach import Reason, Remark, Verdict

from .cast import NAMES, Cast
from .line import Line, shown, spoken

# With the set's name, and without it: for the voice, which says the name first, and for Practise.
_REASONS = {
    coach.FaceUp: (
        shown("Look at the cards: {name} has {many}."),
        spoken("Look at the cards: {name} has these.", name=NAMES),
    ),
    coach.TheyAsked: (
        shown("{name} asked for {many}, so {name} has one."),
        spoken("{name} asked for these, so {name} has one.", name=NAMES),
    ),
    coach.SawThemGet: (shown("You saw {name} get {many}."), spoken("You saw {name} get these.", name=NAMES)),
    coach.Counted: (
        shown("Count the cards: {name} must have {many}."),
        spoken("Count the cards: {name} must have these.", name=NAMES),
    ),
    coach.OthersLack: (
        shown("{name} had no {many}, and has not drawn since. Ask someone else!"),
        spoken("{name} had none of these, and has not drawn since. Ask someone else!", name=NAMES),
    ),
    coach.OnlyOne: (
        shown("You have only one {one}, so there are more to find."),
        spoken("You have only one of these, so there are more to find."),
    ),
    coach.BestChance: (
        shown("Nothing is sure, but your best chance is with {many}."),
        spoken("Nothing is sure, but your best chance is with these."),
    ),
    coach.OnlyInPond: (
        shown("Nobody has what you need. Try fishing for {many}."),
        spoken("Nobody has what you need. Try fishing for these."),
    ),
}
_YOU_TOOK = shown("Well spotted! You knew that {target} had {want}.")
_TOOK = shown("Well spotted! {name} knew that {target} had {want}.")
_YOU_MISSED = shown("{better} had {wiser}! You could have asked.")
_MISSED = shown("{better} had {wiser}! {name} could have asked.")
_HOPELESS = shown("{target} could not have {want}. Try asking {better} for {wiser}.")
VERDICTS = {
    Verdict.TAKEN: shown("Well spotted"),
    Verdict.MISSED: shown("Got away"),
    Verdict.HOPELESS: shown("No chance"),
}


def reason(cast: Cast, why: Reason) -> Line:
    name, many = cast.name(getattr(why, "seat", 0)), cast.many(why.rank)
    named, unnamed = (line.of(name=name, many=many, one=cast.one(why.rank)) for line in _REASONS[type(why)])
    return unnamed if cast.pack.practise else named.said_as(many, unnamed)


def remark(cast: Cast, said: Remark) -> Line:
    you, better = said.seat == cast.you, said.better or said.ask
    if said.verdict is Verdict.TAKEN or said.better is None:
        line = _YOU_TOOK if you else _TOOK
    else:
        line = _HOPELESS if said.verdict is Verdict.HOPELESS else _YOU_MISSED if you else _MISSED
    asked = {"target": cast.name(said.ask.target), "want": cast.want(said.ask.want)}
    return line.of(
        name=cast.name(said.seat), better=cast.name(better.target), wiser=cast.want(better.want), **asked
    )
