from dataclasses import replace

from gofish_game.match import line_up
from gofish_game.match.seats import Seat
from tests.tables import seats


def test_a_name_gets_its_own_animal_and_nobody_shares_one():
    found = seats("cpu:shark,Zoë,frog,Rabbit,cpu:pike,{0}")
    assert [(seat.name, seat.animal) for seat in found[2:4]] == [("frog", "frog"), ("Rabbit", "rabbit")]
    assert len({seat.animal for seat in found}) == 6
    assert len({line_up.looks(seat.name) for seat in found}) == 6


def test_names_that_look_alike_are_the_same():
    assert len({line_up.looks(name) for name in ("Zoë B", "zoe\u0308b", "Z\u200boë  B", "Ｚoë B")}) == 1


def test_whoever_is_named_after_an_animal_is_that_animal():
    apart = line_up.told_apart([Seat("Mia", "duck"), Seat("duck", "frog")], (0, 1))
    assert [(seat.name, seat.animal) for seat in apart] == [("Mia", "frog"), ("duck", "duck")]


def test_the_first_computer_of_his_level_is_the_shark_and_the_rest_wear_his_hat():
    found = line_up.against(["pike", "shark", "shark"])
    assert [(seat.name, seat.animal, seat.hat) for seat in found[1:]] == [
        ("Duck", "duck", "pike"),
        ("Shark", "shark", None),
        ("Bear", "bear", "shark"),
    ]


def test_a_person_may_have_his_name_but_is_never_the_shark():
    assert seats("Shark,cpu:shark") == (Seat("Shark", "frog"), Seat("Shark 2", "shark", "shark"))


def test_the_shark_follows_his_level_from_seat_to_seat():
    frog, shark, duck = seats("Frog,cpu:shark,cpu:shark")
    assert line_up.recast((frog, replace(shark, computer=None), replace(duck, name="Bo"))) == (
        frog,
        Seat("Bear", "bear"),
        Seat("Bo", "shark", "shark"),
    )
    assert line_up.recast((frog, duck, shark)) == (frog, duck, shark)
