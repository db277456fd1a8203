"""Every language that ships is complete. The tools `make_catalogue` and `make_voice` add what it lacks."""

from gettext import NullTranslations

import polib
import pytest

from gofish_game.ui.languages import SHIPPED
from gofish_game.ui.sound.clips import VOICE, clip_file
from gofish_game.words import labels
from gofish_game.words.catalogues import Catalogues
from gofish_game.words.language import Language
from tools.assets.studio import recorded, script
from tools.assets.translating.gaps import gaps

FILES = sorted(SHIPPED.glob("*.po"))


def test_the_game_can_read_every_catalogue():
    codes = [language.code for language in Catalogues(SHIPPED).all()]
    assert codes == ["en", *(file.stem for file in FILES)]
    assert {"es", "fr"} <= set(codes)


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_no_line_lacks_a_translation_or_a_slot(file):
    assert list(gaps(polib.pofile(str(file), encoding="utf-8"))) == []


@pytest.mark.parametrize("code", ["en", *(file.stem for file in FILES)])
def test_every_spoken_line_has_a_clip_of_its_present_words_and_no_clip_is_spare(code):
    script.speak(code)
    clips = script.clips()
    lacking = set(clips) - set(recorded.up_to_date(clips))
    assert sorted(f"{clip.speaker}: {clip}" for clip in lacking) == []
    assert sorted(VOICE.glob(f"{code}/*/*")) == sorted(map(clip_file, clips))


def test_a_clip_is_out_of_date_once_its_line_is_worded_otherwise(monkeypatch):
    assert recorded.up_to_date([labels.PLAY]) == [labels.PLAY]
    reworded = NullTranslations()
    reworded.gettext = lambda text: "Begin"
    monkeypatch.setattr(Language, "current", Language("en", reworded))
    assert clip_file(labels.PLAY).is_file() and recorded.up_to_date([labels.PLAY]) == []


@pytest.mark.parametrize(("folder", "megabytes"), [(VOICE, 30), (VOICE / "en", 10)], ids=["all", "en"])
def test_the_speech_is_small(folder, megabytes):
    assert sum(file.stat().st_size for file in folder.rglob("*") if file.is_file()) < megabytes * 1_000_000
