"""What the game remembers between runs, apart from games, and how it is written as JSON."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from gofish_game.engine import Rules
from gofish_game.engine.rules import MAX_PLAYERS
from gofish_game.match.party import Strength, Way
from gofish_game.match.record import POND
from gofish_game.match.seats import Seat, Sharing
from gofish_game.packs.languages import language_tag
from gofish_game.packs.options import PASTED, DeckOptions

from .documents import Field
from .faults import BadFile
from .parts import drawable, plain_seat, read_level, read_rules, read_seats, read_sharing
from .window_place import WindowPlace, read_place

FORMAT = 1
SPEEDS = ("slow", "normal", "fast", "instant")
VOLUMES = range(5)
_COUNTS = range(2**31)


@dataclass(frozen=True)
class Settings:
    language: str = ""  # a code; with none, the system's
    cards_language: str = ""  # with none, the game's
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
    window: WindowPlace | None = None
    automatic: bool = False  # the game fishes, answers and lays books for you
    no_reminders: bool = False
    sonar: bool = False
    lock: bool = False  # the grown-ups' gate stands before settings, decks and players
    lesson_offered: bool = False
    last_played: str = "little"  # the menu door that has the focus
    rules: Rules = field(default_factory=Rules)  # the last mix of house rules
    opponents: tuple[str, ...] = ("perch",)  # the levels in your own game
    helper: bool = False  # Little helper, when playing alone
    party: tuple[Seat, ...] = ()  # the last line-up
    sharing: Sharing = Sharing.WATCH
    party_way: Way = Way.EACH
    short_party: bool = True
    shark_strength: Strength = Strength.SLEEPY
    water: str = POND  # for games off the trip, so long as it is open
    deck: str = "creatures"
    known_decks: tuple[str, ...] = ()  # paths that were dropped on the window
    deck_options: Mapping[str, DeckOptions] = field(default_factory=dict)  # by deck
    sets_played: Mapping[str, Mapping[str, int]] = field(default_factory=dict)  # by deck, then by set


def with_decks(settings: Settings, move: Callable[[str], str], otherwise: str = Settings.deck) -> Settings:
    """With every deck's path moved. A pasted list that has no file lasts one run, so it is left out."""
    return replace(
        settings,
        deck=move(otherwise if settings.deck.startswith(PASTED) else settings.deck),
        known_decks=tuple(dict.fromkeys(map(move, settings.known_decks))),
        deck_options={move(id): of for id, of in settings.deck_options.items() if not id.startswith(PASTED)},
        sets_played={move(id): of for id, of in settings.sets_played.items() if not id.startswith(PASTED)},
    )


def plain(settings: Settings) -> dict[str, Any]:
    return vars(settings) | {
        "window": settings.window and settings.window._asdict(),
        "rules": settings.rules.switches(),
        "party": [plain_seat(seat) for seat in settings.party],
        "deck_options": {deck: asdict(options) for deck, options in settings.deck_options.items()},
        "sets_played": {deck: dict(counts) for deck, counts in settings.sets_played.items()},
    }


def decode(document: Field) -> tuple[Settings, BadFile | None]:
    """The settings that are sound, with defaults for the rest, and what is wrong with the first bad one."""
    values, error = {}, None
    for name, default in vars(Settings()).items():
        if (given := document.get(name)).value is not None:
            try:
                values[name] = _READERS[name](given) if name in _READERS else given.of(type(default))
            except BadFile as bad:
                error = error or bad
    return Settings(**values), error


def read_opponents(given: Field) -> tuple[str, ...]:
    if not 0 < len(given.of(list)) < MAX_PLAYERS:
        raise given.bad_value()
    return tuple(map(read_level, given.each()))


def _deck_options(given: Field) -> DeckOptions:
    question, title = (given.get(key).maybe(str) for key in ("question", "title"))
    return DeckOptions(
        column=given.get("column", 0).among(int, _COUNTS),
        question=question and drawable(question),
        practise=given.get("practise", False).of(bool),
        title=title and drawable(title),
        language=language_tag(given.get("language").value),
        deleted=given.get("deleted", False).of(bool),
    )


def _counts(given: Field) -> dict[str, int]:
    return {name: count.among(int, _COUNTS) for name, count in given.entries()}


# Any other setting need only have its default's type.
_READERS: Mapping[str, Callable[[Field], Any]] = {
    "speed": lambda given: given.among(str, SPEEDS),
    **dict.fromkeys(("music", "effects", "voice"), lambda given: given.among(int, VOLUMES)),
    "window": read_place,
    "rules": read_rules,
    "opponents": read_opponents,
    "party": lambda given: read_seats(given, fewest=0),
    "sharing": read_sharing,
    "party_way": lambda given: Way(given.among(str, tuple(Way))),
    "shark_strength": lambda given: Strength(given.among(str, tuple(Strength))),
    "known_decks": lambda given: tuple(path.of(str) for path in given.each()),
    "deck_options": lambda given: {deck: _deck_options(options) for deck, options in given.entries()},
    "sets_played": lambda given: {deck: _counts(counts) for deck, counts in given.entries()},
}
