"""What stands in front of every room: its buttons, and the counts."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from gofish_game.arcade.finds import FINDS, ROOMS, Room
from gofish_game.match.seats import Seat
from gofish_game.words import aquarium as words

from ...art.animals import Mood, head
from ...art.basics import Panel, badge, icon, shout, sprite
from ...art.buttons import Medallion
from ...geometry import Box, Screen
from ...input.choice import Action, Choice
from ...paint.picture import Item, Picture
from ...theme import SUN, WHITE
from ...widgets import back_button, button
from . import layout
from .collection import Collection
from .layout import KNOB_ROW

_TOY, _TOY_FROM_EDGE = 112, 80


class Acts(NamedTuple):
    back: Action
    swim: Action
    feed: Action
    visit: Callable[[Room], None]


def knobs(screen: Screen, room: Room, acts: Acts, anyone_here: bool) -> list[Choice]:
    def toy(x: float) -> Box:
        return Box.around(x, KNOB_ROW - 12, _TOY, _TOY)

    tabs = []
    for place, each in enumerate(Room):
        box = layout.tab(screen, place, len(Room))
        look = Medallion(box.w, box.h, f"aquarium/{each}", ticked=each is room)
        tabs.append(Choice(f"room:{each}", box, words.ROOMS[each], partial(acts.visit, each), look, KNOB_ROW))
    feed, right = acts.feed if anyone_here else words.EMPTY, screen.width - _TOY_FROM_EDGE
    return [
        back_button(acts.back),
        button("swim", toy(_TOY_FROM_EDGE), words.SWIM, "swim", acts.swim, wordless=True, row=KNOB_ROW),
        *tabs,
        button("feed", toy(right), words.FEED, "feed", feed, wordless=True, main=True, key="f", row=KNOB_ROW),
    ]


def signs(screen: Screen, seat: Seat, collection: Collection, in_water: bool) -> Picture:
    """How many there are in all, and in each room. A full room has a star, and one with news a sparkle."""
    corner, count = layout.score(screen), words.COUNT.of(found=len(collection.found), all=len(FINDS))
    picture = [shout(Box(corner.x + 100, corner.y, corner.w - 100, corner.h), count, 60, SUN)]
    if not in_water:
        picture.append(head(seat, 100, Mood.GRIN).at(corner.x + 50, corner.cy))
    for place, (room, ids) in enumerate(ROOMS.items()):
        box, here = layout.tab(screen, place, len(Room)), len(collection.found.intersection(ids))
        if here:
            picture.append(
                (icon("star", 50) if here == len(ids) else badge(str(here), 40)).at(box.x + 8, box.y + 6)
            )
        if any(FINDS[id].room is room for id in collection.news.finds):
            picture.append(sprite("scenery/sparkle", 44).at(box.right - 6, box.y + 4))
    return picture


def ring(about: Box) -> Item:
    w, h = round(about.w) + 50, round(about.h) + 50
    return Panel(w, h, f"{WHITE}55", min(w, h) / 2, SUN, line=7).over(about)
