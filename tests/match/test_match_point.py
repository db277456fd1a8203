from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings, strategies

from gofish_game.engine import PRESETS, Ask, Game
from gofish_game.match.dealing import shuffled
from gofish_game.match.match_point import is_match_point
from gofish_game.opponents import choose
from tests.tables import any_rules, played, table, twin


def calls(record):
    """For each ask, whether it was match point."""
    return [is_match_point(game.steps[0].view(None)) for game in record.games()][1:]


def test_the_ask_for_the_book_that_wins_is_match_point_and_none_before_or_after_it():
    record = table("Frog,Duck", "2C 2D 3C 4C 5C 6C", "2H 2S 3D 3H 3S 4D", pond="4H 4S 5D 5H 5S", ranks=5)
    # Frog has two of the five books, then gathers Fours, and has won when it lays them.
    asks = [(1, "2"), (1, "3"), (1, "4"), (1, "4"), (1, "4")]
    record = replace(record, asks=tuple(Ask(*ask) for ask in asks))
    assert record.game().view(None).books[0] == ("2", "3", "4")
    assert calls(record)[:2] == [False, False]
    assert calls(record)[4]
    game = record.game()
    while game.turn is not None:
        game = game.play(game.view(game.turn).legal_asks[0])
        assert not is_match_point(game.steps[0].view(None))


def test_only_an_ask_is_match_point():
    record = played(PRESETS["quick"], "Frog,Duck,Bear", 1)
    assert any(calls(record))
    assert not any(is_match_point(step.view(None)) for game in record.games() for step in game.steps[1:])


@pytest.mark.parametrize("preset", PRESETS)
def test_a_game_has_about_one_or_two(preset):
    counts, rules, levels = [], PRESETS[preset], ("perch", "minnow", "perch")
    for seed in range(12):
        rng, count = Random(seed), 0
        game = Game.deal(rules, len(levels), shuffled(rules, len(levels), rng))
        while game.turn is not None:
            game = game.play(choose(levels[game.turn], game.view(game.turn), rng))
            count += is_match_point(game.steps[0].view(None))
        counts.append(count)
    assert 0.9 <= sum(counts) / len(counts) <= 2.2
    assert sum(count > 3 for count in counts) <= 2


@pytest.mark.parametrize("preset", ["quick", "first_out", "little"])
def test_hidden_cards_never_change_it(preset):
    compared = 0
    for seed in range(4):
        whole = played(PRESETS[preset], "Frog,Duck", seed)
        for number in [number for number, called in enumerate(calls(whole)) if called][:1]:
            before = replace(whole, asks=whole.asks[:number])
            other = twin(before, None, Random(seed), swaps=2)
            game, ask = other.game(), whole.asks[number]
            if other.deck != before.deck and ask in game.view(game.turn).legal_asks:
                assert calls(replace(other, asks=(*other.asks, ask))) == [*calls(before), True]
                compared += 1
    assert compared


@settings(max_examples=25, deadline=None, derandomize=True)
@given(any_rules, strategies.integers(2, 6))
def test_under_any_rules_it_never_comes_once_the_winner_is_known(rules, players):
    record = played(rules, ",".join("ABCDEF"[:players]), 0, asks=150)
    for game, called in zip(record.games(), calls(record), strict=False):
        books = sorted(map(len, game.view(None).books))
        assert not called or books[-1] - books[-2] <= rules.ranks * rules.books_per_rank - sum(books)
