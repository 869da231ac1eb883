-- For a provider's own summary or a standing instruction, a key for what it is about. A request keeps the newest of each.
ALTER TABLE messages ADD COLUMN standing TEXT;
CREATE INDEX messages_standing ON messages (conversation, standing, seq) WHERE standing IS NOT NULL;

-- Ranges of seqs that hold only opaque messages, so that a request can pass over any number of them.
CREATE TABLE opaque_runs (
    conversation BLOB NOT NULL,
    first_seq INTEGER NOT NULL,
    last_seq INTEGER NOT NULL,
    PRIMARY KEY (conversation, first_seq)
) WITHOUT ROWID;

INSERT INTO opaque_runs (conversation, first_seq, last_seq)
SELECT conversation, min(step) * 64 + 1, max(step) * 64 + 64 FROM (
    SELECT conversation, step, step - row_number() OVER (PARTITION BY conversation ORDER BY step) AS run FROM (
        SELECT conversation, (seq - 1) / 64 AS step FROM messages GROUP BY conversation, (seq - 1) / 64
        HAVING min(format) = 'opaque' AND max(format) = 'opaque' AND max(seq) % 64 = 0
    ) AS steps
) AS numbered GROUP BY conversation, run;

-- How much longer the payload is with its media put back. None for a message of version 1 that prune has yet to search.
ALTER TABLE messages ADD COLUMN media_bytes INTEGER;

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
