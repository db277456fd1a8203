"""How long each part of a moment takes at normal speed, in seconds."""

# The deal: 2.5
SAIL_IN, DEAL_ROUND, DEALT_CARD, FLING_ALL, FLUNG_CARD = 0.7, 0.8, 0.3, 0.35, 0.35

# The Shark's entrance begins as the boats sail in, and takes 1.5 more.
FIN, SURGE, BOW = 1.15, 0.4, 0.65

# An ask: 1.4. At match point time runs slower, and it takes 2 more.
WIND_UP, CAST, FLIGHT, QUESTION = 0.3, 0.14, 0.46, 0.64
SLOW_MOTION = 1.4 / 3.4

# A catch: 1.0
BITE, SKIPPING, INTO_HAND, NEXT_CARD = 0.18, 0.56, 0.22, 0.05

# Go fish: 1.6, and a moment longer to see your own card.
SHOUT, DROP, NIBBLES, HAUL, LOOK = 0.46, 0.24, 0.26, 0.42, 0.27
NO_POND = 0.8

# A lucky draw: 1 more
HELD_BREATH, LEAP, SHOWING = 0.3, 0.48, 0.46

# A book: 1.4
FAN_OUT, ADMIRE, SNAP, JUMP_OUT, DIVE, LAND = 0.28, 0.16, 0.1, 0.36, 0.36, 0.14

LEAP_AWAY = 0.3  # each of three, when a book swims free

JERK = 0.24  # of a sailor, into a sudden pose
POINTS = 0.8
SWIM_AWAY = 0.9
TURN, WENT_OUT, GAME_OVER = 0.14, 1.0, 1.1
THINK = 0.16
EVERYONE_LOOK, LOOK_AT_THE_CHIME = 1.0, 0.5  # spoken, in the first round; and after it
