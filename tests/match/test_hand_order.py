from gofish_game.match.hand_order import HandOrder
from gofish_game.words import verbatim
from gofish_game.words.languages import alphabetical

NAMES = {"2": "Zebra", "3": "apple", "4": "Mango"}
HAND = ("2C", "2H", "3D", "4S", "X1")


def test_a_hand_sorts_by_name_whatever_the_capitals_and_jokers_stay_at_the_back():
    forwards, backwards = (
        HandOrder().by_name(lambda rank: alphabetical(verbatim(NAMES[rank])), 3, backwards=way)
        for way in (False, True)
    )
    assert forwards.groups(HAND) == (("3D",), ("4S",), ("2C", "2H"), ("X1",))
    assert backwards.groups(HAND) == (("2C", "2H"), ("4S",), ("3D",), ("X1",))


def test_a_moved_group_keeps_its_place_for_cards_that_come_later():
    order = HandOrder().moved(("4S",), to_front=True)
    assert order.groups((*HAND, "4C"))[0] == ("4C", "4S")
    assert order.by_rank().groups(HAND)[0] == ("2C", "2H")
