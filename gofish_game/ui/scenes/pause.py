"""The pause screen: go on, change the speed or Sonar, read the rules in force, or leave."""

from functools import partial

from gofish_game.engine import Rules
from gofish_game.engine.rules import SWITCHES
from gofish_game.words import labels, prompts, screens
from gofish_game.words import rules as rule_words

from ..art.basics import heading, icon, label, shout, veil
from ..art.cards import PackArt
from ..art.signboard import FRAME, paper, ropes, signboard
from ..context import Context
from ..geometry import Box
from ..input.choice import Choice, Offer
from ..input.inputs import Key
from ..paint.picture import Picture
from ..theme import INK, LILAC, PINK, SKY, SUN
from ..widgets import button, door
from .how_to_play import HowToPlayScene
from .page import TOP, WIDTH, Titled
from .settings.scene import SettingsScene, speed_buttons

_RULE = 50  # the height of its line


def switch_sonar(context: Context) -> None:
    context.toggle("sonar")
    if context.settings.sonar:
        context.notices.explain(screens.SONAR_ON, "sonar")


class PauseScene(Titled):
    title = screens.PAUSED
    floats = True

    def __init__(self, context: Context, rules: Rules, pack_art: PackArt) -> None:
        super().__init__(context)
        self._rules, self._pack_art = rules, pack_art

    def offer(self) -> Offer:
        context, stack = self.context, self.context.stack
        row = self.screen.column(830, 220, 1240)
        resume, others = row._replace(w=380), Box(row.x + 408, row.y + 24, row.w - 408, row.h - 24)
        help, settings, leave = others.across(3, 28)
        switches = self._boards()[1].inset(FRAME + 4)
        speeds = Box(switches.x, switches.y + 70, switches.w, 340).grid(2, 2, 18)
        return Offer(
            [
                door("resume", resume, labels.RESUME, "play", stack.pop, SUN, keys=(Key.PAUSE,), row=row.y),
                door("help", help, labels.HOW_TO_PLAY, "help", self._open_help, SKY, row=row.y),
                door(
                    "settings", settings, labels.SETTINGS, "settings", self._open_settings, LILAC, row=row.y
                ),
                door("leave", leave, labels.LEAVE, "home", stack.home, PINK, row=row.y),
                *speed_buttons(context, speeds),
                self._sonar(Box(switches.x, switches.bottom - 128, switches.w, 124)),
            ]
        )

    def picture(self) -> Picture:
        whole, (rules, switches) = self.screen.whole, self._boards()
        sheet = rules.inset(FRAME)
        picture = veil(whole, self.screen.scale, INK, 0.55)
        for board in (rules, switches):
            picture += [*ropes(board, whole), signboard(board)]
        picture += [
            *self.title_sign(),
            shout(Box(switches.x, switches.y + 20, switches.w, 64), screens.SPEED, 48),
            *paper(sheet),
            heading(
                Box(sheet.x + 30, sheet.y + 8, sheet.w - 60, 60),
                screens.RULES_IN_FORCE.of(rules=rule_words.name(self._rules)),
            ),
        ]
        for place, switch in enumerate(rule_words.in_force(self._rules)):
            row = Box(sheet.x, sheet.y + 70 + place * _RULE, sheet.w, _RULE)
            picture.append(icon("tick", 34).at(row.x + 36, row.cy))
            picture.append(label(Box(row.x + 68, row.y, row.w - 84, row.h), switch.line, 28, "left"))
        return picture + self.buttons()

    def _boards(self) -> tuple[Box, Box]:
        """One for the rules, and one for the switches."""
        both = self.screen.column(TOP + 10, len(SWITCHES) * _RULE + 2 * FRAME + 84, WIDTH)
        return both._replace(w=880), Box(both.x + 908, both.y, both.w - 908, both.h)

    def _sonar(self, box: Box) -> Choice:
        settings = self.context.settings
        act = prompts.NO_REMINDERS if settings.no_reminders else partial(switch_sonar, self.context)
        on = settings.sonar and not settings.no_reminders
        return button(
            "sonar", box, labels.SONAR, "sonar", act, note=screens.SONAR_NOTE, ticked=on, switched=True
        )

    def _open_help(self) -> None:
        self.context.stack.push(HowToPlayScene(self.context, self._rules, self._pack_art))

    def _open_settings(self) -> None:
        self.context.stack.push(SettingsScene(self.context))
