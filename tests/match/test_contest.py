from dataclasses import replace
from random import Random

import pytest

from gofish_game import coach
from gofish_game.engine import Ask, Rules
from gofish_game.match import dealing, party, starting
from gofish_game.match.contest import Contest
from gofish_game.match.party import NETS, Strength, Way
from gofish_game.match.sitting import Sitting
from gofish_game.packs.creatures import CREATURES
from tests.tables import played, seats, table

FOUR = seats("Ann,Bo,Cy,cpu:pike")


def test_a_teams_books_add_up_so_the_best_player_can_lose():
    contest = Contest.of(party.aboard(FOUR, Way.TEAMS, Strength.SLEEPY))
    assert contest.winners([4, 3, 0, 2]) == (1, 3)
    assert (contest.settled([4, 1, 0, 1], 3), contest.settled([4, 1, 1, 1], 2)) == (False, True)


def test_the_shark_wins_by_filling_his_net_however_many_the_team_has():
    contest = Contest.of(party.aboard(FOUR, Way.TOGETHER, Strength.HUNGRY))
    assert (contest.winners([4, 1, 1, 3]), contest.winners([3, 2, 2, 2])) == ((3,), (0, 1, 2))
    assert [contest.settled([freed, 0, 0, 1], 8 - freed) for freed in (6, 7)] == [False, True]


@pytest.mark.parametrize("nets", NETS.values())
def test_each_strength_has_a_smaller_net(nets):
    assert nets[0] > nets[1] > nets[2]


def test_with_a_small_deck_the_net_shrinks_too():
    race = party.race(party.aboard(FOUR[:1], Way.TOGETHER, Strength.SLEEPY))
    record, _ = starting.deal(race, replace(CREATURES, sets=CREATURES.sets[:4]), {}, Random(0))
    assert record.seats[-1].net == record.rules.ranks == 4


def test_a_hint_against_the_shark_takes_a_team_mates_cards_and_never_reads_his():
    def hint(sharks):
        record = table("Ann,Bo,cpu:shark", "2C 3C 4C 5C 6C 7C 8C", "3D 9C 9D 9H TC TD TH", sharks)
        crew = party.aboard(record.seats, Way.TOGETHER, Strength.SLEEPY)
        sitting = Sitting(replace(party.race(crew), rules=record.rules, deck=record.deck), Random(0))
        while not sitting.beat.view.legal_asks:
            sitting.answer()
        return coach.hint(sitting.beat.view)

    assert hint("2D 2H 2S JC JD JH QC") == hint("KC KD KH JC JD JH QC")
    assert hint("2D 2H 2S JC JD JH QC").ask == Ask(1, "3")


def test_a_play_off_is_among_the_tied_alone_and_then_the_whole_party_goes_on():
    games = (played(Rules(ranks=6), "Ann,Bo,Cy,Di", seed) for seed in range(50))
    tie = next(each for each in games if len(each.winners()) == 2)
    undealt = party.play_off(replace(tie, wins=(1, 1, 1, 1)))
    assert set(undealt.seats) == {tie.seats[seat] for seat in tie.winners()}
    record, _ = starting.deal(undealt, CREATURES, {}, Random(0))
    while not record.winners():
        game = record.game()
        record = replace(
            record, asks=(*record.asks, Random(len(record.asks)).choice(game.view(game.turn).legal_asks))
        )
    (winner,) = (record.seats[seat] for seat in record.winners())
    after = dealing.again(record)
    assert dict(zip(after.seats, after.wins, strict=True)) == {
        seat: 1 + (seat == winner) for seat in tie.seats
    }
    assert party.play_off(record) is None
