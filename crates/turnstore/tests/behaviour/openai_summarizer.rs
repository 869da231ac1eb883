//! The summarizer for OpenAI-compatible endpoints, against a server on loopback.

use std::time::Duration;

use serde_json::json;
use turnstore::{Conversation, Error, ErrorCode, Json, OpenaiSummarizer, Options, Store};

use crate::loopback::{Reply, Request, serve};
use crate::support::*;

const KEY: &str = "sk-test-0123456789";

fn completion(text: &str) -> Reply {
    Reply::Http(
        200,
        "",
        json!({"choices": [{"message": {"role": "assistant", "content": text}, "finish_reason": "stop"}]}),
    )
}

fn refusal(status: u16, header: &'static str) -> Reply {
    Reply::Http(status, header, json!({"error": {"message": format!("No, {KEY}.")}}))
}

fn summarizer(url: &str) -> OpenaiSummarizer {
    OpenaiSummarizer::new("small").base_url(url).api_key(KEY)
}

fn chat_with(options: Options) -> Conversation {
    let chat = Store::open_with(":memory:", options).unwrap().conversation("c");
    chat.append(vec![user("Can you do Friday?"), assistant("Yes.")]).run().unwrap();
    chat
}

/// The summary or the error, and the requests that it took.
fn summarize(replies: Vec<Reply>) -> (Result<String, Error>, Vec<Request>) {
    let (url, requests) = serve(replies);
    let outcome = chat_with(Options::default().summarizer(summarizer(&url))).summarize().run();
    (outcome.map(|summary| summary.unwrap().text), requests.try_iter().collect())
}

