"""Behind the Play door: the games for one, and the water to play them on."""

from functools import partial

from gofish_game.arcade.lengths import minutes
from gofish_game.arcade.quick_games import QUICK_GAMES
from gofish_game.arcade.summary import Summary
from gofish_game.match.seats import SHARK
from gofish_game.words import NOTHING, labels, screens

from ...art.animals import Head, head
from ...art.basics import icon, shout, side_by_side, sprite
from ...art.buttons import Medallion
from ...geometry import Box, Screen
from ...input.choice import Choice, Offer
from ...memo import Memo
from ...paint.picture import Art, Picture
from ...theme import LILAC, MINT, PINK, SKY, SUN
from ...widgets import back_button, door, door_picture
from ...world.waters import prepare
from .doorway import Doorway, InnerDoorway
from .layout import DOOR_FOOT, door_boxes

_FILLS = {"continue": SUN, "little": MINT, "family": PINK, "shark": SKY, "own": LILAC}
_NAMES = {"continue": labels.CONTINUE, **labels.QUICK_GAMES, "own": labels.OWN_GAME}
_WATERS_Y, _MEDALLION, _MEDALLION_STEP = 84, 112, 140
_SHOWING = 0.8  # of each face, where they overlap


class PlayScene(InnerDoorway):
    def __init__(self, outer: Doorway) -> None:
        super().__init__(outer)
        self._waters: tuple[str, ...] = ()
        self._unfinished: Summary | None = None
        self._offer = Memo(self._list)

    def look(self) -> None:
        super().look()
        self._unfinished = self.context.home.newest_unfinished()
        self._waters = self.context.home.open_waters()

    def offer(self) -> Offer:
        last = self.context.settings.last_played
        return self._offer(self.screen, last, self._unfinished, self._waters, self.bay.water)

    def focused(self, choice: Choice) -> None:
        super().focused(choice)
        if choice.id.startswith("water:"):
            prepare(choice.id.removeprefix("water:"), self.screen, self.theme)

    def signs(self) -> Picture:
        return [shout(self.screen.column(156, 90, 900), labels.WATERS[self.bay.water], 68)]

    def _list(
        self, screen: Screen, last: str, unfinished: Summary | None, waters: tuple[str, ...], chosen: str
    ) -> Offer:
        ids = [id for id in _NAMES if unfinished or id != "continue"]
        choices = [
            self._door(id, box) for id, box in zip(ids, door_boxes(screen, [1] * len(ids)), strict=True)
        ]
        choices.append(back_button(self.leave, row=_WATERS_Y))
        for place, water in enumerate(waters):
            x = screen.box.cx + (place - (len(waters) - 1) / 2) * _MEDALLION_STEP
            box = Box.around(x, _WATERS_Y, _MEDALLION, _MEDALLION)
            look = Medallion(box.w, box.h, f"waters/{water}", ticked=water == chosen)
            choices.append(
                Choice(f"water:{water}", box, labels.WATERS[water], partial(self._sail_to, water), look)
            )
        return Offer(choices, last if last in ids else ids[0])

    def _door(self, id: str, box: Box) -> Choice:
        size, note = door_picture(box), NOTHING
        picture: Art = sprite(f"icons/{id}", size)
        if game := QUICK_GAMES.get(id):
            level = game.against(self.context.player.level)[0]
            picture = Head(size, size, SHARK) if id == SHARK else sprite(f"levels/{level}", size)
            note = screens.quick_game(game.preset, minutes(game.preset, len(game.opponents) + 1))
        elif id == "continue" and self._unfinished:
            picture, note = self._who_plays(self._unfinished, box), screens.game_name(self._unfinished)
        return door(id, box, _NAMES[id], picture, partial(self.go, id), _FILLS[id], note=note, row=DOOR_FOOT)

    def _who_plays(self, game: Summary, box: Box) -> Art:
        """The people's faces, and then the mark for going on."""
        seats = [self.context.players.as_now(game.seats[seat]) for seat in game.people]
        size = round(min(door_picture(box, noted=True), (box.w - 36) / (1 + _SHOWING * len(seats))))
        faces = (head(seat, size) for seat in seats)
        return side_by_side(*faces, icon("continue", round(size * 0.8)), gap=size * (_SHOWING - 1))

    def _sail_to(self, water: str) -> None:
        if water != self.bay.water:
            self.context.stack.wash(self.picture())
            self.context.change(water=water)
            self.sound("sail")
            self.enter()
