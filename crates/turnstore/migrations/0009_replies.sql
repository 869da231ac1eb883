-- 1 if a reply may be in progress, or was cut off since the last claim. Without it no claim looks at `replies`.
ALTER TABLE conversations ADD COLUMN replying INTEGER;

-- JSON: the calls that it was suspended for, each with its decision. None once it has ended.
ALTER TABLE turns ADD COLUMN approvals BLOB;
-- JSON: what else it was suspended for.
ALTER TABLE turns ADD COLUMN waiting_for BLOB;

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
