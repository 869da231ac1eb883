"""One LangGraph thread in one conversation.

The log holds the `messages` of the newest checkpoint. Everything else is state, under `langgraph/`, with short
names since each is in an index and an event too:

- `c/NAMESPACE/ID`: a checkpoint, with its values packed.
- `w/NAMESPACE/ID/TASK`: what a task wrote after it.
- `m/NUMBER`: a message that has left the log, and that an older checkpoint may hold.
- `p/DIGEST`: a long value that is not in the log, under the key that it had.

Each write is one batch that expects the revision of the log that it was packed against, and is redone on a conflict.
"""

from __future__ import annotations

import functools
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterable, Sequence
from typing import Any, Concatenate, ParamSpec, TypeVar
from urllib.parse import quote

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import WRITES_IDX_MAP, Checkpoint, CheckpointTuple, writes_sort_key
from langgraph.checkpoint.serde.base import SerializerProtocol

from .. import AsyncBatch, AsyncConversation, AsyncStore, Error
from .._reopening import reopening
from ..types import Appended
from ._log import LONG, Log, Logged, digest
from ._packing import Packer, Unpacker, is_message_list, is_transparent, part_name, references

Stored = dict[str, Any]
P = ParamSpec("P")
T = TypeVar("T")

ROOT = "langgraph/"
CHECKPOINTS, WRITES, MESSAGES, PARTS = (f"{ROOT}{kind}/" for kind in "cwmp")
LOGGED_CHANNEL = "messages"
_PAGE = 64
_MOST_RACES = 100


def place(namespace: str, checkpoint_id: str = "") -> str:
    """A namespace can be of any length, and a name cannot."""
    return f"{namespace and digest(namespace)}/{quote(checkpoint_id, safe='')}"


def document_of(reference: str | int) -> str:
    return PARTS + reference if isinstance(reference, str) else f"{MESSAGES}{reference:012}"


def redone_on_conflict(
    method: Callable[Concatenate[Thread, P], Awaitable[T]],
) -> Callable[Concatenate[Thread, P], Coroutine[Any, Any, T]]:
    @functools.wraps(method)
    async def redo(self: Thread, /, *arguments: P.args, **options: P.kwargs) -> T:
        for _ in range(_MOST_RACES):
            try:
                return await reopening(self.chat, lambda: method(self, *arguments, **options))
            except Error as error:
                if error.code != "conflict":
                    raise
        return await method(self, *arguments, **options)

    return redo


