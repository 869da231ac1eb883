//! The sample stores arrive whole, with what surrounds their messages.

use serde_json::{Value, json};
use turnstore::{Admission, ChatKind, DeliveryState, Direction, ErrorCode, Profile, ReplyMode, Route, Status};
use turnstore_import::{ProblemKind, Source, convert_messages};

use crate::support::{Site, files, kinds, read_json, samples};

const STORES: [&str; 10] = [
    "a2acalling/sqlite",
    "bncr/dual",
    "bncr/json-current",
    "bncr/json-legacy",
    "bncr/sqlite",
    "codelia/legacy-json",
    "codelia/sqlite-jsonl",
    "dexto/sqlite",
    "polyrob/json",
    "polyrob/sqlite",
];

#[test]
fn each_store_arrives_whole_and_once_and_is_left_untouched() {
    for sample in STORES {
        let site = Site::with(&format!("{sample}/store"));
        let before = files(&site.source);
        let foreseen = site.import_with(|options| options.dry_run = true).unwrap();
        assert_eq!(site.store.list().run().unwrap().items, [], "{sample}");
        let (first, second) = (site.import(), site.import());
        assert_eq!(first, foreseen, "{sample}");
        assert_eq!(first.faults, 0, "{sample}: {:?}", first.problems);
        assert_eq!((second.messages, second.records, second.unchanged), (0, 0, first.messages), "{sample}");
        assert!(files(&site.source) == before, "{sample}");
        assert!(site.store.conversation("tgBot:-1009").info().run().is_err(), "an empty bucket is no conversation");

        for expected in read_json(samples().join(sample).join("expected.json"))["conversations"].as_array().unwrap() {
            let (id, expected) =
                (expected["conversation"].as_str().unwrap(), expected.get("with_replay").unwrap_or(expected));
            let (chat, entries) = (site.store.conversation(id), site.entries(id));
            assert_eq!(chat.info().run().unwrap().message_count, expected["count"], "{sample} {id}");
            for (at, entry) in entries.iter().enumerate() {
                assert!(entry.message.as_str().contains(expected["texts"][at].as_str().unwrap()), "{sample} {id} {at}");
                assert_eq!(
                    entry.role.as_str(),
                    expected["roles"][at].as_str().unwrap().replace("reasoning", "assistant")
                );
                assert!(entry.original.is_some());
            }
            for profile in Profile::ALL.iter().filter(|_| !entries.is_empty()) {
                chat.context(*profile).run().unwrap();
            }
        }
    }
}

#[test]
fn each_store_can_be_cut_over() {
    for sample in STORES {
        let site = Site::with(&format!("{sample}/store"));
        let contents = |site: &Site| {
            let mut contents: Vec<_> = files(&site.source).into_values().collect();
            contents.sort();
            contents
        };
        let before = contents(&site);
        let report = site.import_with(|options| options.cutover = true).unwrap();
        assert!(report.faults == 0 && !report.backups.is_empty(), "{sample}: {:?}", report.problems);
        assert!(contents(&site) == before, "{sample}");
        assert!(site.import_with(|_| {}).unwrap_err().message().contains("no history"), "{sample}");
    }
}

#[test]
fn framework_stores_give_what_their_libraries_read() {
    for sample in ["openai-agents/plain", "openai-agents/branches", "langchain/sql"] {
        let site = Site::with(sample);
        let (report, expected) = (site.import(), read_json(site.source.join("messages.json")));
        assert_eq!((report.faults, site.import().messages), (0, 0), "{sample}");
        assert_eq!(report.conversations, if sample.ends_with("branches") { 1 } else { 2 });
        for (name, messages) in expected.as_object().unwrap() {
            let (id, branch) = name.split_once('/').unwrap_or((name, ""));
            if !branch.is_empty() {
                let end = &site.state(id, "openai-agents/branches")[branch];
                site.store.conversation(id).switch(end.as_str().unwrap()).run().unwrap();
            }
            assert_eq!(Value::from(site.messages(id)), *messages, "{sample} {name}");
            site.store.conversation(id).context(Profile::Anthropic).run().unwrap();
        }
    }
}

