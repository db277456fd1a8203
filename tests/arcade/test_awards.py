from collections import Counter
from dataclasses import replace
from itertools import groupby, pairwise, product

import pytest

from gofish_game.arcade.awards import Award, awards, earned
from gofish_game.engine import PRESETS, Ask, Asked, Booked, Caught, Missed, Rules
from tests.tables import played, table

GAMES = list(product((Rules(), Rules(give="one", ranks=8), PRESETS["little"]), (2, 3, 6), range(5)))


def feats(record):
    """Each seat's feats, read off snapshots, so that they owe nothing to the events that awards count."""
    found = {award: Counter() for award in Award}
    shots = [game.snapshot() for game in record.games()]
    outcomes, kinds, heard, booked = [[] for _ in record.seats], set(), set(), []
    for ask, (was, now) in zip(record.asks, pairwise(shots), strict=True):
        seat, held = was["turn"], [card for card in was["hands"][ask.target] if card[0] == ask.want]
        given = len(held[:1] if record.rules.give == "one" else held)
        outcomes[seat].append(given > 0)
        kinds.add((seat, ask.want))
        heard.add((seat, ask.want))
        if given and (ask.target, ask.want) in heard:
            heard.remove((ask.target, ask.want))
            found[Award.LISTENER][seat] += 1
        found[Award.GENEROUS][ask.target] += given
        found[Award.BIG_CATCH][seat] = max(given, found[Award.BIG_CATCH][seat])
        if not given and was["pond"]:
            found[Award.LUCKY][seat] += record.deck[-was["pond"]][0] == ask.want
        booked.append({each for each, own in enumerate(now["books"]) if own != was["books"][each]})
    for seat, own in enumerate(outcomes):
        runs = [(caught, len(list(run))) for caught, run in groupby(own)]
        found[Award.STREAK][seat] = max((length for caught, length in runs if caught), default=0)
        found[Award.COMEBACK][seat] = max((length for caught, length in runs[:-1] if not caught), default=0)
    # A card that is first held after the deal, and has never been in another hand, came from the pond.
    for card in record.deck[len(record.deck) - shots[0]["pond"] :]:
        found[Award.ANGLER][_first_holder(record, card)] += 1
    booked = [seats for seats in booked if seats]
    found[Award.FIRST_BOOK].update(() if any(shots[0]["books"]) else booked[0])
    found[Award.LAST_BOOK].update(booked[-1])
    found[Award.CURIOUS].update(seat for seat, _ in kinds)
    return found


def _first_holder(record, card):
    for seat in range(len(record.seats)):
        for event in record.game().view(seat).history[1:]:
            if card in (*getattr(event, "cards", ()), getattr(event, "card", None)):
                if event.seat == seat and not isinstance(event, Caught | Booked):
                    return seat
                break
    return None


def test_every_award_is_true_and_every_kind_is_given():
    seen = set()
    for rules, players, seed in GAMES:
        record = played(rules, "Mia" + ",cpu:pike" * (players - 1), seed)
        truth, given = feats(record), awards(record)
        deserved = earned(record.game().view(None).history, players)
        for seat, award in enumerate(given):
            assert award is Award.GOOD_SPORT or award in deserved[seat]
            for each in deserved[seat]:
                assert truth[each][seat] == max(truth[each].values()) > 0, (each, rules, players, seed)
        medals = [award for award in given if award is not Award.GOOD_SPORT]
        assert (len(given), len(set(medals))) == (players, len(medals))
        seen.update(given)
    assert seen == set(Award)


@pytest.mark.parametrize("seed", range(8))
def test_nobody_is_left_a_good_sport_who_could_have_had_a_medal(seed):
    record = played(Rules(ranks=8), "A,B,C,D,E,F", seed)
    options = [[*own, None] for own in earned(record.game().view(None).history, 6)]
    most = max(len(set(choice) - {None}) for choice in product(*options))
    assert len(set(awards(record)) - {Award.GOOD_SPORT}) == most


def test_a_small_feat_earns_nothing():
    history = (Asked(0, 1, "2"), Missed(0, 1, "2"), Asked(0, 1, "2"), Caught(0, 1, ("2C",)))
    assert earned(history, 2) == [[], [Award.GENEROUS]]


def test_a_player_who_never_had_a_turn_still_gets_something_true():
    record = table("Mia,Dad", "2C 3C 4C 5C 6C 7C 8C", "2D 3D 4D 5D 6D 7D 8D", ending="first_out")
    assert awards(replace(record, asks=tuple(Ask(1, rank) for rank in "2345678"))) == (
        Award.STREAK,
        Award.GENEROUS,
    )
