
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE SCHEMA format_2;

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE format_2.accounts (
    namespace text NOT NULL COLLATE pg_catalog."C",
    account text NOT NULL COLLATE pg_catalog."C",
    last_conversation bytea,
    last_active_at bigint,
    last_inbound_at bigint,
    last_outbound_at bigint
);

CREATE TABLE format_2.api_keys (
    secret_hash bytea NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    namespace text NOT NULL COLLATE pg_catalog."C",
    name text COLLATE pg_catalog."C",
    read_only bigint NOT NULL,
    private_summaries bigint NOT NULL,
    created_at bigint NOT NULL,
    conversation_id text COLLATE pg_catalog."C",
    tool_activity bigint DEFAULT 1 NOT NULL,
    reasoning bigint DEFAULT 1 NOT NULL,
    expires_at bigint
);

CREATE TABLE format_2.branches (
    conversation bytea NOT NULL,
    last_seq bigint NOT NULL,
    first_seq bigint NOT NULL,
    parent bigint NOT NULL,
    version bigint NOT NULL,
    chosen bigint NOT NULL,
    gaps bigint NOT NULL
);

CREATE TABLE format_2.checkpoint_messages (
    conversation bytea NOT NULL,
    number bigint NOT NULL,
    digest text NOT NULL COLLATE pg_catalog."C",
    seq bigint,
    message bytea
);

CREATE TABLE format_2.checkpoint_parts (
    conversation bytea NOT NULL,
    digest text NOT NULL COLLATE pg_catalog."C",
    number bigint,
    outdated bigint NOT NULL,
    value bytea
);

CREATE TABLE format_2.checkpoint_writes (
    conversation bytea NOT NULL,
    graph text NOT NULL COLLATE pg_catalog."C",
    checkpoint text NOT NULL COLLATE pg_catalog."C",
    task text NOT NULL COLLATE pg_catalog."C",
    task_path text NOT NULL COLLATE pg_catalog."C",
    revision bigint NOT NULL,
    writes bytea NOT NULL
);

CREATE TABLE format_2.checkpoints (
    conversation bytea NOT NULL,
    graph text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    graph_name text NOT NULL COLLATE pg_catalog."C",
    parent text COLLATE pg_catalog."C",
    fields bytea NOT NULL,
    metadata bytea NOT NULL,
    channels bytea NOT NULL
);

CREATE TABLE format_2.compactions (
    conversation bytea NOT NULL,
    through_seq bigint NOT NULL,
    created_at bigint NOT NULL,
    message_count bigint NOT NULL,
    summary text NOT NULL COLLATE pg_catalog."C"
);

CREATE TABLE format_2.conversations (
    key bytea NOT NULL,
    namespace text COLLATE pg_catalog."C",
    id text COLLATE pg_catalog."C",
    status text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    ended_at bigint,
    reopened_at bigint,
    contact text COLLATE pg_catalog."C",
    contact_name text COLLATE pg_catalog."C",
    direction text COLLATE pg_catalog."C",
    updated bigint DEFAULT 0 NOT NULL,
    revision bigint DEFAULT 0 NOT NULL,
    last_seq bigint DEFAULT 0 NOT NULL,
    message_count bigint DEFAULT 0 NOT NULL,
    raw_end bigint DEFAULT 0 NOT NULL,
    slim_end bigint DEFAULT 0 NOT NULL,
    last_user_seq bigint,
    edit_mark bigint,
    last_ticket bigint DEFAULT 0 NOT NULL,
    state_revision bigint DEFAULT 0 NOT NULL,
    turn text COLLATE pg_catalog."C",
    token bigint,
    lease_until bigint,
    open_seq bigint,
    ready bigint,
    last_user_text text COLLATE pg_catalog."C",
    metadata bytea,
    path bytea,
    replying bigint
);

CREATE TABLE format_2.deliveries (
    conversation bytea NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    namespace text NOT NULL COLLATE pg_catalog."C",
    conversation_id text NOT NULL COLLATE pg_catalog."C",
    channel text NOT NULL COLLATE pg_catalog."C",
    turn text COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    state text NOT NULL COLLATE pg_catalog."C",
    changed bigint NOT NULL,
    "position" bigint,
    ready bigint,
    reason text COLLATE pg_catalog."C",
    result bytea,
    attempt bigint NOT NULL,
    failures bigint NOT NULL,
    attempt_limit bigint,
    token bigint NOT NULL,
    worker text COLLATE pg_catalog."C",
    lease bigint NOT NULL,
    due_at bigint,
    deadline bigint NOT NULL,
    error text COLLATE pg_catalog."C",
    payload bytea NOT NULL
);

CREATE TABLE format_2.events (
    namespace text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    conversation bytea NOT NULL,
    conversation_id text COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    filed bigint,
    data bytea
);

CREATE TABLE format_2.feeds (
    namespace text NOT NULL COLLATE pg_catalog."C"
);

CREATE TABLE format_2.inbox (
    conversation bytea NOT NULL,
    due_at bigint NOT NULL,
    "position" bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    ready bigint,
    format text NOT NULL COLLATE pg_catalog."C",
    details bytea,
    payload bytea NOT NULL
);

CREATE TABLE format_2.items (
    namespace text NOT NULL COLLATE pg_catalog."C",
    path text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    updated bigint NOT NULL,
    ttl bigint,
    expires_at bigint,
    value bytea NOT NULL,
    vectors bytea
);

CREATE TABLE format_2.media (
    namespace text NOT NULL COLLATE pg_catalog."C",
    digest bytea NOT NULL,
    data bytea NOT NULL
);

CREATE TABLE format_2.media_uses (
    conversation bytea NOT NULL,
    seq bigint NOT NULL,
    digest bytea NOT NULL,
    namespace text NOT NULL COLLATE pg_catalog."C",
    media_type text NOT NULL COLLATE pg_catalog."C",
    uploaded_at bigint
);

CREATE TABLE format_2.message_blocks (
    conversation bytea NOT NULL,
    block bigint NOT NULL,
    first_seq bigint NOT NULL,
    last_seq bigint NOT NULL,
    size bigint NOT NULL,
    data bytea NOT NULL
);

CREATE TABLE format_2.message_ids (
    conversation bytea NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    seq bigint,
    first_hash bytea NOT NULL,
    last_hash bytea
);

CREATE TABLE format_2.messages (
    conversation bytea NOT NULL,
    seq bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    format text NOT NULL COLLATE pg_catalog."C",
    role text NOT NULL COLLATE pg_catalog."C",
    partial bigint NOT NULL,
    transient text COLLATE pg_catalog."C",
    turn text COLLATE pg_catalog."C",
    input_group bigint,
    raw_size bigint NOT NULL,
    slim_size bigint NOT NULL,
    raw_end bigint NOT NULL,
    slim_end bigint NOT NULL,
    block bigint,
    compressed_size bigint,
    details bytea,
    payload bytea,
    standing text COLLATE pg_catalog."C",
    media_bytes bigint
);

CREATE TABLE format_2.notes (
    conversation bytea NOT NULL,
    id bigint NOT NULL,
    created_at bigint NOT NULL,
    origin text COLLATE pg_catalog."C",
    spent_after bigint,
    content bytea NOT NULL,
    added_after bigint DEFAULT 0 NOT NULL
);

CREATE TABLE format_2.opaque_runs (
    conversation bytea NOT NULL,
    first_seq bigint NOT NULL,
    last_seq bigint NOT NULL
);

CREATE TABLE format_2.past_usage (
    namespace text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    id bytea NOT NULL,
    contact text COLLATE pg_catalog."C",
    purpose text NOT NULL COLLATE pg_catalog."C",
    model text COLLATE pg_catalog."C",
    input_tokens bigint NOT NULL,
    output_tokens bigint NOT NULL,
    cache_read_tokens bigint NOT NULL,
    cache_write_tokens bigint NOT NULL,
    reasoning_tokens bigint NOT NULL
);

CREATE TABLE format_2.pins (
    conversation bytea NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    tail bigint NOT NULL,
    updated_at bigint NOT NULL,
    content bytea NOT NULL
);

CREATE TABLE format_2.replies (
    conversation bytea NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    ticket bigint NOT NULL,
    turn text COLLATE pg_catalog."C",
    token bigint,
    format text NOT NULL COLLATE pg_catalog."C",
    model text COLLATE pg_catalog."C",
    receipt text COLLATE pg_catalog."C",
    message_id text COLLATE pg_catalog."C",
    first_seq bigint NOT NULL,
    last_seq bigint NOT NULL,
    draft_seq bigint,
    chunk_count bigint NOT NULL,
    drafted_count bigint NOT NULL,
    saved_count bigint NOT NULL,
    redraft_at bigint NOT NULL,
    due_at bigint NOT NULL,
    ending text COLLATE pg_catalog."C",
    reason text COLLATE pg_catalog."C"
);

CREATE TABLE format_2.reply_chunks (
    conversation bytea NOT NULL,
    reply text NOT NULL COLLATE pg_catalog."C",
    end_count bigint NOT NULL,
    chunks bytea NOT NULL
);

CREATE TABLE format_2.routes (
    conversation bytea NOT NULL,
    namespace text NOT NULL COLLATE pg_catalog."C",
    conversation_id text NOT NULL COLLATE pg_catalog."C",
    chat text NOT NULL COLLATE pg_catalog."C",
    account text NOT NULL COLLATE pg_catalog."C",
    platform text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    chat_id text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    format_version bigint DEFAULT 1 NOT NULL
);

CREATE TABLE format_2.scenes (
    namespace text NOT NULL COLLATE pg_catalog."C",
    chat text NOT NULL COLLATE pg_catalog."C",
    account text NOT NULL COLLATE pg_catalog."C",
    platform text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    chat_id text NOT NULL COLLATE pg_catalog."C",
    last_seen bigint NOT NULL,
    admission text NOT NULL COLLATE pg_catalog."C",
    reply_mode text NOT NULL COLLATE pg_catalog."C",
    force_turn bigint NOT NULL,
    force_after bigint NOT NULL,
    chat_name text COLLATE pg_catalog."C",
    sender text COLLATE pg_catalog."C",
    sender_name text COLLATE pg_catalog."C",
    agent text COLLATE pg_catalog."C",
    settings bytea NOT NULL,
    max_held bigint
);

CREATE TABLE format_2.search_chunks (
    conversation bytea NOT NULL,
    first_seq bigint NOT NULL,
    last_seq bigint NOT NULL,
    namespace text NOT NULL COLLATE pg_catalog."C",
    size bigint NOT NULL,
    growing bigint NOT NULL,
    segment bigint NOT NULL,
    slot bigint NOT NULL
);

CREATE TABLE format_2.search_postings (
    conversation bytea NOT NULL,
    first_seq bigint NOT NULL,
    postings bytea NOT NULL
);

CREATE TABLE format_2.search_segments (
    namespace text NOT NULL COLLATE pg_catalog."C",
    bucket bigint NOT NULL,
    segment bigint NOT NULL,
    terms bytea NOT NULL
);

CREATE TABLE format_2.shown_checkpoints (
    conversation bytea NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C"
);

CREATE TABLE format_2.spent_notes (
    conversation bytea NOT NULL,
    seq bigint NOT NULL,
    id bigint NOT NULL,
    created_at bigint NOT NULL,
    added_after bigint NOT NULL,
    origin text COLLATE pg_catalog."C",
    spent_after bigint NOT NULL,
    content bytea NOT NULL
);

CREATE TABLE format_2.staged_deliveries (
    conversation bytea NOT NULL,
    "position" bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    channel text NOT NULL COLLATE pg_catalog."C",
    payload bytea NOT NULL
);

CREATE TABLE format_2.staged_state (
    conversation bytea NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    revision bigint NOT NULL,
    updated_at bigint NOT NULL,
    builds_on bigint,
    value bytea
);

CREATE TABLE format_2.state (
    conversation bytea NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    revision bigint NOT NULL,
    updated_at bigint NOT NULL,
    value bytea NOT NULL
);

CREATE TABLE format_2.summaries (
    conversation bytea NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    through_seq bigint NOT NULL,
    created_at bigint NOT NULL,
    set_aside bigint NOT NULL,
    content bytea NOT NULL
);

CREATE TABLE format_2.turn_waiters (
    conversation bytea NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    seen_at bigint NOT NULL
);

CREATE TABLE format_2.turns (
    conversation bytea NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    namespace text NOT NULL COLLATE pg_catalog."C",
    conversation_id text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    first_seq bigint NOT NULL,
    direct bigint NOT NULL,
    state text NOT NULL COLLATE pg_catalog."C",
    changed bigint NOT NULL,
    timed_out bigint NOT NULL,
    resumed_with bytea,
    attempt bigint NOT NULL,
    failures bigint NOT NULL,
    attempt_limit bigint,
    token bigint NOT NULL,
    worker text COLLATE pg_catalog."C",
    lease bigint NOT NULL,
    due_at bigint,
    deadline bigint NOT NULL,
    error text COLLATE pg_catalog."C",
    approvals bytea,
    waiting_for bytea
);

CREATE TABLE format_2.turnstore_format (
    version bigint NOT NULL,
    rules bytea
);

CREATE TABLE format_2.unfinished_forks (
    conversation bytea NOT NULL,
    namespace text NOT NULL COLLATE pg_catalog."C",
    conversation_id text NOT NULL COLLATE pg_catalog."C",
    source bytea NOT NULL,
    started bigint NOT NULL,
    shift bigint NOT NULL
);

CREATE TABLE format_2.unindexed (
    conversation bytea NOT NULL,
    to_seq bigint NOT NULL,
    from_seq bigint NOT NULL,
    namespace text NOT NULL COLLATE pg_catalog."C"
);

CREATE TABLE format_2.unnumbered_events (
    namespace text NOT NULL COLLATE pg_catalog."C",
    arrival bigint NOT NULL,
    conversation bytea NOT NULL,
    conversation_id text COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    data bytea
);

ALTER TABLE format_2.unnumbered_events ALTER COLUMN arrival ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME format_2.unnumbered_events_arrival_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE format_2.usage (
    conversation bytea NOT NULL,
    seq bigint NOT NULL,
    id bytea NOT NULL,
    namespace text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    purpose text NOT NULL COLLATE pg_catalog."C",
    model text COLLATE pg_catalog."C",
    input_tokens bigint NOT NULL,
    output_tokens bigint NOT NULL,
    cache_read_tokens bigint NOT NULL,
    cache_write_tokens bigint NOT NULL,
    reasoning_tokens bigint NOT NULL
);

CREATE TABLE format_2.usage_backlog (
    conversation bytea NOT NULL,
    namespace text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    next_seq bigint NOT NULL
);

CREATE TABLE format_2.vector_models (
    conversation bytea NOT NULL,
    name bytea NOT NULL,
    sketch bytea NOT NULL,
    revision bigint NOT NULL
);

CREATE TABLE format_2.vectors (
    conversation bytea NOT NULL,
    seq bigint NOT NULL,
    vector bytea NOT NULL
);

CREATE TABLE format_2.write_keys (
    conversation bytea NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    request bytea NOT NULL,
    created_at bigint NOT NULL,
    result bytea NOT NULL,
    tenant text COLLATE pg_catalog."C",
    has_popped bigint DEFAULT 0 NOT NULL
);

COPY format_2.accounts (namespace, account, last_conversation, last_active_at, last_inbound_at, last_outbound_at) FROM stdin;
\.

COPY format_2.api_keys (secret_hash, id, namespace, name, read_only, private_summaries, created_at, conversation_id, tool_activity, reasoning, expires_at) FROM stdin;
\\x5d13d7692bb09fe1155a2502b8a65788	key_9495c9ddcc10f09e28686e35	default	\N	1	0	1772614800000	trip	0	0	1772618400000
\.

COPY format_2.branches (conversation, last_seq, first_seq, parent, version, chosen, gaps) FROM stdin;
\\xab353824cb8796cf2597cc4aaa10044f	6	6	0	2	0	0
\\xab353824cb8796cf2597cc4aaa10044f	1	1	0	1	1	0
\\xab353824cb8796cf2597cc4aaa10044f	5	5	1	2	0	0
\\xab353824cb8796cf2597cc4aaa10044f	4	2	1	1	1	1
\.

COPY format_2.checkpoint_messages (conversation, number, digest, seq, message) FROM stdin;
\\xc5afd43d77d659b3b84015e551625b81	1	c96191f905d09ab7e3f9afa7	1	\N
\\xc5afd43d77d659b3b84015e551625b81	3	9e3147d763560c9e06a99ef7	3	\N
\\xc5afd43d77d659b3b84015e551625b81	2	0817ea85eea6d546f3ac242b	\N	\\x7b2274797065223a2268756d616e222c2264617461223a7b22636f6e74656e74223a2272656d6f766564222c226964223a2272656d6f227d7d
\.

COPY format_2.checkpoint_parts (conversation, digest, number, outdated, value) FROM stdin;
\\xc5afd43d77d659b3b84015e551625b81	41bb5a1e578e619ddf5fb724	3	0	\N
\\xc5afd43d77d659b3b84015e551625b81	df3626947130de53f3ec6f14	\N	0	\\x7b22706c616e223a22706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20706c616e20227d
\.

COPY format_2.checkpoint_writes (conversation, graph, checkpoint, task, task_path, revision, writes) FROM stdin;
\\xc5afd43d77d659b3b84015e551625b81		2	task		1	\\x5b5b302c7b22706c616e223a226e657874227d5d5d
\.

COPY format_2.checkpoints (conversation, graph, id, graph_name, parent, fields, metadata, channels) FROM stdin;
\\xc5afd43d77d659b3b84015e551625b81		1		\N	\\x7b226368616e6e656c5f76657273696f6e73223a7b7d7d	\\x7b2273746570223a2231227d	\\x7b226472616674223a7b225f5f706172745f5f223a22343162623561316535373865363139646466356662373234227d2c226d65737361676573223a7b225f5f6d657373616765735f5f223a5b5b312c345d5d7d2c22706c616e223a7b225f5f706172745f5f223a22646633363236393437313330646535336633656336663134227d7d
\\xc5afd43d77d659b3b84015e551625b81		2		1	\\x7b226368616e6e656c5f76657273696f6e73223a7b7d7d	\\x7b2273746570223a2232227d	\\x7b226472616674223a7b225f5f706172745f5f223a22343162623561316535373865363139646466356662373234227d2c226d65737361676573223a7b225f5f6d657373616765735f5f223a5b5b312c325d2c5b332c345d5d7d2c22706c616e223a7b225f5f706172745f5f223a22646633363236393437313330646535336633656336663134227d7d
\.

COPY format_2.compactions (conversation, through_seq, created_at, message_count, summary) FROM stdin;
\.

