
-- The callers that wait for a conversation's turn.
CREATE TABLE turn_waiters (
    conversation BLOB NOT NULL,
    id TEXT NOT NULL,
    position INTEGER NOT NULL, -- its place in the line
    seen_at INTEGER NOT NULL, -- when it last showed that it is still there
    PRIMARY KEY (conversation, id)
) WITHOUT ROWID;

-- For a page of one conversation's turns or deliveries.
CREATE INDEX turns_by_conversation ON turns (conversation, state, changed, id);
CREATE INDEX deliveries_by_conversation ON deliveries (conversation, state, changed, id);

-- The most lines that are held for a turn. None for the default.
ALTER TABLE scenes ADD COLUMN max_held INTEGER;
