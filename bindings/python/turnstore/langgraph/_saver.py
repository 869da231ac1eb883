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

from .. import AsyncStore, AsyncTurn, Error, Store, Turn
from .._styles import async_conversation, async_store, run_now
from . import _cleanup
from ._log import Log
from ._redacted import guard_resume
from ._thread import CHECKPOINTS, Stored, Thread

_REMEMBERED_LOGS = 64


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
        self._last_log: Callable[[str], builtins.list[Log]] = functools.lru_cache(_REMEMBERED_LOGS)(lambda _: [Log(0)])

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

    def get_next_version(self, current: Any, channel: None) -> Any:
        # Checkpoints that were copied from LangGraph's own savers count in text.
        if isinstance(current, str):
            return f"{int(current.partition('.')[0]) + 1:032}"
        return super().get_next_version(current, channel)


class _Calls:
    def __init__(self, saver: TurnstoreSaver, *, blocks: bool = False) -> None:
        self._saver, self._blocks = saver, blocks
        self._store = async_store(saver._source, blocks=blocks)

    def _thread(self, thread_id: object) -> Thread:
        source, id = self._saver._source, str(thread_id)
        chat = source if isinstance(source, Turn | AsyncTurn) and source.conversation_id == id else None
        handle = async_conversation(chat or self._store.conversation(id), blocks=self._blocks)
        return Thread(self._store, handle, self._saver.serde, self._saver._last_log(id))

    def _locate(self, config: RunnableConfig) -> tuple[Thread, str]:
        return self._thread(config["configurable"]["thread_id"]), config["configurable"].get("checkpoint_ns") or ""

    async def _all_threads(self) -> builtins.list[Thread]:
        page = await self._store.list(limit=1000)
        ids = [info.id for info in page]
        while page.cursor:
            page = await self._store.list(limit=1000, cursor=page.cursor)
            ids += [info.id for info in page]
        return [self._thread(id) for id in dict.fromkeys(ids)]

    async def get_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        thread, namespace = self._locate(config)
        if not (stored := await thread.find(namespace, get_checkpoint_id(config))):
            return None
        loaded = await thread.load(stored)
        await guard_resume(thread.chat, loaded)
        return loaded

    async def list(
        self,
        config: RunnableConfig | None,
        filter: dict[str, Any] | None,
        before: RunnableConfig | None,
        limit: int | None,
    ) -> AsyncIterator[CheckpointTuple]:
        count = 0
        wanted = config.get("configurable", {}) if config else {}
        async for thread, stored in self._history(wanted, get_checkpoint_id(before) if before else None):
            if limit is not None and count >= limit:
                return
            if wanted.get("checkpoint_id") not in (None, "", stored["id"]):
                continue
            if filter:
                metadata = await thread.unpack(stored["metadata"])
                if any(metadata.get(key) != value for key, value in filter.items()):
                    continue
            count += 1
            yield await thread.load(stored)

    async def _history(self, wanted: dict[str, Any], before: str | None) -> AsyncIterator[tuple[Thread, Stored]]:
        namespace = wanted.get("checkpoint_ns")
        if "thread_id" in wanted:
            thread = self._thread(wanted["thread_id"])
            async for stored in thread.history(namespace, before):
                yield thread, stored
            return
        threads = await self._all_threads()
        found = [(thread, stored) for thread in threads async for stored in thread.history(namespace, before)]
        for pair in sorted(found, key=lambda pair: pair[1]["id"], reverse=True):
            yield pair

    async def put(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        thread, namespace = self._locate(config)
        merged = get_checkpoint_metadata(config, metadata)
        await thread.put(namespace, get_checkpoint_id(config), checkpoint, merged, new_versions)
        return thread.config(namespace, checkpoint["id"])

    async def put_writes(
        self, config: RunnableConfig, writes: Sequence[tuple[str, Any]], task_id: str, task_path: str
    ) -> None:
        thread, namespace = self._locate(config)
        await thread.put_writes(namespace, config["configurable"]["checkpoint_id"], writes, task_id, task_path)

    async def delete_for_runs(self, run_ids: Sequence[str]) -> None:
        ids = _listed("run_ids", run_ids)
        for thread in await self._all_threads() if ids else ():
            await _cleanup.drop_runs(thread, ids)

    async def copy_thread(self, source_id: str, target_id: str) -> None:
        source = self._thread(source_id).chat
        if await source.scan_state(CHECKPOINTS, limit=1):
            await source.fork(str(target_id))

    async def prune(self, thread_ids: Sequence[str], strategy: str) -> None:
        if strategy not in ("keep_latest", "delete"):
            raise Error("invalid", f"{strategy!r} is no strategy: use keep_latest or delete")
        for thread in map(self._thread, _listed("thread_ids", thread_ids)):
            await (thread.chat.delete() if strategy == "delete" else _cleanup.keep_latest(thread))


def _listed(name: str, ids: Sequence[str]) -> set[str]:
    if isinstance(ids, str | bytes):  # Each of its letters would be taken for an id.
        raise Error("invalid", f"{name} is one string: give a list of ids")
    return {*map(str, ids)}
