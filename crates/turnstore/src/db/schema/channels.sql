-- The chat that a conversation belongs to. Of several in one chat, the one that was tied last gets its lines.
CREATE TABLE routes (
    conversation BLOB NOT NULL PRIMARY KEY,
    namespace TEXT NOT NULL,
    conversation_id TEXT NOT NULL,
    chat TEXT NOT NULL, -- an id made from a hash of the next four
    account TEXT NOT NULL,
    platform TEXT NOT NULL,
    kind TEXT NOT NULL,
    chat_id TEXT NOT NULL,
    position INTEGER NOT NULL -- among the conversations of its chat
) WITHOUT ROWID;

CREATE INDEX routes_by_chat ON routes (namespace, chat, position);

-- A chat's admission and settings. They outlive its conversations. `receive` locks the row before the conversation.
CREATE TABLE scenes (
    namespace TEXT NOT NULL,
    chat TEXT NOT NULL, -- as in `routes`
    account TEXT NOT NULL,
    platform TEXT NOT NULL,
    kind TEXT NOT NULL,
    chat_id TEXT NOT NULL,
    seen INTEGER NOT NULL, -- a stamp: when its last line came, or 0
    admission TEXT NOT NULL,
    reply_mode TEXT NOT NULL,
    force_turn INTEGER NOT NULL,
    force_after INTEGER NOT NULL,
    chat_name TEXT,
    sender TEXT, -- of its last line
    sender_name TEXT,
    agent TEXT,
    settings BLOB NOT NULL,
    PRIMARY KEY (namespace, chat)
) WITHOUT ROWID;

CREATE INDEX scenes_by_seen ON scenes (namespace, seen, chat);

-- When each account was last active. Its row is the last that a write locks.
CREATE TABLE accounts (
    namespace TEXT NOT NULL,
    account TEXT NOT NULL,
    last_conversation BLOB, -- its key, so that a deleted one leaves no id here
    last_activity_at INTEGER,
    last_inbound_at INTEGER,
    last_outbound_at INTEGER,
    PRIMARY KEY (namespace, account)
) WITHOUT ROWID;
