"""Beside the table: the cards of the set that is pointed at, the frog asking for it, and the ways on."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from gofish_game.engine import RANKS, SUITS
from gofish_game.match.line_up import against
from gofish_game.packs.limits import FEWEST_SETS
from gofish_game.packs.pack import Pack
from gofish_game.packs.remarks import BadDeck
from gofish_game.words import Line, editor, labels, screens, speech, table
from gofish_game.words import decks as words
from gofish_game.words.cast import Cast
from gofish_game.words.classroom import PRACTICE, PRINT

from ....art.animals import Mood
from ....art.basics import icon
from ....art.bubbles import bubble, spoken
from ....art.cards import ASPECT, PackArt
from ....context import Context
from ....geometry import Box
from ....input.choice import Action, Choice
from ....paint.picture import Picture
from ....scene import Scene
from ....theme import Theme
from ....widgets import button
from ....world import poses
from ....world.mooring import Mooring
from ... import launch
from ...crew import FROG, Berth
from ...practice import PracticeScene
from ...printing import PrintScene
from . import menus, typing
from .sheet import Sheet

_VOICE, _WATERLINE, _OPTIONS, _TILES, _WAYS = 498, 556, 604, 794, 944  # how far down each is
_OPTION, _TILE, _WAY, _GAP = 80, 132, 112, 14
_WIDEST_TILE = 224  # a wider one would put its picture beside its words
_FROG_ROOM = 184
_LONGEST_ASK = 120
_RIVALS = against(["minnow"])


def buttons(context: Context, sheet: Sheet, leave: Action) -> list[Choice]:
    draft, side = sheet.draft, sheet.layout.side
    options = draft.options

    def with_pack(act: Callable[[Pack], object]) -> Action | Line:
        if isinstance(draft.pack, BadDeck):
            return words.refusal(draft.pack).said_as(editor.NOT_YET)
        return partial(act, draft.pack)

    def show(scene: Callable[[Context, Pack], Scene], pack: Pack) -> None:
        context.stack.push(scene(context, pack))

    def use(then: Action, pack: Pack) -> None:
        context.change(deck=pack.id)
        then()

    practise, sentence = side._replace(y=_OPTIONS, h=2 * _OPTION + _GAP).down(2, _GAP)
    voice = []
    if not draft.built_in:
        beside = Box(side.x + _FROG_ROOM, _VOICE, side.w - _FROG_ROOM, _OPTION)
        language = speech.LANGUAGE_NAMES.get(menus.spoken_in(draft), draft.whole.language or "")
        choose = partial(menus.languages, context, sheet)
        voice = [button("voice", beside, editor.LANGUAGE, icon("voice", 40), choose, note=language)]
    by_ear = (
        any(each.is_only_its_name for each in draft.whole.sets[: len(RANKS)]) and not context.settings.muted
    )
    exercise = editor.PRACTISE_BY_EAR if by_ear else editor.PRACTISE_ON
    narrow = max(side.w * 0.24, (side.w - _WIDEST_TILE) / 2 - _GAP)
    printing = Box(side.x, _TILES, round(side.w * 0.36 if draft.built_in else narrow), _TILE)
    more = printing._replace(x=side.right - printing.w)
    end = side.right if draft.built_in else more.x - _GAP
    practice = printing._replace(x=printing.right + _GAP, w=end - printing.right - _GAP)
    tiles: list[tuple[str, Box, Line, Action | Line]] = [
        ("print", printing, PRINT, with_pack(partial(show, PrintScene))),
        ("practice", practice, PRACTICE, with_pack(partial(show, PracticeScene))),
    ]
    if not draft.built_in:
        tiles.append(("more", more, labels.MORE, partial(menus.of_deck, context, sheet, more)))
    using = Box(side.x, _WAYS, round(side.w * 0.36), _WAY)
    count = (editor.TICKED_SETS if draft.deck.ticked else editor.ALL_SETS).of(count=draft.sets_in_play)
    return [
        button(
            "sentence",
            sentence,
            labels.SENTENCE,
            icon("pencil", 40),
            partial(typing.sentence, context, draft),
            note=options.question or screens.USUAL_SENTENCE,
        ),
        *voice,
        button(
            "practise",
            practise,
            labels.PRACTISE_MODE,
            "question" if options.practise else "lesson",
            partial(draft.choose, practise=not options.practise),
            note=exercise if options.practise else editor.PRACTISE_OFF,
            ticked=options.practise,
            switched=True,
        ),
        *(button(id, box, text, icon(id, 60), act) for id, box, text, act in tiles),
        button("use", using, labels.USE_DECK, icon("tick", 44), with_pack(partial(use, leave))),
        button(
            "play",
            using._replace(x=using.right + _GAP, w=side.w - using.w - _GAP),
            labels.PLAY,
            icon("play", 64),
            with_pack(partial(use, partial(launch.own_game, context))),
            note=count,
            main=True,
        ),
    ]


def frog(sheet: Sheet) -> Berth:
    pose, mood = (poses.THINK, Mood.THINK) if _shortfall(sheet) else (poses.READY, Mood.IDLE)
    return Berth(FROG, Mooring(sheet.layout.side.x + 84, _WATERLINE, 0.56), pose, mood, rod=False)


def picture(sheet: Sheet, theme: Theme, hint: Line) -> Picture:
    draft, side, saying = sheet.draft, sheet.layout.side, _shortfall(sheet)
    cards = []
    if sheet.current is not None and (each := draft.set_at(sheet.current)):
        rank = RANKS[draft.place_of[sheet.current] % len(RANKS)]
        pack = replace(draft.whole, sets=(each,) * len(RANKS))
        for suit, box in zip(SUITS, side.across(len(SUITS), 6), strict=True):
            front = PackArt(pack).front(rank + suit, round(box.w))
            front = replace(front, face=sheet.thumbnails.shown(front.face))
            cards.append(front.at(box.cx, side.y + box.w * ASPECT / 2))
        saying = saying or hint or table.question(Cast(_RIVALS, pack), 0, 1, rank)
    if not saying:
        return cards
    face = frog(sheet).face
    left = face.x + 104
    said = bubble(str(saying)[:_LONGEST_ASK], theme, side.right - left, 32)
    ceiling, floor = side.y + side.w / len(SUITS) * ASPECT, _VOICE - _GAP  # the cards, and the button
    said = replace(said, h=min(said.h, floor - ceiling))
    top = min(face.y - said.h / 2, floor - said.h)
    return [*cards, spoken(said, Box(left, top, said.w, said.h), face)]


def _shortfall(sheet: Sheet) -> Line | None:
    draft = sheet.draft
    if (lacking := FEWEST_SETS - len(draft.whole.sets)) > 0:
        return editor.ADD_MORE.of(count=lacking)
    return editor.TICK_MORE.of(count=lacking) if (lacking := FEWEST_SETS - draft.sets_in_play) > 0 else None
