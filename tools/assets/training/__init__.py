"""The parts of `train_shark.py`. What plays a game keeps to the Python that numba can compile."""
