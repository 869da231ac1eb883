//! Random histories in every format, most of them damaged, and random options.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};
use turnstore_context::{Format, History, Note, Options, Pin, Profile};

use crate::support::{PDF, PNG, image, push, target, text};

#[derive(Clone, Debug)]
pub enum Piece {
    /// So many words.
    Text(usize),
    Blank(&'static str),
    Image,
    Call {
        id: &'static str,
        name: &'static str,
        arguments: &'static str,
    },
    Output {
        id: &'static str,
        name: &'static str,
        words: usize,
        is_error: bool,
        with_image: bool,
    },
    Reasoning {
        is_sealed: bool,
    },
    ServerCall,
}

#[derive(Clone, Debug)]
pub struct Said {
    pub format: Format,
    pub role: &'static str,
    pub pieces: Vec<Piece>,
    /// Picks item ids, cache markers and the like.
    pub variant: usize,
}

const FORMATS: &[Format] = &[
    Format::OpenaiChat,
    Format::OpenaiResponses,
    Format::Anthropic,
    Format::Gemini,
    Format::Langchain,
    Format::OpenaiAgentsJs,
    Format::AiSdk,
    Format::Bedrock,
    Format::PydanticAi,
];

fn said(format: impl Strategy<Value = Format>) -> impl Strategy<Value = Said> {
    let id = || {
        select(
            &[
                "a",
                "a",
                "a",
                "aB3dE5gH7",
                "aB3dE5gH7",
                "functions.f:0",
                "",
                "call_0123456789012345678901234567890123456789012345678901234567890123",
            ][..],
        )
    };
    let name = || select(&["f", "f", "f", "g", "bad name\0", ""][..]);
    let arguments = select(&["{}", r#"{"q":1}"#, r#"{"q":1}"#, r#"{"q":"#, "[1]", ""][..]);
    let words = || select(&[1, 1, 3, 60, 400][..]);
    let call = (id(), name(), arguments).prop_map(|(id, name, arguments)| Piece::Call { id, name, arguments });
    let output = (id(), name(), words(), prop::bool::weighted(0.2), prop::bool::weighted(0.2))
        .prop_map(|(id, name, words, is_error, with_image)| Piece::Output { id, name, words, is_error, with_image });
    let plain = || prop_oneof![6 => words().prop_map(Piece::Text), 1 => select(&["", " \n"][..]).prop_map(Piece::Blank), 1 => Just(Piece::Image)];
    let reasoning = prop::bool::weighted(0.7).prop_map(|is_sealed| Piece::Reasoning { is_sealed });
    let made = prop_oneof![4 => plain(), 6 => call, 3 => reasoning, 1 => Just(Piece::ServerCall)];
    let turn = prop_oneof![
        1 => (Just("system"), prop::collection::vec(plain(), 1..2)),
        3 => (Just("user"), prop::collection::vec(plain(), 0..3)),
        4 => (Just("user"), prop::collection::vec(prop_oneof![5 => output, 1 => plain()], 1..3)),
        5 => (Just("assistant"), prop::collection::vec(made, 0..4)),
    ];
    (format, turn, 0..12_usize).prop_map(|(format, (role, pieces), variant)| Said { format, role, pieces, variant })
}

/// In one format, or in all of them at once.
pub fn conversation() -> impl Strategy<Value = Vec<Said>> {
    let single = select(FORMATS).prop_flat_map(|format| prop::collection::vec(said(Just(format)), 1..14));
    prop_oneof![3 => single, 1 => prop::collection::vec(said(select(FORMATS)), 1..14)]
}

pub fn plain_options() -> impl Strategy<Value = Options> {
    (select(Profile::ALL), 0..6_usize).prop_map(|(profile, pick)| {
        let models: &[&str] = match profile {
            Profile::Anthropic => &["claude-haiku-4-5", "claude-opus-4-8"],
            Profile::Gemini => &["gemini-2.5-flash", "gemini-3-flash-preview"],
            Profile::Mistral => &["mistral-large-latest", "open-mixtral-8x7b"],
            Profile::Deepseek => &["deepseek-chat", "deepseek-reasoner"],
            Profile::Bedrock => &[
                "us.anthropic.claude-sonnet-4-5-v1:0",
                "amazon.nova-pro-v1:0",
                "meta.llama4-scout",
                "mistral.pixtral-large",
            ],
            Profile::Xai => &["grok-4.3", "grok-3-mini"],
            Profile::Groq => &["llama-3.3-70b-versatile", "meta-llama/llama-4-scout"],
            Profile::Openrouter => {
                &["anthropic/claude-sonnet-5", "google/gemini-3.6-flash", "mistralai/mistral-small", "openai/gpt-5.2"]
            }
            Profile::Local => &["gemma-3-12b-it", "gemma-2-9b", "Mistral-Small-3.2", "qwen3.5:9b"],
            Profile::OpenaiChat => &["gpt-4o", "gpt-5.5", "claude-sonnet-5", "gemini-3-pro", "kimi-k2.5"],
            _ => &["gpt-4o", "gpt-5.5"],
        };
        target(profile, models.get(pick).unwrap_or(&""))
    })
}

pub fn options() -> impl Strategy<Value = Options> {
    let flags = prop::array::uniform6(prop::bool::weighted(0.15));
    (plain_options(), prop::option::weighted(0.8, 40..2_500_u64), prop::option::weighted(0.1, 0..2_u64), flags)
        .prop_map(|(plain, budget, last_images, [dedupe, tools_as_text, merge, output_tools, is_unstored, cache])| {
            Options {
                budget,
                last_images,
                dedupe,
                tools_as_text,
                merge,
                output_tools,
                store: is_unstored.then_some(false),
                cache: cache.then_some(true),
                ..plain
            }
        })
}

/// Pins, notes, and drafts and transient messages among the entries, as the bits of `extras` say.
pub fn add_extras(history: &mut History, extras: u8) {
    for (bit, name, tail) in [(1, "system", false), (2, "task", false), (4, "memory", true)] {
        history.pins.extend((extras & bit > 0).then(|| Pin {
            name: name.into(),
            content: json!(name).into(),
            order: 0,
            tail,
        }));
    }
    for (bit, spent_after) in [(8, Some(2)), (16, None)] {
        history.notes.extend((extras & bit > 0).then(|| Note {
            id: bit.into(),
            origin: None,
            content: json!("note").into(),
            spent_after,
        }));
    }
    for entry in &mut history.entries {
        entry.partial = extras & 32 > 0 && entry.seq % 5 == 2;
        entry.transient = extras & 64 > 0 && entry.seq % 7 == 3;
        entry.sender = (extras & 128 > 0).then(|| format!("person {}", entry.seq % 2));
    }
}

/// The history, and for each message the marks that its texts and outputs begin with.
pub fn render(conversation: &[Said]) -> (History, Vec<Vec<String>>) {
    let (mut history, mut marks) = (History::default(), Vec::new());
    for (number, said) in conversation.iter().enumerate() {
        let mut writer = Writer { said, number, marks: Vec::new() };
        writer.payloads().into_iter().for_each(|payload| _ = push(&mut history, said.format, payload));
        marks.push(writer.marks);
    }
    (history, marks)
}

struct Writer<'a> {
    said: &'a Said,
    number: usize,
    marks: Vec<String>,
}

fn object_or_text(arguments: &str) -> Value {
    serde_json::from_str(arguments).unwrap_or_else(|_| arguments.into())
}

impl Writer<'_> {
    fn words(&mut self, count: usize) -> String {
        self.marks.push(format!("mark{}x{}z", self.number, self.marks.len()));
        format!("{}{} ", self.marks[self.marks.len() - 1], " tide".repeat(count))
    }

    fn payloads(&mut self) -> Vec<Value> {
        let Said { format, role, pieces, .. } = self.said;
        let mut each = |write: fn(&mut Self, &Piece) -> Option<Value>| {
            pieces.iter().filter_map(|piece| write(self, piece)).collect::<Vec<_>>()
        };
        match format {
            Format::OpenaiResponses | Format::OpenaiAgentsJs => each(Self::item),
            Format::Anthropic => vec![json!({"role": role, "content": each(Self::block)})],
            Format::Gemini => {
                vec![json!({"role": role.replace("assistant", "model"), "parts": each(Self::gemini_part)})]
            }
            Format::AiSdk => vec![json!({"id": "m", "role": role, "parts": each(Self::ui_part)})],
            Format::Bedrock => vec![json!({"role": role, "content": each(Self::converse_block)})],
            Format::PydanticAi => {
                let kind = if *role == "assistant" { "response" } else { "request" };
                vec![json!({"kind": kind, "parts": each(Self::pydantic_part)})]
            }
            Format::OpenaiChat => self.chat_messages(),
            _ => self.chat_messages().into_iter().map(to_langchain).collect(),
        }
    }

    fn chat_messages(&mut self) -> Vec<Value> {
        let (mut messages, mut content, mut calls) = (Vec::new(), Vec::new(), Vec::new());
        let mut message = json!({"role": self.said.role});
        for piece in &self.said.pieces {
            match *piece {
                Piece::Text(count) => content.push(text(&self.words(count))),
                Piece::Blank(blank) => content.push(text(blank)),
                Piece::Image => content.push(image(PNG)),
                Piece::Call { id, name, arguments } => {
                    calls.push(
                        json!({"id": id, "type": "function", "function": {"name": name, "arguments": arguments}}),
                    );
                }
                Piece::Output { id, words, with_image, .. } => {
                    let words = self.words(words);
                    let content = if with_image { json!([text(&words), image(PNG)]) } else { words.into() };
                    messages.push(json!({"role": "tool", "tool_call_id": id, "content": content}));
                }
                Piece::Reasoning { .. } => message["reasoning_content"] = "Hm.".into(),
                Piece::ServerCall => message["annotations"] = json!([]),
            }
        }
        if messages.is_empty() || !content.is_empty() {
            message["content"] = if content.is_empty() { Value::Null } else { content.into() };
            if !calls.is_empty() || self.said.variant == 0 {
                message["tool_calls"] = calls.into();
            }
            messages.push(message);
        }
        messages
    }

    fn item(&mut self, piece: &Piece) -> Option<Value> {
        let (role, is_js) = (self.said.role, self.said.format == Format::OpenaiAgentsJs);
        let item_id = |prefix: &str| match self.said.variant {
            0 => json!("__fake_id__"),
            1 | 2 => Value::Null,
            _ => json!(format!("{prefix}_{}", self.number)),
        };
        let (id, call_id) = (["msg", "fc", "rs", "ws"].map(item_id), if is_js { "callId" } else { "call_id" });
        let picture =
            json!({"type": "input_image", if is_js { "image" } else { "image_url" }: image(PNG)["image_url"]["url"]});
        let kind = if role == "assistant" && self.said.variant != 3 { "output_text" } else { "input_text" };
        let message = |part: Value| json!({"type": "message", "id": id[0], "role": role, "content": [part]});
        Some(match *piece {
            Piece::Text(count) => message(json!({"type": kind, "text": self.words(count)})),
            Piece::Blank(blank) => json!({"role": role, "content": blank}),
            Piece::Image => message(picture),
            Piece::Call { id: own, name, arguments } => {
                json!({"type": "function_call", "id": id[1], call_id: own, "name": name, "arguments": arguments})
            }
            Piece::Output { id, words, with_image, .. } => {
                let words = self.words(words);
                let output =
                    if with_image { json!([{"type": "input_text", "text": words}, picture]) } else { words.into() };
                json!({"type": if is_js { "function_call_result" } else { "function_call_output" }, call_id: id, "output": output})
            }
            Piece::Reasoning { is_sealed } => {
                json!({"type": "reasoning", "id": id[2], "encrypted_content": is_sealed.then_some("c2VhbA==")})
            }
            Piece::ServerCall => json!({"type": "web_search_call", "id": id[3], "action": {"query": "tides"}}),
        })
    }

    fn block(&mut self, piece: &Piece) -> Option<Value> {
        let label = if self.said.variant == 0 { "image/jpeg" } else { "image/png" };
        let picture = json!({"type": "image", "source": {"type": "base64", "media_type": label, "data": PNG}});
        let mut block = match *piece {
            Piece::Text(count) => text(&self.words(count)),
            Piece::Blank(blank) => text(blank),
            Piece::Image => picture,
            Piece::Call { id, name, arguments } => {
                json!({"type": "tool_use", "id": id, "name": name, "input": object_or_text(arguments)})
            }
            Piece::Output { id, words, is_error, with_image, .. } => {
                let words = if words == 3 { String::new() } else { self.words(words) };
                let content = if with_image { json!([text(&words), picture]) } else { words.into() };
                json!({"type": "tool_result", "tool_use_id": id, "content": content, "is_error": is_error})
            }
            Piece::Reasoning { is_sealed } => {
                json!({"type": "thinking", "thinking": "Hm.", "signature": if is_sealed { "c2VhbA==" } else { "" }})
            }
            Piece::ServerCall => {
                json!({"type": "server_tool_use", "id": "srvtoolu_1", "name": "web_search", "input": {}})
            }
        };
        if self.said.variant > 7 {
            block["cache_control"] =
                json!({"type": "ephemeral", "ttl": if self.said.variant > 9 { "1h" } else { "5m" }});
        }
        Some(block)
    }

    fn gemini_part(&mut self, piece: &Piece) -> Option<Value> {
        let picture = json!({"inlineData": {"mimeType": "image/png", "data": PNG}});
        let (variant, signature) = (self.said.variant, (self.said.variant > 4).then_some("c2VhbA=="));
        let own = |id: &'static str| Some(id).filter(|id| !id.is_empty() && variant > 2);
        Some(match *piece {
            Piece::Text(count) => json!({"text": self.words(count)}),
            Piece::Blank(blank) => json!({"text": blank}),
            Piece::Image => picture,
            Piece::Call { id, name, arguments } => {
                let call = json!({"id": own(id), "name": name, "args": object_or_text(arguments)});
                json!({if variant == 0 { "function_call" } else { "functionCall" }: call, "thoughtSignature": signature})
            }
            Piece::Output { id, name, words, is_error, with_image } => {
                let response = json!({if variant == 1 { "$ref" } else if is_error { "error" } else { "output" }: self.words(words)});
                json!({"functionResponse": {"id": own(id), "name": name, "response": response, "parts": with_image.then_some([picture])}})
            }
            Piece::Reasoning { .. } => json!({"text": "Hm.", "thought": true, "thoughtSignature": signature}),
            Piece::ServerCall => json!({"executableCode": {"language": "PYTHON", "code": "1"}}),
        })
    }

    fn converse_block(&mut self, piece: &Piece) -> Option<Value> {
        let picture =
            json!({"image": {"format": if self.said.variant == 0 { "jpeg" } else { "png" }, "source": {"bytes": PNG}}});
        Some(match *piece {
            Piece::Text(count) => json!({"text": self.words(count)}),
            Piece::Blank(blank) => json!({"text": blank}),
            Piece::Image if self.said.variant > 7 => {
                json!({"document": {"format": "pdf", "name": "a.pdf", "source": {"bytes": PDF}}})
            }
            Piece::Image => picture,
            Piece::Call { id, name, arguments } => {
                json!({"toolUse": {"toolUseId": id, "name": name, "input": object_or_text(arguments)}})
            }
            Piece::Output { id, words, is_error, with_image, .. } => {
                let said = if self.said.variant > 5 {
                    json!({"json": {"a": self.words(words)}})
                } else {
                    json!({"text": self.words(words)})
                };
                let content: Vec<Value> = [said].into_iter().chain(with_image.then_some(picture)).collect();
                json!({"toolResult": {"toolUseId": id, "content": content, "status": if is_error { "error" } else { "success" }}})
            }
            Piece::Reasoning { is_sealed } => {
                json!({"reasoningContent": {"reasoningText": {"text": "Hm.", "signature": is_sealed.then_some("c2VhbA==")}}})
            }
            Piece::ServerCall => json!({"cachePoint": {"type": "default"}}),
        })
    }

    fn pydantic_part(&mut self, piece: &Piece) -> Option<Value> {
        let picture = json!({"kind": "binary", "media_type": "image/png", "data": PNG});
        let (text_kind, image_kind) = match self.said.role {
            "system" => ("system-prompt", "user-prompt"),
            "user" => ("user-prompt", "user-prompt"),
            _ => ("text", "file"),
        };
        Some(match *piece {
            Piece::Text(count) => json!({"part_kind": text_kind, "content": self.words(count)}),
            Piece::Blank(blank) => json!({"part_kind": text_kind, "content": blank}),
            Piece::Image => json!({"part_kind": image_kind, "content": picture}),
            Piece::Call { id, name, arguments } => {
                json!({"part_kind": "tool-call", "tool_call_id": id, "tool_name": name, "args": arguments})
            }
            Piece::Output { id, name, words, is_error, with_image } => {
                let content = if with_image { json!([self.words(words), picture]) } else { self.words(words).into() };
                let kind = if is_error && !with_image { "retry-prompt" } else { "tool-return" };
                json!({"part_kind": kind, "tool_call_id": id, "tool_name": name, "content": content})
            }
            Piece::Reasoning { is_sealed } => {
                json!({"part_kind": "thinking", "content": "Hm.", "provider_name": "anthropic", "signature": is_sealed.then_some("c2VhbA==")})
            }
            Piece::ServerCall => {
                json!({"part_kind": "builtin-tool-call", "tool_name": "web_search", "args": {"query": "tides"}})
            }
        })
    }

    fn ui_part(&mut self, piece: &Piece) -> Option<Value> {
        Some(match *piece {
            Piece::Text(count) | Piece::Output { words: count, .. } => text(&self.words(count)),
            Piece::Blank(blank) => text(blank),
            Piece::Image => json!({"type": "file", "mediaType": "image/png", "url": image(PNG)["image_url"]["url"]}),
            Piece::Call { id, name, arguments } => {
                let state = ["input-streaming", "input-available", "approval-requested"].get(self.said.variant);
                let output = state.is_none().then(|| self.words(60));
                json!({
                    "type": format!("tool-{name}"), "toolCallId": id, "input": object_or_text(arguments),
                    "state": state.unwrap_or(&"output-available"), "output": output,
                })
            }
            Piece::Reasoning { is_sealed } => {
                json!({"type": "reasoning", "text": "Hm.", "providerMetadata": is_sealed.then(|| json!({"anthropic": {"signature": "c2VhbA=="}}))})
            }
            Piece::ServerCall => json!({"type": "step-start"}),
        })
    }
}

fn to_langchain(message: Value) -> Value {
    let kind = message["role"].as_str().unwrap().replace("user", "human").replace("assistant", "ai");
    let to_call = |call: &Value| {
        let args = object_or_text(call["function"]["arguments"].as_str().unwrap());
        json!({"id": call["id"], "name": call["function"]["name"], "args": args})
    };
    let calls: Vec<Value> = message["tool_calls"].as_array().into_iter().flatten().map(to_call).collect();
    json!({"type": kind, "data": {"content": message["content"], "tool_calls": calls, "tool_call_id": message["tool_call_id"]}})
}
