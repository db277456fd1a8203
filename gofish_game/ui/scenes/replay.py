"""A finished game with all hands face up: step through it, or jump to the moments that the coach noticed."""

from collections import Counter, deque
from functools import partial
from itertools import islice

from gofish_game.coach import Remark, Verdict
from gofish_game.match.beats import Show
from gofish_game.match.record import Record
from gofish_game.match.replay import Replay, each_remark
from gofish_game.packs.pack import Pack
from gofish_game.words import Line, coach, labels, screens
from gofish_game.words.cast import Cast

from ..art.basics import Panel, disc, icon, shout, side_by_side
from ..art.bubbles import bubble
from ..art.tallies import Tally
from ..context import Context
from ..geometry import Box
from ..input.choice import Action, Choice, Offer
from ..input.inputs import Key
from ..memo import Memo
from ..paint.picture import Art, Picture
from ..scene import Scene
from ..theme import CREAM, SUN
from ..widgets import alike, button
from ..world.jetty import JETTY_TOP
from .table import moments, race
from .table.announcer import Announcer
from .table.board import Board
from .table.controls import knob, log_knob
from .table.room import room_for, spot
from .table.setup import Arrangement

_TIMELINE_Y, _BUTTONS_Y, _BUTTON = JETTY_TOP + 40, JETTY_TOP + 74, 128
_SIGNS = {Verdict.TAKEN: "tick", Verdict.MISSED: "hint", Verdict.HOPELESS: "cross"}
_ICON = 42  # so that two lines of words fit under it
_REVIEWED = 4  # asks in each frame of the wave that brings this scene; any left over are done at its height
_APART = 26  # the jumps stand so far off from the steps
_UNDER_THE_KNOBS = Box(20, 118, 260, 48)


def _control(id: str, box: Box, text: Line, picture: Art, act: Action | Line, *keys: str) -> Choice:
    """The arrows pass over one that leads nowhere."""
    return button(id, box, text, picture, act, keys=keys, row=box.cy, arrows=not isinstance(act, Line))


