"""Gathering a party, and its game pads."""

from dataclasses import replace

import pygame
import pytest

from gofish_game.match.beats import Kind
from gofish_game.match.players import Look
from gofish_game.match.record import Tied
from gofish_game.match.seats import GUEST, Seat
from gofish_game.ui.art.animals import Head, Mood
from gofish_game.ui.art.cards import CardFront
from gofish_game.words import party as words
from gofish_game.words import screens
from tests.tables import table

A, B, X, Y = (getattr(pygame, f"CONTROLLER_BUTTON_{name}") for name in "ABXY")
RIGHT, DOWN, START = (
    getattr(pygame, f"CONTROLLER_BUTTON_{name}") for name in ("DPAD_RIGHT", "DPAD_DOWN", "START")
)
TWO = table("Frog,Duck", "2C 2D 3C 4C 5C 6C 7C", "2H 2S 3D 3H 8C 9C TC", pond="KS QS")


def aboard(game):
    return [seat.name for seat in game.context.settings.party]


def press(game, pad, button=A):
    game.post(pygame.CONTROLLERBUTTONDOWN, instance_id=pad, button=button)
    game.post(pygame.CONTROLLERBUTTONUP, instance_id=pad, button=button)
    game.tick()


def test_a_new_party_of_four_is_eight_clicks_from_the_menu_and_then_one_from_the_jetty(launch):
    game = launch()
    clicks = ("party", "add", "who:Cat", "add", "who:Bear", "add", "who:Rabbit", "play")
    for id in clicks:
        game.settle()
        game.click(id)
    assert len(game.table.sitting.record.people) == 4
    assert game.table.sitting.record.rules.ranks == 9
    game = launch()
    game.go("party")
    game.enter()
    assert [seat.name for seat in game.table.cast.seats] == ["Frog", "Cat", "Bear", "Rabbit"]


def test_enter_alone_gathers_a_party_and_starts_it(launch):
    game = launch()
    game.go("party")
    for _ in range(11):
        game.enter()
    assert game.prompt is Kind.HANDOFF


def test_the_classic_game_is_one_press_away(launch):
    game = launch()
    game.gather("")
    game.go("length", "play")
    assert game.table.sitting.record.rules.ranks == 13


@pytest.mark.parametrize(
    ("joining", "presses", "why"),
    [
        ((), (), words.TWO_SEATS),
        (("minnow", "pike"), ("boat:0", "remove:0"), words.ONE_PERSON),
        (("",), ("teams", "boat:1", "flag:1"), words.ONE_TEAM),
        (("",) * 5, ("together",), words.NO_ROOM_FOR_THE_SHARK),
    ],
)
def test_a_party_that_cannot_play_is_told_why(launch, joining, presses, why):
    game = launch()
    game.gather(*joining)
    game.go(*presses, "play")
    assert game.refusal == str(why)


def test_computers_wait_ashore_while_everyone_is_against_the_shark(launch):
    game = launch()
    game.gather("", "pike")
    game.go("together")
    assert "boat:3" not in game.choices
    game.go("each", "play")
    assert [seat.computer for seat in game.table.cast.seats] == [None, None, "pike"]


def test_a_seat_is_a_players_or_a_guests_and_follows_a_rename(launch):
    game = launch()
    mia = game.context.players.add(name="Mia")
    game.gather("Mia", "Rabbit")
    game.context.players.change(mia.id, name="Amelia")
    game.go("play")
    assert [(seat.name, seat.player) for seat in game.table.cast.seats[1:]] == [
        ("Amelia", mia.id),
        ("Rabbit", GUEST),
    ]


def test_a_new_player_is_made_and_named_without_leaving_the_party(launch):
    game = launch()
    game.gather("Duck")
    game.go("add", "new")
    assert not {"look:frog", "look:duck"} & set(game.choices)
    game.go("look:cat", "boat:2", "name:2")
    game.type("Mia")
    game.enter()
    game.go("play")
    mia, seat = game.context.players.named("Mia"), game.table.cast.seats[2]
    assert (seat.name, seat.animal, seat.player) == ("Mia", "cat", mia.id)
    assert game.context.player.name == "Frog"


@pytest.mark.parametrize("waiting", [6, 7, 12])
def test_a_new_player_has_the_last_place_however_many_are_waiting(launch, waiting):
    game = launch()
    for number in range(waiting):
        game.context.players.add(name=f"Child {number}")
    game.go("party", "add")
    while game.scene.page < game.scene.pages - 1:
        assert "new" not in game.choices
        game.key(pygame.K_PAGEDOWN)
    new = game.choices["new"]
    assert not [each.id for each in game.choices.values() if each is not new and each.box.meets(new.box)]


