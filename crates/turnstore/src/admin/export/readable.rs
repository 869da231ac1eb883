//! An export of the messages as Markdown, for people to read.

use std::io::Write;

use turnstore_context::plain_text;

use super::lines::Lines;
use crate::data::messages;
use crate::db::Tx;
use crate::kernel::ids::Place;
use crate::{Format, Result};

pub(super) fn markdown(tx: &mut dyn Tx, place: &Place, lines: &mut Lines<impl Write>) -> Result<()> {
    lines.totals.conversations += 1;
    let namespace = if lines.names_namespaces { format!("{} / ", inline(&place.namespace)) } else { String::new() };
    lines.text(&format!("# {namespace}{}\n\n", inline(place.id())))?;
    messages::each_on_path(tx, place.key, |message| {
        lines.count(&message);
        let details = &message.details;
        let names = [&details.sender, &details.model].into_iter().flatten().map(|name| format!(" · {}", inline(name)));
        let text = match message.format {
            Format::Opaque => details.text.clone().unwrap_or_else(|| message.payload.to_string()),
            format => plain_text(&message.payload, format),
        };
        let unfinished = if message.partial { " (unfinished)" } else { "" };
        let heading = format!("{}{unfinished}{} · {}", message.role, names.collect::<String>(), message.created_at);
        lines.text(&format!("## {heading}\n\n{}\n\n", fenced(&text)))
    })
}

/// Text that a renderer shows as it is. The fence is longer than any run of backticks within.
fn fenced(text: &str) -> String {
    let longest = text.split(|letter| letter != '`').map(str::len).max().unwrap_or_default();
    let fence = "`".repeat(longest.max(2) + 1);
    let shown =
        text.replace("\r\n", "\n").replace(|letter: char| letter.is_control() && !"\n\t".contains(letter), "\u{fffd}");
    format!("{fence}text\n{shown}\n{fence}")
}

fn inline(text: &str) -> String {
    let escape = |letter: char| match letter {
        _ if letter.is_control() => " ".to_owned(),
        _ if r"\`*_[]<>&#!~|$:@".contains(letter) => format!("\\{letter}"),
        _ => letter.to_string(),
    };
    text.chars().map(escape).collect()
}
