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
