"""Settings: speed, sound, sight and ways to play."""

from collections.abc import Sequence
from functools import partial

from gofish_game.store.settings import SPEEDS, VOLUMES
from gofish_game.words import Line, labels, screens
from gofish_game.words.players import LOCK, LOCK_NOTE

from ...art.basics import heading, icon, patch
from ...art.signboard import FRAME, paper
from ...context import Context
from ...geometry import Box
from ...input.choice import Action, Choice
from ...paint.picture import Picture
from ...theme import INK, MIST
from ...widgets import alike, button, round_button
from ..crew import Berth, onlookers
from ..page import TOP, WIDTH, Page
from .controls import ControlsScene

_LOCK = 400  # its width
_VOLUMES = (
    ("music", labels.MUSIC, "music"),
    ("effects", labels.EFFECTS, "sound"),
    ("voice", labels.VOICE, "voice"),
)
_TOGGLE_ICONS = {
    "muted": "mute",
    "full_screen": "full-screen",
    "reduced_motion": "motion",
    "large_text": "text-size",
    "high_contrast": "contrast",
    "four_colours": "suits",
    "automatic": "hand",
    "no_reminders": "no-reminders",
    "helper": "helper",
}


def _speed_buttons(context: Context, boxes: Sequence[Box]) -> list[Choice]:
    return [
        button(
            speed,
            box,
            labels.SPEEDS[speed],
            speed,
            partial(context.change, speed=speed),
            ticked=speed == context.settings.speed,
        )
        for speed, box in zip(SPEEDS, boxes, strict=True)
    ]


def toggle(context: Context, setting: str, box: Box) -> Choice:
    return button(
        setting,
        box,
        labels.TOGGLES[setting],
        icon(_TOGGLE_ICONS[setting], 64),
        partial(context.toggle, setting),
        note=screens.TOGGLE_NOTES[setting],
        ticked=getattr(context.settings, setting),
        switched=True,
    )


class SettingsScene(Page):
    title = labels.SETTINGS

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.start = context.settings.speed

    def choices(self) -> list[Choice]:
        context, screen = self.context, self.screen
        row = screen.column(900, 150, WIDTH)
        *speeds, controls = row._replace(w=row.w - _LOCK - 54).across(len(SPEEDS) + 1, 18)
        lock = row._replace(x=row.right - _LOCK, w=_LOCK)
        choices = alike(_speed_buttons(context, speeds))
        for (setting, _, _), box in zip(_VOLUMES, self._volume_boxes(), strict=True):
            y = box.bottom - 58
            choices += [
                round_button(f"{setting}-", box.x + 62, y, labels.QUIETER, "minus", self._turn(setting, -1)),
                round_button(f"{setting}+", box.right - 62, y, labels.LOUDER, "plus", self._turn(setting, 1)),
            ]
        cells = self._inner()._replace(y=TOP + 228, h=410).grid(3, 3, 22)
        choices += alike(
            [toggle(context, setting, box) for setting, box in zip(_TOGGLE_ICONS, cells, strict=True)]
        )
        return [
            *choices,
            button(
                "controls",
                controls._replace(x=controls.x + 36),
                labels.CONTROLS,
                "pad",
                lambda: context.stack.push(ControlsScene(context)),
            ),
            button(
                "lock",
                lock,
                LOCK,
                icon("lock", 64),
                partial(context.toggle, "lock"),
                note=LOCK_NOTE,
                ticked=context.settings.lock,
                switched=True,
            ),
        ]

    def boards(self) -> list[Box]:
        return [self.screen.column(TOP, 668, WIDTH)]

    def berths(self) -> list[Berth]:
        return onlookers(self.screen, *self.boards())

    def content(self) -> Picture:
        picture: Picture = []
        for (setting, name, drawing), box in zip(_VOLUMES, self._volume_boxes(), strict=True):
            level = getattr(self.context.settings, setting)
            picture += [*paper(box), icon(drawing, 50).at(box.x + 62, box.y + 40)]
            picture.append(
                heading(
                    Box(box.x + 100, box.y + 12, box.w - 200, 60),
                    (screens.VOLUME if level else screens.VOLUME_OFF).of(name=name, level=level),
                    36,
                )
            )
            for step, bar in enumerate(Box.around(box.cx, 0, 170, 0).across(len(VOLUMES) - 1, 14), 1):
                h = 14 + 15 * step
                picture.append(
                    patch(Box(bar.x, box.bottom - 24 - h, bar.w, h), INK if step <= level else MIST)
                )
        return picture

    def _volume_boxes(self) -> list[Box]:
        return self._inner()._replace(h=176).across(len(_VOLUMES), 22)

    def _inner(self) -> Box:
        return self.boards()[0].inset(FRAME + 4)

    def _turn(self, setting: str, step: int) -> Action | Line:
        level = getattr(self.context.settings, setting) + step
        return partial(self.context.change, **{setting: level}) if level in VOLUMES else labels.NO_MORE
