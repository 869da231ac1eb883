"""The least that SQLite can be asked to do: one table without an index, on the event loop's own thread."""

import asyncio
import json
import sqlite3
from typing import cast

from . import BUDGET, Message, Store

BYTES_PER_TOKEN = 4


class Bare:
    def __init__(self, path: str) -> None:
        self.sqlite = sqlite3.connect(path)
        self.commits = 0
        self.sqlite.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
            "CREATE TABLE IF NOT EXISTS messages (conversation TEXT, payload TEXT)"
        )

    async def append(self, conversation: str, messages: list[Message]) -> None:
        self.sqlite.executemany("INSERT INTO messages VALUES (?, ?)", [(conversation, json.dumps(m)) for m in messages])
        commits = self.commits
        await asyncio.sleep(0)  # The other writers join, and the first to come back commits for all.
        if self.commits == commits:
            self.sqlite.commit()
            self.commits += 1

    async def next_request(self, conversation: str) -> list[Message]:
        """It counts no tokens and follows no rules."""
        newest = "SELECT payload FROM messages WHERE conversation = ? ORDER BY rowid DESC"
        kept, room = [], BUDGET * BYTES_PER_TOKEN
        for (payload,) in self.sqlite.execute(newest, [conversation]):
            if (room := room - len(payload)) < 0:
                break
            kept.append(payload)
        return cast(list[Message], json.loads(f"[{','.join(reversed(kept))}]"))

    async def close(self) -> None:
        self.sqlite.close()


async def open_store(path: str) -> Store:
    return Bare(path)
