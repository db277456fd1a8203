"""All that is new after a game: a row for each player. A press dives to a find, or wears a prize."""

from collections.abc import Sequence
from functools import partial

from gofish_game.arcade.finds import Room
from gofish_game.match.outfits import PRIZE_HATS
from gofish_game.match.players import Player
from gofish_game.words import Line
from gofish_game.words import aquarium as words
from gofish_game.words.labels import seat_name

from ...art.animals import Mood, portrait
from ...art.basics import shout
from ...art.bubbles import plate
from ...art.buttons import FocusRing
from ...context import Context
from ...geometry import Box, Screen
from ...input.choice import Action, Choice, Offer
from ...memo import Memo
from ...paint.picture import Picture
from ...scene import Scene
from ...theme import SUN, Theme
from ...widgets import back_button
from ..players.wardrobe import WardrobeScene
from .novelties import Haul, Novelty, globe
from .scene import dive
from .scenery import scenery

_TOP, _HEIGHT, _ROOMY_TOP = 150, 900, 290
_FACE, _LARGEST, _NAMED_FROM, _NAME = 200, 380, 180, 56
_FEW = 3  # players, who fit under the water


class ShowingScene(Scene):
    refusal_drawing = "person"

    def __init__(self, context: Context, hauls: Sequence[Haul]) -> None:
        super().__init__(context)
        self._hauls, self._laid_out = hauls, Memo(self._lay_out)

    def offer(self) -> Offer:
        return self._laid_out(self.screen, self.theme)[0]

    def picture(self) -> Picture:
        focus = self.controller.find(self.controller.focus)
        ring = (
            [FocusRing(*focus.box[2:], focus.box.w / 2).over(focus.box)] if focus and not focus.look else []
        )
        return [
            *scenery(Room.BABY, self.screen, self.theme, self.clock),
            shout(self.screen.column(10, 130, 1100), words.LOOK, 96, SUN),
            *ring,
            *self._laid_out(self.screen, self.theme)[1],
            *self.buttons(),
        ]

    def _lay_out(self, screen: Screen, theme: Theme) -> tuple[Offer, Picture]:
        top = _ROOMY_TOP if len(self._hauls) <= _FEW else _TOP
        rows = screen.column(top, _TOP + _HEIGHT - top).down(len(self._hauls), 8)
        choices, picture, align = [], Picture(), 0.5 if len(rows) == 1 else 0
        for haul, row in zip(self._hauls, rows, strict=True):
            seat, face = haul.player.seat(), min(_FACE, row.h - 30)
            tiles = _tiles(
                Box(row.x + _FACE + 30, row.y, row.w - _FACE - 30, row.h), len(haul.novelties), align
            )
            x = max(row.x + _FACE / 2, tiles[0].x - _FACE / 2 - 30)
            picture.append(portrait(seat, face, Mood.CHEER).at(x, row.cy - 14))
            picture.append(plate(seat_name(seat), theme, _FACE, size=26).at(x, row.cy + face / 2 - 14))
            for novelty, tile in zip(haul.novelties, tiles, strict=True):
                named = tile.w >= _NAMED_FROM
                size = round(tile.w - (_NAME if named else 8))
                box = Box.around(tile.cx, tile.cy - named * _NAME / 3, size, size)
                picture.append(globe(novelty, size).over(box))
                if named:
                    picture.append(plate(novelty.name, theme, tile.w - 8, size=28).at(box.cx, box.bottom + 8))
                act = self._act(haul.player, novelty)
                choices.append(Choice(f"new:{haul.seat}:{novelty.id}", box, novelty.name, act))
        return Offer([*choices, back_button(self.back)]), picture

    def _act(self, player: Player, novelty: Novelty) -> Action | Line:
        if not novelty.is_prize:
            return partial(dive, self.context, player, novelty.id)
        return words.HOW_TO_WEAR if self.context.settings.lock else partial(self._wear, player, novelty.id)

    def _wear(self, player: Player, prize: str) -> None:
        """In the wardrobe, where it can be admired, or taken off again."""
        self.context.players.change(player.id, **{"hat" if prize in PRIZE_HATS else "boat": prize})
        self.context.stack.push(WardrobeScene(self.context, player))
        self.sound(f"giggle-{player.animal}")


def _tiles(room: Box, count: int, align: float) -> list[Box]:
    """Half way down the room."""
    tiles = room.tiles(count, _LARGEST, align)
    down = (room.bottom - tiles[-1].bottom) / 2
    return [tile._replace(y=tile.y + down) for tile in tiles]
