import asyncio
import base64
import dataclasses
import operator
import re
import tempfile
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from pathlib import Path
from typing import Annotated, TypedDict

import pytest
from langchain_core.messages import (
    AIMessage,
    HumanMessage,
    RemoveMessage,
    ToolMessage,
    messages_from_dict,
    messages_to_dict,
)
from langgraph.channels.delta import DeltaChannel
from langgraph.checkpoint.conformance import checkpointer_test, validate
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.checkpoint.serde.encrypted import EncryptedSerializer
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode
from langgraph.types import Command, Send, interrupt

import turnstore
from graphs import THREAD, echo, graph_of, say, shown, texts
from support import refused, user
from turnstore.langgraph import TurnstoreSaver, in_turn


def everything(store):
    """All that is stored, as text."""
    with tempfile.TemporaryDirectory() as folder:
        store.export(f"{folder}/all.jsonl")
        lines = Path(folder, "all.jsonl").read_text().splitlines()
    return "\n".join(line for line in lines if '"table":"conversations"' not in line)


async def test_it_passes_the_conformance_suite(async_store):
    namespaces = iter(range(100))

    @checkpointer_test(name="turnstore")
    async def fresh():
        yield TurnstoreSaver(async_store.namespace(str(next(namespaces))))

    report = await validate(fresh)
    assert [failure for result in report.results.values() for failure in result.failures] == []
    assert sum(result.tests_passed for result in report.results.values()) == 81


@pytest.mark.parametrize("durability", ["sync", "async", "exit"])
def test_each_message_is_stored_once_and_shown(store, durability):
    graph, inputs = graph_of(TurnstoreSaver(store)), [f"question {number} " * 40 for number in range(4)]
    for text in inputs:
        said = say(graph, text, durability=durability)
    assert said == shown(store) == [variant for text in inputs for variant in (text, text.upper())]
    assert [everything(store).count(text) for text in said] == [1] * 8
    assert [hit.conversation for hit in store.search("question")] == ["t"] * 8
    assert (store.list()[0].message_count, store.list()[0].last_user_message.strip()) == (8, inputs[-1].strip())


def test_equal_messages_without_ids_are_stored_once_each(store):
    class State(TypedDict):
        messages: Annotated[list, operator.add]

    graph = graph_of(TurnstoreSaver(store), state=State)
    for _ in range(3):
        graph.invoke({"messages": [HumanMessage("a")]}, THREAD)
    assert texts(graph.get_state(THREAD).values) == shown(store) == ["a", "A"] * 3
    assert store.conversation("t").entries()[-1].seq == 6


def test_a_logged_message_that_is_changed_in_place_is_stored_as_changed(store):
    def change(state):
        first, second = state["messages"]
        first.additional_kwargs["seen"] = True
        second.note = "an extra field"
        return {"messages": [first, second]}

    graph = graph_of(TurnstoreSaver(store), echo, change)
    graph.invoke({"messages": [("user", "a")]}, THREAD, durability="sync")
    first, second = graph_of(TurnstoreSaver(store), echo, change).get_state(THREAD).values["messages"]
    assert (first.additional_kwargs, second.note) == ({"seen": True}, "an extra field")
    assert list(graph.get_state_history(THREAD))[1].values["messages"][0].additional_kwargs == {}


def test_its_history_is_that_of_langgraphs_own_saver(store):
    def forget_the_oldest(state):
        return {"messages": [RemoveMessage(id=old.id) for old in state["messages"][:-3]]}

    def history(saver):
        graph = graph_of(saver, graph_of(None), forget_the_oldest)
        for text in ["a", "b" * 300, "c", "b" * 300]:
            say(graph, text)
        edited = graph.get_state(THREAD).values["messages"][0].model_copy(update={"content": "edited"})
        graph.update_state(THREAD, {"messages": [edited]})
        states = list(graph.get_state_history(THREAD))
        results = [[texts(task.result or {}) for task in state.tasks if task.name != START] for state in states]
        return [(texts(state.values), state.next, state.metadata["step"]) for state in states], results

    ours = history(TurnstoreSaver(store))
    assert ours == history(InMemorySaver())
    assert shown(store) == ours[0][0][0] == ["edited", "b" * 300, "B" * 300]


