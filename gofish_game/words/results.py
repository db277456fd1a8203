"""How a game came out."""

from collections.abc import Mapping, Sequence

from gofish_game.arcade.awards import Award
from gofish_game.engine import Rank
from gofish_game.packs.pack import CardSet, Word

from .cast import NAMES, Cast, set_name
from .language import Series
from .line import NOTHING, Line, shown, spoken

YOU_WIN = spoken("You win!")
TIE = spoken("It’s a tie!")
DRAW = spoken("It’s a draw!")
_WINNER = spoken("{name} wins!", name=NAMES)
_TEAM_WINS = {"sun": spoken("The Sun team wins!"), "moon": spoken("The Moon team wins!")}
_BY_BOOKS = shown("{wins} {most}–{fewest}")
_SHARK_IS_BEATEN = spoken("You beat the Shark!")
_SHARK_WINS = spoken("The Shark wins this time!")

COUNTING = {4: shown("Count the books!"), 2: shown("Count the pairs!")}
POINTS = shown("{count} point", "{count} points")
ASSISTED_POINTS = shown("{count} point*", "{count} points*")
ASSISTED_NOTE = shown("* Played with help")
BEST_EVER = shown("Best score ever!")
PLACED = shown("No. {place} of the best scores")
_TO_PRACTISE = shown("To practise: {sets}")
_OWN_SETS = shown("{name}: {sets}.", context="sets to practise")
_SOME_SETS = shown("{name}: {sets}…", context="sets to practise")
_EACH_TO_PRACTISE = shown("To practise.")
_MOST_TO_PRACTISE = 10  # sets, among everyone, that the board has room for
_BOTH_SIDES = shown("{name} ({face})")

AWARDS = {
    Award.LISTENER: spoken("Best listener"),
    Award.LUCKY: spoken("Luckiest line"),
    Award.BIG_CATCH: spoken("Biggest catch"),
    Award.STREAK: spoken("Longest streak"),
    Award.COMEBACK: spoken("Never gave up"),
    Award.FIRST_BOOK: spoken("Quickest start"),
    Award.LAST_BOOK: spoken("Grand finish"),
    Award.GENEROUS: spoken("Best sharer"),
    Award.ANGLER: spoken("Busiest rod"),
    Award.CURIOUS: spoken("Most curious"),
    Award.GOOD_SPORT: spoken("Good sport"),
}


def honours(cast: Cast, awards: Sequence[Award]) -> Line:
    """Each person's award, for the voice."""
    people = [seat for seat, each in enumerate(cast.seats) if each.is_person]
    named = [
        line for seat in people for line in (*[cast.name(seat)] * (len(people) > 1), AWARDS[awards[seat]])
    ]
    return NOTHING.said_as(*named)


def headline(cast: Cast, books: Sequence[int]) -> Line:
    contest = cast.contest
    winners, *others = contest.ahead(books)
    if not any(books):
        return DRAW
    if others:
        return TIE
    if contest.net:
        return _SHARK_WINS if contest.shark in winners else _SHARK_IS_BEATEN
    if contest.has_teams and (team := cast.seats[winners[0]].team):
        most, fewest = max(totals := contest.totals(books)), min(totals)
        return _BY_BOOKS.of(wins=_TEAM_WINS[team], most=most, fewest=fewest).said_as(_TEAM_WINS[team])
    return YOU_WIN if winners[0] == cast.you else _WINNER.of(name=cast.name(winners[0]))


def each_to_practise(cast: Cast, missed: Mapping[int, Sequence[Rank]]) -> Line:
    """By seat, when several people play."""
    line, most = _EACH_TO_PRACTISE, max(1, _MOST_TO_PRACTISE // len(missed))
    for seat, ranks in missed.items():
        names = Series(set_name(cast.pack, cast.pack.set_of(rank)) for rank in ranks[:most])
        line = line.then((_SOME_SETS if ranks[most:] else _OWN_SETS).of(name=cast.name(seat), sets=names))
    return line


def to_practise(cast: Cast, missed: Sequence[Rank]) -> Line:
    def both_sides(each: CardSet) -> Line:
        name, face = set_name(cast.pack, each), each.faces[0]
        return (
            _BOTH_SIDES.of(name=name, face=face.text)
            if isinstance(face, Word) and face.text != each.one
            else name
        )

    return _TO_PRACTISE.of(sets=Series(both_sides(cast.pack.set_of(rank)) for rank in missed))
