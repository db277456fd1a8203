"""Something in flight during a moment: a card, mostly."""

from ...art.cards import CardBack
from ...motion.easing import Ease, between, hump, linear, smooth
from ...motion.script import Script, tween, wait
from ...paint.picture import Art, Item


class Flyer:
    def __init__(self, item: Item, depth: float, *, fades_only: bool) -> None:
        self.item, self.depth = item, depth
        self._fades_only = fades_only

    def go(self, to: Item, seconds: float, arc: float = 0, ease: Ease = smooth) -> Script:
        """Travel to the pose of `to`, keeping its own art. With reduced motion, fade across."""
        start = self.item

        def fly(t: float) -> None:
            art, squeeze = self.item.art, self.item.squeeze  # a flip may be changing these meanwhile
            item = between(start, to.showing(art), t).moved(0, -arc * 4 * t * (1 - t))
            self.item = item._replace(squeeze=squeeze)

        def fade(t: float) -> None:
            there = (start if t < 0.5 else to).showing(self.item.art)
            self.item = there._replace(alpha=there.alpha * (1 - hump(t)))

        yield from tween(seconds, fade, linear) if self._fades_only else tween(seconds, fly, ease)

    def turn_to(self, art: Art, seconds: float = 0.24) -> Script:
        """Turn over, if it lies the other way up."""
        if isinstance(self.item.art, CardBack) == isinstance(art, CardBack):
            return wait(0)

        def turn(t: float) -> None:
            item = self.item.showing(art) if t >= 0.5 else self.item
            self.item = item if self._fades_only else item._replace(squeeze=max(0.04, abs(1 - 2 * t)))

        return tween(seconds, turn, linear)

    def squash(self, seconds: float, by: float = 0.22) -> Script:
        """As it lands: shorter and wider, and back."""
        start = self.item

        def press(t: float) -> None:
            flat = 0 if self._fades_only else by * round(hump(t) * 3) / 3
            lowered = start.moved(0, start.box.h * flat / 2)
            self.item = lowered._replace(scale=start.scale * (1 - flat), squeeze=(1 + flat) / (1 - flat))

        return tween(seconds, press, linear)
