"""A person has a finished set, which bounces until they press it. Dealt ones they must spot themselves."""

from functools import partial

from gofish_game.engine import Asked, Rank
from gofish_game.engine.cards import JOKER_RANK, of_rank, ranks_in
from gofish_game.words import NOTHING, Line, labels, prompts

from ....art.basics import icon
from ....art.bubbles import Bubble
from ....geometry import NOWHERE
from ....input.choice import Action, Choice, Offer
from ....input.inputs import Device
from ..pieces.hand import Group
from ..setup import Arrangement
from .prompter import Prompting

_POINTERS = (Device.MOUSE, Device.TOUCH)


class Laying(Prompting):
    def begin(self) -> None:
        if self.prompt.guided or (self._dealt and not any(self.view.books)):
            self.table.advise(self.instruction())

    def offer(self) -> Offer:
        if self.view.seat != self.seat:  # no hand may show
            lay = partial(self.table.answer, self.prompt.choices[0])
            choices = [self.big_button("score", self.to_whom(labels.SCORE_SET), "book", lay)]
        else:
            groups = self.table.board.groups
            choices = [
                self.card_choice(group, self.score(group), draggable=True, double=None) for group in groups
            ]
        right = next(choice.id for choice in choices if callable(choice.act))
        if self._dealt and self.view.seat == self.seat and self.table.context.device in _POINTERS:
            # A ringed card would look like the answer, so the focus waits off the screen.
            choices.insert(0, Choice("spotting", NOWHERE, NOTHING, NOTHING, arrows=False))
        start = choices[0].id if self._dealt else right
        return Offer([self.pond_choice(), *choices], start, key=self, nudge=right)

    def arranged(self, arrangement: Arrangement) -> Arrangement:
        due = (*self._due(), *[JOKER_RANK] * bool(self._short_of_a_book()))
        return arrangement if self._dealt else arrangement._replace(bouncing=due)

    def instruction(self) -> Line:
        return (prompts.SPOT if self._dealt else prompts.SCORE)[self.view.rules.book_size]

    def reminder(self) -> Line:
        return self.to_whom(self.instruction())

    def caption(self) -> Bubble | None:
        return self.words(self.instruction(), icon("book", 64)) if self.view.hand else None

    def score(self, group: Group) -> Action | Line:
        if group.rank in self.prompt.choices:
            return partial(self.table.answer, group.rank)
        if group.rank == JOKER_RANK and (short := self._short_of_a_book()):
            return partial(self.table.answer, short[0])
        return super().score(group)

    @property
    def _dealt(self) -> bool:
        """And there to be spotted, as one that only a joker finishes is not."""
        asked = any(isinstance(event, Asked) for event in self.view.history)
        return not asked and len(self._short_of_a_book()) < len(self._due())

    def _due(self) -> list[Rank]:
        return [rank for rank in ranks_in(self.view.hand) if rank in self.prompt.choices]

    def _short_of_a_book(self) -> list[Rank]:
        """The sets on offer that a joker finishes."""
        return [
            rank for rank in self._due() if len(of_rank(self.view.hand, rank)) < self.view.rules.book_size
        ]
