"""How to play, acted out by four sailors, for the rules in force."""

from functools import partial

from gofish_game.engine import SUITS, Rules
from gofish_game.match.seats import ANIMALS, Seat
from gofish_game.words import rules as words
from gofish_game.words import screens

from ..art.animals import Mood
from ..art.basics import badge, heading, icon, label, panel
from ..art.bubbles import Bubble, spoken
from ..art.buttons import FocusRing
from ..art.cards import PackArt, card_back
from ..art.signboard import FRAME, paper
from ..context import Context
from ..geometry import Box
from ..input.choice import Choice
from ..paint.picture import Picture
from ..theme import SUN
from ..world import poses, rig
from ..world.light import Wake
from ..world.line import FLOAT, line
from ..world.mooring import Mooring
from .crew import Berth
from .page import WIDTH, Page

_WATERLINE, _SCALE = 540, 0.7
_ACTS = (  # asking, catching, fishing and laying a book
    (poses.READY, Mood.THINK),
    (poses.HAUL, Mood.GRIN),
    (poses.FISHING, Mood.IDLE),
    (poses.CHEER, Mood.CHEER),
)


class HowToPlayScene(Page):
    jetty_top = 800

    def __init__(self, context: Context, rules: Rules, pack_art: PackArt) -> None:
        super().__init__(context)
        self._rules, self._pack_art = rules, pack_art
        self.title = screens.HOW_TO_PLAY.of(rules=words.name(rules))

    def choices(self) -> list[Choice]:
        """Each step is read aloud when it gets the focus or a press."""
        return [
            Choice(f"step:{place}", box, step.line, partial(self.say, step.line))
            for place, (step, box) in enumerate(
                zip(words.how_to_play(self._rules), self._boxes(), strict=True)
            )
        ]

    def berths(self) -> list[Berth]:
        return [
            Berth(
                Seat("", animal),
                Mooring(box.cx - (56 if pose is not poses.CHEER else 0), _WATERLINE, _SCALE),
                pose,
                mood,
                lit=self.controller.focus == f"step:{place}",
                rod=pose in (poses.HAUL, poses.FISHING),
            )
            for place, (animal, (pose, mood), box) in enumerate(
                zip(ANIMALS, _ACTS, self._boxes(), strict=False)
            )
        ]

    def boards(self) -> list[Box]:
        return [self.screen.column(868, 194, WIDTH)]

    def content(self) -> Picture:
        picture = self._props(*(berth.mooring for berth in self.berths()))
        for place, (step, box) in enumerate(zip(words.how_to_play(self._rules), self._boxes(), strict=True)):
            if self.controller.focus == f"step:{place}":
                picture.append(FocusRing(box.w, box.h, 34).over(box))
            picture += [panel(box), badge(str(place + 1), 52, SUN).at(box.x + 44, box.y + 42)]
            picture.append(heading(Box(box.x + 72, box.y + 10, box.w - 124, 64), step.name, 48))
            picture.append(label(Box(box.x + 16, box.y + 74, box.w - 32, box.h - 88), step.line, 28))
        sheet = self.boards()[0].inset(FRAME, FRAME - 6)
        picture += paper(sheet)
        for text, cell in zip(words.also(self._rules), sheet.inset(16, 6).grid(2, 3), strict=False):
            picture.append(icon("tick", 32).at(cell.x + 24, cell.cy))
            picture.append(label(Box(cell.x + 50, cell.y, cell.w - 54, cell.h), text, 26, "left"))
        return picture

    def _boxes(self) -> list[Box]:
        return self.screen.column(596, 246).across(len(_ACTS), 28)

    def _props(self, asker: Mooring, catcher: Mooring, fisher: Mooring, winner: Mooring) -> Picture:
        """The cards that each of them plays with."""
        card = partial(self._pack_art.front, w=96)
        ask = Box.around(*asker.point(190, -440), 190, 136)
        hooked, drawn = catcher.point(240, -220), fisher.point(268, 10)
        suits = SUITS[: self._rules.book_size]
        offs = [place - (len(suits) - 1) / 2 for place in range(len(suits))]
        x, y = winner.point(0, -450)
        return [
            spoken(Bubble(ask.w, ask.h, "", 0), ask, asker.point(*rig.FACE)),
            card("2H", w=74).at(ask.cx - 36, ask.cy, 4),
            icon("question", 68).at(ask.cx + 46, ask.cy),
            *line(catcher.point(*rig.skeleton(poses.HAUL).tip), hooked, 0),
            card("2S", w=74).at(hooked.x - 12, hooked.y + 40, 10),
            card("2D", w=74).at(hooked.x + 14, hooked.y + 48, -8),
            Wake(170, 48).at(drawn.x, drawn.y + 12),
            card_back(60).at(*drawn, 76),
            *line(fisher.point(*rig.skeleton(poses.FISHING).tip), drawn, 0),
            FLOAT.at(drawn.x, drawn.y - 18),
            *(
                card(f"2{suit}").at(x + off * 50, y + off * off * 5, round(-off * 8))
                for suit, off in zip(suits, offs, strict=True)
            ),
        ]
