"""Saving and loading the checkpoints of one thread. The rules are the store's, and this translates."""

from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import dataclass, field
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import Checkpoint, CheckpointMetadata, CheckpointTuple
from langgraph.checkpoint.serde.base import SerializerProtocol

from .. import AsyncConversation, Error, types
from ._values import SERDE, Known, Packer, known_in, unpack

SHOWN_CHANNEL = "messages"
_DELTAS = "counters_since_delta_snapshot"


@dataclass
class Memory:
    """What a saver remembers of a thread between calls."""

    known: Known = field(default_factory=dict)
    """The messages of the root graph's last checkpoint, which need not be sent again."""
    exists: bool = False
    """Whether the run has seen the thread. If that is deleted, the run's writes must not bring it back."""
    last_id: str | None = None
    receipt: str | None = None
    """That of the last request that was built from the log, for the reply to it."""
    unspent: str | None = None
    """That of one whose reply may never reach the log. Its notes are spent once a task has ended well."""


class Thread:
    def __init__(self, chat: AsyncConversation, serde: SerializerProtocol, memory: Memory) -> None:
        self.chat, self.serde, self.memory = chat, serde, memory

    async def get(self, graph: str, id: str | None) -> CheckpointTuple | None:
        found = next(iter(await self.chat.checkpoints(graph=graph, checkpoint=id or None, limit=1)), None)
        if not graph:
            self.memory.known = known_in(found.checkpoint["channel_values"].get(SHOWN_CHANNEL)) if found else {}
            self.memory.exists = found is not None
            self.memory.last_id = found.id if found else self.memory.last_id
        if found is None:
            return None
        loaded = tuple_of(self.serde, found)
        if found.redacted:
            seen = loaded.checkpoint["versions_seen"]
            seen["__interrupt__"] = _NotResumable(seen.get("__interrupt__", {}))
        return loaded

    async def put(
        self,
        graph: str,
        parent: str | None,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        changed: Collection[str],
        **options: Any,
    ) -> None:
        values = checkpoint["channel_values"]

        async def save(packer: Packer, is_whole: bool, create: bool) -> None:
            versioned = values.keys() & checkpoint["channel_versions"].keys()
            unchanged = versioned - set(changed) if parent and not is_whole else set()
            packed = {name: packer.pack(value) for name, value in values.items() if name not in unchanged}
            fields = {name: packer.plain(item) for name, item in checkpoint.items() if name != "channel_values"}
            packed_metadata = packer.pack(metadata)
            if SERDE in packed_metadata:  # The store must know which ancestors a delta channel needs.
                packed_metadata[_DELTAS] = metadata.get(_DELTAS)
            await self._check_binary(packer)
            numbers = await self.chat.save_checkpoint(
                {**fields, "channel_values": packed},
                graph=graph,
                parent=parent,
                metadata=packed_metadata,
                unchanged=list(unchanged),
                **{"create": create or not (graph or parent), "receipt": self.memory.receipt, **options},
            )
            if not graph:
                self.memory.exists, self.memory.last_id = True, checkpoint["id"]
                if SHOWN_CHANNEL in packed:
                    self.memory.known = packer.learned(packed[SHOWN_CHANNEL], numbers)

        await self._write(parent, save)

    async def put_writes(self, graph: str, id: str, writes: Sequence[tuple[str, Any]], task: str, path: str) -> None:
        async def save(packer: Packer, is_whole: bool, create: bool) -> None:
            packed: list[types.TaskWrite] = [{"channel": name, "value": packer.pack(value)} for name, value in writes]
            await self._check_binary(packer)
            await self.chat.save_writes(id, task, packed, graph=graph, task_path=path, create=create)

        await self._write(id, save)
        if (receipt := self.memory.unspent) and all(channel != "__error__" for channel, _ in writes):
            self.memory.unspent = None
            await self.chat.spend(receipt)

    async def show(self, id: str, messages: list[Any]) -> None:
        async def save(packer: Packer, is_whole: bool, create: bool) -> None:
            packed = packer.pack(messages)
            await self._check_binary(packer)
            numbers = await self.chat.show_messages(id, packed, create=create, receipt=self.memory.receipt)
            self.memory.known = packer.learned(packed, numbers)

        await self._write(id, save)

    async def _write(self, after: str | None, save: Callable[[Packer, bool, bool], Awaitable[None]]) -> None:
        """Leaves out what the store should have, and gives everything if it says otherwise."""
        memory = self.memory
        create = not memory.exists and (after is None or after != memory.last_id)
        try:
            try:
                await save(Packer(self.serde, memory.known), False, create)
            except Error as error:
                if error.code != "conflict":
                    raise
                await save(Packer(self.serde, {}), True, create)
        except Error as error:
            memory.exists |= error.code == "not_found"
            raise

    async def _check_binary(self, packer: Packer) -> None:
        if packer.binary and await self.chat.has_secret([data.decode(errors="ignore") for data in packer.binary]):
            cause = "a pickled or binary value holds a secret, and cannot be redacted"
            raise Error("invalid", f"thread {self.chat.id!r}: {cause}")


def config_of(thread: str, graph: str, id: str) -> RunnableConfig:
    return {"configurable": {"thread_id": thread, "checkpoint_ns": graph, "checkpoint_id": id}}


def tuple_of(serde: SerializerProtocol, found: types.Checkpoint) -> CheckpointTuple:
    # One by one, since a channel may have the name of a tag.
    values = {name: unpack(serde, value) for name, value in found.checkpoint.pop("channel_values").items()}
    return CheckpointTuple(
        config=config_of(found.thread, found.graph, found.id),
        checkpoint=unpack(serde, found.checkpoint) | {"channel_values": values},
        metadata=unpack(serde, found.metadata),
        parent_config=config_of(found.thread, found.graph, found.parent) if found.parent else None,
        pending_writes=[(write.task, write.channel, unpack(serde, write.value)) for write in found.writes],
    )


class _NotResumable(dict[str, Any]):
    """The versions seen at an interrupt. LangGraph sets them when it resumes a run, and at no other time.

    A saver cannot tell a resume from `get_state` or new input, which must both go on working."""

    def copy(self) -> "_NotResumable":
        return _NotResumable(self)

    def __setitem__(self, channel: str, version: Any) -> None:
        cause = "redaction has changed a call's arguments or a value of this run"
        raise Error("invalid", f"the run cannot be resumed: {cause}. Invoke the graph with new input")
