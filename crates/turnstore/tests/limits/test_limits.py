"""Each stated limit from both sides, through each interface. TURNSTORE_TEST_LARGE adds the limits of many megabytes."""

import os
import uuid
from dataclasses import dataclass

import pytest
from interfaces import INTERFACES, Refused, encode

import turnstore

MIB = 2**20
HELLO = {"role": "user", "content": "Hello"}


def store_messages(call, messages, **options):
    """Appends, reads back, and builds requests."""
    call("c", "append", messages, **options)
    is_equal = call("c", "messages") == messages  # Outside the assert, which would print it all.
    assert is_equal
    for profile in ["anthropic", "gemini"]:
        assert 0 < call("c", "context", profile, budget=10_000)["tokens"] <= 10_000


def store_named(call, conversation="c", **options):
    call(conversation, "append", [HELLO], **options)
    assert call(conversation, "messages") == [HELLO]


def store_state(call, name, value):
    call("c", "set_state", name, value)
    is_equal = call("c", "get_state", name)["value"] == value
    assert is_equal


def nested(levels):
    return {"a": nested(levels - 1)} if levels else 1


def name_of(size):
    """Bytes count, and not characters."""
    return "é" * (size // 2) + "x" * (size % 2)


def result_of(size):
    result = {"role": "tool", "tool_call_id": "a", "content": ""}
    room = size - len(encode(result))
    return result | {"content": ("The tide is high. " * (room // 18 + 1))[:room]}


def exchange(result):
    call = {"id": "a", "type": "function", "function": {"name": "f", "arguments": "{}"}}
    return [HELLO, {"role": "assistant", "content": None, "tool_calls": [call]}, result]


def nested_call(call, levels):
    use = {"type": "tool_use", "id": "a", "name": "f", "input": nested(levels - 3)}
    store_messages(call, [HELLO, {"role": "assistant", "content": [use]}], format="anthropic")


def whole_write(call, size):
    messages = [message for _ in range(15) for message in exchange(result_of(17 * MIB))]
    rest = size - len(encode(messages + exchange(result_of(100))))
    store_messages(call, messages + exchange(result_of(100 + rest)))


def many_messages(call, count):
    call("c", "append", [HELLO] * count)
    assert len(call("c", "messages")) == count


def search(call, size):
    assert call("known", "search", "high".ljust(size))["items"]


def grep(call, size):
    call("known", "grep_output", "m3", "x" * size)


@dataclass
class Limit:
    name: str
    most: int
    stated_as: str
    attempt: object
    unit_bytes: int = 1


LIMITS = [
    Limit("message nesting", 128, "128 levels", lambda call, n: store_messages(call, [HELLO | nested(n)])),
    Limit("call nesting", 128, "128 levels", nested_call),
    Limit("state nesting", 128, "128 levels", lambda call, n: store_state(call, "s", nested(n))),
    Limit("conversation id", 512, "512 bytes", lambda call, n: store_named(call, name_of(n))),
    Limit("message id", 512, "512 bytes", lambda call, n: store_named(call, ids=[name_of(n)])),
    Limit("sender", 512, "512 bytes", lambda call, n: store_named(call, sender=name_of(n))),
    Limit("key", 512, "512 bytes", lambda call, n: store_named(call, key="k" * n)),
    Limit("state name", 512, "512 bytes", lambda call, n: store_state(call, name_of(n), 1)),
    Limit("search query", 1024, "1024 bytes", search),
    Limit("grep pattern", 4096, "4096 bytes", grep),
]
DATABASES = ["sqlite"]
if os.environ.get("TURNSTORE_TEST_LARGE"):
    DATABASES.append("postgres")
    LIMITS += [
        Limit("message size", 32 * MIB, "32 MiB", lambda call, n: store_messages(call, exchange(result_of(n)))),
        Limit("state size", 32 * MIB, "32 MiB", lambda call, n: store_state(call, "s", "x" * (n - 2))),
        Limit("write size", 256 * MIB, "256 MiB", whole_write),
        Limit("write count", 1_000_000, "1000000 messages", many_messages, unit_bytes=100),
    ]


def capped(limit, seconds_per_mebibyte):
    """Processor time does not depend on the machine's load. The caps suit a build without optimization."""
    size = limit.most * limit.unit_bytes
    memory, seconds = 768 * MIB + 12 * size, 20 + seconds_per_mebibyte * size // MIB
    return ["prlimit", f"--data={memory}", f"--cpu={seconds}", "--core=0"]


@pytest.fixture(params=DATABASES)
def location(request, tmp_path):
    if request.param == "postgres":
        url = os.environ["TURNSTORE_TEST_POSTGRES"]
        yield f"{url}{'&' if '?' in url else '?'}schema=limits_{uuid.uuid4().hex}"
    else:
        yield str(tmp_path / "store.db")
        for file in tmp_path.iterdir():
            file.unlink()


@pytest.mark.parametrize("interface", INTERFACES)
@pytest.mark.parametrize("limit", LIMITS, ids=lambda limit: limit.name.replace(" ", "_"))
class TestLimit:
    @pytest.fixture(autouse=True)
    def store(self, location):
        with turnstore.open(location) as store:
            store.conversation("known").append(exchange(result_of(100)))
            yield store

    def test_at_it_all_works(self, limit, interface, location):
        with INTERFACES[interface](capped(limit, 3), location) as call:
            limit.attempt(call, limit.most)

    def test_past_it_nothing_is_stored(self, limit, interface, location, store):
        before = store.events().items
        with INTERFACES[interface](capped(limit, 1), location) as call:
            with pytest.raises(Refused, match=f"^too_large: .*{limit.stated_as}"):
                limit.attempt(call, limit.most + 1)
            assert len(call("known", "messages")) == 3
        assert store.events().items == before
        assert [info.id for info in store.list().items] == ["known"]
