//! The table of routes. A route names an operation, and everything else about it follows from the catalog.
//!
//! In a path, `{id}` is the conversation, and `{contact}` the contact. `{turn_id}`, `{delivery_id}` and `{reply_id}` name
//! what is held, if the operation is one of those. Any other name is that of an argument or of its field, and else a
//! `{thing_id}` is the argument `id`.

use crate::base::Right;

/// The routes, in the groups that the OpenAPI document has as tags.
pub(super) const GROUPS: &[(&str, &[Route])] = &[
    ("conversations", CONVERSATIONS),
    ("contacts", CONTACTS),
    ("messages", MESSAGES),
    ("context", CONTEXT),
    ("state", STATE),
    ("langgraph", LANGGRAPH),
    ("inbox", INBOX),
    ("turns", TURNS),
    ("replies", REPLIES),
    ("outbox", OUTBOX),
    ("lifecycle", LIFECYCLE),
    ("channels", CHANNELS),
    ("search", SEARCH),
    ("events", EVENTS),
    ("keys", KEYS),
    ("usage", USAGE),
    ("upkeep", UPKEEP),
];

const CONVERSATIONS: &[Route] = &[
    get("/v1/conversations", "list"),
    post("/v1/conversations", "start"),
    get("/v1/conversations/{id}", "info"),
    delete("/v1/conversations/{id}", "delete"),
    put("/v1/conversations/{id}/metadata", "set_metadata").body("metadata"),
    put("/v1/conversations/{id}/contact", "set_contact"),
    post("/v1/conversations/{id}/batch", "batch").body("steps"),
    post("/v1/conversations/{id}/fork", "fork"),
];

const CONTACTS: &[Route] = &[
    get("/v1/contacts", "contacts"),
    delete("/v1/contacts/{contact}", "erase"),
    get("/v1/contacts/{contact}/conversations", "list"),
    get("/v1/contacts/{contact}/search", "search"),
    get("/v1/contacts/{contact}/recall", "recall"),
    post("/v1/contacts/{contact}/index", "index"),
    get("/v1/contacts/{contact}/pins", "pins"),
    put("/v1/contacts/{contact}/pins/{name}", "pin"),
    delete("/v1/contacts/{contact}/pins/{name}", "unpin"),
    get("/v1/contacts/{contact}/state", "scan_state"),
    get("/v1/contacts/{contact}/state/{name}", "get_state"),
    put("/v1/contacts/{contact}/state/{name}", "set_state").body("value"),
    delete("/v1/contacts/{contact}/state/{name}", "delete_state"),
];

const MESSAGES: &[Route] = &[
    get("/v1/conversations/{id}/messages", "messages"),
    post("/v1/conversations/{id}/messages", "append").body("messages"),
    put("/v1/conversations/{id}/messages", "replace"),
    delete("/v1/conversations/{id}/messages", "clear"),
    patch("/v1/conversations/{id}/messages", "upsert").body("messages"),
    post("/v1/conversations/{id}/replies", "append_reply").body("response"),
    post("/v1/conversations/{id}/pop", "pop"),
    post("/v1/conversations/{id}/truncate", "truncate"),
    get("/v1/conversations/{id}/entries", "entries"),
    post("/v1/conversations/{id}/entries", "append_entries").body("entries"),
    get("/v1/conversations/{id}/entries/{message_id}", "entry"),
    put("/v1/conversations/{id}/entries/{message_id}", "update"),
    delete("/v1/conversations/{id}/entries/{message_id}", "remove"),
    post("/v1/conversations/{id}/entries/{message_id}/annotate", "annotate").body("metadata"),
    get("/v1/conversations/{id}/entries/{message_id}/versions", "versions"),
    post("/v1/conversations/{id}/entries/{message_id}/versions", "edit").body("message"),
    post("/v1/conversations/{id}/entries/{message_id}/regenerate", "regenerate"),
    post("/v1/conversations/{id}/entries/{message_id}/switch", "switch"),
    get("/v1/conversations/{id}/tree", "tree"),
    put("/v1/conversations/{id}/drafts/{message_id}", "draft").body("message").reply(Reply::AfterFlush),
    delete("/v1/conversations/{id}/transients/{tag}", "remove_transient"),
    get("/v1/conversations/{id}/transcript", "entries").reply(Reply::Transcript),
    get("/v1/conversations/{id}/media/{ref}", "media").reply(Reply::File),
    post("/v1/conversations/{id}/media", "upload").file("data"),
];

