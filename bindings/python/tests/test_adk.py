import pytest
from google.adk.agents import LlmAgent
from google.adk.apps import App
from google.adk.errors import StaleSessionError
from google.adk.errors.already_exists_error import AlreadyExistsError
from google.adk.errors.session_not_found_error import SessionNotFoundError
from google.adk.events import Event
from google.adk.memory.memory_entry import MemoryEntry
from google.adk.models import BaseLlm, LlmResponse
from google.adk.runners import Runner
from google.adk.sessions import InMemorySessionService
from google.adk.sessions.base_session_service import GetSessionConfig
from google.adk.tools import AgentTool, FunctionTool, ToolContext
from google.genai import types as genai

import turnstore
from support import refused, user
from turnstore.adk import TurnstoreContextPlugin, TurnstoreMemoryService, TurnstoreSessionService
from turnstore.adk._events import entry_of

ADA = {"app_name": "shop", "user_id": "ada"}
pytestmark = pytest.mark.filterwarnings("ignore:.*EXPERIMENTAL")


class StandIn(BaseLlm):
    """It answers in capitals. To `TOOL: X` it calls that tool."""

    model: str = "gemini-3-flash"
    requests: list

    async def generate_content_async(self, llm_request, stream=False):
        said = [part.text for content in llm_request.contents for part in content.parts]
        self.requests.append(f"{llm_request.config.system_instruction} {said}")
        tool, _, value = (said[-1] or "done").partition(": ")
        part = genai.Part(text=tool.upper())
        if tool in llm_request.tools_dict:
            part = genai.Part(function_call=genai.FunctionCall(name=tool, args={"value": value}))
        usage = genai.GenerateContentResponseUsageMetadata(prompt_token_count=100, candidates_token_count=5)
        yield LlmResponse(content=genai.ModelContent([part]), usage_metadata=usage, model_version=self.model)


def runner_of(sessions, ran=None, plugins=()):
    def remember(value: str, tool_context: ToolContext) -> str:
        tool_context.state.update(dict.fromkeys(("own", "user:likes", "app:last", "temp:scratch"), value))
        return "kept"

    def reset(value: str) -> str:
        ran.append(value)
        return "reset"

    tools = [remember, FunctionTool(reset, require_confirmation=True)]
    agent = LlmAgent(name="clerk", model=StandIn(requests=[]), instruction="Be brief.", tools=tools)
    app = App(name="shop", root_agent=agent, plugins=list(plugins))
    return Runner(app=app, session_service=sessions, auto_create_session=True)


async def say(runner, part, session="s", user="ada"):
    message = genai.UserContent([part])
    return [event async for event in runner.run_async(user_id=user, session_id=session, new_message=message)]


def approval_of(events):
    [call] = [call for event in events for call in event.get_function_calls() if call.name != "reset"]
    return genai.Part(
        function_response=genai.FunctionResponse(id=call.id, name=call.name, response={"confirmed": True})
    )


async def story(sessions):
    runner, told = runner_of(sessions), []
    await sessions.create_session(**ADA, session_id="s", state={"first": 1, "user:name": "Ada", "temp:no": 1})
    await say(runner, "remember: tea")
    await say(runner, "hello", session="a/b")
    await say(runner, "remember: coffee", user="bo")
    await sessions.create_session(app_name="other", user_id="ada", session_id="s")
    for app, person, id in [("shop", "ada", "s"), ("shop", "ada", "a/b"), ("shop", "bo", "s"), ("other", "ada", "s")]:
        for config in [None, GetSessionConfig(num_recent_events=1), GetSessionConfig(num_recent_events=0)]:
            session = await sessions.get_session(app_name=app, user_id=person, session_id=id, config=config)
            told.append((session.state, [(it.author, it.content.parts[0].text, it.actions) for it in session.events]))
    told.append(await sessions.get_user_state(**ADA))
    await sessions.delete_session(**ADA, session_id="s")
    for person in ("ada", None):
        told.append(
            [
                (it.user_id, it.id, it.state)
                for it in (await sessions.list_sessions(app_name="shop", user_id=person)).sessions
            ]
        )
    assert await sessions.get_session(**ADA, session_id="s") is None
    with pytest.raises(AlreadyExistsError):
        await sessions.create_session(**ADA, session_id="a/b")
    return told


