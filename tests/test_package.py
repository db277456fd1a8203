"""What stops a build. The apps themselves are tried by check_linux and check_windows."""

import pytest

from tools.package import licences, programs, windows
from tools.package.conda import Package


@pytest.fixture
def gather(tmp_path):
    def gather(*files, conda=()):
        """Of one wheel, which has these files."""
        packages, info = tmp_path / "packages", "codec-1.0.dist-info"
        (packages / info).mkdir(parents=True)
        (packages / info / "METADATA").write_text("Name: codec\nVersion: 1.0\n")
        (packages / info / "RECORD").write_text("".join(f"{file},,\n" for file in files))
        for file in files:
            (packages / file).parent.mkdir(exist_ok=True)
            (packages / file).write_text("terms")
        licences.gather(conda, packages, tmp_path / "out")
        return {path.relative_to(tmp_path / "out").as_posix() for path in tmp_path.glob("out/*/*")}

    return gather


def test_a_library_inside_a_wheel_brings_its_own_licence(gather, tmp_path):
    found = gather("codec-1.0.dist-info/LICENSE", "codec.libs/libheif-7a3e.so.1", "SDL2.dll")
    assert found == {"codec/LICENSE.txt", "heif/lgpl-3.txt", "heif/gpl-3.txt", "sdl2/sdl2.txt"}
    assert "strukturag/libheif" in (tmp_path / "out/README.txt").read_text()


@pytest.mark.parametrize(
    ("files", "conda", "named"),
    [
        (["codec.py"], [], "codec"),
        (["codec-1.0.dist-info/LICENSE", "libx265-1.dll"], [], "libx265"),
        (["codec-1.0.dist-info/LICENSE"], [Package("readline", "8", "GPL-3.0-only", ())], "readline"),
    ],
)
def test_anything_without_a_licence_stops_the_build(gather, files, conda, named):
    with pytest.raises(SystemExit, match=named):
        gather(*files, conda=conda)


def test_every_missing_program_is_named_with_its_package(monkeypatch, tmp_path):
    monkeypatch.setattr("platform.system", lambda: "Linux")
    monkeypatch.setattr("platform.machine", lambda: "x86_64")
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SystemExit, match=r"(?s)micromamba: .*apt install nsis.*apt install gcc-mingw"):
        programs.require(*windows.PROGRAMS)
