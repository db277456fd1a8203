"""Every language that ships is complete. `python tools/run.py make_catalogue` adds the entries it lacks."""

import polib
import pytest

from gofish_game.ui.languages import SHIPPED
from gofish_game.words.catalogues import Catalogues
from tools.assets.translating.gaps import gaps

FILES = sorted(SHIPPED.glob("*.po"))


def test_the_game_can_read_every_catalogue():
    codes = [language.code for language in Catalogues(SHIPPED).all()]
    assert codes == ["en", *(file.stem for file in FILES)]
    assert {"es", "fr"} <= set(codes)


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_no_line_lacks_a_translation_or_a_slot(file):
    assert list(gaps(polib.pofile(str(file), encoding="utf-8"))) == []
