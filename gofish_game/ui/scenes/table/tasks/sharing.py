"""Sharing one screen: the prompts that reveal a hand, and the one that hides it."""

from gofish_game.match.beats import Prompt
from gofish_game.words import labels, party, prompts

from ....art.animals import Mood, portrait
from ....art.basics import disc, shout
from ....art.buttons import snug_width
from ....geometry import Box
from ....input.choice import Offer
from ....memo import Memo
from ....paint.picture import Picture
from ....theme import SUN
from ....widgets import button
from ...page import backdrop
from .. import recap
from ..table import Table
from .task import CAPTION_Y, TURN_ROW, PromptTask

GUARD = 0.6  # seconds before a press can reveal a hand, or put a drawn card away unseen


class Handoff(PromptTask):
    covers = True

    def __init__(self, table: Table, prompt: Prompt) -> None:
        super().__init__(table, prompt)
        self._recap = Memo(recap.picture)

    def begin(self) -> None:
        self.table.announcer.sound("look-away")
        self.table.announcer.say(party.handoff(self.spoken, self.seat))

    def offer(self) -> Offer:
        left, _ = self._halves()
        box = Box.around(left.cx, 820, min(left.w - 20, 660), 130)
        text = party.show_my_cards(self.cast, self.seat)
        reveal = button("reveal", box, text, "eye", self.table.answer, main=True, row=TURN_ROW)
        return Offer([reveal], key=self, guard=GUARD, needs_lull=True)

    def picture(self) -> Picture:
        board, (left, right) = self.table.board, self._halves()
        return [
            *backdrop(board.layout.screen, board.staging.theme, board.life.clock),
            shout(Box(left.x, 40, left.w, 190), party.pass_to(self.cast, self.seat), 108),
            disc(392, SUN).at(left.cx, 436),
            portrait(self.cast.seats[self.seat], 350, Mood.GRIN).at(left.cx, 436),
            shout(Box(left.x, 650, left.w, 76), party.OTHERS_LOOK_AWAY, 50),
            *self._recap(self.view, self.seat, right, board.staging, self.table.reminders),
        ]

    def _halves(self) -> tuple[Box, Box]:
        whole = self.table.context.screen.column(60, 880, 1840)
        left = whole._replace(w=whole.w * 0.44)
        return left, Box(left.right + 20, whole.y, whole.right - left.right - 20, whole.h)


class LookingAway(PromptTask):
    def begin(self) -> None:
        self.table.announcer.sound("look-away")
        self.table.announcer.say(prompts.LOOK_AWAY)

    def offer(self) -> Offer:
        # On the tray, well away from any button that another person may just have pressed.
        text, tray = party.show_my_cards(self.cast, self.seat), self.table.board.layout.tray
        box = Box.around(tray.cx, 970, min(tray.w - 60, snug_width(text, 130, 110)), 130)
        whose = portrait(self.cast.seats[self.seat], 100)
        reveal = button("reveal", box, text, whose, self.table.answer, main=True, row=TURN_ROW)
        return Offer([reveal], key=self, guard=GUARD, needs_lull=True)

    def picture(self) -> Picture:
        return self.call("eye-shut", prompts.LOOK_AWAY)


class HidingHand(PromptTask):
    def offer(self) -> Offer:
        hide = self.big_button("hide", labels.HIDE_CARDS, "eye-shut", self.table.answer, labels.HIDE_CARDS)
        cards = [self.card_choice(group, prompts.HIDE_HAND) for group in self.table.board.groups]
        return Offer([hide, *cards], hide.id, key=self, guard=GUARD)

    def picture(self) -> Picture:
        return [self.caption(prompts.HIDE_HAND, bottom=CAPTION_Y - 76, size=30)]