def test_time_travel_shows_the_new_branch_and_keeps_the_old(store):
    graph, long = graph_of(TurnstoreSaver(store)), "long " * 100
    say(graph, "a")
    earlier = graph.get_state(THREAD).config
    old = say(graph, long)
    old_end = graph.get_state(THREAD).config
    assert say(graph, "c", earlier) == shown(store) == ["a", "A", "c", "C"]
    assert texts(graph_of(TurnstoreSaver(store)).get_state(old_end).values) == old
    assert say(graph, "d", old_end) == shown(store) == [*old, "d", "D"]
    assert everything(store).count(long) == 1
    chat = store.conversation("t")
    versions = chat.versions(chat.entries()[2].id)
    assert [entry.message["data"]["content"] for entry in versions] == [long, "c"]


async def test_an_interrupt_in_a_subgraph_resumes_in_another_saver(location):
    def ask(state):
        return {"messages": [AIMessage(interrupt("May I?"))]}

    for given in [{"messages": [("user", "a")]}, Command(resume="yes")]:
        async with turnstore.open_async(location) as store:
            graph = graph_of(TurnstoreSaver(store), graph_of(None, echo, ask))
            result = await graph.ainvoke(given, THREAD)
            questions = [found.value for found in (await graph.aget_state(THREAD)).interrupts]
            assert questions == ([] if isinstance(given, Command) else ["May I?"])
    assert texts(result) == ["a", "A", "yes"]


@dataclasses.dataclass
class Point:
    x: int


class Remark(HumanMessage):
    mood: str = "calm"


def test_any_value_comes_back_as_through_the_serializer(store):
    class State(MessagesState):
        value: object

    serde = JsonPlusSerializer(allowed_msgpack_modules=[Point, Remark])
    value = [
        Point({"$": [b"text", -float("inf")], (1, 2): 2**63}),
        b"text",
        {1: b"\0"},
        {"__part__": "x"},
        {"__messages__": 1, "__send__": 2},
        Send("node", {"messages": [HumanMessage("Hi")]}),
        (1, 2),
        {3},
        float("inf"),
        datetime(2024, 1, 2),
        "x" * 999,
    ]
    messages = [Remark("Hi", mood="glad"), ToolMessage("Done", tool_call_id="1", artifact={"raw": b"\xff"})]
    graph = graph_of(TurnstoreSaver(store, serde=serde), lambda state: {}, state=State)
    given = graph.invoke({"messages": messages, "value": value}, THREAD)
    assert graph.get_state(THREAD).values == serde.loads_typed(serde.dumps_typed(given))
    assert shown(store) == ["Hi", "Done"]


def test_an_encrypting_serializer_hides_everything(store):
    class Cipher:
        def encrypt(self, plain):
            return "flip", bytes(byte ^ 255 for byte in plain)

        def decrypt(self, name, hidden):
            return self.encrypt(hidden)[1]

    graph = graph_of(TurnstoreSaver(store, serde=EncryptedSerializer(Cipher())))
    say(graph, "secret")
    assert say(graph, "more") == ["secret", "SECRET", "more", "MORE"]
    assert shown(store) == [] and "secret" not in everything(store).lower()


def test_redaction_reaches_checkpoints():
    with turnstore.open(":memory:", secrets={"password": "hunter2hunter2"}) as store:
        graph = graph_of(TurnstoreSaver(store), lambda state: {"messages": [AIMessage("Noted")]})
        say(graph, "It is hunter2hunter2" + "." * 300)
        assert say(graph, "Thanks") == shown(store)
        assert "hunter2" not in everything(store)


