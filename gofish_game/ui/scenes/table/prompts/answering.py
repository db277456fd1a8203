"""A person has been asked: they hand the cards over, or say "Go fish!". A wrong try gets a nudge."""

from gofish_game.engine import Asked
from gofish_game.match.beats import Kind, Prompt
from gofish_game.words import Line, labels, lesson, prompts

from ....art.bubbles import Bubble
from ....input.choice import Action, Offer
from ....memo import Memo
from ....widgets import button
from ..pieces.hand import Group
from ..table import Table
from .prompter import TURN_ROW, Prompting

_GO_FISH = (440, 136)


class Answering(Prompting):
    talking = True

    def __init__(self, table: Table, prompt: Prompt) -> None:
        super().__init__(table, prompt)
        asked = self.view.history[-1]
        assert isinstance(asked, Asked)
        self.asked, self._has_it = asked, prompt.kind is Kind.GIVE
        self._offer = Memo(self._list)

    def begin(self) -> None:
        if self.prompt.guided:
            self.table.advise(self.instruction())

    def offer(self) -> Offer:
        return self._offer(self.table.board.setup, self.table.board.groups)

    def instruction(self) -> Line:
        if self.prompt.guided:
            return lesson.HAND_OVER if self._has_it else lesson.SAY_GO_FISH
        return self.to_whom(prompts.answer(self.cast, self.asked.want))

    def caption(self) -> Bubble:
        return self.words(self.instruction(), size=30)

    def give(self, group: Group) -> Action | Line:
        if any(card.startswith(self.asked.want) for card in group.cards):
            return self.table.answer
        return prompts.not_asked_for(self.cast, self.asked.seat, self.asked.want)

    def _list(self, setup: object, groups: tuple[Group, ...]) -> Offer:
        cards = [self.card_choice(group, self.give(group), draggable=True, double=None) for group in groups]
        act, box = prompts.NO_FIBBING if self._has_it else self.table.answer, self.above_the_hand(*_GO_FISH)
        go_fish = button("go-fish", box, labels.GO_FISH, "waves", act, main=True, greys=False, row=TURN_ROW)
        right = next((card.id for card in cards if callable(card.act)), go_fish.id)
        start = go_fish.id if self.table.pack.practise else right  # there, finding the card is the exercise
        return Offer([self.pond_choice(), go_fish, *cards], start, key=self, nudge=right)
