"""Who has come to the party, and every way in which that changes. It is kept in the settings."""

from dataclasses import replace

from gofish_game.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from gofish_game.match import line_up, party
from gofish_game.match.party import Way
from gofish_game.match.players import player_id
from gofish_game.match.record import Record
from gofish_game.match.seats import GUEST, Seat
from gofish_game.words import NOTHING, Line
from gofish_game.words import party as words

from ...context import Context


class Gathering:
    def __init__(self, context: Context) -> None:
        self._context = context

    @property
    def way(self) -> Way:
        return self._context.settings.party_way

    @property
    def everyone(self) -> tuple[Seat, ...]:
        """A player comes as they are today, and one who has been removed stays at home."""
        context, seats = self._context, []
        for seat in context.settings.party:
            if not seat.is_person or seat.player == GUEST:
                seats.append(seat)
            elif player := context.players.get(player_id(seat)):
                seats.append(replace(player.seat(), helper=seat.helper, team=seat.team))
            elif seat.player is None:
                seats.append(replace(seat, player=GUEST))
        return _unconfused(seats or [context.player.seat()])

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Those who sail, with the Shark last if everyone is against him."""
        return party.aboard(self.everyone, self.way, self._context.settings.shark_strength)

    @property
    def has_room(self) -> bool:
        return len(self.seats) < MAX_PLAYERS

    def candidates(self, instead_of: Seat | None = None) -> list[Seat]:
        """The players who have yet to join, and then a guest for each free animal."""
        players = self._context.players
        others = [seat for seat in self.everyone if not _same(seat, instead_of)]
        names = {line_up.looks(seat.name) for seat in others}
        waiting = [each.seat() for each in players.all if line_up.looks(each.name) not in names]
        guests = map(_guest, self.free_animals(instead_of))
        return [*waiting, *(guest for guest in guests if not players.named(guest.name))]

    def free_animals(self, instead_of: Seat | None = None) -> list[str]:
        """A computer gives its own up."""
        people = [seat for seat in self.everyone if seat.is_person and not _same(seat, instead_of)]
        return list(line_up.free_animals(people))

    def join(self, seat: Seat) -> None:
        """A computer that was waiting ashore makes room."""
        seats = list(self._flagged())
        if len(seats) == MAX_PLAYERS:
            seats.remove(next(each for each in seats[::-1] if not each.is_person))
        self._keep([*seats, seat])

    def computer(self, level: str, instead_of: Seat | None = None) -> Seat:
        return line_up.newcomer([seat for seat in self.everyone if not _same(seat, instead_of)], level)

    def swap(self, old: Seat, new: Seat) -> None:
        """The new one has its flag, and its pad."""
        new, before = replace(new, team=new.team or old.team), self._flagged()
        self._keep([new if _same(seat, old) else seat for seat in before], before)

    def leave(self, old: Seat) -> None:
        self._keep([seat for seat in self._flagged() if not _same(seat, old)])

    def renamed(self, guest: Seat, text: str) -> Seat:
        """A player's name finds the player."""
        if not line_up.looks(text):
            return replace(guest, name=line_up.default_name(guest.animal))
        player = self._context.players.named(text)
        return player.seat() if player else replace(guest, name=text)

    def why_not_play(self) -> Line:
        seats = self.seats
        if not any(seat.is_person for seat in seats):
            return words.ONE_PERSON
        if self.way is Way.TOGETHER and not seats[-1].net:
            return words.NO_ROOM_FOR_THE_SHARK
        if len(seats) < MIN_PLAYERS:
            return words.TWO_SEATS
        return words.ONE_TEAM if self.way is Way.TEAMS and len({s.team for s in seats}) < 2 else NOTHING

    def game(self) -> Record:
        """Not yet dealt. The evening's trophies carry on."""
        settings, seats = self._context.settings, self.seats
        if self.way is Way.TOGETHER:
            record = party.race(seats)
        else:
            record = party.game(seats, settings.rules, settings.sharing, short=settings.short_party)
        wins = tuple(self.trophies().values())
        return replace(record, wins=wins if any(wins) else ())

    def trophies(self) -> dict[Seat, int]:
        return {seat: self._context.evening.trophies[seat.who] for seat in self.seats}

    def _flagged(self) -> tuple[Seat, ...]:
        """Flags that are on show stay as they are when someone comes or goes."""
        return party.with_flags(self.everyone) if self.way is Way.TEAMS else self.everyone

    def _keep(self, seats: list[Seat], in_place_of: tuple[Seat, ...] = ()) -> None:
        kept = _unconfused(seats)
        self._context.change(party=kept)
        self._context.evening.hand_pads_on(dict(zip(in_place_of or seats, kept, strict=True)))


def _guest(animal: str) -> Seat:
    return Seat(line_up.default_name(animal), animal, player=GUEST)


def _same(seat: Seat, other: Seat | None) -> bool:
    return other is not None and seat.animal == other.animal


def _unconfused(seats: list[Seat]) -> tuple[Seat, ...]:
    return line_up.recast(line_up.told_apart(seats, [n for n, seat in enumerate(seats) if seat.is_person]))