@pytest.mark.parametrize("repeats", [1, 30, 100])
def test_redaction_sees_each_value_under_its_key(repeats):
    class Keys(TypedDict):
        api_key: str
        settings: dict

    secret = "Zx9Qw8Er7T" * repeats
    with turnstore.open(":memory:", redact=True) as store:
        graph = graph_of(TurnstoreSaver(store), lambda state: {"api_key": "2" + secret}, state=Keys)
        graph.invoke({"api_key": secret, "settings": {"access_token": "3" + secret}}, THREAD)
        assert "Zx9Qw8Er7T" not in everything(store)
        assert graph.get_state(THREAD).values["settings"] == {"access_token": "<secret>redacted</secret>"}


class Unknown:
    def __init__(self, note):
        self.note = note


@pytest.mark.parametrize("wrap", [Point, lambda text: {1: {text}}, str.encode, Remark, lambda text: Send("a", text)])
def test_redaction_reaches_into_objects(wrap):
    class State(TypedDict):
        value: object

    serde = JsonPlusSerializer(allowed_msgpack_modules=[Point, Remark], pickle_fallback=True)
    with turnstore.open(":memory:", secrets={"DB": "hunter2hunter2"}) as store:
        graph = graph_of(TurnstoreSaver(store, serde=serde), lambda state: {}, state=State)
        graph.invoke({"value": wrap("hunter2hunter2")}, THREAD)
        assert graph.get_state(THREAD).values["value"] == wrap("<secret>DB</secret>")
        graph.invoke({"value": Unknown("harmless")}, THREAD)
        with refused("invalid", "cannot be redacted"):
            graph.invoke({"value": Unknown("hunter2hunter2")}, THREAD)
        blobs = re.findall(r'"([A-Za-z0-9+/=]{20,})"', everything(store))
        assert "hunter2" not in everything(store) + str(
            [base64.b64decode(blob + "===") for blob in blobs if len(blob) % 4 == 0]
        )


def approving_graph(store, pause, password, ran):
    """A graph that pauses before a tool, in one of the ways that LangGraph has."""

    def set_password(password: str) -> str:
        """Sets it."""
        ran.append(password)
        return "done"

    class State(MessagesState):
        password: str

    def model(state):
        if pause == "state":
            return {"password": password}
        call = {"name": "set_password", "args": {"password": password}, "id": f"call_{len(state['messages'])}"}
        return {"messages": [AIMessage("", tool_calls=[call])]}

    def tools(state):
        if pause in ("interrupt", "state", "subgraph"):
            interrupt("May I?")
        if pause in ("state", "send"):
            set_password(state["password"])
            return {}
        return ToolNode([set_password]).invoke(state)

    builder = StateGraph(State).add_node(model).add_node(tools).add_edge(START, "model")
    if pause == "send":
        builder.add_conditional_edges("model", lambda state: [Send("tools", {"password": password})])
    else:
        builder.add_edge("model", "tools")
    if pause == "subgraph":
        return graph_of(TurnstoreSaver(store), builder.compile())
    before = ["tools"] if pause in ("before", "send") else None
    return builder.compile(TurnstoreSaver(store), interrupt_before=before)


def resume(graph, pause):
    graph.invoke(None if pause in ("before", "send") else Command(resume=True), THREAD)


PAUSES = ["before", "interrupt", "state", "send", "subgraph"]


@pytest.mark.parametrize("pause", PAUSES)
def test_an_approved_tool_gets_its_real_arguments_or_does_not_run(pause):
    with turnstore.open(":memory:", redact=True) as store:
        ran = []
        graph = approving_graph(store, pause, "Zx9Qw8Er7T", ran)
        say(graph, "Reset it")
        assert graph.get_state(THREAD).next
        with refused("invalid", "redaction has changed"):
            resume(graph, pause)

        # New input goes on, and a secret elsewhere in the thread stops no other call.
        graph = approving_graph(store, pause, "none", ran)
        say(graph, "Forget password=Zx9Qw8Er7T")
        resume(graph, pause)
        assert ran == ["none"]


