"""A zip of XML parts, as most workbooks and documents are, opened within the limits."""

import hashlib
import io
import posixpath
import re
import tempfile
import zipfile
from functools import cache, lru_cache
from pathlib import Path
from urllib.parse import unquote
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from gofish_game.packs.limits import ARCHIVE_FILES, MOST_ELEMENTS, UNPACKED_BYTES
from gofish_game.packs.photos import names_picture
from gofish_game.packs.remarks import BadDeck, Fault

from ...job import Job

_CHUNK = 2**18  # small enough that the window's thread never waits long
_BOUNDED = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # zipfile unpacks no more of these than they state


class Package:
    def __init__(self, data: bytes, job: Job) -> None:
        if data.count(b"PK\x01\x02") > ARCHIVE_FILES:
            raise BadDeck(Fault.TOO_INTRICATE, job.file)
        self._archive, self._job = zipfile.ZipFile(io.BytesIO(data)), job
        members = self._archive.infolist()
        if any(member.compress_type not in _BOUNDED for member in members):
            raise zipfile.BadZipFile("no office program packs files that way")
        self._size = sum(member.file_size for member in members)
        if self._size > UNPACKED_BYTES:
            raise BadDeck(Fault.UNPACKS_TOO_BIG, job.file)
        self._members = {member.filename.replace("\\", "/").lower(): member for member in members}
        self._pictures: dict[str, Path] = {}
        self._unpacked = self._elements = 0

    def xml(self, part: str, without: tuple[re.Pattern[bytes], ...] = ()) -> Element:
        """A part's tree, with no prefixes on its names. A missing part is empty.

        What matches `without` is cut before it is parsed, which is many times quicker.
        """
        if part.lower() not in self._members:
            return Element("")
        builder, parser = TreeBuilder(), expat.ParserCreate()

        def start(tag: str, attributes: dict[str, str]) -> None:
            self._elements += 1
            builder.start(_local(tag), {_local(name): value for name, value in attributes.items()})

        def refuse(*_: object) -> None:
            raise expat.ExpatError("entities can grow without limit")

        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = start, builder.end
        parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = builder.data, refuse
        with self._archive.open(self._members[part.lower()]) as stream:
            while chunk := stream.read(_CHUNK):
                self._count(len(chunk))
                for pattern in without:
                    chunk = pattern.sub(b"", chunk)
                parser.Parse(chunk)
        parser.Parse(b"", True)
        return builder.close()

    def links(self, part: str) -> dict[str, tuple[str, str]]:
        """The kind and name of each part that this one refers to, by its id."""
        folder, name = posixpath.split(part)
        return {
            link.attrib["Id"]: (
                posixpath.basename(link.get("Type", "")),
                posixpath.normpath(posixpath.join("/", folder, unquote(link.get("Target", "")))).lstrip("/"),
            )
            for link in self.xml(posixpath.join(folder, "_rels", f"{name}.rels"))
        }

    def main_part(self, usual: str) -> str:
        return dict(self.links("").values()).get("officeDocument", usual)

    def picture(self, part: str) -> Path | None:
        """The picture as a file, since saved games hold paths. None if the cards cannot show it."""
        if part.lower() not in self._members or not names_picture(part):
            return None
        if part not in self._pictures:
            data = self._archive.read(self._members[part.lower()])
            self._count(len(data))
            name = re.sub(r"[^\w.-]", "_", posixpath.basename(part))[-64:]
            folder = (self._job.unpacked or Path(_scratch().name)) / hashlib.sha256(data).hexdigest()[:16]
            self._pictures[part] = _saved(data, folder / name, self._job)
        return self._pictures[part]

    def _count(self, size: int) -> None:
        """A part can be named many times over, so what is really unpacked is counted too."""
        self._unpacked += size
        if self._unpacked > UNPACKED_BYTES:
            raise BadDeck(Fault.UNPACKS_TOO_BIG, self._job.file)
        if self._elements > MOST_ELEMENTS:
            raise BadDeck(Fault.TOO_INTRICATE, self._job.file)
        self._job.progress(min(1, self._unpacked / max(1, self._size)))


@lru_cache(maxsize=1024)
def _local(name: str) -> str:
    return name.rpartition(":")[2]


@cache
def _scratch() -> "tempfile.TemporaryDirectory[str]":
    """Kept until the program ends."""
    return tempfile.TemporaryDirectory(prefix="gofish-")


def _saved(data: bytes, path: Path, job: Job) -> Path:
    try:
        if not path.is_file() or path.stat().st_size != len(data):  # a write that was cut short is done again
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
    except OSError as error:
        raise BadDeck(Fault.UNREADABLE, job.file, error.strerror or type(error).__name__) from error
    return path
