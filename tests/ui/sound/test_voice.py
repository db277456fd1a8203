"""What the game asks the voice to say, against the files on disk. The recording script has no part in it."""

import shutil
from dataclasses import replace
from itertools import pairwise

import pygame
import pytest

from gofish_game.engine import RANKS, SUITS, Asked, Caught, Missed, Rules
from gofish_game.match.seats import CHARACTERS, Seat
from gofish_game.packs.built_in import BUILT_IN
from gofish_game.packs.creatures import CREATURES
from gofish_game.packs.importing.reading import read_text
from gofish_game.packs.making import make_pack
from gofish_game.packs.options import DeckOptions
from gofish_game.ui.sound import Speaker, clips
from gofish_game.ui.sound.clips import clip_file
from gofish_game.words import Line, prompts
from gofish_game.words import table as words
from gofish_game.words.cast import Cast
from tests import tour
from tests.tables import played, seats, table
from tests.voices import prepared

OWN = make_pack(read_text("\n".join(f"word {n}" for n in "abcdefghijklm"), "mine"), DeckOptions())[0]


@pytest.fixture
def said(monkeypatch):
    lines = []
    monkeypatch.setattr(Speaker, "say", lambda self, line: lines.append(line) or 0.0)
    return lines


def unrecorded(lines):
    needed = {clip for line in set(lines) for clip in line.clips()}
    return sorted(f"{clip.speaker}: {clip}" for clip in needed if not clip_file(clip).is_file())


def moments(record, pack):
    """The line for each event of a game, as the room hears it."""
    cast, view = Cast(record.seats, pack), record.game().view(None)
    for count, event in enumerate(view.history, 1):
        yield event, words.spoken_moment(cast, replace(view, history=view.history[:count]))


@pytest.mark.parametrize("walk", tour.WALKS)
def test_all_that_the_screens_say_and_every_name_and_refusal_on_them_is_recorded(launch, said, walk):
    names, refusals = set(), set()

    def look(game):
        for choice in game.choices.values():
            names.add(choice.label)
            refusals.update([choice.act] if isinstance(choice.act, Line) and choice.act else [])

    walk(tour.watched(launch, look))
    assert said and refusals
    assert [str(line) for line in refusals if not list(line.clips())] == []
    assert unrecorded([*said, *names, *refusals]) == []


def test_a_clip_that_is_removed_is_missed(launch, said, tmp_path, monkeypatch):
    game = launch(record=table("Ann,cpu:perch", *tour.HANDS), speed="normal")
    game.go("hand:3C", "question")
    assert unrecorded(said) == []
    lacking = shutil.ignore_patterns("got-any-turtles-*")
    monkeypatch.setattr(clips, "VOICE", shutil.copytree(clips.VOICE, tmp_path / "voice", ignore=lacking))
    assert unrecorded(said) == ["frog: Got any Turtles?"]


@pytest.mark.parametrize("pack", [*BUILT_IN.values(), OWN], ids=lambda pack: pack.title)
def test_every_animal_can_play_with_every_set_of_every_deck(pack):
    lines = []
    for animal, other in pairwise((*CHARACTERS, CHARACTERS[0])):
        two = (Seat("Ann", animal), Seat("Bo", other, "pike"))
        for first in range(0, len(pack.sets), len(RANKS)):
            cast = Cast(two, replace(pack, sets=pack.sets[first:]))
            for rank in RANKS:
                for want in (rank, *(rank + suit for suit in SUITS)):
                    lines += [words.question(cast, 0, 1, want), prompts.not_asked_for(cast, 1, want)]
                lines += [prompts.answer(cast, rank), prompts.right_name(cast, rank)]
    for size, animals in ((2, CHARACTERS[:4]), (4, CHARACTERS[:4]), (4, CHARACTERS[3:])):
        record = played(Rules(book_size=size, jokers=True), "A,B,C,D", 1)
        record = replace(record, seats=tuple(Seat("Ann", animal) for animal in animals))
        lines += [line for _, line in moments(record, pack)]
    assert unrecorded(lines) == []


def test_animals_ask_and_answer_for_themselves_and_no_answer_comes_twice_running():
    record = played(Rules(), "Frog,Duck,Bear", 4)
    answers = {Missed: [], Caught: []}
    for event, line in moments(record, CREATURES):
        if isinstance(event, Asked):
            assert {clip.speaker for clip in line.clips()} == {record.seats[event.seat].animal}
        elif type(event) in answers:
            answers[type(event)].append(answer := next(line.clips()))
            assert answer.speaker == record.seats[event.target].animal
            assert str(line).startswith(str(answer))
    for heard in answers.values():
        for one in (
            heard,
            *([each for each in heard if each.speaker == animal] for animal in CHARACTERS[:3]),
        ):
            takes = [(each.message, each.take) for each in one]
            assert all(take != following for take, following in pairwise(takes))
        assert len({(each.message, each.take) for each in heard}) >= 4  # and some remarks


@pytest.fixture
def speaker(audio_driver):
    speaker = Speaker()
    speaker.update(0)
    yield speaker
    speaker.close()


@pytest.mark.parametrize("animal", CHARACTERS)
def test_any_question_and_its_answer_fit_in_three_seconds(speaker, animal):
    def asks(other, rank):
        two = (Seat(animal.title(), animal), Seat(other.title(), other))
        return words.question(Cast(two, CREATURES), 0, 1, rank)

    questions = [speaker.say(asks(other, rank)) for other in CHARACTERS if other != animal for rank in RANKS]
    answers = [speaker.say(line.by(animal)) for line in (*words.GO_FISH.lines, *words.HERE_YOU_GO.lines)]
    assert all(questions) and all(answers)
    assert max(questions) + max(answers) <= 3


def too_few_seats(game):
    game.go("party")
    game.click("play")


def a_name_taken(game):
    game.go("party", "add", "who:Duck", "boat:1", "name:1")
    game.type("Frog")
    game.enter()


def too_few_ticks(game):
    game.go("decks", "deck:shapes", "tick:0")
    game.click("play")


@pytest.mark.parametrize("blunder", [too_few_seats, a_name_taken, too_few_ticks])
def test_a_refusal_in_the_menus_is_heard(audio_driver, launch, blunder):
    game = launch()
    blunder(game)
    assert game.refusal
    assert pygame.Channel(0).get_sound().get_length() > 1


def test_the_wrong_cards_are_refused_whole_though_the_asker_has_a_typed_name(speaker):
    line = prompts.not_asked_for(Cast(seats("Ann,Bo"), CREATURES), 1, "4")
    assert str(line) == "Not those! Bo asked for Whales."
    assert list(map(str, line.clips())) == ["Not those! Look at what Duck asked for.", "Whales"]
    speaker.prepare([line])
    prepared(speaker)
    assert speaker.say(line) > 2
