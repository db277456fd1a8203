"""Sharing one screen: the prompts that reveal a hand, and the one that hides it."""

import math
from functools import partial

from gofish_game.match.beats import PEEK, Prompt
from gofish_game.match.past import is_first_round
from gofish_game.words import Line, labels, party, prompts

from ....art.animals import portrait
from ....art.basics import icon, side_by_side
from ....art.bubbles import Bubble
from ....art.buttons import snug_width
from ....geometry import Box
from ....input.choice import Offer
from ....paint.picture import Picture
from ....theme import SUN
from ....widgets import alike, button, door
from ....world.effects import Effects
from ....world.sailor import Sailor
from ...handoff import HandoffPicture, reveal_box
from ..setup import Arrangement
from ..table import Table
from .prompter import TURN_ROW, Prompting

GUARD = 0.6  # seconds before a press can reveal a hand, or put a drawn card away unseen

_REVEAL = 130  # how high its button is
_PASSING = 860  # the width of Peek and Pass on together


def _order(table: Table, prompt: Prompt, line: Line) -> None:
    """After the first round, the paws and the chime say it."""
    table.announcer.sound("look-away")
    if is_first_round(prompt.view.history):
        table.announcer.say(line)


class Handoff(Prompting):
    covers = True

    def __init__(self, table: Table, prompt: Prompt) -> None:
        super().__init__(table, prompt)
        board = table.board
        self._picture = HandoffPicture(
            self.view, self.seat, self.cast, board.pack_art, board.water, reminders=table.reminders
        )

    @property
    def moving(self) -> bool:
        return self._picture.moving

    @property
    def effects(self) -> Effects:
        return self._picture.effects

    def sailor(self, seat: int) -> Sailor:
        self.update(0)
        return self._picture.sailors[seat]

    def begin(self) -> None:
        _order(self.table, self.prompt, self.instruction())

    def instruction(self) -> Line:
        return party.pass_to(self.cast, self.seat).then(party.OTHERS_LOOK_AWAY)

    def update(self, dt: float) -> None:
        context = self.table.context
        if context.instant and self._picture.arriving:
            dt = math.inf
        self._picture.update(dt, context.screen, context.theme)

    def offer(self) -> Offer:
        box, text = (
            reveal_box(self.table.context.screen),
            party.SHOW_MY_CARDS.of(name=self.cast.name(self.seat)),
        )
        reveal = door("reveal", box, text, "eye", self.table.answer, SUN, row=TURN_ROW)
        return Offer([reveal], reveal.id, key=self, guard=GUARD, needs_lull=True)

    def picture(self) -> Picture:
        return self._picture.picture()


class LookingAway(Prompting):
    def begin(self) -> None:
        _order(self.table, self.prompt, prompts.LOOK_AWAY)

    def instruction(self) -> Line:
        return party.SHOW_MY_CARDS.of(name=self.cast.name(self.seat))

    def offer(self) -> Offer:
        # On the jetty, well away from any button that another person may just have pressed.
        text, tray = party.SHOW_MY_CARDS.of(name=self.cast.name(self.seat)), self.table.board.layout.tray
        w = min(tray.w - 60, snug_width(text, _REVEAL, 110))
        box, whose = Box.around(tray.cx, tray.cy + 34, w, _REVEAL), portrait(self.cast.seats[self.seat], 100)
        reveal = button("reveal", box, text, whose, self.table.answer, main=True, row=TURN_ROW)
        return Offer([reveal], reveal.id, key=self, guard=GUARD, needs_lull=True)

    def arranged(self, arrangement: Arrangement) -> Arrangement:
        return arrangement._replace(looking_away=tuple(set(self.table.sitting.record.people) - {self.seat}))

    def caption(self) -> Bubble:
        return self.call("eye-shut", prompts.LOOK_AWAY)


class PassingOn(Prompting):
    def offer(self) -> Offer:
        tray, answer = self.table.board.layout.tray, self.table.answer
        left, right = Box.around(tray.cx, tray.cy + 34, min(tray.w - 60, _PASSING), _REVEAL).across(2, 40)
        whose = side_by_side(portrait(self.cast.seats[self.seat], 84), icon("eye", 72), gap=6)
        peek = button("peek", left, party.PEEK, whose, partial(answer, PEEK), row=TURN_ROW)
        onward = button("pass-on", right, party.PASS_ON, "arrow", answer, main=True, row=TURN_ROW)
        return Offer(alike([peek, onward]), onward.id, key=self)

    def instruction(self) -> Line:
        return self.to_whom(party.PEEK_OR_PASS)

    def caption(self) -> Bubble:
        return self.words(self.instruction())


class HidingHand(Prompting):
    def offer(self) -> Offer:
        hide = self.big_button("hide", labels.HIDE_CARDS, "eye-shut", self.table.answer)
        cards = [self.card_choice(group, prompts.HIDE_HAND) for group in self.table.board.groups]
        return Offer([hide, *cards], hide.id, key=self, guard=GUARD)

    def instruction(self) -> Line:
        return prompts.HIDE_HAND

    def caption(self) -> Bubble:
        return self.words(self.instruction())
