"""The editor's screen. It hands each input to the table, its scroll bar, or the buttons."""

from functools import partial
from pathlib import Path

from gofish_game.engine import RANKS
from gofish_game.packs.editing import edits
from gofish_game.packs.editing.deck import Deck
from gofish_game.packs.importing.sounds import names_sound
from gofish_game.packs.text import clean
from gofish_game.words import NOTHING, editor, screens

from ....context import Context
from ....geometry import Box, Point
from ....input.choice import Action, Choice, Offer
from ....input.inputs import Composing, Input, Key, Phase, Pointer, Press, Release, Scroll, Typed
from ....input.navigation import neighbour
from ....paint.picture import Picture
from ....widgets import back_button
from ...crew import Berth
from ...page import Page
from ..waiting import wait_for
from . import controls, looks, side
from .draft import Draft
from .sheet import Sheet
from .typing import LONGEST_SEARCH

_WHEEL = 3  # lines to a notch
_SPACE = Press(Key.CONFIRM, writes=True)


class EditorScene(Page):
    def __init__(self, context: Context, deck: Deck, leave: Action) -> None:
        super().__init__(context)
        self.draft, self._leave = Draft(context, deck), leave
        self.sheet = Sheet(self.draft, self.screen)
        self._line_of: dict[str, int] = {}  # by choice, for those in the table's lines
        self._beside: list[Choice] = []
        self._typing = False  # so a space is part of the search, and a letter adds to it

    @property
    def busy(self) -> bool:
        return super().busy or self.sheet.scroller.moving or self.sheet.thumbnails.busy

    @property
    def text_field(self) -> Box:
        """Whatever is typed is searched for."""
        return self.sheet.layout.tools

    def offer(self) -> Offer:
        context, sheet = self.context, self.sheet
        lines = [
            (number, choice)
            for number, line, box in sheet.lines()
            for choice in controls.of_line(context, sheet, line, box)
        ]
        self._line_of = {choice.id: number for number, choice in lines}
        self._beside = side.buttons(context, sheet, self._leave)
        board = [*controls.header(context, sheet), *(choice for _, choice in lines)]
        return Offer([*board, *controls.tools(context, sheet), *self._beside, back_button(self.back)], "play")

    def take(self, path: Path, at: Point | None) -> None:
        """A picture or a sound, for the set that it was dropped on, or else the one whose cards show."""
        row = self.sheet.row_at(at) if at else None
        row = self.sheet.current if row is None else row
        if self.draft.built_in or row is None:
            self.context.notices.post(editor.BUILT_IN if self.draft.built_in else editor.PICK_A_SET)
            return
        add = partial(edits.add_sound if names_sound(path.name) else edits.add_picture, self.draft.deck, row)
        self.sheet.current, library = row, self.context.home.library
        wait_for(
            self.context,
            editor.COPYING,
            lambda _: library.copy_of(path),
            lambda copy: self.draft.change(add(copy)),
        )

    def enter(self) -> None:
        self.sheet.scroller.let_go(fling=False)
        self.sheet.composing = ""

    def back(self) -> None:
        self.sheet.search("") if self.sheet.query else super().back()

    def handle(self, input: Input) -> None:
        sheet, typing = self.sheet, self._typing
        match input:
            case Typed(text) if typing or text.strip():
                self._search((sheet.query if typing else "") + (clean(text) or " "))
            case Composing(text):
                if text and not typing:
                    self._search("")
                sheet.composing = clean(text)[-LONGEST_SEARCH:]
            case Press(Key.ERASE):
                self._search(sheet.query[:-1])
            case Press(writes=True) if typing or input != _SPACE:
                pass
            case Scroll(lines):
                sheet.scroller.go(sheet.scroller.goal + lines * _WHEEL)
            case Pointer(finger=None) if self._scrolls(input):
                pass
            case Press(key) if self._moves(key):
                self._typing = False
            case _:
                self._typing &= isinstance(input, Release | Typed)
                super().handle(input)

    def focused(self, choice: Choice) -> None:
        """Lines are silent, or a pointer that crosses the table would rattle."""
        if choice.id not in self._line_of:
            super().focused(choice)
        self._point_at(choice)

    def pressed(self, choice: Choice) -> None:
        super().pressed(choice)
        self._point_at(choice)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.sheet.scroller.update(dt, eased=not (self.theme.reduced_motion or self.context.instant))

    def refresh(self) -> None:
        draft, sheet = self.draft, self.sheet
        sheet.fit(self.screen)
        shown = draft.set_at(sheet.current)
        sheet.thumbnails.want([*(shown.faces if shown else ()), *looks.faces_in_view(sheet)])
        self.title = screens.DECK_TITLE.of(title=draft.title, count=len(draft.whole.sets))
        super().refresh()

    def boards(self) -> list[Box]:
        return [self.sheet.layout.board]

    def berths(self) -> list[Berth]:
        return [side.frog(self.sheet)]

    def content(self) -> Picture:
        focus, draft = self.controller.focus, self.draft
        lit = self._line_of.get(focus or "")
        is_long = len(draft.whole.sets) > len(RANKS)
        hinting = is_long and not (draft.deck.ticked or draft.options.question) and lit is None
        hint = editor.TICK_HINT if hinting else NOTHING
        hint = editor.CELL_HINT if (focus or "").startswith("cell:") else hint
        table = looks.table(self.sheet, self.controller.find(focus), lit)
        return table + side.picture(self.sheet, self.theme, hint)

    def _point_at(self, choice: Choice) -> None:
        if choice.id in self._line_of:
            line = self.sheet.listing.lines[self._line_of[choice.id]]
            self.sheet.current = line if isinstance(line, int) else line.rows[0]

    def _search(self, query: str) -> None:
        """Enter then ticks the first row that is found."""
        self._typing = True
        self.sheet.search(query[:LONGEST_SEARCH])
        self.refresh()
        ticks = (id for id in self._line_of if id.startswith("tick:"))
        self.controller.focus = next(ticks, "search")

    def _scrolls(self, pointer: Pointer) -> bool:
        scroller, layout = self.sheet.scroller, self.sheet.layout
        if pointer.phase is Phase.DOWN:
            scroller.take_hold(pointer.at, layout.rows, layout.track)
        if dragging := scroller.drag(pointer.at, layout.rows, layout.track):
            self.controller.let_go()
        if pointer.phase is Phase.UP:
            scroller.let_go(fling=not self.theme.reduced_motion)
        return dragging

    def _moves(self, key: str) -> bool:
        """Up and Down keep to the board or to the buttons beside it, and Left and Right cross over."""
        self.refresh()
        sheet, here = self.sheet, self.controller.find(self.controller.focus)
        pages = sheet.layout.room * ((key == Key.PAGE_DOWN) - (key == Key.PAGE_UP))
        step = pages or (key == Key.DOWN) - (key == Key.UP)
        if here is None or not (step or key in (Key.LEFT, Key.RIGHT)):
            return False
        line, count = self._line_of.get(here.id), len(sheet.listing.lines)
        if pages:
            sheet.scroller.go(sheet.scroller.goal + pages)
        if line is not None and step and (pages or 0 <= line + step < count):
            self._go_to_line(max(0, min(line + step, count - 1)), here.box.cx)
        elif not pages:
            self._go(here, key)
        return True

    def _go(self, here: Choice, key: str) -> None:
        is_beside = here in self._beside
        zone = [each for each in self.controller.offer.choices if (each in self._beside) == is_beside]
        there = neighbour(zone, here, key) or here
        wrapped = {Key.LEFT: there.box.x >= here.box.x, Key.RIGHT: there.box.x <= here.box.x}.get(Key(key))
        if wrapped and is_beside:
            showing = self.sheet.scroller.showing
            pointed = (number for number, line, _ in self.sheet.lines() if line == self.sheet.current)
            self._go_to_line(next(pointed, showing.start), 0) if showing else self._focus("search")
        else:
            self._focus("play" if wrapped else there.id)

    def _go_to_line(self, line: int, x: float) -> None:
        self.sheet.scroller.show(line)
        self.refresh()
        choices = (each for each in self.controller.offer.choices if self._line_of.get(each.id) == line)
        self._focus(min(choices, key=lambda each: abs(each.box.cx - x)).id)

    def _focus(self, id: str) -> None:
        self.controller.focus, self.controller.refusal = id, None
        if choice := self.controller.find(id):
            self.focused(choice)
