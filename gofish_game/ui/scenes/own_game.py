"""Your own game: one to five computers, their levels, and the rules."""

from functools import partial

from gofish_game.engine.rules import MAX_PLAYERS
from gofish_game.match.line_up import against
from gofish_game.opponents import LEVELS
from gofish_game.words import labels, screens

from ..art.animals import portrait
from ..art.basics import shout, sprite
from ..geometry import Box
from ..input.choice import Choice
from ..paint.picture import Picture
from ..widgets import button, round_button
from . import launch
from .gallery import deck_button
from .house_rules import house_rules_button, preset_buttons
from .page import Page
from .settings import toggle


class OwnGameScene(Page):
    title = labels.OWN_GAME
    start = "play"

    def choices(self) -> list[Choice]:
        context, screen = self.context, self.screen
        levels = context.settings.opponents
        row = Box.around(screen.box.cx, 356, 236 * len(levels) - 20, 300)
        fewer = partial(self._seat, levels[:-1]) if len(levels) > 1 else labels.NO_MORE
        more = partial(self._seat, (*levels, levels[-1])) if len(levels) < MAX_PLAYERS - 1 else labels.NO_MORE
        x = screen.box.cx
        choices = [round_button("fewer", x - 650, row.cy, labels.FEWER, "minus", fewer)]
        for place, (seat, box) in enumerate(
            zip(against(levels)[1:], row.across(len(levels), 20), strict=True)
        ):
            level, act = levels[place], partial(self._next_level, place)
            name, note = labels.LEVELS[level], screens.LEVEL_NOTES[level]
            choices.append(button(f"level:{place}", box, name, portrait(seat, 150), act, note=note))
        rules, decks, helper, play = screen.column(880, 120).across(4, 26)
        return [
            *choices,
            round_button("more", x + 650, row.cy, labels.MORE, "plus", more),
            *preset_buttons(context, screen.column(612, 220), len(levels) + 1),
            house_rules_button(context, rules, len(levels) + 1),
            deck_button(context, decks),
            toggle(context, "helper", helper),
            button("play", play, labels.PLAY, "play", partial(launch.own_game, context), main=True),
        ]

    def content(self) -> Picture:
        return [
            shout(self.screen.column(130, 60), screens.OPPONENTS, 44),
            shout(self.screen.column(536, 60), screens.WHICH_RULES, 44),
        ]

    def buttons(self) -> Picture:
        """Each opponent wears its level's hat, and has its level's fish beside it."""
        tiles = (choice.box for choice in self.controller.offer.choices if choice.id.startswith("level:"))
        fish = zip(self.context.settings.opponents, tiles, strict=False)
        return super().buttons() + [
            sprite(f"levels/{level}", 84).at(box.right - 42, box.y + 140) for level, box in fish
        ]

    def _seat(self, levels: tuple[str, ...]) -> None:
        self.context.change(opponents=levels)

    def _next_level(self, place: int) -> None:
        levels = list(self.context.settings.opponents)
        levels[place] = LEVELS[(LEVELS.index(levels[place]) + 1) % len(LEVELS)]
        self._seat(tuple(levels))
        self.say(labels.LEVELS[levels[place]])
