-- For a conversation key, the one conversation in which it reads what was said. That need not exist yet.
ALTER TABLE api_keys ADD COLUMN conversation_id TEXT;
-- Whether it sees tool calls and their results.
ALTER TABLE api_keys ADD COLUMN tool_activity INTEGER NOT NULL DEFAULT 1;
-- Whether it sees the model's reasoning.
ALTER TABLE api_keys ADD COLUMN reasoning INTEGER NOT NULL DEFAULT 1;
-- When it stops working, if ever.
ALTER TABLE api_keys ADD COLUMN expires_at INTEGER;

CREATE INDEX api_keys_by_conversation ON api_keys (namespace, conversation_id);
CREATE INDEX api_keys_expiring ON api_keys (expires_at) WHERE expires_at IS NOT NULL;
