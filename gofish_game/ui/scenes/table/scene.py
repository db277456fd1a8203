"""The table as a scene: it plays a sitting's beats and offers its prompts, and knows no modes."""

from collections.abc import Callable

from gofish_game.match.beats import Beat, End, Prompt, Show, Think, Tip
from gofish_game.match.drama import urgency
from gofish_game.words import NOTHING, Line

from ...art.bubbles import Bubble, bubble
from ...context import PACE
from ...geometry import Box
from ...input.choice import Choice, Offer
from ...input.inputs import Input, Key, Phase, Pointer, Press
from ...memo import Memo
from ...motion.script import advance
from ...paint.picture import Art, Picture
from ...scene import Scene
from ...theme import SMALLEST_TEXT
from ...world.jetty import JETTY_TOP
from ...world.toys import Toys
from . import controls, cursor, moments, score
from .goal import GoalSign
from .moments.waits import wait_out
from .playing_along import play_along
from .prompts import Prompter, prompter_for
from .room import Room, best_room, spot
from .stalling import Stalling
from .table import Table

_HOLD = 0.4  # holding Enter this long runs on to the next choice
_RUNNING_ON = 10
_RING = 8  # how far the focus reaches past a button
_SMALL_CAPTION, _FOLDED = 640, 0.72  # its width; and the share of a caption's own, on one line more
_SKY = 124  # a taller caption lies on the pond


