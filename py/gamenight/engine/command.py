"""A subcommand of the command line. Games may add their own."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from attrs import frozen


@frozen
class Command:
    """`run` prints its result. It raises Refusal or OSError on bad input."""

    name: str
    summary: str
    declare: Callable[[ArgumentParser], None]
    run: Callable[[Namespace], None]
