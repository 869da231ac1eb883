"""A function as the store's embedder."""

import asyncio
import inspect
import json
import threading
from collections.abc import Awaitable, Callable, Iterable
from contextvars import copy_context
from typing import Any, SupportsFloat, TypeAlias

from . import _native
from ._callbacks import Callback, awaited, describe_failure

Vectors: TypeAlias = Iterable[Iterable[SupportsFloat]]
Embedder: TypeAlias = Callable[[list[str]], Vectors | Awaitable[Vectors]]


class EmbedderCallback(Callback):
    """Answers the store's questions for vectors, and passes the others on.

    The function runs on a thread of its own, so that the store can give up on a slow one.
    """

    def __init__(self, function: Embedder, summarizer: Callback | None) -> None:
        super().__init__(function)
        self._summarizer = summarizer
        self.name: str = getattr(function, "__qualname__", type(function).__qualname__)

    def answer_now(self, question: _native.Question) -> None:
        if question.wants_vectors():
            self._start(question, None)
        elif self._summarizer:
            self._summarizer.answer_now(question)

    async def answer(self, question: _native.Question) -> None:
        if question.wants_vectors():
            self._start(question, asyncio.get_running_loop())
        elif self._summarizer:
            await self._summarizer.answer(question)

    def _start(self, question: _native.Question, loop: asyncio.AbstractEventLoop | None) -> None:
        threading.Thread(target=copy_context().run, args=(self._embed, question, loop), daemon=True).start()

    def _embed(self, question: _native.Question, loop: asyncio.AbstractEventLoop | None) -> None:
        try:
            value: Any = self._function(json.loads(question.json()))
            if inspect.isawaitable(value):
                work = awaited(value)
                value = asyncio.run_coroutine_threadsafe(work, loop).result() if loop else asyncio.run(work)
            question.answer(json.dumps([list(map(float, vector)) for vector in value], allow_nan=False).encode())
        except BaseException as error:  # Nobody else would answer.
            question.fail(describe_failure(error))