class TableScene(Scene):
    refusal_drawing = "hint"  # a wrong try is no emergency

    def __init__(self, table: Table, finish: Callable[[], None]) -> None:
        super().__init__(table.context)
        self.table, self._finish, self.water = table, finish, table.board.water
        self._beat: Beat | None = None
        self._prompter: Prompter = prompter_for(table, table.sitting.beat)
        self._begun, self._stalling = False, Stalling()
        self._toys = Toys(self.sound)
        self._goal = GoalSign(table, self.controller)
        self._caption: Picture = []
        self._score, self._controls = Memo(score.picture), Memo(self._list_controls)

    @property
    def busy(self) -> bool:
        moving = self.table.board.moving or self._prompter.moving or self._toys.moving
        return moving or not isinstance(self._beat, Prompt)

    @property
    def tense(self) -> bool:
        return self.table.board.tense

    @property
    def urgency(self) -> int:
        return urgency(self.table.board.told)

    def enter(self) -> None:
        if self.controller.focus in ("pause", "log"):  # or Enter would only open it again
            self.controller.focus = None
        if isinstance(self._beat, Tip):  # it was cut short, so it starts again
            self._beat = None
        self._follow()

    def hide_secrets(self) -> None:
        if self.table.sitting.hide():
            self._follow()

    def offer(self) -> Offer:
        offer, table = self._prompter.offer(), self.table
        state = (table.board.layout, self.context.settings, table.hurrying, table.wanted_help, table.on_a_tip)
        return offer._replace(
            choices=[*offer.choices, *self._controls(self._prompter, state), *self._goal.choices()]
        )

    def handle(self, input: Input) -> None:
        if isinstance(input, Pointer):
            self.table.pointer = input.at
        self._follow()
        self._play_with_the_water(input)
        super().handle(input)
        if self.context.stack.top is self:
            self._run_on()

    def play_along(self, who: str, key: str) -> bool:
        self._follow()
        return play_along(self.table, self._prompter, who, key)

    def back(self) -> None:
        if not self._prompter.back():
            controls.pause(self.table)

    def update(self, dt: float) -> None:
        table = self.table
        running_on = (table.hurrying or self.controller.held > _HOLD) and not table.on_a_tip
        pace = self.context.pace * _RUNNING_ON if running_on else PACE[table.speed]
        if not self.context.resting:
            table.board.update(dt, 1 if isinstance(self._beat, Prompt) else pace)
        self._prompter.update(dt)
        self._toys.update(dt)
        table.sitting.ponder()
        table.act_if_automatic()
        if table.waiting and not advance(table.waiting, dt * pace):
            table.waiting = None
        if table.coaching:
            table.sitting.mark_assisted()
        if self._stalling.update(dt, self._prompter.step) and isinstance(self._beat, Prompt):
            table.announcer.say(self._prompter.reminder())
        self._run_on()
        if not self._begun:  # only now, since a prompt that lies under another screen must keep quiet
            self._begun = True
            self._prompter.begin()

    def refresh(self) -> None:
        table, board, prompter = self.table, self.table.board, self._prompter
        board.fit(self.screen, self.theme, instant=self.context.instant)
        prompter.update(0)
        super().refresh()
        if isinstance(self._beat, Prompt):
            board.arrange(cursor.with_focus(prompter.arranged(table.arrangement()), board, self.controller))
        if self.theme.reduced_motion:
            self._toys.put_away()
        self._caption = []
        if words := self._goal.caption() or prompter.caption():
            self._place_caption(words)

    def picture(self) -> Picture:
        board, prompter = self.table.board, self._prompter
        glove = cursor.in_front(board, self.controller, self._pointed_at())
        if prompter.covers:
            return prompter.picture() + self.buttons() + glove
        return [
            *self._table_picture(),
            *prompter.picture(),
            *self._caption,
            *self.buttons(),
            *glove,
        ]

    def coming(self) -> Picture:
        parts = self.table.board.parts
        return self._table_picture() if self._prompter.covers else parts.camera.coming() + parts.crew.coming()

    def room_for_notice(self, w: float, h: float) -> Box | None:
        if self._prompter.covers or self.controller.refusal:
            return None
        room = self._room(spot(self.table.board.layout.pond.centre), w, h, self.table.board.being_read)
        return room.box if room.found else None

    def room_beside(self, near: Box, w: float, h: float) -> Box:
        board = self.table.board
        room = self._room(near, w, h, board.being_read)
        return (room if room.found else self._room(spot(near.centre), w, h, board.being_said)).box

    def refusal_picture(self, reason: Line) -> Art:
        """A reason that repeats the caption repeats its picture, for those who cannot read either."""
        caption = self._prompter.caption()
        if caption and caption.picture and caption.text == str(reason):
            return caption.picture
        return super().refusal_picture(reason)

    def sound(self, effect: str) -> None:
        # While a hidden hand is up, even a click could tell the room something about it.
        if not self.table.sitting.revealed:
            self.table.announcer.sound(effect)

    def say(self, line: Line) -> None:
        if isinstance(self._beat, Prompt):
            self.table.advise(line)

    def _pointed_at(self) -> str | None:
        """With reduced motion nothing appears by itself: a child or a party has the glove from the start."""
        prompter, table = self._prompter, self.table
        for_a_child = any(seat.computer == "minnow" for seat in table.cast.seats)
        from_the_start = (for_a_child or table.cast.you is None) and not table.pack.practise
        stuck = from_the_start if self.theme.reduced_motion else self._stalling.stuck
        needs_help = isinstance(self._beat, Prompt) and (stuck or self.controller.refusal)
        return prompter.pointed_at() or (prompter.way_on() if needs_help else None)

    def _list_controls(self, prompter: Prompter, state: object) -> list[Choice]:
        return controls.choices(self.table, prompter)

    def _place_caption(self, words: Bubble) -> None:
        """It takes more lines, and then goes small and without its picture, before it covers a name."""
        board, theme, covering = self.table.board, self.theme, []
        for art in (
            words,
            bubble(words.text, theme, words.w * _FOLDED, words.size, words.picture, words.fill),
            bubble(words.text, theme, _SMALL_CAPTION, SMALLEST_TEXT, fill=words.fill),
        ):
            tall = art.h > _SKY
            near = spot(board.layout.pond.centre if tall else board.layout.sky)
            room = self._room(near, art.w, art.h, board.being_read, anywhere=tall)
            if room.clear:
                self._caption = [art.over(room.box)]
                return
            if room.found:
                covering.append(art.over(room.box))
        self._caption = covering[:1]

    def _room(self, near: Box, w: float, h: float, words: tuple[Box, ...], *, anywhere: bool = False) -> Room:
        """Clear of these words, the buttons and the caption."""
        board = self.table.board
        buttons = (choice.box.inset(-_RING) for choice in self.controller.offer.choices if choice.look)
        avoid = (*words, *buttons, *(item.box for item in self._caption))
        return best_room(board.layout, w, h, near, avoid, anywhere, labels=board.counts)

    def _table_picture(self) -> Picture:
        board = self.table.board
        also = self._toys.placed(board.clock) + cursor.on_the_water(self.controller)
        return board.picture(also) + self._score(board.told, board.setup)

    def _play_with_the_water(self, input: Input) -> None:
        """Any press that does nothing else. With a hidden hand up, where it fell could give that away."""
        board = self.table.board
        if self.table.sitting.revealed:
            return
        if isinstance(input, Pointer) and input.phase is Phase.DOWN:
            at, choice = input.at, self.controller.under(input.at)
        elif input == Press(Key.CONFIRM) and self.controller.focus == cursor.POND:
            at, choice = board.layout.pond.centre, self.controller.find(cursor.POND)
        else:
            return
        on_the_jetty = board.layout.tray.holds(at) and (choice or at.y > JETTY_TOP)
        if not (self._prompter.covers or on_the_jetty or (choice and (choice.look or choice.act != NOTHING))):
            self._toys.tap(at, board.parts.crew.sailors, board.parts.effects)

    def _run_on(self) -> None:
        """Pass every beat that is over, but let only one computer choose in a frame."""
        self._follow()
        while not isinstance(self._beat, Prompt) and not (self.table.board.playing or self.table.waiting):
            if isinstance(self._beat, End):
                self._finish()
                return
            if self._beat and self._goal.interrupts(self._beat):
                return
            thought = isinstance(self._beat, Think)
            self.table.answer()
            self._follow()
            if thought:
                return

    def _follow(self) -> None:
        """Take up the sitting's beat, if it has moved on."""
        table, board, beat = self.table, self.table.board, self.table.sitting.beat
        if beat is self._beat:
            return
        started, old, instant = self._beat is not None, self._prompter, self.context.instant
        table.hurrying &= not isinstance(beat, Prompt | Tip)
        board.fit(self.screen, self.theme, instant=instant)
        self._beat, self._prompter, self._begun = beat, prompter_for(table, beat), False
        if isinstance(beat, Show) and not instant:
            moments.show(board, table.announcer, beat, table.arrangement())
        else:
            board.show(beat.view, table.arrangement(), talking=self._prompter.talking)
        waiting = wait_out(beat, table.announcer, table.cast, instant=instant)
        table.waiting = waiting if advance(waiting) else None
        if started and self._prompter.covers and not old.covers:
            self.context.stack.wash(self._table_picture())
