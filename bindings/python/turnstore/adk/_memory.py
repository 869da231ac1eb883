"""ADK's memory service, on recall."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timezone

from google.adk.events import Event, get_active_events
from google.adk.memory import BaseMemoryService
from google.adk.memory.base_memory_service import SearchMemoryResponse
from google.adk.memory.memory_entry import MemoryEntry
from google.adk.sessions import Session
from google.genai import types as genai

from .._adapting import Namespace, Source
from ..types import NewEntry
from ._events import FORMAT, contact_id, conversation_id, event_of, message_of


class TurnstoreMemoryService(BaseMemoryService):
    """A memory service that recalls from all of a user's conversations in the store.

    The sessions of a `TurnstoreSessionService` on the same store are among them without being added.

    Args:
        store: A store of either kind.
        budget: The most tokens that a search gives.
    """

    def __init__(self, store: Source, *, budget: int = 2000) -> None:
        self._all, self._budget = Namespace("TurnstoreMemoryService", store), budget

    async def add_session_to_memory(self, session: Session) -> None:
        await self.add_events_to_memory(
            app_name=session.app_name, user_id=session.user_id, events=session.events, session_id=session.id
        )

    async def add_events_to_memory(
        self,
        *,
        app_name: str,
        user_id: str,
        events: Sequence[Event],
        session_id: str | None = None,
        custom_metadata: Mapping[str, object] | None = None,
    ) -> None:
        contact = contact_id(app_name, user_id)
        id = conversation_id(app_name, user_id, session_id) if session_id else contact
        active = get_active_events(list(events))
        if rewound := {event.id for event in events} - {event.id for event in active}:
            await self._remove_copies(id, rewound)
        said = [(event.id, event.content, event.timestamp) for event in active if event.content and not event.partial]
        await self._add(contact, id, said, custom_metadata)

    async def add_memory(
        self,
        *,
        app_name: str,
        user_id: str,
        memories: Sequence[MemoryEntry],
        custom_metadata: Mapping[str, object] | None = None,
    ) -> None:
        contact = contact_id(app_name, user_id)
        await self._add(contact, contact, [(memory.id, memory.content, None) for memory in memories], custom_metadata)

    async def _remove_copies(self, id: str, event_ids: set[str]) -> None:
        """Removes what was added from another session service. The events of our own are the session, and stay."""
        chat = self._all.conversation(id)
        if copies := [it.id for it in await chat.entries(media="ref") if it.id in event_ids and not event_of(it)]:
            async with chat.batch() as batch:
                for copy in copies:
                    batch.remove(copy)

    async def _add(
        self, contact: str, id: str, said: Sequence[tuple[str | None, genai.Content, float | None]], metadata: object
    ) -> None:
        """A message whose id the conversation has is not added again."""
        entries: list[NewEntry] = [
            {
                "id": message_id,
                "message": message_of(content),
                "format": FORMAT,
                "created_at": None if time is None else datetime.fromtimestamp(time, timezone.utc),
                "metadata": metadata,
            }
            for message_id, content, time in said
            if content.parts
        ]
        if entries:
            async with self._all.conversation(id).batch() as batch:
                batch.set_contact(contact)
                batch.append_entries(entries)

    async def search_memory(self, *, app_name: str, user_id: str, query: str) -> SearchMemoryResponse:
        recalled = await self._all.store.contact(contact_id(app_name, user_id)).recall(query, budget=self._budget)
        memories = []
        for passage in recalled.passages:
            role = "model" if passage.role == "assistant" else "user"
            content = genai.Content(role=role, parts=[genai.Part(text=passage.text)])
            time = passage.created_at.isoformat()
            memories.append(MemoryEntry(id=passage.id, content=content, author=passage.sender or role, timestamp=time))
        return SearchMemoryResponse(memories=memories)
