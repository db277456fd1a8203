"""One deck before play: what was read, any remarks, a sample ask, and its three choices."""

from dataclasses import replace
from functools import partial
from typing import Any

from gofish_game.engine import RANKS, SUITS
from gofish_game.match.line_up import against
from gofish_game.packs.importing.reading import Reading
from gofish_game.packs.making import make_pack
from gofish_game.packs.options import DeckOptions
from gofish_game.packs.pack import Pack, Word
from gofish_game.packs.remarks import BadDeck
from gofish_game.words import NOTHING, labels, screens, table
from gofish_game.words import decks as words
from gofish_game.words.cast import Cast, set_name

from ...art.basics import icon, label
from ...art.cards import PackArt
from ...art.signboard import FRAME, paper
from ...context import Context
from ...geometry import Box
from ...input.choice import Action, Choice
from ...paint.lettering import missing_letters
from ...paint.picture import Picture
from ...widgets import button
from ...world import poses
from ...world.mooring import Mooring
from .. import launch
from ..crew import FROG, Berth, saying
from ..page import TOP, PagedPage
from ..writing import WritingScene
from .chosen import options_of

_LONGEST_SENTENCE = 80
_SET = 216  # the height of a set's row


class DeckPreviewScene(PagedPage):
    per_page = 3
    start = "play"

    def __init__(self, context: Context, source: Reading | Pack, leave: Action) -> None:
        super().__init__(context)
        self._source, self._leave = source, leave
        self._remark = 0
        self._make(options_of(context, source))

    def count(self) -> int:
        return len(self.pack.sets)

    def choices(self) -> list[Choice]:
        options, (sets, side) = self._options, self._halves()
        columns = self._source.columns if isinstance(self._source, Reading) else ()
        column, sentence, mode = side._replace(h=336).down(3, 16)
        ask_with = partial(self._next_column, len(columns)) if len(columns) > 1 else screens.ONE_COLUMN
        asked = (
            columns[options.column]
            if options.column < len(columns)
            else set_name(self.pack, self.pack.sets[0])
        )
        which = (options.column, len(columns)) if len(columns) > 1 else None
        learn, practise = mode.across(2, 20)
        use, play = Box(side.x, 936, side.w, 112).across(2, 24)
        choices = [
            button("column", column, labels.ASK_WITH, "sort", ask_with, note=asked, setting=which),
            button(
                "sentence",
                sentence,
                labels.SENTENCE,
                "pencil",
                self._write,
                note=options.question or screens.USUAL_SENTENCE,
            ),
            button(
                "learn",
                learn,
                labels.LEARN_MODE,
                icon("lesson", 52),
                partial(self._choose, practise=False),
                note=screens.LEARN_NOTE,
                ticked=not options.practise,
            ),
            button(
                "practise",
                practise,
                labels.PRACTISE_MODE,
                icon("question", 52),
                partial(self._choose, practise=True),
                note=screens.PRACTISE_NOTE,
                ticked=options.practise,
            ),
            *self.pager(sets.cx, play.cy),
            button("use", use, labels.USE_DECK, "tick", self._use),
            button("play", play, labels.PLAY, "play", self._play, main=True),
        ]
        if self.remarks:
            place = self._remark % len(self.remarks)
            title, box = (
                screens.REMARK.of(number=place + 1, total=len(self.remarks)),
                Box(side.x, 730, side.w, 186),
            )
            choices.append(
                button(
                    "remark",
                    box,
                    title if len(self.remarks) > 1 else screens.ONE_REMARK,
                    icon("warning", 56),
                    self._next_remark,
                    note=self.remarks[place],
                    said=NOTHING,
                )
            )
        return choices

    def boards(self) -> list[Box]:
        return [self._halves()[0]._replace(h=len(self.pack.sets[self.shown]) * _SET + 2 * FRAME + 16)]

    def berths(self) -> list[Berth]:
        """A remark takes some of its water."""
        x = self._halves()[1].x
        mooring = Mooring(x + 110, 706, 0.58) if self.remarks else Mooring(x + 140, 826, 0.8)
        return [Berth(FROG, mooring, poses.READY, rod=False)]

    def content(self) -> Picture:
        sets, side = self.boards()[0].inset(FRAME), self._halves()[1]
        picture = [*paper(sets), *self.page_number(sets.cx, 992)]
        shown = PackArt(replace(self.pack, sets=self.pack.sets[self.shown], indexed=False))
        for place, (each, row) in enumerate(
            zip(shown.pack.sets, sets.inset(14, 8).down(len(shown.pack.sets)), strict=True)
        ):
            w = min(144, (row.w - 170) // 4 - 10)
            picture.append(label(row._replace(w=row.w - 4 * (w + 10) - 8), set_name(self.pack, each), 36))
            deck, rank = (
                (PackArt(self.pack), RANKS[self.shown.start + place])
                if self.pack.indexed
                else (shown, RANKS[place])
            )
            picture += [
                deck.front(rank + suit, w).at(row.right - (3.5 - number) * (w + 10), row.cy)
                for number, suit in enumerate(SUITS)
            ]
        cast = Cast(against(["minnow"]), shown.pack)
        (asker,) = self.berths()
        widest = side.right - asker.face.x - 140
        return [*picture, saying(asker, table.question(cast, 0, 1, RANKS[0]), self.theme, widest, 36)]

    def _halves(self) -> tuple[Box, Box]:
        box = self.screen.column(TOP, 748, 1540)
        left = box._replace(w=box.w * 0.55)
        return left, Box(left.right + 30, box.y, box.right - left.right - 30, box.h)

    def _make(self, options: DeckOptions) -> None:
        self.pack, remarks = make_pack(self._source, options)
        title = labels.BUILT_IN_DECKS[self.pack.id] if self.pack.built_in else self.pack.title
        self._options, self.title = options, screens.DECK_TITLE.of(title=title, count=len(self.pack.sets))
        read = self._source.remarks if isinstance(self._source, Reading) else ()
        self.remarks = [words.remark(remark) for remark in (*remarks, *read)]
        texts = {
            face.text
            for each in self.pack.sets
            for face in (*each.faces, Word(each.one))
            if isinstance(face, Word)
        }
        if lacking := missing_letters("".join(sorted(set("".join(texts))))):
            self.remarks.append(screens.no_font(lacking))

    def _choose(self, **changes: Any) -> None:
        self._make(replace(self._options, **changes))
        self.context.change(
            deck_options={**self.context.settings.deck_options, self._source.id: self._options}
        )

    def _next_column(self, columns: int) -> None:
        """One that leaves too few sets is passed over, with the reason."""
        for step in range(1, columns + 1):
            try:
                return self._choose(column=(self._options.column + step) % columns)
            except BadDeck as error:
                self.context.notices.post(words.refusal(error), kind=error.fault)
        return None

    def _next_remark(self) -> None:
        self._remark += 1

    def _write(self) -> None:
        self.context.stack.push(
            WritingScene(
                self.context,
                screens.SENTENCE_HELP,
                self._options.question or "",
                placeholder=screens.SAMPLE_SENTENCE,
                longest=_LONGEST_SENTENCE,
                done=self._ask_with,
            )
        )

    def _ask_with(self, sentence: str) -> None:
        """Without a place for the name, every ask would read the same."""
        self._choose(question=(sentence if "{}" in sentence else f"{sentence} {{}}") if sentence else None)

    def _use(self) -> None:
        self.context.change(deck=self._source.id)
        self._leave()

    def _play(self) -> None:
        self.context.change(deck=self._source.id)
        launch.own_game(self.context)
