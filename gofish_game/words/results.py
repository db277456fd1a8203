"""How a game came out."""

from collections.abc import Sequence

from gofish_game.engine import Rank
from gofish_game.packs.pack import CardSet, Word

from .cast import Cast, book_word

YOU_WIN = "You win!"
TIE = "It’s a tie!"
DRAW = "It’s a draw!"


def headline(cast: Cast, winners: Sequence[int], books: int) -> str:
    if not books:
        return DRAW
    if len(winners) > 1:
        return TIE
    return YOU_WIN if winners[0] == cast.you else f"{cast.name(winners[0])} wins!"


def counting(book_size: int) -> str:
    return f"Count the {book_word(book_size)}s!"


def points(count: int, *, assisted: bool) -> str:
    return f"{count:,} points{'*' if assisted else ''}"


def placed(place: int) -> str:
    return "Best score ever!" if place == 1 else f"No. {place} of the best scores"


def wins(count: int) -> str:
    return f"{count} {'win' if count == 1 else 'wins'}"


def to_practise(cast: Cast, missed: Sequence[Rank]) -> str:
    def both_sides(each: CardSet) -> str:
        face = each.faces[0]
        return f"{each.one} ({face.text})" if isinstance(face, Word) and face.text != each.one else each.one

    return f"To practise: {', '.join(both_sides(cast.pack.set_of(rank)) for rank in missed)}"


ASSISTED_NOTE = "* Played with help"
