import asyncio
import json

import httpx2
import pytest
from agents import (
    Agent,
    GuardrailFunctionOutput,
    OpenAIChatCompletionsModel,
    OutputGuardrailTripwireTriggered,
    RunConfig,
    RunHooks,
    Runner,
    SQLiteSession,
    Usage,
    UserError,
    function_tool,
    handoff,
    output_guardrail,
)
from agents.extensions.handoff_filters import remove_all_tools
from agents.memory import Session, SessionSettings
from agents.run_config import ModelInputData
from agents.testing import ModelStep, ScriptedModel, assistant_message, function_call
from openai import AsyncOpenAI
from openai.types.responses import ResponseTextDeltaEvent
from pydantic import Field, create_model

import turnstore
from support import die, refused, run_until_killed, user
from turnstore.openai_agents import TurnstoreSession, run_in_turn, stream_in_turn


@pytest.fixture
def chat(async_store):
    return async_store.conversation("a")


def answer(text):
    return [assistant_message(text, item_id=f"msg_{text[:8]}")]


def call(name, call_id="call_1"):
    return [function_call(name, {}, call_id=call_id)]


@function_tool
def look_up() -> str:
    return "shipped"


def agent_of(*steps, **options):
    return Agent(name=options.pop("name", "support"), model=ScriptedModel(steps), **{"tools": [look_up], **options})


def kinds(items):
    return [item.get("role") or item["type"] for item in items]


async def test_it_holds_what_the_sdks_own_session_does(chat):
    ours, theirs = TurnstoreSession(chat), SQLiteSession("a")
    assert isinstance(ours, Session)
    for session in (ours, theirs):
        agent = agent_of(call("look_up"), answer("Today"), answer("Bye"))
        for text in ("Where is it?", "Thanks"):
            await Runner.run(agent, text, session=session)
    assert await ours.get_items() == await theirs.get_items()
    assert await ours.get_items(2) == await theirs.get_items(2)
    assert await ours.pop_item() == await theirs.pop_item()
    assert await ours.get_items(0) == await ours.get_items(-1) == []
    assert len(await TurnstoreSession(chat, SessionSettings(limit=3)).get_items()) == 3
    await ours.clear_session()
    assert (await ours.get_items(), await ours.pop_item()) == ([], None)


@pytest.mark.parametrize("limit", [None, 80])
async def test_the_filter_applies_pins_notes_and_the_budget(chat, limit):
    session = TurnstoreSession(chat, SessionSettings(limit=limit))
    for number in range(50):
        await session.add_items([user(f"question {number} " * 20), {"role": "assistant", "content": "answer " * 40}])
    await chat.pin("task", "Help with order 42")
    await chat.note("The customer is in a hurry")
    agent = agent_of(call("look_up"), answer("Today"), instructions="Be brief. " * 100)
    config = RunConfig(call_model_input_filter=session.input_filter(budget=2000))
    await Runner.run(agent, "Where is it?", session=session, run_config=config)

    first, second = (str(made.input) for made in agent.model.calls)
    assert "order 42" in first and "in a hurry" in first and "Where is it?" in first and "question 20" not in first
    assert "order 42" in second and "in a hurry" not in second and "shipped" in second
    assert len(await chat.messages()) == 104 and "order 42" not in str(await chat.messages())


async def test_a_run_in_a_turn_stores_each_item_once_and_keeps_the_callers_hooks(chat):
    class Hooks(RunHooks):
        started = 0

        async def on_tool_start(self, context, agent, tool):
            self.started += 1

    agent, hooks = agent_of(call("look_up") + call("look_up", "call_2"), answer("Today")), Hooks()
    assert (await run_in_turn(chat, agent, "Where is it?", hooks=hooks)).final_output == "Today"
    stored = await chat.messages()
    assert kinds(stored) == ["user", *["function_call"] * 2, *["function_call_output"] * 2, "assistant"]
    assert (kinds(agent.model.last_call.input), hooks.started) == (kinds(stored[:-1]), 2)


async def test_a_run_goes_on_from_the_summary_of_a_compaction(chat):
    for number in range(30):
        await chat.append([user(f"question {number}"), {"role": "assistant", "content": "answer"}])
    await chat.compact("They asked many questions.")
    agent = agent_of(call("look_up"), answer("Today"), call("look_up", "call_2"), answer("Still today"))
    await run_in_turn(chat, agent, "Where is it?")
    async with stream_in_turn(chat, agent, "And now?"):
        pass
    for seen in (str(made.input) for made in agent.model.calls):
        assert "many questions" in seen and "question 0" not in seen


