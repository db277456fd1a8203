from dataclasses import replace
from random import Random

from gofish_game.engine import Rules
from gofish_game.match.record import Record
from gofish_game.match.starting import SavedGame, deal
from gofish_game.packs.built_in import BUILT_IN
from gofish_game.packs.saved import from_saved
from tests.tables import played, seats


class ForkingSaver:
    """Answers every save of a move with a new id, as when another copy has played on."""

    def __init__(self):
        self.saves = []

    def new_id(self):
        return "new"

    def save(self, id, record, game=None):
        self.saves.append((id, record))
        return id + "+" if game else id


def test_a_short_pack_is_dealt_as_a_short_deck_and_kept_in_the_record():
    five = replace(BUILT_IN["letters"], sets=BUILT_IN["letters"].sets[:5])
    record, pack = deal(Record(Rules(), seats("Frog,Duck"), ()), five, {}, Random(1))
    assert sorted(record.deck) == sorted(Rules(ranks=5).cards())
    assert record.rules == Rules(ranks=5)
    assert from_saved(record.pack)[0].sets == pack.sets == five.sets


def test_a_new_game_is_saved_at_once_and_then_under_the_id_that_it_was_last_given():
    saver, record = ForkingSaver(), replace(played(Rules(), "cpu:minnow,cpu:minnow", 1, 0), started=None)
    game = SavedGame(saver, record, Random(1), lambda: False)
    while len(game.sitting.record.asks) < 2:
        game.sitting.answer()
    assert [(id, len(saved.asks)) for id, saved in saver.saves] == [("new", 0), ("new", 1), ("new+", 2)]
    assert saver.saves[0][1].started is not None


def test_a_resumed_game_is_left_as_it_was_until_it_changes():
    saver, record = ForkingSaver(), played(Rules(), "Frog,Duck", 1, 3)
    game = SavedGame(saver, record, Random(1), lambda: False, "old")
    assert (game.id, game.sitting.record, saver.saves) == ("old", record, [])
