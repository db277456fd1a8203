"""Behind the More knob: all that is not needed for a game."""

from functools import partial

from gofish_game.words import labels

from ...geometry import Screen
from ...input.choice import Offer
from ...memo import Memo
from ...paint.picture import Picture
from ...theme import CREAM, LILAC, MINT, PAPER, PINK, SKY
from ...widgets import back_button, door
from .doorway import Doorway, InnerDoorway
from .layout import DOOR_FOOT, door_boxes
from .title import title

_DOORS = {
    "lesson": (labels.LEARN, MINT),
    "help": (labels.HOW_TO_PLAY, SKY),
    "rules": (labels.HOUSE_RULES, LILAC),
    "scores": (labels.SCORES, CREAM),
    "games": (labels.GAMES, PINK),
    "quit": (labels.QUIT, PAPER),
}


class MoreScene(InnerDoorway):
    def __init__(self, outer: Doorway) -> None:
        super().__init__(outer)
        self._offer = Memo(self._list)

    def offer(self) -> Offer:
        return self._offer(self.screen)

    def signs(self) -> Picture:
        return title(self.screen, self.bay.arrival)

    def _list(self, screen: Screen) -> Offer:
        doors = [
            door(id, box, name, id, partial(self.go, id), fill, row=DOOR_FOOT)
            for (id, (name, fill)), box in zip(
                _DOORS.items(), door_boxes(screen, [1] * len(_DOORS)), strict=True
            )
        ]
        return Offer([*doors, back_button(self.leave)])
