"""Where the editor's parts stand."""

from functools import lru_cache
from typing import NamedTuple

from ....art.signboard import FRAME
from ....geometry import Box, Screen

KNOB = 68  # a tick box or a row's button: the least that a finger needs

_TOP, _BOTTOM, _WIDEST, _GAP = 146, 1062, 1760, 24
_SIDE_SHARE = 0.31
_MARGIN = 8  # of paper
_HEADER, _REMARK, _TOOLS = 88, 96, 92  # each hides a row that has slid under it
_TALLEST_ROW, _FEWEST_ROWS = 88, 4
_NARROWEST_COLUMN = 186


class Layout(NamedTuple):
    board: Box
    header: Box
    rows: Box
    track: Box  # of the scroll bar; it has no width when every line fits
    foot: Box  # the remark, if there is one, and the tools
    remark: Box
    tools: Box
    side: Box
    room: int  # for so many lines

    @property
    def cells(self) -> Box:
        """Between the tick boxes and each row's two buttons."""
        return self.rows._replace(x=self.rows.x + KNOB + _MARGIN, w=self.rows.w - 3 * KNOB - _MARGIN)

    @property
    def most_columns(self) -> int:
        return max(1, int(self.cells.w // _NARROWEST_COLUMN))

    def line(self, from_top: float) -> Box:
        h = self.rows.h / self.room
        return self.rows._replace(y=self.rows.y + from_top * h, h=h)


@lru_cache(maxsize=2)
def layout(screen: Screen, lines: int, remarked: bool) -> Layout:
    """The board is only as tall as its lines need."""
    whole = screen.column(_TOP, _BOTTOM - _TOP, _WIDEST)
    side_w = round(whole.w * _SIDE_SHARE)
    board = whole._replace(w=round(whole.w - side_w - _GAP))
    paper, remark_h = board.inset(FRAME + _MARGIN), _REMARK * remarked
    free = paper.h - _HEADER - remark_h - _TOOLS
    room = min(int(free // KNOB), max(lines, _FEWEST_ROWS))
    track_w = KNOB * (lines > room)
    rows = Box(paper.x, paper.y + _HEADER, paper.w - track_w, room * min(free // room, _TALLEST_ROW))
    foot = Box(paper.x, rows.bottom, paper.w, remark_h + _TOOLS)
    return Layout(
        board._replace(h=board.h - free + rows.h),
        paper._replace(h=_HEADER),
        rows,
        rows._replace(x=rows.right, w=track_w),
        foot,
        foot._replace(y=foot.y + _MARGIN, h=_REMARK - _MARGIN),
        foot._replace(y=foot.bottom - _TOOLS + 14, h=_TOOLS - 18),
        whole._replace(x=whole.right - side_w, w=side_w),
        room,
    )
