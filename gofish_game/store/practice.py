"""What each player has practised, read from the index. Unfinished games count."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from gofish_game.arcade.practice import Practised, Tries, by_need, practised
from gofish_game.match.players import Player
from gofish_game.packs.text import bare

from .index import Index
from .practice_rows import deck_key, read_row
from .spreadsheet import as_csv

_HEADINGS = ("player", "deck", "set", "status", "right", "missed", "last_practised")
# Of a game's copies and branches, one counts.
_THE_ONE = "SELECT id FROM games AS other WHERE deal = games.deal ORDER BY counts DESC, time DESC, id"


class DeckPractice(NamedTuple):
    id: str  # as it is stored
    title: str
    sets: Mapping[str, Practised]


def practice_of(index: Index, player: Player, deck: str | None = None) -> list[DeckPractice]:
    """In each deck, by title, or only in the one with this id."""
    where = f"player IN ({', '.join('?' * len(player.ids))})" + " AND deck = ?" * (deck is not None)
    query = f"""deck, games.time, tries FROM practice CROSS JOIN games ON id = game
        WHERE {where} AND id = ({_THE_ONE}) ORDER BY games.time"""
    only = [] if deck is None else [deck_key(index.data_folder, deck)]
    titles, games = dict[str, str](), dict[str, list[tuple[date, Sequence[Tries]]]]()
    for id, title, day, tries in index.select(query, read_row, *player.ids, *only):
        titles[id] = title
        games.setdefault(id, []).append((day, tries))
    decks = (DeckPractice(id, titles[id], practised(games[id])) for id in games)
    return sorted(decks, key=lambda each: bare(each.title))


def sets_of(index: Index, player: Player, deck: str) -> Mapping[str, Practised]:
    return next((each.sets for each in practice_of(index, player, deck)), {})


def report(index: Index, players: Sequence[Player], deck: str | None = None) -> str:
    """As CSV, whose headings and standings are the same in every language."""
    table: list[Sequence[str | int]] = [_HEADINGS]
    for player in players:
        table += [
            (
                player.name,
                each.title,
                one.name,
                one.standing.value,
                one.right,
                one.missed,
                str(one.last or ""),
            )
            for each in practice_of(index, player, deck)
            for one in sorted(each.sets.values(), key=by_need)
        ] or [(player.name, *[""] * (len(_HEADINGS) - 1))]
    return as_csv(table)
