import stat
import struct
import zipfile
from random import Random

import pytest

from gofish_game.packs import archives
from gofish_game.packs.archives import unpack
from gofish_game.packs.remarks import BadDeck, Fault


@pytest.fixture
def zipped(tmp_path):
    def make(entries, method=zipfile.ZIP_DEFLATED):
        with zipfile.ZipFile(tmp_path / "deck.zip", "w", method) as archive:
            for name, data in entries.items():
                archive.writestr(name, data)
        return tmp_path / "deck.zip"

    return make


@pytest.fixture
def within(tmp_path):
    return tmp_path / "data" / "unpacked"


def files(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


def fault(path, within):
    with pytest.raises(BadDeck) as refusal:
        unpack(path, within)
    assert files(path.parent) == [path.name]
    return refusal.value.fault


def test_it_is_unpacked_once_and_again_if_a_file_has_been_deleted(zipped, within):
    path, steps = zipped({"a/cat.png": b"1", "dog.png": b"22"}), []
    folder = unpack(path, within)
    assert (unpack(path, within, steps.append), steps) == (folder, [])
    (folder / "dog.png").unlink()
    assert files(unpack(path, within, steps.append)) == ["a/cat.png", "dog.png"]
    assert steps == sorted(steps) and steps[-1] == 1


@pytest.mark.parametrize("name", ["../x", "a/../../x", "..\\x", "{tmp}/x", "C:x", "a/..", ".\u200b./x"])
def test_a_name_that_leads_outside_refuses_the_archive(zipped, within, tmp_path, name):
    assert fault(zipped({"ok": b"", name.format(tmp=tmp_path): b"x"}), within) is Fault.ARCHIVE_ESCAPES


def test_links_devices_and_streams_are_never_made(zipped, within):
    link = zipfile.ZipInfo("out")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    folder = unpack(zipped({link: "..", "out/x": b"", "NUL.png": b"", "ab:c": b"", ".. /y": b""}), within)
    assert files(folder) == [".._/y", "_NUL.png", "ab_c", "out/x"]
    assert not (folder / "out").is_symlink()


def test_too_much_is_refused_before_anything_is_written(zipped, within, monkeypatch):
    monkeypatch.setattr(archives, "ARCHIVE_BYTES", 1000)
    monkeypatch.setattr(archives, "ARCHIVE_FILES", 3)
    assert fault(zipped({"a": bytes(600), "b": bytes(401)}), within) is Fault.ARCHIVE_TOO_BIG
    assert fault(zipped(dict.fromkeys("abcd", b"")), within) is Fault.ARCHIVE_TOO_BIG
    assert fault(zipped({"a": bytes(9)}, zipfile.ZIP_BZIP2), within) is Fault.BAD_ARCHIVE


def test_an_entry_that_understates_its_size_is_refused(zipped, within):
    path = zipped({"a": bytes(3_000_000)})
    path.write_bytes(path.read_bytes().replace(struct.pack("<I", 3_000_000), struct.pack("<I", 10)))
    assert fault(path, within) is Fault.BAD_ARCHIVE


def test_a_cancel_leaves_nothing(zipped, within):
    def cancel(done):
        if done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        unpack(zipped({"a": b"1", "b": b"2"}), within, cancel)
    assert list(within.iterdir()) == []


def test_a_damaged_archive_is_refused_or_stays_in_its_folder(zipped, within, tmp_path):
    path, rng = zipped({"a/cat.png": b"cat" * 20, "dog.png": b"dog"}), Random(1)
    whole, refused = path.read_bytes(), 0
    for _ in range(200):
        data = bytearray(whole)
        for _ in range(3):
            data[rng.randrange(len(data))] = rng.randrange(256)
        path.write_bytes(data)
        try:
            assert unpack(path, within).parent == within
        except BadDeck:
            refused += 1
    assert 0 < refused < 200
    assert all(name.startswith("data/unpacked/") for name in files(tmp_path) if name != path.name)
