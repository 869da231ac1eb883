import itertools
import math
import pickle
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta, timezone

import pytest

import turnstore
from support import assistant, refused, user
from turnstore.types import Usage


def test_messages_read_back_as_they_were_given(store):
    odd = {**user("cut \ud83d, NUL \0, 😀, \\ud83d"), "extra": {"big": 10**30, "none": None, "float": 0.1}}
    chat = store.conversation("a")
    appended = chat.append([odd, assistant("Hi")], ids=["one", "two"])
    assert (appended.ids, appended.seqs, appended.added) == (["one", "two"], [1, 2], 2)
    assert chat.messages() == [odd, assistant("Hi")]
    assert chat.pop() == assistant("Hi")


def test_a_few_wide_characters_in_a_long_text_read_back(store):
    messages = [user("a" * (1000 + shift) + "\\é \ud83d😀 中") for shift in range(128)]
    store.conversation("a").append(messages)
    assert store.conversation("a").messages() == messages


def test_times_are_datetimes_in_both_directions(store):
    chat, then = store.conversation("a"), datetime(2024, 5, 6, 7, 8, 9, tzinfo=timezone(timedelta(hours=2)))
    chat.append(user("zoned"), created_at=then)
    chat.append_entries([{"message": user("local"), "created_at": then.astimezone().replace(tzinfo=None)}])
    assert [entry.created_at for entry in chat.entries()] == [then, then]


def test_a_length_of_time_is_seconds_or_a_timedelta(store):
    store.conversation("later").send(user("Hi"), delay=timedelta(hours=1))
    assert store.next_turn(wait=0.01) is None
    store.conversation("now").send(user("Hi"))
    with store.next_turn(wait=math.inf, lease=timedelta(hours=2), max_duration=10_000) as turn:
        assert timedelta(minutes=119) < turn.lease_until - datetime.now(timezone.utc) < timedelta(minutes=121)


def test_a_result_can_be_given_back(store):
    chat, usage = store.conversation("a"), Usage(input_tokens=5, output_tokens=2)
    chat.append_entries([{"message": assistant("Hi"), "usage": usage}])
    assert chat.entries()[0].usage.input_tokens == 5


def test_pages_are_iterable(store):
    for name in "abc":
        store.start(name)
    first = store.list(limit=2)
    assert ([info.id for info in first], len(first), first[0]) == (["c", "b"], 2, first.items[0])
    assert [info.id for info in store.list(cursor=first.cursor)] == ["a"]
    assert not store.namespace("other").list()


def test_null_is_a_value_where_one_is_required(store):
    store.set_state("nothing", None)
    assert store.get_state("nothing").value is None
    assert store.get_state("missing") is None


def test_a_batch_is_all_or_nothing(store):
    chat, message = store.conversation("a"), user("one")
    with chat.batch() as batch:
        batch.append(message)
        message["content"] = "changed afterwards"
        batch.set_state("step", 1)
    assert batch.results[0].seqs == [1]
    with refused("not_found", r"steps\[1\]"), chat.batch() as batch:
        batch.append(user("two"))
        batch.remove("missing")
    with pytest.raises(KeyError), chat.batch() as batch:
        batch.append(user("three"))
        raise KeyError
    assert chat.messages() == [user("one")]


def test_a_batch_neither_drops_nor_repeats_a_write(memory):
    chat = memory.conversation("a")
    batch = chat.batch()
    for text in ("one", "two"):
        with refused("invalid", "inside its `with` block"):
            batch.append(user("outside"))
        with batch:
            batch.append(user(text))
    assert chat.messages() == [user("one"), user("two")]


def test_follow_gives_old_events_and_then_new_ones(store):
    chat = store.conversation("a")
    chat.append(user("one"))
    feed = chat.follow(last=1)
    assert next(feed).kind == "messages.appended"
    with ThreadPoolExecutor() as pool:
        following = pool.submit(next, feed)
        chat.set_state("step", 1)
        assert following.result().kind == "state.set"


