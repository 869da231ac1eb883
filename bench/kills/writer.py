"""One process of the soak.

It prints a line as each step begins, which acknowledges the step before. Its successor repeats only the step that the
kill fell in, so no retry can put back an acknowledged write that was lost.
"""

import os
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import turnstore
from beside import steps_beside
from story import CONVERSATIONS_PER_CONTACT, Message, Story, assistant, data_url, image, showing, user

Step = tuple[str, Callable[[], object]]

WORKER = "soak"
# Only `end_leases` may end a lease, however slow the machine and however often the kills hit one turn.
CLAIM: dict[str, Any] = {"worker": WORKER, "lease": 3_600, "attempts": 1_000}
BUDGET = 1_500


def say(*words: object) -> None:
    os.write(1, (" ".join(map(str, words)) + "\n").encode())


def embed(texts: Sequence[str]) -> list[list[float]]:
    return [[text.count(letter) + 1.0 for letter in "aeiou"] for text in texts]


def steps(store: turnstore.Store, story: Story) -> Iterator[Step]:
    """Each has an id or a key, or else does no harm a second time."""
    chat = store.conversation(story.id)

    def append(batch: range) -> None:
        chat.append(story.history(batch), ids=[f"m{at}" for at in batch])

    yield "start", lambda: store.start(story.id, contact=story.contact)
    yield "pin", lambda: store.contact(story.contact).pin("name", story.contact)
    for batch in story.batches():
        yield "append", partial(append, batch)
    yield "media", lambda: chat.append(showing(data_url(image("logo"))), ids=["logo"])
    yield "upload", lambda: chat.append(showing(chat.upload(image(story.id)).url), ids=["scan"])
    yield "note", lambda: chat.note("Be kind.", key="note")
    yield "send", lambda: chat.send(story.question, id="question")
    yield "turn", lambda: ask_for_approval(store, story)
    yield "approve", lambda: chat.approve("call_1", key="approve")
    yield "turn", lambda: run_the_tool(store, story)
    yield "delivery", lambda: deliver(store, story)

    yield "append", lambda: chat.append([user("Thanks"), assistant("Welcome")], ids=["u1", "a1"])
    yield "edit", lambda: chat.edit("u1", user("Thank you"), ids=["u2"], key="edit")
    yield "append", lambda: chat.append(assistant("Any time"), ids=["a2"])
    yield "regenerate", lambda: chat.regenerate("a2", key="regenerate")
    yield "append", lambda: chat.append(assistant("Gladly"), ids=["a3"])
    yield "switch", lambda: chat.switch("a1" if story.number % 2 else "a2")
    yield "annotate", lambda: chat.annotate("a2", {"rating": story.number})
    yield "update", lambda: chat.update("m0", user("Corrected"))
    yield "remove", lambda: chat.remove("m1", key="remove")
    yield "compact", lambda: chat.compact(f"Summary {story.number}", through=100, key="compact")
    yield "item", lambda: store.put_item(["orders"], story.id, {"number": story.number})
    yield from steps_beside(store, story)

    if story.is_forked:
        yield "fork", lambda: chat.fork(f"fork-{story.number}", key="fork")
    if story.is_deleted:
        yield "delete", chat.delete
    if story.is_concluded:
        yield "conclude", lambda: chat.conclude("Refunded.", key="conclude")
    if story.is_erased and (story.number + 1) % CONVERSATIONS_PER_CONTACT == 0:
        yield "erase", store.contact(story.contact).erase
    if story.number % 25 == 10:
        yield "prune", lambda: store.prune(compress_after_days=0, delete_after_days=0)


def claim(store: turnstore.Store, story: Story, final_state: str) -> turnstore.Turn | None:
    """The story's turn, unless a killed worker has taken it to that state already."""
    for _ in range(50):
        if turn := store.next_turn(**CLAIM):
            return turn
        if [info.state for info in store.conversation(story.id).turns().items] == [final_state]:
            return None
        # On PostgreSQL, a claim that was on its way at the kill can land after the first `end_leases`.
        store.end_leases(WORKER)
    raise AssertionError(f"the turn of {story.id} is lost")


def stream(turn: turnstore.Turn, story: Story, message: Message) -> None:
    if message in turn.appended:
        return
    context = turn.context("anthropic", budget=BUDGET, recall=300)
    assert context.tokens <= BUDGET and story.mark in str(context.request), context
    with turn.reply() as reply:
        reply.write_chunks(["One ", "moment"])
        reply.write(".")
        reply.finish({"model": "soak", "choices": [{"message": message}], "usage": {"prompt_tokens": story.tokens}})


def ask_for_approval(store: turnstore.Store, story: Story) -> None:
    if turn := claim(store, story, "suspended"):
        stream(turn, story, story.call)
        turn.suspend(approvals=["call_1"])


def run_the_tool(store: turnstore.Store, story: Story) -> None:
    if turn := claim(store, story, "done"):
        for _ in turn.approved:
            say("ran", story.number)
        for call in [*turn.approved, *turn.pending_calls]:
            turn.append_result(call.id, "Done.")
        stream(turn, story, story.answer)
        refunds = turn.get_state("refunds")
        turn.set_state("refunds", refunds.value + 1 if refunds else 1)
        turn.deliver(story.number)
        turn.commit()


def deliver(store: turnstore.Store, story: Story) -> None:
    for _ in range(50):
        if delivery := store.next_delivery(**CLAIM):
            say("sent", delivery.payload)
            return delivery.ack()
        if [info.state for info in store.conversation(story.id).outbox().items] == ["sent"]:
            return None
        store.end_leases(WORKER)
    raise AssertionError(f"the delivery of {story.id} is lost")


def work(pipe: int, location: str, namespace: str, stories: int, first_story: int, first_step: int) -> None:
    os.dup2(pipe, 1)
    # One worker recalls by meaning, and the others by words alone.
    with turnstore.open(location, namespace=namespace, embedder=embed if namespace.endswith("0") else None) as store:
        store.end_leases(WORKER)
        for number in range(first_story, stories):
            for index, (name, step) in enumerate(steps(store, Story(number))):
                if (number, index) >= (first_story, first_step):
                    say("step", number, index, name)
                    step()
        say("step", stories, 0, "close")
