"""Every way into a game, and from its end to the next."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from random import Random

from gofish_game.arcade import lesson as first_game
from gofish_game.arcade import practice
from gofish_game.arcade.quick_games import QUICK_GAMES
from gofish_game.engine import PRESETS
from gofish_game.match import dealing, starting
from gofish_game.match.line_up import against
from gofish_game.match.party import play_off
from gofish_game.match.record import Record
from gofish_game.match.seats import GUEST
from gofish_game.match.sitting import Sitting
from gofish_game.packs.creatures import CREATURES
from gofish_game.packs.pack import Pack
from gofish_game.packs.rotation import counted
from gofish_game.store.practice import sets_of
from gofish_game.words import classroom, labels
from gofish_game.words import party as party_words

from ..context import Context
from .daily.ways import DailyWays
from .decks.chosen import saved_pack, with_pack
from .decks.loading import with_photos
from .graduation import GraduationScene
from .replay import ReplayScene
from .results import ResultsScene, WayOn
from .table.scene import TableScene
from .table.table import Table
from .trip.ways import TripWays


def quick_game(context: Context, id: str) -> None:
    game = QUICK_GAMES[id]
    seats = against(game.against(context.player.level), context.player.seat())
    _begin(context, Record(PRESETS[game.preset], seats, (), mode=id))


def own_game(context: Context) -> None:
    seats = against(context.settings.opponents, context.player.seat())
    _begin(context, Record(context.settings.rules, seats, (), mode="own"))


def party(context: Context, undealt: Record) -> None:
    _begin(context, undealt)


def trip(context: Context) -> TripWays:
    return TripWays(context, partial(_sit_as_dealt, context), partial(resume, context))


def daily(context: Context) -> DailyWays:
    return DailyWays(context, partial(_sit_as_dealt, context), partial(resume, context))


def lesson(context: Context) -> None:
    """It is not a game of the player's own, so it is neither saved nor scored."""
    rivals = [seat.computer for seat in first_game.RECORD.seats if seat.computer]
    record = replace(first_game.RECORD, seats=against(rivals, context.player.seat()))
    sitting = Sitting(record, Random(0), guide=first_game.GUIDE, by_hand=lambda: True)
    as_taught = Record(PRESETS["quick"], against(["minnow"], context.player.seat()), ())  # not pairs
    ready = GraduationScene(context, partial(deal, context, as_taught))

    def finish() -> None:
        context.change(lesson_offered=True)
        context.stack.home(ready)

    context.stack.home(TableScene(Table(context, sitting, CREATURES), finish))


def newest_unfinished(context: Context) -> None:
    if game := context.home.newest_unfinished():
        resume(context, game.id)
    else:
        context.notices.post(labels.NOTHING_TO_CONTINUE)


def resume(context: Context, id: str) -> None:
    if found := context.home.resume(id):
        id, record = found
        _sit(context, record, saved_pack(context, record), id)


def replay(context: Context, record: Record) -> None:
    pack = saved_pack(context, record)
    context.stack.push(with_photos(context, pack, ReplayScene(context, record, pack)))


def open_record(context: Context, record: Record) -> None:
    """A record from a file of the player's. Play goes on as a new game."""
    if record.winners():
        replay(context, record)
    else:
        seats = context.players.recognised(record.seats)
        tied = record.tied and record.tied._replace(seats=context.players.recognised(record.tied.seats))
        going_on = replace(record, seats=seats, tied=tied, assisted=True, for_fun=record.daily is not None)
        _sit(context, going_on, saved_pack(context, record))


def deal(context: Context, undealt: Record, pack_id: str | None = None) -> None:
    """With this pack, or else the one in the settings."""
    context.players.follow(undealt.seats)  # first, since the Letters are those of their language
    with_pack(context, pack_id or context.settings.deck, partial(_deal_from, context, undealt))


def _deal_from(context: Context, undealt: Record, whole: Pack) -> None:
    played = context.settings.sets_played
    record, pack = starting.deal(undealt, whole, _queue(context, undealt, whole), context.rng)
    if counts := counted(whole, pack, played.get(whole.id, {})):
        context.change(sets_played={**played, whole.id: counts})
    water = undealt.water or context.chosen_water()
    _sit(context, replace(record, water=water, assisted=context.seeded), pack)


def _queue(context: Context, undealt: Record, whole: Pack) -> Mapping[str, int]:
    """Only Practise can show that a shaky set has been learnt, so only there does one jump the queue."""
    players = [player for seat in undealt.seats if whole.practise and (player := context.players.of(seat))]
    practised = [sets_of(context.home.index, player, whole.id) for player in players]
    return practice.queue(context.settings.sets_played.get(whole.id, {}), practised)


def _begin(context: Context, undealt: Record) -> None:
    context.change(last_played=undealt.mode, lesson_offered=True)
    deal(context, undealt)


def _sit_as_dealt(context: Context, record: Record) -> None:
    _sit(context, record, saved_pack(context, record))


def _sit(context: Context, record: Record, pack: Pack, id: str | None = None) -> None:
    def finish() -> None:
        ended = game.sitting.record
        context.evening.award(ended)
        context.stack.home(ResultsScene(context, game.id, ended, pack, _ways_on(context, ended, pack)))

    if context.settings.sonar:  # left on, it would mark this game as assisted before anyone had asked
        context.change(sonar=False)
    context.players.follow(record.seats)
    guests = tuple(labels.seat_name(seat) for seat in record.seats if seat.player == GUEST)
    if guests and pack.practise:
        context.notices.explain(classroom.GUESTS.of(names=guests), "practice")
    game = starting.SavedGame(context.home, record, context.rng, lambda: not context.settings.automatic, id)
    context.stack.home(with_photos(context, pack, TableScene(Table(context, game.sitting, pack), finish)))


def _play_off(context: Context, tie: Record, undealt: Record, pack: Pack) -> None:
    context.evening.take_back(tie)
    deal(context, undealt, pack.id)


def _ways_on(context: Context, record: Record, pack: Pack) -> list[WayOn]:
    if record.stop:
        return trip(context).after(record.stop, record.leg)
    if record.daily:
        return daily(context).after(record.daily)
    again: Callable[[], None] = partial(deal, context, dealing.again(record), pack.id)
    if tied := play_off(record):
        settle = WayOn(
            "play-off", party_words.PLAY_OFF, "crown", partial(_play_off, context, record, tied, pack)
        )
        return [settle, WayOn("again", labels.PLAY_AGAIN, "again", again)]
    return [WayOn("again", labels.PLAY_AGAIN, "again", again)]