COPY format_2.conversations (key, namespace, id, status, created_at, ended_at, reopened_at, contact, contact_name, direction, updated, revision, last_seq, message_count, raw_end, slim_end, last_user_seq, edit_mark, last_ticket, state_revision, turn, token, lease_until, open_seq, ready, last_user_text, metadata, path, replying) FROM stdin;
\\xc5afd43d77d659b3b84015e551625b81	adapters	thread	active	1772614800000	\N	\N	\N	\N	\N	1772614800000035	2	3	2	560	560	3	1772614800000	0	1	\N	\N	\N	\N	\N	long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long 	\N	\N	\N
\\xab353824cb8796cf2597cc4aaa10044f	default	trip	active	1772614800000	\N	\N	ada	\N	\N	1772614800000010	9	6	3	68	68	3	1772614800003	1	0	\N	\N	\N	\N	\N	When?	\N	\\x5b5b312c345d5d	\N
\\x5a02b7d186e31e672938312404713a65	default	photos	active	1772614800000	\N	\N	\N	\N	\N	1772614800000012	1	1	1	5352	82	1	0	0	0	\N	\N	\N	\N	\N	[image]	\N	\N	\N
\\xff87271b019f81204d0144da6ba9e7dd	default	copy	active	1772614800000	\N	\N	\N	\N	\N	1772614800000013	1	1	1	5352	82	1	0	0	0	\N	\N	\N	\N	\N	[image]	\\x7b7d	\N	\N
\\xed36ab44eb39cd4e1902df9af72df465	\N	default	active	1772614800000	\N	\N	ada	\N	\N	1772614800000014	1	0	0	0	0	\N	0	0	1	\N	\N	\N	\N	\N	\N	\N	\N	\N
\\x40a77d7f77c499b0e26466284463c6bc	\N	\N	active	0	\N	\N	\N	\N	\N	0	2	1	0	0	0	\N	1772614800000	0	0	\N	\N	\N	\N	\N	\N	\N	\N	\N
\\x4766b4ddae38c13662c96f3fa3978d0a	default	formats	active	1772614800000	\N	\N	\N	\N	\N	1772614800000020	3	3	3	86	86	3	0	0	0	\N	\N	\N	\N	\N	pydantic	\N	\N	\N
\\xc82a4670ac9761a4a48e19fdedd9f436	turns	refunds	active	1772614800000	\N	\N	\N	\N	\N	1772614800000027	3	2	2	91	91	1	0	3	0	turn_2fc0a679c231df0e76d2621b	\N	\N	1	\N	Refund both	\N	\N	\N
\\x46cb0bdd25a242593868000c7cc19b12	adapters	session	active	1772614800000	\N	\N	\N	\N	\N	1772614800000040	1	2	2	38	38	1	0	0	5	\N	\N	\N	\N	\N	Go	\N	\N	\N
\\xfafe67cfcb44a4738fa9eac67db8b6a8	replies	streaming	active	1772614800000	\N	\N	\N	\N	\N	1772614800000044	2	2	2	21	21	1	0	2	0	turn_89e083e23713f645042804ea	1	1772618400000	1	1772618400000000	When?	\N	\N	1
\\x19c89019c0e0b5e29da73723ec606fa0	replies	trace	active	1772614800000	\N	\N	\N	\N	\N	1772614800000116	2	65	65	21	21	65	0	0	0	\N	\N	\N	\N	\N	Done?	\N	\N	\N
\\xae925a0cd602103b570c724cb2d231d8	replies	begun	active	1772614800000	\N	\N	\N	\N	\N	1772614800000047	2	1	1	21	21	1	0	2	0	\N	\N	\N	\N	\N	When?	\N	\N	1
\\xfec9eb18586599f56c0079febb4739ff	crowd	11	active	1772614800000	\N	\N	\N	\N	\N	1772614800000023	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x4bf25976b4b1651013b5eec26d5df9fd	\N	default	active	1772614800000	\N	\N	\N	\N	\N	1772614800000117	0	0	0	0	0	\N	0	0	2	\N	\N	\N	\N	\N	\N	\N	\N	\N
\\x370439ee0670888f5c4c8e89f9973eb5	replies	stopped	active	1772614800000	\N	\N	\N	\N	\N	1772614800000050	2	1	1	0	0	\N	0	1	0	\N	\N	\N	\N	\N	\N	\N	\N	1
\\x8bf3a068b06f45ee913cd083db44be40	\N	replies	active	1772614800000	\N	\N	\N	\N	\N	1772614800000045	0	0	0	0	0	\N	0	0	3	\N	\N	\N	\N	\N	\N	\N	\N	\N
\\x99b8f9158d7fa80b0acd24c002d19e1a	crowd	0	active	1772614800000	\N	\N	\N	\N	\N	1772614800000001	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x5ce16c1b4345fb7bcce31cfabd04a094	crowd	1	active	1772614800000	\N	\N	\N	\N	\N	1772614800000003	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x02697d78ce1f65418f06dbfcb855fdc3	crowd	2	active	1772614800000	\N	\N	\N	\N	\N	1772614800000005	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xc7b55b07242ce9bb78e491946d994900	crowd	3	active	1772614800000	\N	\N	\N	\N	\N	1772614800000007	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x7dac4842ed40b955c2b64a5893cc9f8b	crowd	4	active	1772614800000	\N	\N	\N	\N	\N	1772614800000009	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x375c6b0eb3456d52990c63dafb9bb0a6	crowd	5	active	1772614800000	\N	\N	\N	\N	\N	1772614800000011	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xe8995fdf60136d68e3a1f46c3b658c79	crowd	6	active	1772614800000	\N	\N	\N	\N	\N	1772614800000013	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x73cc12f9e40a0461ad06aa7f6eb06b2b	crowd	7	active	1772614800000	\N	\N	\N	\N	\N	1772614800000015	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x31f62515772d82aa4af8841d0826f666	crowd	8	active	1772614800000	\N	\N	\N	\N	\N	1772614800000017	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x0f0d0e43ef4188fe3fd2da39ef90a83a	crowd	9	active	1772614800000	\N	\N	\N	\N	\N	1772614800000019	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x93d042c9af70a09508813ba0ce312377	crowd	10	active	1772614800000	\N	\N	\N	\N	\N	1772614800000021	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xd53b0e333b91f654993cd40b23ce02f4	crowd	12	active	1772614800000	\N	\N	\N	\N	\N	1772614800000025	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x88a83c33241585d2002a6f7555307751	crowd	13	active	1772614800000	\N	\N	\N	\N	\N	1772614800000027	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xc82dd41856eff99f9f8affe6e3e97b1f	crowd	14	active	1772614800000	\N	\N	\N	\N	\N	1772614800000029	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xd1bfc0f626ef95152e9a519f4210b97e	crowd	15	active	1772614800000	\N	\N	\N	\N	\N	1772614800000031	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xbff7f3444ab717b4a9615ef9c9abfc3e	crowd	16	active	1772614800000	\N	\N	\N	\N	\N	1772614800000033	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x19b1f0ab26cf91050a7e3d976b83b58f	crowd	17	active	1772614800000	\N	\N	\N	\N	\N	1772614800000035	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x7129b3a439bda6dcbb30b34cbd42df82	crowd	18	active	1772614800000	\N	\N	\N	\N	\N	1772614800000037	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x832b1c07e8488ecabe87c8c1983ad365	crowd	19	active	1772614800000	\N	\N	\N	\N	\N	1772614800000039	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xd1b02d1d3dbc0cc67dfb468e6f71ad27	crowd	20	active	1772614800000	\N	\N	\N	\N	\N	1772614800000041	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x9d81efe34d04f624c90f4b3b40615b20	crowd	21	active	1772614800000	\N	\N	\N	\N	\N	1772614800000043	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x06cac3dd28c51c6388a5f924d91eb4a8	crowd	22	active	1772614800000	\N	\N	\N	\N	\N	1772614800000045	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x6733d648ea8dfdf6b39c59b2fa752027	crowd	23	active	1772614800000	\N	\N	\N	\N	\N	1772614800000047	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x09b46484c577fc1894a801fdd2f9f104	crowd	24	active	1772614800000	\N	\N	\N	\N	\N	1772614800000049	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x1f53a3069af46ba07eec15c78866092c	crowd	25	active	1772614800000	\N	\N	\N	\N	\N	1772614800000051	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x470f8028e3c22d08046c0372dbba0b31	crowd	26	active	1772614800000	\N	\N	\N	\N	\N	1772614800000053	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x1b585e251c97f65764811eba1664249b	crowd	27	active	1772614800000	\N	\N	\N	\N	\N	1772614800000055	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xf418b7c5c13c1dbd876871815adb87ed	crowd	28	active	1772614800000	\N	\N	\N	\N	\N	1772614800000057	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xa9e0b83ca9197da3ca20c0ab7f035ad6	crowd	29	active	1772614800000	\N	\N	\N	\N	\N	1772614800000059	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x307db504d26193d1a506320b320e5d90	crowd	30	active	1772614800000	\N	\N	\N	\N	\N	1772614800000061	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xb489382b589665030b76b34313e0af01	crowd	31	active	1772614800000	\N	\N	\N	\N	\N	1772614800000063	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xc61be391396a13cba0d9ad87f1103d1f	crowd	32	active	1772614800000	\N	\N	\N	\N	\N	1772614800000065	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x7c460e54bdec9e6475e0ba82291f456b	crowd	33	active	1772614800000	\N	\N	\N	\N	\N	1772614800000067	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xdc4788b37fadc167e21b40bae6c15142	crowd	34	active	1772614800000	\N	\N	\N	\N	\N	1772614800000069	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x8cd923bb3cb6d14820427e6ab7b61ce9	crowd	35	active	1772614800000	\N	\N	\N	\N	\N	1772614800000071	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xd8dc61f781bb744dab10a28e9cdb2107	crowd	36	active	1772614800000	\N	\N	\N	\N	\N	1772614800000073	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x0c5cb1f318614c40324dc1fc75ed4560	crowd	37	active	1772614800000	\N	\N	\N	\N	\N	1772614800000075	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x2358115f2e35ec91ee5ceac9e86c71b2	crowd	38	active	1772614800000	\N	\N	\N	\N	\N	1772614800000077	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x24a192c62eb9daf7974eddfb825f3e7c	crowd	39	active	1772614800000	\N	\N	\N	\N	\N	1772614800000079	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xda7291c7783d172ddef96bf73dab09da	crowd	40	active	1772614800000	\N	\N	\N	\N	\N	1772614800000081	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x4b216edad22eb54f3cd39394fc2eb691	crowd	41	active	1772614800000	\N	\N	\N	\N	\N	1772614800000083	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x0966f7e735ef0e318a823023044b13d7	crowd	42	active	1772614800000	\N	\N	\N	\N	\N	1772614800000085	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x82a3614026c9972211c7f51c52073df5	crowd	43	active	1772614800000	\N	\N	\N	\N	\N	1772614800000087	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xc12a1ee11cb69cd275a0ff52a68ad4ef	crowd	44	active	1772614800000	\N	\N	\N	\N	\N	1772614800000089	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x3f73810a0090e959e922dd7e79d7affa	crowd	45	active	1772614800000	\N	\N	\N	\N	\N	1772614800000091	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x82a07b6975d5da59ff634216c802b667	crowd	46	active	1772614800000	\N	\N	\N	\N	\N	1772614800000093	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xa762240e6254ab6beb8b06bc127bddf3	crowd	47	active	1772614800000	\N	\N	\N	\N	\N	1772614800000095	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xba1fdc033f0325675d10da7d046417f7	crowd	48	active	1772614800000	\N	\N	\N	\N	\N	1772614800000097	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x37e259b1b9377a5dcf3170bc19f9c8bf	crowd	49	active	1772614800000	\N	\N	\N	\N	\N	1772614800000099	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x2eae8e965e9a596956a5d26306c26bad	crowd	50	active	1772614800000	\N	\N	\N	\N	\N	1772614800000101	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x89e7689482ab4b53f753acbec89ce6d9	crowd	51	active	1772614800000	\N	\N	\N	\N	\N	1772614800000103	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x1e50f307b0435f30dc822bdd6e07cb63	crowd	52	active	1772614800000	\N	\N	\N	\N	\N	1772614800000105	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x9d21d9beb30b574cc1f75406fe958b54	crowd	53	active	1772614800000	\N	\N	\N	\N	\N	1772614800000107	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x7884ea4e9570ae4bfd9e9f1e510fdd5b	crowd	54	active	1772614800000	\N	\N	\N	\N	\N	1772614800000109	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xfb9b07bb6fd500e4f3b3f15d9a10d57f	crowd	55	active	1772614800000	\N	\N	\N	\N	\N	1772614800000111	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xdc2d71938840aee7cbf0791517bae552	crowd	56	active	1772614800000	\N	\N	\N	\N	\N	1772614800000113	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x4693192d2cf86f0bcc60e2249124870a	crowd	57	active	1772614800000	\N	\N	\N	\N	\N	1772614800000115	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x1a69b91830b4891ca555e6031c508a07	crowd	58	active	1772614800000	\N	\N	\N	\N	\N	1772614800000117	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x7b4eb42772be6e47c21a164306d62da0	crowd	59	active	1772614800000	\N	\N	\N	\N	\N	1772614800000119	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x13a50459fd0713181cd4c708b7dc083b	crowd	60	active	1772614800000	\N	\N	\N	\N	\N	1772614800000121	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xdc427d26670a87c5a10ba4629d625db7	crowd	61	active	1772614800000	\N	\N	\N	\N	\N	1772614800000123	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xed67bb7377438fb4e0c9659d044e2921	crowd	62	active	1772614800000	\N	\N	\N	\N	\N	1772614800000125	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x761740c0e0e99eb2f1c09d1e71cf3b7e	crowd	63	active	1772614800000	\N	\N	\N	\N	\N	1772614800000127	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xa2cdef44dc6e11a0e7bd0ebc2bcf8991	crowd	64	active	1772614800000	\N	\N	\N	\N	\N	1772614800000129	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x03b196aa086c60c3725ed225f974e43e	crowd	65	active	1772614800000	\N	\N	\N	\N	\N	1772614800000131	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x3035ba2e55edd9f9accc1f369aa49983	crowd	66	active	1772614800000	\N	\N	\N	\N	\N	1772614800000133	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x5964a31f7823556f67d95b105041f708	crowd	67	active	1772614800000	\N	\N	\N	\N	\N	1772614800000135	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xec118c5ef5582aafe37984e4f5eb262d	crowd	68	active	1772614800000	\N	\N	\N	\N	\N	1772614800000137	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x79a8b70d18d12eedcf8df65c8c55ad6f	crowd	69	active	1772614800000	\N	\N	\N	\N	\N	1772614800000139	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x17c3d8d7150c640e889ede97a84d8904	crowd	70	active	1772614800000	\N	\N	\N	\N	\N	1772614800000141	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xc690e1e3695ffba022bf4c533fefd0b4	crowd	71	active	1772614800000	\N	\N	\N	\N	\N	1772614800000143	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x7ef91b943121173cc97b4c0065989127	crowd	72	active	1772614800000	\N	\N	\N	\N	\N	1772614800000145	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xd15c4e46e585bbc7208adfbac3f7585a	crowd	73	active	1772614800000	\N	\N	\N	\N	\N	1772614800000147	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x5a458b9580248c47ddfa6fcba4913857	crowd	74	active	1772614800000	\N	\N	\N	\N	\N	1772614800000149	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xd2cd2410abb86a0037b9011bc5d13151	crowd	75	active	1772614800000	\N	\N	\N	\N	\N	1772614800000151	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xd2142a519d082ca60c1fddb0a8983cae	crowd	76	active	1772614800000	\N	\N	\N	\N	\N	1772614800000153	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x0d8dd6cfb4bb592715b913dd14167469	crowd	77	active	1772614800000	\N	\N	\N	\N	\N	1772614800000155	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xd8ae78359199306d446ab0b019bca33e	crowd	78	active	1772614800000	\N	\N	\N	\N	\N	1772614800000157	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xbaf6ae50be283049c906af7ae7b2c64e	crowd	79	active	1772614800000	\N	\N	\N	\N	\N	1772614800000159	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xdc527cdceaf1086a1bbc6c189b352e1a	crowd	80	active	1772614800000	\N	\N	\N	\N	\N	1772614800000161	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x8c131c4356b7d7b4c7c02cfea5230641	crowd	81	active	1772614800000	\N	\N	\N	\N	\N	1772614800000163	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x147ae2f1e0928ae52a23af72277c1b45	crowd	82	active	1772614800000	\N	\N	\N	\N	\N	1772614800000165	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x80230512d8bbb16f865ed8c6d6bab994	crowd	83	active	1772614800000	\N	\N	\N	\N	\N	1772614800000167	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x98850a6e34dc81899a54f88ff2dd000f	crowd	84	active	1772614800000	\N	\N	\N	\N	\N	1772614800000169	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x7e513ce1237b736497b311d7fd939eb1	crowd	85	active	1772614800000	\N	\N	\N	\N	\N	1772614800000171	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xd341014657986d6d770db4c061f6cb20	crowd	86	active	1772614800000	\N	\N	\N	\N	\N	1772614800000173	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xe3680c92f9ddede5c1fd3935f1070187	crowd	87	active	1772614800000	\N	\N	\N	\N	\N	1772614800000175	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xdbbcc00e801dafa580230db2f98fd141	crowd	88	active	1772614800000	\N	\N	\N	\N	\N	1772614800000177	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xa6d90ce21a2bf64506750d25879be2a6	crowd	89	active	1772614800000	\N	\N	\N	\N	\N	1772614800000179	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xae2c61431f5032c25f92b561c86581dc	crowd	90	active	1772614800000	\N	\N	\N	\N	\N	1772614800000181	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x07e246ed820dc13e0bfb145e0148495b	crowd	91	active	1772614800000	\N	\N	\N	\N	\N	1772614800000183	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x594a037b52906f28b4bce727aebc4fb7	crowd	92	active	1772614800000	\N	\N	\N	\N	\N	1772614800000185	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x90821b1dc322a6e3b4e3b79a57c0a42e	crowd	93	active	1772614800000	\N	\N	\N	\N	\N	1772614800000187	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x2d90f1b07d555932fc8a41b56ee4425d	crowd	94	active	1772614800000	\N	\N	\N	\N	\N	1772614800000189	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xae4e4f3ceff91fd7fdcd264429d4a576	crowd	95	active	1772614800000	\N	\N	\N	\N	\N	1772614800000191	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x676ec46f94d9246b9e8f571129247e87	crowd	96	active	1772614800000	\N	\N	\N	\N	\N	1772614800000193	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x684db1a935343da08bfc313b6e5db1a7	crowd	97	active	1772614800000	\N	\N	\N	\N	\N	1772614800000195	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x9546fdcd0cd33895fbc27170483392e9	crowd	98	active	1772614800000	\N	\N	\N	\N	\N	1772614800000197	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x36cb097b87611797ed882b55a0926d05	crowd	99	active	1772614800000	\N	\N	\N	\N	\N	1772614800000199	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xdeeae89de7de301c2cafdc30afb484e2	crowd	100	active	1772614800000	\N	\N	\N	\N	\N	1772614800000201	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x71035bbdfdbd58e654f78cffb418da5d	crowd	101	active	1772614800000	\N	\N	\N	\N	\N	1772614800000203	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x7ecf0f6dedc8b477eb5a736844a7413e	crowd	102	active	1772614800000	\N	\N	\N	\N	\N	1772614800000205	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x1acc0c8437d931c1310e00b6128e12d5	crowd	103	active	1772614800000	\N	\N	\N	\N	\N	1772614800000207	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x79a701092f8da14cad05764490f68fe1	crowd	104	active	1772614800000	\N	\N	\N	\N	\N	1772614800000209	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x1981a1c6273bf289c342ed61db9b9d3a	crowd	105	active	1772614800000	\N	\N	\N	\N	\N	1772614800000211	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xc7a18dfa1a5fb41477324d0d480733f1	crowd	106	active	1772614800000	\N	\N	\N	\N	\N	1772614800000213	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xd5d0a1e2414fb4055ee585820f44be85	crowd	107	active	1772614800000	\N	\N	\N	\N	\N	1772614800000215	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x3c82566d11194e450ebaabb685af80c3	crowd	108	active	1772614800000	\N	\N	\N	\N	\N	1772614800000217	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x200c472f00fa6c5979a1d5326d37aa44	crowd	109	active	1772614800000	\N	\N	\N	\N	\N	1772614800000219	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x43498da5fbc69d72d7bbbd33e495fa73	crowd	110	active	1772614800000	\N	\N	\N	\N	\N	1772614800000221	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xf086ea178425cc768414aa6a42d4b91c	crowd	111	active	1772614800000	\N	\N	\N	\N	\N	1772614800000223	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xabed8ae9c4be210c3cec696080789ce6	crowd	112	active	1772614800000	\N	\N	\N	\N	\N	1772614800000225	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x7ef2134137152482f0ae58de62961a79	crowd	113	active	1772614800000	\N	\N	\N	\N	\N	1772614800000227	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x14d1cd11e329b49c5312414bf8ea2368	crowd	114	active	1772614800000	\N	\N	\N	\N	\N	1772614800000229	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x1295f3dd1596cd60eaf61cb6e5c5daba	crowd	115	active	1772614800000	\N	\N	\N	\N	\N	1772614800000231	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xf32afb996f7f7791d338fa8025d85431	crowd	116	active	1772614800000	\N	\N	\N	\N	\N	1772614800000233	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x9ae9bde180c9df16732fd215b82121a1	crowd	117	active	1772614800000	\N	\N	\N	\N	\N	1772614800000235	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x7c438f01725cf82d909fde4ce408d13d	crowd	118	active	1772614800000	\N	\N	\N	\N	\N	1772614800000237	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x000ac63cee7a7d316665910dff55dd80	crowd	119	active	1772614800000	\N	\N	\N	\N	\N	1772614800000239	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x62d7e51d6881d32b598db28db7e4341b	crowd	120	active	1772614800000	\N	\N	\N	\N	\N	1772614800000241	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xf20db0e6f9943776e315fd8465f16b7f	crowd	121	active	1772614800000	\N	\N	\N	\N	\N	1772614800000243	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x756ffad5d36bbe62e6682ee98cce3dc4	crowd	122	active	1772614800000	\N	\N	\N	\N	\N	1772614800000245	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x952d9dc634d9d5b9202da1e75c438493	crowd	123	active	1772614800000	\N	\N	\N	\N	\N	1772614800000247	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x12ffaecc970ab9d26482ff7604388707	crowd	124	active	1772614800000	\N	\N	\N	\N	\N	1772614800000249	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xcc87489fb967ab18a35850a3d9d5175a	crowd	125	active	1772614800000	\N	\N	\N	\N	\N	1772614800000251	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x509b129e544d5d6a96a90a91b4dd1dc2	crowd	126	active	1772614800000	\N	\N	\N	\N	\N	1772614800000253	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x897024c50decaf270bad5162159ad29d	crowd	127	active	1772614800000	\N	\N	\N	\N	\N	1772614800000255	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x7fe4a136d66c6d6dda81ba6d7cbd800c	crowd	128	active	1772614800000	\N	\N	\N	\N	\N	1772614800000257	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xdf9f5e037919a034391edafa32b965ab	crowd	129	active	1772614800000	\N	\N	\N	\N	\N	1772614800000259	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x71d269ab62733906106e0066a1bd5af5	crowd	130	active	1772614800000	\N	\N	\N	\N	\N	1772614800000261	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x6eb666e146a3cbcbbae5d7511f742008	crowd	131	active	1772614800000	\N	\N	\N	\N	\N	1772614800000263	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x7a9c304ba9548e7b8ddd6db0395a5740	crowd	132	active	1772614800000	\N	\N	\N	\N	\N	1772614800000265	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xb867625dc8f40909cff1182096a55684	crowd	133	active	1772614800000	\N	\N	\N	\N	\N	1772614800000267	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x984ae1558724d64ff933128a10a179ad	crowd	134	active	1772614800000	\N	\N	\N	\N	\N	1772614800000269	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xcff1ad977284aec23d4e869da8001051	crowd	135	active	1772614800000	\N	\N	\N	\N	\N	1772614800000271	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x1c5ede8e5e5b1df6405d1f57f0a581fe	crowd	136	active	1772614800000	\N	\N	\N	\N	\N	1772614800000273	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x41a2dc190fdbab367b6ddba727cb97ba	crowd	137	active	1772614800000	\N	\N	\N	\N	\N	1772614800000275	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x8978e932379a60f3378bf5debc67d7b1	crowd	138	active	1772614800000	\N	\N	\N	\N	\N	1772614800000277	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x292e540159f6b6874b8f532938121723	crowd	139	active	1772614800000	\N	\N	\N	\N	\N	1772614800000279	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x55263ea8091419ddf13e2aefab00cf38	crowd	140	active	1772614800000	\N	\N	\N	\N	\N	1772614800000281	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xae7f1ac8a37633f00b1f49f87880c56b	crowd	141	active	1772614800000	\N	\N	\N	\N	\N	1772614800000283	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x2802f58b901ca5473ede57a038892c0f	crowd	142	active	1772614800000	\N	\N	\N	\N	\N	1772614800000285	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xb5483afba2fb33f83e608fc426ee19e5	crowd	143	active	1772614800000	\N	\N	\N	\N	\N	1772614800000287	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xaccb2b1e435264accaee5d5bf8cd6b0a	crowd	144	active	1772614800000	\N	\N	\N	\N	\N	1772614800000289	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x893af503f16e29083fb09b49e7f50984	crowd	145	active	1772614800000	\N	\N	\N	\N	\N	1772614800000291	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x9fec723c101221b66b404c4e3ceb929c	crowd	146	active	1772614800000	\N	\N	\N	\N	\N	1772614800000293	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x91a6e1ff4edba5753e27406d803a978e	crowd	147	active	1772614800000	\N	\N	\N	\N	\N	1772614800000295	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xab59cd68ed9298001f950f81682d6460	crowd	148	active	1772614800000	\N	\N	\N	\N	\N	1772614800000297	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xaf93d861c14c40ac26229bd080053e0b	crowd	149	active	1772614800000	\N	\N	\N	\N	\N	1772614800000299	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x255fe46b7543d9bbfb8f030baee1ffe4	crowd	150	active	1772614800000	\N	\N	\N	\N	\N	1772614800000301	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xf66728a8311e48978b373977d2dd7667	crowd	151	active	1772614800000	\N	\N	\N	\N	\N	1772614800000303	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xf5f9e0b1c8e27411c10ad989004f8e0f	crowd	152	active	1772614800000	\N	\N	\N	\N	\N	1772614800000305	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x034a3425ef52368652e4294702e87bc6	crowd	153	active	1772614800000	\N	\N	\N	\N	\N	1772614800000307	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x155d869bd1584d37fda352bf1db5a20b	crowd	154	active	1772614800000	\N	\N	\N	\N	\N	1772614800000309	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xda55b37a4dff6a11c579dbfd4861c94a	crowd	155	active	1772614800000	\N	\N	\N	\N	\N	1772614800000311	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x96dc9a1946fe818c3810f2b60eb9432c	crowd	156	active	1772614800000	\N	\N	\N	\N	\N	1772614800000313	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xe0909b8092456cc4c1cb88e3bd9ba9f9	crowd	157	active	1772614800000	\N	\N	\N	\N	\N	1772614800000315	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x428de7e612c524213dd5a79beafa2948	crowd	158	active	1772614800000	\N	\N	\N	\N	\N	1772614800000317	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x01fd5ea7f50e7dd9c87bbca93c7c68ac	crowd	159	active	1772614800000	\N	\N	\N	\N	\N	1772614800000319	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xe74f7b9fa8f928f8c10b5493cf5a700d	crowd	160	active	1772614800000	\N	\N	\N	\N	\N	1772614800000321	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x2466a2a90e8e0cff48b1c1ee71723533	crowd	161	active	1772614800000	\N	\N	\N	\N	\N	1772614800000323	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xf8bde2f5f8af0f2ad96ab50cea6731d4	crowd	162	active	1772614800000	\N	\N	\N	\N	\N	1772614800000325	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x17bc12ebe782a3a4c0db758e62a80d1d	crowd	163	active	1772614800000	\N	\N	\N	\N	\N	1772614800000327	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x297a76876a8ecfe318f4ae4bd3444482	crowd	164	active	1772614800000	\N	\N	\N	\N	\N	1772614800000329	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xcfa59cfac1da84c5a79b83a16e76467f	crowd	165	active	1772614800000	\N	\N	\N	\N	\N	1772614800000331	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x555c29c03bb94d36a580abc002ce110c	crowd	166	active	1772614800000	\N	\N	\N	\N	\N	1772614800000333	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x3b2a168caddadd6ccf30a73f57bfc6a2	crowd	167	active	1772614800000	\N	\N	\N	\N	\N	1772614800000335	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x280ed7d9f4920750882e215cf56749ed	crowd	168	active	1772614800000	\N	\N	\N	\N	\N	1772614800000337	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x82c76e018f603b77cd66fa0f37d5d9ca	crowd	169	active	1772614800000	\N	\N	\N	\N	\N	1772614800000339	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xa1723fc4619f1a3dd8b2ae4291631aac	crowd	170	active	1772614800000	\N	\N	\N	\N	\N	1772614800000341	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x13bee0e5cad2adcb959353afab0f1cb5	crowd	171	active	1772614800000	\N	\N	\N	\N	\N	1772614800000343	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xb495dc51a124199154b13ed5583bc1f1	crowd	172	active	1772614800000	\N	\N	\N	\N	\N	1772614800000345	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x304b186b2e71fb776ab18e5a8eedb25c	crowd	173	active	1772614800000	\N	\N	\N	\N	\N	1772614800000347	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x68163a10efe96ba0f9750784b2320399	crowd	174	active	1772614800000	\N	\N	\N	\N	\N	1772614800000349	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xc34efe4eb3c58b526e740c7cea64c189	crowd	175	active	1772614800000	\N	\N	\N	\N	\N	1772614800000351	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x6780dc040542a88b21a1df05f08cbeac	crowd	176	active	1772614800000	\N	\N	\N	\N	\N	1772614800000353	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xa7aa880104cbb4da4d39d40718ce798a	crowd	177	active	1772614800000	\N	\N	\N	\N	\N	1772614800000355	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xf0f29168559efaef195e4cef1bf28152	crowd	178	active	1772614800000	\N	\N	\N	\N	\N	1772614800000357	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x6ef7aaba554fe8cfba6ce5de230e0c51	crowd	179	active	1772614800000	\N	\N	\N	\N	\N	1772614800000359	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x1763207b3604807b9ace728054e8ace8	crowd	180	active	1772614800000	\N	\N	\N	\N	\N	1772614800000361	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xc9b6f0b803260a8221bd0fef94c67d47	crowd	181	active	1772614800000	\N	\N	\N	\N	\N	1772614800000363	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xd58a8ea388d7b034d82e39eb6138fdf5	crowd	182	active	1772614800000	\N	\N	\N	\N	\N	1772614800000365	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xe80e4c40d08061072346fff7d33dbff1	crowd	183	active	1772614800000	\N	\N	\N	\N	\N	1772614800000367	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xfa95107098847e7a32590d5198d8f460	crowd	184	active	1772614800000	\N	\N	\N	\N	\N	1772614800000369	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xa2009928cbb3c9166a6287882859161f	crowd	185	active	1772614800000	\N	\N	\N	\N	\N	1772614800000371	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xd11ba6f1cdacb3c8d968ed85f88bd4ce	crowd	186	active	1772614800000	\N	\N	\N	\N	\N	1772614800000373	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xfef006e2f9600ddaecddf9cd8470e877	crowd	187	active	1772614800000	\N	\N	\N	\N	\N	1772614800000375	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x7dddec135ca627827a2aadb150d228da	crowd	188	active	1772614800000	\N	\N	\N	\N	\N	1772614800000377	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xd6db7fe62cac80f8340587c851269991	crowd	189	active	1772614800000	\N	\N	\N	\N	\N	1772614800000379	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x567746859bf06b635cc9f606f5b755f6	crowd	190	active	1772614800000	\N	\N	\N	\N	\N	1772614800000381	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x6ee86ead5de084e30a1cc76379aef67e	crowd	191	active	1772614800000	\N	\N	\N	\N	\N	1772614800000383	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xac04342898908fc4d2069b3f8641e613	crowd	192	active	1772614800000	\N	\N	\N	\N	\N	1772614800000385	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xcede6ee5e2e3c3805a86c715ea5048e7	crowd	193	active	1772614800000	\N	\N	\N	\N	\N	1772614800000387	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x5b8c73917838a4f15e771fe4d023a831	crowd	194	active	1772614800000	\N	\N	\N	\N	\N	1772614800000389	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xbdaa11e5d3c8021371293d849e456402	crowd	195	active	1772614800000	\N	\N	\N	\N	\N	1772614800000391	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x27e70b14a754f397a415103dd1873b28	crowd	196	active	1772614800000	\N	\N	\N	\N	\N	1772614800000393	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x1ca77eb3c2c4822205c141c13e33d9aa	crowd	197	active	1772614800000	\N	\N	\N	\N	\N	1772614800000395	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x69e702cf294ded79faf0948f9c0cedcf	crowd	198	active	1772614800000	\N	\N	\N	\N	\N	1772614800000397	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xf765315de5bb9ea06099b587545d6582	crowd	199	active	1772614800000	\N	\N	\N	\N	\N	1772614800000399	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x1c0ce2fd3fcac3ac02bd77cff23f6dca	crowd	200	active	1772614800000	\N	\N	\N	\N	\N	1772614800000401	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x5a6e2746357d600ef206537e324f1a0e	crowd	201	active	1772614800000	\N	\N	\N	\N	\N	1772614800000403	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xeabef146d7b89246905d51a4d93253a8	crowd	202	active	1772614800000	\N	\N	\N	\N	\N	1772614800000405	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x32088e7117242ab5ffa87ebaee488d16	crowd	203	active	1772614800000	\N	\N	\N	\N	\N	1772614800000407	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xd67b689804f0d7c3f286667f551f360e	crowd	204	active	1772614800000	\N	\N	\N	\N	\N	1772614800000409	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x81b015b03ed83000b48becd533e48cc4	crowd	205	active	1772614800000	\N	\N	\N	\N	\N	1772614800000411	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xa5024b16431031d5168abd986003eadd	crowd	206	active	1772614800000	\N	\N	\N	\N	\N	1772614800000413	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x39d2457da72ee6da39b78a2a3582761f	crowd	207	active	1772614800000	\N	\N	\N	\N	\N	1772614800000415	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x5e45f9648b5b4129760ccf739628ddb2	crowd	208	active	1772614800000	\N	\N	\N	\N	\N	1772614800000417	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x78b145996dba49f2958991772baad089	crowd	209	active	1772614800000	\N	\N	\N	\N	\N	1772614800000419	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xc1e2b1271d841ebf5bcfa09616551943	crowd	210	active	1772614800000	\N	\N	\N	\N	\N	1772614800000421	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x8c192699d09f0d9e55894708a5fabe74	crowd	211	active	1772614800000	\N	\N	\N	\N	\N	1772614800000423	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x79fb2a418948775c919c11d80ba83676	crowd	212	active	1772614800000	\N	\N	\N	\N	\N	1772614800000425	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x37c50bf83656c288306c45422551d123	crowd	213	active	1772614800000	\N	\N	\N	\N	\N	1772614800000427	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x7b30d558662ab1b23a0ffa0c8f19c8ec	crowd	214	active	1772614800000	\N	\N	\N	\N	\N	1772614800000429	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x8c5051debab3bbbc4e3a3a090b85c9e3	crowd	215	active	1772614800000	\N	\N	\N	\N	\N	1772614800000431	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x5f0faf032a4a5d1ba78fa9b86aeddeb4	crowd	216	active	1772614800000	\N	\N	\N	\N	\N	1772614800000433	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x3d6163b40d28885519811d59f9114e47	crowd	217	active	1772614800000	\N	\N	\N	\N	\N	1772614800000435	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xcff7d58a8b0973561456065879862138	crowd	218	active	1772614800000	\N	\N	\N	\N	\N	1772614800000437	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x871dee27a9ad28af7eeef9e280554eac	crowd	219	active	1772614800000	\N	\N	\N	\N	\N	1772614800000439	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x4c210e4d4c0cfdf4b05363bee6645155	crowd	220	active	1772614800000	\N	\N	\N	\N	\N	1772614800000441	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xf1fcd835f62f296ee1a74fc9f59931fd	crowd	221	active	1772614800000	\N	\N	\N	\N	\N	1772614800000443	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xbd30f4ecf243ab79351659735f7d68fc	crowd	222	active	1772614800000	\N	\N	\N	\N	\N	1772614800000445	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x4e13a19aae965f67719e2ac47a06ce41	crowd	223	active	1772614800000	\N	\N	\N	\N	\N	1772614800000447	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xb7c8261a075dd9cc551abc1bcb94b54b	crowd	224	active	1772614800000	\N	\N	\N	\N	\N	1772614800000449	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xef45313215cd43860db827942fe47d3a	crowd	225	active	1772614800000	\N	\N	\N	\N	\N	1772614800000451	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x49bd0fd64e265f35ef70c0c3068f87de	crowd	226	active	1772614800000	\N	\N	\N	\N	\N	1772614800000453	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xe4c8c4aeb72bf316c87b4d30bb4b9b48	crowd	227	active	1772614800000	\N	\N	\N	\N	\N	1772614800000455	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x6b342e1dc4810c8c4474ca7b903dbc9e	crowd	228	active	1772614800000	\N	\N	\N	\N	\N	1772614800000457	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x91c0ff24f86ad910ff4a8cbde8a57ce1	crowd	229	active	1772614800000	\N	\N	\N	\N	\N	1772614800000459	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x1d76530997a98b78fab79f5831246e7d	crowd	230	active	1772614800000	\N	\N	\N	\N	\N	1772614800000461	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x70e67a893e00b9eb307b7c3452c865e7	crowd	231	active	1772614800000	\N	\N	\N	\N	\N	1772614800000463	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x2766ec83e6500af319b4e95b16a3394a	crowd	232	active	1772614800000	\N	\N	\N	\N	\N	1772614800000465	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x9d896892ea5c3aaad5671d2618e28c9e	crowd	233	active	1772614800000	\N	\N	\N	\N	\N	1772614800000467	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xcce32fb363e944574b4b13a6ff1fd0f1	crowd	234	active	1772614800000	\N	\N	\N	\N	\N	1772614800000469	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xfe46d8bff34932512bddb998bd025a34	crowd	235	active	1772614800000	\N	\N	\N	\N	\N	1772614800000471	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x664eeaa3fee32db266f3a548b89155e1	crowd	236	active	1772614800000	\N	\N	\N	\N	\N	1772614800000473	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x62001629536c444dff57b884f8ca3375	crowd	237	active	1772614800000	\N	\N	\N	\N	\N	1772614800000475	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x3bb8e562d5ffd9b6e66a30858679d1db	crowd	238	active	1772614800000	\N	\N	\N	\N	\N	1772614800000477	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xd43b10d9d953c000dfd5cb083a910711	crowd	239	active	1772614800000	\N	\N	\N	\N	\N	1772614800000479	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x7dd6f0d0cc7829d7bf75fa14bc4fd904	crowd	240	active	1772614800000	\N	\N	\N	\N	\N	1772614800000481	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x524fd3fa6959c6fead72a68d9c248014	crowd	241	active	1772614800000	\N	\N	\N	\N	\N	1772614800000483	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x4f7fe7401041c32d2661e1878f46cd7e	crowd	242	active	1772614800000	\N	\N	\N	\N	\N	1772614800000485	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xd6d3fb3567f9b19cbf07164b15d855ea	crowd	243	active	1772614800000	\N	\N	\N	\N	\N	1772614800000487	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xef8013e5d7202c17da2df95aebb924ff	crowd	244	active	1772614800000	\N	\N	\N	\N	\N	1772614800000489	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xb95bf9302c0b3cd0d6b6abac10a671dd	crowd	245	active	1772614800000	\N	\N	\N	\N	\N	1772614800000491	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xd7ba4734447ccf52568375fd3384764e	crowd	246	active	1772614800000	\N	\N	\N	\N	\N	1772614800000493	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x2ddadd5cd6f4fcfb1fd7fee44f0ea1ea	crowd	247	active	1772614800000	\N	\N	\N	\N	\N	1772614800000495	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x05054a66b4a6481c2d963569a2621dec	crowd	248	active	1772614800000	\N	\N	\N	\N	\N	1772614800000497	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x5969e9158ce42e1c6384c88aabf81374	crowd	249	active	1772614800000	\N	\N	\N	\N	\N	1772614800000499	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xc070555c983626a25246aed4e7918095	crowd	250	active	1772614800000	\N	\N	\N	\N	\N	1772614800000501	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x8c01f6b804417f2f25978f19f6ec1319	crowd	251	active	1772614800000	\N	\N	\N	\N	\N	1772614800000503	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xf59be201bdc612dea6ba5b984710837b	crowd	252	active	1772614800000	\N	\N	\N	\N	\N	1772614800000505	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x774f62ebde1c93b1506624f8d9346537	crowd	253	active	1772614800000	\N	\N	\N	\N	\N	1772614800000507	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x285d37440e937eea1f8ff0e6906c4f3f	crowd	254	active	1772614800000	\N	\N	\N	\N	\N	1772614800000509	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x0c0ba3348a10815d0d3ceadc80e2d100	crowd	255	active	1772614800000	\N	\N	\N	\N	\N	1772614800000511	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x5c6470bb22bb5eb4dbb207271a59ab03	crowd	256	active	1772614800000	\N	\N	\N	\N	\N	1772614800000513	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xd536af8a8fdeb85d171c0db9aa7ad70f	crowd	257	active	1772614800000	\N	\N	\N	\N	\N	1772614800000515	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x6f2d1c0cfed4fe8506aea3f8c2b49935	crowd	258	active	1772614800000	\N	\N	\N	\N	\N	1772614800000517	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x4251cdcf1eb3b17ccf1ad0e9bdb08f67	crowd	259	active	1772614800000	\N	\N	\N	\N	\N	1772614800000519	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xbcfcd9970429d61fcaef4d8a69be1930	crowd	260	active	1772614800000	\N	\N	\N	\N	\N	1772614800000521	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x023009aa9c3894e59929b0f6da948613	crowd	261	active	1772614800000	\N	\N	\N	\N	\N	1772614800000523	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x4a4a46c4d5e576e148546315997b32bc	crowd	262	active	1772614800000	\N	\N	\N	\N	\N	1772614800000525	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x5fed04dd829833220913338095e68aa4	crowd	263	active	1772614800000	\N	\N	\N	\N	\N	1772614800000527	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xbfd601270c86a5a13b569e35ff3c1e6d	crowd	264	active	1772614800000	\N	\N	\N	\N	\N	1772614800000529	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x12b6f009198c1759da045f3c7a0a31ae	crowd	265	active	1772614800000	\N	\N	\N	\N	\N	1772614800000531	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xd6396aee0cd2d7163a347ba4b23edab2	crowd	266	active	1772614800000	\N	\N	\N	\N	\N	1772614800000533	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x57803c429901a49584b7753d68c56ba7	crowd	267	active	1772614800000	\N	\N	\N	\N	\N	1772614800000535	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xacce5bcfc921856219e84178e817e7be	crowd	268	active	1772614800000	\N	\N	\N	\N	\N	1772614800000537	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x611336b43bd36608d311070243979106	crowd	269	active	1772614800000	\N	\N	\N	\N	\N	1772614800000539	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x059924aa46a2dd9830896a6ef3683bf4	crowd	270	active	1772614800000	\N	\N	\N	\N	\N	1772614800000541	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x9a7dd3bee51755b7dc2383cd20f285c3	crowd	271	active	1772614800000	\N	\N	\N	\N	\N	1772614800000543	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x0306c94b6b56f3d31ed1ef004966e093	crowd	272	active	1772614800000	\N	\N	\N	\N	\N	1772614800000545	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x377b6036ffbd335854bb24d0589ce2a0	crowd	273	active	1772614800000	\N	\N	\N	\N	\N	1772614800000547	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x78f5989d9ab7cad1a4e59e298812eb9c	crowd	274	active	1772614800000	\N	\N	\N	\N	\N	1772614800000549	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x2535e8d39072e4dc256c5d07a5e5b8db	crowd	275	active	1772614800000	\N	\N	\N	\N	\N	1772614800000551	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xc3f9d12151caedf00fe4561d840be43c	crowd	276	active	1772614800000	\N	\N	\N	\N	\N	1772614800000553	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xd56344fb5c86aadd748e72f5390d366d	crowd	277	active	1772614800000	\N	\N	\N	\N	\N	1772614800000555	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xac3c4dcf4e944c1c893774aacc6f123c	crowd	278	active	1772614800000	\N	\N	\N	\N	\N	1772614800000557	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xa48995e031b9feb3adc833c30b6dc377	crowd	279	active	1772614800000	\N	\N	\N	\N	\N	1772614800000559	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x9c77c30647b1caf6f9e6c27d83c07a75	crowd	280	active	1772614800000	\N	\N	\N	\N	\N	1772614800000561	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xe911baefbd0605c25ccf42a288d0fd89	crowd	281	active	1772614800000	\N	\N	\N	\N	\N	1772614800000563	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xe9c200075bc3fbf4c5314c227be8fe78	crowd	282	active	1772614800000	\N	\N	\N	\N	\N	1772614800000565	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x6a5110f905dbe7cf7585e0cd555beb56	crowd	283	active	1772614800000	\N	\N	\N	\N	\N	1772614800000567	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xa24aa45bfeeb2987eef161a93a6e87c5	crowd	284	active	1772614800000	\N	\N	\N	\N	\N	1772614800000569	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xd19e9d42b467c0c28b9f0e23bf1244e9	crowd	285	active	1772614800000	\N	\N	\N	\N	\N	1772614800000571	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x1fdec9755c395bbe65cd49c590a0a125	crowd	286	active	1772614800000	\N	\N	\N	\N	\N	1772614800000573	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x81ce65672ff907642ea68fd2a06b4d15	crowd	287	active	1772614800000	\N	\N	\N	\N	\N	1772614800000575	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x3224ba5d5163b2aa37c395df8cc41a30	crowd	288	active	1772614800000	\N	\N	\N	\N	\N	1772614800000577	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x2770f90c7d25ed58534fd596ee10f18a	crowd	289	active	1772614800000	\N	\N	\N	\N	\N	1772614800000579	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x17efa3ed48ce366e739215c9f289986f	crowd	290	active	1772614800000	\N	\N	\N	\N	\N	1772614800000581	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xba10ee02f398d84fb42a10f101563064	crowd	291	active	1772614800000	\N	\N	\N	\N	\N	1772614800000583	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x56dd86de486e3e4735c211ce25e2d0ab	crowd	292	active	1772614800000	\N	\N	\N	\N	\N	1772614800000585	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x4c47c645da3977cb14cea3acdf710f72	crowd	293	active	1772614800000	\N	\N	\N	\N	\N	1772614800000587	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x40766de1d54758692ae53b0351e31e93	crowd	294	active	1772614800000	\N	\N	\N	\N	\N	1772614800000589	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x6ace867ae20f7afde86dca8d905c5389	crowd	295	active	1772614800000	\N	\N	\N	\N	\N	1772614800000591	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x53ffbd473248492b8338bcaf1a10bd80	crowd	296	active	1772614800000	\N	\N	\N	\N	\N	1772614800000593	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xa5adbdb498b42637df01ea06aa466f38	crowd	297	active	1772614800000	\N	\N	\N	\N	\N	1772614800000595	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x98a3dac80f6b6dd5ce85e2bf51f7da2e	crowd	298	active	1772614800000	\N	\N	\N	\N	\N	1772614800000597	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x4633f8745ea354151012ac22e72abb39	crowd	299	active	1772614800000	\N	\N	\N	\N	\N	1772614800000599	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x360d2ab6ec891117bb75d182ad1cf991	crowd	300	active	1772614800000	\N	\N	\N	\N	\N	1772614800000601	1	1	1	23	23	1	0	0	0	\N	\N	\N	\N	\N	needles	\N	\N	\N
\\x5d07e2c9b2a93109d087ff214e33df8a	crowd	301	active	1772614800000	\N	\N	\N	\N	\N	1772614800000603	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x78deb31d9400d8747bb82871e485473b	crowd	302	active	1772614800000	\N	\N	\N	\N	\N	1772614800000605	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x84416346296ceb8e56f3d833d5cf1b45	crowd	303	active	1772614800000	\N	\N	\N	\N	\N	1772614800000607	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x2e9b93f7e1fff1b4cd66143d77b333fc	crowd	304	active	1772614800000	\N	\N	\N	\N	\N	1772614800000609	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xbebe45bbd8c9545d46f9f8dbf94b73dd	crowd	305	active	1772614800000	\N	\N	\N	\N	\N	1772614800000611	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x7f65c466c34f7d3b14ce69b480069802	crowd	306	active	1772614800000	\N	\N	\N	\N	\N	1772614800000613	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xdf2854c01025497e013bda3955438bdb	crowd	307	active	1772614800000	\N	\N	\N	\N	\N	1772614800000615	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xdc761591a72a1394c1117124ed9cffaa	crowd	308	active	1772614800000	\N	\N	\N	\N	\N	1772614800000617	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xae9ce89dcb42af5fc9e050c510c52c53	crowd	309	active	1772614800000	\N	\N	\N	\N	\N	1772614800000619	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x757dc0f45ea05c084f12425aa9072733	crowd	310	active	1772614800000	\N	\N	\N	\N	\N	1772614800000621	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x9a81567be83530474e36ab7683df38fe	crowd	311	active	1772614800000	\N	\N	\N	\N	\N	1772614800000623	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xb5c2845ecb9b1e8e5dd579313702a675	crowd	312	active	1772614800000	\N	\N	\N	\N	\N	1772614800000625	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xceada6d8a538d3a6b5492000b4c68762	crowd	313	active	1772614800000	\N	\N	\N	\N	\N	1772614800000627	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x1fdcb8e6ba0ac2f56df72a8cf553b6f0	crowd	314	active	1772614800000	\N	\N	\N	\N	\N	1772614800000629	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x670dc2bdf8622ad18bec0b21acf791f7	crowd	315	active	1772614800000	\N	\N	\N	\N	\N	1772614800000631	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xf63bfd68ba87452280f6f581bbfbd78c	crowd	316	active	1772614800000	\N	\N	\N	\N	\N	1772614800000633	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x25656e9a1a4e4f15ad9f2b3069b82dd9	crowd	317	active	1772614800000	\N	\N	\N	\N	\N	1772614800000635	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x81c2832d2130a5b6f7419c54abcbfc7c	crowd	318	active	1772614800000	\N	\N	\N	\N	\N	1772614800000637	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xfc9733436563a5308d8d7f919b76850b	crowd	319	active	1772614800000	\N	\N	\N	\N	\N	1772614800000639	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xdfe4243f091bcba0f3d6e42955cd79b2	crowd	320	active	1772614800000	\N	\N	\N	\N	\N	1772614800000641	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xb29b962c7fdff0f98ee65e8733db5d1b	crowd	321	active	1772614800000	\N	\N	\N	\N	\N	1772614800000643	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xd274188ad643ff0d415fef709dc201af	crowd	322	active	1772614800000	\N	\N	\N	\N	\N	1772614800000645	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x609263fb2d0e0718b7552366b9437bcb	crowd	323	active	1772614800000	\N	\N	\N	\N	\N	1772614800000647	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x11d588cdebf3325b1335d88abb6f2f70	crowd	324	active	1772614800000	\N	\N	\N	\N	\N	1772614800000649	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x00c99ed2dbe36e6d30d3784520e54357	crowd	325	active	1772614800000	\N	\N	\N	\N	\N	1772614800000651	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xd6aed00a6698fd5a0bda595c69ce16e9	crowd	326	active	1772614800000	\N	\N	\N	\N	\N	1772614800000653	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x7376ca716940159f8a67027306bf77df	crowd	327	active	1772614800000	\N	\N	\N	\N	\N	1772614800000655	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xa823fdc26649eb4dca027933d2a3fdd1	crowd	328	active	1772614800000	\N	\N	\N	\N	\N	1772614800000657	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x5b9fa6de23ef8e28658d1b68e5d25b65	crowd	329	active	1772614800000	\N	\N	\N	\N	\N	1772614800000659	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x7a55b4f049f92c3a882768c516e474d2	crowd	330	active	1772614800000	\N	\N	\N	\N	\N	1772614800000661	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x5f578d937f729baa7c07d1d7ba2db7d2	crowd	331	active	1772614800000	\N	\N	\N	\N	\N	1772614800000663	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x54394b82987da8627563e9a91989fa19	crowd	332	active	1772614800000	\N	\N	\N	\N	\N	1772614800000665	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x066807e0c6683430be73e1138963d688	crowd	333	active	1772614800000	\N	\N	\N	\N	\N	1772614800000667	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xfe4313b6f47775436fb17f1edf06f871	crowd	334	active	1772614800000	\N	\N	\N	\N	\N	1772614800000669	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x46b190ce2fac1cd61a3b722de21e8038	crowd	335	active	1772614800000	\N	\N	\N	\N	\N	1772614800000671	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xe5bf3a8ef4e9508b5cc7278b03f31879	crowd	336	active	1772614800000	\N	\N	\N	\N	\N	1772614800000673	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x7b00872cf668be3c15203801cc7b8fd7	crowd	337	active	1772614800000	\N	\N	\N	\N	\N	1772614800000675	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x5694e46893ed0abc06b2dd9cbadb39ab	crowd	338	active	1772614800000	\N	\N	\N	\N	\N	1772614800000677	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x6338744f6646aba434b5a4545622aa72	crowd	339	active	1772614800000	\N	\N	\N	\N	\N	1772614800000679	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x9cb9987fe4ec70cc8fa9bdbb318d199c	crowd	340	active	1772614800000	\N	\N	\N	\N	\N	1772614800000681	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xf4c6a7865abd80c4eef6180c1966202d	crowd	341	active	1772614800000	\N	\N	\N	\N	\N	1772614800000683	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x8c53abd9d89a4a1ad56d605dbff0a5e5	crowd	342	active	1772614800000	\N	\N	\N	\N	\N	1772614800000685	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x38df55c336b0db7fa9f2b1e94df5d9db	crowd	343	active	1772614800000	\N	\N	\N	\N	\N	1772614800000687	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x95ace6b5c54f92dd705d542a37aff3b0	crowd	344	active	1772614800000	\N	\N	\N	\N	\N	1772614800000689	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xff72db9f009554135d64f18cf0f5e432	crowd	345	active	1772614800000	\N	\N	\N	\N	\N	1772614800000691	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x998f2bb94f192cfe77edb847aa15e551	crowd	346	active	1772614800000	\N	\N	\N	\N	\N	1772614800000693	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x0c89c5d617cc7633ced9bd58d108f9ea	crowd	347	active	1772614800000	\N	\N	\N	\N	\N	1772614800000695	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x284b0380dc7567ef988e55d3b86f05ff	crowd	348	active	1772614800000	\N	\N	\N	\N	\N	1772614800000697	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xa96c795b8bc3e06b23d4551c4073e6b4	crowd	349	active	1772614800000	\N	\N	\N	\N	\N	1772614800000699	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x2e199821939e1180ffd2aef5298f466d	crowd	350	active	1772614800000	\N	\N	\N	\N	\N	1772614800000701	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xf29e44c5536b541f4e9cdeb0b4b5d21d	crowd	351	active	1772614800000	\N	\N	\N	\N	\N	1772614800000703	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x4050a858b35420be02a2f61ed8b995b6	crowd	352	active	1772614800000	\N	\N	\N	\N	\N	1772614800000705	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x87c1a1ad5d4a97eacddb17e98ff14df9	crowd	353	active	1772614800000	\N	\N	\N	\N	\N	1772614800000707	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xb3534124e2f8bb526cadec536e387184	crowd	354	active	1772614800000	\N	\N	\N	\N	\N	1772614800000709	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x4529827c0f3db2e9a4f175823ac08389	crowd	355	active	1772614800000	\N	\N	\N	\N	\N	1772614800000711	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xd8eb6bd81b771b2b5d2f936b9ca3be15	crowd	356	active	1772614800000	\N	\N	\N	\N	\N	1772614800000713	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x2f7b8ae93e085dff8f75c6707d835528	crowd	357	active	1772614800000	\N	\N	\N	\N	\N	1772614800000715	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x9d9f513adfc84da7c481c3d12a5e580c	crowd	358	active	1772614800000	\N	\N	\N	\N	\N	1772614800000717	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x296c912fc29213479702d52585372a4b	crowd	359	active	1772614800000	\N	\N	\N	\N	\N	1772614800000719	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x54cb14812134bff13e7c9cb2e87137f7	crowd	360	active	1772614800000	\N	\N	\N	\N	\N	1772614800000721	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xd6b88d7b1f1f2dd1519246194acf8602	crowd	361	active	1772614800000	\N	\N	\N	\N	\N	1772614800000723	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x8861a83de1ef220b9beb4556daa64e76	crowd	362	active	1772614800000	\N	\N	\N	\N	\N	1772614800000725	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xf74cf82093f5039863c013abc2d4d9a7	crowd	363	active	1772614800000	\N	\N	\N	\N	\N	1772614800000727	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x15dffdfe4a08333308fa24c0dd49a1a5	crowd	364	active	1772614800000	\N	\N	\N	\N	\N	1772614800000729	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x5074b41a1bbcdebe90306a2c6e822bb2	crowd	365	active	1772614800000	\N	\N	\N	\N	\N	1772614800000731	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xaab92ddd4cd181dc8e0171a59975add0	crowd	366	active	1772614800000	\N	\N	\N	\N	\N	1772614800000733	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xf4dc1e5d12fd3292f1ac4910eb3093b0	crowd	367	active	1772614800000	\N	\N	\N	\N	\N	1772614800000735	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x3ab6b41c0289ec4ad8870f9ca89b60ec	crowd	368	active	1772614800000	\N	\N	\N	\N	\N	1772614800000737	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xff076aa5ba927730c91ce3b8261b4652	crowd	369	active	1772614800000	\N	\N	\N	\N	\N	1772614800000739	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x981a95399bfe2951f8feb81878ae143a	crowd	370	active	1772614800000	\N	\N	\N	\N	\N	1772614800000741	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x6f4806f06ecffd7230e7b9a829b6fd74	crowd	371	active	1772614800000	\N	\N	\N	\N	\N	1772614800000743	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x81310de4dc2ed29a3ce1b2721b971b64	crowd	372	active	1772614800000	\N	\N	\N	\N	\N	1772614800000745	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x7e83fb3055a7a373bf119b87093a9a4e	crowd	373	active	1772614800000	\N	\N	\N	\N	\N	1772614800000747	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x40cef2703422d0fcc832f858950e3c7b	crowd	374	active	1772614800000	\N	\N	\N	\N	\N	1772614800000749	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xcc33ca9d5f8f96c68e803fa94d075b21	crowd	375	active	1772614800000	\N	\N	\N	\N	\N	1772614800000751	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xc20f0c81d7ab04030f6540b5066ae077	crowd	376	active	1772614800000	\N	\N	\N	\N	\N	1772614800000753	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x85316e777879412a0b3961e8608902a4	crowd	377	active	1772614800000	\N	\N	\N	\N	\N	1772614800000755	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x97e8c0aa910d60ec44cdaa7c21928aab	crowd	378	active	1772614800000	\N	\N	\N	\N	\N	1772614800000757	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xef340f147de5b00ae755bccbe9fee4a9	crowd	379	active	1772614800000	\N	\N	\N	\N	\N	1772614800000759	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x3959a58b8ec327189042a3d3db7041b3	crowd	380	active	1772614800000	\N	\N	\N	\N	\N	1772614800000761	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x4bd140683822d4409090bc6a61d12bf1	crowd	381	active	1772614800000	\N	\N	\N	\N	\N	1772614800000763	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x75472769fd3a5784c5615a16b4b7d8e4	crowd	382	active	1772614800000	\N	\N	\N	\N	\N	1772614800000765	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x72bb9ff7b55c4d2dd21fb73f41ae3a1c	crowd	383	active	1772614800000	\N	\N	\N	\N	\N	1772614800000767	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x50e52d8ad10334456450731546e44457	crowd	384	active	1772614800000	\N	\N	\N	\N	\N	1772614800000769	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x5c459918dcae851c734dbc564d11a10c	crowd	385	active	1772614800000	\N	\N	\N	\N	\N	1772614800000771	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x349894b89e18b5aee2da79200a4d68e1	crowd	386	active	1772614800000	\N	\N	\N	\N	\N	1772614800000773	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x0b8b977d5333d9741307b805ac9f9aff	crowd	387	active	1772614800000	\N	\N	\N	\N	\N	1772614800000775	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xe17453fb4f7fac5029f87fd13f5a0dbd	crowd	388	active	1772614800000	\N	\N	\N	\N	\N	1772614800000777	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xe112c4453354175488af52d4773815bf	crowd	389	active	1772614800000	\N	\N	\N	\N	\N	1772614800000779	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xead19fb5f65e8e5a9b61d1a528a386d8	crowd	390	active	1772614800000	\N	\N	\N	\N	\N	1772614800000781	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x35a9c00e0e6e045bf741473919934ad4	crowd	391	active	1772614800000	\N	\N	\N	\N	\N	1772614800000783	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x840a73fee460e8474dae817589dec0a8	crowd	392	active	1772614800000	\N	\N	\N	\N	\N	1772614800000785	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x67c58b4eced459ece5131e45546a9458	crowd	393	active	1772614800000	\N	\N	\N	\N	\N	1772614800000787	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x406acf6dc52111066125b45ece910455	crowd	394	active	1772614800000	\N	\N	\N	\N	\N	1772614800000789	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xcf6cf6c9e375aea99533fd8190129c1f	crowd	395	active	1772614800000	\N	\N	\N	\N	\N	1772614800000791	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x3bd1036ff9190c346b0b4cadbdb4ceaa	crowd	396	active	1772614800000	\N	\N	\N	\N	\N	1772614800000793	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xf53a2f2d519203d2d5d6aee4c1385464	crowd	397	active	1772614800000	\N	\N	\N	\N	\N	1772614800000795	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x815e5ac122208cb14ebbb80599a4cc42	crowd	398	active	1772614800000	\N	\N	\N	\N	\N	1772614800000797	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xfea61118a0f9fff5e0501f6c23dd3d7c	crowd	399	active	1772614800000	\N	\N	\N	\N	\N	1772614800000799	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xbfa7dee00914b364129e9ced76d50c7a	crowd	400	active	1772614800000	\N	\N	\N	\N	\N	1772614800000801	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x1b0785ec833f96b9728e402c71f48695	crowd	401	active	1772614800000	\N	\N	\N	\N	\N	1772614800000803	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x59ddd954366809234ab7dae120324e7d	crowd	402	active	1772614800000	\N	\N	\N	\N	\N	1772614800000805	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x5d30ad0fa20e3b9d75dab995274573ad	crowd	403	active	1772614800000	\N	\N	\N	\N	\N	1772614800000807	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x49ffd349a5712a6b21a0785a25264538	crowd	404	active	1772614800000	\N	\N	\N	\N	\N	1772614800000809	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x29e782f7254507d22416fe875c14bd44	crowd	405	active	1772614800000	\N	\N	\N	\N	\N	1772614800000811	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x0c9723b781b2e8e21e349f8bce3aefba	crowd	406	active	1772614800000	\N	\N	\N	\N	\N	1772614800000813	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x8bf8a2cbb4a54e559be48cf5fd26fc73	crowd	407	active	1772614800000	\N	\N	\N	\N	\N	1772614800000815	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x71c31dfbc80b5f0b9a8220c0ef12f06e	crowd	408	active	1772614800000	\N	\N	\N	\N	\N	1772614800000817	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x19fa240800044874cc19501992f34082	crowd	409	active	1772614800000	\N	\N	\N	\N	\N	1772614800000819	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xc9f6609fd707700abb64b3d8ece7a79a	crowd	410	active	1772614800000	\N	\N	\N	\N	\N	1772614800000821	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xedf3b7e67bdae161cf755ba2da636706	crowd	411	active	1772614800000	\N	\N	\N	\N	\N	1772614800000823	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xaa393f8e997410e51455fbaa9a98058a	crowd	412	active	1772614800000	\N	\N	\N	\N	\N	1772614800000825	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x644b6023b5f09ab0c5aea6d4c8bb5b27	crowd	413	active	1772614800000	\N	\N	\N	\N	\N	1772614800000827	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x9b52d4500f91ba30aaa0c3e54c8cf01c	crowd	414	active	1772614800000	\N	\N	\N	\N	\N	1772614800000829	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xb4c29611556ce54afc3561de3dd95236	crowd	415	active	1772614800000	\N	\N	\N	\N	\N	1772614800000831	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x993e68f34737c7da838dd7ddfcad3891	crowd	416	active	1772614800000	\N	\N	\N	\N	\N	1772614800000833	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xbeccc07fd42528f7b6fa2cfcda8397fe	crowd	417	active	1772614800000	\N	\N	\N	\N	\N	1772614800000835	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x891dd62965a9f3bae3c919d8752ca1de	crowd	418	active	1772614800000	\N	\N	\N	\N	\N	1772614800000837	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x8cbe202da4cc780e0e0d993232650ef1	crowd	419	active	1772614800000	\N	\N	\N	\N	\N	1772614800000839	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xad28e78dc74931deb2646fc1acf68808	crowd	420	active	1772614800000	\N	\N	\N	\N	\N	1772614800000841	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xd38c4351d8f51e1dfb502305fb4819fc	crowd	421	active	1772614800000	\N	\N	\N	\N	\N	1772614800000843	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xa3d14a3f8c91c3e07f8a6b4a5ef4504d	crowd	422	active	1772614800000	\N	\N	\N	\N	\N	1772614800000845	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x5fd0c92198e7fcd84c26e698caeb0bb9	crowd	423	active	1772614800000	\N	\N	\N	\N	\N	1772614800000847	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x51d68d023bf2103672be193a7e5488be	crowd	424	active	1772614800000	\N	\N	\N	\N	\N	1772614800000849	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x7bbb260b74f801ca83e8f58c6b386a4f	crowd	425	active	1772614800000	\N	\N	\N	\N	\N	1772614800000851	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x713cefa24b4b15fa97cceafa208ca5e9	crowd	426	active	1772614800000	\N	\N	\N	\N	\N	1772614800000853	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x7008ff6c7e6498891120759dbffbf183	crowd	427	active	1772614800000	\N	\N	\N	\N	\N	1772614800000855	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x131844a2bada7c1ba4ee6e9b6e02432a	crowd	428	active	1772614800000	\N	\N	\N	\N	\N	1772614800000857	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x47c488724aa41d6a39304b288c86a6a0	crowd	429	active	1772614800000	\N	\N	\N	\N	\N	1772614800000859	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xbfbebcc857aa6f76cc2dea01a841bf06	crowd	430	active	1772614800000	\N	\N	\N	\N	\N	1772614800000861	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x82575fb4902ab6173deb88392912fc5e	crowd	431	active	1772614800000	\N	\N	\N	\N	\N	1772614800000863	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x5887021331764a6e199ab7397cc34408	crowd	432	active	1772614800000	\N	\N	\N	\N	\N	1772614800000865	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x7be4d234ce8fafcfceb58648315d1cf8	crowd	433	active	1772614800000	\N	\N	\N	\N	\N	1772614800000867	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x3782ce041e7591240358a0293f186a70	crowd	434	active	1772614800000	\N	\N	\N	\N	\N	1772614800000869	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xcd2a000c5452a5aa77f6784858fdb604	crowd	435	active	1772614800000	\N	\N	\N	\N	\N	1772614800000871	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xa10fafe35c6ebd957c7eb92b4126ef3c	crowd	436	active	1772614800000	\N	\N	\N	\N	\N	1772614800000873	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xc073ec100346e460586668b22daa2091	crowd	437	active	1772614800000	\N	\N	\N	\N	\N	1772614800000875	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xa39530dc8687ff614b68913eb2d49f49	crowd	438	active	1772614800000	\N	\N	\N	\N	\N	1772614800000877	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x524294a1a13a4f25af6109501de17559	crowd	439	active	1772614800000	\N	\N	\N	\N	\N	1772614800000879	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xf696b4ece9023d13e21e0c54d92f2d46	crowd	440	active	1772614800000	\N	\N	\N	\N	\N	1772614800000881	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x492a97dd97c8f83f4e46de7e654bc203	crowd	441	active	1772614800000	\N	\N	\N	\N	\N	1772614800000883	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x627f7c9240c6489d0b34cbeeb38f03c4	crowd	442	active	1772614800000	\N	\N	\N	\N	\N	1772614800000885	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xdc9ba102f3faff0a3f04d11a3f0af0eb	crowd	443	active	1772614800000	\N	\N	\N	\N	\N	1772614800000887	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xb572b3ebf866509a33c80b7f64e9457a	crowd	444	active	1772614800000	\N	\N	\N	\N	\N	1772614800000889	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x7717358aead953bd299d0a32881692cb	crowd	445	active	1772614800000	\N	\N	\N	\N	\N	1772614800000891	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x0c0cccdbfcbab6eca4954e0eec18c7dd	crowd	446	active	1772614800000	\N	\N	\N	\N	\N	1772614800000893	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x05038950fd53b806c1e453d308ed74fc	crowd	447	active	1772614800000	\N	\N	\N	\N	\N	1772614800000895	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xb9fb32705953fee93dd2703f9b75d39e	crowd	448	active	1772614800000	\N	\N	\N	\N	\N	1772614800000897	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xec071b5fae15f817294fcfd9a964eced	crowd	449	active	1772614800000	\N	\N	\N	\N	\N	1772614800000899	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xde5a17bec9f659da28846dd2d0a5844f	crowd	450	active	1772614800000	\N	\N	\N	\N	\N	1772614800000901	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x7e8b51289d296665909ccc3f552dde2f	crowd	451	active	1772614800000	\N	\N	\N	\N	\N	1772614800000903	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x8a0c40102c6642747781e3d198d8244d	crowd	452	active	1772614800000	\N	\N	\N	\N	\N	1772614800000905	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xdb35763053ee90142a32970bf51f9f13	crowd	453	active	1772614800000	\N	\N	\N	\N	\N	1772614800000907	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xbd576379a109f2d7758610ff9f1794f1	crowd	454	active	1772614800000	\N	\N	\N	\N	\N	1772614800000909	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xfc272baf77577a40644bd5779940d416	crowd	455	active	1772614800000	\N	\N	\N	\N	\N	1772614800000911	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xc09447a7888acff6245f367ee3e808d9	crowd	456	active	1772614800000	\N	\N	\N	\N	\N	1772614800000913	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x0d4785ccc141699e51f567a10e58ffc5	crowd	457	active	1772614800000	\N	\N	\N	\N	\N	1772614800000915	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xd2e5a43c205de10c4b84ed79b8e6f7f4	crowd	458	active	1772614800000	\N	\N	\N	\N	\N	1772614800000917	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xe61869e51b93e2bf366c2e5416ed00bd	crowd	459	active	1772614800000	\N	\N	\N	\N	\N	1772614800000919	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x185807d9fcab6d9a74c957a617a6dddd	crowd	460	active	1772614800000	\N	\N	\N	\N	\N	1772614800000921	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x7edb34a10c32412331313bed8b568fd1	crowd	461	active	1772614800000	\N	\N	\N	\N	\N	1772614800000923	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x96a74193d9d26b7ae3f32cb19351f9d2	crowd	462	active	1772614800000	\N	\N	\N	\N	\N	1772614800000925	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x2e2485a73e4d894ff240857d193591a7	crowd	463	active	1772614800000	\N	\N	\N	\N	\N	1772614800000927	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x30f68c4cde533a784da43f638ad4f0a4	crowd	464	active	1772614800000	\N	\N	\N	\N	\N	1772614800000929	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x5a896feffc3d588f98e702c947fc74c4	crowd	465	active	1772614800000	\N	\N	\N	\N	\N	1772614800000931	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x79a8a01d968fe285932483af372999ba	crowd	466	active	1772614800000	\N	\N	\N	\N	\N	1772614800000933	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x9b6554b8c2f3f072fa75f22c878dd522	crowd	467	active	1772614800000	\N	\N	\N	\N	\N	1772614800000935	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xf6376b94efad0d98e6a76bfd0473f894	crowd	468	active	1772614800000	\N	\N	\N	\N	\N	1772614800000937	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x9f12b5e125b4af6d8a9b854db7e22682	crowd	469	active	1772614800000	\N	\N	\N	\N	\N	1772614800000939	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x8a5762b51f306949413e1a93379936c9	crowd	470	active	1772614800000	\N	\N	\N	\N	\N	1772614800000941	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xb9c5f287c394386ab167df1bc7a4aa0b	crowd	471	active	1772614800000	\N	\N	\N	\N	\N	1772614800000943	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xf7c7ff927036fb3ef7ba07a3b3228444	crowd	472	active	1772614800000	\N	\N	\N	\N	\N	1772614800000945	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xff02ded685f863211c215770bff16582	crowd	473	active	1772614800000	\N	\N	\N	\N	\N	1772614800000947	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x51439e880d762fd6465430c93f363cfd	crowd	474	active	1772614800000	\N	\N	\N	\N	\N	1772614800000949	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x9527d12ef31166699da52e3c06b60ae5	crowd	475	active	1772614800000	\N	\N	\N	\N	\N	1772614800000951	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x7b29c915d381e1ba2ead5f4699af37b4	crowd	476	active	1772614800000	\N	\N	\N	\N	\N	1772614800000953	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x5a7e9287263a17c85ec96d56addeb6ca	crowd	477	active	1772614800000	\N	\N	\N	\N	\N	1772614800000955	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x7e13bb3f07a89ca8ca9c2bcf7f2ea1db	crowd	478	active	1772614800000	\N	\N	\N	\N	\N	1772614800000957	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xdb3b211128dd1458b5e42410bcfb2b83	crowd	479	active	1772614800000	\N	\N	\N	\N	\N	1772614800000959	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x27c83cef0ee57185bdc9d55ec590a418	crowd	480	active	1772614800000	\N	\N	\N	\N	\N	1772614800000961	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x17014c83bb1f61a6d2aa22dec02977fa	crowd	481	active	1772614800000	\N	\N	\N	\N	\N	1772614800000963	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x141b3dffd45c0a9ac763a444e55eef66	crowd	482	active	1772614800000	\N	\N	\N	\N	\N	1772614800000965	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xa2600a7a4993f447a30564fa66549317	crowd	483	active	1772614800000	\N	\N	\N	\N	\N	1772614800000967	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x9c2efdb71c8c2a97aa19bded037728dc	crowd	484	active	1772614800000	\N	\N	\N	\N	\N	1772614800000969	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x7f7b4375e73af0e3eaed01af25faf177	crowd	485	active	1772614800000	\N	\N	\N	\N	\N	1772614800000971	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x8d5f593fdd5fc884b6135c274957d2b2	crowd	486	active	1772614800000	\N	\N	\N	\N	\N	1772614800000973	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xa90d9158d3469b7d83e8f9c695aa6c55	crowd	487	active	1772614800000	\N	\N	\N	\N	\N	1772614800000975	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xbe046acc730b93ca0e2aeddd7b9b31a1	crowd	488	active	1772614800000	\N	\N	\N	\N	\N	1772614800000977	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x4ee6d6e53e5e23d2136b3b4067ab3144	crowd	489	active	1772614800000	\N	\N	\N	\N	\N	1772614800000979	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x56d118af2eacedbca6e6ece038c52822	crowd	490	active	1772614800000	\N	\N	\N	\N	\N	1772614800000981	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x106582871cf6c9afd9894d61ad5d2a44	crowd	491	active	1772614800000	\N	\N	\N	\N	\N	1772614800000983	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x38a87ae22ef15dc25758af01c038fc34	crowd	492	active	1772614800000	\N	\N	\N	\N	\N	1772614800000985	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xc921c1b6b517cad8ef66e4d612990948	crowd	493	active	1772614800000	\N	\N	\N	\N	\N	1772614800000987	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xc2658cf54f2ed5fef9772f086f5c6fb8	crowd	494	active	1772614800000	\N	\N	\N	\N	\N	1772614800000989	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xcd213ccec294aefa91e688859a88cbe3	crowd	495	active	1772614800000	\N	\N	\N	\N	\N	1772614800000991	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x7a84b25a1099e2f538b16c0f8ae42604	crowd	496	active	1772614800000	\N	\N	\N	\N	\N	1772614800000993	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xa275dc08c259b1f5b3983cee017a507d	crowd	497	active	1772614800000	\N	\N	\N	\N	\N	1772614800000995	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xa4abb6997d9dfea8ca1aaf6315d80f02	crowd	498	active	1772614800000	\N	\N	\N	\N	\N	1772614800000997	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x3da22421e2c30ad166aab552fb43cf00	crowd	499	active	1772614800000	\N	\N	\N	\N	\N	1772614800000999	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xe6056913c1cdb64887363b81c29c0ab9	crowd	500	active	1772614800000	\N	\N	\N	\N	\N	1772614800000999	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xce020f9584c6e808723fba9c5785a974	crowd	501	active	1772614800000	\N	\N	\N	\N	\N	1772614800000999	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xebbe69a32b47e21d1c38eb10d890313c	crowd	502	active	1772614800000	\N	\N	\N	\N	\N	1772614800000999	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x29346362a8f5140a6e2574f8a286d334	crowd	503	active	1772614800000	\N	\N	\N	\N	\N	1772614800000999	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x1bd54612cfcf756b864a1dec284fceec	crowd	504	active	1772614800000	\N	\N	\N	\N	\N	1772614800000999	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x5f1d8dbb5a96a919d94f9e958928ee09	crowd	505	active	1772614800000	\N	\N	\N	\N	\N	1772614800000999	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xf4790112c2e89781c10bf8b80cf38119	crowd	506	active	1772614800000	\N	\N	\N	\N	\N	1772614800000999	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xb6627ae9c0e3d81dd15ff1d6f7216134	crowd	507	active	1772614800000	\N	\N	\N	\N	\N	1772614800000999	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xac24010d2d3490cc186e1ac570c8f3f7	crowd	508	active	1772614800000	\N	\N	\N	\N	\N	1772614800000999	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\xb0bedf5b685b88f3b3819a2a796251c1	crowd	509	active	1772614800000	\N	\N	\N	\N	\N	1772614800000999	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x9d338afc6b35c28a07aa952cb5cd2305	crowd	510	active	1772614800000	\N	\N	\N	\N	\N	1772614800000999	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\\x0bf4718f8cff08724c6758e60eeb7b36	crowd	511	active	1772614800000	\N	\N	\N	\N	\N	1772614800000999	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N	\N	\N
\.

