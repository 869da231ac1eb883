"""What each conversation of the soak is given, and what must be left of it. Nothing here asks the store."""

import base64
import random
from dataclasses import dataclass
from typing import Any

Message = dict[str, Any]

WORDS = [a + b + c for a in ("par", "ti", "mo", "sa", "lu") for b in ("cel", "de", "ran", "vi") for c in "aeiouklmnrst"]
PNG_HEADER = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x05\0\0\0\x03\x20\x08\x02"
BATCH_SIZES = (1, 1, 5, 20, 100, 300)
CONVERSATIONS_PER_CONTACT = 4


def user(content: Any) -> Message:
    return {"role": "user", "content": content}


def assistant(text: str) -> Message:
    return {"role": "assistant", "content": text}


def image(seed: str) -> bytes:
    """Large enough to be stored apart from its message."""
    return PNG_HEADER + random.Random(seed).randbytes(4_000)


def data_url(data: bytes) -> str:
    return "data:image/png;base64," + base64.b64encode(data).decode()


def showing(url: str) -> Message:
    return user([{"type": "image_url", "image_url": {"url": url}}])


@dataclass(frozen=True)
class Story:
    number: int

    @property
    def id(self) -> str:
        return f"chat-{self.number}"

    @property
    def contact(self) -> str:
        return f"person-{self.number // CONVERSATIONS_PER_CONTACT}"

    @property
    def mark(self) -> str:
        """A word that only its question has."""
        return f"order{self.number}x"

    @property
    def length(self) -> int:
        """The messages before its turn. Most take several transactions to fork."""
        return 200 + self.number * 389 % 1_700

    @property
    def is_forked(self) -> bool:
        return self.number % 10 == 5

    @property
    def is_deleted(self) -> bool:
        return self.number % 20 == 3

    @property
    def is_concluded(self) -> bool:
        """A later `prune` deletes it."""
        return self.number % 20 == 7

    @property
    def is_erased(self) -> bool:
        return self.number // CONVERSATIONS_PER_CONTACT % 25 == 3

    @property
    def surviving_ids(self) -> list[str]:
        if self.is_deleted or self.is_concluded or self.is_erased:
            return []
        return [self.id, f"fork-{self.number}"] if self.is_forked else [self.id]

    @property
    def tokens(self) -> int:
        """What each of its two replies is billed."""
        return 100 + self.number

    @property
    def call(self) -> Message:
        function = {"name": "refund", "arguments": f'{{"order": {self.number}}}'}
        return {"role": "assistant", "tool_calls": [{"id": "call_1", "type": "function", "function": function}]}

    @property
    def question(self) -> Message:
        return user(f"Refund {self.mark}, the {WORDS[self.number % len(WORDS)]}.")

    @property
    def answer(self) -> Message:
        return assistant(f"Order {self.number} has been refunded.")

    def batches(self) -> list[range]:
        batches: list[range] = []
        while (start := batches[-1].stop if batches else 0) < self.length:
            batches.append(range(start, min(start + BATCH_SIZES[len(batches) % len(BATCH_SIZES)], self.length)))
        return batches

    def history(self, batch: range) -> list[Message]:
        choices = random.Random(f"{self.number} {batch.start}").choices
        return [(assistant if at % 2 else user)(" ".join(choices(WORDS, k=5 + at % 30))) for at in batch]

    def tree(self) -> tuple[list[Message], list[Message]]:
        """The current path in the end, and the messages of the other versions."""
        history = [message for batch in self.batches() for message in self.history(batch)]
        pictures = [showing(data_url(image(seed))) for seed in ("logo", self.id)]
        turn = [self.question, self.call, {"role": "tool", "tool_call_id": "call_1", "content": "Done."}, self.answer]
        first, second = [user("Thanks"), assistant("Welcome")], [user("Thank you"), assistant("Any time")]
        ending, other = (first, second) if self.number % 2 else (second, first)
        return [user("Corrected"), *history[2:], *pictures, *turn, *ending], [*other, assistant("Gladly")]

    @property
    def survivors(self) -> int:
        """How many messages it leaves, with those of its fork."""
        return (self.length + 10) * len(self.surviving_ids)
