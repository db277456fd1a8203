"""Every message as an empty entry, with notes on where it is used and what its slots hold."""

import ast
from collections import defaultdict
from pathlib import Path

import polib

from gofish_game import words
from gofish_game.words.entries import slots_of
from gofish_game.words.language import Message
from gofish_game.words.line import SCRIPT
from tools.assets.studio.script import messages

from .notes import BY_CONTEXT, BY_SLOT, BY_TEXT


def template() -> polib.POFile:
    catalogue = polib.POFile(wrapwidth=0)
    catalogue.metadata = {
        "Project-Id-Version": "Go Fish",
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": "nplurals=2; plural=(n != 1);",
    }
    everything, places = messages(), _places()
    speakers = defaultdict[Message, set[str]](set)
    for line, by, _ in SCRIPT:
        speakers[line.message].update(by)
    # No entry is flagged python-brace-format: an editor would then refuse a form, as in {one:a}.
    for message in everything:
        text, plural, context = message
        notes = [
            ", ".join(places[text][:3]),
            BY_TEXT.get(text) or BY_CONTEXT.get(context),
            speakers[message] and f"Spoken by: {', '.join(sorted(speakers[message]))}.",
            *(f"{{{slot}}}: {BY_SLOT[slot]}" for slot in sorted(slots_of(text + plural)) if slot in BY_SLOT),
        ]
        entry = polib.POEntry(msgid=text, msgctxt=context or None, comment="\n".join(filter(None, notes)))
        if plural:
            entry.msgid_plural, entry.msgstr_plural = plural, {0: "", 1: ""}
        catalogue.append(entry)
    return catalogue


def _places() -> dict[str, list[str]]:
    """For each text, the names that it is defined under, such as "labels.PLAY"."""
    places = defaultdict[str, list[str]](list)
    for file in sorted(Path(words.__file__).parent.glob("*.py")):
        for statement in ast.parse(file.read_text(encoding="utf-8")).body:
            if isinstance(statement, ast.Assign | ast.AnnAssign):
                target = statement.targets[0] if isinstance(statement, ast.Assign) else statement.target
                texts = (node.value for node in ast.walk(statement) if isinstance(node, ast.Constant))
                for text in dict.fromkeys(text for text in texts if isinstance(text, str)):
                    places[text].append(f"{file.stem}.{ast.unparse(target)}")
    return places
