"""Waiting for a task that may call back into Python, as for a summary."""

import asyncio
import contextlib
import inspect
import json
from collections.abc import Awaitable, Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeAlias

from . import _native, types
from ._encode import encode
from ._loop import finish
from ._records import read

Draft: TypeAlias = str | types.SummaryDraft | Mapping[str, Any]
Summarizer: TypeAlias = Callable[[types.SummaryRequest], Draft | Awaitable[Draft]]
Reply: TypeAlias = "_native._Reply"


class Callback:
    """A function of the caller's, blocking or async, and how its argument and its result cross."""

    argument: type

    def __init__(self, function: Callable[[Any], Any]) -> None:
        self._function = function

    def answer_now(self, question: _native.Question) -> None:
        with self._reporting(question):
            value = self._function(read(self.argument, json.loads(question.json())))
            question.answer(self._encode(_finish_now(value) if inspect.isawaitable(value) else value))

    async def answer(self, question: _native.Question) -> None:
        with self._reporting(question):
            # A blocking function must not hold up the loop. Of an async one, this only makes the coroutine.
            value = await asyncio.to_thread(self._function, read(self.argument, json.loads(question.json())))
            question.answer(self._encode(await value if inspect.isawaitable(value) else value))

    def _encode(self, value: Any) -> bytes:
        raise NotImplementedError

    def _reporting(self, question: _native.Question) -> contextlib.AbstractContextManager[None]:
        return contextlib.nullcontext()


class SummaryCallback(Callback):
    argument = types.SummaryRequest

    def _encode(self, value: Any) -> bytes:
        if isinstance(value, types.SummaryDraft):
            value = vars(value)
        return encode("the summary", value if isinstance(value, Mapping) else {"text": value})

    @contextlib.contextmanager
    def _reporting(self, question: _native.Question) -> Iterator[None]:
        """The store decides what a failed summary means: a conversation still concludes."""
        try:
            yield
        except Exception as error:
            question.fail(describe_failure(error))


class ProgressCallback(Callback):
    argument = types.Progress

    def _encode(self, value: Any) -> bytes:
        return b"false" if value is False else b"true"


def wait(task: _native.Task, callback: Callback | None = None) -> Reply:
    try:
        while isinstance(reply := task.wait(), _native.Question):
            if callback:
                callback.answer_now(reply)
            else:
                reply.answer(b"null")
    except BaseException:
        task.cancel()
        raise
    return reply


async def wait_async(task: _native.Task, callback: Callback | None = None) -> Reply:
    try:
        while isinstance(reply := await finish(task), _native.Question):
            if callback:
                await callback.answer(reply)
            else:
                reply.answer(b"null")
    except BaseException:
        task.cancel()
        raise
    return reply


def _finish_now(value: Awaitable[Any]) -> Any:
    """Awaits on a loop of its own. That needs another thread if this one is in a loop already, as a notebook's is."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return asyncio.run(awaited(value))
    thread = ThreadPoolExecutor(1)
    try:
        return thread.submit(asyncio.run, awaited(value)).result()
    finally:
        thread.shutdown(wait=False)


async def awaited(value: Awaitable[Any]) -> Any:
    return await value


def describe_failure(error: BaseException) -> str:
    """An exception as it goes on record."""
    return f"{type(error).__name__}: {error}".encode(errors="replace").decode()
