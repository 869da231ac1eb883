"""A customer comes back, and the request holds what she said last time. It needs no model."""

import turnstore

with turnstore.open(":memory:") as store:
    store.start("monday", contact="ada")
    store.conversation("monday").append(
        [
            {"role": "user", "content": "My blender arrived broken."},
            {"role": "assistant", "content": "Sorry! A new one ships on Thursday."},
        ]
    )
    store.contact("ada").pin("profile", "Ada prefers short answers.")

    store.start("friday", contact="ada")
    chat = store.conversation("friday")
    chat.append({"role": "user", "content": "What happened with my broken blender?"})
    context = chat.context("anthropic", budget=100_000, recall=2000)

    assert context.recalled is not None
    for passage in context.recalled.passages:
        print(passage.conversation, passage.role, passage.text)
