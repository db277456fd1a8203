"""The small moments: a turn begins, a seat goes out, the game ends."""

from gofish_game.engine import GameOver, TurnBegan, WentOut
from gofish_game.match.contest import books_in, unless_drawn

from ....art.animals import Mood
from ....motion.script import Script, wait
from ....world import poses
from ..stage import Stage
from . import times


def turn(stage: Stage, event: TurnBegan) -> Script:
    stage.cue("turn")
    stage.finish()
    for seat, sailor in enumerate(stage.crew.sailors):
        sailor.lit = seat == event.seat
    if stage.was.turn not in (None, event.seat):
        stage.sailor(stage.was.turn or 0).strike(poses.REST)
    yield from stage.sailor(event.seat).move(poses.READY, times.TURN)


def went_out(stage: Stage, event: WentOut) -> Script:
    sailor = stage.sailor(event.seat)
    stage.tell("out")
    sailor.mood = Mood.GRIN
    for pose in (poses.WAVE, poses.WAVE_BACK) * 2:
        yield from sailor.move(pose, times.WENT_OUT / 4)


def game_over(stage: Stage, event: GameOver) -> Script:
    stage.finish()
    books = books_in(stage.view)
    winners = unless_drawn(stage.contest.winners(books), books)
    for seat, sailor in enumerate(stage.crew.sailors):
        sailor.lit = seat in winners
        sailor.mood = Mood.CHEER if sailor.lit else Mood.GRIN
        sailor.strike(poses.CHEER if sailor.lit else poses.REST)
    yield from wait(times.GAME_OVER)
