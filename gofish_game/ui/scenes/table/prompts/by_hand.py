"""Playing by hand: answer, cast and score. A wrong try gets a nudge, so nobody can fib."""

from functools import partial

from gofish_game.engine import Asked, Rank
from gofish_game.engine.cards import JOKER_RANK, of_rank, ranks_in
from gofish_game.match.beats import Kind, Prompt
from gofish_game.words import Line, labels, prompts

from ....art.animals import portrait
from ....art.basics import icon
from ....art.bubbles import Bubble
from ....input.choice import Action, Offer
from ..cursor import POND
from ..pieces.hand import Group
from ..table import Table
from .prompter import TURN_ROW, Prompting


class Answering(Prompting):
    talking = True

    def __init__(self, table: Table, prompt: Prompt) -> None:
        super().__init__(table, prompt)
        asked = self.view.history[-1]
        assert isinstance(asked, Asked)
        self.asked, self._has_it = asked, prompt.kind is Kind.GIVE

    def offer(self) -> Offer:
        if self.view.seat != self.seat:  # no hand may show, so the true answer is the only one
            text = prompts.addressed(
                self.cast, self.seat, prompts.HERE_YOU_GO if self._has_it else labels.GO_FISH
            )
            only = self.big_button(
                "answer", text, portrait(self.cast.seats[self.seat], 80), self.table.answer
            )
            return Offer([self.pond_choice(), only], only.id, key=self)
        groups = self.table.board.groups
        cards = [self.card_choice(group, self.give(group), draggable=True, double=None) for group in groups]
        fib = prompts.NO_FIBBING if self._has_it else self.table.answer
        go_fish = self.big_button("go-fish", labels.GO_FISH, "waves", fib)
        go_fish.row = TURN_ROW
        right = next((card.id for card in cards if callable(card.act)), go_fish.id)
        start = go_fish.id if self.table.pack.practise else right  # there, finding the card is the exercise
        return Offer([self.pond_choice(), go_fish, *cards], start, key=self, nudge=right)

    def instruction(self) -> Line:
        return prompts.answer(self.cast, self.asked.want)

    def caption(self) -> Bubble | None:
        return self.words(self.instruction(), size=30) if self.view.hand else None

    def give(self, group: Group) -> Action | Line:
        if any(card.startswith(self.asked.want) for card in group.cards):
            return self.table.answer
        return prompts.not_asked_for(self.cast, self.asked.seat, self.asked.want)


class Casting(Prompting):
    def offer(self) -> Offer:
        cards = [self.card_choice(group, prompts.CAST, row=TURN_ROW + 1) for group in self.table.board.groups]
        return Offer([self.pond_choice(self.fish(), row=TURN_ROW), *cards], POND, key=self)

    def instruction(self) -> Line:
        return (
            prompts.CAST
            if self.seat == self.cast.you
            else prompts.addressed(self.cast, self.seat, prompts.CAST)
        )

    def caption(self) -> Bubble:
        return self.words(self.instruction(), icon("rod", 72))

    def pointed_at(self) -> str:
        return POND

    def fish(self) -> Action:
        return self.table.answer


class Scoring(Prompting):
    def offer(self) -> Offer:
        if self.view.seat != self.seat:
            text = prompts.addressed(self.cast, self.seat, labels.SCORE_SET)
            choices = [
                self.big_button("score", text, "book", partial(self.table.answer, self.prompt.choices[0]))
            ]
        else:
            groups = self.table.board.groups
            choices = [
                self.card_choice(group, self.score(group), draggable=True, double=None) for group in groups
            ]
        right = next(choice.id for choice in choices if callable(choice.act))
        return Offer([self.pond_choice(), *choices], right, key=self)

    def instruction(self) -> Line:
        return prompts.SCORE

    def caption(self) -> Bubble | None:
        return self.words(self.instruction(), icon("book", 64)) if self.view.hand else None

    def score(self, group: Group) -> Action | Line:
        if group.rank in self.prompt.choices:
            return partial(self.table.answer, group.rank)
        if group.rank == JOKER_RANK and (short := self._short_of_a_book()):
            return partial(self.table.answer, short[0])
        return super().score(group)

    def _short_of_a_book(self) -> list[Rank]:
        """The sets on offer that a joker finishes."""
        hand, size = self.view.hand, self.view.rules.book_size
        return [
            rank for rank in ranks_in(hand) if rank in self.prompt.choices and len(of_rank(hand, rank)) < size
        ]
