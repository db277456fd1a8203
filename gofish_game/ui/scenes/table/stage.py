"""What a choreography works with: the table before and after, and actors that travel between the two."""

from collections.abc import Callable, Hashable, Iterable
from random import Random

from gofish_game.engine import Card, View

from ...art.cards import CardBack, card_back
from ...geometry import Point
from ...motion.easing import Ease, between, hump, linear, smooth
from ...motion.glide import Glide, Pieces
from ...motion.script import Script, together, tween
from ...paint.picture import Art, Item, Picture
from .rest import Staging
from .seats import FAN


class Actor:
    def __init__(self, item: Item, *, fades_only: bool) -> None:
        self.item = item
        self._fades_only = fades_only

    def go(self, to: Item, seconds: float, arc: float = 0, ease: Ease = smooth) -> Script:
        """Travel to the pose of `to`, keeping its own art. With reduced motion, fade across."""
        start = self.item

        def fly(t: float) -> None:
            art, squeeze = self.item.art, self.item.squeeze  # a flip may be changing these meanwhile
            self.item = (
                between(start, to.showing(art), t).moved(0, -arc * 4 * t * (1 - t))._replace(squeeze=squeeze)
            )

        def fade(t: float) -> None:
            there = (start if t < 0.5 else to).showing(self.item.art)
            self.item = there._replace(alpha=there.alpha * (1 - hump(t)))

        return tween(seconds, fade, linear) if self._fades_only else tween(seconds, fly, ease)

    def flip(self, art: Art, seconds: float = 0.3) -> Script:
        def turn(t: float) -> None:
            item = self.item.showing(art) if t >= 0.5 else self.item
            self.item = item if self._fades_only else item._replace(squeeze=max(0.04, abs(1 - 2 * t)))

        return tween(seconds, turn, linear)


class Stage:
    """The table underneath is already the one after; `hold` keeps a piece as it was until its time comes."""

    def __init__(
        self,
        staging: Staging,
        views: tuple[View, View],
        tables: tuple[Pieces, Pieces],
        glide: Glide,
        cue: Callable[[str], None],
    ) -> None:
        self.staging, self.layout, self.pack_art = staging, staging.layout, staging.pack_art
        self.was, self.view = views
        self.before, self.after = tables
        self.cue = cue
        self.calm = staging.theme.reduced_motion
        self.rng = Random(len(self.view.history))  # for decoration: it knows nothing of the cards
        self.actors: list[Actor] = []
        self.tackle: Picture = []  # a line, under the actors
        self.told = True  # False while the outcome is kept from the ticker, the score and the animals' faces
        self.splashed: Point | None = None
        self.pieces = self.after
        self._glide = glide
        self._held: set[Hashable] = set()
        self._withheld: tuple[Hashable, ...] = ()

    def keys(self, *kinds: str) -> list[tuple[Hashable, ...]]:
        """Every piece of these kinds, before or after."""
        return [key for key in self.before | self.after if isinstance(key, tuple) and key[0] in kinds]

    def hand(self) -> list[tuple[Hashable, ...]]:
        """The pieces of the viewer's hand. Were it to open for a card early, it would give that card away."""
        return [key for key in self.keys("hand") if key in self.before and key in self.after] + self.keys(
            "held"
        )

    def withhold(self, *keys: Hashable) -> None:
        """Let nothing give the outcome away before `tell`."""
        self.told, self._withheld = False, (*keys, *self.keys("chip", "corner"))
        self.hold(*self._withheld)

    def tell(self, cue: str) -> None:
        self.told = True
        self.release(*self._withheld)
        self.cue(cue)

    def hold(self, *keys: Hashable) -> None:
        self._held.update(keys)
        self._lay()

    def release(self, *keys: Hashable, at_once: bool = False) -> None:
        """`at_once` is for a piece whose arrival an actor has just shown."""
        self._held.difference_update(keys)
        self._lay()
        if at_once:
            self._glide.aim(self.pieces, fades_only=self.calm)
            self._glide.settle(keys)

    def add(self, item: Item) -> Actor:
        self.actors.append(Actor(item, fades_only=self.calm))
        return self.actors[-1]

    def remove(self, actor: Actor) -> None:
        self.actors.remove(actor)

    def lift(self, key: Hashable) -> Actor:
        """An actor in place of a piece that is leaving."""
        self.release(key, at_once=True)
        return self.add(self.before[key])

    def pond_card(self, depth: int = 0) -> Hashable:
        return ("pond", self.was.pond - 1 - depth)

    def take(self, seat: int, card: Card) -> Actor:
        """A card leaving a hand. From a hidden one it starts mid-fan, whatever its place."""
        if ("hand", card) in self.before:
            return self.lift(("hand", card))
        return self.add(card_back(140).at(*self.layout.places[seat].fan, scale=0.4))

    def berths(self, seat: int, cards: Iterable[Card | None]) -> list[Hashable]:
        """Where cards that join a hand will lie. Each is held back until `land`."""
        first = self.was.hand_sizes[seat]
        keys = [
            ("hand", card) if seat == self.view.seat else ("fan", seat, min(first + place, FAN - 1))
            for place, card in enumerate(cards)
        ]
        self.hold(*(key for key in keys if key not in self.before), ("count", seat))
        return list(keys)

    def land(self, actor: Actor, key: Hashable, seconds: float, arc: float = 90) -> Script:
        """Fly to a piece's place, turning over if it lies the other way up, and become it."""
        to = self.after[key]
        turns = isinstance(actor.item.art, CardBack) != isinstance(to.art, CardBack)
        yield from together(actor.go(to, seconds, arc), *([actor.flip(to.art, seconds)] if turns else []))
        self.remove(actor)
        self.release(key, at_once=True)

    def _lay(self) -> None:
        kept = {key: self.before[key] for key in self._held if key in self.before}
        shown = {key: item for key, item in self.after.items() if key not in self._held or key in kept}
        leaving = {key: item for key, item in kept.items() if key not in shown}
        self.pieces = leaving | shown | kept  # what is leaving lies under any banner
