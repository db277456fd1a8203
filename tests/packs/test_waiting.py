"""A read tells how far it has got, can be stopped, and is not done twice."""

import shutil
from pathlib import Path

import pytest

from gofish_game.packs.importing.job import Cancelled
from gofish_game.packs.importing.reading import look, read

SAMPLES = Path(__file__).parent / "samples"


def steps_of(path):
    steps = []
    read(path, progress=steps.append)
    return steps


@pytest.mark.parametrize("name", ["book.xlsx", "book.xls", "book.ods", "letter.docx", "letter.rtf"])
def test_a_read_reports_progress_and_can_be_cancelled(tmp_path, name):
    path = Path(shutil.copy(SAMPLES / name, tmp_path))

    def cancel(done):
        raise Cancelled

    with pytest.raises(Cancelled):
        read(path, progress=cancel)
    steps = steps_of(path)
    assert steps == sorted(steps)
    assert (steps[0] < 0.25, steps[-1]) == (True, 1)
    assert steps_of(path) == []


def test_a_list_is_read_again_once_it_or_its_pictures_change(tmp_path, picture):
    (path := tmp_path / "list.csv").write_text("a,1\nb,2\nc,3\nd,pets/d.png\n")
    assert look(path).fault
    photo = picture("pets/d.png")
    assert steps_of(path)
    assert not steps_of(path)
    path.write_text("z,1\nb,2\nc,3\nd,pets/d.png\n")
    assert read(path).rows[0].cells[0].text == "z"
    photo.write_bytes(b"torn")
    assert list(look(path).bad_pictures) == [photo]


def test_a_folder_is_read_again_once_it_gains_a_picture(tmp_path, picture):
    for name in "abcd":
        picture(f"wrapper/pets/{name}.png")
    (tmp_path / "wrapper/pets/e").mkdir()
    assert len(read(tmp_path / "wrapper").rows) == 4
    picture("wrapper/pets/e/1.png")
    assert len(read(tmp_path / "wrapper").rows) == 5
