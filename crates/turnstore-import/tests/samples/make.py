"""Writes the samples of the OpenAI Agents SDK, LangChain and LangGraph, and what the libraries read back from them.

pip install 'openai-agents[encrypt]==0.28.0' langchain-community==0.4.2 greenlet langgraph langgraph-checkpoint-sqlite
python make.py
"""

import asyncio
import json
import os
import shutil
from pathlib import Path

from agents import SQLiteSession, set_tracing_disabled
from agents.extensions.memory import AdvancedSQLiteSession
from agents.extensions.memory.encrypt_session import EncryptedSession
from langchain_community.chat_message_histories import SQLChatMessageHistory
from langchain_core.messages import AIMessage, HumanMessage, SystemMessage, ToolMessage, messages_to_dict
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import START, MessagesState, StateGraph

HERE = Path(__file__).parent
ITEMS = [
    {"role": "user", "content": "Wo ist mein Paket? 📦"},
    {"type": "function_call", "call_id": "call_1", "name": "track", "arguments": '{"order": 17}'},
    {"type": "function_call_output", "call_id": "call_1", "output": "in transit"},
    {"role": "assistant", "content": "It is on its way."},
    {"role": "user", "content": "Cancel it."},
    {"role": "assistant", "content": "Cancelled."},
]


def fresh(name: str) -> Path:
    folder = HERE / name
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def expect(folder: Path, conversations: dict[str, object]) -> None:
    (folder / "messages.json").write_text(json.dumps(conversations, ensure_ascii=False) + "\n", encoding="utf-8")


async def sessions() -> None:
    folder = fresh("openai-agents/plain")
    first, second = (SQLiteSession(name, folder / "sessions.db") for name in ("first", "second"))
    for item in ITEMS:
        await first.add_items([item])
        await second.add_items([{"role": "user", "content": "ok"}])
    await second.pop_item()
    expect(folder, {"first": await first.get_items(), "second": await second.get_items()})
    first.close()
    second.close()


async def branches() -> None:
    folder = fresh("openai-agents/branches")
    session = AdvancedSQLiteSession(session_id="order", db_path=folder / "sessions.db", create_tables=True)
    await session.add_items(ITEMS)
    await session.create_branch_from_turn(2, "keep")
    await session.add_items([{"role": "user", "content": "Keep it."}, {"role": "assistant", "content": "Kept."}])
    await session.switch_to_branch("main")
    await session.add_items([{"role": "user", "content": "Thanks."}])
    expect(folder, {"order": await session.get_items(), "order/keep": await session.get_items(branch_id="keep")})
    session.close()


async def encrypted() -> None:
    session = SQLiteSession("secret", fresh("openai-agents/encrypted") / "sessions.db")
    await EncryptedSession("secret", session, encryption_key="a sample key").add_items(ITEMS[:1])
    session.close()


def langchain() -> None:
    folder = fresh("langchain/sql")
    url = f"sqlite:///{folder / 'history.db'}"
    first, second = (SQLChatMessageHistory(name, connection=url) for name in ("first", "second"))
    usage = {"input_tokens": 30, "output_tokens": 7, "total_tokens": 37}
    call = {"id": "call_1", "name": "track", "args": {"order": 17}}
    for message in [
        SystemMessage("Be brief."),
        HumanMessage("Wo ist mein Paket? 📦"),
        AIMessage("", tool_calls=[call], usage_metadata=usage, response_metadata={"model_name": "sample-model"}),
        ToolMessage("in transit", tool_call_id="call_1"),
        AIMessage("It is on its way."),
    ]:
        first.add_message(message)
        second.add_user_message("ok")
    expect(folder, {history.session_id: messages_to_dict(history.messages) for history in (first, second)})


def langgraph() -> None:
    def track(_: MessagesState) -> MessagesState:
        call = AIMessage("", tool_calls=[{"id": "call_1", "name": "track", "args": {"order": 17}}])
        return {"messages": [call, ToolMessage("in transit", tool_call_id="call_1")]}

    with SqliteSaver.from_conn_string(str(fresh("langgraph/sqlite") / "checkpoints.db")) as saver:
        graph = StateGraph(MessagesState).add_node(track).add_edge(START, "track").compile(saver)
        graph.invoke({"messages": [HumanMessage("Wo ist mein Paket? 📦")]}, {"configurable": {"thread_id": "order"}})


if __name__ == "__main__":
    os.environ["LANGSMITH_TRACING"] = "false"
    set_tracing_disabled(True)
    for make in (sessions, branches, encrypted):
        asyncio.run(make())
    langchain()
    langgraph()