const CONTEXT: &[Route] = &[
    post("/v1/conversations/{id}/context", "context"),
    post("/v1/conversations/{id}/entries/{message_id}/request", "request_of"),
    post("/v1/conversations/{id}/spend", "spend"),
    get("/v1/conversations/{id}/pins", "pins"),
    put("/v1/conversations/{id}/pins/{name}", "pin"),
    delete("/v1/conversations/{id}/pins/{name}", "unpin"),
    get("/v1/pins", "pins"),
    put("/v1/pins/{name}", "pin"),
    delete("/v1/pins/{name}", "unpin"),
    get("/v1/conversations/{id}/notes", "notes"),
    post("/v1/conversations/{id}/notes", "note"),
    delete("/v1/conversations/{id}/notes/{note_id}", "remove_note"),
    get("/v1/conversations/{id}/outputs/{ref}", "read_output"),
    get("/v1/conversations/{id}/outputs/{ref}/matches", "grep_output"),
    get("/v1/conversations/{id}/output-tools", "output_tools"),
];

const STATE: &[Route] = &[
    get("/v1/conversations/{id}/state", "scan_state"),
    get("/v1/conversations/{id}/state/{name}", "get_state"),
    put("/v1/conversations/{id}/state/{name}", "set_state").body("value"),
    delete("/v1/conversations/{id}/state/{name}", "delete_state"),
    get("/v1/state", "scan_state"),
    get("/v1/state/{name}", "get_state"),
    put("/v1/state/{name}", "set_state").body("value"),
    delete("/v1/state/{name}", "delete_state"),
];

const LANGGRAPH: &[Route] = &[
    get("/v1/checkpoints", "checkpoints"),
    get("/v1/conversations/{id}/checkpoints", "checkpoints"),
    post("/v1/conversations/{id}/checkpoints", "save_checkpoint"),
    post("/v1/conversations/{id}/checkpoints/drop", "drop_checkpoints"),
    post("/v1/conversations/{id}/checkpoints/{checkpoint}/writes", "save_writes"),
    post("/v1/conversations/{id}/checkpoints/{checkpoint}/show", "show_messages"),
    post("/v1/items", "put_item"),
    post("/v1/items/get", "get_item"),
    post("/v1/items/search", "search_items"),
    post("/v1/items/paths", "item_paths"),
    post("/v1/items/renew", "renew_item"),
    post("/v1/items/delete", "delete_item"),
];

const INBOX: &[Route] = &[
    get("/v1/conversations/{id}/inbox", "inbox"),
    post("/v1/conversations/{id}/inbox", "send"),
    delete("/v1/conversations/{id}/inbox", "clear_inbox"),
    delete("/v1/conversations/{id}/inbox/{input_id}", "remove_input"),
];

const TURNS: &[Route] = &[
    get("/v1/turns", "turns"),
    post("/v1/turns/next", "next_turn"),
    post("/v1/turns/purge", "purge_turns"),
    get("/v1/conversations/{id}/turns", "turns"),
    post("/v1/conversations/{id}/turns", "turn").waits_unasked(),
    post("/v1/conversations/{id}/turns/purge", "purge_turns"),
    post("/v1/conversations/{id}/turns/{turn_id}/take", "take"),
    post("/v1/conversations/{id}/turns/{turn_id}/renew", "renew"),
    post("/v1/conversations/{id}/turns/{turn_id}/commit", "commit"),
    post("/v1/conversations/{id}/turns/{turn_id}/fail", "fail"),
    post("/v1/conversations/{id}/turns/{turn_id}/suspend", "suspend"),
    post("/v1/conversations/{id}/turns/{turn_id}/release", "release"),
    post("/v1/conversations/{id}/turns/{turn_id}/end", "end"),
    post("/v1/conversations/{id}/turns/{turn_id}/requeue", "requeue_turn"),
    get("/v1/conversations/{id}/turns/{turn_id}/stopped", "stopped"),
    post("/v1/conversations/{id}/approve", "approve"),
    post("/v1/conversations/{id}/decline", "decline"),
    post("/v1/conversations/{id}/resume", "resume"),
    post("/v1/conversations/{id}/cancel", "cancel"),
    delete("/v1/workers/{worker}/leases", "end_leases"),
];

