"""A stranger's .zip, unpacked into one folder of its own and never past the limits."""

import hashlib
import io
import re
import shutil
import stat
import tempfile
import zipfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from .limits import ARCHIVE_BYTES, ARCHIVE_FILES, MEGABYTE
from .remarks import BadDeck, Fault
from .text import clean

_DEEPEST = 12  # folders within folders
_LONGEST_NAME = 200  # bytes
_LONGEST_LISTING = 8 * MEGABYTE
_PASSWORD, _UTF8_NAME = 0x1, 0x800  # of an entry's flags
# The other methods cannot be asked for a little at a time, so a small entry could fill the memory.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_OUTSIDE = re.compile(r"^/|^[A-Za-z]:|(^|/)\.\.(/|$)")
_NOT_IN_A_NAME = re.compile(r'[<>:"|?*]|[. ]$')
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d|conin\$|conout\$) *(\.|$)", re.IGNORECASE)
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeError, OverflowError)


class _Sipped(io.BufferedReader):
    """`zipfile` takes in the whole listing at once, and only then could its entries be counted."""

    def read(self, size: int | None = -1, /) -> bytes:
        if (size or 0) > _LONGEST_LISTING:
            raise BadDeck(Fault.ARCHIVE_TOO_BIG, clean(Path(self.name).name))
        return super().read(size)


def unpack(path: Path, within: Path, progress: Callable[[float], object] = lambda done: None) -> Path:
    """The folder in `within` that holds the archive's files. The same files are unpacked only once."""
    file = clean(path.name)
    try:
        with _Sipped(io.FileIO(path)) as source, zipfile.ZipFile(source) as archive:
            entries = _checked(archive.infolist(), file)
            listing = repr([(place, entry.CRC, entry.file_size) for place, entry in entries.items()])
            folder = within / hashlib.sha256(listing.encode()).hexdigest()[:16]
            if not all((folder / place).is_file() for place in entries):
                _write_whole(archive, entries, folder, progress)
            return folder
    except BadDeck:
        raise
    except (*_DAMAGE, ValueError) as error:
        raise BadDeck(Fault.BAD_ARCHIVE, file) from error
    except OSError as error:
        raise BadDeck(Fault.UNREADABLE, file, error.strerror or type(error).__name__) from error


def _checked(listing: list[zipfile.ZipInfo], file: str) -> dict[str, zipfile.ZipInfo]:
    """The files, by where each is to go. `zipfile` gives no more of one than the size that it states."""
    if len(listing) > ARCHIVE_FILES or sum(entry.file_size for entry in listing) > ARCHIVE_BYTES:
        raise BadDeck(Fault.ARCHIVE_TOO_BIG, file)
    entries: dict[str, zipfile.ZipInfo] = {}
    for entry in listing:
        name = clean(_name_of(entry)).replace("\\", "/")
        if _OUTSIDE.search(name) and name != "/":
            raise BadDeck(Fault.ARCHIVE_ESCAPES, file, name[:_LONGEST_NAME])
        parts = [_harmless(part) for part in name.split("/") if part not in ("", ".")]
        if not parts or name.endswith("/") or stat.S_ISLNK(entry.external_attr >> 16):
            continue
        if entry.flag_bits & _PASSWORD or entry.compress_type not in _METHODS or len(parts) > _DEEPEST:
            raise BadDeck(Fault.BAD_ARCHIVE, file)
        entries.setdefault("/".join(parts), entry)
    if not entries:
        raise BadDeck(Fault.EMPTY, file)
    return entries


def _name_of(entry: zipfile.ZipInfo) -> str:
    """macOS writes names as UTF-8 without saying so."""
    if not entry.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):
            return entry.filename.encode("cp437").decode()
    return entry.filename


def _harmless(part: str) -> str:
    """A name that is a plain file's on every system. A set is named after it, and there "_" is a space."""
    part = _NOT_IN_A_NAME.sub("_", part.encode()[-_LONGEST_NAME:].decode(errors="ignore"))
    return f"_{part}" if _WINDOWS_DEVICE.match(part) else part


def _write_whole(
    archive: zipfile.ZipFile,
    entries: dict[str, zipfile.ZipInfo],
    folder: Path,
    progress: Callable[[float], object],
) -> None:
    """All of it or, after a fault or a cancel, none."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    total, done = sum(entry.file_size for entry in entries.values()), 0
    with tempfile.TemporaryDirectory(prefix=".", dir=folder.parent) as scrap:
        whole = Path(scrap, "whole")
        for place, entry in entries.items():
            progress(done / max(total, 1))
            (whole / place).parent.mkdir(parents=True, exist_ok=True)
            with archive.open(entry) as source, (whole / place).open("wb") as target:
                while chunk := source.read(MEGABYTE):
                    done += target.write(chunk)
                    progress(done / total)
        shutil.rmtree(folder, ignore_errors=True)  # what is left of it, if files were deleted
        whole.rename(folder)
