"""The aquarium's screen: one room at a time, with everything in it to be pressed."""

from functools import partial

from gofish_game.arcade.finds import FINDS, ROOMS, Room
from gofish_game.match.players import Player
from gofish_game.words import NOTHING
from gofish_game.words import aquarium as words
from gofish_game.words.finds import SAYINGS

from ...context import Context
from ...geometry import Box
from ...input.choice import Choice, Offer
from ...input.inputs import Device, Input, Key, Phase, Pointer, Press, Release, Scroll
from ...memo import Memo
from ...paint.picture import Picture
from ...scene import Scene
from . import knobs
from .caption import caption, telling
from .collection import Collection
from .dive import Dive, Swell
from .finger import Finger
from .scenery import is_drawn, scenery
from .swimmer import WAYS, Swimmer
from .tank import Tank

_TELLING = 7  # seconds that a caption stays
_FINGER = 90  # the least that a target is, each way
_ROW = 500  # all the creatures are in one, so that Left and Right reach each
_ROOM_STEPS: dict[str, int] = {Key.PAGE_UP: -1, Key.PAGE_DOWN: 1}


def dive(context: Context, player: Player | None = None, to: str | None = None) -> None:
    """Go under the jetty: to this find, or else to the newest."""
    stack = context.stack
    stack.push(scene := AquariumScene(context, player or context.player, to))
    if stack.curtain and stack.curtain.just_begun and not context.theme.reduced_motion:
        stack.curtain = Dive(stack.curtain.old, scene.is_drawn, scene.swimmer.looks[0])
        scene.swimmer.dive_in(context.screen)
        scene.sound("dive")


