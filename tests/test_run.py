"""tools/run.py, the one door. It uses the Python that runs the tests, so nothing is installed."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from gofish_game import __version__
from tools import run

SMALL_MATCH = ("--players", "2", "--games", "2", "--rules", "quick")
# Libraries that the tests or a developer may have installed, and the game does not bring.
OPTIONAL = ("numpy", "soundfile", "scipy", "numba", "torch", "hypothesis", "pytest")
IMPORTING = """
import importlib, sys
sys.modules.update(dict.fromkeys(sys.argv[1].split()))
for module in sys.argv[2:]:
    try:
        importlib.import_module(module)
    except ModuleNotFoundError as error:
        print(module, error.name.partition(".")[0])
"""


@pytest.fixture
def installed(monkeypatch):
    libraries = []
    monkeypatch.setattr(run, "prepare", libraries.extend)
    return libraries


@pytest.fixture
def door(installed, monkeypatch, tmp_path, capfd):
    monkeypatch.setattr(run, "PYTHON", Path(sys.executable))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")  # as capfd reads it, whatever Windows' code page
    return lambda *arguments: (run.main(list(arguments)), "".join(capfd.readouterr()).replace("\r\n", "\n"))


@pytest.fixture
def own_player(tmp_path):
    """Named as one of the tools' folders is, which must not hide it."""
    (tmp_path / "measure.py").write_text("def first(view, rng):\n    return view.legal_asks[0]\n")
    return "measure:first"


def test_the_list_says_what_each_tool_does_and_installs_nothing(door, installed):
    status, said = door("tools")
    described = re.findall(r"^  (\w+) +[A-Z].*\.$", said, re.MULTILINE)
    assert (status, installed, described) == (0, [], list(run.TOOLS))
    assert {"make_voice", "shots", "benchmark", "tournament"} <= set(described)


def test_help_is_the_games_and_points_to_the_list(door):
    status, said = door("--help")
    assert status == 0
    assert "--players" in said
    assert "run.py tools" in said


def test_any_other_word_goes_to_the_game_in_the_players_own_folder(door, installed, tmp_path):
    (tmp_path / "pets.txt").write_text("cat\ndog\nfish\nbird\nmouse\n")
    assert door("check-deck", "pets.txt") == (0, "cat\ndog\nfish\nbird\nmouse\n")
    assert door("--version") == (0, f"gofish {__version__}\n")
    status, said = door("driver")
    assert status != 0
    assert said.startswith("gofish: ")
    assert "numpy" not in installed


def test_a_tool_gets_its_arguments_and_gives_its_status(door, own_player):
    status, said = door("tournament", own_player, "sparring:ask_back", *SMALL_MATCH)
    assert status == 0
    assert f"| {own_player} | 1 × sparring:ask_back | 2 |" in said
    assert door("tournament", "nobody", "pike")[0] == 1


def test_a_tools_extra_is_installed_first(door, installed):
    door("make_sounds", "--help")
    assert "soundfile" in installed
    assert "torch" not in installed


def test_the_tournament_is_still_a_script(own_player, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(run.ROOT))  # in place of installing the game
    command = [sys.executable, run.ROOT / "tools/tournament.py", own_player, "sparring:hoarder", *SMALL_MATCH]
    assert own_player.encode() in subprocess.check_output(command, cwd=tmp_path)


@pytest.mark.parametrize("extra", [None, *sorted(set(run.EXTRAS.values()) - {"test"})])
def test_every_tool_imports_or_lacks_only_what_the_door_would_install(extra):
    tools = [tool for tool in run.TOOLS if run.EXTRAS.get(tool) == extra]
    brought = " ".join(run.requirements(tools[0])).replace("-", "_")
    hidden = " ".join(library for library in OPTIONAL if library not in brought)
    command = [sys.executable, "-c", IMPORTING, hidden, *map(run.module_of, tools)]
    said = subprocess.check_output(command, cwd=run.ROOT, text=True)
    lacking = re.findall(r"^(tools\.\S+) (\S+)$", said, re.MULTILINE)
    assert [(module, library) for module, library in lacking if library not in brought] == []


def test_the_docs_and_ci_name_only_tools_that_there_are():
    pages = [
        run.ROOT / "README.md",
        run.ROOT / ".ci/run",
        *run.ROOT.glob("docs/**/*.md"),
        *run.TOOLS.values(),
    ]
    text = "".join(page.read_text(encoding="utf-8") for page in pages)
    assert set(re.findall(r"tools/run\.py ([a-z_]+)\b(?!-)", text)) <= {"test", "tools", *run.TOOLS}
    assert [
        path for path in re.findall(r"(?<!\$)tools/[\w/]+\.py", text) if not (run.ROOT / path).exists()
    ] == []
