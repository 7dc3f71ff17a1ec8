"""The entry point of the worker, where bots think."""

from gamenight.app import thinker
from gamenight.browser import files

__export__ = ["answer"]


async def answer(question: str) -> str:
    for bundle in thinker.needs(question):
        await files.require(bundle)
    return thinker.answer(question)
