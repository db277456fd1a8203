"""Colours, text size, motion and language, in one value."""

from dataclasses import dataclass
from typing import Self

from gofish_game.engine import RANKS, Rank
from gofish_game.store.settings import Settings

INK = "#17324d"
PAPER = "#fffaf0"
CORAL = "#f2624b"
SUN = "#ffc93c"
DEEP = "#0e6f9e"
WATER = "#35bcd4"
SAND = "#f5dfae"

WHITE = "#ffffff"
CREAM = "#ffe9a8"
MINT = "#c9f0c1"
SKY = "#cdeeff"
PINK = "#ffd0e3"
LILAC = "#d9ccff"
PALE_INK = "#5b6f83"  # what stands in until something is typed
MIST = "#dde3e6"  # what cannot be pressed now
RED = "#b8231b"
GREEN = "#17662f"
BLUE = "#1450b4"

LINE = 4  # the one outline weight
SMALLEST_TEXT = 24  # 2.2% of the screen's height

ANIMAL_COLOURS = {
    "frog": "#ffeaa3",
    "duck": "#8fd6ff",
    "bear": MINT,
    "penguin": PINK,
    "cat": LILAC,
    "rabbit": "#a9ecdf",
    "shark": "#ffc9a8",
}

_TINTS = (
    *("#ffe6cf", "#dbf3d6", "#d6e9ff", "#fff3bf", "#f1e4d3", "#ffdad5", "#eadffb"),
    *("#e9f5c6", "#cff3ee", "#fbdff6", "#ffe1ea", "#dfe8f0", "#d3f1ff"),
)
_HIGH_CONTRAST = {INK: "#000000", PAPER: WHITE, RED: "#990000", **dict.fromkeys(_TINTS, WHITE)}


def tint(rank: Rank) -> str:
    """The pale colour behind a set's picture."""
    return _TINTS[RANKS.index(rank)] if rank in RANKS else CREAM


@dataclass(frozen=True)
class Theme:
    reduced_motion: bool = False
    large_text: bool = False
    high_contrast: bool = False
    four_colours: bool = False
    languages: tuple[str, str] = ("", "")  # so that whatever is kept for a theme is lettered afresh

    @classmethod
    def of(cls, settings: Settings) -> Self:
        return cls(
            settings.reduced_motion,
            settings.large_text,
            settings.high_contrast,
            settings.four_colours,
            (settings.language, settings.cards_language),
        )

    @property
    def text_scale(self) -> float:
        return 1.25 if self.large_text else 1.0

    @property
    def line(self) -> float:
        return LINE * 1.4 if self.high_contrast else LINE

    def colour(self, colour: str) -> str:
        return _HIGH_CONTRAST.get(colour, colour) if self.high_contrast else colour

    def suit_colour(self, suit: str) -> str:
        if self.four_colours:
            return {"C": GREEN, "D": BLUE, "H": RED, "S": INK}[suit]
        return RED if suit in "DH" else INK
