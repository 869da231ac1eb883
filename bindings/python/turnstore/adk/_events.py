"""ADK's names and events as the store's."""

from datetime import datetime, timezone
from typing import Any, Final

from google.adk.events import Event
from google.adk.models.llm_response import LlmResponse
from google.genai import types as genai

from ..types import Entry, NewEntry

FORMAT: Final = "gemini"


def contact_id(app_name: str, user_id: str) -> str:
    """The contact that stands for a user of an app: `APP/USER`."""
    return f"{_escaped(app_name)}/{_escaped(user_id)}"


def conversation_id(app_name: str, user_id: str, session_id: str) -> str:
    """The conversation that holds a session: `APP/USER/SESSION`."""
    return f"{contact_id(app_name, user_id)}/{_escaped(session_id)}"


def _escaped(name: str) -> str:
    return name.replace("%", "%25").replace("/", "%2F")


def message_of(content: genai.Content) -> dict[str, Any]:
    return content.model_dump(mode="json", by_alias=True, exclude_none=True)


def usage_of(response: LlmResponse) -> dict[str, int] | None:
    given = response.usage_metadata.model_dump(exclude_none=True) if response.usage_metadata else {}
    counts = {name: count for name, count in given.items() if name.endswith("_count")}
    return {"prompt_token_count": 0, **counts} if counts else None


def entry_of(event: Event) -> NewEntry:
    """The message is the event's content, and the rest is kept beside it. An event that says nothing is opaque."""
    has_content = bool(event.content and event.content.parts)
    rest = event.model_dump(mode="json", exclude_none=True, exclude={"content"} if has_content else None)
    entry: NewEntry = {
        "id": event.id,
        "created_at": datetime.fromtimestamp(event.timestamp, timezone.utc),
        "message": {},
    }
    if usage := usage_of(event):
        entry["usage"] = usage
    entry |= {"bookkeeping": {"adk": rest}, "model": event.model_version or None, "format": "opaque"}
    if event.content and has_content:
        entry |= {"message": message_of(event.content), "format": FORMAT}
    return entry


def event_of(entry: Entry) -> Event | None:
    """None for a message that another writer has put there."""
    if not isinstance(entry.bookkeeping, dict) or "adk" not in entry.bookkeeping:
        return None
    content = {"content": entry.message} if entry.format == FORMAT else {}
    return Event.model_validate(entry.bookkeeping["adk"] | content)
