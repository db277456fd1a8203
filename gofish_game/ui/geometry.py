"""Layout is done in units: the screen is 1080 high and at least 1440 wide, whatever its pixels."""

from dataclasses import dataclass
from typing import NamedTuple, Self

HEIGHT = 1080
MIN_WIDTH = 1440

SMALLEST_WINDOW = (320, 240)  # in pixels


class Point(NamedTuple):
    x: float
    y: float


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, x: float, y: float, w: float, h: float) -> Self:
        return cls(x - w / 2, y - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    @property
    def centre(self) -> Point:
        return Point(self.cx, self.cy)

    def holds(self, point: Point) -> bool:
        return self.x <= point.x < self.right and self.y <= point.y < self.bottom

    def meets(self, other: "Box") -> bool:
        return (
            self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom
        )

    def inset(self, across: float, down: float | None = None) -> "Box":
        return Box.around(
            self.cx, self.cy, self.w - 2 * across, self.h - 2 * (across if down is None else down)
        )

    def joined(self, *others: "Box") -> "Box":
        """The least that holds them all."""
        boxes = (self, *others)
        x, y = min(box.x for box in boxes), min(box.y for box in boxes)
        return Box(x, y, max(box.right for box in boxes) - x, max(box.bottom for box in boxes) - y)

    def kept_in(self, outer: "Box") -> "Box":
        """Moved as little as brings it inside."""
        x = max(outer.x, min(self.x, outer.right - self.w))
        return Box(x, max(outer.y, min(self.y, outer.bottom - self.h)), self.w, self.h)

    def across(self, count: int, gap: float = 0) -> list["Box"]:
        """Cut into equal boxes, side by side."""
        w = (self.w - gap * (count - 1)) / max(count, 1)
        return [Box(self.x + place * (w + gap), self.y, w, self.h) for place in range(count)]

    def down(self, count: int, gap: float = 0) -> list["Box"]:
        """Cut into equal boxes, one under another."""
        h = (self.h - gap * (count - 1)) / max(count, 1)
        return [Box(self.x, self.y + place * (h + gap), self.w, h) for place in range(count)]

    def grid(self, columns: int, rows: int, gap: float = 0) -> list["Box"]:
        return [cell for row in self.down(rows, gap) for cell in row.across(columns, gap)]

    def tiles(self, count: int, largest: float, align: float = 0, aspect: float = 1) -> list["Box"]:
        """The biggest equal tiles that fit, from the top. `align` runs from 0, left, to 1, right."""
        if not count:
            return []

        def width(columns: int) -> float:
            return min(largest, self.w / columns, self.h / -(-count // columns) / aspect)

        columns = max(range(count, 0, -1), key=width)
        w = width(columns)
        tiles = []
        for place in range(count):
            row, column = divmod(place, columns)
            spare = self.w - w * min(columns, count - row * columns)
            tiles.append(Box(self.x + spare * align + column * w, self.y + row * w * aspect, w, w * aspect))
        return tiles


NOWHERE = Box(0, 0, 0, 0)


@dataclass(frozen=True)
class Screen:
    """A window in units. One that is taller than 4:3 has a `bleed` above and below, for backdrops to fill."""

    width: float
    bleed: float
    scale: float  # pixels to a unit

    @classmethod
    def of(cls, pixels: tuple[int, int]) -> Self:
        w, h = max(pixels[0], 1), max(pixels[1], 1)
        scale = min(h / HEIGHT, w / MIN_WIDTH)
        return cls(w / scale, (h / scale - HEIGHT) / 2, scale)

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, HEIGHT)

    @property
    def whole(self) -> Box:
        return Box(0, -self.bleed, self.width, HEIGHT + 2 * self.bleed)

    def column(self, y: float, h: float, widest: float = 1640) -> Box:
        """A centred box that keeps clear of the sides."""
        w = min(widest, self.width - 80)
        return Box((self.width - w) / 2, y, w, h)

    def point(self, x: float, y: float) -> Point:
        return Point(x / self.scale, y / self.scale - self.bleed)

    def pixel(self, x: float, y: float) -> tuple[int, int]:
        return round(x * self.scale), round((y + self.bleed) * self.scale)
