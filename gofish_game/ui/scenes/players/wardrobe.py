"""The wardrobe: a player's name, animal, hat and boat, their level, and Little helper."""

from functools import partial
from typing import Any

from gofish_game.arcade.finds import PRIZES
from gofish_game.match.outfits import BOATS, HATS, OWN_BOATS
from gofish_game.match.players import Look, Player
from gofish_game.match.seats import ANIMALS
from gofish_game.opponents import LEVELS
from gofish_game.words import Line, labels, screens
from gofish_game.words import players as words

from ...art.animals import Head, Mood
from ...art.basics import icon, sprite
from ...art.bubbles import bubble, spoken
from ...art.finds import find_picture
from ...art.outfits import boat_picture, hat_picture
from ...art.signboard import FRAME
from ...context import Context
from ...geometry import Box
from ...input.choice import Action, Choice
from ...paint.picture import Art, Picture
from ...theme import CREAM, PALE_INK
from ...widgets import alike, button
from ...world import poses
from ...world.mooring import Mooring
from ..crew import Berth, fitting
from ..page import TOP, Page
from .belongings import belongings
from .naming import ask_name

_WIDTH, _BOARD = 1640, 960
_GAP, _SHELF_GAP = 12, 26
_WATERLINE = 700
_NOTES = {
    "helper": screens.TOGGLE_NOTES["helper"],
    **{f"level:{level}": note for level, note in words.RIVALS.items()},
}


class WardrobeScene(Page):
    title = words.DRESS_UP
    start = "done"

    def __init__(self, context: Context, player: Player) -> None:
        super().__init__(context)
        self._id = player.id
        self._won = belongings(context.home, player).prizes

    @property
    def player(self) -> Player:
        """Another copy of the game may have removed them."""
        return self.context.players.get(self._id) or self.context.player

    def choices(self) -> list[Choice]:
        player, mooring = self.player, self._mooring()
        name = Box.around(mooring.x, _WATERLINE + 104, min(420, self._beside().w - 20), 92)
        write = partial(ask_name, self.context, player)
        rename = button("name", name, labels.seat_name(player.seat()), "pencil", write, said=words.NAME)
        return [*self._shelves(player.look), rename, *self._jetty(player)]

    def boards(self) -> list[Box]:
        whole = self.screen.column(TOP, 690, _WIDTH)
        return [whole._replace(x=whole.right - _BOARD, w=_BOARD)]

    def berths(self) -> list[Berth]:
        return [Berth(self.player.seat(), self._mooring(), poses.WAVE, Mood.GRIN, rod=False)]

    def content(self) -> Picture:
        """The sailor says what wins a prize, what a level means, or that they have a twin."""
        thing, room = (self.controller.focus or "").partition(":")[2], self._beside()
        if self._is_locked(self.controller.focus or ""):
            said = bubble(words.TO_WIN, self.theme, room.w - 10, 28, find_picture(PRIZES[thing], 110))
        elif note := _NOTES.get(self.controller.focus or ""):
            said = bubble(note, self.theme, room.w - 10, 30)
        elif self._has_twin:
            said = bubble(words.TWIN, self.theme, room.w - 10, 32, fill=CREAM)
        else:
            return []
        return [spoken(said, Box(room.cx - said.w / 2, TOP, said.w, said.h), self.berths()[0].face)]

    def picture(self) -> Picture:
        locked = (choice.box for choice in self.controller.offer.choices if self._is_locked(choice.id))
        return super().picture() + [icon("lock", 40).at(box.right - 16, box.bottom - 18) for box in locked]

    def _shelves(self, look: Look) -> list[Choice]:
        inner = self.boards()[0].inset(FRAME + 6)
        row = (inner.h - 2 * _SHELF_GAP - 2 * _GAP) / 5
        animals = inner._replace(h=row)
        hats = Box(inner.x, animals.bottom + _SHELF_GAP, inner.w, 2 * row + _GAP)
        boats = hats._replace(y=hats.bottom + _SHELF_GAP)
        choices = []
        for animal, box in zip(ANIMALS, animals.across(len(ANIMALS), _GAP), strict=True):
            face, worn = Head(row - 12, row - 12, animal), look._replace(animal=animal)
            choices.append(self._thing(f"animal:{animal}", box, labels.ANIMALS[animal], face, worn))
        for hat, box in zip((None, *HATS), hats.grid((len(HATS) + 2) // 2, 2, _GAP), strict=False):
            id, size = f"hat:{hat or 'none'}", box.w - 16
            picture = hat_picture(hat, size, self._shadow(id)) if hat else Head(size, size, look.animal)
            choices.append(self._thing(id, box, words.HATS[hat], picture, look._replace(hat=hat)))
        for boat, box in zip(BOATS, boats.grid((len(BOATS) + 1) // 2, 2, _GAP), strict=False):
            id, worn = f"boat:{boat}", look._replace(boat=None if boat == OWN_BOATS[look.animal] else boat)
            hull = boat_picture(boat, box.w - 44, self._shadow(id))
            choices.append(self._thing(id, box, words.BOATS[boat], hull, worn))
        return choices

    def _thing(self, id: str, box: Box, name: Line, picture: Art, look: Look) -> Choice:
        act: Action = (
            partial(self.refused, words.TO_WIN) if self._is_locked(id) else partial(self._wear, look)
        )
        return button(id, box, name, picture, act, wordless=True, ticked=look == self.player.look)

    def _jetty(self, player: Player) -> list[Choice]:
        row = self.screen.column(900, 150, _WIDTH - 120)
        *levels, helper, done = row.across(len(LEVELS) + 2, 20)
        choices = [
            button(
                f"level:{level}",
                box,
                labels.LEVELS[level],
                sprite(f"levels/{level}", 76),
                partial(self._set_level, level),
                ticked=level == player.level,
            )
            for level, box in zip(LEVELS, levels, strict=True)
        ]
        switch = partial(self._change, helper=not player.helper)
        choices.append(
            button("helper", helper, labels.HELPER, "helper", switch, ticked=player.helper, switched=True)
        )
        return [*alike(choices), button("done", done, labels.DONE, "tick", self.context.stack.pop, main=True)]

    def _beside(self) -> Box:
        whole = self.screen.column(TOP, 0, _WIDTH)
        return whole._replace(w=whole.w - _BOARD - _GAP)

    def _mooring(self) -> Mooring:
        return Mooring(self._beside().cx, _WATERLINE, fitting(self._beside().w, 1.1))

    def _is_locked(self, id: str) -> bool:
        """What is being worn stays theirs, even while the index is rebuilt."""
        shelf, _, thing = id.partition(":")
        is_prize = shelf in ("hat", "boat") and thing in PRIZES
        return is_prize and thing not in (*self._won, self.player.hat, self.player.boat)

    def _shadow(self, id: str) -> str | None:
        return PALE_INK if self._is_locked(id) else None

    @property
    def _has_twin(self) -> bool:
        return sum(each.look == self.player.look for each in self.context.players.all) > 1

    def _change(self, **fields: Any) -> None:
        self.context.players.change(self.player.id, **fields)

    def _wear(self, look: Look) -> None:
        self._change(name=self.player.wearing(look).name, **look._asdict())
        self.sound(f"giggle-{look.animal}")
        if self._has_twin:
            self.say(words.TWIN)

    def _set_level(self, level: str) -> None:
        """Their own game's computers take it too."""
        opponents = self.player.opponents or self.context.home.settings.opponents
        self._change(level=level, opponents=(level,) * len(opponents))
