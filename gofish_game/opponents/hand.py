"""What everybody at the table can know about one hand."""

from ..engine import RANKS, Rank
from ..engine.cards import JOKER_RANK
from .cardsets import NAMED, CardSet, Want

LEAN_TO_OLD = 1.5  # fitted to true hands; at 1 a card that turns up is as likely new as old
SURPRISING = 0.1  # a card that turns up with less room than this was probably held back
# For each rank, the names that a book of it could involve.
_KIN = {rank: [want for want in NAMED if want[0] in (rank, JOKER_RANK)] for rank in RANKS + JOKER_RANK}


def trust(takes: int, lapses: int) -> float:
    """How surely a seat takes a catch that it has heard of, given how often it has and has not."""
    return (takes + 0.25) / (takes + 1.25 + 12 * lapses)  # fitted to the true hands of pikes and minnows


class Hand:
    """Each card in the hand is `seen`, `promised` or `unknown`.

    The true cards can always be laid out one to each of these places. Every method keeps that
    promise, and all that is called certain rests on it. `room` and the habits below it are estimates.
    """

    def __init__(self, wants: tuple[Want, ...]) -> None:
        self.seen: CardSet = 0  # arrived face up
        self.promised: dict[Rank, CardSet] = {}  # asked for, so one card is among these
        self.unknown: list[CardSet] = []  # what each other card may be, oldest first
        # How many of the newest unknown cards could be each thing that can be asked for.
        self.room: dict[Want, float] = dict.fromkeys(wants, 0.0)
        self._room_before_draw = self.room
        self.takes = 0  # catches that were on show, and that it asked for
        self.lapses = 0  # times that it was found to have left one
        self.passed_up: dict[Rank, int] = {}  # misses running at which another hand had the rank on show

    def shown(self, rank: Rank) -> int:
        """How many cards of this rank the hand has shown that it holds."""
        return (self.seen & NAMED[rank]).bit_count() + (rank in self.promised)

    def nearly_books(self, book_size: int) -> list[Rank]:
        """The ranks of which it has shown all but one card of a book."""
        ranks = [rank for rank in RANKS if self.seen & NAMED[rank] or rank in self.promised]
        return [rank for rank in ranks if self.shown(rank) == book_size - 1]

    def draw(self, count: int, cards: CardSet, *, never: Want | None) -> None:
        """It drew `count` of `cards` face down, none of them what is named by `never`."""
        self.unknown += [cards & ~NAMED[never] if never else cards] * count
        self._room_before_draw = self.room
        self.room = {want: room if want == never else room + count for want, room in self.room.items()}

    def lacks(self, want: Want) -> None:
        self.rule_out(NAMED[want])
        if want in self.room:
            self.room[want] = 0.0

    def rule_out(self, cards: CardSet) -> None:
        """It holds none of `cards` face down."""
        self.unknown = [maybe & ~cards for maybe in self.unknown]
        for rank in self.promised:
            self.promised[rank] &= ~cards

    def has_no_more(self, rank: Rank) -> None:
        """It holds no card of this rank beyond those that it has shown."""
        self.unknown = [maybe & ~NAMED[rank] for maybe in self.unknown]
        for want in self._wants_among(NAMED[rank], rank):
            self.room[want] = 0.0

    def pass_up(self, ranks: list[Rank]) -> None:
        """It missed while others had these ranks on show. A careful player would, only if it held none."""
        self.passed_up = {rank: self.passed_up.get(rank, 0) + 1 for rank in ranks}
        unshown = [rank for rank in ranks if not self.shown(rank)]
        self.lapses += len(unshown) < len(ranks)
        doubt = 1 - trust(self.takes, self.lapses)
        for rank in unshown:
            for want in self._wants_among(NAMED[rank], rank):
                self.room[want] *= doubt

    def has_only_jokers(self) -> None:
        if self.unknown:
            self.rule_out(~NAMED[JOKER_RANK])
            self.room = {want: room * (want == JOKER_RANK) for want, room in self.room.items()}

    def holds(self, rank: Rank, unseen: CardSet) -> None:
        """It holds a card of this rank, which if it is news is one of `unseen`."""
        if not self.shown(rank):
            cards = 0
            for maybe in self.unknown:
                cards |= maybe & unseen & NAMED[rank]
            self._turn_up(cards, rank)
            self.promised[rank] = cards

    def lose(self, cards: CardSet, rank: Rank, *, with_newest: bool = False) -> None:
        """`cards` left face up: all of `rank` but for a joker, and `with_newest` the card just drawn."""
        news = cards & ~self.seen
        self.seen &= ~cards
        count = news.bit_count()
        if with_newest:
            self.unknown.pop()
            self.room = self._room_before_draw
            count -= 1
        if count and self.promised.get(rank, 0) & news:
            self._widen(news, self.promised.pop(rank))
            count -= 1
        for _ in range(count):
            self._turn_up(news, rank)

    def _turn_up(self, cards: CardSet, rank: Rank) -> None:
        """One unknown card proved to be among `cards`, and nobody saw which."""
        # An older card has been through more misses, so striking out the oldest forgets the least.
        oldest = next(place for place, maybe in enumerate(self.unknown) if maybe & cards)
        self._widen(cards, self.unknown.pop(oldest))
        # For the estimate it was any of the cards that had room for it, more likely an old one.
        most_room = max((self.room[want] for want in self._wants_among(cards, rank)), default=0.0)
        self.lapses += most_room < SURPRISING
        among = max(most_room, 1.0)
        self.room = {
            want: room - 1 if room >= among else room - (room / among) ** LEAN_TO_OLD
            for want, room in self.room.items()
        }

    def _widen(self, cards: CardSet, struck_out: CardSet) -> None:
        """If the wrong place was struck out, its card is still here, in the place that was right."""
        self.unknown = [maybe | struck_out if maybe & cards else maybe for maybe in self.unknown]

    def _wants_among(self, cards: CardSet, rank: Rank) -> list[Want]:
        if rank in self.room and not cards & NAMED[JOKER_RANK]:
            return [rank]
        return [want for want in _KIN[rank] if want in self.room and NAMED[want] & cards]
