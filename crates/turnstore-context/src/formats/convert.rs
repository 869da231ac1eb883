//! Payloads in another format, without repair.

use crate::model::calls::{made_id, pair};
use crate::model::{Body, Message, Part, Speaker};
use crate::{Format, Json, Result, formats};

/// Converts messages, leaving those that are already in the format `to` untouched.
///
/// Opaque messages are left out, and so is reasoning that another provider made. Asking for the opaque format gives
/// every payload as it is.
pub fn convert(messages: &[(Format, Json)], to: Format) -> Result<Vec<Json>> {
    if to == Format::Opaque || messages.iter().all(|(format, _)| *format == to) {
        return Ok(messages.iter().map(|(_, payload)| payload.clone()).collect());
    }
    let mut decoded = Vec::new();
    for (seq, (format, payload)) in (1..).zip(messages) {
        decoded.extend(formats::decode(payload, *format).into_iter().map(|message| Message { seq, ..message }));
    }
    name_both_halves(&mut decoded, to);

    let mut converted = Vec::new();
    let mut decoded = decoded.into_iter().peekable();
    let mut run: Vec<Message> = Vec::new();
    for (seq, (format, payload)) in (1..).zip(messages) {
        let own = std::iter::from_fn(|| decoded.next_if(|message| message.seq == seq));
        if *format == to {
            own.for_each(drop);
            converted.extend(encode_run(std::mem::take(&mut run), to));
            converted.push(payload.clone());
        } else {
            own.for_each(|message| add_to_run(message, &mut run, to));
        }
    }
    converted.extend(encode_run(run, to));
    Ok(converted)
}

/// Formats differ in whether a result carries the call's id, its name or both.
fn name_both_halves(messages: &mut [Message], to: Format) {
    for pair in pair(messages) {
        let seq = messages[pair.call.message].seq;
        let Body::Call(call) = &mut messages[pair.call.message].parts[pair.call.part].body else { continue };
        if call.id.is_empty() && to != Format::Gemini {
            call.id = made_id(&format!("{seq} {} {}", pair.call.part, call.name));
        }
        let call = call.clone();
        if let Some(Body::Output(output)) = pair.output.map(|at| &mut messages[at.message].parts[at.part].body) {
            (output.id, output.name) = (call.id, call.name);
            output.freeform = call.shape == crate::model::Arguments::Freeform;
        }
    }
}

/// Joins the items of one step, and the results of one step, which most formats keep in one message.
fn add_to_run(mut message: Message, run: &mut Vec<Message>, to: Format) {
    let issuer = if to == Format::OpenaiAgentsJs { Format::OpenaiResponses } else { to };
    let is_readable = |part: &Part| matches!(to, Format::AiSdk | Format::PydanticAi) && !part.describe().is_empty();
    message.parts.retain(|part| !part.is_reasoning() || part.native_in(issuer).is_some() || is_readable(part));
    if !message.parts.is_empty() && message.parts.iter().all(|part| part.call().is_some() || part.text().is_some()) {
        let has_calls = message.has_calls();
        message.parts.retain(|part| !has_calls || part.text().is_none_or(|text| !text.is_empty()));
    }
    let continues = |last: &Message| match message.speaker {
        _ if issuer == Format::OpenaiResponses => false,
        Speaker::Assistant => last.speaker == Speaker::Assistant && last.format == Format::OpenaiResponses,
        _ => message.has_outputs() && last.parts.iter().all(|part| part.output().is_some()),
    };
    match run.last_mut() {
        _ if message.parts.is_empty() => {}
        Some(last) if continues(last) => last.parts.append(&mut message.parts),
        _ => run.push(message),
    }
}

fn encode_run(run: Vec<Message>, to: Format) -> impl Iterator<Item = Json> {
    let mut wire = Vec::new();
    run.iter().for_each(|message| formats::encode(message, to, &mut wire));
    wire.into_iter().map(Json::from)
}
