"""Results as the native module parses them, and a request that is parsed only when it is read."""

import copy
import dataclasses
import json
import pickle
import random

import pytest

from support import assistant, refused, user


def test_results_are_what_json_loads_gives(memory):
    seeded = random.Random(3)
    letters = [*'a"\\/\b\f\n\r\t\0\x7fé€😀u', "\ud83d", "\ude00", "\U0010ffff", "role"]
    numbers = [0, -1, 2**63 - 1, 2**63, -(2**63) - 1, 10**40, 0.1, -0.0, 1e22, 5e-324, 1.0]

    def text():
        return "".join(seeded.choices(letters, k=seeded.choice([0, 1, 2, 5, 40])))

    def value(depth):
        if depth == 0 or seeded.random() < 0.3:
            return seeded.choice([text(), text(), seeded.choice(numbers), True, False, None])
        items = [value(depth - 1) for _ in range(seeded.randrange(5))]
        return seeded.choice([items, {text(): item for item in items}])

    values, chat = [{"value": value(4)} for _ in range(300)], memory.conversation("c")
    # Written with every escape that JSON has, which the package's own encoder avoids.
    arguments = json.dumps({"messages": values, "format": "opaque"}).replace("/", "\\/")
    chat._native.call("append", arguments.encode()).wait()
    chat.append(values, format="opaque")
    assert repr(chat.messages()) == repr(json.loads(json.dumps(values)) * 2)


@pytest.fixture
def chat(memory):
    chat = memory.conversation("c")
    chat.append([user('Is "model": é?'), assistant("No."), user("Why?")])
    return chat


@pytest.mark.parametrize("profile", ["openai-chat", "anthropic", "gemini", "bedrock"])
def test_a_body_is_the_request_with_more_fields_and_makes_no_objects(chat, profile):
    context = chat.context(profile)
    plain, whole = context.body(), context.body(model="m", stream=True)
    assert "request" not in vars(context)
    assert json.loads(plain) == context.request
    assert json.loads(whole) == {**context.request, "model": "m", "stream": True}


def test_a_body_has_each_key_once_and_follows_changes_to_the_request(chat):
    assert chat.context("openai-chat").body(messages=[]) == b'{"messages":[]}'
    context = chat.context("openai-chat")
    context.kwargs["messages"].pop()
    assert len(json.loads(context.body())["messages"]) == 2
    assert len(chat.context("openai-chat").request["messages"]) == 3
    with refused("invalid", "temperature"):
        chat.context("openai-chat").body(temperature=float("nan"))


@pytest.mark.parametrize("profile", ["openai-chat", "gemini"])
def test_a_context_that_has_not_been_read_is_a_whole_dataclass(chat, profile):
    read = chat.context(profile)
    assert read.request is read.request and read.kwargs
    for clone in [copy.copy, copy.deepcopy, dataclasses.replace, lambda it: pickle.loads(pickle.dumps(it))]:
        cloned = clone(chat.context(profile))
        assert cloned == read and json.loads(cloned.body()) == read.request
    assert dataclasses.asdict(chat.context(profile)) == dataclasses.asdict(read)
    assert repr(chat.context(profile)) == repr(read)
    assert not hasattr(read, "requests")
