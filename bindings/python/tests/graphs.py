"""Small graphs for the tests of the LangGraph adapter."""

from langchain_core.messages import AIMessage, RemoveMessage
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import interrupt

THREAD = {"configurable": {"thread_id": "t"}}


def echo(state):
    return {"messages": [AIMessage(state["messages"][-1].content.upper())]}


def graph_of(saver, *nodes, state=MessagesState, **options):
    named = [(f"node{at}", node) for at, node in enumerate(nodes or [echo])]
    return StateGraph(state).add_sequence(named).add_edge(START, "node0").compile(checkpointer=saver, **options)


def say(graph, text, config=THREAD, **options):
    return texts(graph.invoke({"messages": [("user", text)]}, config, **options))


def texts(values):
    return [message.content for message in values.get("messages", [])]


def shown(store, thread="t"):
    return [message["content"] for message in store.conversation(thread).messages(format="openai-chat")]


def eventful_graph(saver):
    """It has a subgraph that asks about a question, and keeps only four messages."""

    def ask(state):
        is_question = state["messages"][-1].content.endswith("?")
        return {"messages": [AIMessage(interrupt("May I?"))]} if is_question else {}

    def forget(state):
        return {"messages": [RemoveMessage(id=old.id) for old in state["messages"][:-4]]}

    return graph_of(saver, graph_of(None, echo, ask), forget)


def live_eventfully(saver):
    """Leaves a thread with a branch, forgotten messages, long text, and an interrupt that waits in a subgraph."""
    graph = eventful_graph(saver)
    say(graph, "a" * 300)
    earlier = graph.get_state(THREAD).config
    say(graph, "abandoned")
    say(graph, "b" * 300, earlier)
    say(graph, "c")
    say(graph, "d?")


def story(saver):
    """All that a saver says of the thread, apart from ids and times."""
    found = list(saver.list(THREAD))
    places = {each.config["configurable"]["checkpoint_id"]: at for at, each in enumerate(found)}

    def plain(value):
        if isinstance(value, list | tuple):
            return [plain(item) for item in value]
        if isinstance(value, dict):
            return {name: plain(item) for name, item in value.items()}
        return getattr(value, "content", getattr(value, "value", value))

    return [
        (
            each.metadata["step"],
            each.parent_config and places[each.parent_config["configurable"]["checkpoint_id"]],
            plain(each.checkpoint["channel_values"]),
            [(channel, plain(value)) for _, channel, value in each.pending_writes],
        )
        for each in found
    ]
