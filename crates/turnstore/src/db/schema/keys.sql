-- The keys of the HTTP API. They are here so that every server on the database honours the same ones.
CREATE TABLE api_keys (
    hash BLOB NOT NULL PRIMARY KEY, -- of the secret, which is not kept
    id TEXT NOT NULL,
    namespace TEXT NOT NULL,
    name TEXT,
    read_only INTEGER NOT NULL,
    private_summaries INTEGER NOT NULL,
    created_at INTEGER NOT NULL
) WITHOUT ROWID;
