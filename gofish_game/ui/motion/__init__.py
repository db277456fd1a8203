"""Time, as a `dt` passed in: scripts that read top to bottom, and the curves that they move along."""
