import json
import os
import subprocess
import sys

import pytest

from gofish_game import __version__
from gofish_game.cli import main
from gofish_game.commands.options import parse
from gofish_game.engine import Rules
from gofish_game.ui.scenes.menu.front import MenuScene


def run(capsys, *arguments):
    try:
        code = main(arguments)
    except SystemExit as stop:
        code = stop.code
    return code, *capsys.readouterr()


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("pairs,jokers=true", Rules(book_size=2, jokers=True)),
        ("little,ranks=5", Rules(book_size=2, ranks=5, empty_hand="draw_and_ask")),
        ("pairs,classic,jokers", Rules(jokers=True)),
        ("ranks=5,quick", Rules(ranks=7)),
        ("Pairs, memory, lucky_draw=False", Rules(book_size=2, ask_for="card", lucky_draw=False)),
    ],
)
def test_rules_apply_left_to_right(text, rules):
    assert parse(["--rules", text]).rules == rules


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--players Frog", "2 to 6 players, not 1"),
        ("--players a,b,c,d,e,f,g", "not 7"),
        ("--players Frog,cpu:whale", "no level 'whale'"),
        ("--players Ann,ann", "two players are called"),
        ("--players Ann,,Bo", "name is empty"),
        ("--rules speedy", "no preset 'speedy'"),
        ("--rules book_size=3", "book_size cannot be 3"),
        ("--rules wild=true", "no rule 'wild'"),
        ("--seed x", "--seed"),
        ("--windowed 10x10", "'10x10' is not a size"),
        ("--speed warp", "warp"),
        ("--open nowhere.json", "nowhere.json"),
        ("--open a.json --rules pairs", "--open cannot go with"),
        ("--deck nothing", "nothing"),
        ("--fish", "--fish"),
        ("check-deck nowhere.csv", "nowhere.csv"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(capsys, home, arguments, cause):
    code, out, err = run(capsys, *arguments.split())
    assert code
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err
    assert not home.exists()


def test_an_illegal_ask_in_a_record_is_named(capsys, tmp_path):
    record = {"format": 1, "rules": {}, "seats": [{"name": "A"}, {"name": "B"}], "deck": Rules().cards()}
    (tmp_path / "bad.json").write_text(json.dumps({**record, "asks": [[1, "K"]]}))
    code, _, err = run(capsys, "--open", str(tmp_path / "bad.json"))
    assert code == 1
    assert "holds no card of rank K" in err


def test_version_and_help(capsys):
    assert run(capsys, "--version") == (0, f"gofish {__version__}\n", "")
    assert "--players" in run(capsys, "--help")[1]


def test_a_seed_gives_the_same_shuffle_again(launch):
    decks = [launch("--players", "Frog,cpu:pike", seed=seed).table.sitting.record.deck for seed in (7, 7, 8)]
    assert decks[0] == decks[1] != decks[2]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_no_display_it_says_so_in_one_line():
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    environment = {key: value for key, value in os.environ.items() if key not in unset}
    done = subprocess.run(
        [sys.executable, "-m", "gofish_game"], env=environment, capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "needs a display" in done.stderr


def test_an_unexpected_error_writes_a_report_and_says_where(capsys, home, monkeypatch):
    monkeypatch.setattr(MenuScene, "picture", lambda self: 1 / 0)
    code, _, err = run(capsys, "--windowed")
    (report,) = (home / "reports").iterdir()
    assert code == 1
    assert str(report) in err
    assert "Traceback" not in err
    assert "ZeroDivisionError" in report.read_text()


def test_a_data_folder_that_cannot_be_written_gives_one_warning_and_play_goes_on(launch, home):
    home.write_text("a file, where the folder should be")
    game, warnings = launch(), []
    game.context.notices.post = lambda text, **_: warnings.append(text)
    game.go("little")
    game.play_out()
    game.go("menu", "scores")
    assert len(warnings) == 1
    assert game.scene.levels["minnow"].games == 1


def test_a_damaged_save_is_set_aside_with_a_message(launch, home):
    launch().go("little")
    (path,) = home.glob("games/*.json")
    path.write_text('{"format": 1, "ru')
    game = launch()
    assert any(path.name in text for text in game.texts())
    assert '{"format": 1, "ru' in [
        each.read_text(errors="replace") for each in home.rglob("*") if each.is_file()
    ]


def test_unfinished_and_past_games_are_picked_from_a_list(launch):
    game = launch()
    game.go("little")
    game.play_out()
    game.go("menu", "shark", "pause", "leave", "games", "game:1")
    assert "step" in game.choices
    game.go("back", "game:0")
    assert game.table.sitting.record.mode == "shark"
