"""Before a player is removed or reset: what would go."""

from gofish_game.match.players import Player
from gofish_game.words import labels
from gofish_game.words import players as words

from ...art.animals import Mood, head
from ...art.basics import icon, label, sprite
from ...art.signboard import FRAME, paper, ropes, signboard
from ...context import Context
from ...geometry import Box
from ...input.choice import Action, Offer
from ...paint.picture import Picture
from ...widgets import alike, button
from ..page import TOP, Overlay
from .belongings import Belongings

_GUARD = 0.5  # seconds: the press that asked must not answer too
_LINE = 84


class PartingScene(Overlay):
    def __init__(
        self, context: Context, player: Player, owned: Belongings, confirmed: Action, *, removing: bool
    ) -> None:
        super().__init__(context)
        self.title = words.REMOVE if removing else words.RESET
        self._player, self._owned, self._confirmed, self._removing = player, owned, confirmed, removing

    def offer(self) -> Offer:
        inner = self._board().inset(FRAME + 12)
        keep, part = Box(inner.x, inner.bottom - 116, inner.w, 116).across(2, 24)
        choices = [
            button("keep", keep, words.KEEP, "tick", self.context.stack.pop, main=True),
            button("confirm", part, self.title, "bin" if self._removing else "again", self._confirm),
        ]
        return Offer(alike(choices), "keep", guard=0 if self.context.instant else _GUARD)

    def picture(self) -> Picture:
        board, seat, owned = self._board(), self._player.seat(), self._owned
        sheet = board.inset(FRAME)._replace(h=board.h - 2 * FRAME - 150)
        text = Box(sheet.x + 40, sheet.y + 20, sheet.w - 80, 90)
        ask, takes = (
            (words.ASK_REMOVE, words.REMOVAL_TAKES)
            if self._removing
            else (words.ASK_RESET, words.RESET_TAKES)
        )
        picture = [
            *ropes(board, self.screen.whole),
            signboard(board),
            *self.title_sign(),
            *paper(sheet),
            label(text, ask.of(name=labels.seat_name(seat)), 52),
            label(text._replace(y=text.bottom, h=56), takes, 32),
            head(seat, 270, Mood.DROOP).at(sheet.x + 190, sheet.y + 350),
            label(text._replace(y=sheet.bottom - 76, h=60), words.CAN_UNDO, 30),
        ]
        losses = (
            (icon("scores", 68), words.SCORES.of(count=owned.games)),
            (icon("star", 68), words.STARS.of(count=owned.stars)),
            (sprite("creatures/seahorse", 68), words.FINDS.of(count=len(owned.finds))),
            (icon("dress-up", 68), words.PRIZES.of(count=len(owned.prizes))),
        )
        rows = Box(sheet.x + 450, sheet.y + 184, sheet.w - 480, _LINE * len(losses)).down(len(losses))
        for (drawing, line), row in zip(losses, rows, strict=True):
            picture += [drawing.at(row.x - 54, row.cy), label(row, line, 36, "left")]
        return picture + self.buttons()

    def _board(self) -> Box:
        return self.screen.column(TOP + 20, 820, 1080)

    def _confirm(self) -> None:
        self._confirmed()
        self.context.stack.pop()
