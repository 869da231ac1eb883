CREATE TABLE turns (
    conversation BLOB NOT NULL,
    id TEXT NOT NULL,
    namespace TEXT NOT NULL,
    conversation_id TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    first_seq INTEGER NOT NULL, -- its messages are at or after this
    direct INTEGER NOT NULL, -- its caller began it, and no worker is to retry it
    state TEXT NOT NULL,
    changed INTEGER NOT NULL, -- a stamp: when it came into that state
    timed_out INTEGER NOT NULL, -- its last suspension ended without an answer
    resumed_with BLOB,

    -- The lease and the retries, as in `deliveries`.
    attempt INTEGER NOT NULL,
    failures INTEGER NOT NULL,
    attempt_limit INTEGER,
    token INTEGER NOT NULL,
    worker TEXT,
    lease INTEGER NOT NULL,
    due_at INTEGER, -- when the lease, the wait or the suspension ends
    deadline INTEGER NOT NULL, -- how far the lease can be renewed
    error TEXT,
    PRIMARY KEY (conversation, id)
) WITHOUT ROWID;

CREATE INDEX turns_by_state ON turns (state, namespace, changed, id);
CREATE INDEX turns_waiting ON turns (conversation, changed) WHERE state = 'waiting';
