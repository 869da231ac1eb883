"""What the session and a run need to know of the SDK's items and usage."""

from typing import Any, Final

from agents import RunContextWrapper

FORMAT: Final = "openai-responses"
_TIDIED_FIELDS = "id", "status", "provider_data", "created_by"


def is_reply(item: Any) -> bool:
    kind = str(item.get("type"))
    return item.get("role") == "assistant" or kind == "reasoning" or kind.endswith("_call")


def content(item: Any) -> dict[str, Any]:
    """An item without the fields that the runner adds or drops as it goes."""
    kept = (key for key in item if key not in _TIDIED_FIELDS and not key.startswith("_"))
    return {key: item[key] for key in kept if item[key] is not None}


def key_of(item: Any) -> tuple[str, str | None]:
    """What tells the items of one step apart, together with their order."""
    return item.get("type"), item.get("call_id")


def is_tidied(given: list[Any], stored: list[Any]) -> bool:
    """Whether the input is the log, but for what the runner drops by itself: unanswered calls and their reasoning."""
    answered = {item.get("call_id") for item in stored if str(item.get("type")).endswith("_output")}
    unmatched = list(given)
    may_lack_reasoning = False
    for item in reversed(stored):
        kind = str(item.get("type"))
        if unmatched and content(unmatched[-1]) == content(item):
            unmatched.pop()
            may_lack_reasoning = may_lack_reasoning and kind == "reasoning"
        elif kind.endswith("_call") and "call_id" in item and item["call_id"] not in answered:
            may_lack_reasoning = True
        elif not (kind == "reasoning" and may_lack_reasoning):
            return False
    return not unmatched


def with_ids(items: list[Any], ids: set[Any]) -> list[Any]:
    """Reasoning keeps its id only if the runner has left it one, which `reasoning_item_id_policy` decides."""
    return [
        {key: value for key, value in item.items() if key != "id"}
        if item.get("type") == "reasoning" and item.get("id") not in ids
        else item
        for item in items
    ]


def billed(run: RunContextWrapper[Any]) -> dict[str, int]:
    """What a run has been billed so far."""
    usage = run.usage
    return {
        "input_tokens": usage.input_tokens,
        "output_tokens": usage.output_tokens,
        "cache_read_tokens": usage.input_tokens_details.cached_tokens or 0,
        "cache_write_tokens": getattr(usage.input_tokens_details, "cache_write_tokens", None) or 0,
        "reasoning_tokens": usage.output_tokens_details.reasoning_tokens or 0,
    }


def billed_since(run: RunContextWrapper[Any], earlier: dict[str, int]) -> dict[str, int] | None:
    bill = {name: max(0, tokens - earlier.get(name, 0)) for name, tokens in billed(run).items()}
    return bill if any(bill.values()) else None
