"""Builds the Windows installer and zip, or the Linux folder, in dist/."""

import argparse
import tempfile
import time
from pathlib import Path

from . import linux, programs, windows
from .product import DIST, megabytes

SYSTEMS = {"windows": windows, "linux": linux}


def main() -> None:
    parser = argparse.ArgumentParser(prog="package", description=__doc__)
    parser.add_argument("system", choices=SYSTEMS)
    system, started = SYSTEMS[parser.parse_args().system], time.monotonic()
    programs.require(*system.PROGRAMS)
    DIST.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="gofish-package-") as scratch:
        for made in system.build(Path(scratch)):
            print(f"{made}: {megabytes(made):.1f} MB")
    print(f"Built in {time.monotonic() - started:.0f} s.")


if __name__ == "__main__":
    main()
