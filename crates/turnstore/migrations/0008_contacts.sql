-- A contact's pins and state are kept under a row of `conversations` that has no namespace, its namespace's name as
-- its id, and the contact.
DROP INDEX conversations_by_contact;
CREATE INDEX conversations_by_contact ON conversations (namespace, contact, key) WHERE contact IS NOT NULL;

-- The format version that wrote it. In version 1, `receive` took the bare id of a chat for its contact.
ALTER TABLE routes ADD COLUMN format_version INTEGER NOT NULL DEFAULT 1;

-- The index of version 1 has no stems or prefixes, so it is made anew by the next search.
DROP TABLE search_postings;
DELETE FROM unindexed;
INSERT INTO unindexed (conversation, to_seq, from_seq, namespace)
SELECT key, 9223372036854775807, 1, namespace FROM conversations WHERE namespace IS NOT NULL AND last_seq > 0;
DROP TABLE search_shelves;
DROP INDEX search_chunks_by_shelf;
DROP TABLE search_chunks;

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