class AquariumScene(Scene):
    refusal_drawing = "question"

    def __init__(self, context: Context, player: Player, to: str | None = None) -> None:
        super().__init__(context)
        self._seat, self._history = player.seat(), context.home.history(player)
        self._look()
        first = to or next(iter(self.collection.news.finds), None)
        self.room = FINDS[first].room if first else Room.BABY
        self._first_focus = f"find:{first}" if first else "feed"
        self._tanks, self._knobs, self._signs = Memo(Tank), Memo(knobs.knobs), Memo(knobs.signs)
        self._acts = knobs.Acts(self.back, self._swim, self._feed, self._visit)
        self.tank, self.swimmer = self._tank(), Swimmer(self._seat)
        self._finger, self._telling_left = Finger(), 0.0
        self._telling: str | None = None
        self._unsaid, self._frames_unsaid = NOTHING, 0
        self._captions, self._caption = Memo(self._caption_of), Picture()
        self._offer, self._counts = Memo(self._list), Picture()
        self._asked_for, self._arrived = to, False

    @property
    def busy(self) -> bool:
        return self.tank.lively or bool(self.swimmer.held)

    def offer(self) -> Offer:
        return self._offer(self.tank, self.tank.poses)

    def handle(self, input: Input) -> None:
        if isinstance(input, Press) or (isinstance(input, Pointer) and input.phase is Phase.DOWN):
            self._telling = None
            self.tank.clear_away()
        match input:
            case Press(key) if key in _ROOM_STEPS:
                self._step(_ROOM_STEPS[key])
            case Scroll(pages=pages) if pages and not self.context.stack.curtain:
                self._step(pages)
            case Press() | Release() if self.swimmer.steered and self._steer(input):
                pass
            case Pointer() if self._point(input):
                pass
            case _:
                super().handle(input)

    def focused(self, choice: Choice) -> None:
        """A pointer that strays must not cut a fact short."""
        if self._telling is None:
            super().focused(choice)

    def hide_secrets(self) -> None:
        """Whatever is held will be let go unseen."""
        self._finger.lift()
        self.swimmer.held.clear()

    def update(self, dt: float) -> None:
        super().update(dt)
        still = self.theme.reduced_motion
        if self._unsure:
            self._look()
        if not (self._arrived or self.context.stack.curtain):
            self._arrive()
        if not still:
            self.swimmer.update(dt, self.screen, self.tank)
            self._telling_left -= dt
        self._speak_up()
        self._finger.update(dt, still=still)
        self._telling = self._telling if self._telling_left > 0 else None
        self.tank.lure = self._finger.lure or (self.swimmer.at if self.swimmer.steered else None)
        self.tank.held = (self._telling, self._ringed)
        self.tank.update(self.clock)

    def refresh(self) -> None:
        self.tank = self._tank()
        super().refresh()
        self._caption = self._captions(self._telling, self.tank) if self._telling else []
        in_water = self.swimmer.at is not None
        self._counts = self._signs(self.screen, self._seat, self.collection, in_water)

    def picture(self) -> Picture:
        ring = [knobs.ring(self.tank.box(self._ringed))] if self._ringed else []
        return [
            *scenery(self.room, self.screen, self.theme, self.clock),
            *ring,
            *self.tank.picture,
            *self.swimmer.picture(),
            *self.buttons(),
            *self._counts,
            *self._caption,
        ]

    def is_drawn(self) -> bool:
        return is_drawn(self.room, self.screen, self.theme)

    def coming(self) -> Picture:
        creatures = self.tank.creatures.values()
        return [item for turned in (False, True) for each in creatures for item in each.frames(turned=turned)]

    @property
    def _ringed(self) -> str | None:
        """The creature that is talking, or that has the focus of keys or a pad."""
        kind, _, id = (self.controller.focus or "").partition(":")
        by_keys = self.context.device in (Device.KEYBOARD, Device.PAD)
        return self._telling or (id if by_keys and kind == "find" and id in ROOMS[self.room] else None)

    def _look(self) -> None:
        """Again and again, while a lost index is being rebuilt."""
        self._unsure = self.context.home.survey.under_way
        self.collection = Collection.of(self._history)

    def _tank(self) -> Tank:
        here = self.collection.found.intersection(ROOMS[self.room])
        return self._tanks(self.room, here, self.collection.news.finds, self.screen, self.sound, self.theme)

    def _list(self, tank: Tank, _poses: int) -> Offer:
        ids = [
            *sorted(tank.shadows, key=lambda id: tank.shadows[id].x),
            *sorted(tank.creatures, key=lambda id: tank.creatures[id].home.x),
        ]
        fixed = self._knobs(self.screen, self.room, self._acts, bool(tank.creatures))
        return Offer([*(self._choice(id, tank) for id in ids), *fixed], self._first_focus)

    def _choice(self, id: str, tank: Tank) -> Choice:
        box = tank.box(id)
        box = Box.around(*box.centre, max(box.w, _FINGER), max(box.h, _FINGER))
        name = SAYINGS[id].name if id in tank.creatures else words.MYSTERY
        return Choice(f"find:{id}", box, name, partial(self._tell, id), row=_ROW)

    def _caption_of(self, id: str, tank: Tank) -> Picture:
        return [caption(telling(id, self.collection.deeds), tank.box(id), self.screen, self.theme)]

    def _arrive(self) -> None:
        self._arrived = True
        if self._asked_for:
            self._tell(self._asked_for)
        elif not (self.collection.found or self._unsure):
            self.say(words.EMPTY)

    def _tell(self, id: str) -> None:
        self.swimmer.get_out()
        self._telling, self._telling_left = id, _TELLING
        self._captions = Memo(self._caption_of)  # it has moved since it last spoke
        self.tank.tickle(id)
        self._unsaid, self._frames_unsaid = telling(id, self.collection.deeds).aloud, 0

    def _speak_up(self) -> None:
        """Drawing the caption and decoding its words are too much for one frame."""
        if self._frames_unsaid and self._unsaid:
            self.say(self._unsaid)
            self._unsaid = NOTHING
        self._frames_unsaid += 1

    def _feed(self) -> None:
        self.sound("plop")
        self.tank.feed()

    def _swim(self) -> None:
        if self.swimmer.steered:
            self.swimmer.get_out()
        else:
            self.sound("dive")
            self.say(words.STEER)
            self.swimmer.set_off(self.screen)

    def _step(self, way: int) -> None:
        rooms = list(Room)
        self._visit(rooms[(rooms.index(self.room) + way) % len(rooms)])

    def _visit(self, room: Room) -> None:
        if room is not self.room:
            stack = self.context.stack
            if not (stack.curtain or self.context.instant):
                stack.curtain = Swell(self.picture(), self.is_drawn)
            self.sound("whoosh")
            self.room, self._telling, self._asked_for = room, None, None
            self._finger.lift()
            self._first_focus = f"room:{room}"
            self.swimmer.get_out()
            self.refresh()
        self.say(words.ROOMS[room])

    def _steer(self, input: Press | Release) -> bool:
        """Whether the key was the swimmer's."""
        if isinstance(input, Release):
            self.swimmer.held.discard(input.key)
        elif input.key in (Key.BACK, Key.CONFIRM):
            self.swimmer.get_out()
        elif input.key not in WAYS:
            return False
        elif self.theme.reduced_motion:
            self.swimmer.step(input.key, self.screen)
        else:
            self.swimmer.held.add(input.key)
        return isinstance(input, Press)

    def _point(self, pointer: Pointer) -> bool:
        """Whether all it did was call them."""
        under = self.controller.under(pointer.at)
        on_knob = under is not None and under.look is not None
        if self.swimmer.steered and not on_knob:
            self.swimmer.go_to(pointer.at, self.screen)
        if pointer.phase is Phase.DOWN and not on_knob:
            self._finger.press(pointer, on_water=under is None)
            if under is None:
                self.sound("ripple")
                self.tank.fizz(pointer.at)
        elif self._finger.follow(pointer):
            self.controller.let_go()
            return True
        return False
