"""What the table shows of the last event: the line that was cast, bubbles, a banner, and moods."""

from gofish_game.engine import Asked, Booked, Caught, Drew, GameOver, LuckyDraw, Missed, TurnBegan, View
from gofish_game.packs.pack import Word
from gofish_game.words import table as words
from gofish_game.words.cast import Cast

from ...art.animals import Mood
from ...art.basics import icon
from ...art.bubbles import bubble, spoken
from ...art.cards import PackArt
from ...art.faces import FaceArt
from ...geometry import Box
from ...motion.glide import Pieces
from ...paint.picture import Art
from ...theme import SUN, Theme
from . import tackle
from .layout import Layout


def pieces(view: View, layout: Layout, cast: Cast, pack_art: PackArt, theme: Theme) -> Pieces:
    def said(key: str, seat: int, text: str, picture: Art | None = None, avoid: Box | None = None) -> Pieces:
        art = bubble(text, theme, min(layout.middle.w, 900), 46 if picture else 36, picture)
        box = _clear_of(layout.bubble_box(seat, art.w, art.h), avoid, layout.screen.box.inset(10))
        return {key: spoken(art, box, layout.places[seat].face)}

    def asking(ask: Asked) -> Pieces:
        text = words.question(cast, ask.target, ask.want)
        start, end = layout.rod(ask.seat), layout.rod(ask.target)
        laid: Pieces = {
            ("line", place): dot for place, dot in enumerate(tackle.line(start, end, layout.pond))
        }
        laid["float"] = tackle.FLOAT.at(*end)
        return laid | said("question", ask.seat, text, wanted(pack_art, ask.want, 100))

    match view.history[-2:]:
        case (*_, Asked() as ask):
            return asking(ask)
        case (Asked() as ask, Missed() | Caught() as answer):
            laid = asking(ask)
            picture = icon("give" if isinstance(answer, Caught) else "waves", 68)
            return laid | said("answer", ask.target, words.moment(cast, view), picture, laid["question"].box)
        case (*_, Drew(seat, empty_hand=False)):
            # Now and then, or it would wear thin.
            return (
                said("sigh", seat, words.SIGHS[cast.seats[seat].animal]) if len(view.history) % 4 == 0 else {}
            )
        case (*_, Booked(seat)):
            banner = _banner(words.moment(cast, view), layout, theme)
            return banner | said("cheer", seat, words.cheer(cast, view, seat), avoid=banner["banner"].box)
        case (*_, TurnBegan()) | ():
            return {}
    return _banner(words.moment(cast, view), layout, theme)


def wanted(pack_art: PackArt, want: str, size: float) -> Art:
    """A picture of what is asked for: the set, or the very card."""
    if len(want) > 1 and pack_art.pack.indexed:
        return pack_art.front(want, max(84, size * 0.84))
    emblem = pack_art.emblem(want[0])
    says_it_again = isinstance(emblem, Word) and not pack_art.pack.built_in
    return icon("question", 64) if says_it_again else FaceArt(size, size, emblem)


def moods(view: View) -> dict[int, Mood]:
    match view.history[-1] if view.history else None:
        case Asked(target=target):
            return {target: Mood.THINK}
        case Caught(seat, target):
            return {seat: Mood.GRIN, target: Mood.DROOP}
        case Missed(seat, target):
            return {seat: Mood.DROOP, target: Mood.GRIN}
        case LuckyDraw(seat) | Booked(seat):
            return {seat: Mood.CHEER}
        case GameOver(winners):
            return dict.fromkeys(winners, Mood.CHEER)
    return {}


def _banner(text: str, layout: Layout, theme: Theme) -> Pieces:
    art = bubble(text, theme, layout.middle.w + 190, 50, fill=SUN)
    return {"banner": art.at(layout.pond.cx, layout.pond.y + 66 + art.h / 2)}


def _clear_of(box: Box, other: Box | None, room: Box) -> Box:
    if other is None or not box.meets(other.inset(-12)):
        return box
    moves = (box._replace(y=other.bottom + 16), box._replace(y=other.y - 16 - box.h))
    return min(moves, key=lambda moved: (moved.kept_in(room) != moved, abs(moved.y - box.y)))