const REPLIES: &[Route] = &[
    post("/v1/conversations/{id}/reply", "reply"),
    get("/v1/conversations/{id}/reply", "reply_chunks"),
    get("/v1/conversations/{id}/reply/stream", "reply_chunks").reply(Reply::Chunks),
    post("/v1/conversations/{id}/reply/{reply_id}/chunks", "write_chunks").body("chunks"),
    post("/v1/conversations/{id}/reply/{reply_id}/save", "save"),
    post("/v1/conversations/{id}/reply/{reply_id}/finish", "finish"),
    post("/v1/conversations/{id}/reply/{reply_id}/fail", "fail"),
    post("/v1/conversations/{id}/reply/{reply_id}/cancel", "cancel"),
    post("/v1/conversations/{id}/reply/{reply_id}/end", "end"),
    get("/v1/conversations/{id}/reply/{reply_id}/stopped", "stopped"),
    get("/v1/conversations/{id}/calls", "open_calls"),
    post("/v1/conversations/{id}/calls/{call}/result", "append_result"),
];

const OUTBOX: &[Route] = &[
    get("/v1/deliveries", "outbox"),
    post("/v1/deliveries/next", "next_delivery"),
    post("/v1/deliveries/purge", "purge_deliveries"),
    get("/v1/conversations/{id}/deliveries", "outbox"),
    post("/v1/conversations/{id}/deliveries", "deliver"),
    post("/v1/conversations/{id}/deliveries/purge", "purge_deliveries"),
    put("/v1/conversations/{id}/deliveries/{delivery_id}", "adopt_delivery"),
    post("/v1/conversations/{id}/deliveries/{delivery_id}/renew", "renew"),
    post("/v1/conversations/{id}/deliveries/{delivery_id}/ack", "ack"),
    post("/v1/conversations/{id}/deliveries/{delivery_id}/retry", "retry"),
    post("/v1/conversations/{id}/deliveries/{delivery_id}/reject", "reject"),
    post("/v1/conversations/{id}/deliveries/{delivery_id}/release", "release"),
    post("/v1/conversations/{id}/deliveries/{delivery_id}/end", "end"),
    post("/v1/conversations/{id}/deliveries/{delivery_id}/sent", "ack_delivery"),
    post("/v1/conversations/{id}/deliveries/{delivery_id}/requeue", "requeue_delivery"),
];

const LIFECYCLE: &[Route] = &[
    post("/v1/conversations/{id}/conclude", "conclude"),
    post("/v1/conversations/{id}/time-out", "time_out"),
    post("/v1/conversations/{id}/reopen", "reopen"),
    post("/v1/sweep", "sweep"),
    get("/v1/conversations/{id}/brief", "brief"),
    post("/v1/conversations/{id}/summarize", "summarize"),
    get("/v1/conversations/{id}/summary", "summary"),
    put("/v1/conversations/{id}/summary", "set_summary"),
    get("/v1/conversations/{id}/private-summary", "private_summary").needs(Right::PrivateSummaries),
    get("/v1/conversations/{id}/compaction", "compaction"),
    post("/v1/conversations/{id}/compaction", "compact"),
    delete("/v1/conversations/{id}/compaction", "undo_compaction"),
    get("/v1/conversations/{id}/compaction/cut", "compaction_cut"),
];

