"""The scenes, one on top of another. Only the top one gets input and time."""

from typing import ClassVar, Protocol

from .curtain import Curtain
from .geometry import Box, Screen
from .input.controller import Controller
from .input.inputs import Composing, Input, Key, Phase, Pointer, Press, Release
from .paint.picture import Picture
from .sound import Speaker
from .theme import Theme


class Stacked(Protocol):
    """What the stack and the frame loop ask of a scene. `Scene` says what each part means."""

    floats: ClassVar[bool]
    private: ClassVar[bool]
    is_a_show: ClassVar[bool]
    notice_width: ClassVar[int]
    notice_height: ClassVar[int]
    controller: Controller
    water: str

    @property
    def busy(self) -> bool: ...

    @property
    def tense(self) -> bool: ...
    @property
    def urgency(self) -> int: ...

    @property
    def text_field(self) -> Box | None: ...

    def enter(self) -> None: ...

    def hide_secrets(self) -> None: ...

    def play_along(self, who: str, key: str) -> bool: ...

    def handle(self, input: Input) -> None: ...

    def update(self, dt: float) -> None: ...

    def refresh(self) -> None: ...

    def picture(self) -> Picture: ...

    def behind(self, below: Picture) -> Picture: ...

    def coming(self) -> Picture: ...

    def room_for_notice(self, w: float, h: float) -> Box | None: ...


class Display(Protocol):
    """How things are being shown just now."""

    screen: Screen
    theme: Theme

    @property
    def instant(self) -> bool: ...


class Stack:
    def __init__(self, display: Display, speaker: Speaker) -> None:
        self._display, self._speaker = display, speaker
        self.scenes: list[Stacked] = []
        self.curtain: Curtain | None = None
        self.shown = False  # nothing needs washing away before the first frame

    @property
    def top(self) -> Stacked:
        return self.scenes[-1]

    @property
    def place(self) -> Stacked:
        """The scene that fills the screen, under any that float."""
        return self._visible()[0]

    def push(self, scene: Stacked) -> None:
        if not scene.private:
            self.hide_secrets()
        self._change([*self.scenes, scene], wash=not scene.floats)

    def step_in(self, scene: Stacked) -> None:
        """Push, with no wave, a scene that stands just where the last did. `dismiss` steps out again."""
        self._change([*self.scenes, scene], wash=False)

    def pop(self, scenes: int = 1) -> None:
        self._change(self.scenes[:-scenes], wash=not self.top.floats)

    def dismiss(self, scene: Stacked) -> None:
        """Take a scene away with no wave, wherever it is in the stack."""
        self._change([each for each in self.scenes if each is not scene], wash=False)

    def swap(self, scene: Stacked) -> None:
        self._change([*self.scenes[:-1], scene], wash=not scene.floats)

    def home(self, *scenes: Stacked) -> None:
        """Back to the menu, with these on top of it."""
        self._change([self.scenes[0], *scenes], wash=True)

    def wash(self, old: Picture) -> None:
        if self.shown and not self._display.instant and self.curtain is None:
            self.curtain = Curtain(old)

    def hide_secrets(self) -> None:
        for scene in self.scenes[::-1]:
            scene.hide_secrets()
            scene.refresh()  # its buttons are of the hand too, and no update may be coming

    def note_press(self) -> None:
        self.top.controller.guard.note_press()

    def note_return(self) -> None:
        """To the window. What is down now was pressed for another."""
        self.top.controller.let_go()
        self.top.controller.guard.note_return()

    def play_along(self, who: str, key: str) -> bool:
        """A private scene is part of the go of whoever is playing under it."""
        return next(scene for scene in self.scenes[::-1] if not scene.private).play_along(who, key)

    def handle(self, input: Input) -> None:
        moving = isinstance(input, Pointer) and input.phase is Phase.MOVE
        passive = moving or isinstance(input, Release | Composing)
        pausing = isinstance(input, Press) and input.key == Key.PAUSE
        if passive or pausing or not (self.curtain and self.curtain.rising):
            self.top.handle(input)

    def update(self, dt: float) -> None:
        if self.curtain:
            self.curtain.update(dt)
            self.curtain = None if self.curtain.done else self.curtain
        if not (self.curtain and self.curtain.rising):
            # A guard's time counts only while its prompt is in full view.
            self.top.controller.update(
                0 if self.curtain else dt, eased=not self._display.theme.reduced_motion
            )
            self.top.update(dt)
        self.shown = True

    def refresh(self) -> None:
        """Those that show under a floating scene must follow a resize too."""
        for scene in self._visible():
            scene.refresh()

    def picture(self) -> Picture:
        if self.curtain is None:
            return self._layers()
        return self.curtain.over(self._layers, self._display.screen, self._display.theme)

    def coming(self) -> Picture:
        """What is worth drawing while the wave is up: what it will uncover, and then what follows that."""
        if self.curtain is None or self.curtain.just_begun:  # that frame has had a scene to make
            return []
        return self._layers() + ([] if self.curtain.rising else self.top.coming())

    def _visible(self) -> list[Stacked]:
        return self.scenes[max(place for place, scene in enumerate(self.scenes) if not scene.floats) :]

    def _layers(self) -> Picture:
        picture: Picture = []
        for scene in self._visible():
            picture = scene.behind(picture) + scene.picture()
        return picture

    def _change(self, scenes: list[Stacked], *, wash: bool) -> None:
        if wash and self.scenes:
            self.refresh()
            self.wash(self._layers())
            self._speaker.hush()
            if self.curtain and not scenes[-1].is_a_show:
                self._speaker.play("whoosh")
        if self.scenes:
            self.top.controller.let_go()
        self.scenes = scenes
        self.top.controller.let_go()
        self.top.enter()
        self.top.refresh()
