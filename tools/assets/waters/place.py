"""All of one water's drawings, and the files that they make."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gofish_game.ui.theme import INK

from .svg import at, dashes, ellipse, shaded, stroke


class Frames(NamedTuple):
    """A moving thing, drawn about its centre."""

    w: int
    h: int
    frames: Sequence[str]


@dataclass(frozen=True)
class Place:
    middle: str  # x is 0 at the middle of the screen
    left: str  # and at its left edge
    right: str  # and at its right edge
    medallion: str
    moving: Mapping[str, Frames]

    def files(self, id: str) -> dict[str, str]:
        groups = (("middle", 960, self.middle), ("left", 0, self.left), ("right", 1920, self.right))
        backdrop = "".join(
            f'<g id="{name}" transform="translate({x} 0)">\n{body}</g>\n' for name, x, body in groups
        )
        files = {f"{id}/backdrop.svg": _file(1920, 1080, backdrop)}
        if self.medallion:
            files[f"{id}.svg"] = _file(160, 160, at(80, 80, self.medallion))
        for name, (w, h, frames) in self.moving.items():
            body = "".join(_frame(place, frame) for place, frame in enumerate(frames))
            files[f"{id}/{name}.svg"] = _file(w, h, at(w / 2, h / 2, body))
        return files


def medallion(sky: Sequence[str], water: Sequence[str], behind: str, before: str = "") -> str:
    """A disc of radius 74, with its horizon at y = 20. Nothing is clipped, so all must fit inside."""
    disc = ellipse(0, 0, 74, 74)
    surface = shaded("M-71.2 20H71.2A74 74 0 0 1-71.2 20Z", 20, 74, *water)
    ripples = dashes(((-36, 40, 20), (30, 48, 24), (-6, 60, 18)), "#ffffff66", 3)
    return shaded(disc, -74, 20, *sky) + behind + surface + ripples + before + stroke(disc, INK, 5)


def _frame(place: int, body: str) -> str:
    hidden = ' display="none"' if place else ""
    return f'<g id="frame-{place}"{hidden}>\n{body}</g>\n'


def _file(w: int, h: int, body: str) -> str:
    lines = body.splitlines(keepends=True)
    gradients = dict.fromkeys(line for line in lines if "Gradient" in line)
    defs = f"<defs>\n{''.join(gradients)}</defs>\n" if gradients else ""
    shapes = "".join(line for line in lines if line not in gradients)
    size = f'width="{w}" height="{h}" viewBox="0 0 {w} {h}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>\n{defs}{shapes}</svg>\n'
