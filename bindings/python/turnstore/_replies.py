"""Writing a reply, and following one."""

from __future__ import annotations

import asyncio
import contextlib
from collections.abc import AsyncIterator, Awaitable, Generator, Iterator
from typing import TYPE_CHECKING, Any

from . import _native, types
from ._encode import encode
from ._errors import Error
from ._generated import asyncio as awaited
from ._generated import blocking
from ._handle import Owner, how_it_ended, result

if TYPE_CHECKING:
    from typing_extensions import Self


class Reply(blocking.ReplyOperations):
    """An answer that is streaming. `with` finishes it with its text so far, and an exception fails it."""

    def __init__(self, native: _native.Handle, owner: Owner) -> None:
        super().__init__(native, owner)
        vars(self).update(vars(result(types.ReplyClaim, native.claim())))

    def write(self, chunk: object) -> None:
        """Adds a chunk, which is text or any JSON, and returns at once. After a stop it raises `lease_lost`."""
        self._native.write(encode("write", {"chunk": chunk}))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        with _quiet_after(error):
            self.end(**how_it_ended(error))

    def __repr__(self) -> str:
        return f"<turnstore.Reply {self.id!r} of {self.conversation_id!r}>"


class AsyncReply(awaited.ReplyOperations):
    """An answer that is streaming. `async with` finishes it with its text so far, and an exception fails it."""

    def __init__(self, native: _native.Handle, owner: Owner) -> None:
        super().__init__(native, owner)
        vars(self).update(vars(result(types.ReplyClaim, native.claim())))

    def write(self, chunk: object) -> Awaitable[None]:
        """Adds a chunk, which is text or any JSON, and returns at once. After a stop it raises `lease_lost`.

        It need not be awaited.
        """
        self._native.write(encode("write", {"chunk": chunk}))
        return _Done()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        # A further cancellation must not leave it open.
        await asyncio.shield(self._end(error))

    async def _end(self, error: BaseException | None) -> None:
        with _quiet_after(error):
            await self.end(**how_it_ended(error))

    def __repr__(self) -> str:
        return f"<turnstore.AsyncReply {self.id!r} of {self.conversation_id!r}>"


def _quiet_after(error: BaseException | None) -> contextlib.AbstractContextManager[None]:
    """The block's exception says more than one from ending the reply."""
    return contextlib.nullcontext() if error is None else contextlib.suppress(Error)


class _Done:
    def __await__(self) -> Generator[None, None, None]:
        yield from ()


def follow_reply(chat: blocking.ConversationOperations, reply: str | None) -> Iterator[Any]:
    def chunks(page: types.ReplyPage | None) -> Iterator[Any]:
        while page is not None:
            yield from page.chunks
            page = None if page.ending else chat.reply_chunks(page.id, after=page.cursor, wait=60)

    # Read at once, so that it is the reply in progress at this call.
    return chunks(chat.reply_chunks(reply))


async def follow_reply_async(chat: awaited.ConversationOperations, reply: str | None) -> AsyncIterator[Any]:
    page = await chat.reply_chunks(reply)
    while page is not None:
        for chunk in page.chunks:
            yield chunk
        page = None if page.ending else await chat.reply_chunks(page.id, after=page.cursor, wait=60)
