"""What a model node is given, and how a killed run goes on."""

import pytest
from langchain_core.messages import AIMessage, HumanMessage, SystemMessage
from langgraph.checkpoint.memory import InMemorySaver

import turnstore
from graphs import THREAD, echo, graph_of, say, shown, texts
from support import die, refused, run_until_killed
from turnstore.langgraph import TurnstoreSaver, acontext_messages, context_messages

MODEL = "openai:gpt-5"


def text_of(messages):
    return " ".join(message.text for message in messages)


@pytest.mark.parametrize(("durability", "is_nested"), [("async", False), ("exit", False), ("async", True)])
def test_a_node_gets_the_pins_the_notes_and_what_fits(memory, durability, is_nested):
    requests = []

    def model(state):
        requests.append(context_messages([SystemMessage("Be brief."), *state["messages"]], model=MODEL, budget=800))
        return {"messages": [AIMessage("Noted")]}

    graph, chat = (
        graph_of(TurnstoreSaver(memory), graph_of(None, model) if is_nested else model),
        memory.conversation("t"),
    )
    chat.pin("policy", "No refunds.")
    for turn in range(8):
        if turn == 6:
            chat.note("It is raining.")
        said = say(graph, f"Question {turn}: " + "word " * 200, durability=durability)

    assert text_of(requests[-1]).startswith("Be brief.") and "No refunds." in text_of(requests[-1])
    assert [f"Question {turn}" in text_of(request) for turn, request in enumerate(requests)] == [True] * 8
    assert "Question 1" not in text_of(requests[-1]) and len(text_of(requests[-1]).split()) < 800
    assert ["raining" in text_of(request) for request in requests[5:]] == [False, True, False]
    assert said == shown(memory) and len(said) == len(chat.tree()) == 16


async def test_a_call_without_a_result_is_repaired_and_the_summary_is_used(async_store):
    async def model(state):
        request.extend(await acontext_messages(state["messages"], model=MODEL))
        return {}

    request, saver = [], TurnstoreSaver(async_store)
    old = [kind(f"Old {number}") for number in range(4) for kind in (HumanMessage, AIMessage)]
    await graph_of(saver, lambda state: {}).ainvoke({"messages": old}, THREAD)
    await async_store.conversation("t").compact(summary="They talked.", keep=2)
    call = AIMessage("", tool_calls=[{"name": "look_up", "args": {}, "id": "call_1"}])
    await graph_of(saver, model).ainvoke({"messages": [("user", "Look"), call, ("user", "Hello?")]}, THREAD)
    assert [message.type for message in request[-3:]] == ["ai", "tool", "human"]
    assert "They talked." in text_of(request) and "Old 0" not in text_of(request)


def test_a_list_of_the_nodes_own_choice_leaves_the_log_alone(memory):
    def model(state):
        return {"messages": [AIMessage(text_of(context_messages(state["messages"][-1:], model=MODEL)))]}

    graph = graph_of(TurnstoreSaver(memory), model)
    say(graph, "a")
    assert say(graph, "b") == shown(memory) == ["a", "a", "b", "b"]
    with refused("invalid", "TurnstoreSaver"):
        say(graph_of(InMemorySaver(), model), "a")


def test_a_run_that_is_killed_goes_on_from_its_last_step(store, location):
    async def main():
        say(graph_of(TurnstoreSaver(turnstore.open(location)), echo, lambda state: die()), "a", durability="sync")

    run_until_killed(main)
    graph = graph_of(TurnstoreSaver(store), lambda state: 1 / 0, lambda state: {"messages": [AIMessage("done")]})
    assert texts(graph.invoke(None, THREAD)) == shown(store) == ["a", "A", "done"]
