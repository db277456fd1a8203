"""The flow of one game, and the one place that decides who may look."""

from collections.abc import Callable, Generator
from dataclasses import replace
from itertools import groupby
from random import Random
from typing import Any, TypeAlias, TypeVar

from gofish_game.engine import Ask, Booked, Event, Game, GameOver, Step, TurnBegan, View
from gofish_game.opponents.levels import Thought, choose

from .beats import PEEK, Answer, Beat, End, EveryoneLook, Kind, Prompt, Show, Think, Tip, before_the_deal
from .by_hand import ANSWERS, Laid, Move, Viewable, move_for
from .dice import Dice
from .guide import Guide
from .past import drawn_since, ends_with_a_draw, since_last_ask
from .record import MOST_NAMINGS, Naming, Record
from .seats import Sharing

T = TypeVar("T")
Flow: TypeAlias = Generator[Beat, Answer, T]
Keeper: TypeAlias = Callable[[Record, Game], None]


def _laid_by(step: Step) -> int | None:
    return step.event.seat if isinstance(step.event, Booked) else None


class Sitting:
    """Holds the current `beat` until it is answered. `keep` is handed the record whenever that changes."""

    def __init__(
        self,
        record: Record,
        rng: Random,
        keep: Keeper | None = None,
        guide: Guide | None = None,
        by_hand: Callable[[], bool] = lambda: False,
    ) -> None:
        self.record = record
        self._by_hand = by_hand
        self._rng, self._keep, self._guide = rng, keep, guide
        self._game = record.game()
        self._shown: Viewable | None = self._game if record.asks else None
        self._open = record.sharing is Sharing.OPEN
        self._shark = record.contest.shark  # his hand is never open
        self.secret = len(record.people) > 1 and not self._open  # hands are hidden from each other
        self._viewer = None if self.secret else next(iter(record.people), None)
        self._holder: int | None = None  # who was handed the screen for this turn
        self._thought: Thought | None = None  # during a Think beat that has something to choose
        history = self._game.view(None).history
        # For each person, how many events had passed when they last took in their hand.
        self._looked = {seat: len(history) - len(since_last_ask(history, seat)) for seat in record.people}
        self._flow = self._run()
        self.beat: Beat = next(self._flow)

    @property
    def revealed(self) -> bool:
        """Whether a hand is up that the rest of the room must not learn about."""
        return self.secret and self._viewer is not None

    def answer(self, choice: Answer = None) -> None:
        """Go on to the next beat. A prompt takes one of its choices, and any other beat takes nothing."""
        if isinstance(self.beat, Prompt) and choice not in self.beat.choices:
            raise ValueError(f"{choice!r} is not one of the choices")
        self.beat = self._flow.send(choice)

    def ponder(self) -> bool:
        """Let a computer think for a few milliseconds, and say whether `answer` would now be quick.

        How many calls that takes follows from public facts alone. Outside a Think beat it is true at once.
        """
        return self._thought is None or self._thought.step()

    def hide(self) -> bool:
        """Turn a revealed hand face down at once, and say whether there was one. The beat changes."""
        if not self.revealed:
            return False
        self._viewer = None
        self.beat = self._flow.send(None)
        return True

    def mark_assisted(self) -> None:
        if self.record.people and not self.record.assisted:
            self._amend(assisted=True)

    def mark_named(self, naming: Naming) -> None:
        missed = dict.fromkeys([*self.record.missed, *([] if naming.right else [naming.rank])])
        self._amend(missed=tuple(missed), named=(*self.record.named, naming)[:MOST_NAMINGS])

    def _amend(self, **changes: Any) -> None:
        self.record = replace(self.record, **changes)
        if self._keep:
            self._keep(self.record, self._game)

    def _run(self) -> Flow[None]:
        if self._shown is None:
            yield from self._show_steps()
        while (seat := self._game.turn) is not None and self._guided() != () and not self._settled():
            ask = yield from self._get_ask(seat)
            self._game = self._game.play(ask)
            self._amend(asks=(*self.record.asks, ask))
            if self.revealed and self.record.sharing is Sharing.WATCH:
                self._viewer = None
                yield EveryoneLook(self._view())
            yield from self._show_steps()
        while True:
            yield End(self._view())

    def _settled(self) -> bool:
        return bool(self.record.winners(self._game))

    def _guided(self) -> tuple[Ask, ...] | None:
        """The one ask that the guide allows next, or none when it has run out. None without a guide."""
        made = len(self.record.asks)
        return self._guide.asks[made : made + 1] if self._guide else None

    def _get_ask(self, seat: int) -> Flow[Ask]:
        if level := self.record.seats[seat].computer:
            return (yield from self._think(seat, level))
        self._shown = self._game
        while True:
            yield from self._reveal(seat)
            ask = yield self._prompt(seat, Kind.ASK, self._guided() or self._view().legal_asks)
            if isinstance(ask, Ask):  # otherwise the hand was hidden meanwhile
                self._looked[seat] = len(self._view().history)
                return ask

    def _think(self, seat: int, level: str) -> Flow[Ask]:
        if guided := self._guided():
            yield Think(self._view(), seat)
            return guided[0]
        thought = self._thought = Thought(level, self._game.view(seat))
        yield Think(self._view(), seat)
        self._thought = None
        return choose(thought, thought.view, self._chance())

    def _chance(self) -> Random:
        """On the daily pond a computer's choice follows from the date and the asks, even after a resume."""
        day = self.record.daily
        return Dice(f"{day}/ask/{len(self.record.asks)}") if day else self._rng

    def _reveal(self, seat: int) -> Flow[None]:
        if self.secret and self._viewer != seat:
            self._viewer = None
            yield self._prompt(seat, Kind.LOOK_AWAY if self._holder == seat else Kind.HANDOFF)
            self._holder = seat
        self._viewer = seat

    def _show_steps(self) -> Flow[None]:
        for seat, group in groupby(self._game.steps, _laid_by):
            steps = list(group)
            if seat is not None and len(steps) > 1 and not self.secret and self._move_for(steps[0].event):
                yield from self._lay_books(seat, steps)
                continue
            for step in steps:
                yield from self._lead_up_to(step.event)
                yield from self._show(step, step.event)
                if self.record.tied and seat is not None:  # a play-off ends with its first book
                    self._viewer = None if self.secret else self._viewer
                    return

    def _move_for(self, event: Event) -> Move | None:
        move = move_for(event) if self._by_hand() else None
        if move is None or move.seat not in self.record.people:
            return None
        # With hidden hands, these would cost a handoff each, or show the room a hand.
        return None if self.secret and (move.kind in ANSWERS or not self.record.asks) else move

    def _lead_up_to(self, event: Event) -> Flow[None]:
        move = self._move_for(event)
        if self.secret and (isinstance(event, GameOver) or (move and move.seat != self._holder)):
            self._viewer = None
        elif self.record.sharing is Sharing.PASS and self._holder is not None:
            yield from self._reveal(self._holder)  # it stays up all turn, so it comes back if hidden
        if move:
            yield from self._make_move(move)
        if isinstance(event, TurnBegan) and event.seat != self._viewer:
            yield from self._end_turn()

    def _lay_books(self, seat: int, steps: list[Step]) -> Flow[None]:
        """A press for each, in whatever order the person spots them."""
        due = [event for step in steps if isinstance(event := step.event, Booked)]
        while due:
            rank = yield from self._make_move(Move(seat, Kind.SCORE, tuple(book.rank for book in due)))
            book = due.pop([book.rank for book in due].index(str(rank)))
            assert self._shown is not None
            yield from self._show(Laid(self._shown, book), book)
        self._shown = steps[-1]

    def _make_move(self, move: Move) -> Flow[Answer]:
        if not self.secret:
            self._viewer = move.seat
        while True:
            viewer = self._viewer
            answer = yield self._prompt(move.seat, move.kind, move.choices)
            if self._viewer == viewer:
                return answer

    def _end_turn(self) -> Flow[None]:
        peeked = yield from self._offer_a_peek()
        self._holder = None
        if self.secret and (seat := self._viewer) is not None:
            yield self._prompt(seat, Kind.HIDE_HAND)
            if self.revealed:  # they hid it themselves
                self._looked[seat] = len(self._view().history)
            self._viewer = None
        if peeked:
            yield EveryoneLook(self._view())

    def _offer_a_peek(self) -> Flow[bool]:
        """Where everyone watches, a card is hooked face down."""
        seat = self._holder
        if seat is None or self.revealed or not self._by_hand():
            return False
        if not ends_with_a_draw(self._view().history, seat):
            return False
        if (yield self._prompt(seat, Kind.PASS_ON, (None, PEEK))) != PEEK:
            return False
        yield from self._reveal(seat)
        return True

    def _prompt(self, seat: int, kind: Kind, choices: tuple[Answer, ...] = (None,)) -> Prompt:
        view = self._view()
        new = drawn_since(view, self._looked[seat]) if self.revealed else frozenset()
        return Prompt(view, seat, kind, choices, new, guided=self._guide is not None)

    def _show(self, step: Viewable, event: Event) -> Flow[None]:
        before = self._view() if self._shown else None
        self._shown = step
        view = self._view()
        yield Show(view, before or before_the_deal(view), step.view(None))
        tips = self._guide.tips if self._guide else {}
        for topic in tips.get((len(self.record.asks), type(event)), ()):
            yield Tip(view, topic)

    def _view(self) -> View:
        assert self._shown is not None
        view = self._shown.view(self._viewer, open_hands=self._open)
        if view.open_hands and (shark := self._shark) is not None:
            hands = view.open_hands
            return replace(view, open_hands=(*hands[:shark], (), *hands[shark + 1 :]))
        return view
