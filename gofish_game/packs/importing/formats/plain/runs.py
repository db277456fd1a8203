"""Lists that run along their lines, turned into lists that run down the page."""

import re

from gofish_game.packs.limits import FEWEST_SETS
from gofish_game.packs.remarks import Doubt, Notes
from gofish_game.packs.text import clean

from ...bullets import BULLET
from ...headings import heads_table, sounds_like_title, starts_with_week
from .splitting import filled_lines

_ANY_COMMA = re.compile("[,，、،]")
_LAST_OF_A_SENTENCE = re.compile(r"\S (?:and|or|&) \S|^ ?(?:and|or|&) \S|\w\.$")
_SHORTEST_RUN = 3  # two words with a comma between are a name and its face
_GAP = re.compile(r"\w,,\w")
_LABELLED = re.compile(r"([^:,;=\t]{1,60}:) ([^:=\t]+)")
_SUM = re.compile(r"[^=]+=[^=]+")
_WORD = re.compile(r"[^\s,;，、،]+")


def one_row_a_line(text: str, notes: Notes) -> str:
    """Quizlet can export a whole list as one line, with semicolons between its rows."""
    lines = filled_lines(text)
    if len(lines) != 1 or len(rows := filled_lines(lines[0].replace(";", "\n"))) < FEWEST_SETS:
        return text
    notes.add(Doubt.RUN_OF_WORDS, clean(lines[0]))
    return "\n".join(rows)


def label_apart(text: str) -> str:
    """A lone "Spellings: the, and, said" is a title and a run of words."""
    lines = filled_lines(text)
    found = _LABELLED.fullmatch(lines[0]) if len(lines) == 1 else None
    return f"{found[1]}\n\n{found[2]}" if found and len(_words(found[2])) >= FEWEST_SETS else text


def split_sums(text: str, notes: Notes) -> str:
    """A few lines such as "2x7=14 3x7=21" have a row in each word."""
    lines, sums = filled_lines(text), text.split()
    if len(lines) >= FEWEST_SETS or len(sums) < FEWEST_SETS or not all(map(_SUM.fullmatch, sums)):
        return text
    notes.add(Doubt.RUN_OF_WORDS, *map(clean, lines))
    return "\n".join(each.rstrip(",;") for each in sums)


def split_at_commas(text: str, notes: Notes) -> str:
    """Up to three lines with commas are a run of words, perhaps under a title. Other text is left alone."""
    lines = filled_lines(text)
    if len(lines) > 1 and _is_title_of_run(lines[0], text):
        title, run = lines[:1], lines[1:]
    else:
        title, run = [], lines
    if not 0 < len(run) <= 3 or not _ANY_COMMA.search(run[0]) or any("\t" in line.strip() for line in run):
        return text
    if any(_GAP.search(line) for line in run) or heads_table(_ANY_COMMA.split(run[0])):
        return text  # a short table
    if title and _ANY_COMMA.search(title[0]) and len(run) == 3:
        return text  # four rows, with a blank line among them
    notes.add(Doubt.TITLE, *map(clean, title))
    # A line that stops without a comma may be a row or a title, rather than part of the run.
    notes.add(Doubt.RUN_OF_WORDS, *(clean(line) for line in run[:-1] if not line.rstrip().endswith(",")))
    words = [word for line in run for word in _ANY_COMMA.split(line) if word.strip()]
    notes.add(Doubt.UNSPLIT, *(clean(word) for word in words[-1:] if _LAST_OF_A_SENTENCE.search(word)))
    return "\n".join(words)


def _is_title_of_run(line: str, text: str) -> bool:
    set_off = re.match(r"[ \t]*\n", text.partition(line + "\n")[2])
    return not _ANY_COMMA.search(line) or bool(set_off and not line.rstrip().endswith(","))


def split_weeks(text: str) -> str:
    """A week's run of words, after its name or below it, becomes a list under that name."""
    lines = [line.strip() for line in filled_lines(text)]
    weeks = [starts_with_week(line) for line in lines]
    named = list(filter(None, weeks))
    if not 1 < len(named) == len(set(named)):
        return text
    start = weeks.index(named[0])
    spread = lines[:start]
    # With spaces alone, only on too few lines to be a deck: "Day 1: we go out" may be a set.
    by_spaces = len(lines) < FEWEST_SETS and not _ANY_COMMA.search(text)
    for line, week in zip(lines[start:], weeks[start:], strict=True):
        rest = line[len(week) :].lstrip(" :-–—")
        words = rest.split() if by_spaces else _ANY_COMMA.split(rest)
        if "\t" in line or (any(words) and len(words) < _SHORTEST_RUN):
            return text
        spread += [week, *words]
    return "\n".join(filter(str.strip, spread)) if len(lines) - start <= 2 * len(named) else text


def split_at_spaces(text: str, notes: Notes) -> str:
    """Too few lines to be a deck of phrases, so they are words. Other text is left alone."""
    lines = filled_lines(text)
    if len(lines) > 1 and (_starts_with_title(text, lines) or sounds_like_title(lines[0].strip())):
        title, lines = lines[:1], lines[1:]
    else:
        title = []
    if len(lines) >= FEWEST_SETS or len(words := _words("\n".join(lines))) < max(FEWEST_SETS, 2 * len(lines)):
        return text
    notes.add(Doubt.TITLE, *map(clean, title))
    notes.add(Doubt.RUN_OF_WORDS, *map(clean, lines))
    return "\n".join(words)


def every_word(text: str) -> str:
    return "\n".join(_words(text))


def _words(text: str) -> list[str]:
    return [word for word in _WORD.findall(text) if not BULLET.fullmatch(word)]


def _starts_with_title(text: str, lines: list[str]) -> bool:
    if lines[0].strip().istitle() and len(lines[0].split()) == 1 and lines[1].islower():
        return True
    gaps = re.split(r"\n[ \t]*\n\s*", text.strip())
    return len(gaps) == 2 and "\n" not in gaps[0] and 2 * len(lines[0].split()) <= len(gaps[1].split()) + 2
