-- One row for each conversation. A write locks it, and a list reads nothing else.
-- A row with no namespace is no conversation: with an id it holds that namespace's own counters, and without one it is
-- what a delete leaves, so that seqs, revisions and tokens never repeat.
CREATE TABLE conversations (
    key BLOB NOT NULL PRIMARY KEY, -- a hash of the namespace and the id
    namespace TEXT,
    id TEXT,
    status TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    ended_at INTEGER, -- none while it is active
    reopened_at INTEGER, -- a sweep counts from here
    contact TEXT,
    contact_name TEXT,
    direction TEXT,

    -- The log.
    updated INTEGER NOT NULL DEFAULT 0, -- a stamp: milliseconds times 1000, plus a count that breaks ties
    revision INTEGER NOT NULL DEFAULT 0,
    last_seq INTEGER NOT NULL DEFAULT 0,
    message_count INTEGER NOT NULL DEFAULT 0,
    raw_end INTEGER NOT NULL DEFAULT 0,
    slim_end INTEGER NOT NULL DEFAULT 0,
    last_user_seq INTEGER,
    edited INTEGER, -- rises with each change but an append, so that a process knows whether what it has read still holds

    -- The work.
    last_ticket INTEGER NOT NULL DEFAULT 0, -- numbers fencing tokens and places in queues
    state_revision INTEGER NOT NULL DEFAULT 0,
    turn TEXT, -- the turn that is running, waiting or suspended
    token INTEGER, -- its fencing token and the end of its lease, while it runs
    lease_until INTEGER,
    open_seq INTEGER, -- where the turns since the last committed one began
    ready INTEGER, -- a stamp: when a worker will find something to do here

    last_user_text TEXT,
    metadata BLOB
) WITHOUT ROWID;

-- The one index that an append writes to. A list of every status merges three ranges of it.
CREATE INDEX conversations_by_update ON conversations (namespace, status, updated, id) WHERE namespace IS NOT NULL;
CREATE INDEX conversations_by_contact ON conversations (namespace, contact) WHERE contact IS NOT NULL;
CREATE INDEX conversations_ready ON conversations (namespace, ready) WHERE ready IS NOT NULL;
CREATE INDEX conversations_ready_anywhere ON conversations (ready) WHERE ready IS NOT NULL;

-- The idempotency keys of writes, with what each write was and what it gave.
CREATE TABLE write_keys (
    conversation BLOB NOT NULL,
    key TEXT NOT NULL,
    request BLOB NOT NULL,
    created_at INTEGER NOT NULL,
    result BLOB NOT NULL,
    PRIMARY KEY (conversation, key)
) WITHOUT ROWID;
