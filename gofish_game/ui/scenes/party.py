"""Setting up a party: who plays, and how they share the screen."""

from dataclasses import replace
from functools import partial
from typing import Any

from gofish_game.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from gofish_game.match import line_up
from gofish_game.match.seats import Seat, Sharing
from gofish_game.opponents import LEVELS
from gofish_game.words import labels, screens
from gofish_game.words import party as words

from ..art.animals import portrait
from ..art.basics import Panel, icon, sprite
from ..geometry import Box
from ..input.choice import Choice
from ..paint.picture import Picture
from ..theme import SKY
from ..widgets import button
from . import launch
from .gallery import deck_button
from .house_rules import house_rules_button
from .page import Page
from .writing import WritingScene

_KINDS = (None, *LEVELS)
_SHARING_ICONS = {Sharing.WATCH: "watch", Sharing.PASS: "pass", Sharing.OPEN: "open-hands"}


class PartyScene(Page):
    title = labels.PARTY
    start = "play"

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.context.settings.party or line_up.named([(None, None)] * MIN_PLAYERS)

    def choices(self) -> list[Choice]:
        context, seats, cells = self.context, self.seats, self._cells()
        choices = [
            choice for number, cell in enumerate(cells[: len(seats)]) for choice in self._seat(number, cell)
        ]
        if len(seats) < MAX_PLAYERS:
            add = partial(self._keep, (*seats, line_up.newcomer(seats)))
            cell = cells[len(seats)]
            choices.append(button("add", cell.inset(40, 66), labels.ADD_SEAT, "plus", add, row=cell.y))
        for sharing, box in zip(
            Sharing, self.screen.column(712, 150, 1760).across(len(Sharing), 24), strict=True
        ):
            (name, note), act = words.SHARING[sharing], partial(context.change, sharing=sharing)
            chosen = sharing is context.settings.sharing
            choices.append(button(sharing, box, name, _SHARING_ICONS[sharing], act, note=note, ticked=chosen))
        rules, decks, play = self.screen.column(904, 120, 1400).across(3, 36)
        start = (
            partial(launch.party, context, seats)
            if any(seat.is_person for seat in seats)
            else screens.ONE_PERSON
        )
        return [
            *choices,
            house_rules_button(context, rules, len(seats)),
            deck_button(context, decks),
            button("play", play, labels.PLAY, "play", start, main=True),
        ]

    def content(self) -> Picture:
        return [
            Panel(cell.w, cell.h, SKY, 34, shadow=True).over(cell)
            for cell in self._cells()[: len(self.seats)]
        ]

    def _cells(self) -> list[Box]:
        return self.screen.column(140, 540, 1760).grid(3, 2, 24)

    def _seat(self, number: int, cell: Box) -> list[Choice]:
        seats, inner = self.seats, cell.inset(16)
        seat, level = seats[number], seats[number].computer
        upper, lower = inner._replace(h=132), Box(inner.x, inner.bottom - 76, inner.w, 76)
        face, name = upper._replace(w=132), Box(upper.x + 146, upper.y + 8, upper.w - 146, 116)
        kind, helper, remove = (
            lower._replace(w=lower.w - 180),
            Box(lower.right - 166, lower.y, 76, 76),
            Box(lower.right - 76, lower.y, 76, 76),
        )
        next_kind = _KINDS[(_KINDS.index(level) + 1) % len(_KINDS)]
        animal = line_up.default_name(seat.animal)
        without = (
            partial(self._keep, seats[:number] + seats[number + 1 :])
            if len(seats) > MIN_PLAYERS
            else screens.TWO_SEATS
        )
        choices = [
            button(
                f"animal:{number}",
                face,
                animal,
                portrait(seat, 112),
                lambda: self._keep(line_up.with_next_animal(seats, number)),
                wordless=True,
                row=cell.y,
            ),
            button(
                f"name:{number}",
                name,
                seat.name,
                icon("pencil", 40),
                partial(self._rename, number),
                said=animal,
                row=cell.y,
            ),
            button(
                f"kind:{number}",
                kind,
                screens.level_button(level),
                sprite(f"levels/{level}" if level else "icons/person", 54),
                partial(self._amend, number, computer=next_kind, helper=False),
            ),
        ]
        if seat.is_person:
            switch = partial(self._amend, number, helper=not seat.helper)
            choices.append(
                button(
                    f"helper:{number}",
                    helper,
                    labels.HELPER,
                    "helper",
                    switch,
                    wordless=True,
                    ticked=seat.helper,
                )
            )
        return [
            *choices,
            button(f"remove:{number}", remove, labels.REMOVE_SEAT, "cross", without, wordless=True),
        ]

    def _keep(self, seats: tuple[Seat, ...]) -> None:
        self.context.change(party=seats)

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
                placeholder=name_from(""),
                longest=line_up.LONGEST_NAME,
                objection=lambda text: screens.NAME_TAKEN if line_up.looks(name_from(text)) in others else "",
                done=lambda text: self._amend(number, name=name_from(text)),
            )
        )
