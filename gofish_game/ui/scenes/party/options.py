"""The buttons on the party's jetty: who plays against whom, and what sort of game it is."""

from dataclasses import replace
from functools import partial

from gofish_game.engine import Rules
from gofish_game.match.party import SHORT, Strength, Way
from gofish_game.words import Line, labels
from gofish_game.words import party as words

from ...art.animals import Head, Mood
from ...art.basics import icon, side_by_side, sprite
from ...context import Context
from ...geometry import Box
from ...input.choice import Choice
from ...widgets import alike, button
from ...world import poses
from ..decks.gallery import deck_button
from ..setup.house_rules import house_rules_button
from .gathering import Gathering
from .sharing import ICONS, SharingScene

# How he sits at each strength. Each also has an icon of its own name.
SHARK_MANNERS = {
    Strength.SLEEPY: (poses.SLUMP, Mood.BLINK),
    Strength.HUNGRY: (poses.READY, Mood.GRIN),
    Strength.MIGHTY: (poses.CHEER, Mood.IDLE),
}

_PICTURES = {
    Way.EACH: side_by_side(Head(70, 70, "duck"), icon("crown", 56), gap=-8),
    Way.TEAMS: side_by_side(icon("team-sun", 62), icon("team-moon", 62), gap=2),
    Way.TOGETHER: side_by_side(Head(96, 96, "shark", mood=Mood.GRIN)),
}
_GAP = 20


def ways(context: Context, row: Box) -> list[Choice]:
    chosen = context.settings.party_way
    return alike(
        [
            button(
                way,
                box,
                name,
                _PICTURES[way],
                partial(_tell, context, note, party_way=way),
                ticked=way is chosen,
            )
            for (way, (name, note)), box in zip(words.WAYS.items(), row.across(len(Way), _GAP), strict=True)
        ]
    )


def game(context: Context, row: Box) -> list[Choice]:
    """Against the Shark hands are open and the rules are his, so there is less to choose."""
    gathering, settings = Gathering(context), context.settings
    rules, decks = (Box(row.right - row.h - back * (row.h + _GAP), row.y, row.h, row.h) for back in (1, 0))
    deck = _wordless(deck_button(context, decks), "decks")
    if gathering.way is Way.TOGETHER:
        return [*_strengths(context, row._replace(w=decks.x - _GAP - row.x)), deck]
    sharing, length = row._replace(w=rules.x - _GAP - row.x).across(2, _GAP)
    share = partial(_share, context)
    return [
        *alike(
            [
                button(
                    "sharing", sharing, words.SHARING[settings.sharing][0], ICONS[settings.sharing], share
                ),
                _length(context, length),
            ]
        ),
        _wordless(house_rules_button(context, rules, max(2, len(gathering.seats))), "rules"),
        deck,
    ]


def _length(context: Context, box: Box) -> Choice:
    rules = context.settings.rules
    short = context.settings.short_party and rules.ranks > SHORT
    name = words.SHORT_GAME if short else words.CLASSIC_GAME if rules == Rules() else labels.HOUSE_RULES
    act = partial(context.change, short_party=not short) if rules.ranks > SHORT else words.ALREADY_SHORT
    picture = sprite(f"presets/{'quick' if short else 'classic'}", 76)
    return button("length", box, name, picture, act, greys=False, setting=(not short, 2))


def _strengths(context: Context, row: Box) -> list[Choice]:
    return alike(
        [
            button(
                strength,
                box,
                name,
                side_by_side(
                    Head(76, 76, "shark", mood=SHARK_MANNERS[strength][1]), icon(strength, 66), gap=-16
                ),
                partial(_tell, context, name, shark_strength=strength),
                ticked=strength is context.settings.shark_strength,
            )
            for (strength, name), box in zip(words.STRENGTHS.items(), row.across(3, _GAP), strict=True)
        ]
    )


def _wordless(choice: Choice, picture: str) -> Choice:
    return replace(choice, look=button("", choice.box, "", picture, choice.act, wordless=True).look)


def _share(context: Context) -> None:
    context.stack.push(SharingScene(context))


def _tell(context: Context, line: Line, **settings: object) -> None:
    context.change(**settings)
    context.speaker.say(line)
