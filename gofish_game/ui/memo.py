"""Work that frames would otherwise repeat."""

from collections.abc import Callable
from typing import Generic, ParamSpec, TypeVar

from gofish_game.words.language import Language

P = ParamSpec("P")
T = TypeVar("T")


class Memo(Generic[P, T]):
    """Remembers a pure function's last answer in this language. It never hashes, as a view is slow to."""

    def __init__(self, function: Callable[P, T]) -> None:
        self._function = function
        self._last: tuple[object, T] | None = None

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> T:
        asked = args, kwargs, Language.current, Language.cards
        if self._last is None or self._last[0] != asked:
            self._last = (asked, self._function(*args, **kwargs))
        return self._last[1]