def test_text_that_only_looks_redacted_stops_no_tool(store):
    ran = []
    graph = approving_graph(store, "before", "<secret>redacted</secret>", ran)
    say(graph, "Write this XML")
    resume(graph, "before")
    assert len(ran) == 1


@pytest.mark.parametrize("durability", ["async", "exit"])
@pytest.mark.parametrize("pause", PAUSES)
def test_a_thread_that_waits_is_neither_swept_nor_pruned(store, pause, durability):
    ran = []
    graph = approving_graph(store, pause, "none", ran)
    say(graph, "Reset it", durability=durability)
    assert store.sweep(idle=0) == []
    store.conversation("t").time_out()
    assert store.prune(delete_after_days=0).conversations_kept == 1
    resume(graph, pause)
    assert ran == ["none"]
    store.sweep(idle=0)
    assert store.prune(delete_after_days=0).conversations_deleted == 1


def test_a_thread_whose_run_failed_is_swept(store):
    with pytest.raises(ZeroDivisionError):
        say(graph_of(TurnstoreSaver(store), lambda state: 1 / 0), "a")
    assert len(store.sweep(idle=0)) == 1


def test_a_messages_metadata_is_the_callers(store):
    graph, chat = graph_of(TurnstoreSaver(store)), store.conversation("t")
    say(graph, "a")
    reply = chat.entries()[-1]
    assert reply.metadata is None
    chat.update(reply.id, reply.message, metadata={"rating": 1})
    assert say(graph, "b") == ["a", "A", "b", "B"]
    assert chat.entry(reply.id).metadata == {"rating": 1}


def test_what_format_version_1_kept_in_metadata_reads_as_bookkeeping(store):
    chat = store.conversation("t")
    chat.append(HumanMessage("a"), format="langchain", metadata={"langgraph": [0, None], "rating": 1})
    [entry] = chat.entries()
    assert (entry.metadata, entry.bookkeeping) == ({"rating": 1}, {"langgraph": [0, None]})


def test_a_fork_that_would_cut_a_thread_short_is_refused(store):
    graph, chat = graph_of(TurnstoreSaver(store)), store.conversation("t")
    say(graph, "a")
    chat.append(user("an aside"))
    with refused("invalid", "LangGraph"):
        chat.fork("short", until=1)
    chat.fork("whole", until=2)
    assert say(graph, "b", {"configurable": {"thread_id": "whole"}}) == ["a", "A", "b", "B"]


def test_a_run_reopens_a_thread_that_was_swept(store):
    graph = graph_of(TurnstoreSaver(store))
    say(graph, "a")
    store.conversation("t").time_out()
    assert say(graph, "b") == shown(store) == ["a", "A", "b", "B"]


def test_one_string_is_not_taken_for_a_list_of_ids(store):
    saver = TurnstoreSaver(store)
    say(graph_of(saver), "a")
    for wrong in (lambda: saver.prune("to", strategy="delete"), lambda: saver.delete_for_runs("run")):
        with refused("invalid"):
            wrong()
    assert shown(store) == ["a", "A"]


def test_prune_erases_old_branches_and_copy_is_independent(store):
    saver = TurnstoreSaver(store)
    graph = graph_of(saver)
    say(graph, "a")
    earlier = graph.get_state(THREAD).config
    say(graph, "abandoned " * 40)
    say(graph, "c", earlier)
    saver.copy_thread("t", "copy")
    saver.prune(["t"])
    assert len(list(saver.list(THREAD))) == 1
    assert everything(store).count("abandoned " * 40) == 1  # The copy's.
    assert say(graph, "d") == ["a", "A", "c", "C", "d", "D"]
    copied = {"configurable": {**earlier["configurable"], "thread_id": "copy"}}
    assert say(graph, "e", copied) == shown(store, "copy") == ["a", "A", "e", "E"]
    saver.delete_thread("t")
    assert say(graph, "f") == ["f", "F"]


