"""Which asks can decide a game. Everyone sees the fuss made of one, so only public facts may count."""

from math import comb

from gofish_game.engine import Ask, Asked, View
from gofish_game.opponents.ledger import Ledger
from gofish_game.opponents.odds import Odds

from .contest import Contest, books_in, books_in_all

# An ask that is less likely than this to decide the game is not worth slowing down for.
# Where asks name a card, the last one is guessed at over and over, so it takes more.
FAIR_CHANCE = {"rank": 0.2, "card": 0.45}
WITHIN_REACH = 1  # books behind, when the game is about to stop short


def is_match_point(view: View, contest: Contest | None = None) -> bool:
    """Whether the onlooker's view ends with an ask that has a fair chance of settling who wins."""
    if not view.history or not isinstance(ask := view.history[-1], Asked):
        return False
    books, contest = books_in(view), contest or Contest(tuple((seat,) for seat in range(view.players)))
    left = books_in_all(view) - sum(books)
    if contest.settled(books, left):
        return False
    with_one_more = [count + (seat == ask.seat) for seat, count in enumerate(books)]
    decisive = contest.settled(with_one_more, left - 1)
    if decisive and _Outlook(view, ask).book() >= FAIR_CHANCE[view.rules.ask_for]:
        return True
    return view.rules.ending == "first_out" and _may_stop_short(view, ask, contest)


def _may_stop_short(view: View, ask: Asked, contest: Contest) -> bool:
    """With `first_out`, the game ends as soon as the pond or a hand is empty."""
    totals = contest.totals(books_in(view))
    own = totals.pop(contest.sides.index(contest.side_of(ask.seat)))
    behind = max(totals, default=0) - own
    if view.pond == 1:  # Only the asker can score again, so one who leads has already won.
        return 0 <= behind <= WITHIN_REACH
    return _Outlook(view, ask).empty_hand() >= FAIR_CHANCE[view.rules.ask_for]


class _Outlook:
    """Rough chances for an ask that has not had its answer."""

    def __init__(self, view: View, ask: Asked) -> None:
        self._view, self._ask = view, ask
        self._ledger = Ledger(view, reads_habits=False)
        self._odds = Odds(view, self._ledger)
        self._catch = self._odds.chance(Ask(ask.target, ask.want))
        self._takes_all = view.rules.ask_for == "rank" and view.rules.give == "all"

    def book(self) -> float:
        """That it makes a book."""
        rules, ask = self._view.rules, self._ask
        lucky = self._odds.lucky(ask.want) if self._view.pond else 0.0
        with_one_card = (self._catch + (1 - self._catch) * lucky) * self._hold(rules.book_size - 1, ask.seat)
        with_several = self._hold(rules.book_size, ask.seat, ask.target) if self._takes_all else 0.0
        return max(with_one_card, min(with_several, self._catch))

    def empty_hand(self) -> float:
        """That it leaves the asker or the target with no cards."""
        asker, target, sizes = self._ask.seat, self._ask.target, self._view.hand_sizes
        laid_down = min(self.book(), self._hold(sizes[asker], asker))
        handed_over = self._hold(sizes[target], target) if self._takes_all or sizes[target] == 1 else 0.0
        return max(laid_down, min(handed_over, self._catch))

    def _hold(self, count: int, *seats: int) -> float:
        """That these seats have at least so many cards of the rank between them."""
        rank = self._ask.want[0]
        count -= sum(self._ledger.hands[seat].shown(rank) for seat in seats)
        wants = [want for want in self._odds.missing if want[0] == rank]
        hidden = sum(self._odds.missing[want] for want in wants)
        expected = sum(self._odds.expected(seat, want) for seat in seats for want in wants)
        each = min(expected / hidden, 1.0) if hidden else 0.0
        return sum(
            comb(hidden, held) * each**held * (1 - each) ** (hidden - held)
            for held in range(max(count, 0), hidden + 1)
        )
