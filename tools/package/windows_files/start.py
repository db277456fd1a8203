"""What the Windows launchers run. A copy that has a folder for games beside it keeps them there."""

import os
import runpy
import sys
from pathlib import Path

SAVES = "Saved games"

if __name__ == "__main__":
    saves = Path(sys.executable).with_name(SAVES)
    if saves.is_dir() and not os.environ.get("GOFISH_HOME"):
        os.environ["GOFISH_HOME"] = str(saves)
    runpy.run_module("gofish_game", run_name="__main__")