COPY format_2.deliveries (conversation, id, namespace, conversation_id, channel, turn, created_at, state, changed, "position", ready, reason, result, attempt, failures, attempt_limit, token, worker, lease, due_at, deadline, error, payload) FROM stdin;
\.

COPY format_2.events (namespace, "position", conversation, conversation_id, kind, created_at, filed, data) FROM stdin;
adapters	1	\\xc5afd43d77d659b3b84015e551625b81	thread	conversation.created	1772614800000	1	\\x7b7d
adapters	2	\\xc5afd43d77d659b3b84015e551625b81	thread	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a312c226c6173745f736571223a332c227265766973696f6e223a317d
adapters	3	\\xc5afd43d77d659b3b84015e551625b81	thread	checkpoints.changed	1772614800000	1	\\x7b7d
adapters	4	\\xc5afd43d77d659b3b84015e551625b81	thread	messages.removed	1772614800000	1	\\x7b2266697273745f736571223a322c226c6173745f736571223a322c227265766973696f6e223a327d
adapters	5	\\xc5afd43d77d659b3b84015e551625b81	thread	checkpoints.changed	1772614800000	1	\\x7b7d
adapters	6	\\xc5afd43d77d659b3b84015e551625b81	thread	checkpoints.changed	1772614800000	1	\\x7b7d
adapters	7	\\x46cb0bdd25a242593868000c7cc19b12	session	conversation.created	1772614800000	1	\\x7b7d
adapters	8	\\x46cb0bdd25a242593868000c7cc19b12	session	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a312c226c6173745f736571223a322c227265766973696f6e223a317d
adapters	9	\\x46cb0bdd25a242593868000c7cc19b12	session	state.set	1772614800000	1	\\x7b226e616d65223a22636c617564652f686561642f3961356661393566666637393563383334363463222c227265766973696f6e223a357d
default	1	\\xab353824cb8796cf2597cc4aaa10044f	trip	conversation.created	1772614800000	1	\\x7b7d
default	2	\\xab353824cb8796cf2597cc4aaa10044f	trip	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a312c226c6173745f736571223a312c227265766973696f6e223a317d
default	3	\\xab353824cb8796cf2597cc4aaa10044f	trip	note.added	1772614800000	1	\\x7b226964223a312c227265766973696f6e223a327d
default	4	\\xab353824cb8796cf2597cc4aaa10044f	trip	notes.spent	1772614800000	1	\\x7b226c6173745f6964223a312c22636f756e74223a317d
default	5	\\xab353824cb8796cf2597cc4aaa10044f	trip	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a322c226c6173745f736571223a322c227265766973696f6e223a337d
default	6	\\xab353824cb8796cf2597cc4aaa10044f	trip	message.annotated	1772614800000	1	\\x7b22736571223a327d
default	7	\\xab353824cb8796cf2597cc4aaa10044f	trip	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a332c226c6173745f736571223a342c227265766973696f6e223a347d
default	8	\\xab353824cb8796cf2597cc4aaa10044f	trip	messages.removed	1772614800000	1	\\x7b2266697273745f736571223a342c226c6173745f736571223a342c227265766973696f6e223a357d
default	9	\\xab353824cb8796cf2597cc4aaa10044f	trip	path.changed	1772614800000	1	\\x7b2261667465725f736571223a312c227265766973696f6e223a367d
default	10	\\xab353824cb8796cf2597cc4aaa10044f	trip	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a352c226c6173745f736571223a352c227265766973696f6e223a377d
default	11	\\xab353824cb8796cf2597cc4aaa10044f	trip	path.changed	1772614800000	1	\\x7b2261667465725f736571223a302c227265766973696f6e223a387d
default	12	\\xab353824cb8796cf2597cc4aaa10044f	trip	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a362c226c6173745f736571223a362c227265766973696f6e223a387d
default	13	\\xab353824cb8796cf2597cc4aaa10044f	trip	path.changed	1772614800000	1	\\x7b2261667465725f736571223a302c227265766973696f6e223a397d
default	14	\\x5a02b7d186e31e672938312404713a65	photos	conversation.created	1772614800000	1	\\x7b7d
default	15	\\x5a02b7d186e31e672938312404713a65	photos	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a312c226c6173745f736571223a312c227265766973696f6e223a317d
default	16	\\xff87271b019f81204d0144da6ba9e7dd	copy	conversation.created	1772614800000	1	\\x7b7d
default	17	\\xff87271b019f81204d0144da6ba9e7dd	copy	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a312c226c6173745f736571223a312c227265766973696f6e223a317d
default	18	\\xff87271b019f81204d0144da6ba9e7dd	copy	conversation.forked	1772614800000	1	\\x7b2266726f6d223a2270686f746f73222c22756e74696c223a317d
default	19	\\xed36ab44eb39cd4e1902df9af72df465	\N	pin.set	1772614800000	1	\\x7b226e616d65223a2264696574222c227265766973696f6e223a312c22636f6e74616374223a22616461227d
default	20	\\xed36ab44eb39cd4e1902df9af72df465	\N	state.set	1772614800000	1	\\x7b226e616d65223a22706c616e222c227265766973696f6e223a312c22636f6e74616374223a22616461227d
default	21	\\x40a77d7f77c499b0e26466284463c6bc	deleted	conversation.created	1772614800000	1	\N
default	22	\\x40a77d7f77c499b0e26466284463c6bc	deleted	messages.appended	1772614800000	1	\N
default	23	\\x40a77d7f77c499b0e26466284463c6bc	deleted	conversation.deleted	1772614800000	1	\\x7b7d
default	24	\\x4bf25976b4b1651013b5eec26d5df9fd	\N	scene.created	1772614800000	1	\\x7b22726f757465223a7b226163636f756e74223a22626f74222c22706c6174666f726d223a2274656c656772616d222c226b696e64223a2267726f7570222c22636861745f6964223a222d31303031227d2c2261646d697373696f6e223a2264656e696564227d
default	25	\\x4766b4ddae38c13662c96f3fa3978d0a	formats	conversation.created	1772614800000	1	\\x7b7d
default	26	\\x4766b4ddae38c13662c96f3fa3978d0a	formats	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a312c226c6173745f736571223a312c227265766973696f6e223a317d
default	27	\\x4766b4ddae38c13662c96f3fa3978d0a	formats	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a322c226c6173745f736571223a322c227265766973696f6e223a327d
default	28	\\x4766b4ddae38c13662c96f3fa3978d0a	formats	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a332c226c6173745f736571223a332c227265766973696f6e223a337d
default	29	\\x4bf25976b4b1651013b5eec26d5df9fd	\N	state.set	1772614800000	1	\\x7b226e616d65223a2275706c6f6164222c227265766973696f6e223a317d
default	30	\\x4bf25976b4b1651013b5eec26d5df9fd	\N	state.set	1772614800000	1	\\x7b226e616d65223a226b6579222c227265766973696f6e223a327d
replies	1	\\xfafe67cfcb44a4738fa9eac67db8b6a8	streaming	conversation.created	1772614800000	1	\\x7b7d
replies	2	\\xfafe67cfcb44a4738fa9eac67db8b6a8	streaming	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a312c226c6173745f736571223a312c227265766973696f6e223a317d
replies	3	\\xfafe67cfcb44a4738fa9eac67db8b6a8	streaming	turn.started	1772614800000	1	\\x7b226964223a227475726e5f383965303833653233373133663634353034323830346561222c22617474656d7074223a312c22776f726b6572223a6e756c6c2c226572726f72223a6e756c6c7d
replies	4	\\xfafe67cfcb44a4738fa9eac67db8b6a8	streaming	reply.started	1772614800000	1	\\x7b226964223a227265706c795f313538343237616466633833386663366263373338333234227d
replies	5	\\xfafe67cfcb44a4738fa9eac67db8b6a8	streaming	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a322c226c6173745f736571223a322c227265766973696f6e223a327d
replies	6	\\x8bf3a068b06f45ee913cd083db44be40	\N	state.set	1772614800000	1	\\x7b226e616d65223a2268656c64222c227265766973696f6e223a317d
replies	7	\\xae925a0cd602103b570c724cb2d231d8	begun	conversation.created	1772614800000	1	\\x7b7d
replies	8	\\xae925a0cd602103b570c724cb2d231d8	begun	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a312c226c6173745f736571223a312c227265766973696f6e223a317d
replies	9	\\xae925a0cd602103b570c724cb2d231d8	begun	note.added	1772614800000	1	\\x7b226964223a312c227265766973696f6e223a327d
replies	10	\\xae925a0cd602103b570c724cb2d231d8	begun	reply.started	1772614800000	1	\\x7b226964223a227265706c795f353930363731346162613631333232323231306564373036227d
replies	11	\\x8bf3a068b06f45ee913cd083db44be40	\N	state.set	1772614800000	1	\\x7b226e616d65223a22626567756e222c227265766973696f6e223a327d
replies	12	\\x370439ee0670888f5c4c8e89f9973eb5	stopped	conversation.created	1772614800000	1	\\x7b7d
replies	13	\\x370439ee0670888f5c4c8e89f9973eb5	stopped	reply.started	1772614800000	1	\\x7b226964223a227265706c795f346635303462356631396339623737306631653638663465227d
replies	14	\\x370439ee0670888f5c4c8e89f9973eb5	stopped	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a312c226c6173745f736571223a312c227265766973696f6e223a317d
replies	15	\\x370439ee0670888f5c4c8e89f9973eb5	stopped	message.updated	1772614800000	1	\\x7b22736571223a312c227061727469616c223a747275652c227265766973696f6e223a327d
replies	16	\\x370439ee0670888f5c4c8e89f9973eb5	stopped	reply.ended	1772614800000	1	\\x7b226964223a227265706c795f346635303462356631396339623737306631653638663465222c22656e64696e67223a2263616e63656c6c6564227d
replies	17	\\x8bf3a068b06f45ee913cd083db44be40	\N	state.set	1772614800000	1	\\x7b226e616d65223a2273746f70706564222c227265766973696f6e223a337d
replies	18	\\x19c89019c0e0b5e29da73723ec606fa0	trace	conversation.created	1772614800000	1	\\x7b7d
replies	19	\\x19c89019c0e0b5e29da73723ec606fa0	trace	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a312c226c6173745f736571223a36342c227265766973696f6e223a317d
replies	20	\\x19c89019c0e0b5e29da73723ec606fa0	trace	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a36352c226c6173745f736571223a36352c227265766973696f6e223a327d
turns	1	\\xc82a4670ac9761a4a48e19fdedd9f436	refunds	conversation.created	1772614800000	1	\\x7b7d
turns	2	\\xc82a4670ac9761a4a48e19fdedd9f436	refunds	input.sent	1772614800000	1	\\x7b226964223a22696e7075745f613134666361333832653338633531333362633532373839222c2277616b65223a747275657d
turns	3	\\xc82a4670ac9761a4a48e19fdedd9f436	refunds	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a312c226c6173745f736571223a312c227265766973696f6e223a317d
turns	4	\\xc82a4670ac9761a4a48e19fdedd9f436	refunds	turn.started	1772614800000	1	\\x7b226964223a227475726e5f326663306136373963323331646630653736643236323162222c22617474656d7074223a312c22776f726b6572223a6e756c6c2c226572726f72223a6e756c6c7d
turns	5	\\xc82a4670ac9761a4a48e19fdedd9f436	refunds	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a322c226c6173745f736571223a322c227265766973696f6e223a327d
turns	6	\\xc82a4670ac9761a4a48e19fdedd9f436	refunds	turn.suspended	1772614800000	1	\\x7b226964223a227475726e5f326663306136373963323331646630653736643236323162222c22617474656d7074223a312c22776f726b6572223a6e756c6c2c226572726f72223a6e756c6c7d
turns	7	\\xc82a4670ac9761a4a48e19fdedd9f436	refunds	note.added	1772614800000	1	\\x7b226964223a332c227265766973696f6e223a337d
turns	8	\\xc82a4670ac9761a4a48e19fdedd9f436	refunds	call.decided	1772614800000	1	\\x7b227475726e223a227475726e5f326663306136373963323331646630653736643236323162222c22736571223a322c227374617465223a22617070726f766564227d
crowd	1009	\\x1bd54612cfcf756b864a1dec284fceec	504	conversation.created	1772614800000	1	\\x7b7d
crowd	1010	\\x1bd54612cfcf756b864a1dec284fceec	504	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a312c226c6173745f736571223a312c227265766973696f6e223a317d
crowd	1011	\\x5f1d8dbb5a96a919d94f9e958928ee09	505	conversation.created	1772614800000	1	\\x7b7d
crowd	1012	\\x5f1d8dbb5a96a919d94f9e958928ee09	505	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a312c226c6173745f736571223a312c227265766973696f6e223a317d
crowd	1013	\\xf4790112c2e89781c10bf8b80cf38119	506	conversation.created	1772614800000	1	\\x7b7d
crowd	1014	\\xf4790112c2e89781c10bf8b80cf38119	506	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a312c226c6173745f736571223a312c227265766973696f6e223a317d
crowd	1015	\\xb6627ae9c0e3d81dd15ff1d6f7216134	507	conversation.created	1772614800000	1	\\x7b7d
crowd	1016	\\xb6627ae9c0e3d81dd15ff1d6f7216134	507	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a312c226c6173745f736571223a312c227265766973696f6e223a317d
crowd	1017	\\xac24010d2d3490cc186e1ac570c8f3f7	508	conversation.created	1772614800000	1	\\x7b7d
crowd	1018	\\xac24010d2d3490cc186e1ac570c8f3f7	508	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a312c226c6173745f736571223a312c227265766973696f6e223a317d
crowd	1019	\\xb0bedf5b685b88f3b3819a2a796251c1	509	conversation.created	1772614800000	1	\\x7b7d
crowd	1020	\\xb0bedf5b685b88f3b3819a2a796251c1	509	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a312c226c6173745f736571223a312c227265766973696f6e223a317d
crowd	1021	\\x9d338afc6b35c28a07aa952cb5cd2305	510	conversation.created	1772614800000	1	\\x7b7d
crowd	1022	\\x9d338afc6b35c28a07aa952cb5cd2305	510	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a312c226c6173745f736571223a312c227265766973696f6e223a317d
crowd	1023	\\x0bf4718f8cff08724c6758e60eeb7b36	511	conversation.created	1772614800000	1	\\x7b7d
crowd	1024	\\x0bf4718f8cff08724c6758e60eeb7b36	511	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a312c226c6173745f736571223a312c227265766973696f6e223a317d
\.

