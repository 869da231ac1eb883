"""LangGraph's long-term store."""

from collections.abc import Iterable
from typing import Any

from langgraph.store.base import (
    BaseStore,
    GetOp,
    IndexConfig,
    Item,
    ListNamespacesOp,
    Op,
    PutOp,
    Result,
    SearchItem,
    SearchOp,
    TTLConfig,
    ensure_embeddings,
    get_text_at_path,
)

from .. import AsyncStore, Error, Store, types
from .._styles import async_store, run_now

_ALL = 2**31 - 1


class TurnstoreStore(BaseStore):
    """A store for `builder.compile(store=...)`, in the namespace of a turnstore. It serves blocking and async graphs.

    Args:
        store: A store of either kind.
        index: The embedder, and the fields that it reads, for a search by `query`.
        ttl: The default time to live in minutes, and whether a read renews it.
    """

    supports_ttl = True

    def __init__(
        self, store: Store | AsyncStore, *, index: IndexConfig | None = None, ttl: TTLConfig | None = None
    ) -> None:
        if not isinstance(store, Store | AsyncStore):
            raise Error("invalid", f"TurnstoreStore takes an open store, not a {type(store).__name__}")
        self._source, self.index_config, self.ttl_config = store, index, ttl
        self.embeddings = ensure_embeddings(index.get("embed")) if index else None

    def batch(self, ops: Iterable[Op]) -> list[Result]:
        return [run_now(_Calls(self, blocks=True).run(op)) for op in ops]

    async def abatch(self, ops: Iterable[Op]) -> list[Result]:
        return [await _Calls(self).run(op) for op in ops]

    def copy_from(self, source: BaseStore) -> int:
        """Copies another store's items with their times, and counts them. They are embedded anew."""
        return run_now(_Calls(self, blocks=True).copy_from(source))

    async def acopy_from(self, source: BaseStore) -> int:
        """The same, through the source's async methods."""
        return await _Calls(self).copy_from(source)


class _Calls:
    def __init__(self, owner: TurnstoreStore, *, blocks: bool = False) -> None:
        self._owner, self._blocks, self._store = owner, blocks, async_store(owner._source, blocks=blocks)

    async def run(self, op: Op) -> Result:
        match op:
            case GetOp():
                found = await self._store.get_item(op.namespace, op.key)
                return Item(**await self._read(found, op.refresh_ttl)) if found else None
            case SearchOp():
                items = await self._store.search_items(
                    prefix=op.namespace_prefix,
                    filter=op.filter,
                    vector=await self._embed_query(op.query),
                    offset=op.offset,
                    limit=op.limit,
                )
                return [SearchItem(**await self._read(item, op.refresh_ttl), score=item.score) for item in items]
            case ListNamespacesOp():
                ends = {condition.match_type: condition.path for condition in op.match_conditions or ()}
                paths = await self._store.item_paths(
                    prefix=ends.get("prefix"),
                    suffix=ends.get("suffix"),
                    depth=op.max_depth,
                    offset=op.offset,
                    limit=op.limit,
                )
                return [tuple(path) for path in paths]
            case PutOp(value=None):
                await self._store.delete_item(op.namespace, op.key)
            case PutOp():
                await self._put(op)
        return None

    async def _read(self, item: types.Item, renews: bool) -> dict[str, Any]:
        if renews and item.expires_at:
            await self._store.renew_item(item.path, item.name)
        times = {"created_at": item.created_at, "updated_at": item.updated_at}
        return {"namespace": tuple(item.path), "key": item.name, "value": item.value, **times}

    async def _embed_query(self, query: str | None) -> list[float] | None:
        if not (query and (embeddings := self._owner.embeddings)):
            return None
        return [*map(float, embeddings.embed_query(query) if self._blocks else await embeddings.aembed_query(query))]

    async def _put(self, op: PutOp, **times: Any) -> None:
        embeddings, vectors = self._owner.embeddings, []
        if embeddings and op.index is not False:
            fields = (self._owner.index_config or {}).get("fields") or ["$"] if op.index is None else op.index
            if texts := [text for path in fields for text in get_text_at_path(op.value, path)]:
                made = embeddings.embed_documents(texts) if self._blocks else await embeddings.aembed_documents(texts)
                vectors = [[*map(float, vector)] for vector in made]
        ttl = None if op.ttl is None else op.ttl * 60
        await self._store.put_item(op.namespace, op.key, op.value, ttl=ttl, vectors=vectors, **times)

    async def copy_from(self, source: BaseStore) -> int:
        async def ask(op: Op) -> Any:
            return (source.batch([op]) if self._blocks else await source.abatch([op]))[0]

        count, ttl = 0, (self._owner.ttl_config or {}).get("default_ttl")
        # Not in pages, since a store's order need not hold from one to the next.
        for namespace in await ask(ListNamespacesOp(limit=_ALL)):
            found = await ask(SearchOp(namespace, limit=_ALL, refresh_ttl=False))
            for item in (item for item in found if item.namespace == namespace):
                put = PutOp(namespace, item.key, item.value, ttl=ttl)
                await self._put(put, created_at=item.created_at, updated_at=item.updated_at)
                count += 1
        return count
