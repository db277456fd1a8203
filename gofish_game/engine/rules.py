"""The switches, any mix of which is a game, and the presets that name the usual mixes."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import wraps
from types import MappingProxyType
from typing import Any, Literal, TypeAlias, TypeVar, get_args

from .cards import JOKERS, RANKS, SUITS, Cards
from .reasons import Reason

Value: TypeAlias = str | int | bool
T = TypeVar("T")

MIN_PLAYERS, MAX_PLAYERS = 2, 6


def _checked(cls: type[T]) -> type[T]:
    """Keeps the typed keywords, but a wrong one is a `ValueError`, where Python would raise `TypeError`."""
    unchecked = cls.__init__

    @wraps(unchecked)
    def checked(self: T, /, **switches: object) -> None:
        for key, value in switches.items():
            _check(key, value)
        unchecked(self, **switches)

    cls.__init__ = checked  # type: ignore[method-assign, assignment]
    return cls


@_checked
@dataclass(frozen=True, kw_only=True)
class Rules:
    """One value for each switch: `Rules(book_size=2)`. A bad key or value raises `ValueError`."""

    deal: Literal["classic", "small"] = "classic"
    ending: Literal["all_books", "first_out"] = "all_books"
    book_size: Literal[4, 2] = 4
    jokers: Literal[False, True] = False
    ask_for: Literal["rank", "card"] = "rank"
    give: Literal["all", "one"] = "all"
    lucky_draw: Literal[True, False] = True
    next_turn: Literal["left", "asked"] = "left"
    empty_hand: Literal["draw_and_pass", "draw_and_ask", "refill"] = "draw_and_pass"
    ranks: int = 13  # from 4; not a Literal, since it is often worked out

    def switches(self) -> dict[str, Any]:
        """Every switch and its value, as `Rules(**switches)` takes them."""
        return {key: getattr(self, key) for key in SWITCHES}

    def cards(self) -> Cards:
        """The cards that these rules play with, in order, for the caller to shuffle."""
        plain = tuple(rank + suit for rank in RANKS[: self.ranks] for suit in SUITS)
        return plain + JOKERS if self.jokers else plain

    def hand_size(self, players: int) -> int:
        """How many cards each player is dealt."""
        usual = 7 if players <= (3 if self.deal == "classic" else 2) else 5
        return min(usual, len(SUITS) * self.ranks // (players + 1))

    @property
    def books_per_rank(self) -> int:
        return len(SUITS) // self.book_size


# Each switch's values, with its default first.
SWITCHES: Mapping[str, tuple[Value, ...]] = {
    switch.name: get_args(switch.type) or (13, *range(4, 13)) for switch in fields(Rules)
}


def _check(key: str, value: object) -> None:
    if key not in SWITCHES:
        raise ValueError(Reason.NO_SUCH_RULE.of(rule=repr(key), rules=", ".join(SWITCHES)))
    # Types are compared too, since True == 1 and 4.0 == 4.
    if not any(type(value) is type(allowed) and value == allowed for allowed in SWITCHES[key]):
        if key == "ranks":
            raise ValueError(Reason.OUT_OF_RANGE.of(rule=key, value=repr(value), least=4, most=len(RANKS)))
        *others, last = (str(each).lower() for each in SWITCHES[key])
        raise ValueError(
            Reason.BAD_SWITCH.of(rule=key, value=repr(value), others=", ".join(others), last=last)
        )


PRESETS: Mapping[str, Rules] = MappingProxyType(
    {
        "classic": Rules(),
        "quick": Rules(ranks=7),
        "first_out": Rules(deal="small", ending="first_out"),
        "pairs": Rules(book_size=2),
        "jokers": Rules(jokers=True),
        "memory": Rules(ask_for="card"),
        "little": Rules(book_size=2, ranks=8, empty_hand="draw_and_ask"),
    }
)


def preset_name(rules: Rules) -> str | None:
    """The preset that these rules are, if they are one."""
    return next((name for name, preset in PRESETS.items() if preset == rules), None)
