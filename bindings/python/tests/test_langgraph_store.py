import pytest
from langgraph.config import get_store
from langgraph.store.memory import InMemoryStore

from graphs import graph_of, say
from support import refused
from turnstore.langgraph import TurnstoreStore

ITEMS = [
    (("users", "ada"), "drink", {"text": "tea tea", "cups": 3, "more": {"milk": True}}),
    (("users", "ada", "work"), "tool", {"text": "lathe", "cups": 0}),
    (("users", "adam"), "drink", {"text": "tea coffee", "cups": 1.0, "tags": ["hot"]}),
    (("users-old", "bo"), "", {"text": "coffee", "cups": 10}),
]
INDEX = {
    "dims": 3,
    "embed": lambda texts: [[text.count("tea"), text.count("coffee"), 0.1] for text in texts],
    "fields": ["text"],
}


def filled(store):
    for item in ITEMS:
        store.put(*item)
    return store


def found(items):
    return [(item.namespace, item.key, item.value, item.score and round(item.score, 4)) for item in items]


def test_it_answers_as_langgraphs_own_store(store):
    ours, theirs = filled(TurnstoreStore(store, index=INDEX)), filled(InMemoryStore(index=INDEX))
    filters = [None, {"cups": 1}, {"cups": {"$gt": 0, "$lte": 3}}, {"cups": {"$ne": 3}}, {"more": {"milk": True}}]
    for prefix in [(), ("users",), ("users", "ada"), ("nobody",)]:
        for filter in [*filters, {"tags": ["hot"]}]:
            assert sorted(found(ours.search(prefix, filter=filter))) == sorted(
                found(theirs.search(prefix, filter=filter))
            )
        assert found(ours.search(prefix, query="tea", offset=1)) == found(theirs.search(prefix, query="tea", offset=1))
    for options in [{}, {"max_depth": 2}, {"prefix": ("*", "ada")}, {"suffix": ("work",)}, {"offset": 1, "limit": 2}]:
        assert ours.list_namespaces(**options) == theirs.list_namespaces(**options)


async def test_an_item_is_replaced_and_deleted_within_its_namespace(store):
    items = TurnstoreStore(store)
    await items.aput(("a",), "k", {"n": 1})
    first = await items.aget(("a",), "k")
    await items.aput(("a",), "other", {})
    await items.aput(("a",), "k", {"n": 2})
    assert [(item.key, item.value) for item in await items.asearch(("a",))] == [("k", {"n": 2}), ("other", {})]
    assert (await items.aget(("a",), "k")).created_at == first.created_at
    assert await TurnstoreStore(store.namespace("other")).asearch(()) == []
    await items.adelete(("a",), "k")
    assert await items.aget(("a",), "k") is None


def test_a_graph_remembers_across_threads(memory):
    def remember(state):
        get_store().put(("said",), state["messages"][-1].content, {})
        return {"messages": [("ai", " ".join(item.key for item in get_store().search(("said",))))]}

    graph = graph_of(None, remember, store=TurnstoreStore(memory))
    assert [say(graph, text)[-1] for text in "ab"] == ["a", "b a"]


def test_an_item_lasts_for_its_time_to_live(memory):
    items = TurnstoreStore(memory, ttl={"default_ttl": 60})
    items.put(("a",), "stays", {})
    items.put(("a",), "goes", {}, ttl=0)
    assert [item.key for item in items.search(("a",))] == ["stays"]
    stored = memory.get_item(["a"], "stays")
    assert (stored.expires_at - stored.created_at).total_seconds() == pytest.approx(3600, abs=60)


def test_copy_from_and_an_export_keep_items_with_their_times(store, memory, tmp_path):
    source = filled(InMemoryStore())
    assert TurnstoreStore(memory, index=INDEX).copy_from(source) == len(ITEMS)
    memory.export(tmp_path / "all.jsonl")
    store.import_history(tmp_path / "all.jsonl")
    [best] = TurnstoreStore(store, index=INDEX).search((), query="coffee", limit=1)
    old = source.get(best.namespace, best.key)
    assert best.value == old.value == ITEMS[3][2]
    assert abs((best.created_at - old.created_at).total_seconds()) < 0.001


def test_a_filter_that_cannot_be_obeyed_is_refused(memory):
    with refused("invalid", "no operator"):
        TurnstoreStore(memory).search((), filter={"cups": {"$like": 1}})
