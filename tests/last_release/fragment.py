"""Runs a fragment of the manual, with the names that it takes for granted. Stand-ins answer for the models."""

import ast
import asyncio
import inspect
import sys
from pathlib import Path
from types import SimpleNamespace

import turnstore

SOURCE = Path(sys.argv[1]).read_text()
QUESTION = {"role": "user", "content": "Where is my order?"}
ANSWER = {"role": "assistant", "content": "It ships today."}


def plain_names():
    store = turnstore.open(":memory:")
    chat = store.conversation("support-42")
    call = {"id": "call_1", "type": "function", "function": {"name": "track", "arguments": "{}"}}
    chat.append(QUESTION)
    chat.append({"role": "assistant", "tool_calls": [call]})
    chat.append({"role": "tool", "tool_call_id": "call_1", "content": "On its way."})
    claude = SimpleNamespace(
        create=lambda **_: {"type": "message", **ANSWER, "content": [{"type": "text", "text": "Hi"}]}
    )
    gpt = SimpleNamespace(create=lambda **_: {"object": "chat.completion", "choices": [{"message": ANSWER}]})

    def first_event_ends_it(*_):
        sys.exit(0)

    return {
        "store": store,
        "chat": chat,
        "client": SimpleNamespace(messages=claude, chat=SimpleNamespace(completions=gpt)),
        "tools": [{"name": "track", "input_schema": {"type": "object"}}],
        "arguments": {"ref": "m3"},
        "message": QUESTION,
        "cart": ["book"],
        "cursor": 0,
        "send": print,
        **({"print": first_event_ends_it} if ".follow(" in SOURCE else {}),
    }


async def agents_names():
    from agents import Agent, RunConfig, Runner
    from agents.testing import ScriptedModel, assistant_message

    from turnstore.openai_agents import TurnstoreSession

    script = [[assistant_message("It ships today.", item_id=f"msg_{n}")] for n in range(2)]
    return {
        "agent": Agent(name="Support", model=ScriptedModel(script)),
        "chat": (await turnstore.open_async(":memory:")).conversation("support-42"),
        "text": QUESTION["content"],
        **{used.__name__: used for used in (RunConfig, Runner, TurnstoreSession)},
    }


def langgraph_names():
    from langgraph.checkpoint.memory import InMemorySaver
    from langgraph.graph import START, MessagesState, StateGraph

    from turnstore.langgraph import TurnstoreSaver

    store = turnstore.open(":memory:")
    config = {"configurable": {"thread_id": "support-42"}}
    builder = StateGraph(MessagesState).add_node("answer", lambda _: {"messages": [ANSWER]}).add_edge(START, "answer")
    old, new = builder.compile(InMemorySaver()), builder.compile(TurnstoreSaver(store))
    old.invoke({"messages": [QUESTION]}, config)
    return {"store": store, "config": config, "builder": builder, "graph": new, "new_graph": new, "old_graph": old}


async def run_with_await(code):
    await eval(code, await agents_names())


code = compile(SOURCE, sys.argv[1], "exec", flags=ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
if code.co_flags & inspect.CO_COROUTINE:
    asyncio.run(run_with_await(code))
else:
    exec(code, {"turnstore": turnstore, **(langgraph_names() if "graph" in SOURCE else plain_names())})
