"""The part of a story that has conversations of its own: a chat, a graph's thread, a Claude session and a trace.

They lie in a second namespace, so that no worker takes the chat's turn.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

import turnstore
from audit import same
from story import Story, user

# So many opaque messages make a run that requests pass over.
TRACE_LENGTH = 130


def store_beside(store: turnstore.Store) -> turnstore.Store:
    return store.namespace(f"beside-{store.namespace_name}")


def route(story: Story) -> dict[str, str]:
    return {"account": "bot", "platform": "chat", "kind": "direct", "chat_id": story.id}


def graph_messages(story: Story, count: int) -> list[Any]:
    return [{"type": "human", "data": {"id": f"g{at}", "content": f"{story.id} {at}"}} for at in range(count)]


def claude_lines(story: Story) -> list[Any]:
    return [{"type": "progress", "uuid": "progress"}, {"type": "user", "uuid": "question", "message": story.question}]


def steps_beside(store: turnstore.Store, story: Story) -> Iterator[tuple[str, Callable[[], object]]]:
    beside = store_beside(store)

    def save(step: int) -> None:
        messages = {"__messages__": [{"__message__": message} for message in graph_messages(story, step)]}
        checkpoint = {"id": str(step), "channel_values": {"messages": messages, "step": step}}
        beside.conversation(f"graph-{story.number}").save_checkpoint(checkpoint, parent="1" if step > 1 else None)

    yield "receive", lambda: beside.receive(route(story), user("Hello"), id="line")
    yield "checkpoint", lambda: save(1)
    yield "checkpoint", lambda: save(2)
    yield "claude", lambda: beside.append_claude_lines("soak", story.id, claude_lines(story))
    trace = beside.conversation(f"trace-{story.number}")
    yield "trace", lambda: trace.append(list(range(TRACE_LENGTH)), format="opaque", key="trace")
    yield "trace", lambda: trace.append(story.question, ids=["question"])


def audit_beside(store: turnstore.Store, stories: list[Story]) -> Counter[str]:
    """Gives the rows that the second namespace must have."""
    beside = store_beside(store)
    for story in stories:
        waiting = beside.conversation(beside.find_conversation(route(story)) or "none").inbox()
        same(f"the inbox beside {story.id}", [line.message for line in waiting], [user("Hello")])
        graph = beside.conversation(f"graph-{story.number}")
        same(f"the thread beside {story.id}", graph.messages(), graph_messages(story, 2))
        transcript = beside.claude_lines("soak", story.id)
        same(f"the session beside {story.id}", transcript and transcript.lines, claude_lines(story))
        request = beside.conversation(f"trace-{story.number}").context("openai-chat").request
        same(f"the request beside {story.id}", request, {"messages": [story.question]})
    count = len(stories)
    return Counter(messages=(TRACE_LENGTH + 4) * count, checkpoints=2 * count, scenes=count)
