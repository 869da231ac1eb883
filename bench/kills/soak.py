"""Fills a store from processes that are killed again and again, and then audits it. `docs/faults.md` has the figures.

It uses the PostgreSQL that TURNSTORE_TEST_POSTGRES names, and leaves a schema there. Without one it uses SQLite.
"""

import argparse
import multiprocessing
import os
import random
import selectors
import signal
import tempfile
import time
from collections import Counter

import turnstore
from audit import audit_namespace, audit_rows, same
from beside import audit_beside
from story import CONVERSATIONS_PER_CONTACT, Story
from writer import work

WORKERS = 4
# The kills are spread over this share of the run, so that none is due once the workers have finished.
KILLING_SHARE = 0.95
USUAL_STEPS = 44


class Worker:
    """The process that writes one namespace, and what it and those before it have said."""

    def __init__(self, location: str, namespace: str, stories: int, selector: selectors.BaseSelector) -> None:
        self.location, self.namespace, self.stories, self.selector = location, namespace, stories, selector
        self.story, self.step, self.step_name = 0, 0, "open"
        self.said: Counter[tuple[str, int]] = Counter()
        self.killed_in: Counter[str] = Counter()
        self.interrupted_stories: set[int] = set()
        self.start()

    def start(self) -> None:
        self.output, pipe = os.pipe()
        # A fork, since a thousand imports would take longer than the writes. This process has no store open yet.
        arguments = (pipe, self.location, self.namespace, self.stories, self.story, self.step)
        self.process = multiprocessing.get_context("fork").Process(target=work, args=arguments)
        self.process.start()
        os.close(pipe)
        self.selector.register(self.output, selectors.EVENT_READ, self)

    def listen(self) -> bool:
        """Takes in what it has said, unless it has ended. A line is written whole, and this reads the whole pipe."""
        lines = os.read(self.output, 1 << 20).decode().splitlines()
        for kind, story, *rest in map(str.split, lines):
            if kind == "step":
                self.story, self.step, self.step_name = int(story), int(rest[0]), rest[1]
            else:
                self.said[kind, int(story)] += 1
        if not lines:
            self.selector.unregister(self.output)
            os.close(self.output)
            self.process.join()
            if self.process.exitcode not in (0, -signal.SIGKILL):
                raise AssertionError(f"{self.namespace} failed in the step {self.step_name} of story {self.story}")
        return bool(lines)

    def kill(self) -> None:
        time.sleep(random.uniform(0, 0.03))
        self.process.kill()
        while self.listen():
            pass
        if self.process.exitcode:
            self.killed_in[self.step_name] += 1
            self.interrupted_stories.add(self.story)
            self.start()

    def audit_effects(self, stories: list[Story]) -> None:
        """An approved call runs at most once, and a delivery at least once. Without a kill, both are exactly once."""
        for story in stories:
            ran, sent = self.said["ran", story.number], self.said["sent", story.number]
            if not (story.number in self.interrupted_stories and ran <= 1 <= sent):
                same(f"the tool runs and deliveries of {self.namespace} {story.id}", (ran, sent), (1, 1))


def write(location: str, stories: int, kills: int) -> list[Worker]:
    selector = selectors.DefaultSelector()
    workers = [Worker(location, f"worker-{number}", stories, selector) for number in range(WORKERS)]
    try:
        while selector.get_map():
            worker = random.choice(selector.select())[0].data
            if worker.listen():
                written = sum(each.story + min(each.step / USUAL_STEPS, 1) for each in workers)
                share = written / (WORKERS * stories * KILLING_SHARE)
                if sum(each.killed_in.total() for each in workers) < kills * min(share, 1):
                    worker.kill()
    finally:
        for worker in workers:
            worker.process.kill()
    return workers


def stories_for(messages: int) -> list[Story]:
    stories: list[Story] = []
    while messages > 0 or len(stories) % CONVERSATIONS_PER_CONTACT:
        stories.append(Story(len(stories)))
        messages -= WORKERS * stories[-1].survivors
    return stories


def soak(location: str, messages: int, kills: int) -> None:
    stories, rows = stories_for(messages), Counter[str]()
    workers = write(location, len(stories), kills)
    killed_in = sum((worker.killed_in for worker in workers), Counter[str]())
    print(f"{WORKERS * len(stories)} conversations written; {killed_in.total()} kills: {dict(killed_in)}", flush=True)
    same("the kills", killed_in.total(), kills)

    for worker in workers:
        worker.audit_effects(stories)
        with turnstore.open(location, namespace=worker.namespace) as store:
            store.prune(delete_after_days=0)
            rows.update(audit_namespace(store, stories) + audit_beside(store, stories))
    with turnstore.open(location) as store:
        same("what verify finds", store.verify().damage, [])
    audit_rows(location, rows)
    print(f"Nothing is missing, doubled or left over: {dict(rows)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--messages", type=int, default=1_000_000, help="the least that must be left in the end")
    parser.add_argument("--kills", type=int, default=1_000)
    arguments = parser.parse_args()
    # In the working directory, since the system's temporary one may be in memory.
    with tempfile.TemporaryDirectory(dir=".") as folder:
        location = f"{folder}/store.db"
        if url := os.environ.get("TURNSTORE_TEST_POSTGRES"):
            location = f"{url}{'&' if '?' in url else '?'}schema=kills_{os.getpid()}"
        soak(location, arguments.messages, arguments.kills)


if __name__ == "__main__":
    main()
