"""The plugin that builds each request of a runner's agents."""

from typing import Any

from google.adk.agents.callback_context import CallbackContext
from google.adk.agents.invocation_context import InvocationContext
from google.adk.events import Event, get_active_events
from google.adk.models.llm_request import LlmRequest
from google.adk.models.llm_response import LlmResponse
from google.adk.plugins import BasePlugin
from google.adk.sessions import Session
from google.genai import types as genai

from .. import AsyncConversation
from .._adapting import Namespace, Source, as_tool
from ._events import FORMAT, conversation_id, message_of, usage_of

_RECEIPT = "temp:turnstore_receipt"
# The conversation of the outermost run. An `AgentTool` hands `temp:` state on to the session that it makes.
_OUTERMOST = "temp:turnstore_conversation"


class TurnstoreContextPlugin(BasePlugin):
    """Gives each model call the repairs, the budget, and the pins and notes of the session's conversation.

    It also puts in the ledger the usage of agents inside an `AgentTool`, whose events ADK does not store.

    Args:
        store: A store of either kind.
        **options: Those of `Conversation.context`, such as `budget` and `recall`. The model is the agent's unless set.
    """

    def __init__(self, store: Source, **options: Any) -> None:
        super().__init__("turnstore_context")
        self._all, self._options = Namespace("TurnstoreContextPlugin", store), options

    def _chat(self, context: CallbackContext) -> AsyncConversation:
        return self._all.conversation(_id_of(context.session))

    async def before_run_callback(self, *, invocation_context: InvocationContext) -> None:
        invocation_context.session.state.setdefault(_OUTERMOST, _id_of(invocation_context.session))

    async def before_model_callback(self, *, callback_context: CallbackContext, llm_request: LlmRequest) -> None:
        if not llm_request.contents:
            return
        events = get_active_events(callback_context.session.events)
        _restore_open_calls(llm_request.contents, events, callback_context.agent_name)
        tools = [tool for tool in llm_request.config.tools or () if isinstance(tool, genai.Tool)]
        counted: list[Any] = [tool.model_dump(mode="json", by_alias=True, exclude_none=True) for tool in tools]
        counted += as_tool(str(llm_request.config.system_instruction or ""))
        context = await self._chat(callback_context).context(
            "gemini",
            messages=[*map(message_of, llm_request.contents)],
            format=FORMAT,
            tools=counted or None,
            **{"model": llm_request.model, **self._options},
        )
        llm_request.contents = [genai.Content.model_validate(content) for content in context.request["contents"]]
        if pinned := [part["text"] for part in context.request.get("systemInstruction", {}).get("parts", ())]:
            llm_request.append_instructions(pinned)
        callback_context.state[_RECEIPT] = context.receipt

    async def after_model_callback(self, *, callback_context: CallbackContext, llm_response: LlmResponse) -> None:
        if not (llm_response.partial or llm_response.error_code) and (receipt := callback_context.state.get(_RECEIPT)):
            await self._chat(callback_context).spend(receipt)
        own = _id_of(callback_context.session)
        outermost = callback_context.state.get(_OUTERMOST, own)
        if outermost != own and not llm_response.partial and (usage := usage_of(llm_response)):
            # A response without output is billed and leaves no message. One in Gemini's format always leaves one.
            await self._all.conversation(outermost).append_reply(
                {"output": []}, format="openai-responses", model=llm_response.model_version or None, usage=usage
            )


def _id_of(session: Session) -> str:
    return conversation_id(session.app_name, session.user_id, session.id)


def _restore_open_calls(contents: list[genai.Content], events: list[Event], agent: str) -> None:
    """ADK drops a call that a crash has left without a result. The model must hear that it may have run."""
    answered = {response.id for event in events for response in event.get_function_responses()}
    if all(call.id in answered for event in events for call in event.get_function_calls()):
        return
    end, question = len(contents), None
    for event in reversed(events):
        if event.author == "user" and event.content and not event.get_function_responses():
            question = next((place for place in reversed(range(end)) if contents[place] == event.content), None)
            end = end if question is None else question
        elif event.author == agent and event.content and question is not None:
            settled = answered | (event.long_running_tool_ids or set())
            parts = [it for it in event.content.parts or () if it.function_call and it.function_call.id not in settled]
            if parts:
                contents.insert(question, genai.Content(role="model", parts=[*map(_without_own_id, parts)]))


def _without_own_id(part: genai.Part) -> genai.Part:
    """ADK does not send the ids that it has made up."""
    part = part.model_copy(deep=True)
    if part.function_call and (part.function_call.id or "").startswith("adk-"):
        part.function_call.id = None
    return part
