"""At a party the jetty is beside someone else's boat, so a hand lies on its owner's blanket."""

import pygame

from gofish_game.match.seats import Seat

from ....art.animals import Mood, portrait
from ....geometry import HEIGHT, Box
from ....paint.brush import Brush
from ....paint.picture import Art, art
from ....theme import INK, WHITE
from ....world.jetty import JETTY_TOP
from ....world.layers import Layer, Placed
from ....world.rig import BUILDS
from .kinds import Blanket, Owner, Pieces

_FACE = 104  # the owner's, at the blanket's left end
_CROWDED = 10  # so many groups need the whole jetty
_PALE = f'fill="{WHITE}" opacity="0.4"'
_CHECK, _HEM, _SPLAY = 44, 26, 34


@art
class Gingham(Art):
    colour: str

    def draw(self, brush: Brush) -> pygame.Surface:
        near, far, h = self.w / 2, self.w / 2 - _SPLAY, self.h / 2
        outline = f"M{-far} {-h}H{far}L{near} {h}H{-near}Z"
        body, stripes = f'<path d="{outline}" fill="{self.colour}"/>', round(self.w / _CHECK / 2) * 2 + 1
        for stripe in range(1, stripes, 2):
            a, b = 2 * stripe / stripes - 1, 2 * (stripe + 1) / stripes - 1
            body += f'<path d="M{a * far} {-h}H{b * far}L{b * near} {h}H{a * near}Z" {_PALE}/>'
        for y in range(_CHECK // 2, round(self.h), 2 * _CHECK):
            reach = far + _SPLAY * y / self.h
            body += f'<path d="M{-reach} {y - h}h{2 * reach}v{_CHECK}H{-reach}Z" {_PALE}/>'
        body += f'<path d="{outline}" fill="none" stroke="{INK}" stroke-width="4"/>'
        return brush.symmetrical(body, self.w + 6, self.h + 6)


def room_for_face(groups: int) -> float:
    return _FACE if groups < _CROWDED else 0


def pieces(owner: Seat, groups: list[Box]) -> Pieces:
    hand, face, top = Box.joined(*groups), room_for_face(len(groups)), JETTY_TOP + 16
    box = Box(hand.x - face - _HEM, top, round(hand.w + face + 2 * _HEM), HEIGHT - 8 - top)
    laid: Pieces = {
        Blanket(): Placed(Layer.HAND, -2, Gingham(box.w, box.h, BUILDS[owner.animal].coat).over(box))
    }
    if face:
        laid[Owner()] = Placed(Layer.HAND, -1, portrait(owner, face, Mood.GRIN).at(hand.x - face / 2, box.cy))
    return laid
