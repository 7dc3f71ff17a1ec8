"""The garbage collector, which the site's `sitecustomize` holds off while Python starts."""

import gc


def collect_from_now_on() -> None:
    """What has loaded so far stays for good, so later collections need not look at it."""
    gc.freeze()
    gc.enable()
