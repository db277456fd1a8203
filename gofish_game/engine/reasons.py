"""Why a rule, a deal or an ask is refused: in English for a program, and as data for another language."""

from collections.abc import Mapping
from enum import Enum


class Why(str):
    """An error's message, which remembers what it was made from."""

    reason: "Reason"
    slots: Mapping[str, str]


class Reason(Enum):
    NO_SUCH_RULE = "there is no rule {rule}; the rules are {rules}"
    BAD_SWITCH = "the rule {rule} cannot be {value}; it can be {others} or {last}"
    OUT_OF_RANGE = "the rule {rule} cannot be {value}; it can be {least} to {most}"
    STRANGE_CARD = "the deck has {card}, which is not a card under these rules"
    DOUBLED = "the deck has {cards} more than once"
    LACKING = "the deck lacks {cards}"
    GAME_OVER = "the game is over"
    NO_SUCH_SEAT = "there is no seat {seat}; the seats are 0 to {last}"
    ASKS_ITSELF = "seat {seat} cannot ask itself"
    EMPTY_HANDED = "seat {seat} holds no cards, so it cannot be asked"
    JOKER = "nobody can ask for a joker"
    NOT_A_RANK = "{asked} is not a rank; these rules ask for a rank, such as '7'"
    NOT_A_CARD = "{asked} is not a card; these rules ask for one card, such as '7S'"
    NOT_HELD = "seat {seat} holds no card of rank {rank}, so it cannot ask for {asked}"
    ALREADY_HELD = "seat {seat} already holds {card}"
    BOOKED = "{card} is already in a book"

    def of(self, **slots: object) -> Why:
        why = Why(self.value.format_map(slots))
        why.reason, why.slots = self, {slot: str(value) for slot, value in slots.items()}
        return why
