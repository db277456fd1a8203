"""The trainer's games as machine code. Its other modules are plain Python, so tests need not compile them."""

import inspect
from typing import Any

import numpy as np
from numba import njit
from numba.extending import register_jitable

from gofish_game.opponents import facts, hand

from . import critic, learner, outlook, practice, rivals, rows, tables

_OPTIONS: dict[str, Any] = {
    "fastmath": {"reassoc", "contract", "arcp", "nsz", "nnan"},
    "error_model": "numpy",
}
# The innermost loops make no arrays, so they can do without counting references. Nor do the facts.
_INLINED = {
    "_squash",
    "appeal",
    "trust",
    "copy",
    "_place",
    "_lure",
    "legal",
    "_best_chance",
    "_shown_by_rest",
}
_UNCOUNTED = _INLINED | {"_put", "secrets", "about_rivals", "_has_heard", "_worth", "_share_out"}
_UNCOUNTED |= {"_turn_up", "_show", "_pass_up", "_settle", "_widen", "_lacks"}


def _let_compiled_code_call_the_trainer() -> None:
    for module in (facts, hand, critic, learner, outlook, practice, rivals, rows, tables):
        for name, function in inspect.getmembers(module, inspect.isfunction):
            if function.__module__ == module.__name__:
                counted = module is not facts and name not in _UNCOUNTED
                register_jitable(_nrt=counted, forceinline=name in _INLINED, **_OPTIONS)(function)


_let_compiled_code_call_the_trainer()
# Not cached, since numba would not notice a change in any module but the function's own.
practise = njit(**_OPTIONS)(practice.practise)


@njit
def seed(number: int) -> None:
    """Compiled code has a random source of its own."""
    np.random.seed(number)
