-- Input that no turn has taken yet.
CREATE TABLE inbox (
    conversation BLOB NOT NULL,
    due_at INTEGER NOT NULL, -- 0 unless it is delayed, so that no clock can reorder it
    position INTEGER NOT NULL,
    id TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    ready INTEGER, -- a stamp: when it makes the conversation ready. None if it should be seen but not answered
    format TEXT NOT NULL,
    details BLOB,
    payload BLOB NOT NULL,
    PRIMARY KEY (conversation, due_at, position)
);
