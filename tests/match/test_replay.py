from gofish_game.coach import review
from gofish_game.engine import Game, Rules
from gofish_game.match.replay import Replay, each_remark
from tests.tables import played

RECORD = played(Rules(), "Frog,Duck,cpu:pike", 2)


def test_remarks_made_an_ask_at_a_time_are_the_coachs_review_of_the_people():
    turns = zip(RECORD.games(), RECORD.asks, strict=False)
    peoples = [(game.view(game.turn), ask) for game, ask in turns if game.turn != 2]
    steps = list(each_remark(RECORD))
    assert len(steps) == len(peoples)
    assert tuple(filter(None, steps)) == Replay(RECORD).remarks() == review(peoples) != ()


def test_the_first_remark_waits_for_no_replay(monkeypatch):
    monkeypatch.delattr(Game, "play")
    assert next(each_remark(RECORD)) is None
