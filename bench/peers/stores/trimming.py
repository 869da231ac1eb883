"""The frameworks' stores have no budget, so LangChain trims for them, with its quickest count."""

from collections.abc import Sequence

from langchain_core.messages import BaseMessage, convert_to_openai_messages, trim_messages
from langchain_core.messages.utils import count_tokens_approximately

from . import BUDGET, Message


def trimmed(history: Sequence[BaseMessage]) -> list[Message]:
    kept = trim_messages(history, max_tokens=BUDGET, token_counter=count_tokens_approximately, start_on="human")
    return convert_to_openai_messages(kept)
