"""Removing checkpoints, and whatever only they referred to."""

from collections.abc import Callable, Collection
from typing import Any

from ._packing import Packer, references
from ._thread import (
    CHECKPOINTS,
    LOGGED_CHANNEL,
    ROOT,
    WRITES,
    Stored,
    Thread,
    document_of,
    place,
    redone_on_conflict,
)

Described = list[tuple[Stored, dict[str, Any]]]
"""Checkpoints with their metadata, the oldest of each namespace first."""


async def keep_latest(thread: Thread) -> None:
    await _keep(thread, lambda found: list({stored["ns"]: (stored, metadata) for stored, metadata in found}.values()))


async def drop_runs(thread: Thread, run_ids: Collection[str]) -> None:
    await _keep(thread, lambda found: [pair for pair in found if str(pair[1].get("run_id")) not in run_ids])


async def _keep(thread: Thread, choose: Callable[[Described], Described]) -> None:
    if await _drop_checkpoints(thread, choose):
        await _sweep(thread)


@redone_on_conflict
async def _drop_checkpoints(thread: Thread, choose: Callable[[Described], Described]) -> bool:
    checkpoints = {document.name: document.value for document in await thread.chat.scan_state(CHECKPOINTS)}
    metadata = await thread.unpack([stored["metadata"] for stored in checkpoints.values()])
    kept = _with_needed_ancestors(choose(list(zip(checkpoints.values(), metadata, strict=True))), checkpoints)
    if not (dropped := checkpoints.keys() - kept):
        return False

    packer, roots = (
        Packer(thread.serde, await thread.log()),
        [name for name in checkpoints if not checkpoints[name]["ns"]],
    )
    async with thread.chat.batch(expect=packer.log.revision) as batch:
        for name in dropped:
            batch.delete_state(name, immediate=True)
        for task in await thread.chat.scan_state(WRITES):
            if task.name.replace(WRITES, CHECKPOINTS, 1).rpartition("/")[0] in dropped:
                batch.delete_state(task.name, immediate=True)
        if roots and roots[-1] in dropped:
            newest: Stored = next((checkpoints[name]["values"] for name in reversed(roots) if name in kept), {})
            await thread.show(await thread.unpack(newest.get(LOGGED_CHANNEL)), packer, batch)
            await thread.store_parts(packer, batch)
    return True


@redone_on_conflict
async def _sweep(thread: Thread) -> None:
    """Deletes the messages and parts that nothing refers to. One that a run writes again meanwhile is a conflict."""
    documents = {document.name: document for document in await thread.chat.scan_state(ROOT)}
    live = {name for name in documents if name.startswith((CHECKPOINTS, WRITES))}
    unvisited = list(live)
    while unvisited:
        referred = map(document_of, references(documents[unvisited.pop()].value))
        found = {name for name in referred if name in documents and name not in live}
        live |= found
        unvisited += found
    async with thread.chat.batch() as batch:
        for name in documents.keys() - live:
            batch.delete_state(name, expect=documents[name].revision, immediate=True)


def _with_needed_ancestors(chosen: Described, checkpoints: dict[str, Stored]) -> set[str]:
    """A delta channel is rebuilt from its ancestors' writes, back to the last one that holds its value."""
    kept = set()
    for stored, metadata in chosen:
        lacking = set(metadata.get("counters_since_delta_snapshot") or ())
        name = CHECKPOINTS + place(stored["ns"], stored["id"])
        while ancestor := checkpoints.get(name):
            kept.add(name)
            lacking -= ancestor["values"].keys()
            name = CHECKPOINTS + place(stored["ns"], ancestor["parent"]) if lacking and ancestor["parent"] else ""
    return kept
