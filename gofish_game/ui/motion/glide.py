"""Nothing jumps into place: named items ease from one layout to the next."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import TypeAlias

from ..paint.picture import Item
from .easing import between, brake, spring

Pieces: TypeAlias = dict[Hashable, Item]

_SECONDS = 0.26


@dataclass
class _Move:
    start: Item
    end: Item
    springy: bool = False
    progress: float = 0

    @property
    def item(self) -> Item:
        item = between(self.start, self.end, (spring if self.springy else brake)(self.progress))
        return item if item.alpha <= 1 else item._replace(alpha=1)


class Glide:
    def __init__(self) -> None:
        self._layout: Pieces = {}
        self._moves: dict[Hashable, _Move] = {}

    @property
    def moving(self) -> bool:
        return bool(self._moves)

    @property
    def empty(self) -> bool:
        return not self._layout

    def jump(self, layout: Pieces) -> None:
        """Be there at once, with no trace of what was before."""
        self._layout, self._moves = layout, {}

    def aim(self, layout: Pieces, *, fades_only: bool) -> None:
        if layout is self._layout:
            return
        shown = self.pieces()
        for key, end in layout.items():
            if self._layout.get(key) != end:
                self._moves[key] = _arrival(shown.get(key), end, fades_only=fades_only)
        for key in self._layout:
            if key not in layout:
                # Leaving is quicker than arriving, so that the two never crowd each other.
                self._moves[key] = _Move(shown[key], shown[key]._replace(alpha=0), progress=0.3)
        self._layout = layout

    def settle(self, keys: Iterable[Hashable]) -> None:
        """Cut their moves short, as something else has shown them."""
        for key in keys:
            self._moves.pop(key, None)

    def update(self, dt: float) -> None:
        for move in self._moves.values():
            move.progress += dt / _SECONDS
        self._moves = {key: move for key, move in self._moves.items() if move.progress < 1}

    def pieces(self) -> Pieces:
        """As they are now. The caller must not change them."""
        moved = {key: move.item for key, move in self._moves.items()}
        return self._layout | moved if moved else self._layout


def _arrival(shown: Item | None, end: Item, *, fades_only: bool) -> _Move:
    if fades_only:
        return _Move(end._replace(alpha=0.4 if shown else 0), end)
    if shown is None:
        return _Move(end._replace(scale=end.scale * 0.6, alpha=0), end, springy=True)
    return _Move(shown, end)
