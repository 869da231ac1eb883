"""Imports an invented ChatGPT export, as a zip, and fails if that takes 200 MB of memory or more.

Usage: python bench/chatgpt_export.py target/release/turnstore [MEGABYTES]
"""

import json
import random
import resource
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

MOST_MEGABYTES = 200
WORDS = [f"word{number}" for number in range(5000)]


def conversation(number: int) -> dict[str, object]:
    """Forty exchanges, with every tenth answer regenerated."""
    mapping: dict[str, object] = {"root": {"id": "root", "parent": None, "message": None}}
    last = "root"
    for at in range(80):
        parent = last
        for version in range(2 if at % 20 == 19 else 1):
            last = f"{number}-{at}-{version}"
            content = {"content_type": "text", "parts": [" ".join(random.choices(WORDS, k=200))]}
            author = {"role": ("user", "assistant")[at % 2]}
            message = {"id": last, "author": author, "create_time": 1.7e9 + at, "content": content}
            mapping[last] = {"id": last, "parent": parent, "message": message}
    return {"title": f"Chat {number}", "conversation_id": str(number), "current_node": last, "mapping": mapping}


def main(command: str, megabytes: str = "1000") -> None:
    random.seed(1)
    with tempfile.TemporaryDirectory(dir=".") as folder:
        export, count, size = Path(folder, "export.zip"), 0, 0
        archive = zipfile.ZipFile(export, "w", zipfile.ZIP_DEFLATED, compresslevel=1)
        with archive, archive.open("conversations.json", "w", force_zip64=True) as file:
            while size < int(megabytes) * 1_000_000:
                size += file.write((", " if count else "[").encode() + json.dumps(conversation(count)).encode())
                count += 1
            file.write(b"]")
        start = time.monotonic()
        output = subprocess.check_output([command, "--store", Path(folder, "app.db"), "--json", "import", export])
        seconds, peak = time.monotonic() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1000
    messages = json.loads(output)["messages"]
    print(f"{size / 1e6:.0f} MB, {messages} messages: {seconds:.1f} s, and at most {peak:.0f} MB of memory")
    sys.exit(messages != count * 84 or peak >= MOST_MEGABYTES)


if __name__ == "__main__":
    main(*sys.argv[1:])
