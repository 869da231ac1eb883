//! The one model that every format decodes into and encodes from.
//!
//! A message keeps its stored text until something edits it, and a part keeps the fields that the model has no place
//! for. So a request in the history's own format loses nothing.

mod media;
mod text;

use std::sync::Arc;

use serde_json::{Map, Value};

pub(crate) use media::{Media, MediaKind, Source};
pub(crate) use text::{Text, join_texts};

use crate::{Format, Json};

pub(crate) type Object = Map<String, Value>;

/// The side of the exchange. Tool results are on the user's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Speaker {
    System,
    User,
    Assistant,
}

/// Why a message is in a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    History,
    Transient,
    Pin,
    Summary,
    Note,
    Filler,
}

/// A broken rule that decoding met, and that encoding mends: the rule's id, and what was done.
pub(crate) type Flaw = (&'static str, &'static str);

#[derive(Clone, Debug)]
pub(crate) struct Message {
    pub speaker: Speaker,
    pub parts: Vec<Part>,
    /// The format of `raw` and `fields`. It is opaque for a message that turnstore made.
    pub format: Format,
    /// The stored text, for as long as it says the same as the rest.
    pub raw: Option<Json>,
    /// The fields beside the content.
    pub fields: Option<Arc<Object>>,
    pub flaws: Vec<Flaw>,
    /// Whether `raw` spells Gemini's names in snake_case.
    pub snake_case: bool,
    /// The entry that it came from, or 0.
    pub seq: u64,
    pub purpose: Purpose,
}

impl Message {
    pub fn new(speaker: Speaker, format: Format, parts: Vec<Part>) -> Self {
        let (raw, fields, flaws) = (None, None, Vec::new());
        Self { speaker, parts, format, raw, fields, flaws, snake_case: false, seq: 0, purpose: Purpose::History }
    }

    /// A message that is not in the log.
    pub fn made(speaker: Speaker, purpose: Purpose, parts: Vec<Part>) -> Self {
        Self { purpose, ..Self::new(speaker, Format::Opaque, parts) }
    }

    /// A message from the same entry, with other parts and none of its fields.
    pub fn sibling(&self, speaker: Speaker, parts: Vec<Part>) -> Self {
        Self { seq: self.seq, purpose: self.purpose, ..Self::new(speaker, self.format, parts) }
    }

    pub fn with_fields(mut self, fields: Object) -> Self {
        self.fields = (!fields.is_empty()).then(|| Arc::new(fields));
        self
    }

    /// The parts, to change them. The stored text no longer stands for the message.
    pub fn edit(&mut self) -> &mut Vec<Part> {
        self.raw = None;
        &mut self.parts
    }

    pub fn field(&self, key: &str) -> Option<&Value> {
        self.fields.as_ref()?.get(key).filter(|value| !value.is_null())
    }

    /// A copy of the fields, if they belong in `format`.
    pub fn fields_for(&self, format: Format) -> Object {
        self.fields.as_deref().filter(|_| self.format == format).cloned().unwrap_or_default()
    }

    pub fn calls(&self) -> impl Iterator<Item = &Call> {
        self.parts.iter().filter_map(Part::call)
    }

    pub fn has_calls(&self) -> bool {
        self.calls().next().is_some()
    }

    pub fn has_outputs(&self) -> bool {
        self.parts.iter().any(|part| part.output().is_some())
    }

    /// Whether a person says something here, as against tools alone.
    pub fn is_user_input(&self) -> bool {
        let answers = |part: &Part| part.output().is_some() || matches!(part.link(), Some(Link::Closes(_)));
        let speaks = |part: &Part| part.text().is_some_and(|text| !text.is_blank());
        self.speaker == Speaker::User && (!self.parts.iter().any(answers) || self.parts.iter().any(speaks))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Part {
    pub body: Body,
    /// For text, calls and outputs, the fields that `body` has no place for. For the rest, the whole part.
    pub native: Option<Arc<Native>>,
    pub place: Place,
}

#[derive(Clone, Debug)]
pub(crate) struct Native {
    pub format: Format,
    pub object: Object,
}

/// Where a part is stored: its entry, and its position among the entry's parts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Place {
    pub seq: u64,
    pub index: usize,
}

#[derive(Clone, Debug)]
pub(crate) enum Body {
    Text(Text),
    Media(Arc<Media>),
    Call(Call),
    Output(Output),
    /// The readable part of reasoning. Whatever seals it is in the native part.
    Reasoning(Text),
    Other(Arc<Other>),
}

#[derive(Clone, Debug)]
pub(crate) struct Call {
    /// Empty where the format gave none.
    pub id: Arc<str>,
    pub name: Arc<str>,
    pub arguments: Text,
    pub shape: Arguments,
    pub awaiting_approval: bool,
    /// Shared with its output, once they are paired.
    pub pair: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arguments {
    /// A JSON object.
    Object,
    /// Meant as a JSON object, and not one.
    Malformed,
    /// The plain text of a custom tool.
    Freeform,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Output {
    pub id: Arc<str>,
    pub name: Arc<str>,
    pub content: Vec<Part>,
    pub is_error: bool,
    /// Whether it answers a custom tool.
    pub freeform: bool,
    /// Gemini's response object, until the text is edited.
    pub response: Option<Arc<Value>>,
    pub pair: usize,
}

/// What only its own provider understands, such as a server tool's call or result.
#[derive(Clone, Debug)]
pub(crate) struct Other {
    pub kind: String,
    /// Its readable content, for any other reader.
    pub text: Text,
    /// The bytes of text that its unreadable content stands for.
    pub hidden_size: usize,
    pub link: Option<Link>,
}

/// One half of a pair that must be sent together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Link {
    Opens(String),
    Closes(String),
}

impl Part {
    pub fn new(body: Body) -> Self {
        Self { body, native: None, place: Place::default() }
    }

