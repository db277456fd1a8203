"""How an ask went, in one small sign."""

from gofish_game.match.past import Exchange

from ..paint.picture import Art
from ..theme import MINT
from .basics import badge, icon


def outcome(exchange: Exchange, size: float) -> Art:
    if exchange.caught:
        return badge(f"+{len(exchange.caught)}", size, MINT)
    return icon("star" if exchange.lucky else "waves", size)
