"""Running the SDK's Runner inside a turn."""

import asyncio
import contextlib
import dataclasses
import math
from collections.abc import AsyncIterator, Callable, Mapping
from typing import Any

from agents import Agent, RunConfig, Runner, RunResult, RunResultStreaming, RunState, TResponseInputItem

from .. import AsyncConversation, AsyncTurn, Conversation, Error, Turn
from .._styles import async_conversation
from ._items import FORMAT
from ._recording import Recording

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
    recall: int | None = None,
    turn_options: Mapping[str, Any] | None = None,
    **options: Any,
) -> RunResult:
    """Runs the agent inside a turn, so that overlapping runs, in any process, go one after another.

    Each model call gets the pins, the notes and the budget, and each call is stored before its tool runs. A run that
    needs approval suspends the turn. Answer with `chat.approve` or `chat.decline`, and call this again without input.
    After `chat.cancel`, from any process, it raises `lease_lost`.

    Args:
        chat: A conversation, or a turn that is held already, as a worker's is. Its holder then commits it.
        agent: The agent to start with.
        input: The user's text, or input items.
        budget: The most tokens in each model call.
        recall: The most of those for passages from what the window leaves out, and the contact's other conversations.
        turn_options: Those of `Conversation.turn`, such as `if_busy` and `lease`.
        **options: Those of `Runner.run`, such as `context` and `max_turns`.
    """
    async with _held(chat, input, turn_options) as turn:
        async with _prepared(turn, agent, {"budget": budget, "recall": recall}, options) as (session, start, arguments):
            running = asyncio.ensure_future(Runner.run(agent, start, **arguments))
            async with _until_stopped(turn, running.cancel):
                result = await running
        await _pause_if_asked(turn, session, result)
        return result


@contextlib.asynccontextmanager
async def stream_in_turn(
    chat: Chat,
    agent: Agent[Any],
    input: Input = None,
    *,
    budget: int | None = None,
    recall: int | None = None,
    turn_options: Mapping[str, Any] | None = None,
    **options: Any,
) -> AsyncIterator[RunResultStreaming]:
    """Like `run_in_turn`, for `Runner.run_streamed`. The `async with` block ends when the run has.

    The text is a durable reply, which `chat.follow_reply` reads from any process."""
    async with _held(chat, input, turn_options) as turn:
        async with _prepared(turn, agent, {"budget": budget, "recall": recall}, options) as (session, start, arguments):
            result = Runner.run_streamed(agent, start, **arguments)
            session.follow(result)
            async with _until_stopped(turn, result.cancel):
                yield result
                async for _ in result.stream_events():
                    pass
        await _pause_if_asked(turn, session, result)


@contextlib.asynccontextmanager
async def _held(chat: Chat, input: Input, options: Mapping[str, Any] | None) -> AsyncIterator[AsyncTurn]:
    items = [{"role": "user", "content": input}] if isinstance(input, str) else input or None
    if not isinstance(chat, Turn | AsyncTurn):
        async with async_conversation(chat).turn(items, format=FORMAT, **(options or {})) as turn:
            yield turn
    elif items or options:
        raise Error("invalid", "a turn that is held has its input and its options already")
    else:
        yield AsyncTurn(chat._native, chat._owner)


@contextlib.asynccontextmanager
async def _until_stopped(turn: AsyncTurn, cancel: Callable[[], object]) -> AsyncIterator[None]:
    """Cancels the run when the turn is stopped, or when the block raises."""
    stop = asyncio.ensure_future(turn.stopped(wait=math.inf))

    def why_stopped() -> str | None:
        return stop.result() if stop.done() and not stop.cancelled() and not stop.exception() else None

    stop.add_done_callback(lambda _: why_stopped() and cancel())
    try:
        yield
    except BaseException as error:
        cancel()
        if not (why_stopped() and isinstance(error, asyncio.CancelledError)):
            raise
    finally:
        stop.cancel()
    if why := why_stopped():
        raise Error("lease_lost", f"the turn was stopped: {why}")


