"""The names that fill a sentence's slots: the players' and the sets'."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from gofish_game.engine import JOKERS, Card, Rank
from gofish_game.engine.cards import JOKER_RANK
from gofish_game.match.contest import Contest
from gofish_game.match.line_up import looks
from gofish_game.match.record import Record
from gofish_game.match.seats import Seat
from gofish_game.packs.built_in import BUILT_IN
from gofish_game.packs.languages import language_of
from gofish_game.packs.pack import CardSet, Pack

from .labels import ANIMALS, seat_name
from .language import Language
from .line import Line, OwnWords, shown, spoken, verbatim

# Every value that a spoken slot can have.
NAMES = tuple(ANIMALS.values())
_SETS = [each for pack in BUILT_IN.values() for each in pack.sets]
_INDEXED = [each for pack in BUILT_IN.values() if pack.indexed for each in pack.sets]
ONE = {each.one: spoken(each.one, context="one card") for each in _SETS}
MANY = {each.many: spoken(each.many, context="several cards") for each in _SETS}
MANY_INDEXED = [MANY[each.many] for each in _INDEXED]

SUITS = {"C": shown("Clubs"), "D": shown("Diamonds"), "H": shown("Hearts"), "S": shown("Spades")}
JOKER = spoken("Joker")
_THE_JOKER = shown("the Joker").said_as(JOKER)
_CARD = spoken("the {one} of {suit}", one=[ONE[each.one] for each in _INDEXED], suit=SUITS.values())
_QUOTED = shown("“{text}”")  # a user's word is mentioned rather than used, so it needs no plural
_COUNTED = shown("{count} {one}", "{count} {many}")
_COUNTED_OWN = shown("{count} {one} card", "{count} {one} cards")


def set_name(pack: Pack, each: CardSet) -> Line:
    """As it stands alone, on a card or a button."""
    if pack.built_in:
        return ONE.get(each.one) or verbatim(each.one)
    return verbatim(each.one).read_out(deck_words(pack, each.one)._replace(sound=each.sound))


def deck_words(pack: Pack, text: str) -> OwnWords:
    return OwnWords(text, pack.language or language_of(text, Language.current.code), in_a_deck=True)


@dataclass(frozen=True)
class Cast:
    seats: tuple[Seat, ...]
    pack: Pack
    play_off: bool = False

    @classmethod
    def of(cls, record: Record, pack: Pack) -> Self:
        return cls(record.seats, pack, record.contest.play_off)

    @cached_property
    def contest(self) -> Contest:
        return Contest.of(self.seats, play_off=self.play_off)

    @property
    def you(self) -> int | None:
        """The seat called "you". At a party nobody is."""
        people = [number for number, seat in enumerate(self.seats) if seat.is_person]
        return people[0] if len(people) == 1 else None

    def name(self, seat: int) -> Line:
        """Its animal does not stand in for it where that is someone else's name."""
        name, own = seat_name(self.seats[seat]), self.seats[seat]
        confusing = any(looks(other.name) == own.animal for other in self.seats if other is not own)
        return replace(name, aloud=()) if confusing else name

    def one(self, rank: Rank) -> Line:
        name = set_name(self.pack, self.pack.set_of(rank))
        return name if self.pack.built_in else _QUOTED.of(text=name).said_as(name)

    def many(self, rank: Rank) -> Line:
        if rank == JOKER_RANK:
            return JOKER
        name = self.pack.set_of(rank).many
        return MANY.get(name, verbatim(name)) if self.pack.built_in else self.one(rank)

    def counted(self, count: int, rank: Rank) -> Line:
        line = _COUNTED if self.pack.built_in else _COUNTED_OWN
        return line.of(count=count, one=self.one(rank), many=self.many(rank))

    def card(self, card: Card) -> Line:
        """The voice names a suit only where the cards show one."""
        if card in JOKERS:
            return _THE_JOKER
        line = _CARD.of(one=self.one(card[0]), suit=SUITS[card[1]])
        return line if self.pack.built_in and self.pack.indexed else line.said_as(self.one(card[0]))

    def want(self, want: Rank | Card) -> Line:
        return self.many(want) if len(want) == 1 else self.card(want)
