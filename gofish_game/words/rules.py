"""The rules in plain words, made from the switches so that they are never wrong."""

from collections.abc import Mapping
from typing import NamedTuple

from gofish_game.engine import Rules
from gofish_game.engine.rules import SWITCHES, Value, preset_name

from .line import Line, shown, spoken

PRESETS = {
    "classic": spoken("Classic"),
    "quick": spoken("Quick"),
    "first_out": spoken("First out"),
    "pairs": spoken("Pairs"),
    "jokers": spoken("Jokers"),
    "memory": spoken("Memory"),
    "little": spoken("Little"),
}
OWN_MIX = shown("Own mix")
MINUTES = shown("{count} min", "{count} min")


class Switch(NamedTuple):
    name: Line
    line: Line


def _switch(name: str, line: str) -> Switch:
    return Switch(spoken(name), spoken(line))


_SWITCHES: Mapping[str, Mapping[Value, Switch]] = {
    "deal": {
        "classic": _switch("Classic deal", "Up to 7 cards each; 5 for four or more players."),
        "small": _switch("Small deal", "Up to 7 cards each; 5 for three or more players."),
    },
    "ending": {
        "all_books": _switch("Play to the end", "The game ends when the last book is laid."),
        "first_out": _switch("First one out", "The game ends when the pond or any hand is empty."),
    },
    "book_size": {
        4: _switch("Books of four", "Four of a kind make a book."),
        2: _switch("Pairs", "Two of a kind make a book."),
    },
    "jokers": {
        False: _switch("No Jokers", "There are no wild cards."),
        True: _switch("Jokers", "A Joker finishes a book that is one card short."),
    },
    "ask_for": {
        "rank": _switch("Ask for a kind", "Ask for any kind of card that you hold."),
        "card": _switch("Ask for one card", "Ask for one exact card, of a kind that you hold."),
    },
    "give": {
        "all": _switch("Give them all", "Whoever is asked hands over every match."),
        "one": _switch("Give just one", "Whoever is asked hands over only one match."),
    },
    "lucky_draw": {
        True: _switch("Lucky draws", "Fish the card you asked for, and you go again."),
        False: _switch("No lucky draws", "Fishing always ends your turn."),
    },
    "next_turn": {
        "left": _switch("Turns go round", "After a miss, the player on your left goes next."),
        "asked": _switch("The asked go next", "After a miss, the player you asked goes next."),
    },
    "empty_hand": {
        "draw_and_pass": _switch("Draw and pass", "With no cards, draw one and pass."),
        "draw_and_ask": _switch("Draw and ask", "With no cards, draw one and play on."),
        "refill": _switch("Refill", "With no cards, draw a whole new hand and play on."),
    },
}
_KINDS = spoken("{count} kind", "{count} kinds", count=SWITCHES["ranks"])
_DECK_HAS = shown(
    "The deck has {count} kind of card, four of each.",
    "The deck has {count} kinds of card, four of each.",
)
_ASK, _CATCH, _GO_FISH, _BOOK = (shown(step, context="step") for step in ("Ask", "Catch", "Go fish", "Book"))
_PICK = spoken("Pick a card, then a player.")
_GO_AGAIN = spoken("Then you go again.")
_DRAW = spoken("No match? Draw from the pond.")
_MOST_BOOKS = spoken("The most books wins.")


def switch(key: str, value: Value) -> Switch:
    if key == "ranks":
        return Switch(_KINDS.of(count=value), _DECK_HAS.of(count=value))
    return _SWITCHES[key][value]


def name(rules: Rules) -> Line:
    return PRESETS.get(preset_name(rules) or "", OWN_MIX)


def how_to_play(rules: Rules) -> tuple[Switch, Switch, Switch, Switch]:
    """Ask, catch, go fish and book, as these rules have them."""
    line = {key: switch(key, value).line for key, value in rules.switches().items()}
    return (
        Switch(_ASK, _PICK.then(line["ask_for"])),
        Switch(_CATCH, line["give"].then(_GO_AGAIN)),
        Switch(_GO_FISH, _DRAW.then(line["lucky_draw"])),
        Switch(_BOOK, line["book_size"].then(_MOST_BOOKS)),
    )


def also(rules: Rules) -> list[Line]:
    """The lines that `how_to_play` leaves out."""
    keys = ["ranks", "deal", "next_turn", "empty_hand", "ending", "jokers"]
    return [switch(key, getattr(rules, key)).line for key in keys]
