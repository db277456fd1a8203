"""One game at the table: its sitting, its board, and what the players have arranged for themselves."""

from collections import Counter

from gofish_game.arcade.lesson import LEARNER
from gofish_game.engine import Rank, View
from gofish_game.match.beats import Answer, Prompt, Think, Tip
from gofish_game.match.by_hand import MOVES
from gofish_game.match.hand_order import HandOrder
from gofish_game.match.sitting import Sitting
from gofish_game.packs.pack import Pack
from gofish_game.words import Line
from gofish_game.words import table as words
from gofish_game.words.cast import Cast
from gofish_game.words.line import NARRATOR

from ...context import Context
from ...geometry import Point
from ...motion.script import Script
from .announcer import Announcer
from .board import Board
from .pieces.hand import Group
from .setup import Arrangement, Hooked, Reminder


class Table:
    def __init__(self, context: Context, sitting: Sitting, pack: Pack, *, silent: bool = False) -> None:
        record = sitting.record
        self.context, self.sitting, self.pack = context, sitting, pack
        self.cast = Cast.of(record, pack)
        self.board = Board(
            sitting.beat.view,
            self.cast,
            front=record.front,
            water=record.played_on,
            screen=context.screen,
            theme=context.theme,
            goal=record.stop is not None and self.cast.you is not None,
        )
        self.announcer = Announcer(context.speaker, self.cast, lambda: self.speed, silent=silent)
        self.waiting: Script | None = None  # a wait that moves nothing, so a resize need not drop it
        self.hurrying = False  # until there is something to press or to read
        self.wanted_help = False
        self._nearly: set[Rank] = set()
        self.hooked: Hooked = ()
        self.pointer = Point(0, 0)  # where it last was
        self._orders: dict[int | None, HandOrder] = {}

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

    @property
    def on_a_tip(self) -> bool:
        """Nothing hurries one. At instant speed it waits for a press, once it has been said."""
        waiting_for_a_press = self.context.instant and not self.context.speaker.speaking
        return isinstance(self.sitting.beat, Tip) and not waiting_for_a_press

    def answer(self, choice: Answer = None) -> None:
        if isinstance(self.sitting.beat, Prompt):
            self.context.speaker.hush()  # what to do has been done
        self.sitting.answer(choice)

    def act_if_automatic(self) -> None:
        """For a move that was already waiting when Automatic was turned on."""
        beat = self.sitting.beat
        if (
            isinstance(beat, Prompt)
            and beat.kind in MOVES
            and self.context.settings.automatic
            and not beat.guided
        ):
            self.answer(beat.choices[0])

    def skip(self) -> None:
        if self.on_a_tip:
            return
        self.waiting = None
        self.board.skip()
        self.context.speaker.hush()

    def hurry(self) -> None:
        if isinstance(self.sitting.beat, Tip):
            self.skip()
        else:
            self.hurrying = not self.hurrying
            self.context.speaker.hush()

    def reorder(self, order: HandOrder) -> None:
        """Any moment under way is dropped, since its cards were flying to the old places."""
        self._orders[self.board.view.seat] = order
        self.board.arrange(self.board.arrangement._replace(order=order))

    def above(self, group: Group) -> float:
        """How far across a group's question or menu stands.

        The pointer stays there once the hand is down, so for a hidden hand it must not follow the card.
        """
        return self.board.layout.tray.cx if self.sitting.secret else group.box.cx

    def advise(self, line: Line) -> None:
        """Say something that depends on a hand, unless hands are hidden from the room."""
        if not self.sitting.secret:
            self.announcer.say(line)

    def say_one_more(self) -> None:
        """Once for each set that has come within a card of a book. It is advice, since it tells of a hand."""
        view = self.board.view
        nearly = {
            rank
            for rank, held in Counter(card[0] for card in view.hand).items()
            if held == view.rules.book_size - 1 > 1
        }
        if nearly - self._nearly and not self.pack.practise:
            self._nearly |= nearly
            self.advise(words.ONE_MORE.pick([NARRATOR] * len(self._nearly)))

    def arrangement(self) -> Arrangement:
        """For the sitting's beat, before any choice is made."""
        beat, reminder = self.sitting.beat, Reminder.SONAR if self.context.settings.sonar else Reminder.ASKS
        return Arrangement(
            self._order_of(beat.view),
            reminder if self.reminders else Reminder.NOTHING,
            new=beat.new if isinstance(beat, Prompt) else frozenset(),
            hooked=self.hooked,
            waving=LEARNER if isinstance(beat, Tip) and beat.topic == "you" else None,
            thinking=beat.seat if isinstance(beat, Think) else None,
        )

    @property
    def speed(self) -> str:
        """Once every person is out, the computers do not keep them waiting."""
        view, people, chosen = self.board.view, self.sitting.record.people, self.context.settings.speed
        out = people and view.history and not (view.pond or any(view.hand_sizes[seat] for seat in people))
        return (
            "instant"
            if self.hurrying
            else "fast"
            if out and view.turn is not None and chosen != "instant"
            else chosen
        )

    def _order_of(self, view: View) -> HandOrder:
        return self._orders.get(view.seat) or (HandOrder.scattered() if self.pack.practise else HandOrder())
