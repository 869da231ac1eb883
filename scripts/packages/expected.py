"""What every installation must make of examples/interrupted.json."""

from typing import Any


def check_request(request: dict[str, Any]) -> None:
    """Fails unless it is the next request for Anthropic, with the interrupted call answered."""
    question, call, result, reminder = request["messages"]
    assert request["system"] == "You are the support agent of a bookshop."
    assert question == {"role": "user", "content": "Where is order 1042?"}
    assert call == {
        "role": "assistant",
        "content": [
            {"type": "text", "text": "Let me look that up."},
            {"type": "tool_use", "id": "call_1042", "name": "look_up_order", "input": {"order": 1042}},
        ],
    }
    [answer] = result["content"]
    assert (result["role"], answer["type"], answer["tool_use_id"]) == ("user", "tool_result", "call_1042")
    assert "interrupted" in answer["content"]
    assert reminder == {"role": "user", "content": "Hello? Are you still there?"}
