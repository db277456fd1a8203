"""The deck that is being edited, the way back through its changes, and what it makes as it stands."""

from collections import deque
from functools import lru_cache
from typing import Any

from gofish_game.packs.built_in import BUILT_IN
from gofish_game.packs.editing import edits
from gofish_game.packs.editing.deck import Deck
from gofish_game.packs.importing.grouping import label
from gofish_game.packs.making import make_pack, pack_of, sets_of, with_options
from gofish_game.packs.pack import CardSet, Pack
from gofish_game.packs.remarks import BadDeck, Fault, Notes
from gofish_game.words import Line, Text, editor, labels, screens
from gofish_game.words import decks as words

from ....context import Context
from ....paint.lettering import missing_letters
from ..chosen import choose, options_of

_MOST_UNDOS = 200
_missing_letters = lru_cache(maxsize=1)(missing_letters)


class Draft:
    """Every change is saved as it is made."""

    pack: Pack | BadDeck  # of the sets in play, or why they make none

    def __init__(self, context: Context, deck: Deck) -> None:
        self._context, self.deck = context, deck
        self._earlier: deque[Deck] = deque(maxlen=_MOST_UNDOS)
        self._contents: object = None
        self._look()

    @property
    def built_in(self) -> bool:
        return self.deck.id in BUILT_IN

    @property
    def can_tick(self) -> bool:
        """Where the cards show their ranks, each set belongs to one."""
        return not (self.built_in and BUILT_IN[self.deck.id].indexed)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def title(self) -> Text:
        return labels.BUILT_IN_DECKS[self.deck.id] if self.built_in else self.whole.title

    def change(self, deck: Deck) -> None:
        if deck != self.deck:
            self._earlier.append(self.deck)
            self._become(deck)

    def undo(self) -> None:
        self._become(self._earlier.pop())

    def choose(self, **options: Any) -> None:
        choose(self._context, self.deck, **options)
        self._look()

    def set_at(self, row: int | None) -> CardSet | None:
        return self.whole.sets[self.place_of[row]] if row in self.place_of else None

    def count_sets(self, rows: list[int]) -> int:
        return len({self.place_of[row] for row in rows if row in self.place_of})

    def toggle(self, row: int) -> None:
        """With the other rows of its set, unless they are another week's."""
        rows, place = self.deck.rows, self.place_of.get(row)
        kin = [other for other, each in self.place_of.items() if each == place] or [row]
        kin = [other for other in kin if rows[other].now.group == rows[row].now.group]
        self.change(edits.tick(self.deck, kin, not rows[row].ticked))

    def _become(self, deck: Deck) -> None:
        self.deck = deck
        self._context.home.library.keep(deck)
        self._look()

    def _look(self) -> None:
        deck = self.deck
        self.options, self.ticked = options_of(self._context, deck), frozenset(deck.ticked)
        # A tick changes none of this, and with 2,000 rows it would take several frames to find that out.
        if (
            contents := (deck.living, [row.now for row in deck.rows], deck.name, deck.faces)
        ) != self._contents:
            self._contents = contents
            self._gather()
        self.whole = with_options(self._whole, self.options)
        self.sets_in_play = self.count_sets(deck.in_play)
        try:
            self.pack, _ = make_pack(deck, self.options)
        except BadDeck as error:
            self.pack = error
        self.remarks = [*self._warnings(), *map(words.remark, deck.remarks), *self._on_the_sets]

    def _gather(self) -> None:
        deck, notes = self.deck, Notes()
        sets = sets_of(deck, deck.living, notes)
        self._whole = pack_of(deck, sets)
        self.place_of = {deck.living[row]: place for place, each in enumerate(sets) for row in each.rows}
        self._on_the_sets = list(map(words.remark, notes.remarks))
        letters = set("".join(text for each in sets for text in (each.name, *map(label, each.faces))))
        if lacking := _missing_letters("".join(sorted(letters))):
            self._on_the_sets.append(screens.no_font(lacking))

    def _warnings(self) -> list[Line]:
        """Too few sets is for the frog to say, since it comes and goes as they are ticked and typed."""
        warnings = []
        if isinstance(self.pack, BadDeck) and self.pack.fault not in (
            Fault.TOO_FEW_SETS,
            Fault.TOO_FEW_TICKED,
        ):
            warnings.append(words.refusal(self.pack))
        if self.deck.out_of_reach:
            warnings.append(words.refusal(self.deck.out_of_reach).then(editor.KEPT_COPY))
        return warnings
