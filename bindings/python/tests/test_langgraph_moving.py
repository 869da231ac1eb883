"""Threads that come from elsewhere: other savers, exports, and format version 1."""

import dataclasses
import json
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import TypedDict

import ormsgpack
import pytest
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver
from langgraph.types import Command

import turnstore
from graphs import THREAD, eventful_graph, graph_of, live_eventfully, say, shown, story, texts
from support import refused
from turnstore.langgraph import TurnstoreSaver

TESTS = Path(__file__).parent


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """The file of a `SqliteSaver` with an eventful thread, and its story."""
    path = str(tmp_path_factory.mktemp("langgraph") / "graph.db")
    with SqliteSaver.from_conn_string(path) as saver:
        live_eventfully(saver)
        return path, story(saver)


def assert_goes_on(store, expected):
    saver = TurnstoreSaver(store)
    assert story(saver) == expected
    assert shown(store) == ["b" * 300, "B" * 300, "c", "C", "d?"]
    assert store.sweep(idle=0) == []
    graph = eventful_graph(saver)
    assert texts(graph.invoke(Command(resume="yes"), THREAD)) == shown(store) == ["C", "d?", "D?", "yes"]
    abandoned = next(state for state in graph.get_state_history(THREAD) if texts(state.values)[-1:] == ["ABANDONED"])
    assert say(graph, "e", abandoned.config) == shown(store) == ["abandoned", "ABANDONED", "e", "E"]
    saver.prune(["t"])
    assert say(graph, "f") == ["e", "E", "f", "F"]
    assert store.verify().ok and store.conversation("t").scan_state() == []


def test_copy_from_keeps_every_checkpoint_branch_subgraph_and_interrupt(store, original):
    path, expected = original
    with SqliteSaver.from_conn_string(path) as source:
        assert TurnstoreSaver(store).copy_from(source, threads=["other"]) == 0
        assert [TurnstoreSaver(store).copy_from(source) for _ in range(2)] == [len(expected)] * 2
    assert_goes_on(store, expected)


async def test_copy_from_reads_an_async_saver(memory, original):
    async with AsyncSqliteSaver.from_conn_string(original[0]) as source:
        await TurnstoreSaver(memory).acopy_from(source)
    assert story(TurnstoreSaver(memory)) == original[1]


@dataclasses.dataclass
class Order:
    number: int


class State(TypedDict):
    value: object


def test_copy_from_builds_only_the_classes_that_are_listed(memory):
    source, saver = InMemorySaver(), TurnstoreSaver(memory, serde=JsonPlusSerializer(allowed_msgpack_modules=[Order]))
    graph_of(source, lambda state: {}, state=State).invoke({"value": Order(7)}, THREAD)
    with refused("invalid", "Order"):
        saver.copy_from(source)
    assert list(memory.list()) == []
    saver.copy_from(source, allow=[Order])
    assert saver.get(THREAD)["channel_values"]["value"] == Order(7)


@pytest.mark.parametrize("kind", ["msgpack", "nested", "pickle"])
def test_copy_from_runs_nothing_that_a_blob_names(memory, tmp_path, kind):
    folder = tmp_path / "made"
    call = ormsgpack.Ext(0, ormsgpack.packb(["os", "mkdir", str(folder)]))
    blob = {
        "msgpack": ("msgpack", ormsgpack.packb(call)),
        "nested": ("msgpack", ormsgpack.packb(ormsgpack.Ext(0, ormsgpack.packb(["builtins", "set", [call]])))),
        "pickle": ("pickle", f"cos\nmkdir\n(V{folder}\ntR.".encode()),
    }[kind]
    with SqliteSaver.from_conn_string(":memory:") as source:
        source.serde = JsonPlusSerializer(pickle_fallback=True, allowed_msgpack_modules=True)
        say(graph_of(source), "a")
        source.conn.execute("UPDATE writes SET type = ?, value = ?", blob)
        with refused("invalid", "the source"):
            TurnstoreSaver(memory).copy_from(source)
    assert not folder.exists() and list(memory.list()) == []


def test_a_thread_goes_on_after_an_export_and_a_copy_onto_a_deleted_id(store, memory, original, tmp_path):
    saver = TurnstoreSaver(memory)
    live_eventfully(saver)
    saver.copy_thread("t", "spare")
    saver.delete_thread("t")
    saver.copy_thread("spare", "t")
    saver.delete_thread("spare")
    memory.export(tmp_path / "all.jsonl")
    assert store.import_history(tmp_path / "all.jsonl").faults == 0
    assert_goes_on(store, original[1])


@pytest.fixture
def format_1(tmp_path):
    path = tmp_path / "old.db"
    with closing(sqlite3.connect(path)) as db:
        db.executescript((TESTS / "../../../crates/turnstore/migrations/0001_initial.sql").read_text())
        db.executescript((TESTS / "langgraph_format_1.sql").read_text())
    return path


def test_a_thread_of_format_version_1_goes_on(format_1, original):
    with turnstore.open(format_1) as store:
        assert_goes_on(store, original[1])


def test_a_thread_in_an_export_of_format_version_1_goes_on(store, format_1, original, tmp_path):
    lines = [{"turnstore_export": 1}]
    with closing(sqlite3.connect(format_1)) as db:
        db.row_factory = sqlite3.Row
        for table in ("conversations", "messages", "state"):
            placed = {"key", "namespace", "id"} if table == "conversations" else {"conversation"}
            for row in map(dict, db.execute(f"SELECT * FROM {table}")):
                kept = {name: item for name, item in row.items() if item is not None and name not in placed}
                fields = {name: json.loads(item) if isinstance(item, bytes) else item for name, item in kept.items()}
                lines.append({"conversation": "t", "table": table, "row": fields})
    lines.append({"end": {"conversations": 1, "messages": 5}})
    (tmp_path / "old.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
    assert store.import_history(tmp_path / "old.jsonl").faults == 0
    assert_goes_on(store, original[1])
