"""The entry point of the worker, where bots think."""

from gamenight.app import answerer
from gamenight.browser import files, garbage

__export__ = ["answer"]
garbage.collect_from_now_on()


async def answer(question: str) -> str:
    for bundle in answerer.needs(question):
        await files.require(bundle)
    return answerer.answer(question)
