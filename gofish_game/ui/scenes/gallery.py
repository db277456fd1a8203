"""The decks: the built-in ones, the player's own, and the ways to bring in more."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from gofish_game.packs.built_in import BUILT_IN
from gofish_game.packs.reading import read_text
from gofish_game.packs.remarks import BadDeck
from gofish_game.packs.shelf import deck_paths, find
from gofish_game.packs.text import clean
from gofish_game.words import decks as words
from gofish_game.words import labels, screens

from ..art.basics import Panel, icon, shout
from ..art.cards import PackArt, Spread
from ..context import Context
from ..desktop import pasted_text, show_folder
from ..geometry import Box
from ..input.choice import Choice
from ..input.inputs import Key
from ..paint.picture import Art, Picture
from ..theme import PAPER
from ..widgets import button
from .deck_preview import DeckPreviewScene
from .page import PagedPage

_ACROSS = 5


class Shelved(NamedTuple):
    id: str
    title: str
    picture: Art


def bring_in(context: Context, what: Path | str) -> None:
    """Preview a file or folder that was dropped on the window, or a list that was pasted."""
    try:
        source = (
            find(str(what), context.home.decks)
            if isinstance(what, Path)
            else read_text(what, screens.PASTED_LIST)
        )
        if isinstance(what, str) and (kept := context.home.keep_list(what, screens.PASTED_LIST)):
            source = find(str(kept), context.home.decks)
        preview = DeckPreviewScene(context, source, context.stack.pop)
    except BadDeck as error:
        context.notices.post(words.refusal(error))
        return
    known = context.settings.known_decks
    if Path(source.id).is_absolute() and source.id not in known:
        context.change(known_decks=(*known, source.id))
    stack = context.stack
    (stack.swap if isinstance(stack.top, DeckPreviewScene) else stack.push)(preview)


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


def _drop_zone(box: Box) -> Picture:
    return [
        Panel(box.w, box.h, f"{PAPER}22", 34, PAPER).over(box),
        *(
            icon(name, 130).at(box.cx + side * 170, box.y + 120, -side * 8)
            for side, name in enumerate(("log", "folder", "paste"), -1)
        ),
        shout(Box(box.x + 30, box.y + 220, box.w - 60, 110), screens.DROP_A_DECK, 44),
    ]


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
                    pack.title,
                    Spread(230, 170, tuple(PackArt(pack).front(card, 96) for card in ("2C", "3C", "4H"))),
                )
                for id, pack in BUILT_IN.items()
            ),
            *(
                Shelved(str(path), clean(path.stem), icon("folder" if path.is_dir() else "log", 150))
                for path in dict.fromkeys(paths)
                if path.exists()
            ),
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
        choices = [
            button(
                f"deck:{deck.id}",
                box,
                deck.title,
                deck.picture,
                partial(self._open, deck.id),
                ticked=deck.id == context.settings.deck,
            )
            for deck, box in zip(
                self._decks[self.shown], screen.column(150, 600).grid(_ACROSS, 2, 24), strict=False
            )
        ]
        folder, _, pasting = screen.column(890, 100).across(3, 30)
        return [
            *choices,
            button("folder", folder, labels.OPEN_FOLDER, "folder", self._open_folder),
            *self.pager(screen.box.cx, folder.cy),
            button("paste", pasting, labels.PASTE, "paste", partial(paste, context), keys=(Key.PASTE,)),
        ]

    def content(self) -> Picture:
        if len(self._decks[self.shown]) > _ACROSS:
            invitation = [shout(self.screen.column(780, 80), screens.DROP_A_DECK, 40)]
        else:  # the second row is free
            invitation = _drop_zone(self.screen.column(480, 370))
        return invitation + self.page_number(self.screen.box.cx, 940)

    def _open(self, id: str) -> None:
        try:
            self.context.stack.push(
                DeckPreviewScene(
                    self.context, find(id, self.context.home.decks), partial(self.context.stack.pop, 2)
                )
            )
        except BadDeck as error:
            self.context.notices.post(words.refusal(error))

    def _open_folder(self) -> None:
        home = self.context.home
        if home.make_decks_folder():
            self.context.notices.post(screens.folder_is_at(home.decks), "folder")
            show_folder(home.decks)
