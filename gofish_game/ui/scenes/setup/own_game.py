"""Your own game: one to five computers, their levels, and the rules."""

from functools import partial

from gofish_game.engine.rules import MAX_PLAYERS
from gofish_game.match.line_up import against
from gofish_game.opponents import LEVELS
from gofish_game.words import labels, screens

from ...art.basics import shout, sprite
from ...geometry import Box
from ...input.choice import Choice
from ...paint.picture import Picture
from ...widgets import button, round_button
from ...world.mooring import Mooring
from .. import launch
from ..crew import Berth, fitting
from ..decks.gallery import deck_button
from ..page import TOP, WIDTH, Page
from ..settings.scene import toggle
from .house_rules import house_rules_button, preset_buttons

_WIDEST_BERTH = 380
_WATERLINE = 540


class OwnGameScene(Page):
    title = labels.OWN_GAME
    start = "play"
    jetty_top = 790

    def choices(self) -> list[Choice]:
        context, screen = self.context, self.screen
        levels, x = context.settings.opponents, screen.box.cx
        fewer = partial(self._seat, levels[:-1]) if len(levels) > 1 else labels.NO_MORE
        more = partial(self._seat, (*levels, levels[-1])) if len(levels) < MAX_PLAYERS - 1 else labels.NO_MORE
        choices = [
            round_button("fewer", x - 290, TOP + 44, labels.FEWER, "minus", fewer),
            round_button("more", x + 290, TOP + 44, labels.MORE, "plus", more),
        ]
        for place, (level, column) in enumerate(zip(levels, self._columns()[1:], strict=True)):
            name, act = labels.LEVELS[level], partial(self._next_level, place)
            boat = Box(column.x, _WATERLINE - 280, column.w, 280)
            box = Box.around(column.cx, _WATERLINE + 44, min(column.w - 8, 250), 84)
            choices += [
                Choice(f"boat:{place}", boat, name, act, arrows=False, hovers=False),
                button(f"level:{place}", box, name, sprite(f"levels/{level}", 70), act),
            ]
        row = screen.column(944, 112, WIDTH + 160)
        rules, decks, helper, play = row.across(4, 24)
        # Little helper has the most to say, and Play the least.
        helper, play = helper._replace(w=helper.w + 60), Box(play.x + 60, play.y, play.w - 60, play.h)
        return [
            *choices,
            *preset_buttons(context, screen.column(728, 186, WIDTH), len(levels) + 1),
            house_rules_button(context, rules, len(levels) + 1),
            deck_button(context, decks),
            toggle(context, "helper", helper),
            button("play", play, labels.PLAY, "play", partial(launch.own_game, context), main=True),
        ]

    def berths(self) -> list[Berth]:
        """The player faces the rest, who wear their levels' hats."""
        seats = against(self.context.settings.opponents, self.context.player.seat())
        you, *others = zip(seats, self._columns(), strict=True)
        scale = fitting(you[1].w + 16, 0.82)
        berths = [Berth(you[0], Mooring(you[1].cx, _WATERLINE, scale), name=labels.seat_name(you[0]))]
        for place, (seat, column) in enumerate(others):
            berth = Berth(seat, Mooring(column.cx, _WATERLINE, scale, -1))
            berths.append(berth.greeting() if self.controller.focus == f"level:{place}" else berth)
        return berths

    def content(self) -> Picture:
        notes = [
            shout(Box(column.x + 6, _WATERLINE + 92, column.w - 12, 72), screens.LEVEL_NOTES[level], 28)
            for level, column in zip(self.context.settings.opponents, self._columns()[1:], strict=True)
        ]
        return [shout(self.screen.column(TOP + 10, 68, 460), screens.OPPONENTS, 48), *notes]

    def _columns(self) -> list[Box]:
        seats = len(self.context.settings.opponents) + 1
        return self.screen.column(0, 0, min(1760, seats * _WIDEST_BERTH)).across(seats)

    def _seat(self, levels: tuple[str, ...]) -> None:
        self.context.change(opponents=levels)

    def _next_level(self, place: int) -> None:
        levels = list(self.context.settings.opponents)
        levels[place] = LEVELS[(LEVELS.index(levels[place]) + 1) % len(LEVELS)]
        self._seat(tuple(levels))
        self.say(labels.LEVELS[levels[place]])
