"""Stores the messages of a file, and prints their next request."""

import json
import sys
from pathlib import Path

import turnstore

with turnstore.open("app.db") as store:
    chat = store.conversation("support-42")
    chat.append(json.loads(Path(sys.argv[1]).read_bytes()))
    print(json.dumps(chat.context("anthropic").request))
