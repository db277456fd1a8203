"""Takes the events from pygame, which raises at a dropped name that is not UTF-8."""

import pygame

_UNDECODABLE = (SystemError, UnicodeError)


def take_events() -> tuple[list[pygame.Event], bool]:
    """All that are waiting, and whether any had to be left out."""
    if not pygame.event.peek((pygame.DROPFILE, pygame.DROPTEXT)):
        try:
            return pygame.event.get(pump=False), False
        except _UNDECODABLE:
            return [], True
    events: list[pygame.Event] = []
    spoilt = False
    while True:  # one at a time, or a bad one would take the rest with it
        try:
            event = pygame.event.poll()
        except _UNDECODABLE:
            spoilt = True
            continue
        if event.type == pygame.NOEVENT:
            return events, spoilt
        events.append(event)
