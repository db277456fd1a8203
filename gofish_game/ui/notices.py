"""Messages, mostly about files, shown one at a time over any scene while play goes on."""

from collections import deque
from collections.abc import Callable

from gofish_game.words import Line

from .art.basics import icon
from .art.bubbles import Bubble, bubble
from .geometry import Box
from .paint.picture import Picture
from .theme import CREAM, SMALLEST_TEXT, Theme

_SIZE = 30


class Notices:
    def __init__(self) -> None:
        self._waiting: deque[tuple[Line, str]] = deque()
        self._shown_for = 0.0
        self.picture: Picture = []
        self._explained: set[Line] = set()

    def explain(self, text: Line, drawing: str) -> None:
        """Post it only the first time in a run."""
        if text not in self._explained:
            self._explained.add(text)
            self.post(text, drawing)

    def post(self, text: Line, drawing: str = "warning") -> None:
        if (text, drawing) not in self._waiting:
            self._waiting.append((text, drawing))

    def update(self, dt: float) -> None:
        if self._waiting and self.picture:
            self._shown_for += dt
            if self._shown_for > 4 + len(str(self._waiting[0][0])) / 20:  # time for a slow reader
                self._waiting.popleft()
                self._shown_for = 0

    def showing(self, theme: Theme, widest: float, tallest: float) -> Bubble | None:
        """A long one is in smaller type, if that is what it takes."""
        if not self._waiting:
            return None
        text, drawing = self._waiting[0]
        for size in (_SIZE, _SIZE / theme.text_scale, SMALLEST_TEXT / theme.text_scale):
            if (note := bubble(text, theme, widest, size, icon(drawing, 64), CREAM)).h <= tallest:
                break
        return note

    def place(
        self, theme: Theme, widest: float, tallest: float, room_for: Callable[[float, float], Box | None]
    ) -> None:
        """One for which there is no room waits until there is."""
        self.picture = []
        if (note := self.showing(theme, widest, tallest)) and (room := room_for(note.w, note.h)):
            self.picture = [note.over(room)]
