CREATE TABLE pins (
    conversation BLOB NOT NULL,
    name TEXT NOT NULL,
    position INTEGER NOT NULL, -- its order
    tail INTEGER NOT NULL,
    updated_at INTEGER NOT NULL,
    content BLOB NOT NULL,
    PRIMARY KEY (conversation, name)
);

CREATE TABLE notes (
    conversation BLOB NOT NULL,
    id INTEGER NOT NULL, -- a ticket, so a receipt names its notes by the highest
    created_at INTEGER NOT NULL,
    origin TEXT,
    -- The last seq of the request that spent it. It is kept while thinking may be bound to that request.
    spent_after INTEGER,
    content BLOB NOT NULL,
    PRIMARY KEY (conversation, id)
);