const CHANNELS: &[Route] = &[
    get("/v1/conversations/{id}/route", "route"),
    put("/v1/conversations/{id}/route", "set_route").body("route"),
    delete("/v1/conversations/{id}/route", "remove_route"),
    post("/v1/chats/{account}/{platform}/{kind}/{chat_id}/messages", "receive"),
    get("/v1/chats/{account}/{platform}/{kind}/{chat_id}/conversation", "find_conversation"),
    get("/v1/chats/{account}/{platform}/{kind}/{chat_id}/scene", "scene"),
    patch("/v1/chats/{account}/{platform}/{kind}/{chat_id}/scene", "set_scene"),
    delete("/v1/chats/{account}/{platform}/{kind}/{chat_id}/scene", "delete_scene"),
    get("/v1/scenes", "scenes"),
    get("/v1/accounts", "accounts"),
    get("/v1/accounts/{name}", "account"),
    patch("/v1/accounts/{name}", "set_account"),
];

const SEARCH: &[Route] = &[
    get("/v1/search", "search"),
    post("/v1/index", "index"),
    get("/v1/conversations/{id}/search", "search"),
    post("/v1/conversations/{id}/index", "index"),
    get("/v1/conversations/{id}/recall", "recall"),
    get("/v1/conversations/{id}/recall-tool", "recall_tool"),
];

const EVENTS: &[Route] = &[
    get("/v1/events", "events"),
    get("/v1/events/stream", "events").reply(Reply::Stream),
    get("/v1/conversations/{id}/events", "events"),
    post("/v1/conversations/{id}/events", "emit"),
    get("/v1/conversations/{id}/events/stream", "events").reply(Reply::Stream),
];

// A key that could make a key to the namespace would outlive its own revocation.
const KEYS: &[Route] = &[post("/v1/keys", "create_key").demands("conversation")];

const USAGE: &[Route] = &[get("/v1/usage", "usage"), get("/v1/conversations/{id}/usage", "usage")];

const UPKEEP: &[Route] = &[
    // These work on the whole database, or tell of it.
    get("/v1/stats", "stats").needs(Right::Admin),
    get("/v1/rules", "rules").needs(Right::Admin),
    patch("/v1/rules", "set_rules").needs(Right::Admin),
    get("/v1/namespaces", "namespaces").needs(Right::Admin),
    delete("/v1/namespaces/{name}", "erase_namespace").needs(Right::Admin),
    post("/v1/verify", "verify").needs(Right::Admin),
    post("/v1/prune", "prune").needs(Right::Admin),
    post("/v1/vacuum", "vacuum").needs(Right::Admin),
    // These write rows as they are given, private summaries too.
    post("/v1/restore", "restore").body("rows").needs(Right::Admin),
    post("/v1/conversations/{id}/restore", "restore").body("rows").needs(Right::Admin),
];

/// The arguments that need a right, whatever operation or step of a batch they are given to.
pub(super) const RESTRICTED: &[(&str, Right)] =
    &[("all_namespaces", Right::Admin), ("private_summary", Right::PrivateSummaries)];

/// One method on one path.
pub(super) struct Route {
    pub method: &'static str,
    pub path: &'static str,
    pub operation: &'static str,
    pub body: Body,
    pub reply: Reply,
    /// What it needs besides the right to write, which follows from the operation.
    pub right: Option<Right>,
    /// Whether it is a long poll even without `wait`.
    pub waits_unasked: bool,
    /// An option of the operation that must be given over HTTP.
    pub demands: Option<&'static str>,
}

/// What a request's body is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Body {
    None,
    /// An object of arguments.
    Arguments,
    /// The value of one argument.
    Argument(&'static str),
    /// The bytes of one argument. Their `Content-Type` is the argument `media_type`.
    File(&'static str),
}

/// What is done with the operation's result.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reply {
    Json,
    /// A request's handle does not outlive it, so its draft is written before the answer.
    AfterFlush,
    /// The entries, in one shape whatever their format.
    Transcript,
    /// The bytes of media, with their own type.
    File,
    /// The operation is repeated, and its events go out as they happen.
    Stream,
    /// The same for the chunks of a reply.
    Chunks,
}

