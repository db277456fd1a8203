"""From starting Python to the first frame on screen: the menu, and a bare pygame window of the same size."""

import os
import subprocess
import sys
import tempfile
from statistics import median
from time import perf_counter

BARE = """
import os, pygame
pygame.display.init()
window = pygame.Window(size=(1920, 1080))
window.get_surface().fill("white")
window.flip()
os._exit(0)
"""
GAME = """
import os
from gofish_game import cli
from gofish_game.ui.window import Window
flip = Window.flip
Window.flip = lambda *arguments: flip(*arguments) or os._exit(0)
cli.main(["--windowed", "1920x1080"])
"""


def measure(runs: int) -> tuple[float, float]:
    """The two medians, in milliseconds."""
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "GOFISH_HOME": home, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # pygame is compiled, so the game must be too

        def timed(code: str) -> float:
            start = perf_counter()
            subprocess.run([sys.executable, "-c", code], env=environment, check=True)
            return 1000 * (perf_counter() - start)

        bare, game = zip(*((timed(BARE), timed(GAME)) for _ in range(runs)), strict=True)
    return median(bare), median(game)
