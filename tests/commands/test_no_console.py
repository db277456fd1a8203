"""Started from an icon, the game shows what stops it in a box. A script never gets one."""

import subprocess
import sys

import pygame
import pytest

import gofish_game.commands
from gofish_game.cli import main
from gofish_game.ui import message_box
from gofish_game.ui.app import App
from gofish_game.ui.scenes.menu.front import MenuScene


@pytest.fixture
def boxes(monkeypatch):
    shown = []
    monkeypatch.setattr(message_box, "_by_windows", lambda title, text: shown.append(text))
    monkeypatch.setattr(
        pygame.display, "message_box", lambda title, text, **_: shown.append(text.replace("\n", " "))
    )
    return shown


@pytest.fixture(params=["pythonw", "desktop entry"])
def from_an_icon(request, monkeypatch):
    def run(*arguments):
        if request.param != "pythonw":
            return main(["--from-desktop", *arguments])
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdout", None)
            patch.setattr(sys, "stderr", None)
            try:
                return main(arguments)
            finally:
                sys.stdout.close()
                sys.stderr.close()

    return run


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [("--fish", 2, "--fish"), ("gone.csv", 2, "gone.csv"), ("--open gone.json", 1, "gone.json")],
)
def test_a_bad_option_or_file_is_shown(from_an_icon, boxes, arguments, status, cause):
    assert from_an_icon(*arguments.split()) == status
    (box,) = boxes
    assert cause in box


def test_a_crash_is_shown_with_its_report(from_an_icon, boxes, home, monkeypatch):
    monkeypatch.setattr(MenuScene, "picture", lambda self: 1 / 0)
    assert from_an_icon("--windowed", "320x240") == 1
    (box,), (report,) = boxes, (home / "reports").iterdir()
    assert "ZeroDivisionError" in box
    assert report.name in box.replace(" ", "")


def test_a_failed_import_is_shown(from_an_icon, boxes, monkeypatch):
    monkeypatch.delattr(gofish_game.commands, "play", raising=False)
    monkeypatch.setitem(sys.modules, "gofish_game.commands.play", None)
    assert from_an_icon() == 1
    (box,) = boxes
    assert "could not start" in box
    assert "ModuleNotFoundError" in box


def test_a_run_that_goes_well_shows_nothing(from_an_icon, boxes, monkeypatch):
    monkeypatch.setattr(App, "run", lambda self: print("a remark", file=sys.stderr))
    assert from_an_icon("--windowed", "320x240") == from_an_icon("--version") == 0
    assert not boxes


def test_a_script_is_never_shown_a_box(boxes, capsys, monkeypatch):
    assert main(["--open", "gone.json"]) == 1
    assert "gone.json" in capsys.readouterr().err
    for command, status in (("check-deck gone.csv", 1), ("print-deck gone.csv a.pdf", 1), ("report", 0)):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdout", None)
            patch.setattr(sys, "stderr", None)
            assert main(command.split()) == status
            sys.stdout.close()
            sys.stderr.close()
    assert not boxes


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has a box of its own")
def test_without_pygame_another_program_shows_the_box(monkeypatch):
    tried = []

    def run(command, **_):
        tried.append(command)
        if command[0] == "zenity":
            raise FileNotFoundError

    monkeypatch.setitem(sys.modules, "pygame", None)
    monkeypatch.setattr(subprocess, "run", run)
    message_box.show_error("Go Fish", "no \udcff.csv")
    assert [command[0] for command in tried] == ["zenity", "kdialog"]
    assert "no ?.csv" in tried[-1]
