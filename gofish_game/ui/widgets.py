"""Choices that look like buttons."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from gofish_game.words import NOTHING, Line, Text, labels

from .art.basics import icon
from .art.buttons import Button, Door
from .geometry import Box
from .input.choice import Action, Choice
from .paint.picture import Art
from .theme import MINT, MIST, PAPER, SUN

# Handing back the very same value on every frame spares the painter from comparing it.
_look = lru_cache(maxsize=128)(Button)
_door = lru_cache(maxsize=32)(Door)


def button(
    id: str,
    box: Box,
    text: Text,
    picture: str | Art,
    act: Action | Line,
    *,
    note: Text = "",
    main: bool = False,
    ticked: bool = False,
    wordless: bool = False,
    greys: bool = True,
    key: str = "",
    setting: tuple[int, int] | None = None,
    switched: bool = False,
    said: Line | None = None,
    **more: Any,
) -> Choice:
    """`picture` may be an icon's name. A box that is about square puts the picture above the words."""
    if isinstance(picture, str):
        picture = icon(picture, picture_size(box, wordless=wordless))
    fill = MIST if greys and isinstance(act, Line) else MINT if ticked else SUN if main else PAPER
    words = "" if wordless else str(text)
    look = _look(box.w, box.h, words, picture, fill, str(note), ticked, key.upper(), setting, switched)
    if key:
        more["keys"] = (key,)
    return Choice(id, box, _label(text) if said is None else said, act, look, **more)


def alike(buttons: Sequence[Choice]) -> list[Choice]:
    """Buttons of one shape, with their words in one size: that of the most crowded."""
    looks = _alike(tuple(each.look for each in buttons))
    return [replace(each, look=look) for each, look in zip(buttons, looks, strict=True)]


@lru_cache(maxsize=32)
def _alike(looks: tuple[Button, ...]) -> tuple[Button, ...]:
    peers = tuple((look.text, look.note) for look in looks)
    return tuple(replace(look, peers=peers) for look in looks)


def picture_size(box: Box, *, wordless: bool = False) -> float:
    if wordless:
        return round(min(box.w, box.h) * 0.66)
    return round(box.h * 0.5 if box.w < box.h * 1.75 else min(box.h * 0.7, 84))


def round_button(
    id: str,
    x: float,
    y: float,
    text: Text,
    picture: str,
    act: Action | Line,
    *,
    size: float = 88,
    **more: Any,
) -> Choice:
    return button(id, Box.around(x, y, size, size), text, picture, act, wordless=True, **more)


def back_button(act: Action, **more: Any) -> Choice:
    return round_button("back", 70, 70, labels.BACK, "back", act, **more)


def door(
    id: str,
    box: Box,
    text: Text,
    picture: str | Art,
    act: Action | Line,
    fill: str = PAPER,
    *,
    note: Text = "",
    key: str = "",
    **more: Any,
) -> Choice:
    """`picture` may be an icon's name. Other art should be about `door_picture` high."""
    if isinstance(picture, str):
        picture = icon(picture, door_picture(box, noted=bool(note)))
    look = _door(
        box.w, box.h, str(text), picture, MIST if isinstance(act, Line) else fill, str(note), key=key.upper()
    )
    if key:
        more["keys"] = (key,)
    return Choice(id, box, _label(text), act, look, **more)


def _label(text: Text) -> Line:
    return text if isinstance(text, Line) else NOTHING


def door_picture(box: Box, *, noted: bool = False) -> float:
    return round(min(box.w - 40, box.h * (0.52 if noted else 0.6)))
