"""Stores a conversation that was cut off inside a tool call, and prints a request that Anthropic accepts."""

import json

import turnstore

call = {"id": "call_1", "type": "function", "function": {"name": "look_up", "arguments": '{"order": 42}'}}

with turnstore.open(":memory:") as store:
    chat = store.conversation("support-42")
    chat.pin("system", "You help with orders.")
    chat.append({"role": "user", "content": "Where is my order?"})
    chat.append({"role": "assistant", "content": None, "tool_calls": [call]})
    chat.append({"role": "user", "content": "Are you still there?"})

    # With a key: client.messages.create(model="claude-sonnet-5", max_tokens=1024, **context.kwargs)
    context = chat.context("anthropic", model="claude-sonnet-5", budget=100_000)
    print(json.dumps(context.request, indent=2))
    print(f"{context.tokens} tokens; repairs: {len(context.repairs)}")
