"""Gathering a party."""

from .jetty import PartyScene

__all__ = ["PartyScene"]
