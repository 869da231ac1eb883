"""LangGraph's checkpoints and long-term store in turnstore. It needs the extra `turnstore[langgraph]`."""

from ._context import acontext_messages, context_messages
from ._saver import TurnstoreSaver
from ._store import TurnstoreStore
from ._turn import in_turn

__all__ = ["TurnstoreSaver", "TurnstoreStore", "acontext_messages", "context_messages", "in_turn"]
