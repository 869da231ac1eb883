-- The ranges of seqs that have changed since they were indexed. Appends share one open-ended range, so most write nothing.
CREATE TABLE unindexed (
    conversation BLOB NOT NULL,
    to_seq INTEGER NOT NULL,
    from_seq INTEGER NOT NULL,
    namespace TEXT NOT NULL,
    PRIMARY KEY (conversation, to_seq)
) WITHOUT ROWID;
