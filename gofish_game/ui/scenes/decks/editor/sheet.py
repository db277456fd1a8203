"""The table as it is being looked at: what is searched for, folded, scrolled to and pointed at."""

from collections.abc import Iterator

from ....geometry import Box, Point, Screen
from ....memo import Memo
from .draft import Draft
from .layout import Layout, layout
from .listing import Listed, Listing, folded_at_first, listing
from .scroller import Scroller
from .thumbnails import Thumbnails


class Sheet:
    layout: Layout

    def __init__(self, draft: Draft, screen: Screen) -> None:
        self.draft = draft
        self.scroller, self.thumbnails = Scroller(), Thumbnails()
        self.query = ""
        self.composing = ""  # an input method's text, which shows after the query but is not yet searched for
        self.current: int | None = None  # the row whose cards are shown
        self._folded = folded_at_first(draft.deck)
        self._first_column: int | None = None
        self.listing = Listing([], [], 0)
        self._listing = Memo(listing)
        self.fit(screen)

    @property
    def columns(self) -> range:
        """Those in view. Until others are asked for, the names are among them."""
        deck, most = self.draft.deck, self.layout.most_columns
        first = self._first_column
        if first is None:
            first = min(deck.name, max((deck.name, *deck.faces)) + 1 - most)
        first = max(0, min(first, len(deck.columns) - most))
        return range(first, min(first + most, len(deck.columns)))

    def fit(self, screen: Screen) -> None:
        before = self.listing
        self.listing = self._listing(self.draft.deck, self.query, self._folded)
        self.layout = layout(screen, self.listing.unsearched, bool(self.draft.remarks))
        self.scroller.fit(len(self.listing.lines), self.layout.room)
        if self.listing is not before and self.current not in self.listing.rows:
            later = (row for row in self.listing.rows if row >= (self.current or 0))
            self.current = next(later, self.listing.rows[-1] if self.listing.rows else None)

    def search(self, query: str) -> None:
        self.query, self.current = query, None
        self.scroller.go(0, at_once=True)

    def keep_in_view(self, row: int, screen: Screen) -> None:
        """A mended typo no longer matches the search that found it. With no other to mend, that ends."""
        self.fit(screen)
        if self.query and not self.listing.rows:
            self.query, self.current = "", row
            self._folded -= {self.draft.deck.rows[row].now.group}
            self.fit(screen)
            self.scroller.go(self.listing.lines.index(row), at_once=True)

    def fold(self, group: str) -> None:
        self._folded ^= {group}

    def turn_columns(self, step: int) -> None:
        self._first_column = self.columns.start + step

    def lines(self) -> Iterator[tuple[int, Listed, Box]]:
        """Those in view, each with its number and its place."""
        for number in self.scroller.showing:
            yield number, self.listing.lines[number], self.layout.line(number - self.scroller.top)

    def cells(self, line: Box) -> list[tuple[int, Box]]:
        boxes = self.layout.cells._replace(y=line.y, h=line.h).across(len(self.columns))
        return list(zip(self.columns, boxes, strict=True))

    def row_at(self, point: Point) -> int | None:
        under = (line for _, line, box in self.lines() if box.holds(point) and isinstance(line, int))
        return next(under, None) if self.layout.rows.holds(point) else None
