"""A new player picks a face that nobody else has, and that is all."""

from collections.abc import Callable, Sequence
from functools import partial

from gofish_game.match.players import Look, Player, free_look
from gofish_game.match.seats import ANIMALS, Seat
from gofish_game.words import players as words

from ...context import Context
from ...input.choice import Choice
from ..crew import Berth
from ..page import Page
from .moorings import Place, places


class NewcomerScene(Page):
    """One boat of each of `animals`, in the first hat that is free."""

    title = words.PICK_A_FACE
    jetty_top = None

    def __init__(
        self, context: Context, made: Callable[[Player], None], animals: Sequence[str] = ANIMALS
    ) -> None:
        super().__init__(context)
        self._made = made
        taken = {player.look for player in context.players.all}
        self._looks = [free_look(taken, animal) for animal in animals]
        self.start = f"look:{first if (first := free_look(taken).animal) in animals else animals[0]}"

    def enter(self) -> None:
        self.say(words.PICK_A_FACE)

    def choices(self) -> list[Choice]:
        return [
            Choice(f"look:{look.animal}", place.box, words.look(look), partial(self._make, look))
            for look, place in self._places()
        ]

    def berths(self) -> list[Berth]:
        berths = []
        for (animal, hat, boat), place in self._places():
            berth = Berth(Seat("", animal, own_hat=hat, boat=boat), place.mooring, rod=False)
            berths.append(berth.greeting() if self.controller.focus == f"look:{animal}" else berth)
        return berths

    def _places(self) -> list[tuple[Look, Place]]:
        return list(zip(self._looks, places(self.screen, len(self._looks)), strict=True))

    def _make(self, look: Look) -> None:
        self._made(self.context.players.add(look))
