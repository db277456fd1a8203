"""What a party keeps from one game to the next, for as long as the game is running."""

from dataclasses import dataclass, field


@dataclass
class Evening:
    pads: dict[int, str] = field(default_factory=dict)  # the animal that each belongs to. Others are shared
    trophies: dict[str, int] = field(default_factory=dict)  # by the name of a seat
    last_pad: int | None = None  # the one that made the last press, if a pad did
