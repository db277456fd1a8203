"""Off turn, a seat's own pad only makes its animal wave, cheer or splash."""

from gofish_game.match.beats import Prompt

from ...input.inputs import Key
from ...world.antics import Antic
from .prompts import Prompter
from .table import Table

_ANTICS: dict[str, Antic] = {Key.BACK: Antic.SPLASH, Key.MENU: Antic.SPLASH, Key.CONFIRM: Antic.CHEER}
_SPLASHED = (190, 10)  # where, in the boat's units


def play_along(table: Table, prompter: Prompter, animal: str, key: str) -> bool:
    """False if the press is for the game: it is that seat's go, or the pad has no seat here."""
    record, beat = table.sitting.record, table.sitting.beat
    seat = next((seat for seat in record.people if record.seats[seat].animal == animal), None)
    if seat is None or len(record.people) < 2:
        return False
    its_go = seat == (beat.seat if isinstance(beat, Prompt) else beat.view.turn)
    if its_go or (key == Key.PAUSE and not table.sitting.revealed):
        return False
    sailor, antic = prompter.sailor(seat), _ANTICS.get(key, Antic.WAVE)
    if sailor.perform(antic):
        table.announcer.sound("splash" if antic is Antic.SPLASH else f"giggle-{animal}")
        if antic is Antic.SPLASH:
            prompter.effects.splash(sailor.mooring.point(*_SPLASHED), sailor.mooring.scale)
    return True
