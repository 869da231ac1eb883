"""The frameworks know of no ended conversation, so an adapter's write reopens one, as a `send` does."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from ._asyncio import AsyncConversation
from ._errors import Error

T = TypeVar("T")


async def reopening(chat: AsyncConversation, write: Callable[[], Awaitable[T]]) -> T:
    try:
        return await write()
    except Error as error:
        if error.code != "ended":
            raise
    try:
        await chat.reopen()
    except Error as error:
        if error.code != "invalid":  # Another writer has reopened it.
            raise
    return await write()