def test_deleting_the_last_run_takes_its_messages_out(store):
    saver = TurnstoreSaver(store)
    for text in ["a", "regretted " * 40]:
        say(graph_of(saver), text, {**THREAD, "metadata": {"run_id": text[0]}})
    saver.delete_for_runs(["r"])
    assert shown(store) == ["a", "A"] and "regretted" not in everything(store)


def test_prune_keeps_what_a_delta_channel_needs(store):
    class State(TypedDict):
        numbers: Annotated[list, DeltaChannel(lambda state, writes: sum(writes, state), snapshot_frequency=4)]

    saver = TurnstoreSaver(store)
    graph = graph_of(saver, lambda state: {"numbers": [0]}, state=State)
    for number in range(1, 6):
        graph.invoke({"numbers": [number]}, THREAD)
    saver.prune(["t"])
    assert len(list(saver.list(THREAD))) < 8
    assert graph.get_state(THREAD).values == {"numbers": [1, 0, 2, 0, 3, 0, 4, 0, 5, 0]}


def test_parallel_tasks_all_keep_their_writes(store):
    class State(TypedDict):
        names: Annotated[list, operator.add]

    builder = StateGraph(State)
    for name in "abcdefgh":
        builder.add_node(name, lambda state, name=name: {"names": [name * 300]}).add_edge(START, name)
    graph = builder.compile(checkpointer=TurnstoreSaver(store))
    assert graph.invoke({"names": []}, THREAD) == graph.get_state(THREAD).values
    assert all(task.result for task in list(graph.get_state_history(THREAD))[1].tasks)


def test_other_writers_messages_stay(store):
    graph, chat = graph_of(TurnstoreSaver(store)), store.conversation("t")
    say(graph, "a")
    chat.append(user("an aside"))
    assert say(graph, "b") == ["a", "A", "b", "B"]
    assert shown(store) == ["a", "A", "an aside", "b", "B"]


def test_the_thread_goes_on_after_its_messages_are_changed_or_removed(store):
    graph, chat, long = graph_of(TurnstoreSaver(store)), store.conversation("t"), "private " * 40
    say(graph, long)
    question, reply = chat.entries()
    chat.update(question.id, HumanMessage("[erased]", id=question.id))
    chat.remove(reply.id)
    assert "private" not in everything(store).lower()
    assert say(graph, "b") == shown(store) == ["[erased]", "b", "B"]
    assert len(list(graph.get_state_history(THREAD))) == 6

    # The same text again is no longer taken for the erased one.
    say(graph, long)
    assert list(graph.get_state_history(THREAD))[2].tasks[0].result["messages"][0].content == long
    assert store.verify().ok


def test_a_reply_is_billed_once_whatever_becomes_of_it(store):
    def model(state):
        usage = {"input_tokens": 100, "output_tokens": 5, "total_tokens": 105}
        return {"messages": [AIMessage("x", usage_metadata=usage, response_metadata={"model_name": "gpt-5"})]}

    graph = graph_of(TurnstoreSaver(store), model)
    first, reply = graph.invoke({"messages": [("user", "a")]}, THREAD)["messages"]
    graph.update_state(THREAD, {"messages": [first.model_copy(update={"content": "edited"})]})
    graph.update_state(THREAD, {"messages": [reply.model_copy(update={"content": "y"})]})
    assert shown(store) == ["edited", "y"]
    assert [(row.model, row.input_tokens) for row in store.usage(by=["model"])] == [("gpt-5", 100)]


