import pytest

from gofish_game.arcade.goals import Aim, Goal, is_fair, progress
from gofish_game.engine import Ask
from tests.tables import table

DUEL = ("2C 2D 2H 3C 4C 5C 6C", "2S 3D 3H 3S 4D 7C 8C")
THREE = ("2C 3C 4C 5C 6C 7C 8C", "2D 3D 9C 9D TC TD JC", "4D 5D QC QD KC KD AC")


def after(goal, record, *asks):
    """Seat 0's steps, as marks, and how the goal stands."""
    game = record.game()
    for ask in asks:
        game = game.play(Ask(int(ask[0]), ask[1:]))
    steps, met, missed = progress(goal, game.view(0), 0)
    assert progress(goal, game.view(None), 0)[1:] == (met, missed)  # it is public
    return "".join(".x"[step] for step in steps) + " met" * met + " missed" * missed


@pytest.mark.parametrize(
    ("goal", "asks", "found"),
    [
        (Goal(Aim.LAND, rank="4"), "", "x..."),
        (Goal(Aim.LAND, rank="4"), "14", "xx.."),
        (Goal(Aim.LAND, rank="2"), "12", "xxxx met"),
        (Goal(Aim.LAND, rank="3"), "15 03", ".... missed"),
        (Goal(Aim.FIRST_BOOK), "", "xxx."),
        (Goal(Aim.FIRST_BOOK), "12", "xxxx met"),
        (Goal(Aim.FIRST_BOOK), "15 03 07 12", ".... missed"),
        (Goal(Aim.BOOKS, 2), "12", "x."),
        (Goal(Aim.BOOKS, 2), "12 13", "xx met"),
        (Goal(Aim.BOOKS, 13), "15 03", "." * 13 + " missed"),
        (Goal(Aim.CATCHES, 3), "14 15 07 12", "xx."),
        (Goal(Aim.STREAK, 3), "14 12", "xx."),
        (Goal(Aim.STREAK, 3), "14 12 15", "..."),
        (Goal(Aim.STREAK, 3), "14 12 13 15", "xxx met"),
        (Goal(Aim.BIG_CATCH, 3), "14 12", "..."),
        (Goal(Aim.BIG_CATCH, 3), "13", "xxx met"),
        (Goal(Aim.LISTEN), "14", "."),
        (Goal(Aim.LISTEN), "15 08 15 07 18", "x met"),
    ],
)
def test_a_goal_follows_the_game(goal, asks, found):
    record = table("Frog,cpu:perch", *DUEL, pond="TC 9C 8D JC")
    assert after(goal, record, *asks.split()) == found


def test_everyone_has_a_step_of_their_own():
    record, goal = table("Frog,cpu:perch,cpu:perch", *THREE), Goal(Aim.EVERYONE)
    assert [after(goal, record, *asks.split()) for asks in ("24", "24 25", "24 12")] == [".x", ".x", "xx met"]


def test_only_a_book_with_the_joker_in_it_is_a_jokers():
    record = table("Frog,cpu:perch", "X1 2C 2D 3C 4C 5C 6C", "2H 3D 3H 3S 7D 8C 9C", jokers=True)
    goal = Goal(Aim.JOKER_BOOK)
    assert [after(goal, record, *asks) for asks in ([], ["13"], ["13", "12"])] == ["xxx.", "xxx.", "xxxx met"]


def test_the_last_book_is_not_the_latest():
    record = table("Frog,cpu:perch", "2C 2D 2H 3C 3D", "2S 3H 4C 4D 4H", pond="3S 4S 5C 5D 5H 5S", ranks=4)
    assert after(Goal(Aim.LAST_BOOK), record, "12") == "."


@pytest.mark.parametrize(
    ("goal", "fair"),
    [(Goal(Aim.LAND, rank="4"), True), (Goal(Aim.LAND, rank="7"), False), (Goal(Aim.JOKER_BOOK), False)],
)
def test_a_deal_is_fair_if_it_gives_a_card_to_start_from(goal, fair):
    assert is_fair(goal, table("Frog,cpu:perch", *DUEL, jokers=True).game().view(0)) is fair


def test_a_deal_that_settles_the_goal_is_not_fair():
    assert not is_fair(Goal(Aim.FIRST_BOOK), table("Frog,cpu:perch", *DUEL, book_size=2).game().view(0))
