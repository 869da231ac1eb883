-- The ledger: a row for each billed call of a model. It stays when its message is removed, and a fork does not copy it.
CREATE TABLE usage (
    conversation BLOB NOT NULL,
    seq INTEGER NOT NULL, -- the reply's, or 0 if the call left no message
    id BLOB NOT NULL, -- tells one call from another, also across exports
    namespace TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    purpose TEXT NOT NULL,
    model TEXT,
    input_tokens INTEGER NOT NULL,
    output_tokens INTEGER NOT NULL,
    cache_read_tokens INTEGER NOT NULL,
    cache_write_tokens INTEGER NOT NULL,
    reasoning_tokens INTEGER NOT NULL,
    PRIMARY KEY (conversation, seq, id)
) WITHOUT ROWID;

CREATE UNIQUE INDEX usage_by_time ON usage (namespace, created_at, id);

-- The ledger's rows of the conversations that have been deleted.
CREATE TABLE past_usage (
    namespace TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    id BLOB NOT NULL,
    contact TEXT, -- the conversation's, until the contact is erased
    purpose TEXT NOT NULL,
    model TEXT,
    input_tokens INTEGER NOT NULL,
    output_tokens INTEGER NOT NULL,
    cache_read_tokens INTEGER NOT NULL,
    cache_write_tokens INTEGER NOT NULL,
    reasoning_tokens INTEGER NOT NULL,
    PRIMARY KEY (namespace, created_at, id)
) WITHOUT ROWID;

CREATE INDEX past_usage_by_contact ON past_usage (namespace, contact) WHERE contact IS NOT NULL;

-- The conversations that may hold replies of format version 1 which are not yet in the ledger.
CREATE TABLE usage_backlog (
    conversation BLOB NOT NULL,
    namespace TEXT NOT NULL,
    created_at INTEGER NOT NULL, -- the conversation's
    next_seq INTEGER NOT NULL, -- the first that is yet to be read
    PRIMARY KEY (conversation)
) WITHOUT ROWID;

CREATE INDEX usage_backlog_by_age ON usage_backlog (namespace, created_at);

INSERT INTO usage_backlog (conversation, namespace, created_at, next_seq)
SELECT key, namespace, created_at, 1 FROM conversations WHERE namespace IS NOT NULL AND message_count > 0;