def test_a_turn_commits_and_its_delivery_is_acknowledged(store):
    chat = store.conversation("a")
    chat.send(user("one"))
    with store.next_turn() as turn:
        chat.send(user("two"))
        turn.take(key="once")
        turn.take(key="once")
        assert (turn.conversation_id, turn.attempt, turn.inputs) == ("a", 1, [user("one"), user("two")])
        turn.deliver({"text": "Hi"})
        assert store.next_delivery() is None
    with store.next_delivery() as delivery:
        assert delivery.payload == {"text": "Hi"}
    assert [info.state for info in [*chat.turns(), *chat.outbox()]] == ["done", "sent"]


@pytest.mark.parametrize(("raised", "is_ready"), [(ValueError("bad \ud83d"), False), (KeyboardInterrupt(), True)])
def test_an_exception_costs_an_attempt_and_an_interrupt_does_not(store, raised, is_ready):
    chat = store.conversation("a")
    chat.send(user("Hi"))
    chat.deliver("outside")
    for claim, records in [(store.next_turn, chat.turns), (store.next_delivery, chat.outbox)]:
        with pytest.raises(type(raised)), claim():
            raise raised
        if is_ready:
            with claim() as again:
                assert again.attempt == 1
        else:
            # The record shows the backoff. Another claim would race it, since a delivery's is under a second.
            (failed,) = records()
            assert (failed.state, failed.error) == ("waiting", "ValueError: bad ?")
            assert failed.due_at > failed.updated_at


def test_with_leaves_a_turn_that_was_ended_inside_it(store):
    chat = store.conversation("a")
    with chat.turn(user("Delete it")) as turn:
        turn.suspend()
    chat.resume({"approved": True})
    with chat.turn() as turn:
        assert turn.resumed_with == {"approved": True}
        turn.fail("it broke")
    assert chat.turns()[0].error == "it broke"


def test_a_refused_commit_raises_and_frees_the_conversation(store):
    chat = store.conversation("a")
    with refused("conflict"), chat.turn() as turn:
        turn.set_state("step", 1, expect=0)
        chat.set_state("step", 2)
    with refused("lease_lost"), chat.turn(if_busy="refuse"):
        chat.cancel()


def test_threads_share_a_store(store):
    chat = store.conversation("a")
    with ThreadPoolExecutor(8) as pool:
        seqs = pool.map(lambda number: chat.append(user(str(number))).seqs, range(80))
    assert sorted(itertools.chain(*seqs)) == list(range(1, 81))


def circle():
    value = []
    value.append(value)
    return value


def nested(depth):
    value = []
    for _ in range(depth):
        value = [value]
    return value


@pytest.mark.parametrize(
    ("value", "code", "message"),
    [
        ({1, 2}, "invalid", r"append: messages\[1\]\.extra: a value of type set is not JSON"),
        ([b"bytes"], "invalid", r"messages\[1\]\.extra\[0\]: a value of type bytes"),
        ({"at": datetime.now()}, "invalid", r"extra\.at: a value of type datetime"),
        (math.nan, "invalid", r"extra: nan is not JSON"),
        ({(1, 2): 3}, "invalid", r"extra: a key of type tuple"),
        (circle(), "invalid", r"extra\[0\]: it holds itself"),
        (nested(130), "too_large", "nested"),
        (nested(5000), "too_large", "nested"),
    ],
    ids=["set", "bytes", "datetime", "nan", "key", "circle", "deep", "deeper"],
)
def test_a_value_that_is_not_json_is_refused_with_its_path(memory, value, code, message):
    chat = memory.conversation("a")
    with refused(code, message):
        chat.append([user("fine"), {**user("Hi"), "extra": value}])
    assert chat.messages() == []


def test_wrong_arguments_name_their_cause(memory, tmp_path):
    with refused("invalid", "last"):
        memory.conversation("a").messages(last=-1)
    with refused("invalid", "surrogate"):
        memory.conversation("\ud83d")
    with refused("not_found", "no store"):
        turnstore.open(tmp_path / "missing.db", create=False)
    with pytest.raises(TypeError, match="open the store again"):
        pickle.dumps(memory)


def test_an_error_crosses_processes():
    error = pickle.loads(pickle.dumps(turnstore.Error("busy", "a turn is running")))
    assert (error.code, str(error)) == ("busy", "a turn is running")


def test_a_closed_store_refuses_calls(store):
    store.close()
    with refused("unavailable", "closed"):
        store.list()