COPY format_2.feeds (namespace) FROM stdin;
adapters
default
replies
turns
crowd
\.

COPY format_2.inbox (conversation, due_at, "position", id, created_at, ready, format, details, payload) FROM stdin;
\.

COPY format_2.items (namespace, path, name, created_at, updated, ttl, expires_at, value, vectors) FROM stdin;
adapters	users.ada.	diet	1772614800000	1772614800000036	3600000	1772618400000	\\x7b2266697368223a66616c73657d	\\x000000400000803f00000000
\.

COPY format_2.media (namespace, digest, data) FROM stdin;
default	\\x5b229883952999881c30ad60515c96a8de225461749bed001872a79879000bb0	\\x89504e470d0a1a0a0000000d494844520000050000000320080201010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101
default	\\x48b47887e814f9ea9d76217da7f272f37667cb5acfec5383c8f42e30802e2a28	\\x89504e470d0a1a0a0000000d494844520000050000000320080202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202
\.

COPY format_2.media_uses (conversation, seq, digest, namespace, media_type, uploaded_at) FROM stdin;
\\x5a02b7d186e31e672938312404713a65	1	\\x5b229883952999881c30ad60515c96a8de225461749bed001872a79879000bb0	default	image/png	\N
\\xff87271b019f81204d0144da6ba9e7dd	1	\\x5b229883952999881c30ad60515c96a8de225461749bed001872a79879000bb0	default	image/png	\N
\\x5a02b7d186e31e672938312404713a65	0	\\x48b47887e814f9ea9d76217da7f272f37667cb5acfec5383c8f42e30802e2a28	default	image/png	1772614800000
\.

COPY format_2.message_blocks (conversation, block, first_seq, last_seq, size, data) FROM stdin;
\\x5a02b7d186e31e672938312404713a65	1	1	1	208	\\x28b52ffd24d0250500d2ca2422a0a56dffff3f9ba0ef48d69b4884b5cba5f27fab7afb3293445a27999ff8fabf6a3bd14014e96e176cb33296d8188cd561ec7bbbeb497be23869b50bff399228862ce687ed982b4bad65d0eda1a86e77e7e547b733bfd55c01fe81f092994e94cf240a84bde35ec0121b80e6a683aa502bd4201f825fdca1d0184c85049acef833328a162adf79b4e91b18a9504ae920110105003ba5a8dcf1627e3dc3db0016bc49315d
\\xab353824cb8796cf2597cc4aaa10044f	1	1	6	1150	\\x28b52ffd647e03ad0d0006da5325f074f439810e2ea0084804edc32dbd505756e07eb470fdcf889af851aaaa99bd2c0eef0dda460044004800b9ca1a4be3638e35fd3445215baca7960febec277353633466bf4d32b567879e7f22384e40811390b58d371bb8017579d15367fa99d6d74fdfc79a9efa65bd4de2384e82031019f793655846cf0f2b5a637e69677d76d66babfb3086d46bfb79cdcd53dfc7e0cb8ac67eb2094623add8fff6037d8e771341ff5b7de6f9eb47ca9ada0fb43035a60f52031f9414c1f894e6db488c3ce4da45b1b8caf528ad31bc5ba4087a7b97155d924badb512a8b96b506471d2c4b5e849ee2b96d7dcb5f19f539076beec99d753c3583da6d5e29ebab235594bff49907595d8228a003c06b26ea09fc11c0864fdb36664ea19478c3d6b8c6be3004121523f284863d201a24139e226520ebac00d9c5485ba583263626589cb44c4d8e0a81598091b312df9b060c51a26206082119c9a9b07299191191b0752d41d48f1347b36d00a86c9d8971d6abcaff41c23a532bbef8529bc890ffa20dc6b6dec460dff18bb44c74c0e0aa73b6151a903852d663982040e392ab58db5c34bd21695b0d9e237332b92156d7b3dd65b6903ba398204
\\xff87271b019f81204d0144da6ba9e7dd	1	1	1	208	\\x28b52ffd24d0250500d2ca2422a0a56dffff3f9ba0ef48d69b4884b5cba5f27fab7afb3293445a27999ff8fabf6a3bd14014e96e176cb33296d8188cd561ec7bbbeb497be23869b50bff399228862ce687ed982b4bad65d0eda1a86e77e7e547b733bfd55c01fe81f092994e94cf240a84bde35ec0121b80e6a683aa502bd4201f825fdca1d0184c85049acef833328a162adf79b4e91b18a9504ae920110105003ba5a8dcf1627e3dc3db0016bc49315d
\.

COPY format_2.message_ids (conversation, id, seq, first_hash, last_hash) FROM stdin;
\\xab353824cb8796cf2597cc4aaa10044f	trip	1	\\x193378227ddb6b2acae5dff231382c35	\N
\\xab353824cb8796cf2597cc4aaa10044f	rome	2	\\x80920116b079afdc9f1c498be9b66a05	\N
\\xab353824cb8796cf2597cc4aaa10044f	when	3	\\x69f70179997f60e9c41072459a907859	\N
\\xab353824cb8796cf2597cc4aaa10044f	popped	4	\\xf452b95e461c43ab2442494e016b16f3	\N
\\xab353824cb8796cf2597cc4aaa10044f	oslo	5	\\xa1245fb3faad1d57df9eca164ca23ad0	\N
\\xab353824cb8796cf2597cc4aaa10044f	meal	6	\\x9f50f088bcf1794e0daffe239cc06a4f	\N
\\x5a02b7d186e31e672938312404713a65	photo	1	\\x9170620a14f496a0a96f27375482a6f5	\N
\\xff87271b019f81204d0144da6ba9e7dd	photo	1	\\x9170620a14f496a0a96f27375482a6f5	\N
\\xc82a4670ac9761a4a48e19fdedd9f436	input_a14fca382e38c5133bc52789	1	\\xca8fd1fda9cafd06b975020233272300	\N
\\xc5afd43d77d659b3b84015e551625b81	firs	1	\\x0ab34b2c5cfd15cad523407de56e2dc8	\N
\\xc5afd43d77d659b3b84015e551625b81	remo	2	\\x547912cf75dd90250e3f50b710edd89a	\N
\\xc5afd43d77d659b3b84015e551625b81	long	3	\\xf374d91774c2dfec741f92c3210a21d8	\N
\\x46cb0bdd25a242593868000c7cc19b12	u	1	\\x588f076757362fb910d95c9de92a0771	\N
\\x46cb0bdd25a242593868000c7cc19b12	a	2	\\xdf1cc3df60d6c67043af2fe2f23ba9a7	\N
\\xfafe67cfcb44a4738fa9eac67db8b6a8	answer	2	\\xa521a0cb2a1211a22b38a2bc8c59ebab	\N
\\x370439ee0670888f5c4c8e89f9973eb5	message_339d9db1403375615837af5c	1	\\xa521a0cb2a1211a22b38a2bc8c59ebab	\N
\.

