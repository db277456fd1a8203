"""The names that fill a sentence's slots: the players' and the sets'."""

from collections.abc import Iterator, Sequence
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

from .labels import ANIMALS, BUILT_IN_DECKS, seat_name
from .language import Language
from .languages import alphabet
from .line import NOTHING, Line, OwnWords, shown, spoken, verbatim

# Every value that a spoken slot can have.
NAMES = tuple(ANIMALS.values())
_SETS = [each for pack in BUILT_IN.values() for each in pack.sets]
_INDEXED = [each for pack in BUILT_IN.values() if pack.indexed for each in pack.sets]
ONE = {each.one: spoken(each.one, context="one card") for each in _SETS}
MANY = {each.many: spoken(each.many, context="several cards") for each in _SETS}
MANY_INDEXED = [MANY[each.many] for each in _INDEXED]


class WithOwnLetters:
    """A slot's values: these, and then each letter that the current language has and English lacks."""

    def __init__(self, usual: Sequence[object], pattern: Line | None = None) -> None:
        self._usual, self._pattern = usual, pattern

    def __iter__(self) -> Iterator[object]:
        yield from self._usual
        for letter in alphabet(Language.current):
            if letter not in ONE:
                yield self._pattern.of(letter=letter) if self._pattern else letter


_LETTER = spoken("{letter}", context="one card", letter=WithOwnLetters(()))
SEVERAL_OF_A_LETTER = spoken("{letter}’s", context="several cards", letter=WithOwnLetters(()))

SUITS = {"C": shown("Clubs"), "D": shown("Diamonds"), "H": shown("Hearts"), "S": shown("Spades")}
JOKER = spoken("Joker")
_THE_JOKER = shown("the Joker").said_as(JOKER)
_CARD = spoken("the {one} of {suit}", one=[ONE[each.one] for each in _INDEXED], suit=SUITS.values())
_QUOTED = shown("“{text}”")  # a user's word is mentioned rather than used, so it needs no plural
_COUNTED = shown("{count} {one}", "{count} {many}")
_COUNTED_OWN = shown("{count} {one} card", "{count} {one} cards")


def set_name(pack: Pack, each: CardSet) -> Line:
    """As it stands alone, on a card or a button."""
    return _one(pack, each).told_in(cards_language(pack) if pack.built_in else None)


def stored_name(pack: Pack, name: str) -> Line:
    """For a set that is known only by the name that it is stored under."""
    return ONE[name].told_in(cards_language(pack)) if pack.built_in and name in ONE else verbatim(name)


def deck_title(pack: Pack) -> Line:
    return BUILT_IN_DECKS[pack.id] if pack.built_in else verbatim(pack.title)


def letter_name(capital: str) -> Line:
    """The voice knows those of the alphabet."""
    return ONE.get(capital) or (
        _LETTER.of(letter=capital) if capital in alphabet(Language.current) else NOTHING
    )


def cards_language(pack: Pack) -> Language | None:
    """The one being learnt, if any. A user's deck is asked for in it only if the deck is in it."""
    learnt = Language.cards
    fits = learnt and (pack.language or "").partition("-")[0] == learnt.code.partition("-")[0]
    return learnt if pack.built_in or fits else None


def _one(pack: Pack, each: CardSet) -> Line:
    if pack.built_in:
        return ONE.get(each.one) or _LETTER.of(letter=each.one)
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
        """For a slot, so it takes the language of its sentence."""
        name = _one(self.pack, self.pack.set_of(rank))
        return name if self.pack.built_in else _QUOTED.of(text=name).said_as(name)

    def many(self, rank: Rank) -> Line:
        if rank == JOKER_RANK:
            return JOKER
        if not self.pack.built_in:
            return self.one(rank)
        each = self.pack.set_of(rank)
        return MANY.get(each.many) or SEVERAL_OF_A_LETTER.of(letter=each.one)

    def of_cards(self, line: Line) -> Line:
        """A name, an ask or an answer, in the language of the cards."""
        return line.told_in(cards_language(self.pack))

    def to_learn(self, rank: Rank) -> Line:
        """For a slot, where the name itself is the point: a foreign one is quoted."""
        if not (self.pack.built_in and Language.cards):
            return self.one(rank)
        name = self.of_cards(self.one(rank))
        return _QUOTED.of(text=name).said_as(name)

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
