"""Behind the gate: a list of the players, to change, reset or remove one, or to undo that."""

from functools import partial

from gofish_game.match.players import Player
from gofish_game.store.index import Index
from gofish_game.words import Line, labels, verbatim
from gofish_game.words import players as words
from gofish_game.words.language import Series

from ...art.animals import Mood, head
from ...art.basics import label
from ...art.signboard import FRAME, paper
from ...context import Context
from ...geometry import Box
from ...input.choice import Action, Choice
from ...paint.picture import Picture
from ...widgets import alike, button
from ..crew import Berth, onlookers
from ..page import TOP, WIDTH, PagedPage
from ..past.history import HistoryPage
from .belongings import Belongings, belongings
from .parting import PartingScene
from .wardrobe import WardrobeScene

_ROW, _GAP, _BUTTONS = 116, 10, 720
_PAGER_Y = 1016


class GrownUpsScene(HistoryPage, PagedPage):
    title = words.PLAYERS
    per_page = 6
    jetty_top = None

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._owned: dict[Player, Belongings] = {}  # of those on the page

    def read(self, index: Index) -> None:
        self._owned = {
            player: belongings(self.context.home, player) for player in self._players()[self.shown]
        }

    def count(self) -> int:
        return len(self._players())

    def refresh(self) -> None:
        self.page = min(self.page, self.pages - 1)
        if list(self._owned) != self._players()[self.shown]:
            self.read(self.context.home.index)
        super().refresh()

    def choices(self) -> list[Choice]:
        choices = []
        for (player, owned), row in zip(self._owned.items(), self._rows(), strict=True):
            edit, reset, remove = Box(row.right - _BUTTONS - 26, row.y + 16, _BUTTONS, row.h - 32).across(
                3, 14
            )
            if player.removed:
                undo = partial(self._undo, player)
                choices.append(button(f"undo:{player.id}", remove, words.UNDO, "undo", undo, main=True))
                continue
            resetting: Action | Line = partial(self._ask, player, owned, removing=False)
            removing: Action | Line = partial(self._ask, player, owned, removing=True)
            resetting = resetting if owned.games else words.NOTHING_TO_RESET
            removing = removing if len(self.context.players.all) > 1 else words.LAST_PLAYER
            choices += [
                button(f"edit:{player.id}", edit, words.EDIT, "pencil", partial(self._edit, player)),
                button(f"reset:{player.id}", reset, words.RESET, "again", resetting),
                button(f"remove:{player.id}", remove, words.REMOVE, "bin", removing),
            ]
        return alike(choices) + self.pager(self.screen.box.cx, _PAGER_Y)

    def boards(self) -> list[Box]:
        return [self.screen.column(TOP, len(self._owned) * (_ROW + _GAP) - _GAP + 2 * FRAME, WIDTH)]

    def berths(self) -> list[Berth]:
        return onlookers(self.screen, *self.boards())

    def content(self) -> Picture:
        picture = self.page_number(self.screen.box.cx, _PAGER_Y)
        for (player, owned), row in zip(self._owned.items(), self._rows(), strict=True):
            name = labels.seat_name(player.seat())
            if player.removed:
                name = (words.WAS_RESET if player.reset_to else words.WAS_REMOVED).of(name=name)
            counts = (words.GAMES, owned.games), (words.STARS, owned.stars), (words.FINDS, len(owned.finds))
            note = verbatim(Series(line.of(count=count) for line, count in counts))
            text = Box(row.x + 140, row.y + 6, row.w - 180 - _BUTTONS // (3 if player.removed else 1), 62)
            face = head(player.seat(), 104, Mood.BLINK if player.removed else Mood.IDLE)
            picture += [*paper(row), face.at(row.x + 80, row.cy)]
            picture += [
                label(text, name, 38, "left"),
                label(text._replace(y=text.bottom, h=38), note, 26, "left"),
            ]
        return picture

    def _players(self) -> list[Player]:
        """Whoever is removed keeps their place, so that Undo is where Remove was."""
        return list(self.context.players.roster.entries)

    def _rows(self) -> list[Box]:
        return self.boards()[0].inset(FRAME).down(len(self._owned), _GAP)

    def _edit(self, player: Player) -> None:
        self.context.stack.push(WardrobeScene(self.context, player))

    def _ask(self, player: Player, owned: Belongings, *, removing: bool) -> None:
        def confirmed() -> None:
            (self.context.players.remove if removing else self.context.players.reset)(player.id)
            self.page = [each.id for each in self._players()].index(player.id) // self.per_page
            self.controller.focus = f"undo:{player.id}"

        self.context.stack.push(PartingScene(self.context, player, owned, confirmed, removing=removing))

    def _undo(self, player: Player) -> None:
        self.context.players.restore(player.id)
        self.controller.focus = f"edit:{player.id}"
        self.sound(f"giggle-{player.animal}")
