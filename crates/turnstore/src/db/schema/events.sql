-- The latest events of each namespace. Positions have no gaps, so the first one shows how far retention has come.
CREATE TABLE events (
    namespace TEXT NOT NULL,
    position INTEGER NOT NULL,
    conversation BLOB NOT NULL,
    conversation_id TEXT,
    kind TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    filed INTEGER, -- set in batches, so only the last few events lack it
    data BLOB, -- erased when the conversation is deleted
    PRIMARY KEY (namespace, position)
) WITHOUT ROWID;

-- Each conversation has its own page here, which would otherwise be written in its every commit.
CREATE INDEX events_by_conversation ON events (conversation, position) WHERE filed IS NOT NULL;
