"""A number as Excel's format code shows it: `0.00 "kg"` makes 4.00 kg of 4."""

import operator
import re
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from .date_formats import is_moment, shown_moment

# The formats that a workbook names only by number. A short date follows the reader's country, so it is ISO's.
BUILT_IN = {
    **dict(enumerate(("General", "0", "0.00", "#,##0", "#,##0.00"))),
    **dict.fromkeys((5, 6, 42), "$#,##0;($#,##0)"),
    **dict.fromkeys((7, 8, 44), "$#,##0.00;($#,##0.00)"),
    **dict(enumerate(("0%", "0.00%", "0.00E+00", "# ?/?", "# ??/??", "yyyy-mm-dd", "d-mmm-yy", "d-mmm"), 9)),
    **dict(enumerate(("mmm-yy", "h:mm AM/PM", "h:mm:ss AM/PM", "h:mm", "h:mm:ss", "yyyy-mm-dd h:mm"), 17)),
    **dict.fromkeys((*range(27, 37), *range(50, 59)), "yyyy-mm-dd"),
    **dict.fromkeys((37, 38, 41), "#,##0;(#,##0)"),
    **dict.fromkeys((39, 40, 43), "#,##0.00;(#,##0.00)"),
    **dict(enumerate(("mm:ss", "[h]:mm:ss", "mm:ss.0", "##0.0E+0", "@"), 45)),
}
_LONGEST_CODE = 255  # Excel's own limit
_TOKEN = re.compile(
    r'"[^"]*"|\[[^\]]*\]|[\\_*].|general|am/pm|a/p|e[+-]|y+|m+|d+|h+|s+|(?<=/)[1-9]\d*|.', re.IGNORECASE
)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=) ?(-?\d+(?:\.\d+)?)\]")
_TESTS = {
    "<": operator.lt,
    ">": operator.gt,
    "=": operator.eq,
    "<=": operator.le,
    ">=": operator.ge,
    "<>": operator.ne,
}
_PLACES = {"0": "0", "#": "", "?": " "}  # what each shows when it has no digit
_DIGITS_KEPT = 15  # by Excel: 0.3, not 0.30000000000000004


class Shown(NamedTuple):
    text: str
    is_date: bool = False


def shown_number(number: float, code: str, *, from_1904: bool = False) -> Shown:
    tokens, sign = _section_for(number, _sections(code))
    if is_moment(tokens):
        moment = shown_moment(number, tokens, _literal, from_1904=from_1904)
        return Shown(moment or _general(number), is_date=True)
    with localcontext(rounding=ROUND_HALF_UP, prec=1000):
        text = _unsigned(Decimal(f"{abs(number):.{_DIGITS_KEPT}g}") * 100 ** tokens.count("%"), tokens)
    return Shown(sign + text.strip() if re.search("[1-9]", text) else text)


def shown_text(text: str, code: str) -> str:
    tokens = _sections(code)[-1]
    if tokens.count("@") != 1:
        return text
    return "".join(text if token == "@" else _literal(token) for token in tokens)


@lru_cache(maxsize=256)
def _sections(code: str) -> list[list[str]]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code[:_LONGEST_CODE] or "General"):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _section_for(number: float, sections: list[list[str]]) -> tuple[list[str], str]:
    """Its tokens, and the minus sign unless the section is for negative numbers and has its own."""
    sections = [each for each in sections[:3] if "@" not in each] or [["General"]]
    minus = "-" if number < 0 else ""
    conditions = [next(filter(None, map(_CONDITION.fullmatch, each)), None) for each in sections]
    if any(conditions):
        for tokens, condition in zip(sections, conditions, strict=True):
            if not condition or _TESTS[condition[1]](number, float(condition[2])):
                return tokens, "" if condition and "<" in condition[1] and float(condition[2]) <= 0 else minus
        return ["General"], minus
    if number < 0 and len(sections) > 1:
        return sections[1], ""
    return sections[2 if number == 0 and len(sections) > 2 else 0], minus


def _literal(token: str) -> str:
    match token[0]:
        case '"':
            return token[1:-1]
        case "\\":
            return token[1:]
        case "_":
            return " "
        case "*":
            return ""
        case "[":  # a currency, "[$£-809]", or else a colour or a condition
            return token[2:-1].partition("-")[0] if token.startswith("[$") else ""
    return token


