from io import BytesIO
from itertools import combinations, pairwise, product
from statistics import correlation, mean

import pygame
import pytest

from gofish_game.arcade.trip import STOPS
from gofish_game.ui.assets import ASSETS
from gofish_game.ui.geometry import Screen
from gofish_game.ui.paint.painter import Painter
from gofish_game.ui.scenes.table.layout import layout
from gofish_game.ui.theme import Theme
from gofish_game.ui.world.waters import HORIZON, WATERS, backdrop, scenery
from tools.assets.make_waters import PLACES, drawings

WIDE = Screen.of((1920, 1080))
USUAL = Theme()
each_water = pytest.mark.parametrize("water", WATERS)


@pytest.fixture(autouse=True)
def display(launch):
    launch()


def painted(water, size, theme=USUAL, clock=0):
    painter = Painter(pygame.Surface(size), theme)
    painter.paint(scenery(water, painter.screen, theme, clock))
    return painter.target


def greys(surface, size):
    small = pygame.transform.grayscale(pygame.transform.smoothscale(surface, size))
    return list(pygame.image.tobytes(small, "RGB")[::3])


def luminance(colour):
    red, green, blue = (((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_each_stop_of_the_trip_has_its_water_and_only_the_lake_has_lanterns():
    assert list(WATERS) == [stop.id for stop in STOPS]
    assert [id for id, water in WATERS.items() if water.lanterns] == ["lake"]


def test_the_shipped_drawings_are_what_the_tool_makes():
    folder = ASSETS / "waters"
    shipped = {file.relative_to(folder).as_posix(): file.read_text("utf-8") for file in folder.rglob("*.svg")}
    made = drawings()
    assert [name for name in shipped | made if shipped.get(name) != made.get(name)] == []


def test_in_grey_each_skyline_is_unlike_the_rest():
    def shapes(water):
        """Light and dark along each row, so that neither a new tint nor a new sky makes a new place."""
        grey = greys(painted(water, (480, 270)).subsurface(0, 0, 480, HORIZON // 4), (60, 10))
        rows = [grey[start : start + 60] for start in range(0, 600, 60)]
        return [value - mean(row) for row in rows for value in row]

    skylines = {water: shapes(water) for water in WATERS}
    for one, other in combinations(WATERS, 2):
        assert abs(correlation(skylines[one], skylines[other])) < 0.75, (one, other)
        assert mean(abs(a - b) for a, b in zip(skylines[one], skylines[other], strict=True)) > 15, (
            one,
            other,
        )


@each_water
@pytest.mark.parametrize("size", [(320, 240), (631, 271), (960, 200), (201, 433)])
def test_the_drawing_leaves_no_gap_on_a_screen_of_any_shape(water, size):
    assert not pygame.mask.from_threshold(painted(water, size), "#000000", (4, 4, 4)).count()


@each_water
def test_a_wider_screen_shows_more_and_stretches_nothing(water):
    def still(width):
        screen = Screen.of((width, 270))
        return scenery(water, screen, USUAL, 0)[0].art.render(screen.scale)

    narrow, wide = still(480), still(640)
    middles = narrow.subsurface(140, 0, 200, 270), wide.subsurface(220, 0, 200, 270)
    one, other = (greys(middle, (200, 270)) for middle in middles)
    assert mean(abs(a - b) for a, b in zip(one, other, strict=True)) < 0.5


def test_drawing_in_bands_leaves_no_seam(monkeypatch):
    art = scenery("river", WIDE, USUAL, 0)[0].art
    whole = greys(art.render(0.25), (480, 270))
    monkeypatch.setattr(backdrop, "_BAND", 480 * 37)
    assert max(abs(a - b) for a, b in zip(whole, greys(art.render(0.25), (480, 270)), strict=True)) < 30


@each_water
def test_a_sketch_is_like_the_finished_backdrop(water):
    art = scenery(water, WIDE, USUAL, 0)[0].art
    sketch, finished = art.sketch(0.25), art.render(0.25)
    assert sketch.get_size() == finished.get_size()
    assert (
        mean(abs(a - b) for a, b in zip(greys(sketch, (48, 27)), greys(finished, (48, 27)), strict=True)) < 3
    )


@each_water
def test_things_move_yet_little_is_repainted(water):
    painter = Painter(pygame.Surface((960, 540)), USUAL)
    frames = [painter.paint(scenery(water, painter.screen, USUAL, frame / 30)) for frame in range(300)][1:]
    assert (
        0.002 < mean(sum(region.w * region.h for region in regions) for regions in frames) / 960 / 540 < 0.03
    )
    assert max(map(len, frames)) <= 16  # the boats need regions too, or the painter joins them all


@each_water
def test_what_has_not_changed_is_the_same_item(water):
    for before, after in pairwise(scenery(water, WIDE, USUAL, frame / 30) for frame in range(30)):
        assert after[0] is before[0]
        assert all(item is other for item in before for other in after if item == other)


@each_water
def test_with_reduced_motion_nothing_moves(water):
    still = Theme(reduced_motion=True)
    assert (
        scenery(water, WIDE, still, 0) == scenery(water, WIDE, still, 7.3) != scenery(water, WIDE, USUAL, 7.3)
    )


def test_high_contrast_is_two_flat_colours_and_both_black_and_white_show_on_the_water():
    surface = painted("lake", (160, 90), Theme(high_contrast=True), clock=3)
    assert len({tuple(surface.get_at((x, y))) for x in range(160) for y in range(90)}) == 2
    water = luminance(surface.get_at((80, 60)))
    assert (water + 0.05) / 0.05 >= 4.5
    assert 1.05 / (water + 0.05) >= 3


@each_water
@pytest.mark.parametrize("size", [(800, 600), (1920, 1080), (2520, 1080)])
def test_every_boat_log_and_raft_is_on_open_water(water, size, monkeypatch):
    monkeypatch.setattr(PLACES["reef"], "_seabed", lambda *_: "")  # it lies under the water
    screen, wings = Screen.of(size), PLACES[water].draw()
    w = round(screen.width)
    text = (
        f'<svg width="{w}" height="1080">{wings.left}<g transform="translate({w} 0)">{wings.right}</g></svg>'
    )
    land = pygame.mask.from_surface(pygame.image.load(BytesIO(text.encode()), "wings.svg"), 250)
    afloat = set()
    for players, rafts in product(range(2, 7), (False, True)):
        for place in layout(screen, players, 0, rafts=rafts).places:
            waterline = place.hull._replace(y=place.mooring.y, h=place.hull.bottom - place.mooring.y)
            afloat |= {waterline, place.log, *([place.raft] if rafts else [])}
    assert min(box.y for box in afloat) > HORIZON
    assert [box for box in afloat if land.overlap(pygame.Mask((box.w, box.h), fill=True), box[:2])] == []