class ReplayScene(Scene):
    def __init__(self, context: Context, record: Record, pack: Pack) -> None:
        super().__init__(context)
        self._replay, self._total = Replay(record), len(record.asks)
        self._review = each_remark(record)
        self._remarks: dict[int, Remark] = {}
        self.asks = 0  # how many have been made, or are being shown
        self._rested = 0  # where the table last stood still
        self.water = record.played_on
        self.board = Board(
            self._replay.view(0),
            Cast.of(record, pack),
            front=record.front,
            water=self.water,
            screen=self.screen,
            theme=self.theme,
            replay=True,
        )
        self._race = Memo(race.picture)
        self._announcer = Announcer(context.speaker, self.board.cast, lambda: context.settings.speed)
        self._coming: deque[Show] = deque()
        self._running = False

    @property
    def busy(self) -> bool:
        return self.board.moving

    @property
    def tense(self) -> bool:
        return self.board.tense

    def refresh(self) -> None:
        self.board.fit(self.screen, self.theme, instant=self.context.instant)
        curtain = self.context.stack.curtain
        reviewed = islice(self._review, _REVIEWED if curtain and curtain.rising else None)
        self._remarks |= {remark.number: remark for remark in reviewed if remark}
        super().refresh()

    def room_for_notice(self, w: float, h: float) -> Box:
        return self.room_beside(spot(self.board.layout.pond.centre), w, h)

    def room_beside(self, near: Box, w: float, h: float) -> Box:
        return room_for(self.board.layout, w, h, near, self.board.being_read)

    def offer(self) -> Offer:
        asks, layout = self.asks, self.board.layout
        earlier = max((number for number in self._remarks if number < asks), default=None)
        later = min((number for number in self._remarks if number > asks), default=None)
        more = asks < self._total
        back = partial(self._jump, asks - 1) if asks else labels.NO_MORE
        run, running = (labels.PAUSE, "pause") if self._running else (labels.PLAY_BACK, "play")
        bulb = icon("hint", _ICON)
        to_earlier, to_later = (
            side_by_side(icon("first", _ICON), bulb),
            side_by_side(bulb, icon("last", _ICON)),
        )
        bar = self._on_the_jetty(_BUTTONS_Y, _BUTTON)
        first, *middle, last = bar.inset(_APART, 0).across(5, 14)
        first, last = first._replace(x=bar.x), last._replace(x=last.x + _APART)
        choices = alike(
            [
                _control("earlier", first, screens.LAST_TIP, to_earlier, self._jump_to(earlier), Key.PAGE_UP),
                _control("step-back", middle[0], labels.STEP_BACK, icon("previous", _ICON), back),
                _control("run", middle[1], run, icon(running, _ICON), self._run, Key.PAUSE),
                _control(
                    "step",
                    middle[2],
                    labels.STEP_FORWARD,
                    icon("next", _ICON),
                    self._step if more else labels.NO_MORE,
                ),
                _control("later", last, screens.NEXT_TIP, to_later, self._jump_to(later), Key.PAGE_DOWN),
            ]
        )
        choices.append(knob("back", layout.knobs[0], labels.BACK, "back", self.context.stack.pop, ""))
        choices.append(log_knob(self.context, self.board, layout.knobs[1], whole=True))
        return Offer(choices, "step")

    def update(self, dt: float) -> None:
        board = self.board
        board.update(dt, self.context.pace)
        if board.playing:
            return
        if self._coming and not self.context.instant:
            moments.show(board, self._announcer, self._coming.popleft(), Arrangement())
            return
        self._coming.clear()
        if self._rested != self.asks:
            self._rest()
        if self._running and self.asks < self._total:
            self._step()
        else:
            self._running = False

    def picture(self) -> Picture:
        board, layout = self.board, self.board.layout
        place = screens.REPLAY_PLACE.of(number=self._rested + 1, total=self._total)
        place = place if self._rested < self._total else screens.THE_END
        sides = self._race(board.told, board.cast, board.pack_art, layout.score)
        if sides:  # they have the corner
            counter = shout(_UNDER_THE_KNOBS, place, 36, align="left")
        else:
            counter = shout(layout.score._replace(h=70), place, 40, align="right")
        picture = [*board.picture([]), *sides, counter]
        if self._rested == self.asks and (note := self._note()):
            picture.append(note.over(self.room_beside(spot(layout.sky), note.w, note.h)))
        return picture + self._timeline(self._on_the_jetty(_TIMELINE_Y - 8, 16).inset(20, 0)) + self.buttons()

    def _note(self) -> Art | None:
        """The coach's word on the coming ask, or at the start its count of them all."""
        if remark := self._remarks.get(self.asks):
            text, sign = coach.remark(self.board.cast, remark), _SIGNS[remark.verdict]
            return bubble(text, self.theme, 820, 30, icon(sign, 60), CREAM)
        if self.asks or not self._remarks:
            return None
        counts = Counter(remark.verdict for remark in self._remarks.values())
        tallies = (
            Tally(190, 108, _SIGNS[verdict], counts[verdict], str(name))
            for verdict, name in coach.VERDICTS.items()
            if counts[verdict]
        )
        return side_by_side(*tallies, gap=14)

    def _on_the_jetty(self, y: float, h: float) -> Box:
        tray = self.board.layout.tray
        return Box.around(tray.cx - 15, y + h / 2, min(tray.w - 110, 1000), h)

    def _timeline(self, bar: Box) -> Picture:
        """The whole game, with a sign at each of the coach's moments."""

        def x(asks: int) -> float:
            return bar.x + bar.w * asks / max(self._total, 1)

        signs = (
            icon(_SIGNS[remark.verdict], 36).at(x(number), bar.cy) for number, remark in self._remarks.items()
        )
        return [
            Panel(bar.w + 16, bar.h, line=3).over(bar),
            disc(40, SUN).at(x(self._rested), bar.cy),
            *signs,
        ]

    def _jump_to(self, asks: int | None) -> Action | Line:
        return labels.NO_MORE if asks is None else partial(self._jump, asks)

    def _jump(self, asks: int) -> None:
        self.asks, self._running = asks, False
        self._coming.clear()
        self.context.speaker.hush()
        self._rest()

    def _rest(self) -> None:
        self._rested = self.asks
        self.board.show(self._replay.view(self.asks), Arrangement(), talking=False)

    def _step(self) -> None:
        self._rest()
        self._coming = deque(self._replay.shows(self.asks))
        self.asks += 1

    def _run(self) -> None:
        if not self._running and self.asks == self._total:
            self._jump(0)
        self._running = not self._running
