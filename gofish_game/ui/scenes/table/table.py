"""One game at the table: its sitting, its board, and what the players have arranged for themselves."""

from gofish_game.engine import View
from gofish_game.match.beats import Answer, Prompt
from gofish_game.match.hand_order import HandOrder
from gofish_game.match.sitting import Sitting
from gofish_game.packs.pack import Pack

from ...context import Context
from ...motion.script import Script
from .announcer import Announcer
from .board import Board
from .hand import Group
from .rest import Dressing
from .strips import Strip


class Table:
    def __init__(self, context: Context, sitting: Sitting, pack: Pack, *, silent: bool = False) -> None:
        self.context, self.sitting, self.pack = context, sitting, pack
        self.board = Board(context, sitting.record, pack, sitting.beat.view)
        self.cast = self.board.cast
        self.announcer = Announcer(context, self.cast, silent=silent)
        self.pause: Script | None = None  # a wait that moves nothing, so a resize need not drop it
        self.orders: dict[int | None, HandOrder] = {}

    @property
    def reminders(self) -> bool:
        return not self.context.settings.no_reminders

    @property
    def order(self) -> HandOrder:
        return self._order_of(self.board.view)

    def helps(self, seat: int) -> bool:
        """Little helper is set for a seat at a party, and in the settings for a person alone."""
        alone = seat == self.cast.you and self.context.settings.helper
        return self.reminders and (alone or self.cast.seats[seat].helper)

    @property
    def coaching(self) -> bool:
        sonar = self.reminders and self.context.settings.sonar
        return sonar or any(map(self.helps, self.sitting.record.people))

    def answer(self, choice: Answer = None) -> None:
        self.sitting.answer(choice)

    def skip(self) -> None:
        self.pause = None
        self.board.skip()
        self.context.speaker.hush()

    def reorder(self, order: HandOrder) -> None:
        self.orders[self.board.view.seat] = order
        if self.board.playing:
            self.board.skip()  # its cards were flying to the old places
        self.board.dressing = self.board.dressing._replace(order=order)

    def above(self, group: Group) -> float:
        """How far across a group's question or menu stands.

        The pointer stays there once the hand is down, so for a hidden hand it must not follow the card.
        """
        return self.board.layout.tray.cx if self.sitting.secret else group.box.cx

    def advise(self, text: str) -> None:
        """Say something that only a person playing alone should hear."""
        if self.cast.you is not None:
            self.announcer.say(text)

    def dressing(self, view: View) -> Dressing:
        strip = Strip.SONAR if self.context.settings.sonar else Strip.ASKS
        new = beat.new if isinstance(beat := self.sitting.beat, Prompt) else frozenset()
        return Dressing(self._order_of(view), strip if self.reminders else Strip.NOTHING, new=new)

    def _order_of(self, view: View) -> HandOrder:
        if view.seat not in self.orders:
            self.orders[view.seat] = HandOrder.scattered() if self.pack.practise else HandOrder()
        return self.orders[view.seat]
