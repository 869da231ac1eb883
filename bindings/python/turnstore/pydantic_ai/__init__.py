"""Pydantic AI's conversations in turnstore. It needs the extra `turnstore[pydantic-ai]`."""

from ._context import TurnstoreContext
from ._store import TurnstoreConversationStore

__all__ = ["TurnstoreContext", "TurnstoreConversationStore"]
