"""The share of the evidence for a question that a request recalls. docs/memory.md has the figures.

    python bench/recall_evidence.py FOLDER [MODEL BASE_URL]

Each JSON file in the folder is one contact:

    {"conversations": [{"began": TIME, "messages": [{"id", "role", "sender", "text"}]}],
     "questions": [{"text", "evidence": [ID]}]}
"""

import json
import statistics
import sys
from pathlib import Path
from typing import Any

import turnstore


def add(store: turnstore.Store, contact: str, conversations: list[Any]) -> None:
    for number, conversation in enumerate(conversations):
        store.start(f"{contact} {number}", contact=contact)
        chat = store.conversation(f"{contact} {number}")
        for line in conversation["messages"]:
            message = {"role": line["role"], "content": line["text"]}
            chat.append(message, ids=[line["id"]], sender=line["sender"], created_at=conversation["began"])


def share_found(store: turnstore.Store, contact: str, question: Any) -> float:
    store.start("question", contact=contact)
    chat = store.conversation("question")
    chat.append({"role": "user", "content": question["text"]})
    recalled = chat.context("openai-chat", model="gpt-4o", budget=8000, recall=2000).recalled
    chat.delete()
    assert recalled is not None and recalled.warning is None, recalled
    found = {passage.id for passage in recalled.passages}
    return statistics.mean(id in found for id in question["evidence"])


def main(folder: str, model: str | None = None, base_url: str | None = None) -> None:
    embedder = {"openai": {"model": model, "base_url": base_url}} if model else None
    shares = []
    with turnstore.open(":memory:", embedder=embedder) as store:
        for path in sorted(Path(folder).glob("*.json")):
            data = json.loads(path.read_bytes())
            add(store, path.stem, data["conversations"])
            store.index()
            own = [share_found(store, path.stem, question) for question in data["questions"]]
            print(f"{path.stem}: {statistics.mean(own):.3f}")
            shares += own
    print(f"{statistics.mean(shares):.3f} over {len(shares)} questions")


if __name__ == "__main__":
    main(*sys.argv[1:])
