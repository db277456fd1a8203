"""A page on the water, with a title and a way back: what most screens are."""

from collections.abc import Sequence
from typing import ClassVar

from gofish_game.words import NOTHING, labels, screens

from ..art.basics import Label, shout, veil
from ..art.bubbles import Bubble
from ..art.buttons import Button, FocusRing
from ..art.signboard import TitleSign, posts, ropes, signboard, title_width
from ..context import Context
from ..geometry import HEIGHT, Box
from ..input.choice import Choice, Offer
from ..input.inputs import Input, Key, Scroll
from ..paint.picture import Item, Picture
from ..scene import Scene
from ..theme import INK
from ..widgets import back_button, round_button
from ..world.jetty import JETTY_TOP, jetty
from ..world.layers import Layer, Placed, back_to_front, piled
from ..world.light import Wake
from ..world.waters import WATERS, scenery
from .crew import Berth, PageCrew, cast_for, foot_of

TOP = 150  # above this are only the way back, the title and any notice
WIDTH = 1440  # of what a page holds, where the screen has room

_TITLE = Box(136, 22, 0, 100)  # as far left as it may go
_GAP = 14


class Titled(Scene):
    """A scene under a hanging title, which moves aside for a notice."""

    title = NOTHING
    notice_width, notice_height = 900, TOP - 6  # its room is wide and shallow

    def room_for_notice(self, w: float, h: float) -> Box:
        return Box(self.screen.width - _GAP - w, max(4, _TITLE.cy - h / 2), w, h)

    def behind(self, below: Picture) -> Picture:
        """Its own title hangs where the one below did."""
        signs = [item for item in below if isinstance(item.art, TitleSign)]
        theirs = [*signs, *(rope for sign in signs for rope in ropes(sign.box, self.screen.whole))]
        return [item for item in below if item not in theirs]

    def title_sign(self) -> Picture:
        right = self.screen.width - _TITLE.x
        if notice := self.context.notices.showing(self.theme, self.notice_width, self.notice_height):
            right = min(right, self.room_for_notice(notice.w, notice.h).x - _GAP)
        w = min(title_width(self.title, self.theme), right - _TITLE.x)
        box = _TITLE._replace(x=min(self.screen.box.cx - w / 2, right - w), w=w)
        return [*ropes(box, self.screen.whole), TitleSign(box.w, box.h, str(self.title)).over(box)]


class Overlay(Titled):
    """It hangs in front of the table, which is dimmed and shows neither words nor buttons."""

    floats = True

    def behind(self, below: Picture) -> Picture:
        below = super().behind(below)
        quiet = [item for item in below if not isinstance(item.art, Bubble | Label | Button | FocusRing)]
        return quiet + veil(self.screen.whole, self.screen.scale, INK, 0.55)


class Page(Titled):
    start: str | None = None  # the choice that has the focus at first
    guard = 0.0  # seconds for which presses left over from a game are dropped
    jetty_top: ClassVar[float | None] = JETTY_TOP
    hangs: ClassVar[bool] = False  # its boards are on ropes, which leaves the water below them free

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._crew = PageCrew()

    def choices(self) -> list[Choice]:
        return []

    def berths(self) -> Sequence[Berth]:
        """Who is on the water."""
        return ()

    def boards(self) -> Sequence[Box]:
        """Where signboards stand."""
        return ()

    def content(self) -> Picture:
        """What lies over the world and under the buttons."""
        return []

    @property
    def busy(self) -> bool:
        return self._crew.moving

    def offer(self) -> Offer:
        choices = [*self.choices(), back_button(self.context.stack.pop)]
        return Offer(choices, self.start, guard=0 if self.context.instant else self.guard)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._crew.update(dt)

    def refresh(self) -> None:
        super().refresh()
        berths = cast_for(self.context.player, self.moored())
        self._crew.moor(berths, lanterns=WATERS[self.water].lanterns, still=self.theme.reduced_motion)

    def moored(self) -> Sequence[Berth]:
        """Its `berths`, unless it is showing something else meanwhile."""
        return self.berths()

    def picture(self) -> Picture:
        return [*self.world(self.boards()), *self.title_sign(), *self.content(), *self.buttons()]

    def world(self, boards: Sequence[Box]) -> Picture:
        screen, placed = self.screen, self._crew.placed(self.clock, self.theme)
        if self.jetty_top:
            edge = screen.column(0, 0, WIDTH + 160).inset(-16)
            placed += jetty(screen, edge.x, edge.right, self.jetty_top)
        for box in boards:
            placed += _hanging(box, screen.whole) if self.hangs else _standing(box, self.jetty_top or HEIGHT)
        return scenery(self.water, screen, self.theme, self.clock) + back_to_front(placed)


def _hanging(board: Box, whole: Box) -> list[Placed]:
    return piled(Layer.AFLOAT, board.bottom, [*ropes(board, whole), signboard(board)])


def _standing(board: Box, shore: float) -> list[Placed]:
    """On two posts, in the water or on the jetty."""
    foot = foot_of(board)
    legs = posts(board, foot)
    rings = [Placed(Layer.SURFACE, 0, Wake(130, 36).at(leg.x, foot - 6)) for leg in legs if foot < shore]
    return rings + piled(Layer.AFLOAT, foot, [*legs, signboard(board)])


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
        return slice(self.page * self.per_page, (self.page + 1) * self.per_page)

    def refresh(self) -> None:
        self.page = min(self.page, self.pages - 1)
        super().refresh()

    def turn(self, pages: int) -> None:
        self.page = (self.page + pages) % self.pages

    def handle(self, input: Input) -> None:
        if isinstance(input, Scroll):
            self.page = max(0, min(self.page + input.pages, self.pages - 1))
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
        return [
            shout(Box.around(x, y, 210, 60), screens.PAGE.of(number=self.page + 1, pages=self.pages), 38)
        ] * (self.pages > 1)
