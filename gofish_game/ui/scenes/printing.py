"""A deck as cards to cut out: choose the paper, and make the PDF."""

import weakref
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

from gofish_game.engine import SUITS
from gofish_game.packs.pack import Face, Pack, Photo
from gofish_game.packs.remarks import BadDeck
from gofish_game.store.sharing import share
from gofish_game.words import Line, decks
from gofish_game.words import classroom as words
from gofish_game.words.cast import deck_title

from ..art.basics import Panel, heading, label, patch
from ..art.cards import card_back
from ..art.faces import photo
from ..art.signboard import FRAME, paper
from ..context import Context
from ..desktop import real, show_folder
from ..geometry import Box
from ..input.choice import Choice
from ..job import Job
from ..memo import Memo
from ..paint.picture import Picture
from ..printing import pages
from ..printing.in_background import PrintJob
from ..printing.preview import cut_out
from ..theme import SUN, WHITE
from ..widgets import alike, button
from .crew import Berth, onlookers
from .page import TOP, Page

_BOARD, _COLUMN, _ROW, _GAP = (1360, 700), 580, 116, 18
_CARD, _BEHIND = 410, 270  # a preview's width, and how far the other side shows beside it
_MAIN, _FOOT = (560, 116), 972


class PrintScene(Page):
    title, start = words.PRINT, "make"

    def __init__(self, context: Context, pack: Pack) -> None:
        super().__init__(context)
        self._pack, self._paper, self._backs = pack, pages.usual_paper(), True
        self._printing: PrintJob | None = None
        self.saved: Path | None = None
        self._photos = Job(lambda _: _load(pack.sets[0].faces[0]))
        self._photos.is_quick()
        self._cards = Memo(self._preview)

    @property
    def busy(self) -> bool:
        return self._printing is not None or not self._photos.finished or super().busy

    def boards(self) -> list[Box]:
        return [self.screen.column(TOP, _BOARD[1], _BOARD[0])]

    def berths(self) -> list[Berth]:
        return onlookers(self.screen, self.boards()[0])

    def choices(self) -> list[Choice]:
        papers, backs, _ = self._column()
        sizes = [
            button(id, box, name, "log", partial(self._choose, id, self._backs), ticked=id == self._paper)
            for (id, name), box in zip(words.PAPERS.items(), papers.across(2, _GAP), strict=True)
        ]
        turn = partial(self._choose, self._paper, not self._backs)
        return [
            *alike(sizes),
            button("backs", backs, words.BACKS, card_back(60), turn, ticked=self._backs, switched=True),
            self._main(Box.around(self.screen.box.cx, _FOOT, *_MAIN)),
        ]

    def _main(self, box: Box) -> Choice:
        if self._printing:
            return button("make", box, words.STOP, "cross", self._stop)
        if self.saved:
            return button("make", box, words.OPEN_PDF, "folder", partial(show_folder, self.saved), main=True)
        return button("make", box, words.MAKE_PDF, "print", self._make, main=True)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._printing:
            self._printing.update()
            if (job := self._printing.job).finished:
                self._printing = None
                self._finish(job)

    def content(self) -> Picture:
        note = self._column()[2]
        return [
            *self._cards(self.boards()[0], self._paper, self._backs, self._photos.finished),
            *paper(note),
            *self._note(note.inset(24, 16)),
        ]

    def _column(self) -> tuple[Box, Box, Box]:
        room = self.boards()[0].inset(FRAME + _GAP)
        first = Box(room.right - _COLUMN, room.y, _COLUMN, _ROW)
        second = first._replace(y=first.bottom + _GAP)
        return first, second, Box(first.x, second.bottom + _GAP, _COLUMN, room.bottom - second.bottom - _GAP)

    def _preview(self, board: Box, size: str, backs: bool, photos_ready: bool) -> Picture:
        """The first card, over its other side."""
        sides = list(islice(pages.pages(self._pack, size, backs=backs), 1 + backs))
        sides[0] = sides[0] if photos_ready else sides[0]._replace(items=())
        x = (board.x + self._column()[0].x + _GAP - _BEHIND * backs) / 2
        return [cut_out(side, _CARD).at(x + _BEHIND * n, board.cy) for n, side in enumerate(sides)][::-1]

    def _note(self, box: Box) -> Picture:
        top, middle, bottom = box._replace(h=70), Box(box.x, box.y + 70, box.w, 50), box.inset(0, 60)
        bottom = bottom._replace(y=middle.bottom)
        counts = [
            heading(top, words.CARDS.of(count=len(self._pack.sets) * len(SUITS)), 52),
            label(middle, words.SHEETS.of(count=pages.sheets(self._pack)), 32),
        ]
        if self._printing:
            bar = Box.around(*bottom.centre, box.w, 56)
            done = bar.inset(8)._replace(w=max(40, round((bar.w - 16) * self._printing.job.done, -1)))
            return [*counts, Panel(bar.w, bar.h, WHITE).over(bar), patch(done, SUN)]
        return [*counts, label(bottom, self._advice(), 30)]

    def _advice(self) -> Line:
        how = words.BOTH_SIDES if self._backs else words.ONE_SIDE
        return words.SAVED_AS.of(name=self.saved.name).then(how) if self.saved else how

    def _choose(self, paper: str, backs: bool) -> None:
        if (paper, backs) != (self._paper, self._backs):
            self._stop()
            self._paper, self._backs, self.saved = paper, backs, None

    def _make(self) -> None:
        save = partial(share, self.context.home.folder, str(deck_title(self._pack)), ".pdf")
        self._printing = PrintJob(self._pack, self._paper, save, backs=self._backs)
        weakref.finalize(self, self._printing.cancel)  # however this page is left, the thread is let go

    def _stop(self) -> None:
        if self._printing:
            self._printing.cancel()
        self._printing = None

    def _finish(self, job: Job[Path]) -> None:
        notices = self.context.notices
        try:
            self.saved = job.result()
        except BadDeck as error:
            notices.post(decks.refusal(error))
        except OSError as error:
            notices.post(words.NOT_SAVED.of(folder=self.context.home.folder, cause=error.strerror))
        else:
            notices.post(words.SAVED_IN.of(path=real(self.saved)), "print")


def _load(face: Face) -> None:
    if isinstance(face, Photo):
        with suppress(BadDeck):  # the preview shows a warning in its place
            photo(face.path)
