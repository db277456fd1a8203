"""The table's own buttons, which work during any beat."""

from functools import partial
from typing import Any

from gofish_game.match.beats import Prompt
from gofish_game.words import Line, labels, prompts

from ...context import Context
from ...geometry import NOWHERE, Box
from ...input.choice import Action, Choice
from ...input.inputs import Key
from ...widgets import button
from ..log import LogScene
from ..pause import PauseScene, switch_sonar
from .board import Board
from .prompts import Prompter
from .prompts.prompter import CORNER_ROW, HAND_ROW
from .table import Table

_HINT_ROW, _SONAR_ROW = HAND_ROW + 1, HAND_ROW + 2


def choices(table: Table, prompter: Prompter) -> list[Choice]:
    context, layout = table.context, table.board.layout
    first, second, third = layout.knobs
    found = [knob("pause", first, labels.PAUSE, "pause", partial(pause, table), Key.PAUSE)]
    if prompter.covers:
        return found
    found.append(log_knob(context, table.board, second, whole=table.reminders))
    if table.sitting.secret:
        found.append(knob("conceal", third, labels.HIDE, "eye-shut", context.stack.hide_secrets, Key.HIDE))
    hint = prompter.hint() if table.reminders else prompts.NO_REMINDERS
    if isinstance(table.sitting.beat, Prompt):
        # Not steady: a press that was meant for fast-forward must not mark the game as assisted.
        more: dict[str, Any] = {"greys": not table.reminders, "steady": False}
        found.append(knob("hint", layout.hint, labels.HINT, "hint", hint, Key.HINT, _HINT_ROW, **more))
    elif not table.on_a_tip:
        fast, hurrying = labels.SPEEDS["fast"], table.hurrying
        found.append(knob("hurry", layout.hint, fast, "forward", table.hurry, "", _HINT_ROW, main=hurrying))
    return [*found, _sonar(table)]


def knob(
    id: str,
    box: Box,
    text: Line,
    picture: str,
    act: Action | Line,
    key: str,
    row: float = CORNER_ROW,
    **more: Any,
) -> Choice:
    more.setdefault("steady", True)
    return button(id, box, text, picture, act, wordless=True, key=key, row=row, **more)


def log_knob(context: Context, board: Board, box: Box, *, whole: bool) -> Choice:
    def open_log() -> None:
        context.stack.push(LogScene(context, board.told.history, board.cast, board.pack_art, whole=whole))

    return knob("log", box, labels.LOG, "log", open_log, Key.LOG)


def pause(table: Table) -> None:
    table.hurrying = False
    table.context.speaker.hush()
    table.context.stack.push(PauseScene(table.context, table.board.view.rules, table.board.pack_art))


def _sonar(table: Table) -> Choice:
    """Its key always works. Its button comes out for whoever has wanted help."""
    on = table.reminders and table.context.settings.sonar
    act = partial(_switch_sonar, table) if table.reminders else prompts.NO_REMINDERS
    if on or table.wanted_help:
        return knob(
            "sonar", table.board.layout.sonar, labels.SONAR, "sonar", act, Key.SONAR, _SONAR_ROW, ticked=on
        )
    return Choice("sonar", NOWHERE, labels.SONAR, act, arrows=False, keys=(Key.SONAR,), steady=True)


def _switch_sonar(table: Table) -> None:
    table.wanted_help = True
    switch_sonar(table.context)
