"""The one frame loop."""

import gc
from functools import cache
from importlib import import_module
from time import perf_counter
from types import ModuleType

import pygame

from gofish_game.store.faults import CannotSave
from gofish_game.words import files, screens, speech

from .context import Context
from .geometry import Box, Point, Screen
from .input.devices import Devices
from .input.drops import Drops
from .input.events import take_events
from .input.inputs import Dropped, Input, Key, Press, is_a_press
from .paint.painter import Painter
from .paint.picture import Picture
from .rehearsal import Rehearsal
from .scenes.menu.front import MenuScene
from .screen_saver import ScreenSaver
from .window import Window
from .window_memory import WindowMemory

_FULL_RATE, _AMBIENT_RATE, _DOZING_RATE = 60, 30, 20
_LONGEST_FRAME = 0.2  # a stall must not skip an animation, or count towards a guard
_SETTLE = 0.5  # after input, how long the full rate lasts
_DOZE = 0.19  # with nothing changing, how long between looks at the scene
_REST_AFTER = 120  # with no input
_SURVEY = 0.003  # of each frame, for catching up with the games' folder
_FOR_SAVING = ("fasteners", "hashlib", "gofish_game.arcade.deeds", "gofish_game.store.decks.library")
_BACK_IN_VIEW = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWFOCUSGAINED)
_REPAINT = (
    pygame.WINDOWEXPOSED,
    pygame.WINDOWSIZECHANGED,
    pygame.WINDOWDISPLAYCHANGED,
    pygame.WINDOWRESTORED,
)


@cache
def _routes() -> ModuleType:
    """All the other scenes. Importing them waits until the menu is up."""
    from .scenes import routes

    for module in _FOR_SAVING:  # or the first deal's frame would wait for them
        import_module(module)
    gc.freeze()  # what has been imported stays for good, and searching it for garbage takes two frames
    return routes


