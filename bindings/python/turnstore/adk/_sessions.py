"""ADK's session service. A key of the state is a document of the conversation, of the contact or of the namespace."""

import math
import time
import uuid
from collections.abc import AsyncIterator
from typing import Any

from google.adk.errors import StaleSessionError
from google.adk.errors.already_exists_error import AlreadyExistsError
from google.adk.errors.session_not_found_error import SessionNotFoundError
from google.adk.events import Event, EventActions
from google.adk.sessions import BaseSessionService, Session, State
from google.adk.sessions.base_session_service import GetSessionConfig, ListSessionsResponse

from .. import AsyncBatch, AsyncConversation, Error
from .._adapting import WAITING, Namespace, Source, check_may_wait
from ..types import Entry, NewEntry
from ._events import contact_id, conversation_id, entry_of, event_of

# The time of the last event. It shows that the session exists, and whether a copy of it is stale.
_UPDATED = "adk/updated"
_STATE = "adk/state/"
# In the bookkeeping of a rewind: the id at which the path ended until then.
_REWOUND_FROM = "rewound_from"
_PAGE = 32
_SHARED = State.APP_PREFIX, State.USER_PREFIX


class TurnstoreSessionService(BaseSessionService):
    """A session service for `Runner(session_service=...)`.

    Args:
        store: A store of either kind. With a turn, the writes to its conversation are fenced by it.
    """

    def __init__(self, store: Source) -> None:
        self._all = Namespace("TurnstoreSessionService", store)

    async def create_session(
        self, *, app_name: str, user_id: str, state: dict[str, Any] | None = None, session_id: str | None = None
    ) -> Session:
        id, now = (session_id or "").strip() or str(uuid.uuid4()), time.time()
        initial = EventActions(state_delta=state or {}).model_dump(mode="json")["state_delta"]
        try:
            async with self._all.conversation(conversation_id(app_name, user_id, id)).batch() as batch:
                batch.set_state(_UPDATED, now, expect=0, immediate=True)
                batch.set_contact(contact_id(app_name, user_id))
                batch.set_metadata({"app_name": app_name, "user_id": user_id, "session_id": id}, merge=True)
                _set_own_state(batch, initial)
        except Error as error:
            raise AlreadyExistsError(f"session {id!r} exists already") if error.code == "conflict" else error from None
        await self._set_shared_state(app_name, user_id, initial)
        merged = await self._state(app_name, user_id, id)
        return Session(id=id, app_name=app_name, user_id=user_id, state=merged, last_update_time=now)

    async def get_session(
        self, *, app_name: str, user_id: str, session_id: str, config: GetSessionConfig | None = None
    ) -> Session | None:
        chat, config = (
            self._all.conversation(conversation_id(app_name, user_id, session_id)),
            config or GetSessionConfig(),
        )
        # This comes first, so that an event which arrives during the other reads makes the copy stale.
        if not (updated := await chat.get_state(_UPDATED)):
            return None
        count, since, events = config.num_recent_events, config.after_timestamp or -math.inf, list[Event]()
        async for entry in _newest_first(chat, page=count):
            events += [event] if (event := event_of(entry)) and event.timestamp >= since else []
            if len(events) == count:
                break
        return Session(
            id=session_id,
            app_name=app_name,
            user_id=user_id,
            state=await self._state(app_name, user_id, session_id),
            events=events[::-1],
            last_update_time=updated.value,
        )

    async def list_sessions(self, *, app_name: str, user_id: str | None = None) -> ListSessionsResponse:
        sessions, contact = [], None if user_id is None else contact_id(app_name, user_id)
        async for info in self._all.each(contact=contact, metadata={"app_name": app_name}):
            names = {name: str(info.metadata.get(name)) for name in ("app_name", "user_id", "session_id")}
            session = await self.get_session(**names, config=GetSessionConfig(num_recent_events=0))
            sessions += [session] if session and info.id == conversation_id(**names) else []
        return ListSessionsResponse(sessions=sorted(sessions, key=lambda session: session.last_update_time))

    async def delete_session(self, *, app_name: str, user_id: str, session_id: str) -> None:
        await self._all.conversation(conversation_id(app_name, user_id, session_id)).delete()

    async def get_user_state(self, *, app_name: str, user_id: str) -> dict[str, Any]:
        found = await _read_state(self._all.store.contact(contact_id(app_name, user_id)), _STATE)
        return {key.removeprefix(State.USER_PREFIX): value for key, value in found.items()}

    async def append_event(self, session: Session, event: Event) -> Event:
        return (await self.append_events(session, [event]))[0]

    async def append_events(self, session: Session, events: list[Event]) -> list[Event]:
        if not (whole := [event for event in events if not event.partial]):
            return events
        chat = self._all.conversation(conversation_id(session.app_name, session.user_id, session.id))
        entries, delta = [entry_of(event) for event in whole], dict[str, Any]()
        for actions in (entry["bookkeeping"]["adk"]["actions"] for entry in entries):
            actions["state_delta"] = _lasting(actions["state_delta"])
            delta |= actions["state_delta"]
        waiting = [
            call for it in whole for call in it.get_function_calls() if call.id in (it.long_running_tool_ids or ())
        ]
        await check_may_wait(chat, [call.model_dump(mode="json")["args"] for call in waiting])

        if not (updated := await chat.get_state(_UPDATED)):
            raise SessionNotFoundError(f"there is no session {session.id!r}")
        stale = StaleSessionError(f"session {session.id!r} has changed since it was read: get it again")
        if updated.value > session.last_update_time:
            raise stale
        if any(event.actions.rewind_before_invocation_id for event in whole):
            await _branch_at_rewinds(chat, whole, entries)
        now = max(whole[-1].timestamp, math.nextafter(updated.value, math.inf))
        try:
            async with chat.batch() as batch:
                batch.set_state(_UPDATED, now, expect=updated.revision, immediate=True)
                batch.append_entries(entries)
                _set_own_state(batch, delta)
                if waiting:
                    batch.set_state(WAITING, True, immediate=True)
                elif any(event.author == "user" for event in whole) and not _still_waits([*session.events, *whole]):
                    batch.delete_state(WAITING, immediate=True)
        except Error as error:
            raise stale if error.code == "conflict" else error from error
        session.last_update_time = now
        await self._set_shared_state(session.app_name, session.user_id, delta)
        return [await BaseSessionService.append_event(self, session, event) for event in events]

    async def _state(self, app_name: str, user_id: str, session_id: str) -> dict[str, Any]:
        own = await _read_state(self._all.conversation(conversation_id(app_name, user_id, session_id)), _STATE)
        users = await _read_state(self._all.store.contact(contact_id(app_name, user_id)), _STATE)
        return own | users | await _read_state(self._all.store, _STATE + contact_id(app_name, ""))

    async def _set_shared_state(self, app_name: str, user_id: str, delta: dict[str, Any]) -> None:
        for key, value in delta.items():
            if key.startswith(State.USER_PREFIX):
                await self._all.store.contact(contact_id(app_name, user_id)).set_state(_STATE + key, {key: value})
            elif key.startswith(State.APP_PREFIX):
                await self._all.store.set_state(_STATE + contact_id(app_name, "") + key, {key: value})


