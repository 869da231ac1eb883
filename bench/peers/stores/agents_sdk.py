"""The OpenAI Agents SDK's `SQLiteSession`, with its defaults."""

from typing import Any, cast

from agents import SQLiteSession
from langchain_core.messages import convert_to_messages

from . import Message, Store
from .trimming import trimmed


class Sessions:
    def __init__(self, path: str) -> None:
        self.path = path
        self.sessions: dict[str, SQLiteSession] = {}

    def session(self, conversation: str) -> SQLiteSession:
        if conversation not in self.sessions:
            self.sessions[conversation] = SQLiteSession(conversation, self.path)
        return self.sessions[conversation]

    async def append(self, conversation: str, messages: list[Message]) -> None:
        await self.session(conversation).add_items(cast(Any, messages))

    async def next_request(self, conversation: str) -> list[Message]:
        return trimmed(convert_to_messages(cast(Any, await self.session(conversation).get_items())))

    async def close(self) -> None:
        for session in self.sessions.values():
            session.close()


async def open_store(path: str) -> Store:
    sessions = Sessions(path)
    sessions.session("")  # Makes the tables.
    return sessions
