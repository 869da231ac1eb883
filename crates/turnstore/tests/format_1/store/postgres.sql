
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE SCHEMA format_1;

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE format_1.accounts (
    namespace text NOT NULL COLLATE pg_catalog."C",
    account text NOT NULL COLLATE pg_catalog."C",
    last_conversation bytea,
    last_activity_at bigint,
    last_inbound_at bigint,
    last_outbound_at bigint
);

CREATE TABLE format_1.api_keys (
    hash bytea NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    namespace text NOT NULL COLLATE pg_catalog."C",
    name text COLLATE pg_catalog."C",
    read_only bigint NOT NULL,
    private_summaries bigint NOT NULL,
    created_at bigint NOT NULL
);

CREATE TABLE format_1.compactions (
    conversation bytea NOT NULL,
    through_seq bigint NOT NULL,
    created_at bigint NOT NULL,
    message_count bigint NOT NULL,
    summary text NOT NULL COLLATE pg_catalog."C"
);

CREATE TABLE format_1.conversations (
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
    edited bigint,
    last_ticket bigint DEFAULT 0 NOT NULL,
    state_revision bigint DEFAULT 0 NOT NULL,
    turn text COLLATE pg_catalog."C",
    token bigint,
    lease_until bigint,
    open_seq bigint,
    ready bigint,
    last_user_text text COLLATE pg_catalog."C",
    metadata bytea
);

