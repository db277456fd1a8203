"""The one place that maps events to motion. Each script travels from the view before to the view after."""

from gofish_game.arcade.points import score
from gofish_game.engine import (
    Asked,
    Booked,
    Caught,
    Dealt,
    Drew,
    GameOver,
    LuckyDraw,
    Missed,
    SwamAway,
    TurnBegan,
    WentOut,
)
from gofish_game.match.beats import Show
from gofish_game.match.match_point import is_match_point
from gofish_game.words import table as words
from gofish_game.words.cast import Cast

from ....art.basics import shout
from ....geometry import Box
from ....motion.easing import brake
from ....motion.script import Script, together, wait_while
from ....theme import SUN
from ....world.layers import Layer
from ..announcer import Announcer
from ..board import Board
from ..setup import Arrangement
from ..stage import Stage
from . import times
from .ask import ask, match_point
from .book import book, swim_away
from .catch import catch
from .deal import deal
from .go_fish import draw, go_fish, lucky_draw
from .turns import game_over, turn, went_out

_POINTS_RISE = 60


def show(board: Board, announcer: Announcer, beat: Show, arrangement: Arrangement) -> None:
    stage = board.stage(beat, arrangement, announcer.cue)

    def moment() -> Script:
        yield from _perform(stage, beat)
        stage.finish()

    def script() -> Script:
        yield from announcer.begin(beat.heard)
        yield from together(moment(), _points(stage, beat, board.cast))
        if isinstance(beat.event, GameOver):
            yield from announcer.finish_line()

    board.play(script())


def _perform(stage: Stage, beat: Show) -> Script:
    match event := beat.event:
        case Dealt():
            return deal(stage, event)
        case TurnBegan():
            return turn(stage, event)
        case Asked():
            return (match_point if is_match_point(beat.heard, stage.contest) else ask)(stage, event)
        case Caught():
            return catch(stage, event)
        case Missed():
            return go_fish(stage, event)
        case Drew():
            return draw(stage, event)
        case LuckyDraw():
            return lucky_draw(stage, event)
        case Booked():
            return book(stage, event)
        case SwamAway():
            return swim_away(stage, event)
        case WentOut():
            return went_out(stage, event)
        case GameOver():
            return game_over(stage, event)


def _points(stage: Stage, beat: Show, cast: Cast) -> Script:
    """What a person has just won rises into their score."""
    history, seat = beat.heard.history, beat.heard.turn
    if seat is None or not cast.seats[seat].is_person or cast.contest.has_teams:
        return
    if won := score(history, seat, cast.seats).points - score(history[:-1], seat, cast.seats).points:
        yield from wait_while(lambda: not stage.told)
        stage.cue("points")
        box, rise = stage.layout.score, 0 if stage.calm else _POINTS_RISE
        gain = shout(
            Box(box.x, box.bottom + rise, box.w, 70), words.POINTS_WON.of(points=won), 52, SUN, "right"
        )
        stage.effects.add(
            lambda t: gain.moved(0, -rise * brake(t))._replace(alpha=min(1, 8 * t, 4 - 4 * t)),
            times.POINTS,
            Layer.SPEECH,
        )
