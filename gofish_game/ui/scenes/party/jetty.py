"""The jetty where a party's boats arrive."""

from collections.abc import Callable
from functools import partial

from gofish_game.engine.rules import MIN_PLAYERS
from gofish_game.match.record import Record
from gofish_game.match.seats import Seat
from gofish_game.words import labels
from gofish_game.words import party as words

from ...art.basics import icon, side_by_side
from ...art.bubbles import bubble, spoken
from ...art.signboard import signboard
from ...context import Context
from ...geometry import Box
from ...input.choice import Choice, Offer
from ...input.inputs import Input, Key, Press
from ...memo import Memo
from ...motion.easing import brake, clamp
from ...paint.picture import Picture
from ...theme import CREAM, MINT, SUN
from ...widgets import door
from ...world import rig
from ...world.light import Wake
from ...world.mooring import Mooring
from ...world.net import Net
from .. import trophies
from ..crew import Berth, fitting
from ..page import WIDTH, Page
from . import options, tools
from .gathering import Gathering
from .joining import JoiningScene
from .pads import ExtraPads

_WIDEST_BERTH, _LARGEST_BOAT = 400, 0.92
_WATERLINE, _TOOLS, _TROPHIES, _WAYS, _GAME = 510, 574, 650, 776, 920  # how far down
_ROW, _PLAY = 120, 290
_A_BOOK = 42  # of the Shark's net
_NAME, _BEHIND = 256, 70
_SAILING = 0.7  # seconds
_OWL, _PAD, _STRENGTH = (-150, -140), (0, -112), (128, -330)  # in the boat's units


