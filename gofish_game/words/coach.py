"""The coach's reasons and remarks, in a child's words."""

from collections import Counter

from gofish_game.coach import (
    BestChance,
    Counted,
    FaceUp,
    OnlyInPond,
    OnlyOne,
    OthersLack,
    Reason,
    Remark,
    SawThemGet,
    TheyAsked,
    Verdict,
)

from .cast import Cast


def reason(cast: Cast, why: Reason) -> str:
    many = cast.many(why.rank)
    match why:
        case FaceUp(seat):
            return f"Look at the cards: {cast.name(seat)} has {many}."
        case TheyAsked(seat):
            return f"{cast.name(seat)} asked for {many}, so {cast.name(seat)} has one."
        case SawThemGet(seat):
            return f"You saw {cast.name(seat)} get {many}."
        case Counted(seat):
            return f"Count the cards: {cast.name(seat)} must have {many}."
        case OthersLack(seat):
            none = "none of these" if cast.unsayable else f"no {many}"
            return f"{cast.name(seat)} had {none}, and has not drawn since. Ask someone else!"
        case OnlyOne(rank):
            return f"You have only one {cast.one(rank)}, so there are more to find."
        case BestChance():
            return f"Nothing is sure, but your best chance is with {many}."
        case OnlyInPond():
            return f"Nobody has what you need. Try fishing for {many}."


def remark(cast: Cast, said: Remark) -> str:
    who = cast.who(said.seat)
    asked = f"{cast.whom(said.ask.target)} for {cast.want(said.ask.want)}"
    if said.verdict is Verdict.TAKEN or said.better is None:
        return f"A sure catch! {who} asked {asked}."
    better = f"{cast.whom(said.better.target)} for {cast.want(said.better.want)}"
    if said.verdict is Verdict.MISSED:
        return f"{who} missed a sure catch: asking {better}."
    return f"Asking {asked} was sure to fail. Better: {better}."


def summary(counts: Counter[Verdict]) -> str:
    return (
        f"Sure catches taken: {counts[Verdict.TAKEN]}. Sure catches missed: {counts[Verdict.MISSED]}. "
        f"Asks sure to fail: {counts[Verdict.HOPELESS]}."
    )
