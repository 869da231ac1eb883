"""LangGraph's saver interface. Each method is written once, and run blocking or awaited."""

from __future__ import annotations

import builtins
import functools
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import (
    BaseCheckpointSaver,
    ChannelVersions,
    Checkpoint,
    CheckpointMetadata,
    CheckpointTuple,
    get_checkpoint_id,
    get_checkpoint_metadata,
)
from langgraph.checkpoint.serde.base import SerializerProtocol

from .. import AsyncStore, AsyncTurn, Error, Store, Turn, types
from .._styles import async_conversation, async_store, run_now
from ._copying import Allowed, guarded
from ._thread import Memory, Thread, config_of, tuple_of
from ._values import unpack

_REMEMBERED_THREADS = 256


class TurnstoreSaver(BaseCheckpointSaver[int]):
    """A checkpointer in which each thread is the conversation with its id. It serves blocking and async graphs.

    Args:
        store: A store of either kind. With a turn, the writes to its conversation are fenced by it.
        serde: The serializer. With one that writes in its own way, as an encrypting one does, every value goes through
            it, and no message is shown in the log.
    """

    def __init__(
        self, store: Store | AsyncStore | Turn | AsyncTurn, *, serde: SerializerProtocol | None = None
    ) -> None:
        if not isinstance(store, Store | AsyncStore | Turn | AsyncTurn):
            raise Error("invalid", f"TurnstoreSaver takes an open store or a turn, not a {type(store).__name__}")
        super().__init__(serde=serde)
        self._source = store
        self._memory: Callable[[str], Memory] = functools.lru_cache(_REMEMBERED_THREADS)(lambda _: Memory())

    def get_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        return run_now(_Calls(self, blocks=True).get_tuple(config))

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        return await _Calls(self).get_tuple(config)

    def list(
        self,
        config: RunnableConfig | None,
        *,
        filter: dict[str, Any] | None = None,
        before: RunnableConfig | None = None,
        limit: int | None = None,
    ) -> Iterator[CheckpointTuple]:
        found = _Calls(self, blocks=True).list(config, filter, before, limit)
        while checkpoint := run_now(anext(found, None)):
            yield checkpoint

    def alist(
        self,
        config: RunnableConfig | None,
        *,
        filter: dict[str, Any] | None = None,
        before: RunnableConfig | None = None,
        limit: int | None = None,
    ) -> AsyncIterator[CheckpointTuple]:
        return _Calls(self).list(config, filter, before, limit)

    def put(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        return run_now(_Calls(self, blocks=True).put(config, checkpoint, metadata, new_versions))

    async def aput(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        return await _Calls(self).put(config, checkpoint, metadata, new_versions)

    def put_writes(
        self, config: RunnableConfig, writes: Sequence[tuple[str, Any]], task_id: str, task_path: str = ""
    ) -> None:
        run_now(_Calls(self, blocks=True).put_writes(config, writes, task_id, task_path))

    async def aput_writes(
        self, config: RunnableConfig, writes: Sequence[tuple[str, Any]], task_id: str, task_path: str = ""
    ) -> None:
        await _Calls(self).put_writes(config, writes, task_id, task_path)

    def delete_thread(self, thread_id: str) -> None:
        self.prune([thread_id], strategy="delete")

    async def adelete_thread(self, thread_id: str) -> None:
        await self.aprune([thread_id], strategy="delete")

    def delete_for_runs(self, run_ids: Sequence[str]) -> None:
        run_now(_Calls(self, blocks=True).delete_for_runs(run_ids))

    async def adelete_for_runs(self, run_ids: Sequence[str]) -> None:
        await _Calls(self).delete_for_runs(run_ids)

    def copy_thread(self, source_thread_id: str, target_thread_id: str) -> None:
        run_now(_Calls(self, blocks=True).copy_thread(source_thread_id, target_thread_id))

    async def acopy_thread(self, source_thread_id: str, target_thread_id: str) -> None:
        await _Calls(self).copy_thread(source_thread_id, target_thread_id)

    def prune(self, thread_ids: Sequence[str], *, strategy: str = "keep_latest") -> None:
        run_now(_Calls(self, blocks=True).prune(thread_ids, strategy))

    async def aprune(self, thread_ids: Sequence[str], *, strategy: str = "keep_latest") -> None:
        await _Calls(self).prune(thread_ids, strategy)

    def copy_from(
        self, source: BaseCheckpointSaver[Any], *, threads: Sequence[str] | None = None, allow: Allowed = ()
    ) -> int:
        """Copies another saver's checkpoints with their branches, subgraphs and interrupts, and counts them.

        It reads everything before it writes anything, and may be repeated.

        Args:
            source: The saver to read.
            threads: The ids of the threads, if not all.
            allow: Your own classes in the state. Loading calls what a blob names, so any other is `invalid`.
        """
        return run_now(_Calls(self, blocks=True).copy_from(guarded(source, allow), threads))

    async def acopy_from(
        self, source: BaseCheckpointSaver[Any], *, threads: Sequence[str] | None = None, allow: Allowed = ()
    ) -> int:
        """The same, through the source's async methods."""
        return await _Calls(self).copy_from(guarded(source, allow), threads)

    def get_next_version(self, current: Any, channel: None) -> Any:
        # Checkpoints that were copied from LangGraph's own savers count in text.
        if isinstance(current, str):
            return f"{int(current.partition('.')[0]) + 1:032}"
        return super().get_next_version(current, channel)


class _Calls:
    def __init__(self, saver: TurnstoreSaver, *, blocks: bool = False) -> None:
        self._saver, self._blocks = saver, blocks
        self._store = async_store(saver._source, blocks=blocks)

    def thread(self, thread_id: object) -> Thread:
        source, id = self._saver._source, str(thread_id)
        chat = source if isinstance(source, Turn | AsyncTurn) and source.conversation_id == id else None
        handle = async_conversation(chat or self._store.conversation(id), blocks=self._blocks)
        return Thread(handle, self._saver.serde, self._saver._memory(id))

    def _locate(self, config: RunnableConfig) -> tuple[Thread, str]:
        if (thread_id := config.get("configurable", {}).get("thread_id")) is None:
            raise Error("invalid", 'the config has no ["configurable"]["thread_id"]')
        return self.thread(thread_id), config["configurable"].get("checkpoint_ns") or ""

    async def _each(self, thread_id: object, **options: Any) -> AsyncIterator[types.Checkpoint]:
        source, cursor = self._store if thread_id is None else self.thread(thread_id).chat, None
        while page := await source.checkpoints(cursor=cursor, **options):
            for found in page:
                yield found
            if not (cursor := page.cursor):
                return

    async def get_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        thread, graph = self._locate(config)
        return await thread.get(graph, get_checkpoint_id(config))

    async def list(
        self,
        config: RunnableConfig | None,
        filter: dict[str, Any] | None,
        before: RunnableConfig | None,
        limit: int | None,
    ) -> AsyncIterator[CheckpointTuple]:
        if limit is not None and limit <= 0:
            return
        wanted, filter, count = config.get("configurable", {}) if config else {}, filter or {}, 0
        async for found in self._each(
            wanted.get("thread_id"),
            graph=wanted.get("checkpoint_ns"),
            checkpoint=wanted.get("checkpoint_id") or None,
            before=get_checkpoint_id(before) if before else None,
            filter={key: value for key, value in filter.items() if type(value) in (str, int, bool)},
            limit=limit,
        ):
            # The store can compare neither objects nor what a serializer has hidden.
            loaded = tuple_of(self._saver.serde, found)
            if all(loaded.metadata.get(key) == value for key, value in filter.items()):
                yield loaded
                if (count := count + 1) == limit:
                    return

    async def put(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        thread, graph = self._locate(config)
        merged = get_checkpoint_metadata(config, metadata)
        await thread.put(graph, get_checkpoint_id(config), checkpoint, merged, new_versions)
        return config_of(thread.chat.id, graph, checkpoint["id"])

    async def put_writes(
        self, config: RunnableConfig, writes: Sequence[tuple[str, Any]], task_id: str, task_path: str
    ) -> None:
        thread, graph = self._locate(config)
        await thread.put_writes(graph, config["configurable"]["checkpoint_id"], writes, task_id, task_path)

    async def delete_for_runs(self, run_ids: Sequence[str]) -> None:
        if not (runs := _listed("run_ids", run_ids)):
            return
        doomed: dict[str, builtins.list[str]] = {}
        async for found in self._each(None, values=False):
            if str(unpack(self._saver.serde, found.metadata).get("run_id")) in runs:
                doomed.setdefault(found.thread, []).append(found.id)
        for thread_id, ids in doomed.items():
            await self.thread(thread_id).chat.drop_checkpoints(ids=ids)

    async def copy_thread(self, source_id: str, target_id: str) -> None:
        source = self.thread(source_id).chat
        if await source.checkpoints(values=False, limit=1):
            await source.fork(str(target_id))
            self.thread(target_id).memory.known = {}

    async def prune(self, thread_ids: Sequence[str], strategy: str) -> None:
        if strategy not in ("keep_latest", "delete"):
            raise Error("invalid", f"{strategy!r} is no strategy: use keep_latest or delete")
        for thread in map(self.thread, _listed("thread_ids", thread_ids)):
            await (thread.chat.delete() if strategy == "delete" else thread.chat.drop_checkpoints())

    async def copy_from(self, source: BaseCheckpointSaver[Any], threads: Sequence[str] | None) -> int:
        places: builtins.list[RunnableConfig] = []
        for id in [None] if threads is None else _listed("threads", threads):
            wanted: RunnableConfig | None = None if id is None else {"configurable": {"thread_id": id}}
            if self._blocks:
                places += [found.config for found in source.list(wanted)]
            else:
                places += [found.config async for found in source.alist(wanted)]
        places.sort(key=lambda config: (str(config["configurable"]["thread_id"]), get_checkpoint_id(config)))
        for config in places:
            if found := source.get_tuple(config) if self._blocks else await source.aget_tuple(config):
                await self._copy(found)
        return len(places)

    async def _copy(self, found: CheckpointTuple) -> None:
        (thread, graph), checkpoint = self._locate(found.config), found.checkpoint
        parent = get_checkpoint_id(found.parent_config) if found.parent_config else None
        values = checkpoint["channel_values"]
        await thread.put(graph, parent, checkpoint, found.metadata, values, create=True, created_at=checkpoint["ts"])
        tasks: dict[str, builtins.list[tuple[str, Any]]] = {}
        for task, channel, value in found.pending_writes or ():
            tasks.setdefault(task, []).append((channel, value))
        # A saver does not give its tasks' paths, but only the order that they make.
        for place, (task, writes) in enumerate(tasks.items()):
            await thread.put_writes(graph, checkpoint["id"], writes, task, f"{place:06}")


def _listed(name: str, ids: Sequence[str]) -> set[str]:
    if isinstance(ids, str | bytes):  # Each of its letters would be taken for an id.
        raise Error("invalid", f"{name} is one string: give a list of ids")
    return {*map(str, ids)}
