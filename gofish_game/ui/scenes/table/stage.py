"""What a moment works with: the table before and after, the crew, and what flies between them."""

from collections.abc import Callable
from typing import NamedTuple

from gofish_game.engine import Asked, Card, View

from ...art.cards import card_back
from ...geometry import Point
from ...motion.script import Script, together
from ...paint.picture import Item
from ...world.camera import Camera
from ...world.effects import Effects
from ...world.glide import Glide
from ...world.layers import Layer, Placed
from ...world.sailor import Sailor
from .crew import Crew
from .flyer import Flyer
from .pieces.kinds import GroupCount, HandCard, NewTag, OneMore, Piece, Pieces, PondCard, Raft, Sign, Speech
from .setup import Setup
from .swell import Swell

TAKES = 3  # ways in which a moment can go

_BACK = card_back(132)
_IN_A_FAN = 54  # how wide a card is there, in the boat's own units
_LYING = 0.6  # how wide a floating card is, beside its rings


class MovingParts(NamedTuple):
    """All at the table that moves by itself once it is set going."""

    crew: Crew
    glide: Glide[Piece]
    swell: Swell
    effects: Effects
    camera: Camera


class Stage:
    """Every piece stays as it was until the moment changes it, so nothing gives an outcome away early."""

    def __init__(
        self,
        setup: Setup,
        parts: MovingParts,
        views: tuple[View, View],
        tables: tuple[Pieces, Pieces],
        cue: Callable[[str], None],
    ) -> None:
        self.layout, self.pack_art, self.calm = setup.layout, setup.pack_art, setup.theme.reduced_motion
        self.contest = setup.cast.contest
        self.crew, self._glide, self._swell, self.effects, self.camera = parts
        self.was, self.view = views
        self.before, self.after = tables
        self.cue = cue
        self.pieces = {piece: placed for piece, placed in self.before.items() if self._stays(piece)}
        self.told = False  # whether the score may know how it went
        self.finished = False
        self.afloat: list[int] = []  # the spots of the pond's cards, ending with the next to be drawn
        self.speed = 1.0  # of time itself
        self._flyers: list[Flyer] = []
        self._flown = 0

    def sailor(self, seat: int) -> Sailor:
        return self.crew.sailors[seat]

    def take_of(self, *kinds: type) -> int:
        """Which way a moment goes this time. It goes round, counting only what everyone has seen."""
        return sum(isinstance(event, kinds) for event in self.was.history) % TAKES

    def change(self, *which: Piece | type[Piece], at_once: bool = False) -> None:
        """These pieces, or all of these kinds, become what they will be.

        `at_once` is for a piece whose coming or going a flyer shows.
        """
        changing = [piece for piece in self.before | self.after if piece in which or type(piece) in which]
        self.pieces = {piece: placed for piece, placed in self.pieces.items() if piece not in changing}
        self.pieces |= {piece: self.after[piece] for piece in changing if piece in self.after}
        if at_once:
            self._glide.aim(self.pieces, fades_only=self.calm)
            self._glide.settle(changing)

    def shift_hand(self) -> None:
        """The cards that are in the hand go to their new places, and their marks go with them."""
        held = HandCard | GroupCount | NewTag | OneMore
        self.change(*(piece for piece in self.pieces if isinstance(piece, held)))

    def tell(self, cue: str) -> None:
        """The outcome is out."""
        self.told = True
        self.change(Speech)
        self.cue(cue)

    def finish(self) -> None:
        self.pieces, self.told, self.finished, self.speed = self.after, True, True, 1
        for seat, held in enumerate(self.view.hand_sizes):
            self.sailor(seat).cards = held

    def splash(self, at: Point, size: float = 1, sound: str = "splash") -> None:
        self.cue(sound)
        self.effects.splash(at, size)
        if not self.calm:
            self._swell.splash(at)

    # Flyers

    def fly(self, item: Item) -> Flyer:
        """Each is in front of those that flew before it."""
        self._flown += 1
        self._flyers.append(Flyer(item, self._flown, fades_only=self.calm))
        return self._flyers[-1]

    def remove(self, flyer: Flyer) -> None:
        self._flyers.remove(flyer)

    def placed(self) -> list[Placed]:
        return [Placed(Layer.AIR, flyer.depth, flyer.item) for flyer in self._flyers]

    def pond_card(self, depth: int = 0) -> PondCard:
        return PondCard(self.afloat[-1 - depth])

    def hook(self, depth: int = 0) -> Flyer:
        """A card leaving the pond."""
        piece = self.pond_card(depth)
        self.change(piece, at_once=True)
        lying = self.before[piece].item
        return self.fly(_BACK.at(lying.x, lying.y, scale=lying.art.w * _LYING / _BACK.w))

    def take(self, seat: int, card: Card) -> Flyer:
        """A card leaving a hand. From a hidden one it starts mid-fan, whatever its place."""
        self.sailor(seat).cards -= 1
        if (piece := HandCard(card)) in self.before:
            self.change(
                piece, GroupCount, OneMore(card[0], tag=True), OneMore(card[0], tag=False), at_once=True
            )
            return self.fly(self.before[piece].item)
        start = self._in_the_fan(seat)
        if self.was.open_hands and (tile := self.before.get(Sign(seat, card[0], 1))):
            self.change(
                Raft(seat),
                *(piece for piece in self.before if isinstance(piece, Sign) and piece.seat == seat),
            )
            start = self.pack_art.front(card, _BACK.w).at(*tile.item.centre, scale=start.scale)
        return self.fly(start)

    def home_of(self, seat: int, card: Card | None) -> Item:
        """Where a card that joins a hand will be."""
        return self.after[HandCard(card)].item if card and seat == self.view.seat else self._in_the_fan(seat)

    def deliver(self, flyer: Flyer, seat: int, card: Card | None, seconds: float, arc: float = 90) -> Script:
        """Into a hand, which makes room only now: any sooner would give the card away."""
        home, seen = self.home_of(seat, card), card is not None and seat == self.view.seat
        if seen:
            self.shift_hand()
        yield from together(flyer.go(home, seconds, arc), flyer.turn_to(home.art, seconds))
        self.remove(flyer)
        self.sailor(seat).cards += 1
        if card and seen:
            self.change(HandCard(card), at_once=True)

    def _in_the_fan(self, seat: int) -> Item:
        sailor = self.sailor(seat)
        return _BACK.at(*sailor.fan, scale=_IN_A_FAN * sailor.mooring.scale / _BACK.w)

    def _stays(self, piece: Piece) -> bool:
        """What was said of the last event goes, unless it is the question that is being answered."""
        answering = piece is Speech.QUESTION and isinstance(self.was.history[-1], Asked)
        return answering or not isinstance(piece, Speech) or self.before[piece] == self.after.get(piece)
