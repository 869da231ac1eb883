"""Compares a store with its stories: through the library, and by counting rows with the database's own client."""

import sqlite3
import subprocess
from collections import Counter
from contextlib import closing
from typing import Any

import turnstore
from story import Story

COUNTED_TABLES = (
    "messages",
    "media",
    "turns",
    "deliveries",
    "usage",
    "past_usage",
    "items",
    "unfinished_forks",
    "checkpoints",
    "scenes",
)


def same(what: str, found: Any, expected: Any) -> None:
    if found != expected:
        raise AssertionError(f"{what}: found {str(found)[-2000:]}, expected {str(expected)[-2000:]}")


def audit_namespace(store: turnstore.Store, stories: list[Story]) -> Counter[str]:
    """Gives the rows that the namespace must have, by table, and how many of its messages are half answers."""
    listed = [info.id for info in store.list(limit=10 * len(stories)).items]
    same("the conversations", sorted(listed), sorted(id for story in stories for id in story.surviving_ids))
    [billed] = store.usage(by=[])
    same("the ledger", (billed.calls, billed.input_tokens), (2 * len(stories), sum(2 * it.tokens for it in stories)))

    # All pictures but one are a story's own.
    rows = Counter(media=1, items=len(stories))
    for story in stories:
        hits = sorted(hit.conversation for hit in store.search(story.mark).items)
        same(f"a search for {story.mark}", hits, story.surviving_ids)
        halves = sum(audit_conversation(store.conversation(id), story) for id in story.surviving_ids)
        rows.update(messages=story.survivors + halves, halves=halves)
        if story.surviving_ids:
            chat = store.conversation(story.id)
            same(f"the turns of {story.id}", [turn.state for turn in chat.turns().items], ["done"])
            deliveries = [(delivery.state, delivery.payload) for delivery in chat.outbox().items]
            same(f"the outbox of {story.id}", deliveries, [("sent", story.number)])
            rows.update(media=1, turns=1, deliveries=1, usage=2)
        else:
            rows.update(past_usage=2)
    return rows


def audit_conversation(chat: turnstore.Conversation, story: Story) -> int:
    """Gives the number of replies that a kill cut off. Each must be a version apart from the path."""
    tree, (path, others) = chat.tree(), story.tree()
    same(f"the path of {chat.id}", [node.entry.message for node in tree if node.on_path], path)
    aside = [node.entry for node in tree if not node.on_path]
    whole = [entry.message for entry in aside if entry.stop_reason != "interrupted"]
    same(f"the other versions in {chat.id}", sorted(map(str, whole)), sorted(map(str, others)))

    refunds, compaction = chat.get_state("refunds"), chat.compaction()
    found = (refunds and refunds.value, compaction and compaction.summary, chat.entry("a2").metadata, chat.notes())
    same(f"the rest of {chat.id}", found, (1, f"Summary {story.number}", {"rating": story.number}, []))
    return len(aside) - len(whole)


def audit_rows(location: str, expected: Counter[str]) -> None:
    """Finds rows that no read shows, such as those of a fork or an erasure that was cut short."""
    for table in COUNTED_TABLES:
        same(f"the rows of {table}", count(location, table), expected[table])


def count(location: str, table: str) -> int:
    if "://" in location:
        url, schema = location.rsplit("schema=", 1)
        return int(subprocess.check_output(["psql", "-XAt", url[:-1], "-c", f"SELECT count(*) FROM {schema}.{table}"]))
    with closing(sqlite3.connect(location)) as database:
        return int(database.execute(f"SELECT count(*) FROM {table}").fetchone()[0])