async def test_streaming(chat):
    agent = agent_of(call("look_up"), answer("Today"), answer("Bye"))
    async with stream_in_turn(chat, agent, "Where is it?") as result:
        events = [event async for event in result.stream_events() if event.type == "raw_response_event"]
    assert "".join(event.data.delta for event in events if event.data.type == "response.output_text.delta") == "Today"
    async with stream_in_turn(chat, agent, "Thanks"):
        pass
    expected = ["user", "function_call", "function_call_output", "assistant", "user", "assistant"]
    assert kinds(await chat.messages()) == expected
    assert [info.state for info in await chat.turns()] == ["done", "done"]


@pytest.mark.parametrize("input_filter", [None, remove_all_tools])
async def test_a_handoff_keeps_its_own_filter(chat, input_filter):
    billing = agent_of(answer("Refunded"), name="billing")
    triage = agent_of(
        call("look_up"), call("transfer_to_billing", "call_2"), handoffs=[handoff(billing, input_filter=input_filter)]
    )
    await chat.pin("task", "Order 42")
    assert (await run_in_turn(chat, triage, "Refund me")).last_agent is billing
    seen = str(billing.model.last_call.input)
    assert "Order 42" in seen and ("shipped" in seen) == (input_filter is None)
    assert "shipped" in str(await chat.messages())


@pytest.mark.parametrize(("decision", "runs"), [(True, 1), ({"call_1": True}, 1), (False, 0), ("no", 0)])
async def test_resume_answers_an_approval(chat, decision, runs):
    refunds = []

    @function_tool(needs_approval=True)
    def refund() -> str:
        refunds.append(1)
        return "refunded"

    paused = await run_in_turn(chat, agent_of(call("refund"), tools=[refund]), "Refund me")
    assert [request.call_id for request in paused.interruptions] == ["call_1"]
    with refused("busy"):
        await run_in_turn(chat, agent_of(), "Hello?", turn_options={"if_busy": "refuse"})
    await chat.resume(decision)
    assert (await run_in_turn(chat, agent_of(answer("Done"), tools=[refund]))).final_output == "Done"
    assert (len(refunds), await chat.scan_state()) == (runs, [])
    assert kinds(await chat.messages()) == ["user", "function_call", "function_call_output", "assistant"]


def masking(call):
    return ModelInputData(json.loads(json.dumps(call.model_data.input).replace("5500-0000", "[card]")), None)


def without_reasoning(call):
    return ModelInputData([item for item in call.model_data.input if item.get("type") != "reasoning"], None)


@pytest.mark.parametrize("is_answered", [True, False])
@pytest.mark.parametrize(
    ("options", "hidden"),
    [
        ({"call_model_input_filter": masking}, "5500-0000"),
        ({"call_model_input_filter": without_reasoning}, "sealed"),
        ({"reasoning_item_id_policy": "omit"}, "rs_1"),
    ],
)
async def test_what_the_caller_takes_out_of_the_input_stays_out(chat, options, hidden, is_answered):
    history = [
        user("Pay"),
        {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "sealed"},
        {
            "type": "function_call",
            "id": "fc_1",
            "call_id": "call_1",
            "name": "pay",
            "arguments": '{"card": "5500-0000"}',
        },
        *[{"type": "function_call_output", "call_id": "call_1", "output": "paid"}] * is_answered,
    ]
    await chat.append(history, format="openai-responses")
    await chat.pin("task", "Order 42")
    agent = agent_of(answer("Done"), answer("Done"))
    await run_in_turn(chat, agent, "Thanks", run_config=RunConfig(**options))
    await run_in_turn(chat, agent, "Again")
    filtered, plain = (str(made.input) for made in agent.model.calls)
    assert hidden in plain and hidden not in filtered
    assert "Order 42" in filtered and "call_1" in filtered


async def test_a_filter_that_changes_nothing_keeps_the_summary(chat):
    for number in range(30):
        await chat.append([user(f"question {number}"), {"role": "assistant", "content": "answer"}])
    await chat.compact("They asked many questions.")
    agent = agent_of(call("look_up"), answer("Today"))
    await run_in_turn(chat, agent, "Where is it?", run_config=RunConfig(call_model_input_filter=masking))
    assert ["many questions" in str(made.input) for made in agent.model.calls] == [True, True]


async def test_a_run_reopens_a_conversation_that_was_swept(chat):
    await chat.append(user("Hi"))
    await chat.time_out()
    await Runner.run(agent_of(answer("Yes")), "Still there?", session=TurnstoreSession(chat))
    assert kinds(await chat.messages()) == ["user", "user", "assistant"]