CREATE TABLE format_1.deliveries (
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

CREATE TABLE format_1.events (
    namespace text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    conversation bytea NOT NULL,
    conversation_id text COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    filed bigint,
    data bytea
);

CREATE TABLE format_1.feeds (
    namespace text NOT NULL COLLATE pg_catalog."C"
);

CREATE TABLE format_1.inbox (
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

CREATE TABLE format_1.message_blocks (
    conversation bytea NOT NULL,
    block bigint NOT NULL,
    first_seq bigint NOT NULL,
    last_seq bigint NOT NULL,
    size bigint NOT NULL,
    data bytea NOT NULL
);

CREATE TABLE format_1.message_ids (
    conversation bytea NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    seq bigint,
    first_hash bytea NOT NULL,
    last_hash bytea
);

CREATE TABLE format_1.messages (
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
    block_share bigint,
    details bytea,
    payload bytea
);

CREATE TABLE format_1.notes (
    conversation bytea NOT NULL,
    id bigint NOT NULL,
    created_at bigint NOT NULL,
    origin text COLLATE pg_catalog."C",
    spent_after bigint,
    content bytea NOT NULL
);

CREATE TABLE format_1.pins (
    conversation bytea NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    tail bigint NOT NULL,
    updated_at bigint NOT NULL,
    content bytea NOT NULL
);

CREATE TABLE format_1.routes (
    conversation bytea NOT NULL,
    namespace text NOT NULL COLLATE pg_catalog."C",
    conversation_id text NOT NULL COLLATE pg_catalog."C",
    chat text NOT NULL COLLATE pg_catalog."C",
    account text NOT NULL COLLATE pg_catalog."C",
    platform text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    chat_id text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL
);

CREATE TABLE format_1.scenes (
    namespace text NOT NULL COLLATE pg_catalog."C",
    chat text NOT NULL COLLATE pg_catalog."C",
    account text NOT NULL COLLATE pg_catalog."C",
    platform text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    chat_id text NOT NULL COLLATE pg_catalog."C",
    seen bigint NOT NULL,
    admission text NOT NULL COLLATE pg_catalog."C",
    reply_mode text NOT NULL COLLATE pg_catalog."C",
    force_turn bigint NOT NULL,
    force_after bigint NOT NULL,
    chat_name text COLLATE pg_catalog."C",
    sender text COLLATE pg_catalog."C",
    sender_name text COLLATE pg_catalog."C",
    agent text COLLATE pg_catalog."C",
    settings bytea NOT NULL
);

CREATE TABLE format_1.search_chunks (
    conversation bytea NOT NULL,
    first_seq bigint NOT NULL,
    last_seq bigint NOT NULL,
    namespace text NOT NULL COLLATE pg_catalog."C",
    size bigint NOT NULL,
    growing bigint NOT NULL,
    shelf bigint NOT NULL,
    slot bigint NOT NULL
);

CREATE TABLE format_1.search_postings (
    conversation bytea NOT NULL,
    first_seq bigint NOT NULL,
    postings bytea NOT NULL
);

CREATE TABLE format_1.search_shelves (
    namespace text NOT NULL COLLATE pg_catalog."C",
    bucket bigint NOT NULL,
    shelf bigint NOT NULL,
    terms bytea NOT NULL
);

CREATE TABLE format_1.staged_deliveries (
    conversation bytea NOT NULL,
    "position" bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    channel text NOT NULL COLLATE pg_catalog."C",
    payload bytea NOT NULL
);

CREATE TABLE format_1.staged_state (
    conversation bytea NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    revision bigint NOT NULL,
    updated_at bigint NOT NULL,
    builds_on bigint,
    value bytea
);

CREATE TABLE format_1.state (
    conversation bytea NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    revision bigint NOT NULL,
    updated_at bigint NOT NULL,
    value bytea NOT NULL
);

CREATE TABLE format_1.summaries (
    conversation bytea NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    through_seq bigint NOT NULL,
    created_at bigint NOT NULL,
    set_aside bigint NOT NULL,
    content bytea NOT NULL
);

CREATE TABLE format_1.turns (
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
    error text COLLATE pg_catalog."C"
);

CREATE TABLE format_1.turnstore_format (
    version bigint NOT NULL
);

CREATE TABLE format_1.unindexed (
    conversation bytea NOT NULL,
    to_seq bigint NOT NULL,
    from_seq bigint NOT NULL,
    namespace text NOT NULL COLLATE pg_catalog."C"
);

CREATE TABLE format_1.unnumbered_events (
    namespace text NOT NULL COLLATE pg_catalog."C",
    arrival bigint NOT NULL,
    conversation bytea NOT NULL,
    conversation_id text COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    data bytea
);

ALTER TABLE format_1.unnumbered_events ALTER COLUMN arrival ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME format_1.unnumbered_events_arrival_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE format_1.write_keys (
    conversation bytea NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    request bytea NOT NULL,
    created_at bigint NOT NULL,
    result bytea NOT NULL
);

COPY format_1.accounts (namespace, account, last_conversation, last_activity_at, last_inbound_at, last_outbound_at) FROM stdin;
channels	bot	\\xe80fc5e5e1b941f4a3bb010e7aae6d54	1772614800000	1772614800000	1772539200000
\.

COPY format_1.api_keys (hash, id, namespace, name, read_only, private_summaries, created_at) FROM stdin;
\\x1864d771b9ed4676378302fd3ec31647	key_4cc71d6b0a6dafff9638b37d	default	dashboard	1	1	1772614800000
\.

COPY format_1.compactions (conversation, through_seq, created_at, message_count, summary) FROM stdin;
\\x54710d9b37ad30002317013ef74cf3ee	4	1772442000000	4	Ada's order is on its way.
\.

COPY format_1.conversations (key, namespace, id, status, created_at, ended_at, reopened_at, contact, contact_name, direction, updated, revision, last_seq, message_count, raw_end, slim_end, last_user_seq, edited, last_ticket, state_revision, turn, token, lease_until, open_seq, ready, last_user_text, metadata) FROM stdin;
\\x86ac1047a1ad614a28694da3593702d8	default	fork	active	1772442000000	\N	\N	\N	\N	\N	1772442000000006	1	1	1	35	35	1	0	0	0	\N	\N	\N	\N	\N	Where is my parcel?	\\x7b7d
\\x4766b4ddae38c13662c96f3fa3978d0a	default	formats	active	1772614800000	\N	\N	\N	\N	\N	1772614800000008	8	8	8	166	166	8	0	0	0	\N	\N	\N	\N	\N	Clicked the button	\N
\\x40a77d7f77c499b0e26466284463c6bc	\N	\N	active	0	\N	\N	\N	\N	\N	0	2	2	0	0	0	\N	1772614800000	0	0	\N	\N	\N	\N	\N	\N	\N
\\xe8995fdf60136d68e3a1f46c3b658c79	crowd	6	active	1772614800000	\N	\N	\N	\N	\N	1772614800000013	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x59cd3dac7ecf0dea2c9856b7b6df1c8f	default	thinking	active	1772614800000	\N	\N	\N	\N	\N	1772614800000027	4	3	3	114	114	1	0	1	0	\N	\N	\N	\N	\N	Track it	\N
\\x667e0ad33a72715be71b115c25870d9e	default	support	active	1772614800000	\N	\N	ada@example.com	Ada	inbound	1772614800000020	10	6	5	64	64	3	1772614800001	3	2	\N	\N	\N	\N	1772618400000000	Typo	\\x7b22706c616e223a22676f6c64227d
\\x85963ae8ae88de63cd334ae9afc4a013	default	concluded	concluded	1772614800000	1772614800000	\N	\N	\N	\N	1772614800000029	1	1	1	30	30	1	0	0	0	\N	\N	\N	\N	\N	Shall we meet?	\N
\\xb13b0132551fd0171bf302b9440d5410	default	timed-out	timed_out	1772614800000	1772614800000	\N	\N	\N	\N	1772614800000031	1	1	1	30	30	1	0	0	0	\N	\N	\N	\N	\N	Shall we meet?	\N
\\x25142f5cfb2c52ad37a7d63fe5cf0f15	default	unsummarized	concluded	1772614800000	1772614800000	\N	\N	\N	\N	1772614800000033	1	1	1	30	30	1	0	0	0	\N	\N	\N	\N	\N	Shall we meet?	\N
\\x67c18f1137665c7e8bd4cb277319737a	default	reopened	active	1772614800000	\N	1772614800000	\N	\N	\N	1772614800000035	1	1	1	30	30	1	0	0	0	\N	\N	\N	\N	\N	Shall we meet?	\N
\\x54710d9b37ad30002317013ef74cf3ee	default	archive	active	1772442000000	\N	\N	\N	\N	\N	1772614800000036	3	6	6	767	267	6	0	0	0	\N	\N	\N	\N	\N	This parcel is not indexed yet.	\N
\\xc4ebe9fce244e9f81f8d61f2a198277f	turns	done	active	1772614800000	\N	\N	\N	\N	\N	1772614800000041	1	1	1	20	20	1	0	2	0	\N	\N	\N	\N	\N	done	\N
\\xb7759151069f9f0017a7c28a5b64537d	turns	dead	active	1772614800000	\N	\N	\N	\N	\N	1772614800000048	1	1	1	20	20	1	0	2	0	\N	\N	\N	1	\N	dead	\N
\\x5a55b7550b2899a9f4a36f5d911a6d8f	turns	waiting	active	1772614800000	\N	\N	\N	\N	\N	1772614800000055	1	1	1	23	23	1	0	2	0	turn_394f90c8f2bcd29e62652512	\N	\N	1	1772618400000000	waiting	\N
\\x443bada7c117e04a16165c4ac3ea251a	turns	suspended	active	1772614800000	\N	\N	\N	\N	\N	1772614800000062	1	1	1	25	25	1	0	2	0	turn_c181b3f10124db0c73ba103a	\N	\N	1	1772701200000000	suspended	\N
\\xef710dc911b672c13e62666b6f0306c6	turns	cancelled	active	1772614800000	\N	\N	\N	\N	\N	1772614800000069	1	1	1	25	25	1	0	2	0	\N	\N	\N	1	\N	cancelled	\N
\\x722fc6d372dff166a4637e04b74a6bc3	turns	failed	active	1772614800000	\N	\N	\N	\N	\N	1772614800000073	1	1	1	22	22	1	0	1	0	\N	\N	\N	1	\N	failed	\N
\\x3b71f7af941f8d187c0b9f8922d7f6ea	turns	crashed	active	1772614800000	\N	\N	\N	\N	\N	1772614800000082	2	2	2	62	62	1	0	2	0	turn_78bda26f04b102eff1865774	2	1772615100000	1	1772615100000000	crashed	\N
\\x14383ea8df5e1f254b7bbb999dd288e0	turns	running	active	1772614800000	\N	\N	\N	\N	\N	1772614800000087	1	1	1	23	23	1	0	2	1	turn_2f634b14aa97720886d08cef	2	1772615100000	1	1772615100000000	running	\N
\\xa6eda3b550548418d9f32ea0d7b28077	\N	turns	active	1772614800000	\N	\N	\N	\N	\N	1772614800000089	0	0	0	0	0	\N	0	0	1	\N	\N	\N	\N	\N	\N	\N
\\xc0c85a9d659a204588218521303c8b1b	turns	resumed	active	1772614800000	\N	\N	\N	\N	\N	1772614800000094	1	1	1	23	23	1	0	2	0	turn_90d15b380632a4e92e3ab42d	\N	\N	1	1772614800000097	resumed	\N
\\xd56372d8a612159a396ebbb060f09da6	turns	queued	active	1772614800000	\N	\N	\N	\N	\N	1772614800000100	0	0	0	0	0	\N	0	1	0	\N	\N	\N	\N	1772614800000099	\N	\N
\\xe80fc5e5e1b941f4a3bb010e7aae6d54	channels	team	active	1772614800000	\N	\N	-1001	Team	inbound	1772614800000124	0	0	0	0	0	\N	0	1	0	\N	\N	\N	\N	\N	\N	\N
\\x4bf25976b4b1651013b5eec26d5df9fd	\N	default	active	1772614800000	\N	\N	\N	\N	\N	1772614800000018	0	0	0	0	0	\N	0	0	2	\N	\N	\N	\N	\N	\N	\N
\\x46f172ccd6c37451f1cfbe189bd2b02d	outbox	orders	active	1772614800000	\N	\N	\N	\N	\N	1772614800000101	0	0	0	0	0	\N	0	8	0	\N	\N	\N	\N	\N	\N	\N
\\x99b8f9158d7fa80b0acd24c002d19e1a	crowd	0	active	1772614800000	\N	\N	\N	\N	\N	1772614800000001	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x5ce16c1b4345fb7bcce31cfabd04a094	crowd	1	active	1772614800000	\N	\N	\N	\N	\N	1772614800000003	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x02697d78ce1f65418f06dbfcb855fdc3	crowd	2	active	1772614800000	\N	\N	\N	\N	\N	1772614800000005	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xc7b55b07242ce9bb78e491946d994900	crowd	3	active	1772614800000	\N	\N	\N	\N	\N	1772614800000007	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x7dac4842ed40b955c2b64a5893cc9f8b	crowd	4	active	1772614800000	\N	\N	\N	\N	\N	1772614800000009	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x375c6b0eb3456d52990c63dafb9bb0a6	crowd	5	active	1772614800000	\N	\N	\N	\N	\N	1772614800000011	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x73cc12f9e40a0461ad06aa7f6eb06b2b	crowd	7	active	1772614800000	\N	\N	\N	\N	\N	1772614800000015	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x31f62515772d82aa4af8841d0826f666	crowd	8	active	1772614800000	\N	\N	\N	\N	\N	1772614800000017	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x0f0d0e43ef4188fe3fd2da39ef90a83a	crowd	9	active	1772614800000	\N	\N	\N	\N	\N	1772614800000019	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x93d042c9af70a09508813ba0ce312377	crowd	10	active	1772614800000	\N	\N	\N	\N	\N	1772614800000021	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xfec9eb18586599f56c0079febb4739ff	crowd	11	active	1772614800000	\N	\N	\N	\N	\N	1772614800000023	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xd53b0e333b91f654993cd40b23ce02f4	crowd	12	active	1772614800000	\N	\N	\N	\N	\N	1772614800000025	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x88a83c33241585d2002a6f7555307751	crowd	13	active	1772614800000	\N	\N	\N	\N	\N	1772614800000027	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xc82dd41856eff99f9f8affe6e3e97b1f	crowd	14	active	1772614800000	\N	\N	\N	\N	\N	1772614800000029	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xd1bfc0f626ef95152e9a519f4210b97e	crowd	15	active	1772614800000	\N	\N	\N	\N	\N	1772614800000031	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xbff7f3444ab717b4a9615ef9c9abfc3e	crowd	16	active	1772614800000	\N	\N	\N	\N	\N	1772614800000033	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x19b1f0ab26cf91050a7e3d976b83b58f	crowd	17	active	1772614800000	\N	\N	\N	\N	\N	1772614800000035	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x7129b3a439bda6dcbb30b34cbd42df82	crowd	18	active	1772614800000	\N	\N	\N	\N	\N	1772614800000037	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x832b1c07e8488ecabe87c8c1983ad365	crowd	19	active	1772614800000	\N	\N	\N	\N	\N	1772614800000039	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xd1b02d1d3dbc0cc67dfb468e6f71ad27	crowd	20	active	1772614800000	\N	\N	\N	\N	\N	1772614800000041	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x9d81efe34d04f624c90f4b3b40615b20	crowd	21	active	1772614800000	\N	\N	\N	\N	\N	1772614800000043	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x06cac3dd28c51c6388a5f924d91eb4a8	crowd	22	active	1772614800000	\N	\N	\N	\N	\N	1772614800000045	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x6733d648ea8dfdf6b39c59b2fa752027	crowd	23	active	1772614800000	\N	\N	\N	\N	\N	1772614800000047	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x09b46484c577fc1894a801fdd2f9f104	crowd	24	active	1772614800000	\N	\N	\N	\N	\N	1772614800000049	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x1f53a3069af46ba07eec15c78866092c	crowd	25	active	1772614800000	\N	\N	\N	\N	\N	1772614800000051	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x470f8028e3c22d08046c0372dbba0b31	crowd	26	active	1772614800000	\N	\N	\N	\N	\N	1772614800000053	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x1b585e251c97f65764811eba1664249b	crowd	27	active	1772614800000	\N	\N	\N	\N	\N	1772614800000055	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xf418b7c5c13c1dbd876871815adb87ed	crowd	28	active	1772614800000	\N	\N	\N	\N	\N	1772614800000057	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xa9e0b83ca9197da3ca20c0ab7f035ad6	crowd	29	active	1772614800000	\N	\N	\N	\N	\N	1772614800000059	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x307db504d26193d1a506320b320e5d90	crowd	30	active	1772614800000	\N	\N	\N	\N	\N	1772614800000061	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xb489382b589665030b76b34313e0af01	crowd	31	active	1772614800000	\N	\N	\N	\N	\N	1772614800000063	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xc61be391396a13cba0d9ad87f1103d1f	crowd	32	active	1772614800000	\N	\N	\N	\N	\N	1772614800000065	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x7c460e54bdec9e6475e0ba82291f456b	crowd	33	active	1772614800000	\N	\N	\N	\N	\N	1772614800000067	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xdc4788b37fadc167e21b40bae6c15142	crowd	34	active	1772614800000	\N	\N	\N	\N	\N	1772614800000069	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x8cd923bb3cb6d14820427e6ab7b61ce9	crowd	35	active	1772614800000	\N	\N	\N	\N	\N	1772614800000071	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xd8dc61f781bb744dab10a28e9cdb2107	crowd	36	active	1772614800000	\N	\N	\N	\N	\N	1772614800000073	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x0c5cb1f318614c40324dc1fc75ed4560	crowd	37	active	1772614800000	\N	\N	\N	\N	\N	1772614800000075	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x2358115f2e35ec91ee5ceac9e86c71b2	crowd	38	active	1772614800000	\N	\N	\N	\N	\N	1772614800000077	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x24a192c62eb9daf7974eddfb825f3e7c	crowd	39	active	1772614800000	\N	\N	\N	\N	\N	1772614800000079	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xda7291c7783d172ddef96bf73dab09da	crowd	40	active	1772614800000	\N	\N	\N	\N	\N	1772614800000081	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x4b216edad22eb54f3cd39394fc2eb691	crowd	41	active	1772614800000	\N	\N	\N	\N	\N	1772614800000083	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x0966f7e735ef0e318a823023044b13d7	crowd	42	active	1772614800000	\N	\N	\N	\N	\N	1772614800000085	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x82a3614026c9972211c7f51c52073df5	crowd	43	active	1772614800000	\N	\N	\N	\N	\N	1772614800000087	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xc12a1ee11cb69cd275a0ff52a68ad4ef	crowd	44	active	1772614800000	\N	\N	\N	\N	\N	1772614800000089	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x3f73810a0090e959e922dd7e79d7affa	crowd	45	active	1772614800000	\N	\N	\N	\N	\N	1772614800000091	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x82a07b6975d5da59ff634216c802b667	crowd	46	active	1772614800000	\N	\N	\N	\N	\N	1772614800000093	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xa762240e6254ab6beb8b06bc127bddf3	crowd	47	active	1772614800000	\N	\N	\N	\N	\N	1772614800000095	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xba1fdc033f0325675d10da7d046417f7	crowd	48	active	1772614800000	\N	\N	\N	\N	\N	1772614800000097	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x37e259b1b9377a5dcf3170bc19f9c8bf	crowd	49	active	1772614800000	\N	\N	\N	\N	\N	1772614800000099	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x2eae8e965e9a596956a5d26306c26bad	crowd	50	active	1772614800000	\N	\N	\N	\N	\N	1772614800000101	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x89e7689482ab4b53f753acbec89ce6d9	crowd	51	active	1772614800000	\N	\N	\N	\N	\N	1772614800000103	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x1e50f307b0435f30dc822bdd6e07cb63	crowd	52	active	1772614800000	\N	\N	\N	\N	\N	1772614800000105	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x9d21d9beb30b574cc1f75406fe958b54	crowd	53	active	1772614800000	\N	\N	\N	\N	\N	1772614800000107	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x7884ea4e9570ae4bfd9e9f1e510fdd5b	crowd	54	active	1772614800000	\N	\N	\N	\N	\N	1772614800000109	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xfb9b07bb6fd500e4f3b3f15d9a10d57f	crowd	55	active	1772614800000	\N	\N	\N	\N	\N	1772614800000111	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xdc2d71938840aee7cbf0791517bae552	crowd	56	active	1772614800000	\N	\N	\N	\N	\N	1772614800000113	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x4693192d2cf86f0bcc60e2249124870a	crowd	57	active	1772614800000	\N	\N	\N	\N	\N	1772614800000115	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x1a69b91830b4891ca555e6031c508a07	crowd	58	active	1772614800000	\N	\N	\N	\N	\N	1772614800000117	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x7b4eb42772be6e47c21a164306d62da0	crowd	59	active	1772614800000	\N	\N	\N	\N	\N	1772614800000119	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x13a50459fd0713181cd4c708b7dc083b	crowd	60	active	1772614800000	\N	\N	\N	\N	\N	1772614800000121	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xdc427d26670a87c5a10ba4629d625db7	crowd	61	active	1772614800000	\N	\N	\N	\N	\N	1772614800000123	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xed67bb7377438fb4e0c9659d044e2921	crowd	62	active	1772614800000	\N	\N	\N	\N	\N	1772614800000125	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x761740c0e0e99eb2f1c09d1e71cf3b7e	crowd	63	active	1772614800000	\N	\N	\N	\N	\N	1772614800000127	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xa2cdef44dc6e11a0e7bd0ebc2bcf8991	crowd	64	active	1772614800000	\N	\N	\N	\N	\N	1772614800000129	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x03b196aa086c60c3725ed225f974e43e	crowd	65	active	1772614800000	\N	\N	\N	\N	\N	1772614800000131	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x3035ba2e55edd9f9accc1f369aa49983	crowd	66	active	1772614800000	\N	\N	\N	\N	\N	1772614800000133	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x5964a31f7823556f67d95b105041f708	crowd	67	active	1772614800000	\N	\N	\N	\N	\N	1772614800000135	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xec118c5ef5582aafe37984e4f5eb262d	crowd	68	active	1772614800000	\N	\N	\N	\N	\N	1772614800000137	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x79a8b70d18d12eedcf8df65c8c55ad6f	crowd	69	active	1772614800000	\N	\N	\N	\N	\N	1772614800000139	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x17c3d8d7150c640e889ede97a84d8904	crowd	70	active	1772614800000	\N	\N	\N	\N	\N	1772614800000141	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xc690e1e3695ffba022bf4c533fefd0b4	crowd	71	active	1772614800000	\N	\N	\N	\N	\N	1772614800000143	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x7ef91b943121173cc97b4c0065989127	crowd	72	active	1772614800000	\N	\N	\N	\N	\N	1772614800000145	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xd15c4e46e585bbc7208adfbac3f7585a	crowd	73	active	1772614800000	\N	\N	\N	\N	\N	1772614800000147	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x5a458b9580248c47ddfa6fcba4913857	crowd	74	active	1772614800000	\N	\N	\N	\N	\N	1772614800000149	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xd2cd2410abb86a0037b9011bc5d13151	crowd	75	active	1772614800000	\N	\N	\N	\N	\N	1772614800000151	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xd2142a519d082ca60c1fddb0a8983cae	crowd	76	active	1772614800000	\N	\N	\N	\N	\N	1772614800000153	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x0d8dd6cfb4bb592715b913dd14167469	crowd	77	active	1772614800000	\N	\N	\N	\N	\N	1772614800000155	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xd8ae78359199306d446ab0b019bca33e	crowd	78	active	1772614800000	\N	\N	\N	\N	\N	1772614800000157	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xbaf6ae50be283049c906af7ae7b2c64e	crowd	79	active	1772614800000	\N	\N	\N	\N	\N	1772614800000159	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xdc527cdceaf1086a1bbc6c189b352e1a	crowd	80	active	1772614800000	\N	\N	\N	\N	\N	1772614800000161	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x8c131c4356b7d7b4c7c02cfea5230641	crowd	81	active	1772614800000	\N	\N	\N	\N	\N	1772614800000163	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x147ae2f1e0928ae52a23af72277c1b45	crowd	82	active	1772614800000	\N	\N	\N	\N	\N	1772614800000165	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x80230512d8bbb16f865ed8c6d6bab994	crowd	83	active	1772614800000	\N	\N	\N	\N	\N	1772614800000167	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x98850a6e34dc81899a54f88ff2dd000f	crowd	84	active	1772614800000	\N	\N	\N	\N	\N	1772614800000169	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x7e513ce1237b736497b311d7fd939eb1	crowd	85	active	1772614800000	\N	\N	\N	\N	\N	1772614800000171	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xd341014657986d6d770db4c061f6cb20	crowd	86	active	1772614800000	\N	\N	\N	\N	\N	1772614800000173	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xe3680c92f9ddede5c1fd3935f1070187	crowd	87	active	1772614800000	\N	\N	\N	\N	\N	1772614800000175	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xdbbcc00e801dafa580230db2f98fd141	crowd	88	active	1772614800000	\N	\N	\N	\N	\N	1772614800000177	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xa6d90ce21a2bf64506750d25879be2a6	crowd	89	active	1772614800000	\N	\N	\N	\N	\N	1772614800000179	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xae2c61431f5032c25f92b561c86581dc	crowd	90	active	1772614800000	\N	\N	\N	\N	\N	1772614800000181	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x07e246ed820dc13e0bfb145e0148495b	crowd	91	active	1772614800000	\N	\N	\N	\N	\N	1772614800000183	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x594a037b52906f28b4bce727aebc4fb7	crowd	92	active	1772614800000	\N	\N	\N	\N	\N	1772614800000185	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x90821b1dc322a6e3b4e3b79a57c0a42e	crowd	93	active	1772614800000	\N	\N	\N	\N	\N	1772614800000187	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x2d90f1b07d555932fc8a41b56ee4425d	crowd	94	active	1772614800000	\N	\N	\N	\N	\N	1772614800000189	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xae4e4f3ceff91fd7fdcd264429d4a576	crowd	95	active	1772614800000	\N	\N	\N	\N	\N	1772614800000191	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x676ec46f94d9246b9e8f571129247e87	crowd	96	active	1772614800000	\N	\N	\N	\N	\N	1772614800000193	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x684db1a935343da08bfc313b6e5db1a7	crowd	97	active	1772614800000	\N	\N	\N	\N	\N	1772614800000195	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x9546fdcd0cd33895fbc27170483392e9	crowd	98	active	1772614800000	\N	\N	\N	\N	\N	1772614800000197	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x36cb097b87611797ed882b55a0926d05	crowd	99	active	1772614800000	\N	\N	\N	\N	\N	1772614800000199	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xdeeae89de7de301c2cafdc30afb484e2	crowd	100	active	1772614800000	\N	\N	\N	\N	\N	1772614800000201	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x71035bbdfdbd58e654f78cffb418da5d	crowd	101	active	1772614800000	\N	\N	\N	\N	\N	1772614800000203	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x7ecf0f6dedc8b477eb5a736844a7413e	crowd	102	active	1772614800000	\N	\N	\N	\N	\N	1772614800000205	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x1acc0c8437d931c1310e00b6128e12d5	crowd	103	active	1772614800000	\N	\N	\N	\N	\N	1772614800000207	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x79a701092f8da14cad05764490f68fe1	crowd	104	active	1772614800000	\N	\N	\N	\N	\N	1772614800000209	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x1981a1c6273bf289c342ed61db9b9d3a	crowd	105	active	1772614800000	\N	\N	\N	\N	\N	1772614800000211	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xc7a18dfa1a5fb41477324d0d480733f1	crowd	106	active	1772614800000	\N	\N	\N	\N	\N	1772614800000213	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xd5d0a1e2414fb4055ee585820f44be85	crowd	107	active	1772614800000	\N	\N	\N	\N	\N	1772614800000215	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x3c82566d11194e450ebaabb685af80c3	crowd	108	active	1772614800000	\N	\N	\N	\N	\N	1772614800000217	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x200c472f00fa6c5979a1d5326d37aa44	crowd	109	active	1772614800000	\N	\N	\N	\N	\N	1772614800000219	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x43498da5fbc69d72d7bbbd33e495fa73	crowd	110	active	1772614800000	\N	\N	\N	\N	\N	1772614800000221	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xf086ea178425cc768414aa6a42d4b91c	crowd	111	active	1772614800000	\N	\N	\N	\N	\N	1772614800000223	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xabed8ae9c4be210c3cec696080789ce6	crowd	112	active	1772614800000	\N	\N	\N	\N	\N	1772614800000225	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x7ef2134137152482f0ae58de62961a79	crowd	113	active	1772614800000	\N	\N	\N	\N	\N	1772614800000227	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x14d1cd11e329b49c5312414bf8ea2368	crowd	114	active	1772614800000	\N	\N	\N	\N	\N	1772614800000229	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x1295f3dd1596cd60eaf61cb6e5c5daba	crowd	115	active	1772614800000	\N	\N	\N	\N	\N	1772614800000231	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xf32afb996f7f7791d338fa8025d85431	crowd	116	active	1772614800000	\N	\N	\N	\N	\N	1772614800000233	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x9ae9bde180c9df16732fd215b82121a1	crowd	117	active	1772614800000	\N	\N	\N	\N	\N	1772614800000235	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x7c438f01725cf82d909fde4ce408d13d	crowd	118	active	1772614800000	\N	\N	\N	\N	\N	1772614800000237	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x000ac63cee7a7d316665910dff55dd80	crowd	119	active	1772614800000	\N	\N	\N	\N	\N	1772614800000239	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x62d7e51d6881d32b598db28db7e4341b	crowd	120	active	1772614800000	\N	\N	\N	\N	\N	1772614800000241	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xf20db0e6f9943776e315fd8465f16b7f	crowd	121	active	1772614800000	\N	\N	\N	\N	\N	1772614800000243	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x756ffad5d36bbe62e6682ee98cce3dc4	crowd	122	active	1772614800000	\N	\N	\N	\N	\N	1772614800000245	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x952d9dc634d9d5b9202da1e75c438493	crowd	123	active	1772614800000	\N	\N	\N	\N	\N	1772614800000247	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x12ffaecc970ab9d26482ff7604388707	crowd	124	active	1772614800000	\N	\N	\N	\N	\N	1772614800000249	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xcc87489fb967ab18a35850a3d9d5175a	crowd	125	active	1772614800000	\N	\N	\N	\N	\N	1772614800000251	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x509b129e544d5d6a96a90a91b4dd1dc2	crowd	126	active	1772614800000	\N	\N	\N	\N	\N	1772614800000253	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x897024c50decaf270bad5162159ad29d	crowd	127	active	1772614800000	\N	\N	\N	\N	\N	1772614800000255	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x7fe4a136d66c6d6dda81ba6d7cbd800c	crowd	128	active	1772614800000	\N	\N	\N	\N	\N	1772614800000257	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xdf9f5e037919a034391edafa32b965ab	crowd	129	active	1772614800000	\N	\N	\N	\N	\N	1772614800000259	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x71d269ab62733906106e0066a1bd5af5	crowd	130	active	1772614800000	\N	\N	\N	\N	\N	1772614800000261	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x6eb666e146a3cbcbbae5d7511f742008	crowd	131	active	1772614800000	\N	\N	\N	\N	\N	1772614800000263	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x7a9c304ba9548e7b8ddd6db0395a5740	crowd	132	active	1772614800000	\N	\N	\N	\N	\N	1772614800000265	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xb867625dc8f40909cff1182096a55684	crowd	133	active	1772614800000	\N	\N	\N	\N	\N	1772614800000267	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x984ae1558724d64ff933128a10a179ad	crowd	134	active	1772614800000	\N	\N	\N	\N	\N	1772614800000269	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xcff1ad977284aec23d4e869da8001051	crowd	135	active	1772614800000	\N	\N	\N	\N	\N	1772614800000271	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x1c5ede8e5e5b1df6405d1f57f0a581fe	crowd	136	active	1772614800000	\N	\N	\N	\N	\N	1772614800000273	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x41a2dc190fdbab367b6ddba727cb97ba	crowd	137	active	1772614800000	\N	\N	\N	\N	\N	1772614800000275	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x8978e932379a60f3378bf5debc67d7b1	crowd	138	active	1772614800000	\N	\N	\N	\N	\N	1772614800000277	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x292e540159f6b6874b8f532938121723	crowd	139	active	1772614800000	\N	\N	\N	\N	\N	1772614800000279	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x55263ea8091419ddf13e2aefab00cf38	crowd	140	active	1772614800000	\N	\N	\N	\N	\N	1772614800000281	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xae7f1ac8a37633f00b1f49f87880c56b	crowd	141	active	1772614800000	\N	\N	\N	\N	\N	1772614800000283	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x2802f58b901ca5473ede57a038892c0f	crowd	142	active	1772614800000	\N	\N	\N	\N	\N	1772614800000285	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xb5483afba2fb33f83e608fc426ee19e5	crowd	143	active	1772614800000	\N	\N	\N	\N	\N	1772614800000287	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xaccb2b1e435264accaee5d5bf8cd6b0a	crowd	144	active	1772614800000	\N	\N	\N	\N	\N	1772614800000289	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x893af503f16e29083fb09b49e7f50984	crowd	145	active	1772614800000	\N	\N	\N	\N	\N	1772614800000291	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x9fec723c101221b66b404c4e3ceb929c	crowd	146	active	1772614800000	\N	\N	\N	\N	\N	1772614800000293	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x91a6e1ff4edba5753e27406d803a978e	crowd	147	active	1772614800000	\N	\N	\N	\N	\N	1772614800000295	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xab59cd68ed9298001f950f81682d6460	crowd	148	active	1772614800000	\N	\N	\N	\N	\N	1772614800000297	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xaf93d861c14c40ac26229bd080053e0b	crowd	149	active	1772614800000	\N	\N	\N	\N	\N	1772614800000299	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x255fe46b7543d9bbfb8f030baee1ffe4	crowd	150	active	1772614800000	\N	\N	\N	\N	\N	1772614800000301	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xf66728a8311e48978b373977d2dd7667	crowd	151	active	1772614800000	\N	\N	\N	\N	\N	1772614800000303	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xf5f9e0b1c8e27411c10ad989004f8e0f	crowd	152	active	1772614800000	\N	\N	\N	\N	\N	1772614800000305	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x034a3425ef52368652e4294702e87bc6	crowd	153	active	1772614800000	\N	\N	\N	\N	\N	1772614800000307	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x155d869bd1584d37fda352bf1db5a20b	crowd	154	active	1772614800000	\N	\N	\N	\N	\N	1772614800000309	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xda55b37a4dff6a11c579dbfd4861c94a	crowd	155	active	1772614800000	\N	\N	\N	\N	\N	1772614800000311	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x96dc9a1946fe818c3810f2b60eb9432c	crowd	156	active	1772614800000	\N	\N	\N	\N	\N	1772614800000313	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xe0909b8092456cc4c1cb88e3bd9ba9f9	crowd	157	active	1772614800000	\N	\N	\N	\N	\N	1772614800000315	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x428de7e612c524213dd5a79beafa2948	crowd	158	active	1772614800000	\N	\N	\N	\N	\N	1772614800000317	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x01fd5ea7f50e7dd9c87bbca93c7c68ac	crowd	159	active	1772614800000	\N	\N	\N	\N	\N	1772614800000319	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xe74f7b9fa8f928f8c10b5493cf5a700d	crowd	160	active	1772614800000	\N	\N	\N	\N	\N	1772614800000321	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x2466a2a90e8e0cff48b1c1ee71723533	crowd	161	active	1772614800000	\N	\N	\N	\N	\N	1772614800000323	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xf8bde2f5f8af0f2ad96ab50cea6731d4	crowd	162	active	1772614800000	\N	\N	\N	\N	\N	1772614800000325	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x17bc12ebe782a3a4c0db758e62a80d1d	crowd	163	active	1772614800000	\N	\N	\N	\N	\N	1772614800000327	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x297a76876a8ecfe318f4ae4bd3444482	crowd	164	active	1772614800000	\N	\N	\N	\N	\N	1772614800000329	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xcfa59cfac1da84c5a79b83a16e76467f	crowd	165	active	1772614800000	\N	\N	\N	\N	\N	1772614800000331	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x555c29c03bb94d36a580abc002ce110c	crowd	166	active	1772614800000	\N	\N	\N	\N	\N	1772614800000333	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x3b2a168caddadd6ccf30a73f57bfc6a2	crowd	167	active	1772614800000	\N	\N	\N	\N	\N	1772614800000335	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x280ed7d9f4920750882e215cf56749ed	crowd	168	active	1772614800000	\N	\N	\N	\N	\N	1772614800000337	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x82c76e018f603b77cd66fa0f37d5d9ca	crowd	169	active	1772614800000	\N	\N	\N	\N	\N	1772614800000339	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xa1723fc4619f1a3dd8b2ae4291631aac	crowd	170	active	1772614800000	\N	\N	\N	\N	\N	1772614800000341	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x13bee0e5cad2adcb959353afab0f1cb5	crowd	171	active	1772614800000	\N	\N	\N	\N	\N	1772614800000343	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xb495dc51a124199154b13ed5583bc1f1	crowd	172	active	1772614800000	\N	\N	\N	\N	\N	1772614800000345	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x304b186b2e71fb776ab18e5a8eedb25c	crowd	173	active	1772614800000	\N	\N	\N	\N	\N	1772614800000347	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x68163a10efe96ba0f9750784b2320399	crowd	174	active	1772614800000	\N	\N	\N	\N	\N	1772614800000349	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xc34efe4eb3c58b526e740c7cea64c189	crowd	175	active	1772614800000	\N	\N	\N	\N	\N	1772614800000351	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x6780dc040542a88b21a1df05f08cbeac	crowd	176	active	1772614800000	\N	\N	\N	\N	\N	1772614800000353	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xa7aa880104cbb4da4d39d40718ce798a	crowd	177	active	1772614800000	\N	\N	\N	\N	\N	1772614800000355	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xf0f29168559efaef195e4cef1bf28152	crowd	178	active	1772614800000	\N	\N	\N	\N	\N	1772614800000357	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x6ef7aaba554fe8cfba6ce5de230e0c51	crowd	179	active	1772614800000	\N	\N	\N	\N	\N	1772614800000359	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x1763207b3604807b9ace728054e8ace8	crowd	180	active	1772614800000	\N	\N	\N	\N	\N	1772614800000361	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xc9b6f0b803260a8221bd0fef94c67d47	crowd	181	active	1772614800000	\N	\N	\N	\N	\N	1772614800000363	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xd58a8ea388d7b034d82e39eb6138fdf5	crowd	182	active	1772614800000	\N	\N	\N	\N	\N	1772614800000365	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xe80e4c40d08061072346fff7d33dbff1	crowd	183	active	1772614800000	\N	\N	\N	\N	\N	1772614800000367	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xfa95107098847e7a32590d5198d8f460	crowd	184	active	1772614800000	\N	\N	\N	\N	\N	1772614800000369	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xa2009928cbb3c9166a6287882859161f	crowd	185	active	1772614800000	\N	\N	\N	\N	\N	1772614800000371	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xd11ba6f1cdacb3c8d968ed85f88bd4ce	crowd	186	active	1772614800000	\N	\N	\N	\N	\N	1772614800000373	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xfef006e2f9600ddaecddf9cd8470e877	crowd	187	active	1772614800000	\N	\N	\N	\N	\N	1772614800000375	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x7dddec135ca627827a2aadb150d228da	crowd	188	active	1772614800000	\N	\N	\N	\N	\N	1772614800000377	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xd6db7fe62cac80f8340587c851269991	crowd	189	active	1772614800000	\N	\N	\N	\N	\N	1772614800000379	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x567746859bf06b635cc9f606f5b755f6	crowd	190	active	1772614800000	\N	\N	\N	\N	\N	1772614800000381	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x6ee86ead5de084e30a1cc76379aef67e	crowd	191	active	1772614800000	\N	\N	\N	\N	\N	1772614800000383	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xac04342898908fc4d2069b3f8641e613	crowd	192	active	1772614800000	\N	\N	\N	\N	\N	1772614800000385	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xcede6ee5e2e3c3805a86c715ea5048e7	crowd	193	active	1772614800000	\N	\N	\N	\N	\N	1772614800000387	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x5b8c73917838a4f15e771fe4d023a831	crowd	194	active	1772614800000	\N	\N	\N	\N	\N	1772614800000389	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xbdaa11e5d3c8021371293d849e456402	crowd	195	active	1772614800000	\N	\N	\N	\N	\N	1772614800000391	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x27e70b14a754f397a415103dd1873b28	crowd	196	active	1772614800000	\N	\N	\N	\N	\N	1772614800000393	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x1ca77eb3c2c4822205c141c13e33d9aa	crowd	197	active	1772614800000	\N	\N	\N	\N	\N	1772614800000395	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x69e702cf294ded79faf0948f9c0cedcf	crowd	198	active	1772614800000	\N	\N	\N	\N	\N	1772614800000397	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xf765315de5bb9ea06099b587545d6582	crowd	199	active	1772614800000	\N	\N	\N	\N	\N	1772614800000399	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x1c0ce2fd3fcac3ac02bd77cff23f6dca	crowd	200	active	1772614800000	\N	\N	\N	\N	\N	1772614800000401	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x5a6e2746357d600ef206537e324f1a0e	crowd	201	active	1772614800000	\N	\N	\N	\N	\N	1772614800000403	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xeabef146d7b89246905d51a4d93253a8	crowd	202	active	1772614800000	\N	\N	\N	\N	\N	1772614800000405	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x32088e7117242ab5ffa87ebaee488d16	crowd	203	active	1772614800000	\N	\N	\N	\N	\N	1772614800000407	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xd67b689804f0d7c3f286667f551f360e	crowd	204	active	1772614800000	\N	\N	\N	\N	\N	1772614800000409	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x81b015b03ed83000b48becd533e48cc4	crowd	205	active	1772614800000	\N	\N	\N	\N	\N	1772614800000411	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xa5024b16431031d5168abd986003eadd	crowd	206	active	1772614800000	\N	\N	\N	\N	\N	1772614800000413	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x39d2457da72ee6da39b78a2a3582761f	crowd	207	active	1772614800000	\N	\N	\N	\N	\N	1772614800000415	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x5e45f9648b5b4129760ccf739628ddb2	crowd	208	active	1772614800000	\N	\N	\N	\N	\N	1772614800000417	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x78b145996dba49f2958991772baad089	crowd	209	active	1772614800000	\N	\N	\N	\N	\N	1772614800000419	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xc1e2b1271d841ebf5bcfa09616551943	crowd	210	active	1772614800000	\N	\N	\N	\N	\N	1772614800000421	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x8c192699d09f0d9e55894708a5fabe74	crowd	211	active	1772614800000	\N	\N	\N	\N	\N	1772614800000423	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x79fb2a418948775c919c11d80ba83676	crowd	212	active	1772614800000	\N	\N	\N	\N	\N	1772614800000425	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x37c50bf83656c288306c45422551d123	crowd	213	active	1772614800000	\N	\N	\N	\N	\N	1772614800000427	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x7b30d558662ab1b23a0ffa0c8f19c8ec	crowd	214	active	1772614800000	\N	\N	\N	\N	\N	1772614800000429	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x8c5051debab3bbbc4e3a3a090b85c9e3	crowd	215	active	1772614800000	\N	\N	\N	\N	\N	1772614800000431	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x5f0faf032a4a5d1ba78fa9b86aeddeb4	crowd	216	active	1772614800000	\N	\N	\N	\N	\N	1772614800000433	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x3d6163b40d28885519811d59f9114e47	crowd	217	active	1772614800000	\N	\N	\N	\N	\N	1772614800000435	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xcff7d58a8b0973561456065879862138	crowd	218	active	1772614800000	\N	\N	\N	\N	\N	1772614800000437	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x871dee27a9ad28af7eeef9e280554eac	crowd	219	active	1772614800000	\N	\N	\N	\N	\N	1772614800000439	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x4c210e4d4c0cfdf4b05363bee6645155	crowd	220	active	1772614800000	\N	\N	\N	\N	\N	1772614800000441	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xf1fcd835f62f296ee1a74fc9f59931fd	crowd	221	active	1772614800000	\N	\N	\N	\N	\N	1772614800000443	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xbd30f4ecf243ab79351659735f7d68fc	crowd	222	active	1772614800000	\N	\N	\N	\N	\N	1772614800000445	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x4e13a19aae965f67719e2ac47a06ce41	crowd	223	active	1772614800000	\N	\N	\N	\N	\N	1772614800000447	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xb7c8261a075dd9cc551abc1bcb94b54b	crowd	224	active	1772614800000	\N	\N	\N	\N	\N	1772614800000449	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xef45313215cd43860db827942fe47d3a	crowd	225	active	1772614800000	\N	\N	\N	\N	\N	1772614800000451	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x49bd0fd64e265f35ef70c0c3068f87de	crowd	226	active	1772614800000	\N	\N	\N	\N	\N	1772614800000453	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xe4c8c4aeb72bf316c87b4d30bb4b9b48	crowd	227	active	1772614800000	\N	\N	\N	\N	\N	1772614800000455	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x6b342e1dc4810c8c4474ca7b903dbc9e	crowd	228	active	1772614800000	\N	\N	\N	\N	\N	1772614800000457	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x91c0ff24f86ad910ff4a8cbde8a57ce1	crowd	229	active	1772614800000	\N	\N	\N	\N	\N	1772614800000459	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x1d76530997a98b78fab79f5831246e7d	crowd	230	active	1772614800000	\N	\N	\N	\N	\N	1772614800000461	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x70e67a893e00b9eb307b7c3452c865e7	crowd	231	active	1772614800000	\N	\N	\N	\N	\N	1772614800000463	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x2766ec83e6500af319b4e95b16a3394a	crowd	232	active	1772614800000	\N	\N	\N	\N	\N	1772614800000465	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x9d896892ea5c3aaad5671d2618e28c9e	crowd	233	active	1772614800000	\N	\N	\N	\N	\N	1772614800000467	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xcce32fb363e944574b4b13a6ff1fd0f1	crowd	234	active	1772614800000	\N	\N	\N	\N	\N	1772614800000469	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xfe46d8bff34932512bddb998bd025a34	crowd	235	active	1772614800000	\N	\N	\N	\N	\N	1772614800000471	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x664eeaa3fee32db266f3a548b89155e1	crowd	236	active	1772614800000	\N	\N	\N	\N	\N	1772614800000473	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x62001629536c444dff57b884f8ca3375	crowd	237	active	1772614800000	\N	\N	\N	\N	\N	1772614800000475	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x3bb8e562d5ffd9b6e66a30858679d1db	crowd	238	active	1772614800000	\N	\N	\N	\N	\N	1772614800000477	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xd43b10d9d953c000dfd5cb083a910711	crowd	239	active	1772614800000	\N	\N	\N	\N	\N	1772614800000479	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x7dd6f0d0cc7829d7bf75fa14bc4fd904	crowd	240	active	1772614800000	\N	\N	\N	\N	\N	1772614800000481	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x524fd3fa6959c6fead72a68d9c248014	crowd	241	active	1772614800000	\N	\N	\N	\N	\N	1772614800000483	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x4f7fe7401041c32d2661e1878f46cd7e	crowd	242	active	1772614800000	\N	\N	\N	\N	\N	1772614800000485	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xd6d3fb3567f9b19cbf07164b15d855ea	crowd	243	active	1772614800000	\N	\N	\N	\N	\N	1772614800000487	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xef8013e5d7202c17da2df95aebb924ff	crowd	244	active	1772614800000	\N	\N	\N	\N	\N	1772614800000489	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xb95bf9302c0b3cd0d6b6abac10a671dd	crowd	245	active	1772614800000	\N	\N	\N	\N	\N	1772614800000491	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xd7ba4734447ccf52568375fd3384764e	crowd	246	active	1772614800000	\N	\N	\N	\N	\N	1772614800000493	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x2ddadd5cd6f4fcfb1fd7fee44f0ea1ea	crowd	247	active	1772614800000	\N	\N	\N	\N	\N	1772614800000495	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x05054a66b4a6481c2d963569a2621dec	crowd	248	active	1772614800000	\N	\N	\N	\N	\N	1772614800000497	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x5969e9158ce42e1c6384c88aabf81374	crowd	249	active	1772614800000	\N	\N	\N	\N	\N	1772614800000499	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xc070555c983626a25246aed4e7918095	crowd	250	active	1772614800000	\N	\N	\N	\N	\N	1772614800000501	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x8c01f6b804417f2f25978f19f6ec1319	crowd	251	active	1772614800000	\N	\N	\N	\N	\N	1772614800000503	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xf59be201bdc612dea6ba5b984710837b	crowd	252	active	1772614800000	\N	\N	\N	\N	\N	1772614800000505	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x774f62ebde1c93b1506624f8d9346537	crowd	253	active	1772614800000	\N	\N	\N	\N	\N	1772614800000507	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x285d37440e937eea1f8ff0e6906c4f3f	crowd	254	active	1772614800000	\N	\N	\N	\N	\N	1772614800000509	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x0c0ba3348a10815d0d3ceadc80e2d100	crowd	255	active	1772614800000	\N	\N	\N	\N	\N	1772614800000511	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x5c6470bb22bb5eb4dbb207271a59ab03	crowd	256	active	1772614800000	\N	\N	\N	\N	\N	1772614800000513	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xd536af8a8fdeb85d171c0db9aa7ad70f	crowd	257	active	1772614800000	\N	\N	\N	\N	\N	1772614800000515	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x6f2d1c0cfed4fe8506aea3f8c2b49935	crowd	258	active	1772614800000	\N	\N	\N	\N	\N	1772614800000517	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x4251cdcf1eb3b17ccf1ad0e9bdb08f67	crowd	259	active	1772614800000	\N	\N	\N	\N	\N	1772614800000519	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xbcfcd9970429d61fcaef4d8a69be1930	crowd	260	active	1772614800000	\N	\N	\N	\N	\N	1772614800000521	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x023009aa9c3894e59929b0f6da948613	crowd	261	active	1772614800000	\N	\N	\N	\N	\N	1772614800000523	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x4a4a46c4d5e576e148546315997b32bc	crowd	262	active	1772614800000	\N	\N	\N	\N	\N	1772614800000525	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x5fed04dd829833220913338095e68aa4	crowd	263	active	1772614800000	\N	\N	\N	\N	\N	1772614800000527	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xbfd601270c86a5a13b569e35ff3c1e6d	crowd	264	active	1772614800000	\N	\N	\N	\N	\N	1772614800000529	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x12b6f009198c1759da045f3c7a0a31ae	crowd	265	active	1772614800000	\N	\N	\N	\N	\N	1772614800000531	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xd6396aee0cd2d7163a347ba4b23edab2	crowd	266	active	1772614800000	\N	\N	\N	\N	\N	1772614800000533	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x57803c429901a49584b7753d68c56ba7	crowd	267	active	1772614800000	\N	\N	\N	\N	\N	1772614800000535	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xacce5bcfc921856219e84178e817e7be	crowd	268	active	1772614800000	\N	\N	\N	\N	\N	1772614800000537	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x611336b43bd36608d311070243979106	crowd	269	active	1772614800000	\N	\N	\N	\N	\N	1772614800000539	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x059924aa46a2dd9830896a6ef3683bf4	crowd	270	active	1772614800000	\N	\N	\N	\N	\N	1772614800000541	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x9a7dd3bee51755b7dc2383cd20f285c3	crowd	271	active	1772614800000	\N	\N	\N	\N	\N	1772614800000543	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x0306c94b6b56f3d31ed1ef004966e093	crowd	272	active	1772614800000	\N	\N	\N	\N	\N	1772614800000545	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x377b6036ffbd335854bb24d0589ce2a0	crowd	273	active	1772614800000	\N	\N	\N	\N	\N	1772614800000547	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x78f5989d9ab7cad1a4e59e298812eb9c	crowd	274	active	1772614800000	\N	\N	\N	\N	\N	1772614800000549	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x2535e8d39072e4dc256c5d07a5e5b8db	crowd	275	active	1772614800000	\N	\N	\N	\N	\N	1772614800000551	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xc3f9d12151caedf00fe4561d840be43c	crowd	276	active	1772614800000	\N	\N	\N	\N	\N	1772614800000553	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xd56344fb5c86aadd748e72f5390d366d	crowd	277	active	1772614800000	\N	\N	\N	\N	\N	1772614800000555	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xac3c4dcf4e944c1c893774aacc6f123c	crowd	278	active	1772614800000	\N	\N	\N	\N	\N	1772614800000557	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xa48995e031b9feb3adc833c30b6dc377	crowd	279	active	1772614800000	\N	\N	\N	\N	\N	1772614800000559	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x9c77c30647b1caf6f9e6c27d83c07a75	crowd	280	active	1772614800000	\N	\N	\N	\N	\N	1772614800000561	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xe911baefbd0605c25ccf42a288d0fd89	crowd	281	active	1772614800000	\N	\N	\N	\N	\N	1772614800000563	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xe9c200075bc3fbf4c5314c227be8fe78	crowd	282	active	1772614800000	\N	\N	\N	\N	\N	1772614800000565	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x6a5110f905dbe7cf7585e0cd555beb56	crowd	283	active	1772614800000	\N	\N	\N	\N	\N	1772614800000567	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xa24aa45bfeeb2987eef161a93a6e87c5	crowd	284	active	1772614800000	\N	\N	\N	\N	\N	1772614800000569	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xd19e9d42b467c0c28b9f0e23bf1244e9	crowd	285	active	1772614800000	\N	\N	\N	\N	\N	1772614800000571	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x1fdec9755c395bbe65cd49c590a0a125	crowd	286	active	1772614800000	\N	\N	\N	\N	\N	1772614800000573	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x81ce65672ff907642ea68fd2a06b4d15	crowd	287	active	1772614800000	\N	\N	\N	\N	\N	1772614800000575	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x3224ba5d5163b2aa37c395df8cc41a30	crowd	288	active	1772614800000	\N	\N	\N	\N	\N	1772614800000577	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x2770f90c7d25ed58534fd596ee10f18a	crowd	289	active	1772614800000	\N	\N	\N	\N	\N	1772614800000579	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x17efa3ed48ce366e739215c9f289986f	crowd	290	active	1772614800000	\N	\N	\N	\N	\N	1772614800000581	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xba10ee02f398d84fb42a10f101563064	crowd	291	active	1772614800000	\N	\N	\N	\N	\N	1772614800000583	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x56dd86de486e3e4735c211ce25e2d0ab	crowd	292	active	1772614800000	\N	\N	\N	\N	\N	1772614800000585	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x4c47c645da3977cb14cea3acdf710f72	crowd	293	active	1772614800000	\N	\N	\N	\N	\N	1772614800000587	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x40766de1d54758692ae53b0351e31e93	crowd	294	active	1772614800000	\N	\N	\N	\N	\N	1772614800000589	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x6ace867ae20f7afde86dca8d905c5389	crowd	295	active	1772614800000	\N	\N	\N	\N	\N	1772614800000591	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x53ffbd473248492b8338bcaf1a10bd80	crowd	296	active	1772614800000	\N	\N	\N	\N	\N	1772614800000593	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xa5adbdb498b42637df01ea06aa466f38	crowd	297	active	1772614800000	\N	\N	\N	\N	\N	1772614800000595	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x98a3dac80f6b6dd5ce85e2bf51f7da2e	crowd	298	active	1772614800000	\N	\N	\N	\N	\N	1772614800000597	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x4633f8745ea354151012ac22e72abb39	crowd	299	active	1772614800000	\N	\N	\N	\N	\N	1772614800000599	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x360d2ab6ec891117bb75d182ad1cf991	crowd	300	active	1772614800000	\N	\N	\N	\N	\N	1772614800000601	1	1	1	22	22	1	0	0	0	\N	\N	\N	\N	\N	needle	\N
\\x5d07e2c9b2a93109d087ff214e33df8a	crowd	301	active	1772614800000	\N	\N	\N	\N	\N	1772614800000603	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x78deb31d9400d8747bb82871e485473b	crowd	302	active	1772614800000	\N	\N	\N	\N	\N	1772614800000605	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x84416346296ceb8e56f3d833d5cf1b45	crowd	303	active	1772614800000	\N	\N	\N	\N	\N	1772614800000607	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x2e9b93f7e1fff1b4cd66143d77b333fc	crowd	304	active	1772614800000	\N	\N	\N	\N	\N	1772614800000609	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xbebe45bbd8c9545d46f9f8dbf94b73dd	crowd	305	active	1772614800000	\N	\N	\N	\N	\N	1772614800000611	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x7f65c466c34f7d3b14ce69b480069802	crowd	306	active	1772614800000	\N	\N	\N	\N	\N	1772614800000613	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xdf2854c01025497e013bda3955438bdb	crowd	307	active	1772614800000	\N	\N	\N	\N	\N	1772614800000615	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xdc761591a72a1394c1117124ed9cffaa	crowd	308	active	1772614800000	\N	\N	\N	\N	\N	1772614800000617	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xae9ce89dcb42af5fc9e050c510c52c53	crowd	309	active	1772614800000	\N	\N	\N	\N	\N	1772614800000619	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x757dc0f45ea05c084f12425aa9072733	crowd	310	active	1772614800000	\N	\N	\N	\N	\N	1772614800000621	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x9a81567be83530474e36ab7683df38fe	crowd	311	active	1772614800000	\N	\N	\N	\N	\N	1772614800000623	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xb5c2845ecb9b1e8e5dd579313702a675	crowd	312	active	1772614800000	\N	\N	\N	\N	\N	1772614800000625	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xceada6d8a538d3a6b5492000b4c68762	crowd	313	active	1772614800000	\N	\N	\N	\N	\N	1772614800000627	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x1fdcb8e6ba0ac2f56df72a8cf553b6f0	crowd	314	active	1772614800000	\N	\N	\N	\N	\N	1772614800000629	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x670dc2bdf8622ad18bec0b21acf791f7	crowd	315	active	1772614800000	\N	\N	\N	\N	\N	1772614800000631	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xf63bfd68ba87452280f6f581bbfbd78c	crowd	316	active	1772614800000	\N	\N	\N	\N	\N	1772614800000633	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x25656e9a1a4e4f15ad9f2b3069b82dd9	crowd	317	active	1772614800000	\N	\N	\N	\N	\N	1772614800000635	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x81c2832d2130a5b6f7419c54abcbfc7c	crowd	318	active	1772614800000	\N	\N	\N	\N	\N	1772614800000637	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xfc9733436563a5308d8d7f919b76850b	crowd	319	active	1772614800000	\N	\N	\N	\N	\N	1772614800000639	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xdfe4243f091bcba0f3d6e42955cd79b2	crowd	320	active	1772614800000	\N	\N	\N	\N	\N	1772614800000641	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xb29b962c7fdff0f98ee65e8733db5d1b	crowd	321	active	1772614800000	\N	\N	\N	\N	\N	1772614800000643	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xd274188ad643ff0d415fef709dc201af	crowd	322	active	1772614800000	\N	\N	\N	\N	\N	1772614800000645	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x609263fb2d0e0718b7552366b9437bcb	crowd	323	active	1772614800000	\N	\N	\N	\N	\N	1772614800000647	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x11d588cdebf3325b1335d88abb6f2f70	crowd	324	active	1772614800000	\N	\N	\N	\N	\N	1772614800000649	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x00c99ed2dbe36e6d30d3784520e54357	crowd	325	active	1772614800000	\N	\N	\N	\N	\N	1772614800000651	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xd6aed00a6698fd5a0bda595c69ce16e9	crowd	326	active	1772614800000	\N	\N	\N	\N	\N	1772614800000653	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x7376ca716940159f8a67027306bf77df	crowd	327	active	1772614800000	\N	\N	\N	\N	\N	1772614800000655	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xa823fdc26649eb4dca027933d2a3fdd1	crowd	328	active	1772614800000	\N	\N	\N	\N	\N	1772614800000657	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x5b9fa6de23ef8e28658d1b68e5d25b65	crowd	329	active	1772614800000	\N	\N	\N	\N	\N	1772614800000659	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x7a55b4f049f92c3a882768c516e474d2	crowd	330	active	1772614800000	\N	\N	\N	\N	\N	1772614800000661	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x5f578d937f729baa7c07d1d7ba2db7d2	crowd	331	active	1772614800000	\N	\N	\N	\N	\N	1772614800000663	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x54394b82987da8627563e9a91989fa19	crowd	332	active	1772614800000	\N	\N	\N	\N	\N	1772614800000665	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x066807e0c6683430be73e1138963d688	crowd	333	active	1772614800000	\N	\N	\N	\N	\N	1772614800000667	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xfe4313b6f47775436fb17f1edf06f871	crowd	334	active	1772614800000	\N	\N	\N	\N	\N	1772614800000669	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x46b190ce2fac1cd61a3b722de21e8038	crowd	335	active	1772614800000	\N	\N	\N	\N	\N	1772614800000671	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xe5bf3a8ef4e9508b5cc7278b03f31879	crowd	336	active	1772614800000	\N	\N	\N	\N	\N	1772614800000673	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x7b00872cf668be3c15203801cc7b8fd7	crowd	337	active	1772614800000	\N	\N	\N	\N	\N	1772614800000675	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x5694e46893ed0abc06b2dd9cbadb39ab	crowd	338	active	1772614800000	\N	\N	\N	\N	\N	1772614800000677	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x6338744f6646aba434b5a4545622aa72	crowd	339	active	1772614800000	\N	\N	\N	\N	\N	1772614800000679	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x9cb9987fe4ec70cc8fa9bdbb318d199c	crowd	340	active	1772614800000	\N	\N	\N	\N	\N	1772614800000681	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xf4c6a7865abd80c4eef6180c1966202d	crowd	341	active	1772614800000	\N	\N	\N	\N	\N	1772614800000683	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x8c53abd9d89a4a1ad56d605dbff0a5e5	crowd	342	active	1772614800000	\N	\N	\N	\N	\N	1772614800000685	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x38df55c336b0db7fa9f2b1e94df5d9db	crowd	343	active	1772614800000	\N	\N	\N	\N	\N	1772614800000687	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x95ace6b5c54f92dd705d542a37aff3b0	crowd	344	active	1772614800000	\N	\N	\N	\N	\N	1772614800000689	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xff72db9f009554135d64f18cf0f5e432	crowd	345	active	1772614800000	\N	\N	\N	\N	\N	1772614800000691	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x998f2bb94f192cfe77edb847aa15e551	crowd	346	active	1772614800000	\N	\N	\N	\N	\N	1772614800000693	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x0c89c5d617cc7633ced9bd58d108f9ea	crowd	347	active	1772614800000	\N	\N	\N	\N	\N	1772614800000695	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x284b0380dc7567ef988e55d3b86f05ff	crowd	348	active	1772614800000	\N	\N	\N	\N	\N	1772614800000697	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xa96c795b8bc3e06b23d4551c4073e6b4	crowd	349	active	1772614800000	\N	\N	\N	\N	\N	1772614800000699	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x2e199821939e1180ffd2aef5298f466d	crowd	350	active	1772614800000	\N	\N	\N	\N	\N	1772614800000701	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xf29e44c5536b541f4e9cdeb0b4b5d21d	crowd	351	active	1772614800000	\N	\N	\N	\N	\N	1772614800000703	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x4050a858b35420be02a2f61ed8b995b6	crowd	352	active	1772614800000	\N	\N	\N	\N	\N	1772614800000705	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x87c1a1ad5d4a97eacddb17e98ff14df9	crowd	353	active	1772614800000	\N	\N	\N	\N	\N	1772614800000707	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xb3534124e2f8bb526cadec536e387184	crowd	354	active	1772614800000	\N	\N	\N	\N	\N	1772614800000709	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x4529827c0f3db2e9a4f175823ac08389	crowd	355	active	1772614800000	\N	\N	\N	\N	\N	1772614800000711	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xd8eb6bd81b771b2b5d2f936b9ca3be15	crowd	356	active	1772614800000	\N	\N	\N	\N	\N	1772614800000713	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x2f7b8ae93e085dff8f75c6707d835528	crowd	357	active	1772614800000	\N	\N	\N	\N	\N	1772614800000715	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x9d9f513adfc84da7c481c3d12a5e580c	crowd	358	active	1772614800000	\N	\N	\N	\N	\N	1772614800000717	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x296c912fc29213479702d52585372a4b	crowd	359	active	1772614800000	\N	\N	\N	\N	\N	1772614800000719	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x54cb14812134bff13e7c9cb2e87137f7	crowd	360	active	1772614800000	\N	\N	\N	\N	\N	1772614800000721	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xd6b88d7b1f1f2dd1519246194acf8602	crowd	361	active	1772614800000	\N	\N	\N	\N	\N	1772614800000723	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x8861a83de1ef220b9beb4556daa64e76	crowd	362	active	1772614800000	\N	\N	\N	\N	\N	1772614800000725	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xf74cf82093f5039863c013abc2d4d9a7	crowd	363	active	1772614800000	\N	\N	\N	\N	\N	1772614800000727	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x15dffdfe4a08333308fa24c0dd49a1a5	crowd	364	active	1772614800000	\N	\N	\N	\N	\N	1772614800000729	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x5074b41a1bbcdebe90306a2c6e822bb2	crowd	365	active	1772614800000	\N	\N	\N	\N	\N	1772614800000731	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xaab92ddd4cd181dc8e0171a59975add0	crowd	366	active	1772614800000	\N	\N	\N	\N	\N	1772614800000733	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xf4dc1e5d12fd3292f1ac4910eb3093b0	crowd	367	active	1772614800000	\N	\N	\N	\N	\N	1772614800000735	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x3ab6b41c0289ec4ad8870f9ca89b60ec	crowd	368	active	1772614800000	\N	\N	\N	\N	\N	1772614800000737	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xff076aa5ba927730c91ce3b8261b4652	crowd	369	active	1772614800000	\N	\N	\N	\N	\N	1772614800000739	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x981a95399bfe2951f8feb81878ae143a	crowd	370	active	1772614800000	\N	\N	\N	\N	\N	1772614800000741	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x6f4806f06ecffd7230e7b9a829b6fd74	crowd	371	active	1772614800000	\N	\N	\N	\N	\N	1772614800000743	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x81310de4dc2ed29a3ce1b2721b971b64	crowd	372	active	1772614800000	\N	\N	\N	\N	\N	1772614800000745	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x7e83fb3055a7a373bf119b87093a9a4e	crowd	373	active	1772614800000	\N	\N	\N	\N	\N	1772614800000747	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x40cef2703422d0fcc832f858950e3c7b	crowd	374	active	1772614800000	\N	\N	\N	\N	\N	1772614800000749	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xcc33ca9d5f8f96c68e803fa94d075b21	crowd	375	active	1772614800000	\N	\N	\N	\N	\N	1772614800000751	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xc20f0c81d7ab04030f6540b5066ae077	crowd	376	active	1772614800000	\N	\N	\N	\N	\N	1772614800000753	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x85316e777879412a0b3961e8608902a4	crowd	377	active	1772614800000	\N	\N	\N	\N	\N	1772614800000755	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x97e8c0aa910d60ec44cdaa7c21928aab	crowd	378	active	1772614800000	\N	\N	\N	\N	\N	1772614800000757	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xef340f147de5b00ae755bccbe9fee4a9	crowd	379	active	1772614800000	\N	\N	\N	\N	\N	1772614800000759	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x3959a58b8ec327189042a3d3db7041b3	crowd	380	active	1772614800000	\N	\N	\N	\N	\N	1772614800000761	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x4bd140683822d4409090bc6a61d12bf1	crowd	381	active	1772614800000	\N	\N	\N	\N	\N	1772614800000763	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x75472769fd3a5784c5615a16b4b7d8e4	crowd	382	active	1772614800000	\N	\N	\N	\N	\N	1772614800000765	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x72bb9ff7b55c4d2dd21fb73f41ae3a1c	crowd	383	active	1772614800000	\N	\N	\N	\N	\N	1772614800000767	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x50e52d8ad10334456450731546e44457	crowd	384	active	1772614800000	\N	\N	\N	\N	\N	1772614800000769	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x5c459918dcae851c734dbc564d11a10c	crowd	385	active	1772614800000	\N	\N	\N	\N	\N	1772614800000771	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x349894b89e18b5aee2da79200a4d68e1	crowd	386	active	1772614800000	\N	\N	\N	\N	\N	1772614800000773	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x0b8b977d5333d9741307b805ac9f9aff	crowd	387	active	1772614800000	\N	\N	\N	\N	\N	1772614800000775	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xe17453fb4f7fac5029f87fd13f5a0dbd	crowd	388	active	1772614800000	\N	\N	\N	\N	\N	1772614800000777	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xe112c4453354175488af52d4773815bf	crowd	389	active	1772614800000	\N	\N	\N	\N	\N	1772614800000779	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xead19fb5f65e8e5a9b61d1a528a386d8	crowd	390	active	1772614800000	\N	\N	\N	\N	\N	1772614800000781	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x35a9c00e0e6e045bf741473919934ad4	crowd	391	active	1772614800000	\N	\N	\N	\N	\N	1772614800000783	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x840a73fee460e8474dae817589dec0a8	crowd	392	active	1772614800000	\N	\N	\N	\N	\N	1772614800000785	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x67c58b4eced459ece5131e45546a9458	crowd	393	active	1772614800000	\N	\N	\N	\N	\N	1772614800000787	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x406acf6dc52111066125b45ece910455	crowd	394	active	1772614800000	\N	\N	\N	\N	\N	1772614800000789	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xcf6cf6c9e375aea99533fd8190129c1f	crowd	395	active	1772614800000	\N	\N	\N	\N	\N	1772614800000791	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x3bd1036ff9190c346b0b4cadbdb4ceaa	crowd	396	active	1772614800000	\N	\N	\N	\N	\N	1772614800000793	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xf53a2f2d519203d2d5d6aee4c1385464	crowd	397	active	1772614800000	\N	\N	\N	\N	\N	1772614800000795	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x815e5ac122208cb14ebbb80599a4cc42	crowd	398	active	1772614800000	\N	\N	\N	\N	\N	1772614800000797	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xfea61118a0f9fff5e0501f6c23dd3d7c	crowd	399	active	1772614800000	\N	\N	\N	\N	\N	1772614800000799	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xbfa7dee00914b364129e9ced76d50c7a	crowd	400	active	1772614800000	\N	\N	\N	\N	\N	1772614800000801	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x1b0785ec833f96b9728e402c71f48695	crowd	401	active	1772614800000	\N	\N	\N	\N	\N	1772614800000803	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x59ddd954366809234ab7dae120324e7d	crowd	402	active	1772614800000	\N	\N	\N	\N	\N	1772614800000805	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x5d30ad0fa20e3b9d75dab995274573ad	crowd	403	active	1772614800000	\N	\N	\N	\N	\N	1772614800000807	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x49ffd349a5712a6b21a0785a25264538	crowd	404	active	1772614800000	\N	\N	\N	\N	\N	1772614800000809	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x29e782f7254507d22416fe875c14bd44	crowd	405	active	1772614800000	\N	\N	\N	\N	\N	1772614800000811	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x0c9723b781b2e8e21e349f8bce3aefba	crowd	406	active	1772614800000	\N	\N	\N	\N	\N	1772614800000813	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x8bf8a2cbb4a54e559be48cf5fd26fc73	crowd	407	active	1772614800000	\N	\N	\N	\N	\N	1772614800000815	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x71c31dfbc80b5f0b9a8220c0ef12f06e	crowd	408	active	1772614800000	\N	\N	\N	\N	\N	1772614800000817	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x19fa240800044874cc19501992f34082	crowd	409	active	1772614800000	\N	\N	\N	\N	\N	1772614800000819	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xc9f6609fd707700abb64b3d8ece7a79a	crowd	410	active	1772614800000	\N	\N	\N	\N	\N	1772614800000821	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xedf3b7e67bdae161cf755ba2da636706	crowd	411	active	1772614800000	\N	\N	\N	\N	\N	1772614800000823	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xaa393f8e997410e51455fbaa9a98058a	crowd	412	active	1772614800000	\N	\N	\N	\N	\N	1772614800000825	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x644b6023b5f09ab0c5aea6d4c8bb5b27	crowd	413	active	1772614800000	\N	\N	\N	\N	\N	1772614800000827	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x9b52d4500f91ba30aaa0c3e54c8cf01c	crowd	414	active	1772614800000	\N	\N	\N	\N	\N	1772614800000829	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xb4c29611556ce54afc3561de3dd95236	crowd	415	active	1772614800000	\N	\N	\N	\N	\N	1772614800000831	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x993e68f34737c7da838dd7ddfcad3891	crowd	416	active	1772614800000	\N	\N	\N	\N	\N	1772614800000833	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xbeccc07fd42528f7b6fa2cfcda8397fe	crowd	417	active	1772614800000	\N	\N	\N	\N	\N	1772614800000835	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x891dd62965a9f3bae3c919d8752ca1de	crowd	418	active	1772614800000	\N	\N	\N	\N	\N	1772614800000837	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x8cbe202da4cc780e0e0d993232650ef1	crowd	419	active	1772614800000	\N	\N	\N	\N	\N	1772614800000839	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xad28e78dc74931deb2646fc1acf68808	crowd	420	active	1772614800000	\N	\N	\N	\N	\N	1772614800000841	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xd38c4351d8f51e1dfb502305fb4819fc	crowd	421	active	1772614800000	\N	\N	\N	\N	\N	1772614800000843	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xa3d14a3f8c91c3e07f8a6b4a5ef4504d	crowd	422	active	1772614800000	\N	\N	\N	\N	\N	1772614800000845	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x5fd0c92198e7fcd84c26e698caeb0bb9	crowd	423	active	1772614800000	\N	\N	\N	\N	\N	1772614800000847	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x51d68d023bf2103672be193a7e5488be	crowd	424	active	1772614800000	\N	\N	\N	\N	\N	1772614800000849	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x7bbb260b74f801ca83e8f58c6b386a4f	crowd	425	active	1772614800000	\N	\N	\N	\N	\N	1772614800000851	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x713cefa24b4b15fa97cceafa208ca5e9	crowd	426	active	1772614800000	\N	\N	\N	\N	\N	1772614800000853	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x7008ff6c7e6498891120759dbffbf183	crowd	427	active	1772614800000	\N	\N	\N	\N	\N	1772614800000855	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x131844a2bada7c1ba4ee6e9b6e02432a	crowd	428	active	1772614800000	\N	\N	\N	\N	\N	1772614800000857	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x47c488724aa41d6a39304b288c86a6a0	crowd	429	active	1772614800000	\N	\N	\N	\N	\N	1772614800000859	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xbfbebcc857aa6f76cc2dea01a841bf06	crowd	430	active	1772614800000	\N	\N	\N	\N	\N	1772614800000861	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x82575fb4902ab6173deb88392912fc5e	crowd	431	active	1772614800000	\N	\N	\N	\N	\N	1772614800000863	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x5887021331764a6e199ab7397cc34408	crowd	432	active	1772614800000	\N	\N	\N	\N	\N	1772614800000865	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x7be4d234ce8fafcfceb58648315d1cf8	crowd	433	active	1772614800000	\N	\N	\N	\N	\N	1772614800000867	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x3782ce041e7591240358a0293f186a70	crowd	434	active	1772614800000	\N	\N	\N	\N	\N	1772614800000869	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xcd2a000c5452a5aa77f6784858fdb604	crowd	435	active	1772614800000	\N	\N	\N	\N	\N	1772614800000871	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xa10fafe35c6ebd957c7eb92b4126ef3c	crowd	436	active	1772614800000	\N	\N	\N	\N	\N	1772614800000873	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xc073ec100346e460586668b22daa2091	crowd	437	active	1772614800000	\N	\N	\N	\N	\N	1772614800000875	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xa39530dc8687ff614b68913eb2d49f49	crowd	438	active	1772614800000	\N	\N	\N	\N	\N	1772614800000877	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x524294a1a13a4f25af6109501de17559	crowd	439	active	1772614800000	\N	\N	\N	\N	\N	1772614800000879	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xf696b4ece9023d13e21e0c54d92f2d46	crowd	440	active	1772614800000	\N	\N	\N	\N	\N	1772614800000881	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x492a97dd97c8f83f4e46de7e654bc203	crowd	441	active	1772614800000	\N	\N	\N	\N	\N	1772614800000883	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x627f7c9240c6489d0b34cbeeb38f03c4	crowd	442	active	1772614800000	\N	\N	\N	\N	\N	1772614800000885	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xdc9ba102f3faff0a3f04d11a3f0af0eb	crowd	443	active	1772614800000	\N	\N	\N	\N	\N	1772614800000887	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xb572b3ebf866509a33c80b7f64e9457a	crowd	444	active	1772614800000	\N	\N	\N	\N	\N	1772614800000889	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x7717358aead953bd299d0a32881692cb	crowd	445	active	1772614800000	\N	\N	\N	\N	\N	1772614800000891	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x0c0cccdbfcbab6eca4954e0eec18c7dd	crowd	446	active	1772614800000	\N	\N	\N	\N	\N	1772614800000893	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x05038950fd53b806c1e453d308ed74fc	crowd	447	active	1772614800000	\N	\N	\N	\N	\N	1772614800000895	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xb9fb32705953fee93dd2703f9b75d39e	crowd	448	active	1772614800000	\N	\N	\N	\N	\N	1772614800000897	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xec071b5fae15f817294fcfd9a964eced	crowd	449	active	1772614800000	\N	\N	\N	\N	\N	1772614800000899	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xde5a17bec9f659da28846dd2d0a5844f	crowd	450	active	1772614800000	\N	\N	\N	\N	\N	1772614800000901	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x7e8b51289d296665909ccc3f552dde2f	crowd	451	active	1772614800000	\N	\N	\N	\N	\N	1772614800000903	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x8a0c40102c6642747781e3d198d8244d	crowd	452	active	1772614800000	\N	\N	\N	\N	\N	1772614800000905	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xdb35763053ee90142a32970bf51f9f13	crowd	453	active	1772614800000	\N	\N	\N	\N	\N	1772614800000907	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xbd576379a109f2d7758610ff9f1794f1	crowd	454	active	1772614800000	\N	\N	\N	\N	\N	1772614800000909	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xfc272baf77577a40644bd5779940d416	crowd	455	active	1772614800000	\N	\N	\N	\N	\N	1772614800000911	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xc09447a7888acff6245f367ee3e808d9	crowd	456	active	1772614800000	\N	\N	\N	\N	\N	1772614800000913	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x0d4785ccc141699e51f567a10e58ffc5	crowd	457	active	1772614800000	\N	\N	\N	\N	\N	1772614800000915	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xd2e5a43c205de10c4b84ed79b8e6f7f4	crowd	458	active	1772614800000	\N	\N	\N	\N	\N	1772614800000917	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xe61869e51b93e2bf366c2e5416ed00bd	crowd	459	active	1772614800000	\N	\N	\N	\N	\N	1772614800000919	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x185807d9fcab6d9a74c957a617a6dddd	crowd	460	active	1772614800000	\N	\N	\N	\N	\N	1772614800000921	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x7edb34a10c32412331313bed8b568fd1	crowd	461	active	1772614800000	\N	\N	\N	\N	\N	1772614800000923	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x96a74193d9d26b7ae3f32cb19351f9d2	crowd	462	active	1772614800000	\N	\N	\N	\N	\N	1772614800000925	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x2e2485a73e4d894ff240857d193591a7	crowd	463	active	1772614800000	\N	\N	\N	\N	\N	1772614800000927	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x30f68c4cde533a784da43f638ad4f0a4	crowd	464	active	1772614800000	\N	\N	\N	\N	\N	1772614800000929	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x5a896feffc3d588f98e702c947fc74c4	crowd	465	active	1772614800000	\N	\N	\N	\N	\N	1772614800000931	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x79a8a01d968fe285932483af372999ba	crowd	466	active	1772614800000	\N	\N	\N	\N	\N	1772614800000933	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x9b6554b8c2f3f072fa75f22c878dd522	crowd	467	active	1772614800000	\N	\N	\N	\N	\N	1772614800000935	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xf6376b94efad0d98e6a76bfd0473f894	crowd	468	active	1772614800000	\N	\N	\N	\N	\N	1772614800000937	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x9f12b5e125b4af6d8a9b854db7e22682	crowd	469	active	1772614800000	\N	\N	\N	\N	\N	1772614800000939	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x8a5762b51f306949413e1a93379936c9	crowd	470	active	1772614800000	\N	\N	\N	\N	\N	1772614800000941	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xb9c5f287c394386ab167df1bc7a4aa0b	crowd	471	active	1772614800000	\N	\N	\N	\N	\N	1772614800000943	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xf7c7ff927036fb3ef7ba07a3b3228444	crowd	472	active	1772614800000	\N	\N	\N	\N	\N	1772614800000945	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xff02ded685f863211c215770bff16582	crowd	473	active	1772614800000	\N	\N	\N	\N	\N	1772614800000947	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x51439e880d762fd6465430c93f363cfd	crowd	474	active	1772614800000	\N	\N	\N	\N	\N	1772614800000949	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x9527d12ef31166699da52e3c06b60ae5	crowd	475	active	1772614800000	\N	\N	\N	\N	\N	1772614800000951	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x7b29c915d381e1ba2ead5f4699af37b4	crowd	476	active	1772614800000	\N	\N	\N	\N	\N	1772614800000953	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x5a7e9287263a17c85ec96d56addeb6ca	crowd	477	active	1772614800000	\N	\N	\N	\N	\N	1772614800000955	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x7e13bb3f07a89ca8ca9c2bcf7f2ea1db	crowd	478	active	1772614800000	\N	\N	\N	\N	\N	1772614800000957	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xdb3b211128dd1458b5e42410bcfb2b83	crowd	479	active	1772614800000	\N	\N	\N	\N	\N	1772614800000959	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x27c83cef0ee57185bdc9d55ec590a418	crowd	480	active	1772614800000	\N	\N	\N	\N	\N	1772614800000961	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x17014c83bb1f61a6d2aa22dec02977fa	crowd	481	active	1772614800000	\N	\N	\N	\N	\N	1772614800000963	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x141b3dffd45c0a9ac763a444e55eef66	crowd	482	active	1772614800000	\N	\N	\N	\N	\N	1772614800000965	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xa2600a7a4993f447a30564fa66549317	crowd	483	active	1772614800000	\N	\N	\N	\N	\N	1772614800000967	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x9c2efdb71c8c2a97aa19bded037728dc	crowd	484	active	1772614800000	\N	\N	\N	\N	\N	1772614800000969	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x7f7b4375e73af0e3eaed01af25faf177	crowd	485	active	1772614800000	\N	\N	\N	\N	\N	1772614800000971	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x8d5f593fdd5fc884b6135c274957d2b2	crowd	486	active	1772614800000	\N	\N	\N	\N	\N	1772614800000973	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xa90d9158d3469b7d83e8f9c695aa6c55	crowd	487	active	1772614800000	\N	\N	\N	\N	\N	1772614800000975	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xbe046acc730b93ca0e2aeddd7b9b31a1	crowd	488	active	1772614800000	\N	\N	\N	\N	\N	1772614800000977	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x4ee6d6e53e5e23d2136b3b4067ab3144	crowd	489	active	1772614800000	\N	\N	\N	\N	\N	1772614800000979	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x56d118af2eacedbca6e6ece038c52822	crowd	490	active	1772614800000	\N	\N	\N	\N	\N	1772614800000981	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x106582871cf6c9afd9894d61ad5d2a44	crowd	491	active	1772614800000	\N	\N	\N	\N	\N	1772614800000983	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x38a87ae22ef15dc25758af01c038fc34	crowd	492	active	1772614800000	\N	\N	\N	\N	\N	1772614800000985	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xc921c1b6b517cad8ef66e4d612990948	crowd	493	active	1772614800000	\N	\N	\N	\N	\N	1772614800000987	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xc2658cf54f2ed5fef9772f086f5c6fb8	crowd	494	active	1772614800000	\N	\N	\N	\N	\N	1772614800000989	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xcd213ccec294aefa91e688859a88cbe3	crowd	495	active	1772614800000	\N	\N	\N	\N	\N	1772614800000991	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x7a84b25a1099e2f538b16c0f8ae42604	crowd	496	active	1772614800000	\N	\N	\N	\N	\N	1772614800000993	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xa275dc08c259b1f5b3983cee017a507d	crowd	497	active	1772614800000	\N	\N	\N	\N	\N	1772614800000995	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xa4abb6997d9dfea8ca1aaf6315d80f02	crowd	498	active	1772614800000	\N	\N	\N	\N	\N	1772614800000997	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x3da22421e2c30ad166aab552fb43cf00	crowd	499	active	1772614800000	\N	\N	\N	\N	\N	1772614800000999	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xe6056913c1cdb64887363b81c29c0ab9	crowd	500	active	1772614800000	\N	\N	\N	\N	\N	1772614800000999	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xce020f9584c6e808723fba9c5785a974	crowd	501	active	1772614800000	\N	\N	\N	\N	\N	1772614800000999	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xebbe69a32b47e21d1c38eb10d890313c	crowd	502	active	1772614800000	\N	\N	\N	\N	\N	1772614800000999	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x29346362a8f5140a6e2574f8a286d334	crowd	503	active	1772614800000	\N	\N	\N	\N	\N	1772614800000999	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x1bd54612cfcf756b864a1dec284fceec	crowd	504	active	1772614800000	\N	\N	\N	\N	\N	1772614800000999	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x5f1d8dbb5a96a919d94f9e958928ee09	crowd	505	active	1772614800000	\N	\N	\N	\N	\N	1772614800000999	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xf4790112c2e89781c10bf8b80cf38119	crowd	506	active	1772614800000	\N	\N	\N	\N	\N	1772614800000999	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xb6627ae9c0e3d81dd15ff1d6f7216134	crowd	507	active	1772614800000	\N	\N	\N	\N	\N	1772614800000999	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xac24010d2d3490cc186e1ac570c8f3f7	crowd	508	active	1772614800000	\N	\N	\N	\N	\N	1772614800000999	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\xb0bedf5b685b88f3b3819a2a796251c1	crowd	509	active	1772614800000	\N	\N	\N	\N	\N	1772614800000999	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x9d338afc6b35c28a07aa952cb5cd2305	crowd	510	active	1772614800000	\N	\N	\N	\N	\N	1772614800000999	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\\x0bf4718f8cff08724c6758e60eeb7b36	crowd	511	active	1772614800000	\N	\N	\N	\N	\N	1772614800000999	1	1	1	19	19	1	0	0	0	\N	\N	\N	\N	\N	hay	\N
\.

COPY format_1.deliveries (conversation, id, namespace, conversation_id, channel, turn, created_at, state, changed, "position", ready, reason, result, attempt, failures, attempt_limit, token, worker, lease, due_at, deadline, error, payload) FROM stdin;
\\x46f172ccd6c37451f1cfbe189bd2b02d	sent	outbox	orders	sent	turn_aedb48294f20644e7e0c0592	1772614800000	sent	1772614800000106	\N	\N	\N	\\x7b226d6573736167655f6964223a37377d	1	0	5	2	sender-1	300000	\N	1772618400000	\N	\\x7b2274657874223a2273656e74227d
\\x46f172ccd6c37451f1cfbe189bd2b02d	dead	outbox	orders	dead	turn_298afcabcf3c72e36b4a05b4	1772614800000	dead	1772614800000111	\N	\N	blocked	\N	1	1	5	4	sender-1	300000	\N	1772618400000	403	\\x7b2274657874223a2264656164227d
\\x46f172ccd6c37451f1cfbe189bd2b02d	sending	outbox	orders	sending	turn_f77850e265dda033ca254080	1772614800000	sending	1772614800000115	1	1772615100000000	\N	\N	1	0	5	6	sender-1	300000	1772615100000	1772618400000	\N	\\x7b2274657874223a2273656e64696e67227d
\\x46f172ccd6c37451f1cfbe189bd2b02d	waiting	outbox	orders	waiting	turn_a91a4b54af6794c37a04c2c1	1772614800000	waiting	1772614800000120	1	1772618400000000	\N	\N	1	1	5	8	sender-1	300000	1772618400000	1772618400000	429	\\x7b2274657874223a2277616974696e67227d
\\x46f172ccd6c37451f1cfbe189bd2b02d	behind	outbox	orders	waiting	\N	1772614800000	waiting	1772614800000121	2	\N	\N	\N	0	0	\N	0	\N	0	1772614800000	0	\N	\\x7b2274657874223a22626568696e64227d
\.

COPY format_1.events (namespace, "position", conversation, conversation_id, kind, created_at, filed, data) FROM stdin;
channels	1	\\x605e8d5b930008a5708f6cf931ef979c	\N	scene.created	1772614800000	1	\\x7b22726f757465223a7b226163636f756e74223a22626f74222c22706c6174666f726d223a2274656c656772616d222c226b696e64223a2267726f7570222c22636861745f6964223a222d31303031227d2c2261646d697373696f6e223a22616c6c6f776564227d
channels	2	\\xe80fc5e5e1b941f4a3bb010e7aae6d54	team	conversation.created	1772614800000	1	\\x7b7d
channels	3	\\xe80fc5e5e1b941f4a3bb010e7aae6d54	team	route.set	1772614800000	1	\\x7b22726f757465223a7b226163636f756e74223a22626f74222c22706c6174666f726d223a2274656c656772616d222c226b696e64223a2267726f7570222c22636861745f6964223a222d31303031227d7d
channels	4	\\xe80fc5e5e1b941f4a3bb010e7aae6d54	team	input.sent	1772614800000	1	\\x7b226964223a2238383132222c2277616b65223a66616c73657d
channels	5	\\x605e8d5b930008a5708f6cf931ef979c	\N	account.updated	1772614800000	1	\\x7b226163636f756e74223a22626f74227d
default	1	\\x54710d9b37ad30002317013ef74cf3ee	archive	conversation.created	1772442000000	1	\\x7b7d
default	2	\\x54710d9b37ad30002317013ef74cf3ee	archive	messages.appended	1772442000000	1	\\x7b2266697273745f736571223a312c226c6173745f736571223a312c227265766973696f6e223a317d
default	3	\\x54710d9b37ad30002317013ef74cf3ee	archive	messages.appended	1772442000000	1	\\x7b2266697273745f736571223a322c226c6173745f736571223a352c227265766973696f6e223a327d
default	4	\\x54710d9b37ad30002317013ef74cf3ee	archive	compaction.made	1772442000000	1	\\x7b227468726f7567685f736571223a347d
default	5	\\x86ac1047a1ad614a28694da3593702d8	fork	conversation.created	1772442000000	1	\\x7b7d
default	6	\\x86ac1047a1ad614a28694da3593702d8	fork	messages.appended	1772442000000	1	\\x7b2266697273745f736571223a312c226c6173745f736571223a312c227265766973696f6e223a317d
default	7	\\x86ac1047a1ad614a28694da3593702d8	fork	conversation.forked	1772442000000	1	\\x7b2266726f6d223a2261726368697665222c22756e74696c223a317d
default	8	\\x4766b4ddae38c13662c96f3fa3978d0a	formats	conversation.created	1772614800000	1	\\x7b7d
default	9	\\x4766b4ddae38c13662c96f3fa3978d0a	formats	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a312c226c6173745f736571223a312c227265766973696f6e223a317d
default	10	\\x4766b4ddae38c13662c96f3fa3978d0a	formats	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a322c226c6173745f736571223a322c227265766973696f6e223a327d
default	11	\\x4766b4ddae38c13662c96f3fa3978d0a	formats	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a332c226c6173745f736571223a332c227265766973696f6e223a337d
default	12	\\x4766b4ddae38c13662c96f3fa3978d0a	formats	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a342c226c6173745f736571223a342c227265766973696f6e223a347d
default	13	\\x4766b4ddae38c13662c96f3fa3978d0a	formats	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a352c226c6173745f736571223a352c227265766973696f6e223a357d
default	14	\\x4766b4ddae38c13662c96f3fa3978d0a	formats	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a362c226c6173745f736571223a362c227265766973696f6e223a367d
default	15	\\x4766b4ddae38c13662c96f3fa3978d0a	formats	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a372c226c6173745f736571223a372c227265766973696f6e223a377d
default	16	\\x4766b4ddae38c13662c96f3fa3978d0a	formats	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a382c226c6173745f736571223a382c227265766973696f6e223a387d
default	17	\\x667e0ad33a72715be71b115c25870d9e	support	conversation.created	1772614800000	1	\\x7b7d
default	18	\\x667e0ad33a72715be71b115c25870d9e	support	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a312c226c6173745f736571223a312c227265766973696f6e223a317d
default	19	\\x667e0ad33a72715be71b115c25870d9e	support	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a322c226c6173745f736571223a322c227265766973696f6e223a327d
default	20	\\x667e0ad33a72715be71b115c25870d9e	support	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a332c226c6173745f736571223a342c227265766973696f6e223a337d
default	21	\\x667e0ad33a72715be71b115c25870d9e	support	message.updated	1772614800000	1	\\x7b22736571223a332c227061727469616c223a66616c73652c227265766973696f6e223a347d
default	22	\\x667e0ad33a72715be71b115c25870d9e	support	messages.removed	1772614800000	1	\\x7b2266697273745f736571223a342c226c6173745f736571223a342c227265766973696f6e223a357d
default	23	\\x667e0ad33a72715be71b115c25870d9e	support	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a352c226c6173745f736571223a352c227265766973696f6e223a367d
default	24	\\x667e0ad33a72715be71b115c25870d9e	support	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a362c226c6173745f736571223a362c227265766973696f6e223a377d
default	25	\\x667e0ad33a72715be71b115c25870d9e	support	pin.set	1772614800000	1	\\x7b226e616d65223a2273797374656d222c227265766973696f6e223a387d
default	26	\\x667e0ad33a72715be71b115c25870d9e	support	pin.set	1772614800000	1	\\x7b226e616d65223a226d6f6f64222c227265766973696f6e223a397d
default	27	\\x667e0ad33a72715be71b115c25870d9e	support	note.added	1772614800000	1	\\x7b226964223a312c227265766973696f6e223a31307d
default	28	\\x667e0ad33a72715be71b115c25870d9e	support	state.set	1772614800000	1	\\x7b226e616d65223a2263617274222c227265766973696f6e223a317d
default	29	\\x667e0ad33a72715be71b115c25870d9e	support	state.set	1772614800000	1	\\x7b226e616d65223a2272656365697074222c227265766973696f6e223a327d
default	30	\\x4bf25976b4b1651013b5eec26d5df9fd	\N	state.set	1772614800000	1	\\x7b226e616d65223a226f64645c75303030306e616d65222c227265766973696f6e223a317d
default	31	\\x667e0ad33a72715be71b115c25870d9e	support	input.sent	1772614800000	1	\\x7b226964223a227365656e222c2277616b65223a66616c73657d
default	32	\\x667e0ad33a72715be71b115c25870d9e	support	input.sent	1772614800000	1	\\x7b226964223a2264656c61796564222c2277616b65223a747275657d
default	33	\\x40a77d7f77c499b0e26466284463c6bc	deleted	conversation.created	1772614800000	1	\N
default	34	\\x40a77d7f77c499b0e26466284463c6bc	deleted	messages.appended	1772614800000	1	\N
default	35	\\x40a77d7f77c499b0e26466284463c6bc	deleted	conversation.deleted	1772614800000	1	\\x7b7d
default	36	\\x59cd3dac7ecf0dea2c9856b7b6df1c8f	thinking	conversation.created	1772614800000	1	\\x7b7d
default	37	\\x59cd3dac7ecf0dea2c9856b7b6df1c8f	thinking	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a312c226c6173745f736571223a312c227265766973696f6e223a317d
default	38	\\x59cd3dac7ecf0dea2c9856b7b6df1c8f	thinking	note.added	1772614800000	1	\\x7b226964223a312c227265766973696f6e223a327d
default	39	\\x59cd3dac7ecf0dea2c9856b7b6df1c8f	thinking	notes.spent	1772614800000	1	\\x7b226c6173745f6964223a312c22636f756e74223a317d
default	40	\\x59cd3dac7ecf0dea2c9856b7b6df1c8f	thinking	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a322c226c6173745f736571223a322c227265766973696f6e223a337d
default	41	\\x59cd3dac7ecf0dea2c9856b7b6df1c8f	thinking	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a332c226c6173745f736571223a332c227265766973696f6e223a347d
default	42	\\x85963ae8ae88de63cd334ae9afc4a013	concluded	conversation.created	1772614800000	1	\\x7b7d
default	43	\\x85963ae8ae88de63cd334ae9afc4a013	concluded	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a312c226c6173745f736571223a312c227265766973696f6e223a317d
default	44	\\x85963ae8ae88de63cd334ae9afc4a013	concluded	conversation.concluded	1772614800000	1	\\x7b22726561736f6e223a6e756c6c2c2277616974696e675f696e70757473223a302c22636f6e74616374223a6e756c6c2c22636f6e746163745f6e616d65223a6e756c6c7d
default	45	\\x85963ae8ae88de63cd334ae9afc4a013	concluded	summary.completed	1772614800000	1	\\x7b227468726f7567685f736571223a312c226861735f73756d6d617279223a747275652c226861735f707269766174655f73756d6d617279223a747275657d
default	46	\\xb13b0132551fd0171bf302b9440d5410	timed-out	conversation.created	1772614800000	1	\\x7b7d
default	47	\\xb13b0132551fd0171bf302b9440d5410	timed-out	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a312c226c6173745f736571223a312c227265766973696f6e223a317d
default	48	\\xb13b0132551fd0171bf302b9440d5410	timed-out	conversation.timed_out	1772614800000	1	\\x7b22726561736f6e223a6e756c6c2c2277616974696e675f696e70757473223a302c22636f6e74616374223a6e756c6c2c22636f6e746163745f6e616d65223a6e756c6c7d
default	49	\\x25142f5cfb2c52ad37a7d63fe5cf0f15	unsummarized	conversation.created	1772614800000	1	\\x7b7d
default	50	\\x25142f5cfb2c52ad37a7d63fe5cf0f15	unsummarized	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a312c226c6173745f736571223a312c227265766973696f6e223a317d
default	51	\\x25142f5cfb2c52ad37a7d63fe5cf0f15	unsummarized	conversation.concluded	1772614800000	1	\\x7b22726561736f6e223a6e756c6c2c2277616974696e675f696e70757473223a302c22636f6e74616374223a6e756c6c2c22636f6e746163745f6e616d65223a6e756c6c7d
default	52	\\x25142f5cfb2c52ad37a7d63fe5cf0f15	unsummarized	summary.failed	1772614800000	1	\\x7b22636f6465223a22756e617661696c61626c65227d
default	53	\\x67c18f1137665c7e8bd4cb277319737a	reopened	conversation.created	1772614800000	1	\\x7b7d
default	54	\\x67c18f1137665c7e8bd4cb277319737a	reopened	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a312c226c6173745f736571223a312c227265766973696f6e223a317d
default	55	\\x67c18f1137665c7e8bd4cb277319737a	reopened	conversation.concluded	1772614800000	1	\\x7b22726561736f6e223a6e756c6c2c2277616974696e675f696e70757473223a302c22636f6e74616374223a6e756c6c2c22636f6e746163745f6e616d65223a6e756c6c7d
default	56	\\x67c18f1137665c7e8bd4cb277319737a	reopened	summary.completed	1772614800000	1	\\x7b227468726f7567685f736571223a312c226861735f73756d6d617279223a747275652c226861735f707269766174655f73756d6d617279223a66616c73657d
default	57	\\x67c18f1137665c7e8bd4cb277319737a	reopened	conversation.reopened	1772614800000	1	\\x7b7d
default	58	\\x54710d9b37ad30002317013ef74cf3ee	archive	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a362c226c6173745f736571223a362c227265766973696f6e223a337d
default	59	\\x4bf25976b4b1651013b5eec26d5df9fd	\N	state.set	1772614800000	1	\\x7b226e616d65223a22736563726574222c227265766973696f6e223a327d
outbox	1	\\x46f172ccd6c37451f1cfbe189bd2b02d	orders	conversation.created	1772614800000	1	\\x7b7d
outbox	2	\\x46f172ccd6c37451f1cfbe189bd2b02d	orders	turn.started	1772614800000	1	\\x7b226964223a227475726e5f616564623438323934663230363434653765306330353932222c22617474656d7074223a312c22776f726b6572223a6e756c6c2c226572726f72223a6e756c6c7d
outbox	3	\\x46f172ccd6c37451f1cfbe189bd2b02d	orders	delivery.queued	1772614800000	1	\\x7b226964223a2273656e74222c226368616e6e656c223a2273656e74222c22617474656d7074223a307d
outbox	4	\\x46f172ccd6c37451f1cfbe189bd2b02d	orders	turn.committed	1772614800000	1	\\x7b226964223a227475726e5f616564623438323934663230363434653765306330353932222c22617474656d7074223a312c22776f726b6572223a6e756c6c2c226572726f72223a6e756c6c7d
outbox	5	\\x46f172ccd6c37451f1cfbe189bd2b02d	orders	delivery.started	1772614800000	1	\\x7b226964223a2273656e74222c226368616e6e656c223a2273656e74222c22617474656d7074223a317d
outbox	6	\\x46f172ccd6c37451f1cfbe189bd2b02d	orders	delivery.sent	1772614800000	1	\\x7b226964223a2273656e74222c226368616e6e656c223a2273656e74222c22617474656d7074223a317d
outbox	7	\\x46f172ccd6c37451f1cfbe189bd2b02d	orders	turn.started	1772614800000	1	\\x7b226964223a227475726e5f323938616663616263663363373265333662346130356234222c22617474656d7074223a312c22776f726b6572223a6e756c6c2c226572726f72223a6e756c6c7d
outbox	8	\\x46f172ccd6c37451f1cfbe189bd2b02d	orders	delivery.queued	1772614800000	1	\\x7b226964223a2264656164222c226368616e6e656c223a2264656164222c22617474656d7074223a307d
outbox	9	\\x46f172ccd6c37451f1cfbe189bd2b02d	orders	turn.committed	1772614800000	1	\\x7b226964223a227475726e5f323938616663616263663363373265333662346130356234222c22617474656d7074223a312c22776f726b6572223a6e756c6c2c226572726f72223a6e756c6c7d
outbox	10	\\x46f172ccd6c37451f1cfbe189bd2b02d	orders	delivery.started	1772614800000	1	\\x7b226964223a2264656164222c226368616e6e656c223a2264656164222c22617474656d7074223a317d
outbox	11	\\x46f172ccd6c37451f1cfbe189bd2b02d	orders	delivery.dead	1772614800000	1	\\x7b226964223a2264656164222c226368616e6e656c223a2264656164222c22617474656d7074223a317d
outbox	12	\\x46f172ccd6c37451f1cfbe189bd2b02d	orders	turn.started	1772614800000	1	\\x7b226964223a227475726e5f663737383530653236356464613033336361323534303830222c22617474656d7074223a312c22776f726b6572223a6e756c6c2c226572726f72223a6e756c6c7d
outbox	13	\\x46f172ccd6c37451f1cfbe189bd2b02d	orders	delivery.queued	1772614800000	1	\\x7b226964223a2273656e64696e67222c226368616e6e656c223a2273656e64696e67222c22617474656d7074223a307d
outbox	14	\\x46f172ccd6c37451f1cfbe189bd2b02d	orders	turn.committed	1772614800000	1	\\x7b226964223a227475726e5f663737383530653236356464613033336361323534303830222c22617474656d7074223a312c22776f726b6572223a6e756c6c2c226572726f72223a6e756c6c7d
outbox	15	\\x46f172ccd6c37451f1cfbe189bd2b02d	orders	delivery.started	1772614800000	1	\\x7b226964223a2273656e64696e67222c226368616e6e656c223a2273656e64696e67222c22617474656d7074223a317d
outbox	16	\\x46f172ccd6c37451f1cfbe189bd2b02d	orders	turn.started	1772614800000	1	\\x7b226964223a227475726e5f613931613462353461663637393463333761303463326331222c22617474656d7074223a312c22776f726b6572223a6e756c6c2c226572726f72223a6e756c6c7d
outbox	17	\\x46f172ccd6c37451f1cfbe189bd2b02d	orders	delivery.queued	1772614800000	1	\\x7b226964223a2277616974696e67222c226368616e6e656c223a2277616974696e67222c22617474656d7074223a307d
outbox	18	\\x46f172ccd6c37451f1cfbe189bd2b02d	orders	turn.committed	1772614800000	1	\\x7b226964223a227475726e5f613931613462353461663637393463333761303463326331222c22617474656d7074223a312c22776f726b6572223a6e756c6c2c226572726f72223a6e756c6c7d
outbox	19	\\x46f172ccd6c37451f1cfbe189bd2b02d	orders	delivery.started	1772614800000	1	\\x7b226964223a2277616974696e67222c226368616e6e656c223a2277616974696e67222c22617474656d7074223a317d
outbox	20	\\x46f172ccd6c37451f1cfbe189bd2b02d	orders	delivery.retrying	1772614800000	1	\\x7b226964223a2277616974696e67222c226368616e6e656c223a2277616974696e67222c22617474656d7074223a317d
outbox	21	\\x46f172ccd6c37451f1cfbe189bd2b02d	orders	delivery.queued	1772614800000	1	\\x7b226964223a22626568696e64222c226368616e6e656c223a2277616974696e67222c22617474656d7074223a307d
turns	1	\\xc4ebe9fce244e9f81f8d61f2a198277f	done	conversation.created	1772614800000	1	\\x7b7d
turns	2	\\xc4ebe9fce244e9f81f8d61f2a198277f	done	input.sent	1772614800000	1	\\x7b226964223a22696e7075745f636436623434643637363562393437613236663634633164222c2277616b65223a747275657d
turns	3	\\xc4ebe9fce244e9f81f8d61f2a198277f	done	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a312c226c6173745f736571223a312c227265766973696f6e223a317d
turns	4	\\xc4ebe9fce244e9f81f8d61f2a198277f	done	turn.started	1772614800000	1	\\x7b226964223a227475726e5f336536663965656261646236353937303134653664323136222c22617474656d7074223a312c22776f726b6572223a22776f726b65722d31222c226572726f72223a6e756c6c7d
turns	5	\\xc4ebe9fce244e9f81f8d61f2a198277f	done	turn.committed	1772614800000	1	\\x7b226964223a227475726e5f336536663965656261646236353937303134653664323136222c22617474656d7074223a312c22776f726b6572223a22776f726b65722d31222c226572726f72223a6e756c6c7d
turns	6	\\xb7759151069f9f0017a7c28a5b64537d	dead	conversation.created	1772614800000	1	\\x7b7d
turns	7	\\xb7759151069f9f0017a7c28a5b64537d	dead	input.sent	1772614800000	1	\\x7b226964223a22696e7075745f636235343066313466373738323933326366376236323265222c2277616b65223a747275657d
turns	8	\\xb7759151069f9f0017a7c28a5b64537d	dead	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a312c226c6173745f736571223a312c227265766973696f6e223a317d
turns	9	\\xb7759151069f9f0017a7c28a5b64537d	dead	turn.started	1772614800000	1	\\x7b226964223a227475726e5f656139313536323664383363393766386338643665336536222c22617474656d7074223a312c22776f726b6572223a22776f726b65722d31222c226572726f72223a6e756c6c7d
turns	10	\\xb7759151069f9f0017a7c28a5b64537d	dead	turn.dead	1772614800000	1	\\x7b226964223a227475726e5f656139313536323664383363393766386338643665336536222c22617474656d7074223a312c22776f726b6572223a22776f726b65722d31222c226572726f72223a226e6f207375636820746f6f6c227d
turns	11	\\x5a55b7550b2899a9f4a36f5d911a6d8f	waiting	conversation.created	1772614800000	1	\\x7b7d
turns	12	\\x5a55b7550b2899a9f4a36f5d911a6d8f	waiting	input.sent	1772614800000	1	\\x7b226964223a22696e7075745f356331656538386334373632326662326238626236383739222c2277616b65223a747275657d
turns	13	\\x5a55b7550b2899a9f4a36f5d911a6d8f	waiting	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a312c226c6173745f736571223a312c227265766973696f6e223a317d
turns	14	\\x5a55b7550b2899a9f4a36f5d911a6d8f	waiting	turn.started	1772614800000	1	\\x7b226964223a227475726e5f333934663930633866326263643239653632363532353132222c22617474656d7074223a312c22776f726b6572223a22776f726b65722d31222c226572726f72223a6e756c6c7d
turns	15	\\x5a55b7550b2899a9f4a36f5d911a6d8f	waiting	turn.retrying	1772614800000	1	\\x7b226964223a227475726e5f333934663930633866326263643239653632363532353132222c22617474656d7074223a312c22776f726b6572223a22776f726b65722d31222c226572726f72223a226f7665726c6f61646564227d
turns	16	\\x443bada7c117e04a16165c4ac3ea251a	suspended	conversation.created	1772614800000	1	\\x7b7d
turns	17	\\x443bada7c117e04a16165c4ac3ea251a	suspended	input.sent	1772614800000	1	\\x7b226964223a22696e7075745f333263336464626261333133636535323039653561623539222c2277616b65223a747275657d
turns	18	\\x443bada7c117e04a16165c4ac3ea251a	suspended	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a312c226c6173745f736571223a312c227265766973696f6e223a317d
turns	19	\\x443bada7c117e04a16165c4ac3ea251a	suspended	turn.started	1772614800000	1	\\x7b226964223a227475726e5f633138316233663130313234646230633733626131303361222c22617474656d7074223a312c22776f726b6572223a22776f726b65722d31222c226572726f72223a6e756c6c7d
turns	20	\\x443bada7c117e04a16165c4ac3ea251a	suspended	turn.suspended	1772614800000	1	\\x7b226964223a227475726e5f633138316233663130313234646230633733626131303361222c22617474656d7074223a312c22776f726b6572223a22776f726b65722d31222c226572726f72223a6e756c6c7d
turns	21	\\xef710dc911b672c13e62666b6f0306c6	cancelled	conversation.created	1772614800000	1	\\x7b7d
turns	22	\\xef710dc911b672c13e62666b6f0306c6	cancelled	input.sent	1772614800000	1	\\x7b226964223a22696e7075745f323837393133393733643663346363303132333031306439222c2277616b65223a747275657d
turns	23	\\xef710dc911b672c13e62666b6f0306c6	cancelled	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a312c226c6173745f736571223a312c227265766973696f6e223a317d
turns	24	\\xef710dc911b672c13e62666b6f0306c6	cancelled	turn.started	1772614800000	1	\\x7b226964223a227475726e5f353236316563383761656336663139633039366433653061222c22617474656d7074223a312c22776f726b6572223a22776f726b65722d31222c226572726f72223a6e756c6c7d
turns	25	\\xef710dc911b672c13e62666b6f0306c6	cancelled	turn.cancelled	1772614800000	1	\\x7b226964223a227475726e5f353236316563383761656336663139633039366433653061222c22617474656d7074223a312c22776f726b6572223a22776f726b65722d31222c226572726f72223a6e756c6c7d
turns	26	\\x722fc6d372dff166a4637e04b74a6bc3	failed	conversation.created	1772614800000	1	\\x7b7d
turns	27	\\x722fc6d372dff166a4637e04b74a6bc3	failed	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a312c226c6173745f736571223a312c227265766973696f6e223a317d
turns	28	\\x722fc6d372dff166a4637e04b74a6bc3	failed	turn.started	1772614800000	1	\\x7b226964223a227475726e5f643831326564623433613831383732353139666630383434222c22617474656d7074223a312c22776f726b6572223a6e756c6c2c226572726f72223a6e756c6c7d
turns	29	\\x722fc6d372dff166a4637e04b74a6bc3	failed	turn.failed	1772614800000	1	\\x7b226964223a227475726e5f643831326564623433613831383732353139666630383434222c22617474656d7074223a312c22776f726b6572223a6e756c6c2c226572726f72223a2268756e67207570227d
turns	30	\\x3b71f7af941f8d187c0b9f8922d7f6ea	crashed	conversation.created	1772614800000	1	\\x7b7d
turns	31	\\x3b71f7af941f8d187c0b9f8922d7f6ea	crashed	input.sent	1772614800000	1	\\x7b226964223a22696e7075745f633666366238653465313639663666313834613536323464222c2277616b65223a747275657d
turns	32	\\x3b71f7af941f8d187c0b9f8922d7f6ea	crashed	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a312c226c6173745f736571223a312c227265766973696f6e223a317d
turns	33	\\x3b71f7af941f8d187c0b9f8922d7f6ea	crashed	turn.started	1772614800000	1	\\x7b226964223a227475726e5f373862646132366630346231303265666631383635373734222c22617474656d7074223a312c22776f726b6572223a22776f726b65722d31222c226572726f72223a6e756c6c7d
turns	34	\\x3b71f7af941f8d187c0b9f8922d7f6ea	crashed	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a322c226c6173745f736571223a322c227265766973696f6e223a327d
turns	35	\\x14383ea8df5e1f254b7bbb999dd288e0	running	conversation.created	1772614800000	1	\\x7b7d
turns	36	\\x14383ea8df5e1f254b7bbb999dd288e0	running	input.sent	1772614800000	1	\\x7b226964223a22696e7075745f643363336661333334656136633263633966323734316539222c2277616b65223a747275657d
turns	37	\\x14383ea8df5e1f254b7bbb999dd288e0	running	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a312c226c6173745f736571223a312c227265766973696f6e223a317d
turns	38	\\x14383ea8df5e1f254b7bbb999dd288e0	running	turn.started	1772614800000	1	\\x7b226964223a227475726e5f326636333462313461613937373230383836643038636566222c22617474656d7074223a312c22776f726b6572223a22776f726b65722d31222c226572726f72223a6e756c6c7d
turns	39	\\xa6eda3b550548418d9f32ea0d7b28077	\N	state.set	1772614800000	1	\\x7b226e616d65223a2268656c64222c227265766973696f6e223a317d
turns	40	\\xc0c85a9d659a204588218521303c8b1b	resumed	conversation.created	1772614800000	1	\\x7b7d
turns	41	\\xc0c85a9d659a204588218521303c8b1b	resumed	input.sent	1772614800000	1	\\x7b226964223a22696e7075745f663635613163346164333063353864666432323562353633222c2277616b65223a747275657d
turns	42	\\xc0c85a9d659a204588218521303c8b1b	resumed	messages.appended	1772614800000	1	\\x7b2266697273745f736571223a312c226c6173745f736571223a312c227265766973696f6e223a317d
turns	43	\\xc0c85a9d659a204588218521303c8b1b	resumed	turn.started	1772614800000	1	\\x7b226964223a227475726e5f393064313562333830363332613465393265336162343264222c22617474656d7074223a312c22776f726b6572223a22776f726b65722d31222c226572726f72223a6e756c6c7d
turns	44	\\xc0c85a9d659a204588218521303c8b1b	resumed	turn.suspended	1772614800000	1	\\x7b226964223a227475726e5f393064313562333830363332613465393265336162343264222c22617474656d7074223a312c22776f726b6572223a22776f726b65722d31222c226572726f72223a6e756c6c7d
turns	45	\\xc0c85a9d659a204588218521303c8b1b	resumed	turn.resumed	1772614800000	1	\\x7b226964223a227475726e5f393064313562333830363332613465393265336162343264222c22617474656d7074223a312c22776f726b6572223a22776f726b65722d31222c226572726f72223a6e756c6c7d
turns	46	\\xd56372d8a612159a396ebbb060f09da6	queued	conversation.created	1772614800000	1	\\x7b7d
turns	47	\\xd56372d8a612159a396ebbb060f09da6	queued	input.sent	1772614800000	1	\\x7b226964223a22696e7075745f373466313864333766333761643632633565336139313131222c2277616b65223a747275657d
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

COPY format_1.feeds (namespace) FROM stdin;
channels
default
outbox
turns
crowd
\.

COPY format_1.inbox (conversation, due_at, "position", id, created_at, ready, format, details, payload) FROM stdin;
\\x667e0ad33a72715be71b115c25870d9e	0	2	seen	1772614800000	\N	openai-chat	\\x7b2273656e646572223a22426f222c226d65746164617461223a7b22726f6f6d223a347d7d	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a225365656e206f6e6c79227d
\\x667e0ad33a72715be71b115c25870d9e	1772618400000	3	delayed	1772614800000	1772618400000000	openai-chat	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a2252656d696e64206d65227d
\\xd56372d8a612159a396ebbb060f09da6	0	1	input_74f18d37f37ad62c5e3a9111	1772614800000	1772614800000099	openai-chat	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22717565756564227d
\\xe80fc5e5e1b941f4a3bb010e7aae6d54	0	1	8812	1772614800000	\N	openai-chat	\\x7b2273656e646572223a224164612028313729222c226d65746164617461223a7b227265636569766564223a7b22726561736f6e223a22756e616464726573736564222c2273656e646572223a223137222c2273656e6465725f6e616d65223a22416461227d7d7d	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a224c756e63683f227d
\.

COPY format_1.message_blocks (conversation, block, first_seq, last_seq, size, data) FROM stdin;
\\x54710d9b37ad30002317013ef74cf3ee	1	1	5	992	\\x28b52ffd64e002fd0700228f302b8029cd0133300340748026290831a2dfb2c76ee97f191649db64fd22553a10d105b6d0a3b923dc47d8df01f111c9242299a0944b3ad63516d2407c01b7c65b05c4db096708c4a3dec7e91af12a5f3404c487181fe1d55fb3328dc3e5d32556ba66920f553ab7edc50dc403d24f6728575ff6d041fd31964b61adf513630d3767bf7d2f2bce22fe80e972f9401006bd45ea3482e1eacddadcd6d39dbee6eaca9a3b8cf10da5b87aeec4a17a762ed9ca3c3d1784ab3b5d58dfe139c7e09c4370000216007ec50c805fc0fe4f118c3f316e1b110f0caeea6bdb620f79000bce03b3103114132e28565c8084c05c99751cc845c05c2b6e22026830d006ab641fa3
\\x86ac1047a1ad614a28694da3593702d8	1	1	1	104	\\x28b52ffd2468dd020022c6141b704bd301840495128808c64ccadae5a006128a80fe95a82aeadf01ed81522465c23416a312d3d443617ca12e84403e4e558af12a88346b6d4319e3992c6678ae3cb9ba7c9c87309e7a50d5ecee0477173840010003c002b1c65fa8
\.

COPY format_1.message_ids (conversation, id, seq, first_hash, last_hash) FROM stdin;
\\x667e0ad33a72715be71b115c25870d9e	hello	1	\\xf8f3a76e79c8069342db3cc0141a71c3	\N
\\x667e0ad33a72715be71b115c25870d9e	removed	4	\\x43a83cfd0bab8965947b352a9f41ceb4	\N
\\x667e0ad33a72715be71b115c25870d9e	edited	3	\\x31702a13c416764d88a2910c9937585f	\\x68d0caed617072ed3ef0ea4a1f8797b0
\\x667e0ad33a72715be71b115c25870d9e	streaming	6	\\x71e5715d9864d26cd9408b05323813c3	\N
\\x667e0ad33a72715be71b115c25870d9e	seen	\N	\\x744c5b7cdd373e0fb6458d82b57311ef	\N
\\x667e0ad33a72715be71b115c25870d9e	delayed	\N	\\x7c0e2d721476cfd5e7a3b9430c379e9d	\N
\\xc4ebe9fce244e9f81f8d61f2a198277f	input_cd6b44d6765b947a26f64c1d	1	\\x7fab0e39ae35248aa1ce8c161dfb00be	\N
\\xb7759151069f9f0017a7c28a5b64537d	input_cb540f14f7782932cf7b622e	1	\\x70beb52cb4a7315f55d8f6aa1d85690b	\N
\\x5a55b7550b2899a9f4a36f5d911a6d8f	input_5c1ee88c47622fb2b8bb6879	1	\\x7b95fe70c0e3324e2f5f3c77e850c343	\N
\\x443bada7c117e04a16165c4ac3ea251a	input_32c3ddbba313ce5209e5ab59	1	\\xf22a7189dd4e4f4a69d934b68f6e79ab	\N
\\xef710dc911b672c13e62666b6f0306c6	input_287913973d6c4cc0123010d9	1	\\x2c2a058852cd0937f1e97ced2040dc63	\N
\\x3b71f7af941f8d187c0b9f8922d7f6ea	input_c6f6b8e4e169f6f184a5624d	1	\\x104ebc90b5a784c97d88c3c39a8641eb	\N
\\x14383ea8df5e1f254b7bbb999dd288e0	input_d3c3fa334ea6c2cc9f2741e9	1	\\xbdb47883ea4561a6b38f8b415e53e63d	\N
\\xc0c85a9d659a204588218521303c8b1b	input_f65a1c4ad30c58dfd225b563	1	\\x47f371b8760ac8f8e0f73968110405eb	\N
\\xd56372d8a612159a396ebbb060f09da6	input_74f18d37f37ad62c5e3a9111	\N	\\x1d3261d899141190fcdeb0d3b91c49a1	\N
\\xe80fc5e5e1b941f4a3bb010e7aae6d54	8812	\N	\\x2e88491ca176d11b2865006c11c0d45e	\N
\.

COPY format_1.messages (conversation, seq, id, created_at, format, role, partial, transient, turn, input_group, raw_size, slim_size, raw_end, slim_end, block, block_share, details, payload) FROM stdin;
\\x54710d9b37ad30002317013ef74cf3ee	1	m1_664e6e32	1772442000000	openai-chat	user	0	\N	\N	\N	35	35	35	35	1	88	\N	\N
\\x54710d9b37ad30002317013ef74cf3ee	2	m2_b38e8b06	1772442000000	openai-chat	assistant	0	\N	\N	\N	39	39	74	74	1	129	\N	\N
\\x54710d9b37ad30002317013ef74cf3ee	3	m3_b1c90e40	1772442000000	openai-chat	tool	0	\N	\N	\N	582	82	656	156	1	602	\N	\N
\\x54710d9b37ad30002317013ef74cf3ee	4	m4_cc2c2f41	1772442000000	openai-chat	assistant	0	\N	\N	\N	32	32	688	188	1	49	\N	\N
\\x54710d9b37ad30002317013ef74cf3ee	5	m5_b9d04ca3	1772442000000	openai-chat	user	0	\N	\N	\N	32	32	720	220	1	44	\N	\N
\\x86ac1047a1ad614a28694da3593702d8	1	m1_664e6e32	1772442000000	openai-chat	user	0	\N	\N	\N	35	35	35	35	1	88	\N	\N
\\x4766b4ddae38c13662c96f3fa3978d0a	1	m1_beac8077	1772614800000	openai-chat	user	0	\N	\N	\N	25	25	25	25	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22637574205c7564383364205c7530303030222c22756e6b6e6f776e223a31653939397d
\\x4766b4ddae38c13662c96f3fa3978d0a	2	m2_05d1385a	1772614800000	openai-responses	user	0	\N	\N	\N	25	25	50	50	\N	\N	\N	\\x7b2274797065223a226d657373616765222c22726f6c65223a2275736572222c22636f6e74656e74223a22726573706f6e736573227d
\\x4766b4ddae38c13662c96f3fa3978d0a	3	m3_7d46cd65	1772614800000	anthropic	assistant	0	\N	\N	\N	25	25	75	75	\N	\N	\N	\\x7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a5b7b2274797065223a2274657874222c2274657874223a22616e7468726f706963227d5d7d
\\x4766b4ddae38c13662c96f3fa3978d0a	4	m4_c23383e1	1772614800000	gemini	assistant	0	\N	\N	\N	22	22	97	97	\N	\N	\N	\\x7b22726f6c65223a226d6f64656c222c227061727473223a5b7b2274657874223a2267656d696e69227d5d7d
\\x4766b4ddae38c13662c96f3fa3978d0a	5	m5_5c8f565c	1772614800000	langchain	user	0	\N	\N	\N	25	25	122	122	\N	\N	\N	\\x7b2274797065223a2268756d616e222c2264617461223a7b22636f6e74656e74223a226c616e67636861696e227d7d
\\x4766b4ddae38c13662c96f3fa3978d0a	6	m6_bb3430ff	1772614800000	openai-agents-js	user	0	\N	\N	\N	22	22	144	144	\N	\N	\N	\\x7b2274797065223a226d657373616765222c22726f6c65223a2275736572222c22636f6e74656e74223a226167656e7473227d
\\x4766b4ddae38c13662c96f3fa3978d0a	7	m7_8600faf4	1772614800000	ai-sdk	user	0	\N	\N	\N	22	22	166	166	\N	\N	\N	\\x7b226964223a2275692d31222c22726f6c65223a2275736572222c227061727473223a5b7b2274797065223a2274657874222c2274657874223a2261692d73646b227d5d7d
\\x4766b4ddae38c13662c96f3fa3978d0a	8	m8_58970031	1772614800000	opaque	user	0	\N	\N	\N	0	0	166	166	\N	\N	\\x7b2274657874223a22436c69636b65642074686520627574746f6e222c226f726967696e616c223a7b226c696e65223a377d7d	\\x7b22636c69636b6564223a337d
\\x667e0ad33a72715be71b115c25870d9e	1	hello	1772614800000	openai-chat	user	0	\N	\N	\N	21	21	21	21	\N	\N	\\x7b226f726967696e223a22776562227d	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a2248656c6c6f227d
\\x667e0ad33a72715be71b115c25870d9e	2	m2_67c2c4f4	1772614800000	openai-chat	assistant	0	\N	\N	\N	23	23	44	44	\N	\N	\N	\\x7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a2248692c20416461227d
\\x667e0ad33a72715be71b115c25870d9e	3	edited	1772614800000	openai-chat	user	0	\N	\N	\N	20	20	64	64	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a225479706f227d
\\x667e0ad33a72715be71b115c25870d9e	5	m5_10625555	1772614800000	openai-chat	user	0	screen	\N	\N	0	0	64	64	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a2254686520636172742070616765227d
\\x667e0ad33a72715be71b115c25870d9e	6	streaming	1772614800000	openai-chat	assistant	1	\N	\N	\N	0	0	64	64	\N	\N	\N	\\x7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a224c6574206d65227d
\\x59cd3dac7ecf0dea2c9856b7b6df1c8f	1	m1_a2681fd6	1772614800000	openai-chat	user	0	\N	\N	\N	24	24	24	24	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22547261636b206974227d
\\x59cd3dac7ecf0dea2c9856b7b6df1c8f	2	m2_ea77b0ba	1772614800000	anthropic	assistant	0	\N	\N	\N	53	53	77	77	\N	\N	\\x7b226d6f64656c223a22636c617564652d736f6e6e65742d352d35222c2273657474696e6773223a7b226d61785f746f6b656e73223a313032347d2c227573616765223a7b22696e7075745f746f6b656e73223a33362c226f75747075745f746f6b656e73223a392c2263616368655f726561645f746f6b656e73223a342c2263616368655f77726974655f746f6b656e73223a327d2c2272656365697074223a2272312e35313833653434642e312e312e33643931303132322e32322e63396535396364333933386233636361227d	\\x7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a5b7b2274797065223a227468696e6b696e67222c227468696e6b696e67223a22492073686f756c64206c6f6f6b2e222c227369676e6174757265223a2263326c6e626d566b227d2c7b2274797065223a22746f6f6c5f757365222c226964223a22746f6f6c755f31222c226e616d65223a22747261636b222c22696e707574223a7b7d7d5d7d
\\x59cd3dac7ecf0dea2c9856b7b6df1c8f	3	m3_947cf5f7	1772614800000	anthropic	tool	0	\N	\N	\N	37	37	114	114	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a5b7b2274797065223a22746f6f6c5f726573756c74222c22746f6f6c5f7573655f6964223a22746f6f6c755f31222c22636f6e74656e74223a22506f72746f227d5d7d
\\x85963ae8ae88de63cd334ae9afc4a013	1	m1_4cb4da96	1772614800000	openai-chat	user	0	\N	\N	\N	30	30	30	30	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a225368616c6c207765206d6565743f227d
\\xb13b0132551fd0171bf302b9440d5410	1	m1_7d0ef392	1772614800000	openai-chat	user	0	\N	\N	\N	30	30	30	30	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a225368616c6c207765206d6565743f227d
\\x25142f5cfb2c52ad37a7d63fe5cf0f15	1	m1_38ca1708	1772614800000	openai-chat	user	0	\N	\N	\N	30	30	30	30	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a225368616c6c207765206d6565743f227d
\\x67c18f1137665c7e8bd4cb277319737a	1	m1_77d64ae2	1772614800000	openai-chat	user	0	\N	\N	\N	30	30	30	30	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a225368616c6c207765206d6565743f227d
\\x54710d9b37ad30002317013ef74cf3ee	6	m6_64b765d1	1772614800000	openai-chat	user	0	\N	\N	\N	47	47	767	267	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22546869732070617263656c206973206e6f7420696e6465786564207965742e227d
\\xc4ebe9fce244e9f81f8d61f2a198277f	1	input_cd6b44d6765b947a26f64c1d	1772614800000	openai-chat	user	0	\N	turn_3e6f9eebadb6597014e6d216	1	20	20	20	20	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22646f6e65227d
\\xb7759151069f9f0017a7c28a5b64537d	1	input_cb540f14f7782932cf7b622e	1772614800000	openai-chat	user	0	\N	turn_ea915626d83c97f8c8d6e3e6	1	20	20	20	20	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a2264656164227d
\\x5a55b7550b2899a9f4a36f5d911a6d8f	1	input_5c1ee88c47622fb2b8bb6879	1772614800000	openai-chat	user	0	\N	turn_394f90c8f2bcd29e62652512	1	23	23	23	23	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a2277616974696e67227d
\\x443bada7c117e04a16165c4ac3ea251a	1	input_32c3ddbba313ce5209e5ab59	1772614800000	openai-chat	user	0	\N	turn_c181b3f10124db0c73ba103a	1	25	25	25	25	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a2273757370656e646564227d
\\xef710dc911b672c13e62666b6f0306c6	1	input_287913973d6c4cc0123010d9	1772614800000	openai-chat	user	0	\N	turn_5261ec87aec6f19c096d3e0a	1	25	25	25	25	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a2263616e63656c6c6564227d
\\x722fc6d372dff166a4637e04b74a6bc3	1	m1_90137cdc	1772614800000	openai-chat	user	0	\N	turn_d812edb43a81872519ff0844	1	22	22	22	22	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a226661696c6564227d
\\x3b71f7af941f8d187c0b9f8922d7f6ea	1	input_c6f6b8e4e169f6f184a5624d	1772614800000	openai-chat	user	0	\N	turn_78bda26f04b102eff1865774	1	23	23	23	23	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a2263726173686564227d
\\x3b71f7af941f8d187c0b9f8922d7f6ea	2	m2_8b364cfb	1772614800000	openai-chat	assistant	0	\N	turn_78bda26f04b102eff1865774	\N	39	39	62	62	\N	\N	\N	\\x7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a6e756c6c2c22746f6f6c5f63616c6c73223a5b7b226964223a2263616c6c5f32222c2274797065223a2266756e6374696f6e222c2266756e6374696f6e223a7b226e616d65223a22747261636b222c22617267756d656e7473223a227b7d227d7d5d7d
\\x14383ea8df5e1f254b7bbb999dd288e0	1	input_d3c3fa334ea6c2cc9f2741e9	1772614800000	openai-chat	user	0	\N	turn_2f634b14aa97720886d08cef	1	23	23	23	23	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a2272756e6e696e67227d
\\xc0c85a9d659a204588218521303c8b1b	1	input_f65a1c4ad30c58dfd225b563	1772614800000	openai-chat	user	0	\N	turn_90d15b380632a4e92e3ab42d	1	23	23	23	23	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22726573756d6564227d
\\x99b8f9158d7fa80b0acd24c002d19e1a	1	m1_7eda079d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x5ce16c1b4345fb7bcce31cfabd04a094	1	m1_7fc8dd92	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x02697d78ce1f65418f06dbfcb855fdc3	1	m1_1d444d2b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xc7b55b07242ce9bb78e491946d994900	1	m1_578b5d1d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x7dac4842ed40b955c2b64a5893cc9f8b	1	m1_3001c01f	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x375c6b0eb3456d52990c63dafb9bb0a6	1	m1_0911b9c9	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xe8995fdf60136d68e3a1f46c3b658c79	1	m1_94fd8e3b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x73cc12f9e40a0461ad06aa7f6eb06b2b	1	m1_2eb66323	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x31f62515772d82aa4af8841d0826f666	1	m1_39e8cbf3	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x0f0d0e43ef4188fe3fd2da39ef90a83a	1	m1_ce6e5540	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x93d042c9af70a09508813ba0ce312377	1	m1_47c7642a	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xfec9eb18586599f56c0079febb4739ff	1	m1_27eef066	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xd53b0e333b91f654993cd40b23ce02f4	1	m1_3f905331	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x88a83c33241585d2002a6f7555307751	1	m1_ae80796e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xc82dd41856eff99f9f8affe6e3e97b1f	1	m1_33a67e51	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xd1bfc0f626ef95152e9a519f4210b97e	1	m1_fead1acc	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xbff7f3444ab717b4a9615ef9c9abfc3e	1	m1_df10fb1b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x19b1f0ab26cf91050a7e3d976b83b58f	1	m1_d4f53877	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x7129b3a439bda6dcbb30b34cbd42df82	1	m1_aafdabb2	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x832b1c07e8488ecabe87c8c1983ad365	1	m1_6201869d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xd1b02d1d3dbc0cc67dfb468e6f71ad27	1	m1_991ac2c6	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x9d81efe34d04f624c90f4b3b40615b20	1	m1_4500f9ca	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x06cac3dd28c51c6388a5f924d91eb4a8	1	m1_300106c5	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x6733d648ea8dfdf6b39c59b2fa752027	1	m1_861424c7	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x09b46484c577fc1894a801fdd2f9f104	1	m1_e9da597b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x1f53a3069af46ba07eec15c78866092c	1	m1_86a56fd1	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x470f8028e3c22d08046c0372dbba0b31	1	m1_ae683473	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x1b585e251c97f65764811eba1664249b	1	m1_77e8d896	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xf418b7c5c13c1dbd876871815adb87ed	1	m1_efc4d9b5	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xa9e0b83ca9197da3ca20c0ab7f035ad6	1	m1_3f3c5f2d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x307db504d26193d1a506320b320e5d90	1	m1_8419c652	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xb489382b589665030b76b34313e0af01	1	m1_ec0708b7	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xc61be391396a13cba0d9ad87f1103d1f	1	m1_5fa50abe	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x7c460e54bdec9e6475e0ba82291f456b	1	m1_860e23cc	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xdc4788b37fadc167e21b40bae6c15142	1	m1_26c6c11e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x8cd923bb3cb6d14820427e6ab7b61ce9	1	m1_b39cdb58	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xd8dc61f781bb744dab10a28e9cdb2107	1	m1_2f240339	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x0c5cb1f318614c40324dc1fc75ed4560	1	m1_9b28ec89	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x2358115f2e35ec91ee5ceac9e86c71b2	1	m1_cafe396a	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x24a192c62eb9daf7974eddfb825f3e7c	1	m1_399069f4	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xda7291c7783d172ddef96bf73dab09da	1	m1_fbda25ed	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x4b216edad22eb54f3cd39394fc2eb691	1	m1_f9124ef3	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x0966f7e735ef0e318a823023044b13d7	1	m1_067b4884	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x82a3614026c9972211c7f51c52073df5	1	m1_c408fed4	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xc12a1ee11cb69cd275a0ff52a68ad4ef	1	m1_6ef072b7	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x3f73810a0090e959e922dd7e79d7affa	1	m1_7274bdd3	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x82a07b6975d5da59ff634216c802b667	1	m1_658369ae	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xa762240e6254ab6beb8b06bc127bddf3	1	m1_f3d68299	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xba1fdc033f0325675d10da7d046417f7	1	m1_43f5270d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x37e259b1b9377a5dcf3170bc19f9c8bf	1	m1_6ffdd52f	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x2eae8e965e9a596956a5d26306c26bad	1	m1_4e3a405c	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x89e7689482ab4b53f753acbec89ce6d9	1	m1_26c692dc	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x1e50f307b0435f30dc822bdd6e07cb63	1	m1_306d5b92	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x9d21d9beb30b574cc1f75406fe958b54	1	m1_a5a23b8b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x7884ea4e9570ae4bfd9e9f1e510fdd5b	1	m1_974c0823	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xfb9b07bb6fd500e4f3b3f15d9a10d57f	1	m1_4ccbef31	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xdc2d71938840aee7cbf0791517bae552	1	m1_4334e0bd	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x4693192d2cf86f0bcc60e2249124870a	1	m1_dda77c04	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x1a69b91830b4891ca555e6031c508a07	1	m1_c3493721	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x7b4eb42772be6e47c21a164306d62da0	1	m1_4977f548	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x13a50459fd0713181cd4c708b7dc083b	1	m1_a417f4f6	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xdc427d26670a87c5a10ba4629d625db7	1	m1_8c4dce74	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xed67bb7377438fb4e0c9659d044e2921	1	m1_a98071d0	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x761740c0e0e99eb2f1c09d1e71cf3b7e	1	m1_302dd648	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xa2cdef44dc6e11a0e7bd0ebc2bcf8991	1	m1_e3c225c0	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x03b196aa086c60c3725ed225f974e43e	1	m1_7368602f	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x3035ba2e55edd9f9accc1f369aa49983	1	m1_a17d1304	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x5964a31f7823556f67d95b105041f708	1	m1_ea659f3a	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xec118c5ef5582aafe37984e4f5eb262d	1	m1_8ce714ce	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x79a8b70d18d12eedcf8df65c8c55ad6f	1	m1_0717db2c	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x17c3d8d7150c640e889ede97a84d8904	1	m1_73f8a009	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xc690e1e3695ffba022bf4c533fefd0b4	1	m1_c3b8692c	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x7ef91b943121173cc97b4c0065989127	1	m1_8261d5b8	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xd15c4e46e585bbc7208adfbac3f7585a	1	m1_dd0f5581	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x5a458b9580248c47ddfa6fcba4913857	1	m1_9f77bd14	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xd2cd2410abb86a0037b9011bc5d13151	1	m1_220fa5d2	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xd2142a519d082ca60c1fddb0a8983cae	1	m1_5f804af1	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x0d8dd6cfb4bb592715b913dd14167469	1	m1_5233c68a	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xd8ae78359199306d446ab0b019bca33e	1	m1_9d47e86b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xbaf6ae50be283049c906af7ae7b2c64e	1	m1_e2d977d8	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xdc527cdceaf1086a1bbc6c189b352e1a	1	m1_8735a8c6	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x8c131c4356b7d7b4c7c02cfea5230641	1	m1_a49ddbe0	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x147ae2f1e0928ae52a23af72277c1b45	1	m1_10c59a4e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x80230512d8bbb16f865ed8c6d6bab994	1	m1_bbce6e1e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x98850a6e34dc81899a54f88ff2dd000f	1	m1_34e9db6a	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x7e513ce1237b736497b311d7fd939eb1	1	m1_009d8780	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xd341014657986d6d770db4c061f6cb20	1	m1_c17f2108	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xe3680c92f9ddede5c1fd3935f1070187	1	m1_9da6831b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xdbbcc00e801dafa580230db2f98fd141	1	m1_88e7deea	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xa6d90ce21a2bf64506750d25879be2a6	1	m1_6c0c4556	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xae2c61431f5032c25f92b561c86581dc	1	m1_3646c00d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x07e246ed820dc13e0bfb145e0148495b	1	m1_efc3a9d1	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x594a037b52906f28b4bce727aebc4fb7	1	m1_3cd146ac	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x90821b1dc322a6e3b4e3b79a57c0a42e	1	m1_ae52b452	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x2d90f1b07d555932fc8a41b56ee4425d	1	m1_665c5568	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xae4e4f3ceff91fd7fdcd264429d4a576	1	m1_3d16c8c0	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x676ec46f94d9246b9e8f571129247e87	1	m1_b00deab0	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x684db1a935343da08bfc313b6e5db1a7	1	m1_115e6e7f	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x9546fdcd0cd33895fbc27170483392e9	1	m1_025b9217	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x36cb097b87611797ed882b55a0926d05	1	m1_daeaaf78	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xdeeae89de7de301c2cafdc30afb484e2	1	m1_75cc3d13	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x71035bbdfdbd58e654f78cffb418da5d	1	m1_75d3f61b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x7ecf0f6dedc8b477eb5a736844a7413e	1	m1_1dd81e3c	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x1acc0c8437d931c1310e00b6128e12d5	1	m1_acd86da6	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x79a701092f8da14cad05764490f68fe1	1	m1_931638ed	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x1981a1c6273bf289c342ed61db9b9d3a	1	m1_479b4070	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xc7a18dfa1a5fb41477324d0d480733f1	1	m1_d028bbad	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xd5d0a1e2414fb4055ee585820f44be85	1	m1_3f1ed9f2	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x3c82566d11194e450ebaabb685af80c3	1	m1_877d2c08	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x200c472f00fa6c5979a1d5326d37aa44	1	m1_9f6e8abf	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x43498da5fbc69d72d7bbbd33e495fa73	1	m1_0eee32e7	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xf086ea178425cc768414aa6a42d4b91c	1	m1_ef083bbf	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xabed8ae9c4be210c3cec696080789ce6	1	m1_bb064635	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x7ef2134137152482f0ae58de62961a79	1	m1_b69cffb1	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x14d1cd11e329b49c5312414bf8ea2368	1	m1_32e96285	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x1295f3dd1596cd60eaf61cb6e5c5daba	1	m1_ed0c0d0f	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xf32afb996f7f7791d338fa8025d85431	1	m1_7af1ded2	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x9ae9bde180c9df16732fd215b82121a1	1	m1_9da703af	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x7c438f01725cf82d909fde4ce408d13d	1	m1_14f1ea68	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x000ac63cee7a7d316665910dff55dd80	1	m1_a6546815	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x62d7e51d6881d32b598db28db7e4341b	1	m1_db1e495d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xf20db0e6f9943776e315fd8465f16b7f	1	m1_a0668984	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x756ffad5d36bbe62e6682ee98cce3dc4	1	m1_c0add48f	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x952d9dc634d9d5b9202da1e75c438493	1	m1_838faa5b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x12ffaecc970ab9d26482ff7604388707	1	m1_59c73ed3	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xcc87489fb967ab18a35850a3d9d5175a	1	m1_e6658c61	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x509b129e544d5d6a96a90a91b4dd1dc2	1	m1_c9953e10	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x897024c50decaf270bad5162159ad29d	1	m1_b929c0e0	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x7fe4a136d66c6d6dda81ba6d7cbd800c	1	m1_646c2904	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xdf9f5e037919a034391edafa32b965ab	1	m1_25bcffe7	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x71d269ab62733906106e0066a1bd5af5	1	m1_066a1c9d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x6eb666e146a3cbcbbae5d7511f742008	1	m1_6148d5bc	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x7a9c304ba9548e7b8ddd6db0395a5740	1	m1_d0301072	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xb867625dc8f40909cff1182096a55684	1	m1_6e299da7	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x984ae1558724d64ff933128a10a179ad	1	m1_d27e9967	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xcff1ad977284aec23d4e869da8001051	1	m1_8254bdc7	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x1c5ede8e5e5b1df6405d1f57f0a581fe	1	m1_4f9121d4	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x41a2dc190fdbab367b6ddba727cb97ba	1	m1_a53c1a5a	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x8978e932379a60f3378bf5debc67d7b1	1	m1_3ef85b6b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x292e540159f6b6874b8f532938121723	1	m1_762cf488	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x55263ea8091419ddf13e2aefab00cf38	1	m1_1c8bcac9	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xae7f1ac8a37633f00b1f49f87880c56b	1	m1_f41edced	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x2802f58b901ca5473ede57a038892c0f	1	m1_97715ed4	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xb5483afba2fb33f83e608fc426ee19e5	1	m1_98d0fe26	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xaccb2b1e435264accaee5d5bf8cd6b0a	1	m1_ec2a372b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x893af503f16e29083fb09b49e7f50984	1	m1_e95f601e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x9fec723c101221b66b404c4e3ceb929c	1	m1_ec17f57e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x91a6e1ff4edba5753e27406d803a978e	1	m1_969d5df8	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xab59cd68ed9298001f950f81682d6460	1	m1_6e9a9cd0	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xaf93d861c14c40ac26229bd080053e0b	1	m1_9dabdde4	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x255fe46b7543d9bbfb8f030baee1ffe4	1	m1_b0cfe6a4	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xf66728a8311e48978b373977d2dd7667	1	m1_0847c7c6	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xf5f9e0b1c8e27411c10ad989004f8e0f	1	m1_7eecdb12	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x034a3425ef52368652e4294702e87bc6	1	m1_265ecdef	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x155d869bd1584d37fda352bf1db5a20b	1	m1_608115ac	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xda55b37a4dff6a11c579dbfd4861c94a	1	m1_8299cdd4	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x96dc9a1946fe818c3810f2b60eb9432c	1	m1_6ff53ae7	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xe0909b8092456cc4c1cb88e3bd9ba9f9	1	m1_ba53bc0b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x428de7e612c524213dd5a79beafa2948	1	m1_ba3be4c2	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x01fd5ea7f50e7dd9c87bbca93c7c68ac	1	m1_2b0a9311	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xe74f7b9fa8f928f8c10b5493cf5a700d	1	m1_edb27b7f	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x2466a2a90e8e0cff48b1c1ee71723533	1	m1_05b0b8f1	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xf8bde2f5f8af0f2ad96ab50cea6731d4	1	m1_fe7bb0fb	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x17bc12ebe782a3a4c0db758e62a80d1d	1	m1_e8f66fe7	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x297a76876a8ecfe318f4ae4bd3444482	1	m1_2abb2ae0	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xcfa59cfac1da84c5a79b83a16e76467f	1	m1_9760a5da	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x555c29c03bb94d36a580abc002ce110c	1	m1_ec9ebcf5	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x3b2a168caddadd6ccf30a73f57bfc6a2	1	m1_4463c5cb	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x280ed7d9f4920750882e215cf56749ed	1	m1_9869763b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x82c76e018f603b77cd66fa0f37d5d9ca	1	m1_a602c860	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xa1723fc4619f1a3dd8b2ae4291631aac	1	m1_cfe530cb	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x13bee0e5cad2adcb959353afab0f1cb5	1	m1_0301c6fc	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xb495dc51a124199154b13ed5583bc1f1	1	m1_21ce3e3c	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x304b186b2e71fb776ab18e5a8eedb25c	1	m1_224a3f25	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x68163a10efe96ba0f9750784b2320399	1	m1_2581ef23	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xc34efe4eb3c58b526e740c7cea64c189	1	m1_c4b30514	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x6780dc040542a88b21a1df05f08cbeac	1	m1_fbc1d2ef	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xa7aa880104cbb4da4d39d40718ce798a	1	m1_6ac6005e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xf0f29168559efaef195e4cef1bf28152	1	m1_0ee7a4cb	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x6ef7aaba554fe8cfba6ce5de230e0c51	1	m1_c2fd22a8	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x1763207b3604807b9ace728054e8ace8	1	m1_0772432e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xc9b6f0b803260a8221bd0fef94c67d47	1	m1_d2d011a6	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xd58a8ea388d7b034d82e39eb6138fdf5	1	m1_2b306b7f	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xe80e4c40d08061072346fff7d33dbff1	1	m1_1957ee15	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xfa95107098847e7a32590d5198d8f460	1	m1_bffde8cc	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xa2009928cbb3c9166a6287882859161f	1	m1_d5393a40	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xd11ba6f1cdacb3c8d968ed85f88bd4ce	1	m1_06ea99e6	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xfef006e2f9600ddaecddf9cd8470e877	1	m1_8fdce939	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x7dddec135ca627827a2aadb150d228da	1	m1_83235110	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xd6db7fe62cac80f8340587c851269991	1	m1_f5a2e125	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x567746859bf06b635cc9f606f5b755f6	1	m1_b1e7a975	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x6ee86ead5de084e30a1cc76379aef67e	1	m1_94aa77bc	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xac04342898908fc4d2069b3f8641e613	1	m1_6c180ed1	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xcede6ee5e2e3c3805a86c715ea5048e7	1	m1_2bacdb26	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x5b8c73917838a4f15e771fe4d023a831	1	m1_7a2126a1	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xbdaa11e5d3c8021371293d849e456402	1	m1_398b4707	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x27e70b14a754f397a415103dd1873b28	1	m1_52c24e60	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x1ca77eb3c2c4822205c141c13e33d9aa	1	m1_2c1ef786	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x69e702cf294ded79faf0948f9c0cedcf	1	m1_2da0959e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xf765315de5bb9ea06099b587545d6582	1	m1_892afdce	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x1c0ce2fd3fcac3ac02bd77cff23f6dca	1	m1_952ba3da	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x5a6e2746357d600ef206537e324f1a0e	1	m1_f41d8789	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xeabef146d7b89246905d51a4d93253a8	1	m1_b2ddc16b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x32088e7117242ab5ffa87ebaee488d16	1	m1_50495210	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xd67b689804f0d7c3f286667f551f360e	1	m1_c24beccd	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x81b015b03ed83000b48becd533e48cc4	1	m1_cbdad028	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xa5024b16431031d5168abd986003eadd	1	m1_f825c7ff	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x39d2457da72ee6da39b78a2a3582761f	1	m1_d8463eb1	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x5e45f9648b5b4129760ccf739628ddb2	1	m1_3cec31f1	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x78b145996dba49f2958991772baad089	1	m1_16123d7b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xc1e2b1271d841ebf5bcfa09616551943	1	m1_59338669	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x8c192699d09f0d9e55894708a5fabe74	1	m1_8616f593	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x79fb2a418948775c919c11d80ba83676	1	m1_c025f5fe	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x37c50bf83656c288306c45422551d123	1	m1_a8e98b32	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x7b30d558662ab1b23a0ffa0c8f19c8ec	1	m1_1d4b1a88	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x8c5051debab3bbbc4e3a3a090b85c9e3	1	m1_7f510780	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x5f0faf032a4a5d1ba78fa9b86aeddeb4	1	m1_71c51fe9	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x3d6163b40d28885519811d59f9114e47	1	m1_e95118c7	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xcff7d58a8b0973561456065879862138	1	m1_8340697f	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x871dee27a9ad28af7eeef9e280554eac	1	m1_07953dbb	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x4c210e4d4c0cfdf4b05363bee6645155	1	m1_f0c25020	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xf1fcd835f62f296ee1a74fc9f59931fd	1	m1_ab50a719	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xbd30f4ecf243ab79351659735f7d68fc	1	m1_ba5037ee	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x4e13a19aae965f67719e2ac47a06ce41	1	m1_2fdd6c22	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xb7c8261a075dd9cc551abc1bcb94b54b	1	m1_f70d6f28	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xef45313215cd43860db827942fe47d3a	1	m1_93353774	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x49bd0fd64e265f35ef70c0c3068f87de	1	m1_46f93205	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xe4c8c4aeb72bf316c87b4d30bb4b9b48	1	m1_ff689d93	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x6b342e1dc4810c8c4474ca7b903dbc9e	1	m1_b783b897	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x91c0ff24f86ad910ff4a8cbde8a57ce1	1	m1_eada3550	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x1d76530997a98b78fab79f5831246e7d	1	m1_25bd20cb	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x70e67a893e00b9eb307b7c3452c865e7	1	m1_a26c8784	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x2766ec83e6500af319b4e95b16a3394a	1	m1_bbc7f1a5	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x9d896892ea5c3aaad5671d2618e28c9e	1	m1_666e96ce	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xcce32fb363e944574b4b13a6ff1fd0f1	1	m1_eb26a50f	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xfe46d8bff34932512bddb998bd025a34	1	m1_a8299942	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x664eeaa3fee32db266f3a548b89155e1	1	m1_de5b3565	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x62001629536c444dff57b884f8ca3375	1	m1_193d8495	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x3bb8e562d5ffd9b6e66a30858679d1db	1	m1_5e3bfde4	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xd43b10d9d953c000dfd5cb083a910711	1	m1_4d43af3c	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x7dd6f0d0cc7829d7bf75fa14bc4fd904	1	m1_a4042fba	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x524fd3fa6959c6fead72a68d9c248014	1	m1_141e47a6	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x4f7fe7401041c32d2661e1878f46cd7e	1	m1_2accd54c	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xd6d3fb3567f9b19cbf07164b15d855ea	1	m1_b3177658	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xef8013e5d7202c17da2df95aebb924ff	1	m1_c2fcefa7	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xb95bf9302c0b3cd0d6b6abac10a671dd	1	m1_8da1711e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xd7ba4734447ccf52568375fd3384764e	1	m1_ea6e15f9	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x2ddadd5cd6f4fcfb1fd7fee44f0ea1ea	1	m1_710c34df	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x05054a66b4a6481c2d963569a2621dec	1	m1_f783243c	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x5969e9158ce42e1c6384c88aabf81374	1	m1_2a67d75e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xc070555c983626a25246aed4e7918095	1	m1_61e149b2	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x8c01f6b804417f2f25978f19f6ec1319	1	m1_7c2f0616	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xf59be201bdc612dea6ba5b984710837b	1	m1_3139b966	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x774f62ebde1c93b1506624f8d9346537	1	m1_37425f84	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x285d37440e937eea1f8ff0e6906c4f3f	1	m1_2e08b75d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x0c0ba3348a10815d0d3ceadc80e2d100	1	m1_21e8c03c	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x5c6470bb22bb5eb4dbb207271a59ab03	1	m1_635cdbd9	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xd536af8a8fdeb85d171c0db9aa7ad70f	1	m1_636d9e51	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x6f2d1c0cfed4fe8506aea3f8c2b49935	1	m1_c13ede85	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x4251cdcf1eb3b17ccf1ad0e9bdb08f67	1	m1_1686f35f	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xbcfcd9970429d61fcaef4d8a69be1930	1	m1_350773ec	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x023009aa9c3894e59929b0f6da948613	1	m1_5496a725	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x4a4a46c4d5e576e148546315997b32bc	1	m1_d9d866b9	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x5fed04dd829833220913338095e68aa4	1	m1_772898d9	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xbfd601270c86a5a13b569e35ff3c1e6d	1	m1_13293a1b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x12b6f009198c1759da045f3c7a0a31ae	1	m1_28fb9b4e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xd6396aee0cd2d7163a347ba4b23edab2	1	m1_7687c7a8	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x57803c429901a49584b7753d68c56ba7	1	m1_56f9324c	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xacce5bcfc921856219e84178e817e7be	1	m1_4ad5a017	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x611336b43bd36608d311070243979106	1	m1_7b30dc26	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x059924aa46a2dd9830896a6ef3683bf4	1	m1_0c95e44f	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x9a7dd3bee51755b7dc2383cd20f285c3	1	m1_2c4abb14	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x0306c94b6b56f3d31ed1ef004966e093	1	m1_65ef1d45	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x377b6036ffbd335854bb24d0589ce2a0	1	m1_736ddf83	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x78f5989d9ab7cad1a4e59e298812eb9c	1	m1_e2bc065c	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x2535e8d39072e4dc256c5d07a5e5b8db	1	m1_ddb5fded	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xc3f9d12151caedf00fe4561d840be43c	1	m1_e9d56afe	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xd56344fb5c86aadd748e72f5390d366d	1	m1_9962e78d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xac3c4dcf4e944c1c893774aacc6f123c	1	m1_fa808435	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xa48995e031b9feb3adc833c30b6dc377	1	m1_65b06801	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x9c77c30647b1caf6f9e6c27d83c07a75	1	m1_ef496466	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xe911baefbd0605c25ccf42a288d0fd89	1	m1_cd8e79d4	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xe9c200075bc3fbf4c5314c227be8fe78	1	m1_257c8b6c	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x6a5110f905dbe7cf7585e0cd555beb56	1	m1_c75ee666	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xa24aa45bfeeb2987eef161a93a6e87c5	1	m1_5e2ba185	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xd19e9d42b467c0c28b9f0e23bf1244e9	1	m1_c9d0ec20	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x1fdec9755c395bbe65cd49c590a0a125	1	m1_e586540d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x81ce65672ff907642ea68fd2a06b4d15	1	m1_560496e9	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x3224ba5d5163b2aa37c395df8cc41a30	1	m1_a96e91ba	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x2770f90c7d25ed58534fd596ee10f18a	1	m1_153b5d52	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x17efa3ed48ce366e739215c9f289986f	1	m1_fd7faa2d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xba10ee02f398d84fb42a10f101563064	1	m1_479a69dc	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x56dd86de486e3e4735c211ce25e2d0ab	1	m1_08049a8a	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x4c47c645da3977cb14cea3acdf710f72	1	m1_3d670736	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x40766de1d54758692ae53b0351e31e93	1	m1_e53a7408	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x6ace867ae20f7afde86dca8d905c5389	1	m1_298a9ccd	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x53ffbd473248492b8338bcaf1a10bd80	1	m1_c1633955	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xa5adbdb498b42637df01ea06aa466f38	1	m1_2c01cacd	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x98a3dac80f6b6dd5ce85e2bf51f7da2e	1	m1_09d18af0	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x4633f8745ea354151012ac22e72abb39	1	m1_f191716d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x360d2ab6ec891117bb75d182ad1cf991	1	m1_0a3aabcb	1772614800000	openai-chat	user	0	\N	\N	\N	22	22	22	22	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a226e6565646c65227d
\\x5d07e2c9b2a93109d087ff214e33df8a	1	m1_9a00ebda	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x78deb31d9400d8747bb82871e485473b	1	m1_aa9374ab	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x84416346296ceb8e56f3d833d5cf1b45	1	m1_4fa07099	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x2e9b93f7e1fff1b4cd66143d77b333fc	1	m1_a3f5fdc0	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xbebe45bbd8c9545d46f9f8dbf94b73dd	1	m1_bdc9c23f	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x7f65c466c34f7d3b14ce69b480069802	1	m1_04d07cd1	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xdf2854c01025497e013bda3955438bdb	1	m1_91791e78	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xdc761591a72a1394c1117124ed9cffaa	1	m1_399d2b2c	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xae9ce89dcb42af5fc9e050c510c52c53	1	m1_3b3bd72a	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x757dc0f45ea05c084f12425aa9072733	1	m1_9fa79d5b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x9a81567be83530474e36ab7683df38fe	1	m1_5b29499c	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xb5c2845ecb9b1e8e5dd579313702a675	1	m1_88b9018d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xceada6d8a538d3a6b5492000b4c68762	1	m1_b57eeb8d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x1fdcb8e6ba0ac2f56df72a8cf553b6f0	1	m1_526a8283	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x670dc2bdf8622ad18bec0b21acf791f7	1	m1_ed3725aa	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xf63bfd68ba87452280f6f581bbfbd78c	1	m1_0d17574f	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x25656e9a1a4e4f15ad9f2b3069b82dd9	1	m1_24b0ff52	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x81c2832d2130a5b6f7419c54abcbfc7c	1	m1_7db7cc92	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xfc9733436563a5308d8d7f919b76850b	1	m1_1a34b46e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xdfe4243f091bcba0f3d6e42955cd79b2	1	m1_d839de26	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xb29b962c7fdff0f98ee65e8733db5d1b	1	m1_2f57fd6f	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xd274188ad643ff0d415fef709dc201af	1	m1_ac25d0b2	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x609263fb2d0e0718b7552366b9437bcb	1	m1_d2999d1b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x11d588cdebf3325b1335d88abb6f2f70	1	m1_28f03b46	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x00c99ed2dbe36e6d30d3784520e54357	1	m1_ae3e3f57	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xd6aed00a6698fd5a0bda595c69ce16e9	1	m1_ed81ea20	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x7376ca716940159f8a67027306bf77df	1	m1_cee65e42	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xa823fdc26649eb4dca027933d2a3fdd1	1	m1_e38b4f73	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x5b9fa6de23ef8e28658d1b68e5d25b65	1	m1_b63c61bc	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x7a55b4f049f92c3a882768c516e474d2	1	m1_acd584a6	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x5f578d937f729baa7c07d1d7ba2db7d2	1	m1_6c3fc29e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x54394b82987da8627563e9a91989fa19	1	m1_e4f83898	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x066807e0c6683430be73e1138963d688	1	m1_8cb6c0a2	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xfe4313b6f47775436fb17f1edf06f871	1	m1_e2d4dd4f	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x46b190ce2fac1cd61a3b722de21e8038	1	m1_ae9a9eff	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xe5bf3a8ef4e9508b5cc7278b03f31879	1	m1_f747c1cf	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x7b00872cf668be3c15203801cc7b8fd7	1	m1_ac5ba79d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x5694e46893ed0abc06b2dd9cbadb39ab	1	m1_9baa8eef	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x6338744f6646aba434b5a4545622aa72	1	m1_26249799	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x9cb9987fe4ec70cc8fa9bdbb318d199c	1	m1_66e27faf	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xf4c6a7865abd80c4eef6180c1966202d	1	m1_e4c6bb72	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x8c53abd9d89a4a1ad56d605dbff0a5e5	1	m1_6b30fe82	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x38df55c336b0db7fa9f2b1e94df5d9db	1	m1_121586ef	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x95ace6b5c54f92dd705d542a37aff3b0	1	m1_f5b52ba9	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xff72db9f009554135d64f18cf0f5e432	1	m1_6d6a06db	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x998f2bb94f192cfe77edb847aa15e551	1	m1_8099de0b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x0c89c5d617cc7633ced9bd58d108f9ea	1	m1_5be4ab00	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x284b0380dc7567ef988e55d3b86f05ff	1	m1_b6129259	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xa96c795b8bc3e06b23d4551c4073e6b4	1	m1_30033f27	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x2e199821939e1180ffd2aef5298f466d	1	m1_d4e199fa	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xf29e44c5536b541f4e9cdeb0b4b5d21d	1	m1_8c1ae5e6	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x4050a858b35420be02a2f61ed8b995b6	1	m1_f721a8fd	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x87c1a1ad5d4a97eacddb17e98ff14df9	1	m1_e571245c	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xb3534124e2f8bb526cadec536e387184	1	m1_2f6ff363	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x4529827c0f3db2e9a4f175823ac08389	1	m1_fcabb517	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xd8eb6bd81b771b2b5d2f936b9ca3be15	1	m1_25e652ae	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x2f7b8ae93e085dff8f75c6707d835528	1	m1_8b003034	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x9d9f513adfc84da7c481c3d12a5e580c	1	m1_4abb1aad	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x296c912fc29213479702d52585372a4b	1	m1_8621a3d9	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x54cb14812134bff13e7c9cb2e87137f7	1	m1_d9b73bc6	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xd6b88d7b1f1f2dd1519246194acf8602	1	m1_4a3a2bc9	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x8861a83de1ef220b9beb4556daa64e76	1	m1_1c721f6c	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xf74cf82093f5039863c013abc2d4d9a7	1	m1_42807835	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x15dffdfe4a08333308fa24c0dd49a1a5	1	m1_9e29f84e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x5074b41a1bbcdebe90306a2c6e822bb2	1	m1_c209a2fb	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xaab92ddd4cd181dc8e0171a59975add0	1	m1_67993c1d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xf4dc1e5d12fd3292f1ac4910eb3093b0	1	m1_92fc5fbd	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x3ab6b41c0289ec4ad8870f9ca89b60ec	1	m1_3e854b7d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xff076aa5ba927730c91ce3b8261b4652	1	m1_72349826	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x981a95399bfe2951f8feb81878ae143a	1	m1_f555eca9	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x6f4806f06ecffd7230e7b9a829b6fd74	1	m1_15ba041d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x81310de4dc2ed29a3ce1b2721b971b64	1	m1_fc4dcaed	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x7e83fb3055a7a373bf119b87093a9a4e	1	m1_2dbb63e2	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x40cef2703422d0fcc832f858950e3c7b	1	m1_dbefa98a	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xcc33ca9d5f8f96c68e803fa94d075b21	1	m1_8b1c7514	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xc20f0c81d7ab04030f6540b5066ae077	1	m1_e453281b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x85316e777879412a0b3961e8608902a4	1	m1_daa4e0fc	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x97e8c0aa910d60ec44cdaa7c21928aab	1	m1_1c43b614	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xef340f147de5b00ae755bccbe9fee4a9	1	m1_2adee8d5	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x3959a58b8ec327189042a3d3db7041b3	1	m1_e9c7b57c	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x4bd140683822d4409090bc6a61d12bf1	1	m1_4660cb68	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x75472769fd3a5784c5615a16b4b7d8e4	1	m1_f07f4a56	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x72bb9ff7b55c4d2dd21fb73f41ae3a1c	1	m1_c589d356	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x50e52d8ad10334456450731546e44457	1	m1_df4894b5	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x5c459918dcae851c734dbc564d11a10c	1	m1_39b958ef	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x349894b89e18b5aee2da79200a4d68e1	1	m1_973d31f6	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x0b8b977d5333d9741307b805ac9f9aff	1	m1_c7a8a84d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xe17453fb4f7fac5029f87fd13f5a0dbd	1	m1_8a0f0ef5	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xe112c4453354175488af52d4773815bf	1	m1_79a56850	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xead19fb5f65e8e5a9b61d1a528a386d8	1	m1_22e87e7c	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x35a9c00e0e6e045bf741473919934ad4	1	m1_a55b98c1	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x840a73fee460e8474dae817589dec0a8	1	m1_c4b34db9	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x67c58b4eced459ece5131e45546a9458	1	m1_3a3e91f9	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x406acf6dc52111066125b45ece910455	1	m1_7bc96b6f	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xcf6cf6c9e375aea99533fd8190129c1f	1	m1_de2366ab	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x3bd1036ff9190c346b0b4cadbdb4ceaa	1	m1_340292b6	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xf53a2f2d519203d2d5d6aee4c1385464	1	m1_544ad518	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x815e5ac122208cb14ebbb80599a4cc42	1	m1_a099a538	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xfea61118a0f9fff5e0501f6c23dd3d7c	1	m1_45554e81	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xbfa7dee00914b364129e9ced76d50c7a	1	m1_192213c5	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x1b0785ec833f96b9728e402c71f48695	1	m1_2355d7bc	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x59ddd954366809234ab7dae120324e7d	1	m1_181b2ba4	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x5d30ad0fa20e3b9d75dab995274573ad	1	m1_881ae15a	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x49ffd349a5712a6b21a0785a25264538	1	m1_776c0fff	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x29e782f7254507d22416fe875c14bd44	1	m1_81952417	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x0c9723b781b2e8e21e349f8bce3aefba	1	m1_aac5d555	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x8bf8a2cbb4a54e559be48cf5fd26fc73	1	m1_c22535b7	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x71c31dfbc80b5f0b9a8220c0ef12f06e	1	m1_3984dd87	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x19fa240800044874cc19501992f34082	1	m1_b9ebf6cc	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xc9f6609fd707700abb64b3d8ece7a79a	1	m1_52c67b2c	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xedf3b7e67bdae161cf755ba2da636706	1	m1_6b92ac3d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xaa393f8e997410e51455fbaa9a98058a	1	m1_54ea23a1	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x644b6023b5f09ab0c5aea6d4c8bb5b27	1	m1_2c476ae8	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x9b52d4500f91ba30aaa0c3e54c8cf01c	1	m1_2ee90f99	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xb4c29611556ce54afc3561de3dd95236	1	m1_5b014b80	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x993e68f34737c7da838dd7ddfcad3891	1	m1_0965ab32	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xbeccc07fd42528f7b6fa2cfcda8397fe	1	m1_086002d9	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x891dd62965a9f3bae3c919d8752ca1de	1	m1_f5ba901c	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x8cbe202da4cc780e0e0d993232650ef1	1	m1_12560321	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xad28e78dc74931deb2646fc1acf68808	1	m1_de532f42	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xd38c4351d8f51e1dfb502305fb4819fc	1	m1_03e08017	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xa3d14a3f8c91c3e07f8a6b4a5ef4504d	1	m1_e9dc8e37	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x5fd0c92198e7fcd84c26e698caeb0bb9	1	m1_8528dcfe	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x51d68d023bf2103672be193a7e5488be	1	m1_00ef3d41	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x7bbb260b74f801ca83e8f58c6b386a4f	1	m1_cbc8ef3b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x713cefa24b4b15fa97cceafa208ca5e9	1	m1_c77b838e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x7008ff6c7e6498891120759dbffbf183	1	m1_d26d8aa4	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x131844a2bada7c1ba4ee6e9b6e02432a	1	m1_cf04752f	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x47c488724aa41d6a39304b288c86a6a0	1	m1_1c15c98f	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xbfbebcc857aa6f76cc2dea01a841bf06	1	m1_4016312a	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x82575fb4902ab6173deb88392912fc5e	1	m1_d88800e3	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x5887021331764a6e199ab7397cc34408	1	m1_a6cecf70	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x7be4d234ce8fafcfceb58648315d1cf8	1	m1_2a978006	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x3782ce041e7591240358a0293f186a70	1	m1_fe461145	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xcd2a000c5452a5aa77f6784858fdb604	1	m1_0e40a789	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xa10fafe35c6ebd957c7eb92b4126ef3c	1	m1_1ef9437e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xc073ec100346e460586668b22daa2091	1	m1_969f24c5	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xa39530dc8687ff614b68913eb2d49f49	1	m1_69b01344	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x524294a1a13a4f25af6109501de17559	1	m1_4caf9d81	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xf696b4ece9023d13e21e0c54d92f2d46	1	m1_ecfcc90d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x492a97dd97c8f83f4e46de7e654bc203	1	m1_d402e35c	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x627f7c9240c6489d0b34cbeeb38f03c4	1	m1_69c0f527	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xdc9ba102f3faff0a3f04d11a3f0af0eb	1	m1_80fcb113	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xb572b3ebf866509a33c80b7f64e9457a	1	m1_15c92941	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x7717358aead953bd299d0a32881692cb	1	m1_83237a78	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x0c0cccdbfcbab6eca4954e0eec18c7dd	1	m1_979c7b2c	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x05038950fd53b806c1e453d308ed74fc	1	m1_08ed48ab	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xb9fb32705953fee93dd2703f9b75d39e	1	m1_0f718d2e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xec071b5fae15f817294fcfd9a964eced	1	m1_ec8ce521	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xde5a17bec9f659da28846dd2d0a5844f	1	m1_481c92d8	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x7e8b51289d296665909ccc3f552dde2f	1	m1_5980cebe	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x8a0c40102c6642747781e3d198d8244d	1	m1_0675f161	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xdb35763053ee90142a32970bf51f9f13	1	m1_d95c1ae2	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xbd576379a109f2d7758610ff9f1794f1	1	m1_a17df848	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xfc272baf77577a40644bd5779940d416	1	m1_703ff84c	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xc09447a7888acff6245f367ee3e808d9	1	m1_1636f52e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x0d4785ccc141699e51f567a10e58ffc5	1	m1_7bfe9933	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xd2e5a43c205de10c4b84ed79b8e6f7f4	1	m1_f98c3211	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xe61869e51b93e2bf366c2e5416ed00bd	1	m1_dbf80348	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x185807d9fcab6d9a74c957a617a6dddd	1	m1_a12b7ac9	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x7edb34a10c32412331313bed8b568fd1	1	m1_0534aabc	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x96a74193d9d26b7ae3f32cb19351f9d2	1	m1_6c47d64a	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x2e2485a73e4d894ff240857d193591a7	1	m1_21de03ad	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x30f68c4cde533a784da43f638ad4f0a4	1	m1_510612a7	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x5a896feffc3d588f98e702c947fc74c4	1	m1_69cdc445	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x79a8a01d968fe285932483af372999ba	1	m1_417841be	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x9b6554b8c2f3f072fa75f22c878dd522	1	m1_10e1c8d4	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xf6376b94efad0d98e6a76bfd0473f894	1	m1_d06d11dc	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x9f12b5e125b4af6d8a9b854db7e22682	1	m1_63454b06	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x8a5762b51f306949413e1a93379936c9	1	m1_bb0a2f0a	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xb9c5f287c394386ab167df1bc7a4aa0b	1	m1_659e52b5	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xf7c7ff927036fb3ef7ba07a3b3228444	1	m1_426e6f03	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xff02ded685f863211c215770bff16582	1	m1_fb69be27	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x51439e880d762fd6465430c93f363cfd	1	m1_7e257753	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x9527d12ef31166699da52e3c06b60ae5	1	m1_8843ed9f	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x7b29c915d381e1ba2ead5f4699af37b4	1	m1_49f7ac06	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x5a7e9287263a17c85ec96d56addeb6ca	1	m1_c8f0574a	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x7e13bb3f07a89ca8ca9c2bcf7f2ea1db	1	m1_e8eafd4c	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xdb3b211128dd1458b5e42410bcfb2b83	1	m1_1b79546d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x27c83cef0ee57185bdc9d55ec590a418	1	m1_9e11e5b5	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x17014c83bb1f61a6d2aa22dec02977fa	1	m1_156f578e	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x141b3dffd45c0a9ac763a444e55eef66	1	m1_fa2fc8d6	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xa2600a7a4993f447a30564fa66549317	1	m1_8fdd9166	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x9c2efdb71c8c2a97aa19bded037728dc	1	m1_d2a91ecf	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x7f7b4375e73af0e3eaed01af25faf177	1	m1_c22cb6e9	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x8d5f593fdd5fc884b6135c274957d2b2	1	m1_282690f4	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xa90d9158d3469b7d83e8f9c695aa6c55	1	m1_bd7ed623	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xbe046acc730b93ca0e2aeddd7b9b31a1	1	m1_4c0dedea	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x4ee6d6e53e5e23d2136b3b4067ab3144	1	m1_aa47728d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x56d118af2eacedbca6e6ece038c52822	1	m1_a26bbe8d	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x106582871cf6c9afd9894d61ad5d2a44	1	m1_2d1fa656	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x38a87ae22ef15dc25758af01c038fc34	1	m1_60885e24	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xc921c1b6b517cad8ef66e4d612990948	1	m1_476b576b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xc2658cf54f2ed5fef9772f086f5c6fb8	1	m1_f3fe7097	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xcd213ccec294aefa91e688859a88cbe3	1	m1_30d0a31f	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x7a84b25a1099e2f538b16c0f8ae42604	1	m1_b46094d8	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xa275dc08c259b1f5b3983cee017a507d	1	m1_3040acfc	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xa4abb6997d9dfea8ca1aaf6315d80f02	1	m1_22fe83cb	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x3da22421e2c30ad166aab552fb43cf00	1	m1_cb019b57	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xe6056913c1cdb64887363b81c29c0ab9	1	m1_054ffb0b	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xce020f9584c6e808723fba9c5785a974	1	m1_290567ef	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xebbe69a32b47e21d1c38eb10d890313c	1	m1_7e591d21	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x29346362a8f5140a6e2574f8a286d334	1	m1_ca7eab72	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x1bd54612cfcf756b864a1dec284fceec	1	m1_47614bd1	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x5f1d8dbb5a96a919d94f9e958928ee09	1	m1_14488b4f	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xf4790112c2e89781c10bf8b80cf38119	1	m1_b43232f6	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xb6627ae9c0e3d81dd15ff1d6f7216134	1	m1_ec0e19e5	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xac24010d2d3490cc186e1ac570c8f3f7	1	m1_51086c75	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\xb0bedf5b685b88f3b3819a2a796251c1	1	m1_79719095	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x9d338afc6b35c28a07aa952cb5cd2305	1	m1_840a0346	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\\x0bf4718f8cff08724c6758e60eeb7b36	1	m1_d6e18f18	1772614800000	openai-chat	user	0	\N	\N	\N	19	19	19	19	\N	\N	\N	\\x7b22726f6c65223a2275736572222c22636f6e74656e74223a22686179227d
\.

COPY format_1.notes (conversation, id, created_at, origin, spent_after, content) FROM stdin;
\\x667e0ad33a72715be71b115c25870d9e	1	1772614800000	calendar	\N	\\x225468652073686f7020636c6f73657320617420666976652e22
\\x59cd3dac7ecf0dea2c9856b7b6df1c8f	1	1772614800000	\N	1	\\x224974206c656674206f6e204d6f6e6461792e22
\.

COPY format_1.pins (conversation, name, "position", tail, updated_at, content) FROM stdin;
\\x667e0ad33a72715be71b115c25870d9e	system	0	0	1772614800000	\\x2242652062726965662e22
\\x667e0ad33a72715be71b115c25870d9e	mood	7	1	1772614800000	\\x2241646120697320696e20612068757272792e22
\.

COPY format_1.routes (conversation, namespace, conversation_id, chat, account, platform, kind, chat_id, "position") FROM stdin;
\\xe80fc5e5e1b941f4a3bb010e7aae6d54	channels	team	route_0b11c7256b6bfde4c21c0b00	bot	telegram	group	-1001	1
\.

COPY format_1.scenes (namespace, chat, account, platform, kind, chat_id, seen, admission, reply_mode, force_turn, force_after, chat_name, sender, sender_name, agent, settings) FROM stdin;
channels	route_0b11c7256b6bfde4c21c0b00	bot	telegram	group	-1001	1772614800000122	allowed	mention	1	9	Team	17	Ada	planner	\\x7b226c616e6775616765223a227074227d
\.

COPY format_1.search_chunks (conversation, first_seq, last_seq, namespace, size, growing, shelf, slot) FROM stdin;
\\x25142f5cfb2c52ad37a7d63fe5cf0f15	1	1	default	29	1	0	0
\\x4766b4ddae38c13662c96f3fa3978d0a	1	8	default	98	1	0	0
\\x54710d9b37ad30002317013ef74cf3ee	1	5	default	100	1	0	0
\\x59cd3dac7ecf0dea2c9856b7b6df1c8f	1	3	default	36	1	0	0
\\x667e0ad33a72715be71b115c25870d9e	1	6	default	77	1	0	0
\\x67c18f1137665c7e8bd4cb277319737a	1	1	default	29	1	0	0
\\x85963ae8ae88de63cd334ae9afc4a013	1	1	default	29	1	0	0
\\x86ac1047a1ad614a28694da3593702d8	1	1	default	35	1	0	0
\\xb13b0132551fd0171bf302b9440d5410	1	1	default	29	1	0	0
\\x000ac63cee7a7d316665910dff55dd80	1	1	crowd	17	0	1	0
\\x00c99ed2dbe36e6d30d3784520e54357	1	1	crowd	17	0	1	1
\\x01fd5ea7f50e7dd9c87bbca93c7c68ac	1	1	crowd	17	0	1	2
\\x023009aa9c3894e59929b0f6da948613	1	1	crowd	17	0	1	3
\\x02697d78ce1f65418f06dbfcb855fdc3	1	1	crowd	17	0	1	4
\\x0306c94b6b56f3d31ed1ef004966e093	1	1	crowd	17	0	1	5
\\x034a3425ef52368652e4294702e87bc6	1	1	crowd	17	0	1	6
\\x03b196aa086c60c3725ed225f974e43e	1	1	crowd	17	0	1	7
\\x05038950fd53b806c1e453d308ed74fc	1	1	crowd	17	0	1	8
\\x05054a66b4a6481c2d963569a2621dec	1	1	crowd	17	0	1	9
\\x059924aa46a2dd9830896a6ef3683bf4	1	1	crowd	17	0	1	10
\\x066807e0c6683430be73e1138963d688	1	1	crowd	17	0	1	11
\\x06cac3dd28c51c6388a5f924d91eb4a8	1	1	crowd	17	0	1	12
\\x07e246ed820dc13e0bfb145e0148495b	1	1	crowd	17	0	1	13
\\x0966f7e735ef0e318a823023044b13d7	1	1	crowd	17	0	1	14
\\x09b46484c577fc1894a801fdd2f9f104	1	1	crowd	17	0	1	15
\\x0b8b977d5333d9741307b805ac9f9aff	1	1	crowd	17	0	1	16
\\x0bf4718f8cff08724c6758e60eeb7b36	1	1	crowd	17	0	1	17
\\x0c0ba3348a10815d0d3ceadc80e2d100	1	1	crowd	17	0	1	18
\\x0c0cccdbfcbab6eca4954e0eec18c7dd	1	1	crowd	17	0	1	19
\\x0c5cb1f318614c40324dc1fc75ed4560	1	1	crowd	17	0	1	20
\\x0c89c5d617cc7633ced9bd58d108f9ea	1	1	crowd	17	0	1	21
\\x0c9723b781b2e8e21e349f8bce3aefba	1	1	crowd	17	0	1	22
\\x0d4785ccc141699e51f567a10e58ffc5	1	1	crowd	17	0	1	23
\\x0d8dd6cfb4bb592715b913dd14167469	1	1	crowd	17	0	1	24
\\x0f0d0e43ef4188fe3fd2da39ef90a83a	1	1	crowd	17	0	1	25
\\x106582871cf6c9afd9894d61ad5d2a44	1	1	crowd	17	0	1	26
\\x11d588cdebf3325b1335d88abb6f2f70	1	1	crowd	17	0	1	27
\\x1295f3dd1596cd60eaf61cb6e5c5daba	1	1	crowd	17	0	1	28
\\x12b6f009198c1759da045f3c7a0a31ae	1	1	crowd	17	0	1	29
\\x12ffaecc970ab9d26482ff7604388707	1	1	crowd	17	0	1	30
\\x131844a2bada7c1ba4ee6e9b6e02432a	1	1	crowd	17	0	1	31
\\x13a50459fd0713181cd4c708b7dc083b	1	1	crowd	17	0	1	32
\\x13bee0e5cad2adcb959353afab0f1cb5	1	1	crowd	17	0	1	33
\\x141b3dffd45c0a9ac763a444e55eef66	1	1	crowd	17	0	1	34
\\x147ae2f1e0928ae52a23af72277c1b45	1	1	crowd	17	0	1	35
\\x14d1cd11e329b49c5312414bf8ea2368	1	1	crowd	17	0	1	36
\\x155d869bd1584d37fda352bf1db5a20b	1	1	crowd	17	0	1	37
\\x15dffdfe4a08333308fa24c0dd49a1a5	1	1	crowd	17	0	1	38
\\x17014c83bb1f61a6d2aa22dec02977fa	1	1	crowd	17	0	1	39
\\x1763207b3604807b9ace728054e8ace8	1	1	crowd	17	0	1	40
\\x17bc12ebe782a3a4c0db758e62a80d1d	1	1	crowd	17	0	1	41
\\x17c3d8d7150c640e889ede97a84d8904	1	1	crowd	17	0	1	42
\\x17efa3ed48ce366e739215c9f289986f	1	1	crowd	17	0	1	43
\\x185807d9fcab6d9a74c957a617a6dddd	1	1	crowd	17	0	1	44
\\x1981a1c6273bf289c342ed61db9b9d3a	1	1	crowd	17	0	1	45
\\x19b1f0ab26cf91050a7e3d976b83b58f	1	1	crowd	17	0	1	46
\\x19fa240800044874cc19501992f34082	1	1	crowd	17	0	1	47
\\x1a69b91830b4891ca555e6031c508a07	1	1	crowd	17	0	1	48
\\x1acc0c8437d931c1310e00b6128e12d5	1	1	crowd	17	0	1	49
\\x1b0785ec833f96b9728e402c71f48695	1	1	crowd	17	0	1	50
\\x1b585e251c97f65764811eba1664249b	1	1	crowd	17	0	1	51
\\x1bd54612cfcf756b864a1dec284fceec	1	1	crowd	17	0	1	52
\\x1c0ce2fd3fcac3ac02bd77cff23f6dca	1	1	crowd	17	0	1	53
\\x1c5ede8e5e5b1df6405d1f57f0a581fe	1	1	crowd	17	0	1	54
\\x1ca77eb3c2c4822205c141c13e33d9aa	1	1	crowd	17	0	1	55
\\x1d76530997a98b78fab79f5831246e7d	1	1	crowd	17	0	1	56
\\x1e50f307b0435f30dc822bdd6e07cb63	1	1	crowd	17	0	1	57
\\x1f53a3069af46ba07eec15c78866092c	1	1	crowd	17	0	1	58
\\x1fdcb8e6ba0ac2f56df72a8cf553b6f0	1	1	crowd	17	0	1	59
\\x1fdec9755c395bbe65cd49c590a0a125	1	1	crowd	17	0	1	60
\\x200c472f00fa6c5979a1d5326d37aa44	1	1	crowd	17	0	1	61
\\x2358115f2e35ec91ee5ceac9e86c71b2	1	1	crowd	17	0	1	62
\\x2466a2a90e8e0cff48b1c1ee71723533	1	1	crowd	17	0	1	63
\\x24a192c62eb9daf7974eddfb825f3e7c	1	1	crowd	17	0	1	64
\\x2535e8d39072e4dc256c5d07a5e5b8db	1	1	crowd	17	0	1	65
\\x255fe46b7543d9bbfb8f030baee1ffe4	1	1	crowd	17	0	1	66
\\x25656e9a1a4e4f15ad9f2b3069b82dd9	1	1	crowd	17	0	1	67
\\x2766ec83e6500af319b4e95b16a3394a	1	1	crowd	17	0	1	68
\\x2770f90c7d25ed58534fd596ee10f18a	1	1	crowd	17	0	1	69
\\x27c83cef0ee57185bdc9d55ec590a418	1	1	crowd	17	0	1	70
\\x27e70b14a754f397a415103dd1873b28	1	1	crowd	17	0	1	71
\\x2802f58b901ca5473ede57a038892c0f	1	1	crowd	17	0	1	72
\\x280ed7d9f4920750882e215cf56749ed	1	1	crowd	17	0	1	73
\\x284b0380dc7567ef988e55d3b86f05ff	1	1	crowd	17	0	1	74
\\x285d37440e937eea1f8ff0e6906c4f3f	1	1	crowd	17	0	1	75
\\x292e540159f6b6874b8f532938121723	1	1	crowd	17	0	1	76
\\x29346362a8f5140a6e2574f8a286d334	1	1	crowd	17	0	1	77
\\x296c912fc29213479702d52585372a4b	1	1	crowd	17	0	1	78
\\x297a76876a8ecfe318f4ae4bd3444482	1	1	crowd	17	0	1	79
\\x29e782f7254507d22416fe875c14bd44	1	1	crowd	17	0	1	80
\\x2d90f1b07d555932fc8a41b56ee4425d	1	1	crowd	17	0	1	81
\\x2ddadd5cd6f4fcfb1fd7fee44f0ea1ea	1	1	crowd	17	0	1	82
\\x2e199821939e1180ffd2aef5298f466d	1	1	crowd	17	0	1	83
\\x2e2485a73e4d894ff240857d193591a7	1	1	crowd	17	0	1	84
\\x2e9b93f7e1fff1b4cd66143d77b333fc	1	1	crowd	17	0	1	85
\\x2eae8e965e9a596956a5d26306c26bad	1	1	crowd	17	0	1	86
\\x2f7b8ae93e085dff8f75c6707d835528	1	1	crowd	17	0	1	87
\\x3035ba2e55edd9f9accc1f369aa49983	1	1	crowd	17	0	1	88
\\x304b186b2e71fb776ab18e5a8eedb25c	1	1	crowd	17	0	1	89
\\x307db504d26193d1a506320b320e5d90	1	1	crowd	17	0	1	90
\\x30f68c4cde533a784da43f638ad4f0a4	1	1	crowd	17	0	1	91
\\x31f62515772d82aa4af8841d0826f666	1	1	crowd	17	0	1	92
\\x32088e7117242ab5ffa87ebaee488d16	1	1	crowd	17	0	1	93
\\x3224ba5d5163b2aa37c395df8cc41a30	1	1	crowd	17	0	1	94
\\x349894b89e18b5aee2da79200a4d68e1	1	1	crowd	17	0	1	95
\\x35a9c00e0e6e045bf741473919934ad4	1	1	crowd	17	0	1	96
\\x360d2ab6ec891117bb75d182ad1cf991	1	1	crowd	17	0	1	97
\\x36cb097b87611797ed882b55a0926d05	1	1	crowd	17	0	1	98
\\x375c6b0eb3456d52990c63dafb9bb0a6	1	1	crowd	17	0	1	99
\\x377b6036ffbd335854bb24d0589ce2a0	1	1	crowd	17	0	1	100
\\x3782ce041e7591240358a0293f186a70	1	1	crowd	17	0	1	101
\\x37c50bf83656c288306c45422551d123	1	1	crowd	17	0	1	102
\\x37e259b1b9377a5dcf3170bc19f9c8bf	1	1	crowd	17	0	1	103
\\x38a87ae22ef15dc25758af01c038fc34	1	1	crowd	17	0	1	104
\\x38df55c336b0db7fa9f2b1e94df5d9db	1	1	crowd	17	0	1	105
\\x3959a58b8ec327189042a3d3db7041b3	1	1	crowd	17	0	1	106
\\x39d2457da72ee6da39b78a2a3582761f	1	1	crowd	17	0	1	107
\\x3ab6b41c0289ec4ad8870f9ca89b60ec	1	1	crowd	17	0	1	108
\\x3b2a168caddadd6ccf30a73f57bfc6a2	1	1	crowd	17	0	1	109
\\x3bb8e562d5ffd9b6e66a30858679d1db	1	1	crowd	17	0	1	110
\\x3bd1036ff9190c346b0b4cadbdb4ceaa	1	1	crowd	17	0	1	111
\\x3c82566d11194e450ebaabb685af80c3	1	1	crowd	17	0	1	112
\\x3d6163b40d28885519811d59f9114e47	1	1	crowd	17	0	1	113
\\x3da22421e2c30ad166aab552fb43cf00	1	1	crowd	17	0	1	114
\\x3f73810a0090e959e922dd7e79d7affa	1	1	crowd	17	0	1	115
\\x4050a858b35420be02a2f61ed8b995b6	1	1	crowd	17	0	1	116
\\x406acf6dc52111066125b45ece910455	1	1	crowd	17	0	1	117
\\x40766de1d54758692ae53b0351e31e93	1	1	crowd	17	0	1	118
\\x40cef2703422d0fcc832f858950e3c7b	1	1	crowd	17	0	1	119
\\x41a2dc190fdbab367b6ddba727cb97ba	1	1	crowd	17	0	1	120
\\x4251cdcf1eb3b17ccf1ad0e9bdb08f67	1	1	crowd	17	0	1	121
\\x428de7e612c524213dd5a79beafa2948	1	1	crowd	17	0	1	122
\\x43498da5fbc69d72d7bbbd33e495fa73	1	1	crowd	17	0	1	123
\\x4529827c0f3db2e9a4f175823ac08389	1	1	crowd	17	0	1	124
\\x4633f8745ea354151012ac22e72abb39	1	1	crowd	17	0	1	125
\\x4693192d2cf86f0bcc60e2249124870a	1	1	crowd	17	0	1	126
\\x46b190ce2fac1cd61a3b722de21e8038	1	1	crowd	17	0	1	127
\\x470f8028e3c22d08046c0372dbba0b31	1	1	crowd	17	0	1	128
\\x47c488724aa41d6a39304b288c86a6a0	1	1	crowd	17	0	1	129
\\x492a97dd97c8f83f4e46de7e654bc203	1	1	crowd	17	0	1	130
\\x49bd0fd64e265f35ef70c0c3068f87de	1	1	crowd	17	0	1	131
\\x49ffd349a5712a6b21a0785a25264538	1	1	crowd	17	0	1	132
\\x4a4a46c4d5e576e148546315997b32bc	1	1	crowd	17	0	1	133
\\x4b216edad22eb54f3cd39394fc2eb691	1	1	crowd	17	0	1	134
\\x4bd140683822d4409090bc6a61d12bf1	1	1	crowd	17	0	1	135
\\x4c210e4d4c0cfdf4b05363bee6645155	1	1	crowd	17	0	1	136
\\x4c47c645da3977cb14cea3acdf710f72	1	1	crowd	17	0	1	137
\\x4e13a19aae965f67719e2ac47a06ce41	1	1	crowd	17	0	1	138
\\x4ee6d6e53e5e23d2136b3b4067ab3144	1	1	crowd	17	0	1	139
\\x4f7fe7401041c32d2661e1878f46cd7e	1	1	crowd	17	0	1	140
\\x5074b41a1bbcdebe90306a2c6e822bb2	1	1	crowd	17	0	1	141
\\x509b129e544d5d6a96a90a91b4dd1dc2	1	1	crowd	17	0	1	142
\\x50e52d8ad10334456450731546e44457	1	1	crowd	17	0	1	143
\\x51439e880d762fd6465430c93f363cfd	1	1	crowd	17	0	1	144
\\x51d68d023bf2103672be193a7e5488be	1	1	crowd	17	0	1	145
\\x524294a1a13a4f25af6109501de17559	1	1	crowd	17	0	1	146
\\x524fd3fa6959c6fead72a68d9c248014	1	1	crowd	17	0	1	147
\\x53ffbd473248492b8338bcaf1a10bd80	1	1	crowd	17	0	1	148
\\x54394b82987da8627563e9a91989fa19	1	1	crowd	17	0	1	149
\\x54cb14812134bff13e7c9cb2e87137f7	1	1	crowd	17	0	1	150
\\x55263ea8091419ddf13e2aefab00cf38	1	1	crowd	17	0	1	151
\\x555c29c03bb94d36a580abc002ce110c	1	1	crowd	17	0	1	152
\\x567746859bf06b635cc9f606f5b755f6	1	1	crowd	17	0	1	153
\\x5694e46893ed0abc06b2dd9cbadb39ab	1	1	crowd	17	0	1	154
\\x56d118af2eacedbca6e6ece038c52822	1	1	crowd	17	0	1	155
\\x56dd86de486e3e4735c211ce25e2d0ab	1	1	crowd	17	0	1	156
\\x57803c429901a49584b7753d68c56ba7	1	1	crowd	17	0	1	157
\\x5887021331764a6e199ab7397cc34408	1	1	crowd	17	0	1	158
\\x594a037b52906f28b4bce727aebc4fb7	1	1	crowd	17	0	1	159
\\x5964a31f7823556f67d95b105041f708	1	1	crowd	17	0	1	160
\\x5969e9158ce42e1c6384c88aabf81374	1	1	crowd	17	0	1	161
\\x59ddd954366809234ab7dae120324e7d	1	1	crowd	17	0	1	162
\\x5a458b9580248c47ddfa6fcba4913857	1	1	crowd	17	0	1	163
\\x5a6e2746357d600ef206537e324f1a0e	1	1	crowd	17	0	1	164
\\x5a7e9287263a17c85ec96d56addeb6ca	1	1	crowd	17	0	1	165
\\x5a896feffc3d588f98e702c947fc74c4	1	1	crowd	17	0	1	166
\\x5b8c73917838a4f15e771fe4d023a831	1	1	crowd	17	0	1	167
\\x5b9fa6de23ef8e28658d1b68e5d25b65	1	1	crowd	17	0	1	168
\\x5c459918dcae851c734dbc564d11a10c	1	1	crowd	17	0	1	169
\\x5c6470bb22bb5eb4dbb207271a59ab03	1	1	crowd	17	0	1	170
\\x5ce16c1b4345fb7bcce31cfabd04a094	1	1	crowd	17	0	1	171
\\x5d07e2c9b2a93109d087ff214e33df8a	1	1	crowd	17	0	1	172
\\x5d30ad0fa20e3b9d75dab995274573ad	1	1	crowd	17	0	1	173
\\x5e45f9648b5b4129760ccf739628ddb2	1	1	crowd	17	0	1	174
\\x5f0faf032a4a5d1ba78fa9b86aeddeb4	1	1	crowd	17	0	1	175
\\x5f1d8dbb5a96a919d94f9e958928ee09	1	1	crowd	17	0	1	176
\\x5f578d937f729baa7c07d1d7ba2db7d2	1	1	crowd	17	0	1	177
\\x5fd0c92198e7fcd84c26e698caeb0bb9	1	1	crowd	17	0	1	178
\\x5fed04dd829833220913338095e68aa4	1	1	crowd	17	0	1	179
\\x609263fb2d0e0718b7552366b9437bcb	1	1	crowd	17	0	1	180
\\x611336b43bd36608d311070243979106	1	1	crowd	17	0	1	181
\\x62001629536c444dff57b884f8ca3375	1	1	crowd	17	0	1	182
\\x627f7c9240c6489d0b34cbeeb38f03c4	1	1	crowd	17	0	1	183
\\x62d7e51d6881d32b598db28db7e4341b	1	1	crowd	17	0	1	184
\\x6338744f6646aba434b5a4545622aa72	1	1	crowd	17	0	1	185
\\x644b6023b5f09ab0c5aea6d4c8bb5b27	1	1	crowd	17	0	1	186
\\x664eeaa3fee32db266f3a548b89155e1	1	1	crowd	17	0	1	187
\\x670dc2bdf8622ad18bec0b21acf791f7	1	1	crowd	17	0	1	188
\\x6733d648ea8dfdf6b39c59b2fa752027	1	1	crowd	17	0	1	189
\\x676ec46f94d9246b9e8f571129247e87	1	1	crowd	17	0	1	190
\\x6780dc040542a88b21a1df05f08cbeac	1	1	crowd	17	0	1	191
\\x67c58b4eced459ece5131e45546a9458	1	1	crowd	17	0	1	192
\\x68163a10efe96ba0f9750784b2320399	1	1	crowd	17	0	1	193
\\x684db1a935343da08bfc313b6e5db1a7	1	1	crowd	17	0	1	194
\\x69e702cf294ded79faf0948f9c0cedcf	1	1	crowd	17	0	1	195
\\x6a5110f905dbe7cf7585e0cd555beb56	1	1	crowd	17	0	1	196
\\x6ace867ae20f7afde86dca8d905c5389	1	1	crowd	17	0	1	197
\\x6b342e1dc4810c8c4474ca7b903dbc9e	1	1	crowd	17	0	1	198
\\x6eb666e146a3cbcbbae5d7511f742008	1	1	crowd	17	0	1	199
\\x6ee86ead5de084e30a1cc76379aef67e	1	1	crowd	17	0	1	200
\\x6ef7aaba554fe8cfba6ce5de230e0c51	1	1	crowd	17	0	1	201
\\x6f2d1c0cfed4fe8506aea3f8c2b49935	1	1	crowd	17	0	1	202
\\x6f4806f06ecffd7230e7b9a829b6fd74	1	1	crowd	17	0	1	203
\\x7008ff6c7e6498891120759dbffbf183	1	1	crowd	17	0	1	204
\\x70e67a893e00b9eb307b7c3452c865e7	1	1	crowd	17	0	1	205
\\x71035bbdfdbd58e654f78cffb418da5d	1	1	crowd	17	0	1	206
\\x7129b3a439bda6dcbb30b34cbd42df82	1	1	crowd	17	0	1	207
\\x713cefa24b4b15fa97cceafa208ca5e9	1	1	crowd	17	0	1	208
\\x71c31dfbc80b5f0b9a8220c0ef12f06e	1	1	crowd	17	0	1	209
\\x71d269ab62733906106e0066a1bd5af5	1	1	crowd	17	0	1	210
\\x72bb9ff7b55c4d2dd21fb73f41ae3a1c	1	1	crowd	17	0	1	211
\\x7376ca716940159f8a67027306bf77df	1	1	crowd	17	0	1	212
\\x73cc12f9e40a0461ad06aa7f6eb06b2b	1	1	crowd	17	0	1	213
\\x75472769fd3a5784c5615a16b4b7d8e4	1	1	crowd	17	0	1	214
\\x756ffad5d36bbe62e6682ee98cce3dc4	1	1	crowd	17	0	1	215
\\x757dc0f45ea05c084f12425aa9072733	1	1	crowd	17	0	1	216
\\x761740c0e0e99eb2f1c09d1e71cf3b7e	1	1	crowd	17	0	1	217
\\x7717358aead953bd299d0a32881692cb	1	1	crowd	17	0	1	218
\\x774f62ebde1c93b1506624f8d9346537	1	1	crowd	17	0	1	219
\\x7884ea4e9570ae4bfd9e9f1e510fdd5b	1	1	crowd	17	0	1	220
\\x78b145996dba49f2958991772baad089	1	1	crowd	17	0	1	221
\\x78deb31d9400d8747bb82871e485473b	1	1	crowd	17	0	1	222
\\x78f5989d9ab7cad1a4e59e298812eb9c	1	1	crowd	17	0	1	223
\\x79a701092f8da14cad05764490f68fe1	1	1	crowd	17	0	1	224
\\x79a8a01d968fe285932483af372999ba	1	1	crowd	17	0	1	225
\\x79a8b70d18d12eedcf8df65c8c55ad6f	1	1	crowd	17	0	1	226
\\x79fb2a418948775c919c11d80ba83676	1	1	crowd	17	0	1	227
\\x7a55b4f049f92c3a882768c516e474d2	1	1	crowd	17	0	1	228
\\x7a84b25a1099e2f538b16c0f8ae42604	1	1	crowd	17	0	1	229
\\x7a9c304ba9548e7b8ddd6db0395a5740	1	1	crowd	17	0	1	230
\\x7b00872cf668be3c15203801cc7b8fd7	1	1	crowd	17	0	1	231
\\x7b29c915d381e1ba2ead5f4699af37b4	1	1	crowd	17	0	1	232
\\x7b30d558662ab1b23a0ffa0c8f19c8ec	1	1	crowd	17	0	1	233
\\x7b4eb42772be6e47c21a164306d62da0	1	1	crowd	17	0	1	234
\\x7bbb260b74f801ca83e8f58c6b386a4f	1	1	crowd	17	0	1	235
\\x7be4d234ce8fafcfceb58648315d1cf8	1	1	crowd	17	0	1	236
\\x7c438f01725cf82d909fde4ce408d13d	1	1	crowd	17	0	1	237
\\x7c460e54bdec9e6475e0ba82291f456b	1	1	crowd	17	0	1	238
\\x7dac4842ed40b955c2b64a5893cc9f8b	1	1	crowd	17	0	1	239
\\x7dd6f0d0cc7829d7bf75fa14bc4fd904	1	1	crowd	17	0	1	240
\\x7dddec135ca627827a2aadb150d228da	1	1	crowd	17	0	1	241
\\x7e13bb3f07a89ca8ca9c2bcf7f2ea1db	1	1	crowd	17	0	1	242
\\x7e513ce1237b736497b311d7fd939eb1	1	1	crowd	17	0	1	243
\\x7e83fb3055a7a373bf119b87093a9a4e	1	1	crowd	17	0	1	244
\\x7e8b51289d296665909ccc3f552dde2f	1	1	crowd	17	0	1	245
\\x7ecf0f6dedc8b477eb5a736844a7413e	1	1	crowd	17	0	1	246
\\x7edb34a10c32412331313bed8b568fd1	1	1	crowd	17	0	1	247
\\x7ef2134137152482f0ae58de62961a79	1	1	crowd	17	0	1	248
\\x7ef91b943121173cc97b4c0065989127	1	1	crowd	17	0	1	249
\\x7f65c466c34f7d3b14ce69b480069802	1	1	crowd	17	0	1	250
\\x7f7b4375e73af0e3eaed01af25faf177	1	1	crowd	17	0	1	251
\\x7fe4a136d66c6d6dda81ba6d7cbd800c	1	1	crowd	17	0	1	252
\\x80230512d8bbb16f865ed8c6d6bab994	1	1	crowd	17	0	1	253
\\x81310de4dc2ed29a3ce1b2721b971b64	1	1	crowd	17	0	1	254
\\x815e5ac122208cb14ebbb80599a4cc42	1	1	crowd	17	0	1	255
\\x81b015b03ed83000b48becd533e48cc4	1	1	crowd	17	0	1	256
\\x81c2832d2130a5b6f7419c54abcbfc7c	1	1	crowd	17	0	1	257
\\x81ce65672ff907642ea68fd2a06b4d15	1	1	crowd	17	0	1	258
\\x82575fb4902ab6173deb88392912fc5e	1	1	crowd	17	0	1	259
\\x82a07b6975d5da59ff634216c802b667	1	1	crowd	17	0	1	260
\\x82a3614026c9972211c7f51c52073df5	1	1	crowd	17	0	1	261
\\x82c76e018f603b77cd66fa0f37d5d9ca	1	1	crowd	17	0	1	262
\\x832b1c07e8488ecabe87c8c1983ad365	1	1	crowd	17	0	1	263
\\x840a73fee460e8474dae817589dec0a8	1	1	crowd	17	0	1	264
\\x84416346296ceb8e56f3d833d5cf1b45	1	1	crowd	17	0	1	265
\\x85316e777879412a0b3961e8608902a4	1	1	crowd	17	0	1	266
\\x871dee27a9ad28af7eeef9e280554eac	1	1	crowd	17	0	1	267
\\x87c1a1ad5d4a97eacddb17e98ff14df9	1	1	crowd	17	0	1	268
\\x8861a83de1ef220b9beb4556daa64e76	1	1	crowd	17	0	1	269
\\x88a83c33241585d2002a6f7555307751	1	1	crowd	17	0	1	270
\\x891dd62965a9f3bae3c919d8752ca1de	1	1	crowd	17	0	1	271
\\x893af503f16e29083fb09b49e7f50984	1	1	crowd	17	0	1	272
\\x897024c50decaf270bad5162159ad29d	1	1	crowd	17	0	1	273
\\x8978e932379a60f3378bf5debc67d7b1	1	1	crowd	17	0	1	274
\\x89e7689482ab4b53f753acbec89ce6d9	1	1	crowd	17	0	1	275
\\x8a0c40102c6642747781e3d198d8244d	1	1	crowd	17	0	1	276
\\x8a5762b51f306949413e1a93379936c9	1	1	crowd	17	0	1	277
\\x8bf8a2cbb4a54e559be48cf5fd26fc73	1	1	crowd	17	0	1	278
\\x8c01f6b804417f2f25978f19f6ec1319	1	1	crowd	17	0	1	279
\\x8c131c4356b7d7b4c7c02cfea5230641	1	1	crowd	17	0	1	280
\\x8c192699d09f0d9e55894708a5fabe74	1	1	crowd	17	0	1	281
\\x8c5051debab3bbbc4e3a3a090b85c9e3	1	1	crowd	17	0	1	282
\\x8c53abd9d89a4a1ad56d605dbff0a5e5	1	1	crowd	17	0	1	283
\\x8cbe202da4cc780e0e0d993232650ef1	1	1	crowd	17	0	1	284
\\x8cd923bb3cb6d14820427e6ab7b61ce9	1	1	crowd	17	0	1	285
\\x8d5f593fdd5fc884b6135c274957d2b2	1	1	crowd	17	0	1	286
\\x90821b1dc322a6e3b4e3b79a57c0a42e	1	1	crowd	17	0	1	287
\\x91a6e1ff4edba5753e27406d803a978e	1	1	crowd	17	0	1	288
\\x91c0ff24f86ad910ff4a8cbde8a57ce1	1	1	crowd	17	0	1	289
\\x93d042c9af70a09508813ba0ce312377	1	1	crowd	17	0	1	290
\\x9527d12ef31166699da52e3c06b60ae5	1	1	crowd	17	0	1	291
\\x952d9dc634d9d5b9202da1e75c438493	1	1	crowd	17	0	1	292
\\x9546fdcd0cd33895fbc27170483392e9	1	1	crowd	17	0	1	293
\\x95ace6b5c54f92dd705d542a37aff3b0	1	1	crowd	17	0	1	294
\\x96a74193d9d26b7ae3f32cb19351f9d2	1	1	crowd	17	0	1	295
\\x96dc9a1946fe818c3810f2b60eb9432c	1	1	crowd	17	0	1	296
\\x97e8c0aa910d60ec44cdaa7c21928aab	1	1	crowd	17	0	1	297
\\x981a95399bfe2951f8feb81878ae143a	1	1	crowd	17	0	1	298
\\x984ae1558724d64ff933128a10a179ad	1	1	crowd	17	0	1	299
\\x98850a6e34dc81899a54f88ff2dd000f	1	1	crowd	17	0	1	300
\\x98a3dac80f6b6dd5ce85e2bf51f7da2e	1	1	crowd	17	0	1	301
\\x993e68f34737c7da838dd7ddfcad3891	1	1	crowd	17	0	1	302
\\x998f2bb94f192cfe77edb847aa15e551	1	1	crowd	17	0	1	303
\\x99b8f9158d7fa80b0acd24c002d19e1a	1	1	crowd	17	0	1	304
\\x9a7dd3bee51755b7dc2383cd20f285c3	1	1	crowd	17	0	1	305
\\x9a81567be83530474e36ab7683df38fe	1	1	crowd	17	0	1	306
\\x9ae9bde180c9df16732fd215b82121a1	1	1	crowd	17	0	1	307
\\x9b52d4500f91ba30aaa0c3e54c8cf01c	1	1	crowd	17	0	1	308
\\x9b6554b8c2f3f072fa75f22c878dd522	1	1	crowd	17	0	1	309
\\x9c2efdb71c8c2a97aa19bded037728dc	1	1	crowd	17	0	1	310
\\x9c77c30647b1caf6f9e6c27d83c07a75	1	1	crowd	17	0	1	311
\\x9cb9987fe4ec70cc8fa9bdbb318d199c	1	1	crowd	17	0	1	312
\\x9d21d9beb30b574cc1f75406fe958b54	1	1	crowd	17	0	1	313
\\x9d338afc6b35c28a07aa952cb5cd2305	1	1	crowd	17	0	1	314
\\x9d81efe34d04f624c90f4b3b40615b20	1	1	crowd	17	0	1	315
\\x9d896892ea5c3aaad5671d2618e28c9e	1	1	crowd	17	0	1	316
\\x9d9f513adfc84da7c481c3d12a5e580c	1	1	crowd	17	0	1	317
\\x9f12b5e125b4af6d8a9b854db7e22682	1	1	crowd	17	0	1	318
\\x9fec723c101221b66b404c4e3ceb929c	1	1	crowd	17	0	1	319
\\xa10fafe35c6ebd957c7eb92b4126ef3c	1	1	crowd	17	0	1	320
\\xa1723fc4619f1a3dd8b2ae4291631aac	1	1	crowd	17	0	1	321
\\xa2009928cbb3c9166a6287882859161f	1	1	crowd	17	0	1	322
\\xa24aa45bfeeb2987eef161a93a6e87c5	1	1	crowd	17	0	1	323
\\xa2600a7a4993f447a30564fa66549317	1	1	crowd	17	0	1	324
\\xa275dc08c259b1f5b3983cee017a507d	1	1	crowd	17	0	1	325
\\xa2cdef44dc6e11a0e7bd0ebc2bcf8991	1	1	crowd	17	0	1	326
\\xa39530dc8687ff614b68913eb2d49f49	1	1	crowd	17	0	1	327
\\xa3d14a3f8c91c3e07f8a6b4a5ef4504d	1	1	crowd	17	0	1	328
\\xa48995e031b9feb3adc833c30b6dc377	1	1	crowd	17	0	1	329
\\xa4abb6997d9dfea8ca1aaf6315d80f02	1	1	crowd	17	0	1	330
\\xa5024b16431031d5168abd986003eadd	1	1	crowd	17	0	1	331
\\xa5adbdb498b42637df01ea06aa466f38	1	1	crowd	17	0	1	332
\\xa6d90ce21a2bf64506750d25879be2a6	1	1	crowd	17	0	1	333
\\xa762240e6254ab6beb8b06bc127bddf3	1	1	crowd	17	0	1	334
\\xa7aa880104cbb4da4d39d40718ce798a	1	1	crowd	17	0	1	335
\\xa823fdc26649eb4dca027933d2a3fdd1	1	1	crowd	17	0	1	336
\\xa90d9158d3469b7d83e8f9c695aa6c55	1	1	crowd	17	0	1	337
\\xa96c795b8bc3e06b23d4551c4073e6b4	1	1	crowd	17	0	1	338
\\xa9e0b83ca9197da3ca20c0ab7f035ad6	1	1	crowd	17	0	1	339
\\xaa393f8e997410e51455fbaa9a98058a	1	1	crowd	17	0	1	340
\\xaab92ddd4cd181dc8e0171a59975add0	1	1	crowd	17	0	1	341
\\xab59cd68ed9298001f950f81682d6460	1	1	crowd	17	0	1	342
\\xabed8ae9c4be210c3cec696080789ce6	1	1	crowd	17	0	1	343
\\xac04342898908fc4d2069b3f8641e613	1	1	crowd	17	0	1	344
\\xac24010d2d3490cc186e1ac570c8f3f7	1	1	crowd	17	0	1	345
\\xac3c4dcf4e944c1c893774aacc6f123c	1	1	crowd	17	0	1	346
\\xaccb2b1e435264accaee5d5bf8cd6b0a	1	1	crowd	17	0	1	347
\\xacce5bcfc921856219e84178e817e7be	1	1	crowd	17	0	1	348
\\xad28e78dc74931deb2646fc1acf68808	1	1	crowd	17	0	1	349
\\xae2c61431f5032c25f92b561c86581dc	1	1	crowd	17	0	1	350
\\xae4e4f3ceff91fd7fdcd264429d4a576	1	1	crowd	17	0	1	351
\\xae7f1ac8a37633f00b1f49f87880c56b	1	1	crowd	17	0	1	352
\\xae9ce89dcb42af5fc9e050c510c52c53	1	1	crowd	17	0	1	353
\\xaf93d861c14c40ac26229bd080053e0b	1	1	crowd	17	0	1	354
\\xb0bedf5b685b88f3b3819a2a796251c1	1	1	crowd	17	0	1	355
\\xb29b962c7fdff0f98ee65e8733db5d1b	1	1	crowd	17	0	1	356
\\xb3534124e2f8bb526cadec536e387184	1	1	crowd	17	0	1	357
\\xb489382b589665030b76b34313e0af01	1	1	crowd	17	0	1	358
\\xb495dc51a124199154b13ed5583bc1f1	1	1	crowd	17	0	1	359
\\xb4c29611556ce54afc3561de3dd95236	1	1	crowd	17	0	1	360
\\xb5483afba2fb33f83e608fc426ee19e5	1	1	crowd	17	0	1	361
\\xb572b3ebf866509a33c80b7f64e9457a	1	1	crowd	17	0	1	362
\\xb5c2845ecb9b1e8e5dd579313702a675	1	1	crowd	17	0	1	363
\\xb6627ae9c0e3d81dd15ff1d6f7216134	1	1	crowd	17	0	1	364
\\xb7c8261a075dd9cc551abc1bcb94b54b	1	1	crowd	17	0	1	365
\\xb867625dc8f40909cff1182096a55684	1	1	crowd	17	0	1	366
\\xb95bf9302c0b3cd0d6b6abac10a671dd	1	1	crowd	17	0	1	367
\\xb9c5f287c394386ab167df1bc7a4aa0b	1	1	crowd	17	0	1	368
\\xb9fb32705953fee93dd2703f9b75d39e	1	1	crowd	17	0	1	369
\\xba10ee02f398d84fb42a10f101563064	1	1	crowd	17	0	1	370
\\xba1fdc033f0325675d10da7d046417f7	1	1	crowd	17	0	1	371
\\xbaf6ae50be283049c906af7ae7b2c64e	1	1	crowd	17	0	1	372
\\xbcfcd9970429d61fcaef4d8a69be1930	1	1	crowd	17	0	1	373
\\xbd30f4ecf243ab79351659735f7d68fc	1	1	crowd	17	0	1	374
\\xbd576379a109f2d7758610ff9f1794f1	1	1	crowd	17	0	1	375
\\xbdaa11e5d3c8021371293d849e456402	1	1	crowd	17	0	1	376
\\xbe046acc730b93ca0e2aeddd7b9b31a1	1	1	crowd	17	0	1	377
\\xbebe45bbd8c9545d46f9f8dbf94b73dd	1	1	crowd	17	0	1	378
\\xbeccc07fd42528f7b6fa2cfcda8397fe	1	1	crowd	17	0	1	379
\\xbfa7dee00914b364129e9ced76d50c7a	1	1	crowd	17	0	1	380
\\xbfbebcc857aa6f76cc2dea01a841bf06	1	1	crowd	17	0	1	381
\\xbfd601270c86a5a13b569e35ff3c1e6d	1	1	crowd	17	0	1	382
\\xbff7f3444ab717b4a9615ef9c9abfc3e	1	1	crowd	17	0	1	383
\\xc070555c983626a25246aed4e7918095	1	1	crowd	17	0	1	384
\\xc073ec100346e460586668b22daa2091	1	1	crowd	17	0	1	385
\\xc09447a7888acff6245f367ee3e808d9	1	1	crowd	17	0	1	386
\\xc12a1ee11cb69cd275a0ff52a68ad4ef	1	1	crowd	17	0	1	387
\\xc1e2b1271d841ebf5bcfa09616551943	1	1	crowd	17	0	1	388
\\xc20f0c81d7ab04030f6540b5066ae077	1	1	crowd	17	0	1	389
\\xc2658cf54f2ed5fef9772f086f5c6fb8	1	1	crowd	17	0	1	390
\\xc34efe4eb3c58b526e740c7cea64c189	1	1	crowd	17	0	1	391
\\xc3f9d12151caedf00fe4561d840be43c	1	1	crowd	17	0	1	392
\\xc61be391396a13cba0d9ad87f1103d1f	1	1	crowd	17	0	1	393
\\xc690e1e3695ffba022bf4c533fefd0b4	1	1	crowd	17	0	1	394
\\xc7a18dfa1a5fb41477324d0d480733f1	1	1	crowd	17	0	1	395
\\xc7b55b07242ce9bb78e491946d994900	1	1	crowd	17	0	1	396
\\xc82dd41856eff99f9f8affe6e3e97b1f	1	1	crowd	17	0	1	397
\\xc921c1b6b517cad8ef66e4d612990948	1	1	crowd	17	0	1	398
\\xc9b6f0b803260a8221bd0fef94c67d47	1	1	crowd	17	0	1	399
\\xc9f6609fd707700abb64b3d8ece7a79a	1	1	crowd	17	0	1	400
\\xcc33ca9d5f8f96c68e803fa94d075b21	1	1	crowd	17	0	1	401
\\xcc87489fb967ab18a35850a3d9d5175a	1	1	crowd	17	0	1	402
\\xcce32fb363e944574b4b13a6ff1fd0f1	1	1	crowd	17	0	1	403
\\xcd213ccec294aefa91e688859a88cbe3	1	1	crowd	17	0	1	404
\\xcd2a000c5452a5aa77f6784858fdb604	1	1	crowd	17	0	1	405
\\xce020f9584c6e808723fba9c5785a974	1	1	crowd	17	0	1	406
\\xceada6d8a538d3a6b5492000b4c68762	1	1	crowd	17	0	1	407
\\xcede6ee5e2e3c3805a86c715ea5048e7	1	1	crowd	17	0	1	408
\\xcf6cf6c9e375aea99533fd8190129c1f	1	1	crowd	17	0	1	409
\\xcfa59cfac1da84c5a79b83a16e76467f	1	1	crowd	17	0	1	410
\\xcff1ad977284aec23d4e869da8001051	1	1	crowd	17	0	1	411
\\xcff7d58a8b0973561456065879862138	1	1	crowd	17	0	1	412
\\xd11ba6f1cdacb3c8d968ed85f88bd4ce	1	1	crowd	17	0	1	413
\\xd15c4e46e585bbc7208adfbac3f7585a	1	1	crowd	17	0	1	414
\\xd19e9d42b467c0c28b9f0e23bf1244e9	1	1	crowd	17	0	1	415
\\xd1b02d1d3dbc0cc67dfb468e6f71ad27	1	1	crowd	17	0	1	416
\\xd1bfc0f626ef95152e9a519f4210b97e	1	1	crowd	17	0	1	417
\\xd2142a519d082ca60c1fddb0a8983cae	1	1	crowd	17	0	1	418
\\xd274188ad643ff0d415fef709dc201af	1	1	crowd	17	0	1	419
\\xd2cd2410abb86a0037b9011bc5d13151	1	1	crowd	17	0	1	420
\\xd2e5a43c205de10c4b84ed79b8e6f7f4	1	1	crowd	17	0	1	421
\\xd341014657986d6d770db4c061f6cb20	1	1	crowd	17	0	1	422
\\xd38c4351d8f51e1dfb502305fb4819fc	1	1	crowd	17	0	1	423
\\xd43b10d9d953c000dfd5cb083a910711	1	1	crowd	17	0	1	424
\\xd536af8a8fdeb85d171c0db9aa7ad70f	1	1	crowd	17	0	1	425
\\xd53b0e333b91f654993cd40b23ce02f4	1	1	crowd	17	0	1	426
\\xd56344fb5c86aadd748e72f5390d366d	1	1	crowd	17	0	1	427
\\xd58a8ea388d7b034d82e39eb6138fdf5	1	1	crowd	17	0	1	428
\\xd5d0a1e2414fb4055ee585820f44be85	1	1	crowd	17	0	1	429
\\xd6396aee0cd2d7163a347ba4b23edab2	1	1	crowd	17	0	1	430
\\xd67b689804f0d7c3f286667f551f360e	1	1	crowd	17	0	1	431
\\xd6aed00a6698fd5a0bda595c69ce16e9	1	1	crowd	17	0	1	432
\\xd6b88d7b1f1f2dd1519246194acf8602	1	1	crowd	17	0	1	433
\\xd6d3fb3567f9b19cbf07164b15d855ea	1	1	crowd	17	0	1	434
\\xd6db7fe62cac80f8340587c851269991	1	1	crowd	17	0	1	435
\\xd7ba4734447ccf52568375fd3384764e	1	1	crowd	17	0	1	436
\\xd8ae78359199306d446ab0b019bca33e	1	1	crowd	17	0	1	437
\\xd8dc61f781bb744dab10a28e9cdb2107	1	1	crowd	17	0	1	438
\\xd8eb6bd81b771b2b5d2f936b9ca3be15	1	1	crowd	17	0	1	439
\\xda55b37a4dff6a11c579dbfd4861c94a	1	1	crowd	17	0	1	440
\\xda7291c7783d172ddef96bf73dab09da	1	1	crowd	17	0	1	441
\\xdb35763053ee90142a32970bf51f9f13	1	1	crowd	17	0	1	442
\\xdb3b211128dd1458b5e42410bcfb2b83	1	1	crowd	17	0	1	443
\\xdbbcc00e801dafa580230db2f98fd141	1	1	crowd	17	0	1	444
\\xdc2d71938840aee7cbf0791517bae552	1	1	crowd	17	0	1	445
\\xdc427d26670a87c5a10ba4629d625db7	1	1	crowd	17	0	1	446
\\xdc4788b37fadc167e21b40bae6c15142	1	1	crowd	17	0	1	447
\\xdc527cdceaf1086a1bbc6c189b352e1a	1	1	crowd	17	0	1	448
\\xdc761591a72a1394c1117124ed9cffaa	1	1	crowd	17	0	1	449
\\xdc9ba102f3faff0a3f04d11a3f0af0eb	1	1	crowd	17	0	1	450
\\xde5a17bec9f659da28846dd2d0a5844f	1	1	crowd	17	0	1	451
\\xdeeae89de7de301c2cafdc30afb484e2	1	1	crowd	17	0	1	452
\\xdf2854c01025497e013bda3955438bdb	1	1	crowd	17	0	1	453
\\xdf9f5e037919a034391edafa32b965ab	1	1	crowd	17	0	1	454
\\xdfe4243f091bcba0f3d6e42955cd79b2	1	1	crowd	17	0	1	455
\\xe0909b8092456cc4c1cb88e3bd9ba9f9	1	1	crowd	17	0	1	456
\\xe112c4453354175488af52d4773815bf	1	1	crowd	17	0	1	457
\\xe17453fb4f7fac5029f87fd13f5a0dbd	1	1	crowd	17	0	1	458
\\xe3680c92f9ddede5c1fd3935f1070187	1	1	crowd	17	0	1	459
\\xe4c8c4aeb72bf316c87b4d30bb4b9b48	1	1	crowd	17	0	1	460
\\xe5bf3a8ef4e9508b5cc7278b03f31879	1	1	crowd	17	0	1	461
\\xe6056913c1cdb64887363b81c29c0ab9	1	1	crowd	17	0	1	462
\\xe61869e51b93e2bf366c2e5416ed00bd	1	1	crowd	17	0	1	463
\\xe74f7b9fa8f928f8c10b5493cf5a700d	1	1	crowd	17	0	1	464
\\xe80e4c40d08061072346fff7d33dbff1	1	1	crowd	17	0	1	465
\\xe8995fdf60136d68e3a1f46c3b658c79	1	1	crowd	17	0	1	466
\\xe911baefbd0605c25ccf42a288d0fd89	1	1	crowd	17	0	1	467
\\xe9c200075bc3fbf4c5314c227be8fe78	1	1	crowd	17	0	1	468
\\xeabef146d7b89246905d51a4d93253a8	1	1	crowd	17	0	1	469
\\xead19fb5f65e8e5a9b61d1a528a386d8	1	1	crowd	17	0	1	470
\\xebbe69a32b47e21d1c38eb10d890313c	1	1	crowd	17	0	1	471
\\xec071b5fae15f817294fcfd9a964eced	1	1	crowd	17	0	1	472
\\xec118c5ef5582aafe37984e4f5eb262d	1	1	crowd	17	0	1	473
\\xed67bb7377438fb4e0c9659d044e2921	1	1	crowd	17	0	1	474
\\xedf3b7e67bdae161cf755ba2da636706	1	1	crowd	17	0	1	475
\\xef340f147de5b00ae755bccbe9fee4a9	1	1	crowd	17	0	1	476
\\xef45313215cd43860db827942fe47d3a	1	1	crowd	17	0	1	477
\\xef8013e5d7202c17da2df95aebb924ff	1	1	crowd	17	0	1	478
\\xf086ea178425cc768414aa6a42d4b91c	1	1	crowd	17	0	1	479
\\xf0f29168559efaef195e4cef1bf28152	1	1	crowd	17	0	1	480
\\xf1fcd835f62f296ee1a74fc9f59931fd	1	1	crowd	17	0	1	481
\\xf20db0e6f9943776e315fd8465f16b7f	1	1	crowd	17	0	1	482
\\xf29e44c5536b541f4e9cdeb0b4b5d21d	1	1	crowd	17	0	1	483
\\xf32afb996f7f7791d338fa8025d85431	1	1	crowd	17	0	1	484
\\xf418b7c5c13c1dbd876871815adb87ed	1	1	crowd	17	0	1	485
\\xf4790112c2e89781c10bf8b80cf38119	1	1	crowd	17	0	1	486
\\xf4c6a7865abd80c4eef6180c1966202d	1	1	crowd	17	0	1	487
\\xf4dc1e5d12fd3292f1ac4910eb3093b0	1	1	crowd	17	0	1	488
\\xf53a2f2d519203d2d5d6aee4c1385464	1	1	crowd	17	0	1	489
\\xf59be201bdc612dea6ba5b984710837b	1	1	crowd	17	0	1	490
\\xf5f9e0b1c8e27411c10ad989004f8e0f	1	1	crowd	17	0	1	491
\\xf6376b94efad0d98e6a76bfd0473f894	1	1	crowd	17	0	1	492
\\xf63bfd68ba87452280f6f581bbfbd78c	1	1	crowd	17	0	1	493
\\xf66728a8311e48978b373977d2dd7667	1	1	crowd	17	0	1	494
\\xf696b4ece9023d13e21e0c54d92f2d46	1	1	crowd	17	0	1	495
\\xf74cf82093f5039863c013abc2d4d9a7	1	1	crowd	17	0	1	496
\\xf765315de5bb9ea06099b587545d6582	1	1	crowd	17	0	1	497
\\xf7c7ff927036fb3ef7ba07a3b3228444	1	1	crowd	17	0	1	498
\\xf8bde2f5f8af0f2ad96ab50cea6731d4	1	1	crowd	17	0	1	499
\\xfa95107098847e7a32590d5198d8f460	1	1	crowd	17	0	1	500
\\xfb9b07bb6fd500e4f3b3f15d9a10d57f	1	1	crowd	17	0	1	501
\\xfc272baf77577a40644bd5779940d416	1	1	crowd	17	0	1	502
\\xfc9733436563a5308d8d7f919b76850b	1	1	crowd	17	0	1	503
\\xfe4313b6f47775436fb17f1edf06f871	1	1	crowd	17	0	1	504
\\xfe46d8bff34932512bddb998bd025a34	1	1	crowd	17	0	1	505
\\xfea61118a0f9fff5e0501f6c23dd3d7c	1	1	crowd	17	0	1	506
\\xfec9eb18586599f56c0079febb4739ff	1	1	crowd	17	0	1	507
\\xfef006e2f9600ddaecddf9cd8470e877	1	1	crowd	17	0	1	508
\\xff02ded685f863211c215770bff16582	1	1	crowd	17	0	1	509
\\xff076aa5ba927730c91ce3b8261b4652	1	1	crowd	17	0	1	510
\\xff72db9f009554135d64f18cf0f5e432	1	1	crowd	17	0	1	511
\.

COPY format_1.search_postings (conversation, first_seq, postings) FROM stdin;
\\x25142f5cfb2c52ad37a7d63fe5cf0f15	1	\\x09010180a5cdc0cb330303fd9f1526aa118b32ee11775f010001000100
\\x4766b4ddae38c13662c96f3fa3978d0a	1	\\x1e080180a5cdc0cb33010100010100010100010100010100010100020100030b6fc4321aa90a0022819ae12f30a5ab4d8517c25007dd6455ebd61387a680dba35ab66bd40dc007f64307acff010e01040100010e010c01080106010a010c010e0102
\\x54710d9b37ad30002317013ef74cf3ee	1	\\x15050180b59aeeca33040100010100640100040100030c3e4bc00ae8e3411b2eb5501c9c87f3237259974d0ea1ca533bee00681acb088448c917a659da65acb606dfb94c5781eb0108020006010801060205320102010003053202010001060100020902
\\x59cd3dac7ecf0dea2c9856b7b6df1c8f	1	\\x0f030180a5cdc0cb3302010001010001030ea1ca5359da65ac56f449f402000201000104
\\x667e0ad33a72715be71b115c25870d9e	1	\\x15050180a5cdc0cb3301010002010001020003010002095abbcc0ff00eec0f6fc4321a42d1c681afec558b9fe048d6d7b041ea1fbe59f8a920bef9010601020106010201040106010801080100
\\x67c18f1137665c7e8bd4cb277319737a	1	\\x09010180a5cdc0cb330303fd9f1526aa118b32ee11775f010001000100
\\x85963ae8ae88de63cd334ae9afc4a013	1	\\x09010180a5cdc0cb330303fd9f1526aa118b32ee11775f010001000100
\\x86ac1047a1ad614a28694da3593702d8	1	\\x09010180b59aeeca330404e8e3411b3bee006848c917a6b606dfb90100010001000100
\\xb13b0132551fd0171bf302b9440d5410	1	\\x09010180a5cdc0cb330303fd9f1526aa118b32ee11775f010001000100
\\x000ac63cee7a7d316665910dff55dd80	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x00c99ed2dbe36e6d30d3784520e54357	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x01fd5ea7f50e7dd9c87bbca93c7c68ac	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x023009aa9c3894e59929b0f6da948613	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x02697d78ce1f65418f06dbfcb855fdc3	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x0306c94b6b56f3d31ed1ef004966e093	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x034a3425ef52368652e4294702e87bc6	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x03b196aa086c60c3725ed225f974e43e	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x05038950fd53b806c1e453d308ed74fc	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x05054a66b4a6481c2d963569a2621dec	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x059924aa46a2dd9830896a6ef3683bf4	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x066807e0c6683430be73e1138963d688	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x06cac3dd28c51c6388a5f924d91eb4a8	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x07e246ed820dc13e0bfb145e0148495b	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x0966f7e735ef0e318a823023044b13d7	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x09b46484c577fc1894a801fdd2f9f104	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x0b8b977d5333d9741307b805ac9f9aff	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x0bf4718f8cff08724c6758e60eeb7b36	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x0c0ba3348a10815d0d3ceadc80e2d100	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x0c0cccdbfcbab6eca4954e0eec18c7dd	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x0c5cb1f318614c40324dc1fc75ed4560	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x0c89c5d617cc7633ced9bd58d108f9ea	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x0c9723b781b2e8e21e349f8bce3aefba	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x0d4785ccc141699e51f567a10e58ffc5	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x0d8dd6cfb4bb592715b913dd14167469	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x0f0d0e43ef4188fe3fd2da39ef90a83a	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x106582871cf6c9afd9894d61ad5d2a44	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x11d588cdebf3325b1335d88abb6f2f70	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x1295f3dd1596cd60eaf61cb6e5c5daba	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x12b6f009198c1759da045f3c7a0a31ae	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x12ffaecc970ab9d26482ff7604388707	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x131844a2bada7c1ba4ee6e9b6e02432a	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x13a50459fd0713181cd4c708b7dc083b	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x13bee0e5cad2adcb959353afab0f1cb5	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x141b3dffd45c0a9ac763a444e55eef66	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x147ae2f1e0928ae52a23af72277c1b45	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x14d1cd11e329b49c5312414bf8ea2368	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x155d869bd1584d37fda352bf1db5a20b	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x15dffdfe4a08333308fa24c0dd49a1a5	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x17014c83bb1f61a6d2aa22dec02977fa	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x1763207b3604807b9ace728054e8ace8	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x17bc12ebe782a3a4c0db758e62a80d1d	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x17c3d8d7150c640e889ede97a84d8904	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x17efa3ed48ce366e739215c9f289986f	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x185807d9fcab6d9a74c957a617a6dddd	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x1981a1c6273bf289c342ed61db9b9d3a	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x19b1f0ab26cf91050a7e3d976b83b58f	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x19fa240800044874cc19501992f34082	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x1a69b91830b4891ca555e6031c508a07	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x1acc0c8437d931c1310e00b6128e12d5	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x1b0785ec833f96b9728e402c71f48695	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x1b585e251c97f65764811eba1664249b	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x1bd54612cfcf756b864a1dec284fceec	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x1c0ce2fd3fcac3ac02bd77cff23f6dca	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x1c5ede8e5e5b1df6405d1f57f0a581fe	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x1ca77eb3c2c4822205c141c13e33d9aa	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x1d76530997a98b78fab79f5831246e7d	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x1e50f307b0435f30dc822bdd6e07cb63	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x1f53a3069af46ba07eec15c78866092c	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x1fdcb8e6ba0ac2f56df72a8cf553b6f0	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x1fdec9755c395bbe65cd49c590a0a125	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x200c472f00fa6c5979a1d5326d37aa44	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x2358115f2e35ec91ee5ceac9e86c71b2	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x2466a2a90e8e0cff48b1c1ee71723533	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x24a192c62eb9daf7974eddfb825f3e7c	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x2535e8d39072e4dc256c5d07a5e5b8db	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x255fe46b7543d9bbfb8f030baee1ffe4	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x25656e9a1a4e4f15ad9f2b3069b82dd9	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x2766ec83e6500af319b4e95b16a3394a	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x2770f90c7d25ed58534fd596ee10f18a	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x27c83cef0ee57185bdc9d55ec590a418	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x27e70b14a754f397a415103dd1873b28	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x2802f58b901ca5473ede57a038892c0f	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x280ed7d9f4920750882e215cf56749ed	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x284b0380dc7567ef988e55d3b86f05ff	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x285d37440e937eea1f8ff0e6906c4f3f	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x292e540159f6b6874b8f532938121723	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x29346362a8f5140a6e2574f8a286d334	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x296c912fc29213479702d52585372a4b	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x297a76876a8ecfe318f4ae4bd3444482	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x29e782f7254507d22416fe875c14bd44	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x2d90f1b07d555932fc8a41b56ee4425d	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x2ddadd5cd6f4fcfb1fd7fee44f0ea1ea	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x2e199821939e1180ffd2aef5298f466d	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x2e2485a73e4d894ff240857d193591a7	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x2e9b93f7e1fff1b4cd66143d77b333fc	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x2eae8e965e9a596956a5d26306c26bad	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x2f7b8ae93e085dff8f75c6707d835528	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x3035ba2e55edd9f9accc1f369aa49983	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x304b186b2e71fb776ab18e5a8eedb25c	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x307db504d26193d1a506320b320e5d90	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x30f68c4cde533a784da43f638ad4f0a4	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x31f62515772d82aa4af8841d0826f666	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x32088e7117242ab5ffa87ebaee488d16	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x3224ba5d5163b2aa37c395df8cc41a30	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x349894b89e18b5aee2da79200a4d68e1	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x35a9c00e0e6e045bf741473919934ad4	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x360d2ab6ec891117bb75d182ad1cf991	1	\\x09010180a5cdc0cb330101069d59670100
\\x36cb097b87611797ed882b55a0926d05	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x375c6b0eb3456d52990c63dafb9bb0a6	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x377b6036ffbd335854bb24d0589ce2a0	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x3782ce041e7591240358a0293f186a70	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x37c50bf83656c288306c45422551d123	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x37e259b1b9377a5dcf3170bc19f9c8bf	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x38a87ae22ef15dc25758af01c038fc34	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x38df55c336b0db7fa9f2b1e94df5d9db	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x3959a58b8ec327189042a3d3db7041b3	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x39d2457da72ee6da39b78a2a3582761f	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x3ab6b41c0289ec4ad8870f9ca89b60ec	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x3b2a168caddadd6ccf30a73f57bfc6a2	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x3bb8e562d5ffd9b6e66a30858679d1db	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x3bd1036ff9190c346b0b4cadbdb4ceaa	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x3c82566d11194e450ebaabb685af80c3	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x3d6163b40d28885519811d59f9114e47	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x3da22421e2c30ad166aab552fb43cf00	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x3f73810a0090e959e922dd7e79d7affa	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x4050a858b35420be02a2f61ed8b995b6	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x406acf6dc52111066125b45ece910455	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x40766de1d54758692ae53b0351e31e93	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x40cef2703422d0fcc832f858950e3c7b	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x41a2dc190fdbab367b6ddba727cb97ba	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x4251cdcf1eb3b17ccf1ad0e9bdb08f67	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x428de7e612c524213dd5a79beafa2948	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x43498da5fbc69d72d7bbbd33e495fa73	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x4529827c0f3db2e9a4f175823ac08389	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x4633f8745ea354151012ac22e72abb39	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x4693192d2cf86f0bcc60e2249124870a	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x46b190ce2fac1cd61a3b722de21e8038	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x470f8028e3c22d08046c0372dbba0b31	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x47c488724aa41d6a39304b288c86a6a0	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x492a97dd97c8f83f4e46de7e654bc203	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x49bd0fd64e265f35ef70c0c3068f87de	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x49ffd349a5712a6b21a0785a25264538	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x4a4a46c4d5e576e148546315997b32bc	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x4b216edad22eb54f3cd39394fc2eb691	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x4bd140683822d4409090bc6a61d12bf1	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x4c210e4d4c0cfdf4b05363bee6645155	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x4c47c645da3977cb14cea3acdf710f72	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x4e13a19aae965f67719e2ac47a06ce41	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x4ee6d6e53e5e23d2136b3b4067ab3144	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x4f7fe7401041c32d2661e1878f46cd7e	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x5074b41a1bbcdebe90306a2c6e822bb2	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x509b129e544d5d6a96a90a91b4dd1dc2	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x50e52d8ad10334456450731546e44457	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x51439e880d762fd6465430c93f363cfd	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x51d68d023bf2103672be193a7e5488be	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x524294a1a13a4f25af6109501de17559	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x524fd3fa6959c6fead72a68d9c248014	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x53ffbd473248492b8338bcaf1a10bd80	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x54394b82987da8627563e9a91989fa19	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x54cb14812134bff13e7c9cb2e87137f7	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x55263ea8091419ddf13e2aefab00cf38	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x555c29c03bb94d36a580abc002ce110c	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x567746859bf06b635cc9f606f5b755f6	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x5694e46893ed0abc06b2dd9cbadb39ab	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x56d118af2eacedbca6e6ece038c52822	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x56dd86de486e3e4735c211ce25e2d0ab	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x57803c429901a49584b7753d68c56ba7	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x5887021331764a6e199ab7397cc34408	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x594a037b52906f28b4bce727aebc4fb7	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x5964a31f7823556f67d95b105041f708	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x5969e9158ce42e1c6384c88aabf81374	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x59ddd954366809234ab7dae120324e7d	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x5a458b9580248c47ddfa6fcba4913857	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x5a6e2746357d600ef206537e324f1a0e	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x5a7e9287263a17c85ec96d56addeb6ca	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x5a896feffc3d588f98e702c947fc74c4	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x5b8c73917838a4f15e771fe4d023a831	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x5b9fa6de23ef8e28658d1b68e5d25b65	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x5c459918dcae851c734dbc564d11a10c	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x5c6470bb22bb5eb4dbb207271a59ab03	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x5ce16c1b4345fb7bcce31cfabd04a094	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x5d07e2c9b2a93109d087ff214e33df8a	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x5d30ad0fa20e3b9d75dab995274573ad	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x5e45f9648b5b4129760ccf739628ddb2	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x5f0faf032a4a5d1ba78fa9b86aeddeb4	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x5f1d8dbb5a96a919d94f9e958928ee09	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x5f578d937f729baa7c07d1d7ba2db7d2	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x5fd0c92198e7fcd84c26e698caeb0bb9	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x5fed04dd829833220913338095e68aa4	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x609263fb2d0e0718b7552366b9437bcb	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x611336b43bd36608d311070243979106	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x62001629536c444dff57b884f8ca3375	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x627f7c9240c6489d0b34cbeeb38f03c4	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x62d7e51d6881d32b598db28db7e4341b	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x6338744f6646aba434b5a4545622aa72	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x644b6023b5f09ab0c5aea6d4c8bb5b27	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x664eeaa3fee32db266f3a548b89155e1	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x670dc2bdf8622ad18bec0b21acf791f7	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x6733d648ea8dfdf6b39c59b2fa752027	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x676ec46f94d9246b9e8f571129247e87	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x6780dc040542a88b21a1df05f08cbeac	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x67c58b4eced459ece5131e45546a9458	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x68163a10efe96ba0f9750784b2320399	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x684db1a935343da08bfc313b6e5db1a7	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x69e702cf294ded79faf0948f9c0cedcf	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x6a5110f905dbe7cf7585e0cd555beb56	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x6ace867ae20f7afde86dca8d905c5389	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x6b342e1dc4810c8c4474ca7b903dbc9e	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x6eb666e146a3cbcbbae5d7511f742008	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x6ee86ead5de084e30a1cc76379aef67e	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x6ef7aaba554fe8cfba6ce5de230e0c51	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x6f2d1c0cfed4fe8506aea3f8c2b49935	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x6f4806f06ecffd7230e7b9a829b6fd74	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x7008ff6c7e6498891120759dbffbf183	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x70e67a893e00b9eb307b7c3452c865e7	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x71035bbdfdbd58e654f78cffb418da5d	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x7129b3a439bda6dcbb30b34cbd42df82	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x713cefa24b4b15fa97cceafa208ca5e9	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x71c31dfbc80b5f0b9a8220c0ef12f06e	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x71d269ab62733906106e0066a1bd5af5	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x72bb9ff7b55c4d2dd21fb73f41ae3a1c	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x7376ca716940159f8a67027306bf77df	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x73cc12f9e40a0461ad06aa7f6eb06b2b	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x75472769fd3a5784c5615a16b4b7d8e4	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x756ffad5d36bbe62e6682ee98cce3dc4	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x757dc0f45ea05c084f12425aa9072733	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x761740c0e0e99eb2f1c09d1e71cf3b7e	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x7717358aead953bd299d0a32881692cb	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x774f62ebde1c93b1506624f8d9346537	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x7884ea4e9570ae4bfd9e9f1e510fdd5b	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x78b145996dba49f2958991772baad089	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x78deb31d9400d8747bb82871e485473b	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x78f5989d9ab7cad1a4e59e298812eb9c	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x79a701092f8da14cad05764490f68fe1	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x79a8a01d968fe285932483af372999ba	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x79a8b70d18d12eedcf8df65c8c55ad6f	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x79fb2a418948775c919c11d80ba83676	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x7a55b4f049f92c3a882768c516e474d2	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x7a84b25a1099e2f538b16c0f8ae42604	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x7a9c304ba9548e7b8ddd6db0395a5740	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x7b00872cf668be3c15203801cc7b8fd7	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x7b29c915d381e1ba2ead5f4699af37b4	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x7b30d558662ab1b23a0ffa0c8f19c8ec	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x7b4eb42772be6e47c21a164306d62da0	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x7bbb260b74f801ca83e8f58c6b386a4f	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x7be4d234ce8fafcfceb58648315d1cf8	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x7c438f01725cf82d909fde4ce408d13d	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x7c460e54bdec9e6475e0ba82291f456b	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x7dac4842ed40b955c2b64a5893cc9f8b	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x7dd6f0d0cc7829d7bf75fa14bc4fd904	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x7dddec135ca627827a2aadb150d228da	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x7e13bb3f07a89ca8ca9c2bcf7f2ea1db	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x7e513ce1237b736497b311d7fd939eb1	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x7e83fb3055a7a373bf119b87093a9a4e	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x7e8b51289d296665909ccc3f552dde2f	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x7ecf0f6dedc8b477eb5a736844a7413e	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x7edb34a10c32412331313bed8b568fd1	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x7ef2134137152482f0ae58de62961a79	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x7ef91b943121173cc97b4c0065989127	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x7f65c466c34f7d3b14ce69b480069802	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x7f7b4375e73af0e3eaed01af25faf177	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x7fe4a136d66c6d6dda81ba6d7cbd800c	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x80230512d8bbb16f865ed8c6d6bab994	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x81310de4dc2ed29a3ce1b2721b971b64	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x815e5ac122208cb14ebbb80599a4cc42	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x81b015b03ed83000b48becd533e48cc4	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x81c2832d2130a5b6f7419c54abcbfc7c	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x81ce65672ff907642ea68fd2a06b4d15	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x82575fb4902ab6173deb88392912fc5e	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x82a07b6975d5da59ff634216c802b667	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x82a3614026c9972211c7f51c52073df5	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x82c76e018f603b77cd66fa0f37d5d9ca	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x832b1c07e8488ecabe87c8c1983ad365	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x840a73fee460e8474dae817589dec0a8	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x84416346296ceb8e56f3d833d5cf1b45	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x85316e777879412a0b3961e8608902a4	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x871dee27a9ad28af7eeef9e280554eac	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x87c1a1ad5d4a97eacddb17e98ff14df9	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x8861a83de1ef220b9beb4556daa64e76	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x88a83c33241585d2002a6f7555307751	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x891dd62965a9f3bae3c919d8752ca1de	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x893af503f16e29083fb09b49e7f50984	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x897024c50decaf270bad5162159ad29d	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x8978e932379a60f3378bf5debc67d7b1	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x89e7689482ab4b53f753acbec89ce6d9	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x8a0c40102c6642747781e3d198d8244d	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x8a5762b51f306949413e1a93379936c9	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x8bf8a2cbb4a54e559be48cf5fd26fc73	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x8c01f6b804417f2f25978f19f6ec1319	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x8c131c4356b7d7b4c7c02cfea5230641	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x8c192699d09f0d9e55894708a5fabe74	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x8c5051debab3bbbc4e3a3a090b85c9e3	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x8c53abd9d89a4a1ad56d605dbff0a5e5	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x8cbe202da4cc780e0e0d993232650ef1	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x8cd923bb3cb6d14820427e6ab7b61ce9	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x8d5f593fdd5fc884b6135c274957d2b2	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x90821b1dc322a6e3b4e3b79a57c0a42e	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x91a6e1ff4edba5753e27406d803a978e	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x91c0ff24f86ad910ff4a8cbde8a57ce1	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x93d042c9af70a09508813ba0ce312377	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x9527d12ef31166699da52e3c06b60ae5	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x952d9dc634d9d5b9202da1e75c438493	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x9546fdcd0cd33895fbc27170483392e9	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x95ace6b5c54f92dd705d542a37aff3b0	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x96a74193d9d26b7ae3f32cb19351f9d2	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x96dc9a1946fe818c3810f2b60eb9432c	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x97e8c0aa910d60ec44cdaa7c21928aab	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x981a95399bfe2951f8feb81878ae143a	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x984ae1558724d64ff933128a10a179ad	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x98850a6e34dc81899a54f88ff2dd000f	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x98a3dac80f6b6dd5ce85e2bf51f7da2e	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x993e68f34737c7da838dd7ddfcad3891	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x998f2bb94f192cfe77edb847aa15e551	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x99b8f9158d7fa80b0acd24c002d19e1a	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x9a7dd3bee51755b7dc2383cd20f285c3	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x9a81567be83530474e36ab7683df38fe	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x9ae9bde180c9df16732fd215b82121a1	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x9b52d4500f91ba30aaa0c3e54c8cf01c	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x9b6554b8c2f3f072fa75f22c878dd522	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x9c2efdb71c8c2a97aa19bded037728dc	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x9c77c30647b1caf6f9e6c27d83c07a75	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x9cb9987fe4ec70cc8fa9bdbb318d199c	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x9d21d9beb30b574cc1f75406fe958b54	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x9d338afc6b35c28a07aa952cb5cd2305	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x9d81efe34d04f624c90f4b3b40615b20	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x9d896892ea5c3aaad5671d2618e28c9e	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x9d9f513adfc84da7c481c3d12a5e580c	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x9f12b5e125b4af6d8a9b854db7e22682	1	\\x09010180a5cdc0cb330101e113d55d0100
\\x9fec723c101221b66b404c4e3ceb929c	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xa10fafe35c6ebd957c7eb92b4126ef3c	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xa1723fc4619f1a3dd8b2ae4291631aac	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xa2009928cbb3c9166a6287882859161f	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xa24aa45bfeeb2987eef161a93a6e87c5	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xa2600a7a4993f447a30564fa66549317	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xa275dc08c259b1f5b3983cee017a507d	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xa2cdef44dc6e11a0e7bd0ebc2bcf8991	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xa39530dc8687ff614b68913eb2d49f49	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xa3d14a3f8c91c3e07f8a6b4a5ef4504d	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xa48995e031b9feb3adc833c30b6dc377	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xa4abb6997d9dfea8ca1aaf6315d80f02	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xa5024b16431031d5168abd986003eadd	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xa5adbdb498b42637df01ea06aa466f38	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xa6d90ce21a2bf64506750d25879be2a6	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xa762240e6254ab6beb8b06bc127bddf3	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xa7aa880104cbb4da4d39d40718ce798a	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xa823fdc26649eb4dca027933d2a3fdd1	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xa90d9158d3469b7d83e8f9c695aa6c55	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xa96c795b8bc3e06b23d4551c4073e6b4	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xa9e0b83ca9197da3ca20c0ab7f035ad6	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xaa393f8e997410e51455fbaa9a98058a	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xaab92ddd4cd181dc8e0171a59975add0	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xab59cd68ed9298001f950f81682d6460	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xabed8ae9c4be210c3cec696080789ce6	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xac04342898908fc4d2069b3f8641e613	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xac24010d2d3490cc186e1ac570c8f3f7	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xac3c4dcf4e944c1c893774aacc6f123c	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xaccb2b1e435264accaee5d5bf8cd6b0a	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xacce5bcfc921856219e84178e817e7be	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xad28e78dc74931deb2646fc1acf68808	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xae2c61431f5032c25f92b561c86581dc	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xae4e4f3ceff91fd7fdcd264429d4a576	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xae7f1ac8a37633f00b1f49f87880c56b	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xae9ce89dcb42af5fc9e050c510c52c53	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xaf93d861c14c40ac26229bd080053e0b	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xb0bedf5b685b88f3b3819a2a796251c1	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xb29b962c7fdff0f98ee65e8733db5d1b	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xb3534124e2f8bb526cadec536e387184	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xb489382b589665030b76b34313e0af01	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xb495dc51a124199154b13ed5583bc1f1	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xb4c29611556ce54afc3561de3dd95236	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xb5483afba2fb33f83e608fc426ee19e5	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xb572b3ebf866509a33c80b7f64e9457a	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xb5c2845ecb9b1e8e5dd579313702a675	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xb6627ae9c0e3d81dd15ff1d6f7216134	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xb7c8261a075dd9cc551abc1bcb94b54b	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xb867625dc8f40909cff1182096a55684	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xb95bf9302c0b3cd0d6b6abac10a671dd	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xb9c5f287c394386ab167df1bc7a4aa0b	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xb9fb32705953fee93dd2703f9b75d39e	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xba10ee02f398d84fb42a10f101563064	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xba1fdc033f0325675d10da7d046417f7	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xbaf6ae50be283049c906af7ae7b2c64e	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xbcfcd9970429d61fcaef4d8a69be1930	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xbd30f4ecf243ab79351659735f7d68fc	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xbd576379a109f2d7758610ff9f1794f1	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xbdaa11e5d3c8021371293d849e456402	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xbe046acc730b93ca0e2aeddd7b9b31a1	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xbebe45bbd8c9545d46f9f8dbf94b73dd	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xbeccc07fd42528f7b6fa2cfcda8397fe	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xbfa7dee00914b364129e9ced76d50c7a	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xbfbebcc857aa6f76cc2dea01a841bf06	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xbfd601270c86a5a13b569e35ff3c1e6d	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xbff7f3444ab717b4a9615ef9c9abfc3e	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xc070555c983626a25246aed4e7918095	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xc073ec100346e460586668b22daa2091	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xc09447a7888acff6245f367ee3e808d9	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xc12a1ee11cb69cd275a0ff52a68ad4ef	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xc1e2b1271d841ebf5bcfa09616551943	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xc20f0c81d7ab04030f6540b5066ae077	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xc2658cf54f2ed5fef9772f086f5c6fb8	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xc34efe4eb3c58b526e740c7cea64c189	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xc3f9d12151caedf00fe4561d840be43c	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xc61be391396a13cba0d9ad87f1103d1f	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xc690e1e3695ffba022bf4c533fefd0b4	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xc7a18dfa1a5fb41477324d0d480733f1	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xc7b55b07242ce9bb78e491946d994900	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xc82dd41856eff99f9f8affe6e3e97b1f	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xc921c1b6b517cad8ef66e4d612990948	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xc9b6f0b803260a8221bd0fef94c67d47	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xc9f6609fd707700abb64b3d8ece7a79a	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xcc33ca9d5f8f96c68e803fa94d075b21	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xcc87489fb967ab18a35850a3d9d5175a	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xcce32fb363e944574b4b13a6ff1fd0f1	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xcd213ccec294aefa91e688859a88cbe3	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xcd2a000c5452a5aa77f6784858fdb604	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xce020f9584c6e808723fba9c5785a974	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xceada6d8a538d3a6b5492000b4c68762	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xcede6ee5e2e3c3805a86c715ea5048e7	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xcf6cf6c9e375aea99533fd8190129c1f	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xcfa59cfac1da84c5a79b83a16e76467f	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xcff1ad977284aec23d4e869da8001051	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xcff7d58a8b0973561456065879862138	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xd11ba6f1cdacb3c8d968ed85f88bd4ce	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xd15c4e46e585bbc7208adfbac3f7585a	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xd19e9d42b467c0c28b9f0e23bf1244e9	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xd1b02d1d3dbc0cc67dfb468e6f71ad27	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xd1bfc0f626ef95152e9a519f4210b97e	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xd2142a519d082ca60c1fddb0a8983cae	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xd274188ad643ff0d415fef709dc201af	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xd2cd2410abb86a0037b9011bc5d13151	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xd2e5a43c205de10c4b84ed79b8e6f7f4	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xd341014657986d6d770db4c061f6cb20	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xd38c4351d8f51e1dfb502305fb4819fc	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xd43b10d9d953c000dfd5cb083a910711	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xd536af8a8fdeb85d171c0db9aa7ad70f	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xd53b0e333b91f654993cd40b23ce02f4	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xd56344fb5c86aadd748e72f5390d366d	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xd58a8ea388d7b034d82e39eb6138fdf5	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xd5d0a1e2414fb4055ee585820f44be85	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xd6396aee0cd2d7163a347ba4b23edab2	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xd67b689804f0d7c3f286667f551f360e	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xd6aed00a6698fd5a0bda595c69ce16e9	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xd6b88d7b1f1f2dd1519246194acf8602	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xd6d3fb3567f9b19cbf07164b15d855ea	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xd6db7fe62cac80f8340587c851269991	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xd7ba4734447ccf52568375fd3384764e	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xd8ae78359199306d446ab0b019bca33e	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xd8dc61f781bb744dab10a28e9cdb2107	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xd8eb6bd81b771b2b5d2f936b9ca3be15	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xda55b37a4dff6a11c579dbfd4861c94a	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xda7291c7783d172ddef96bf73dab09da	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xdb35763053ee90142a32970bf51f9f13	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xdb3b211128dd1458b5e42410bcfb2b83	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xdbbcc00e801dafa580230db2f98fd141	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xdc2d71938840aee7cbf0791517bae552	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xdc427d26670a87c5a10ba4629d625db7	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xdc4788b37fadc167e21b40bae6c15142	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xdc527cdceaf1086a1bbc6c189b352e1a	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xdc761591a72a1394c1117124ed9cffaa	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xdc9ba102f3faff0a3f04d11a3f0af0eb	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xde5a17bec9f659da28846dd2d0a5844f	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xdeeae89de7de301c2cafdc30afb484e2	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xdf2854c01025497e013bda3955438bdb	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xdf9f5e037919a034391edafa32b965ab	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xdfe4243f091bcba0f3d6e42955cd79b2	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xe0909b8092456cc4c1cb88e3bd9ba9f9	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xe112c4453354175488af52d4773815bf	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xe17453fb4f7fac5029f87fd13f5a0dbd	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xe3680c92f9ddede5c1fd3935f1070187	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xe4c8c4aeb72bf316c87b4d30bb4b9b48	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xe5bf3a8ef4e9508b5cc7278b03f31879	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xe6056913c1cdb64887363b81c29c0ab9	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xe61869e51b93e2bf366c2e5416ed00bd	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xe74f7b9fa8f928f8c10b5493cf5a700d	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xe80e4c40d08061072346fff7d33dbff1	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xe8995fdf60136d68e3a1f46c3b658c79	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xe911baefbd0605c25ccf42a288d0fd89	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xe9c200075bc3fbf4c5314c227be8fe78	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xeabef146d7b89246905d51a4d93253a8	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xead19fb5f65e8e5a9b61d1a528a386d8	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xebbe69a32b47e21d1c38eb10d890313c	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xec071b5fae15f817294fcfd9a964eced	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xec118c5ef5582aafe37984e4f5eb262d	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xed67bb7377438fb4e0c9659d044e2921	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xedf3b7e67bdae161cf755ba2da636706	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xef340f147de5b00ae755bccbe9fee4a9	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xef45313215cd43860db827942fe47d3a	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xef8013e5d7202c17da2df95aebb924ff	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xf086ea178425cc768414aa6a42d4b91c	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xf0f29168559efaef195e4cef1bf28152	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xf1fcd835f62f296ee1a74fc9f59931fd	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xf20db0e6f9943776e315fd8465f16b7f	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xf29e44c5536b541f4e9cdeb0b4b5d21d	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xf32afb996f7f7791d338fa8025d85431	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xf418b7c5c13c1dbd876871815adb87ed	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xf4790112c2e89781c10bf8b80cf38119	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xf4c6a7865abd80c4eef6180c1966202d	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xf4dc1e5d12fd3292f1ac4910eb3093b0	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xf53a2f2d519203d2d5d6aee4c1385464	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xf59be201bdc612dea6ba5b984710837b	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xf5f9e0b1c8e27411c10ad989004f8e0f	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xf6376b94efad0d98e6a76bfd0473f894	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xf63bfd68ba87452280f6f581bbfbd78c	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xf66728a8311e48978b373977d2dd7667	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xf696b4ece9023d13e21e0c54d92f2d46	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xf74cf82093f5039863c013abc2d4d9a7	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xf765315de5bb9ea06099b587545d6582	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xf7c7ff927036fb3ef7ba07a3b3228444	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xf8bde2f5f8af0f2ad96ab50cea6731d4	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xfa95107098847e7a32590d5198d8f460	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xfb9b07bb6fd500e4f3b3f15d9a10d57f	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xfc272baf77577a40644bd5779940d416	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xfc9733436563a5308d8d7f919b76850b	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xfe4313b6f47775436fb17f1edf06f871	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xfe46d8bff34932512bddb998bd025a34	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xfea61118a0f9fff5e0501f6c23dd3d7c	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xfec9eb18586599f56c0079febb4739ff	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xfef006e2f9600ddaecddf9cd8470e877	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xff02ded685f863211c215770bff16582	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xff076aa5ba927730c91ce3b8261b4652	1	\\x09010180a5cdc0cb330101e113d55d0100
\\xff72db9f009554135d64f18cf0f5e432	1	\\x09010180a5cdc0cb330101e113d55d0100
\.

COPY format_1.search_shelves (namespace, bucket, shelf, terms) FROM stdin;
crowd	0	1	\\x02800400
crowd	1	1	\\x02800400
crowd	2	1	\\x02800400
crowd	3	1	\\x02800400
crowd	4	1	\\x02800400
crowd	5	1	\\x02800400
crowd	6	1	\\x02800401069d596702c201
crowd	7	1	\\x02800400
crowd	8	1	\\x02800400
crowd	9	1	\\x02800400
crowd	10	1	\\x02800400
crowd	11	1	\\x02800400
crowd	12	1	\\x02800400
crowd	13	1	\\x02800400
crowd	14	1	\\x02800400
crowd	15	1	\\x02800400
crowd	16	1	\\x02800400
crowd	17	1	\\x02800400
crowd	18	1	\\x02800400
crowd	19	1	\\x02800400
crowd	20	1	\\x02800400
crowd	21	1	\\x02800400
crowd	22	1	\\x02800400
crowd	23	1	\\x02800400
crowd	24	1	\\x02800400
crowd	25	1	\\x02800400
crowd	26	1	\\x02800400
crowd	27	1	\\x02800400
crowd	28	1	\\x02800400
crowd	29	1	\\x02800400
crowd	30	1	\\x02800400
crowd	31	1	\\x02800400
crowd	32	1	\\x02800400
crowd	33	1	\\x02800401e113d55dff0300020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202040202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202
crowd	34	1	\\x02800400
crowd	35	1	\\x02800400
crowd	36	1	\\x02800400
crowd	37	1	\\x02800400
crowd	38	1	\\x02800400
crowd	39	1	\\x02800400
crowd	40	1	\\x02800400
crowd	41	1	\\x02800400
crowd	42	1	\\x02800400
crowd	43	1	\\x02800400
crowd	44	1	\\x02800400
crowd	45	1	\\x02800400
crowd	46	1	\\x02800400
crowd	47	1	\\x02800400
crowd	48	1	\\x02800400
crowd	49	1	\\x02800400
crowd	50	1	\\x02800400
crowd	51	1	\\x02800400
crowd	52	1	\\x02800400
crowd	53	1	\\x02800400
crowd	54	1	\\x02800400
crowd	55	1	\\x02800400
crowd	56	1	\\x02800400
crowd	57	1	\\x02800400
crowd	58	1	\\x02800400
crowd	59	1	\\x02800400
crowd	60	1	\\x02800400
crowd	61	1	\\x02800400
crowd	62	1	\\x02800400
crowd	63	1	\\x02800400
\.

COPY format_1.staged_deliveries (conversation, "position", id, channel, payload) FROM stdin;
\\x14383ea8df5e1f254b7bbb999dd288e0	1	staged	mail	\\x2273746167656422
\.

COPY format_1.staged_state (conversation, name, revision, updated_at, builds_on, value) FROM stdin;
\\x14383ea8df5e1f254b7bbb999dd288e0	step	1	1772614800000	0	\\x32
\.

COPY format_1.state (conversation, name, revision, updated_at, value) FROM stdin;
\\x667e0ad33a72715be71b115c25870d9e	cart	1	1772614800000	\\x7b226974656d73223a327d
\\x667e0ad33a72715be71b115c25870d9e	receipt	2	1772614800000	\\x2272312e64353463343433652e362e312e39323838366265612e35372e3022
\\x4bf25976b4b1651013b5eec26d5df9fd	oddname	1	1772614800000	\\x6e756c6c
\\xa6eda3b550548418d9f32ea0d7b28077	held	1	1772614800000	\\x5b227475726e5f326636333462313461613937373230383836643038636566222c325d
\\x4bf25976b4b1651013b5eec26d5df9fd	secret	2	1772614800000	\\x2274736b5f6464636566643464346335346139363136653232376262613431336639613061616466633336386636353535366332643139613561346239663662373039646522
\.

COPY format_1.summaries (conversation, kind, through_seq, created_at, set_aside, content) FROM stdin;
\\x85963ae8ae88de63cd334ae9afc4a013	shareable	1	1772614800000	0	\\x22546865792077696c6c206d6565742e22
\\x85963ae8ae88de63cd334ae9afc4a013	private	1	1772614800000	0	\\x7b2274657874223a22576f72746820612063616c6c2e222c2272656c6576616e6365223a6e756c6c2c22676f616c73223a5b5d2c226f776e65725f616374696f6e5f6974656d73223a5b2253656e642074696d6573225d2c22636f6e746163745f616374696f6e5f6974656d73223a5b5d2c226a6f696e745f616374696f6e5f6974656d73223a5b5d2c226f70706f7274756e697479223a6e756c6c2c22666f6c6c6f775f7570223a6e756c6c2c226e6f746573223a6e756c6c7d
\\x25142f5cfb2c52ad37a7d63fe5cf0f15	failure	1	1772614800000	0	\\x227468652073756d6d6172697a6572206661696c65643a20746865206d6f64656c20697320646f776e22
\\x67c18f1137665c7e8bd4cb277319737a	shareable	1	1772614800000	1	\\x224e6f2064617465207965742e22
\.

COPY format_1.turns (conversation, id, namespace, conversation_id, created_at, first_seq, direct, state, changed, timed_out, resumed_with, attempt, failures, attempt_limit, token, worker, lease, due_at, deadline, error) FROM stdin;
\\xc4ebe9fce244e9f81f8d61f2a198277f	turn_3e6f9eebadb6597014e6d216	turns	done	1772614800000	1	0	done	1772614800000043	0	\N	1	0	3	2	worker-1	300000	\N	1772618400000	\N
\\xb7759151069f9f0017a7c28a5b64537d	turn_ea915626d83c97f8c8d6e3e6	turns	dead	1772614800000	1	0	dead	1772614800000050	0	\N	1	1	3	2	worker-1	300000	\N	1772618400000	no such tool
\\x5a55b7550b2899a9f4a36f5d911a6d8f	turn_394f90c8f2bcd29e62652512	turns	waiting	1772614800000	1	0	waiting	1772614800000057	0	\N	1	1	3	2	worker-1	300000	1772618400000	1772618400000	overloaded
\\x443bada7c117e04a16165c4ac3ea251a	turn_c181b3f10124db0c73ba103a	turns	suspended	1772614800000	1	0	suspended	1772614800000064	0	\N	1	0	3	2	worker-1	300000	1772701200000	1772618400000	\N
\\xef710dc911b672c13e62666b6f0306c6	turn_5261ec87aec6f19c096d3e0a	turns	cancelled	1772614800000	1	0	cancelled	1772614800000071	0	\N	1	0	3	2	worker-1	300000	\N	1772618400000	\N
\\x722fc6d372dff166a4637e04b74a6bc3	turn_d812edb43a81872519ff0844	turns	failed	1772614800000	1	1	failed	1772614800000075	0	\N	1	1	\N	1	\N	300000	\N	1772618400000	hung up
\\x3b71f7af941f8d187c0b9f8922d7f6ea	turn_78bda26f04b102eff1865774	turns	crashed	1772614800000	1	0	running	1772614800000081	0	\N	1	0	3	2	worker-1	300000	1772615100000	1772618400000	\N
\\x14383ea8df5e1f254b7bbb999dd288e0	turn_2f634b14aa97720886d08cef	turns	running	1772614800000	1	0	running	1772614800000088	0	\N	1	0	3	2	worker-1	300000	1772615100000	1772618400000	\N
\\xc0c85a9d659a204588218521303c8b1b	turn_90d15b380632a4e92e3ab42d	turns	resumed	1772614800000	1	0	waiting	1772614800000097	0	\\x7b22617070726f766564223a747275657d	1	0	3	2	worker-1	300000	1772614800000	1772618400000	\N
\\x46f172ccd6c37451f1cfbe189bd2b02d	turn_aedb48294f20644e7e0c0592	outbox	orders	1772614800000	1	1	done	1772614800000104	0	\N	1	0	\N	1	\N	300000	\N	1772618400000	\N
\\x46f172ccd6c37451f1cfbe189bd2b02d	turn_298afcabcf3c72e36b4a05b4	outbox	orders	1772614800000	1	1	done	1772614800000109	0	\N	1	0	\N	3	\N	300000	\N	1772618400000	\N
\\x46f172ccd6c37451f1cfbe189bd2b02d	turn_f77850e265dda033ca254080	outbox	orders	1772614800000	1	1	done	1772614800000114	0	\N	1	0	\N	5	\N	300000	\N	1772618400000	\N
\\x46f172ccd6c37451f1cfbe189bd2b02d	turn_a91a4b54af6794c37a04c2c1	outbox	orders	1772614800000	1	1	done	1772614800000118	0	\N	1	0	\N	7	\N	300000	\N	1772618400000	\N
\.

COPY format_1.turnstore_format (version) FROM stdin;
1
\.

COPY format_1.unindexed (conversation, to_seq, from_seq, namespace) FROM stdin;
\\x54710d9b37ad30002317013ef74cf3ee	9223372036854775807	6	default
\\xc4ebe9fce244e9f81f8d61f2a198277f	9223372036854775807	1	turns
\\xb7759151069f9f0017a7c28a5b64537d	9223372036854775807	1	turns
\\x5a55b7550b2899a9f4a36f5d911a6d8f	9223372036854775807	1	turns
\\x443bada7c117e04a16165c4ac3ea251a	9223372036854775807	1	turns
\\xef710dc911b672c13e62666b6f0306c6	9223372036854775807	1	turns
\\x722fc6d372dff166a4637e04b74a6bc3	9223372036854775807	1	turns
\\x3b71f7af941f8d187c0b9f8922d7f6ea	9223372036854775807	1	turns
\\x14383ea8df5e1f254b7bbb999dd288e0	9223372036854775807	1	turns
\\xc0c85a9d659a204588218521303c8b1b	9223372036854775807	1	turns
\.

COPY format_1.unnumbered_events (namespace, arrival, conversation, conversation_id, kind, created_at, data) FROM stdin;
\.

COPY format_1.write_keys (conversation, key, request, created_at, result) FROM stdin;
\\x667e0ad33a72715be71b115c25870d9e	greeting	\\x1aef5cc97bd29518082cc99f613d88c8	1772614800000	\\x7b2273657173223a5b325d2c22696473223a5b226d325f3637633263346634225d2c226164646564223a312c227265766973696f6e223a327d
\\x4bf25976b4b1651013b5eec26d5df9fd	once	\\x08fdad528f7954185e54ae0817ec2ddc	1772614800000	\\x31
\.

SELECT pg_catalog.setval('format_1.unnumbered_events_arrival_seq', 1156, true);

ALTER TABLE ONLY format_1.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (namespace, account);

ALTER TABLE ONLY format_1.api_keys
    ADD CONSTRAINT api_keys_pkey PRIMARY KEY (hash);

ALTER TABLE ONLY format_1.compactions
    ADD CONSTRAINT compactions_pkey PRIMARY KEY (conversation, through_seq);

ALTER TABLE ONLY format_1.conversations
    ADD CONSTRAINT conversations_pkey PRIMARY KEY (key);

ALTER TABLE ONLY format_1.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (conversation, id);

ALTER TABLE ONLY format_1.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (namespace, "position");

ALTER TABLE ONLY format_1.feeds
    ADD CONSTRAINT feeds_pkey PRIMARY KEY (namespace);

ALTER TABLE ONLY format_1.inbox
    ADD CONSTRAINT inbox_pkey PRIMARY KEY (conversation, due_at, "position");

ALTER TABLE ONLY format_1.message_blocks
    ADD CONSTRAINT message_blocks_pkey PRIMARY KEY (conversation, block);

ALTER TABLE ONLY format_1.message_ids
    ADD CONSTRAINT message_ids_pkey PRIMARY KEY (conversation, id);

ALTER TABLE ONLY format_1.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (conversation, seq);

ALTER TABLE ONLY format_1.notes
    ADD CONSTRAINT notes_pkey PRIMARY KEY (conversation, id);

ALTER TABLE ONLY format_1.pins
    ADD CONSTRAINT pins_pkey PRIMARY KEY (conversation, name);

ALTER TABLE ONLY format_1.routes
    ADD CONSTRAINT routes_pkey PRIMARY KEY (conversation);

ALTER TABLE ONLY format_1.scenes
    ADD CONSTRAINT scenes_pkey PRIMARY KEY (namespace, chat);

ALTER TABLE ONLY format_1.search_chunks
    ADD CONSTRAINT search_chunks_pkey PRIMARY KEY (conversation, first_seq);

ALTER TABLE ONLY format_1.search_postings
    ADD CONSTRAINT search_postings_pkey PRIMARY KEY (conversation, first_seq);

ALTER TABLE ONLY format_1.search_shelves
    ADD CONSTRAINT search_shelves_pkey PRIMARY KEY (namespace, bucket, shelf);

ALTER TABLE ONLY format_1.staged_deliveries
    ADD CONSTRAINT staged_deliveries_pkey PRIMARY KEY (conversation, "position");

ALTER TABLE ONLY format_1.staged_state
    ADD CONSTRAINT staged_state_pkey PRIMARY KEY (conversation, name);

ALTER TABLE ONLY format_1.state
    ADD CONSTRAINT state_pkey PRIMARY KEY (conversation, name);

ALTER TABLE ONLY format_1.summaries
    ADD CONSTRAINT summaries_pkey PRIMARY KEY (conversation, kind);

ALTER TABLE ONLY format_1.turns
    ADD CONSTRAINT turns_pkey PRIMARY KEY (conversation, id);

ALTER TABLE ONLY format_1.unindexed
    ADD CONSTRAINT unindexed_pkey PRIMARY KEY (conversation, to_seq);

ALTER TABLE ONLY format_1.unnumbered_events
    ADD CONSTRAINT unnumbered_events_pkey PRIMARY KEY (namespace, arrival);

ALTER TABLE ONLY format_1.write_keys
    ADD CONSTRAINT write_keys_pkey PRIMARY KEY (conversation, key);

CREATE INDEX conversations_by_contact ON format_1.conversations USING btree (namespace, contact) WHERE (contact IS NOT NULL);

CREATE INDEX conversations_by_update ON format_1.conversations USING btree (namespace, status, updated, id) WHERE (namespace IS NOT NULL);

CREATE INDEX conversations_ready ON format_1.conversations USING btree (namespace, ready) WHERE (ready IS NOT NULL);

CREATE INDEX conversations_ready_anywhere ON format_1.conversations USING btree (ready) WHERE (ready IS NOT NULL);

CREATE INDEX deliveries_by_lane ON format_1.deliveries USING btree (conversation, channel, "position") WHERE ("position" IS NOT NULL);

CREATE INDEX deliveries_by_state ON format_1.deliveries USING btree (state, namespace, changed, id);

CREATE INDEX deliveries_ready ON format_1.deliveries USING btree (namespace, ready) WHERE (ready IS NOT NULL);

CREATE INDEX deliveries_ready_anywhere ON format_1.deliveries USING btree (ready) WHERE (ready IS NOT NULL);

CREATE INDEX deliveries_ready_anywhere_by_channel ON format_1.deliveries USING btree (channel, ready) WHERE (ready IS NOT NULL);

CREATE INDEX deliveries_ready_by_channel ON format_1.deliveries USING btree (channel, namespace, ready) WHERE (ready IS NOT NULL);

CREATE INDEX events_by_conversation ON format_1.events USING btree (conversation, "position") WHERE (filed IS NOT NULL);

CREATE INDEX messages_transient ON format_1.messages USING btree (conversation, transient) WHERE (transient IS NOT NULL);

CREATE INDEX routes_by_chat ON format_1.routes USING btree (namespace, chat, "position");

CREATE INDEX scenes_by_seen ON format_1.scenes USING btree (namespace, seen, chat);

CREATE INDEX search_chunks_by_shelf ON format_1.search_chunks USING btree (namespace, shelf, slot, conversation, first_seq);

CREATE INDEX turns_by_state ON format_1.turns USING btree (state, namespace, changed, id);

CREATE INDEX turns_waiting ON format_1.turns USING btree (conversation, changed) WHERE (state = 'waiting'::text);

CREATE INDEX unindexed_by_namespace ON format_1.unindexed USING btree (namespace, conversation);