#[test]
fn the_shareable_summary_is_made_without_the_owner() {
    let private = "Here:\n```json\n{\"relevance\": \"high\", \"goals\": \"sell\", \"notes\": null, \"actionItems\": [\"Call\"]}\n```";
    let (url, requests) = serve(vec![completion("<think>Hm.</think> Friday it is."), completion(private)]);
    let options =
        json!({"summarizer": {"openai": {"model": "small", "base_url": url, "api_key": KEY, "settings": {"seed": 1}}}});
    let chat = chat_with(Json::from(options).decode().unwrap());

    let ending = chat.conclude().owner(json!({"floor_price": 90})).run().unwrap();
    assert_eq!(ending.summary.unwrap().text, "Friday it is.");
    let private = chat.private_summary().run().unwrap().unwrap();
    assert_eq!((private.relevance.as_deref(), private.goals), (Some("high"), vec!["sell".to_owned()]));
    assert_eq!(private.notes.unwrap(), r#"actionItems: ["Call"]"#);

    let [first, second] = [(); 2].map(|()| requests.try_recv().unwrap());
    assert!(first.head.starts_with("POST /v1/chat/completions ") && first.head.contains(&format!("Bearer {KEY}")));
    assert_eq!((&first.body["model"], &first.body["seed"]), (&json!("small"), &json!(1)));
    let holds =
        |request: &Request| ["Can you do Friday?", "floor_price"].map(|text| request.body.to_string().contains(text));
    assert_eq!((holds(&first), holds(&second)), ([true, false], [true, true]));
}

#[test]
fn a_refusal_that_quotes_the_owner_is_not_repeated() {
    let quoting = Reply::Http(400, "", json!({"error": {"message": "Cannot read: floor_price 90"}}));
    let (url, _requests) = serve(vec![completion("Friday it is."), quoting]);
    let chat = chat_with(Options::default().summarizer(summarizer(&url)));
    chat.conclude().owner(json!({"floor_price": 90})).run().unwrap();

    let error = chat.brief().run().unwrap().summary_error.unwrap();
    assert!(error.contains("400") && error.contains("private summary") && !error.contains("floor_price"), "{error}");
}

#[test]
fn the_shareable_summary_is_made_without_the_instructions() {
    let (url, requests) = serve(vec![completion("Friday it is."), completion("{}")]);
    let chat = chat_with(Options::default().summarizer(summarizer(&url)));
    chat.append(json!({"role": "system", "content": "Never go below ninety."})).run().unwrap();
    chat.conclude().owner(json!({})).run().unwrap();

    let holds: Vec<bool> = requests.try_iter().map(|request| request.body.to_string().contains("ninety")).collect();
    assert_eq!(holds, [false, true]);
}

#[test]
fn faults_that_may_pass_are_tried_twice_more() {
    const AT_ONCE: &str = "retry-after-ms: 1";
    for status in [408, 409, 429, 500, 503] {
        let (outcome, _) = summarize(vec![refusal(status, AT_ONCE), refusal(status, AT_ONCE), completion("Done.")]);
        assert_eq!(outcome.unwrap(), "Done.", "{status}");
    }
    let (outcome, requests) = summarize((0..4).map(|_| refusal(500, AT_ONCE)).collect());
    assert_eq!((code(outcome), requests.len()), (ErrorCode::Unavailable, 3));
}

#[test]
fn a_retry_waits_as_long_as_the_server_asks() {
    let (outcome, requests) = summarize(vec![refusal(429, "retry-after: 0.7"), Reply::HangUp, completion("Done.")]);
    assert_eq!(outcome.unwrap(), "Done.");
    assert!(requests[1].at - requests[0].at >= Duration::from_millis(700));
    assert!(requests[2].at - requests[1].at >= Duration::from_millis(750), "the backoff has doubled");
}

#[test]
fn other_faults_are_named_at_once_and_without_the_key() {
    let cut_off = json!({"choices": [{"message": {"content": "They"}, "finish_reason": "length"}]});
    for (reply, wanted, cause) in [
        (refusal(400, ""), ErrorCode::Invalid, "400 Bad Request: No, [key]."),
        (refusal(401, ""), ErrorCode::Unauthorized, "the API key is missing or wrong"),
        (refusal(307, "location: /elsewhere"), ErrorCode::Invalid, "307"),
        (refusal(500, "x-should-retry: false"), ErrorCode::Unavailable, "500"),
        (refusal(429, "retry-after: 3600"), ErrorCode::Unavailable, "429"),
        (refusal(503, "retry-after: Fri, 01 Jan 2100 00:00:00 GMT"), ErrorCode::Unavailable, "503"),
        (Reply::Http(429, "", json!({"error": {"code": "insufficient_quota"}})), ErrorCode::Unavailable, "429"),
        (Reply::Http(200, "", json!("<html>")), ErrorCode::Invalid, "no chat completion"),
        (Reply::Http(200, "", cut_off), ErrorCode::Invalid, "cut off"),
        (completion(""), ErrorCode::Invalid, "no text"),
    ] {
        let (outcome, requests) = summarize(vec![reply, completion("Too late.")]);
        let error = outcome.unwrap_err();
        assert_eq!((error.code(), requests.len()), (wanted, 1), "{error}");
        assert!(error.message().contains(cause) && !error.message().contains(KEY), "{error}");
    }
    assert!(!format!("{:?}", summarizer("http://127.0.0.1")).contains(KEY));
}

#[test]
fn a_silent_server_times_out_and_the_conversation_concludes() {
    let (url, _requests) = serve(vec![Reply::Silence]);
    let chat =
        chat_with(Options::default().summarizer(summarizer(&url).timeout(Duration::from_millis(200)).retries(0)));
    let error = chat.conclude().run().unwrap().summary_error.unwrap();
    assert!(error.contains("127.0.0.1 gave no answer: timeout"), "{error}");
}

#[test]
fn bad_settings_are_named() {
    let (url, _requests) = serve(vec![completion("Never asked for.")]);
    for (summarizer, cause) in [
        (summarizer(url.trim_start_matches("http://")), "base_url"),
        (summarizer(&url).api_key("two\nlines"), "api_key"),
        (summarizer(&url).settings(json!([1])), "settings"),
    ] {
        let error = chat_with(Options::default().summarizer(summarizer)).summarize().run().unwrap_err();
        assert!(error.code() == ErrorCode::Invalid && error.message().contains(cause), "{error}");
    }
}

#[test]
fn a_call_is_in_the_ledger_even_if_its_answer_is_of_no_use() {
    let choice = json!({"message": {"role": "assistant", "content": "Fri"}, "finish_reason": "length"});
    let cut = json!({"choices": [choice], "usage": {"prompt_tokens": 70, "completion_tokens": 1}});
    let (url, _requests) = serve(vec![Reply::Http(200, "", cut)]);
    let chat = chat_with(Options::default().summarizer(summarizer(&url)));
    assert_eq!(code(chat.summarize().run()), ErrorCode::Invalid);
    let billed = chat.usage().run().unwrap().remove(0);
    assert_eq!((billed.model.as_deref(), billed.calls, billed.input_tokens), (Some("small"), 1, 70));
}
