"""The size on disk of a `MessagesState` thread, in turnstore and in LangGraph's SQLite saver.

    scripts/build-python --release && .venv/bin/python bench/langgraph_size.py

Each turn has two messages of 500 characters. It fails if 200 turns take over 2 MB, or 400 over 2.2 times as much.
"""

import random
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

MOST_MEGABYTES, MOST_GROWTH = 2.0, 2.2


@contextmanager
def turnstore_saver(path: str) -> Iterator[TurnstoreSaver]:
    with turnstore.open(path) as store:
        yield TurnstoreSaver(store)
        store.search("index")  # A search brings its index up to date, which counts too.


def measure(
    name: str, open_saver: Callable[[str], AbstractContextManager[BaseCheckpointSaver[Any]]], turns: int
) -> float:
    """Prints the size and the time, and gives the size in MB."""
    seeded = random.Random(7)
    words = ["".join(seeded.choices(string.ascii_lowercase, k=seeded.randint(2, 9))) for _ in range(2000)]

    def text() -> str:
        return " ".join(seeded.choices(words, k=250))[:500]

    def reply(state: MessagesState) -> MessagesState:
        return {"messages": [AIMessage(text())]}

    with tempfile.TemporaryDirectory() as folder:
        with open_saver(f"{folder}/graph.db") as saver:
            graph = StateGraph(MessagesState).add_node(reply).add_edge(START, "reply").compile(saver)
            start = time.perf_counter()
            for _ in range(turns):
                graph.invoke({"messages": [HumanMessage(text())]}, {"configurable": {"thread_id": "thread"}})
            milliseconds = (time.perf_counter() - start) * 1000 / turns
        megabytes = sum(file.stat().st_size for file in Path(folder).iterdir()) / 1e6
    print(f"{name:<12} {turns} turns  {megabytes:6.2f} MB  {milliseconds:5.1f} ms a turn")
    return megabytes


peer = measure("SqliteSaver", SqliteSaver.from_conn_string, 200)
usual, doubled = measure("turnstore", turnstore_saver, 200), measure("turnstore", turnstore_saver, 400)
print(f"{peer / usual:.0f} times smaller; twice the turns take {doubled / usual:.2f} times the space")
sys.exit(usual > MOST_MEGABYTES or doubled / usual > MOST_GROWTH)
