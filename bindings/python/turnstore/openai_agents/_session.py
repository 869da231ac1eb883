"""The SDK's `Session` protocol, and the filter that builds each model call's input."""

import copy
import dataclasses
import inspect
import json
import weakref
from collections.abc import Awaitable, Callable
from typing import Any

from agents import (
    Agent,
    AgentOutputSchema,
    AgentOutputSchemaBase,
    FunctionTool,
    Handoff,
    RunContextWrapper,
    TResponseInputItem,
    handoff,
)
from agents.memory import SessionSettings
from agents.memory.session import await_session_mutation
from agents.memory.session_settings import resolve_session_limit
from agents.run_config import CallModelData, CallModelInputFilter, ModelInputData

from .. import AsyncConversation, Conversation, Error, types
from .._styles import async_conversation
from ._items import FORMAT, billed, billed_since, is_reply, is_tidied, with_ids

Filter = Callable[[CallModelData[Any]], Awaitable[ModelInputData]]
Run = RunContextWrapper[Any] | None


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
        self._chat = async_conversation(chat).using(format=FORMAT, reopen=True)
        # The log as the runner knows it, once it has read it without a limit.
        self._known: list[Any] | None = None
        # Of the last model call, for its reply.
        self._receipt: str | None = None
        self._model: str | None = None
        self._billed: weakref.WeakKeyDictionary[RunContextWrapper[Any], dict[str, int]] = weakref.WeakKeyDictionary()

    async def get_items(self, limit: int | None = None, *, wrapper: Run = None) -> list[TResponseInputItem]:
        """Gives the newest items as they were stored, oldest first. Messages in other formats are converted."""
        if wrapper:
            self._billed.setdefault(wrapper, billed(wrapper))
        if (limit := resolve_session_limit(limit, self.session_settings)) is not None:
            return (await self._read(last=limit))[-limit:] if limit > 0 else []
        self._known = await self._read_history()
        return list(self._known)

    async def add_items(self, items: list[TResponseInputItem], *, wrapper: Run = None) -> None:
        """Appends the items, all or none, with what the run has been billed for them."""
        if items:
            await await_session_mutation(self._add(items, wrapper))
            if self._known is not None:
                self._known += items

    async def pop_item(self, *, wrapper: Run = None) -> TResponseInputItem | None:
        """Removes the newest message, and gives it as it was stored, whatever its format."""
        self._known = None
        return await await_session_mutation(self._chat.pop())  # type: ignore[no-any-return]

    async def clear_session(self, *, wrapper: Run = None) -> None:
        """Removes every item. Pins and state stay."""
        self._known = None
        await await_session_mutation(self._chat.clear())

    def input_filter(self, **options: Any) -> Filter:
        """Gives a `call_model_input_filter` that applies the pins, notes, summary, repairs and budget.

        Args:
            **options: Those of `Conversation.context`, such as `budget` and `recall`. The model is the agent's unless
                set. The budget covers the agent's instructions, handoffs, and function and MCP tools too.
        """
        return self._filter(None, options)

    async def _read(self, **which: Any) -> list[Any]:
        return [entry.message for entry in await self._chat.entries(format=FORMAT, **which) if _is_history(entry)]

    async def _read_history(self) -> list[Any]:
        return await self._read()

    async def _add(self, items: list[Any], run: Run) -> None:
        entries: list[Any] = [{"message": item, "receipt": self._receipt} for item in items]
        replies = [entry for entry in entries if is_reply(entry["message"])]
        if run and replies and run in self._billed:
            replies[-1].update(usage=billed_since(run, self._billed[run]), model=self._model)
        await self._chat.append_entries(entries)
        # A resumed run comes with the bill of its earlier steps.
        if run and (replies or run not in self._billed):
            self._billed[run] = billed(run)

    def _is_tool(self, agent: Agent[Any]) -> bool:
        """Whether the agent runs as another's tool. It inherits the filter, and the conversation is not its own."""
        return False

    async def _is_log(self, given: list[Any]) -> bool:
        if self._known is None:
            self._known = await self._read()
        return is_tidied(given, self._known)

    async def _settings(self, agent: Agent[Any], context: Any, instructions: str | None) -> dict[str, Any]:
        name = getattr(agent.model, "model", agent.model)
        tools = await _costs_beside_input(agent, RunContextWrapper(context), instructions)
        return {"model": name if isinstance(name, str) else None, "store": agent.model_settings.store, "tools": tools}

    def _filter(self, own: CallModelInputFilter | None, options: dict[str, Any], *, omits_ids: bool = False) -> Filter:
        """Our filter, after the caller's own. The log is the source only while the input is just what it holds."""

        async def apply(call: CallModelData[Any]) -> ModelInputData:
            given = call.model_data
            if self._is_tool(call.agent):
                return await _apply(own, call) if own else given
            is_log = await self._is_log(given.input)
            lacks_ids = omits_ids or any(item.get("type") == "reasoning" and "id" not in item for item in given.input)
            ids = {item.get("id") for item in given.input}
            if own:
                # With the interrupted calls, which the runner drops and the model is told of.
                shown: Any = self._known if is_log else given.input
                shown = with_ids(shown, ids) if lacks_ids else shown
                given = ModelInputData(input=copy.deepcopy(shown), instructions=given.instructions)
                given = await _apply(own, dataclasses.replace(call, model_data=given))
                is_log = is_log and given.input == shown
            if not is_log and not given.input:
                raise Error("invalid", "the run has no input: a session limit, a filter or a callback has left none")
            settings = await self._settings(call.agent, call.context, given.instructions) | options
            messages = None if is_log else given.input
            context = await self._chat.context(FORMAT, messages=messages, request_format=FORMAT, **settings)
            self._receipt, self._model = context.receipt, settings["model"]
            items = context.request["input"]
            return ModelInputData(with_ids(items, ids) if lacks_ids else items, given.instructions)

        return apply


async def _apply(own: CallModelInputFilter, call: CallModelData[Any]) -> ModelInputData:
    filtered = own(call)
    return await filtered if inspect.isawaitable(filtered) else filtered


def _is_history(entry: types.Entry) -> bool:
    return entry.stop_reason not in ("error", "interrupted") or not entry.partial


async def _costs_beside_input(agent: Agent[Any], run: RunContextWrapper[Any], instructions: str | None) -> Any:
    """Tool definitions that only take their share of the budget, since the runner sends its own.

    The instructions and the schema of the output are counted as two more."""
    functions = [tool for tool in await agent.get_all_tools(run) if isinstance(tool, FunctionTool)]
    handoffs = [target if isinstance(target, Handoff) else handoff(target) for target in agent.handoffs]
    costs = [(tool.name, tool.description, tool.params_json_schema) for tool in functions]
    costs += [(one.tool_name, one.tool_description, one.input_json_schema) for one in handoffs]
    costs += [("agent_instructions", instructions, {})] if instructions else []
    given = agent.output_type or str
    output = given if isinstance(given, AgentOutputSchemaBase) else AgentOutputSchema(given)
    costs += [] if output.is_plain_text() else [("agent_output", json.dumps(output.json_schema()), {})]
    return [{"name": name, "description": text, "parameters": schema} for name, text, schema in costs] or None