async def test_a_runner_finds_what_it_does_in_adks_own_service(store):
    assert await story(TurnstoreSessionService(store)) == await story(InMemorySessionService())
    assert [(row.model, row.input_tokens) for row in store.usage(by=["model"])] == [("gemini-3-flash", 500)]


async def test_events_come_back_whole_and_are_an_ordinary_conversation(store):
    sessions, chat = TurnstoreSessionService(store), store.conversation("shop/ada/s")
    session = await sessions.create_session(**ADA, session_id="s")
    image = genai.Part.from_bytes(data=b"\xfb\xff" * 4000, mime_type="image/png")
    events = [
        Event(author="user", content=genai.UserContent(["Look", image]), branch="a.b"),
        Event(author="clerk", state={"step": 1}, output={"any": ["thing"]}),
        Event(author="clerk", content=genai.ModelContent([genai.Part(text="A cat", thought_signature=b"\xff\xfe")])),
    ]
    await sessions.append_events(session, [*events[:2], Event(author="clerk", partial=True)])
    chat.annotate(events[0].id, {"rating": 1})
    chat.append(user("an aside"))
    chat.time_out()
    await sessions.append_event(session, events[2])
    found = await sessions.get_session(**ADA, session_id="s")
    assert [event.model_dump() for event in found.events] == [event.model_dump() for event in events]
    recent = await sessions.get_session(**ADA, session_id="s", config=GetSessionConfig(num_recent_events=2))
    assert [event.id for event in recent.events] == [event.id for event in events[1:]]
    assert [(hit.conversation, hit.role) for hit in store.search("cat")] == [(chat.id, "assistant")]


async def test_a_stale_or_deleted_session_takes_no_event(memory):
    sessions = TurnstoreSessionService(memory)
    first = await sessions.create_session(**ADA, session_id="s")
    second = await sessions.get_session(**ADA, session_id="s")
    await sessions.append_event(first, Event(author="user", message="a", timestamp=1))
    with pytest.raises(StaleSessionError):
        await sessions.append_event(second, Event(author="user", message="b"))
    await sessions.delete_session(**ADA, session_id="s")
    with pytest.raises(SessionNotFoundError):
        await sessions.append_event(first, Event(author="user", message="c"))
    assert list(memory.list()) == []


async def test_a_call_is_stored_before_its_tool_runs_and_a_stopped_run_stores_no_more(memory):
    chat = memory.conversation("shop/ada/s")

    class Stopping(list):
        def append(self, value):
            chat.cancel()

    approval = approval_of(await say(runner_of(TurnstoreSessionService(memory)), "reset: none"))
    count = len(chat.messages())
    with refused("lease_lost"), chat.turn() as turn:
        await say(runner_of(TurnstoreSessionService(turn), Stopping()), approval)
    assert len(chat.messages()) == count + 1


async def test_a_call_that_redaction_would_change_cannot_wait():
    with turnstore.open(":memory:", secrets={"DB": "hunter2hunter2"}) as store:
        runner = runner_of(TurnstoreSessionService(store))
        await say(runner, "remember: hunter2hunter2")
        session = await runner.session_service.get_session(**ADA, session_id="s")
        assert "hunter2" not in session.model_dump_json() and session.state["user:likes"] == "<secret>DB</secret>"
        with refused("invalid", "redaction"):
            await say(runner, "reset: hunter2hunter2")


async def test_the_model_gets_the_pins_the_notes_and_what_fits(memory):
    runner = runner_of(TurnstoreSessionService(memory), plugins=[TurnstoreContextPlugin(memory, budget=1200)])
    chat, requests = memory.conversation("shop/ada/s"), runner.agent.model.requests
    chat.pin("policy", "No refunds.")
    for turn in range(8):
        if turn == 6:
            chat.note("It is raining.")
        await say(runner, f"Question {turn}: " + "word " * 200)
    assert [text in requests[-1] for text in ("Be brief.", "No refunds.", "Question 7", "Question 1")] == [1, 1, 1, 0]
    assert ["raining" in request for request in requests[5:]] == [False, True, False]
    assert (await say(runner, "remember: tea"))[-1].content.parts[0].text == "DONE"


