"""The language that a deck's names are spoken in."""

import re

_TAG = re.compile(r"([a-z]{2,3})((?:[-_][a-z0-9]{2,8}){0,3})", re.IGNORECASE | re.ASCII)


def language_tag(value: object) -> str | None:
    """A tag in its usual spelling, "pt-BR" for "PT_br", or None for anything that is not one."""
    if not (isinstance(value, str) and (found := _TAG.fullmatch(value))):
        return None
    others = (part.upper() if len(part) == 2 else part.lower() for part in re.findall(r"[^-_]+", found[2]))
    return "-".join([found[1].lower(), *others])
