"""What a creature says when it is pressed, and the clue that a shadow gives."""

import math
from typing import NamedTuple

import pygame

from gofish_game.arcade.deeds import CREATURE_OF, GAME, Deeds, Feat, book_of, game_on
from gofish_game.arcade.finds import FINDS, PRIZES
from gofish_game.match.outfits import PRIZE_HATS
from gofish_game.packs.creatures import CREATURES
from gofish_game.words import Line
from gofish_game.words import aquarium as words
from gofish_game.words.finds import SAYINGS
from gofish_game.words.labels import WATERS

from ...art.basics import Panel, side_by_side, sprite
from ...art.bubbles import Bubble
from ...art.cards import PackArt
from ...art.outfits import boat_picture, hat_picture
from ...geometry import Box, Screen
from ...paint.brush import Brush
from ...paint.lettering import Font, width
from ...paint.picture import Art, Item, art
from ...theme import BLUE, MIST, SUN, Theme
from .layout import KNOB, KNOB_ROW

_CLUE, _PRIZE, _BAR = 128, 104, 36
_HEADING, _TEXT, _WIDEST, _PAD = 44, 34, 600, 26
_TAIL, _ROOM = 48, 2 * 60
_PICTURES = {
    GAME: "icons/play",
    Feat.LUCKY: "awards/lucky",
    Feat.COMEBACK: "awards/comeback",
    Feat.BEAT_SHARK: "levels/shark",
    Feat.BIG_CATCH: "awards/big-catch",
    Feat.RUN: "awards/streak",
    Feat.PARTY: "icons/party",
    Feat.DAILY: "icons/bottle",
    Feat.GENEROUS: "awards/generous",
    Feat.BY_A_MILE: "icons/trophy",
    Feat.FIRST_AND_LAST: "awards/last-book",
    **{game_on(water): f"waters/{water}" for water in WATERS},
}


class Telling(NamedTuple):
    heading: Line
    text: Line
    clue: Art | None = None
    progress: tuple[int, int] | None = None
    prize: Art | None = None

    @property
    def aloud(self) -> Line:
        return self.text if self.heading == words.MYSTERY else self.heading.then(self.text)


def prize_picture(prize: str, size: float) -> Art:
    return hat_picture(prize, size) if prize in PRIZE_HATS else boat_picture(prize, size)


def telling(id: str, deeds: Deeds) -> Telling:
    if (need := FINDS[id].lacking(deeds)) is None:
        return Telling(*SAYINGS[id])
    done = deeds.get(need.deed, 0)
    prize = next((prize_picture(prize, _PRIZE * 0.72) for prize, find in PRIZES.items() if find == id), None)
    progress = (done, need.times) if need.times > 1 else None
    return Telling(*words.how_to_find(need, done), _clue(need.deed), progress, prize)


def _clue(deed: str) -> Art:
    for rank, creature in CREATURE_OF.items():
        if deed == book_of(creature):
            card = PackArt(CREATURES).small_card(rank, _CLUE * 0.72, _CLUE)
            return side_by_side(card, card, gap=-card.w * 0.3)
    return sprite(_PICTURES[deed], _CLUE)


@art
class Caption(Bubble):
    heading: str = ""
    progress: tuple[int, int] | None = None
    count: str = ""

    def draw(self, brush: Brush) -> pygame.Surface:
        sheet = brush.sheet(self.w + _ROOM, self.h + _ROOM)
        sheet.put(Panel(self.w, self.h, self.fill, 32, shadow=True))
        if self.tail:
            sheet.put(*self._wedge(brush, *self.tail))
        beside = self.picture.w + _PAD if self.picture else 0
        w, x, top = self.w - 2 * _PAD - beside, beside / 2, _PAD / 2 - self.h / 2
        title = _HEADING * brush.theme.text_scale * 1.3
        rest = self.h - _PAD - title - (_BAR + 12 if self.progress else 0)
        sheet.put(brush.text(self.heading, w + 8, title, _HEADING, Font.HEADING, BLUE), x, top + title / 2)
        sheet.put(brush.text(self.text, w + 8, rest, self.size), x, top + title + rest / 2)
        if self.picture:
            sheet.put(self.picture, _PAD + (self.picture.w - self.w) / 2)
        if self.progress:
            y, filled = (self.h - _BAR) / 2 - 18, max(_BAR, w * self.progress[0] / self.progress[1])
            sheet.put(Panel(w, _BAR, MIST, _BAR / 2, line=3), x, y)
            if self.progress[0]:
                sheet.put(Panel(filled, _BAR, SUN, _BAR / 2, line=3), x + (filled - w) / 2, y)
            sheet.put(brush.text(self.count, w, _BAR, 26, Font.HEADING), x, y)
        if self.speaker:
            sheet.put(Panel(_PRIZE, _PRIZE, SUN, _PRIZE / 2), self.w / 2 + 4, 4 - self.h / 2)
            sheet.put(self.speaker, self.w / 2 + 4, 4 - self.h / 2)
        return sheet.surface


def caption(told: Telling, about: Box, screen: Screen, theme: Theme) -> Item:
    """Above what it is about if there is room, or else below."""
    heading, text, scale = str(told.heading), str(told.text), theme.text_scale
    long = width(text, Font.WORDS, _TEXT * scale)
    lines = math.ceil(long * 1.1 / (_WIDEST * scale))
    title = width(heading, Font.HEADING, _HEADING * scale) + (_PRIZE / 2 if told.prize else 0)
    wide = max(title, long if lines == 1 else long * 1.25 / lines)
    w = round(wide + 2 * _PAD + 12 + (told.clue.w + _PAD if told.clue else 0))
    tall = (_HEADING * 1.3 + _TEXT * 1.4 * lines) * scale + (_BAR + 12 if told.progress else 0)
    h = round(max(tall, _CLUE if told.clue else 0) + _PAD + 8)
    room = Box(20, 130, screen.width - 20 - _PRIZE / 2 - 16, KNOB_ROW - KNOB - 130)
    y = about.y - _TAIL - h if about.y - _TAIL - h >= room.y else about.bottom + _TAIL
    box = Box(about.cx - w / 2, y, w, h).kept_in(room)
    tail = round(about.cx - box.cx), round(about.cy - box.cy)
    count = str(words.COUNT.of(found=told.progress[0], all=told.progress[1])) if told.progress else ""
    look = Caption(
        w,
        h,
        text,
        _TEXT,
        told.clue,
        tail=tail,
        speaker=told.prize,
        heading=heading,
        progress=told.progress,
        count=count,
    )
    return look.over(box)
