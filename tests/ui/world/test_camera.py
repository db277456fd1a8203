import pytest

from gofish_game.ui.geometry import Box, Screen
from gofish_game.ui.world.camera import Camera

SCREEN = Screen.of((1920, 1080))
WHOLE = SCREEN.whole


@pytest.mark.parametrize("corner", [(WHOLE.x, WHOLE.y), (WHOLE.right - 200, WHOLE.bottom - 200)])
def test_the_camera_keeps_its_subject_in_sight_and_never_looks_past_the_edge_of_the_world(corner):
    camera, subject = Camera(), Box(*corner, 200, 200)
    camera.push_in(subject, 2)
    camera.shake(12)
    for _ in range(30):
        camera.update(1 / 60)
        seen = camera.placed(SCREEN)[0].item.box
        assert seen.kept_in(WHOLE.inset(-0.01)) == pytest.approx(seen)
    assert seen.w == pytest.approx(WHOLE.w / 2)
    assert subject.kept_in(seen) == pytest.approx(subject)
