"""The harbour, where every player's boat waits to be picked."""

from collections.abc import Callable, Sequence
from functools import partial

from gofish_game.match.players import Player
from gofish_game.words import labels
from gofish_game.words import players as words

from ...art.basics import disc, icon
from ...context import Context
from ...geometry import Box
from ...input.choice import Choice
from ...paint.picture import Picture
from ...theme import PAPER
from ...widgets import alike, button
from ..crew import Berth
from ..gate import gated
from ..page import PagedPage
from .grown_ups import GrownUpsScene
from .moorings import Place, name_tag, places
from .newcomer import NewcomerScene
from .wardrobe import WardrobeScene

_LIVELY = 8  # more boats than this keep still, since each that bobs is repainted
_BUTTONS, _BUTTON, _PAGER = Box(0, 948, 0, 112), 400, 430


class HarbourScene(PagedPage):
    """A press on a boat gives its player to `chosen`, which is what leaves this scene."""

    title = words.WHO
    per_page = 36
    jetty_top = 930

    def __init__(self, context: Context, chosen: Callable[[Player], None]) -> None:
        super().__init__(context)
        self._chosen = chosen
        context.players.look_again()
        if context.player in self.players():
            self.page = self.players().index(context.player) // self.per_page
            self.start = f"player:{context.player.id}"

    def players(self) -> Sequence[Player]:
        return self.context.players.all

    def errands(self, boxes: Callable[[int], list[Box]]) -> list[Choice]:
        """The buttons on the jetty, given a way to place so many."""
        context, stack = self.context, self.context.stack
        new, dress, more = boxes(3)
        manage = partial(gated, context, words.PLAYERS, lambda: stack.push(GrownUpsScene(context)))
        return [
            self.new_player(new),
            button("dress", dress, words.DRESS_UP, "dress-up", self._dress),
            button("grown-ups", more, words.GROWN_UPS, "lock", manage),
        ]

    def new_player(self, box: Box) -> Choice:
        return button("new", box, words.NEW_PLAYER, "plus", self._welcome, main=True)

    def count(self) -> int:
        return len(self.players())

    def enter(self) -> None:
        self.say(words.WHO)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.count() > _LIVELY:
            self.clock = 0

    def choices(self) -> list[Choice]:
        boats = [
            Choice(f"player:{each.id}", place.box, labels.seat_name(each.seat()), partial(self._chosen, each))
            for each, place in self._places()
        ]
        return [*boats, *alike(self.errands(self._boxes)), *self.pager(*self._pager.centre)]

    def berths(self) -> list[Berth]:
        berths = []
        for player, place in self._places():
            berth = Berth(player.seat(), place.mooring, rod=False)
            berths.append(berth.greeting() if self._has_focus(player) else berth)
        return berths

    def content(self) -> Picture:
        picture = self.page_number(*self._pager.centre)
        # The name with the focus is last, since it may spread over its neighbours.
        for player, place in sorted(self._places(), key=lambda each: self._has_focus(each[0])):
            name = str(labels.seat_name(player.seat()))
            picture.append(name_tag(name, place, self.screen, self.theme, lit=self._has_focus(player)))
            if player == self.context.player and self.count() > 1:
                size, at = round(24 + 56 * place.mooring.scale), place.mooring.point(-140, -170)
                picture += [disc(size, PAPER).at(*at), icon("tick", round(size * 0.66)).at(*at)]
        return picture

    @property
    def _pager(self) -> Box:
        row = self.screen.column(_BUTTONS.y, _BUTTONS.h)
        return row._replace(x=row.right - _PAGER, w=_PAGER)

    def _boxes(self, count: int) -> list[Box]:
        row = self.screen.column(_BUTTONS.y, _BUTTONS.h)
        row = row._replace(w=row.w - _PAGER * (self.pages > 1))
        return Box.around(*row.centre, min(row.w, count * _BUTTON), row.h).across(count, 24)

    def _places(self) -> list[tuple[Player, Place]]:
        players = self.players()[self.shown]
        return list(zip(players, places(self.screen, len(players)), strict=True))

    def _has_focus(self, player: Player) -> bool:
        return self.controller.focus == f"player:{player.id}"

    def _dress(self) -> None:
        self.context.stack.push(WardrobeScene(self.context, self.context.player))

    def _welcome(self) -> None:
        def made(player: Player) -> None:
            self.context.stack.pop()
            self._chosen(player)

        self.context.stack.push(NewcomerScene(self.context, made))


def harbour(context: Context) -> HarbourScene:
    """From the menu, to change who is playing."""

    def choose(player: Player) -> None:
        context.players.choose(player.id)
        context.stack.home()
        context.stack.top.controller.focus = None  # off the boat, so that Enter goes on to a game
        context.speaker.play(f"giggle-{player.animal}")

    return HarbourScene(context, choose)
