"""The same on asyncio, whose loop is woken in another way on Windows."""

import asyncio
import json
import sys
from pathlib import Path

import turnstore


async def main(file: Path) -> None:
    async with turnstore.open_async("app.db") as store:
        chat = store.conversation("support-42")
        await chat.append(json.loads(file.read_bytes()))
        print(json.dumps((await chat.context("anthropic")).request))


asyncio.run(main(Path(sys.argv[1])))
