import json
import os
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from gofish_game.engine import Rules
from gofish_game.match.seats import Seat, Sharing
from gofish_game.store.documents import Field
from gofish_game.store.faults import BadFile, Fault
from gofish_game.store.parts import read_seats
from gofish_game.store.records import encode, read_record
from gofish_game.words.files import refusal

MINIMAL = {
    "format": 1,
    "rules": {},
    "seats": [{"name": "Frog"}, {"name": "Bear", "computer": "shark"}],
    "deck": Rules().cards(),
    "asks": [[1, "2"], [1, "3"]],
}


def minimal(**changes):
    return json.dumps(MINIMAL | changes).encode()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


def refused(path):
    with pytest.raises(BadFile) as caught:
        read_record(path)
    return caught.value


def test_every_field_comes_back(path, moments):
    record = replace(
        moments[5],
        seats=(Seat("{0} 青蛙 ../x", "cat", "pike"), Seat('"%s"', "frog", helper=True)),
        started=datetime(2026, 3, 4, 5, 6, 7, tzinfo=UTC),
        mode="trip",
        stop="reef",
        sharing=Sharing.PASS,
        front=1,
        pack={"id": "not UTF-8: \udcff", "sets": [["a", 1]]},
        assisted=True,
        wins=(2, 0),
        missed=("2", "5"),
        water="lake",
    )
    path.write_bytes(encode(record))
    assert read_record(path) == record


def test_a_minimal_record_opens_despite_a_byte_order_mark_and_unknown_keys(path):
    path.write_bytes(b"\xef\xbb\xbf" + minimal(weather="fine"))
    record = read_record(path)
    assert record.seats == (Seat("Frog", "frog"), Seat("Bear", "bear", "shark"))
    assert (record.rules, len(record.asks), record.started) == (Rules(), 2, None)


def test_seats_get_different_animals_and_drawable_names(path):
    seats = [
        {"name": "A\0n\ud800n", "computer": "pike"},
        {"name": "frog"},
        {"name": "Cat"},
        {"name": "Bo", "animal": "cat"},
        {"name": "\0", "animal": "cat"},
        {"name": "x" * 9999, "animal": "yak"},
    ]
    path.write_bytes(minimal(seats=seats, asks=[]))
    record = read_record(path)
    assert [seat.animal for seat in record.seats] == ["duck", "frog", "bear", "cat", "penguin", "rabbit"]
    assert [seat.name for seat in record.seats] == ["Ann", "frog", "Cat", "Bo", "Penguin", "x" * 200]
    assert record.front == 1


def test_only_one_computer_of_his_level_that_says_so_is_the_shark():
    shark = {"name": "Shark", "animal": "shark", "computer": "shark"}
    seats = [shark | {"computer": None}, shark | {"computer": "pike"}, shark | {"animal": ""}, shark, shark]
    assert [seat.animal for seat in read_seats(Field(seats), 2)] == [
        "frog",
        "duck",
        "bear",
        "shark",
        "penguin",
    ]


def test_a_name_is_one_line_without_control_codes():
    seats = read_seats(Field([{"name": "Mary\nAnn\x1b"}, {"name": "\t"}]), 2)
    assert [seat.name for seat in seats] == ["Mary Ann", "Duck"]


def test_a_game_at_an_unknown_water_is_an_ordinary_game(path):
    path.write_bytes(minimal(mode="trip", stop="bathtub"))
    assert (read_record(path).mode, read_record(path).stop) == ("own", None)


@pytest.mark.parametrize("water", [None, "bathtub", "", 7, True, ["lake"], {"id": "lake"}])
def test_a_game_with_no_known_water_is_on_its_stop_or_else_the_pond(path, water):
    path.write_bytes(minimal(water=water))
    assert read_record(path).played_on == "pond"
    path.write_bytes(minimal(water=water, mode="trip", stop="reef"))
    assert read_record(path).played_on == "reef"


