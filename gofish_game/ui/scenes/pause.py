"""The pause screen: go on, change the speed, read the rules in force, or leave."""

from gofish_game.engine import Rules
from gofish_game.words import labels, screens
from gofish_game.words import rules as rule_words

from ..art.basics import heading, icon, label, panel, patch, veil
from ..art.cards import PackArt
from ..context import Context
from ..geometry import Box
from ..input.choice import Offer
from ..input.inputs import Key
from ..paint.picture import Picture
from ..scene import Scene
from ..theme import CREAM, INK
from ..widgets import button
from .how_to_play import HowToPlayScene
from .settings import SettingsScene, speed_buttons


class PauseScene(Scene):
    floats = True

    def __init__(self, context: Context, rules: Rules, pack_art: PackArt) -> None:
        super().__init__(context)
        self._rules, self._pack_art = rules, pack_art

    def offer(self) -> Offer:
        context, stack, box = self.context, self.context.stack, self._box
        x, w = box.x + 36, 560
        help, settings, leave = Box(x, box.y + 530, w, 316).down(3, 26)
        return Offer(
            [
                button(
                    "resume",
                    Box(x, box.y + 130, w, 124),
                    labels.RESUME,
                    "play",
                    stack.pop,
                    main=True,
                    keys=(Key.PAUSE,),
                ),
                *speed_buttons(context, Box(x, box.y + 346, w, 140)),
                button(
                    "help",
                    help,
                    labels.HOW_TO_PLAY,
                    "help",
                    lambda: stack.push(HowToPlayScene(context, self._rules, self._pack_art)),
                ),
                button(
                    "settings",
                    settings,
                    labels.SETTINGS,
                    "settings",
                    lambda: stack.push(SettingsScene(context)),
                ),
                button("leave", leave, labels.LEAVE, "home", stack.home),
            ]
        )

    def picture(self) -> Picture:
        box = self._box
        rules = Box(box.x + 632, box.y + 28, box.w - 660, box.h - 56)
        picture = [
            *veil(self.screen.whole, self.screen.scale, INK, 0.55),
            panel(box),
            heading(Box(box.x + 36, box.y + 22, 560, 96), screens.PAUSED, 72),
            heading(Box(box.x + 36, box.y + 282, 560, 56), screens.SPEED, 38),
            patch(rules, CREAM),
            heading(
                Box(rules.x, rules.y + 12, rules.w, 64),
                screens.rules_in_force(self._rules),
            ),
        ]
        in_force = rule_words.in_force(self._rules)
        for switch, row in zip(
            in_force, Box(rules.x, rules.y + 84, rules.w, rules.h - 96).down(len(in_force)), strict=True
        ):
            picture.append(icon("tick", 34).at(row.x + 36, row.cy))
            picture.append(label(Box(row.x + 68, row.y, row.w - 84, row.h), switch.line, 27, "left"))
        return picture + self.buttons()

    @property
    def _box(self) -> Box:
        return self.screen.column(96, 888, 1460)
