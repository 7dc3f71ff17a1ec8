"""Whether the obstacles leave a disc a way to the treasure (H7).

Two obstacles, or an obstacle and the table's edge, form a fence where a disc cannot pass between
them. There is no way exactly if some ring of fences parts the discs from the treasure, and such a
ring crosses the straight line between the two an odd number of times.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from gamenight.games.hunt.rules.editions import TABLE_LENGTH, TABLE_WIDTH
from gamenight.games.hunt.rules.geometry import Obstacle, Point, closest, crossing, distance, gap

_EDGE = "edge"


def has_way(start: Point, treasure: Point, obstacles: Sequence[Obstacle], width: int) -> bool:
    """Whether something this wide can slide from the start to the treasure."""
    # Each post's group of joined posts, and the parity of the crossings on its path to the root.
    posts = {name: (name, 0) for name in (_EDGE, *(obstacle.kind for obstacle in obstacles))}
    for one, other, line in fences(obstacles, width):
        crossings = sum(crossing(start, treasure, a, b) for a, b in pairwise(line))
        (kept, kept_parity), (joined, joined_parity) = posts[one], posts[other]
        odd = (crossings + kept_parity + joined_parity) % 2
        if kept == joined and odd:
            return False
        posts = {
            name: (kept, parity ^ odd) if root == joined else (root, parity)
            for name, (root, parity) in posts.items()
        }
    return True


def fences(
    obstacles: Sequence[Obstacle], width: int
) -> Iterator[tuple[str, str, tuple[Point, ...]]]:
    """Each pair of posts with less than this width between them, and a line that joins them."""
    for a, b in combinations(obstacles, 2):
        if gap(a, b) < width:
            yield a.kind, b.kind, (a.centre, *closest(a, b), b.centre)
    for obstacle in obstacles:
        for x, y in set(obstacle.corners):
            for foot in ((0, y), (TABLE_WIDTH, y), (x, 0), (x, TABLE_LENGTH)):
                if distance((x, y), foot) - obstacle.rounding < width:
                    yield obstacle.kind, _EDGE, (obstacle.centre, (x, y), foot)
