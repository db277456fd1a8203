"""The shark and its critics, and one round of their learning."""

import numpy as np

from gofish_game.engine.rules import MAX_PLAYERS

from . import compiled
from .critic import KINDS_OF_LUCK
from .learner import Learner
from .practice import Lessons, Networks, Pile
from .tables import Array

# The inputs, which must match the rows of `rows.py`, then the hidden layers and the outputs.
SHARK = (88, 64, 32, 1)
RANK_CRITIC = (105, 64, 32, (1 + KINDS_OF_LUCK) * MAX_PLAYERS)  # the books to come, and what luck adds
WIN_CRITIC = (49, 32, 16, 1)
MOST_ROWS = 200_000  # in a round
SHARK_RATE, CRITIC_RATE, CURIOSITY = 0.003, 0.003, 0.006


class School:
    def __init__(self, rng: np.random.Generator) -> None:
        self.shark, self._rank_critic, self._win_critic = (
            Learner(sizes, rng) for sizes in (SHARK, RANK_CRITIC, WIN_CRITIC)
        )
        self._lessons = Lessons(
            asks=_pile(SHARK[0], notes=4),
            ranks=_pile(RANK_CRITIC[0], notes=MAX_PLAYERS + KINDS_OF_LUCK),
            wins=_pile(WIN_CRITIC[0], notes=1),
        )

    def teach(self, tables: Array, styles: Array, pace: float) -> float:
        """Play these games, learn from them at a `pace` of up to 1, and return the share that it won."""
        networks = Networks(self.shark.layers, self._rank_critic.layers, self._win_critic.layers)
        won: float = compiled.practise(tables, styles, networks, self._lessons)
        self._teach_shark(*_emptied(self._lessons.asks), pace)
        self._teach_rank_critic(*_emptied(self._lessons.ranks), pace)
        rows, errors = _emptied(self._lessons.wins)
        self._win_critic(rows)
        self._win_critic.nudge(errors / len(rows), CRITIC_RATE * pace)
        return won

    def _teach_shark(self, rows: Array, notes: Array, pace: float) -> None:
        first, picked, advantage, weight = notes.T
        starts, choice = np.flatnonzero(first), first.astype(int).cumsum() - 1
        scores = self.shark(rows)[:, 0]
        scores -= np.maximum.reduceat(scores, starts)[choice]
        logs = scores - np.log(np.add.reduceat(np.exp(scores), starts))[choice]
        odds = np.exp(logs)
        entropy = -np.add.reduceat(odds * logs, starts)[choice]
        wanted = weight * (advantage * (picked - odds) - CURIOSITY * pace * odds * (logs + entropy))
        self.shark.nudge(wanted[:, None] / len(starts), SHARK_RATE * pace)

    def _teach_rank_critic(self, rows: Array, notes: Array, pace: float) -> None:
        errors, luck = notes[:, :MAX_PLAYERS], notes[:, MAX_PLAYERS:]
        by_luck = (luck[:, :, None] * errors[:, None]).reshape(len(rows), -1)
        self._rank_critic(rows)
        self._rank_critic.nudge(np.hstack([errors, by_luck]) / len(rows), CRITIC_RATE * pace)


def _pile(inputs: int, notes: int) -> Pile:
    return Pile(
        np.zeros((MOST_ROWS, inputs), np.float32), np.zeros((MOST_ROWS, notes), np.float32), np.zeros(1, int)
    )


def _emptied(pile: Pile) -> tuple[Array, Array]:
    used, pile.used[0] = pile.used[0], 0
    return pile.rows[:used], pile.notes[:used]
