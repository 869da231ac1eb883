"""turnstore, with its defaults."""

from typing import cast

import turnstore

from . import BUDGET, Message, Store


class Turnstore:
    def __init__(self, store: turnstore.AsyncStore) -> None:
        self.store = store

    async def append(self, conversation: str, messages: list[Message]) -> None:
        await self.store.conversation(conversation).append(messages)

    async def next_request(self, conversation: str) -> list[Message]:
        context = await self.store.conversation(conversation).context("openai-chat", model="gpt-4o", budget=BUDGET)
        return cast(list[Message], context.request["messages"])

    async def close(self) -> None:
        await self.store.close()


async def open_store(path: str) -> Store:
    return Turnstore(await turnstore.open_async(path))
