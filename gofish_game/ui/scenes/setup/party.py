"""Setting up a party: who plays, and how they share the screen."""

from dataclasses import replace
from functools import partial
from typing import Any

from gofish_game.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from gofish_game.match import line_up
from gofish_game.match.seats import Seat, Sharing
from gofish_game.opponents import LEVELS
from gofish_game.words import NOTHING, Line, labels, screens
from gofish_game.words import party as words

from ...art.basics import icon, sprite
from ...art.signboard import posts, signboard
from ...context import Context
from ...geometry import Box
from ...input.choice import Action, Choice
from ...paint.picture import Picture
from ...theme import MINT
from ...widgets import alike, button, door
from ...world.light import Wake
from ...world.mooring import Mooring
from .. import launch
from ..crew import Berth, fitting
from ..decks.gallery import deck_button
from ..page import WIDTH, Page
from ..writing import WritingScene
from .house_rules import house_rules_button

_KINDS = (None, *LEVELS)
_SHARING_ICONS = {Sharing.WATCH: "watch", Sharing.PASS: "pass", Sharing.OPEN: "open-hands"}
_WIDEST_BERTH = 370
_WATERLINE = 474
_ROW, _GAP, _RIM = 72, 8, 11
_TOOL = 290  # the width of each


def _tag(column: Box) -> Box:
    """The board in front of a boat, which says who sits there."""
    w = min(column.w - 6, 300)
    return Box(column.cx - w / 2, _WATERLINE - 4, w, 2 * _ROW + _GAP + 2 * _RIM)


