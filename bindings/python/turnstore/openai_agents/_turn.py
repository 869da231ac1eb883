"""Running the SDK's Runner inside a turn."""

import contextlib
import dataclasses
from collections.abc import AsyncIterator, Mapping
from typing import Any

from agents import (
    Agent,
    FunctionTool,
    RunConfig,
    RunHooks,
    Runner,
    RunResult,
    RunResultStreaming,
    RunState,
    TResponseInputItem,
)

from .. import AsyncConversation, AsyncTurn, Conversation, Error, Turn
from .._styles import async_conversation
from ._session import FORMAT, TurnstoreSession

# The state document that holds a run while it waits for approval.
_PAUSED_RUN = "openai-agents/paused-run"

Chat = Conversation | AsyncConversation
Input = str | list[TResponseInputItem] | None


async def run_in_turn(
    chat: Chat,
    agent: Agent[Any],
    input: Input = None,
    *,
    budget: int | None = None,
    turn_options: Mapping[str, Any] | None = None,
    **options: Any,
) -> RunResult:
    """Runs the agent inside a turn, so that overlapping runs, in any process, go one after another.

    Each model call gets the pins, the notes and the budget, and each function call is stored before its tool runs.
    A run that needs approval suspends the turn. Answer with `chat.resume(True)`, `False`, or a dict of those by call
    id, and call this again without input.

    Args:
        chat: A conversation, or a turn that is held already, as a worker's is. Its holder then commits it.
        agent: The agent to start with.
        input: The user's text, or input items.
        budget: The most tokens in each model call.
        turn_options: Those of `Conversation.turn`, such as `if_busy` and `lease`.
        **options: Those of `Runner.run`, such as `context` and `max_turns`.
    """
    async with _held(chat, input, turn_options) as turn:
        start, arguments = await _prepare(turn, agent, budget, options)
        result = await Runner.run(agent, start, **arguments)
        await _pause_if_asked(turn, result)
        return result


@contextlib.asynccontextmanager
async def stream_in_turn(
    chat: Chat,
    agent: Agent[Any],
    input: Input = None,
    *,
    budget: int | None = None,
    turn_options: Mapping[str, Any] | None = None,
    **options: Any,
) -> AsyncIterator[RunResultStreaming]:
    """Like `run_in_turn`, for `Runner.run_streamed`. The `async with` block ends when the run has."""
    async with _held(chat, input, turn_options) as turn:
        start, arguments = await _prepare(turn, agent, budget, options)
        result = Runner.run_streamed(agent, start, **arguments)
        try:
            yield result
            async for _ in result.stream_events():
                pass
        except BaseException:
            result.cancel()
            raise
        await _pause_if_asked(turn, result)


@contextlib.asynccontextmanager
async def _held(chat: Chat, input: Input, options: Mapping[str, Any] | None) -> AsyncIterator[AsyncTurn]:
    items = [{"role": "user", "content": input}] if isinstance(input, str) else input
    if not isinstance(chat, Turn | AsyncTurn):
        async with async_conversation(chat).turn(items, format=FORMAT, **(options or {})) as turn:
            yield turn
    elif items or options:
        raise Error("invalid", "a turn that is held has its input and its options already")
    else:
        yield AsyncTurn(chat._native, chat._owner)


async def _prepare(
    turn: AsyncTurn, agent: Agent[Any], budget: int | None, options: dict[str, Any]
) -> tuple[list[TResponseInputItem] | RunState[Any], dict[str, Any]]:
    """The runner's input, which is empty since the turn has put it in the log, and its other arguments."""
    session, state = TurnstoreSession(turn), await _resumed_run(turn, agent, options.get("context"))
    config = options.get("run_config") or {}
    config = config if isinstance(config, RunConfig) else RunConfig(**config)
    model = {"model": config.model} if isinstance(config.model, str) else {}
    omits_ids = config.reasoning_item_id_policy == "omit"
    input_filter = session._filter(config.call_model_input_filter, {"budget": budget, **model}, omits_ids=omits_ids)
    config = dataclasses.replace(config, call_model_input_filter=input_filter)
    hooks = _recording_calls(options.get("hooks"), session, {call.id for call in turn.pending_calls if state})
    return state or [], {**options, "session": session, "run_config": config, "hooks": hooks}


def _recording_calls(own: RunHooks[Any] | None, session: TurnstoreSession, stored: set[str]) -> RunHooks[Any]:
    """The caller's hooks, and one that stores each call that is not `stored` already before its tool runs."""
    hooks: RunHooks[Any] = RunHooks()
    vars(hooks).update({name: getattr(own or hooks, name) for name in dir(hooks) if name.startswith("on_")})
    own_hook = hooks.on_tool_start

    async def on_tool_start(context: Any, agent: Any, tool: Any) -> None:
        if isinstance(tool, FunctionTool) and context.tool_call_id not in stored:
            await session._record_call(context.tool_call_id, context.tool_name, context.tool_arguments)
        await own_hook(context, agent, tool)

    vars(hooks)["on_tool_start"] = on_tool_start
    return hooks


async def _pause_if_asked(turn: AsyncTurn, result: RunResult | RunResultStreaming) -> None:
    if result.interruptions:
        arguments = [request.arguments for request in result.interruptions]
        await turn.set_state(_PAUSED_RUN, {"turn": turn.id, "run": result.to_state().to_json(), "arguments": arguments})
        if (stored := await turn.get_state(_PAUSED_RUN)) and stored.value["arguments"] != arguments:
            raise Error("invalid", "a call that needs approval cannot wait for it: redaction changes its arguments")
        await turn.suspend()


async def _resumed_run(turn: AsyncTurn, agent: Agent[Any], context: Any) -> RunState[Any] | None:
    """The paused run with its approvals decided. Only a plain yes approves."""
    if not (paused := await turn.get_state(_PAUSED_RUN)):
        return None
    if paused.value["turn"] != turn.id:  # Its turn was cancelled.
        await turn.delete_state(_PAUSED_RUN)
        return None
    state = await RunState.from_json(agent, paused.value["run"], context_override=context)
    # At once, so that another attempt goes on from the log and does not run an approved tool again.
    await turn.delete_state(_PAUSED_RUN, immediate=True)
    for request in state.get_interruptions():
        answer = turn.resumed_with
        if (answer.get(request.call_id) if isinstance(answer, dict) else answer) is True:
            state.approve(request)
        else:
            state.reject(request)
    return state
