"""Files that LangGraph's own `SqliteSaver` has written."""

import dataclasses
import datetime
import decimal
import operator
import sqlite3
import uuid
from contextlib import closing
from typing import Annotated, Any

import ormsgpack
import pytest
from langchain_core.documents import Document
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Command, Send, interrupt

from turnstore.langgraph import TurnstoreSaver

CONFIG = {"configurable": {"thread_id": "t"}}
VALUES = {
    "when": datetime.datetime(2026, 3, 2, tzinfo=datetime.timezone.utc),
    "exact": [decimal.Decimal("1.10"), uuid.UUID(int=7), {1, 2}, 2**63, 0.1, float("-inf"), b"text", b"\xff\0"],
    "keys": [{1: "one"}, {"$": ["extension", [0, []]]}, {"__serde__": ["pickle", ""]}, {"__messages__": 1}],
    "inner": [Document("A page"), ToolMessage("Out", tool_call_id="c", artifact=[HumanMessage("In")])],
}


@dataclasses.dataclass
class Order:
    number: int


class State(MessagesState):
    extra: Any
    parts: Annotated[list[int], operator.add]


def graph(saver):
    def approve(state):
        return {"messages": [AIMessage(f"Refund: {interrupt({'amount': 5})}")]}

    def answer(state):
        usage = {"input_tokens": 3, "output_tokens": 2, "total_tokens": 5}
        return {"messages": [AIMessage(f"Seen: {state['messages'][-1].content}", usage_metadata=usage)]}

    def route(state):
        return "refund" if "refund" in state["messages"][-1].content else [Send("part", n) for n in (1, 2)]

    refund = StateGraph(State).add_node(approve).add_edge(START, "approve").compile()
    builder = StateGraph(State).add_node(answer).add_node("refund", refund).add_node("part", lambda n: {"parts": [n]})
    return builder.add_edge(START, "answer").add_conditional_edges("answer", route).compile(saver)


def everything(saver):
    found = sorted(saver.list(None), key=lambda saved: saved.checkpoint["id"])
    return [(it.config, it.parent_config, it.checkpoint, it.metadata, it.pending_writes) for it in found]


@pytest.fixture
def file(tmp_path):
    return str(tmp_path / "checkpoints.sqlite")


@pytest.fixture
def old(file):
    with SqliteSaver.from_conn_string(file) as saver:
        yield saver


def test_every_checkpoint_comes_over_and_a_paused_thread_goes_on(store, old, file):
    graph(old).invoke({"messages": ["Hello"], "extra": VALUES}, CONFIG)
    first = graph(old).get_state(CONFIG).config
    graph(old).invoke({"messages": ["Dropped"]}, CONFIG)
    assert store.import_history(file, dry_run=True).messages == store.import_history(file).messages == 4

    graph(old).invoke({"messages": ["A refund"]}, first)
    report, new = store.import_history(file), TurnstoreSaver(store)
    assert (report.sources[0].kind, report.messages, report.problems) == ("langgraph", 2, [])
    assert everything(new) == everything(old)
    chat = store.conversation("t")
    assert [entry.version_count for entry in chat.entries()] == [1, 1, 2, 1]

    assert [paused.value for paused in graph(new).get_state(CONFIG).interrupts] == [{"amount": 5}]
    assert graph(new).invoke(Command(resume="yes"), CONFIG)["messages"][-1].content == "Refund: yes"
    assert store.import_history(file).records == 0
    assert chat.messages(format="openai-chat")[-1]["content"] == "Refund: yes"
    assert store.usage()[0].output_tokens == 3 * 2


def test_a_type_of_the_users_must_be_listed(memory, old, file):
    graph(old).invoke({"messages": ["Hello"]}, CONFIG)
    graph(old).invoke({"messages": ["Again"], "extra": {Order(7).number: [Order(7)]}}, CONFIG)
    [problem] = memory.import_history(file).problems
    assert (problem.kind, memory.list().items) == ("unsupported", [])
    assert f"{__name__}.Order" in problem.message

    assert memory.import_history(file, allow_types=[f"{__name__}.Order"]).problems == []
    assert graph(TurnstoreSaver(memory)).get_state(CONFIG).values["extra"] == {7: [Order(7)]}


def extension(code, *content):
    return ormsgpack.Ext(code, ormsgpack.packb(content))


CALL = extension(1, "builtins", "print", ["Loaded"])
MESSAGE = ("langchain_core.messages.ai", "AIMessage")


@pytest.mark.parametrize(
    ("kind", "blob", "cause"),
    [
        ("msgpack", ormsgpack.packb(CALL), "builtins.print"),
        ("msgpack", ormsgpack.packb(extension(5, *MESSAGE, {"content": [CALL]}, "")), "builtins.print"),
        ("msgpack", ormsgpack.packb(extension(5, *MESSAGE, "text", CALL)), "builtins.print"),
        ("msgpack", ormsgpack.packb(extension(7, [extension(0, "builtins", "set", [CALL])])), "builtins.print"),
        ("msgpack", ormsgpack.packb(extension(3, "pathlib", "Path", "a", "touch")), "method"),
        ("json", b'[{"lc": 2, "type": "constructor", "id": ["builtins", "print"]}]', "builtins.print"),
        ("json", b'{"lc": 2, "type": "constructor", "id": ["pathlib", "Path"], "method": "touch"}', "Path.touch"),
        ("json", b'{"lc": 1, "type": "secret", "id": ["A_KEY"]}', "secret"),
        ("pickle", b"N.", "pickle"),
        ("msgpack+aes", b"\xff", "copy_from"),
        ("msgpack", b"\x91" * 100_000, "no msgpack"),
    ],
    ids=range(11),
)
def test_nothing_is_stored_that_would_run_code(memory, old, file, kind, blob, cause):
    old.setup()
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("INSERT INTO writes VALUES ('t', '', '1', 'task', '', 0, 'extra', ?, ?)", (kind, blob))
    report = memory.import_history(file)
    assert (report.faults, memory.list().items) == (1, [])
    assert cause in report.problems[0].message


def test_a_thread_of_javascripts_saver(memory, old, file):
    old.setup()
    message = '{"lc":1,"type":"constructor","id":["langchain_core","messages","HumanMessage"],"kwargs":{"content":"Hi","name":{"lc":2,"type":"undefined"}}}'  # noqa: E501
    checkpoint = f'{{"v":4,"id":"1","channel_values":{{"messages":[{message}]}},"channel_versions":{{"messages":1}}}}'
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("INSERT INTO checkpoints VALUES ('t', '', '1', NULL, 'json', ?, '{}')", (checkpoint,))
    assert memory.import_history(file).problems == []
    assert memory.conversation("t").messages(format="openai-chat") == [{"role": "user", "content": "Hi"}]


def test_another_files_thread_with_the_same_id_is_not_mixed_in(memory, old, file, tmp_path):
    graph(old).invoke({"messages": ["Mine"]}, CONFIG)
    with SqliteSaver.from_conn_string(str(tmp_path / "other.sqlite")) as other:
        graph(other).invoke({"messages": ["Theirs"]}, CONFIG)
    assert [problem.kind for problem in memory.import_history(tmp_path).problems] == ["taken"]
    assert everything(TurnstoreSaver(memory)) == everything(old)
