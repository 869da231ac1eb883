"""In a new process: the seconds to import and open a store, those to its first request, and the peak memory in MB."""

import asyncio
import re
import sys
import time
from pathlib import Path

from stores import open_store


async def main(name: str, folder: str, conversation: str) -> None:
    start = time.perf_counter()
    store = await open_store(name, folder)
    opened = time.perf_counter()
    await store.next_request(conversation)
    answered = time.perf_counter()
    await store.close()
    # Not `getrusage`, whose peak begins at the parent's.
    [kilobytes] = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())
    print(opened - start, answered - opened, int(kilobytes) * 1024 / 1e6)


asyncio.run(main(*sys.argv[1:]))
