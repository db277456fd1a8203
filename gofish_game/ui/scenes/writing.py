"""Writing a line of text, on a real keyboard or on the one shown, which a pad or a finger can use."""

from collections.abc import Callable
from functools import partial

from gofish_game.match.line_up import plain_text
from gofish_game.match.seats import Seat
from gofish_game.words import NOTHING, Line, Text, labels
from gofish_game.words.cast import letter_name
from gofish_game.words.languages import KEYBOARD

from ..art.animals import Mood
from ..art.basics import Label
from ..art.bubbles import Bubble, bubble, spoken
from ..context import Context
from ..desktop import pasted_text
from ..geometry import Box
from ..input.choice import Action, Choice
from ..input.inputs import Input, Key, Press, Typed
from ..paint.lettering import Font
from ..paint.picture import Picture
from ..theme import INK, PALE_INK
from ..widgets import button
from ..world import poses
from ..world.mooring import Mooring
from .crew import FROG, Berth
from .page import WIDTH, Page

_DIGITS = "1234567890"
_OTHER_LAYERS = (
    ("¿¡!,:()&{}", "áàâäãåæçéè", "êëíìîïñóòô", "öõøœúùûüýþ"),
    ("абвгдеёжзи", "йклмнопрст", "уфхцчшщъыь", "эюяіїєґў'-"),
)
_LONG = 24  # letters, past which they are smaller


def _layers() -> tuple[tuple[str, ...], ...]:
    return (_DIGITS, *str(KEYBOARD).split()), *_OTHER_LAYERS


class WritingScene(Page):
    takes_text = True
    start = "done"
    jetty_top = 520

    def __init__(
        self,
        context: Context,
        title: Line,
        text: str,
        *,
        placeholder: Text,
        longest: int,
        done: Callable[[str], None],
        objection: Callable[[str], Line] = lambda text: NOTHING,
        speaker: Seat = FROG,
    ) -> None:
        super().__init__(context)
        self.title, self.text, self._speaker = title, text, speaker
        self._placeholder, self._longest, self._done, self._objection = placeholder, longest, done, objection
        self._layer, self._capitals = 0, not text

    def handle(self, input: Input) -> None:
        match input:
            case Typed(text):
                self._type(text)
            case Press(Key.PASTE):
                self._type(pasted_text())
            case Press(writes=True):
                pass
            case _:
                super().handle(input)

    def choices(self) -> list[Choice]:
        letters = list("".join(_layers()[self._layer]))
        letters = [letter.upper() for letter in letters] if self._capitals else letters
        choices = [
            button(
                f"key:{place}",
                box,
                letter,
                Label(box.w, box.h, letter, 54, Font.WORDS),
                partial(self._write, letter),
                wordless=True,
                said=letter_name(letter.upper()),
            )
            for place, (letter, box) in enumerate(
                zip(letters, self.screen.column(506, 396, WIDTH).grid(10, 4, 14), strict=False)
            )
        ]
        capitals, layer, space, erase, done = self.screen.column(922, 132, WIDTH).across(5, 14)
        text = " ".join(self.text.split())
        finish: Action | Line = self._objection(text) or partial(self._finish, text)
        return [
            *choices,
            button("capitals", capitals, labels.CAPITALS, "text-size", self._shift, ticked=self._capitals),
            button("layer", layer, labels.OTHER_LETTERS, "keyboard", self._next_layer),
            button("space", space, labels.SPACE, "minus", partial(self._write, " ")),
            button("erase", erase, labels.ERASE, "erase", self._erase, keys=(Key.ERASE,)),
            button("done", done, labels.DONE, "tick", finish, main=True),
        ]

    def berths(self) -> list[Berth]:
        pose, mood = (poses.READY, Mood.GRIN) if self.text else (poses.THINK, Mood.THINK)
        return [Berth(self._speaker, Mooring(self.screen.box.cx - 440, 470, 0.84), pose, mood, rod=False)]

    def content(self) -> Picture:
        """The sailor says whatever has been written."""
        text, face = f"{self.text}|" if self.text else str(self._placeholder), self.berths()[0].face
        words = bubble(text, self.theme, 920, 72 if len(text) < _LONG else 44)
        box = Box(face.x + 160, face.y - min(words.h, 220) / 2, max(words.w, 300), min(words.h, 220))
        inner = box.inset(20, 8)
        return [
            spoken(Bubble(box.w, box.h, "", words.size), box, face),
            Label(inner.w, inner.h, text, words.size, colour=INK if self.text else PALE_INK).over(inner),
        ]

    def _type(self, text: str) -> None:
        self._write(text)
        self.controller.focus = "done"  # so that Enter finishes

    def _write(self, text: str) -> None:
        self.text = (self.text + plain_text(text[: self._longest]))[: self._longest]
        self._capitals = False

    def _erase(self) -> None:
        self.text = self.text[:-1]

    def _shift(self) -> None:
        self._capitals = not self._capitals

    def _next_layer(self) -> None:
        self._layer = (self._layer + 1) % len(_layers())

    def _finish(self, text: str) -> None:
        self._done(text)
        self.context.stack.pop()
