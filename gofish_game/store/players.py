"""The players, and who of them is playing. Several running copies may each change players.json."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import Any, TypeAlias

from gofish_game.match.line_up import default_name, told_apart
from gofish_game.match.players import BY_NAME, Look, Player, free_look, player_id
from gofish_game.match.roster import FIRST, Roster
from gofish_game.match.seats import GUEST, Seat

from .disk import Disk, token
from .faults import Fault
from .players_file import Stored, encode, read_players

Edit: TypeAlias = Callable[[Roster], Roster]


class Players:
    """An edit is made to the file as it stands then, so no copy undoes another's. There is always one."""

    def __init__(self, disk: Disk, *, helper: bool) -> None:
        """`helper` is the setting from before there were players, which passes to the first."""
        self._disk, self._path = disk, disk.folder / "players.json"
        self._first = replace(FIRST, helper=helper)
        self._unsaved: list[Edit] = []
        found = read_players(self._path)
        self._chosen = found.current  # each copy has its own
        self._take(found.roster)
        if found.error and found.error.fault is not Fault.MISSING:
            self._edit(lambda roster: roster)  # sets a damaged file aside, and keeps what was sound in it

    @property
    def known(self) -> bool:
        """False while the only player is the one that a new data folder begins with."""
        return bool(self._stored.present)

    def get(self, id: str | None) -> Player | None:
        """None once they are removed. After a reset it is who they are now."""
        return self.roster.now(id)

    def named(self, name: str) -> Player | None:
        return self.roster.named(name)

    def of(self, seat: Seat) -> Player | None:
        """Whom this seat's game counts for."""
        player = self.roster.get(player_id(seat))
        return None if player is None or player.removed else player

    def as_now(self, seat: Seat) -> Seat:
        """With its player's present name, hat and boat. It stays the animal that it was dealt as."""
        if not (player := self.of(seat)):
            return seat
        name = player.name if player.has_typed_name or player.animal == seat.animal else seat.name
        now = replace(seat, name=name, own_hat=player.hat, boat=player.boat)
        return seat if now == seat else replace(now, player=player_id(seat))

    def choose(self, id: str) -> None:
        if id != self.current.id:
            self._chosen = id
            self._edit(lambda roster: roster)

    def follow(self, seats: Sequence[Seat]) -> None:
        """Whoever is playing is one of these, if any is a player: so Continue will offer their game."""
        seated = [player for seat in seats if (player := self.of(seat))]
        if seated and self.current not in seated:
            self.choose(seated[0].id)

    def recognised(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        """The seats of someone's file. A player has one at most, and the other people are guests."""
        # An id that was made from a name comes last, since every house's first player has the same one.
        clues: tuple[Callable[[Seat], Player | None], ...] = (
            lambda seat: None if (seat.player or "").startswith(BY_NAME) else self.get(seat.player),
            lambda seat: self.named(seat.name),
            lambda seat: self.get(player_id(seat)),
        )
        ids: dict[int, str] = {}
        for clue, (number, seat) in product(clues, enumerate(seats)):
            if seat.is_person and (player := clue(seat)) and player.id not in ids.values():
                ids.setdefault(number, player.id)
        return tuple(
            replace(seat, player=ids.get(number, GUEST)) if seat.is_person else seat
            for number, seat in enumerate(seats)
        )

    def seated(self, seats: Sequence[Seat], otherwise: str | None = GUEST) -> tuple[Seat, ...]:
        """Each person's name finds its player, who comes in their own look."""
        alone = sum(seat.is_person for seat in seats) == 1  # and so Little helper is a setting
        found = {
            n: replace(player.seat(), helper=player.helper and not alone)
            for n, seat in enumerate(seats)
            if seat.is_person and (player := self.named(seat.name))
        }
        unknown = [replace(seat, player=otherwise) if seat.is_person else seat for seat in seats]
        return told_apart([found.get(n, seat) for n, seat in enumerate(unknown)], found)

    def add(self, look: Look | None = None, name: str | None = None) -> Player:
        """Named after their animal, unless a name is given. Who is playing stays, and lends languages."""
        animal, hat, boat = look or free_look({player.look for player in self.all})
        player = Player(token(), name or default_name(animal), animal, hat, boat)
        player = replace(player, language=self.current.language, cards_language=self.current.cards_language)
        self._edit(lambda roster: roster.adding(player))
        return self.get(player.id) or player

    def change(self, id: str, **fields: Any) -> None:
        self._edit(lambda roster: roster.changing(id, fields))

    def remove(self, id: str) -> None:
        self._edit(lambda roster: roster.removing(id))

    def reset(self, id: str) -> None:
        new_id = token()
        self._edit(lambda roster: roster.resetting(id, new_id))

    def restore(self, id: str) -> None:
        self._edit(lambda roster: roster.restoring(id))

    def adopt(self, seats: Mapping[str, Seat]) -> None:
        """Make players of those whom games name and the roster lacks."""

        def adopting(roster: Roster) -> Roster:
            return roster.adopting(seats, helper=self._first.helper)

        if adopting(self._stored) != self._stored:
            self._unsaved.append(adopting)  # without the first player, who may never have played here
            self._take(adopting(self._stored))
            self.save()

    def save(self) -> None:
        """Whatever the disk has yet to take."""
        if not self._unsaved:
            return
        with self._disk.trying(), self._disk.turn():
            found = read_players(self._path)
            if found.error and not self._disk.clear_away(found.error):
                return
            roster = found.roster if found.roster.entries else self._stored
            for edit in self._unsaved:
                roster = edit(roster)
            self._take(roster)
            self._disk.write(self._path, encode(Stored(roster, self.current.id, found.document)), flush=True)
            self._unsaved.clear()

    def look_again(self) -> None:
        """At what other copies have changed."""
        found = read_players(self._path)
        if not found.error and not self._unsaved:
            self._take(found.roster)

    def _edit(self, edit: Edit) -> None:
        self._unsaved.append(lambda roster: edit(self._with_someone(roster)))
        self._take(edit(self.roster))
        self.save()

    def _with_someone(self, roster: Roster) -> Roster:
        return roster if roster.present else roster.adding(self._first).restoring(self._first.id)

    def _take(self, roster: Roster) -> None:
        self._stored, self.roster = roster, self._with_someone(roster)
        self.all: tuple[Player, ...] = self.roster.present  # oldest first
        self.current: Player = self.get(self._chosen) or self.all[0]
