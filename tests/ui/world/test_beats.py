from itertools import pairwise

from gofish_game.ui.world import poses


def poses_on_the_way(launch, pose, seconds):
    board = launch("--players", "Frog,cpu:perch").table.board
    sailor, seen = board.parts.crew.sailors[1], []
    sailor.strike(poses.REST, 0)
    sailor.strike(pose, seconds, lambda t: t)
    for _ in range(round(seconds * 60) + 1):
        board.update(1 / 60, 1)
        seen.append(sailor.pose)
    assert seen[-1] == pose
    return sum(before != after for before, after in pairwise([poses.REST, *seen]))


def test_a_swift_move_takes_every_frame_and_a_slow_one_every_other(launch):
    assert poses_on_the_way(launch, poses.BIG_WIND_UP, 0.2) == 12
    assert 30 <= poses_on_the_way(launch, poses.BIG_WIND_UP, 1) <= 32
