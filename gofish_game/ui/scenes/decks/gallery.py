"""The decks: the built-in ones, the player's own, and the ways to bring in more."""

import os
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from gofish_game.packs.built_in import BUILT_IN
from gofish_game.packs.options import DeckOptions
from gofish_game.packs.shelf import ARCHIVE, TYPED, deck_paths, is_shut
from gofish_game.packs.text import clean
from gofish_game.words import Text, editor, labels, screens

from ...art.basics import icon
from ...art.cards import PackArt, Spread
from ...art.signboard import FRAME
from ...context import Context
from ...desktop import real, show_folder
from ...geometry import Box
from ...input.choice import Choice
from ...input.inputs import Key
from ...paint.picture import Art, Picture
from ...widgets import button
from ...world import poses
from ...world.mooring import Mooring
from ..crew import DUCK, Berth, saying
from ..gate import guarded
from ..page import TOP, WIDTH, PagedPage
from .bringing import paste, type_a_deck
from .chosen import with_deck
from .editor.scene import EditorScene

_ACROSS = 5
_PAGER = 866
_SHELF = 238  # the height of a row of decks


class Shelved(NamedTuple):
    id: str
    title: Text
    picture: Art


def _shelved(context: Context, path: Path) -> Shelved | None:
    """One that cannot be reached is shown, so that a press can say why. One that has gone is not."""
    id, options = str(path), context.settings.deck_options.get(str(path), DeckOptions())
    if is_shut(id):
        picture = "warning"
    elif os.path.isdir(path):  # noqa: PTH112 (Path's raises for a name that the system cannot take)
        picture = "folder"
    elif os.path.exists(path) or context.home.library.is_kept(id):  # noqa: PTH110
        picture = {TYPED: "pencil", ARCHIVE: "share"}.get(path.suffix.lower(), "log")
    else:
        return None
    return Shelved(id, options.title or clean(path.stem), icon(picture, 140))


def deck_button(context: Context, box: Box) -> Choice:
    name = screens.deck_name(context.settings.deck, context.settings.deck_options)
    enter = partial(guarded, context, labels.DECKS, lambda: context.stack.push(GalleryScene(context)))
    return button("decks", box, labels.DECKS, "decks", enter, note=name)


class GalleryScene(PagedPage):
    title = labels.DECKS
    per_page = 2 * _ACROSS

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._decks: list[Shelved] = []
        self._deleted: list[Shelved] = []  # the last to have gone is the first to come back
        self._since_look = 0.0

    def enter(self) -> None:
        library = self.context.home.library
        paths = (*deck_paths(self.context.home.decks), *map(Path, self.context.settings.known_decks))
        decks = [
            *(
                Shelved(
                    id,
                    labels.BUILT_IN_DECKS[pack.id],
                    Spread(210, 152, tuple(PackArt(pack).front(card, 96) for card in ("2C", "3C", "4H"))),
                )
                for id, pack in BUILT_IN.items()
            ),
            *filter(None, (_shelved(self.context, path) for path in dict.fromkeys(paths))),
            *(Shelved(id, screens.PASTED_LIST, icon("paste", 140)) for id in library.pasted),
        ]
        gone = [id for id, options in self.context.settings.deck_options.items() if options.deleted]
        self._decks = [deck for deck in decks if deck.id not in gone]
        self._deleted = [deck for id in library.just_deleted if id in gone for deck in decks if deck.id == id]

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
        folder, typing, pasting = screen.column(944, 112, WIDTH).across(3, 30)
        if self._deleted:
            last, box = self._deleted[-1], Box(pasting.right - 340, 816, 340, 96)
            back = partial(self._bring_back, last.id)
            choices.append(
                button("undo", box, editor.BRING_BACK, "undo", back, note=last.title, keys=(Key.UNDO,))
            )
        return [
            *choices,
            button("folder", folder, labels.OPEN_FOLDER, "folder", self._open_folder),
            button("new", typing, editor.NEW_DECK, "pencil", partial(type_a_deck, context)),
            *self.pager(screen.box.cx, _PAGER),
            button("paste", pasting, labels.PASTE, "paste", partial(paste, context), keys=(Key.PASTE,)),
        ]

    def boards(self) -> list[Box]:
        return [self.screen.column(TOP, self._rows * _SHELF + 2 * FRAME, WIDTH)]

    def berths(self) -> list[Berth]:
        """With a second row of decks, it is a smaller boat."""
        x = self.screen.box.cx
        mooring = (
            Mooring(x - (330 if self.pages == 1 else 460), 830, 0.94)
            if self._rows == 1
            else Mooring(x - 580, 852, 0.5)
        )
        return [Berth(DUCK, mooring, poses.READY, rod=False)]

    def content(self) -> Picture:
        widest, size = (720, 40) if self._rows == 1 else (1140, 30)
        invitation = saying(self.berths()[0], screens.DROP_A_DECK, self.theme, widest, size)
        return [invitation, *self.page_number(self.screen.box.cx, _PAGER)]

    @property
    def _rows(self) -> int:
        return 1 if len(self._decks[self.shown]) <= _ACROSS else 2

    def _open(self, id: str) -> None:
        context = self.context
        leave = partial(context.stack.pop, 2)
        with_deck(context, id, lambda deck: context.stack.push(EditorScene(context, deck, leave)))

    def _bring_back(self, id: str) -> None:
        options = self.context.settings.deck_options
        self.context.change(deck_options={**options, id: replace(options[id], deleted=False)})
        self.enter()

    def _open_folder(self) -> None:
        home = self.context.home
        if home.make_decks_folder():
            self.context.notices.post(screens.FOLDER_IS_AT.of(path=real(home.decks)), "folder")
            show_folder(home.decks)
