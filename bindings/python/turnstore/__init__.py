"""A crash-safe conversation store for AI agents, on SQLite or PostgreSQL.

>>> import turnstore
>>> with turnstore.open(":memory:") as store:
...     chat = store.conversation("support-42")
...     _ = chat.append([{"role": "user", "content": "Hi"}])
...     chat.messages()
[{'role': 'user', 'content': 'Hi'}]

`open_async` gives the same methods to await. The types of the results are in `turnstore.types`.
"""

from . import _native, types
from ._asyncio import AsyncBatch, AsyncContact, AsyncConversation, AsyncDelivery, AsyncStore, AsyncTurn
from ._blocking import Batch, Contact, Conversation, Delivery, Store, Turn
from ._convert import convert_messages
from ._errors import Error
from ._generated.asyncio import open_async
from ._generated.blocking import open
from ._replies import AsyncReply, Reply

__version__ = _native.VERSION

__all__ = [
    "AsyncBatch",
    "AsyncContact",
    "AsyncConversation",
    "AsyncDelivery",
    "AsyncReply",
    "AsyncStore",
    "AsyncTurn",
    "Batch",
    "Contact",
    "Conversation",
    "Delivery",
    "Error",
    "Reply",
    "Store",
    "Turn",
    "convert_messages",
    "open",
    "open_async",
    "types",
]