COPY format_2.messages (conversation, seq, id, created_at, format, role, partial, transient, turn, input_group, raw_size, slim_size, raw_end, slim_end, block, compressed_size, details, payload, standing, media_bytes) FROM stdin;
\\x46cb0bdd25a242593868000c7cc19b12	1	u	1772614800000	anthropic	user	0	\N	\N	\N	18	18	18	18	\N	\N	\\x7b22626f6f6b6b656570696e67223a7b22636c617564655f6c696e6573223a5b7b226c696e65223a7b22706172656e7455756964223a6e756c6c2c2274797065223a2275736572222c226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a307d2c2275756964223a2275227d2c2266697273745f626c6f636b223a307d5d7d7d	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22476f227d	\N	0
\\x5a02b7d186e31e672938312404713a65	1	photo	1772614800000	openai-chat	user	0	\N	\N	\N	5352	82	5352	82	1	192	\N	\N	\N	4168
\\xab353824cb8796cf2597cc4aaa10044f	1	trip	1772614800000	openai-chat	user	0	\N	\N	\N	27	27	27	27	1	39	\N	\N	\N	0
\\xab353824cb8796cf2597cc4aaa10044f	2	rome	1772614800000	openai-chat	assistant	0	\N	\N	\N	20	20	47	47	1	573	\N	\N	\N	0
\\xab353824cb8796cf2597cc4aaa10044f	3	when	1772614800000	openai-chat	user	0	\N	\N	\N	21	21	68	68	1	33	\N	\N	\N	0
\\xab353824cb8796cf2597cc4aaa10044f	5	oslo	1772614800000	openai-chat	assistant	0	\N	\N	\N	20	20	47	47	1	386	\N	\N	\N	0
\\xab353824cb8796cf2597cc4aaa10044f	6	meal	1772614800000	openai-chat	user	0	\N	\N	\N	27	27	27	27	1	39	\N	\N	\N	0
\\xff87271b019f81204d0144da6ba9e7dd	1	photo	1772614800000	openai-chat	user	0	\N	\N	\N	5352	82	5352	82	1	192	\N	\N	\N	4168
\\x4766b4ddae38c13662c96f3fa3978d0a	1	m1_704ba149	1772614800000	anthropic	assistant	0	\N	\N	\N	39	39	39	39	\N	\N	\N	\\x7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a5b7b2274797065223a22636f6d70616374696f6e222c22636f6e74656e74223a22536f206661722e227d5d7d	0f2e0afe8d897399	0
\\x4766b4ddae38c13662c96f3fa3978d0a	2	m2_8e6fd5b2	1772614800000	bedrock	user	0	\N	\N	\N	23	23	62	62	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a5b7b2274657874223a22626564726f636b227d5d7d	\N	0
\\x4766b4ddae38c13662c96f3fa3978d0a	3	m3_7ca7c0a3	1772614800000	pydantic-ai	user	0	\N	\N	\N	24	24	86	86	\N	\N	\N	\\x7b226b696e64223a2272657175657374222c227061727473223a5b7b22706172745f6b696e64223a22757365722d70726f6d7074222c22636f6e74656e74223a22707964616e746963227d5d7d	\N	0
\\xc82a4670ac9761a4a48e19fdedd9f436	1	input_a14fca382e38c5133bc52789	1772614800000	openai-chat	user	0	\N	turn_2fc0a679c231df0e76d2621b	1	27	27	27	27	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22526566756e6420626f7468227d	\N	0
\\xc82a4670ac9761a4a48e19fdedd9f436	2	m2_90a4c076	1772614800000	openai-chat	assistant	0	\N	turn_2fc0a679c231df0e76d2621b	\N	64	64	91	91	\N	\N	\N	\\x7b22726f6c65223a22617373697374616e74222c22746f6f6c5f63616c6c73223a5b7b226964223a2261222c2274797065223a2266756e6374696f6e222c2266756e6374696f6e223a7b226e616d65223a22726566756e64222c22617267756d656e7473223a227b7d227d7d2c7b226964223a2262222c2274797065223a2266756e6374696f6e222c2266756e6374696f6e223a7b226e616d65223a22726566756e64222c22617267756d656e7473223a227b7d227d7d5d7d	\N	0
\\xc5afd43d77d659b3b84015e551625b81	1	firs	1772614800000	langchain	user	0	\N	\N	\N	21	21	21	21	\N	\N	\N	\\x7b2274797065223a2268756d616e222c2264617461223a7b22636f6e74656e74223a226669727374222c226964223a2266697273227d7d	\N	0
\\xc5afd43d77d659b3b84015e551625b81	3	long	1772614800000	langchain	user	0	\N	\N	\N	516	516	560	560	\N	\N	\N	\\x7b2274797065223a2268756d616e222c2264617461223a7b22636f6e74656e74223a226c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e67206c6f6e6720222c226964223a226c6f6e67227d7d	\N	0
\\x46cb0bdd25a242593868000c7cc19b12	2	a	1772614800000	anthropic	assistant	0	\N	\N	\N	20	20	38	38	\N	\N	\\x7b22626f6f6b6b656570696e67223a7b22636c617564655f6c696e6573223a5b7b226c696e65223a7b22706172656e7455756964223a2270222c2274797065223a22617373697374616e74222c226d657373616765223a7b226964223a226d73675f31222c22726f6c65223a22617373697374616e74222c22636f6e74656e74223a307d2c2275756964223a2261227d2c2266697273745f626c6f636b223a307d5d7d2c22726573706f6e73655f6964223a226d73675f31227d	\\x7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a5b7b2274797065223a2274657874222c2274657874223a22476f6e65227d5d7d	\N	0
\\xfafe67cfcb44a4738fa9eac67db8b6a8	1	m1_05630f7b	1772614800000	openai-chat	user	0	\N	turn_89e083e23713f645042804ea	1	21	21	21	21	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a225768656e3f227d	\N	0
\\xfafe67cfcb44a4738fa9eac67db8b6a8	2	answer	1772614800000	openai-chat	assistant	1	\N	turn_89e083e23713f645042804ea	\N	0	0	21	21	\N	\N	\\x7b226d6f64656c223a226770742d35222c2273747265616d696e67223a747275657d	\\x7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a224974207368697073227d	\N	0
\\xae925a0cd602103b570c724cb2d231d8	1	m1_df48dc8a	1772614800000	openai-chat	user	0	\N	\N	\N	21	21	21	21	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a225768656e3f227d	\N	0
\\x370439ee0670888f5c4c8e89f9973eb5	1	message_339d9db1403375615837af5c	1772614800000	openai-chat	assistant	1	\N	\N	\N	0	0	0	0	\N	\N	\\x7b2273746f705f726561736f6e223a2263616e63656c6c6564222c2273747265616d696e67223a747275657d	\\x7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a224974207368697073227d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	1	m1_d72faa88	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	2	m2_45864418	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	3	m3_94beabfb	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	4	m4_c76dd6a8	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	5	m5_9fd8b1f6	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	6	m6_4ba6a73d	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	7	m7_0542eacf	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	8	m8_b80e40d8	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	9	m9_4d453a28	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	10	m10_3865f1df	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	11	m11_4ed266e9	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	12	m12_f6736b09	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	13	m13_5ef03953	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	14	m14_72bacc26	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	15	m15_adce288c	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	16	m16_653b1569	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	17	m17_9800d0d3	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	18	m18_4db3a3dd	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	19	m19_2b6848fc	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	20	m20_386f6738	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	21	m21_7a4ef9b4	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	22	m22_68104dbe	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	23	m23_9c0b5407	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	24	m24_c1a7f6b7	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	25	m25_67e683e5	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	26	m26_df543a1b	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	27	m27_ef206855	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	28	m28_395f3763	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	29	m29_38ffca67	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	30	m30_c132732a	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	31	m31_d7cf4d75	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	32	m32_0bf03124	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	33	m33_78687869	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	34	m34_b4b611a9	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	35	m35_7748b84c	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	36	m36_0f04a5f1	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	37	m37_d8970e72	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	38	m38_204b26d2	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	39	m39_09828936	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	40	m40_2ee45187	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	41	m41_d2aeb866	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	42	m42_bf957100	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	43	m43_c4fdd3d6	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	44	m44_a3d87a60	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	45	m45_afe24f10	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	46	m46_5ca8fe59	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	47	m47_ad4e46d9	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	48	m48_c17fe2e0	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	49	m49_ebda6fda	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	50	m50_48924091	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	51	m51_3d174c2d	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	52	m52_585265d0	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	53	m53_8b60fb6c	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	54	m54_d99f62a9	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	55	m55_2d5dda49	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	56	m56_b7e0bf74	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	57	m57_ec5b3392	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	58	m58_d5bb8bdd	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	59	m59_c91d40c0	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	60	m60_695a1c48	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	61	m61_09c5df4c	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	62	m62_7e894ef3	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	63	m63_d5c4dce5	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	64	m64_dd0a66ba	1772614800000	opaque	other	0	\N	\N	\N	0	0	0	0	\N	\N	\N	\\x7b7d	\N	0
\\x19c89019c0e0b5e29da73723ec606fa0	65	m65_694a6d99	1772614800000	openai-chat	user	0	\N	\N	\N	21	21	21	21	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22446f6e653f227d	\N	0
\\x99b8f9158d7fa80b0acd24c002d19e1a	1	m1_dbebd95b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x5ce16c1b4345fb7bcce31cfabd04a094	1	m1_cc1862d5	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x02697d78ce1f65418f06dbfcb855fdc3	1	m1_868a5856	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xc7b55b07242ce9bb78e491946d994900	1	m1_8a827810	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x7dac4842ed40b955c2b64a5893cc9f8b	1	m1_94daa5c1	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x375c6b0eb3456d52990c63dafb9bb0a6	1	m1_2ddc34f5	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xe8995fdf60136d68e3a1f46c3b658c79	1	m1_9be1c187	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x73cc12f9e40a0461ad06aa7f6eb06b2b	1	m1_cd639c59	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x31f62515772d82aa4af8841d0826f666	1	m1_e986703b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x0f0d0e43ef4188fe3fd2da39ef90a83a	1	m1_229a697d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x93d042c9af70a09508813ba0ce312377	1	m1_bd28152a	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xfec9eb18586599f56c0079febb4739ff	1	m1_5fd4a02a	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xd53b0e333b91f654993cd40b23ce02f4	1	m1_c16ff733	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x88a83c33241585d2002a6f7555307751	1	m1_6ad59418	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xc82dd41856eff99f9f8affe6e3e97b1f	1	m1_59fac1dc	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xd1bfc0f626ef95152e9a519f4210b97e	1	m1_82fbaf37	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xbff7f3444ab717b4a9615ef9c9abfc3e	1	m1_c00a893c	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x19b1f0ab26cf91050a7e3d976b83b58f	1	m1_7d83baf8	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x7129b3a439bda6dcbb30b34cbd42df82	1	m1_df30952c	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x832b1c07e8488ecabe87c8c1983ad365	1	m1_1e0c1887	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xd1b02d1d3dbc0cc67dfb468e6f71ad27	1	m1_2d331813	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x9d81efe34d04f624c90f4b3b40615b20	1	m1_80413400	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x06cac3dd28c51c6388a5f924d91eb4a8	1	m1_04651ae4	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x6733d648ea8dfdf6b39c59b2fa752027	1	m1_824172dd	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x09b46484c577fc1894a801fdd2f9f104	1	m1_2fbf9b65	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x1f53a3069af46ba07eec15c78866092c	1	m1_1f6a8a3c	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x470f8028e3c22d08046c0372dbba0b31	1	m1_51382bd0	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x1b585e251c97f65764811eba1664249b	1	m1_ed0d3229	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xf418b7c5c13c1dbd876871815adb87ed	1	m1_5cd4961b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xa9e0b83ca9197da3ca20c0ab7f035ad6	1	m1_cbcd4221	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x307db504d26193d1a506320b320e5d90	1	m1_95778ed4	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xb489382b589665030b76b34313e0af01	1	m1_da95cd6e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xc61be391396a13cba0d9ad87f1103d1f	1	m1_a5c54fe9	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x7c460e54bdec9e6475e0ba82291f456b	1	m1_dc505bc7	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xdc4788b37fadc167e21b40bae6c15142	1	m1_8d520a09	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x8cd923bb3cb6d14820427e6ab7b61ce9	1	m1_c7b56d4f	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xd8dc61f781bb744dab10a28e9cdb2107	1	m1_1493e6bd	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x0c5cb1f318614c40324dc1fc75ed4560	1	m1_9abcae98	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x2358115f2e35ec91ee5ceac9e86c71b2	1	m1_c6b13cde	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x24a192c62eb9daf7974eddfb825f3e7c	1	m1_e6f9e60f	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xda7291c7783d172ddef96bf73dab09da	1	m1_3a8dc119	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x4b216edad22eb54f3cd39394fc2eb691	1	m1_8ec2bca4	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x0966f7e735ef0e318a823023044b13d7	1	m1_c6258dec	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x82a3614026c9972211c7f51c52073df5	1	m1_18adfed3	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xc12a1ee11cb69cd275a0ff52a68ad4ef	1	m1_aaa196f7	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x3f73810a0090e959e922dd7e79d7affa	1	m1_ddfa7918	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x82a07b6975d5da59ff634216c802b667	1	m1_6509107b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xa762240e6254ab6beb8b06bc127bddf3	1	m1_620e6ea1	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xba1fdc033f0325675d10da7d046417f7	1	m1_b09ad8ac	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x37e259b1b9377a5dcf3170bc19f9c8bf	1	m1_d851c6c9	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x2eae8e965e9a596956a5d26306c26bad	1	m1_6324ad04	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x89e7689482ab4b53f753acbec89ce6d9	1	m1_8adfee01	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x1e50f307b0435f30dc822bdd6e07cb63	1	m1_fec9abe9	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x9d21d9beb30b574cc1f75406fe958b54	1	m1_1a8fc838	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x7884ea4e9570ae4bfd9e9f1e510fdd5b	1	m1_7a29bae6	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xfb9b07bb6fd500e4f3b3f15d9a10d57f	1	m1_34de2dfd	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xdc2d71938840aee7cbf0791517bae552	1	m1_c16218d1	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x4693192d2cf86f0bcc60e2249124870a	1	m1_34aff6f0	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x1a69b91830b4891ca555e6031c508a07	1	m1_20525844	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x7b4eb42772be6e47c21a164306d62da0	1	m1_bdf207d6	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x13a50459fd0713181cd4c708b7dc083b	1	m1_c3bb7cfa	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xdc427d26670a87c5a10ba4629d625db7	1	m1_5b79fe1c	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xed67bb7377438fb4e0c9659d044e2921	1	m1_147de8d3	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x761740c0e0e99eb2f1c09d1e71cf3b7e	1	m1_2e8f167f	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xa2cdef44dc6e11a0e7bd0ebc2bcf8991	1	m1_94dd6960	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x03b196aa086c60c3725ed225f974e43e	1	m1_a9f5382a	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x3035ba2e55edd9f9accc1f369aa49983	1	m1_3305469a	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x5964a31f7823556f67d95b105041f708	1	m1_17a2cfb2	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xec118c5ef5582aafe37984e4f5eb262d	1	m1_b36cccbf	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x79a8b70d18d12eedcf8df65c8c55ad6f	1	m1_8e433ac5	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x17c3d8d7150c640e889ede97a84d8904	1	m1_576baa57	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xc690e1e3695ffba022bf4c533fefd0b4	1	m1_c055f7d0	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x7ef91b943121173cc97b4c0065989127	1	m1_1f8dbdde	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xd15c4e46e585bbc7208adfbac3f7585a	1	m1_aa3a2ea8	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x5a458b9580248c47ddfa6fcba4913857	1	m1_fcdb88af	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xd2cd2410abb86a0037b9011bc5d13151	1	m1_a3ae46ed	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xd2142a519d082ca60c1fddb0a8983cae	1	m1_e07bec28	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x0d8dd6cfb4bb592715b913dd14167469	1	m1_3a06efe0	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xd8ae78359199306d446ab0b019bca33e	1	m1_3cf19afd	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xbaf6ae50be283049c906af7ae7b2c64e	1	m1_9582f5f3	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xdc527cdceaf1086a1bbc6c189b352e1a	1	m1_b66d097b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x8c131c4356b7d7b4c7c02cfea5230641	1	m1_7fa5f4c0	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x147ae2f1e0928ae52a23af72277c1b45	1	m1_573208bc	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x80230512d8bbb16f865ed8c6d6bab994	1	m1_2d6e2841	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x98850a6e34dc81899a54f88ff2dd000f	1	m1_7c996a4b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x7e513ce1237b736497b311d7fd939eb1	1	m1_9d323a74	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xd341014657986d6d770db4c061f6cb20	1	m1_555070b2	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xe3680c92f9ddede5c1fd3935f1070187	1	m1_439e7e6c	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xdbbcc00e801dafa580230db2f98fd141	1	m1_d210d2c9	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xa6d90ce21a2bf64506750d25879be2a6	1	m1_fafc7f08	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xae2c61431f5032c25f92b561c86581dc	1	m1_0bfe0613	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x07e246ed820dc13e0bfb145e0148495b	1	m1_54e391ae	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x594a037b52906f28b4bce727aebc4fb7	1	m1_69a988c3	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x90821b1dc322a6e3b4e3b79a57c0a42e	1	m1_b6bc2b1e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x2d90f1b07d555932fc8a41b56ee4425d	1	m1_5b9a3c73	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xae4e4f3ceff91fd7fdcd264429d4a576	1	m1_86da2deb	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x676ec46f94d9246b9e8f571129247e87	1	m1_bd387702	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x684db1a935343da08bfc313b6e5db1a7	1	m1_97e319d9	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x9546fdcd0cd33895fbc27170483392e9	1	m1_8e989b0b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x36cb097b87611797ed882b55a0926d05	1	m1_0607e23d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xdeeae89de7de301c2cafdc30afb484e2	1	m1_64b612a6	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x71035bbdfdbd58e654f78cffb418da5d	1	m1_e13d166e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x7ecf0f6dedc8b477eb5a736844a7413e	1	m1_38be060e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x1acc0c8437d931c1310e00b6128e12d5	1	m1_8510eccd	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x79a701092f8da14cad05764490f68fe1	1	m1_dd2e0e01	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x1981a1c6273bf289c342ed61db9b9d3a	1	m1_ebc9dd3f	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xc7a18dfa1a5fb41477324d0d480733f1	1	m1_3d330f5e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xd5d0a1e2414fb4055ee585820f44be85	1	m1_02b4b129	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x3c82566d11194e450ebaabb685af80c3	1	m1_708f6d0e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x200c472f00fa6c5979a1d5326d37aa44	1	m1_5e123ff2	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x43498da5fbc69d72d7bbbd33e495fa73	1	m1_95f44998	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xf086ea178425cc768414aa6a42d4b91c	1	m1_7b172ad9	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xabed8ae9c4be210c3cec696080789ce6	1	m1_41b47578	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x7ef2134137152482f0ae58de62961a79	1	m1_e5b3e1a3	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x14d1cd11e329b49c5312414bf8ea2368	1	m1_4d4297bb	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x1295f3dd1596cd60eaf61cb6e5c5daba	1	m1_c0cb0cbc	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xf32afb996f7f7791d338fa8025d85431	1	m1_b5fbae42	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x9ae9bde180c9df16732fd215b82121a1	1	m1_3afed204	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x7c438f01725cf82d909fde4ce408d13d	1	m1_f4d5cd46	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x000ac63cee7a7d316665910dff55dd80	1	m1_206e65e9	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x62d7e51d6881d32b598db28db7e4341b	1	m1_c7914bc7	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xf20db0e6f9943776e315fd8465f16b7f	1	m1_7a0544b4	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x756ffad5d36bbe62e6682ee98cce3dc4	1	m1_5e50d2e6	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x952d9dc634d9d5b9202da1e75c438493	1	m1_4fb85f40	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x12ffaecc970ab9d26482ff7604388707	1	m1_436ebd51	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xcc87489fb967ab18a35850a3d9d5175a	1	m1_7b3dc259	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x509b129e544d5d6a96a90a91b4dd1dc2	1	m1_e643f59e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x897024c50decaf270bad5162159ad29d	1	m1_40d66ee2	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x7fe4a136d66c6d6dda81ba6d7cbd800c	1	m1_ba79b8f6	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xdf9f5e037919a034391edafa32b965ab	1	m1_63ada36a	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x71d269ab62733906106e0066a1bd5af5	1	m1_d2143e6a	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x6eb666e146a3cbcbbae5d7511f742008	1	m1_08d4a796	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x7a9c304ba9548e7b8ddd6db0395a5740	1	m1_a79e1d86	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xb867625dc8f40909cff1182096a55684	1	m1_6870cac5	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x984ae1558724d64ff933128a10a179ad	1	m1_2bfbc229	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xcff1ad977284aec23d4e869da8001051	1	m1_35fd933a	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x1c5ede8e5e5b1df6405d1f57f0a581fe	1	m1_237721c1	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x41a2dc190fdbab367b6ddba727cb97ba	1	m1_a2945e60	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x8978e932379a60f3378bf5debc67d7b1	1	m1_24a7946e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x292e540159f6b6874b8f532938121723	1	m1_508b0d5c	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x55263ea8091419ddf13e2aefab00cf38	1	m1_3d1be381	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xae7f1ac8a37633f00b1f49f87880c56b	1	m1_c226a398	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x2802f58b901ca5473ede57a038892c0f	1	m1_135cdbb9	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xb5483afba2fb33f83e608fc426ee19e5	1	m1_7679746b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xaccb2b1e435264accaee5d5bf8cd6b0a	1	m1_b3e18ed8	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x893af503f16e29083fb09b49e7f50984	1	m1_7d91c6b2	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x9fec723c101221b66b404c4e3ceb929c	1	m1_388335b7	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x91a6e1ff4edba5753e27406d803a978e	1	m1_d3870e79	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xab59cd68ed9298001f950f81682d6460	1	m1_eec3ccfa	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xaf93d861c14c40ac26229bd080053e0b	1	m1_c97d56e1	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x255fe46b7543d9bbfb8f030baee1ffe4	1	m1_6b384be9	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xf66728a8311e48978b373977d2dd7667	1	m1_a4eb274f	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xf5f9e0b1c8e27411c10ad989004f8e0f	1	m1_043ac08a	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x034a3425ef52368652e4294702e87bc6	1	m1_82f34e3d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x155d869bd1584d37fda352bf1db5a20b	1	m1_5e830049	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xda55b37a4dff6a11c579dbfd4861c94a	1	m1_0f6069f2	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x96dc9a1946fe818c3810f2b60eb9432c	1	m1_5ec78d1d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xe0909b8092456cc4c1cb88e3bd9ba9f9	1	m1_b9f2dbc4	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x428de7e612c524213dd5a79beafa2948	1	m1_bc0a4ca6	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x01fd5ea7f50e7dd9c87bbca93c7c68ac	1	m1_a37b337d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xe74f7b9fa8f928f8c10b5493cf5a700d	1	m1_6bdf847d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x2466a2a90e8e0cff48b1c1ee71723533	1	m1_cc6ce0dd	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xf8bde2f5f8af0f2ad96ab50cea6731d4	1	m1_d62c6cf3	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x17bc12ebe782a3a4c0db758e62a80d1d	1	m1_27d35f24	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x297a76876a8ecfe318f4ae4bd3444482	1	m1_6252c4be	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xcfa59cfac1da84c5a79b83a16e76467f	1	m1_3fe0593f	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x555c29c03bb94d36a580abc002ce110c	1	m1_e7a790a0	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x3b2a168caddadd6ccf30a73f57bfc6a2	1	m1_87be2357	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x280ed7d9f4920750882e215cf56749ed	1	m1_b93023e3	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x82c76e018f603b77cd66fa0f37d5d9ca	1	m1_21a4b235	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xa1723fc4619f1a3dd8b2ae4291631aac	1	m1_8d21a96d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x13bee0e5cad2adcb959353afab0f1cb5	1	m1_b6d1c940	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xb495dc51a124199154b13ed5583bc1f1	1	m1_d2aeeee6	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x304b186b2e71fb776ab18e5a8eedb25c	1	m1_1e694183	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x68163a10efe96ba0f9750784b2320399	1	m1_26221228	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xc34efe4eb3c58b526e740c7cea64c189	1	m1_e48a2d89	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x6780dc040542a88b21a1df05f08cbeac	1	m1_f9de44b5	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xa7aa880104cbb4da4d39d40718ce798a	1	m1_0c0ac0c5	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xf0f29168559efaef195e4cef1bf28152	1	m1_b14df0ad	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x6ef7aaba554fe8cfba6ce5de230e0c51	1	m1_92fb5ba9	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x1763207b3604807b9ace728054e8ace8	1	m1_9518865b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xc9b6f0b803260a8221bd0fef94c67d47	1	m1_1279fbb4	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xd58a8ea388d7b034d82e39eb6138fdf5	1	m1_d36f4cab	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xe80e4c40d08061072346fff7d33dbff1	1	m1_1fdf65fe	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xfa95107098847e7a32590d5198d8f460	1	m1_6ebfb87a	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xa2009928cbb3c9166a6287882859161f	1	m1_6a18928d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xd11ba6f1cdacb3c8d968ed85f88bd4ce	1	m1_42f533c8	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xfef006e2f9600ddaecddf9cd8470e877	1	m1_79ed567c	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x7dddec135ca627827a2aadb150d228da	1	m1_d4f9fe61	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xd6db7fe62cac80f8340587c851269991	1	m1_337df71f	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x567746859bf06b635cc9f606f5b755f6	1	m1_d5760e72	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x6ee86ead5de084e30a1cc76379aef67e	1	m1_f15075fc	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xac04342898908fc4d2069b3f8641e613	1	m1_0f25180b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xcede6ee5e2e3c3805a86c715ea5048e7	1	m1_2a255d86	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x5b8c73917838a4f15e771fe4d023a831	1	m1_708d085e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xbdaa11e5d3c8021371293d849e456402	1	m1_137ff7d7	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x27e70b14a754f397a415103dd1873b28	1	m1_3dc5530b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x1ca77eb3c2c4822205c141c13e33d9aa	1	m1_babc0bda	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x69e702cf294ded79faf0948f9c0cedcf	1	m1_8f271759	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xf765315de5bb9ea06099b587545d6582	1	m1_5c459d86	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x1c0ce2fd3fcac3ac02bd77cff23f6dca	1	m1_73ce8ac5	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x5a6e2746357d600ef206537e324f1a0e	1	m1_1eb0c58b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xeabef146d7b89246905d51a4d93253a8	1	m1_5630e187	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x32088e7117242ab5ffa87ebaee488d16	1	m1_4effedf1	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xd67b689804f0d7c3f286667f551f360e	1	m1_e463d4a9	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x81b015b03ed83000b48becd533e48cc4	1	m1_ded464d6	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xa5024b16431031d5168abd986003eadd	1	m1_ee574d17	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x39d2457da72ee6da39b78a2a3582761f	1	m1_c95c1b47	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x5e45f9648b5b4129760ccf739628ddb2	1	m1_fa6f4c53	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x78b145996dba49f2958991772baad089	1	m1_5871f3b3	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xc1e2b1271d841ebf5bcfa09616551943	1	m1_0ebecd7f	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x8c192699d09f0d9e55894708a5fabe74	1	m1_c2c1040f	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x79fb2a418948775c919c11d80ba83676	1	m1_e8da59f7	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x37c50bf83656c288306c45422551d123	1	m1_b8327865	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x7b30d558662ab1b23a0ffa0c8f19c8ec	1	m1_1c128506	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x8c5051debab3bbbc4e3a3a090b85c9e3	1	m1_4cfc80b9	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x5f0faf032a4a5d1ba78fa9b86aeddeb4	1	m1_0f1c9bc5	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x3d6163b40d28885519811d59f9114e47	1	m1_a52bce80	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xcff7d58a8b0973561456065879862138	1	m1_40cd2988	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x871dee27a9ad28af7eeef9e280554eac	1	m1_727ff12a	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x4c210e4d4c0cfdf4b05363bee6645155	1	m1_c93061cb	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xf1fcd835f62f296ee1a74fc9f59931fd	1	m1_0b0b4cf3	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xbd30f4ecf243ab79351659735f7d68fc	1	m1_a497c974	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x4e13a19aae965f67719e2ac47a06ce41	1	m1_05239fd0	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xb7c8261a075dd9cc551abc1bcb94b54b	1	m1_5f41f8c3	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xef45313215cd43860db827942fe47d3a	1	m1_2bfd828c	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x49bd0fd64e265f35ef70c0c3068f87de	1	m1_16ffc380	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xe4c8c4aeb72bf316c87b4d30bb4b9b48	1	m1_6e5dc05d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x6b342e1dc4810c8c4474ca7b903dbc9e	1	m1_601507b9	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x91c0ff24f86ad910ff4a8cbde8a57ce1	1	m1_aafbb2eb	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x1d76530997a98b78fab79f5831246e7d	1	m1_85cc50b4	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x70e67a893e00b9eb307b7c3452c865e7	1	m1_753d555b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x2766ec83e6500af319b4e95b16a3394a	1	m1_7ff9d145	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x9d896892ea5c3aaad5671d2618e28c9e	1	m1_0b0f2c6d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xcce32fb363e944574b4b13a6ff1fd0f1	1	m1_fdb34402	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xfe46d8bff34932512bddb998bd025a34	1	m1_c561d3bc	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x664eeaa3fee32db266f3a548b89155e1	1	m1_7e41f2bc	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x62001629536c444dff57b884f8ca3375	1	m1_6570e621	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x3bb8e562d5ffd9b6e66a30858679d1db	1	m1_79c6bd48	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xd43b10d9d953c000dfd5cb083a910711	1	m1_e25882bd	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x7dd6f0d0cc7829d7bf75fa14bc4fd904	1	m1_f9655d03	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x524fd3fa6959c6fead72a68d9c248014	1	m1_7c176d8a	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x4f7fe7401041c32d2661e1878f46cd7e	1	m1_57f53645	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xd6d3fb3567f9b19cbf07164b15d855ea	1	m1_528372e0	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xef8013e5d7202c17da2df95aebb924ff	1	m1_1559c887	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xb95bf9302c0b3cd0d6b6abac10a671dd	1	m1_b37a8b83	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xd7ba4734447ccf52568375fd3384764e	1	m1_3b8c35b2	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x2ddadd5cd6f4fcfb1fd7fee44f0ea1ea	1	m1_d9b6e686	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x05054a66b4a6481c2d963569a2621dec	1	m1_add4d504	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x5969e9158ce42e1c6384c88aabf81374	1	m1_716065ec	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xc070555c983626a25246aed4e7918095	1	m1_c6f66ea3	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x8c01f6b804417f2f25978f19f6ec1319	1	m1_9f7d6039	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xf59be201bdc612dea6ba5b984710837b	1	m1_52861fcc	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x774f62ebde1c93b1506624f8d9346537	1	m1_c409bcd3	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x285d37440e937eea1f8ff0e6906c4f3f	1	m1_0a7bd571	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x0c0ba3348a10815d0d3ceadc80e2d100	1	m1_79bb5df7	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x5c6470bb22bb5eb4dbb207271a59ab03	1	m1_d44e1edd	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xd536af8a8fdeb85d171c0db9aa7ad70f	1	m1_92cd8498	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x6f2d1c0cfed4fe8506aea3f8c2b49935	1	m1_c86ec724	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x4251cdcf1eb3b17ccf1ad0e9bdb08f67	1	m1_8e90d76d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xbcfcd9970429d61fcaef4d8a69be1930	1	m1_c8c21031	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x023009aa9c3894e59929b0f6da948613	1	m1_336dae54	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x4a4a46c4d5e576e148546315997b32bc	1	m1_27cf3a59	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x5fed04dd829833220913338095e68aa4	1	m1_17979a57	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xbfd601270c86a5a13b569e35ff3c1e6d	1	m1_f3fa9d20	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x12b6f009198c1759da045f3c7a0a31ae	1	m1_f60a4e23	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xd6396aee0cd2d7163a347ba4b23edab2	1	m1_ce0a9f0f	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x57803c429901a49584b7753d68c56ba7	1	m1_97b0836b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xacce5bcfc921856219e84178e817e7be	1	m1_67965531	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x611336b43bd36608d311070243979106	1	m1_c5f24ffe	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x059924aa46a2dd9830896a6ef3683bf4	1	m1_33de8902	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x9a7dd3bee51755b7dc2383cd20f285c3	1	m1_ac2a80eb	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x0306c94b6b56f3d31ed1ef004966e093	1	m1_41c42c6d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x377b6036ffbd335854bb24d0589ce2a0	1	m1_e10f11fc	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x78f5989d9ab7cad1a4e59e298812eb9c	1	m1_71d07f80	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x2535e8d39072e4dc256c5d07a5e5b8db	1	m1_d99aca11	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xc3f9d12151caedf00fe4561d840be43c	1	m1_ec02f33e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xd56344fb5c86aadd748e72f5390d366d	1	m1_395ed894	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xac3c4dcf4e944c1c893774aacc6f123c	1	m1_faa9284d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xa48995e031b9feb3adc833c30b6dc377	1	m1_4e742a08	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x9c77c30647b1caf6f9e6c27d83c07a75	1	m1_c1ec5629	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xe911baefbd0605c25ccf42a288d0fd89	1	m1_a0c4a639	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xe9c200075bc3fbf4c5314c227be8fe78	1	m1_513c0e3b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x6a5110f905dbe7cf7585e0cd555beb56	1	m1_ec587101	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xa24aa45bfeeb2987eef161a93a6e87c5	1	m1_a9346829	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xd19e9d42b467c0c28b9f0e23bf1244e9	1	m1_3e892714	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x1fdec9755c395bbe65cd49c590a0a125	1	m1_b0b0d1ba	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x81ce65672ff907642ea68fd2a06b4d15	1	m1_9bb5ee8e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x3224ba5d5163b2aa37c395df8cc41a30	1	m1_58d009fb	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x2770f90c7d25ed58534fd596ee10f18a	1	m1_1c4517b0	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x17efa3ed48ce366e739215c9f289986f	1	m1_fd597ac2	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xba10ee02f398d84fb42a10f101563064	1	m1_bb24fd7a	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x56dd86de486e3e4735c211ce25e2d0ab	1	m1_1f10628e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x4c47c645da3977cb14cea3acdf710f72	1	m1_ae830b22	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x40766de1d54758692ae53b0351e31e93	1	m1_d8afdb82	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x6ace867ae20f7afde86dca8d905c5389	1	m1_1ca0ef29	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x53ffbd473248492b8338bcaf1a10bd80	1	m1_a6048188	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xa5adbdb498b42637df01ea06aa466f38	1	m1_163c0011	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x98a3dac80f6b6dd5ce85e2bf51f7da2e	1	m1_e65e78d6	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x4633f8745ea354151012ac22e72abb39	1	m1_cf1315a7	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x360d2ab6ec891117bb75d182ad1cf991	1	m1_6d399dd5	1772614800000	openai-chat	user	0	\N	\N	\N	23	23	23	23	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a226e6565646c6573227d	\N	0
\\x5d07e2c9b2a93109d087ff214e33df8a	1	m1_85f968a3	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x78deb31d9400d8747bb82871e485473b	1	m1_e5179045	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x84416346296ceb8e56f3d833d5cf1b45	1	m1_5588c5fe	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x2e9b93f7e1fff1b4cd66143d77b333fc	1	m1_98a4f6da	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xbebe45bbd8c9545d46f9f8dbf94b73dd	1	m1_7b0e0263	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x7f65c466c34f7d3b14ce69b480069802	1	m1_82e4436d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xdf2854c01025497e013bda3955438bdb	1	m1_b792eed6	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xdc761591a72a1394c1117124ed9cffaa	1	m1_d029bda3	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xae9ce89dcb42af5fc9e050c510c52c53	1	m1_0f5e1174	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x757dc0f45ea05c084f12425aa9072733	1	m1_c21b4235	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x9a81567be83530474e36ab7683df38fe	1	m1_399764e4	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xb5c2845ecb9b1e8e5dd579313702a675	1	m1_03c42629	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xceada6d8a538d3a6b5492000b4c68762	1	m1_c99fc592	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x1fdcb8e6ba0ac2f56df72a8cf553b6f0	1	m1_6fe7305d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x670dc2bdf8622ad18bec0b21acf791f7	1	m1_60027f19	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xf63bfd68ba87452280f6f581bbfbd78c	1	m1_1c51f617	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x25656e9a1a4e4f15ad9f2b3069b82dd9	1	m1_7b004467	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x81c2832d2130a5b6f7419c54abcbfc7c	1	m1_e20ab749	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xfc9733436563a5308d8d7f919b76850b	1	m1_fecf05c7	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xdfe4243f091bcba0f3d6e42955cd79b2	1	m1_eb4e51bc	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xb29b962c7fdff0f98ee65e8733db5d1b	1	m1_f75a9c7c	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xd274188ad643ff0d415fef709dc201af	1	m1_7d7c73a3	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x609263fb2d0e0718b7552366b9437bcb	1	m1_2071b9c7	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x11d588cdebf3325b1335d88abb6f2f70	1	m1_16578b33	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x00c99ed2dbe36e6d30d3784520e54357	1	m1_c1d37a96	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xd6aed00a6698fd5a0bda595c69ce16e9	1	m1_bf208887	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x7376ca716940159f8a67027306bf77df	1	m1_2f88b53e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xa823fdc26649eb4dca027933d2a3fdd1	1	m1_948c8014	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x5b9fa6de23ef8e28658d1b68e5d25b65	1	m1_027eefaa	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x7a55b4f049f92c3a882768c516e474d2	1	m1_fd3ac1f5	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x5f578d937f729baa7c07d1d7ba2db7d2	1	m1_636ea22e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x54394b82987da8627563e9a91989fa19	1	m1_56a90b27	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x066807e0c6683430be73e1138963d688	1	m1_7e8bac08	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xfe4313b6f47775436fb17f1edf06f871	1	m1_07fd8b03	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x46b190ce2fac1cd61a3b722de21e8038	1	m1_51db76df	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xe5bf3a8ef4e9508b5cc7278b03f31879	1	m1_9248f915	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x7b00872cf668be3c15203801cc7b8fd7	1	m1_dc755d79	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x5694e46893ed0abc06b2dd9cbadb39ab	1	m1_918d81ab	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x6338744f6646aba434b5a4545622aa72	1	m1_6f1470ee	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x9cb9987fe4ec70cc8fa9bdbb318d199c	1	m1_86e2d008	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xf4c6a7865abd80c4eef6180c1966202d	1	m1_799e4bde	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x8c53abd9d89a4a1ad56d605dbff0a5e5	1	m1_1b29838c	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x38df55c336b0db7fa9f2b1e94df5d9db	1	m1_2f2e9c56	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x95ace6b5c54f92dd705d542a37aff3b0	1	m1_0cd94177	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xff72db9f009554135d64f18cf0f5e432	1	m1_a06bf5b6	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x998f2bb94f192cfe77edb847aa15e551	1	m1_9504fb2d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x0c89c5d617cc7633ced9bd58d108f9ea	1	m1_9183861f	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x284b0380dc7567ef988e55d3b86f05ff	1	m1_26a93beb	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xa96c795b8bc3e06b23d4551c4073e6b4	1	m1_5cb70517	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x2e199821939e1180ffd2aef5298f466d	1	m1_0bc70111	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xf29e44c5536b541f4e9cdeb0b4b5d21d	1	m1_785e29e3	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x4050a858b35420be02a2f61ed8b995b6	1	m1_3bf0517a	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x87c1a1ad5d4a97eacddb17e98ff14df9	1	m1_3c29cd3d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xb3534124e2f8bb526cadec536e387184	1	m1_576f1f39	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x4529827c0f3db2e9a4f175823ac08389	1	m1_6b166139	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xd8eb6bd81b771b2b5d2f936b9ca3be15	1	m1_ead94047	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x2f7b8ae93e085dff8f75c6707d835528	1	m1_e3f3a5a0	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x9d9f513adfc84da7c481c3d12a5e580c	1	m1_4810998d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x296c912fc29213479702d52585372a4b	1	m1_35f23ce3	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x54cb14812134bff13e7c9cb2e87137f7	1	m1_9ea3669e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xd6b88d7b1f1f2dd1519246194acf8602	1	m1_c19d7557	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x8861a83de1ef220b9beb4556daa64e76	1	m1_bf9fe0ad	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xf74cf82093f5039863c013abc2d4d9a7	1	m1_ec913186	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x15dffdfe4a08333308fa24c0dd49a1a5	1	m1_3c45b6f8	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x5074b41a1bbcdebe90306a2c6e822bb2	1	m1_20ae1b3b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xaab92ddd4cd181dc8e0171a59975add0	1	m1_e7ce8a55	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xf4dc1e5d12fd3292f1ac4910eb3093b0	1	m1_5b3d021b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x3ab6b41c0289ec4ad8870f9ca89b60ec	1	m1_e247f8a1	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xff076aa5ba927730c91ce3b8261b4652	1	m1_02a5cf07	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x981a95399bfe2951f8feb81878ae143a	1	m1_f9b1ee90	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x6f4806f06ecffd7230e7b9a829b6fd74	1	m1_b13ff7b5	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x81310de4dc2ed29a3ce1b2721b971b64	1	m1_d37e0026	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x7e83fb3055a7a373bf119b87093a9a4e	1	m1_c063a274	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x40cef2703422d0fcc832f858950e3c7b	1	m1_2cde46bf	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xcc33ca9d5f8f96c68e803fa94d075b21	1	m1_463726c4	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xc20f0c81d7ab04030f6540b5066ae077	1	m1_b5232935	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x85316e777879412a0b3961e8608902a4	1	m1_d0c9a5c8	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x97e8c0aa910d60ec44cdaa7c21928aab	1	m1_5bd81fed	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xef340f147de5b00ae755bccbe9fee4a9	1	m1_2808bd8a	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x3959a58b8ec327189042a3d3db7041b3	1	m1_a631f77e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x4bd140683822d4409090bc6a61d12bf1	1	m1_2663a50f	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x75472769fd3a5784c5615a16b4b7d8e4	1	m1_ee5bc324	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x72bb9ff7b55c4d2dd21fb73f41ae3a1c	1	m1_5dce03e7	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x50e52d8ad10334456450731546e44457	1	m1_d2e408b9	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x5c459918dcae851c734dbc564d11a10c	1	m1_c6204a1d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x349894b89e18b5aee2da79200a4d68e1	1	m1_7da0d10c	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x0b8b977d5333d9741307b805ac9f9aff	1	m1_2cf0cf1b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xe17453fb4f7fac5029f87fd13f5a0dbd	1	m1_073dcb4d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xe112c4453354175488af52d4773815bf	1	m1_14bea932	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xead19fb5f65e8e5a9b61d1a528a386d8	1	m1_494a306a	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x35a9c00e0e6e045bf741473919934ad4	1	m1_403cfd99	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x840a73fee460e8474dae817589dec0a8	1	m1_e687de19	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x67c58b4eced459ece5131e45546a9458	1	m1_a6fb8b71	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x406acf6dc52111066125b45ece910455	1	m1_702a26dd	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xcf6cf6c9e375aea99533fd8190129c1f	1	m1_90cef792	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x3bd1036ff9190c346b0b4cadbdb4ceaa	1	m1_a5b9b90d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xf53a2f2d519203d2d5d6aee4c1385464	1	m1_23d43df1	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x815e5ac122208cb14ebbb80599a4cc42	1	m1_9d38a950	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xfea61118a0f9fff5e0501f6c23dd3d7c	1	m1_3fa7ac8a	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xbfa7dee00914b364129e9ced76d50c7a	1	m1_05f8b695	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x1b0785ec833f96b9728e402c71f48695	1	m1_d8126fd6	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x59ddd954366809234ab7dae120324e7d	1	m1_37ddd0d8	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x5d30ad0fa20e3b9d75dab995274573ad	1	m1_8eecd918	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x49ffd349a5712a6b21a0785a25264538	1	m1_cb80954f	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x29e782f7254507d22416fe875c14bd44	1	m1_23c0565a	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x0c9723b781b2e8e21e349f8bce3aefba	1	m1_c210792d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x8bf8a2cbb4a54e559be48cf5fd26fc73	1	m1_ff924aad	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x71c31dfbc80b5f0b9a8220c0ef12f06e	1	m1_b5e434d3	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x19fa240800044874cc19501992f34082	1	m1_29be9110	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xc9f6609fd707700abb64b3d8ece7a79a	1	m1_6e3e1727	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xedf3b7e67bdae161cf755ba2da636706	1	m1_f2f30ae8	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xaa393f8e997410e51455fbaa9a98058a	1	m1_8d721808	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x644b6023b5f09ab0c5aea6d4c8bb5b27	1	m1_e0b1ae8e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x9b52d4500f91ba30aaa0c3e54c8cf01c	1	m1_4fcbd9c0	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xb4c29611556ce54afc3561de3dd95236	1	m1_d6ef7b2c	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x993e68f34737c7da838dd7ddfcad3891	1	m1_42f507d0	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xbeccc07fd42528f7b6fa2cfcda8397fe	1	m1_efb98578	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x891dd62965a9f3bae3c919d8752ca1de	1	m1_c059713c	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x8cbe202da4cc780e0e0d993232650ef1	1	m1_b89a1059	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xad28e78dc74931deb2646fc1acf68808	1	m1_5000d40f	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xd38c4351d8f51e1dfb502305fb4819fc	1	m1_b9beb0f1	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xa3d14a3f8c91c3e07f8a6b4a5ef4504d	1	m1_b60ae620	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x5fd0c92198e7fcd84c26e698caeb0bb9	1	m1_fe16b41e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x51d68d023bf2103672be193a7e5488be	1	m1_7eba9a3a	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x7bbb260b74f801ca83e8f58c6b386a4f	1	m1_f4d0d033	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x713cefa24b4b15fa97cceafa208ca5e9	1	m1_522b23c1	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x7008ff6c7e6498891120759dbffbf183	1	m1_b53bdf28	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x131844a2bada7c1ba4ee6e9b6e02432a	1	m1_8da8bb80	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x47c488724aa41d6a39304b288c86a6a0	1	m1_1c6aa1cd	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xbfbebcc857aa6f76cc2dea01a841bf06	1	m1_f9d19792	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x82575fb4902ab6173deb88392912fc5e	1	m1_56825573	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x5887021331764a6e199ab7397cc34408	1	m1_b6d01b09	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x7be4d234ce8fafcfceb58648315d1cf8	1	m1_d7a67ba0	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x3782ce041e7591240358a0293f186a70	1	m1_1710c1a9	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xcd2a000c5452a5aa77f6784858fdb604	1	m1_a7f79664	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xa10fafe35c6ebd957c7eb92b4126ef3c	1	m1_d670aad4	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xc073ec100346e460586668b22daa2091	1	m1_b11d6268	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xa39530dc8687ff614b68913eb2d49f49	1	m1_2a91f508	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x524294a1a13a4f25af6109501de17559	1	m1_eab5572e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xf696b4ece9023d13e21e0c54d92f2d46	1	m1_7f0530b3	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x492a97dd97c8f83f4e46de7e654bc203	1	m1_dbb20dbc	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x627f7c9240c6489d0b34cbeeb38f03c4	1	m1_7d6ec9ba	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xdc9ba102f3faff0a3f04d11a3f0af0eb	1	m1_1e71f4b5	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xb572b3ebf866509a33c80b7f64e9457a	1	m1_07ae9e3a	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x7717358aead953bd299d0a32881692cb	1	m1_1beb773a	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x0c0cccdbfcbab6eca4954e0eec18c7dd	1	m1_395bed07	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x05038950fd53b806c1e453d308ed74fc	1	m1_27b7ff3d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xb9fb32705953fee93dd2703f9b75d39e	1	m1_5e650e38	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xec071b5fae15f817294fcfd9a964eced	1	m1_da673929	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xde5a17bec9f659da28846dd2d0a5844f	1	m1_b4e93ca2	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x7e8b51289d296665909ccc3f552dde2f	1	m1_59832e6d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x8a0c40102c6642747781e3d198d8244d	1	m1_1279e837	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xdb35763053ee90142a32970bf51f9f13	1	m1_ce00b876	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xbd576379a109f2d7758610ff9f1794f1	1	m1_f0ac587b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xfc272baf77577a40644bd5779940d416	1	m1_2c346619	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xc09447a7888acff6245f367ee3e808d9	1	m1_3cd5ce9f	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x0d4785ccc141699e51f567a10e58ffc5	1	m1_d07669e8	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xd2e5a43c205de10c4b84ed79b8e6f7f4	1	m1_e7cc701f	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xe61869e51b93e2bf366c2e5416ed00bd	1	m1_ee5b25f5	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x185807d9fcab6d9a74c957a617a6dddd	1	m1_141fe43c	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x7edb34a10c32412331313bed8b568fd1	1	m1_77495b16	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x96a74193d9d26b7ae3f32cb19351f9d2	1	m1_2a38859a	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x2e2485a73e4d894ff240857d193591a7	1	m1_19060905	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x30f68c4cde533a784da43f638ad4f0a4	1	m1_fcdc853f	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x5a896feffc3d588f98e702c947fc74c4	1	m1_b9dfebfa	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x79a8a01d968fe285932483af372999ba	1	m1_b1c4991d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x9b6554b8c2f3f072fa75f22c878dd522	1	m1_631947ed	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xf6376b94efad0d98e6a76bfd0473f894	1	m1_2a486342	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x9f12b5e125b4af6d8a9b854db7e22682	1	m1_5012e0f0	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x8a5762b51f306949413e1a93379936c9	1	m1_43821498	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xb9c5f287c394386ab167df1bc7a4aa0b	1	m1_00a3ebaf	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xf7c7ff927036fb3ef7ba07a3b3228444	1	m1_39a08fca	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xff02ded685f863211c215770bff16582	1	m1_1be6f313	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x51439e880d762fd6465430c93f363cfd	1	m1_0caa1ee8	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x9527d12ef31166699da52e3c06b60ae5	1	m1_782e7524	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x7b29c915d381e1ba2ead5f4699af37b4	1	m1_df63361e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x5a7e9287263a17c85ec96d56addeb6ca	1	m1_46b9732f	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x7e13bb3f07a89ca8ca9c2bcf7f2ea1db	1	m1_177337ad	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xdb3b211128dd1458b5e42410bcfb2b83	1	m1_31ad4c7d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x27c83cef0ee57185bdc9d55ec590a418	1	m1_9f947edf	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x17014c83bb1f61a6d2aa22dec02977fa	1	m1_fff924ac	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x141b3dffd45c0a9ac763a444e55eef66	1	m1_bb186edc	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xa2600a7a4993f447a30564fa66549317	1	m1_ae0a43f1	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x9c2efdb71c8c2a97aa19bded037728dc	1	m1_c9434471	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x7f7b4375e73af0e3eaed01af25faf177	1	m1_a6ec09e5	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x8d5f593fdd5fc884b6135c274957d2b2	1	m1_fb4e1c18	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xa90d9158d3469b7d83e8f9c695aa6c55	1	m1_b53d369e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xbe046acc730b93ca0e2aeddd7b9b31a1	1	m1_55145750	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x4ee6d6e53e5e23d2136b3b4067ab3144	1	m1_0a524c19	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x56d118af2eacedbca6e6ece038c52822	1	m1_24ac8de9	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x106582871cf6c9afd9894d61ad5d2a44	1	m1_d3eb28c1	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x38a87ae22ef15dc25758af01c038fc34	1	m1_d4c1ac96	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xc921c1b6b517cad8ef66e4d612990948	1	m1_6a24bb08	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xc2658cf54f2ed5fef9772f086f5c6fb8	1	m1_c00598b6	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xcd213ccec294aefa91e688859a88cbe3	1	m1_3567d3e7	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x7a84b25a1099e2f538b16c0f8ae42604	1	m1_bd9a19dc	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xa275dc08c259b1f5b3983cee017a507d	1	m1_76e727cd	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xa4abb6997d9dfea8ca1aaf6315d80f02	1	m1_38cae209	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x3da22421e2c30ad166aab552fb43cf00	1	m1_29ce38fa	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xe6056913c1cdb64887363b81c29c0ab9	1	m1_6121b1c3	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xce020f9584c6e808723fba9c5785a974	1	m1_de0ea8ea	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xebbe69a32b47e21d1c38eb10d890313c	1	m1_21d6b842	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x29346362a8f5140a6e2574f8a286d334	1	m1_5a860aa1	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x1bd54612cfcf756b864a1dec284fceec	1	m1_fe3e9981	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x5f1d8dbb5a96a919d94f9e958928ee09	1	m1_f9e6586d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xf4790112c2e89781c10bf8b80cf38119	1	m1_c012f626	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xb6627ae9c0e3d81dd15ff1d6f7216134	1	m1_081794a4	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xac24010d2d3490cc186e1ac570c8f3f7	1	m1_686bb3d1	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\xb0bedf5b685b88f3b3819a2a796251c1	1	m1_1cf16293	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x9d338afc6b35c28a07aa952cb5cd2305	1	m1_f7455aae	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\\x0bf4718f8cff08724c6758e60eeb7b36	1	m1_cff3492e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d	\N	0
\.

COPY format_2.notes (conversation, id, created_at, origin, spent_after, content, added_after) FROM stdin;
\\xc82a4670ac9761a4a48e19fdedd9f436	3	1772614800000	approval	\N	\\x225468652063616c6c206f6620726566756e642077617320617070726f7665642e204f6e6c79206f6e63652e22	2
\\xae925a0cd602103b570c724cb2d231d8	1	1772614800000	\N	\N	\\x2242652062726965662e22	1
\.

COPY format_2.opaque_runs (conversation, first_seq, last_seq) FROM stdin;
\\x19c89019c0e0b5e29da73723ec606fa0	1	64
\.

COPY format_2.past_usage (namespace, created_at, id, contact, purpose, model, input_tokens, output_tokens, cache_read_tokens, cache_write_tokens, reasoning_tokens) FROM stdin;
default	1772614800000	\\x1121de68901a1b654d625eaaa0eacf13	ada	reply	gpt-5	50	9	4	0	2
\.

COPY format_2.pins (conversation, name, "position", tail, updated_at, content) FROM stdin;
\\xed36ab44eb39cd4e1902df9af72df465	diet	100	0	1772614800000	\\x224164612065617473206e6f20666973682e22
\.

COPY format_2.replies (conversation, id, ticket, turn, token, format, model, receipt, message_id, first_seq, last_seq, draft_seq, chunk_count, drafted_count, saved_count, redraft_at, due_at, ending, reason) FROM stdin;
\\xfafe67cfcb44a4738fa9eac67db8b6a8	reply_158427adfc838fc6bc738324	2	turn_89e083e23713f645042804ea	1	openai-chat	gpt-5	\N	\N	1	2	2	2	2	0	1772614800000	1772614830000	\N	\N
\\xae925a0cd602103b570c724cb2d231d8	reply_5906714aba613222210ed706	2	\N	\N	openai-chat	\N	r1.27959532.1.1.92886bea.18.0~...4a9f1c0d..........e6dfbb80..ccd4f09a.f.....eyJwcm9maWxlIjoib3BlbmFpLWNoYXQifQ	answer	1	1	\N	0	0	0	0	1772614830000	\N	\N
\\x370439ee0670888f5c4c8e89f9973eb5	reply_4f504b5f19c9b770f1e68f4e	1	\N	\N	openai-chat	\N	\N	\N	0	1	1	2	2	0	1772614800000	1772614860000	cancelled	enough
\.

COPY format_2.reply_chunks (conversation, reply, end_count, chunks) FROM stdin;
\\xfafe67cfcb44a4738fa9eac67db8b6a8	reply_158427adfc838fc6bc738324	2	\\x5b22497420222c7b2263686f69636573223a5b7b2264656c7461223a7b22636f6e74656e74223a227368697073227d7d5d7d5d
\\x370439ee0670888f5c4c8e89f9973eb5	reply_4f504b5f19c9b770f1e68f4e	2	\\x5b22497420222c7b2263686f69636573223a5b7b2264656c7461223a7b22636f6e74656e74223a227368697073227d7d5d7d5d
\.

COPY format_2.routes (conversation, namespace, conversation_id, chat, account, platform, kind, chat_id, "position", format_version) FROM stdin;
\.

