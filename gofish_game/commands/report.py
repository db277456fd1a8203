"""`gofish report`: what each player has practised, as CSV. It opens no window."""

import io
import math
import sys
from contextlib import closing

from gofish_game.store.home import Home, data_folder
from gofish_game.store.practice import report
from gofish_game.words import command_line as words
from gofish_game.words import files
from gofish_game.words.language import Series

from .language import speak_as_set
from .options import Reporting


def run(options: Reporting) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # CSV has its own line ends, and names have any letters
        sys.stdout.reconfigure(encoding="utf-8", errors="replace", newline="")
    home = Home(data_folder())
    with closing(home.index.database):  # Windows lets nobody move or delete a file that is open
        return _write(home, options)


def _write(home: Home, options: Reporting) -> int:
    speak_as_set(home, options.language)
    home.survey.work(math.inf)
    players = home.players.all
    for notice in home.take_notices():  # a game that cannot be read is missing from the report
        print(files.notice(notice), file=sys.stderr)
    if (name := options.player) is not None:
        if not (player := home.players.named(name)):
            refusal = words.NO_SUCH_PLAYER.of(name=repr(name), players=Series(each.name for each in players))
            print(f"gofish report: {refusal}", file=sys.stderr)
            return 1
        players = (player,)
    sys.stdout.write(report(home.index, players))
    return 0