class PartyScene(Page):
    title = labels.PARTY
    start = "play"
    jetty_top = 820

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._picked = 0  # the seat whose tools are out

    @property
    def seats(self) -> tuple[Seat, ...]:
        return line_up.recast(self.context.settings.party or line_up.named([(None, None)] * MIN_PLAYERS))

    def refresh(self) -> None:
        _, _, number = (self.controller.focus or "").partition(":")
        self._picked = min(int(number or self._picked), len(self.seats) - 1)
        super().refresh()

    def choices(self) -> list[Choice]:
        context, seats, columns = self.context, self.seats, self._columns()
        boats, names, kinds = zip(
            *(self._seat(number, columns[number]) for number in range(len(seats))), strict=True
        )
        choices = [*boats, *alike(names), *alike(kinds), *self._tools(self._picked)]
        if len(seats) < MAX_PLAYERS:
            add = partial(self._keep, (*seats, line_up.newcomer(seats)))
            choices.append(
                door("add", self._free_berth(), labels.ADD_SEAT, "plus", add, MINT, row=_WATERLINE)
            )
        ways = []
        for sharing, box in zip(
            Sharing, self.screen.column(756, 156, WIDTH + 160).across(len(Sharing), 24), strict=True
        ):
            (name, note), act = words.SHARING[sharing], partial(context.change, sharing=sharing)
            chosen = sharing is context.settings.sharing
            ways.append(button(sharing, box, name, _SHARING_ICONS[sharing], act, note=note, ticked=chosen))
        rules, decks, play = self.screen.column(936, 116, WIDTH).across(3, 36)
        start = (
            partial(launch.party, context, seats)
            if any(seat.is_person for seat in seats)
            else screens.ONE_PERSON
        )
        return [
            *choices,
            *alike(ways),
            house_rules_button(context, rules, len(seats)),
            deck_button(context, decks),
            button("play", play, labels.PLAY, "play", start, main=True),
        ]

    def berths(self) -> list[Berth]:
        berths = []
        for number, (seat, column) in enumerate(zip(self.seats, self._columns(), strict=False)):
            berth = Berth(seat, Mooring(column.cx, _WATERLINE, fitting(column.w + 16, 0.86)))
            berths.append(berth.greeting() if number == self._picked else berth)
        return berths

    def content(self) -> Picture:
        tags, tray = [_tag(column) for column in self._columns()[: len(self.seats)]], self._tray()
        picture = [*posts(tags[self._picked], tray.cy), *map(signboard, tags), signboard(tray)]
        if len(self.seats) < MAX_PLAYERS:
            box = self._free_berth()
            picture.append(Wake(box.w + 70, 70).at(box.cx, box.bottom - 6))
        return picture

    def _columns(self) -> list[Box]:
        """One for each seat, and one for a newcomer."""
        count = min(len(self.seats) + 1, MAX_PLAYERS)
        return self.screen.column(0, 0, min(1760, count * _WIDEST_BERTH)).inset(-16, 0).across(count)

    def _free_berth(self) -> Box:
        column = self._columns()[-1]
        return Box.around(column.cx, _WATERLINE, min(column.w - 20, 230), 200)

    def _tray(self) -> Box:
        """The board for the tools, which hangs from the picked seat's own."""
        tag, count = _tag(self._columns()[self._picked]), 3 if self.seats[self._picked].is_person else 2
        w = count * (_TOOL + _GAP) - _GAP + 2 * _RIM
        return Box(tag.cx - w / 2, tag.bottom + 14, w, _ROW + 2 * _RIM - 6).kept_in(self.screen.box.inset(20))

    def _seat(self, number: int, column: Box) -> tuple[Choice, Choice, Choice]:
        """Its boat, its name and its kind. A first touch on the boat only brings out its tools."""
        seat = self.seats[number]
        level, (name, kind) = seat.computer, _tag(column).inset(_RIM).down(2, _GAP)
        next_kind = _KINDS[(_KINDS.index(level) + 1) % len(_KINDS)]
        boat = Box(column.x, _WATERLINE - 290, column.w, 280)
        touch = self._swap(number) if number == self._picked else partial(self._pick, number)
        return (
            Choice(f"boat:{number}", boat, labels.ANIMALS[seat.animal], touch, arrows=False, hovers=False),
            button(
                f"name:{number}",
                name,
                labels.seat_name(seat),
                icon("pencil", 32),
                partial(self._rename, number),
                row=_WATERLINE,
            ),
            button(
                f"kind:{number}",
                kind,
                labels.LEVELS[level] if level else labels.PERSON,
                sprite(f"levels/{level}" if level else "icons/person", 54),
                partial(self._amend, number, computer=next_kind, helper=False),
            ),
        )

    def _tools(self, number: int) -> list[Choice]:
        seats, seat = self.seats, self.seats[number]
        boxes = self._tray().inset(_RIM, _RIM - 3).across(3 if seat.is_person else 2, _GAP)
        animal, others = labels.ANIMALS[seat.animal], seats[:number] + seats[number + 1 :]
        tools = [
            button(
                f"animal:{number}", boxes[0], screens.NEXT_ANIMAL, "again", self._swap(number), said=animal
            )
        ]
        if seat.is_person:
            switch = partial(self._amend, number, helper=not seat.helper)
            tools.append(
                button(f"helper:{number}", boxes[1], labels.HELPER, "helper", switch, ticked=seat.helper)
            )
        remove = partial(self._keep, others) if len(seats) > MIN_PLAYERS else screens.TWO_SEATS
        return alike([*tools, button(f"remove:{number}", boxes[-1], labels.REMOVE_SEAT, "cross", remove)])

    def _swap(self, number: int) -> Action | Line:
        if self.seats[number].is_shark:
            return screens.ONLY_THE_SHARK
        return partial(self._keep, line_up.with_next_animal(self.seats, number))

    def _pick(self, number: int) -> None:
        self.controller.focus = f"name:{number}"

    def _keep(self, seats: tuple[Seat, ...]) -> None:
        self.context.change(party=line_up.recast(seats))

    def _amend(self, number: int, **changes: Any) -> None:
        self._keep(
            tuple(
                replace(seat, **changes) if place == number else seat for place, seat in enumerate(self.seats)
            )
        )

    def _rename(self, number: int) -> None:
        seat = self.seats[number]
        others = {line_up.looks(other.name) for other in self.seats if other is not seat and other != seat}

        def name_from(text: str) -> str:
            return text if line_up.looks(text) else line_up.default_name(seat.animal)

        self.context.stack.push(
            WritingScene(
                self.context,
                screens.YOUR_NAME,
                "" if seat.name == name_from("") else seat.name,
                placeholder=labels.ANIMALS[seat.animal],
                longest=line_up.LONGEST_NAME,
                objection=lambda text: (
                    screens.NAME_TAKEN if line_up.looks(name_from(text)) in others else NOTHING
                ),
                done=lambda text: self._amend(number, name=name_from(text)),
                speaker=seat,
            )
        )
