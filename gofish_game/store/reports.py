"""The report of an unexpected error. It stays on this computer."""

import platform
import sys
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from gofish_game import __version__

from .disk import Disk, fresh_name

FORMAT = 1


def write_report(error: BaseException, folder: Path) -> Path | None:
    """Into `folder`, or else the system's temporary one. None if neither takes it."""
    lines = (
        f"Go Fish error report, format {FORMAT}",
        f"version: {__version__}",
        f"time: {datetime.now().astimezone().isoformat(timespec='seconds')}",
        f"python: {sys.version}",
        f"system: {platform.platform()}",
        "",
        "".join(traceback.format_exception(error)),
    )
    data = "\n".join(lines).encode("utf-8", "backslashreplace")
    for place in (lambda: folder, tempfile.gettempdir):  # finding the temporary folder can fail too
        with suppress(OSError):
            path = Path(place(), f"gofish-error-{fresh_name()}.txt")
            Disk(path.parent).write(path, data)
            return path
    return None
