"""Which ask the focus leads to, and whether a helping hand points it out."""

from collections.abc import Callable
from functools import cache, cached_property

from gofish_game import coach
from gofish_game.engine import Ask
from gofish_game.match.beats import Prompt
from gofish_game.match.past import longest_unasked
from gofish_game.words import Line, prompts
from gofish_game.words import coach as coach_words
from gofish_game.words.cast import Cast

from .draft import Draft


class Advice:
    """From the lesson, a hint or Little helper, in that order."""

    def __init__(self, prompt: Prompt, *, helped: Callable[[], bool]) -> None:
        self.asks = [ask for ask in prompt.choices if isinstance(ask, Ask)]
        self.hinted = False
        self._prompt, self._helped = prompt, helped
        self._unasked = cache(lambda draft: longest_unasked(prompt.view, draft.still_open(self.asks)))

    def pointed_out(self, draft: Draft) -> Ask | None:
        """The advised ask, for as long as the draft is following it."""
        if self._prompt.guided:
            return self.asks[0]
        if (self.hinted or self._helped()) and self._hint.ask in draft.still_open(self.asks):
            return self._hint.ask
        return None

    def suggested(self, draft: Draft) -> Ask:
        return self.pointed_out(draft) or self._unasked(draft)

    def words(self, cast: Cast) -> Line:
        """What to say before a card is picked."""
        if self._prompt.guided:
            return prompts.PICK_YOUR.of(many=cast.many(self.asks[0].want[0]))
        seat = self._prompt.seat
        return coach_words.reason(cast, self._hint.reason) if self.hinted else prompts.pick_a_card(cast, seat)

    @cached_property
    def _hint(self) -> coach.Hint:
        return coach.hint(self._prompt.view)