async def _branch_at_rewinds(chat: AsyncConversation, events: list[Event], entries: list[NewEntry]) -> None:
    """A rewind becomes a new version of the first event that it takes back, so the rest leave the current path."""
    stored = [entry async for entry in _newest_first(chat)][::-1]
    ids = ["", *(entry.id for entry in stored)]
    invocations = [event and event.invocation_id for event in map(event_of, stored)]
    for event, entry in zip(events, entries, strict=True):
        if (target := event.actions.rewind_before_invocation_id) and target in invocations:
            entry["parent"], entry["bookkeeping"][_REWOUND_FROM] = ids[invocations.index(target)], ids[-1]
        ids.append(event.id)
        invocations.append(event.invocation_id)


async def _newest_first(chat: AsyncConversation, page: int | None = None) -> AsyncIterator[Entry]:
    """The current path and what its rewinds took back, since ADK can rewind to that too."""
    through, entries = None, await chat.entries(last=page) if page != 0 else []
    while entries:
        for entry in reversed(entries):
            yield entry
            end = entry.bookkeeping.get(_REWOUND_FROM) if isinstance(entry.bookkeeping, dict) else None
            # In pages from here on, or each rewind would read again all that came before it.
            if end and (rewound := await _path_to(chat, end, page or _PAGE)):
                through, entries, page = end, rewound, page or _PAGE
                break
        else:
            entries = await chat.entries(through=through, before=entries[0].seq, limit=page) if page else []


async def _path_to(chat: AsyncConversation, id: str, last: int) -> list[Entry]:
    """Empty if that message has been removed."""
    try:
        return await chat.entries(through=id, last=last)
    except Error as error:
        if error.code != "not_found":
            raise
        return []


def _still_waits(events: list[Event]) -> bool:
    """Whether a call since the user's last words has had no answer from the user."""
    answered: set[str | None] = set()
    for event in reversed(events):
        if event.author == "user":
            if not (responses := event.get_function_responses()):
                break
            answered |= {response.id for response in responses}
        elif (event.long_running_tool_ids or set()) - answered:
            return True
    return False


def _lasting(state: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in state.items() if not key.startswith(State.TEMP_PREFIX)}


def _set_own_state(batch: AsyncBatch, delta: dict[str, Any]) -> None:
    for key, value in _lasting(delta).items():
        if not key.startswith(_SHARED):
            # Under its key, where redaction sees both.
            batch.set_state(_STATE + key, {key: value}, immediate=True)


async def _read_state(owner: Any, prefix: str) -> dict[str, Any]:
    return {key: value for document in await owner.scan_state(prefix) for key, value in document.value.items()}