COPY format_2.scenes (namespace, chat, account, platform, kind, chat_id, last_seen, admission, reply_mode, force_turn, force_after, chat_name, sender, sender_name, agent, settings, max_held) FROM stdin;
default	route_0b11c7256b6bfde4c21c0b00	bot	telegram	group	-1001	0	denied	admin	1	50	\N	\N	\N	\N	\\x7b7d	7
\.

COPY format_2.search_chunks (conversation, first_seq, last_seq, namespace, size, growing, segment, slot) FROM stdin;
\\x4766b4ddae38c13662c96f3fa3978d0a	1	3	default	77	1	0	0
\\x5a02b7d186e31e672938312404713a65	1	1	default	38	1	0	0
\\xab353824cb8796cf2597cc4aaa10044f	1	6	default	97	1	0	0
\\xff87271b019f81204d0144da6ba9e7dd	1	1	default	38	1	0	0
\\x000ac63cee7a7d316665910dff55dd80	1	1	crowd	25	0	1	0
\\x00c99ed2dbe36e6d30d3784520e54357	1	1	crowd	25	0	1	1
\\x01fd5ea7f50e7dd9c87bbca93c7c68ac	1	1	crowd	25	0	1	2
\\x023009aa9c3894e59929b0f6da948613	1	1	crowd	25	0	1	3
\\x02697d78ce1f65418f06dbfcb855fdc3	1	1	crowd	25	0	1	4
\\x0306c94b6b56f3d31ed1ef004966e093	1	1	crowd	25	0	1	5
\\x034a3425ef52368652e4294702e87bc6	1	1	crowd	25	0	1	6
\\x03b196aa086c60c3725ed225f974e43e	1	1	crowd	25	0	1	7
\\x05038950fd53b806c1e453d308ed74fc	1	1	crowd	25	0	1	8
\\x05054a66b4a6481c2d963569a2621dec	1	1	crowd	25	0	1	9
\\x059924aa46a2dd9830896a6ef3683bf4	1	1	crowd	25	0	1	10
\\x066807e0c6683430be73e1138963d688	1	1	crowd	25	0	1	11
\\x06cac3dd28c51c6388a5f924d91eb4a8	1	1	crowd	25	0	1	12
\\x07e246ed820dc13e0bfb145e0148495b	1	1	crowd	25	0	1	13
\\x0966f7e735ef0e318a823023044b13d7	1	1	crowd	25	0	1	14
\\x09b46484c577fc1894a801fdd2f9f104	1	1	crowd	25	0	1	15
\\x0b8b977d5333d9741307b805ac9f9aff	1	1	crowd	25	0	1	16
\\x0bf4718f8cff08724c6758e60eeb7b36	1	1	crowd	25	0	1	17
\\x0c0ba3348a10815d0d3ceadc80e2d100	1	1	crowd	25	0	1	18
\\x0c0cccdbfcbab6eca4954e0eec18c7dd	1	1	crowd	25	0	1	19
\\x0c5cb1f318614c40324dc1fc75ed4560	1	1	crowd	25	0	1	20
\\x0c89c5d617cc7633ced9bd58d108f9ea	1	1	crowd	25	0	1	21
\\x0c9723b781b2e8e21e349f8bce3aefba	1	1	crowd	25	0	1	22
\\x0d4785ccc141699e51f567a10e58ffc5	1	1	crowd	25	0	1	23
\\x0d8dd6cfb4bb592715b913dd14167469	1	1	crowd	25	0	1	24
\\x0f0d0e43ef4188fe3fd2da39ef90a83a	1	1	crowd	25	0	1	25
\\x106582871cf6c9afd9894d61ad5d2a44	1	1	crowd	25	0	1	26
\\x11d588cdebf3325b1335d88abb6f2f70	1	1	crowd	25	0	1	27
\\x1295f3dd1596cd60eaf61cb6e5c5daba	1	1	crowd	25	0	1	28
\\x12b6f009198c1759da045f3c7a0a31ae	1	1	crowd	25	0	1	29
\\x12ffaecc970ab9d26482ff7604388707	1	1	crowd	25	0	1	30
\\x131844a2bada7c1ba4ee6e9b6e02432a	1	1	crowd	25	0	1	31
\\x13a50459fd0713181cd4c708b7dc083b	1	1	crowd	25	0	1	32
\\x13bee0e5cad2adcb959353afab0f1cb5	1	1	crowd	25	0	1	33
\\x141b3dffd45c0a9ac763a444e55eef66	1	1	crowd	25	0	1	34
\\x147ae2f1e0928ae52a23af72277c1b45	1	1	crowd	25	0	1	35
\\x14d1cd11e329b49c5312414bf8ea2368	1	1	crowd	25	0	1	36
\\x155d869bd1584d37fda352bf1db5a20b	1	1	crowd	25	0	1	37
\\x15dffdfe4a08333308fa24c0dd49a1a5	1	1	crowd	25	0	1	38
\\x17014c83bb1f61a6d2aa22dec02977fa	1	1	crowd	25	0	1	39
\\x1763207b3604807b9ace728054e8ace8	1	1	crowd	25	0	1	40
\\x17bc12ebe782a3a4c0db758e62a80d1d	1	1	crowd	25	0	1	41
\\x17c3d8d7150c640e889ede97a84d8904	1	1	crowd	25	0	1	42
\\x17efa3ed48ce366e739215c9f289986f	1	1	crowd	25	0	1	43
\\x185807d9fcab6d9a74c957a617a6dddd	1	1	crowd	25	0	1	44
\\x1981a1c6273bf289c342ed61db9b9d3a	1	1	crowd	25	0	1	45
\\x19b1f0ab26cf91050a7e3d976b83b58f	1	1	crowd	25	0	1	46
\\x19fa240800044874cc19501992f34082	1	1	crowd	25	0	1	47
\\x1a69b91830b4891ca555e6031c508a07	1	1	crowd	25	0	1	48
\\x1acc0c8437d931c1310e00b6128e12d5	1	1	crowd	25	0	1	49
\\x1b0785ec833f96b9728e402c71f48695	1	1	crowd	25	0	1	50
\\x1b585e251c97f65764811eba1664249b	1	1	crowd	25	0	1	51
\\x1bd54612cfcf756b864a1dec284fceec	1	1	crowd	25	0	1	52
\\x1c0ce2fd3fcac3ac02bd77cff23f6dca	1	1	crowd	25	0	1	53
\\x1c5ede8e5e5b1df6405d1f57f0a581fe	1	1	crowd	25	0	1	54
\\x1ca77eb3c2c4822205c141c13e33d9aa	1	1	crowd	25	0	1	55
\\x1d76530997a98b78fab79f5831246e7d	1	1	crowd	25	0	1	56
\\x1e50f307b0435f30dc822bdd6e07cb63	1	1	crowd	25	0	1	57
\\x1f53a3069af46ba07eec15c78866092c	1	1	crowd	25	0	1	58
\\x1fdcb8e6ba0ac2f56df72a8cf553b6f0	1	1	crowd	25	0	1	59
\\x1fdec9755c395bbe65cd49c590a0a125	1	1	crowd	25	0	1	60
\\x200c472f00fa6c5979a1d5326d37aa44	1	1	crowd	25	0	1	61
\\x2358115f2e35ec91ee5ceac9e86c71b2	1	1	crowd	25	0	1	62
\\x2466a2a90e8e0cff48b1c1ee71723533	1	1	crowd	25	0	1	63
\\x24a192c62eb9daf7974eddfb825f3e7c	1	1	crowd	25	0	1	64
\\x2535e8d39072e4dc256c5d07a5e5b8db	1	1	crowd	25	0	1	65
\\x255fe46b7543d9bbfb8f030baee1ffe4	1	1	crowd	25	0	1	66
\\x25656e9a1a4e4f15ad9f2b3069b82dd9	1	1	crowd	25	0	1	67
\\x2766ec83e6500af319b4e95b16a3394a	1	1	crowd	25	0	1	68
\\x2770f90c7d25ed58534fd596ee10f18a	1	1	crowd	25	0	1	69
\\x27c83cef0ee57185bdc9d55ec590a418	1	1	crowd	25	0	1	70
\\x27e70b14a754f397a415103dd1873b28	1	1	crowd	25	0	1	71
\\x2802f58b901ca5473ede57a038892c0f	1	1	crowd	25	0	1	72
\\x280ed7d9f4920750882e215cf56749ed	1	1	crowd	25	0	1	73
\\x284b0380dc7567ef988e55d3b86f05ff	1	1	crowd	25	0	1	74
\\x285d37440e937eea1f8ff0e6906c4f3f	1	1	crowd	25	0	1	75
\\x292e540159f6b6874b8f532938121723	1	1	crowd	25	0	1	76
\\x29346362a8f5140a6e2574f8a286d334	1	1	crowd	25	0	1	77
\\x296c912fc29213479702d52585372a4b	1	1	crowd	25	0	1	78
\\x297a76876a8ecfe318f4ae4bd3444482	1	1	crowd	25	0	1	79
\\x29e782f7254507d22416fe875c14bd44	1	1	crowd	25	0	1	80
\\x2d90f1b07d555932fc8a41b56ee4425d	1	1	crowd	25	0	1	81
\\x2ddadd5cd6f4fcfb1fd7fee44f0ea1ea	1	1	crowd	25	0	1	82
\\x2e199821939e1180ffd2aef5298f466d	1	1	crowd	25	0	1	83
\\x2e2485a73e4d894ff240857d193591a7	1	1	crowd	25	0	1	84
\\x2e9b93f7e1fff1b4cd66143d77b333fc	1	1	crowd	25	0	1	85
\\x2eae8e965e9a596956a5d26306c26bad	1	1	crowd	25	0	1	86
\\x2f7b8ae93e085dff8f75c6707d835528	1	1	crowd	25	0	1	87
\\x3035ba2e55edd9f9accc1f369aa49983	1	1	crowd	25	0	1	88
\\x304b186b2e71fb776ab18e5a8eedb25c	1	1	crowd	25	0	1	89
\\x307db504d26193d1a506320b320e5d90	1	1	crowd	25	0	1	90
\\x30f68c4cde533a784da43f638ad4f0a4	1	1	crowd	25	0	1	91
\\x31f62515772d82aa4af8841d0826f666	1	1	crowd	25	0	1	92
\\x32088e7117242ab5ffa87ebaee488d16	1	1	crowd	25	0	1	93
\\x3224ba5d5163b2aa37c395df8cc41a30	1	1	crowd	25	0	1	94
\\x349894b89e18b5aee2da79200a4d68e1	1	1	crowd	25	0	1	95
\\x35a9c00e0e6e045bf741473919934ad4	1	1	crowd	25	0	1	96
\\x360d2ab6ec891117bb75d182ad1cf991	1	1	crowd	32	0	1	97
\\x36cb097b87611797ed882b55a0926d05	1	1	crowd	25	0	1	98
\\x375c6b0eb3456d52990c63dafb9bb0a6	1	1	crowd	25	0	1	99
\\x377b6036ffbd335854bb24d0589ce2a0	1	1	crowd	25	0	1	100
\\x3782ce041e7591240358a0293f186a70	1	1	crowd	25	0	1	101
\\x37c50bf83656c288306c45422551d123	1	1	crowd	25	0	1	102
\\x37e259b1b9377a5dcf3170bc19f9c8bf	1	1	crowd	25	0	1	103
\\x38a87ae22ef15dc25758af01c038fc34	1	1	crowd	25	0	1	104
\\x38df55c336b0db7fa9f2b1e94df5d9db	1	1	crowd	25	0	1	105
\\x3959a58b8ec327189042a3d3db7041b3	1	1	crowd	25	0	1	106
\\x39d2457da72ee6da39b78a2a3582761f	1	1	crowd	25	0	1	107
\\x3ab6b41c0289ec4ad8870f9ca89b60ec	1	1	crowd	25	0	1	108
\\x3b2a168caddadd6ccf30a73f57bfc6a2	1	1	crowd	25	0	1	109
\\x3bb8e562d5ffd9b6e66a30858679d1db	1	1	crowd	25	0	1	110
\\x3bd1036ff9190c346b0b4cadbdb4ceaa	1	1	crowd	25	0	1	111
\\x3c82566d11194e450ebaabb685af80c3	1	1	crowd	25	0	1	112
\\x3d6163b40d28885519811d59f9114e47	1	1	crowd	25	0	1	113
\\x3da22421e2c30ad166aab552fb43cf00	1	1	crowd	25	0	1	114
\\x3f73810a0090e959e922dd7e79d7affa	1	1	crowd	25	0	1	115
\\x4050a858b35420be02a2f61ed8b995b6	1	1	crowd	25	0	1	116
\\x406acf6dc52111066125b45ece910455	1	1	crowd	25	0	1	117
\\x40766de1d54758692ae53b0351e31e93	1	1	crowd	25	0	1	118
\\x40cef2703422d0fcc832f858950e3c7b	1	1	crowd	25	0	1	119
\\x41a2dc190fdbab367b6ddba727cb97ba	1	1	crowd	25	0	1	120
\\x4251cdcf1eb3b17ccf1ad0e9bdb08f67	1	1	crowd	25	0	1	121
\\x428de7e612c524213dd5a79beafa2948	1	1	crowd	25	0	1	122
\\x43498da5fbc69d72d7bbbd33e495fa73	1	1	crowd	25	0	1	123
\\x4529827c0f3db2e9a4f175823ac08389	1	1	crowd	25	0	1	124
\\x4633f8745ea354151012ac22e72abb39	1	1	crowd	25	0	1	125
\\x4693192d2cf86f0bcc60e2249124870a	1	1	crowd	25	0	1	126
\\x46b190ce2fac1cd61a3b722de21e8038	1	1	crowd	25	0	1	127
\\x470f8028e3c22d08046c0372dbba0b31	1	1	crowd	25	0	1	128
\\x47c488724aa41d6a39304b288c86a6a0	1	1	crowd	25	0	1	129
\\x492a97dd97c8f83f4e46de7e654bc203	1	1	crowd	25	0	1	130
\\x49bd0fd64e265f35ef70c0c3068f87de	1	1	crowd	25	0	1	131
\\x49ffd349a5712a6b21a0785a25264538	1	1	crowd	25	0	1	132
\\x4a4a46c4d5e576e148546315997b32bc	1	1	crowd	25	0	1	133
\\x4b216edad22eb54f3cd39394fc2eb691	1	1	crowd	25	0	1	134
\\x4bd140683822d4409090bc6a61d12bf1	1	1	crowd	25	0	1	135
\\x4c210e4d4c0cfdf4b05363bee6645155	1	1	crowd	25	0	1	136
\\x4c47c645da3977cb14cea3acdf710f72	1	1	crowd	25	0	1	137
\\x4e13a19aae965f67719e2ac47a06ce41	1	1	crowd	25	0	1	138
\\x4ee6d6e53e5e23d2136b3b4067ab3144	1	1	crowd	25	0	1	139
\\x4f7fe7401041c32d2661e1878f46cd7e	1	1	crowd	25	0	1	140
\\x5074b41a1bbcdebe90306a2c6e822bb2	1	1	crowd	25	0	1	141
\\x509b129e544d5d6a96a90a91b4dd1dc2	1	1	crowd	25	0	1	142
\\x50e52d8ad10334456450731546e44457	1	1	crowd	25	0	1	143
\\x51439e880d762fd6465430c93f363cfd	1	1	crowd	25	0	1	144
\\x51d68d023bf2103672be193a7e5488be	1	1	crowd	25	0	1	145
\\x524294a1a13a4f25af6109501de17559	1	1	crowd	25	0	1	146
\\x524fd3fa6959c6fead72a68d9c248014	1	1	crowd	25	0	1	147
\\x53ffbd473248492b8338bcaf1a10bd80	1	1	crowd	25	0	1	148
\\x54394b82987da8627563e9a91989fa19	1	1	crowd	25	0	1	149
\\x54cb14812134bff13e7c9cb2e87137f7	1	1	crowd	25	0	1	150
\\x55263ea8091419ddf13e2aefab00cf38	1	1	crowd	25	0	1	151
\\x555c29c03bb94d36a580abc002ce110c	1	1	crowd	25	0	1	152
\\x567746859bf06b635cc9f606f5b755f6	1	1	crowd	25	0	1	153
\\x5694e46893ed0abc06b2dd9cbadb39ab	1	1	crowd	25	0	1	154
\\x56d118af2eacedbca6e6ece038c52822	1	1	crowd	25	0	1	155
\\x56dd86de486e3e4735c211ce25e2d0ab	1	1	crowd	25	0	1	156
\\x57803c429901a49584b7753d68c56ba7	1	1	crowd	25	0	1	157
\\x5887021331764a6e199ab7397cc34408	1	1	crowd	25	0	1	158
\\x594a037b52906f28b4bce727aebc4fb7	1	1	crowd	25	0	1	159
\\x5964a31f7823556f67d95b105041f708	1	1	crowd	25	0	1	160
\\x5969e9158ce42e1c6384c88aabf81374	1	1	crowd	25	0	1	161
\\x59ddd954366809234ab7dae120324e7d	1	1	crowd	25	0	1	162
\\x5a458b9580248c47ddfa6fcba4913857	1	1	crowd	25	0	1	163
\\x5a6e2746357d600ef206537e324f1a0e	1	1	crowd	25	0	1	164
\\x5a7e9287263a17c85ec96d56addeb6ca	1	1	crowd	25	0	1	165
\\x5a896feffc3d588f98e702c947fc74c4	1	1	crowd	25	0	1	166
\\x5b8c73917838a4f15e771fe4d023a831	1	1	crowd	25	0	1	167
\\x5b9fa6de23ef8e28658d1b68e5d25b65	1	1	crowd	25	0	1	168
\\x5c459918dcae851c734dbc564d11a10c	1	1	crowd	25	0	1	169
\\x5c6470bb22bb5eb4dbb207271a59ab03	1	1	crowd	25	0	1	170
\\x5ce16c1b4345fb7bcce31cfabd04a094	1	1	crowd	25	0	1	171
\\x5d07e2c9b2a93109d087ff214e33df8a	1	1	crowd	25	0	1	172
\\x5d30ad0fa20e3b9d75dab995274573ad	1	1	crowd	25	0	1	173
\\x5e45f9648b5b4129760ccf739628ddb2	1	1	crowd	25	0	1	174
\\x5f0faf032a4a5d1ba78fa9b86aeddeb4	1	1	crowd	25	0	1	175
\\x5f1d8dbb5a96a919d94f9e958928ee09	1	1	crowd	25	0	1	176
\\x5f578d937f729baa7c07d1d7ba2db7d2	1	1	crowd	25	0	1	177
\\x5fd0c92198e7fcd84c26e698caeb0bb9	1	1	crowd	25	0	1	178
\\x5fed04dd829833220913338095e68aa4	1	1	crowd	25	0	1	179
\\x609263fb2d0e0718b7552366b9437bcb	1	1	crowd	25	0	1	180
\\x611336b43bd36608d311070243979106	1	1	crowd	25	0	1	181
\\x62001629536c444dff57b884f8ca3375	1	1	crowd	25	0	1	182
\\x627f7c9240c6489d0b34cbeeb38f03c4	1	1	crowd	25	0	1	183
\\x62d7e51d6881d32b598db28db7e4341b	1	1	crowd	25	0	1	184
\\x6338744f6646aba434b5a4545622aa72	1	1	crowd	25	0	1	185
\\x644b6023b5f09ab0c5aea6d4c8bb5b27	1	1	crowd	25	0	1	186
\\x664eeaa3fee32db266f3a548b89155e1	1	1	crowd	25	0	1	187
\\x670dc2bdf8622ad18bec0b21acf791f7	1	1	crowd	25	0	1	188
\\x6733d648ea8dfdf6b39c59b2fa752027	1	1	crowd	25	0	1	189
\\x676ec46f94d9246b9e8f571129247e87	1	1	crowd	25	0	1	190
\\x6780dc040542a88b21a1df05f08cbeac	1	1	crowd	25	0	1	191
\\x67c58b4eced459ece5131e45546a9458	1	1	crowd	25	0	1	192
\\x68163a10efe96ba0f9750784b2320399	1	1	crowd	25	0	1	193
\\x684db1a935343da08bfc313b6e5db1a7	1	1	crowd	25	0	1	194
\\x69e702cf294ded79faf0948f9c0cedcf	1	1	crowd	25	0	1	195
\\x6a5110f905dbe7cf7585e0cd555beb56	1	1	crowd	25	0	1	196
\\x6ace867ae20f7afde86dca8d905c5389	1	1	crowd	25	0	1	197
\\x6b342e1dc4810c8c4474ca7b903dbc9e	1	1	crowd	25	0	1	198
\\x6eb666e146a3cbcbbae5d7511f742008	1	1	crowd	25	0	1	199
\\x6ee86ead5de084e30a1cc76379aef67e	1	1	crowd	25	0	1	200
\\x6ef7aaba554fe8cfba6ce5de230e0c51	1	1	crowd	25	0	1	201
\\x6f2d1c0cfed4fe8506aea3f8c2b49935	1	1	crowd	25	0	1	202
\\x6f4806f06ecffd7230e7b9a829b6fd74	1	1	crowd	25	0	1	203
\\x7008ff6c7e6498891120759dbffbf183	1	1	crowd	25	0	1	204
\\x70e67a893e00b9eb307b7c3452c865e7	1	1	crowd	25	0	1	205
\\x71035bbdfdbd58e654f78cffb418da5d	1	1	crowd	25	0	1	206
\\x7129b3a439bda6dcbb30b34cbd42df82	1	1	crowd	25	0	1	207
\\x713cefa24b4b15fa97cceafa208ca5e9	1	1	crowd	25	0	1	208
\\x71c31dfbc80b5f0b9a8220c0ef12f06e	1	1	crowd	25	0	1	209
\\x71d269ab62733906106e0066a1bd5af5	1	1	crowd	25	0	1	210
\\x72bb9ff7b55c4d2dd21fb73f41ae3a1c	1	1	crowd	25	0	1	211
\\x7376ca716940159f8a67027306bf77df	1	1	crowd	25	0	1	212
\\x73cc12f9e40a0461ad06aa7f6eb06b2b	1	1	crowd	25	0	1	213
\\x75472769fd3a5784c5615a16b4b7d8e4	1	1	crowd	25	0	1	214
\\x756ffad5d36bbe62e6682ee98cce3dc4	1	1	crowd	25	0	1	215
\\x757dc0f45ea05c084f12425aa9072733	1	1	crowd	25	0	1	216
\\x761740c0e0e99eb2f1c09d1e71cf3b7e	1	1	crowd	25	0	1	217
\\x7717358aead953bd299d0a32881692cb	1	1	crowd	25	0	1	218
\\x774f62ebde1c93b1506624f8d9346537	1	1	crowd	25	0	1	219
\\x7884ea4e9570ae4bfd9e9f1e510fdd5b	1	1	crowd	25	0	1	220
\\x78b145996dba49f2958991772baad089	1	1	crowd	25	0	1	221
\\x78deb31d9400d8747bb82871e485473b	1	1	crowd	25	0	1	222
\\x78f5989d9ab7cad1a4e59e298812eb9c	1	1	crowd	25	0	1	223
\\x79a701092f8da14cad05764490f68fe1	1	1	crowd	25	0	1	224
\\x79a8a01d968fe285932483af372999ba	1	1	crowd	25	0	1	225
\\x79a8b70d18d12eedcf8df65c8c55ad6f	1	1	crowd	25	0	1	226
\\x79fb2a418948775c919c11d80ba83676	1	1	crowd	25	0	1	227
\\x7a55b4f049f92c3a882768c516e474d2	1	1	crowd	25	0	1	228
\\x7a84b25a1099e2f538b16c0f8ae42604	1	1	crowd	25	0	1	229
\\x7a9c304ba9548e7b8ddd6db0395a5740	1	1	crowd	25	0	1	230
\\x7b00872cf668be3c15203801cc7b8fd7	1	1	crowd	25	0	1	231
\\x7b29c915d381e1ba2ead5f4699af37b4	1	1	crowd	25	0	1	232
\\x7b30d558662ab1b23a0ffa0c8f19c8ec	1	1	crowd	25	0	1	233
\\x7b4eb42772be6e47c21a164306d62da0	1	1	crowd	25	0	1	234
\\x7bbb260b74f801ca83e8f58c6b386a4f	1	1	crowd	25	0	1	235
\\x7be4d234ce8fafcfceb58648315d1cf8	1	1	crowd	25	0	1	236
\\x7c438f01725cf82d909fde4ce408d13d	1	1	crowd	25	0	1	237
\\x7c460e54bdec9e6475e0ba82291f456b	1	1	crowd	25	0	1	238
\\x7dac4842ed40b955c2b64a5893cc9f8b	1	1	crowd	25	0	1	239
\\x7dd6f0d0cc7829d7bf75fa14bc4fd904	1	1	crowd	25	0	1	240
\\x7dddec135ca627827a2aadb150d228da	1	1	crowd	25	0	1	241
\\x7e13bb3f07a89ca8ca9c2bcf7f2ea1db	1	1	crowd	25	0	1	242
\\x7e513ce1237b736497b311d7fd939eb1	1	1	crowd	25	0	1	243
\\x7e83fb3055a7a373bf119b87093a9a4e	1	1	crowd	25	0	1	244
\\x7e8b51289d296665909ccc3f552dde2f	1	1	crowd	25	0	1	245
\\x7ecf0f6dedc8b477eb5a736844a7413e	1	1	crowd	25	0	1	246
\\x7edb34a10c32412331313bed8b568fd1	1	1	crowd	25	0	1	247
\\x7ef2134137152482f0ae58de62961a79	1	1	crowd	25	0	1	248
\\x7ef91b943121173cc97b4c0065989127	1	1	crowd	25	0	1	249
\\x7f65c466c34f7d3b14ce69b480069802	1	1	crowd	25	0	1	250
\\x7f7b4375e73af0e3eaed01af25faf177	1	1	crowd	25	0	1	251
\\x7fe4a136d66c6d6dda81ba6d7cbd800c	1	1	crowd	25	0	1	252
\\x80230512d8bbb16f865ed8c6d6bab994	1	1	crowd	25	0	1	253
\\x81310de4dc2ed29a3ce1b2721b971b64	1	1	crowd	25	0	1	254
\\x815e5ac122208cb14ebbb80599a4cc42	1	1	crowd	25	0	1	255
\\x81b015b03ed83000b48becd533e48cc4	1	1	crowd	25	0	1	256
\\x81c2832d2130a5b6f7419c54abcbfc7c	1	1	crowd	25	0	1	257
\\x81ce65672ff907642ea68fd2a06b4d15	1	1	crowd	25	0	1	258
\\x82575fb4902ab6173deb88392912fc5e	1	1	crowd	25	0	1	259
\\x82a07b6975d5da59ff634216c802b667	1	1	crowd	25	0	1	260
\\x82a3614026c9972211c7f51c52073df5	1	1	crowd	25	0	1	261
\\x82c76e018f603b77cd66fa0f37d5d9ca	1	1	crowd	25	0	1	262
\\x832b1c07e8488ecabe87c8c1983ad365	1	1	crowd	25	0	1	263
\\x840a73fee460e8474dae817589dec0a8	1	1	crowd	25	0	1	264
\\x84416346296ceb8e56f3d833d5cf1b45	1	1	crowd	25	0	1	265
\\x85316e777879412a0b3961e8608902a4	1	1	crowd	25	0	1	266
\\x871dee27a9ad28af7eeef9e280554eac	1	1	crowd	25	0	1	267
\\x87c1a1ad5d4a97eacddb17e98ff14df9	1	1	crowd	25	0	1	268
\\x8861a83de1ef220b9beb4556daa64e76	1	1	crowd	25	0	1	269
\\x88a83c33241585d2002a6f7555307751	1	1	crowd	25	0	1	270
\\x891dd62965a9f3bae3c919d8752ca1de	1	1	crowd	25	0	1	271
\\x893af503f16e29083fb09b49e7f50984	1	1	crowd	25	0	1	272
\\x897024c50decaf270bad5162159ad29d	1	1	crowd	25	0	1	273
\\x8978e932379a60f3378bf5debc67d7b1	1	1	crowd	25	0	1	274
\\x89e7689482ab4b53f753acbec89ce6d9	1	1	crowd	25	0	1	275
\\x8a0c40102c6642747781e3d198d8244d	1	1	crowd	25	0	1	276
\\x8a5762b51f306949413e1a93379936c9	1	1	crowd	25	0	1	277
\\x8bf8a2cbb4a54e559be48cf5fd26fc73	1	1	crowd	25	0	1	278
\\x8c01f6b804417f2f25978f19f6ec1319	1	1	crowd	25	0	1	279
\\x8c131c4356b7d7b4c7c02cfea5230641	1	1	crowd	25	0	1	280
\\x8c192699d09f0d9e55894708a5fabe74	1	1	crowd	25	0	1	281
\\x8c5051debab3bbbc4e3a3a090b85c9e3	1	1	crowd	25	0	1	282
\\x8c53abd9d89a4a1ad56d605dbff0a5e5	1	1	crowd	25	0	1	283
\\x8cbe202da4cc780e0e0d993232650ef1	1	1	crowd	25	0	1	284
\\x8cd923bb3cb6d14820427e6ab7b61ce9	1	1	crowd	25	0	1	285
\\x8d5f593fdd5fc884b6135c274957d2b2	1	1	crowd	25	0	1	286
\\x90821b1dc322a6e3b4e3b79a57c0a42e	1	1	crowd	25	0	1	287
\\x91a6e1ff4edba5753e27406d803a978e	1	1	crowd	25	0	1	288
\\x91c0ff24f86ad910ff4a8cbde8a57ce1	1	1	crowd	25	0	1	289
\\x93d042c9af70a09508813ba0ce312377	1	1	crowd	25	0	1	290
\\x9527d12ef31166699da52e3c06b60ae5	1	1	crowd	25	0	1	291
\\x952d9dc634d9d5b9202da1e75c438493	1	1	crowd	25	0	1	292
\\x9546fdcd0cd33895fbc27170483392e9	1	1	crowd	25	0	1	293
\\x95ace6b5c54f92dd705d542a37aff3b0	1	1	crowd	25	0	1	294
\\x96a74193d9d26b7ae3f32cb19351f9d2	1	1	crowd	25	0	1	295
\\x96dc9a1946fe818c3810f2b60eb9432c	1	1	crowd	25	0	1	296
\\x97e8c0aa910d60ec44cdaa7c21928aab	1	1	crowd	25	0	1	297
\\x981a95399bfe2951f8feb81878ae143a	1	1	crowd	25	0	1	298
\\x984ae1558724d64ff933128a10a179ad	1	1	crowd	25	0	1	299
\\x98850a6e34dc81899a54f88ff2dd000f	1	1	crowd	25	0	1	300
\\x98a3dac80f6b6dd5ce85e2bf51f7da2e	1	1	crowd	25	0	1	301
\\x993e68f34737c7da838dd7ddfcad3891	1	1	crowd	25	0	1	302
\\x998f2bb94f192cfe77edb847aa15e551	1	1	crowd	25	0	1	303
\\x99b8f9158d7fa80b0acd24c002d19e1a	1	1	crowd	25	0	1	304
\\x9a7dd3bee51755b7dc2383cd20f285c3	1	1	crowd	25	0	1	305
\\x9a81567be83530474e36ab7683df38fe	1	1	crowd	25	0	1	306
\\x9ae9bde180c9df16732fd215b82121a1	1	1	crowd	25	0	1	307
\\x9b52d4500f91ba30aaa0c3e54c8cf01c	1	1	crowd	25	0	1	308
\\x9b6554b8c2f3f072fa75f22c878dd522	1	1	crowd	25	0	1	309
\\x9c2efdb71c8c2a97aa19bded037728dc	1	1	crowd	25	0	1	310
\\x9c77c30647b1caf6f9e6c27d83c07a75	1	1	crowd	25	0	1	311
\\x9cb9987fe4ec70cc8fa9bdbb318d199c	1	1	crowd	25	0	1	312
\\x9d21d9beb30b574cc1f75406fe958b54	1	1	crowd	25	0	1	313
\\x9d338afc6b35c28a07aa952cb5cd2305	1	1	crowd	25	0	1	314
\\x9d81efe34d04f624c90f4b3b40615b20	1	1	crowd	25	0	1	315
\\x9d896892ea5c3aaad5671d2618e28c9e	1	1	crowd	25	0	1	316
\\x9d9f513adfc84da7c481c3d12a5e580c	1	1	crowd	25	0	1	317
\\x9f12b5e125b4af6d8a9b854db7e22682	1	1	crowd	25	0	1	318
\\x9fec723c101221b66b404c4e3ceb929c	1	1	crowd	25	0	1	319
\\xa10fafe35c6ebd957c7eb92b4126ef3c	1	1	crowd	25	0	1	320
\\xa1723fc4619f1a3dd8b2ae4291631aac	1	1	crowd	25	0	1	321
\\xa2009928cbb3c9166a6287882859161f	1	1	crowd	25	0	1	322
\\xa24aa45bfeeb2987eef161a93a6e87c5	1	1	crowd	25	0	1	323
\\xa2600a7a4993f447a30564fa66549317	1	1	crowd	25	0	1	324
\\xa275dc08c259b1f5b3983cee017a507d	1	1	crowd	25	0	1	325
\\xa2cdef44dc6e11a0e7bd0ebc2bcf8991	1	1	crowd	25	0	1	326
\\xa39530dc8687ff614b68913eb2d49f49	1	1	crowd	25	0	1	327
\\xa3d14a3f8c91c3e07f8a6b4a5ef4504d	1	1	crowd	25	0	1	328
\\xa48995e031b9feb3adc833c30b6dc377	1	1	crowd	25	0	1	329
\\xa4abb6997d9dfea8ca1aaf6315d80f02	1	1	crowd	25	0	1	330
\\xa5024b16431031d5168abd986003eadd	1	1	crowd	25	0	1	331
\\xa5adbdb498b42637df01ea06aa466f38	1	1	crowd	25	0	1	332
\\xa6d90ce21a2bf64506750d25879be2a6	1	1	crowd	25	0	1	333
\\xa762240e6254ab6beb8b06bc127bddf3	1	1	crowd	25	0	1	334
\\xa7aa880104cbb4da4d39d40718ce798a	1	1	crowd	25	0	1	335
\\xa823fdc26649eb4dca027933d2a3fdd1	1	1	crowd	25	0	1	336
\\xa90d9158d3469b7d83e8f9c695aa6c55	1	1	crowd	25	0	1	337
\\xa96c795b8bc3e06b23d4551c4073e6b4	1	1	crowd	25	0	1	338
\\xa9e0b83ca9197da3ca20c0ab7f035ad6	1	1	crowd	25	0	1	339
\\xaa393f8e997410e51455fbaa9a98058a	1	1	crowd	25	0	1	340
\\xaab92ddd4cd181dc8e0171a59975add0	1	1	crowd	25	0	1	341
\\xab59cd68ed9298001f950f81682d6460	1	1	crowd	25	0	1	342
\\xabed8ae9c4be210c3cec696080789ce6	1	1	crowd	25	0	1	343
\\xac04342898908fc4d2069b3f8641e613	1	1	crowd	25	0	1	344
\\xac24010d2d3490cc186e1ac570c8f3f7	1	1	crowd	25	0	1	345
\\xac3c4dcf4e944c1c893774aacc6f123c	1	1	crowd	25	0	1	346
\\xaccb2b1e435264accaee5d5bf8cd6b0a	1	1	crowd	25	0	1	347
\\xacce5bcfc921856219e84178e817e7be	1	1	crowd	25	0	1	348
\\xad28e78dc74931deb2646fc1acf68808	1	1	crowd	25	0	1	349
\\xae2c61431f5032c25f92b561c86581dc	1	1	crowd	25	0	1	350
\\xae4e4f3ceff91fd7fdcd264429d4a576	1	1	crowd	25	0	1	351
\\xae7f1ac8a37633f00b1f49f87880c56b	1	1	crowd	25	0	1	352
\\xae9ce89dcb42af5fc9e050c510c52c53	1	1	crowd	25	0	1	353
\\xaf93d861c14c40ac26229bd080053e0b	1	1	crowd	25	0	1	354
\\xb0bedf5b685b88f3b3819a2a796251c1	1	1	crowd	25	0	1	355
\\xb29b962c7fdff0f98ee65e8733db5d1b	1	1	crowd	25	0	1	356
\\xb3534124e2f8bb526cadec536e387184	1	1	crowd	25	0	1	357
\\xb489382b589665030b76b34313e0af01	1	1	crowd	25	0	1	358
\\xb495dc51a124199154b13ed5583bc1f1	1	1	crowd	25	0	1	359
\\xb4c29611556ce54afc3561de3dd95236	1	1	crowd	25	0	1	360
\\xb5483afba2fb33f83e608fc426ee19e5	1	1	crowd	25	0	1	361
\\xb572b3ebf866509a33c80b7f64e9457a	1	1	crowd	25	0	1	362
\\xb5c2845ecb9b1e8e5dd579313702a675	1	1	crowd	25	0	1	363
\\xb6627ae9c0e3d81dd15ff1d6f7216134	1	1	crowd	25	0	1	364
\\xb7c8261a075dd9cc551abc1bcb94b54b	1	1	crowd	25	0	1	365
\\xb867625dc8f40909cff1182096a55684	1	1	crowd	25	0	1	366
\\xb95bf9302c0b3cd0d6b6abac10a671dd	1	1	crowd	25	0	1	367
\\xb9c5f287c394386ab167df1bc7a4aa0b	1	1	crowd	25	0	1	368
\\xb9fb32705953fee93dd2703f9b75d39e	1	1	crowd	25	0	1	369
\\xba10ee02f398d84fb42a10f101563064	1	1	crowd	25	0	1	370
\\xba1fdc033f0325675d10da7d046417f7	1	1	crowd	25	0	1	371
\\xbaf6ae50be283049c906af7ae7b2c64e	1	1	crowd	25	0	1	372
\\xbcfcd9970429d61fcaef4d8a69be1930	1	1	crowd	25	0	1	373
\\xbd30f4ecf243ab79351659735f7d68fc	1	1	crowd	25	0	1	374
\\xbd576379a109f2d7758610ff9f1794f1	1	1	crowd	25	0	1	375
\\xbdaa11e5d3c8021371293d849e456402	1	1	crowd	25	0	1	376
\\xbe046acc730b93ca0e2aeddd7b9b31a1	1	1	crowd	25	0	1	377
\\xbebe45bbd8c9545d46f9f8dbf94b73dd	1	1	crowd	25	0	1	378
\\xbeccc07fd42528f7b6fa2cfcda8397fe	1	1	crowd	25	0	1	379
\\xbfa7dee00914b364129e9ced76d50c7a	1	1	crowd	25	0	1	380
\\xbfbebcc857aa6f76cc2dea01a841bf06	1	1	crowd	25	0	1	381
\\xbfd601270c86a5a13b569e35ff3c1e6d	1	1	crowd	25	0	1	382
\\xbff7f3444ab717b4a9615ef9c9abfc3e	1	1	crowd	25	0	1	383
\\xc070555c983626a25246aed4e7918095	1	1	crowd	25	0	1	384
\\xc073ec100346e460586668b22daa2091	1	1	crowd	25	0	1	385
\\xc09447a7888acff6245f367ee3e808d9	1	1	crowd	25	0	1	386
\\xc12a1ee11cb69cd275a0ff52a68ad4ef	1	1	crowd	25	0	1	387
\\xc1e2b1271d841ebf5bcfa09616551943	1	1	crowd	25	0	1	388
\\xc20f0c81d7ab04030f6540b5066ae077	1	1	crowd	25	0	1	389
\\xc2658cf54f2ed5fef9772f086f5c6fb8	1	1	crowd	25	0	1	390
\\xc34efe4eb3c58b526e740c7cea64c189	1	1	crowd	25	0	1	391
\\xc3f9d12151caedf00fe4561d840be43c	1	1	crowd	25	0	1	392
\\xc61be391396a13cba0d9ad87f1103d1f	1	1	crowd	25	0	1	393
\\xc690e1e3695ffba022bf4c533fefd0b4	1	1	crowd	25	0	1	394
\\xc7a18dfa1a5fb41477324d0d480733f1	1	1	crowd	25	0	1	395
\\xc7b55b07242ce9bb78e491946d994900	1	1	crowd	25	0	1	396
\\xc82dd41856eff99f9f8affe6e3e97b1f	1	1	crowd	25	0	1	397
\\xc921c1b6b517cad8ef66e4d612990948	1	1	crowd	25	0	1	398
\\xc9b6f0b803260a8221bd0fef94c67d47	1	1	crowd	25	0	1	399
\\xc9f6609fd707700abb64b3d8ece7a79a	1	1	crowd	25	0	1	400
\\xcc33ca9d5f8f96c68e803fa94d075b21	1	1	crowd	25	0	1	401
\\xcc87489fb967ab18a35850a3d9d5175a	1	1	crowd	25	0	1	402
\\xcce32fb363e944574b4b13a6ff1fd0f1	1	1	crowd	25	0	1	403
\\xcd213ccec294aefa91e688859a88cbe3	1	1	crowd	25	0	1	404
\\xcd2a000c5452a5aa77f6784858fdb604	1	1	crowd	25	0	1	405
\\xce020f9584c6e808723fba9c5785a974	1	1	crowd	25	0	1	406
\\xceada6d8a538d3a6b5492000b4c68762	1	1	crowd	25	0	1	407
\\xcede6ee5e2e3c3805a86c715ea5048e7	1	1	crowd	25	0	1	408
\\xcf6cf6c9e375aea99533fd8190129c1f	1	1	crowd	25	0	1	409
\\xcfa59cfac1da84c5a79b83a16e76467f	1	1	crowd	25	0	1	410
\\xcff1ad977284aec23d4e869da8001051	1	1	crowd	25	0	1	411
\\xcff7d58a8b0973561456065879862138	1	1	crowd	25	0	1	412
\\xd11ba6f1cdacb3c8d968ed85f88bd4ce	1	1	crowd	25	0	1	413
\\xd15c4e46e585bbc7208adfbac3f7585a	1	1	crowd	25	0	1	414
\\xd19e9d42b467c0c28b9f0e23bf1244e9	1	1	crowd	25	0	1	415
\\xd1b02d1d3dbc0cc67dfb468e6f71ad27	1	1	crowd	25	0	1	416
\\xd1bfc0f626ef95152e9a519f4210b97e	1	1	crowd	25	0	1	417
\\xd2142a519d082ca60c1fddb0a8983cae	1	1	crowd	25	0	1	418
\\xd274188ad643ff0d415fef709dc201af	1	1	crowd	25	0	1	419
\\xd2cd2410abb86a0037b9011bc5d13151	1	1	crowd	25	0	1	420
\\xd2e5a43c205de10c4b84ed79b8e6f7f4	1	1	crowd	25	0	1	421
\\xd341014657986d6d770db4c061f6cb20	1	1	crowd	25	0	1	422
\\xd38c4351d8f51e1dfb502305fb4819fc	1	1	crowd	25	0	1	423
\\xd43b10d9d953c000dfd5cb083a910711	1	1	crowd	25	0	1	424
\\xd536af8a8fdeb85d171c0db9aa7ad70f	1	1	crowd	25	0	1	425
\\xd53b0e333b91f654993cd40b23ce02f4	1	1	crowd	25	0	1	426
\\xd56344fb5c86aadd748e72f5390d366d	1	1	crowd	25	0	1	427
\\xd58a8ea388d7b034d82e39eb6138fdf5	1	1	crowd	25	0	1	428
\\xd5d0a1e2414fb4055ee585820f44be85	1	1	crowd	25	0	1	429
\\xd6396aee0cd2d7163a347ba4b23edab2	1	1	crowd	25	0	1	430
\\xd67b689804f0d7c3f286667f551f360e	1	1	crowd	25	0	1	431
\\xd6aed00a6698fd5a0bda595c69ce16e9	1	1	crowd	25	0	1	432
\\xd6b88d7b1f1f2dd1519246194acf8602	1	1	crowd	25	0	1	433
\\xd6d3fb3567f9b19cbf07164b15d855ea	1	1	crowd	25	0	1	434
\\xd6db7fe62cac80f8340587c851269991	1	1	crowd	25	0	1	435
\\xd7ba4734447ccf52568375fd3384764e	1	1	crowd	25	0	1	436
\\xd8ae78359199306d446ab0b019bca33e	1	1	crowd	25	0	1	437
\\xd8dc61f781bb744dab10a28e9cdb2107	1	1	crowd	25	0	1	438
\\xd8eb6bd81b771b2b5d2f936b9ca3be15	1	1	crowd	25	0	1	439
\\xda55b37a4dff6a11c579dbfd4861c94a	1	1	crowd	25	0	1	440
\\xda7291c7783d172ddef96bf73dab09da	1	1	crowd	25	0	1	441
\\xdb35763053ee90142a32970bf51f9f13	1	1	crowd	25	0	1	442
\\xdb3b211128dd1458b5e42410bcfb2b83	1	1	crowd	25	0	1	443
\\xdbbcc00e801dafa580230db2f98fd141	1	1	crowd	25	0	1	444
\\xdc2d71938840aee7cbf0791517bae552	1	1	crowd	25	0	1	445
\\xdc427d26670a87c5a10ba4629d625db7	1	1	crowd	25	0	1	446
\\xdc4788b37fadc167e21b40bae6c15142	1	1	crowd	25	0	1	447
\\xdc527cdceaf1086a1bbc6c189b352e1a	1	1	crowd	25	0	1	448
\\xdc761591a72a1394c1117124ed9cffaa	1	1	crowd	25	0	1	449
\\xdc9ba102f3faff0a3f04d11a3f0af0eb	1	1	crowd	25	0	1	450
\\xde5a17bec9f659da28846dd2d0a5844f	1	1	crowd	25	0	1	451
\\xdeeae89de7de301c2cafdc30afb484e2	1	1	crowd	25	0	1	452
\\xdf2854c01025497e013bda3955438bdb	1	1	crowd	25	0	1	453
\\xdf9f5e037919a034391edafa32b965ab	1	1	crowd	25	0	1	454
\\xdfe4243f091bcba0f3d6e42955cd79b2	1	1	crowd	25	0	1	455
\\xe0909b8092456cc4c1cb88e3bd9ba9f9	1	1	crowd	25	0	1	456
\\xe112c4453354175488af52d4773815bf	1	1	crowd	25	0	1	457
\\xe17453fb4f7fac5029f87fd13f5a0dbd	1	1	crowd	25	0	1	458
\\xe3680c92f9ddede5c1fd3935f1070187	1	1	crowd	25	0	1	459
\\xe4c8c4aeb72bf316c87b4d30bb4b9b48	1	1	crowd	25	0	1	460
\\xe5bf3a8ef4e9508b5cc7278b03f31879	1	1	crowd	25	0	1	461
\\xe6056913c1cdb64887363b81c29c0ab9	1	1	crowd	25	0	1	462
\\xe61869e51b93e2bf366c2e5416ed00bd	1	1	crowd	25	0	1	463
\\xe74f7b9fa8f928f8c10b5493cf5a700d	1	1	crowd	25	0	1	464
\\xe80e4c40d08061072346fff7d33dbff1	1	1	crowd	25	0	1	465
\\xe8995fdf60136d68e3a1f46c3b658c79	1	1	crowd	25	0	1	466
\\xe911baefbd0605c25ccf42a288d0fd89	1	1	crowd	25	0	1	467
\\xe9c200075bc3fbf4c5314c227be8fe78	1	1	crowd	25	0	1	468
\\xeabef146d7b89246905d51a4d93253a8	1	1	crowd	25	0	1	469
\\xead19fb5f65e8e5a9b61d1a528a386d8	1	1	crowd	25	0	1	470
\\xebbe69a32b47e21d1c38eb10d890313c	1	1	crowd	25	0	1	471
\\xec071b5fae15f817294fcfd9a964eced	1	1	crowd	25	0	1	472
\\xec118c5ef5582aafe37984e4f5eb262d	1	1	crowd	25	0	1	473
\\xed67bb7377438fb4e0c9659d044e2921	1	1	crowd	25	0	1	474
\\xedf3b7e67bdae161cf755ba2da636706	1	1	crowd	25	0	1	475
\\xef340f147de5b00ae755bccbe9fee4a9	1	1	crowd	25	0	1	476
\\xef45313215cd43860db827942fe47d3a	1	1	crowd	25	0	1	477
\\xef8013e5d7202c17da2df95aebb924ff	1	1	crowd	25	0	1	478
\\xf086ea178425cc768414aa6a42d4b91c	1	1	crowd	25	0	1	479
\\xf0f29168559efaef195e4cef1bf28152	1	1	crowd	25	0	1	480
\\xf1fcd835f62f296ee1a74fc9f59931fd	1	1	crowd	25	0	1	481
\\xf20db0e6f9943776e315fd8465f16b7f	1	1	crowd	25	0	1	482
\\xf29e44c5536b541f4e9cdeb0b4b5d21d	1	1	crowd	25	0	1	483
\\xf32afb996f7f7791d338fa8025d85431	1	1	crowd	25	0	1	484
\\xf418b7c5c13c1dbd876871815adb87ed	1	1	crowd	25	0	1	485
\\xf4790112c2e89781c10bf8b80cf38119	1	1	crowd	25	0	1	486
\\xf4c6a7865abd80c4eef6180c1966202d	1	1	crowd	25	0	1	487
\\xf4dc1e5d12fd3292f1ac4910eb3093b0	1	1	crowd	25	0	1	488
\\xf53a2f2d519203d2d5d6aee4c1385464	1	1	crowd	25	0	1	489
\\xf59be201bdc612dea6ba5b984710837b	1	1	crowd	25	0	1	490
\\xf5f9e0b1c8e27411c10ad989004f8e0f	1	1	crowd	25	0	1	491
\\xf6376b94efad0d98e6a76bfd0473f894	1	1	crowd	25	0	1	492
\\xf63bfd68ba87452280f6f581bbfbd78c	1	1	crowd	25	0	1	493
\\xf66728a8311e48978b373977d2dd7667	1	1	crowd	25	0	1	494
\\xf696b4ece9023d13e21e0c54d92f2d46	1	1	crowd	25	0	1	495
\\xf74cf82093f5039863c013abc2d4d9a7	1	1	crowd	25	0	1	496
\\xf765315de5bb9ea06099b587545d6582	1	1	crowd	25	0	1	497
\\xf7c7ff927036fb3ef7ba07a3b3228444	1	1	crowd	25	0	1	498
\\xf8bde2f5f8af0f2ad96ab50cea6731d4	1	1	crowd	25	0	1	499
\\xfa95107098847e7a32590d5198d8f460	1	1	crowd	25	0	1	500
\\xfb9b07bb6fd500e4f3b3f15d9a10d57f	1	1	crowd	25	0	1	501
\\xfc272baf77577a40644bd5779940d416	1	1	crowd	25	0	1	502
\\xfc9733436563a5308d8d7f919b76850b	1	1	crowd	25	0	1	503
\\xfe4313b6f47775436fb17f1edf06f871	1	1	crowd	25	0	1	504
\\xfe46d8bff34932512bddb998bd025a34	1	1	crowd	25	0	1	505
\\xfea61118a0f9fff5e0501f6c23dd3d7c	1	1	crowd	25	0	1	506
\\xfec9eb18586599f56c0079febb4739ff	1	1	crowd	25	0	1	507
\\xfef006e2f9600ddaecddf9cd8470e877	1	1	crowd	25	0	1	508
\\xff02ded685f863211c215770bff16582	1	1	crowd	25	0	1	509
\\xff076aa5ba927730c91ce3b8261b4652	1	1	crowd	25	0	1	510
\\xff72db9f009554135d64f18cf0f5e432	1	1	crowd	25	0	1	511
\.

