"""The size and the speed of a `MessagesState` thread, in turnstore and in LangGraph's SQLite saver.

    scripts/build-python --release && .venv/bin/python bench/langgraph_size.py

Each turn has two messages of 500 characters. It fails if 200 turns take over 1.86 MB, if 400 take over 2.2 times as
much, or if turns 181 to 200 are not 1.3 times as fast as in the SQLite saver.
"""

import random
import statistics
import string
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

from langchain_core.messages import AIMessage, HumanMessage
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import START, MessagesState, StateGraph

import turnstore
from turnstore.langgraph import TurnstoreSaver

MOST_MEGABYTES, MOST_GROWTH, LEAST_SPEEDUP = 1.86, 2.2, 1.3


@contextmanager
def turnstore_saver(path: str) -> Iterator[TurnstoreSaver]:
    with turnstore.open(path) as store:
        yield TurnstoreSaver(store)
        store.search("index")  # A search brings its index up to date, which counts too.


def measure(
    name: str, open_saver: Callable[[str], AbstractContextManager[BaseCheckpointSaver[Any]]], turns: int
) -> tuple[float, float]:
    """Prints and gives the size in MB, and the median milliseconds of the last 20 turns."""
    seeded = random.Random(7)
    words = ["".join(seeded.choices(string.ascii_lowercase, k=seeded.randint(2, 9))) for _ in range(2000)]

    def text() -> str:
        return " ".join(seeded.choices(words, k=250))[:500]

    def reply(state: MessagesState) -> MessagesState:
        return {"messages": [AIMessage(text())]}

    with tempfile.TemporaryDirectory() as folder:
        with open_saver(f"{folder}/graph.db") as saver:
            graph = StateGraph(MessagesState).add_node(reply).add_edge(START, "reply").compile(saver)
            times = []
            for _ in range(turns):
                question, start = HumanMessage(text()), time.perf_counter()
                graph.invoke({"messages": [question]}, {"configurable": {"thread_id": "thread"}})
                times.append(time.perf_counter() - start)
        milliseconds = statistics.median(times[-20:]) * 1000
        megabytes = sum(file.stat().st_size for file in Path(folder).iterdir()) / 1e6
    print(f"{name:<12} {turns} turns  {megabytes:6.2f} MB  {milliseconds:5.1f} ms a turn")
    return megabytes, milliseconds


peer_size, peer_time = measure("SqliteSaver", SqliteSaver.from_conn_string, 200)
size, turn_time = measure("turnstore", turnstore_saver, 200)
growth, speedup = measure("turnstore", turnstore_saver, 400)[0] / size, peer_time / turn_time
print(f"{peer_size / size:.0f} times smaller and {speedup:.2f} times as fast")
print(f"twice the turns take {growth:.2f} times the space")
sys.exit(size > MOST_MEGABYTES or growth > MOST_GROWTH or speedup < LEAST_SPEEDUP)
