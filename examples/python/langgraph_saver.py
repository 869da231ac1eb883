"""A LangGraph graph on turnstore, called from several threads at once."""

from concurrent.futures import ThreadPoolExecutor

from langchain_core.messages import AIMessage, HumanMessage
from langchain_core.runnables import RunnableConfig
from langgraph.graph import START, MessagesState, StateGraph

import turnstore
from turnstore.langgraph import TurnstoreSaver, context_messages, in_turn


def reply(state: MessagesState) -> MessagesState:
    messages = context_messages(state["messages"], model="anthropic:claude-sonnet-5", budget=32_000)
    # With a key: return {"messages": [model.invoke(messages)]}
    return {"messages": [AIMessage(f"That was message {len(messages)}.")]}


with turnstore.open(":memory:") as store:
    graph = StateGraph(MessagesState).add_node(reply).add_edge(START, "reply").compile(TurnstoreSaver(store))
    config: RunnableConfig = {"configurable": {"thread_id": "support-42"}}

    def ask(text: str) -> None:
        with in_turn(graph, config) as held:
            held.invoke({"messages": [HumanMessage(text)]}, config)

    with ThreadPoolExecutor() as pool:
        list(pool.map(ask, ["Where is my order?", "Hello?", "It is number 42."]))

    # The thread is an ordinary conversation, for the command line, search and the inspector too.
    for message in store.conversation("support-42").messages(format="openai-chat"):
        print(f"{message['role']}: {message['content']}")
