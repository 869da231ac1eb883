-- LangGraph's checkpoints. In their JSON a list of messages is ranges of numbers, and a long value is a part's digest.
CREATE TABLE checkpoints (
    conversation BLOB NOT NULL,
    graph TEXT NOT NULL, -- empty for the root graph, or else a digest of `graph_name`
    id TEXT NOT NULL, -- later ones sort higher
    graph_name TEXT NOT NULL, -- LangGraph's checkpoint namespace
    parent TEXT,
    fields BLOB NOT NULL, -- JSON: all of the checkpoint but its id and its channels' values
    metadata BLOB NOT NULL,
    channels BLOB NOT NULL,
    PRIMARY KEY (conversation, graph, id)
);

CREATE INDEX checkpoints_by_id ON checkpoints (id);

-- What a task wrote after a checkpoint.
CREATE TABLE checkpoint_writes (
    conversation BLOB NOT NULL,
    graph TEXT NOT NULL,
    checkpoint TEXT NOT NULL,
    task TEXT NOT NULL,
    task_path TEXT NOT NULL,
    revision INTEGER NOT NULL,
    writes BLOB NOT NULL, -- JSON: pairs of an index and {channel: value}
    PRIMARY KEY (conversation, graph, checkpoint, task)
);

-- Where in the tree each message of a thread is.
CREATE TABLE checkpoint_messages (
    conversation BLOB NOT NULL,
    number INTEGER NOT NULL,
    digest TEXT NOT NULL, -- equal for equal messages
    seq INTEGER, -- none once the graph has removed it
    message BLOB, -- its payload then, for the earlier checkpoints
    PRIMARY KEY (conversation, number)
) WITHOUT ROWID;

CREATE INDEX checkpoint_messages_by_seq ON checkpoint_messages (conversation, seq) WHERE seq IS NOT NULL;

-- A long value, kept once for all the checkpoints and writes that hold it.
CREATE TABLE checkpoint_parts (
    conversation BLOB NOT NULL,
    digest TEXT NOT NULL,
    number INTEGER, -- the message that holds it as text
    outdated INTEGER NOT NULL, -- whether that message has been changed or removed since
    value BLOB, -- JSON: {key: value}, if no message holds it
    PRIMARY KEY (conversation, digest)
);

-- The checkpoint whose messages the current path shows.
CREATE TABLE shown_checkpoints (
    conversation BLOB NOT NULL PRIMARY KEY,
    id TEXT NOT NULL
) WITHOUT ROWID;

-- The items of LangGraph's long-term store.
CREATE TABLE items (
    namespace TEXT NOT NULL,
    path TEXT NOT NULL, -- each of its labels, followed by a dot
    name TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    updated INTEGER NOT NULL, -- a stamp
    ttl INTEGER, -- in milliseconds
    expires_at INTEGER,
    value BLOB NOT NULL,
    vectors BLOB, -- their length, and then each of them, as little-endian floats of 32 bits
    PRIMARY KEY (namespace, path, name)
);

CREATE INDEX items_by_expiry ON items (namespace, expires_at) WHERE expires_at IS NOT NULL;
