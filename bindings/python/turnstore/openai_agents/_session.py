"""The SDK's `Session` protocol, and the filter that builds each model call's input."""

import copy
import dataclasses
import inspect
from collections.abc import Awaitable, Callable
from typing import Any, Final

from agents import Agent, FunctionTool, TResponseInputItem
from agents.memory import SessionSettings
from agents.memory.session import await_session_mutation
from agents.memory.session_settings import resolve_session_limit
from agents.run_config import CallModelData, CallModelInputFilter, ModelInputData

from .. import AsyncConversation, Conversation, Error, open_async
from .._reopening import reopening
from .._styles import async_conversation
from ..types import Context, Note

FORMAT: Final = "openai-responses"
_TIDIED_FIELDS = "id", "status", "provider_data", "created_by"

Filter = Callable[[CallModelData[Any]], Awaitable[ModelInputData]]


class TurnstoreSession:
    """A session for `Runner.run(..., session=...)`.

    Args:
        chat: A conversation of either kind. With a turn, the session's writes are fenced by it.
        session_settings: The SDK's settings, such as the default limit of items.
    """

    def __init__(self, chat: Conversation | AsyncConversation, session_settings: SessionSettings | None = None) -> None:
        if not isinstance(chat, Conversation | AsyncConversation):
            raise Error("invalid", f"TurnstoreSession takes store.conversation(id), not a {type(chat).__name__}")
        self.session_id = chat.conversation_id
        self.session_settings = session_settings
        self._chat = async_conversation(chat)
        # What the last model call was shown, to be spent when its reply is stored.
        self._receipt: str | None = None
        self._shown_notes: list[Note] = []
        # The entries of calls that were recorded before the runner stored them, by call id.
        self._early_calls: dict[str, str] = {}

    async def get_items(self, limit: int | None = None) -> list[TResponseInputItem]:
        """Gives the newest items as they were stored, oldest first. Messages in other formats are converted."""
        limit = resolve_session_limit(limit, self.session_settings)
        if limit is not None and limit <= 0:
            return []
        items = await self._chat.messages(last=limit and limit + len(self._early_calls), format=FORMAT)
        items = [item for item in items if _call_id(item) not in self._early_calls]
        return items[-limit:] if limit else items

    async def add_items(self, items: list[TResponseInputItem]) -> None:
        """Appends the items, all or none."""
        if items:
            await await_session_mutation(reopening(self._chat, lambda: self._add(items)))

    async def pop_item(self) -> TResponseInputItem | None:
        """Removes the newest message, and gives it as it was stored, whatever its format."""
        while (item := await await_session_mutation(self._chat.pop())) is not None:
            if self._early_calls.pop(_call_id(item), None) is None:
                return item  # type: ignore[no-any-return]
        return None

    async def clear_session(self) -> None:
        """Removes every item. Pins and state stay."""
        self._early_calls.clear()
        await await_session_mutation(self._chat.clear())

    def input_filter(self, **options: Any) -> Filter:
        """Gives a `call_model_input_filter` that applies the pins, notes, summary, repairs and budget.

        Args:
            **options: Those of `Conversation.context`, such as `budget`. The model is the agent's unless set. The
                budget covers the agent's instructions and function tools too.
        """
        return self._filter(None, options)

    def _filter(self, own: CallModelInputFilter | None, options: dict[str, Any], *, omits_ids: bool = False) -> Filter:
        """Our filter, after the caller's own. The log is the source only while the input is just what it holds."""

        async def apply(call: CallModelData[Any]) -> ModelInputData:
            given, stored = call.model_data, await self._chat.messages(format=FORMAT)
            is_log = _is_tidied(given.input, stored)
            lacks_ids = omits_ids or any(item.get("type") == "reasoning" and "id" not in item for item in given.input)
            given_ids = {item.get("id") for item in (given.input if lacks_ids else stored)}
            if own:
                # With the interrupted calls, which the runner drops and the model is told of.
                shown = _with_ids(stored, given_ids) if is_log else given.input
                given = ModelInputData(input=copy.deepcopy(shown), instructions=given.instructions)
                filtered = own(dataclasses.replace(call, model_data=given))
                given = await filtered if inspect.isawaitable(filtered) else filtered
                is_log = is_log and given.input == shown
            name = getattr(call.agent.model, "model", call.agent.model)
            defaults = {"model": name if isinstance(name, str) else None, "store": call.agent.model_settings.store}
            settings = {**defaults, "tools": _costs_beside_input(call.agent, given.instructions), **options}
            if is_log:
                context = await self._chat.context(FORMAT, **settings)
                self._receipt, self._shown_notes = context.receipt, []
                return ModelInputData(_with_ids(context.request["input"], given_ids), given.instructions)
            return ModelInputData((await self._context_of(given.input, settings)).request["input"], given.instructions)

        return apply

    async def _context_of(self, items: list[TResponseInputItem], settings: dict[str, Any]) -> Context:
        """For input that is not the log, because a limit, a handoff's filter or a callback has chosen it."""
        if not items:
            raise Error("invalid", "the run has no input: a session limit, a filter or a callback has left none")
        pins, notes = await self._chat.pins(), await self._chat.notes()
        async with open_async(":memory:") as scratch:
            chosen = scratch.conversation(self.session_id)
            async with chosen.batch() as batch:
                batch.append(items, format=FORMAT)
                for pin in pins:
                    batch.pin(pin.name, pin.content, order=pin.order, tail=pin.tail)
                for note in notes:
                    batch.note(note.content, origin=note.origin)
            context = await chosen.context(FORMAT, **settings)
        self._receipt, self._shown_notes = None, notes
        return context

    async def _add(self, items: list[TResponseInputItem]) -> None:
        stored_early = self._early_calls.keys() & map(_call_id, items)
        async with self._chat.batch() as batch:
            for call_id in stored_early:
                batch.remove(self._early_calls[call_id])
            for note in self._shown_notes if any(map(_is_reply, items)) else ():
                batch.remove_note(note.id)
            batch.append(items, format=FORMAT, receipt=self._receipt)
        for call_id in stored_early:
            del self._early_calls[call_id]
        if any(map(_is_reply, items)):
            self._receipt, self._shown_notes = None, []

    async def _record_call(self, call_id: str, name: str, arguments: str) -> None:
        """Stores a call before its tool runs. The runner stores it only afterwards, and a crash would hide it."""
        call = {"type": "function_call", "call_id": call_id, "name": name, "arguments": arguments}
        self._early_calls[call_id] = (await self._chat.append(call, format=FORMAT)).ids[0]


