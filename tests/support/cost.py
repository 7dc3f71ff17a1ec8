"""What a piece of work costs, in counts that no machine's speed changes."""

import gc
import tracemalloc
from cProfile import Profile


def calls_in(work):
    """How many functions are entered and left, those written in C included."""
    with Profile() as profile:
        work()
    return 2 * sum(function.callcount for function in profile.getstats())


def bytes_in(work):
    """The most memory that is held at once."""
    gc.collect()  # also empties the free lists, whose objects would go uncounted
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
