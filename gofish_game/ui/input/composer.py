"""Typed text, and an input method's (IME's) text on its way to being typed."""

import pygame

from .inputs import Composing, Input, Typed

_FULL_PIECE = 28  # bytes: SDL's event holds 31, and no part of a letter


class Composer:
    """Text input is on only in a field. Elsewhere an input method would swallow the shortcuts."""

    def __init__(self) -> None:
        self._text = self._piece = ""
        self._owner: object = None
        self._field: pygame.Rect | None = None
        pygame.key.stop_text_input()

    @property
    def composing(self) -> bool:
        return bool(self._text)

    def aim(self, owner: object, field: pygame.Rect | None) -> None:
        """Once a frame: whose field takes text, and where in the window. The candidates show beside it."""
        owner = None if field is None else owner
        if owner is not self._owner and self._owner is not None:
            pygame.key.stop_text_input()  # which drops whatever was being composed
            self._text = self._piece = ""
        if field is not None and field != self._field:
            pygame.key.set_text_input_rect(field)
        if owner is not self._owner and owner is not None:
            pygame.key.start_text_input()
        self._owner, self._field = owner, field

    def read(self, event: pygame.Event) -> list[Input]:
        match event.type:
            case pygame.TEXTINPUT:
                return [*self.drop(), Typed(event.text)]
            case pygame.TEXTEDITING if self._owner is not None and (event.text or self._text):
                self._text = (self._text if self._goes_on(event) else "") + event.text
                self._piece = event.text
                return [Composing(self._text)]
            case pygame.WINDOWFOCUSLOST:
                return self.drop()
        return []

    def drop(self) -> list[Input]:
        was, self._text, self._piece = self._text, "", ""
        return [Composing("")] if was else []

    def _goes_on(self, event: pygame.Event) -> bool:
        """On Linux a long text comes in pieces, each with its own start and length."""
        is_full = len(self._piece.encode(errors="replace")) >= _FULL_PIECE
        return bool(
            is_full and event.text and (event.start, event.length) == (len(self._text), len(event.text))
        )
