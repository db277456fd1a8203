"""Off turn, a seat's own pad only makes its animal wave, cheer or splash."""

from gofish_game.match.beats import Prompt

from ...input.inputs import Key
from ...world.antics import Antic
from .prompts import Prompter
from .table import Table

_ANTICS: dict[str, Antic] = {Key.BACK: Antic.SPLASH, Key.MENU: Antic.SPLASH, Key.CONFIRM: Antic.CHEER}
_SPLASHED = (190, 10)  # where, in the boat's units


def play_along(table: Table, prompter: Prompter, who: str, key: str) -> bool:
    """False if the press is for the game: it is that seat's go, or the pad has no seat at this party."""
    record, beat = table.sitting.record, table.sitting.beat
    people = [seat.who for seat in (record.tied or record).seats if seat.is_person]
    if who not in people or len(people) < 2:
        return False
    seat = next((seat for seat in record.people if record.seats[seat].who == who), None)
    if seat is None:  # watching a play-off
        return True
    if seat == (beat.seat if isinstance(beat, Prompt) else beat.view.turn):
        return False
    sailor, antic = prompter.sailor(seat), _ANTICS.get(key, Antic.WAVE)
    if sailor.perform(antic):
        table.announcer.sound("splash" if antic is Antic.SPLASH else f"giggle-{sailor.seat.animal}")
        if antic is Antic.SPLASH:
            prompter.effects.splash(sailor.mooring.point(*_SPLASHED), sailor.mooring.scale)
    return True
