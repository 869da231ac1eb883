"""turnstore beside the frameworks' stores and bare SQLite, from asyncio. Linux only."""

import argparse
import asyncio
import itertools
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from pathlib import Path

from chart import draw
from stores import MODULES, POSTGRES_MODULES, Message, Store, open_store

ROUNDS = 5
COLD_STARTS = 3
CONVERSATION_LENGTH = 50
LONG_CONVERSATION = "long"

# A round of a job gives the seconds that each of its calls took.
Job = Callable[[Store], Awaitable[list[float]]]


def read_messages(folder: Path) -> list[Message]:
    lines = [line for path in sorted(folder.glob("*.jsonl")) for line in path.read_bytes().splitlines() if line.strip()]
    messages = [message for line in lines for message in json.loads(line)["messages"] if message["role"] != "system"]
    return messages or sys.exit(f"{folder} holds no chats")


def invent_messages() -> list[Message]:
    seeded = random.Random(7)
    words = ["the", "order", "parcel", "refund", "flight", "tomorrow", "is", "not", "where", "please", "4217", "seat"]
    roles = ["user", "assistant"] * 4000
    return [{"role": role, "content": " ".join(seeded.choices(words, k=seeded.randint(5, 250)))} for role in roles]


async def timed(call: Awaitable[object]) -> float:
    start = time.perf_counter()
    await call
    return time.perf_counter() - start


def appending(messages: list[Message], writers: int, conversations: int) -> Job:
    """The writers share so many new conversations, and fill each a message at a time."""
    numbers = itertools.count()

    async def write(store: Store, first: int) -> list[float]:
        return [
            await timed(store.append(f"{writers} {number}", [messages[(at * 7) % len(messages)]]))
            for number in range(first, first + conversations // writers)
            for at in range(number * CONVERSATION_LENGTH, (number + 1) * CONVERSATION_LENGTH)
        ]

    async def job(store: Store) -> list[float]:
        first = next(numbers) * conversations
        shares = range(first, first + conversations, conversations // writers)
        return list(itertools.chain(*await asyncio.gather(*(write(store, share) for share in shares))))

    return job


async def requesting(store: Store) -> list[float]:
    async def step() -> None:
        await store.append(LONG_CONVERSATION, [{"role": "user", "content": "And then?"}])
        await store.next_request(LONG_CONVERSATION)

    return [await timed(step()) for _ in range(5)]


async def compare(title: str, job: Job, stores: dict[str, Store]) -> dict[str, float]:
    """Runs the stores by turns, after a warm-up, and gives each one's median rate."""
    rounds: dict[str, list[tuple[float, list[float]]]] = {name: [] for name in stores}
    for _, (name, store) in itertools.product(range(1 + ROUNDS), stores.items()):
        start = time.perf_counter()
        calls = await job(store)
        rounds[name].append((len(calls) / (time.perf_counter() - start), calls))
    rates = {name: statistics.median(rate for rate, _ in results[1:]) for name, results in rounds.items()}
    print(title)
    for name, results in rounds.items():
        p99 = statistics.quantiles([call for _, calls in results[1:] for call in calls], n=100, method="inclusive")[-1]
        share = rates["turnstore"] / rates[name]
        print(f"  {name:<28} {rates[name]:8,.1f} a second   p99 {p99 * 1000:7.1f} ms   turnstore is {share:.2f} times")
    return rates


def start_cold(name: str, place: str) -> None:
    command = [sys.executable, str(Path(__file__).with_name("cold_start.py")), name, place, LONG_CONVERSATION]
    runs = [map(float, subprocess.check_output(command).split()) for _ in range(COLD_STARTS)]
    opening, first, memory = map(statistics.median, zip(*runs, strict=True))
    print(f"  {name:<28} import and open {opening * 1000:5.0f} ms   request {first * 1000:4.0f} ms   {memory:3.0f} MB")


async def measure(messages: list[Message], names: list[str], place: str) -> dict[str, dict[str, float]]:
    stores = {name: await open_store(name, place) for name in names}
    jobs = {"Appends, 1 writer": appending(messages, 1, 20), "Appends, 64 writers": appending(messages, 64, 64)}
    rates = {title: await compare(title, job, stores) for title, job in jobs.items()}
    for store in stores.values():
        await store.append(LONG_CONVERSATION, messages)
    title = f"An append and the next request: 100,000 tokens from {len(messages):,} messages"
    rates[title] = await compare(title, requesting, stores)
    print("A new process, up to its first request")
    for name, store in stores.items():
        await store.close()
        start_cold(name, place)
    return rates


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help='JSON Lines of {"messages": [...]}; else invented ones')
    parser.add_argument("--chart", type=Path, help="where to draw the rates, as SVG")
    parser.add_argument("--postgres", action="store_true", help="on the empty database of scripts/with-postgres")
    arguments = parser.parse_args()
    messages = read_messages(arguments.folder) if arguments.folder else invent_messages()
    # Here, since the system's temporary folder may be in memory.
    with tempfile.TemporaryDirectory(dir=".") as folder:
        place = os.environ["TURNSTORE_TEST_POSTGRES"] if arguments.postgres else folder
        rates = asyncio.run(measure(messages, [*(POSTGRES_MODULES if arguments.postgres else MODULES)], place))
    if arguments.chart:
        arguments.chart.write_text(draw(rates))


main()
