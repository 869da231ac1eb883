"""A `SessionStore` for the Claude Agent SDK."""

from __future__ import annotations

from datetime import datetime

from claude_agent_sdk import (
    SessionKey,
    SessionListSubkeysKey,
    SessionStore,
    SessionStoreEntry,
    SessionStoreListEntry,
    SessionSummaryEntry,
    fold_session_summary,
)

from . import AsyncConversation, AsyncStore, AsyncTurn, Error, Store, Turn
from ._styles import async_conversation, async_store
from .types import ClaudeSession

__all__ = ["TurnstoreSessionStore"]

# The TypeScript SDK's summaries have other keys.
_SDK = "python"


class TurnstoreSessionStore(SessionStore):
    """Keeps each session in the conversation with its id.

    Args:
        store: A store of either kind. With a turn, the writes to its session are fenced by it.
    """

    def __init__(self, store: Store | AsyncStore | Turn | AsyncTurn) -> None:
        if not isinstance(store, Store | AsyncStore | Turn | AsyncTurn):
            given = type(store).__name__
            raise Error("invalid", f"TurnstoreSessionStore takes an open store or a turn, not a {given}")
        self._store = async_store(store)
        self._writer: AsyncStore | AsyncConversation = (
            async_conversation(store) if isinstance(store, Turn | AsyncTurn) else self._store
        )

    async def append(self, key: SessionKey, entries: list[SessionStoreEntry]) -> None:
        await self._writer.append_claude_lines(*_names(key), entries, subpath=key.get("subpath"))

    async def load(self, key: SessionKey) -> list[SessionStoreEntry] | None:
        transcript = await self._store.claude_lines(*_names(key), subpath=key.get("subpath"))
        return transcript.lines if transcript else None

    async def list_sessions(self, project_key: str) -> list[SessionStoreListEntry]:
        sessions = await self._store.claude_sessions(project_key)
        return [{"session_id": session.session, "mtime": _millis(session.updated_at)} for session in sessions]

    async def list_session_summaries(self, project_key: str) -> list[SessionSummaryEntry]:
        sessions = await self._store.claude_sessions(project_key, sdk=_SDK)
        return [await self._summary(project_key, session) for session in sessions]

    async def delete(self, key: SessionKey) -> None:
        await self._store.delete_claude_session(*_names(key), subpath=key.get("subpath"))

    async def list_subkeys(self, key: SessionListSubkeysKey) -> list[str]:
        sessions = await self._store.claude_sessions(key["project_key"], session=key["session_id"])
        return [subpath for session in sessions for subpath in session.subpaths]

    async def _summary(self, project: str, session: ClaudeSession) -> SessionSummaryEntry:
        """Folds in the lines that came since the last listing, so that appends need not wait for each other."""
        name, cursor = session.session, session.summary_cursor
        summary: SessionSummaryEntry = {
            "session_id": name,
            "mtime": _millis(session.updated_at),
            "data": session.summary or {},
        }
        if cursor < session.cursor and (new := await self._store.claude_lines(project, name, after=cursor)):
            summary = fold_session_summary(summary, {"project_key": project, "session_id": name}, new.lines)
            await self._store.set_claude_summary(project, name, _SDK, summary["data"], new.cursor)
        return summary


def _names(key: SessionKey) -> tuple[str, str]:
    return key["project_key"], key["session_id"]


def _millis(time: datetime) -> int:
    return round(time.timestamp() * 1000)