async def test_a_session_on_a_turn_is_fenced(store):
    turn = store.conversation("a").turn()
    store.conversation("a").cancel()
    with refused("lease_lost"):
        await TurnstoreSession(turn).add_items([user("Too late")])


def test_an_id_in_place_of_a_conversation_is_refused():
    with refused("invalid", r"store.conversation\(id\), not a str"):
        TurnstoreSession("support-42")


@pytest.mark.parametrize("message", [["a list"], {}])
async def test_popping_gives_back_a_message_that_is_no_item(memory, message):
    memory.conversation("a").append([message], format="opaque")
    assert await TurnstoreSession(memory.conversation("a")).pop_item() == message


async def test_a_limit_that_leaves_a_turn_no_input_says_so(memory):
    config = RunConfig(session_settings=SessionSettings(limit=0))
    with refused("invalid", "a session limit"):
        await run_in_turn(memory.conversation("a"), agent_of(answer("Hello")), "Hi", run_config=config)


def refunding(refunds, *steps):
    @function_tool(needs_approval=True)
    def refund() -> str:
        refunds.append(1)
        return "refunded"

    return agent_of(*steps, tools=[refund, look_up])


def billed(output):
    return ModelStep(output=output, usage=Usage(requests=1, input_tokens=50, output_tokens=5, total_tokens=55))


def stalling(text):
    async def events(_):
        place = {"content_index": 0, "output_index": 0, "sequence_number": 0}
        yield ResponseTextDeltaEvent(type="response.output_text.delta", delta=text, item_id="m", logprobs=[], **place)
        await asyncio.Event().wait()

    return ModelStep.stream(events)


async def test_each_call_is_decided_once_and_one_without_an_answer_keeps_waiting(async_store, chat):
    refunds = []
    asking = call("refund", "a") + call("look_up", "free") + call("refund", "b")
    await run_in_turn(chat, refunding(refunds, billed(asking)), "Refund both")
    [waiting] = await async_store.turns(state="suspended")
    assert [approval.id for approval in waiting.approvals] == ["a", "b"]
    await chat.approve("a")
    with refused("conflict"):
        await chat.approve("a")
    await chat.resume()
    assert [request.call_id for request in (await run_in_turn(chat, refunding(refunds))).interruptions] == ["b"]

    await chat.decline("b", reason="Only one")
    agent = refunding(refunds, billed(answer("Done")))
    await run_in_turn(chat, agent)
    seen = {item["call_id"]: item["output"] for item in agent.model.last_call.input if "output" in item}
    assert (refunds, seen["a"], seen["free"], "Only one" in seen["b"]) == ([1], "refunded", "shipped", True)
    assert kinds(await chat.messages()) == ["user", *["function_call"] * 3, *["function_call_output"] * 3, "assistant"]
    assert [row.input_tokens for row in await async_store.usage()] == [100]


async def test_new_input_declines_what_waits(chat):
    refunds = []
    await run_in_turn(chat, refunding(refunds, call("refund")), "Refund me")
    agent = refunding(refunds, answer("Fine"))
    await run_in_turn(chat, agent, "No, wait")
    assert (refunds, "declined" in agent.model.last_call.input[2]["output"]) == ([], True)


async def test_a_stop_ends_a_run_that_does_not_stream(chat):
    async def stops(_):
        await chat.cancel("enough")
        await asyncio.Event().wait()

    with refused("lease_lost", "enough"):
        await run_in_turn(chat, agent_of(ModelStep.respond(stops)), "Hi")


async def test_the_runner_gets_the_window_and_handoffs_count_in_the_budget(memory):
    chat = memory.conversation("a")
    chat.append([user(f"question {number} " * 20) if number % 2 else answer_text() for number in range(1, 801)])
    sent = []
    for description in ("Bills.", "Bills. " * 600):
        agent = agent_of(answer("Hi"), handoffs=[agent_of(name="billing", handoff_description=description)])
        assert len((await run_in_turn(chat, agent, "Hello", budget=3000)).input) < 200
        sent.append(len(agent.model.last_call.input))
    assert sent[0] > sent[1] > 1


async def test_the_schema_of_the_output_counts_in_the_budget(memory):
    chat = memory.conversation("a")
    chat.append([user(f"question {number} " * 20) if number % 2 else answer_text() for number in range(1, 201)])
    sent = []
    for description in ("Bills.", "Bills. " * 600):
        output = create_model("Bill", total=(int, Field(description=description)))
        agent = agent_of(answer('{"total": 1}'), output_type=output)
        await run_in_turn(chat, agent, "Hello", budget=3000)
        sent.append(len(agent.model.last_call.input))
    assert sent[0] > sent[1] > 1


def answer_text():
    return {"role": "assistant", "content": "answer " * 40}