@pytest.mark.parametrize("durability", ["sync", "async", "exit"])
@pytest.mark.parametrize("is_nested", [False, True])
def test_a_thread_that_is_deleted_in_a_run_stays_deleted(memory, durability, is_nested):
    def delete(state):
        if state["messages"][-1].content == "delete":
            memory.conversation("t").delete()
        return echo(state)

    graph = graph_of(TurnstoreSaver(memory), delete, graph_of(None) if is_nested else echo)
    say(graph, "a")
    with refused("not_found"):
        say(graph, "delete", durability=durability)
    assert list(memory.list()) == []
    assert say(graph, "b", durability=durability) == shown(memory) == ["b", "B", "B"]


def test_a_turn_is_six_operations_that_send_only_what_is_new(memory, monkeypatch):
    graph = graph_of(TurnstoreSaver(memory))
    for _ in range(10):
        say(graph, "old " * 100)
    sent, encode = [], turnstore._handle.encode
    monkeypatch.setattr(turnstore._handle, "encode", lambda *call: sent.append(encode(*call)) or sent[-1])
    say(graph, "new")
    assert len(sent) == 6 and b"old " not in b"".join(sent).lower()


@pytest.mark.parametrize("shape", ["subgraph", "send", "trimming"])
def test_space_grows_with_the_turns_and_not_with_their_square(memory, shape):
    def trim(state):
        return {"messages": [RemoveMessage(id=old.id) for old in state["messages"][:-6]]}

    builder = StateGraph(MessagesState).add_node("echo", graph_of(None) if shape == "subgraph" else echo)
    builder.add_conditional_edges(START, lambda state: Send("echo", state) if shape == "send" else "echo")
    if shape == "trimming":
        builder.add_node(trim).add_edge("echo", "trim")
    graph, sizes = builder.compile(TurnstoreSaver(memory)), []
    for turn in range(12, 30):
        say(graph, f"{turn} " * 200, durability="sync")
        sizes += [len(everything(memory))] if turn % 6 == 5 else []
    assert sizes[2] - sizes[1] < 1.03 * (sizes[1] - sizes[0])


async def test_overlapping_calls_in_turns_lose_nothing(store):
    graph = graph_of(TurnstoreSaver(store))

    def call(text):
        with in_turn(graph, THREAD) as held:
            say(held, text)

    async def call_async(text):
        async with in_turn(graph, THREAD) as held:
            await held.ainvoke({"messages": [("user", text)]}, THREAD)

    with ThreadPoolExecutor() as pool:
        blocking = [asyncio.wrap_future(pool.submit(call, text)) for text in "abc"]
        await asyncio.gather(*blocking, *map(call_async, "def"))
    said = texts(graph.get_state(THREAD).values)
    assert sorted(said[::2]) == list("abcdef") and said == shown(store)


def test_a_graph_whose_turn_was_cancelled_writes_no_more(store):
    def cancelled(state):
        store.conversation("t").cancel()
        return echo(state)

    with refused("lease_lost"), in_turn(graph_of(TurnstoreSaver(store), cancelled), THREAD) as held:
        say(held, "a", durability="sync")
    assert shown(store) == ["a"]


def test_a_path_in_place_of_a_store_is_refused():
    with refused("invalid", "an open store or a turn, not a str"):
        TurnstoreSaver("app.db")


def test_langchain_messages_are_appended_as_they_are(store):
    call = {"name": "lookup", "args": {"order": 7}, "id": "call_1"}
    messages = [HumanMessage("Hi"), AIMessage("", tool_calls=[call]), ToolMessage("shipped", tool_call_id="call_1")]
    chat = store.conversation("t")
    with refused("invalid", "langchain"):
        chat.append(messages)
    chat.append(messages[0], format="langchain")
    chat.append(messages[1:], format="langchain")
    assert chat.messages() == messages_to_dict(messages)
    assert messages_from_dict(chat.messages()) == messages
    assert [message["role"] for message in chat.messages(format="openai-chat")] == ["user", "assistant", "tool"]