COPY format_2.search_postings (conversation, first_seq, postings) FROM stdin;
\\x4766b4ddae38c13662c96f3fa3978d0a	1	\\x1a030180a5cdc0cb330314963001000107fcff0301000108fcff03080324436a2b156e00000000b1ad3517bbe34a79817a4529fa5ba602c9afe266ea5b3113aeaf4a4666be2c09129fdebfd6e0
\\x5a02b7d186e31e672938312404713a65	1	\\x0d010180a5cdc0cb330107fcff030301266257d3007c00000000a193ee58ba88cdc095dfff80
\\xab353824cb8796cf2597cc4aaa10044f	1	\\x25050180a5cdc0cb33030ba47701000104fdff03010001050402000104fdff030100030ba4770905251283348b7e000000004977aa255e5a40f2833082216c61c61ee09c83fbc4daf2eedbe70bb361d05be9ec6f664446a4f75937aac997e4c9a8
\\xff87271b019f81204d0144da6ba9e7dd	1	\\x0d010180a5cdc0cb330107fcff030301266257d3007c00000000a193ee58ba88cdc095dfff80
\\x000ac63cee7a7d316665910dff55dd80	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x00c99ed2dbe36e6d30d3784520e54357	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x01fd5ea7f50e7dd9c87bbca93c7c68ac	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x023009aa9c3894e59929b0f6da948613	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x02697d78ce1f65418f06dbfcb855fdc3	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x0306c94b6b56f3d31ed1ef004966e093	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x034a3425ef52368652e4294702e87bc6	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x03b196aa086c60c3725ed225f974e43e	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x05038950fd53b806c1e453d308ed74fc	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x05054a66b4a6481c2d963569a2621dec	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x059924aa46a2dd9830896a6ef3683bf4	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x066807e0c6683430be73e1138963d688	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x06cac3dd28c51c6388a5f924d91eb4a8	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x07e246ed820dc13e0bfb145e0148495b	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x0966f7e735ef0e318a823023044b13d7	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x09b46484c577fc1894a801fdd2f9f104	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x0b8b977d5333d9741307b805ac9f9aff	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x0bf4718f8cff08724c6758e60eeb7b36	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x0c0ba3348a10815d0d3ceadc80e2d100	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x0c0cccdbfcbab6eca4954e0eec18c7dd	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x0c5cb1f318614c40324dc1fc75ed4560	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x0c89c5d617cc7633ced9bd58d108f9ea	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x0c9723b781b2e8e21e349f8bce3aefba	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x0d4785ccc141699e51f567a10e58ffc5	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x0d8dd6cfb4bb592715b913dd14167469	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x0f0d0e43ef4188fe3fd2da39ef90a83a	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x106582871cf6c9afd9894d61ad5d2a44	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x11d588cdebf3325b1335d88abb6f2f70	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x1295f3dd1596cd60eaf61cb6e5c5daba	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x12b6f009198c1759da045f3c7a0a31ae	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x12ffaecc970ab9d26482ff7604388707	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x131844a2bada7c1ba4ee6e9b6e02432a	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x13a50459fd0713181cd4c708b7dc083b	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x13bee0e5cad2adcb959353afab0f1cb5	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x141b3dffd45c0a9ac763a444e55eef66	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x147ae2f1e0928ae52a23af72277c1b45	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x14d1cd11e329b49c5312414bf8ea2368	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x155d869bd1584d37fda352bf1db5a20b	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x15dffdfe4a08333308fa24c0dd49a1a5	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x17014c83bb1f61a6d2aa22dec02977fa	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x1763207b3604807b9ace728054e8ace8	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x17bc12ebe782a3a4c0db758e62a80d1d	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x17c3d8d7150c640e889ede97a84d8904	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x17efa3ed48ce366e739215c9f289986f	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x185807d9fcab6d9a74c957a617a6dddd	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x1981a1c6273bf289c342ed61db9b9d3a	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x19b1f0ab26cf91050a7e3d976b83b58f	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x19fa240800044874cc19501992f34082	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x1a69b91830b4891ca555e6031c508a07	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x1acc0c8437d931c1310e00b6128e12d5	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x1b0785ec833f96b9728e402c71f48695	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x1b585e251c97f65764811eba1664249b	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x1bd54612cfcf756b864a1dec284fceec	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x1c0ce2fd3fcac3ac02bd77cff23f6dca	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x1c5ede8e5e5b1df6405d1f57f0a581fe	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x1ca77eb3c2c4822205c141c13e33d9aa	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x1d76530997a98b78fab79f5831246e7d	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x1e50f307b0435f30dc822bdd6e07cb63	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x1f53a3069af46ba07eec15c78866092c	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x1fdcb8e6ba0ac2f56df72a8cf553b6f0	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x1fdec9755c395bbe65cd49c590a0a125	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x200c472f00fa6c5979a1d5326d37aa44	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x2358115f2e35ec91ee5ceac9e86c71b2	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x2466a2a90e8e0cff48b1c1ee71723533	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x24a192c62eb9daf7974eddfb825f3e7c	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x2535e8d39072e4dc256c5d07a5e5b8db	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x255fe46b7543d9bbfb8f030baee1ffe4	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x25656e9a1a4e4f15ad9f2b3069b82dd9	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x2766ec83e6500af319b4e95b16a3394a	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x2770f90c7d25ed58534fd596ee10f18a	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x27c83cef0ee57185bdc9d55ec590a418	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x27e70b14a754f397a415103dd1873b28	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x2802f58b901ca5473ede57a038892c0f	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x280ed7d9f4920750882e215cf56749ed	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x284b0380dc7567ef988e55d3b86f05ff	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x285d37440e937eea1f8ff0e6906c4f3f	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x292e540159f6b6874b8f532938121723	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x29346362a8f5140a6e2574f8a286d334	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x296c912fc29213479702d52585372a4b	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x297a76876a8ecfe318f4ae4bd3444482	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x29e782f7254507d22416fe875c14bd44	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x2d90f1b07d555932fc8a41b56ee4425d	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x2ddadd5cd6f4fcfb1fd7fee44f0ea1ea	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x2e199821939e1180ffd2aef5298f466d	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x2e2485a73e4d894ff240857d193591a7	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x2e9b93f7e1fff1b4cd66143d77b333fc	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x2eae8e965e9a596956a5d26306c26bad	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x2f7b8ae93e085dff8f75c6707d835528	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x3035ba2e55edd9f9accc1f369aa49983	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x304b186b2e71fb776ab18e5a8eedb25c	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x307db504d26193d1a506320b320e5d90	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x30f68c4cde533a784da43f638ad4f0a4	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x31f62515772d82aa4af8841d0826f666	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x32088e7117242ab5ffa87ebaee488d16	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x3224ba5d5163b2aa37c395df8cc41a30	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x349894b89e18b5aee2da79200a4d68e1	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x35a9c00e0e6e045bf741473919934ad4	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x360d2ab6ec891117bb75d182ad1cf991	1	\\x0d010180a5cdc0cb330107fcff0302012640c3166fa500000000479f278de67e
\\x36cb097b87611797ed882b55a0926d05	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x375c6b0eb3456d52990c63dafb9bb0a6	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x377b6036ffbd335854bb24d0589ce2a0	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x3782ce041e7591240358a0293f186a70	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x37c50bf83656c288306c45422551d123	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x37e259b1b9377a5dcf3170bc19f9c8bf	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x38a87ae22ef15dc25758af01c038fc34	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x38df55c336b0db7fa9f2b1e94df5d9db	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x3959a58b8ec327189042a3d3db7041b3	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x39d2457da72ee6da39b78a2a3582761f	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x3ab6b41c0289ec4ad8870f9ca89b60ec	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x3b2a168caddadd6ccf30a73f57bfc6a2	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x3bb8e562d5ffd9b6e66a30858679d1db	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x3bd1036ff9190c346b0b4cadbdb4ceaa	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x3c82566d11194e450ebaabb685af80c3	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x3d6163b40d28885519811d59f9114e47	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x3da22421e2c30ad166aab552fb43cf00	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x3f73810a0090e959e922dd7e79d7affa	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x4050a858b35420be02a2f61ed8b995b6	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x406acf6dc52111066125b45ece910455	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x40766de1d54758692ae53b0351e31e93	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x40cef2703422d0fcc832f858950e3c7b	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x41a2dc190fdbab367b6ddba727cb97ba	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x4251cdcf1eb3b17ccf1ad0e9bdb08f67	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x428de7e612c524213dd5a79beafa2948	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x43498da5fbc69d72d7bbbd33e495fa73	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x4529827c0f3db2e9a4f175823ac08389	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x4633f8745ea354151012ac22e72abb39	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x4693192d2cf86f0bcc60e2249124870a	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x46b190ce2fac1cd61a3b722de21e8038	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x470f8028e3c22d08046c0372dbba0b31	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x47c488724aa41d6a39304b288c86a6a0	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x492a97dd97c8f83f4e46de7e654bc203	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x49bd0fd64e265f35ef70c0c3068f87de	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x49ffd349a5712a6b21a0785a25264538	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x4a4a46c4d5e576e148546315997b32bc	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x4b216edad22eb54f3cd39394fc2eb691	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x4bd140683822d4409090bc6a61d12bf1	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x4c210e4d4c0cfdf4b05363bee6645155	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x4c47c645da3977cb14cea3acdf710f72	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x4e13a19aae965f67719e2ac47a06ce41	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x4ee6d6e53e5e23d2136b3b4067ab3144	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x4f7fe7401041c32d2661e1878f46cd7e	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x5074b41a1bbcdebe90306a2c6e822bb2	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x509b129e544d5d6a96a90a91b4dd1dc2	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x50e52d8ad10334456450731546e44457	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x51439e880d762fd6465430c93f363cfd	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x51d68d023bf2103672be193a7e5488be	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x524294a1a13a4f25af6109501de17559	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x524fd3fa6959c6fead72a68d9c248014	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x53ffbd473248492b8338bcaf1a10bd80	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x54394b82987da8627563e9a91989fa19	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x54cb14812134bff13e7c9cb2e87137f7	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x55263ea8091419ddf13e2aefab00cf38	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x555c29c03bb94d36a580abc002ce110c	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x567746859bf06b635cc9f606f5b755f6	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x5694e46893ed0abc06b2dd9cbadb39ab	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x56d118af2eacedbca6e6ece038c52822	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x56dd86de486e3e4735c211ce25e2d0ab	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x57803c429901a49584b7753d68c56ba7	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x5887021331764a6e199ab7397cc34408	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x594a037b52906f28b4bce727aebc4fb7	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x5964a31f7823556f67d95b105041f708	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x5969e9158ce42e1c6384c88aabf81374	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x59ddd954366809234ab7dae120324e7d	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x5a458b9580248c47ddfa6fcba4913857	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x5a6e2746357d600ef206537e324f1a0e	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x5a7e9287263a17c85ec96d56addeb6ca	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x5a896feffc3d588f98e702c947fc74c4	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x5b8c73917838a4f15e771fe4d023a831	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x5b9fa6de23ef8e28658d1b68e5d25b65	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x5c459918dcae851c734dbc564d11a10c	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x5c6470bb22bb5eb4dbb207271a59ab03	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x5ce16c1b4345fb7bcce31cfabd04a094	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x5d07e2c9b2a93109d087ff214e33df8a	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x5d30ad0fa20e3b9d75dab995274573ad	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x5e45f9648b5b4129760ccf739628ddb2	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x5f0faf032a4a5d1ba78fa9b86aeddeb4	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x5f1d8dbb5a96a919d94f9e958928ee09	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x5f578d937f729baa7c07d1d7ba2db7d2	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x5fd0c92198e7fcd84c26e698caeb0bb9	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x5fed04dd829833220913338095e68aa4	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x609263fb2d0e0718b7552366b9437bcb	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x611336b43bd36608d311070243979106	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x62001629536c444dff57b884f8ca3375	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x627f7c9240c6489d0b34cbeeb38f03c4	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x62d7e51d6881d32b598db28db7e4341b	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x6338744f6646aba434b5a4545622aa72	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x644b6023b5f09ab0c5aea6d4c8bb5b27	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x664eeaa3fee32db266f3a548b89155e1	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x670dc2bdf8622ad18bec0b21acf791f7	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x6733d648ea8dfdf6b39c59b2fa752027	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x676ec46f94d9246b9e8f571129247e87	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x6780dc040542a88b21a1df05f08cbeac	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x67c58b4eced459ece5131e45546a9458	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x68163a10efe96ba0f9750784b2320399	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x684db1a935343da08bfc313b6e5db1a7	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x69e702cf294ded79faf0948f9c0cedcf	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x6a5110f905dbe7cf7585e0cd555beb56	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x6ace867ae20f7afde86dca8d905c5389	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x6b342e1dc4810c8c4474ca7b903dbc9e	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x6eb666e146a3cbcbbae5d7511f742008	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x6ee86ead5de084e30a1cc76379aef67e	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x6ef7aaba554fe8cfba6ce5de230e0c51	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x6f2d1c0cfed4fe8506aea3f8c2b49935	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x6f4806f06ecffd7230e7b9a829b6fd74	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x7008ff6c7e6498891120759dbffbf183	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x70e67a893e00b9eb307b7c3452c865e7	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x71035bbdfdbd58e654f78cffb418da5d	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x7129b3a439bda6dcbb30b34cbd42df82	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x713cefa24b4b15fa97cceafa208ca5e9	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x71c31dfbc80b5f0b9a8220c0ef12f06e	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x71d269ab62733906106e0066a1bd5af5	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x72bb9ff7b55c4d2dd21fb73f41ae3a1c	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x7376ca716940159f8a67027306bf77df	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x73cc12f9e40a0461ad06aa7f6eb06b2b	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x75472769fd3a5784c5615a16b4b7d8e4	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x756ffad5d36bbe62e6682ee98cce3dc4	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x757dc0f45ea05c084f12425aa9072733	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x761740c0e0e99eb2f1c09d1e71cf3b7e	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x7717358aead953bd299d0a32881692cb	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x774f62ebde1c93b1506624f8d9346537	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x7884ea4e9570ae4bfd9e9f1e510fdd5b	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x78b145996dba49f2958991772baad089	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x78deb31d9400d8747bb82871e485473b	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x78f5989d9ab7cad1a4e59e298812eb9c	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x79a701092f8da14cad05764490f68fe1	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x79a8a01d968fe285932483af372999ba	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x79a8b70d18d12eedcf8df65c8c55ad6f	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x79fb2a418948775c919c11d80ba83676	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x7a55b4f049f92c3a882768c516e474d2	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x7a84b25a1099e2f538b16c0f8ae42604	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x7a9c304ba9548e7b8ddd6db0395a5740	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x7b00872cf668be3c15203801cc7b8fd7	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x7b29c915d381e1ba2ead5f4699af37b4	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x7b30d558662ab1b23a0ffa0c8f19c8ec	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x7b4eb42772be6e47c21a164306d62da0	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x7bbb260b74f801ca83e8f58c6b386a4f	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x7be4d234ce8fafcfceb58648315d1cf8	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x7c438f01725cf82d909fde4ce408d13d	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x7c460e54bdec9e6475e0ba82291f456b	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x7dac4842ed40b955c2b64a5893cc9f8b	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x7dd6f0d0cc7829d7bf75fa14bc4fd904	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x7dddec135ca627827a2aadb150d228da	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x7e13bb3f07a89ca8ca9c2bcf7f2ea1db	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x7e513ce1237b736497b311d7fd939eb1	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x7e83fb3055a7a373bf119b87093a9a4e	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x7e8b51289d296665909ccc3f552dde2f	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x7ecf0f6dedc8b477eb5a736844a7413e	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x7edb34a10c32412331313bed8b568fd1	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x7ef2134137152482f0ae58de62961a79	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x7ef91b943121173cc97b4c0065989127	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x7f65c466c34f7d3b14ce69b480069802	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x7f7b4375e73af0e3eaed01af25faf177	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x7fe4a136d66c6d6dda81ba6d7cbd800c	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x80230512d8bbb16f865ed8c6d6bab994	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x81310de4dc2ed29a3ce1b2721b971b64	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x815e5ac122208cb14ebbb80599a4cc42	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x81b015b03ed83000b48becd533e48cc4	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x81c2832d2130a5b6f7419c54abcbfc7c	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x81ce65672ff907642ea68fd2a06b4d15	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x82575fb4902ab6173deb88392912fc5e	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x82a07b6975d5da59ff634216c802b667	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x82a3614026c9972211c7f51c52073df5	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x82c76e018f603b77cd66fa0f37d5d9ca	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x832b1c07e8488ecabe87c8c1983ad365	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x840a73fee460e8474dae817589dec0a8	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x84416346296ceb8e56f3d833d5cf1b45	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x85316e777879412a0b3961e8608902a4	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x871dee27a9ad28af7eeef9e280554eac	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x87c1a1ad5d4a97eacddb17e98ff14df9	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x8861a83de1ef220b9beb4556daa64e76	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x88a83c33241585d2002a6f7555307751	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x891dd62965a9f3bae3c919d8752ca1de	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x893af503f16e29083fb09b49e7f50984	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x897024c50decaf270bad5162159ad29d	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x8978e932379a60f3378bf5debc67d7b1	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x89e7689482ab4b53f753acbec89ce6d9	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x8a0c40102c6642747781e3d198d8244d	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x8a5762b51f306949413e1a93379936c9	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x8bf8a2cbb4a54e559be48cf5fd26fc73	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x8c01f6b804417f2f25978f19f6ec1319	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x8c131c4356b7d7b4c7c02cfea5230641	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x8c192699d09f0d9e55894708a5fabe74	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x8c5051debab3bbbc4e3a3a090b85c9e3	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x8c53abd9d89a4a1ad56d605dbff0a5e5	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x8cbe202da4cc780e0e0d993232650ef1	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x8cd923bb3cb6d14820427e6ab7b61ce9	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x8d5f593fdd5fc884b6135c274957d2b2	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x90821b1dc322a6e3b4e3b79a57c0a42e	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x91a6e1ff4edba5753e27406d803a978e	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x91c0ff24f86ad910ff4a8cbde8a57ce1	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x93d042c9af70a09508813ba0ce312377	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x9527d12ef31166699da52e3c06b60ae5	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x952d9dc634d9d5b9202da1e75c438493	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x9546fdcd0cd33895fbc27170483392e9	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x95ace6b5c54f92dd705d542a37aff3b0	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x96a74193d9d26b7ae3f32cb19351f9d2	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x96dc9a1946fe818c3810f2b60eb9432c	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x97e8c0aa910d60ec44cdaa7c21928aab	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x981a95399bfe2951f8feb81878ae143a	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x984ae1558724d64ff933128a10a179ad	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x98850a6e34dc81899a54f88ff2dd000f	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x98a3dac80f6b6dd5ce85e2bf51f7da2e	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x993e68f34737c7da838dd7ddfcad3891	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x998f2bb94f192cfe77edb847aa15e551	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x99b8f9158d7fa80b0acd24c002d19e1a	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x9a7dd3bee51755b7dc2383cd20f285c3	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x9a81567be83530474e36ab7683df38fe	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x9ae9bde180c9df16732fd215b82121a1	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x9b52d4500f91ba30aaa0c3e54c8cf01c	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x9b6554b8c2f3f072fa75f22c878dd522	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x9c2efdb71c8c2a97aa19bded037728dc	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x9c77c30647b1caf6f9e6c27d83c07a75	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x9cb9987fe4ec70cc8fa9bdbb318d199c	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x9d21d9beb30b574cc1f75406fe958b54	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x9d338afc6b35c28a07aa952cb5cd2305	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x9d81efe34d04f624c90f4b3b40615b20	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x9d896892ea5c3aaad5671d2618e28c9e	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x9d9f513adfc84da7c481c3d12a5e580c	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x9f12b5e125b4af6d8a9b854db7e22682	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\x9fec723c101221b66b404c4e3ceb929c	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xa10fafe35c6ebd957c7eb92b4126ef3c	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xa1723fc4619f1a3dd8b2ae4291631aac	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xa2009928cbb3c9166a6287882859161f	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xa24aa45bfeeb2987eef161a93a6e87c5	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xa2600a7a4993f447a30564fa66549317	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xa275dc08c259b1f5b3983cee017a507d	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xa2cdef44dc6e11a0e7bd0ebc2bcf8991	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xa39530dc8687ff614b68913eb2d49f49	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xa3d14a3f8c91c3e07f8a6b4a5ef4504d	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xa48995e031b9feb3adc833c30b6dc377	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xa4abb6997d9dfea8ca1aaf6315d80f02	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xa5024b16431031d5168abd986003eadd	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xa5adbdb498b42637df01ea06aa466f38	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xa6d90ce21a2bf64506750d25879be2a6	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xa762240e6254ab6beb8b06bc127bddf3	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xa7aa880104cbb4da4d39d40718ce798a	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xa823fdc26649eb4dca027933d2a3fdd1	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xa90d9158d3469b7d83e8f9c695aa6c55	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xa96c795b8bc3e06b23d4551c4073e6b4	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xa9e0b83ca9197da3ca20c0ab7f035ad6	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xaa393f8e997410e51455fbaa9a98058a	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xaab92ddd4cd181dc8e0171a59975add0	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xab59cd68ed9298001f950f81682d6460	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xabed8ae9c4be210c3cec696080789ce6	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xac04342898908fc4d2069b3f8641e613	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xac24010d2d3490cc186e1ac570c8f3f7	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xac3c4dcf4e944c1c893774aacc6f123c	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xaccb2b1e435264accaee5d5bf8cd6b0a	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xacce5bcfc921856219e84178e817e7be	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xad28e78dc74931deb2646fc1acf68808	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xae2c61431f5032c25f92b561c86581dc	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xae4e4f3ceff91fd7fdcd264429d4a576	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xae7f1ac8a37633f00b1f49f87880c56b	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xae9ce89dcb42af5fc9e050c510c52c53	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xaf93d861c14c40ac26229bd080053e0b	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xb0bedf5b685b88f3b3819a2a796251c1	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xb29b962c7fdff0f98ee65e8733db5d1b	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xb3534124e2f8bb526cadec536e387184	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xb489382b589665030b76b34313e0af01	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xb495dc51a124199154b13ed5583bc1f1	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xb4c29611556ce54afc3561de3dd95236	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xb5483afba2fb33f83e608fc426ee19e5	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xb572b3ebf866509a33c80b7f64e9457a	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xb5c2845ecb9b1e8e5dd579313702a675	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xb6627ae9c0e3d81dd15ff1d6f7216134	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xb7c8261a075dd9cc551abc1bcb94b54b	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xb867625dc8f40909cff1182096a55684	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xb95bf9302c0b3cd0d6b6abac10a671dd	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xb9c5f287c394386ab167df1bc7a4aa0b	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xb9fb32705953fee93dd2703f9b75d39e	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xba10ee02f398d84fb42a10f101563064	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xba1fdc033f0325675d10da7d046417f7	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xbaf6ae50be283049c906af7ae7b2c64e	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xbcfcd9970429d61fcaef4d8a69be1930	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xbd30f4ecf243ab79351659735f7d68fc	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xbd576379a109f2d7758610ff9f1794f1	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xbdaa11e5d3c8021371293d849e456402	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xbe046acc730b93ca0e2aeddd7b9b31a1	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xbebe45bbd8c9545d46f9f8dbf94b73dd	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xbeccc07fd42528f7b6fa2cfcda8397fe	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xbfa7dee00914b364129e9ced76d50c7a	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xbfbebcc857aa6f76cc2dea01a841bf06	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xbfd601270c86a5a13b569e35ff3c1e6d	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xbff7f3444ab717b4a9615ef9c9abfc3e	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xc070555c983626a25246aed4e7918095	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xc073ec100346e460586668b22daa2091	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xc09447a7888acff6245f367ee3e808d9	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xc12a1ee11cb69cd275a0ff52a68ad4ef	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xc1e2b1271d841ebf5bcfa09616551943	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xc20f0c81d7ab04030f6540b5066ae077	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xc2658cf54f2ed5fef9772f086f5c6fb8	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xc34efe4eb3c58b526e740c7cea64c189	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xc3f9d12151caedf00fe4561d840be43c	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xc61be391396a13cba0d9ad87f1103d1f	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xc690e1e3695ffba022bf4c533fefd0b4	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xc7a18dfa1a5fb41477324d0d480733f1	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xc7b55b07242ce9bb78e491946d994900	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xc82dd41856eff99f9f8affe6e3e97b1f	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xc921c1b6b517cad8ef66e4d612990948	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xc9b6f0b803260a8221bd0fef94c67d47	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xc9f6609fd707700abb64b3d8ece7a79a	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xcc33ca9d5f8f96c68e803fa94d075b21	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xcc87489fb967ab18a35850a3d9d5175a	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xcce32fb363e944574b4b13a6ff1fd0f1	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xcd213ccec294aefa91e688859a88cbe3	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xcd2a000c5452a5aa77f6784858fdb604	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xce020f9584c6e808723fba9c5785a974	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xceada6d8a538d3a6b5492000b4c68762	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xcede6ee5e2e3c3805a86c715ea5048e7	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xcf6cf6c9e375aea99533fd8190129c1f	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xcfa59cfac1da84c5a79b83a16e76467f	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xcff1ad977284aec23d4e869da8001051	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xcff7d58a8b0973561456065879862138	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xd11ba6f1cdacb3c8d968ed85f88bd4ce	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xd15c4e46e585bbc7208adfbac3f7585a	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xd19e9d42b467c0c28b9f0e23bf1244e9	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xd1b02d1d3dbc0cc67dfb468e6f71ad27	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xd1bfc0f626ef95152e9a519f4210b97e	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xd2142a519d082ca60c1fddb0a8983cae	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xd274188ad643ff0d415fef709dc201af	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xd2cd2410abb86a0037b9011bc5d13151	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xd2e5a43c205de10c4b84ed79b8e6f7f4	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xd341014657986d6d770db4c061f6cb20	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xd38c4351d8f51e1dfb502305fb4819fc	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xd43b10d9d953c000dfd5cb083a910711	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xd536af8a8fdeb85d171c0db9aa7ad70f	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xd53b0e333b91f654993cd40b23ce02f4	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xd56344fb5c86aadd748e72f5390d366d	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xd58a8ea388d7b034d82e39eb6138fdf5	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xd5d0a1e2414fb4055ee585820f44be85	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xd6396aee0cd2d7163a347ba4b23edab2	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xd67b689804f0d7c3f286667f551f360e	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xd6aed00a6698fd5a0bda595c69ce16e9	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xd6b88d7b1f1f2dd1519246194acf8602	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xd6d3fb3567f9b19cbf07164b15d855ea	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xd6db7fe62cac80f8340587c851269991	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xd7ba4734447ccf52568375fd3384764e	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xd8ae78359199306d446ab0b019bca33e	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xd8dc61f781bb744dab10a28e9cdb2107	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xd8eb6bd81b771b2b5d2f936b9ca3be15	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xda55b37a4dff6a11c579dbfd4861c94a	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xda7291c7783d172ddef96bf73dab09da	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xdb35763053ee90142a32970bf51f9f13	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xdb3b211128dd1458b5e42410bcfb2b83	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xdbbcc00e801dafa580230db2f98fd141	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xdc2d71938840aee7cbf0791517bae552	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xdc427d26670a87c5a10ba4629d625db7	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xdc4788b37fadc167e21b40bae6c15142	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xdc527cdceaf1086a1bbc6c189b352e1a	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xdc761591a72a1394c1117124ed9cffaa	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xdc9ba102f3faff0a3f04d11a3f0af0eb	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xde5a17bec9f659da28846dd2d0a5844f	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xdeeae89de7de301c2cafdc30afb484e2	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xdf2854c01025497e013bda3955438bdb	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xdf9f5e037919a034391edafa32b965ab	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xdfe4243f091bcba0f3d6e42955cd79b2	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xe0909b8092456cc4c1cb88e3bd9ba9f9	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xe112c4453354175488af52d4773815bf	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xe17453fb4f7fac5029f87fd13f5a0dbd	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xe3680c92f9ddede5c1fd3935f1070187	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xe4c8c4aeb72bf316c87b4d30bb4b9b48	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xe5bf3a8ef4e9508b5cc7278b03f31879	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xe6056913c1cdb64887363b81c29c0ab9	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xe61869e51b93e2bf366c2e5416ed00bd	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xe74f7b9fa8f928f8c10b5493cf5a700d	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xe80e4c40d08061072346fff7d33dbff1	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xe8995fdf60136d68e3a1f46c3b658c79	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xe911baefbd0605c25ccf42a288d0fd89	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xe9c200075bc3fbf4c5314c227be8fe78	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xeabef146d7b89246905d51a4d93253a8	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xead19fb5f65e8e5a9b61d1a528a386d8	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xebbe69a32b47e21d1c38eb10d890313c	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xec071b5fae15f817294fcfd9a964eced	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xec118c5ef5582aafe37984e4f5eb262d	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xed67bb7377438fb4e0c9659d044e2921	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xedf3b7e67bdae161cf755ba2da636706	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xef340f147de5b00ae755bccbe9fee4a9	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xef45313215cd43860db827942fe47d3a	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xef8013e5d7202c17da2df95aebb924ff	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xf086ea178425cc768414aa6a42d4b91c	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xf0f29168559efaef195e4cef1bf28152	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xf1fcd835f62f296ee1a74fc9f59931fd	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xf20db0e6f9943776e315fd8465f16b7f	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xf29e44c5536b541f4e9cdeb0b4b5d21d	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xf32afb996f7f7791d338fa8025d85431	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xf418b7c5c13c1dbd876871815adb87ed	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xf4790112c2e89781c10bf8b80cf38119	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xf4c6a7865abd80c4eef6180c1966202d	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xf4dc1e5d12fd3292f1ac4910eb3093b0	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xf53a2f2d519203d2d5d6aee4c1385464	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xf59be201bdc612dea6ba5b984710837b	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xf5f9e0b1c8e27411c10ad989004f8e0f	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xf6376b94efad0d98e6a76bfd0473f894	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xf63bfd68ba87452280f6f581bbfbd78c	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xf66728a8311e48978b373977d2dd7667	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xf696b4ece9023d13e21e0c54d92f2d46	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xf74cf82093f5039863c013abc2d4d9a7	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xf765315de5bb9ea06099b587545d6582	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xf7c7ff927036fb3ef7ba07a3b3228444	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xf8bde2f5f8af0f2ad96ab50cea6731d4	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xfa95107098847e7a32590d5198d8f460	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xfb9b07bb6fd500e4f3b3f15d9a10d57f	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xfc272baf77577a40644bd5779940d416	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xfc9733436563a5308d8d7f919b76850b	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xfe4313b6f47775436fb17f1edf06f871	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xfe46d8bff34932512bddb998bd025a34	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xfea61118a0f9fff5e0501f6c23dd3d7c	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xfec9eb18586599f56c0079febb4739ff	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xfef006e2f9600ddaecddf9cd8470e877	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xff02ded685f863211c215770bff16582	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xff076aa5ba927730c91ce3b8261b4652	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\\xff72db9f009554135d64f18cf0f5e432	1	\\x0b010180a5cdc0cb330103240101009e9537955000000000e0
\.

