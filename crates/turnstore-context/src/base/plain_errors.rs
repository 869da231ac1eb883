//! The decoder's complaints in the words of JSON, since most callers do not write Rust.

/// Rewords one of serde's messages. Any other stays as it is.
pub(crate) fn reword(message: &str) -> String {
    let after = |prefix| message.strip_prefix(prefix);
    if let Some(rest) = after("invalid type: ").or_else(|| after("invalid value: "))
        && let Some((found, wanted)) = rest.rsplit_once(", expected ")
    {
        return format!("must be {}, not {}", wanted_in_words(wanted), found_in_words(found));
    }
    if let Some(rest) = after("unknown variant `").or_else(|| after("unknown field `")) {
        return match rest.rsplit_once("`, expected ") {
            Some((name, known)) => {
                let known = known.trim_start_matches("one of ").replace(" or ", ", ").replace('`', "");
                format!("{name:?} is unknown: use one of {known}")
            }
            None => format!(
                "{:?} is unknown, and nothing is taken here",
                rest.rsplit_once("`, ").map_or(rest, |(name, _)| name)
            ),
        };
    }
    if let Some(name) = after("missing field ") {
        return format!("{} is missing", name.trim_matches('`'));
    }
    if let Some(name) = after("duplicate field ") {
        return format!("{} is given twice", name.trim_matches('`'));
    }
    if let Some((length, _)) = after("invalid length ").and_then(|rest| rest.split_once(',')) {
        return format!("cannot be a list of {length}");
    }
    if after("data did not match any variant").is_some() || message == "expected value" {
        return "is none of the kinds of value that are taken here".into();
    }
    message.to_owned()
}

fn wanted_in_words(wanted: &str) -> &str {
    match wanted {
        "u8" => "a whole number from 0 to 255",
        "u16" => "a whole number from 0 to 65535",
        "u32" => "a whole number from 0 to 4294967295",
        "u64" | "usize" => "a whole number of 0 or more",
        "i8" | "i16" | "i32" | "i64" => "a whole number",
        "f32" | "f64" => "a number",
        "a boolean" => "true or false",
        "a string" | "a borrowed string" | "path string" | "variant identifier" => "text",
        "a sequence" => "a list",
        "unit" => "null",
        "a map" | "newtype variant" | "struct variant" => "an object",
        _ if wanted.starts_with("struct ") || wanted.contains("tagged enum ") => "an object",
        _ if wanted.starts_with("a tuple") || wanted.starts_with("tuple ") => "a list",
        _ => wanted,
    }
}

fn found_in_words(found: &str) -> String {
    const LONGEST: usize = 60;
    match found {
        "sequence" => "a list".into(),
        "map" => "an object".into(),
        "unit variant" => "a name alone".into(),
        _ => match found.strip_prefix("string ") {
            Some(text) if text.len() > LONGEST => "text".into(),
            Some(text) => format!("the text {text}"),
            None => found.split('`').nth(1).unwrap_or(found).to_owned(),
        },
    }
}
