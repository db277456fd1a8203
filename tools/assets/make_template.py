"""Writes the template from which a translator makes a language's .po file.

python tools/run.py make_template gofish.pot
"""

import argparse

import polib

from tools.assets.studio.script import messages


def template() -> polib.POFile:
    catalogue = polib.POFile()
    catalogue.metadata = {
        "Project-Id-Version": "Go Fish",
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": "nplurals=INTEGER; plural=EXPRESSION;",
    }
    for text, plural, context in messages():
        entry = polib.POEntry(msgid=text, msgctxt=context or None)
        if plural:
            entry.msgid_plural, entry.msgstr_plural = plural, {0: "", 1: ""}
        if "{" in text:
            entry.flags.append("python-brace-format")
        catalogue.append(entry)
    return catalogue


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", help="where to write it")
    template().save(parser.parse_args().file)


if __name__ == "__main__":
    main()