def _call_id(item: Any) -> str:
    return str(item.get("call_id")) if isinstance(item, dict) and item.get("type") == "function_call" else ""


def _is_reply(item: Any) -> bool:
    return item.get("role") == "assistant" or str(item.get("type")).endswith("_call")


def _is_tidied(given: list[Any], stored: list[Any]) -> bool:
    """Whether the input is the log, but for what the runner drops by itself: unanswered calls and their reasoning."""
    answered = {item.get("call_id") for item in stored if str(item.get("type")).endswith("_output")}
    unmatched = list(given)
    may_lack_reasoning = False
    for item in reversed(stored):
        kind = str(item.get("type"))
        if unmatched and _content(unmatched[-1]) == _content(item):
            unmatched.pop()
            may_lack_reasoning = may_lack_reasoning and kind == "reasoning"
        elif kind.endswith("_call") and "call_id" in item and item["call_id"] not in answered:
            may_lack_reasoning = True
        elif not (kind == "reasoning" and may_lack_reasoning):
            return False
    return not unmatched


def _content(item: Any) -> dict[str, Any]:
    kept = (key for key in item if key not in _TIDIED_FIELDS and not key.startswith("_"))
    return {key: item[key] for key in kept if item[key] is not None}


def _with_ids(items: list[Any], ids: set[Any]) -> list[Any]:
    """Reasoning keeps its id only if the runner has left it one, which `reasoning_item_id_policy` decides."""
    return [
        {key: value for key, value in item.items() if key != "id"}
        if item.get("type") == "reasoning" and item.get("id") not in ids
        else item
        for item in items
    ]


def _costs_beside_input(agent: Agent[Any], instructions: str | None) -> list[dict[str, object]] | None:
    """Tool definitions that only take their share of the budget, since the runner sends its own.

    The instructions are counted as one more."""
    tools: list[dict[str, object]] = [
        {"type": "function", "name": tool.name, "description": tool.description, "parameters": tool.params_json_schema}
        for tool in agent.tools
        if isinstance(tool, FunctionTool)
    ]
    if instructions:
        tools.append({"type": "function", "name": "agent_instructions", "description": instructions, "parameters": {}})
    return tools or None
