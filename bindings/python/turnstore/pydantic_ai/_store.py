"""Pydantic AI's `ConversationStore`. Its entries are the tree of messages, and its head is the path's end."""

import dataclasses
from collections.abc import Awaitable, Callable, Sequence
from contextvars import ContextVar
from typing import Any, Final

from pydantic import TypeAdapter
from pydantic_ai.conversation_store import (
    ConversationConflict,
    ConversationDetails,
    ConversationEntry,
    ConversationRecord,
    ConversationStore,
)
from pydantic_ai.messages import ModelMessagesTypeAdapter, ModelResponse

from .. import AsyncBatch, AsyncConversation, Error
from .._adapting import WAITING, Namespace, Source, check_may_wait, info_of
from ..types import ConversationInfo, Entry, NewEntry

FORMAT: Final = "pydantic-ai"
_RECORD = "pydantic-ai/record"
_RECORDS = TypeAdapter(ConversationRecord)
_Write = Callable[[AsyncBatch, ConversationRecord | None], Awaitable[ConversationRecord]]

# Pydantic AI asks for a history by an entry's id alone, always after it has read that conversation's record.
_last_read: ContextVar[str | None] = ContextVar("last_read", default=None)


@dataclasses.dataclass
class _Found:
    """A record, with the revisions that a write to it builds on."""

    record: ConversationRecord | None
    revision: int = 0
    record_revision: int = 0


