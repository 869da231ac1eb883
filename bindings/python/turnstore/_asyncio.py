"""The asyncio handles: the generated operations, and what Python adds to them."""

from __future__ import annotations

import asyncio
import contextlib
import math
import sys
from collections.abc import AsyncIterator
from typing import TYPE_CHECKING, Any, cast

from . import _native, types
from ._errors import Error
from ._generated import asyncio as generated
from ._generated import steps
from ._handle import AsyncHandle, Owner, how_it_ended, result, with_defaults
from ._replies import follow_reply_async

if TYPE_CHECKING:
    from typing_extensions import Self


class AsyncStore(generated.StoreOperations):
    """One namespace of an open store, from `turnstore.open_async`. Any loop can use it. `async with` closes it."""

    @property
    def namespace_name(self) -> str:
        """The name of this handle's namespace."""
        return self._native.namespace_name()

    def namespace(self, name: str) -> AsyncStore:
        """Another tenant's view, on the same connections."""
        return AsyncStore(self._native.namespace(name), self._owner)

    def conversation(
        self, id: str, *, format: types.Format | None = None, reopen: bool | None = None
    ) -> AsyncConversation:
        """A handle on a conversation, which its first write makes. This does no I/O. `using` has the options."""
        return AsyncConversation(
            with_defaults(self._native.conversation(id), format=format, reopen=reopen), self._owner, id
        )

    def contact(self, id: str) -> AsyncContact:
        """A handle on one person: their conversations, and pins and state of their own. This does no I/O."""
        return AsyncContact(self._native.contact(id), self._owner, id)

    def follow(
        self, *, after: int | str | None = None, last: int | None = None, entries: bool | None = None
    ) -> AsyncIterator[types.Event]:
        """Gives the namespace's events as `events` does, and then each later one as it happens."""
        return _follow(self, after, last, entries)

    async def close(self) -> None:
        """Writes the drafts, ends the waits and disconnects, for every handle of the store."""
        await self._wait(self._native.close())

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *raised: object) -> None:
        await self.close()

    def __repr__(self) -> str:
        return f"<turnstore.AsyncStore namespace={self.namespace_name!r}>"


class AsyncContact(generated.ContactOperations):
    """One person: the conversations that have this contact and are no group chats, and pins and state of their own."""

    id: str
    """The caller's id for the person."""

    def __init__(self, native: _native.Handle, owner: Owner, id: str) -> None:
        super().__init__(native, owner)
        self.id = id

    @property
    def store(self) -> AsyncStore:
        """The namespace that it is in."""
        return AsyncStore(self._native.store(), self._owner)

    def __repr__(self) -> str:
        return f"<turnstore.AsyncContact {self.id!r}>"


class AsyncConversation(generated.ConversationOperations):
    """An ordered log of messages, with its state, inbox, turns and outbox."""

    conversation_id: str
    """The conversation's id, also on a turn, whose `id` is its own."""

    def __init__(self, native: _native.Handle, owner: Owner, id: str) -> None:
        super().__init__(native, owner)
        self.id = self.conversation_id = id

    @property
    def store(self) -> AsyncStore:
        """The namespace that it is in."""
        return AsyncStore(self._native.store(), self._owner)

    def using(self, *, format: types.Format | None = None, reopen: bool | None = None) -> AsyncConversation:
        """The same conversation with other defaults. On a turn, its writes still go through the turn.

        Args:
            format: The format of new messages where a call names none. Reads still give them as they are stored.
            reopen: Whether a new message reopens a conversation that has ended. Otherwise that is `ended`.
        """
        native = with_defaults(self._native, format=format, reopen=reopen)
        return AsyncConversation(native, self._owner, self.conversation_id)

    def batch(self, *, expect: int | None = None, key: str | None = None) -> AsyncBatch:
        """Collects writes in an `async with` block, and makes them at its end, all or none.

        Args:
            expect: The revision that the batch builds on. If it is another by then, the batch is a `conflict`.
            key: An idempotency key. A repeat of the batch with it changes nothing, and gets the first results.
        """
        return AsyncBatch(self, expect, key)

    def follow(
        self, *, after: int | str | None = None, last: int | None = None, entries: bool | None = None
    ) -> AsyncIterator[types.Event]:
        """Gives the conversation's events as `events` does, and then each later one as it happens."""
        return _follow(self, after, last, entries)

    def follow_reply(self, reply: str | None = None) -> AsyncIterator[Any]:
        """Gives each chunk of the reply in progress, from its start to its end, or nothing if there is none.

        Args:
            reply: The id of the reply to follow instead, which may have just ended.
        """
        return follow_reply_async(self, reply)

    def __repr__(self) -> str:
        return f"<turnstore.AsyncConversation {self.id!r}>"


