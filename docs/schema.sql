-- The current schema. scripts/generate-schema writes it from crates/turnstore/migrations.

-- The only row says which format the store has.
CREATE TABLE turnstore_format (
    version INTEGER NOT NULL,
    -- JSON: the redaction and the event retention that bind every writer. None until one is set.
    rules BLOB
);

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
    edit_mark INTEGER, -- rises with each change but an append, so that a process knows whether what it has read still holds

    -- The work.
    last_ticket INTEGER NOT NULL DEFAULT 0, -- numbers fencing tokens and places in queues
    state_revision INTEGER NOT NULL DEFAULT 0,
    turn TEXT, -- the turn that is running, waiting or suspended
    token INTEGER, -- its fencing token and the end of its lease, while it runs
    lease_until INTEGER,
    open_seq INTEGER, -- where the turns since the last committed one began
    ready INTEGER, -- a stamp: when a worker will find something to do here

    last_user_text TEXT,
    metadata BLOB,
    -- JSON: the ranges of seqs on the current path, such as [[1,4],[9,null]], where null is an end that appends extend.
    -- None while the conversation has one version of everything. The count, the sums and the last user message follow it.
    path BLOB,
    -- 1 if a reply may be in progress, or was cut off since the last claim. Without it no claim looks at `replies`.
    replying INTEGER
) WITHOUT ROWID;

-- The one index that an append writes to. A list of every status merges three ranges of it.
CREATE INDEX conversations_by_update ON conversations (namespace, status, updated, id) WHERE namespace IS NOT NULL;
CREATE INDEX conversations_ready ON conversations (namespace, ready) WHERE ready IS NOT NULL;
CREATE INDEX conversations_ready_anywhere ON conversations (ready) WHERE ready IS NOT NULL;
CREATE INDEX conversations_by_contact ON conversations (namespace, contact, key) WHERE contact IS NOT NULL;

-- The idempotency keys of writes, with what each write was and what it gave.
CREATE TABLE write_keys (
    conversation BLOB NOT NULL,
    key TEXT NOT NULL,
    request BLOB NOT NULL,
    created_at INTEGER NOT NULL,
    result BLOB NOT NULL,
    -- The namespace. A key can outlive its conversation, or come before it.
    tenant TEXT,
    -- Whether the result holds a message that `pop` gave.
    has_popped INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (conversation, key)
) WITHOUT ROWID;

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
    compressed_size INTEGER, -- the bytes of those two
    details BLOB, -- JSON: sender, origin, metadata, model, usage and the like
    payload BLOB,
    -- For a provider's own summary or a standing instruction, a key for what it is about. A request keeps the newest of each.
    standing TEXT,
    -- How much longer the payload is with its media put back. None for a message of version 1 that prune has yet to search.
    media_bytes INTEGER,
    PRIMARY KEY (conversation, seq)
);

CREATE INDEX messages_transient ON messages (conversation, transient) WHERE transient IS NOT NULL;
CREATE INDEX messages_standing ON messages (conversation, standing, seq) WHERE standing IS NOT NULL;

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
    -- The last seq of the path when it was added.
    added_after INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (conversation, id)
);

-- Named JSON documents. Those of a namespace are kept under the namespace's own key.
CREATE TABLE state (
    conversation BLOB NOT NULL,
    name TEXT NOT NULL,
    revision INTEGER NOT NULL,
    updated_at INTEGER NOT NULL,
    value BLOB NOT NULL,
    PRIMARY KEY (conversation, name)
);

-- A running turn's changes to them, which take effect with its commit.
CREATE TABLE staged_state (
    conversation BLOB NOT NULL,
    name TEXT NOT NULL,
    revision INTEGER NOT NULL,
    updated_at INTEGER NOT NULL,
    builds_on INTEGER, -- the revision that the document must still have then
    value BLOB, -- none if it is to be deleted
    PRIMARY KEY (conversation, name)
);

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
    -- JSON: the calls that it was suspended for, each with its decision. None once it has ended.
    approvals BLOB,
    -- JSON: what else it was suspended for.
    waiting_for BLOB,
    PRIMARY KEY (conversation, id)
) WITHOUT ROWID;