class TurnstoreConversationStore(ConversationStore):
    """A conversation store in which each conversation is the one with its id, and its scope is the contact.

    Args:
        store: A store of either kind. With a turn, the writes to its conversation are fenced by it.
    """

    def __init__(self, store: Source) -> None:
        self._all = Namespace("TurnstoreConversationStore", store)

    async def read_record(self, conversation_id: str) -> ConversationRecord | None:
        _last_read.set(conversation_id)
        return (await self._find(conversation_id)).record

    async def read_records(self, *, scope: str | None = None, limit: int | None = None) -> list[ConversationRecord]:
        records: list[ConversationRecord] = []
        async for info in self._all.each(contact=scope):
            if len(records) == limit:
                break
            if record := (await self._find(info.id)).record:
                records.append(record)
        return sorted(records, key=lambda record: record.updated_at, reverse=True)

    async def _find(self, id: str) -> _Found:
        chat = self._all.conversation(id)
        while info := await info_of(chat):
            document, last = await chat.get_state(_RECORD), await chat.entries(last=1)
            # The three reads must see the same save.
            if (again := await info_of(chat)) and again.revision == info.revision:
                record = _record_of(info, document and document.value, last[0].id if last else None)
                return _Found(record, info.revision, document.revision if document else 0)
        return _Found(None)

    async def read_entry(self, entry_id: str) -> ConversationEntry:
        return (await self.read_history(entry_id, limit=1))[0]

    async def read_history(self, head_id: str | None, *, limit: int | None = None) -> list[ConversationEntry]:
        if head_id is None or limit == 0:
            return []
        # One more, for the id of the first one's parent.
        last = None if limit is None else limit + 1
        entries = await self._path(_last_read.get(), head_id, last)
        if entries is None:
            async for info in self._all.each():
                if entries := await self._path(info.id, head_id, last):
                    break
            else:
                raise KeyError(head_id)
        messages = ModelMessagesTypeAdapter.validate_python([entry.message for entry in entries])
        parents = [None, *(entry.id for entry in entries)]
        history = [
            ConversationEntry(id=entry.id, parent_id=parent, message=message)
            for entry, parent, message in zip(entries, parents, messages, strict=False)
        ]
        return history[-limit:] if limit else history

    async def _path(self, id: str | None, head_id: str, last: int | None) -> list[Entry] | None:
        try:
            return await self._all.conversation(id).entries(through=head_id, last=last, format=FORMAT) if id else None
        except Error as error:
            if error.code != "not_found":
                raise
            return None

    async def write_record(
        self,
        record: ConversationRecord,
        *,
        new_entries: Sequence[ConversationEntry] = (),
        expected_revision: str | None,
    ) -> None:
        chat, waiting = self._all.conversation(record.conversation_id), record.deferred_tool_requests
        if waiting:
            await check_may_wait(
                chat, [[call.args for call in waiting.approvals + waiting.calls], waiting.validated_args]
            )
        entries = [_new_entry(entry) for entry in new_entries]
        if expected_revision is None and record.forked_from and record.head_id and not entries:
            # A fork is a copy, so that deleting either erases it. Its replies have been billed already.
            if (copied := await self._path(record.forked_from, record.head_id, None)) is None:
                raise ConversationConflict(record.conversation_id)
            entries = [{"id": it.id, "message": it.message, "format": FORMAT, "model": it.model} for it in copied]

        async def write(batch: AsyncBatch, old: ConversationRecord | None) -> ConversationRecord:
            if entries:
                batch.append_entries(entries, after=(new_entries and new_entries[0].parent_id) or "")
            elif old and old.head_id != record.head_id:
                await _move(chat, batch, record.head_id)
            if record.scope is not None and record.scope != (old and old.scope):
                batch.set_contact(record.scope)
            if waiting:
                batch.set_state(WAITING, True, immediate=True)
            else:
                batch.delete_state(WAITING, immediate=True)
            return dataclasses.replace(record, title=old.title, metadata=old.metadata) if old else record

        await self._change(record.conversation_id, expected_revision, write)

    async def write_details(
        self,
        conversation_id: str,
        details: ConversationDetails,
        *,
        expected_revision: str,
        expected: ConversationDetails | None = None,
    ) -> ConversationRecord:
        async def write(batch: AsyncBatch, old: ConversationRecord | None) -> ConversationRecord:
            if old is None or any(getattr(old, name) != value for name, value in (expected or {}).items()):
                raise ConversationConflict(conversation_id)
            return dataclasses.replace(old, **details)

        return await self._change(conversation_id, expected_revision, write)

    async def _change(self, id: str, expected_revision: str | None, write: _Write) -> ConversationRecord:
        """Makes the writes and stores the record that `write` gives, as one. A rating meanwhile is no conflict."""
        found = await self._expect(id, expected_revision)
        while True:
            try:
                async with self._all.conversation(id).batch(expect=found.revision) as batch:
                    record = await write(batch, found.record)
                    value = _RECORDS.dump_python(record, mode="json", exclude={"conversation_id", "scope"})
                    batch.set_state(_RECORD, value, expect=found.record_revision, immediate=True)
                return record
            except Error as error:
                if error.code != "conflict":
                    raise
                tried, found = found, await self._expect(id, expected_revision)
                if found == tried:
                    raise

    async def delete_record(self, conversation_id: str, *, expected_revision: str) -> None:
        found = await self._expect(conversation_id, expected_revision)
        try:
            await self._all.conversation(conversation_id).delete(expect=found.revision)
        except Error as error:
            raise ConversationConflict(conversation_id) if error.code == "conflict" else error from None

    async def _expect(self, id: str, revision: str | None) -> _Found:
        found = await self._find(id)
        if (found.record and found.record.revision) != revision:
            raise ConversationConflict(id)
        return found


def _record_of(info: ConversationInfo, stored: Any, head_id: str | None) -> ConversationRecord | None:
    """The log decides the head, so what others have appended or switched to is loaded too."""
    if stored is None and head_id is None:
        return None
    fields = stored or {"head_id": None, "revision": ""}
    if fields["head_id"] != head_id:
        revision = f"{fields['revision']}@{head_id}"
        fields |= {"revision": revision, "updated_at": info.updated_at, "deferred_tool_requests": None}
    return _RECORDS.validate_python({**fields, "conversation_id": info.id, "head_id": head_id, "scope": info.contact})


def _new_entry(entry: ConversationEntry) -> NewEntry:
    [message] = ModelMessagesTypeAdapter.dump_python([entry.message], mode="json")
    new: NewEntry = {"id": entry.id, "message": message, "format": FORMAT}
    if isinstance(entry.message, ModelResponse):
        new |= {"model": entry.message.model_name or None, "usage": message["usage"]}
    return new


async def _move(chat: AsyncConversation, batch: AsyncBatch, head_id: str | None) -> None:
    """Adds the steps that end the current path at an entry."""
    seq = (await chat.entries(through=head_id, last=1))[0].seq if head_id else 0
    if head_id:
        batch.switch(head_id)
    for following in await chat.entries(version=head_id, after=seq, limit=1):
        batch.regenerate(following.id)
