"""Early English reading words that sound the same, though a voice may give them different lengths."""

from .text import folded

_GROUPS = """to too two, for four, be bee, by buy bye, no know, right write, there their they're, i eye,
    one won, ate eight, see sea, here hear, new knew, our hour, red read, blue blew, so sew, would wood,
    where wear, some sum, son sun, its it's, your you're, in inn, we wee, or oar, not knot, which witch"""
_GROUP_OF = {word: group for group in _GROUPS.split(",") for word in group.split()}


def sound_alike(one: str, other: str) -> bool:
    first, second = (folded(word).replace("’", "'") for word in (one, other))
    return _GROUP_OF.get(first, first) == _GROUP_OF.get(second, second)
