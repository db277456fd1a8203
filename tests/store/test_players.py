"""The players' file, and whose each game is."""

import json
import shutil
from dataclasses import replace

import pytest

from gofish_game.arcade.deeds import deeds_in
from gofish_game.match.line_up import LONGEST_NAME
from gofish_game.match.players import Look
from gofish_game.match.seats import GUEST, Seat
from gofish_game.store.home import Home
from tests.histories import caught_up, listed, own, put


@pytest.fixture
def play(moments):
    def save(home, id, seat, moment=-1):
        record = moments[moment]
        home.save(id, own(id, replace(record, seats=(seat, record.seats[1]))))

    return save


def names(home):
    return [player.name for player in home.players.all]


def games(home, name):
    history = caught_up(home).history(home.players.named(name))
    return [game.id for game in reversed(listed(home)) if history.deeds(game.id)]


def test_a_new_folder_has_one_player_and_no_file(folder):
    assert (names(caught_up(Home(folder))), folder.exists()) == (["Frog"], False)


def test_a_class_has_a_face_and_a_name_each_without_typing(folder):
    players = Home(folder).players
    for _ in range(34):
        players.add()
    again = Home(folder).players.all
    assert len({each.name for each in again}) == len({(each.animal, each.hat) for each in again}) == 35


def test_two_copies_keep_each_others_changes_and_their_own_player(folder):
    one, other = Home(folder), Home(folder)
    frog = other.players.current
    duck, second = one.players.add(Look("duck")), other.players.add(Look("duck", "bow"))
    one.players.choose(duck.id)
    one.players.change(frog.id, name="Ana")
    other.players.change(frog.id, hat="pirate")
    assert (one.players.current.id, other.players.current.id, second.name) == (duck.id, frog.id, "Duck 2")
    assert [(each.name, each.hat) for each in Home(folder).players.all] == [
        ("Ana", "pirate"),
        ("Duck", None),
        ("Duck 2", "bow"),
    ]


def test_two_copies_cannot_remove_everyone(folder):
    Home(folder).players.add()
    copies = [Home(folder).players, Home(folder).players]
    for players, player in zip(copies, copies[0].all, strict=True):
        players.remove(player.id)
    assert names(Home(folder)) == ["Duck"]


def test_games_follow_the_player_and_not_the_name(folder, play):
    home = Home(folder)
    ana, ben = home.players.add(Look("cat"), "Ana"), home.players.add(Look("duck"), "Ben")
    play(home, "a", ana.seat())
    play(home, "b", ben.seat())
    play(home, "guest", Seat("Ana", "cat", player=GUEST))
    home.players.change(ana.id, name="Zoë")
    home.players.change(ben.id, name="Ana")
    assert (games(home, "zoë"), games(home, "Ana"), names(home)) == (["a"], ["b"], ["Frog", "Zoë", "Ana"])


def test_a_reset_and_a_removal_can_be_undone_after_more_games(folder, play):
    home = Home(folder)
    players, ana = home.players, home.players.add(Look("cat", "tiara"), "Ana")
    players.choose(ana.id)
    play(home, "before", ana.seat())
    players.reset(ana.id)
    assert (players.current.name, players.current.hat, games(home, "Ana")) == ("Ana", None, [])
    play(home, "after", players.current.seat())
    assert [score.id for score in home.best_scores()] == ["after"]
    players.restore(ana.id)
    players.remove(ana.id)
    home = caught_up(Home(folder))
    assert (names(home), home.players.current.name, home.best_scores()) == (["Frog"], "Frog", [])
    home.players.restore(ana.id)
    assert (games(home, "Ana"), home.players.named("Ana").hat) == (["before", "after"], "tiara")


def test_old_games_make_players_or_join_their_namesake(folder, moments):
    Home(folder).players.add(Look("cat"), "Ana")
    for id, name in [("a", "ANA"), ("b", "Ben"), ("c", "ben ")]:
        put(folder, id, own(id, replace(moments[-1], seats=(Seat(name, "frog"), moments[-1].seats[1]))))
    home = caught_up(Home(folder))
    assert (games(home, "Ana"), sorted(games(home, "Ben"))) == (["a"], ["b", "c"])
    assert len({player.look for player in home.players.all}) == len(home.players.all) == 3


@pytest.mark.parametrize("harm", [b"", b'{"format": 1, "players": 3}', None])
def test_players_come_back_from_their_games_if_their_file_is_lost(folder, play, harm):
    home = Home(folder)
    ana = home.players.add(Look("cat", "bow", "floe"), "Ana")
    play(home, "a", ana.seat())
    (folder / "players.json").unlink() if harm is None else (folder / "players.json").write_bytes(harm)
    home = caught_up(Home(folder))
    assert (home.players.get(ana.id), games(home, "Ana")) == (ana, ["a"])
    assert len(home.take_notices()) == len(list(folder.glob("damaged/*"))) == (harm is not None)


def test_one_bad_value_costs_only_itself_and_unknown_keys_are_kept(folder):
    folder.mkdir()
    entries = [{"id": "a", "name": "Ana", "animal": "newt", "hat": "bow", "later": "fr"}, 7]
    (folder / "players.json").write_text(json.dumps({"format": 1, "players": entries}))
    home = Home(folder)
    assert [(each.name, each.animal, each.hat) for each in home.players.all] == [("Ana", "frog", "bow")]
    assert home.take_notices()[0].error.key == "players[0].animal"
    assert json.loads((folder / "players.json").read_text())["players"][0]["later"] == "fr"


def test_a_newer_file_is_left_alone(folder):
    folder.mkdir()
    (folder / "players.json").write_text('{"format": 2}')
    home = Home(folder)
    home.players.add()
    assert (names(home), (folder / "players.json").read_text()) == (["Frog", "Duck"], '{"format": 2}')


def test_deeds_count_once_and_go_with_their_game(folder, play, moments):
    home = Home(folder)
    history, each = home.history(), deeds_in(moments[-1], moments[-1].game(), 0)
    for id in "abc":
        play(home, id, home.players.current.seat())
    play(home, "unfinished", home.players.current.seat(), moment=2)
    shutil.copy(folder / "games/c.json", folder / "games/copy.json")
    caught_up(home)
    assert (history.totals(), history.deeds("b"), history.deeds("copy")) == (each + each + each, each, {})
    for id in "bc":
        (folder / f"games/{id}.json").unlink()
    caught_up(home)
    assert (history.totals(), history.deeds("copy")) == (each + each, each)


def test_namesakes_of_the_longest_name_are_still_told_apart_after_a_restart(folder):
    players = Home(folder).players
    for _ in range(2):
        players.add(name="A" * LONGEST_NAME)
    assert len(set(names(Home(folder)))) == 3


def test_a_party_is_a_game_for_each_and_one_for_the_house_until_its_file_goes(folder, moments, play_out):
    home = Home(folder)
    seats = home.players.current.seat(), home.players.add().seat(), Seat("Bear", "bear", "pike")
    home.save("party", record := play_out(replace(moments[0], seats=seats), seed=3)[-1])
    own_tallies = [home.history(player).tallies()["pike"] for player in home.players.all]
    assert [tally[:2] for tally in own_tallies] == [(1, seat in record.winners()) for seat in (0, 1)]
    assert home.tallies()["pike"] == (1, *(max(tally[part] for tally in own_tallies) for part in (1, 2)))
    (folder / "games/party.json").unlink()
    assert {*caught_up(home).tallies().values(), *home.history().tallies().values()} == {(0, 0, 0)}
