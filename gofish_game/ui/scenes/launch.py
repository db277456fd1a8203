"""Every way into a game, and from its end to the next."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import partial
from random import Random

from gofish_game.arcade import lesson as first_game
from gofish_game.arcade.quick_games import QUICK_GAMES
from gofish_game.arcade.trip import STOP_BY_ID, STOPS, Stop
from gofish_game.engine import PRESETS, Game
from gofish_game.match import dealing
from gofish_game.match.line_up import against
from gofish_game.match.record import Record
from gofish_game.match.seats import Seat
from gofish_game.match.sitting import Sitting
from gofish_game.packs.creatures import CREATURES
from gofish_game.packs.pack import Pack
from gofish_game.packs.saved import to_saved
from gofish_game.words import labels

from ..context import Context
from ..scene import Scene
from .decks.chosen import next_sets, pack_named, saved_pack
from .decks.loading import with_photos
from .graduation import GraduationScene
from .replay import ReplayScene
from .results import ResultsScene, Way
from .table.scene import TableScene
from .table.table import Table
from .trip import TripScene


def quick_game(context: Context, id: str) -> None:
    game = QUICK_GAMES[id]
    _begin(context, Record(PRESETS[game.preset], against(game.opponents), (), mode=id))


def own_game(context: Context) -> None:
    _begin(context, Record(context.settings.rules, against(context.settings.opponents), (), mode="own"))


def party(context: Context, seats: tuple[Seat, ...]) -> None:
    record = Record(context.settings.rules, seats, (), mode="party", sharing=context.settings.sharing)
    _begin(context, replace(record, front=record.people[0]))


def trip_map(context: Context, at: Stop | None = None) -> Scene:
    return TripScene(context, partial(trip_stop, context), at)


def trip_stop(context: Context, stop: Stop) -> None:
    _begin(context, Record(stop.rules, against(stop.opponents), (), mode="trip", stop=stop.id))


def lesson(context: Context) -> None:
    """It is not a game of the player's own, so it is neither saved nor scored."""
    context.change(lesson_offered=True)
    sitting = Sitting(first_game.RECORD, Random(0), guide=first_game.GUIDE)
    as_taught = Record(PRESETS["quick"], against(["minnow"]), ())  # books of four, not pairs
    ready = GraduationScene(context, partial(deal, context, as_taught))
    context.stack.home(TableScene(Table(context, sitting, CREATURES), partial(context.stack.home, ready)))


def newest_unfinished(context: Context) -> None:
    if game := context.home.newest_unfinished():
        resume(context, game.id)
    else:
        context.notices.post(labels.NOTHING_TO_CONTINUE)


def resume(context: Context, id: str) -> None:
    if found := context.home.resume(id):
        _sit(context, *found, saved_pack(context, found[1]))


def replay(context: Context, record: Record) -> None:
    pack = saved_pack(context, record)
    context.stack.push(with_photos(context, pack, ReplayScene(context, record, pack)))


def open_record(context: Context, record: Record) -> None:
    """A record from a file of the player's. Play goes on as a new game."""
    if record.game().turn is None:
        replay(context, record)
    else:
        _keep_and_sit(context, replace(record, assisted=True, started=_now()), saved_pack(context, record))


def deal(context: Context, undealt: Record, pack_id: str | None = None) -> None:
    """Shuffle for a record that has its rules and seats, with this pack or else the one in the settings."""
    # A stop's goals need its whole deck.
    whole = CREATURES if undealt.stop else pack_named(context, pack_id or context.settings.deck)
    rules = replace(undealt.rules, ranks=min(undealt.rules.ranks, len(whole.sets)))
    deck = dealing.shuffled(rules, len(undealt.seats), context.rng)
    pack = next_sets(context, whole, rules.ranks)
    undealt = replace(undealt, water=undealt.water or undealt.stop or context.chosen_water())
    record = replace(
        undealt, rules=rules, deck=deck, started=_now(), pack=to_saved(pack), assisted=context.seeded
    )
    _keep_and_sit(context, record, pack)


def _begin(context: Context, undealt: Record) -> None:
    context.change(last_played=undealt.mode, lesson_offered=True)
    deal(context, undealt)


def _now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


def _keep_and_sit(context: Context, record: Record, pack: Pack) -> None:
    id = context.home.new_id()
    context.home.save(id, record)
    _sit(context, id, record, pack)


def _sit(context: Context, id: str, record: Record, pack: Pack) -> None:
    def keep(record: Record, game: Game) -> None:
        nonlocal id
        id = context.home.save(id, record, game)  # it changes if another copy has played on from here

    def finish() -> None:
        context.stack.home(
            ResultsScene(context, id, sitting.record, pack, _ways_on(context, sitting.record, pack))
        )

    sitting = Sitting(record, Random(context.rng.random()), keep, by_hand=lambda: context.settings.by_hand)
    context.stack.home(with_photos(context, pack, TableScene(Table(context, sitting, pack), finish)))


def _ways_on(context: Context, record: Record, pack: Pack) -> list[Way]:
    winners = record.game().winners
    again: Callable[[], None] = partial(deal, context, dealing.again(record), pack.id)
    decider = len(winners) > 1 and len(record.people) > 1
    ways = [Way("again", labels.DECIDER if decider else labels.PLAY_AGAIN, "again", again)]
    if stop := STOP_BY_ID.get(record.stop or ""):
        # By way of the map, which says what is new at the next water.
        onward = STOPS[min(STOPS.index(stop) + 1, len(STOPS) - 1)]
        text = labels.MAP if onward is stop else labels.NEXT_WATER
        ways.insert(0, Way("map", text, "trip", lambda: context.stack.home(trip_map(context, onward))))
    return ways
