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
from ..input.inputs import Composing, Input, Key, Phase, Pointer, Press, Typed
from ..paint.lettering import Font, width
from ..paint.picture import Picture
from ..theme import PALE_INK
from ..widgets import button, round_button
from ..world import poses
from ..world.mooring import Mooring
from .crew import FROG, Berth
from .field import Field
from .page import WIDTH, Page

_DIGITS = "1234567890"
_OTHER_LAYERS = (
    ("¿¡!,:()&{}", "áàâäãåæçéè", "êëíìîïñóòô", "öõøœúùûüýþ"),
    ("абвгдеёжзи", "йклмнопрст", "уфхцчшщъыь", "эюяіїєґў'-"),
)
_LARGE, _SMALL = 72, 48  # letters are small once large ones would not fit
_WIDEST, _NARROWEST, _PAD, _ARROWS = 920, 300, 32, 446


def _layers() -> tuple[tuple[str, ...], ...]:
    return (_DIGITS, *str(KEYBOARD).split()), *_OTHER_LAYERS


class WritingScene(Page):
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
        self.title, self._field, self._speaker = title, Field(text, longest), speaker
        self._placeholder, self._longest, self._done, self._objection = placeholder, longest, done, objection
        self._layer, self._capitals = 0, not text

    @property
    def text(self) -> str:
        return self._field.text

    @property
    def text_field(self) -> Box:
        return self._bubble()

    def enter(self) -> None:
        super().enter()
        self._field.compose("")  # the input method was stopped while another scene was on top

    def handle(self, input: Input) -> None:
        field = self._field
        match input:
            case Typed(text):
                self._type(text)
            case Composing(text):
                field.compose(plain_text(text))
            case Press(Key.PASTE):
                self._paste()
            case Press(Key.DELETE):
                field.erase(1)
            case Press(Key.HOME | Key.END as key):
                field.jump(to_end=key == Key.END)
            # Anywhere but on Done, where typing leaves the focus, they move among the keys that are shown.
            case Press(Key.LEFT | Key.RIGHT as key, pad=None) if (
                self.text and self.controller.focus == "done"
            ):
                field.move(1 if key == Key.RIGHT else -1)
            case Pointer(Phase.DOWN, at) if self.text and self._bubble().holds(at):
                field.point(at.x, self._bubble().inset(_PAD, 0), self._size() * self.theme.text_scale)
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
        text = " ".join(self.text[: self._longest].split())
        finish: Action | Line = self._objection(text) or partial(self._finish, text)
        return [
            *choices,
            *self._arrows(),
            button("capitals", capitals, labels.CAPITALS, "text-size", self._shift, ticked=self._capitals),
            button("layer", layer, labels.OTHER_LETTERS, "keyboard", self._next_layer),
            button("space", space, labels.SPACE, "minus", partial(self._write, " ")),
            button("erase", erase, labels.ERASE, "erase", self._field.erase, keys=(Key.ERASE,)),
            button("done", done, labels.DONE, "tick", finish, main=True),
        ]

    def berths(self) -> list[Berth]:
        pose, mood = (poses.READY, Mood.GRIN) if self.text else (poses.THINK, Mood.THINK)
        return [Berth(self._speaker, Mooring(self.screen.box.cx - 440, 470, 0.84), pose, mood, rod=False)]

    def content(self) -> Picture:
        """The sailor says whatever has been written."""
        face = self.berths()[0].face
        if self.text:
            box, size = self._bubble(), self._size()
            inner = box.inset(_PAD, 0)
            look = self._field.look(inner, size, size * self.theme.text_scale)
            return [spoken(Bubble(box.w, box.h, "", size), box, face), look.over(inner)]
        text = str(self._placeholder)
        words = bubble(text, self.theme, _WIDEST, _LARGE if self._fits(text) else _SMALL)
        box = Box(face.x + 160, face.y - min(words.h, 220) / 2, max(words.w, _NARROWEST), min(words.h, 220))
        inner = box.inset(20, 8)
        return [
            spoken(Bubble(box.w, box.h, "", words.size), box, face),
            Label(inner.w, inner.h, text, words.size, colour=PALE_INK).over(inner),
        ]

    def _fits(self, text: str) -> bool:
        return self._needed(text, _LARGE) <= _WIDEST

    def _needed(self, text: str, size: float) -> float:
        """With room for one more letter."""
        drawn = size * self.theme.text_scale
        return round(width(text, Font.WORDS, drawn) + drawn + 2 * _PAD)

    def _size(self) -> float:
        return _LARGE if self._fits(self.text) else _SMALL

    def _bubble(self) -> Box:
        face, h = self.berths()[0].face, round(_LARGE * self.theme.text_scale * 1.2 + 28)
        w = max(_NARROWEST, min(_WIDEST, self._needed(self.text, _LARGE)))
        return Box(face.x + 160, face.y - h / 2, w, h)

    def _arrows(self) -> list[Choice]:
        """They move the caret, for a pad."""
        x = self._bubble().x + _NARROWEST / 2
        return [
            round_button(
                id, x + step * 52, _ARROWS, NOTHING, picture, partial(self._field.move, step), size=76
            )
            for id, picture, step in (("caret-left", "previous", -1), ("caret-right", "next", 1))
            if self.text
        ]

    def _paste(self) -> None:
        self._type(pasted_text())

    def _type(self, text: str) -> None:
        self._write(text)
        self.controller.focus = "done"  # so that Enter finishes

    def _write(self, text: str) -> None:
        self._field.write(plain_text(text[: self._longest]))
        self._capitals = False

    def _start_again(self, placeholder: Text) -> None:
        self._field, self._placeholder = Field("", self._longest), placeholder

    def _shift(self) -> None:
        self._capitals = not self._capitals

    def _next_layer(self) -> None:
        self._layer = (self._layer + 1) % len(_layers())

    def _finish(self, text: str) -> None:
        self._done(text)
        self.context.stack.pop()
