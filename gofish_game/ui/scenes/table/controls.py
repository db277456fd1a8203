"""The table's own buttons, which work during any beat."""

from functools import partial

from gofish_game.words import labels, prompts, screens

from ...context import Context
from ...input.choice import Choice
from ...input.inputs import Key
from ...widgets import button, round_button
from ..log import LogScene
from ..pause import PauseScene
from .board import Board
from .table import Table
from .tasks import Task
from .tasks.task import HAND_ROW, POND_ROW


def choices(table: Table, task: Task) -> list[Choice]:
    context, layout = table.context, table.board.layout
    paused = partial(pause, table)
    if task.covers:
        return [
            round_button(
                "pause",
                layout.screen.box.cx,
                1016,
                labels.PAUSE,
                "pause",
                paused,
                keys=(Key.PAUSE,),
                steady=True,
                row=9,
            )
        ]
    hint = task.hint() if table.reminders else prompts.NO_REMINDERS
    sonar = partial(_switch_sonar, context) if table.reminders else prompts.NO_REMINDERS
    buttons = [
        ("hint", labels.HINT, "hint", hint, Key.HINT),
        ("sonar", labels.SONAR, "sonar", sonar, Key.SONAR),
        ("pause", labels.PAUSE, "pause", paused, Key.PAUSE),
    ]
    if table.sitting.secret:
        buttons.insert(2, ("conceal", labels.HIDE, "eye-shut", context.stack.hide_secrets, Key.HIDE))
    log = partial(open_log, context, table.board, whole=table.reminders)
    found = [Choice("log", layout.ticker, labels.LOG, log, row=POND_ROW - 1, keys=(Key.LOG,), steady=True)]
    boxes = layout.buttons.down(len(buttons), 24 if len(buttons) < 4 else 8)
    for (id, text, drawing, act, key), box in zip(buttons, boxes, strict=True):
        on, greys = id == "sonar" and context.settings.sonar and table.reminders, not table.reminders
        row = HAND_ROW + box.y
        found.append(
            button(id, box, text, drawing, act, key=key, ticked=on, greys=greys, steady=True, row=row)
        )
    return found


def pause(table: Table) -> None:
    table.context.speaker.hush()
    table.context.stack.push(PauseScene(table.context, table.sitting.record.rules, table.board.pack_art))


def _switch_sonar(context: Context) -> None:
    context.toggle("sonar")
    if context.settings.sonar:
        context.notices.explain(screens.SONAR_ON, "sonar")


def open_log(context: Context, board: Board, *, whole: bool) -> None:
    context.stack.push(LogScene(context, board.view.history, board.cast, board.pack_art, whole=whole))
