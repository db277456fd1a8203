"""Real kills, real second copies and real refusals by the system."""

import os
import random
import signal
import sys
import time

import pytest

from gofish_game.store.home import Home
from gofish_game.store.records import encode
from tests.histories import counted, listed

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits, signals and permissions")


@pytest.fixture
def game_file(tmp_path, moments):
    path = tmp_path / "whole game.json"
    path.write_bytes(encode(moments[-1]))
    return path


def test_a_kill_at_any_instant_loses_at_most_the_ask_in_flight(folder, start_copy, game_file, moments):
    script = """
        record = read_record(Path(sys.argv[2]))
        games = list(record.games())
        while True:
            id = home.new_id()
            for asks, game in enumerate(games):
                home.save(id, own(id, replace(record, asks=record.asks[:asks])), game)
                home.change(music=asks % 5, voice=asks % 5)
                print(id, asks, flush=True)
    """
    rng, saved = random.Random(1), {}
    for kill in range(6):
        copy = start_copy(script, game_file)
        # Every other kill comes as the game's last ask is being saved and indexed.
        lines = [copy.stdout.readline() for _ in range(len(moments) - 1 if kill % 2 else rng.randint(1, 40))]
        time.sleep(rng.random() / 500)
        copy.kill()
        saved.update(line.split() for line in lines + copy.stdout.readlines() if line.endswith("\n"))
        home = Home(folder)
        games = {game.id: game for game in listed(home)}
        assert all(games[id].asks - int(asks) in (0, 1) for id, asks in saved.items())
        finished = sum(home.load(id).asks == moments[-1].asks for id in games)
        assert counted(home) == finished
        assert home.settings.music == home.settings.voice
        assert home.take_notices() == []


def test_two_copies_at_once_lose_nothing(folder, start_copy, game_file, moments, play_out, tmp_path):
    script = """
        record, name = read_record(Path(sys.argv[2])), sys.argv[3]
        id, _ = home.resume("shared")
        print("ready", flush=True)
        input()
        for asks, game in enumerate(record.games()):
            branch = home.save(id, replace(record, asks=record.asks[:asks]), game)
        for number in range(20):
            home.save(id := home.new_id(), own(id, record), game)
            home.change(known_decks=(*home.settings.known_decks, f"{name}{number}"), **{name: number % 2})
            listed(home)
        print(branch, len(home.take_notices()))
    """
    Home(folder).save("shared", moments[0])
    other, other_file = play_out(moments[0], seed=7)[-1], tmp_path / "other.json"
    other_file.write_bytes(encode(other))
    copies = [start_copy(script, game_file, "music"), start_copy(script, other_file, "voice")]
    assert [copy.stdout.readline() for copy in copies] == ["ready\n"] * 2
    for copy in copies:
        print(file=copy.stdin, flush=True)
    branches, notices = zip(*(copy.stdout.read().split() for copy in copies), strict=True)
    home = Home(folder)
    assert [home.load(id) for id in branches] == [moments[-1], other]
    assert (len(listed(home)), counted(home)) == (42, 41)
    assert (len(home.settings.known_decks), home.settings.music, home.settings.voice) == (40, 1, 1)
    assert (notices, home.take_notices()) == (("0", "0"), [])


PLAY_ON = """
        from gofish_game.words.files import notice
        record = read_record(Path(sys.argv[2]))
        {trouble}
        for asks in range(2, len(record.asks) + 1):
            home.save("a", replace(record, asks=record.asks[:asks]))
        home.change(music=0)
        print([game.finished for game in listed(home)], *map(notice, home.take_notices()), sep="\\n")
"""
FULL = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))"
# Permissions do not bind root, so the copy first enters the folder and then becomes an ordinary user.
READ_ONLY = (
    "import os, hashlib, fasteners; "  # which that user may not be able to read
    "from gofish_game.store import database, practice_rows; from gofish_game.arcade import deeds; "
    "os.chdir(folder); home = Home(Path()); os.getuid() or os.setuid(65534)"
)


@posix_only
@pytest.mark.parametrize(("trouble", "cause"), [(FULL, "no room"), (READ_ONLY, "cannot be written to")])
def test_a_disk_that_refuses_gives_one_warning(folder, start_copy, game_file, moments, trouble, cause):
    home = Home(folder)
    home.save("a", moments[1])
    home.change(music=4)
    if trouble == READ_ONLY:
        for path in (folder, *folder.rglob("*")):
            path.chmod(0o555)
    finished, warning = start_copy(PLAY_ON.format(trouble=trouble), game_file).stdout.read().splitlines()
    assert finished == "[True]" and cause in warning
    home = Home(folder)
    assert (home.load("a"), home.settings.music) == (moments[1], 4)
    assert ([game.asks for game in listed(home)], home.take_notices()) == ([1], [])
    assert list(folder.rglob("*.part")) == []


@posix_only
def test_what_a_killed_write_left_is_swept_up_once_it_is_old(folder, start_copy, game_file, moments):
    Home(folder).save("a", moments[1])
    die_in_mid_write = FULL + "; import signal; signal.signal(signal.SIGXFSZ, signal.SIG_DFL)"
    no_core = "; resource.setrlimit(resource.RLIMIT_CORE, (0, 0))"
    assert start_copy(PLAY_ON.format(trouble=die_in_mid_write + no_core), game_file).wait() == -signal.SIGXFSZ
    [scrap] = (folder / "games").glob(".*")
    home = Home(folder)
    assert ([game.asks for game in listed(home)], home.take_notices()) == ([1], [])
    assert scrap.exists()
    os.utime(scrap, (1000, 1000))
    home.save("a", moments[2])
    listed(home)
    assert not scrap.exists()
