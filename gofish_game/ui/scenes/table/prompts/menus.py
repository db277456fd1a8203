"""The right-click menus of a card in hand and of the pond."""

from functools import partial
from typing import Protocol

from gofish_game.engine import Asked
from gofish_game.match.hand_order import HandOrder
from gofish_game.words import Line, labels, prompts
from gofish_game.words.cast import set_name
from gofish_game.words.languages import alphabetical

from ....art.animals import head
from ....geometry import Point
from ....input.choice import Action
from ...popup import Entry, Popup
from ..pieces.hand import Group
from ..table import Table


class Moves(Protocol):
    """Each is an action, or why there is none now."""

    def request(self, group: Group) -> dict[int, Action] | Line: ...

    def give(self, group: Group) -> Action | Line: ...

    def score(self, group: Group) -> Action | Line: ...

    def fish(self) -> Action | Line: ...


def for_card(table: Table, moves: Moves, group: Group) -> None:
    entries = [
        Entry("request", labels.REQUEST, "rod", _requests(table, moves, group)),
        Entry("sort", labels.SORT, "sort", _sorts(table, group)),
    ]
    if not table.context.settings.automatic:
        last = table.board.view.history[-1]
        give = prompts.GIVE_TO.of(name=table.cast.name(last.seat)) if isinstance(last, Asked) else labels.GIVE
        entries.append(Entry("give", give, "give", moves.give(group)))
        entries.append(Entry("score", labels.SCORE_SET, "book", moves.score(group)))
    _open(table, entries, Point(table.above(group), table.board.layout.tray.y - 20))


def for_pond(table: Table, moves: Moves) -> None:
    context = table.context
    settings = context.settings
    automatic = partial(context.toggle, "automatic")
    entries = [
        Entry("automatic", labels.TOGGLES["automatic"], "tick" if settings.automatic else "hand", automatic)
    ]
    fish = [] if settings.automatic else [Entry("fish", labels.FISH, "rod", moves.fish())]
    _open(table, fish + entries, table.board.layout.pond.centre)


def _open(table: Table, entries: list[Entry], at: Point) -> None:
    table.context.stack.push(Popup(table.context, entries, at, quiet=table.cast.you is None))


def _requests(table: Table, moves: Moves, group: Group) -> list[Entry] | Line:
    targets = moves.request(group)
    if isinstance(targets, Line):
        return targets
    cast = table.cast
    return [
        Entry(f"from:{seat}", cast.name(seat), head(cast.seats[seat], 60), act)
        for seat, act in targets.items()
    ]


def _sorts(table: Table, group: Group) -> list[Entry]:
    order, ranks = table.order, table.board.view.rules.ranks

    def by(sorted_order: HandOrder) -> Action | Line:
        return prompts.NO_SORTING_BY_NAME if table.pack.practise else partial(table.reorder, sorted_order)

    by_name = partial(
        order.by_name, lambda rank: alphabetical(set_name(table.pack, table.pack.set_of(rank))), ranks
    )
    return [
        Entry("by-rank", labels.BY_RANK, "sort", by(order.by_rank())),
        Entry("a-z", labels.A_TO_Z, "text-size", by(by_name(backwards=False))),
        Entry("z-a", labels.Z_TO_A, "text-size", by(by_name(backwards=True))),
        Entry(
            "front", labels.TO_FRONT, "front", partial(table.reorder, order.moved(group.cards, to_front=True))
        ),
        Entry(
            "to-back",
            labels.TO_BACK,
            "to-back",
            partial(table.reorder, order.moved(group.cards, to_front=False)),
        ),
    ]
