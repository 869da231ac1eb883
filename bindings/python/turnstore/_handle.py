"""What the generated methods stand on: a native handle, and the two ways of waiting for it."""

import json
import os
import weakref
from collections.abc import AsyncIterator, Coroutine, Generator, Iterator, Mapping
from contextlib import AbstractAsyncContextManager
from typing import Any, Generic, TypeVar, cast

from . import _native
from ._callbacks import Callback, ProgressCallback, Reply, SummaryCallback, describe_failure, wait, wait_async
from ._embedder import EmbedderCallback
from ._encode import encode, given
from ._errors import Error
from ._records import read
from ._request import context_of

H = TypeVar("H", bound="Handle")
Entered = TypeVar("Entered", bound=AbstractAsyncContextManager[Any])
Location = str | os.PathLike[str]

if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_native.before_fork, after_in_parent=_native.after_fork, after_in_child=_native.after_fork
    )


class Owner:
    """Shared by all the handles of a store. It closes the store when the last of them goes, or at exit."""

    def __init__(self, store: _native.Handle, callback: Callback | None) -> None:
        self.callback = callback
        weakref.finalize(self, lambda: wait(store.close()))


class Handle:
    def __init__(self, native: _native.Handle, owner: Owner) -> None:
        # In this order, a dropped turn fails its attempt before the store closes.
        self._native = native
        self._owner = owner

    def __reduce__(self) -> str:
        raise TypeError("a turnstore handle cannot be pickled or copied: open the store again where it is needed")

    def _start(self, name: str, required: Mapping[str, object], options: Mapping[str, object]) -> _native.Task:
        return self._native.call(name, encode(name, {**required, **given(options)}))

    def _start_with_callback(
        self, name: str, required: Mapping[str, object], options: dict[str, Any]
    ) -> tuple[_native.Task, Callback | None]:
        """Functions stay on this side. A call that reports its progress asks for no summary and no vectors."""
        if "progress" in options:
            progress = options.pop("progress")
            return self._start(name, required, options), ProgressCallback(progress) if progress else None
        if (summarizer := options.pop("summarizer", None)) is None:
            return self._start(name, required, options), self._owner.callback
        callback = SummaryCallback(summarizer) if callable(summarizer) else None
        native = self._native.using(encode(name, {} if callback else {"summarizer": summarizer}), bool(callback))
        return Handle(native, self._owner)._start(name, required, options), callback

    def _hold(self, kind: type[H], reply: Reply) -> H | None:
        return kind(reply, self._owner) if isinstance(reply, _native.Handle) else None


def with_defaults(chat: _native.Handle, **defaults: object) -> _native.Handle:
    return chat.using(encode("defaults", chosen), False) if (chosen := given(defaults)) else chat


def how_it_ended(error: BaseException | None) -> dict[str, Any]:
    """The arguments of `end` for a block's exception. Ctrl-C and cancellation are no `Exception`."""
    return {"error": describe_failure(error)} if isinstance(error, Exception) else {"interrupted": error is not None}


def result(kind: object, reply: Reply) -> Any:
    if isinstance(reply, tuple):
        return context_of(read(kind, reply[0].load()), *reply[1:])
    return read(kind, cast(_native.Text, reply).load())


class BlockingHandle(Handle):
    def _call(self, name: str, kind: object, required: Mapping[str, object], /, **options: object) -> Any:
        return result(kind, wait(*self._start_with_callback(name, required, options)))

    def _claim(self, name: str, kind: type[Handle], required: Mapping[str, object], /, **options: object) -> Any:
        return self._hold(kind, wait(self._start(name, required, options)))

    def _claim_each(self, name: str, kind: type[Handle], /, **options: object) -> Iterator[Any]:
        return iter(lambda: self._claim(name, kind, {}, **options), None)


class AsyncHandle(Handle):
    _wait = staticmethod(wait_async)

    async def _call(self, name: str, kind: object, required: Mapping[str, object], /, **options: object) -> Any:
        return result(kind, await self._wait(*self._start_with_callback(name, required, options)))

    async def _claim(self, name: str, kind: type[Handle], required: Mapping[str, object], /, **options: object) -> Any:
        return self._hold(kind, await self._wait(self._start(name, required, options)))

    async def _claim_each(self, name: str, kind: type[Handle], /, **options: object) -> AsyncIterator[Any]:
        while (held := await self._claim(name, kind, {}, **options)) is not None:
            yield held


def open_blocking(kind: type[H], location: Location, /, **options: object) -> H:
    task, callback = _start_opening(location, options)
    native = cast(_native.Handle, wait(task))
    return kind(native, Owner(native, callback))


async def open_awaited(kind: type[H], location: Location, /, **options: object) -> H:
    task, callback = _start_opening(location, options)
    native = cast(_native.Handle, await wait_async(task))
    return kind(native, Owner(native, callback))


def _start_opening(location: Location, options: dict[str, Any]) -> tuple[_native.Task, Callback | None]:
    summarizer = SummaryCallback(options.pop("summarizer")) if callable(options["summarizer"]) else None
    embedder = EmbedderCallback(options.pop("embedder"), summarizer) if callable(options["embedder"]) else None
    settings = encode("open", given(options))
    task = _native.open(location, settings, summarizer is not None, embedder.name if embedder else None)
    return task, embedder or summarizer


class Opening(Coroutine[Any, Any, Entered], Generic[Entered]):
    """A coroutine whose result can be entered directly: `await` it, or use it in `async with`."""

    def __init__(self, coroutine: Coroutine[Any, Any, Entered]) -> None:
        self._coroutine = coroutine

    def __await__(self) -> Generator[Any, None, Entered]:
        return self._coroutine.__await__()

    def send(self, value: Any) -> Any:
        return self._coroutine.send(value)

    def throw(self, *error: Any) -> Any:
        return self._coroutine.throw(*error)

    def close(self) -> None:
        self._coroutine.close()

    async def __aenter__(self) -> Entered:
        self._entered = await self._coroutine
        await self._entered.__aenter__()
        return self._entered

    async def __aexit__(self, *raised: Any) -> None:
        await self._entered.__aexit__(*raised)


class Steps:
    """Collects the writes of a batch."""

    results: list[Any]
    """What each write gave, in order, once the batch has been written."""

    def __init__(self, handle: Handle, expect: int | None, key: str | None) -> None:
        self._handle, self._options = handle, {"expect": expect, "key": key}
        self._steps: list[dict[str, object]] = []
        self._kinds: list[object] = []
        self._is_open = False
        self.results = []

    def _begin(self) -> None:
        self._steps, self._kinds, self._is_open = [], [], True

    def _add(self, name: str, kind: object, required: Mapping[str, object], /, **options: object) -> None:
        if not self._is_open:
            raise Error("invalid", f"{name}: a batch takes writes only inside its `with` block")
        # A copy, since the caller may change its objects before the batch is written.
        self._steps.append({"op": name, "args": json.loads(encode(name, {**required, **given(options)}))})
        self._kinds.append(kind)

    def _start(self) -> _native.Task:
        return self._handle._start("batch", {"steps": self._steps}, self._options)

    def _keep(self, reply: Reply) -> None:
        self.results = [read(kind, value) for kind, value in zip(self._kinds, result(Any, reply), strict=True)]
