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
