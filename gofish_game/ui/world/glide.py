"""Nothing jumps into place: named things ease from one layout to the next."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from ..motion.easing import between, brake, spring
from ..paint.picture import Item
from .layers import Placed

Name = TypeVar("Name", bound=Hashable)

_SECONDS = 0.26
_LEAVING = 0.3  # a head start, so that what leaves and what arrives never crowd each other


@dataclass
class _Move:
    start: Item
    end: Placed
    springy: bool = False
    progress: float = 0
    waiting: bool = False  # for a frame, so that one frame does not both place and draw something new

    @property
    def placed(self) -> Placed:
        item = between(self.start, self.end.item, (spring if self.springy else brake)(self.progress))
        return self.end.showing(item if item.alpha <= 1 else item._replace(alpha=1))


class Glide(Generic[Name]):
    def __init__(self) -> None:
        self._layout: dict[Name, Placed] = {}
        self._moves: dict[Name, _Move] = {}

    @property
    def moving(self) -> bool:
        return bool(self._moves)

    def jump(self, layout: dict[Name, Placed]) -> None:
        """Be there at once, with no trace of what was before."""
        self._layout, self._moves = layout, {}

    def aim(self, layout: dict[Name, Placed], *, fades_only: bool) -> None:
        if layout is self._layout:
            return
        shown = self.placed()
        for name, end in layout.items():
            if (old := self._layout.get(name)) is None or old.item != end.item:
                self._moves[name] = _arrival(shown.get(name), end, fades_only=fades_only)
            elif name in self._moves:
                self._moves[name].end = end
        for name in self._layout:
            if name not in layout:
                item = shown[name].item
                self._moves[name] = _Move(
                    item, shown[name].showing(item._replace(alpha=0)), progress=_LEAVING
                )
        self._layout = layout

    def settle(self, names: Iterable[Name]) -> None:
        """Cut their moves short, as something else has shown them."""
        for name in names:
            self._moves.pop(name, None)

    def update(self, dt: float) -> None:
        for move in self._moves.values():
            move.progress += 0 if move.waiting else dt / _SECONDS
            move.waiting = False
        self._moves = {name: move for name, move in self._moves.items() if move.progress < 1}

    def placed(self) -> Mapping[Name, Placed]:
        """As they are now."""
        moved = {name: move.placed for name, move in self._moves.items()}
        return self._layout | moved if moved else self._layout


def _arrival(shown: Placed | None, end: Placed, *, fades_only: bool) -> _Move:
    if fades_only:
        return _Move(end.item._replace(alpha=0.4 if shown else 0), end)
    if shown is None:
        return _Move(end.item._replace(scale=end.item.scale * 0.6, alpha=0), end, springy=True, waiting=True)
    return _Move(shown.item, end)
