"""The aquarium's finds. Each is a function named for its file, which draws it facing left, about 200 across.

It is called for each frame, with `t` as 0 at rest, then 1 and -1 for the two ends of its stroke.
"""

from inspect import getmembers, isfunction

from . import birds, butterflies, crawlers, drifters, fishes, fresh_water, mammals, rare, reptiles, salt_water

_FAMILIES = (birds, butterflies, crawlers, drifters, fishes, fresh_water, mammals, rare, reptiles, salt_water)

FINDS = [
    draw
    for family in _FAMILIES
    for name, draw in getmembers(family, isfunction)
    if draw.__module__ == family.__name__ and not name.startswith("_")
]
