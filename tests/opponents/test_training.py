"""The trainer plays a copy of the game by counts. It teaches nothing unless it is the same game."""

from random import Random

import pytest

from gofish_game.engine import PRESETS, RANKS, Game, Rules
from gofish_game.opponents.ledger import Ledger
from gofish_game.opponents.network import Network
from gofish_game.opponents.odds import Odds
from gofish_game.opponents.position import Position

np = pytest.importorskip("numpy")

from tools.assets.training.learner import Learner  # noqa: E402
from tools.assets.training.outlook import look  # noqa: E402
from tools.assets.training.tables import blank, deal, play, share  # noqa: E402


def assert_same(table, position, legal):
    fields = dict(vars(position))
    assert list(table.held[table.turn, : table.ranks]) == fields.pop("held")[table.turn]
    chance, hidden = fields.pop("chance"), fields.pop("hidden")
    for target, rank in legal:
        assert table.hidden[target, rank] == pytest.approx(hidden[target][rank], abs=0.01)
        # In play, odds are sharpened to 0 or 1 by deductions that training leaves out.
        if 0 < chance[target][rank] < 1:
            assert table.chance[target, rank] == pytest.approx(chance[target][rank], abs=0.01)
    for name, in_play in fields.items():
        in_training = table[name][tuple(map(slice, np.shape(in_play)))]
        assert np.abs(in_training - np.array(in_play)).max() < 0.01, name


@pytest.mark.parametrize(
    ("rules", "players"),
    [
        (Rules(), 2),
        (Rules(), 4),
        (PRESETS["little"], 3),
        (PRESETS["first_out"], 3),
        (Rules(next_turn="asked", lucky_draw=False, ranks=6), 6),
    ],
)
def test_training_plays_the_same_game_and_sees_the_same_position(rules, players):
    rng, deck = Random(1), list(rules.cards())
    rng.shuffle(deck)
    game, table = Game.deal(rules, players, deck), blank(rules, players).view(np.recarray)[0]
    table.deck[: len(deck)] = [RANKS.index(card[0]) for card in reversed(deck)]
    deal(table)
    ledger = Ledger(game.view(None))
    while game.turn is not None:
        assert (table.turn, table.over) == (game.turn, False)
        view = game.view(game.turn)
        ledger.catch_up(view)
        look(table, wary=True)
        legal = [(ask.target, RANKS.index(ask.want)) for ask in view.legal_asks]
        assert_same(table, Position(view, game.turn, ledger, Odds(view, ledger)), legal)
        ask = rng.choice(view.legal_asks)
        game = game.play(ask)
        play(table, ask.target, RANKS.index(ask.want))
    assert table.over
    assert [seat for seat in range(players) if share(table, seat)] == game.winners


def test_the_game_scores_an_ask_as_the_trainer_does():
    rng = np.random.default_rng(0)
    learner, rows = Learner((5, 8, 4, 1), rng), rng.random((6, 5), np.float32)
    worths = Network(learner.weights()).worths([(tuple(row[:2]), tuple(row[2:])) for row in rows])
    assert worths == pytest.approx(learner(rows)[:, 0], abs=0.002)
