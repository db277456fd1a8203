import re
import subprocess
import sys
from pathlib import Path

import pytest

from gofish_game import engine, opponents

ROOT = Path(__file__).resolve().parent.parent
README, PAGES = ROOT / "README.md", sorted(ROOT.glob("docs/**/*.md"))
SCRIPTING = (ROOT / "docs/scripting.md").read_text(encoding="utf-8")


def test_the_example_player_plays_a_game():
    (example,) = re.findall(r"```python\n(.*?)```", SCRIPTING, re.DOTALL)
    done = subprocess.run([sys.executable, "-c", example], cwd=ROOT, capture_output=True, text=True)
    assert re.fullmatch(r"Winners: \[[01, ]+\]\n", done.stdout), done.stderr


def test_every_public_name_is_documented():
    assert [name for name in (*engine.__all__, *opponents.__all__) if f"`{name}" not in SCRIPTING] == []


def links(page):
    """Each one's file, and its heading if it names one."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    return [((page.parent / file).resolve() if file else page, heading) for file, heading in found]


def headings(page):
    titles = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]


@pytest.mark.parametrize("page", [README, *PAGES], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    assert [file for file, _ in links(page) if not file.exists()] == []
    assert [heading for file, heading in links(page) if heading and heading not in headings(file)] == []


def test_the_readme_lists_every_page():
    assert set(PAGES) - {file for file, _ in links(README)} == set()
