from collections import Counter
from dataclasses import replace
from datetime import date

import pytest

from gofish_game.arcade.deeds import CREATURE_OF, GAME, Feat, book_of, deeds, game_on
from gofish_game.arcade.finds import FINDS, PRIZES, News, found, news
from gofish_game.engine import Booked, Caught, LuckyDraw, Missed, Rules
from gofish_game.match.outfits import PRIZE_BOATS, PRIZE_HATS
from gofish_game.match.record import Record
from gofish_game.words.aquarium import how_to_find
from gofish_game.words.finds import SAYINGS
from tests.tables import seats
from tools.measure import measure_finds

ALONE = Record(Rules(), seats("Frog,cpu:perch"), ())
HIT, MISS, LUCK = Caught(0, 1, ("2C",)), Missed(0, 1, "2"), LuckyDraw(0, "2C")
GIFT = Caught(1, 0, ("2C",))


def books(by):
    return [Booked(int(seat), "2", ()) for seat in by]


def test_a_book_brings_its_ranks_creature_even_in_a_lost_game_with_another_deck():
    record = replace(ALONE, pack={"id": "numbers"}, water="reef")
    history = [Booked(1, "2", ()), Booked(0, "4", ()), Booked(1, "5", ())]
    assert found(deeds(record, history, [1], 0)) == {"whale-baby", "moorish-idol"}


@pytest.mark.parametrize(
    ("feat", "enough", "too_little"),
    [
        (Feat.LUCKY, [LUCK] * 3, [LUCK, LUCK, LuckyDraw(1, "2C")]),
        (Feat.COMEBACK, books("1110000"), books("1101000")),
        (Feat.BIG_CATCH, [Caught(0, 1, ("2C", "2D", "2H"))], [Caught(0, 1, ("2C", "2D")), HIT]),
        (Feat.RUN, [HIT] * 4, [HIT, HIT, HIT, MISS, HIT]),
        (Feat.GENEROUS, [GIFT] * 10, [*[GIFT] * 9, HIT]),
        (Feat.BY_A_MILE, books("01000000"), books("0000001")),
        (Feat.FIRST_AND_LAST, books("010"), books("001")),
    ],
)
def test_a_feat_takes_just_what_its_hint_says(feat, enough, too_little):
    assert feat in deeds(ALONE, enough, [0], 0)
    assert feat not in deeds(ALONE, too_little, [0], 0)


def test_feats_of_the_table():
    shark = replace(ALONE, seats=seats("Frog,cpu:shark"))
    assert [Feat.BEAT_SHARK in deeds(shark, [], won, 0) for won in ([0], [1], [0, 1])] == [True, False, False]
    assert Feat.COMEBACK not in deeds(ALONE, books("1110"), [1], 0)
    assert Feat.PARTY in deeds(replace(ALONE, seats=seats("Ann,Bo")), [], [0], 1)
    assert Feat.DAILY in deeds(replace(ALONE, daily=date(2026, 1, 1)), [], [1], 0)
    assert set(deeds(ALONE, [], [0], 0)) == {GAME, game_on("pond")}


def test_a_teams_lead_is_that_of_both_its_seats():
    four = seats("Ann,Bo,Cy,Di")
    teams = replace(ALONE, seats=tuple(replace(seat, team="ab"[n % 2]) for n, seat in enumerate(four)))
    assert Feat.BY_A_MILE in deeds(teams, books("022222"), [0, 2], 0)
    assert Feat.COMEBACK not in deeds(teams, books("022222"), [0, 2], 0)


def test_news_is_only_what_was_not_there_before_with_its_prizes():
    game = Counter({GAME: 1, book_of("fish"): 1})
    assert news(game, game) == News(("fish-baby",), ("snorkel",))
    assert news(game + game, game) == News((), ())
    assert news(game + game + game, game) == News(("fish-grown",), ())


def test_every_find_has_its_words_and_every_prize_its_find():
    assert len(FINDS) >= 60
    assert set(SAYINGS) == set(FINDS)
    assert len({each.fact for each in SAYINGS.values()}) == len(FINDS)
    assert all(all(how_to_find(need, 0)) for find in FINDS.values() for need in find.needs)
    assert set(PRIZES) == {*PRIZE_HATS, *PRIZE_BOATS}
    assert set(PRIZES.values()) <= set(FINDS)


def test_each_of_the_first_ten_games_brings_something_even_to_a_child_who_lays_no_book():
    game, so_far = deeds(ALONE, [], [1], 0), Counter()
    for _ in range(measure_finds.FIRST):
        so_far += game
        assert news(so_far, game).finds


def test_no_creature_is_grand_before_it_is_grown():
    books = {book_of(creature): 99 for creature in CREATURE_OF.values()}
    for games in range(40):
        finds = found({GAME: games, **books})
        assert all(id.replace("-grand", "-grown") in finds for id in finds)


@pytest.mark.parametrize("seed", range(3))
def test_a_childs_month_brings_something_in_each_early_game_and_leaves_some_to_find(seed):
    counts = [len(game.finds) for game in measure_finds.month(seed)]
    assert all(counts[: measure_finds.FIRST])
    assert any(counts[20:])
    assert sum(counts) < len(FINDS)
