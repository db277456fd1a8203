"""Pages into a PDF, in which each drawing is stored once however many cards show it."""

from collections.abc import Callable, Iterable, Sequence
from io import BytesIO
from typing import TypeAlias

import pydyf
import pygame

from gofish_game.packs.pack import Pack, Photo, Word
from gofish_game.words.cast import deck_title

from ..art.basics import Label
from ..art.faces import FaceArt
from ..job import Progress
from ..paint.picture import Art, Item
from . import images
from .pages import Page, Stroke, pages, sheets

Draw: TypeAlias = Callable[[Sequence[Art]], Iterable[images.Drawn]]

_POINTS = 72 / 254  # to a tenth of a millimetre
_ROUND = 1  # a line's join


def draw_here(arts: Sequence[Art]) -> Iterable[images.Drawn]:
    return map(images.draw, arts)


def deck_pdf(
    pack: Pack, paper: str, *, backs: bool, progress: Progress = lambda done: None, draw: Draw = draw_here
) -> bytes:
    """On another thread, pass a `draw` that has the frame loop do it. A lost photo raises `BadDeck`."""
    document = _Document(str(deck_title(pack)), backs=backs)
    for number, page in enumerate(pages(pack, paper, backs=backs), 1):
        document.add(page, draw)
        progress(number / (sheets(pack) * (1 + backs)))
    return document.finished()


class _Document:
    def __init__(self, title: str, *, backs: bool) -> None:
        self._pdf = pydyf.PDF()
        self._pdf.info["Title"] = pydyf.String(title)
        duplex = "/DuplexFlipLongEdge" if backs else "/Simplex"
        self._pdf.catalog["ViewerPreferences"] = pydyf.Dictionary({"PrintScaling": "/None", "Duplex": duplex})
        self._font = pydyf.Dictionary({"Type": "/Font", "Subtype": "/Type1", "BaseFont": "/Helvetica"})
        self._pdf.add_object(self._font)
        self._stored: dict[Art, tuple[int, float, float]] = {}  # an object's number, its width and its height

    def add(self, page: Page, draw: Draw) -> None:
        arts = list(dict.fromkeys(item.art for item in page.items))
        self._store([art for art in arts if art not in self._stored], draw)
        content = pydyf.Stream(compress=True)
        content.set_matrix(_POINTS, 0, 0, -_POINTS, 0, page.paper.h * _POINTS)
        content.set_line_join(_ROUND)
        for item in page.items:
            self._place(content, item)
        for stroke in page.strokes:
            _stroke(content, stroke)
        self._pdf.add_object(content)
        used = {f"I{number}": f"{number} 0 R" for number, _, _ in map(self._stored.__getitem__, arts)}
        resources = {"XObject": pydyf.Dictionary(used), "Font": pydyf.Dictionary({"F": self._font.reference})}
        entries = {
            "Type": "/Page",
            "Parent": self._pdf.pages.reference,
            "MediaBox": pydyf.Array([0, 0, page.paper.w * _POINTS, page.paper.h * _POINTS]),
            "Contents": content.reference,
            "Resources": pydyf.Dictionary(resources),
        }
        self._pdf.add_page(pydyf.Dictionary(entries))

    def finished(self) -> bytes:
        self._pdf.write(file := BytesIO(), version="1.5")
        return file.getvalue()

    def _store(self, arts: Sequence[Art], draw: Draw) -> None:
        made: dict[Art, images.PdfImage] = {
            art: images.photo(art.face.path, art)
            for art in arts
            if isinstance(art, FaceArt) and isinstance(art.face, Photo)
        }
        others = [art for art in arts if art not in made]
        made.update(zip(others, map(images.packed, draw(others)), strict=True))
        for art, ((w, h), filter, data, scale) in made.items():
            kind = {
                "Type": "/XObject",
                "Subtype": "/Image",
                "ColorSpace": "/DeviceRGB",
                "BitsPerComponent": 8,
            }
            self._pdf.add_object(
                image := pydyf.Stream([data], {**kind, "Width": w, "Height": h, "Filter": filter})
            )
            self._stored[art] = image.number, w / scale, h / scale

    def _place(self, content: pydyf.Stream, item: Item) -> None:
        number, w, h = self._stored[item.art]
        w, h = (-w, -h) if item.angle else (w, h)  # upside down is the only turn
        content.push_state()
        content.set_matrix(w, 0, 0, -h, item.x - w / 2, item.y + h / 2)
        content.draw_x_object(f"I{number}")
        match item.art:
            case Label(text=text) | FaceArt(face=Word(text)):
                _make_searchable(content, text)
        content.pop_state()


def _make_searchable(content: pydyf.Stream, text: str) -> None:
    """One unseen letter over the image stands for its words, for searching and for screen readers."""
    content.begin_marked_content("Span", pydyf.Dictionary({"ActualText": pydyf.String(text)}))
    content.begin_text()
    content.set_font_size("F", 1)
    content.set_text_rendering(3)
    content.show_text_string("M")
    content.end_text()
    content.end_marked_content()


def _stroke(content: pydyf.Stream, stroke: Stroke) -> None:
    box = stroke.box
    content.set_color_rgb(*pygame.Color(stroke.colour).normalized[:3], stroke=True)
    content.set_line_width(stroke.width)
    if box.w and box.h:
        content.rectangle(*box)
    else:
        content.move_to(box.x, box.y)
        content.line_to(box.right, box.bottom)
    content.stroke()
