"""What the game remembers between runs, apart from games."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from gofish_game.engine import Rules
from gofish_game.match.record import POND
from gofish_game.match.seats import Seat, Sharing
from gofish_game.packs.options import DeckOptions

SPEEDS = ("slow", "normal", "fast", "instant")
VOLUMES = range(5)


@dataclass(frozen=True)
class Settings:
    speed: str = "normal"
    music: int = 2
    effects: int = 3
    voice: int = 4
    muted: bool = False
    reduced_motion: bool = False
    large_text: bool = False
    high_contrast: bool = False
    four_colours: bool = False
    full_screen: bool = True
    by_hand: bool = False
    no_reminders: bool = False
    sonar: bool = False
    lesson_offered: bool = False
    last_played: str = "little"  # the menu door that has the focus
    rules: Rules = field(default_factory=Rules)  # the last mix of house rules
    opponents: tuple[str, ...] = ("perch",)  # the levels in your own game
    helper: bool = False  # Little helper, when playing alone
    party: tuple[Seat, ...] = ()  # the last line-up
    sharing: Sharing = Sharing.WATCH
    water: str = POND  # for games off the trip, so long as it is open
    deck: str = "creatures"
    known_decks: tuple[str, ...] = ()  # paths that were dropped on the window
    deck_options: Mapping[str, DeckOptions] = field(default_factory=dict)  # by deck
    sets_played: Mapping[str, Mapping[str, int]] = field(default_factory=dict)  # by deck, then by set