async def test_usage_reaches_the_ledger_and_an_annotation_changes_nothing(memory):
    @output_guardrail
    def never(*_):
        return GuardrailFunctionOutput(None, tripwire_triggered=True)

    chat = memory.conversation("a")
    await Runner.run(agent_of(billed(call("look_up")), billed(answer("One"))), "Hi", session=TurnstoreSession(chat))
    rated = chat.entries()[-1].id
    chat.annotate(rated, {"rating": 1})
    async with stream_in_turn(chat, agent_of(billed(call("look_up", "call_2")), billed(answer("Two"))), "Again"):
        pass
    with pytest.raises(OutputGuardrailTripwireTriggered):
        await run_in_turn(chat, agent_of(billed(answer("Blocked")), output_guardrails=[never]), "More")
    assert [row.input_tokens for row in memory.usage()] == [250]
    assert (chat.entry(rated).metadata, "Blocked" in str(chat.messages())) == ({"rating": 1}, False)


@pytest.mark.parametrize("place", ["tool", "stream"])
async def test_a_workers_next_attempt_goes_on_after_a_kill(location, async_store, chat, place):
    async def main():
        turn = await (await turnstore.open_async(location)).next_turn(worker="doomed")
        agent = agent_of(call("die") if place == "tool" else stalling("Once"), tools=[function_tool(die)])
        async with stream_in_turn(turn, agent):
            if place == "stream" and await anext(turn.follow_reply()):
                die()

    await chat.send(user("Go"))
    run_until_killed(main)
    await async_store.end_leases("doomed")
    agent = agent_of(answer("Again"))
    async with await async_store.next_turn() as turn:
        await run_in_turn(turn, agent)
    seen = [turn.attempt, len(turn.pending_calls), len(agent.model.last_call.input)]
    assert [*seen, (await chat.entries())[-1].version_count] == ([2, 1, 3, 1] if place == "tool" else [2, 0, 1, 2])


async def test_a_call_whose_tool_raised_stays_in_the_log(memory):
    @function_tool(failure_error_function=None)
    async def charge() -> str:
        await has_looked.wait()
        raise ValueError("half done")

    class Hooks(RunHooks):
        async def on_tool_end(self, *_):
            asyncio.get_running_loop().call_soon(has_looked.set)

    chat, has_looked = memory.conversation("a"), asyncio.Event()
    agent = agent_of(call("look_up") + call("charge", "call_2"), tools=[look_up, charge])
    with pytest.raises(UserError, match="half done"):
        await run_in_turn(chat, agent, "Go", hooks=Hooks())
    assert [open.name for open in chat.open_calls()] == ["charge"]


async def test_an_agent_that_is_a_tool_gets_none_of_the_conversation(memory):
    chat, translator = memory.conversation("a"), agent_of(answer("Hallo"), name="translator")
    chat.pin("system", "You sell blenders.")
    asking = [function_call("translate", {"input": "Hello"}, call_id="call_1")]
    agent = agent_of(asking, answer("Done"), tools=[translator.as_tool("translate", "Translates.")])
    await run_in_turn(chat, agent, "Hi")
    assert (translator.model.last_call.input, "blenders" in str(agent.model.last_call.input)) == ([user("Hello")], True)


@pytest.mark.parametrize("name", ["gpt-4o", "deepseek-reasoner", "gemini-3-flash"])
async def test_a_chat_completions_model_gets_the_requests_of_the_sdks_own_session(memory, name):
    def complete(request):
        requests.append(messages := json.loads(request.content)["messages"])
        message = {"role": "assistant", "content": "Hm.", "reasoning_content": "Let me see."}
        if messages[-1]["role"] == "user":
            made = {
                "id": f"call_{len(messages)}",
                "type": "function",
                "function": {"name": "look_up", "arguments": "{}"},
            }
            message["tool_calls"] = [made | {"extra_content": {"google": {"thought_signature": "c2ln"}}}]
        return httpx2.Response(200, json={"id": "1", "choices": [{"index": 0, "message": message}]})

    http = httpx2.AsyncClient(transport=httpx2.MockTransport(complete))
    client = AsyncOpenAI(api_key="none", base_url="http://127.0.0.1", http_client=http)
    agent = Agent(name="support", model=OpenAIChatCompletionsModel(name, client), tools=[look_up])
    requests, session = [], SQLiteSession("a")
    for text in ("One", "Two"):
        await Runner.run(agent, text, session=session)
    for text in ("One", "Two"):
        await run_in_turn(memory.conversation("a"), agent, text, budget=9000)
    assert len(requests) == 8 and requests[:4] == requests[4:]
