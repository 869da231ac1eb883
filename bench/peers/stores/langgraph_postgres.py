"""LangGraph's PostgreSQL saver, on a pool as large as turnstore's. `bench/peers/run` installs it."""

from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver  # type: ignore[import-not-found]
from psycopg.rows import dict_row  # type: ignore[import-not-found]
from psycopg_pool import AsyncConnectionPool  # type: ignore[import-not-found]

from . import Store
from .langgraph_saver import Threads

CONNECTIONS = 8


async def open_store(url: str) -> Store:
    settings = {"autocommit": True, "prepare_threshold": 0, "row_factory": dict_row}
    # The user is called turnstore, so the schema of that name would come first.
    settings["options"] = "-c search_path=public"
    pool = AsyncConnectionPool(url, min_size=CONNECTIONS, kwargs=settings, open=False)
    await pool.open(wait=True)
    saver = AsyncPostgresSaver(pool)
    await saver.setup()
    return Threads(saver)
