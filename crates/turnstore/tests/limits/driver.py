"""The Python package behind the line protocol of `interfaces.py`."""

import json
import sys

import turnstore


def plain(value):
    return vars(value) if hasattr(value, "__dict__") else str(value)


with turnstore.open(sys.argv[1]) as store:
    for line in sys.stdin:
        conversation, operation, given, options = json.loads(line)
        try:
            reply = {"result": getattr(store.conversation(conversation), operation)(*given, **options)}
        except turnstore.Error as error:
            reply = {"error": {"code": error.code, "message": str(error)}}
        print(json.dumps(reply, default=plain), flush=True)
