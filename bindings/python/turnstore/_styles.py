"""Lets an adapter be written once, as coroutines, and serve blocking and asyncio callers on either kind of handle."""

from collections.abc import Awaitable
from typing import TypeVar, cast

from . import _native
from ._asyncio import AsyncConversation, AsyncStore
from ._blocking import Conversation
from ._callbacks import Callback, Reply, wait
from ._handle import AsyncHandle, Handle

T = TypeVar("T")


class _Unsuspending(AsyncHandle):
    """Its coroutines block instead of suspending, so `run_now` needs no event loop."""

    @staticmethod
    async def _wait(task: _native.Task, callback: Callback | None = None) -> Reply:
        return wait(task, callback)


class _UnsuspendingStore(_Unsuspending, AsyncStore):
    pass


class _UnsuspendingConversation(_Unsuspending, AsyncConversation):
    pass


def async_store(handle: Handle, *, blocks: bool = False) -> AsyncStore:
    """The handle's namespace. If it `blocks`, its coroutines are for `run_now`."""
    return (_UnsuspendingStore if blocks else AsyncStore)(handle._native.store(), handle._owner)


def async_conversation(chat: Conversation | AsyncConversation, *, blocks: bool = False) -> AsyncConversation:
    """The same conversation. A turn's writes still go through the turn."""
    return (_UnsuspendingConversation if blocks else AsyncConversation)(chat._native, chat._owner, chat.conversation_id)


def blocking_conversation(chat: Conversation | AsyncConversation) -> Conversation:
    return Conversation(chat._native, chat._owner, chat.conversation_id)


def run_now(awaitable: Awaitable[T]) -> T:
    """Runs a coroutine that uses only handles that block."""
    try:
        next(awaitable.__await__())
    except StopIteration as finished:
        return cast(T, finished.value)
    raise RuntimeError("a blocking call of turnstore tried to suspend")
