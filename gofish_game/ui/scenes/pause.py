"""The pause screen: go on, change the speed, Sonar or the language, see how to play, or leave."""

from functools import partial

from gofish_game.engine import Rules
from gofish_game.store.settings import SPEEDS
from gofish_game.words import labels, prompts, screens
from gofish_game.words.languages import LANGUAGE

from ..art.cards import PackArt
from ..art.signboard import FRAME, ropes, signboard
from ..context import Context
from ..geometry import Box
from ..input.choice import Choice, Offer
from ..input.inputs import Key
from ..paint.picture import Picture
from ..theme import LILAC, MINT, PINK, SKY, SUN
from ..widgets import alike, button, door
from .gate import guarded
from .how_to_play import HowToPlayScene
from .language import LanguageScene
from .page import TOP, Overlay
from .settings.scene import SettingsScene

_GAP = 30
_RESUME, _DOORS, _SWITCHES = 290, 240, 124  # the heights of the rows


def switch_sonar(context: Context) -> None:
    context.toggle("sonar")
    if context.settings.sonar:
        context.notices.explain(screens.SONAR_ON, "sonar")


class PauseScene(Overlay):
    title = screens.PAUSED

    def __init__(self, context: Context, rules: Rules, pack_art: PackArt) -> None:
        super().__init__(context)
        self._rules, self._pack_art = rules, pack_art

    def offer(self) -> Offer:
        stack, inner = self.context.stack, self._board().inset(FRAME + 12)
        doors = Box(inner.x, inner.y + _RESUME + _GAP, inner.w, _DOORS)
        help, language, settings, leave = doors.across(4, _GAP)
        speed, sonar = Box(inner.x, doors.bottom + _GAP, inner.w, _SWITCHES).across(2, _GAP)
        return Offer(
            [
                door(
                    "resume",
                    inner._replace(h=_RESUME),
                    labels.RESUME,
                    "play",
                    stack.pop,
                    SUN,
                    keys=(Key.PAUSE,),
                ),
                door("help", help, labels.HOW_TO_PLAY, "help", self._open_help, SKY),
                door("language", language, LANGUAGE, "globe", self._open_languages, MINT),
                door("settings", settings, labels.SETTINGS, "settings", self._open_settings, LILAC),
                door("leave", leave, labels.LEAVE, "home", stack.home, PINK),
                *alike([self._speed(speed), self._sonar(sonar)]),
            ]
        )

    def picture(self) -> Picture:
        board = self._board()
        return [*ropes(board, self.screen.whole), signboard(board), *self.title_sign(), *self.buttons()]

    def _board(self) -> Box:
        return self.screen.column(TOP + 30, _RESUME + _DOORS + _SWITCHES + 2 * (_GAP + FRAME + 12), 1180)

    def _speed(self, box: Box) -> Choice:
        speed = self.context.settings.speed
        name, setting = labels.SPEEDS[speed], (SPEEDS.index(speed), len(SPEEDS))
        return button(
            "speed", box, screens.SPEED, speed, self._next_speed, note=name, setting=setting, said=name
        )

    def _next_speed(self) -> None:
        speed = SPEEDS[(SPEEDS.index(self.context.settings.speed) + 1) % len(SPEEDS)]
        self.context.change(speed=speed)
        self.say(labels.SPEEDS[speed])

    def _sonar(self, box: Box) -> Choice:
        settings = self.context.settings
        act = prompts.NO_REMINDERS if settings.no_reminders else partial(switch_sonar, self.context)
        on = settings.sonar and not settings.no_reminders
        return button(
            "sonar", box, labels.SONAR, "sonar", act, note=screens.SONAR_NOTE, ticked=on, switched=True
        )

    def _open_help(self) -> None:
        self.context.stack.push(HowToPlayScene(self.context, self._rules, self._pack_art))

    def _open_languages(self) -> None:
        self.context.stack.push(LanguageScene(self.context))

    def _open_settings(self) -> None:
        guarded(self.context, labels.SETTINGS, lambda: self.context.stack.push(SettingsScene(self.context)))
