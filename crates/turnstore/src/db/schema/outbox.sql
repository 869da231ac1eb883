-- The deliveries of one conversation on one channel are a lane, and go out in order.
CREATE TABLE deliveries (
    conversation BLOB NOT NULL,
    id TEXT NOT NULL,
    namespace TEXT NOT NULL,
    conversation_id TEXT NOT NULL,
    channel TEXT NOT NULL,
    turn TEXT,
    created_at INTEGER NOT NULL,
    state TEXT NOT NULL,
    changed INTEGER NOT NULL, -- a stamp: when it came into that state
    position INTEGER, -- its place in its lane, until it is sent or dead
    ready INTEGER, -- a stamp, on the first of a lane alone: when a worker will find something to do with it
    reason TEXT, -- why it is dead
    result BLOB,

    -- The lease and the retries, as in `turns`.
    attempt INTEGER NOT NULL,
    failures INTEGER NOT NULL,
    attempt_limit INTEGER,
    token INTEGER NOT NULL,
    worker TEXT,
    lease INTEGER NOT NULL,
    due_at INTEGER,
    deadline INTEGER NOT NULL,
    error TEXT,

    payload BLOB NOT NULL,
    PRIMARY KEY (conversation, id)
);

CREATE INDEX deliveries_by_state ON deliveries (state, namespace, changed, id);
CREATE INDEX deliveries_by_lane ON deliveries (conversation, channel, position) WHERE position IS NOT NULL;
CREATE INDEX deliveries_ready ON deliveries (namespace, ready) WHERE ready IS NOT NULL;
CREATE INDEX deliveries_ready_by_channel ON deliveries (channel, namespace, ready) WHERE ready IS NOT NULL;
CREATE INDEX deliveries_ready_anywhere ON deliveries (ready) WHERE ready IS NOT NULL;
CREATE INDEX deliveries_ready_anywhere_by_channel ON deliveries (channel, ready) WHERE ready IS NOT NULL;

-- What a running turn will deliver if it commits.
CREATE TABLE staged_deliveries (
    conversation BLOB NOT NULL,
    position INTEGER NOT NULL,
    id TEXT NOT NULL,
    channel TEXT NOT NULL,
    payload BLOB NOT NULL,
    PRIMARY KEY (conversation, position)
) WITHOUT ROWID;