#[test]
fn a_branch_that_format_version_1_imported_apart_is_not_added_again() {
    let site = Site::with("openai-agents/branches");
    let expected = read_json(site.source.join("messages.json"));
    let apart = expected.as_object().unwrap().keys().find(|name| name.contains('/')).unwrap();
    let manifest = json!({"source": "openai-agents", "location": "", "messages": 0, "records": {}});
    site.store.conversation(apart).set_state("turnstore.import", manifest).run().unwrap();
    assert_eq!((site.import().faults, site.import().messages), (0, 0));
    assert_eq!(Value::from(site.messages(apart)), expected[apart]);
    assert!(site.entries(apart.split_once('/').unwrap().0).iter().all(|entry| entry.version_count == 1));
}

#[test]
fn two_callers_with_one_name_are_two_contacts() {
    let site = Site::with("a2acalling/sqlite/store");
    site.sql("a2a-conversations.db", "UPDATE conversations SET contact_id = NULL, contact_name = 'Sam'");
    site.import();
    let [first, second] =
        ["conv_a_owner", "conv_b_timeout"].map(|id| site.store.conversation(id).info().run().unwrap());
    assert_eq!((first.contact.unwrap(), first.contact_name.unwrap()), ("a2a:conv_a_owner".into(), "Sam".into()));
    assert_eq!(second.contact.unwrap(), "a2a:conv_b_timeout");
}

