"""Each player's sets of one deck, as shaky, new or known."""

from collections import Counter
from functools import partial

from gofish_game.arcade.practice import Practised, Standing, by_need
from gofish_game.match.players import Player
from gofish_game.packs.pack import Pack
from gofish_game.store.index import Index
from gofish_game.store.practice import report, sets_of
from gofish_game.store.sharing import share
from gofish_game.words import Line, labels
from gofish_game.words import classroom as words
from gofish_game.words.cast import deck_title, stored_name
from gofish_game.words.labels import seat_name
from gofish_game.words.languages import alphabetical
from gofish_game.words.players import NEW_PLAYER

from ..art.animals import Mood, portrait
from ..art.basics import heading, icon, label, panel, patch
from ..art.signboard import FRAME, paper
from ..context import Context
from ..desktop import real, show_folder
from ..geometry import Box
from ..input.choice import Choice
from ..paint.picture import Picture
from ..theme import CREAM, MINT, PINK, SKY
from ..widgets import button
from .crew import Berth, onlookers
from .page import TOP, WIDTH, PagedPage
from .past.history import HistoryPage
from .register import RegisterScene

_LOOKS = {Standing.SHAKY: ("again", PINK), Standing.NEW: ("star-empty", SKY), Standing.KNOWN: ("star", MINT)}
_COLUMNS, _ROWS, _PLAYERS = 3, 6, 6
_LIST, _GAP, _KEY, _TILE, _FOOT = 380, 12, 84, 92, 972
_PORTRAIT, _NOTE, _SAVE = 290, 160, (380, 104)


