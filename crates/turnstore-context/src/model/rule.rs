//! The reasons for which a request differs from what is stored. `docs/provider-rules.md` gives their sources.

crate::named_enum! {
    /// A provider's rule, whose letter says which provider's, or a reason of turnstore's own.
    pub enum Rule as "rule" {
        /// Every call is answered in the run of tool messages straight after it.
        C1 = "C1",
        /// A tool message answers a call of the message that opens its run.
        C2 = "C2",
        /// The calls of one message have different ids.
        C3 = "C3",
        /// Neither `tool_calls` nor `messages` is an empty list.
        C4 = "C4",
        /// A call id has at most 40 characters.
        C5 = "C5",
        /// Content is null only beside calls.
        C6 = "C6",
        /// Only user messages hold media.
        C7 = "C7",
        /// A tool's name is up to 64 letters, digits, `_` and `-`.
        C8 = "C8",
        /// A call's arguments are a JSON object.
        C10 = "C10",
        /// A message's `name` has no space, and none of `<|\/>`.
        C11 = "C11",
        /// A message has at most 128 calls.
        C12 = "C12",
        /// Text and a call's arguments have a limit of length.
        C13 = "C13",
        /// Media are of a type that the model reads, and whole.
        C14 = "C14",
        /// Media have limits of size and number.
        C15 = "C15",
        /// Every call has an output.
        R1 = "R1",
        /// Every output has its call.
        R2 = "R2",
        /// A tool's name is letters, digits, `_` and `-`.
        R3 = "R3",
        /// A call id has at most 64 characters.
        R4 = "R4",
        /// A call id is used once in a request.
        R5 = "R5",
        /// Reasoning is followed by the item that was made with it.
        R6 = "R6",
        /// An item that has a server id needs its reasoning.
        R7 = "R7",
        /// An item id has the prefix of its type.
        R8 = "R8",
        /// Item ids are unique.
        R9 = "R9",
        /// Reasoning that the server has not stored is encrypted.
        R10 = "R10",
        /// Encrypted reasoning is whole, and this provider's own.
        R11 = "R11",
        /// An assistant's parts are `output_text` or `refusal`.
        R12 = "R12",
        /// Reasoning has a `summary`.
        R13 = "R13",
        /// Reasoning has no plain `content`.
        R14 = "R14",
        /// Every `tool_use` is answered in the next message.
        A1 = "A1",
        /// Every result answers a call in the message before it.
        A2 = "A2",
        /// Results come first in their message.
        A3 = "A3",
        /// Call ids are unique.
        A5 = "A5",
        /// A call id is letters, digits, `_` and `-`.
        A6 = "A6",
        /// A call's input is an object.
        A7 = "A7",
        /// No text block is blank.
        A8 = "A8",
        /// No message is empty, but for a final assistant one.
        A9 = "A9",
        /// A final assistant turn does not end in whitespace.
        A10 = "A10",
        /// Newer models refuse a request that ends on the assistant.
        A11 = "A11",
        /// Thinking has Anthropic's own signature.
        A12 = "A12",
        /// A turn does not end on thinking.
        A15 = "A15",
        /// Thinking is valid only behind the prefix that it was made under.
        A16 = "A16",
        /// The first turn is the user's.
        A17 = "A17",
        /// A server tool's call has its result, unless the server is still to run it.
        A18 = "A18",
        /// An error result has content.
        A19 = "A19",
        /// An error result holds only text.
        A20 = "A20",
        /// No text holds half of a surrogate pair.
        A21 = "A21",
        /// An image is a JPEG, PNG, GIF or WebP, and says which.
        A22 = "A22",
        /// Media have limits of size and number.
        A23 = "A23",
        /// A request has at most four cache markers.
        A24 = "A24",
        /// One-hour cache markers come before five-minute ones.
        A25 = "A25",
        /// Thinking and blank text have no cache marker.
        A26 = "A26",
        /// Only some models take a system turn, and only in some places.
        A27 = "A27",
        /// A tool's name has at most 200 characters.
        A28 = "A28",
        /// A signed compaction block is first, and an error result has no `status`.
        A29 = "A29",
        /// A server tool's call has an id that Anthropic issued.
        A30 = "A30",
        /// The calls and thinking before a `fallback` block are not sent back.
        A31 = "A31",
        /// One turn holds all the responses to a step's calls.
        G1 = "G1",
        /// A turn of responses comes straight after its calls.
        G2 = "G2",
        /// A turn with calls follows a user turn.
        G3 = "G3",
        /// Turns start with the user, and alternate.
        G4 = "G4",
        /// Newer models refuse a request that ends on the model.
        G5 = "G5",
        /// A turn of responses holds no text.
        G6 = "G6",
        /// Every turn has a part.
        G7 = "G7",
        /// A part has one kind of data, and is not empty.
        G8 = "G8",
        /// Arguments and responses are objects, and a response has its call's name.
        G9 = "G9",
        /// A `$ref` in a response points to its media.
        G10 = "G10",
        /// Only version 3 and later take media inside a response.
        G11 = "G11",
        /// From version 3 on, each step of the current turn has a signed call.
        G13 = "G13",
        /// A signature is Gemini's own.
        G14 = "G14",
        /// A call that Gemini did not make has the placeholder signature.
        G15 = "G15",
        /// The roles are `user` and `model`.
        G17 = "G17",
        /// A tool's name starts with a letter or `_`, and has at most 128 characters.
        G18 = "G18",
        /// Media have a type that Gemini knows.
        G19 = "G19",
        /// A call id is nine letters and digits.
        M1 = "M1",
        /// No user message follows a result.
        M2 = "M2",
        /// The last message is a user's, a result or a `prefix`.
        M3 = "M3",
        /// Call ids are unique, the user speaks first, and a system message follows only system or user.
        M4 = "M4",
        /// Older models take text or calls in a message, and not both.
        M5 = "M5",
        /// Only the last message is a `prefix`.
        M6 = "M6",
        /// In thinking mode, a message with calls has `reasoning_content`.
        D1 = "D1",
        /// Roles alternate.
        D2 = "D2",
        /// Roles alternate, and the user speaks first.
        B1 = "B1",
        /// A request with calls or results has a `toolConfig`.
        B2 = "B2",
        /// All results are in the message after their calls.
        B3 = "B3",
        /// A call's id and name have at most 64 characters, of a narrow set.
        B4 = "B4",
        /// No text is blank, and no message or error result is empty.
        B5 = "B5",
        /// Media are in user turns, of a type that the model reads, and within limits of size and number.
        B6 = "B6",
        /// A document has a name of its own, of a narrow set of characters, and text beside it.
        B7 = "B7",
        /// A result's `json` is an object.
        B8 = "B8",
        /// DeepSeek's R1 takes no reasoning back.
        B9 = "B9",
        /// Some chat templates take one system message, and then strictly alternating roles.
        L1 = "L1",
        /// A tool's schema is an object, with no `anyOf`, `oneOf` or `allOf` at its root.
        T1 = "T1",
        /// A strict tool's schema keeps to the provider's subset.
        T2 = "T2",
        /// A definition is spelled as its provider's schema wants it.
        T3 = "T3",
        /// A schema is valid in draft 2020-12 of JSON Schema.
        T4 = "T4",
        /// A field has the wrong type, or is spelled as another format spells it.
        Shape = "shape",
        /// The provider is known to refuse this field, which an SDK or another provider added.
        Field = "field",
        /// The content is in no known format, and is sent as JSON text.
        Unread = "unread",
        /// The provider has no place for it.
        Unsupported = "unsupported",
        /// The provider does not have this built-in tool.
        Tools = "tools",
        /// A draft's call is no call until the draft is final.
        Partial = "partial",
        /// The budget has no room for it.
        Budget = "budget",
        /// Only the last messages were asked for.
        Last = "last",
        /// The summary stands for it.
        Summary = "summary",
        /// An old tool output became a reference.
        OldOutput = "old_output",
        /// An old image became a reference.
        OldImage = "old_image",
        /// An old file or another large part became a reference, or only some of a message is sent.
        OldPart = "old_part",
        /// A repeated tool output became a pointer to its first copy.
        RepeatedOutput = "repeated_output",
        /// The middle of a tool output was cut out.
        OversizedOutput = "oversized_output",
    }
}
