"""What lies over the table's corners: the ticker and the arcade score."""

from gofish_game.arcade.points import multiplier, score
from gofish_game.engine import View
from gofish_game.words import log
from gofish_game.words import table as words
from gofish_game.words.cast import Cast

from ...art.animals import head
from ...art.basics import Badge, Panel, heading, icon, label, shout
from ...geometry import Box
from ...input.inputs import Key
from ...paint.lettering import Font, width
from ...paint.picture import Picture
from ...theme import INK, PAPER, SUN
from .rest import Staging

_TEXT = 25


def ticker(view: View, staging: Staging, reminders: bool) -> Picture:
    box, cast = staging.layout.ticker, staging.cast
    picture = [
        Panel(box.w, box.h, PAPER, 24, INK if staging.theme.high_contrast else None).over(box),
        icon("log", 40).at(box.right - 30, box.cy - 22),
        Badge(36, 36, Key.LOG.upper(), INK, PAPER).at(box.right - 30, box.cy + 24),
    ]
    entries = log.entries(cast, view.history) if reminders else log.last_ask(cast, view.history)
    room, rows = box.w - 114, []
    left = box.h - 4
    for entry in reversed(entries):
        needed = width(entry.text, Font.WORDS, _TEXT * staging.theme.text_scale)
        h = 40 if needed <= room else 60 if needed <= room * 1.7 else 120
        if (left := left - h) < 0:
            break
        rows.append((entry, h))
    if not rows:
        return [*picture, label(box.inset(24), log.EMPTY, _TEXT, "left")]
    y = box.cy - sum(h for _, h in rows) / 2
    for entry, h in reversed(rows):
        who = icon("waves", 36) if entry.seat is None else head(cast.seats[entry.seat], 42)
        picture += [
            who.at(box.x + 31, y + h / 2),
            label(Box(box.x + 58, y, room, h), entry.text, _TEXT, "left"),
        ]
        y += h
    return picture


def scorer(view: View, cast: Cast) -> int | None:
    """Whose points are on show: the one person's, or at a party those of the person on turn."""
    if cast.you is not None:
        return cast.you
    return view.turn if view.turn is not None and cast.seats[view.turn].is_person else None


def scoreboard(view: View, staging: Staging) -> Picture:
    if (seat := scorer(view, staging.cast)) is None:
        return []
    box, (points, streak, _) = staging.layout.score, score(view.history, seat, staging.cast.seats)
    picture = [shout(Box(box.x + 50, box.y, box.w - 56, 76), words.points(points), 62, SUN, "right")]
    if staging.cast.you is None:
        picture.append(head(staging.cast.seats[seat], 56).at(box.x + 24, box.y + 38))
    line = Box(box.x, box.y + 74, box.w - 6, 46)
    if streak > 1:
        picture.append(shout(line, words.streak(multiplier(streak)), 34, align="right"))
    else:
        picture.append(heading(line, words.POINTS, 28, "right"))
    return picture
