"""The decks: the built-in ones, the player's own, and the ways to bring in more."""

import os
from functools import partial
from pathlib import Path
from typing import NamedTuple

from gofish_game.packs.built_in import BUILT_IN
from gofish_game.packs.importing.reading import read_text
from gofish_game.packs.remarks import BadDeck
from gofish_game.packs.shelf import deck_paths, is_shut
from gofish_game.packs.text import clean
from gofish_game.words import Text, labels, screens
from gofish_game.words import decks as words

from ...art.basics import icon
from ...art.cards import PackArt, Spread
from ...art.signboard import FRAME
from ...context import Context
from ...desktop import pasted_text, show_folder
from ...geometry import Box
from ...input.choice import Choice
from ...input.inputs import Key
from ...paint.picture import Art, Picture
from ...widgets import button
from ...world import poses
from ...world.mooring import Mooring
from ..crew import DUCK, Berth, saying
from ..page import TOP, WIDTH, PagedPage
from .chosen import deck_named
from .preview import DeckPreviewScene

_ACROSS = 5
_SHELF = 238  # the height of a row of decks


class Shelved(NamedTuple):
    id: str
    title: Text
    picture: Art


def bring_in(context: Context, what: Path | str) -> None:
    """Preview a file or folder that was dropped on the window, or a list that was pasted."""
    try:
        source = deck_named(context, str(what) if isinstance(what, Path) else _keep(context, what))
        preview = DeckPreviewScene(context, source, context.stack.pop)
    except BadDeck as error:
        context.notices.post(words.refusal(error), kind=error.fault)
        return
    known = context.settings.known_decks
    if Path(source.id).is_absolute() and source.id not in known:
        context.change(known_decks=(*known, source.id))
    stack = context.stack
    (stack.swap if isinstance(stack.top, DeckPreviewScene) else stack.push)(preview)


def _keep(context: Context, text: str) -> str:
    """The id of a pasted list, which lasts for this run if the disk will not have it."""
    id = read_text(text, str(screens.PASTED_LIST)).id
    if kept := context.home.keep_list(text, str(screens.PASTED_LIST)):
        return str(kept)
    context.pasted[id] = text
    return id


def _shelved(path: Path) -> Shelved | None:
    """One that cannot be reached is shown, so that a press can say why. One that has gone is not."""
    if is_shut(str(path)):
        return Shelved(str(path), clean(path.stem), icon("warning", 140))
    if os.path.exists(path):  # noqa: PTH110 (Path's raises for a name that the system cannot take)
        return Shelved(str(path), clean(path.stem), icon("folder" if os.path.isdir(path) else "log", 140))  # noqa: PTH112
    return None


def paste(context: Context) -> None:
    if (text := pasted_text()).strip():
        bring_in(context, text)
    else:
        context.notices.post(screens.NOTHING_TO_PASTE)


def deck_button(context: Context, box: Box) -> Choice:
    name = screens.deck_name(context.settings.deck)
    return button(
        "decks", box, labels.DECKS, "decks", lambda: context.stack.push(GalleryScene(context)), note=name
    )


class GalleryScene(PagedPage):
    title = labels.DECKS
    per_page = 2 * _ACROSS

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._decks: list[Shelved] = []
        self._since_look = 0.0

    def enter(self) -> None:
        paths = (*deck_paths(self.context.home.decks), *map(Path, self.context.settings.known_decks))
        self._decks = [
            *(
                Shelved(
                    id,
                    labels.BUILT_IN_DECKS[pack.id],
                    Spread(210, 152, tuple(PackArt(pack).front(card, 96) for card in ("2C", "3C", "4H"))),
                )
                for id, pack in BUILT_IN.items()
            ),
            *filter(None, map(_shelved, dict.fromkeys(paths))),
            *(Shelved(id, screens.PASTED_LIST, icon("paste", 140)) for id in self.context.pasted),
        ]

    def update(self, dt: float) -> None:
        super().update(dt)
        self._since_look += dt
        if self._since_look > 2:  # a file may have been put in the folder meanwhile
            self._since_look = 0
            self.enter()

    def count(self) -> int:
        return len(self._decks)

    def choices(self) -> list[Choice]:
        context, screen = self.context, self.screen
        cells = self.boards()[0].inset(FRAME + 4).grid(_ACROSS, self._rows, 20)
        choices = [
            button(
                f"deck:{deck.id}",
                box,
                deck.title,
                deck.picture,
                partial(self._open, deck.id),
                ticked=deck.id == context.settings.deck,
            )
            for deck, box in zip(self._decks[self.shown], cells, strict=False)
        ]
        folder, _, pasting = screen.column(924, 112, WIDTH).across(3, 30)
        return [
            *choices,
            button("folder", folder, labels.OPEN_FOLDER, "folder", self._open_folder),
            *self.pager(screen.box.cx, folder.cy),
            button("paste", pasting, labels.PASTE, "paste", partial(paste, context), keys=(Key.PASTE,)),
        ]

    def boards(self) -> list[Box]:
        return [self.screen.column(TOP, self._rows * _SHELF + 2 * FRAME, WIDTH)]

    def berths(self) -> list[Berth]:
        """With a second row of decks, it is a smaller boat."""
        x = self.screen.box.cx
        mooring = Mooring(x - 330, 830, 0.94) if self._rows == 1 else Mooring(x - 580, 852, 0.5)
        return [Berth(DUCK, mooring, poses.READY, rod=False)]

    def content(self) -> Picture:
        widest, size = (720, 40) if self._rows == 1 else (1140, 30)
        invitation = saying(self.berths()[0], screens.DROP_A_DECK, self.theme, widest, size)
        return [invitation, *self.page_number(self.screen.box.cx, 980)]

    @property
    def _rows(self) -> int:
        return 1 if len(self._decks[self.shown]) <= _ACROSS else 2

    def _open(self, id: str) -> None:
        try:
            self.context.stack.push(
                DeckPreviewScene(
                    self.context, deck_named(self.context, id), partial(self.context.stack.pop, 2)
                )
            )
        except BadDeck as error:
            self.context.notices.post(words.refusal(error), kind=error.fault)

    def _open_folder(self) -> None:
        home = self.context.home
        if home.make_decks_folder():
            self.context.notices.post(screens.FOLDER_IS_AT.of(path=home.decks), "folder")
            show_folder(home.decks)
