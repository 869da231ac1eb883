"""The stores that are compared. Each has a module of its own, so that its import can be timed. All sync each commit."""

import importlib
from typing import Any, Protocol, cast

Message = dict[str, Any]
BUDGET = 100_000
MODULES = {
    "turnstore": "ours",
    "Agents SDK SQLiteSession": "agents_sdk",
    "LangGraph AsyncSqliteSaver": "langgraph_saver",
    "Bare SQLite, the limit": "bare",
}
POSTGRES_MODULES = {"turnstore": "ours", "LangGraph AsyncPostgresSaver": "langgraph_postgres"}


class Store(Protocol):
    async def append(self, conversation: str, messages: list[Message]) -> None: ...

    async def next_request(self, conversation: str) -> list[Message]:
        """The newest messages that fit the budget, in OpenAI's chat format."""

    async def close(self) -> None: ...


async def open_store(name: str, place: str) -> Store:
    """Opens a store in a folder, or at a PostgreSQL URL."""
    module = (MODULES | POSTGRES_MODULES)[name]
    location = place if "://" in place else f"{place}/{module}.db"
    return cast(Store, await importlib.import_module(f"stores.{module}").open_store(location))
