CREATE TABLE messages (
    conversation BLOB NOT NULL,
    seq INTEGER NOT NULL,
    id TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    format TEXT NOT NULL,
    role TEXT NOT NULL,
    partial INTEGER NOT NULL,
    transient TEXT, -- its tag
    turn TEXT, -- the turn that wrote it, or took it as input
    input_group INTEGER, -- for input, the first seq of those that were taken together
    -- Its size, raw and with tool outputs as placeholders, and the running sums that place the cuts of a context.
    -- They are fixed once it is complete: a later edit moves nothing.
    raw_size INTEGER NOT NULL,
    slim_size INTEGER NOT NULL,
    raw_end INTEGER NOT NULL,
    slim_end INTEGER NOT NULL,
    block INTEGER, -- the block that holds its details and payload, once it is compressed
    block_share INTEGER, -- the bytes of those two
    details BLOB, -- JSON: sender, origin, metadata, model, usage and the like
    payload BLOB,
    PRIMARY KEY (conversation, seq)
);

CREATE INDEX messages_transient ON messages (conversation, transient) WHERE transient IS NOT NULL;

-- Old messages, compressed together. `blocks.rs` has the layout.
CREATE TABLE message_blocks (
    conversation BLOB NOT NULL,
    block INTEGER NOT NULL,
    first_seq INTEGER NOT NULL, -- its messages are among these
    last_seq INTEGER NOT NULL,
    size INTEGER NOT NULL, -- uncompressed
    data BLOB NOT NULL,
    PRIMARY KEY (conversation, block)
);

-- The ids that callers gave, which outlive their messages. An id that `append` made holds its seq, and needs no row.
CREATE TABLE message_ids (
    conversation BLOB NOT NULL,
    id TEXT NOT NULL,
    seq INTEGER, -- none for input that has not reached the log
    first_hash BLOB NOT NULL, -- of the content that it came with
    last_hash BLOB, -- of its latest update
    PRIMARY KEY (conversation, id)
) WITHOUT ROWID;
