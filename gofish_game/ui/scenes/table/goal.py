"""The sign at the table for a trip's goal or the daily pond's twist, and what is said about it."""

from dataclasses import replace
from functools import partial

import pygame

from gofish_game.arcade.goals import Aim, Goal, Progress, progress
from gofish_game.arcade.legs import goal_of
from gofish_game.arcade.twists import Twist, twist_of
from gofish_game.engine import Dealt, View
from gofish_game.match.beats import Beat, Prompt, Show
from gofish_game.words import Line, daily
from gofish_game.words import trip as words
from gofish_game.words.cast import Cast

from ...art.animals import head
from ...art.basics import icon, sprite
from ...art.bubbles import Bubble, bubble
from ...art.buttons import Button
from ...art.goals import TWISTS, Steps, goal_drawing, steps_grid
from ...geometry import Box
from ...input.choice import Choice
from ...input.controller import Controller
from ...memo import Memo
from ...motion.easing import mix, smooth
from ...motion.script import Script, advance, wait
from ...paint.brush import Brush, Sheet
from ...paint.picture import Art, Item, art
from ...theme import CREAM, MIST, PAPER, SUN
from ...widgets import button
from ...world import poses
from ...world.line import arc
from .layout import Layout
from .prompts.prompter import CORNER_ROW
from .table import Table

_READING, _CHEERING, _FLIGHT = 2.2, 1.5, 0.8  # seconds, at the least
_PICTURE, _STAR, _MARGIN = 76, 52, 14
_WORDS, _LARGE_PICTURE = 700, 132
_STEP_DRAWINGS = {
    Aim.FIRST_BOOK: "scenery/card-back",
    Aim.JOKER_BOOK: "scenery/card-back",
    Aim.LAST_BOOK: "icons/book",
    Aim.BOOKS: "icons/book",
}


@art
class GoalButton(Button):
    """The goal, the steps to it, and the star that it wins."""

    steps: Art | None = None
    met: bool = False

    def _face(self, brush: Brush, sheet: Sheet, picture: pygame.Surface) -> None:
        assert self.steps
        if self.w - self.steps.w > _PICTURE:
            sheet.put(picture, _MARGIN + (_PICTURE - self.w) / 2, -3)
        sheet.put(self.steps, (self.w - self.steps.w) / 2 - _MARGIN - 8, -3)
        sheet.put(icon("star" if self.met else "star-empty", _STAR), self.w / 2 - 4, self.h / 2 - 14)


