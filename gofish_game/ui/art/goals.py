"""Goals, twists and stars as pictures, for those who cannot read."""

import pygame

from gofish_game.arcade.goals import Aim, Goal
from gofish_game.arcade.legs import Stars
from gofish_game.arcade.twists import Twist
from gofish_game.packs.creatures import CREATURES

from ..paint.brush import Brush
from ..paint.picture import Art, art
from ..theme import MIST, PAPER
from .basics import Panel, disc, icon, sprite

_AIMS = {
    Aim.FIRST_BOOK: "awards/first-book",
    Aim.LAST_BOOK: "awards/last-book",
    Aim.JOKER_BOOK: "creatures/joker",
    Aim.BOOKS: "icons/book",
    Aim.CATCHES: "icons/rod",
    Aim.STREAK: "awards/streak",
    Aim.BIG_CATCH: "awards/big-catch",
    Aim.EVERYONE: "icons/give",
    Aim.LISTEN: "awards/listener",
}
TWISTS = {
    Twist.FOURS: "presets/classic",
    Twist.PAIRS: "presets/pairs",
    Twist.JOKERS: "presets/jokers",
    Twist.NAME_THE_CARD: "presets/memory",
    Twist.FIRST_OUT: "presets/first_out",
    Twist.JUST_ONE: "icons/give",
    Twist.ASKED_NEXT: "icons/again",
    Twist.NO_LUCK: "icons/waves",
}
_FOR = {Stars.FINISHED: "icons/tick", Stars.WON: "icons/crown"}
_MOST_IN_A_ROW = 5


def goal_drawing(goal: Goal) -> str:
    return f"creatures/{CREATURES.set_of(goal.rank).one.lower()}" if goal.rank else _AIMS[goal.aim]


@art
class Star(Art):
    """One of a game's three, with what it is for at its corner."""

    reason: str
    won: bool

    def draw(self, brush: Brush) -> pygame.Surface:
        size = self.w
        sheet = brush.sheet(size * 1.2, size * 1.3)
        sheet.put(icon("star" if self.won else "star-empty", size))
        sheet.put(Panel(size * 0.54, size * 0.54, PAPER, size * 0.27, line=2.5), size * 0.24, size * 0.32)
        sheet.put(sprite(self.reason, size * 0.4), size * 0.24, size * 0.32)
        return sheet.surface


def star(which: Stars, goal: Goal, won: Stars, size: float) -> Star:
    return Star(size, size, _FOR.get(which) or goal_drawing(goal), which in won)


@art
class Steps(Art):
    """A picture for each step to a goal, which is a shadow until the step is taken."""

    pictures: tuple[Art, ...]
    taken: tuple[bool, ...]

    def draw(self, brush: Brush) -> pygame.Surface:
        sheet, (across, size) = brush.sheet(self.w, self.h), steps_grid(len(self.taken), self.w, self.h)
        rows = -(-len(self.taken) // across)
        for place, (picture, taken) in enumerate(zip(self.pictures, self.taken, strict=True)):
            row, column = divmod(place, across)
            x, y = (column - (across - 1) / 2) * size, (row - (rows - 1) / 2) * size
            sheet.put(disc(size - 2, PAPER if taken else MIST, None), x, y)
            sheet.put(picture if taken else shadow(brush.part(picture)), x, y)
        return sheet.surface


def steps_grid(count: int, w: float, h: float) -> tuple[int, float]:
    """How many stand in a row, and how large each is."""
    across = count if count <= _MOST_IN_A_ROW else -(-count // 2)
    return across, int(min(w / across, h / -(-count // across)))


def shadow(drawn: pygame.Surface) -> pygame.Surface:
    flat = drawn.copy()
    flat.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    flat.fill((150, 164, 178, 0), special_flags=pygame.BLEND_RGBA_ADD)
    return flat
