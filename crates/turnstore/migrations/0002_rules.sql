-- JSON: the redaction and the event retention that bind every writer. None until one is set.
ALTER TABLE turnstore_format ADD COLUMN rules BLOB;

-- A process of version 1 checks the format only when it opens a store. Its writes use these names, so they fail.
ALTER TABLE conversations RENAME COLUMN edited TO edit_mark;
ALTER TABLE api_keys RENAME COLUMN hash TO secret_hash;
ALTER TABLE scenes RENAME COLUMN seen TO last_seen;
ALTER TABLE accounts RENAME COLUMN last_activity_at TO last_active_at;

-- The namespace. A key can outlive its conversation, or come before it.
ALTER TABLE write_keys ADD COLUMN tenant TEXT;
-- Whether the result holds a message that `pop` gave.
ALTER TABLE write_keys ADD COLUMN has_popped INTEGER NOT NULL DEFAULT 0;
