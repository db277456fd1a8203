"""Writing a line of text, on a real keyboard or on the one shown, which a pad or a finger can use."""

from collections.abc import Callable
from functools import partial

from gofish_game.match.line_up import plain_text
from gofish_game.words import labels

from ..art.basics import Label, label, panel
from ..context import Context
from ..desktop import pasted_text
from ..input.choice import Action, Choice
from ..input.inputs import Input, Key, Press, Typed
from ..paint.lettering import Font
from ..paint.picture import Picture
from ..theme import PALE_INK
from ..widgets import button
from .page import Page

_LAYERS = (
    ("1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm-.?"),
    ("¿¡!,:()&{}", "áàâäãåæçéè", "êëíìîïñóòô", "öõøœúùûüýþ"),
    ("абвгдеёжзи", "йклмнопрст", "уфхцчшщъыь", "эюяіїєґў'-"),
)


class WritingScene(Page):
    takes_text = True
    start = "done"

    def __init__(
        self,
        context: Context,
        title: str,
        text: str,
        *,
        placeholder: str,
        longest: int,
        done: Callable[[str], None],
        objection: Callable[[str], str] = lambda text: "",
    ) -> None:
        super().__init__(context)
        self.title, self.text = title, text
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
        letters = "".join(_LAYERS[self._layer])
        letters = letters.upper() if self._capitals else letters
        choices = [
            button(
                f"key:{place}",
                box,
                letter,
                Label(box.w, box.h, letter, 54, Font.WORDS),
                partial(self._write, letter),
                wordless=True,
            )
            for place, (letter, box) in enumerate(
                zip(letters, self.screen.column(350, 490, 1360).grid(10, 4, 18), strict=True)
            )
        ]
        capitals, layer, space, erase, done = self.screen.column(870, 150, 1360).across(5, 18)
        text = " ".join(self.text.split())
        finish: Action | str = self._objection(text) or partial(self._finish, text)
        return [
            *choices,
            button("capitals", capitals, labels.CAPITALS, "text-size", self._shift, ticked=self._capitals),
            button("layer", layer, labels.OTHER_LETTERS, "keyboard", self._next_layer),
            button("space", space, labels.SPACE, "minus", partial(self._write, " ")),
            button("erase", erase, labels.ERASE, "erase", self._erase, keys=(Key.ERASE,)),
            button("done", done, labels.DONE, "tick", finish, main=True),
        ]

    def content(self) -> Picture:
        field = self.screen.column(160, 150, 1360)
        inner = field.inset(30, 10)
        if self.text:
            return [panel(field), label(inner, f"{self.text}|", 72)]
        return [panel(field), Label(inner.w, inner.h, self._placeholder, 72, colour=PALE_INK).over(inner)]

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
        self._layer = (self._layer + 1) % len(_LAYERS)

    def _finish(self, text: str) -> None:
        self._done(text)
        self.context.stack.pop()