class PartyScene(Page):
    title = labels.PARTY
    jetty_top = 716

    def __init__(self, context: Context, play: Callable[[Record], None]) -> None:
        super().__init__(context)
        self._gathering, self._pads, self._play = Gathering(context), ExtraPads(context), play
        self._picked: int | None = None  # the boat whose tools are out
        self._seats = self._gathering.seats
        self._sailing: dict[str, float] = {}  # by animal: for how long it has been arriving
        self._offer = Memo(self._list)
        self.start = "play" if len(self._seats) >= MIN_PLAYERS else "add"

    @property
    def busy(self) -> bool:
        return super().busy or bool(self._sailing)

    def offer(self) -> Offer:
        context = self.context
        return self._offer(self._seats, self._picked, context.settings, self.screen, context.players.all)

    def handle(self, input: Input) -> None:
        if not (isinstance(input, Press) and input.pad is not None and self._taken_by_a_pad(input)):
            super().handle(input)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._sailing = {animal: age + dt for animal, age in self._sailing.items() if age + dt < _SAILING}

    def refresh(self) -> None:
        before, self._seats = self._seats, self._gathering.seats
        for seat in self._seats:
            if all(seat.animal != other.animal for other in before):
                self._arrive(seat)
        _, _, number = (self.controller.focus or "").partition(":")
        picked = int(number) if number else None
        self._picked = picked if picked is not None and picked < len(self._seats) else None
        self.start = "add" if self._gathering.has_room and self.start == "add" else "play"
        super().refresh()

    def choices(self) -> list[Choice]:
        context, gathering, moorings = self.context, self._gathering, self._moorings()
        choices = [
            Choice(
                f"boat:{n}",
                at.box(rig.OUTLINE),
                labels.seat_name(seat),
                partial(self._greet, seat),
                row=_WATERLINE,
            )
            for n, (seat, at) in enumerate(zip(self._seats, moorings, strict=False))
        ]
        if gathering.has_room:
            choices.append(
                door("add", self._free_berth(), words.JOIN, "plus", self._ask_who, MINT, row=_WATERLINE)
            )
        row = self.screen.column(_WAYS, _ROW, WIDTH + 160)
        play = Box(row.right - _PLAY, _WAYS, _PLAY, _GAME + _ROW - _WAYS)
        row = row._replace(w=row.w - _PLAY - 30)
        go = gathering.why_not_play() or self._go
        return [
            *choices,
            *self._tools(),
            *options.ways(context, row),
            *options.game(context, row._replace(y=_GAME)),
            door("play", play, labels.PLAY, "play", go, SUN, row=_GAME + _ROW / 2),
        ]

    def berths(self) -> list[Berth]:
        berths = []
        for number, (seat, at) in enumerate(zip(self._seats, self._moorings(), strict=False)):
            berth = Berth(seat, self._under_way(seat, at), name=labels.seat_name(seat), rod=False)
            if seat.net:
                pose, mood = options.SHARK_MANNERS[self.context.settings.shark_strength]
                berths.append(berth._replace(pose=pose, mood=mood))
            else:
                berths.append(berth.greeting() if number == self._picked else berth)
        return berths

    def content(self) -> Picture:
        picture = []
        if self._gathering.has_room:
            box = self._free_berth()
            picture.append(Wake(box.w + 70, 70).at(box.cx, box.bottom - 6))
        for berth in self.berths():
            picture += self._aboard(berth.seat, berth.mooring)
        picture += trophies.row(self._gathering.trophies(), self.screen.column(_TROPHIES, 124, WIDTH))
        if boxes := [choice.box for choice in self._tools()]:
            board, x = Box.joined(*boxes).inset(-tools.RIM), self._moorings()[self._picked or 0].x
            picture += [icon("up", 56).at(x, board.y - 10), signboard(board)]
        return picture + self._owls_word()

    def _list(self, *_: object) -> Offer:
        return super().offer()

    def _aboard(self, seat: Seat, at: Mooring) -> Picture:
        picture = []
        if seat.helper:
            picture.append(icon("helper", round(110 * at.scale)).at(*at.point(*_OWL)))
        if self._pads.owns(seat):
            picture.append(icon("pad", round(96 * at.scale)).at(*at.point(*_PAD)))
        if seat.net:
            net = Net(_A_BOOK * seat.net + 16, 56).at(at.x, at.y + 60)
            books = Box.around(*net.centre, _A_BOOK * seat.net, 0).across(seat.net)
            picture += [*(icon("book", _A_BOOK - 2).at(*box.centre) for box in books), net]
            strength = self.context.settings.shark_strength
            picture.append(icon(strength, round(120 * at.scale)).at(*at.point(*_STRENGTH)))
        return picture

    def _owls_word(self) -> Picture:
        """What Little helper does, in pictures, while its button has the focus."""
        if self._picked is None or self.controller.focus != f"helper:{self._picked}":
            return []
        how = side_by_side(icon("helper", 64), icon("pointer", 52), icon("open-hands", 64))
        art = bubble(words.WHAT_THE_OWL_DOES, self.theme, 1200, 30, how, CREAM)
        tool = next(choice.box for choice in self._tools() if choice.id == self.controller.focus)
        box = Box.around(tool.cx, tool.bottom + 26 + art.h / 2, art.w, art.h).kept_in(
            self.screen.box.inset(12)
        )
        return [spoken(art, box, tool.centre)]

    def _tools(self) -> list[Choice]:
        if (number := self._picked) is None:
            return []
        return tools.choices(self.context, self._seats[number], number, self._moorings()[number].x, _TOOLS)

    def _moorings(self) -> list[Mooring]:
        """One for each seat, and one for a newcomer. The Shark faces the rest, from beyond it."""
        count, shark = len(self._seats) + self._gathering.has_room, bool(self._seats and self._seats[-1].net)
        columns = self.screen.column(0, 0, min(1860, count * _WIDEST_BERTH)).across(count)
        flags = 60 * any(seat.team for seat in self._seats)
        found = [
            Mooring(each.cx - flags / 3, _WATERLINE, fitting(each.w - flags + 16, _LARGEST_BOAT))
            for each in columns
        ]
        if columns[0].w < _NAME:  # every other one lies further off, so that long names do not meet
            found = [at.moved(0, -_BEHIND * (place % 2)) for place, at in enumerate(found)]
        if shark:
            found.insert(len(self._seats) - 1, found.pop().turned(True))
        return found

    def _free_berth(self) -> Box:
        at = self._moorings()[-1]
        return Box.around(at.x, _WATERLINE - 90, min(340 * at.scale, 230), 200)

    def _under_way(self, seat: Seat, home: Mooring) -> Mooring:
        left = 1 - brake(clamp(self._sailing.get(seat.animal, _SAILING) / _SAILING))
        return home.moved(round((self.screen.width + rig.OUTLINE.w / 2 - home.x) * left), 0)

    def _arrive(self, seat: Seat) -> None:
        self.sound("sail")
        self.sound(f"giggle-{seat.animal}")
        if not (self.theme.reduced_motion or self.context.instant):
            self._sailing[seat.animal] = 0

    def _greet(self, seat: Seat) -> None:
        self.sound(f"giggle-{seat.animal}")

    def _ask_who(self) -> None:
        self.context.stack.step_in(JoiningScene(self.context, self._gathering.join, None))

    def _taken_by_a_pad(self, press: Press) -> bool:
        seat = self._pads.take(press)
        if seat and press.key == Key.PAUSE and not self._gathering.why_not_play():
            self._go()
        elif seat:
            self._greet(seat)
        return press.pad != self._pads.steering

    def _go(self) -> None:
        self.context.change(party=self._gathering.everyone)
        self._play(self._gathering.game())
