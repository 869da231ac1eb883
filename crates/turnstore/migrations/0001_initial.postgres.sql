-- Commits finish out of order, so events wait here and get their positions once they are visible.
CREATE TABLE unnumbered_events (
    namespace TEXT NOT NULL,
    arrival INTEGER GENERATED ALWAYS AS IDENTITY,
    conversation BLOB NOT NULL,
    conversation_id TEXT,
    kind TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    data BLOB,
    PRIMARY KEY (namespace, arrival)
);

-- The row that a transaction locks while it numbers a namespace's events.
CREATE TABLE feeds (namespace TEXT NOT NULL PRIMARY KEY);
