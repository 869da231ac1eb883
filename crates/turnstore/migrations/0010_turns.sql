
-- The callers that wait for a conversation's turn.
CREATE TABLE turn_waiters (
    conversation BLOB NOT NULL,
    id TEXT NOT NULL,
    position INTEGER NOT NULL, -- its place in the line
    seen_at INTEGER NOT NULL, -- when it last showed that it is still there
    PRIMARY KEY (conversation, id)
) WITHOUT ROWID;
