"""An underwater page with a title and a way back: what most screens are."""

from gofish_game.words import labels, screens

from ..art.basics import shout
from ..art.scenery import Underwater
from ..context import Context
from ..geometry import Box, Screen
from ..input.choice import Choice, Offer
from ..input.inputs import Input, Key, Scroll
from ..paint.picture import Item, Picture
from ..scene import Scene
from ..theme import Theme
from ..widgets import round_button
from .water import bubbles


def backdrop(screen: Screen, theme: Theme, clock: float) -> Picture:
    whole = screen.whole
    return [Underwater(whole.w, whole.h).over(whole), *bubbles(whole, clock, theme)]


class Page(Scene):
    title = ""
    start: str | None = None  # the choice that has the focus at first
    guard = 0.0  # seconds for which presses left over from a game are dropped

    def choices(self) -> list[Choice]:
        return []

    def content(self) -> Picture:
        """What lies under the buttons."""
        return []

    def offer(self) -> Offer:
        back = round_button("back", 70, 70, labels.BACK, "back", self.context.stack.pop)
        return Offer([*self.choices(), back], self.start, guard=0 if self.context.instant else self.guard)

    def picture(self) -> Picture:
        title = shout(Box(130, 16, self.screen.width - 260, 110), self.title, 80)
        return [*backdrop(self.screen, self.theme, self.clock), title, *self.content(), *self.buttons()]


class PagedPage(Page):
    """A page that lists more than fits at once."""

    per_page = 1

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.page = 0

    def count(self) -> int:
        raise NotImplementedError

    @property
    def pages(self) -> int:
        return max(1, -(-self.count() // self.per_page))

    @property
    def shown(self) -> slice:
        self.page = min(self.page, self.pages - 1)
        return slice(self.page * self.per_page, (self.page + 1) * self.per_page)

    def turn(self, pages: int) -> None:
        self.page = (self.page + pages) % self.pages

    def handle(self, input: Input) -> None:
        if isinstance(input, Scroll):
            self.page = max(0, min(self.page + input.lines, self.pages - 1))
        super().handle(input)

    def pager(self, x: float, y: float) -> list[Choice]:
        if self.pages == 1:
            return []
        return [
            round_button(
                "previous",
                x - 150,
                y,
                labels.PREVIOUS_PAGE,
                "previous",
                lambda: self.turn(-1),
                keys=(Key.PAGE_UP,),
            ),
            round_button(
                "next", x + 150, y, labels.NEXT_PAGE, "next", lambda: self.turn(1), keys=(Key.PAGE_DOWN,)
            ),
        ]

    def page_number(self, x: float, y: float) -> list[Item]:
        return [shout(Box.around(x, y, 210, 60), screens.page(self.page + 1, self.pages), 38)] * (
            self.pages > 1
        )