CREATE INDEX turns_by_state ON turns (state, namespace, changed, id);
CREATE INDEX turns_waiting ON turns (conversation, changed) WHERE state = 'waiting';
-- For a page of one conversation's turns or deliveries.
CREATE INDEX turns_by_conversation ON turns (conversation, state, changed, id);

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
CREATE INDEX deliveries_by_conversation ON deliveries (conversation, state, changed, id);

-- What a running turn will deliver if it commits.
CREATE TABLE staged_deliveries (
    conversation BLOB NOT NULL,
    position INTEGER NOT NULL,
    id TEXT NOT NULL,
    channel TEXT NOT NULL,
    payload BLOB NOT NULL,
    PRIMARY KEY (conversation, position)
) WITHOUT ROWID;

-- The keys of the HTTP API. They are here so that every server on the database honours the same ones.
CREATE TABLE api_keys (
    secret_hash BLOB NOT NULL PRIMARY KEY, -- of the secret, which is not kept
    id TEXT NOT NULL,
    namespace TEXT NOT NULL,
    name TEXT,
    read_only INTEGER NOT NULL,
    private_summaries INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    -- For a conversation key, the one conversation in which it reads what was said. That need not exist yet.
    conversation_id TEXT,
    -- Whether it sees tool calls and their results.
    tool_activity INTEGER NOT NULL DEFAULT 1,
    -- Whether it sees the model's reasoning.
    reasoning INTEGER NOT NULL DEFAULT 1,
    -- When it stops working, if ever.
    expires_at INTEGER
) WITHOUT ROWID;

CREATE INDEX api_keys_by_conversation ON api_keys (namespace, conversation_id);
CREATE INDEX api_keys_expiring ON api_keys (expires_at) WHERE expires_at IS NOT NULL;

-- The latest events of each namespace. Positions have no gaps, so the first one shows how far retention has come.
CREATE TABLE events (
    namespace TEXT NOT NULL,
    position INTEGER NOT NULL,
    conversation BLOB NOT NULL,
    conversation_id TEXT,
    kind TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    filed INTEGER, -- set in batches, so only the last few events lack it
    data BLOB, -- erased when the conversation is deleted
    PRIMARY KEY (namespace, position)
) WITHOUT ROWID;

-- Each conversation has its own page here, which would otherwise be written in its every commit.
CREATE INDEX events_by_conversation ON events (conversation, position) WHERE filed IS NOT NULL;

-- What is known of a conversation as a whole. A row goes when a message that it covers is removed.
CREATE TABLE summaries (
    conversation BLOB NOT NULL,
    kind TEXT NOT NULL, -- 'shareable', 'private', or 'failure' for why the summarizer gave neither
    through_seq INTEGER NOT NULL, -- the last seq that it covers
    created_at INTEGER NOT NULL,
    set_aside INTEGER NOT NULL, -- whether the conversation has been reopened since
    content BLOB NOT NULL, -- JSON: text, or the private summary's object
    PRIMARY KEY (conversation, kind)
);

-- The summaries that stand for the start of a log in requests. The latest counts, and the others are for undoing it.
CREATE TABLE compactions (
    conversation BLOB NOT NULL,
    through_seq INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    message_count INTEGER NOT NULL,
    summary TEXT NOT NULL,
    PRIMARY KEY (conversation, through_seq)
);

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
    position INTEGER NOT NULL, -- among the conversations of its chat
    -- The format version that wrote it. In version 1, `receive` took the bare id of a chat for its contact.
    format_version INTEGER NOT NULL DEFAULT 1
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
    last_seen INTEGER NOT NULL, -- a stamp: when its last line came, or 0
    admission TEXT NOT NULL,
    reply_mode TEXT NOT NULL,
    force_turn INTEGER NOT NULL,
    force_after INTEGER NOT NULL,
    chat_name TEXT,
    sender TEXT, -- of its last line
    sender_name TEXT,
    agent TEXT,
    settings BLOB NOT NULL,
    -- The most lines that are held for a turn. None for the default.
    max_held INTEGER,
    PRIMARY KEY (namespace, chat)
) WITHOUT ROWID;

