import os
import uuid

import pytest

import turnstore

# The frameworks send nothing anywhere, here and in the processes that tests start.
os.environ.update(OPENAI_AGENTS_DISABLE_TRACING="1", LANGSMITH_TRACING="false", LANGCHAIN_TRACING_V2="false")
for name in [name for name in os.environ if name.startswith(("ANTHROPIC_", "CLAUDE_"))]:
    del os.environ[name]


@pytest.fixture(params=["sqlite", "postgres"])
def location(request, tmp_path):
    """An empty store on each database."""
    if request.param == "sqlite":
        return str(tmp_path / "store.db")
    url = os.environ.get("TURNSTORE_TEST_POSTGRES")
    if not url:
        pytest.fail("TURNSTORE_TEST_POSTGRES is not set: run the tests under scripts/with-postgres")
    return f"{url}{'&' if '?' in url else '?'}schema=python_{uuid.uuid4().hex}"


@pytest.fixture
def store(location):
    with turnstore.open(location) as store:
        yield store


@pytest.fixture
async def async_store(location):
    async with turnstore.open_async(location) as store:
        yield store


@pytest.fixture
def memory():
    with turnstore.open(":memory:") as store:
        yield store
