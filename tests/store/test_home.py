import tempfile

import pytest

from gofish_game.store.home import Home, data_folder
from gofish_game.store.reports import write_report


def test_the_data_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("GOFISH_HOME", str(tmp_path))
    assert data_folder() == tmp_path
    monkeypatch.setenv("GOFISH_HOME", "")
    assert data_folder().name == "gofish" and data_folder().is_absolute()


@pytest.mark.parametrize(
    ("title", "name"),
    [("Días", "Días"), ("../a/b\0\n?", "a b"), ("...", "list"), ("CON", "list CON"), ("🐸" * 99, "🐸" * 50)],
)
def test_a_pasted_list_gets_a_safe_and_fresh_name(folder, title, name):
    home = Home(folder)
    paths = [home.keep_list(text, title) for text in ("uno\ndos", "três")]
    assert paths == [home.decks / f"{name}.txt", home.decks / f"{name} 2.txt"]
    assert [path.read_text(encoding="utf-8") for path in paths] == ["uno\ndos", "três"]


def test_the_decks_folder_is_made_on_request(folder):
    home = Home(folder)
    assert home.make_decks_folder() and home.make_decks_folder() and home.decks.is_dir()


def test_a_report_holds_the_traceback(folder):
    with pytest.raises(KeyError) as caught:
        {}["snag"]
    path = write_report(caught.value, folder / "reports")
    assert path.parent == folder / "reports"
    text = path.read_text(encoding="utf-8")
    assert "format 1" in text and "KeyError: 'snag'" in text and "test_a_report_holds_the_traceback" in text


def test_a_report_falls_back_on_the_temporary_folder(folder, tmp_path, monkeypatch):
    folder.write_text("in the way")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    assert write_report(ValueError("\ud800"), folder / "reports").parent == tmp_path
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    assert write_report(ValueError(), folder / "reports") is None
