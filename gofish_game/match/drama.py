"""How the game stands, from what everyone can see: who leads, and how near the end is."""

from gofish_game.engine import View

_POND_LEFT = (1 / 2, 1 / 5)  # of what the deal left in it


def leader(view: View) -> int | None:
    """The seat with more books than any other."""
    books = [len(each) for each in view.books]
    return books.index(max(books)) if books.count(max(books)) == 1 else None


def urgency(view: View) -> int:
    """0 at first, 1 once half of the pond has gone, and 2 when it is nearly dry."""
    if not view.history:  # the pond is empty only because it has yet to be dealt
        return 0
    full = len(view.rules.cards()) - view.players * view.rules.hand_size(view.players)
    return sum(view.pond <= full * share for share in _POND_LEFT)