CREATE INDEX scenes_by_seen ON scenes (namespace, last_seen, chat);

-- When each account was last active. Its row is the last that a write locks.
CREATE TABLE accounts (
    namespace TEXT NOT NULL,
    account TEXT NOT NULL,
    last_conversation BLOB, -- its key, so that a deleted one leaves no id here
    last_active_at INTEGER,
    last_inbound_at INTEGER,
    last_outbound_at INTEGER,
    PRIMARY KEY (namespace, account)
) WITHOUT ROWID;

-- The ranges of seqs that have changed since they were indexed. Appends share one open-ended range, so most write nothing.
CREATE TABLE unindexed (
    conversation BLOB NOT NULL,
    to_seq INTEGER NOT NULL,
    from_seq INTEGER NOT NULL,
    namespace TEXT NOT NULL,
    PRIMARY KEY (conversation, to_seq)
) WITHOUT ROWID;

CREATE INDEX unindexed_by_namespace ON unindexed (namespace, conversation);

-- LangGraph's checkpoints. In their JSON a list of messages is ranges of numbers, and a long value is a part's digest.
CREATE TABLE checkpoints (
    conversation BLOB NOT NULL,
    graph TEXT NOT NULL, -- empty for the root graph, or else a digest of `graph_name`
    id TEXT NOT NULL, -- later ones sort higher
    graph_name TEXT NOT NULL, -- LangGraph's checkpoint namespace
    parent TEXT,
    fields BLOB NOT NULL, -- JSON: all of the checkpoint but its id and its channels' values
    metadata BLOB NOT NULL,
    channels BLOB NOT NULL,
    PRIMARY KEY (conversation, graph, id)
);

CREATE INDEX checkpoints_by_id ON checkpoints (id);

-- What a task wrote after a checkpoint.
CREATE TABLE checkpoint_writes (
    conversation BLOB NOT NULL,
    graph TEXT NOT NULL,
    checkpoint TEXT NOT NULL,
    task TEXT NOT NULL,
    task_path TEXT NOT NULL,
    revision INTEGER NOT NULL,
    writes BLOB NOT NULL, -- JSON: pairs of an index and {channel: value}
    PRIMARY KEY (conversation, graph, checkpoint, task)
);

-- Where in the tree each message of a thread is.
CREATE TABLE checkpoint_messages (
    conversation BLOB NOT NULL,
    number INTEGER NOT NULL,
    digest TEXT NOT NULL, -- equal for equal messages
    seq INTEGER, -- none once the graph has removed it
    message BLOB, -- its payload then, for the earlier checkpoints
    PRIMARY KEY (conversation, number)
) WITHOUT ROWID;

CREATE INDEX checkpoint_messages_by_seq ON checkpoint_messages (conversation, seq) WHERE seq IS NOT NULL;

-- A long value, kept once for all the checkpoints and writes that hold it.
CREATE TABLE checkpoint_parts (
    conversation BLOB NOT NULL,
    digest TEXT NOT NULL,
    number INTEGER, -- the message that holds it as text
    outdated INTEGER NOT NULL, -- whether that message has been changed or removed since
    value BLOB, -- JSON: {key: value}, if no message holds it
    PRIMARY KEY (conversation, digest)
);

-- The checkpoint whose messages the current path shows.
CREATE TABLE shown_checkpoints (
    conversation BLOB NOT NULL PRIMARY KEY,
    id TEXT NOT NULL
) WITHOUT ROWID;

