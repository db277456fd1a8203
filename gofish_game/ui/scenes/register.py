"""Making players of a whole class, by typing their names or pasting a list of them."""

import re
from collections.abc import Callable

from gofish_game.match.line_up import LONGEST_NAME, looks, plain_text
from gofish_game.words import NOTHING, classroom, editor, screens

from ..context import Context
from ..desktop import pasted_text
from .writing import WritingScene

MOST_AT_ONCE = 60


class RegisterScene(WritingScene):
    """It stays for the next name, until nothing is typed."""

    def __init__(self, context: Context, added: Callable[[str], None]) -> None:
        super().__init__(
            context,
            classroom.TYPE_NAME,
            "",
            placeholder=classroom.OR_PASTE,
            longest=LONGEST_NAME,
            done=lambda text: None,
            objection=lambda text: screens.NAME_TAKEN if context.players.named(text) else NOTHING,
        )
        self._added = added

    def _paste(self) -> None:
        names = [name for line in re.split(r"[\r\n]+", pasted_text()) if looks(name := _tidy(line))]
        if len(names) > MOST_AT_ONCE:
            self.context.notices.post(classroom.TOO_MANY_NAMES.of(count=MOST_AT_ONCE))
        elif len(names) > 1:
            for name in names:
                self._add(name)
            self.context.stack.pop()
        else:
            super()._paste()

    def _finish(self, text: str) -> None:
        if looks(text):
            self._add(text)
            self._start_again(editor.ADDED.of(name=text))
            self._capitals = True
        else:
            super()._finish(text)

    def _add(self, name: str) -> None:
        players = self.context.players
        self._added((players.named(name) or players.add(name=name)).id)


def _tidy(line: str) -> str:
    return " ".join(plain_text(line[: 4 * LONGEST_NAME]).split())[:LONGEST_NAME].strip()