class App:
    def __init__(self, context: Context, size: tuple[int, int] | None = None) -> None:
        self.context = context
        self.window = Window(size, context.settings.window, full_screen=context.settings.full_screen)
        self._window_memory = WindowMemory(self.window, context.home)
        self.painter = Painter(self.window.surface, context.theme)
        context.screen = self.painter.screen
        self._devices = Devices(self._locate, lambda: self.window.size)
        self._drops = Drops(lambda: self._locate(self.window.pointer))
        self._screen_saver = ScreenSaver()
        self._clock = pygame.Clock()
        self._rehearsal = Rehearsal(context.stack)
        self._frames = 0
        self._minimised = False
        self._since_input = self._since_change = self._owed = 0.0
        context.stack.push(MenuScene(context, lambda id: _routes().go(context, id)))

    @property
    def rate(self) -> int:
        """Frames a second, while anything is changing."""
        return _FULL_RATE if self._lively else _AMBIENT_RATE

    @property
    def _lively(self) -> bool:
        stack = self.context.stack
        return self._since_input < _SETTLE or stack.top.busy or stack.curtain is not None

    def run(self) -> None:
        while not self.context.closing:
            self.turn()

    def turn(self) -> None:
        """One turn of the loop: a frame if one is due, then a rest."""
        dozing = self._minimised or (not self._lively and self._since_change > _SETTLE)
        events = self._events()
        if events or not dozing or self._owed >= _DOZE:
            self.frame(min(self._owed, _LONGEST_FRAME), events)
            self._owed = 0
        self._owed += self._clock.tick(_DOZING_RATE if dozing and not events else self.rate) / 1000

    def frame(self, dt: float, events: list[pygame.Event]) -> None:
        began = perf_counter()
        picture = self.think(dt, events)
        # Painted even when minimised: a taskbar preview must not keep a hand that has been hidden.
        if regions := self.painter.paint(picture, hurry=True):
            self.window.flip(regions)
            self._since_change = 0
            self.painter.rehearse(picture[:1], 0)  # only now, or it would slow its own sketch
        self._rehearsal.work(self.painter, dt, began)

    def think(self, dt: float, events: list[pygame.Event]) -> Picture:
        """All of a frame but the painting."""
        context = self.context
        self._since_input += dt
        self._since_change += dt
        self._window_memory.update(dt)
        self._fit_window()
        for event in events:
            self._note(event)
            self._drops.note(event)
            self.window.note(event)
            self._window_memory.note(event)
        inputs = [input for event in events for input in self._devices.read(event)]
        self._devices.wheel.update(dt)
        self._handle_all([*inputs, *self._drops.take()])
        for input in self._devices.pads.repeats(dt):  # no presses: a stick that leans must not shut a guard
            self._since_input = 0
            if not self._plays_along(input):
                self._handle(input)
        self._fit_window()
        self._tend_home(dt)
        context.resting = self._since_input > _REST_AFTER and not self._lively
        self._update(0 if self._minimised else dt)
        context.stack.refresh()
        top = context.stack.top
        context.notices.place(context.theme, top.notice_width, top.notice_height, top.room_for_notice)
        self._devices.composer.aim(top, self._in_window(top.text_field))
        playing = top.busy and not (top.is_a_show or self._minimised)
        self._screen_saver.update(dt, self._since_input, playing=playing)
        return self.picture()

    def picture(self) -> Picture:
        return self.context.stack.picture() + self.context.notices.picture

    def close(self) -> None:
        self._window_memory.save()
        self.window.close()  # first, since a sound server can be slow to answer
        self.context.speaker.close()
        self.context.home.index.database.close()

    def _events(self) -> list[pygame.Event]:
        events, spoilt = take_events()
        if spoilt:
            self.context.notices.post(files.BAD_NAME)
        return events

    def _update(self, dt: float) -> None:
        context = self.context
        # Devices are slow to open, so they wait until the first frame is up.
        if self._frames == 1:
            self._devices.pads.start()
            _routes()
        if self._frames:
            heard = not (context.stack.top.is_a_show or self._minimised)
            context.speaker.music(heard)
            context.speaker.thin_music(context.stack.top.tense)
            context.speaker.build_music(context.stack.top.urgency)
            context.speaker.ambience(context.stack.place.water if heard else None)
            context.speaker.update(dt or _DOZE * self._minimised)
            for language in context.speaker.lacking:
                context.notices.explain(speech.no_voice(language), "mute")
        self._frames += 1
        if not self._minimised:  # a game does not play on unseen
            context.stack.update(dt)
        context.notices.update(dt)

    def _tend_home(self, dt: float) -> None:
        context, home = self.context, self.context.home
        home.update(dt)
        if self._frames and home.survey.under_way and self._since_input:  # a press has its frame to itself
            home.survey.work(_SURVEY)
            self._since_change = 0
        for notice in home.take_notices():
            if isinstance(notice, CannotSave):
                context.notices.post(files.notice(notice), serious=True)
            else:
                context.notices.post(files.notice(notice), kind=notice.error.fault)
        if context.closing:
            _routes().hold_if_unsaved(context)

    def _note(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.context.quit()
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self.context.stack.hide_secrets()
            self._minimised |= event.type == pygame.WINDOWMINIMIZED
        elif event.type in (pygame.CONTROLLERDEVICEREMOVED, pygame.JOYDEVICEREMOVED):
            self.context.evening.unplug(event.instance_id)
        elif event.type == pygame.AUDIODEVICEREMOVED and event.which and not event.iscapture:
            self.context.speaker.lose_device()  # one that was not in use has no number
        elif event.type in _REPAINT:
            self.painter.forget()
        if event.type in _BACK_IN_VIEW:
            self._minimised = False
            self.context.stack.note_return()

    def _handle_all(self, inputs: list[Input]) -> None:
        stack = self.context.stack
        self._since_input = 0 if inputs else self._since_input
        if any(isinstance(input, Press) and input.pad is not None for input in inputs):
            self._screen_saver.note_pad()
        meant = [input for input in inputs if not self._plays_along(input)]
        if sum(map(is_a_press, meant)) > 1:  # a flat hand, whichever key came first
            stack.note_press()
        for input in meant:
            self._handle(input)
            if is_a_press(input):
                stack.note_press()

    def _plays_along(self, input: Input) -> bool:
        if not isinstance(input, Press) or input.pad is None:
            return False
        who = self.context.evening.owner_of(input.pad)
        return who is not None and self.context.stack.play_along(who, input.key)

    def _handle(self, input: Input) -> None:
        if is_a_press(input):
            self.context.evening.last_pad = input.pad if isinstance(input, Press) else None
        self.context.device = self._devices.last_used
        stack = self.context.stack
        match input:
            case Press() if stack.top.is_a_show:
                stack.handle(input)
            case _ if self.context.notices.dismissed_by(input):
                pass
            case Press(Key.FULL_SCREEN):
                self.context.toggle("full_screen")
            case Press(Key.MUTE) if stack.top.text_field is None:
                self.context.toggle("muted")
                if self.context.settings.muted:  # or a stray key would look like broken speakers
                    self.context.notices.post(screens.MUTED, "mute")
            case Press(Key.CONTROLS):
                _routes().controls(self.context)
            case Dropped(what, at):
                _routes().bring_in(self.context, what, at)
            case _:
                stack.handle(input)

    def _fit_window(self) -> None:
        context = self.context
        self.window.set_full_screen(context.settings.full_screen)
        surface = self.window.surface
        if Screen.of(surface.get_size()) != context.screen or context.theme != self.painter.theme:
            self.painter = Painter(surface, context.theme)
            context.screen = self.painter.screen
            context.stack.curtain = None  # its old picture no longer fits
        self.painter.target = surface

    def _in_window(self, box: Box | None) -> pygame.Rect | None:
        if box is None:
            return None
        corners = (self.context.screen.pixel(box.x, box.y), self.context.screen.pixel(box.right, box.bottom))
        (left, top), (right, bottom) = map(self.window.to_points, corners)
        return pygame.Rect(left, top, right - left, bottom - top)

    def _locate(self, position: tuple[int, int]) -> Point:
        return self.context.screen.point(*self.window.to_pixels(position))
