"""A player types their name."""

from collections.abc import Collection

from gofish_game.match.line_up import LONGEST_NAME, default_name, looks
from gofish_game.match.players import Player
from gofish_game.words import NOTHING, Line, labels, screens

from ...context import Context
from ..writing import WritingScene


def ask_name(context: Context, player: Player, taken: Collection[str] = ()) -> None:
    """No other player's will do, nor one that `looks` like any of `taken`."""

    def objection(name: str) -> Line:
        namesake = context.players.named(name)
        is_taken = looks(name) in taken or (namesake and namesake.id != player.id)
        return screens.NAME_TAKEN if is_taken else NOTHING

    def done(name: str) -> None:
        context.players.change(player.id, name=name if looks(name) else default_name(player.animal))

    scene = WritingScene(
        context,
        screens.YOUR_NAME,
        player.name if player.has_typed_name else "",
        placeholder=labels.ANIMALS[player.animal],
        longest=LONGEST_NAME,
        done=done,
        objection=objection,
        speaker=player.seat(),
    )
    context.stack.push(scene)