async def test_memory_recalls_the_users_own_sessions_and_what_was_added(store):
    memory, sessions, elsewhere = (
        TurnstoreMemoryService(store),
        TurnstoreSessionService(store),
        InMemorySessionService(),
    )
    await say(runner_of(sessions), "About: my blender is green")
    await say(runner_of(sessions), "About: my blender is stolen", user="bo")
    await say(runner_of(elsewhere), "About: the blender leaks", session="far")
    for service, id in [(sessions, "s"), (elsewhere, "far"), (elsewhere, "far")]:
        await memory.add_session_to_memory(await service.get_session(**ADA, session_id=id))
    await memory.add_memory(**ADA, memories=[MemoryEntry(content=genai.UserContent("A blender was a gift"))])
    found = [it.content.parts[0].text for it in (await memory.search_memory(**ADA, query="blender")).memories]
    assert [text for text in found if "blender" in text] == [
        "About: my blender is green",
        "About: the blender leaks",
        "A blender was a gift",
    ]
    assert (await memory.search_memory(app_name="other", user_id="ada", query="blender")).memories == []


async def test_a_session_waits_until_its_last_call_is_answered(memory):
    sessions = TurnstoreSessionService(memory)
    session = await sessions.create_session(**ADA, session_id="s")
    calls = [genai.Part(function_call=genai.FunctionCall(id=id, name="ask")) for id in "ab"]
    asking = Event(author="clerk", content=genai.ModelContent(calls), long_running_tool_ids={"a", "b"})
    await sessions.append_event(session, asking)
    for id in "ab":
        assert memory.sweep(idle=0) == []
        answer = genai.Part(function_response=genai.FunctionResponse(id=id, name="ask", response={}))
        await sessions.append_event(session, Event(author="user", content=genai.UserContent([answer])))
    assert len(memory.sweep(idle=0)) == 1


async def rewind(runner, event):
    await runner.rewind_async(user_id="ada", session_id="s", rewind_before_invocation_id=event.invocation_id)


async def remembered(store):
    found = await TurnstoreMemoryService(store).search_memory(**ADA, query="tea coffee milk juice")
    return [it.content.parts[0].text[10:] for it in found.memories if it.content.parts[0].text.startswith("remember: ")]


async def rewinds(sessions):
    """Rewinds, also to what was rewound and to the start, and tells after each what ADK and its model see."""
    runner = runner_of(sessions)
    for number in range(20):
        await say(runner, f"Question {number}")
    tea, coffee, milk = [(await say(runner, f"remember: {drink}"))[0] for drink in ("tea", "coffee", "milk")]
    for target in (coffee, milk, tea):
        await rewind(runner, target)
        await say(runner, "remember: juice")
        told = [runner.agent.model.requests[-1]]
        for count in (None, 5, 7, 30):
            session = await sessions.get_session(
                **ADA, session_id="s", config=GetSessionConfig(num_recent_events=count)
            )
            told += [
                session.state,
                [(it.content and it.content.parts[0].text, it.actions.state_delta) for it in session.events],
            ]
        yield told


async def test_a_rewind_moves_the_path_and_adk_still_gets_every_event(store):
    expected, left = [told async for told in rewinds(InMemorySessionService())], []
    async for told in rewinds(TurnstoreSessionService(store)):
        assert told == expected.pop(0)
        left.append(await remembered(store))
    assert left == [["tea", "juice"], ["tea", "coffee", "juice"], ["juice"]]
    assert list(store.search("coffee")) == [] and store.verify().ok


async def test_the_model_hears_nothing_of_what_was_rewound(memory):
    runner = runner_of(TurnstoreSessionService(memory), plugins=[TurnstoreContextPlugin(memory, recall=500)])
    await say(runner, "My tea is green")
    [answer] = await say(runner, "My tea is stolen")
    call = genai.ModelContent(genai.Part(function_call=genai.FunctionCall(id="open", name="reset")))
    session = await runner.session_service.get_session(**ADA, session_id="s")
    await runner.session_service.append_event(session, Event(author="clerk", content=call))
    await rewind(runner, answer)
    await say(runner, "Hello")
    assert runner.agent.model.requests[-1].endswith(str(["My tea is green", "MY TEA IS GREEN", "Hello"]))
    await say(runner, "And my tea?", session="later")
    assert [word in runner.agent.model.requests[-1] for word in ("green", "stolen")] == [True, False]


