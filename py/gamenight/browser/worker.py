"""The page's end of the worker, which starts when first asked and is replaced if it fails."""

import asyncio
import json
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy
from pyscript import PyWorker

from gamenight.browser import files
from gamenight.engine.data import Json

START_SECONDS = 60
ANSWER_SECONDS = 30
"""A worker that is killed sends no event, so silence is the only sign."""


class _Worker:
    def __init__(self, config: Json) -> None:
        self._crashed: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        self._on_error = create_proxy(self._note_crash)
        self._thread = PyWorker(
            js.gamenight.base + files.WORKER,
            type="pyodide",
            version=js.gamenight.base + config["interpreter"].removeprefix("./"),
            config=config,
        )
        self._thread.onerror = self._on_error
        self._thread.addEventListener("error", self._on_error)

    async def answer(self, question: str) -> str:
        await self._within(START_SECONDS, self._thread.ready)
        return str(await self._within(ANSWER_SECONDS, self._thread.sync.answer(question)))

    def stop(self) -> None:
        self._thread.terminate()
        self._thread.onerror = None
        self._thread.removeEventListener("error", self._on_error)
        self._on_error.destroy()

    async def _within(self, seconds: int, promise: Any) -> object:
        outcome = asyncio.ensure_future(promise)
        # A second at a time: the worker sleeps with the device, and one long timer would not.
        for _ in range(seconds):
            await asyncio.wait(
                (outcome, self._crashed), timeout=1, return_when=asyncio.FIRST_COMPLETED
            )
            if outcome.done():
                return outcome.result()
            if self._crashed.done():
                raise OSError(self._crashed.result())
        raise OSError("It does not answer.")

    def _note_crash(self, event: Any) -> None:
        if not self._crashed.done():
            self._crashed.set_result(str(getattr(event, "error", None) or "It crashed."))


class Thread:
    """A worker, and after a failure its successor."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._worker: _Worker | None = None

    async def ask(self, question: str) -> str:
        """The worker's answer. Raises OSError if it cannot start, dies or stalls."""
        async with self._turn:
            if self._worker is not None:  # it has answered before, so a new one probably will
                with suppress(OSError):
                    return await self._ask_once(question)
            return await self._ask_once(question)

    def close(self) -> None:
        if self._worker is not None:
            self._worker.stop()
        self._worker = None

    async def _ask_once(self, question: str) -> str:
        try:
            if self._worker is None:
                config = json.loads(js.document.querySelector("py-config").textContent)
                for path in (files.WORKER, *config["files"]):
                    await files.fetch_asset(path)  # PyScript would not say that it is missing
                self._worker = _Worker(config)
            return await self._worker.answer(question)
        except (OSError, JsException) as error:
            self.close()
            js.console.warn(f"The worker failed. {error}")
            await js.gamenight.renew()  # a deploy may have removed its files
            raise OSError(str(error)) from None


ask = Thread().ask
"""Asks the worker that serves bots' moves and hints."""
