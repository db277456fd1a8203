"""The menu's first screen: four large doors, and four knobs."""

from functools import partial

from gofish_game.arcade import daily
from gofish_game.store.settings import Settings
from gofish_game.words import labels, screens
from gofish_game.words.languages import LANGUAGE
from gofish_game.words.players import CHANGE_PLAYER

from ...art.basics import disc, icon
from ...art.bubbles import bubble, plate, spoken
from ...context import Context
from ...geometry import Box, Point, Screen
from ...input.choice import Action, Choice, Offer
from ...memo import Memo
from ...paint.picture import Item, Picture
from ...theme import MINT, PAPER, PINK, SKY, SUN
from ...widgets import button, door, round_button
from . import bottle
from .bay import Bay
from .doorway import Doorway, Go
from .layout import DOOR_FOOT, door_boxes, duck_mooring, own_mooring, stage
from .more import MoreScene
from .play import PlayScene
from .title import title, title_box

_DOORS = {  # each one's name, colour and size
    "play": (labels.PLAY, SUN, 1.36),
    "party": (labels.PARTY, PINK, 1),
    "trip": (labels.TRIP, MINT, 1),
    "aquarium": (labels.AQUARIUM, SKY, 1),
}
_KNOBS = {"decks": labels.DECKS, "settings": labels.SETTINGS, "more": labels.MORE}
_INNER = {"play": PlayScene, "more": MoreScene}
_KNOB_STEP = 104
_BOAT, _SWAP = Box(-180, -370, 360, 410), Point(-140, -120)  # in the boat's own units


class MenuScene(Doorway):
    def __init__(self, context: Context, go: Go) -> None:
        super().__init__(context, go, Bay(context.wished_water(), context.speaker.play))
        self._offered_aloud = self._fished_today = False
        self._offer = Memo(self._list)

    def enter(self) -> None:
        self.context.players.look_again()  # another copy may have reset whoever is playing
        super().enter()
        self.bay.teaching = not self.context.settings.lesson_offered

    def look(self) -> None:
        super().look()
        if self.context.stack.shown:
            first_try = self.context.history.first_tries(day := daily.today(), day).get(day)
            self._fished_today = first_try is not None and first_try.finished

    def offer(self) -> Offer:
        return self._offer(self.screen, self.context.settings)

    def back(self) -> None:
        self.go("quit")

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.bay.teaching and not self._offered_aloud and self.controller.idle > 1:
            self._offered_aloud = True
            self.say(screens.LESSON_OFFER)

    def signs(self) -> Picture:
        picture, deck = title(self.screen, self.bay.arrival), self.context.settings.deck
        if deck != Settings.deck and (knob := self.controller.find("decks")):
            name = plate(screens.deck_name(deck, self.context.settings.deck_options), self.theme, 200, 90, 26)
            picture.append(name.at(knob.box.x + name.w / 2, knob.box.bottom + 18 + name.h / 2))
        if self.bay.arrival == 1:  # it shows that the boat can be pressed
            at = own_mooring(self.screen).point(*_SWAP)
            picture += [disc(76, SUN if self.bay.waving else PAPER).at(*at), icon("swap", 50).at(*at)]
        if afloat := self.controller.find(bottle.ID):
            lift = self.controller.lifts.get(bottle.ID, 0)
            picture += bottle.picture(
                afloat.box, self.theme, self.clock, lift=lift, fished=self._fished_today
            )
        if self.bay.teaching and self.bay.arrival == 1:
            picture.append(self._lesson_offer())
        return picture

    def _lesson_offer(self) -> Item:
        """Over the duck: beside the title, or else on one line under it."""
        duck, name = duck_mooring(self.screen), title_box(self.screen)
        x, y = duck.point(-130, -400)
        words = bubble(screens.LESSON_OFFER, self.theme, 330, 32)
        box = Box(x - words.w / 2, y - words.h, words.w, words.h)
        if box.meets(name):
            words = bubble(screens.LESSON_OFFER, self.theme, self.screen.width / 2, 32)
            box = Box(max(20, x - words.w / 2), max(name.bottom + 8, y - words.h), words.w, words.h)
        return spoken(words, box, duck.point(0, 0))

    def buttons(self) -> Picture:
        learn = self.controller.find("lesson")
        glove = [icon("pointer", 84).at(learn.box.x + 44, learn.box.bottom + 34, 200)] if learn else []
        return super().buttons() + glove

    def _list(self, screen: Screen, settings: Settings) -> Offer:
        boxes = door_boxes(screen, [size for _, _, size in _DOORS.values()])
        choices = [
            door(id, box, name, id, self._way_to(id), fill, row=DOOR_FOOT)
            for (id, (name, fill, _)), box in zip(_DOORS.items(), boxes, strict=True)
        ]
        boat = own_mooring(screen).box(_BOAT)
        choices.insert(0, Choice("players", boat, CHANGE_PLAYER, self._way_to("players"), row=DOOR_FOOT))
        for place, (id, name) in enumerate(_KNOBS.items(), 1 - len(_KNOBS)):
            choices.append(
                round_button(id, screen.width - 70 + place * _KNOB_STEP, 70, name, id, self._way_to(id))
            )
        choices.append(bottle.choice(screen, self._way_to(bottle.ID)))
        choices.append(
            round_button(
                "language",
                screen.width - 70,
                70 + _KNOB_STEP,
                LANGUAGE,
                "globe",
                self._way_to("language"),
                row=70,
            )
        )
        if not settings.lesson_offered:
            box = Box(stage(screen).x + 26, 26, 330, 88)
            choices.append(button("lesson", box, labels.LEARN, "lesson", self._way_to("lesson"), main=True))
            return Offer(choices, "lesson", key="lesson")  # Enter goes where the glove points
        last = settings.last_played
        return Offer(choices, last if last in _DOORS else "play", key=last)

    def _way_to(self, id: str) -> Action:
        if inner := _INNER.get(id):
            return lambda: self.context.stack.step_in(inner(self))
        return partial(self.go, id)
