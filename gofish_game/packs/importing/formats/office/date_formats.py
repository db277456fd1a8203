"""A date or a time as Excel's format code shows it."""

import re
from collections.abc import Callable
from datetime import datetime, timedelta

_PART = re.compile(r"y+|m+|d+|h+|s+|\[(?:h+|m+|s+)\]", re.IGNORECASE)
_DAY = 86_400
_SECONDS = {"h": 3600, "m": 60, "s": 1}
_LAST_DAY = 2_957_000  # a little before the year 10000
# Excel counts a 29 February 1900, so the days before it are one out.
_FIRST_TRUE_DAY = 61


def is_moment(tokens: list[str]) -> bool:
    """Beside places for digits, a bare "m" or "s" is a unit."""
    has_places = any(token in "0#?" for token in tokens) and not {"s", "ss"} & set(tokens[:-2])
    return any(map(_PART.fullmatch, tokens)) and not has_places and "general" not in map(str.lower, tokens)


def shown_moment(days: float, tokens: list[str], literal: Callable[[str], str], *, from_1904: bool) -> str:
    """Empty for a number that is no date."""
    if not 0 <= days < _LAST_DAY:
        return ""
    decimals = min(3, tokens.count("0"))
    seconds = round(days * _DAY, decimals)
    start = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30 + (days < _FIRST_TRUE_DAY))
    moment = start + timedelta(seconds=seconds)
    codes = [token.lower() for token in tokens]
    parts = [at for at, code in enumerate(codes) if _PART.fullmatch(code)]
    hour = (moment.hour % 12 or 12) if {"am/pm", "a/p"} & set(codes) else moment.hour
    fraction = iter(f"{moment.microsecond:06}")

    def shown(at: int) -> str:
        code = codes[at]
        if code in ("am/pm", "a/p"):
            return tokens[at].split("/")[moment.hour >= 12]
        if at not in parts:
            return next(fraction, "0") if code == "0" else literal(tokens[at])
        if code[0] == "[":
            return f"{int(seconds // _SECONDS[code[1]]):0{len(code) - 2}}"
        if code[0] == "y":
            return f"{moment.year}" if len(code) > 2 else f"{moment.year % 100:02}"
        if len(code) > 2 and code[0] in "md":
            name = moment.strftime("%B" if code[0] == "m" else "%A")
            return name[:3] if len(code) == 3 else name
        beside = "".join(codes[each].strip("[")[0] for each in parts)
        place = parts.index(at)
        is_minute = beside[:place].endswith("h") or beside[place + 1 :].startswith("s")
        values = {
            "m": moment.minute if is_minute else moment.month,
            "d": moment.day,
            "h": hour,
            "s": moment.second,
        }
        return f"{values[code[0]]:0{min(2, len(code))}}"

    return "".join(map(shown, range(len(tokens))))