#[test]
fn tables_with_other_names_are_found() {
    let site = Site::with("langchain/sql");
    site.sql("history.db", r#"ALTER TABLE message_store RENAME TO "my ""chats""""#);
    assert_eq!(site.import().messages, 10);
    let reply = &site.entries("first")[2];
    assert_eq!((reply.model.as_deref(), reply.usage.unwrap().input_tokens), (Some("sample-model"), 30));
}

#[test]
fn an_encrypted_source_is_named_as_such() {
    let site = Site::with("openai-agents/encrypted");
    let error = site.import_with(|_| {}).unwrap_err();
    assert_eq!(error.code(), ErrorCode::Unauthorized);
    assert!(error.message().contains("encrypted"));
    assert_eq!(site.store.list().run().unwrap().items, []);

    site.write("sessions.db", [0x9c; 4096]);
    assert!(site.import_with(|_| {}).unwrap_err().message().contains("encrypted"));
}

#[test]
fn bncr_lines_get_the_ids_that_bncr_derives() {
    let ids = |site: &Site| site.entries("tgBot:-1001").into_iter().map(|entry| entry.id).collect::<Vec<_>>();
    let (legacy, database) = (Site::with("bncr/json-legacy/store"), Site::with("bncr/dual/store"));
    assert_eq!(kinds(&legacy.import()), [ProblemKind::Dropped; 2]);
    database.import();
    assert_eq!(ids(&legacy), ids(&database));
    let first = &legacy.entries("tgBot:-1001")[0];
    assert_eq!((first.sender.as_deref(), first.created_at.millis()), (Some("小林"), 1_772_442_001_000));
}

#[test]
fn bncr_deliveries_keep_their_state_and_follow_the_source() {
    let site = Site::with("bncr/sqlite/store");
    site.import();
    let outbox = |state| site.store.outbox().state(state).run().unwrap().items;
    let dead: Vec<_> =
        outbox(DeliveryState::Dead).into_iter().map(|each| (each.reason.unwrap(), each.attempt)).collect();
    assert_eq!(dead, [("no active bncr client".into(), 10), ("recipient blocked the bot".into(), 0)]);
    assert_eq!(outbox(DeliveryState::Waiting).len(), 2);

    site.sql("bncr.sqlite3", "DELETE FROM outbound_messages WHERE id = 1");
    site.import();
    assert_eq!(outbox(DeliveryState::Sent).len(), 1);
    let next = || site.store.next_delivery().run().unwrap();
    let delivery = next().unwrap();
    assert!(delivery.id().ends_with("012") && outbox(DeliveryState::Sending)[0].channel == "bncr:Primary");
    delivery.ack().run().unwrap();

    site.sql("bncr.sqlite3", "UPDATE outbound_messages SET retry_count = 4 WHERE id = 2");
    site.import();
    assert!(next().is_none(), "what this store has sent is not sent again");
}

#[test]
fn bncr_routes_scenes_and_activity_arrive_from_either_file() {
    for sample in ["bncr/json-legacy/store", "bncr/sqlite/store"] {
        let site = Site::with(sample);
        site.import();
        let group = Route::new("Primary", "tgBot", ChatKind::Group, "-1001");
        assert_eq!(site.store.find_conversation(&group).run().unwrap().unwrap(), "tgBot:-1001");
        assert_eq!(site.store.scenes().run().unwrap().items.len(), 3);
        let scene = site.store.scene(&group).run().unwrap().unwrap();
        assert_eq!(
            (scene.admission, scene.reply_mode, scene.force_after),
            (Admission::Allowed, ReplyMode::Mention, 20)
        );
        let account = site.store.account("Primary").run().unwrap().unwrap();
        assert_eq!(account.last_conversation.unwrap(), "tgBot:20002");
        assert_eq!(account.last_inbound_at.unwrap().millis(), 1_772_442_006_000);
    }
}

#[test]
fn a_summary_marker_starts_the_next_request() {
    let site = Site::with("dexto/sqlite/store");
    site.import();
    let request = site.store.conversation("trip").context(Profile::Anthropic).run().unwrap().request.to_string();
    assert_eq!((request.matches("the fare is over budget").count(), request.contains("612 EUR")), (1, false));
}

#[test]
fn a_later_bncr_schema_is_refused() {
    let site = Site::with("bncr/sqlite/store");
    site.sql("bncr.sqlite3", "INSERT INTO schema_migrations VALUES (6, 'later', '', 0)");
    assert_eq!(site.import_with(|_| {}).unwrap_err().code(), ErrorCode::UnsupportedVersion);
}

#[test]
fn a2acalling_keeps_statuses_summaries_state_and_events() {
    let site = Site::with("a2acalling/sqlite/store");
    site.import();
    let chat = site.store.conversation("conv_a_owner");
    let info = chat.info().run().unwrap();
    assert_eq!((info.status, info.direction), (Status::Concluded, Some(Direction::Inbound)));
    assert_eq!(
        (info.contact_name.unwrap(), info.created_at.to_string()),
        ("Mika Ōno".into(), "2026-02-01T10:00:00.000Z".into())
    );
    assert_eq!(info.ended_at.unwrap().to_string(), "2026-02-01T10:00:03.000Z");
    assert_eq!(chat.private_summary().run().unwrap().unwrap().goals, ["find pilot sites"]);
    assert_eq!(site.state("conv_a_owner", "collaboration")["active_threads"], json!(["soil sensors"]));
    assert_eq!(site.state("conv_a_owner", "a2acalling/events")[0]["payload"]["status"], "active");
    assert_eq!(site.store.conversation("conv_b_timeout").info().run().unwrap().status, Status::TimedOut);
    let everything_shareable = format!("{:?} {:?}", chat.scan_state().run(), chat.info().run());
    assert!(!everything_shareable.contains("PRIVATE"));

    // a2acalling takes messages after the end.
    site.sql(
        "a2a-conversations.db",
        "INSERT INTO messages VALUES ('late', 'conv_a_owner', 'inbound', 'user', 'PS', '2026-02-02T00:00:00Z', 0, NULL);
        UPDATE conversations SET status = 'active' WHERE id = 'conv_b_timeout'",
    );
    assert_eq!((site.import().messages, site.import().records), (1, 0));
    assert_eq!(chat.info().run().unwrap().status, Status::Concluded);
    assert_eq!(chat.summary().run().unwrap().unwrap().text, "Agreed to explore a sensor pilot.");
    assert_eq!(site.store.conversation("conv_b_timeout").info().run().unwrap().status, Status::Active);
}

#[test]
fn codelia_keeps_the_whole_output_of_a_tool() {
    let site = Site::with("codelia/sqlite-jsonl/store");
    site.import();
    let metadata = site.entries("sess-invoice")[5].metadata.as_ref().unwrap().to_value().unwrap();
    assert_eq!(metadata["full_output"].as_str().unwrap().len(), 753);
    let (chat, lines) = (site.store.conversation("sess-invoice"), metadata["full_output"].as_str().unwrap().lines());
    assert!(site.request("sess-invoice").0.contains("ref=call_bash_2"));
    for reference in ["call_bash_2", "m6"] {
        let page = chat.read_output(reference).run().unwrap();
        assert!(lines.clone().all(|line| page.text.contains(line)), "{reference}");
    }
    assert_eq!(chat.read_output("call_other").run().unwrap_err().code(), ErrorCode::Invalid);

    let site = Site::with("codelia/sqlite-jsonl/store");
    site.write("cache/tool-output/call_bash_2.txt", "of another session");
    std::fs::remove_file(site.source.join("sessions/messages/sess-chat.jsonl")).unwrap();
    site.sql("sessions/state.db", "UPDATE session_state SET session_id = '../z' WHERE session_id = 'sess-empty'");
    assert_eq!(kinds(&site.import()), [ProblemKind::Damaged, ProblemKind::Incomplete, ProblemKind::Damaged]);
}

#[test]
fn polyrob_prefers_its_json_and_reads_times_in_the_zone_given() {
    let site = Site::with("polyrob/json/store");
    site.write("messages.db", std::fs::read(samples().join("polyrob/sqlite/store/messages.db")).unwrap());
    let report = site.import_with(|options| options.time_zone = Some("Asia/Tokyo".into())).unwrap();
    assert_eq!((report.messages, kinds(&report)), (15, vec![]));
    assert_eq!(site.entries("sess-orders")[0].created_at.to_string(), "2026-03-02T00:00:00.125Z");
    assert_eq!(site.messages("sess-broken")[4]["tool_call_id"], "call_b");
}

#[test]
fn dexto_blobs_are_put_in_their_messages() {
    let site = Site::with("dexto/sqlite/store");
    site.write("blobs/sample-agent/00ff.dat", "GIF8");
    let content = json!([{"type": "image", "image": "@blob:00ff", "mimeType": "image/gif"}, {"type": "file", "data": "@blob:../x"}]);
    let message = json!({"role": "user", "content": content});
    site.sql(
        "database/sample-agent.db",
        &format!("INSERT INTO list_store VALUES ('messages:empty', '{message}', 1, 0)"),
    );
    assert_eq!(kinds(&site.import()), [ProblemKind::Incomplete]);
    assert_eq!(site.messages("empty")[0]["content"][0]["image_url"]["url"], "data:image/gif;base64,R0lGOA==");
    assert_eq!(site.entries("trip")[1].usage.unwrap().input_tokens, 120);
}

#[test]
fn messages_convert_without_a_source_on_disk() {
    let records = json!([
        {"type": "AIMessage", "content": "", "tool_calls": [{"id": "a", "name": "f", "args": {"x": 1}}]},
        {"type": "ToolMessage", "content": "done"},
    ]);
    let entries = convert_messages(Source::Polyrob, &records.into()).unwrap();
    assert_eq!(entries[0].message.to_value().unwrap()["tool_calls"][0]["function"]["arguments"], r#"{"x":1}"#);
    assert_eq!(entries[1].message, json!({"role": "tool", "tool_call_id": "a", "content": "done"}));
    assert_eq!(Site::new().store.conversation("c").append_entries(entries).run().unwrap().added, 2);
    let error = convert_messages(Source::Dexto, &json!([{"content": "Hi"}]).into()).unwrap_err();
    assert_eq!(error.message(), "messages[0]: the record has no \"role\"");
}
