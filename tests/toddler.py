"""A simulated four-year-old at a touch screen: slow presses, stray taps, and a finger that rests."""

from collections.abc import Callable
from random import Random

import pygame

from gofish_game.ui.art.basics import Sprite
from gofish_game.ui.paint.picture import Picture
from tools.driver import Driver

PALM = 1
STRAY_EVERY = 2  # seconds


class Toddler:
    """Cannot read, so presses only where the glove points, and otherwise taps about."""

    def __init__(self, game: Driver, rng: Random) -> None:
        self.game, self.rng = game, rng
        self.strays = self.presses = 0
        w, h = game.app.window.size
        # The palm is down first, so that it is the one which SDL reports as the mouse.
        game.post(pygame.MOUSEBUTTONDOWN, pos=(w - 4, h // 2), button=pygame.BUTTON_LEFT, touch=True)
        self._finger(pygame.FINGERDOWN, (w - 4, h // 2), PALM)

    def play_until(self, done: Callable[[], object], most: int = 2000) -> None:
        for _ in range(most):
            if done():
                return
            if self._gloves() and (target := self._under_the_glove()):
                self.presses += 1
                self.tap(self.game.where(target), self.rng.uniform(0.8, 1.6))
            else:
                self.strays += 1
                w, h = self.game.app.window.size
                self.tap((self.rng.randrange(w), self.rng.randrange(h // 6, h * 3 // 4)), 0.2)
            self.game.wait(STRAY_EVERY - 0.2, 0.2)
        raise AssertionError(f"stuck at {type(self.game.scene).__name__}")

    def tap(self, at: tuple[int, int], seconds: float) -> None:
        finger = PALM + 1 + self.strays + self.presses
        self._finger(pygame.FINGERDOWN, at, finger)
        self.game.wait(seconds, 0.2)
        self._finger(pygame.FINGERUP, at, finger)

    def _finger(self, kind: int, at: tuple[int, int], finger: int) -> None:
        w, h = self.game.app.window.size
        self.game.post(kind, touch_id=1, finger_id=finger, x=at[0] / w, y=at[1] / h)
        self.game.tick()

    def _gloves(self) -> Picture:
        return [
            item
            for item in self.game.picture
            if isinstance(item.art, Sprite) and item.art.name == "icons/pointer"
        ]

    def _under_the_glove(self) -> str | None:
        """The smallest thing that its fingertip touches."""
        glove = self._gloves()[0]
        tip = pygame.Vector2(0, glove.art.h / 2).rotate(-glove.angle) + glove.centre
        touched = [choice for choice in self.game.choices.values() if choice.box.inset(-8).holds(tip)]
        return min(touched, key=lambda choice: choice.box.w * choice.box.h).id if touched else None
