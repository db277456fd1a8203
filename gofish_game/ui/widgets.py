"""Choices that look like buttons."""

from functools import lru_cache
from typing import Any

from gofish_game.words import labels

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
    text: str,
    picture: str | Art,
    act: Action | str,
    *,
    note: str = "",
    main: bool = False,
    ticked: bool = False,
    wordless: bool = False,
    greys: bool = True,
    key: str = "",
    setting: tuple[int, int] | None = None,
    switched: bool = False,
    said: str | None = None,
    **more: Any,
) -> Choice:
    """`picture` may be an icon's name. A box that is about square puts the picture above the words."""
    if isinstance(picture, str):
        picture = icon(picture, picture_size(box, wordless=wordless))
    fill = MIST if greys and isinstance(act, str) else MINT if ticked else SUN if main else PAPER
    words = "" if wordless else text
    look = _look(box.w, box.h, words, picture, fill, note, ticked, key.upper(), setting, switched)
    if key:
        more["keys"] = (key,)
    return Choice(id, box, text if said is None else said, act, look, **more)


def picture_size(box: Box, *, wordless: bool = False) -> float:
    if wordless:
        return round(min(box.w, box.h) * 0.66)
    return round(box.h * 0.5 if box.w < box.h * 1.75 else min(box.h * 0.7, 84))


def round_button(
    id: str, x: float, y: float, text: str, picture: str, act: Action | str, *, size: float = 88, **more: Any
) -> Choice:
    return button(id, Box.around(x, y, size, size), text, picture, act, wordless=True, **more)


def back_button(act: Action, **more: Any) -> Choice:
    return round_button("back", 70, 70, labels.BACK, "back", act, **more)


def door(
    id: str,
    box: Box,
    text: str,
    picture: str | Art,
    act: Action | str,
    fill: str = PAPER,
    *,
    note: str = "",
    key: str = "",
    **more: Any,
) -> Choice:
    """`picture` may be an icon's name. Other art should be about `door_picture` high."""
    if isinstance(picture, str):
        picture = icon(picture, door_picture(box, noted=bool(note)))
    look = _door(box.w, box.h, text, picture, MIST if isinstance(act, str) else fill, note, key=key.upper())
    if key:
        more["keys"] = (key,)
    return Choice(id, box, text, act, look, **more)


def door_picture(box: Box, *, noted: bool = False) -> float:
    return round(min(box.w - 40, box.h * (0.52 if noted else 0.6)))