-- The items of LangGraph's long-term store.
CREATE TABLE items (
    namespace TEXT NOT NULL,
    path TEXT NOT NULL, -- each of its labels, followed by a dot
    name TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    updated INTEGER NOT NULL, -- a stamp
    ttl INTEGER, -- in milliseconds
    expires_at INTEGER,
    value BLOB NOT NULL,
    vectors BLOB, -- their length, and then each of them, as little-endian floats of 32 bits
    PRIMARY KEY (namespace, path, name)
);

CREATE INDEX items_by_expiry ON items (namespace, expires_at) WHERE expires_at IS NOT NULL;

-- A range of seqs whose messages follow each other with no other version between them. A conversation whose path is
-- none has no rows here. The first messages of the branches with one parent are versions of each other.
CREATE TABLE branches (
    conversation BLOB NOT NULL,
    last_seq INTEGER NOT NULL, -- 2^48 - 1 for the branch that appends extend
    first_seq INTEGER NOT NULL, -- that of its first message
    parent INTEGER NOT NULL, -- the last_seq of the branch that it follows, or 0 at the start
    version INTEGER NOT NULL, -- its number among the branches with that parent, from 1
    chosen INTEGER NOT NULL, -- whether the path went on through it when it last reached the parent
    gaps INTEGER NOT NULL, -- how many of its seqs have no message
    PRIMARY KEY (conversation, last_seq)
);

CREATE INDEX branches_by_first_seq ON branches (conversation, first_seq);
CREATE INDEX branches_by_parent ON branches (conversation, parent, version);
CREATE INDEX branches_chosen ON branches (conversation, parent) WHERE chosen = 1;

-- A note with the reply that spent it, so that another version of that reply gets the note too.
CREATE TABLE spent_notes (
    conversation BLOB NOT NULL,
    seq INTEGER NOT NULL, -- of the reply
    id INTEGER NOT NULL, -- this and the rest are as in `notes`
    created_at INTEGER NOT NULL,
    added_after INTEGER NOT NULL,
    origin TEXT,
    spent_after INTEGER NOT NULL,
    content BLOB NOT NULL,
    PRIMARY KEY (conversation, seq, id)
);

-- A large fork that is being copied. Its conversation does not exist yet, and has an empty path, so no read finds it.
CREATE TABLE unfinished_forks (
    conversation BLOB NOT NULL PRIMARY KEY,
    namespace TEXT NOT NULL,
    conversation_id TEXT NOT NULL,
    source BLOB NOT NULL, -- the key of the conversation that it copies
    started INTEGER NOT NULL, -- a stamp, which also tells one attempt from another
    shift INTEGER NOT NULL -- the last seq that its key had given before
) WITHOUT ROWID;

CREATE INDEX unfinished_forks_by_source ON unfinished_forks (source);

-- Ranges of seqs that hold only opaque messages, so that a request can pass over any number of them.
CREATE TABLE opaque_runs (
    conversation BLOB NOT NULL,
    first_seq INTEGER NOT NULL,
    last_seq INTEGER NOT NULL,
    PRIMARY KEY (conversation, first_seq)
) WITHOUT ROWID;

-- An image, a recording or a file, once for each namespace. A payload has the byte 1 and a reference in its place.
CREATE TABLE media (
    namespace TEXT NOT NULL,
    digest BLOB NOT NULL, -- the BLAKE3 hash of its standard base64
    data BLOB NOT NULL,
    PRIMARY KEY (namespace, digest)
);

-- A message's use of media. A conversation can read only the media that it has a use of, and the last use takes it along.
CREATE TABLE media_uses (
    conversation BLOB NOT NULL,
    seq INTEGER NOT NULL, -- 0 for an upload that is in no message yet
    digest BLOB NOT NULL,
    namespace TEXT NOT NULL,
    media_type TEXT NOT NULL, -- the one to serve it with
    uploaded_at INTEGER,
    PRIMARY KEY (conversation, seq, digest)
);

CREATE INDEX media_uses_by_media ON media_uses (namespace, digest);
CREATE INDEX media_uses_by_digest ON media_uses (conversation, digest, seq);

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