const fn route(method: &'static str, path: &'static str, operation: &'static str, body: Body) -> Route {
    Route { method, path, operation, body, reply: Reply::Json, right: None, waits_unasked: false, demands: None }
}

const fn get(path: &'static str, operation: &'static str) -> Route {
    route("GET", path, operation, Body::None)
}

const fn delete(path: &'static str, operation: &'static str) -> Route {
    route("DELETE", path, operation, Body::None)
}

const fn post(path: &'static str, operation: &'static str) -> Route {
    route("POST", path, operation, Body::Arguments)
}

const fn put(path: &'static str, operation: &'static str) -> Route {
    route("PUT", path, operation, Body::Arguments)
}

const fn patch(path: &'static str, operation: &'static str) -> Route {
    route("PATCH", path, operation, Body::Arguments)
}

impl Route {
    const fn body(self, argument: &'static str) -> Self {
        Self { body: Body::Argument(argument), ..self }
    }

    const fn file(self, argument: &'static str) -> Self {
        Self { body: Body::File(argument), ..self }
    }

    const fn reply(self, reply: Reply) -> Self {
        Self { reply, ..self }
    }

    const fn needs(self, right: Right) -> Self {
        Self { right: Some(right), ..self }
    }

    const fn demands(self, option: &'static str) -> Self {
        Self { demands: Some(option), ..self }
    }

    const fn waits_unasked(self) -> Self {
        Self { waits_unasked: true, ..self }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use turnstore::dynamic::{self, Effect};

    use crate::api::endpoint::{Endpoint, RESERVED};

    /// The operations that have no route, and why.
    const UNROUTED: &[(&[&str], &str)] = &[
        (&["has_secret"], "a key that only reads could try guesses of a secret"),
        (
            &["append_claude_lines", "claude_lines", "claude_sessions", "set_claude_summary", "delete_claude_session"],
            "the Claude Agent SDK calls its store in its own process",
        ),
        (&["flush"], "a draft is on disk when its request is answered"),
        (&["export", "mirror", "backup", "copy"], "they would let a client name the server's files, or another host"),
        (&["list_keys", "find_key", "revoke_key"], "keys are managed by whoever holds the database"),
    ];

    fn endpoints() -> Vec<Endpoint> {
        Endpoint::all(&dynamic::describe()).unwrap()
    }

    #[test]
    fn every_operation_has_a_route_or_a_reason() {
        let routed: HashSet<_> = endpoints().iter().map(|end| (end.receiver, end.route.operation)).collect();
        let excused: Vec<&str> = UNROUTED.iter().flat_map(|(names, _)| names.iter().copied()).collect();
        let wrong: Vec<_> = dynamic::catalog()
            .iter()
            .flat_map(|operation| operation.receivers.iter().map(|receiver| (*receiver, operation.name)))
            .filter(|pair| routed.contains(pair) == excused.contains(&pair.1))
            .collect();
        assert_eq!(wrong, [], "each needs either a route or a line in UNROUTED");
        assert!(excused.iter().all(|name| dynamic::catalog().iter().any(|operation| operation.name == *name)));
    }

    #[test]
    fn routes_are_distinct_and_get_only_reads() {
        let mut names = HashSet::new();
        for endpoint in endpoints() {
            assert!(names.insert(endpoint.name.clone()), "{} names two routes", endpoint.name);
            assert!(endpoint.route.method != "GET" || endpoint.operation.effect == Effect::Read, "{}", endpoint.name);
            assert!(RESERVED.iter().all(|name| endpoint.parameter(name).is_none()), "{}", endpoint.name);
        }
    }

    #[test]
    fn a_batch_is_no_way_round_a_right() {
        for endpoint in endpoints().iter().filter(|endpoint| endpoint.operation.is_step()) {
            assert_eq!(
                endpoint.route.right, None,
                "{} can be a step, and only the arguments of steps are checked",
                endpoint.name
            );
        }
    }
}
