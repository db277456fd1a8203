"""The table's sound. It is given only the onlooker's view, since the whole room hears it."""

from collections.abc import Callable

from gofish_game.arcade.points import score
from gofish_game.engine import Caught, Dealt, Drew, LuckyDraw, TurnBegan, View
from gofish_game.words import NOTHING, Line, characters
from gofish_game.words import table as words
from gofish_game.words.cast import Cast

from ...motion.script import Script, wait_while
from ...sound import Speaker

_HIGHEST_CATCH = 6


class Announcer:
    def __init__(
        self, speaker: Speaker, cast: Cast, speed: Callable[[], str], *, silent: bool = False
    ) -> None:
        self._speaker, self._cast, self._speed, self._silent = speaker, cast, speed, silent
        self._heard: View | None = None
        self._line = NOTHING
        if not silent:
            speaker.prepare(words.likely(cast))

    def begin(self, heard: View) -> Script:
        """A moment that has a line waits for the last line to end. One that has none plays under it.

        The line is said at once, unless it would give away what is about to be seen.
        """
        assert heard.seat is None and heard.open_hands is None
        self._heard, event = heard, heard.history[-1]
        self._line = (words.spoken_moment if self._unhurried else words.brief_moment)(self._cast, heard)
        if isinstance(event, LuckyDraw) or (isinstance(event, Drew) and not event.empty_hand):
            return  # a wait would tell the two apart, and the haul is well after the shout
        if self._line:
            yield from self.finish_line()
        if isinstance(event, Dealt) and self._unhurried and any(seat.is_shark for seat in self._cast.seats):
            self._line = characters.ENTRANCE.then(self._line)  # once he has surfaced
        elif not isinstance(event, Caught):
            self._say_line()
        if not self._silent:
            self._speaker.expect(self._line)

    def cue(self, name: str) -> None:
        """A point that a moment has reached."""
        event = self._heard.history[-1] if self._heard else None
        if name == "catch" and self._heard and isinstance(event, Caught):
            streak = score(self._heard.history, event.seat, self._cast.seats).streak
            self.sound(f"catch-{max(1, min(streak, _HIGHEST_CATCH))}")
        elif name == "turn" and isinstance(event, TurnBegan) and self._cast.seats[event.seat].is_person:
            self.sound("your-turn")
        else:
            self.sound(name)
        if name in ("catch", "lucky", "reel", "shark-bow"):
            self._say_line()

    def sound(self, effect: str) -> None:
        if not self._silent:
            self._speaker.play(effect)

    def say(self, line: Line) -> None:
        if not self._silent:
            self._speaker.say(line)

    def finish_line(self, *, whole: bool = False) -> Script:
        """At fast speed only a line that must be heard `whole` is waited for."""
        return wait_while(lambda: (whole or self._unhurried) and self._speaker.speaking)

    @property
    def _unhurried(self) -> bool:
        return self._speed() in ("slow", "normal")

    def _say_line(self) -> None:
        line, self._line = self._line, NOTHING
        if line and self._speed() != "instant":
            self.say(line)
