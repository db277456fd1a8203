"""Everyone who plays here. A roster never changes: each edit gives a new one."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from .line_up import default_name, looks, unique
from .outfits import FREE_BOATS, FREE_HATS
from .players import BY_NAME, Player, free_look
from .seats import ANIMALS, GUEST, Seat

# Whoever played alone in the first release was Frog, so those games are this player's.
FIRST = Player(BY_NAME + ANIMALS[0], default_name(ANIMALS[0]), ANIMALS[0])


@dataclass(frozen=True)
class Roster:
    entries: tuple[Player, ...] = ()  # oldest first. The removed stay, so that they can be brought back

    @property
    def present(self) -> tuple[Player, ...]:
        return tuple(player for player in self.entries if not player.removed)

    @property
    def removed_ids(self) -> list[str]:
        return [id for player in self.entries if player.removed for id in player.ids]

    def get(self, id: str | None) -> Player | None:
        """Removed or not."""
        return next((player for player in self.entries if id in player.ids), None)

    def now(self, id: str | None) -> Player | None:
        """Who they are after any number of resets, unless they have been removed."""
        player = self.get(id)
        for _ in self.entries:  # a file that was edited could lead round in a circle
            if not player or not player.removed:
                return player
            player = self.get(player.reset_to)
        return None

    def named(self, name: str) -> Player | None:
        wanted = looks(name)
        return next((player for player in self.present if looks(player.name) == wanted), None)

    def adding(self, player: Player) -> Self:
        return self if self.get(player.id) else self._with(player)

    def changing(self, id: str, fields: Mapping[str, Any]) -> Self:
        return self._with(replace(player, **fields)) if (player := self.get(id)) else self

    def removing(self, id: str) -> Self:
        """Never the last one."""
        others = [player for player in self.present if id not in player.ids]
        return self.changing(id, {"removed": True}) if others else self

    def resetting(self, id: str, new_id: str) -> Self:
        """They begin again under a new id, which no game names, and without the prizes that they wore."""
        if not (old := self.get(id)) or old.removed:
            return self
        hat, boat = old.hat if old.hat in FREE_HATS else None, old.boat if old.boat in FREE_BOATS else None
        fresh = replace(old, id=new_id, also=(), hat=hat, boat=boat, water=None)
        kept = (fresh if player is old else player for player in self.entries)
        return type(self)((*kept, replace(old, removed=True, reset_to=new_id)))

    def restoring(self, id: str) -> Self:
        """Undoes a removal or a reset. Games played since a reset are kept as well."""
        if not (old := self.get(id)) or not old.removed:
            return self
        back = replace(old, removed=False, reset_to=None)
        if not (heir := self.now(id)):
            return self._with(back)
        back = replace(back, name=heir.name, also=(*old.also, *heir.ids))
        return type(self)(tuple(back if each is heir else each for each in self.entries if each is not old))

    def adopting(self, seats: Mapping[str, Seat], *, helper: bool) -> Self:
        """With a player for each of these ids, which games name, made from its seat."""
        roster = self
        for id in sorted(seats, key=lambda id: (id != FIRST.id, id)):
            seat = seats[id]
            if id == GUEST or roster.get(id):
                continue
            if id.startswith(BY_NAME) and (namesake := roster.named(seat.name)):
                roster = roster.changing(namesake.id, {"also": (*namesake.also, id)})
                continue
            helped = seat.helper or (helper and id == FIRST.id)
            player = Player(id, seat.name, seat.animal, seat.own_hat, seat.boat, helper=helped)
            if player.look in (taken := {each.look for each in roster.present}):
                player = player.wearing(free_look(taken, seat.animal))
            roster = roster._with(player)
        return roster

    def _with(self, player: Player) -> Self:
        """In their place, or else last, with a number if someone has their name."""
        if not player.removed:
            others = (each.name for each in self.present if each.id != player.id)
            player = replace(player, name=unique(player.name, others))
        entries = {each.id: each for each in self.entries} | {player.id: player}
        return type(self)(tuple(entries.values()))
