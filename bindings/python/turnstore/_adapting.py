"""What the adapters that span a namespace share."""

from collections.abc import AsyncIterator
from typing import Any

from ._asyncio import AsyncConversation, AsyncStore, AsyncTurn
from ._blocking import Store, Turn
from ._errors import Error
from ._styles import async_conversation, async_store
from .types import ConversationInfo

Source = Store | AsyncStore | Turn | AsyncTurn

WAITING = "turnstore/waiting"
"""While a conversation has this state document, `sweep` and `prune` leave it."""


class Namespace:
    """The conversations of a store of either kind. With a turn, the writes to its conversation are fenced by it."""

    def __init__(self, taker: str, source: Source) -> None:
        if not isinstance(source, Source):
            raise Error("invalid", f"{taker} takes an open store or a turn, not a {type(source).__name__}")
        self._source, self.store = source, async_store(source)

    def conversation(self, id: str) -> AsyncConversation:
        """A framework knows of no ended conversation, so a write reopens one."""
        is_held = isinstance(self._source, Turn | AsyncTurn) and self._source.conversation_id == id
        chat = async_conversation(self._source) if is_held else self.store.conversation(id)  # type: ignore[arg-type]
        return chat.using(reopen=True)

    async def each(self, **filters: Any) -> AsyncIterator[ConversationInfo]:
        """The most recently updated first."""
        cursor = None
        while page := await self.store.list(cursor=cursor, limit=200, **filters):
            for info in page:
                yield info
            if not (cursor := page.cursor):
                return


async def info_of(chat: AsyncConversation) -> ConversationInfo | None:
    try:
        return await chat.info()
    except Error as error:
        if error.code != "not_found":
            raise
        return None


async def check_may_wait(chat: AsyncConversation, arguments: list[Any]) -> None:
    """A call that waits is run later from what was stored, and must not get a redaction mark as an argument."""
    if arguments and await chat.has_secret(arguments):
        raise Error("invalid", "a call cannot wait for an answer, since redaction would change its arguments")


def as_tool(instructions: str) -> list[dict[str, str]]:
    """A framework sends its own instructions, which take their share of the budget as one more tool."""
    return [{"name": "instructions", "description": instructions}] if instructions else []