def _general(number: float | Decimal) -> str:
    value = float(number)
    if value.is_integer() and abs(value) < 10**_DIGITS_KEPT:
        return str(int(value))
    if not 1e-9 <= abs(value) < 10**_DIGITS_KEPT:
        return f"{value:.6G}"
    # A column of any width shows eleven characters at most.
    return (
        f"{value:.{max(0, 10 - len(str(int(abs(value)))))}f}".rstrip("0").rstrip(".")
        if abs(value) < 1e9
        else f"{value:.0f}"
    )


def _unsigned(value: Decimal, tokens: list[str]) -> str:
    places = [at for at, token in enumerate(tokens) if token in _PLACES]
    if not places or "general" in map(str.lower, tokens):
        return "".join(_general(value) if token.lower() == "general" else _literal(token) for token in tokens)
    for at, token in enumerate(tokens):
        if token.lower() in ("e+", "e-"):
            return _scientific(value, tokens[:at], token, tokens[at + 1 :])
        if token == "/" and at - 1 in places and tokens[at + 1 :] and tokens[at + 1][0] in "?#0123456789":
            return _fraction(value, tokens[:at], tokens[at + 1 :])
    return _fixed(value, tokens)


def _fixed(value: Decimal, tokens: list[str]) -> str:
    point = tokens.index(".") if "." in tokens else len(tokens)
    whole, decimals = tokens[:point], tokens[point + 1 :]
    last = max((at for at, token in enumerate(tokens) if token in _PLACES), default=0)
    if "," in tokens[last + 1 : last + 2]:  # each comma after the digits counts in thousands
        value /= 1000 ** tokens[last:].count(",")
    digits, _, after = f"{value:.{sum(token in _PLACES for token in decimals)}f}".partition(".")
    left = _filled(digits.lstrip("0"), whole, grouped="," in tokens[: min(last, point)])
    rest = iter(after.rstrip("0"))
    right = "".join(
        next(rest, _PLACES[each]) if each in _PLACES else _literal(each) for each in decimals if each != ","
    )
    return left + "." * (point < len(tokens)) + right


def _filled(digits: str, tokens: list[str], *, grouped: bool = False) -> str:
    """Digits take their places from the right, and the first place takes any that are left over."""
    places = [at for at, token in enumerate(tokens) if token in _PLACES]
    shown = ["" if token in _PLACES or (token == "," and places) else _literal(token) for token in tokens]
    if not places:
        return "".join(shown) + digits
    if grouped:
        digits = digits.zfill(tokens.count("0"))
        shown[places[0]] = re.sub(r"(?<=\d)(?=(?:\d{3})+$)", ",", digits)
        return "".join(shown)
    for at in reversed(places):
        cut = 0 if at == places[0] else -1
        digits, shown[at] = digits[:cut], digits[cut:] or _PLACES[tokens[at]]
    return "".join(shown)


def _scientific(value: Decimal, before: list[str], mark: str, after: list[str]) -> str:
    point = before.index(".") if "." in before else len(before)
    step = max(1, sum(token in _PLACES for token in before[:point]))
    value = (
        Decimal(f"{value:.{sum(token in _PLACES for token in before) - 1}e}")
        if step == 1 and value
        else value
    )
    power = value.adjusted() // step * step if value else 0
    sign = "-" if power < 0 else mark[1].strip("-")
    return _fixed(value.scaleb(-power), before) + mark[0] + sign + _filled(str(abs(power)), after)


def _fraction(value: Decimal, before: list[str], after: list[str]) -> str:
    """In so many parts, such as eighths, or else the nearest with so many digits."""
    start = next(at for at, token in enumerate(before) if token in _PLACES)
    is_mixed = not _PLACES.keys() >= set(before[start:])
    width = next((at for at, token in enumerate(after) if token not in _PLACES), len(after))
    parts = Fraction(value).limit_denominator(10**width - 1).denominator if width else int(after[0])
    count = int(f"{value * parts:.0f}")
    whole, rest = divmod(count, parts) if is_mixed else (0, count)
    shown = f"{whole or ''} {f'{rest}/{parts}' if rest else ''}".strip() or "0"
    return "".join(map(_literal, before[:start])) + shown + "".join(map(_literal, after[width or 1 :]))