async def test_a_copy_of_a_rewound_session_opens_even_after_a_removal(memory):
    runner, sessions = runner_of(InMemorySessionService()), TurnstoreSessionService(memory)
    await say(runner, "remember: tea")
    await rewind(runner, (await say(runner, "remember: coffee"))[0])
    events = (await runner.session_service.get_session(**ADA, session_id="s")).events
    session = await sessions.create_session(**ADA, session_id="s")

    async def copied():
        return [event.id for event in (await sessions.get_session(**ADA, session_id="s")).events]

    for _ in range(2):
        await sessions.append_events(session, events)
        assert await copied() == [event.id for event in events]
        assert await remembered(memory) == ["tea"]
    memory.conversation("shop/ada/s").remove(events[-2].id)
    assert await copied() == [event.id for event in (*events[:4], events[-1])]


async def test_a_rewind_that_was_stored_on_the_path_keeps_its_session_whole(memory):
    runner, sessions = runner_of(InMemorySessionService()), TurnstoreSessionService(memory)
    await rewind(runner, (await say(runner, "remember: tea"))[0])
    await say(runner, "remember: coffee")
    events = (await runner.session_service.get_session(**ADA, session_id="s")).events
    await sessions.create_session(**ADA, session_id="s")
    memory.conversation("shop/ada/s").append_entries([entry_of(event) for event in events])
    await TurnstoreMemoryService(memory).add_events_to_memory(**ADA, session_id="s", events=events)
    await rewind(runner_of(sessions), events[-1])
    found = await sessions.get_session(**ADA, session_id="s")
    assert [event.id for event in found.events[:-1]] == [event.id for event in events]
    assert "coffee" not in await remembered(memory)


@pytest.mark.parametrize("is_ours", [True, False])
async def test_memory_forgets_what_was_added_and_then_rewound(memory, is_ours):
    sessions = TurnstoreSessionService(memory) if is_ours else InMemorySessionService()
    runner = runner_of(sessions)

    async def add():
        await TurnstoreMemoryService(memory).add_session_to_memory(await sessions.get_session(**ADA, session_id="s"))

    await say(runner, "remember: tea")
    coffee = await say(runner, "remember: coffee")
    await add()
    await say(runner, "remember: milk")
    await rewind(runner, coffee[0])
    await say(runner, "remember: juice")
    for _ in range(2):
        await add()
        assert await remembered(memory) == ["tea", "juice"]
    assert len((await sessions.get_session(**ADA, session_id="s")).events) == 17


async def test_agents_inside_tools_are_billed_to_the_session_that_called_them(store):
    class Asking(StandIn):
        async def generate_content_async(self, llm_request, stream=False):
            async for response in super().generate_content_async(llm_request):
                if len(llm_request.contents) == 1:
                    calls = [genai.FunctionCall(name=name, args={"request": "Hi"}) for name in llm_request.tools_dict]
                    response.content = genai.ModelContent([genai.Part(function_call=it) for it in calls] or "Hello")
                yield response

    def agent(name, *inner):
        return LlmAgent(name=name, model=Asking(model=name, requests=[]), tools=[*map(AgentTool, inner)])

    root = agent("clerk", agent("buyer", agent("porter")), agent("lawyer"))
    app = App(name="shop", root_agent=root, plugins=[TurnstoreContextPlugin(store)])
    chat = store.conversation("shop/ada/s")
    with chat.turn() as turn:
        await say(Runner(app=app, session_service=TurnstoreSessionService(turn), auto_create_session=True), "Hi")
    rows = store.usage(by=["model", "conversation", "contact"])
    assert {row.model: (row.calls, row.input_tokens, row.output_tokens) for row in rows} == {
        "clerk": (2, 200, 10),
        "buyer": (2, 200, 10),
        "porter": (1, 100, 5),
        "lawyer": (1, 100, 5),
    }
    assert {(row.conversation, row.contact) for row in rows} == {(chat.id, "shop/ada")}
    assert "temp:" not in (await TurnstoreSessionService(store).get_session(**ADA, session_id="s")).model_dump_json()
    assert [info.id for info in store.list()] == [chat.id] and len(chat.messages()) == 4
