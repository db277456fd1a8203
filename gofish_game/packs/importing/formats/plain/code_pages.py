"""Which legacy code page a list is in: the one that makes its words look most like some language's.

General detectors need running text. A list may have only four words that are not ASCII, beside English ones.
"""

import re
import unicodedata
from functools import cache
from itertools import islice
from math import log

# For each code page, how likely it is beforehand, and its languages' letters beyond ASCII, commonest first.
_WESTERN = ("éèàêçôîâùûëïœ", "áóíéñúü", "äüöß", "ãçáéíóêõúâôà", "àèùòìé", "äåöé", "åøæé", "éóàèíòçúïü")
_CENTRAL = ("łężąóśćńź", "íáěéřýčžšůúňťď", "áíéčýžšúľťôňäď", "áéöóőüíúű", "čšžćđ", "ăîşţâ")
_RUSSIAN = "оаеинтрслвкпмудяыьбзгчйжхшюцщфэёъ"
_PAGES: dict[str, tuple[float, tuple[str, ...]]] = {
    "cp1252": (1, (*_WESTERN, "áéíóú", "éëïèöóüá", "áðíóþæöúéý", "äõüöšž")),
    "cp1250": (0.15, _CENTRAL),
    "cp1254": (0.2, ("ıüşçğöİâ",)),
    "cp1257": (0.1, ("šėųįžūąčę", "āēīšūņļžķčģ")),
    "cp1251": (0.1, (_RUSSIAN, "оаніиертвксплумдязьбгчхцйжшюєїщфґ")),
    "cp1253": (0.05, ("αοιετνρσκπμλςηυάίόέδγήύωχθφώβξζψϊΐϋ",)),
    "cp1255": (0.05, ("יוהלרתמאבנשעדקחפכםסטגצןזךףץ",)),
    "cp1256": (0.05, ("اليمرونتبةدعسفكحقهجأطصشخإزضىغذثئءظآؤپچکگژ",)),
    "cp874": (0.02, ("านร่อกเงม้ัยวีลดทิตสบะปคหแพขจืุ็ูไชใำโึ์ถผซศธณษญภฟฉฐฝฮๆฤ๊๋ฏฎฒฑฆฬฌ",)),
    "mac_roman": (0.02, _WESTERN),
    "cp850": (0.01, _WESTERN),
    "iso8859_2": (0.01, _CENTRAL),
    "koi8_r": (0.005, (_RUSSIAN,)),
    "cp866": (0.005, (_RUSSIAN,)),
}
# Where a code page of two bytes to the letter keeps its everyday letters, and how many of them are in use.
_WIDE_PAGES = {
    "cp932": (
        (b"\x82\x9f", b"\x83\x96", 80),
        (b"\x81\x40", b"\x81\x7a", 200),
        (b"\x88\x9f", b"\x98\x72", 2000),
    ),
    "gb18030": (
        (b"\xb0\xa1", b"\xd7\xf9", 2000),
        (b"\xa1\xa1", b"\xa3\xbf", 500),
        (b"\xa8\xa1", b"\xa8\xba", 30),
    ),
    "cp950": ((b"\xa4\x40", b"\xc6\x7e", 2500), (b"\xa1\x40", b"\xa1\x7e", 500)),
    "cp949": ((b"\xb0\xa1", b"\xc8\xfe", 700),),
    "euc_jp": ((b"\xa4\xa1", b"\xa5\xf6", 90), (b"\xb0\xa1", b"\xcf\xd3", 4000)),
}
_WIDE_BEFOREHAND = 0.1
_RARE_WIDE = log(1e-6)

_SAMPLE_WORDS, _SAMPLE_BYTES = 80, 24
_SIGNS = "´’‘“”„«»‹›–—…•·\xa0¿¡€£¥¢°×÷±½¼¾²³ºªµ§©®™№،؛؟"
_TOUCH_WORDS = "•µ´’‘“”„«»–—…\xa0¿¡°،؛؟"
_VOWELS = "aeiouyøæœıAEIOUYØÆŒ"
_FINALS = "ςםןךףץةى"  # letters that only end a word
# Western letters that are fussy about what follows. Elsewhere they are another code page's, misread.
_FOLLOWED_BY = {
    "œ": "uil",
    "ì": "",
    "ã": "oeis",
    "ñ": "aeiouáéíóú",
    "þ": "aeiouyrjváéíóúýæö",
    "è": "bcdfglmnpqrstvxz",
}
_ASCII, _SIGN, _FOREIGN, _NONSENSE = log(1 / 20), log(1 / 30), log(1 / 1500), log(1e-6)
_UNUSUAL, _ODD = log(1 / 5), log(1 / 200)


