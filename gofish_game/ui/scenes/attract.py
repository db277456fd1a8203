"""Computers play, silently, until anything is pressed. It touches no saves or scores."""

from random import Random

from gofish_game.engine import PRESETS
from gofish_game.match.dealing import shuffled
from gofish_game.match.line_up import named
from gofish_game.match.record import Record
from gofish_game.match.sitting import Sitting
from gofish_game.opponents import LEVELS
from gofish_game.packs.creatures import CREATURES
from gofish_game.words import screens

from ..art.basics import shout
from ..context import Context
from ..geometry import Box
from ..input.choice import Offer
from ..input.inputs import Input, Phase, Pointer, Press
from ..paint.picture import Picture
from ..theme import SUN
from ..world.jetty import JETTY_TOP
from .table.scene import TableScene
from .table.table import Table


class AttractScene(TableScene):
    is_a_show = True

    def __init__(self, context: Context) -> None:
        rng = Random()  # its own, so that a seeded run shuffles the same however long the menu was left
        rules, seats = PRESETS["quick"], named([(None, level) for level in LEVELS])
        sitting = Sitting(Record(rules, seats, shuffled(rules, len(seats), rng)), rng)
        super().__init__(Table(context, sitting, CREATURES, silent=True), context.stack.pop)

    def offer(self) -> Offer:
        return Offer([])

    def handle(self, input: Input) -> None:
        if isinstance(input, Press) or (
            isinstance(input, Pointer) and input.phase in (Phase.DOWN, Phase.MENU)
        ):
            self.context.stack.pop()

    def picture(self) -> Picture:
        tray = self.table.board.layout.tray
        words = Box(tray.x, JETTY_TOP, tray.w, tray.bottom - JETTY_TOP).inset(40, 30)
        return [*super().picture(), shout(words, screens.PRESS_TO_PLAY, 72, SUN)]
