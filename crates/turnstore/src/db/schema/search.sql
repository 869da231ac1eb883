-- The search index is the same on both databases, and is derived from the messages. A copy of a store takes all four
-- tables, or none of them and marks each conversation as unindexed from seq 1.

-- The ranges of seqs that have changed since they were indexed. Appends share one open-ended range, so most write nothing.
CREATE TABLE unindexed (
    conversation BLOB NOT NULL,
    to_seq INTEGER NOT NULL,
    from_seq INTEGER NOT NULL,
    namespace TEXT NOT NULL,
    PRIMARY KEY (conversation, to_seq)
) WITHOUT ROWID;

CREATE INDEX unindexed_by_namespace ON unindexed (namespace, conversation);

-- A chunk is the index of a range of one conversation's seqs.
CREATE TABLE search_chunks (
    conversation BLOB NOT NULL,
    first_seq INTEGER NOT NULL,
    last_seq INTEGER NOT NULL,
    namespace TEXT NOT NULL,
    size INTEGER NOT NULL, -- of its postings
    growing INTEGER NOT NULL, -- it is small and on no shelf, so new messages join it
    shelf INTEGER NOT NULL, -- 0 while it is on none
    slot INTEGER NOT NULL, -- its place on the shelf
    PRIMARY KEY (conversation, first_seq)
) WITHOUT ROWID;

CREATE INDEX search_chunks_by_shelf ON search_chunks (namespace, shelf, slot, conversation, first_seq);

-- Apart from the chunks, so that moving one to a shelf does not write its postings again.
CREATE TABLE search_postings (
    conversation BLOB NOT NULL,
    first_seq INTEGER NOT NULL,
    postings BLOB NOT NULL,
    PRIMARY KEY (conversation, first_seq)
);

-- A shelf says which of some hundred chunks hold each term. Its terms are spread over buckets, a row each.
CREATE TABLE search_shelves (
    namespace TEXT NOT NULL,
    bucket INTEGER NOT NULL,
    shelf INTEGER NOT NULL,
    terms BLOB NOT NULL,
    PRIMARY KEY (namespace, bucket, shelf)
);
