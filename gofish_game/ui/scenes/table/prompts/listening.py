"""Practise, where a card is only its own name: a turn begins with a word from the hand to hear and find."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from gofish_game.engine import RANKS, Rank
from gofish_game.engine.cards import ranks_in
from gofish_game.match.beats import Prompt
from gofish_game.packs.homophones import sound_alike
from gofish_game.words import Line, classroom
from gofish_game.words.cast import set_name

from ....art.basics import icon
from ....art.bubbles import Bubble
from ....geometry import Box
from ....input.choice import Action, Offer
from ....memo import Memo
from ....widgets import button
from ..pieces.hand import Group
from ..setup import Arrangement
from ..table import Table
from . import naming
from .asking import Asking
from .draft import Draft
from .prompter import HAND_ROW, TURN_ROW

_WORDS, _GAP = (620, 200), 16


class Listening(Asking):
    """Once the word is found its card is picked, and any other may be picked in its place."""

    def __init__(self, table: Table, prompt: Prompt) -> None:
        super().__init__(table, prompt)
        self._sought = self._advice.suggested(Draft()).want[0]
        self._listening = self._said = self._found = False
        self._words = Memo(self._list_words)

    @staticmethod
    def suits(table: Table) -> bool:
        """Never with hidden hands, since the room would hear one."""
        plain = any(each.is_only_its_name for each in table.pack.sets)
        return table.pack.practise and plain and not table.sitting.secret

    def update(self, dt: float) -> None:
        """The voice may come late, or be turned off."""
        due = self._draft == Draft() and not (self._found or self._advice.hinted)
        self._listening = due and self._is_by_ear(self._sought)
        if dt and self._listening and not (self._said or self.table.context.speaker.speaking):
            self._said = True
            self._instruct()

    @property
    def step(self) -> Hashable:
        return super().step, self._listening

    def offer(self) -> Offer:
        if not self._listening:
            return super().offer()
        board = self.table.board
        alike = tuple(map(self._is_right, RANKS[: self.view.rules.ranks]))  # the voice may yet make more so
        return self._words(board.layout, board.groups, board.setup.theme, alike)

    def instruction(self) -> Line:
        if self._listening:
            return self.to_whom(
                classroom.FIND_THE_WORD.said_as(classroom.FIND_THE_WORD, self._name_of(self._sought))
            )
        return super().instruction()

    def reminder(self) -> Line:
        return self.instruction() if self._listening else super().reminder()

    def caption(self) -> Bubble | None:
        return self.words(self.instruction(), icon("voice", 68)) if self._listening else super().caption()

    def arranged(self, arrangement: Arrangement) -> Arrangement:
        return arrangement if self._listening else super().arranged(arrangement)

    def pointed_at(self) -> str | None:
        return None if self._listening else super().pointed_at()

    def way_on(self) -> str | None:
        return None if self._listening else super().way_on()

    def request(self, group: Group) -> dict[int, Action] | Line:
        return classroom.FIND_THE_WORD if self._listening else super().request(group)

    def _list_words(self, *surroundings: object) -> Offer:
        """The other words are from the hand where they can be, or a glance at it would tell."""
        w, h = _WORDS
        room = self.above_the_hand(w + _GAP + h, h)
        held, ranks = ranks_in(self.view.hand), RANKS[: self.view.rules.ranks]
        offered = naming.four(self.table, self._sought, lambda rank: (self._is_right(rank), rank not in held))
        words = naming.buttons(
            self.table, offered, room._replace(x=room.right - w, w=w), self._find, silent=True
        )
        hear = partial(self.table.advise, self._name_of(self._sought))
        again = button("hear", Box(room.x, room.y, h, h), classroom.HEAR_AGAIN, "sound", hear, row=TURN_ROW)
        cards = [
            self.card_choice(group, partial(self._find, group.rank), row=HAND_ROW, double=None)
            if group.rank in ranks
            else self.card_choice(group, self._why_not(group), row=HAND_ROW, double=None)
            for group in self.table.board.groups
        ]
        return Offer([self.pond_choice(), again, *words, *cards], words[0].id, key=(self, "listening"))

    def _find(self, rank: Rank) -> None:
        right, self._found, self._listening = self._is_right(rank), True, False
        group = next(group for group in self.table.board.groups if group.rank == self._sought)
        self._mark(self._sought, right=right)
        self._revise(replace(self._fresh(group), named=True, misnamed=not right))
        if right:
            self.table.announcer.sound("catch-1")
        else:
            self._instruct()

    def _fresh(self, group: Group) -> Draft:
        """Picking "can" for a card that says "can" would teach nothing."""
        return replace(super()._fresh(group), named=group.rank in RANKS and self._is_by_ear(group.rank))

    def _is_by_ear(self, rank: Rank) -> bool:
        return self.table.pack.set_of(rank).is_only_its_name and bool(self._sound(rank))

    def _is_right(self, rank: Rank) -> bool:
        """Nobody can hear the difference between "see" and "sea"."""
        one, other = (self.table.pack.set_of(each).one for each in (rank, self._sought))
        return sound_alike(one, other) or self._sound(rank) == self._sound(self._sought)

    def _name_of(self, rank: Rank) -> Line:
        return set_name(self.table.pack, self.table.pack.set_of(rank))

    def _sound(self, rank: Rank) -> bytes:
        return self.table.context.speaker.sound_of(self._name_of(rank))
