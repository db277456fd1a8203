"""Teams, everyone against the Shark, play-offs and the peek, each through real input."""

from dataclasses import replace

import pytest

from gofish_game.match.beats import Kind
from gofish_game.match.contest import books_in
from gofish_game.store.records import read_record
from gofish_game.ui.art.animals import Head, Mood
from gofish_game.ui.art.cards import CardFront
from gofish_game.ui.scenes.replay import ReplayScene
from gofish_game.ui.scenes.table.pieces.signs import Poles
from gofish_game.ui.scenes.trophies import Trophy
from gofish_game.ui.world.net import Net
from tests.tables import table

TWO = table("Frog,Duck", "2C 2D 3C 4C 5C 6C 7C", "2H 2S 3D 3H 8C 9C TC", pond="KS QS")


def trophies(game):
    return sorted(item.art.winner.name for item in game.picture if isinstance(item.art, Trophy))


def nets(game):
    return [item for item in game.picture if isinstance(item.art, Net)]


def test_a_team_game_is_saved_resumed_won_together_and_replayed(launch):
    game = launch(automatic=True)
    game.gather("", "", "perch")
    game.go("teams", "play")
    game.play_until(lambda: len(game.table.sitting.record.asks) > 8)
    game = launch()
    game.go("continue")
    assert [seat.team for seat in game.table.cast.seats] == ["sun", "moon"] * 2
    game.play_out()
    books = books_in(game.scene.record.game().view(None))
    sun, moon = sum(books[::2]), sum(books[1::2])
    assert game.scene.winners == ((0, 2) if sun > moon else (1, 3))
    assert (
        f"The {'Sun' if sun > moon else 'Moon'} team wins! {max(sun, moon)}–{min(sun, moon)}" in game.texts()
    )
    assert game.context.home.index.games()[0].winners == game.scene.winners
    assert len(trophies(game)) == 2
    game.go("replay", "step")
    assert isinstance(game.scene, ReplayScene)
    assert "boats/flag-moon" in [getattr(item.art, "name", "") for item in game.picture]


@pytest.mark.parametrize(
    ("people", "strength", "net"), [(1, "mighty", 5), (2, "hungry", 4), (5, "sleepy", 4)]
)
def test_everyone_against_the_shark(launch, home, people, strength, net):
    game = launch()
    game.gather(*[""] * (people - 1))
    game.go("together", strength, "play")
    game.play_until(lambda: len(game.table.sitting.record.asks) > 5)
    game = launch()
    game.go("continue")

    def press():
        view = game.beat.view
        assert game.prompt not in (Kind.HANDOFF, Kind.LOOK_AWAY, Kind.PASS_ON)
        assert [len(hand) for hand in view.open_hands] == [*view.hand_sizes[:-1], 0]
        assert len(nets(game)) == 2  # on his log, and in the race
        game.enter()

    game.play_out(press)
    record = read_record(*home.glob("games/*.json"))
    netted = books_in(record.game().view(None))[-1]
    assert record.seats[-1].net == net
    assert record.winners() == (tuple(range(people)) if netted < net else (people,))
    assert ("You beat the Shark!" in game.texts()) == (netted < net)
    assert len(nets(game)) == 2
    moods = {
        item.art.mood for item in game.picture if isinstance(item.art, Head) and item.art.animal == "shark"
    }
    assert (Mood.DROOP if netted < net else Mood.CHEER) in moods
    game.go("replay")
    assert len(nets(game)) == 2
    rafts = [item.box for item in game.picture if isinstance(item.art, Poles)]
    assert not [raft for raft in rafts for each in nets(game) if raft.holds(each.box.centre)]


def tied(launch):
    hands = ("2C 3C 3D 5C 4C", "2D 2H 2S 3H 3S")
    record = table("Frog,Duck", *hands, ranks=4, book_size=2, ending="first_out")
    game = launch(record=replace(record, mode="party"), automatic=True)
    game.go("reveal", "hand:2C", "question")
    assert "It’s a tie!" in game.texts()
    return game


def test_a_shared_tie_is_a_trophy_each_and_they_stand_on_the_jetty_too(launch):
    game = tied(launch)
    assert trophies(game) == ["Duck", "Frog"]
    game.go("again")
    game.play_out()
    won = [
        game.scene.record.seats[seat].name
        for seat in game.scene.winners
        if any(game.scene.record.game().view(None).books)
    ]
    assert trophies(game) == sorted(["Duck", "Frog", *won])
    game.go("menu")
    game.gather("Duck")
    assert trophies(game) == sorted(["Duck", "Frog", *won])


def test_a_play_off_survives_a_restart_and_its_first_book_takes_the_one_trophy(launch):
    game = tied(launch)
    game.go("play-off")
    game = launch()
    game.go("continue")
    game.play_out()
    record = game.scene.record
    books = books_in(record.game().view(None))
    assert sorted(books) == [0, 1]
    assert trophies(game) == [record.seats[books.index(1)].name]
    assert game.context.history.newest_unfinished() is None
    game.go("again")
    assert (game.table.sitting.record.rules.book_size, game.table.sitting.record.tied) == (2, None)


def test_a_hooked_card_can_be_peeked_at_behind_the_guard(launch):
    def cards():
        return [item for item in game.picture if isinstance(item.art, CardFront)]

    game = launch(record=TWO)
    game.go("reveal", "hand:4C", "question")
    game.enter()
    game.settle()
    assert (game.prompt, game.focus, cards()) == (Kind.PASS_ON, "pass-on", [])
    game.click("peek")
    game.enter()
    assert (game.prompt, cards()) == (Kind.LOOK_AWAY, [])
    game.go("reveal")
    assert "hand:KS" in game.choices
    assert "NEW" in game.texts()
    game.go("hide")
    assert (game.prompt, game.beat.seat) == (Kind.HANDOFF, 1)


def test_after_the_first_round_a_chime_replaces_the_spoken_orders(launch, heard):
    game = launch(record=TWO, speed="fast", automatic=True)
    game.play_until(lambda: game.prompt is Kind.HANDOFF and game.beat.seat == 1)
    game.play_until(lambda: game.prompt is Kind.HANDOFF and game.beat.seat == 0)
    assert [line for line in heard if "look" in line.lower() and " " in line]
    heard.clear()
    made = len(game.table.sitting.record.asks)
    game.play_until(lambda: game.prompt is Kind.ASK and len(game.table.sitting.record.asks) > made + 2)
    assert {line for line in heard if "look" in line.lower()} == {"look-away", "everyone-look"}