class AsyncTurn(generated.TurnOperations, AsyncConversation):
    """A held turn. It has every method of its conversation, and its writes get `lease_lost` once it is not held.

    `async with` commits it. An exception fails the attempt, and cancellation hands the turn back at no cost of one.
    """

    def __init__(self, native: _native.Handle, owner: Owner) -> None:
        super().__init__(native, owner, "")
        vars(self).update(vars(result(types.TurnClaim, native.claim())))

    async def take(self, *, expect: int | None = None, key: str | None = None) -> list[types.Entry]:
        """Moves the input that has arrived meanwhile into the log and into `inputs`, and gives it."""
        taken = await super().take(expect=expect, key=key)
        self.input_entries += [entry for entry in taken if entry not in self.input_entries]
        self.inputs = [entry.message for entry in self.input_entries]
        return taken

    @contextlib.asynccontextmanager
    async def until_stopped(self) -> AsyncIterator[None]:
        """Cancels its `async with` block as soon as the turn is stopped, from any process, and raises `lease_lost`."""
        task, why = cast("asyncio.Task[object]", asyncio.current_task()), None

        async def watch() -> None:
            nonlocal why
            # If the watch fails, the block's next write still finds out.
            with contextlib.suppress(Error):
                if why := await self.stopped(wait=math.inf):
                    task.cancel()

        watching = asyncio.create_task(watch())
        try:
            yield
        except asyncio.CancelledError:
            # Somebody else may have cancelled the task too.
            if not why or (sys.version_info >= (3, 11) and task.cancelling() > 1):
                raise
        finally:
            watching.cancel()
            if why and sys.version_info >= (3, 11):
                task.uncancel()
        if why:
            raise Error("lease_lost", f"the turn was stopped: {why}")

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        # A further cancellation must not leave it held.
        await asyncio.shield(_end(self, error))

    def __repr__(self) -> str:
        return f"<turnstore.AsyncTurn {self.id!r} of {self.conversation_id!r}, attempt {self.attempt}>"


class AsyncDelivery(generated.DeliveryOperations):
    """A held delivery. `async with` acknowledges it. An exception is a `retry`, and cancellation a `release`."""

    def __init__(self, native: _native.Handle, owner: Owner) -> None:
        super().__init__(native, owner)
        vars(self).update(vars(result(types.DeliveryClaim, native.claim())))

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        # A further cancellation must not leave it held.
        await asyncio.shield(_end(self, error))

    def __repr__(self) -> str:
        return f"<turnstore.AsyncDelivery {self.id!r} of {self.conversation_id!r}, attempt {self.attempt}>"


class AsyncBatch(steps.StepOperations):
    """Writes to one conversation, which are made together when the `async with` block ends without an exception."""

    async def __aenter__(self) -> Self:
        self._begin()
        return self

    async def __aexit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        self._is_open = False
        if error is None:
            self._keep(await cast(AsyncHandle, self._handle)._wait(self._start()))


async def _end(held: AsyncTurn | AsyncDelivery, error: BaseException | None) -> None:
    # The block's exception says more than one from here, after which the lease runs out by itself.
    with contextlib.suppress(Error) if error is not None else contextlib.nullcontext():
        if not held._native.has_ended():
            await held.end(**how_it_ended(error))


async def _follow(
    source: AsyncStore | AsyncConversation, after: int | str | None, last: int | None, entries: bool | None
) -> AsyncIterator[types.Event]:
    page = await source.events(after=after, last=last, entries=entries)
    while True:
        for event in page:
            yield event
        page = await source.events(after=page.cursor, wait=60, entries=entries)
