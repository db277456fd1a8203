"""What a game has just brought each player, and how one new thing looks."""

from typing import NamedTuple

import pygame

from gofish_game.match.outfits import PRIZE_HATS
from gofish_game.match.players import Player
from gofish_game.match.record import Record
from gofish_game.store.home import Home
from gofish_game.words import Line
from gofish_game.words import aquarium as words
from gofish_game.words.finds import SAYINGS

from ...art.basics import disc
from ...paint.brush import Brush
from ...paint.picture import Art, art
from ...theme import SKY, SUN
from .caption import prize_picture
from .collection import Collection
from .creature import picture_of
from .props import AirBubble


class Novelty(NamedTuple):
    id: str
    is_prize: bool = False

    @property
    def name(self) -> Line:
        if self.is_prize:
            return words.NEW_HAT if self.id in PRIZE_HATS else words.NEW_BOAT
        return SAYINGS[self.id].name


class Haul(NamedTuple):
    seat: int
    player: Player
    novelties: tuple[Novelty, ...]


def hauls(home: Home, game: str, record: Record) -> list[Haul]:
    """Of those who have something new. While a lost index is being rebuilt, that would be a guess."""
    found = []
    for seat in () if home.survey.backlog else record.people:
        if player := home.players.of(record.seats[seat]):
            finds, prizes = Collection.of(home.history(player), game).news
            novelties = (*map(Novelty, finds), *(Novelty(prize, is_prize=True) for prize in prizes))
            found += [Haul(seat, player, novelties)] if novelties else []
    return found


@art
class Globe(Art):
    """A find in a bubble of water, or a prize in a golden one."""

    novelty: Novelty

    def draw(self, brush: Brush) -> pygame.Surface:
        (id, is_prize), sheet = self.novelty, brush.sheet(self.w + 2, self.h + 2)
        sheet.put(disc(self.w, SUN if is_prize else SKY))
        sheet.put(AirBubble(self.w - 10, self.h - 10, max(2, self.w / 50), 0.2))
        sheet.put(prize_picture(id, self.w * 0.72) if is_prize else picture_of(id, self.w * 0.74))
        return sheet.surface


def globe(novelty: Novelty, size: float) -> Globe:
    return Globe(round(size), round(size), novelty)