@contextlib.asynccontextmanager
async def _prepared(
    turn: AsyncTurn, agent: Agent[Any], context_options: dict[str, Any], options: dict[str, Any]
) -> AsyncIterator[tuple[Recording, list[TResponseInputItem] | RunState[Any], dict[str, Any]]]:
    """The session, the runner's input, which is empty since the turn has put it in the log, and its other arguments."""
    config = options.get("run_config") or {}
    config = config if isinstance(config, RunConfig) else RunConfig(**config)
    settings = {name: value for name, value in context_options.items() if value is not None}
    if isinstance(model := getattr(config.model, "model", config.model), str):
        settings["model"] = model
    choosers = [config.call_model_input_filter, config.session_input_callback, config.handoff_input_filter]
    choosers += [getattr(target, "input_filter", None) for target in agent.handoffs]

    async with turn.reply(format=FORMAT) as reply:
        session = Recording(turn, reply, None if any(choosers) else settings)
        state = await _resumed_run(turn, session, agent, options.get("context"))
        omits_ids = config.reasoning_item_id_policy == "omit"
        input_filter = session._filter(config.call_model_input_filter, settings, omits_ids=omits_ids)
        config = dataclasses.replace(config, call_model_input_filter=input_filter)
        ours = {"session": session, "run_config": config, "hooks": session.hooks(options.get("hooks"))}
        try:
            yield session, state or [], options | ours
        except Exception:
            await session.store_bill(has_failed=True)
            raise
        await session.store_bill()


async def _pause_if_asked(turn: AsyncTurn, session: Recording, result: RunResult | RunResultStreaming) -> None:
    if not result.interruptions:
        return
    arguments = [request.arguments for request in result.interruptions]
    paused = {"turn": turn.id, "run": result.to_state().to_json(), "arguments": arguments, "billed": session.billed}
    await turn.set_state(_PAUSED_RUN, paused)
    if (stored := await turn.get_state(_PAUSED_RUN)) and stored.value["arguments"] != arguments:
        raise Error("invalid", "a call that needs approval cannot wait for it: redaction changes its arguments")
    # The calls of a hosted MCP server, or of an agent that is a tool, are not in the log.
    in_log = {call.id for call in await turn.open_calls()}
    asked = [{"id": one.call_id, "name": one.name, "arguments": one.arguments} for one in result.interruptions]
    approvals = [str(call["id"]) for call in asked if call["id"] in in_log]
    await turn.suspend(approvals=approvals, waiting_for=[call for call in asked if call["id"] not in in_log] or None)


async def _resumed_run(turn: AsyncTurn, session: Recording, agent: Agent[Any], context: Any) -> RunState[Any] | None:
    """The paused run with its decisions. Only a plain yes approves, and a call without an answer keeps waiting."""
    if not (paused := await turn.get_state(_PAUSED_RUN)):
        return None
    if paused.value["turn"] != turn.id:  # Its turn was cancelled.
        await turn.delete_state(_PAUSED_RUN)
        return None
    state = await RunState.from_json(agent, paused.value["run"], context_override=context)
    # At once, so that another attempt goes on from the log and does not run an approved tool again.
    await turn.delete_state(_PAUSED_RUN, immediate=True)
    session.is_resumed, session.billed = True, paused.value.get("billed", {})
    approvals = {approval.id: approval for approval in turn.approvals or ()}
    for request in state.get_interruptions():
        approval, answer = approvals.get(str(request.call_id)), turn.resumed_with
        answer = answer.get(request.call_id) if isinstance(answer, dict) else answer
        if approval and approval.state != "waiting":
            answer = any(call.id == approval.id for call in turn.approved or ())
        elif approval and answer is not None:
            await (turn.approve if answer is True else turn.decline)(approval.id)
        if answer is True:
            state.approve(request)
        elif answer is not None or turn.timed_out:
            state.reject(request, rejection_message=approval.reason if approval else None)
            session.declined |= {approval.id} if approval else set()
    return state