-- A chunk is the index of a range of one conversation's seqs.
CREATE TABLE search_chunks (
    conversation BLOB NOT NULL,
    first_seq INTEGER NOT NULL,
    last_seq INTEGER NOT NULL,
    namespace TEXT NOT NULL,
    size INTEGER NOT NULL, -- of its postings
    growing INTEGER NOT NULL, -- it is small and in no segment, so new messages join it
    segment INTEGER NOT NULL, -- 0 while it is in none
    slot INTEGER NOT NULL, -- its place in the segment
    PRIMARY KEY (conversation, first_seq)
) WITHOUT ROWID;

CREATE INDEX search_chunks_by_segment ON search_chunks (namespace, segment, slot, conversation, first_seq);

-- Apart from the chunks, so that moving one into a segment does not write its postings again.
CREATE TABLE search_postings (
    conversation BLOB NOT NULL,
    first_seq INTEGER NOT NULL,
    postings BLOB NOT NULL,
    PRIMARY KEY (conversation, first_seq)
);

-- A segment says which of some hundred chunks hold each term. Its terms are spread over buckets, a row each.
CREATE TABLE search_segments (
    namespace TEXT NOT NULL,
    bucket INTEGER NOT NULL,
    segment INTEGER NOT NULL,
    terms BLOB NOT NULL,
    PRIMARY KEY (namespace, bucket, segment)
);

-- What the embedder made of a message, for recall.
CREATE TABLE vectors (
    conversation BLOB NOT NULL,
    seq INTEGER NOT NULL,
    vector BLOB NOT NULL, -- a signed byte for each dimension
    PRIMARY KEY (conversation, seq)
);

-- The model that made all of a conversation's vectors.
CREATE TABLE vector_models (
    conversation BLOB NOT NULL PRIMARY KEY,
    name BLOB NOT NULL, -- a hash
    sketch BLOB NOT NULL, -- of its vectors for some fixed texts
    revision INTEGER NOT NULL -- the conversation's, when `index` last found no vector missing
) WITHOUT ROWID;

-- The replies in progress, and those that ended a moment ago.
CREATE TABLE replies (
    conversation BLOB NOT NULL,
    id TEXT NOT NULL,
    ticket INTEGER NOT NULL, -- the newest has the highest
    turn TEXT, -- it lives as long as this attempt does
    token INTEGER,
    format TEXT NOT NULL,
    model TEXT,
    receipt TEXT,
    message_id TEXT, -- the caller's id for its first message, until that is stored
    first_seq INTEGER NOT NULL, -- where the path ended when it began
    last_seq INTEGER NOT NULL, -- the last message that it wrote
    draft_seq INTEGER, -- the message that holds its text so far
    chunk_count INTEGER NOT NULL,
    drafted_count INTEGER NOT NULL, -- the text of this many chunks is in the log
    saved_count INTEGER NOT NULL, -- this many chunks belong to the steps that are stored whole
    redraft_at INTEGER NOT NULL, -- when the draft may be written again
    due_at INTEGER NOT NULL, -- without a turn, when its writer counts as dead; once it has ended, when it is forgotten
    ending TEXT,
    reason TEXT,
    PRIMARY KEY (conversation, id)
) WITHOUT ROWID;

CREATE INDEX replies_ended ON replies (due_at) WHERE ending IS NOT NULL;

-- One row for the chunks that were written together.
CREATE TABLE reply_chunks (
    conversation BLOB NOT NULL,
    reply TEXT NOT NULL,
    end_count INTEGER NOT NULL, -- how many chunks the reply has with these
    chunks BLOB NOT NULL, -- a JSON array
    PRIMARY KEY (conversation, reply, end_count)
);

-- The callers that wait for a conversation's turn.
CREATE TABLE turn_waiters (
    conversation BLOB NOT NULL,
    id TEXT NOT NULL,
    position INTEGER NOT NULL, -- its place in the line
    seen_at INTEGER NOT NULL, -- when it last showed that it is still there
    PRIMARY KEY (conversation, id)
) WITHOUT ROWID;

-- On PostgreSQL alone:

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