class PracticeScene(HistoryPage, PagedPage):
    player: Player
    title, per_page = words.PRACTICE, _COLUMNS * _ROWS

    def __init__(self, context: Context, pack: Pack) -> None:
        super().__init__(context)
        self._pack, self._sets = pack, dict[str, list[Practised]]()  # by player, once they have been shown
        self._turn_to(context.player.id)
        self.start = f"player:{self.player.id}"

    @property
    def _players(self) -> list[Player]:
        return sorted(self.context.players.all, key=lambda player: alphabetical(seat_name(player.seat())))

    @property
    def _per_list(self) -> int:
        """A long list gives its last place to the button for more."""
        return _PLAYERS - (len(self._players) > _PLAYERS)

    def read(self, index: Index) -> None:
        self._sets.clear()

    def sets(self, player: Player) -> list[Practised]:
        """The deck's, and any that it once had."""
        if player.id not in self._sets:
            untried = {each.one: Practised(each.one) for each in self._pack.sets}
            tried = sets_of(self.context.home.index, player, self._pack.id)
            self._sets[player.id] = sorted({**untried, **tried}.values(), key=by_need)
        return self._sets[player.id]

    def count(self) -> int:
        return len(self.sets(self.player))

    def boards(self) -> list[Box]:
        return [self.screen.column(TOP, _KEY + _ROWS * (_TILE + _GAP) + 2 * FRAME, WIDTH)]

    def berths(self) -> list[Berth]:
        return onlookers(self.screen, self.boards()[0])

    def choices(self) -> list[Choice]:
        boxes = self._places()
        listed = self._players[self._first : self._first + self._per_list]
        choices = [self._tab(player, box) for player, box in zip(listed, boxes, strict=False)]
        if self._per_list < _PLAYERS:
            choices.append(button("others", boxes[-1], words.MORE_PLAYERS, "down", self._list_others))
        new = Box(boxes[0].x, _FOOT - _SAVE[1] / 2, *_SAVE)
        save = new._replace(x=self._sheet().right - new.w)
        return [
            *choices,
            button("new", new, NEW_PLAYER, "plus", self._register),
            button("save", save, words.SAVE_CSV, "table", self._save),
            *self.pager(self.screen.box.cx, _FOOT),
        ]

    def content(self) -> Picture:
        sheet, sets = self._sheet(), self.sets(self.player)
        room, counts = sheet.inset(22, 8), Counter(each.standing for each in sets)
        picture = [*paper(sheet), *self.page_number(self.screen.box.cx, _FOOT), *self._large_portrait()]
        for standing, box in zip(Standing, room._replace(h=_KEY).across(_COLUMNS, _GAP), strict=True):
            picture.append(icon(_LOOKS[standing][0], 56).at(box.x + 38, box.cy))
            text = words.STANDINGS[standing].of(count=counts[standing])
            picture.append(heading(Box(box.x + 74, box.y, box.w - 74, box.h), text, 42, "left"))
        tiles = Box(room.x, room.y + _KEY, room.w, room.h - _KEY - _GAP).grid(_COLUMNS, _ROWS, _GAP)
        for each, box in zip(sets[self.shown], tiles, strict=False):
            picture += _tile(each, stored_name(self._pack, each.name), box)
        return picture

    def _large_portrait(self) -> Picture:
        """Under a family's short list."""
        spare = self._places()[len(self._players) :]
        if len(spare) < _PLAYERS / 2:
            return []
        room = Box.joined(*spare)
        note = room._replace(y=room.bottom - _NOTE, h=_NOTE)
        above = room._replace(h=room.h - _NOTE - _GAP)
        face = portrait(self.player.seat(), round(min(_PORTRAIT, above.h)), Mood.GRIN)
        return [face.over(above), panel(note, CREAM), label(note.inset(16, 6), words.ONLY_PLAYERS, 28)]

    def _places(self) -> list[Box]:
        return self.boards()[0].inset(FRAME)._replace(w=_LIST).down(_PLAYERS, _GAP)

    def _sheet(self) -> Box:
        room = self.boards()[0].inset(FRAME)
        return room._replace(x=room.x + _LIST + 2 * _GAP, w=room.w - _LIST - 2 * _GAP)

    def _tab(self, player: Player, box: Box) -> Choice:
        counts = Counter(each.standing for each in self.sets(player))
        news = Standing.SHAKY if counts[Standing.SHAKY] else Standing.KNOWN
        return button(
            f"player:{player.id}",
            box,
            labels.seat_name(player.seat()),
            portrait(player.seat(), 80),
            partial(self._show, player),
            note=words.STANDINGS[news].of(count=counts[news]),
            ticked=player.id == self.player.id,
        )

    def _show(self, player: Player) -> None:
        self.player, self.page = player, 0

    def _turn_to(self, id: str) -> None:
        """In whichever part of the list they are."""
        place = [player.id for player in self._players].index(id)
        self._first = place // self._per_list * self._per_list
        self._show(self._players[place])

    def _register(self) -> None:
        self.context.stack.push(RegisterScene(self.context, self._turn_to))

    def _list_others(self) -> None:
        self._first += self._per_list
        self._first *= self._first < len(self._players)
        self._show(self._players[self._first])

    def _save(self) -> None:
        home, name = self.context.home, str(words.REPORT_NAME.of(deck=deck_title(self._pack)))
        # Without the mark that begins it, Excel would not read it as UTF-8.
        data = report(home.index, self._players, self._pack.id).encode("utf-8-sig", "replace")
        try:
            path = share(home.folder, name, ".csv", data)
        except OSError as error:
            self.context.notices.post(words.NOT_SAVED.of(folder=home.folder, cause=error.strerror))
        else:
            self.context.notices.post(words.SAVED_IN.of(path=real(path)), "table")
            show_folder(path.parent)


def _tile(each: Practised, name: Line, box: Box) -> Picture:
    drawing, fill = _LOOKS[each.standing]
    room = Box(box.x + 70, box.y + 2, box.w - 78, box.h - 4)
    picture = [patch(box, fill), icon(drawing, 48).at(box.x + 38, box.cy)]
    if tries := each.right + each.missed:
        score = words.RIGHT_OF.of(right=each.right, tries=tries)
        picture.append(label(Box(room.x, room.bottom - 36, room.w, 34), score, 24, "left"))
        room = room._replace(h=room.h - 32)
    return [*picture, label(room, name, 34, "left")]
