"""What the aquarium says, apart from its creatures' names and facts."""

from gofish_game.arcade import deeds
from gofish_game.arcade.deeds import CREATURE_OF, Feat
from gofish_game.arcade.finds import Need, Room
from gofish_game.engine import PRESETS, RANKS
from gofish_game.packs.creatures import CREATURES

from .cast import MANY
from .labels import WATERS
from .line import Line, shown, spoken

ROOMS = {
    Room.BABY: spoken("The nursery"),
    Room.GROWN: spoken("The kelp forest"),
    Room.GRAND: spoken("The sunken palace"),
    Room.FRESH: spoken("The reed bed"),
    Room.OPEN: spoken("The coral garden"),
    Room.RARE: spoken("The shipwreck"),
}
FEED = spoken("Feed them")
SWIM = spoken("Go for a swim")
STEER = spoken("Swim about, and they will follow you!")
MYSTERY = spoken("Who could this be?")
EMPTY = spoken("Nobody lives here yet. Press a shadow!")
COUNT = shown("{found} / {all}")

NEW = spoken("New!")
LOOK = spoken("Look what you found!")
NEW_HAT = spoken("A new hat!")
NEW_BOAT = spoken("A new boat!")
HOW_TO_WEAR = spoken("Press your boat on the menu to try it.")

_KINDS = {CREATURE_OF[rank]: MANY[CREATURES.set_of(rank).many] for rank in RANKS}
_COLLECT = spoken("Collect {many} in a game to find me!", many=_KINDS.values())
_COLLECT_MORE = spoken("Collect more {many} to find me!", many=_KINDS.values())
_BIG_GAMES = spoken("Look in a Family game.")
_GROWING = spoken("I’m still growing. Finish more games!")
_VISIT = spoken("Go on the fishing trip, and finish a game there!")
_RETURN = spoken("Finish one more game there!")
_FEATS = {
    Feat.LUCKY: spoken("Get three lucky draws in one game!"),
    Feat.COMEBACK: spoken("Fall three behind, and then win!"),
    Feat.BEAT_SHARK: spoken("Beat the Shark!"),
    Feat.BIG_CATCH: spoken("Catch three cards at once!"),
    Feat.RUN: spoken("Make four catches in a row!"),
    Feat.PARTY: spoken("Finish a game with a friend!"),
    Feat.DAILY: spoken("Finish the daily pond. Look for the bottle!"),
    Feat.GENEROUS: spoken("Give away ten cards in one game!"),
    Feat.BY_A_MILE: spoken("Win a game by six or more!"),
    Feat.FIRST_AND_LAST: spoken("Lay down the first cards of a game, and the last!"),
}


def how_to_find(need: Need, done: int) -> tuple[Line, Line]:
    """A heading and a sentence. `done` is how many times the deed has been done so far."""
    for place, (creature, many) in enumerate(_KINDS.items()):
        if need.deed == deeds.book_of(creature):
            line = (_COLLECT_MORE if done else _COLLECT).of(many=many)
            return MYSTERY, line if place < PRESETS["little"].ranks else line.then(_BIG_GAMES)
    for water, name in WATERS.items():
        if need.deed == deeds.game_on(water):
            return name, _RETURN if done else _VISIT
    return MYSTERY, _GROWING if need.deed == deeds.GAME else _FEATS[Feat(need.deed)]
