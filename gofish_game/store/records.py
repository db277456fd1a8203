"""A record as a file. docs/developers/formats.md describes the format."""

from collections import deque
from collections.abc import Iterator
from datetime import date, datetime
from pathlib import Path

from gofish_game.arcade.trip import STOP_BY_ID
from gofish_game.engine import RANKS, Ask, Game, IllegalAsk, Rank, Rules
from gofish_game.engine.rules import MIN_PLAYERS
from gofish_game.match.record import MOST_NAMINGS, Naming, Record, Tied
from gofish_game.match.seats import Sharing

from . import documents
from .documents import Field
from .faults import BadFile, Fault
from .parts import plain_seat, read_rules, read_seats, read_sharing

FORMAT = 1
# Some rules let the same cards go round for ever, and 5 MB of that would take hours to replay.
MAX_ASKS = 5000
_TALLIES = range(1_000_000)
_LEGS = range(1, 4)


def encode(record: Record) -> bytes:
    return documents.dump(
        {
            "format": FORMAT,
            "started": record.started and record.started.isoformat(),
            "mode": record.mode,
            "stop": record.stop,
            "water": record.water,
            **({"leg": record.leg} if record.leg else {}),
            **({"daily": record.daily.isoformat()} if record.daily else {}),
            **({"for_fun": True} if record.for_fun else {}),
            "rules": record.rules.switches(),
            "seats": [plain_seat(seat) for seat in record.seats],
            "sharing": record.sharing,
            "front": record.front,
            "assisted": record.assisted,
            "wins": record.wins,
            **({"tied": _plain_tied(record.tied)} if record.tied else {}),
            "missed": record.missed,
            **({"named": record.named} if record.named else {}),
            "pack": None if record.pack is None else dict(record.pack),
            "deck": record.deck,
            "asks": record.asks,
        }
    )


def read_record(path: Path) -> Record:
    """A record whose every ask is legal, or `BadFile`. The file is only read."""
    return deque(read_slowly(path), maxlen=1)[0][0]


def read_slowly(path: Path) -> Iterator[tuple[Record, Game]]:
    """As `read_record`, an ask at a time: the record, with the game as far as it has been checked."""
    record, asks = documents.read(path, FORMAT, _decode), 0
    try:
        for game in record.games():
            yield record, game
            asks += 1
    except IllegalAsk as error:
        raise BadFile(Fault.ILLEGAL_ASK, number=asks, detail=error.args[0], path=path) from None
    except ValueError as error:
        raise BadFile(Fault.BAD_DEAL, detail=error.args[0], path=path) from None


def _decode(document: Field) -> Record:
    rules = read_rules(document["rules"])
    seats = read_seats(document["seats"], MIN_PLAYERS)
    first_person = next((number for number, seat in enumerate(seats) if seat.is_person), 0)
    mode, stop = document.get("mode", Record.mode).of(str), document.get("stop").maybe(str)
    if stop not in STOP_BY_ID:  # a water that this version lacks is still a good game
        mode, stop = Record.mode if mode == "trip" else mode, None
    water = document.get("water").value  # only scenery, so no value is worth refusing a game for
    return Record(
        rules=rules,
        seats=seats,
        deck=tuple(document["deck"].of(list)),
        asks=_asks(document["asks"]),
        started=_time(document.get("started")),
        mode=mode,
        stop=stop,
        sharing=read_sharing(document.get("sharing", Sharing.WATCH.value)),
        front=document.get("front", first_person).among(int, range(len(seats))),
        pack=document.get("pack").maybe(dict),
        assisted=document.get("assisted", False).of(bool),
        wins=_wins(document.get("wins", []), len(seats)),
        tied=None if document.get("tied").value is None else _tied(document["tied"]),
        missed=_missed(document.get("missed", []), rules),
        named=_named(document.get("named", []), rules, len(seats)),
        water=water if isinstance(water, str) and water in STOP_BY_ID else None,
        leg=leg.among(int, _LEGS) if stop and (leg := document.get("leg")).value is not None else None,
        daily=_date(document.get("daily")),
        for_fun=document.get("for_fun", False).of(bool),
    )


def _asks(field: Field) -> tuple[Ask, ...]:
    if len(field.of(list)) > MAX_ASKS:
        raise BadFile(Fault.TOO_MANY_ASKS, number=MAX_ASKS)
    for number, ask in enumerate(field.value, 1):
        if type(ask) is not list or list(map(type, ask)) != [int, str]:
            raise BadFile(Fault.NOT_AN_ASK, number=number, detail=repr(ask))
    return tuple(Ask(*ask) for ask in field.value)


def _time(field: Field) -> datetime | None:
    if field.value is None:
        return None
    try:
        time = datetime.fromisoformat(field.of(str))
        time.astimezone()  # fails near the calendar's ends, and had better do so here than on a screen
    except (ValueError, OverflowError, OSError):
        raise field.bad_value() from None
    return time


def _date(field: Field) -> date | None:
    try:
        return None if field.value is None else date.fromisoformat(field.of(str))
    except ValueError:
        raise field.bad_value() from None


def _plain_tied(tied: Tied) -> dict[str, object]:
    seats = [plain_seat(seat) for seat in tied.seats]
    return tied._asdict() | {"rules": tied.rules.switches(), "seats": seats}


def _tied(field: Field) -> Tied:
    seats = read_seats(field["seats"], MIN_PLAYERS)
    front, wins = field["front"].among(int, range(len(seats))), _wins(field["wins"], len(seats))
    return Tied(read_rules(field["rules"]), seats, front, wins)


def _wins(field: Field, players: int) -> tuple[int, ...]:
    if len(field.of(list)) not in (0, players):
        raise field.bad_value()
    return tuple(tally.among(int, _TALLIES) for tally in field.each())


def _missed(field: Field, rules: Rules) -> tuple[Rank, ...]:
    if len(field.of(list)) > MAX_ASKS:
        raise field.bad_value()
    return tuple(rank.among(str, tuple(RANKS[: rules.ranks])) for rank in field.each())


def _named(field: Field, rules: Rules, players: int) -> tuple[Naming, ...]:
    def naming(each: Field) -> Naming:
        if len(each.of(list)) != len(Naming._fields):
            raise each.bad_value()
        seat, rank, right = each.each()
        return Naming(seat.among(int, range(players)), rank.among(str, ranks), right.of(bool))

    ranks = tuple(RANKS[: rules.ranks])
    if len(field.of(list)) > MOST_NAMINGS:
        raise field.bad_value()
    return tuple(map(naming, field.each()))
