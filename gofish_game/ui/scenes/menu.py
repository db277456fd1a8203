"""The menu: a living pond, three games that start at one press, and the way to everything else."""

import math
from collections.abc import Callable
from functools import partial

from gofish_game.arcade.lengths import minutes
from gofish_game.arcade.quick_games import QUICK_GAMES
from gofish_game.store.settings import Settings
from gofish_game.words import labels, lesson, screens

from ..art.basics import icon, shout, sprite
from ..art.bubbles import bubble, spoken
from ..art.scenery import Shore
from ..context import Context
from ..geometry import Box, Screen
from ..input.choice import Offer
from ..memo import Memo
from ..paint.picture import Picture
from ..scene import Scene
from ..theme import SUN
from ..widgets import button
from .water import bob, pond_life

_ATTRACT_AFTER = 60
# Each is so far from the middle, and so far down.
_SWIMMERS = (("crab", -420, 170), ("octopus", 420, 166), ("turtle", -640, 390), ("whale", 630, 310))


class MenuScene(Scene):
    def __init__(self, context: Context, go: Callable[[str], None]) -> None:
        """`go` takes a button's id to wherever it leads."""
        super().__init__(context)
        self._go = go
        self._can_continue = self._offering = self._offered_aloud = False
        self._offer = Memo(self._list)

    def enter(self) -> None:
        settings = self.context.settings
        self._can_continue = self.context.home.newest_unfinished() is not None
        self._offering = not settings.lesson_offered

    def offer(self) -> Offer:
        return self._offer(self.screen, self.context.settings, self.controller.focus, self._can_continue)

    def _list(self, screen: Screen, settings: Settings, focus: str | None, can_continue: bool) -> Offer:
        last, deck = settings.last_played, settings.deck
        quick = [
            button(
                id,
                box,
                labels.QUICK_GAMES[id],
                sprite(f"levels/{game.opponents[0]}", 196),
                partial(self._go, id),
                note=screens.quick_game(game.preset, minutes(game.preset, len(game.opponents) + 1)),
                main=id == focus,
            )
            for (id, game), box in zip(
                QUICK_GAMES.items(), screen.column(270, 330, 1020).across(3, 44), strict=True
            )
        ]
        ways = {
            "continue": labels.CONTINUE,
            "party": labels.PARTY,
            "trip": labels.TRIP,
            "own": labels.OWN_GAME,
            "lesson": labels.LEARN,
        }
        more = {
            "help": labels.HOW_TO_PLAY,
            "rules": labels.HOUSE_RULES,
            "decks": labels.DECKS if deck == Settings.deck else screens.deck_name(deck),
            "scores": labels.SCORES,
            "games": labels.GAMES,
            "settings": labels.SETTINGS,
            "quit": labels.QUIT,
        }
        refusals = {} if can_continue else {"continue": labels.NOTHING_TO_CONTINUE}
        choices = quick + [
            button(id, box, name, id, refusals.get(id) or partial(self._go, id))
            for names, row in ((ways, screen.column(728, 166, 1420)), (more, screen.column(922, 130, 1420)))
            for (id, name), box in zip(names.items(), row.across(len(names), 24), strict=True)
        ]
        return Offer(choices, last if any(choice.id == last for choice in choices) else None, key=last)

    def back(self) -> None:
        self._go("quit")

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._offering and not self._offered_aloud and self.controller.idle > 1:
            self._offered_aloud = True
            self.say(lesson.OFFER)
        if self.controller.idle > _ATTRACT_AFTER and not self.theme.reduced_motion:
            self._go("attract")

    def picture(self) -> Picture:
        whole, pond = self.screen.whole, self.screen.column(14, 700, 1800).inset(-30, 0)
        picture = [Shore(whole.w, whole.h, pond).over(whole), *pond_life(pond, self.clock, self.theme)]
        for number, (name, across, down) in enumerate(_SWIMMERS):
            if abs(across) < pond.w * 0.38:
                picture.append(
                    sprite(f"creatures/{name}", 124).at(pond.cx + across, down + 2 * bob(number, self.clock))
                )
        title = shout(Box.around(pond.cx, 156, 700, 220), labels.TITLE, 164, SUN)
        picture += [title.moved(0, 4 * math.sin(self.clock * 1.1)), *self.buttons()]
        if self._offering and (learn := self.controller.find("lesson")) and not self.controller.refusal:
            words = bubble(lesson.OFFER, self.theme, 600, 32)
            box = Box.around(learn.box.cx - 60, learn.box.y - 68, words.w, words.h).kept_in(
                self.screen.box.inset(12)
            )
            picture.append(spoken(words, box, learn.box.centre))
            glove = icon("pointer", 96).at(
                learn.box.right - 34, learn.box.y + 44 + 6 * math.sin(self.clock * 4), -60
            )
            picture.append(glove)
        return picture
