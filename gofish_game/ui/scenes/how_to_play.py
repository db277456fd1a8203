"""How to play, in four pictures, for the rules in force."""

from functools import partial

from gofish_game.engine import SUITS, Rules
from gofish_game.match.line_up import against
from gofish_game.words import rules as words
from gofish_game.words import screens

from ..art.animals import Mood, head
from ..art.basics import Panel, heading, icon, label, panel, sprite
from ..art.buttons import FocusRing
from ..art.cards import PackArt, card_back
from ..context import Context
from ..geometry import Box
from ..input.choice import Choice
from ..paint.picture import Picture
from ..theme import WATER
from .page import Page


class HowToPlayScene(Page):
    def __init__(self, context: Context, rules: Rules, pack_art: PackArt) -> None:
        super().__init__(context)
        self._rules, self._pack_art = rules, pack_art
        self.title = screens.how_to_play(rules)

    def choices(self) -> list[Choice]:
        """Each step is read aloud when it gets the focus or a press."""
        return [
            Choice(f"step:{place}", box, step.line, partial(self.say, step.line))
            for place, (step, box) in enumerate(
                zip(words.how_to_play(self._rules), self._boxes(), strict=True)
            )
        ]

    def content(self) -> Picture:
        picture: Picture = []
        for place, (step, box) in enumerate(zip(words.how_to_play(self._rules), self._boxes(), strict=True)):
            if self.controller.focus == f"step:{place}":
                picture.append(FocusRing(box.w, box.h, 34).over(box))
            picture += [panel(box), heading(Box(box.x, box.y + 14, box.w, 70), step.name, 52)]
            picture += self._drawing(place, box.cx, box.y + 215)
            picture.append(label(Box(box.x + 20, box.y + 350, box.w - 40, box.h - 366), step.line, 30))
        also, box = words.also(self._rules), self.screen.column(750, 250)
        picture.append(panel(box))
        for line, cell in zip(also, box.inset(24, 14).grid(2, 3), strict=False):
            picture.append(icon("tick", 34).at(cell.x + 24, cell.cy))
            picture.append(label(Box(cell.x + 54, cell.y, cell.w - 64, cell.h), line, 27, "left"))
        return picture

    def _boxes(self) -> list[Box]:
        return self.screen.column(150, 566).across(4, 30)

    def _drawing(self, step: int, x: float, y: float) -> Picture:
        you, other = against(["perch"])
        card = partial(self._pack_art.front, w=104)
        if step == 0:
            return [
                card("2H").at(x - 70, y + 10, 6),
                icon("question", 84).at(x + 2, y - 72),
                head(other, 140, Mood.THINK).at(x + 72, y + 24),
            ]
        if step == 1:
            return [
                card("2S").at(x - 92, y, 6),
                icon("arrow", 64).at(x, y),
                head(you, 124, Mood.GRIN).at(x + 88, y),
            ]
        if step == 2:
            pond = Panel(270, 130, WATER, 65)
            return [
                pond.at(x, y + 46),
                card_back(84).at(x, y + 20, -14),
                sprite("scenery/hook", 110).at(x - 6, y - 68),
            ]
        suits = SUITS[: self._rules.book_size]
        offs = [place - (len(suits) - 1) / 2 for place in range(len(suits))]
        return [
            card(f"2{suit}").at(x + off * 52, y + off * off * 5, round(-off * 8))
            for suit, off in zip(suits, offs, strict=True)
        ]