class Thread:
    def __init__(
        self, store: AsyncStore, chat: AsyncConversation, serde: SerializerProtocol, last_log: list[Log]
    ) -> None:
        """`last_log` is a cell that outlives this object, and spares reading a log that has not changed."""
        self._store, self.chat, self.serde, self._last_log = store, chat, serde, last_log

    def config(self, namespace: str, checkpoint_id: str) -> RunnableConfig:
        return {"configurable": {"thread_id": self.chat.id, "checkpoint_ns": namespace, "checkpoint_id": checkpoint_id}}

    async def log(self, *, create: bool = False) -> Log:
        try:
            revision = (await self.chat.info()).revision
        except Error as error:
            if error.code != "not_found":
                raise
            if not create:
                return Log(0)
            # For its revision, which is not 0 if the id belonged to a conversation that was deleted.
            await self._store.start(self.chat.id)
            return await self.log(create=True)
        if (log := self._last_log[0]).revision != revision:
            log = self._last_log[0] = Log(revision).extended(revision, await self.chat.entries())
        return log

    async def find(self, namespace: str, checkpoint_id: str | None) -> Stored | None:
        """A checkpoint, or the newest one."""
        if checkpoint_id:
            found = await self.chat.get_state(CHECKPOINTS + place(namespace, checkpoint_id))
        else:
            found = next(iter(await self.chat.scan_state(CHECKPOINTS + place(namespace), reverse=True, limit=1)), None)
        return found.value if found else None

    async def history(self, namespace: str | None, before: str | None) -> AsyncIterator[Stored]:
        """The checkpoints of one namespace, or of all, newest first."""
        if namespace is None:
            everything = [document.value for document in await self.chat.scan_state(CHECKPOINTS)]
            for stored in sorted(everything, key=lambda stored: stored["id"], reverse=True):
                if not before or stored["id"] < before:
                    yield stored
            return
        prefix, end = CHECKPOINTS + place(namespace), CHECKPOINTS + place(namespace, before) if before else None
        while page := await self.chat.scan_state(prefix, before=end, reverse=True, limit=_PAGE):
            for document in page:
                yield document.value
            end = page[-1].name

    async def load(self, stored: Stored) -> CheckpointTuple:
        namespace, parent = stored["ns"], stored["parent"]
        tasks = [task.value for task in await self.chat.scan_state(f"{WRITES}{place(namespace, stored['id'])}/")]
        tasks.sort(key=lambda task: writes_sort_key(task["path"], task["id"]))
        writes = [
            (task["id"], channel, value)
            for task in tasks
            for _, write in task["writes"]
            for channel, value in write.items()
        ]
        metadata, *values = await self.unpack(
            [stored["metadata"], *stored["values"].values(), *(value for _, _, value in writes)]
        )
        fresh = iter(values)
        checkpoint = {
            **stored["rest"],
            "id": stored["id"],
            "channel_values": {c: next(fresh) for c in stored["values"]},
        }
        return CheckpointTuple(
            config=self.config(namespace, stored["id"]),
            checkpoint=checkpoint,  # type: ignore[arg-type]
            metadata=metadata,
            parent_config=self.config(namespace, parent) if parent else None,
            pending_writes=[(task, channel, next(fresh)) for task, channel, _ in writes],
        )

    @redone_on_conflict
    async def unpack(self, packed: Any) -> Any:
        referents: dict[str | int, Any] = {}
        wanted = list(references(packed))
        log = await self.log() if wanted else Log(0)
        while wanted:
            if (reference := wanted.pop()) in referents:
                continue
            if isinstance(reference, int) and reference in log.by_number:
                referents[reference] = log.by_number[reference].payload
            elif isinstance(reference, str) and reference in log.by_part:
                referents[reference] = log.by_part[reference].payload["data"]["content"]
            elif document := await self.chat.get_state(document_of(reference)):
                [referents[reference]] = document.value.values() if isinstance(reference, str) else [document.value]
                wanted += references(document.value)
            elif (await self.log()).revision != log.revision:
                raise Error("conflict", f"thread {self.chat.id!r} kept changing while it was read")
            else:
                cause = "a checkpoint holds a message that was removed from the conversation behind the graph's back"
                raise Error("corrupt", f"thread {self.chat.id!r}: {cause}")
        return Unpacker(self.serde, referents).unpack(packed)

    @redone_on_conflict
    async def put(
        self, namespace: str, parent_id: str | None, checkpoint: Checkpoint, metadata: object, changed: Iterable[str]
    ) -> None:
        log, newest = await self.log(create=True), await self.find(namespace, None)
        follows_newest = newest is not None and newest["id"] == parent_id
        parent = newest if follows_newest else await self.find(namespace, parent_id) if parent_id else None
        values, unchanged = checkpoint["channel_values"], _unchanged(parent, checkpoint, changed)
        is_newest = newest is None or checkpoint["id"] >= newest["id"]

        packer = Packer(self.serde, log)
        async with self.chat.batch(expect=log.revision) as batch:
            if not namespace and is_newest and not (follows_newest and LOGGED_CHANNEL in unchanged):
                await self.show(values.get(LOGGED_CHANNEL), packer, batch)
            packed = {
                name: unchanged[name] if name in unchanged else _whole(packer, name, v) for name, v in values.items()
            }
            rest = {name: item for name, item in checkpoint.items() if name not in ("id", "channel_values")}
            stored = {"id": checkpoint["id"], "ns": namespace, "parent": parent_id, "rest": rest, "values": packed}
            stored["metadata"] = packer.pack(metadata)
            batch.set_state(CHECKPOINTS + place(namespace, checkpoint["id"]), stored, immediate=True)
            await self.store_parts(packer, batch)
        if packer.log is not log and packer.log.messages[: len(log.messages)] == log.messages:
            await self._catch_up(log, batch)

    async def _catch_up(self, log: Log, batch: AsyncBatch) -> None:
        """After an append, reads just the new entries. They are as stored, which redaction may have changed."""
        if appended := next((result for result in batch.results if isinstance(result, Appended)), None):
            self._last_log[0] = log.extended(appended.revision, await self.chat.entries(after=log.last_seq))

    @redone_on_conflict
    async def put_writes(
        self, namespace: str, checkpoint_id: str, writes: Sequence[tuple[str, Any]], task_id: str, task_path: str
    ) -> None:
        name = f"{WRITES}{place(namespace, checkpoint_id)}/{digest(task_id)}"
        log, earlier = await self.log(create=True), await self.chat.get_state(name)
        by_index = {write[0]: write for write in earlier.value["writes"]} if earlier else {}
        packer = Packer(self.serde, log)
        for position, (channel, value) in enumerate(writes):
            # An ordinary write is made once. An error, an interrupt and the like replace the one before.
            if (index := WRITES_IDX_MAP.get(channel, position)) < 0 or index not in by_index:
                by_index[index] = [index, {channel: packer.pack(value, channel)}]
        task = {"id": task_id, "path": task_path, "writes": [by_index[index] for index in sorted(by_index)]}
        async with self.chat.batch(expect=log.revision) as batch:
            batch.set_state(name, task, expect=earlier.revision if earlier else 0, immediate=True)
            await self.store_parts(packer, batch)

    async def show(self, messages: Any, packer: Packer, batch: AsyncBatch) -> None:
        """Adds the steps that make the log hold `messages`, and has the packer refer to the log as it will be."""
        log, is_shown = packer.log, is_transparent(self.serde) and is_message_list(messages)
        payloads = [packer.payload(message) for message in messages] if is_shown else []
        kept = log.shared_start(payloads)
        added: list[Logged] = []
        if new := payloads[len(kept) :]:
            first = await self._next_number(log)
            added = [
                Logged(first + at, part_name(payload["data"]["content"]), payload) for at, payload in enumerate(new)
            ]
        packer.log = Log(log.revision, messages=(*kept, *added))

        for gone in (message for message in log.messages if message.number not in packer.log.by_number):
            batch.remove(gone.entry_id)
            batch.set_state(document_of(gone.number), packer.outside_log(gone.payload, gone.part), immediate=True)
        if added:
            batch.append_entries(
                [{"message": m.payload, "format": "langchain", "bookkeeping": m.bookkeeping} for m in added]
            )
        for part in {message.part for message in added if message.part}:
            batch.delete_state(document_of(part), immediate=True)

    async def _next_number(self, log: Log) -> int:
        last_gone = await self.chat.scan_state(MESSAGES, reverse=True, limit=1)
        numbers = [int(document.name.removeprefix(MESSAGES)) for document in last_gone]
        return max([*numbers, *log.by_number], default=-1) + 1

    async def store_parts(self, packer: Packer, batch: AsyncBatch) -> None:
        """Ends a write: adds the parts that it needs, unless a secret would get past redaction."""
        if packer.binary and await self.chat.has_secret([data.decode(errors="ignore") for data in packer.binary]):
            cause = "a pickled or binary value holds a secret, and cannot be redacted"
            raise Error("invalid", f"thread {self.chat.id!r}: {cause}")
        for name, value in packer.parts.items():
            batch.set_state(document_of(name), value, immediate=True)


def _whole(packer: Packer, channel: str, value: object) -> Any:
    """Packs a channel's value so that later checkpoints can repeat it cheaply."""
    packed = packer.pack(value, channel)
    return packer.shared(packed, part_name(packed, shortest=2 * LONG), channel)


def _unchanged(parent: Stored | None, checkpoint: Checkpoint, changed: Iterable[str]) -> dict[str, Any]:
    """The parent's packed values that the checkpoint has too."""
    if parent is None:
        return {}
    old, new = parent["rest"]["channel_versions"], checkpoint["channel_versions"]
    same = {name for name in new.keys() - changed if old.get(name) == new[name]}
    return {name: packed for name, packed in parent["values"].items() if name in same}
