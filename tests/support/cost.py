"""What a piece of work costs, in counts that no machine's speed changes."""

import gc
import sys
import tracemalloc
from itertools import count


def calls_in(work):
    """How many functions are entered and left, those written in C included."""
    counter, earlier = count(), sys.getprofile()
    sys.setprofile(lambda *_: next(counter))
    try:
        work()
    finally:
        sys.setprofile(earlier)
    return next(counter)


def bytes_in(work):
    """The most memory that is held at once."""
    gc.collect()  # also empties the free lists, whose objects would go uncounted
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
