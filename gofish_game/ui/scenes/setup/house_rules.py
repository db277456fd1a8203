"""House rules: every switch on a signboard, freely mixed, and the presets on the jetty."""

from collections.abc import Sequence
from functools import partial

from gofish_game.arcade.lengths import minutes
from gofish_game.engine import PRESETS, Rules
from gofish_game.engine.rules import SWITCHES, Value, preset_name
from gofish_game.words import labels
from gofish_game.words import rules as words

from ...art.basics import sprite
from ...art.signboard import FRAME
from ...context import Context
from ...geometry import Box
from ...input.choice import Choice
from ...widgets import alike, button
from ..crew import Berth, onlookers
from ..page import TOP, WIDTH, Page

_PICTURES = {
    "deal": "icons/open-hands",
    "ending": "presets/first_out",
    "book_size": "icons/book",
    "jokers": "creatures/joker",
    "ask_for": "icons/question",
    "give": "icons/give",
    "lucky_draw": "icons/star",
    "next_turn": "icons/again",
    "empty_hand": "icons/hand",
    "ranks": "icons/decks",
}


def _in_turn(key: str) -> Sequence[Value]:
    """A switch's values as its button steps through them: a deck gets shorter."""
    return sorted(SWITCHES[key], reverse=True) if key == "ranks" else SWITCHES[key]


def preset_buttons(context: Context, row: Box, players: int) -> list[Choice]:
    return alike(
        [
            button(
                f"preset:{name}",
                box,
                words.PRESETS[name],
                sprite(f"presets/{name}", row.h - 104),
                partial(context.change, rules=rules),
                note=words.MINUTES.of(count=minutes(name, players)),
                ticked=rules == context.settings.rules,
            )
            for (name, rules), box in zip(PRESETS.items(), row.across(len(PRESETS), 20), strict=True)
        ]
    )


def house_rules_button(context: Context, box: Box, players: int) -> Choice:
    def open_them() -> None:
        context.stack.push(HouseRulesScene(context, players))

    return button(
        "rules", box, labels.HOUSE_RULES, "rules", open_them, note=words.name(context.settings.rules)
    )


class HouseRulesScene(Page):
    title = labels.HOUSE_RULES

    def __init__(self, context: Context, players: int = 2) -> None:
        super().__init__(context)
        self._players = players
        self.start = f"preset:{preset_name(context.settings.rules) or next(iter(PRESETS))}"

    def boards(self) -> list[Box]:
        return [self.screen.column(TOP, 656, WIDTH)]

    def berths(self) -> list[Berth]:
        return onlookers(self.screen, *self.boards())

    def choices(self) -> list[Choice]:
        choices = []
        presets = preset_buttons(self.context, self.screen.column(850, 200, WIDTH), self._players)
        switches = self.context.settings.rules.switches()
        for (key, value), box in zip(
            switches.items(), self.boards()[0].inset(FRAME + 4).grid(2, 5, 16), strict=True
        ):
            name, line = words.switch(key, value)
            values = _in_turn(key)
            picture, setting = sprite(_PICTURES[key], 72), (values.index(value), len(values))
            choices.append(
                button(key, box, name, picture, partial(self._step, key), note=line, setting=setting)
            )
        return presets + alike(choices)

    def _step(self, key: str) -> None:
        switches, values = self.context.settings.rules.switches(), _in_turn(key)
        switches[key] = values[(values.index(switches[key]) + 1) % len(values)]
        self.context.change(rules=Rules(**switches))
        self.say(words.switch(key, switches[key]).name)