def test_a_player_cannot_take_the_name_of_a_guest_who_is_aboard(launch):
    game = launch()
    game.gather("Duck")
    game.go("boat:0", "name:0")
    game.type("Duck")
    game.enter()
    assert (game.refusal, game.context.player.name) == (str(screens.NAME_TAKEN), "Frog")


def test_a_line_up_from_the_first_release_is_still_aboard(launch):
    game = launch()
    game.context.change(party=(Seat("Ann", "cat", helper=True), Seat("Bear", "bear", "pike")))
    game.go("party", "play")
    assert [(seat.name, seat.helper) for seat in game.table.cast.seats] == [("Ann", True), ("Bear", False)]


def test_the_voice_never_calls_one_person_by_anothers_name(launch, heard):
    seats = (Seat("Mia", "duck"), Seat("Duck", "frog"))
    game = launch(record=replace(TWO, seats=seats), speed="fast")
    game.settle()
    assert "Pass to Mia" in game.texts()
    assert not [line for line in heard if "Duck" in line]


def test_extra_pads_take_boats_and_one_can_start_the_game(launch):
    game = launch()
    game.go("party")
    press(game, 7)
    press(game, 8)
    press(game, 8, DOWN)
    assert (aboard(game), game.context.evening.pads) == (
        ["Frog", "Duck", "Penguin"],
        {7: "guest:Duck", 8: "guest:Penguin"},
    )
    press(game, 7, RIGHT)
    press(game, 8, B)
    assert game.context.evening.pads == {7: game.context.player.id}
    press(game, 7, START)
    assert game.at_table


def test_a_pad_stays_with_its_player_when_another_takes_their_animal(launch):
    game = launch()
    bo = game.context.players.add(Look("frog"), "Bo")
    game.context.players.add(Look("duck"), "Cy")
    game.go("party")
    press(game, 7)
    game.go("add", "who:Cy")
    assert (aboard(game), game.context.evening.pads) == (["Frog", "Bo", "Cy"], {7: bo.id})


def test_only_a_joins(launch):
    game = launch()
    game.go("party")
    for pad, button in enumerate((X, Y, B, START)):
        press(game, pad, button)
    assert (aboard(game), game.context.evening.pads) == ([], {})


@pytest.fixture
def frogs_turn(launch):
    game = launch()
    game.go("party")
    press(game, 7)
    game.go("play")
    return game


def test_off_turn_a_pad_never_acts_or_reveals_a_hand(frogs_turn):
    game = frogs_turn
    for steps in ((), ("reveal",)):
        game.go(*steps)
        before = game.beat, game.focus, game.scene
        for button in range(15):
            game.wait(0.9, 0.45)
            press(game, 7, button)
            assert (game.beat, game.focus, game.scene) == before
    game.key(pygame.K_MENU)
    menu = game.scene
    press(game, 7)
    assert game.scene is menu


@pytest.mark.parametrize(("button", "sound"), [(A, "giggle-duck"), (Y, "giggle-duck"), (B, "splash")])
def test_off_turn_a_pad_makes_its_animal_act(frogs_turn, heard, button, sound):
    def duck():
        return next(
            item for item in frogs_turn.picture if isinstance(item.art, Head) and item.art.animal == "duck"
        )

    frogs_turn.go("reveal")
    assert duck().art.mood not in (Mood.GRIN, Mood.CHEER)
    heard.clear()
    press(frogs_turn, 7, button)
    assert (duck().art.mood in (Mood.GRIN, Mood.CHEER), heard) == (True, [sound])


def test_a_pad_that_sleeps_and_wakes_is_still_only_its_seats(frogs_turn):
    frogs_turn.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=7)
    press(frogs_turn, 8)
    assert frogs_turn.prompt is Kind.HANDOFF


def test_the_pad_of_someone_who_is_out_of_a_play_off_does_nothing(launch):
    party = (*TWO.seats, Seat("Cy", "cat", player=GUEST))
    game = launch(record=replace(TWO, tied=Tied(TWO.rules, party, 0, ())))
    game.context.evening.pads[7] = party[-1].who
    game.settle()
    press(game, 7)
    assert game.prompt is Kind.HANDOFF


def test_another_seats_pad_does_not_hold_the_guard_shut_and_its_own_turn_is_its_own(frogs_turn):
    game = frogs_turn
    press(game, 7)
    game.enter()
    assert any(isinstance(item.art, CardFront) for item in game.picture)
    game.play_until(lambda: game.prompt is Kind.HANDOFF and game.beat.seat == 1)
    game.settle()
    press(game, 7)
    assert game.prompt is Kind.ASK
