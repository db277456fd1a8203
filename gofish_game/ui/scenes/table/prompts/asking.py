"""A person's turn: pick a card and a player, in either order."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from typing import Any

from gofish_game.engine import Ask
from gofish_game.engine.cards import JOKER_RANK, RANKS, Cards, ranks_in
from gofish_game.match.beats import Prompt
from gofish_game.match.record import Naming
from gofish_game.words import NOTHING, Line, labels, prompts
from gofish_game.words import table as words
from gofish_game.words.languages import index_keys

from ....art.animals import head
from ....art.basics import icon
from ....art.bubbles import Bubble
from ....art.buttons import snug_width
from ....geometry import NOWHERE
from ....input.choice import Action, Choice, Offer
from ....input.inputs import Device
from ....memo import Memo
from ....paint.picture import Art
from ....widgets import button, round_button
from ..cursor import seat_id
from ..pieces.hand import Group
from ..pieces.speech import wanted
from ..setup import Arrangement
from ..table import Table
from . import menus, naming, suits
from .advice import Advice
from .draft import Draft, Need
from .prompter import HAND_ROW, TURN_ROW, Prompting

_MENU = 68
_INSTRUCTIONS = {
    Need.NAME: prompts.PICK_A_NAME,
    Need.SUIT: prompts.PICK_A_SUIT,
    Need.PLAYER: prompts.PICK_A_PLAYER,
}


class Asking(Prompting):
    def __init__(self, table: Table, prompt: Prompt) -> None:
        super().__init__(table, prompt)
        self._advice = Advice(prompt, helped=lambda: table.helps(self.seat))
        self._draft, self._tried = Draft(), set[str]()
        self._fresh_starts = 0  # each sends the focus back to the next step
        self._offer = Memo(self._list)

    @property
    def picked(self) -> Cards:
        return self._draft.cards

    def offer(self) -> Offer:
        board, context = self.table.board, self.table.context
        surroundings = (board.layout, board.groups, context.settings, context.device is Device.TOUCH)
        return self._offer(self._draft, self._fresh_starts, *surroundings)

    def _list(self, draft: Draft, fresh_starts: int, *surroundings: object) -> Offer:
        choices = [
            self.pond_choice(),
            *self._seats(),
            *self._hand(),
            *self._absent(),
            *self._card_menu(),
        ]
        if draft.need is Need.NAME:
            choices += naming.choices(self.table, draft.cards, self.above_the_hand(*naming.SIZE), self._name)
        elif draft.need is Need.SUIT:
            row = self.above_the_hand(*suits.SIZE)
            choices += suits.choices(
                self.table, self.view, draft.rank, row, lambda suit: self._add(suit=suit)
            )
        return Offer(choices, self._next_press(), key=(self, draft, fresh_starts))

    def instruction(self) -> Line:
        cast, draft = self.cast, self._draft
        if draft.need is Need.CARD:
            return self._advice.words(cast)
        if self.prompt.guided:
            return prompts.NOW_ASK.of(name=cast.name(self._advice.asks[0].target))
        step = prompts.PRESS_TO_ASK if self._one_question else _INSTRUCTIONS[draft.need]
        return prompts.right_name(cast, draft.rank).then(step) if draft.misnamed else step

    def reminder(self) -> Line:
        if self.cast.you is not None:
            return self.instruction()
        return _INSTRUCTIONS.get(self._draft.need) or prompts.pick_a_card(self.cast, self.seat)

    def begin(self) -> None:
        if self.prompt.guided:
            self._instruct()
        else:
            self.table.say_one_more()

    def caption(self) -> Bubble | None:
        draft, text = self._draft, self.instruction()
        if draft.need is Need.CARD:
            return self.words(text, self._sign())
        if draft.need is not Need.PLAYER or self._one_question:
            return self.words(text) if draft.misnamed or not self._one_question else None
        if self.prompt.guided:
            return self.words(text, head(self.cast.seats[self._advice.asks[0].target], 76))
        return self.words(text, wanted(self.table.board.pack_art, draft.want, 76))

    def arranged(self, arrangement: Arrangement) -> Arrangement:
        return arrangement._replace(
            picked=self.picked, aimed=self._draft.target, advised=self._advice.pointed_out(self._draft)
        )

    def back(self) -> bool:
        drafting, self._draft = self._draft != Draft(), Draft()
        return drafting

    def pointed_at(self) -> str | None:
        # Whoever plays a minnow may be unable to read that the question is a button.
        for_a_child = self._one_question and any(seat.computer == "minnow" for seat in self.cast.seats)
        return self._next_press() if for_a_child or self._advice.pointed_out(self._draft) else None

    @property
    def step(self) -> Hashable:
        return self, self._draft.need

    def way_on(self) -> str | None:
        return None if self._draft.need is Need.NAME else super().way_on()  # naming it is the exercise

    def hint(self) -> Action | Line:
        return self._take_hint

    def request(self, group: Group) -> dict[int, Action] | Line:
        targets = dict.fromkeys(ask.target for ask in self._advice.asks)
        drafts = {target: replace(self._fresh(group), target=target) for target in targets}
        return self._why_not(group) or {
            target: partial(self._revise, draft) for target, draft in drafts.items()
        }

    def move_to_back(self, group: Group) -> None:
        """It stays picked, since a small child double-clicks whatever they mean to choose."""
        if not self.prompt.guided:
            super().move_to_back(group)
        if not self._why_not(group):
            self._pick(group)

    @property
    def _one_question(self) -> bool:
        return self._draft.need is Need.PLAYER and self.view.players == 2

    def _sign(self) -> Art:
        """For those who cannot read the caption: the set that is advised, or else whose hand this is."""
        if (ask := self._advice.pointed_out(self._draft)) and not self.table.pack.practise:
            return wanted(self.table.board.pack_art, ask.want[0], 76)
        return head(self.cast.seats[self.seat], 72) if self.cast.you is None else icon("open-hands", 68)

    def _next_press(self) -> str:
        ask = self._advice.suggested(self._draft)
        match self._draft.need:
            case Need.CARD:
                return next(group.id for group in self.table.board.groups if group.rank == ask.want[0])
            case Need.NAME:
                return "name:0"
            case Need.SUIT:
                return f"suit:{ask.want[1]}"
        return "question" if self._one_question else seat_id(ask.target)

    def _hand(self) -> list[Choice]:
        choices = []
        row = TURN_ROW if self._draft.need is Need.CARD or self._one_question else HAND_ROW
        for group in self.table.board.groups:
            reason, keys = self._why_not(group), index_keys(group.rank) * self.table.pack.indexed
            act = reason or partial(self._pick, group)
            # The question takes the picked card's place among the arrow keys' stops.
            picked = group.cards == self.picked
            asked = picked and self._one_question
            choice = self.card_choice(group, act, row=row, keys=keys, draggable=not reason, hovers=not picked)
            choices.append(replace(choice, arrows=not (reason or asked)))
            if asked:
                choices.append(self._question(group))
        return choices

    def _card_menu(self) -> list[Choice]:
        """A finger has no right click, so a picked card has a button for its menu."""
        board = self.table.board
        picked = [group for group in board.groups if group.cards == self.picked]
        if not picked or self.prompt.guided or self.table.context.device is not Device.TOUCH:
            return []
        x, y = picked[0].box.right - _MENU / 2, picked[0].box.bottom - _MENU / 2
        opens = partial(menus.for_card, self.table, self, picked[0])
        return [
            round_button(
                "card-menu", x, y, labels.MORE, "more", opens, size=_MENU, arrows=False, hovers=False
            )
        ]

    def _absent(self) -> list[Choice]:
        """Typing the index of a card that is not held says so."""
        held, ranks = ranks_in(self.view.hand), RANKS[: self.view.rules.ranks] * self.table.pack.indexed
        reasons = {rank: prompts.NOT_HELD.of(many=self.cast.many(rank)) for rank in ranks if rank not in held}
        return [
            Choice(f"absent:{rank}", NOWHERE, NOTHING, reason, arrows=False, keys=index_keys(rank))
            for rank, reason in reasons.items()
        ]

    def _why_not(self, group: Group) -> Line:
        if group.rank == JOKER_RANK:
            return prompts.NO_JOKER
        allowed = any(ask.want[0] == group.rank for ask in self._advice.asks)
        return NOTHING if allowed else self._advice.words(self.cast)

    def _question(self, group: Group) -> Choice:
        board, (target, want) = self.table.board, self._advice.suggested(self._draft)
        text = words.question(self.cast, self.seat, target, want)
        tray = board.layout.tray
        w = min(tray.w, snug_width(text, 104, 84))
        box = self.above_the_hand(w, x=max(tray.x + w / 2, min(self.table.above(group), tray.right - w / 2)))
        picture, act = wanted(board.pack_art, want[0], 84), partial(self._add, target=target)
        return button("question", box, text, picture, act, main=True, row=TURN_ROW)

    def _seats(self) -> list[Choice]:
        choices = []
        places = self.table.board.layout.places
        choosing = self._draft.need is Need.PLAYER and not self._one_question
        # Clockwise from the asker, which is the order that Left and Right take.
        for seat in ((self.seat + step) % len(places) for step in range(len(places))):
            reason = self._why_not_seat(seat)
            act = partial(self._add, target=seat) if reason is None else reason
            id, name, arrows = seat_id(seat), self.cast.name(seat), choosing and callable(act)
            choices.append(
                Choice(
                    id,
                    places[seat].box,
                    name,
                    act,
                    row=TURN_ROW,
                    arrows=arrows,
                    hovers=bool(self.picked),
                    takes_drop=True,
                )
            )
        return choices

    def _why_not_seat(self, seat: int) -> Line | None:
        if seat == self.seat:
            return prompts.NOT_YOURSELF if self.picked else NOTHING
        if not self.view.hand_sizes[seat]:
            return prompts.HOLDS_NOTHING.of(name=self.cast.name(seat))
        targets = [ask.target for ask in self._advice.asks]
        return None if seat in targets else self.instruction()  # the lesson asks one player

    def _fresh(self, group: Group) -> Draft:
        suit = None if self.view.rules.ask_for == "card" else ""
        return Draft(group.cards, named=not self.table.pack.practise, suit=suit)

    def _pick(self, group: Group) -> None:
        if group.cards != self.picked:
            chosen = None if self.picked else self._draft.target
            self._revise(replace(self._fresh(group), target=chosen))
            if self.prompt.guided and chosen is None:
                self._instruct()
        else:  # pressing it again is a way of asking what comes next
            self._fresh_starts += 1
            self._instruct()

    def _name(self, rank: str) -> None:
        self._mark(self._draft.rank, right=rank == self._draft.rank)
        if rank == self._draft.rank:
            self._add(named=True)
            return
        # A player chosen beforehand is chosen again, so that the right name stays up to be read.
        self._add(named=True, misnamed=True, target=None)
        self._instruct()

    def _mark(self, rank: str, *, right: bool) -> None:
        """Only a turn's first try at a set counts."""
        if rank not in self._tried:
            self._tried.add(rank)
            self.table.sitting.mark_named(Naming(self.seat, rank, right))

    def _take_hint(self) -> None:
        self.table.sitting.mark_assisted()
        self.table.wanted_help = True
        self._advice.hinted, self._draft = True, Draft()
        self._fresh_starts += 1
        self._instruct()

    def _instruct(self) -> None:
        self.table.advise(self.instruction())

    def _add(self, **parts: Any) -> None:
        self._revise(replace(self._draft, **parts))

    def _revise(self, draft: Draft) -> None:
        if draft.target is not None and draft.need is Need.NOTHING:
            self.table.answer(Ask(draft.target, draft.want))
        else:
            self._draft = draft
