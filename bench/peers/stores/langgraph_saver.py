"""LangGraph's SQLite saver, with its defaults and without a graph. A checkpoint holds the whole history."""

from typing import Any

import aiosqlite
from langchain_core.messages import BaseMessage, convert_to_messages
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import empty_checkpoint
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver

from . import Message, Store
from .trimming import trimmed


class Threads:
    def __init__(self, saver: Any) -> None:
        self.saver = saver
        # As within one run of a graph, a write does not read the state first.
        self.histories: dict[str, list[BaseMessage]] = {}

    async def append(self, conversation: str, messages: list[Message]) -> None:
        history = self.histories.setdefault(conversation, [])
        history.extend(convert_to_messages(messages))
        checkpoint = empty_checkpoint()
        checkpoint["channel_values"] = {"messages": history}
        checkpoint["channel_versions"] = {"messages": len(history)}
        await self.saver.aput(config(conversation), checkpoint, {}, checkpoint["channel_versions"])

    async def next_request(self, conversation: str) -> list[Message]:
        checkpoint = await self.saver.aget(config(conversation))
        return trimmed(checkpoint["channel_values"]["messages"] if checkpoint else [])

    async def close(self) -> None:
        await self.saver.conn.close()


def config(conversation: str) -> RunnableConfig:
    return {"configurable": {"thread_id": conversation, "checkpoint_ns": ""}}


async def open_store(path: str) -> Store:
    saver = AsyncSqliteSaver(await aiosqlite.connect(path))
    await saver.setup()
    return Threads(saver)
