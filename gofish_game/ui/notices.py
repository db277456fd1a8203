"""Messages, mostly about files, shown one at a time over any scene while play goes on."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

from gofish_game.words import Line, screens

from .art.basics import icon
from .art.bubbles import Bubble, bubble
from .geometry import Box
from .input.inputs import Input, Key, Phase, Pointer, Press
from .paint.picture import Picture
from .theme import CREAM, SMALLEST_TEXT, Theme

_SIZE = 30
_SECONDS, _LETTERS_A_SECOND = 4, 20  # time for a slow reader
_CROSS, _INSET = 32, 5  # it sits on the corner, clear of the words


@dataclass
class _Notice:
    first: Line
    drawing: str
    serious: bool
    others: set[Line] = field(default_factory=set)
    shown_for: float = 0

    @property
    def text(self) -> Line:
        return (
            self.first.then(screens.MORE_LIKE_THIS.of(count=len(self.others))) if self.others else self.first
        )


class Notices:
    def __init__(self) -> None:
        self._waiting: dict[Hashable, _Notice] = {}  # by kind, oldest first
        self._explained: set[Line] = set()
        self._shown: tuple[Hashable, Box] | None = None
        self.picture: Picture = []

    def explain(self, text: Line, drawing: str) -> None:
        """Post it only the first time in a run."""
        if text not in self._explained:
            self._explained.add(text)
            self.post(text, drawing)

    def post(
        self, text: Line, drawing: str = "warning", *, kind: Hashable = None, serious: bool = False
    ) -> None:
        """It joins one of its `kind` that is waiting. A `serious` one goes before all that are not."""
        notice = self._waiting.setdefault(kind or text, _Notice(text, drawing, serious))
        notice.others |= {text} - {notice.first}

    def dismissed_by(self, input: Input) -> bool:
        """Whether a press on it was used up. Back takes it away too, but must still hide a hand or pause.

        Any other press is meant for the game, and must not sweep it off unread.
        """
        if not self._shown:
            return False
        kind, box = self._shown
        on_it = isinstance(input, Pointer) and input.phase is Phase.DOWN and box.holds(input.at)
        if on_it or input == Press(Key.BACK):
            self._waiting.pop(kind, None)
        return on_it

    def update(self, dt: float) -> None:
        if self._shown and (notice := self._waiting.get(self._shown[0])):
            notice.shown_for += dt
            if notice.shown_for > _SECONDS + len(str(notice.text)) / _LETTERS_A_SECOND:
                del self._waiting[self._shown[0]]

    def showing(self, theme: Theme, widest: float, tallest: float) -> Bubble | None:
        """A long one is in smaller type, if that is what it takes."""
        if not self._waiting:
            return None
        notice = self._waiting[self._next()]
        for size in (_SIZE, _SIZE / theme.text_scale, SMALLEST_TEXT / theme.text_scale):
            note = bubble(notice.text, theme, widest, size, icon(notice.drawing, 64), CREAM)
            if note.h <= tallest:
                break
        return note

    def place(
        self, theme: Theme, widest: float, tallest: float, room_for: Callable[[float, float], Box | None]
    ) -> None:
        """One for which there is no room waits until there is."""
        self.picture, self._shown = [], None
        if (note := self.showing(theme, widest, tallest)) and (room := room_for(note.w, note.h)):
            cross = icon("cross", _CROSS).at(room.x + _INSET, room.y + _INSET)
            self.picture, self._shown = [note.over(room), cross], (self._next(), room.joined(cross.box))

    def _next(self) -> Hashable:
        return min(self._waiting, key=lambda kind: not self._waiting[kind].serious)
