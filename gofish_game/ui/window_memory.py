"""Saves where the window has been put, once it has stopped moving."""

import math

import pygame

from gofish_game.store.home import Home

from .window import Window

_SETTLE = 0.5  # seconds. Going full screen or maximised also moves it, and only later says why
_MOVES = (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED)


class WindowMemory:
    def __init__(self, window: Window, home: Home) -> None:
        self._window, self._home = window, home
        self._known = window.place  # so a window that nobody moves saves nothing
        self._until_due = _SETTLE

    def note(self, event: pygame.Event) -> None:
        if event.type in _MOVES:
            self._until_due = _SETTLE

    def update(self, dt: float) -> None:
        self._until_due -= dt
        if self._until_due <= 0:
            self.save()

    def save(self) -> None:
        self._until_due = math.inf
        self._window.find_place()
        if self._window.place != self._known:
            self._known = self._window.place
            self._home.change(window=self._known)
