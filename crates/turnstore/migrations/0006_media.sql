-- For a provider's own summary or a standing instruction, a key for what it is about. A request keeps the newest of each.
ALTER TABLE messages ADD COLUMN standing TEXT;
CREATE INDEX messages_standing ON messages (conversation, standing, seq) WHERE standing IS NOT NULL;

-- Lets a request pass over any number of opaque messages.
CREATE INDEX messages_for_models ON messages (conversation, seq) WHERE format <> 'opaque';
