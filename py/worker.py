"""The entry point of the worker, where bots think."""

import packs

packs.add_core()

from gamenight.browser import lazy_methods

lazy_methods.install()

from gamenight.browser import files, garbage
from gamenight.session import worker_side

__export__ = ["answer"]
garbage.collect_from_now_on()


async def answer(question: str) -> str:
    for bundle in worker_side.needs(question):
        await files.require(bundle)
    return worker_side.answer(question)
