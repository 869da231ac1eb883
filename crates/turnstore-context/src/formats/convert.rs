//! Payloads in another format, without repair.

use std::sync::LazyLock;

use serde_json::Value;

use crate::model::calls::{made_id, pair};
use crate::model::{Body, Message, Part, Speaker};
use crate::{Format, Json, Result, Role, formats};

/// A [`Converter`] takes about so many messages or bytes at a time.
const PIECE: (usize, usize) = (256, 1 << 20);
/// The most steps whose calls wait for a result in a later piece.
const OPEN_STEPS: usize = 256;

/// Converts messages, leaving those that are already in the format `to` untouched.
///
/// Opaque messages are left out, and so is reasoning that another provider made. Asking for the opaque format gives
/// every payload as it is.
pub fn convert(messages: &[(Format, Json)], to: Format) -> Result<Vec<Json>> {
    Ok(convert_placed(messages, to)?.into_iter().map(|(_, message)| message).collect())
}

/// The same, and with each message the index of the given one that it begins at.
pub fn convert_placed(messages: &[(Format, Json)], to: Format) -> Result<Vec<(usize, Json)>> {
    if to == Format::Opaque || messages.iter().all(|(format, _)| *format == to) {
        return Ok(messages.iter().map(|(_, payload)| payload.clone()).enumerate().collect());
    }
    Ok(convert_piece(messages, to, 1, &mut Vec::new()))
}

/// Converts a history of any length as [`convert`] does, a piece at a time.
pub struct Converter {
    to: Format,
    piece: Vec<(Format, Json)>,
    bytes: usize,
    first_seq: u64,
    open_steps: Vec<Message>,
    /// Whether the model's next message may join the last one.
    is_in_reply: bool,
}

impl Converter {
    /// One that has taken nothing yet.
    pub fn new(to: Format) -> Self {
        Self { to, piece: Vec::new(), bytes: 0, first_seq: 1, open_steps: Vec::new(), is_in_reply: false }
    }

    /// Takes the next message, and gives the converted ones that nothing later can change.
    pub fn push(&mut self, format: Format, role: Role, payload: Json) -> Vec<Json> {
        if format == Format::Opaque && self.to != Format::Opaque {
            // It is left out, so only its place is kept.
            static NOTHING: LazyLock<Json> = LazyLock::new(|| Value::Null.into());
            match self.piece.is_empty() {
                true => self.first_seq += 1,
                false => self.piece.push((format, NOTHING.clone())),
            }
            return Vec::new();
        }
        let begins_message = role == Role::User || role == Role::Assistant && !self.is_in_reply;
        let is_full = self.piece.len() >= PIECE.0 || self.bytes >= PIECE.1;
        let done = if is_full && (begins_message || self.to == Format::Opaque) { self.finish() } else { Vec::new() };
        if format != Format::Opaque {
            // The AI SDK has all the steps of a turn in one message.
            let is_item = matches!(format, Format::OpenaiResponses | Format::OpenaiAgentsJs);
            self.is_in_reply = format != self.to && (self.to == Format::AiSdk || role == Role::Assistant && is_item);
        }
        self.bytes += payload.as_str().len();
        self.piece.push((format, payload));
        done
    }

    /// Gives the rest.
    pub fn finish(&mut self) -> Vec<Json> {
        let (piece, first_seq) = (std::mem::take(&mut self.piece), self.first_seq);
        (self.bytes, self.first_seq) = (0, first_seq + piece.len() as u64);
        if self.to == Format::Opaque {
            return piece.into_iter().map(|(_, payload)| payload).collect();
        }
        convert_piece(&piece, self.to, first_seq, &mut self.open_steps)
            .into_iter()
            .map(|(_, message)| message)
            .collect()
    }
}

/// `open_steps` has the calls of earlier pieces that have no result, and gets those of this one.
fn convert_piece(
    messages: &[(Format, Json)],
    to: Format,
    first_seq: u64,
    open_steps: &mut Vec<Message>,
) -> Vec<(usize, Json)> {
    // A user's message between them keeps the steps apart.
    let between = || Message::new(Speaker::User, Format::Opaque, Vec::new());
    let mut decoded: Vec<_> = open_steps.drain(..).flat_map(|step| [step, between()]).collect();
    let earlier = decoded.len();
    for (seq, (format, payload)) in (first_seq..).zip(messages) {
        decoded.extend(formats::decode(payload, *format).into_iter().map(|message| Message { seq, ..message }));
    }
    *open_steps = name_both_halves(&mut decoded, to);
    open_steps.drain(..open_steps.len().saturating_sub(OPEN_STEPS));

    let mut converted = Vec::new();
    let mut decoded = decoded.into_iter().skip(earlier).peekable();
    let mut run: Vec<Message> = Vec::new();
    for (seq, (format, payload)) in (first_seq..).zip(messages) {
        let own = std::iter::from_fn(|| decoded.next_if(|message| message.seq == seq));
        if *format == to {
            own.for_each(drop);
            converted.extend(encode_run(std::mem::take(&mut run), to));
            converted.push((seq as usize - 1, payload.clone()));
        } else {
            own.for_each(|message| add_to_run(message, &mut run, to));
        }
    }
    converted.extend(encode_run(run, to));
    converted
}

/// Formats differ in whether a result carries the call's id, its name or both. Gives the calls that have no result, by step.
fn name_both_halves(messages: &mut [Message], to: Format) -> Vec<Message> {
    let (mut open, mut open_step) = (Vec::new(), None);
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
        } else {
            if open_step.replace(pair.step) != Some(pair.step) {
                open.push(Message { seq, ..Message::new(Speaker::Assistant, Format::Opaque, Vec::new()) });
            }
            open.last_mut().into_iter().for_each(|step| step.parts.push(Part::new(Body::Call(call.clone()))));
        }
    }
    open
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

fn encode_run(run: Vec<Message>, to: Format) -> impl Iterator<Item = (usize, Json)> {
    let (mut wire, mut places, mut lost) = (Vec::new(), Vec::new(), Vec::new());
    for message in &run {
        formats::encode(message, to, &mut wire);
        lost.push(formats::integers_lost(std::slice::from_ref(message), &wire[places.len()..]));
        places.resize(wire.len(), (message.seq as usize - 1, lost.len() - 1));
    }
    places.into_iter().zip(wire).map(move |((place, source), value)| (place, lost[source].encode(&value)))
}
