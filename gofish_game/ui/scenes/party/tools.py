"""What can be done with one boat at the jetty."""

from dataclasses import replace
from functools import partial

from gofish_game.match import line_up
from gofish_game.match.seats import GUEST, TEAMS, Seat
from gofish_game.words import NOTHING, Line, labels, screens
from gofish_game.words import party as words

from ...context import Context
from ...geometry import Box
from ...input.choice import Action, Choice
from ...widgets import alike, button
from ..players.naming import ask_name
from ..writing import WritingScene
from .gathering import Gathering
from .joining import JoiningScene

_WIDTH, _HEIGHT, _GAP = 250, 72, 8
RIM = 10  # of the board that they are on


def choices(context: Context, seat: Seat, number: int, x: float, y: float) -> list[Choice]:
    """In a row that hangs from this point. The Shark has none while everyone is against him."""
    gathering = Gathering(context)
    if seat.net:
        return []
    tools: list[tuple[str, Line, str, Action | Line]] = [
        ("change", words.SOMEONE_ELSE, "again", partial(_change, context, seat))
    ]
    if seat.is_person:
        tools.append(("name", words.NAME, "pencil", partial(_rename, context, seat)))
        tools.append(("helper", labels.HELPER, "helper", partial(_switch_helper, context, seat)))
    if seat.team:
        other = next(team for team in TEAMS if team != seat.team)
        swap = partial(gathering.swap, seat, replace(seat, team=other))
        tools.append(("flag", words.SWAP_FLAG, f"team-{other}", swap))
    leave = partial(gathering.leave, seat) if len(gathering.everyone) > 1 else words.ONE_PERSON
    tools.append(("remove", words.GO_ASHORE, "cross", leave))
    w = len(tools) * (_WIDTH + _GAP) - _GAP
    row = Box(x - w / 2, y, w, _HEIGHT).kept_in(context.screen.box.inset(20 + RIM))
    return alike(
        [
            button(f"{id}:{number}", box, text, picture, act, ticked=id == "helper" and seat.helper)
            for (id, text, picture, act), box in zip(tools, row.across(len(tools), _GAP), strict=True)
        ]
    )


def _change(context: Context, seat: Seat) -> None:
    context.stack.step_in(JoiningScene(context, partial(Gathering(context).swap, seat), seat))


def _switch_helper(context: Context, seat: Seat) -> None:
    Gathering(context).swap(seat, replace(seat, helper=not seat.helper))
    if not seat.helper:
        context.speaker.say(words.WHAT_THE_OWL_DOES)


def _rename(context: Context, seat: Seat) -> None:
    gathering = Gathering(context)
    others = {line_up.looks(other.name) for other in gathering.everyone if other.animal != seat.animal}
    if seat.player != GUEST and (player := context.players.of(seat)):
        ask_name(context, player, others)
        return

    def objection(text: str) -> Line:
        return screens.NAME_TAKEN if line_up.looks(gathering.renamed(seat, text).name) in others else NOTHING

    context.stack.push(
        WritingScene(
            context,
            screens.YOUR_NAME,
            seat.name if line_up.has_typed_name(seat) else "",
            placeholder=labels.ANIMALS[seat.animal],
            longest=line_up.LONGEST_NAME,
            objection=objection,
            done=lambda text: gathering.swap(seat, gathering.renamed(seat, text)),
            speaker=seat,
        )
    )
