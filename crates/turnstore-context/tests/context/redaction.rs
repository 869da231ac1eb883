//! Redaction: what it must find, and what it must leave alone. The credentials here are invented.

use serde_json::json;
use turnstore_context::{Format, Json, Redactor};

use crate::support::*;

const MARK: &str = "<secret>redacted</secret>";

fn redactor() -> Redactor {
    Redactor::new(&[("SHORT".into(), "secret".into()), ("DB".into(), "secret \"ship\"".into())]).unwrap()
}

#[test]
fn credential_shapes_are_replaced_and_their_names_stay() {
    let shapes = Redactor::new(&[]).unwrap();
    let key = ["sk", "proj", "4fQx81LmZr07TbVw92Kd"].join("-");
    let pem = ["-----BEGIN RSA PRIVATE", " KEY-----\nMIIEabc\n-----END RSA PRIVATE KEY-----"].concat();
    for (before, secret, after) in [
        ("MY_API_KEY=", "abcdefghij", " next"),
        ("export DB_PASSWORD='", "hunter2!", "'"),
        ("{\"password\": \"", "swordfish", "\"}"),
        ("password: ", "hunter22", "\n"),
        ("?access_token=", "a1b2c3d4e5", "&page=2"),
        ("Authorization: Basic ", "YW5hOmh1bnRlcjI=", ""),
        ("Authorization: Bearer ", "abc.DEF-123_456", ""),
        ("postgres://ana:", "hunter2", "@db/app"),
        ("use ", &key, "."),
        ("id ", &["AKIA", "ABCDEFGH12345678"].concat(), ""),
        ("", &["rob", "0123456789abcdefgh"].join("_"), ""),
        ("key:\n", &pem, "\n"),
    ] {
        let expected = format!("{before}{MARK}{after}");
        assert_eq!(shapes.redact_text(&format!("{before}{secret}{after}")), expected);
        assert_eq!(shapes.redact_text(&expected), expected);
    }
}

#[test]
fn ordinary_code_and_prose_are_left_alone() {
    let shapes = Redactor::new(&[]).unwrap();
    for text in [
        "token = get_token()",
        "self.password = password",
        "api_key = os.environ[\"API_KEY\"]",
        "client = Client(api_key=settings.api_key, token=session_id)",
        "const token = process.env.TOKEN;",
        "password: Optional[str] = None",
        "interface A { token: string; secret: boolean }",
        "if token == expected_value:",
        "API_KEY=${API_KEY} TOKEN=$GITHUB_TOKEN",
        "max_tokens=100000, next_page_token=a1b2c3d4",
        "let secret = Secret::new(bytes);",
        "Use Bearer authentication, and task-management-dashboard-v2 or sk-learn-style-estimators.",
        "commit 3fdba35f04dc8c462986c992bcf875546257113072a909c162f7e470e581e278",
        "https://example.org:8080/a@b",
    ] {
        assert_eq!(shapes.redact_text(text), text);
    }
}

#[test]
fn registered_values_are_named_and_the_longest_wins() {
    let once = redactor().redact_text("a secret \"ship\" and a secret");
    assert_eq!(once, "a <secret>DB</secret> and a <secret>SHORT</secret>");
    assert_eq!(redactor().redact_text(&once), once);
    assert!(!format!("{:?}", redactor()).contains("ship"));
    assert!(Redactor::new(&[("PIN".into(), " ".into())]).unwrap_err().message().contains("PIN"));
}

#[test]
fn arguments_are_redacted_at_any_depth_and_still_parse() {
    let arguments = |value: &str, password: &str| json!({"id": [{"data": value}], "password": password}).to_string();
    let redacted = redactor()
        .redact_message(&call("a", "f", &arguments("secret \"ship\"", "open sesame")).into(), Format::OpenaiChat);
    assert_eq!(redacted.unwrap(), call("a", "f", &arguments("<secret>DB</secret>", MARK)));
}

#[test]
fn signed_blocks_ids_media_and_the_rest_of_the_text_stay() {
    let thinking = json!({"type": "thinking", "thinking": "a secret", "signature": "secret"});
    let use_with = |input: &str| json!({"type": "tool_use", "id": "secret", "name": "f", "input": {"type": "thinking", "signature": input}});
    let message = |input| assistant(json!([thinking, image("AAsecretAA"), use_with(input)]));
    assert_eq!(
        redactor().redact_message(&message("secret").into(), Format::Anthropic).unwrap(),
        message("<secret>SHORT</secret>")
    );

    let odd: Json = r#"{"a": "\ud83d", "n": 1e999, "b": "s\u0065cret"}"#.parse().unwrap();
    assert_eq!(
        redactor().redact_json(&odd).unwrap().as_str(),
        r#"{"a": "\ud83d", "n": 1e999, "b": "<secret>SHORT</secret>"}"#
    );
}

#[test]
fn a_draft_holds_no_start_of_a_secret_wherever_it_is_cut() {
    let value = "w\u{f6}rd\"pass-w\u{f6}rd";
    let redactor = Redactor::new(&[("DB".into(), value.into())]).unwrap();
    let draft = |message: serde_json::Value| redactor.redact_draft(&message.into(), Format::OpenaiChat).unwrap();
    let key = ["AIza", &"Sy7".repeat(12)[..35]].concat();
    let arguments = json!({"to": value}).to_string();
    for (whole, start) in [
        (format!("Use {value} now"), "w\u{f6}rd"),
        (format!("Use {key} now"), "AIzaS"),
        ("postgres://ana:hunter2@db".to_owned(), ":h"),
        (arguments, "w\u{f6}rd"),
    ] {
        for end in (0..=whole.len()).filter(|end| whole.is_char_boundary(*end)) {
            for stored in [draft(assistant(&whole[..end])), draft(call("a", "f", &whole[..end]))] {
                assert!(!stored.as_str().contains(start), "{stored}");
            }
        }
    }
    assert_eq!(draft(assistant("Nothing to hide")), assistant("Nothing to hide"));
    let finished = assistant("A w\u{f6}rd");
    assert_eq!(redactor.redact_message(&finished.clone().into(), Format::OpenaiChat).unwrap(), finished);
}

#[test]
fn a_private_key_that_is_cut_short_takes_no_text_with_it() {
    let begin = ["-----BEGIN PRIVATE", " KEY-----\n", &"MIIE".repeat(10)].concat();
    let text = format!("{begin} (cut), and then {begin}\n-----END PRIVATE KEY-----");
    assert_eq!(Redactor::new(&[]).unwrap().redact_text(&text), format!("{MARK} (cut), and then {MARK}"));
}

#[test]
fn an_image_in_an_output_is_not_damaged() {
    let picture = json!({"type": "input_image", "image_url": "data:image/png;base64,AAsecretAA"});
    let output = json!({"type": "function_call_output", "call_id": "a", "output": [picture]});
    assert_eq!(redactor().redact_message(&output.clone().into(), Format::OpenaiResponses).unwrap(), output);
}