COPY format_2.search_segments (namespace, bucket, segment, terms) FROM stdin;
crowd	0	1	\\x028004000000
crowd	1	1	\\x028004000000
crowd	2	1	\\x028004000000
crowd	3	1	\\x028004000000
crowd	4	1	\\x028004000000
crowd	5	1	\\x028004000000
crowd	6	1	\\x028004000000
crowd	7	1	\\x028004000000
crowd	8	1	\\x028004000000
crowd	9	1	\\x028004000000
crowd	10	1	\\x028004000000
crowd	11	1	\\x028004000000
crowd	12	1	\\x028004000000
crowd	13	1	\\x028004000000
crowd	14	1	\\x028004000000
crowd	15	1	\\x028004000000
crowd	16	1	\\x028004000000
crowd	17	1	\\x028004000000
crowd	18	1	\\x028004000000
crowd	19	1	\\x028004000000
crowd	20	1	\\x028004000000
crowd	21	1	\\x028004000000
crowd	22	1	\\x028004000000
crowd	23	1	\\x028004000000
crowd	24	1	\\x028004000000
crowd	25	1	\\x028004000000
crowd	26	1	\\x028004000000
crowd	27	1	\\x028004000000
crowd	28	1	\\x028004000000
crowd	29	1	\\x028004000000
crowd	30	1	\\x0280040162009001658b72000000009030
crowd	31	1	\\x028004000000
crowd	32	1	\\x028004000000
crowd	33	1	\\x02800401620040c3166fa5000000009030
crowd	34	1	\\x028004000000
crowd	35	1	\\x028004000000
crowd	36	1	\\x028004000000
crowd	37	1	\\x028004000000
crowd	38	1	\\x028004000000
crowd	39	1	\\x028004000000
crowd	40	1	\\x028004000000
crowd	41	1	\\x028004000000
crowd	42	1	\\x028004000000
crowd	43	1	\\x028004000000
crowd	44	1	\\x028004000000
crowd	45	1	\\x028004000000
crowd	46	1	\\x028004000000
crowd	47	1	\\x028004000000
crowd	48	1	\\x028004000000
crowd	49	1	\\x028004000000
crowd	50	1	\\x028004000000
crowd	51	1	\\x028004000000
crowd	52	1	\\x028004000000
crowd	53	1	\\x028004000000
crowd	54	1	\\x028004000000
crowd	55	1	\\x028004000000
crowd	56	1	\\x028004000000
crowd	57	1	\\x028004018004009e953795500000000000ffffffffffffffffffffffffffffffffffffffffffffffffffebffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff80
crowd	58	1	\\x028004000000
crowd	59	1	\\x028004000000
crowd	60	1	\\x028004000000
crowd	61	1	\\x028004000000
crowd	62	1	\\x028004000000
crowd	63	1	\\x028004000000
\.

COPY format_2.shown_checkpoints (conversation, id) FROM stdin;
\\xc5afd43d77d659b3b84015e551625b81	2
\.

COPY format_2.spent_notes (conversation, seq, id, created_at, added_after, origin, spent_after, content) FROM stdin;
\\xab353824cb8796cf2597cc4aaa10044f	2	1	1772614800000	1	memory	0	\\x22416461206c696b657320747261696e732e22
\.

COPY format_2.staged_deliveries (conversation, "position", id, channel, payload) FROM stdin;
\.

COPY format_2.staged_state (conversation, name, revision, updated_at, builds_on, value) FROM stdin;
\.

COPY format_2.state (conversation, name, revision, updated_at, value) FROM stdin;
\\xed36ab44eb39cd4e1902df9af72df465	plan	1	1772614800000	\\x22676f6c6422
\\x46cb0bdd25a242593868000c7cc19b12	claude/part/0000000000	1	1772614800000	\\x7b2261667465725f736571223a302c226c696e6573223a5b7b226d657373616765223a7b226964223a2275222c22696e646578223a302c2275756964223a2275222c22706172656e74223a6e756c6c7d7d2c7b2277686f6c65223a7b2274797065223a2270726f6772657373222c2275756964223a2270222c22706172656e7455756964223a2275227d7d2c7b226d657373616765223a7b226964223a2261222c22696e646578223a302c2275756964223a2261222c22706172656e74223a2270227d7d5d7d
\\x46cb0bdd25a242593868000c7cc19b12	claude/link/7a38a0acf14578d24904	2	1772614800000	\\x7b226d657373616765223a2275222c2270726f6d7074223a2275227d
\\x46cb0bdd25a242593868000c7cc19b12	claude/link/a05904b7767409555593	3	1772614800000	\\x7b226d657373616765223a2275222c2270726f6d7074223a2275227d
\\x46cb0bdd25a242593868000c7cc19b12	claude/link/57feb47890e14caeeef4	4	1772614800000	\\x7b226d657373616765223a2261222c2270726f6d7074223a2275227d
\\x46cb0bdd25a242593868000c7cc19b12	claude/head/9a5fa95fff795c83464c	5	1772614800000	\\x7b226b6579223a7b2270726f6a656374223a2270726f6a656374222c2273657373696f6e223a2273657373696f6e222c2273756270617468223a6e756c6c7d2c227061727473223a312c226c696e6b223a7b226d657373616765223a2261222c2270726f6d7074223a2275227d2c2262696c6c6564223a6e756c6c2c227375627061746873223a5b5d7d
\\x8bf3a068b06f45ee913cd083db44be40	held	1	1772614800000	\\x5b227475726e5f383965303833653233373133663634353034323830346561222c312c227265706c795f313538343237616466633833386663366263373338333234225d
\\x8bf3a068b06f45ee913cd083db44be40	begun	2	1772614800000	\\x227265706c795f35393036373134616261363133323232323130656437303622
\\x8bf3a068b06f45ee913cd083db44be40	stopped	3	1772614800000	\\x227265706c795f34663530346235663139633962373730663165363866346522
\\x4bf25976b4b1651013b5eec26d5df9fd	upload	1	1772614800000	\\x227475726e73746f72652d6d656469613a343862343738383765383134663965613964373632313764613766323732663337363637636235616366656335333833633866343265333038303265326132382e333132362e706e672e313238307838303022
\\x4bf25976b4b1651013b5eec26d5df9fd	key	2	1772614800000	\\x2274736b5f6663643134653933393937613137373532313333393931373238303736623333393135363131303039633334373161303566356335313037663035613435633722
\.

COPY format_2.summaries (conversation, kind, through_seq, created_at, set_aside, content) FROM stdin;
\.

COPY format_2.turn_waiters (conversation, id, "position", seen_at) FROM stdin;
\.

COPY format_2.turns (conversation, id, namespace, conversation_id, created_at, first_seq, direct, state, changed, timed_out, resumed_with, attempt, failures, attempt_limit, token, worker, lease, due_at, deadline, error, approvals, waiting_for) FROM stdin;
\\xc82a4670ac9761a4a48e19fdedd9f436	turn_2fc0a679c231df0e76d2621b	turns	refunds	1772614800000	1	0	suspended	1772614800000028	0	\N	1	0	\N	2	\N	300000	\N	1772618400000	\N	\\x5b7b226964223a2261222c226e616d65223a22726566756e64222c22617267756d656e7473223a7b7d2c22736571223a322c227374617465223a22617070726f766564222c22726561736f6e223a224f6e6c79206f6e63652e227d2c7b226964223a2262222c226e616d65223a22726566756e64222c22617267756d656e7473223a7b7d2c22736571223a322c227374617465223a2277616974696e67222c22726561736f6e223a6e756c6c7d5d	\\x7b2261736b223a22576869636820636172643f227d
\\xfafe67cfcb44a4738fa9eac67db8b6a8	turn_89e083e23713f645042804ea	replies	streaming	1772614800000	1	1	running	1772614800000043	0	\N	1	0	\N	1	\N	3600000	1772618400000	1772618400000	\N	\N	\N
\.

COPY format_2.turnstore_format (version, rules) FROM stdin;
2	\\x7b22726564616374223a747275652c2273656372657473223a5b5d2c226576656e745f726574656e74696f6e223a3530307d
\.

COPY format_2.unfinished_forks (conversation, namespace, conversation_id, source, started, shift) FROM stdin;
\.

COPY format_2.unindexed (conversation, to_seq, from_seq, namespace) FROM stdin;
\\xc82a4670ac9761a4a48e19fdedd9f436	9223372036854775807	1	turns
\\xc5afd43d77d659b3b84015e551625b81	9223372036854775807	1	adapters
\\x46cb0bdd25a242593868000c7cc19b12	9223372036854775807	1	adapters
\\xfafe67cfcb44a4738fa9eac67db8b6a8	9223372036854775807	1	replies
\\xae925a0cd602103b570c724cb2d231d8	9223372036854775807	1	replies
\\x370439ee0670888f5c4c8e89f9973eb5	9223372036854775807	1	replies
\\x19c89019c0e0b5e29da73723ec606fa0	9223372036854775807	1	replies
\.

COPY format_2.unnumbered_events (namespace, arrival, conversation, conversation_id, kind, created_at, data) FROM stdin;
\.

COPY format_2.usage (conversation, seq, id, namespace, created_at, purpose, model, input_tokens, output_tokens, cache_read_tokens, cache_write_tokens, reasoning_tokens) FROM stdin;
\\xab353824cb8796cf2597cc4aaa10044f	2	\\xf3ee580a59ece7462b1b1737ef4488a5	default	1772614800000	reply	gpt-5	30	9	4	0	2
\\xab353824cb8796cf2597cc4aaa10044f	5	\\x5984bf3fdd6b13014f49f1de9dff36f6	default	1772614800000	reply	gpt-5	40	9	4	0	2
\.

COPY format_2.usage_backlog (conversation, namespace, created_at, next_seq) FROM stdin;
\.

COPY format_2.vector_models (conversation, name, sketch, revision) FROM stdin;
\\x4766b4ddae38c13662c96f3fa3978d0a	\\x51b8d0c7427c9a42c1213af4d297db4c	\\x828510881d9bcab42bf07d2f9c524385	3
\\x5a02b7d186e31e672938312404713a65	\\x51b8d0c7427c9a42c1213af4d297db4c	\\x828510881d9bcab42bf07d2f9c524385	1
\\xab353824cb8796cf2597cc4aaa10044f	\\x51b8d0c7427c9a42c1213af4d297db4c	\\x828510881d9bcab42bf07d2f9c524385	9
\\xff87271b019f81204d0144da6ba9e7dd	\\x51b8d0c7427c9a42c1213af4d297db4c	\\x828510881d9bcab42bf07d2f9c524385	1
\.

COPY format_2.vectors (conversation, seq, vector) FROM stdin;
\\x4766b4ddae38c13662c96f3fa3978d0a	2	\\x007f007f00
\\x4766b4ddae38c13662c96f3fa3978d0a	3	\\x7f007f0000
\\x5a02b7d186e31e672938312404713a65	1	\\x7f7f7f0000
\\xab353824cb8796cf2597cc4aaa10044f	1	\\x7f00400000
\\xab353824cb8796cf2597cc4aaa10044f	2	\\x007f007f00
\\xab353824cb8796cf2597cc4aaa10044f	3	\\x007f000000
\\xff87271b019f81204d0144da6ba9e7dd	1	\\x7f7f7f0000
\.

COPY format_2.write_keys (conversation, key, request, created_at, result, tenant, has_popped) FROM stdin;
\\xab353824cb8796cf2597cc4aaa10044f	pop	\\xc8a31aa410294b2a39e1c9107b9da1fe	1772614800000	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a224e65766572206d696e64227d	default	1
\.

SELECT pg_catalog.setval('format_2.unnumbered_events_arrival_seq', 1091, true);

ALTER TABLE ONLY format_2.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (namespace, account);

ALTER TABLE ONLY format_2.api_keys
    ADD CONSTRAINT api_keys_pkey PRIMARY KEY (secret_hash);

ALTER TABLE ONLY format_2.branches
    ADD CONSTRAINT branches_pkey PRIMARY KEY (conversation, last_seq);

ALTER TABLE ONLY format_2.checkpoint_messages
    ADD CONSTRAINT checkpoint_messages_pkey PRIMARY KEY (conversation, number);

ALTER TABLE ONLY format_2.checkpoint_parts
    ADD CONSTRAINT checkpoint_parts_pkey PRIMARY KEY (conversation, digest);

ALTER TABLE ONLY format_2.checkpoint_writes
    ADD CONSTRAINT checkpoint_writes_pkey PRIMARY KEY (conversation, graph, checkpoint, task);

ALTER TABLE ONLY format_2.checkpoints
    ADD CONSTRAINT checkpoints_pkey PRIMARY KEY (conversation, graph, id);

ALTER TABLE ONLY format_2.compactions
    ADD CONSTRAINT compactions_pkey PRIMARY KEY (conversation, through_seq);

ALTER TABLE ONLY format_2.conversations
    ADD CONSTRAINT conversations_pkey PRIMARY KEY (key);

ALTER TABLE ONLY format_2.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (conversation, id);

ALTER TABLE ONLY format_2.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (namespace, "position");

ALTER TABLE ONLY format_2.feeds
    ADD CONSTRAINT feeds_pkey PRIMARY KEY (namespace);

ALTER TABLE ONLY format_2.inbox
    ADD CONSTRAINT inbox_pkey PRIMARY KEY (conversation, due_at, "position");

ALTER TABLE ONLY format_2.items
    ADD CONSTRAINT items_pkey PRIMARY KEY (namespace, path, name);

ALTER TABLE ONLY format_2.media
    ADD CONSTRAINT media_pkey PRIMARY KEY (namespace, digest);

ALTER TABLE ONLY format_2.media_uses
    ADD CONSTRAINT media_uses_pkey PRIMARY KEY (conversation, seq, digest);

ALTER TABLE ONLY format_2.message_blocks
    ADD CONSTRAINT message_blocks_pkey PRIMARY KEY (conversation, block);

ALTER TABLE ONLY format_2.message_ids
    ADD CONSTRAINT message_ids_pkey PRIMARY KEY (conversation, id);

ALTER TABLE ONLY format_2.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (conversation, seq);

ALTER TABLE ONLY format_2.notes
    ADD CONSTRAINT notes_pkey PRIMARY KEY (conversation, id);

ALTER TABLE ONLY format_2.opaque_runs
    ADD CONSTRAINT opaque_runs_pkey PRIMARY KEY (conversation, first_seq);

ALTER TABLE ONLY format_2.past_usage
    ADD CONSTRAINT past_usage_pkey PRIMARY KEY (namespace, created_at, id);

ALTER TABLE ONLY format_2.pins
    ADD CONSTRAINT pins_pkey PRIMARY KEY (conversation, name);

ALTER TABLE ONLY format_2.replies
    ADD CONSTRAINT replies_pkey PRIMARY KEY (conversation, id);

ALTER TABLE ONLY format_2.reply_chunks
    ADD CONSTRAINT reply_chunks_pkey PRIMARY KEY (conversation, reply, end_count);

ALTER TABLE ONLY format_2.routes
    ADD CONSTRAINT routes_pkey PRIMARY KEY (conversation);

ALTER TABLE ONLY format_2.scenes
    ADD CONSTRAINT scenes_pkey PRIMARY KEY (namespace, chat);

ALTER TABLE ONLY format_2.search_chunks
    ADD CONSTRAINT search_chunks_pkey PRIMARY KEY (conversation, first_seq);

ALTER TABLE ONLY format_2.search_postings
    ADD CONSTRAINT search_postings_pkey PRIMARY KEY (conversation, first_seq);

ALTER TABLE ONLY format_2.search_segments
    ADD CONSTRAINT search_segments_pkey PRIMARY KEY (namespace, bucket, segment);

ALTER TABLE ONLY format_2.shown_checkpoints
    ADD CONSTRAINT shown_checkpoints_pkey PRIMARY KEY (conversation);

ALTER TABLE ONLY format_2.spent_notes
    ADD CONSTRAINT spent_notes_pkey PRIMARY KEY (conversation, seq, id);

ALTER TABLE ONLY format_2.staged_deliveries
    ADD CONSTRAINT staged_deliveries_pkey PRIMARY KEY (conversation, "position");

ALTER TABLE ONLY format_2.staged_state
    ADD CONSTRAINT staged_state_pkey PRIMARY KEY (conversation, name);

ALTER TABLE ONLY format_2.state
    ADD CONSTRAINT state_pkey PRIMARY KEY (conversation, name);

ALTER TABLE ONLY format_2.summaries
    ADD CONSTRAINT summaries_pkey PRIMARY KEY (conversation, kind);

ALTER TABLE ONLY format_2.turn_waiters
    ADD CONSTRAINT turn_waiters_pkey PRIMARY KEY (conversation, id);

ALTER TABLE ONLY format_2.turns
    ADD CONSTRAINT turns_pkey PRIMARY KEY (conversation, id);

ALTER TABLE ONLY format_2.unfinished_forks
    ADD CONSTRAINT unfinished_forks_pkey PRIMARY KEY (conversation);

ALTER TABLE ONLY format_2.unindexed
    ADD CONSTRAINT unindexed_pkey PRIMARY KEY (conversation, to_seq);

ALTER TABLE ONLY format_2.unnumbered_events
    ADD CONSTRAINT unnumbered_events_pkey PRIMARY KEY (namespace, arrival);

ALTER TABLE ONLY format_2.usage_backlog
    ADD CONSTRAINT usage_backlog_pkey PRIMARY KEY (conversation);

ALTER TABLE ONLY format_2.usage
    ADD CONSTRAINT usage_pkey PRIMARY KEY (conversation, seq, id);

ALTER TABLE ONLY format_2.vector_models
    ADD CONSTRAINT vector_models_pkey PRIMARY KEY (conversation);

ALTER TABLE ONLY format_2.vectors
    ADD CONSTRAINT vectors_pkey PRIMARY KEY (conversation, seq);

ALTER TABLE ONLY format_2.write_keys
    ADD CONSTRAINT write_keys_pkey PRIMARY KEY (conversation, key);

CREATE INDEX api_keys_by_conversation ON format_2.api_keys USING btree (namespace, conversation_id);

CREATE INDEX api_keys_expiring ON format_2.api_keys USING btree (expires_at) WHERE (expires_at IS NOT NULL);

CREATE INDEX branches_by_first_seq ON format_2.branches USING btree (conversation, first_seq);

CREATE INDEX branches_by_parent ON format_2.branches USING btree (conversation, parent, version);

CREATE INDEX branches_chosen ON format_2.branches USING btree (conversation, parent) WHERE (chosen = 1);

CREATE INDEX checkpoint_messages_by_seq ON format_2.checkpoint_messages USING btree (conversation, seq) WHERE (seq IS NOT NULL);

CREATE INDEX checkpoints_by_id ON format_2.checkpoints USING btree (id);

CREATE INDEX conversations_by_contact ON format_2.conversations USING btree (namespace, contact, key) WHERE (contact IS NOT NULL);

CREATE INDEX conversations_by_update ON format_2.conversations USING btree (namespace, status, updated, id) WHERE (namespace IS NOT NULL);

CREATE INDEX conversations_ready ON format_2.conversations USING btree (namespace, ready) WHERE (ready IS NOT NULL);

CREATE INDEX conversations_ready_anywhere ON format_2.conversations USING btree (ready) WHERE (ready IS NOT NULL);

CREATE INDEX deliveries_by_conversation ON format_2.deliveries USING btree (conversation, state, changed, id);

CREATE INDEX deliveries_by_lane ON format_2.deliveries USING btree (conversation, channel, "position") WHERE ("position" IS NOT NULL);

CREATE INDEX deliveries_by_state ON format_2.deliveries USING btree (state, namespace, changed, id);

CREATE INDEX deliveries_ready ON format_2.deliveries USING btree (namespace, ready) WHERE (ready IS NOT NULL);

CREATE INDEX deliveries_ready_anywhere ON format_2.deliveries USING btree (ready) WHERE (ready IS NOT NULL);

CREATE INDEX deliveries_ready_anywhere_by_channel ON format_2.deliveries USING btree (channel, ready) WHERE (ready IS NOT NULL);

CREATE INDEX deliveries_ready_by_channel ON format_2.deliveries USING btree (channel, namespace, ready) WHERE (ready IS NOT NULL);

CREATE INDEX events_by_conversation ON format_2.events USING btree (conversation, "position") WHERE (filed IS NOT NULL);

CREATE INDEX items_by_expiry ON format_2.items USING btree (namespace, expires_at) WHERE (expires_at IS NOT NULL);

CREATE INDEX media_uses_by_digest ON format_2.media_uses USING btree (conversation, digest, seq);

CREATE INDEX media_uses_by_media ON format_2.media_uses USING btree (namespace, digest);

CREATE INDEX messages_standing ON format_2.messages USING btree (conversation, standing, seq) WHERE (standing IS NOT NULL);

CREATE INDEX messages_transient ON format_2.messages USING btree (conversation, transient) WHERE (transient IS NOT NULL);

CREATE INDEX past_usage_by_contact ON format_2.past_usage USING btree (namespace, contact) WHERE (contact IS NOT NULL);

CREATE INDEX replies_ended ON format_2.replies USING btree (due_at) WHERE (ending IS NOT NULL);

CREATE INDEX routes_by_chat ON format_2.routes USING btree (namespace, chat, "position");

CREATE INDEX scenes_by_seen ON format_2.scenes USING btree (namespace, last_seen, chat);

CREATE INDEX search_chunks_by_segment ON format_2.search_chunks USING btree (namespace, segment, slot, conversation, first_seq);

CREATE INDEX turns_by_conversation ON format_2.turns USING btree (conversation, state, changed, id);

CREATE INDEX turns_by_state ON format_2.turns USING btree (state, namespace, changed, id);

CREATE INDEX turns_waiting ON format_2.turns USING btree (conversation, changed) WHERE (state = 'waiting'::text);

CREATE INDEX unfinished_forks_by_source ON format_2.unfinished_forks USING btree (source);

CREATE INDEX unindexed_by_namespace ON format_2.unindexed USING btree (namespace, conversation);

CREATE INDEX usage_backlog_by_age ON format_2.usage_backlog USING btree (namespace, created_at);

CREATE UNIQUE INDEX usage_by_time ON format_2.usage USING btree (namespace, created_at, id);

