"""Choosing a language, what each one says of itself, and why a language's file is refused."""

import unicodedata
from collections.abc import Iterator

from gofish_game.engine import Rank
from gofish_game.engine.cards import JOKER_RANK

from .language import ENGLISH, Language
from .line import Line, shown, spoken
from .speech import language_name

LANGUAGE = spoken("Language")
GAME_SPEAKS = shown("The game speaks")
CARDS_SPEAK = shown("The cards speak")
LEARN_ONE = shown("Learn a language!")

# A catalogue gives its own in place of each of these.
OWN_NAME = spoken("English", context="this language’s name, in itself")
ALPHABET = shown("A B C D E F G H I J K L M N O P Q R S T U V W X Y Z", context="alphabet")
KEYBOARD = shown("qwertyuiop asdfghjkl' zxcvbnm-.?", context="keyboard")
_CORNERS = {rank: shown(rank, context="a card’s corner") for rank in "JQKA"}

UNKNOWN = shown("there is no language {code}; the languages are {codes}")
REFUSED = shown("The language file “{file}” cannot be used.")
BAD_NAME = shown("Its name must be a language’s code, as in de.po or pt-BR.po.")
UNREADABLE = shown("It could not be opened.")
TOO_BIG = shown("It is larger than {megabytes} MB.")
NOT_UTF8 = shown("It is not saved as UTF-8.")
BAD_LINE = shown("Line {number} is not what a .po file should hold.")
BAD_PLURALS = shown("Its Plural-Forms header is missing or wrong.")
NO_TRANSLATIONS = shown("It holds no translations.")
SLIPS = shown(
    "In “{file}”, {count} entry has a mistake, and stays in English: “{first}”",
    "In “{file}”, {count} entries have mistakes, and stay in English. The first is “{first}”",
)


def own_name(language: Language) -> Line:
    """One that does not give its name is not passed off as English."""
    if language is not ENGLISH and OWN_NAME.words(language) == OWN_NAME.words(ENGLISH):
        return language_name(language.code).said_as()
    return OWN_NAME.told_in(language)


def index(rank: Rank) -> str:
    """What a card's corner shows, in the language of the cards."""
    if rank in _CORNERS:
        return str(_CORNERS[rank].told_in(Language.cards))
    return "10" if rank == "T" else rank


def index_keys(rank: Rank) -> tuple[str, ...]:
    """Those that pick a card by its corner."""
    if rank == "T":
        return "t", "1", "0"
    return () if rank == JOKER_RANK else (index(rank)[:1].lower(),)


def alphabet(language: Language) -> tuple[str, ...]:
    return tuple(dict.fromkeys(ALPHABET.words(language).split()))


def alphabetical(name: Line) -> tuple[tuple[int, str], ...]:
    """A key to sort by. An accent counts only where the alphabet has that letter: ñ follows n in Spanish."""
    language = name.language or Language.current
    places = {letter.casefold(): place for place, letter in enumerate(alphabet(language))}

    def letters() -> Iterator[str]:
        for letter in unicodedata.normalize("NFC", str(name)).casefold():
            yield from letter if letter in places else unicodedata.normalize("NFKD", letter)

    return tuple(
        (places.get(letter, len(places) if letter.isalpha() else -1), letter)
        for letter in letters()
        if not unicodedata.combining(letter)
    )
