"""Raised and lowered text in its Unicode form, so that 3² is never read as 32."""

from collections.abc import Iterable
from enum import Enum
from itertools import groupby


class Shift(Enum):
    NONE = ""
    UP = "^"
    DOWN = "_"


_FORMS = {
    Shift.UP: dict(
        zip(
            "0123456789+-−–=()abcdefghijklmnoprstuvwxyzABDEGHIJKLMNOPRTUVWβγδθφχ",
            "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂᵝᵞᵟᶿᵠᵡ",
            strict=True,
        )
    ),
    Shift.DOWN: dict(
        zip("0123456789+-−–=()aehijklmnoprstuvxβγρφχ", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓᵦᵧᵨᵩᵪ", strict=True)
    ),
}


def shifted(runs: Iterable[tuple[str, Shift]]) -> str:
    stretches = groupby((run for run in runs if run[0]), key=lambda run: run[1])
    return "".join(_shifted("".join(text for text, _ in each), shift) for shift, each in stretches)


def _shifted(text: str, shift: Shift) -> str:
    """What Unicode has no small letters for is written as it is typed in sums: x^(1/2)."""
    if shift is Shift.NONE or not any(map(_is_full_size, text)):
        return text
    forms, core = _FORMS[shift], text.strip()
    if all(letter in forms or not (_is_full_size(letter) or letter in "/.") for letter in core.rstrip(".")):
        return "".join(forms.get(letter, letter) for letter in text)
    return text.replace(core, shift.value + (core if len(core) == 1 else f"({core})"))


def _is_full_size(letter: str) -> bool:
    return letter.isdecimal() or letter.lower() != letter.upper() or letter in "+-−–"