def likeliest(data: bytes) -> str:
    found = (word[:_SAMPLE_BYTES] for word in re.split(rb"[\0-/:-?]+", data) if not word.isascii())
    words = list(islice(dict.fromkeys(found), _SAMPLE_WORDS))
    scores = {page: _narrow_score(words, page) for page in _PAGES}
    scores |= {page: _wide_score(words, page) for page in _WIDE_PAGES}
    return max(scores, key=scores.__getitem__)


def _narrow_score(words: list[bytes], page: str) -> float:
    """The logarithm of the chance of these words, in the code page's likeliest language."""
    beforehand, alphabets = _PAGES[page]
    text = " {} ".format(b" ".join(words).decode(page, errors="replace"))
    score, letters = log(beforehand), []
    for before, this, after in zip(text, text[1:], text[2:], strict=False):
        if this.isascii():
            score += _ASCII * (this != " ")
        elif this in _SIGNS:
            score += _SIGN + _ODD * (
                after.isalpha() if this not in _TOUCH_WORDS else _is_misplaced(before, this, after)
            )
        elif unicodedata.category(this)[0] in "LM":
            score += _fit(before, this, after)
            letters.append(this if this == "İ" else this.lower())
        else:
            score += _NONSENSE
    return score + max(sum(_chances(each).get(letter, _FOREIGN) for letter in letters) for each in alphabets)


@cache
def _chances(alphabet: str) -> dict[str, float]:
    weights = {letter: 1 / (rank + 2 + len(alphabet) / 8) for rank, letter in enumerate(alphabet)}
    total = sum(weights.values())
    share = 1 / 3 if _is_latin(alphabet[0]) else 1  # accents are only some of a word's letters
    return {letter: log(share * weight / total) for letter, weight in weights.items()}


def _is_misplaced(before: str, sign: str, after: str) -> bool:
    return before.isalpha() and after.isalpha() and not (sign in "´’\xa0" and before.isascii())


def _fit(before: str, letter: str, after: str) -> float:
    """How well a letter sits between its neighbours."""
    score = 0.0
    if letter.isupper():
        score += (
            _ODD
            if before.islower() or (before.isupper() and after.islower())
            else _UNUSUAL * (not before.isupper())
        )
    elif (letter in _FINALS and after.isalpha()) or (
        after.isalpha() and after not in _FOLLOWED_BY.get(letter, after)
    ):
        score += _ODD
    beside = [each for each in (before, after) if each.isalpha()]
    if not _is_latin(letter):
        return score + _ODD * any(map(str.isascii, beside))
    if len(beside) == 2 and not any(map(str.isascii, beside)):
        score += _UNUSUAL
    vowels = sum(map(_is_vowel, beside))
    return score + _UNUSUAL * (vowels if _is_vowel(letter) else not vowels)


def _is_latin(letter: str) -> bool:
    return letter < "\u0250"


def _is_vowel(letter: str) -> bool:
    return unicodedata.normalize("NFD", letter)[0] in _VOWELS


def _wide_score(words: list[bytes], page: str) -> float:
    score = log(_WIDE_BEFOREHAND)
    for word in words:
        text = word.decode(page, errors="replace")
        if len(word) == _SAMPLE_BYTES:  # it may have been cut inside a letter
            text = text.removesuffix("\ufffd")
        for letter in text:
            code = letter.encode(page, errors="replace")
            in_use = (count for first, last, count in _WIDE_PAGES[page] if first <= code <= last)
            score += _ASCII if letter.isascii() else next((-log(count) for count in in_use), _RARE_WIDE)
        score += _ODD * bool(re.search(r"[a-z][\u3000-\uffff]|[\u3000-\uffff][a-z]", text))
    return score
