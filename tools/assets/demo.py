"""Makes the README's screenshot and animation from real play."""

import argparse
import tempfile
from pathlib import Path

import pygame
from PIL import Image

from gofish_game.engine import Asked, Booked, LuckyDraw
from gofish_game.match.beats import Show
from tools.driver import Driver, headless

DOCS = Path(__file__).resolve().parents[2] / "docs"
PLAYERS = "Frog,cpu:minnow,cpu:perch,cpu:shark"
SIZE, RATE, SECONDS, LIMIT = (592, 333), 12, 12, 3_000_000


def photograph(game: Driver, size: tuple[int, int]) -> Image.Image:
    surface = game.pixels()
    whole = Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))
    return whole.resize(size, Image.Resampling.LANCZOS)


def advance(game: Driver) -> None:
    """One frame. The person takes the ask in focus, after a moment."""
    if game.prompt and game.scene.controller.idle > 0.6:
        game.enter()
    game.tick(1 / RATE)


def start(home: Path, seed: int) -> Driver:
    return Driver(home / str(seed), "--players", PLAYERS, "--seed", str(seed), size="1920x1080")


def liveliest(home: Path) -> tuple[int, int]:
    """A seed, and a frame from which the person lays a book and somebody has a lucky draw."""
    for seed in range(100):
        with start(home, seed) as game:
            booked = lucky = -SECONDS * RATE
            for frame in range(150 * RATE):
                advance(game)
                event = game.beat.event if game.at_table and isinstance(game.beat, Show) else None
                booked = frame if isinstance(event, Booked) and event.seat == 0 else booked
                lucky = frame if isinstance(event, LuckyDraw) else lucky
                if event and frame - min(booked, lucky) < (SECONDS - 7) * RATE and game.beat.view.pond > 8:
                    return seed, max(0, frame - (SECONDS - 3) * RATE)
    raise SystemExit("No game had both a book and a lucky draw close together.")


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    headless()
    with tempfile.TemporaryDirectory() as folder:
        seed, first = liveliest(Path(folder))
        with start(Path(folder) / "again", seed) as game:
            frames = []
            for frame in range(first + SECONDS * RATE):
                advance(game)
                if frame >= first:
                    frames.append(photograph(game, SIZE))
            while not (
                isinstance(game.beat, Show)
                and isinstance(game.beat.event, Asked)
                and (game.beat.event.seat, game.beat.event.target) == (3, 0)  # the Shark asks the person
            ):
                advance(game)
            game.wait(1.25)
            photograph(game, (1600, 900)).save(DOCS / "table.png", optimize=True)
    # One palette for all, so that what stands still costs nothing.
    sheet = Image.new("RGB", (SIZE[0], SIZE[1] * 12))
    for place in range(12):
        sheet.paste(frames[place * len(frames) // 12], (0, SIZE[1] * place))
    palette = sheet.quantize(255, Image.Quantize.FASTOCTREE)
    head, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    head.save(
        DOCS / "play.gif", save_all=True, append_images=rest, duration=1000 // RATE, loop=0, optimize=True
    )
    size = (DOCS / "play.gif").stat().st_size
    print(f"docs/play.gif is {size / 1e6:.1f} MB")
    if size > LIMIT:
        raise SystemExit("That is too large for a README.")


if __name__ == "__main__":
    main()