REFUSALS = {
    "it is empty": b" \n",
    "not valid JSON (see line 1)": minimal()[:90],
    "UTF-8": b"\x89PNG\xff",
    "number too long": b'{"format": ' + b"9" * 5000 + b"}",
    "one JSON object": b"[1]",
    "nested too deeply": b"[" * 200_000,
    "objects are nested": minimal(pack={"a": json.loads("[" * 50 + "]" * 50)}),
    "more than 5 MB": minimal(padding="x" * 5 * 2**20),
    "newer version of Go Fish (format 2)": b'{"format": 2, "seats": "anything"}',
    "“format” is missing": b"{}",
    "“format” cannot be 0": minimal(format=0),
    "“format” should be a whole number": minimal(format=True),
    "“rules” should be an object": minimal(rules="pairs"),
    "book_size cannot be 3": minimal(rules={"book_size": 3}),
    "no rule 'self'": minimal(rules={"self": 1}),
    "2 to 6 seats, not 7": minimal(seats=[{"name": "A"}] * 7),
    "“seats[1].name” should be text": minimal(seats=[{"name": "A"}, {"name": 7}]),
    "no computer level 'whale'": minimal(seats=[{"name": "A"}, {"name": "B", "computer": "whale"}]),
    "“deck” should be a list": minimal(deck="2C"),
    "the deck lacks 2C": minimal(deck=Rules().cards()[1:]),
    "the deck has [1]": minimal(deck=[[1]]),
    "ask 2 should be a seat and": minimal(asks=[[1, "2"], [True, "3"]]),
    "ask 2 is illegal: seat 0 holds no card of rank K": minimal(asks=[[1, "2"], [1, "K"]]),
    "is not a rank": minimal(asks=[[1, "7" * 10**6]]),
    "too many asks": minimal(asks=[[1, "2"]] * 50_000),
    "“front” cannot be 2": minimal(front=2),
    "“started” cannot be 'noon'": minimal(started="noon"),
    "“started” cannot be '0001": minimal(started="0001-01-01T00:00+23:00"),
    "“sharing” cannot be 'all'": minimal(sharing="all"),
    "“wins” cannot be [1]": minimal(wins=[1]),
    "“missed[0]” cannot be 'X'": minimal(missed=["X"]),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_refusal_names_the_file_and_the_cause_in_one_short_line(path, cause):
    path.write_bytes(REFUSALS[cause])
    message = str(refusal(refused(path)))
    assert cause in message and str(path) in message
    assert message.isprintable() and len(message) < len(str(path)) + 300
    assert path.read_bytes() == REFUSALS[cause]


def test_a_missing_file_and_a_folder(path):
    assert "no such file" in str(refusal(refused(path)))
    assert "a folder" in str(refusal(refused(path.parent)))


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes and links")
def test_a_pipe_is_not_waited_for_and_a_looped_link_is_unreadable(path):
    os.mkfifo(path)
    assert "not an ordinary file" in str(refusal(refused(path)))
    path.unlink()
    path.symlink_to(path)
    assert "cannot be read" in str(refusal(refused(path)))


def test_an_ask_after_the_end_is_illegal(path, moments):
    path.write_bytes(encode(replace(moments[-1], asks=moments[-1].asks * 2)))
    error = refused(path)
    assert (error.fault, error.number) == (Fault.ILLEGAL_ASK, len(moments))


ODD_VALUES = [None, True, -1, 10**30, float("nan"), "", "\0\ud800", [], {}]
KEYS = [*MINIMAL, "started", "mode", "stop", "sharing", "front", "assisted", "wins", "missed", "pack"]


@pytest.mark.parametrize("key", KEYS)
def test_any_value_anywhere_opens_or_is_refused_in_words(path, key):
    for odd in ODD_VALUES:
        for value in (odd, [odd, odd], [[odd, odd]], {"ranks": odd}, [{"name": "A", "computer": odd}] * 2):
            path.write_bytes(minimal(**{key: value}))
            try:
                assert read_record(path).deck == Rules().cards()
            except BadFile as error:
                assert str(refusal(error)).isprintable()
