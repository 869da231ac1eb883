-- JSON: the ranges of seqs on the current path, such as [[1,4],[9,null]], where null is an end that appends extend.
-- None while the conversation has one version of everything. The count, the sums and the last user message follow it.
ALTER TABLE conversations ADD COLUMN path BLOB;

-- A process of version 1 must not compress messages any more.
ALTER TABLE messages RENAME COLUMN block_share TO compressed_size;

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

-- The last seq of the path when it was added.
ALTER TABLE notes ADD COLUMN added_after INTEGER NOT NULL DEFAULT 0;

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
