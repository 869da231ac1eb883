"""Google ADK's sessions and memory in turnstore. It needs the extra `turnstore[adk]`."""

from ._context import TurnstoreContextPlugin
from ._events import contact_id, conversation_id
from ._memory import TurnstoreMemoryService
from ._sessions import TurnstoreSessionService

__all__ = [
    "TurnstoreContextPlugin",
    "TurnstoreMemoryService",
    "TurnstoreSessionService",
    "contact_id",
    "conversation_id",
]