class GoalSign:
    """Its words take the place of the table's caption. Other games have no sign."""

    def __init__(self, table: Table, controller: Controller) -> None:
        self._controller = controller
        record, self._table = table.sitting.record, table
        self._seat, alone = table.cast.you or 0, table.cast.you is not None
        self._goal = goal_of(record) if alone else None
        self._twist = twist_of(record.rules) if alone and (record.leg or record.daily) else None
        self._choices = Memo(self._list)
        self._settled = self._is_settled(table.sitting.beat.view)
        self._words: tuple[Line, str] | None = None
        self._words_for: object = None  # the script or the prompt that they are up for
        self._seen: Beat | None = None

    def choices(self) -> list[Choice]:
        board = self._table.board
        return self._choices(board.told, board.layout) if self._goal or self._twist else []

    def caption(self) -> Bubble | None:
        table = self._table
        if self._words is None or not any(
            self._words_for is now for now in (table.waiting, table.sitting.beat)
        ):
            return None
        line, drawing = self._words
        said = bubble(line, table.board.setup.theme, _WORDS, 46, sprite(drawing, _LARGE_PICTURE), CREAM)
        return replace(said, w=said.w + _MARGIN)  # or, being tall, it would wrap what only just fits

    def interrupts(self, beat: Beat) -> bool:
        """Once a moment is over: whether the table is now to wait for news of the goal."""
        if beat is self._seen or not isinstance(beat, Show) or not (self._goal or self._twist):
            return False
        self._seen, table = beat, self._table
        if isinstance(beat.event, Dealt):
            script = self._introduce()
        elif self._goal and not self._settled and self._is_settled(beat.view):
            self._settled = True
            script = (
                self._cheer() if progress(self._goal, beat.view, self._seat).met else self._sigh(beat.view)
            )
        else:
            return False
        self._words, self._words_for = None, script
        if advance(script) and not table.context.instant:
            table.waiting = script
        return table.waiting is script

    def _is_settled(self, view: View) -> bool:
        _, met, missed = progress(self._goal, view, self._seat) if self._goal else Progress(())
        return met or missed

    def _news(self) -> list[tuple[Line, str]]:
        news = []
        if twist := self._twist:
            line = words.twist(twist).line
            news.append((line if self._goal else daily.TODAYS_TWIST.then(line), TWISTS[twist]))
        if goal := self._goal:
            line = words.goal(goal)
            news.append((line.said_as(line, words.how_to(goal)), goal_drawing(goal)))
        return news

    def _introduce(self) -> Script:
        """The deal has already said how many make a book."""
        for line, drawing in self._news()[-1 if self._twist in (Twist.FOURS, Twist.PAIRS) else 0 :]:
            yield from self._tell(line, drawing, _READING)

    def _cheer(self) -> Script:
        board, self._words = self._table.board, None
        self._table.announcer.sound("star")
        start, end = board.layout.pond.centre, board.layout.goal.centre
        board.parts.crew.sailors[self._seat].strike(poses.CHEER)

        def flying(t: float) -> Item:
            return icon("star", 160).at(*arc(start, end, 120, smooth(t)), 0, round(mix(1, 0.4, t), 1))

        if not (board.parts.effects.still or self._table.context.instant):
            board.parts.effects.add(flying, _FLIGHT)
            yield from wait(_FLIGHT)
            board.parts.effects.scatter(end, "scenery/sparkle", 9, 200)
            self._table.announcer.sound("crown")
        yield from self._tell(words.GOAL_MET, "icons/star", _CHEERING)

    def _sigh(self, view: View) -> Script:
        if any(view.hand_sizes):  # or the game is over, and there is nothing to play on for
            yield from self._tell(words.GOAL_MISSED, "icons/waves", _CHEERING)

    def _tell(self, line: Line, drawing: str, seconds: float) -> Script:
        announcer = self._table.announcer
        yield from announcer.finish_line()
        self._words = line, drawing
        announcer.say(line)
        yield from wait(seconds)
        yield from announcer.finish_line()

    def _remind(self) -> None:
        """Its words stay up until the next move, or the next press on it."""
        beat, news = self._table.sitting.beat, self._news()[-1]
        self._table.announcer.say(news[0])
        self._controller.focus = None  # back to the game, or Enter would only press it again
        if isinstance(beat, Prompt):
            self._words, self._words_for = None if self.caption() else news, beat

    def _list(self, view: View, layout: Layout) -> list[Choice]:
        line, drawing = self._news()[-1]
        sign = partial(button, "goal", act=self._remind, wordless=True, row=CORNER_ROW, steady=True)
        if (goal := self._goal) is None:
            return [sign(layout.knobs[-1], line, sprite(drawing, 62))]
        box, (taken, met, missed) = layout.goal, progress(goal, view, self._seat)
        choice = sign(box, line, picture := sprite(drawing, _PICTURE))
        beside = 0 if goal.rank else _PICTURE  # the steps to a creature are its picture already
        room = Box(0, 0, box.w - beside - 3 * _MARGIN, box.h - 22)
        size = steps_grid(len(taken), room.w, room.h)[1] * 0.92
        steps = Steps(room.w, room.h, _step_pictures(goal, len(taken), self._table.cast, size), taken)
        fill = SUN if met else MIST if missed else PAPER
        choice.look = GoalButton(box.w, box.h, "", picture, fill, steps=steps, met=met)
        return [choice]


def _step_pictures(goal: Goal, count: int, cast: Cast, size: float) -> tuple[Art, ...]:
    if goal.aim is Aim.EVERYONE:
        return tuple(head(seat, size) for seat in cast.seats if seat.computer)
    step = sprite(goal_drawing(goal) if goal.rank else _STEP_DRAWINGS.get(goal.aim, "creatures/fish"), size)
    first = sprite(goal_drawing(goal), size) if goal.aim is Aim.JOKER_BOOK else step
    return first, *[step] * (count - 1)
