"""Runs `gofish check-deck` on each deck in a folder, and compares with the folder's expected.json.

Usage: python tools/run.py check_decks FOLDER
"""

import argparse
import json
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any


def fault_in(path: Path, expected: Mapping[str, Any]) -> str | None:
    """How the command's answer for one deck differs from the expected one, if it does."""
    command = [sys.executable, "-m", "gofish_game", "check-deck", str(path)]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=60, check=False)
    said = result.stderr.strip()
    if "Traceback" in said:
        return f"crashed: {said}"
    if "refused" in expected:
        if result.returncode == 0:
            return "was not refused"
        return None if expected["refused"] in said else f"was refused without {expected['refused']!r}: {said}"
    if result.returncode != 0:
        return f"was refused: {said}"
    sets = [line.split("\t") for line in result.stdout.splitlines()]
    if sets != expected["sets"]:
        return f"was read as {sets}, not {expected['sets']}"
    return "got no remark" if expected.get("remark") and not said else None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds the decks and expected.json")
    folder = parser.parse_args().folder
    try:
        decks = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    except (OSError, ValueError) as error:
        parser.error(f"cannot read expected.json: {error}")
    failures = 0
    for name, expected in decks.items():
        if fault := fault_in(folder / name, expected):
            print(name, fault)
            failures += 1
    print(f"{len(decks) - failures} of {len(decks)} decks read as expected")
    return 1 if failures or not decks else 0


if __name__ == "__main__":
    sys.exit(main())