    pub fn from_text(text: impl Into<Text>) -> Self {
        Self::new(Body::Text(text.into()))
    }

    pub fn from_media(media: Media) -> Self {
        Self::new(Body::Media(Arc::new(media)))
    }

    pub fn with_native(mut self, format: Format, object: Object) -> Self {
        self.native = (!object.is_empty()).then(|| Arc::new(Native { format, object }));
        self
    }

    /// Text that takes this part's place.
    pub fn replaced_by(&self, text: impl Into<Text>) -> Self {
        Self { place: self.place, ..Self::from_text(text) }
    }

    pub fn native_in(&self, format: Format) -> Option<&Object> {
        self.native.as_ref().filter(|native| native.format == format).map(|native| &native.object)
    }

    /// A copy of the native fields, if they belong in `format`.
    pub fn fields_for(&self, format: Format) -> Object {
        self.native_in(format).cloned().unwrap_or_default()
    }

    pub fn field(&self, key: &str) -> Option<&Value> {
        self.native.as_ref()?.object.get(key).filter(|value| !value.is_null())
    }

    /// Sets a field for `format`, and forgets the fields of any other.
    pub fn set_field(&mut self, format: Format, key: &str, value: Value) {
        let mut object = self.fields_for(format);
        object.insert(key.to_owned(), value);
        self.native = Some(Arc::new(Native { format, object }));
    }

    pub fn remove_field(&mut self, key: &str) {
        if let Some(native) = self.native.as_mut().filter(|native| native.object.contains_key(key)) {
            Arc::make_mut(native).object.shift_remove(key);
        }
    }

    pub fn text(&self) -> Option<&Text> {
        if let Body::Text(text) = &self.body { Some(text) } else { None }
    }

    pub fn media(&self) -> Option<&Media> {
        if let Body::Media(media) = &self.body { Some(media) } else { None }
    }

    pub fn call(&self) -> Option<&Call> {
        if let Body::Call(call) = &self.body { Some(call) } else { None }
    }

    pub fn output(&self) -> Option<&Output> {
        if let Body::Output(output) = &self.body { Some(output) } else { None }
    }

    pub fn link(&self) -> Option<&Link> {
        if let Body::Other(other) = &self.body { other.link.as_ref() } else { None }
    }

    pub fn is_reasoning(&self) -> bool {
        matches!(self.body, Body::Reasoning(_))
    }

    /// What a reader who can take only text gets of it.
    pub fn describe(&self) -> String {
        match &self.body {
            Body::Text(text) | Body::Reasoning(text) => text.to_string(),
            Body::Media(media) => media.mark(),
            Body::Call(call) => format!("{} {}", call.name, call.arguments),
            Body::Output(output) => output.text(),
            Body::Other(other) if other.text.is_blank() => format!("[{}]", other.kind),
            Body::Other(other) => format!("[{}] {}", other.kind, other.text),
        }
    }
}

impl Call {
    /// A call whose arguments are JSON text, or a value. No arguments are an empty object.
    pub fn new(id: &str, name: &str, arguments: Value) -> Self {
        let (text, well_formed) = match arguments {
            Value::Null => ("{}".to_owned(), true),
            Value::String(text) => {
                let well_formed = text.trim_start().starts_with('{') && parse_object(&text).is_some();
                (text, well_formed)
            }
            other => (other.to_string(), other.is_object()),
        };
        let shape = if well_formed { Arguments::Object } else { Arguments::Malformed };
        Self { shape, ..Self::freeform(id, name, text) }
    }

    pub fn freeform(id: &str, name: &str, input: String) -> Self {
        let (id, name, arguments) = (id.into(), name.into(), input.into());
        Self { id, name, arguments, shape: Arguments::Freeform, awaiting_approval: false, pair: 0 }
    }

    /// The arguments as an object. Text that is no object is kept under a key.
    pub fn input(&self) -> Value {
        let key = match self.shape {
            Arguments::Object => return parse_object(&self.arguments).unwrap_or_default().into(),
            Arguments::Malformed if self.arguments.is_blank() => return Object::new().into(),
            Arguments::Malformed => "unparsed_arguments",
            Arguments::Freeform => "input",
        };
        serde_json::json!({ key: &*self.arguments })
    }
}

fn parse_object(text: &str) -> Option<Object> {
    serde_json::from_str(text).ok().or_else(|| match text.parse::<Json>().ok()?.to_value().ok()? {
        Value::Object(object) => Some(object),
        _ => None,
    })
}

impl Output {
    pub fn new(id: &str, name: &str, content: Vec<Part>) -> Self {
        Self { id: id.into(), name: name.into(), content, ..Self::default() }
    }

    /// The whole content as text, with marks for media.
    pub fn text(&self) -> String {
        self.content.iter().map(Part::describe).collect::<Vec<_>>().join("\n")
    }

    pub fn set_content(&mut self, content: Vec<Part>) {
        (self.content, self.response) = (content, None);
    }
}
