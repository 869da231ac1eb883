//! Ways to make messages smaller. Each leaves a reference that `read_output` resolves.

use foldhash::{HashMap, HashMapExt};

use super::mask::old_image;
use crate::model::{Edit, MediaKind, Message, Part, Report, Rule, Text, sizes};
use crate::tokens::Meter;
use crate::window::outputs::Reference;

/// A repeated output of up to this many bytes is shorter than a pointer to it.
const SMALL_REPEAT: usize = 240;
const ARGUMENT_CHARS: usize = 60;

/// The `last_images` option.
pub(crate) fn keep_last_images(messages: &mut [Message], most: u64, report: &mut Report) {
    let is_image = |part: &Part| part.media().is_some_and(|media| media.kind == MediaKind::Image);
    let count = messages.iter().flat_map(Message::all_parts).filter(|part| is_image(part)).count();
    let surplus = count.saturating_sub(usize::try_from(most).unwrap_or(usize::MAX));
    let mut seqs = Vec::new();
    for message in messages {
        let mut judge = |holder: &Part, part: &Part| {
            if seqs.len() == surplus || !is_image(part) {
                return Edit::Keep;
            }
            seqs.push(holder.place.seq);
            Edit::Replace(old_image(holder, part))
        };
        message.edit_outputs(&mut judge);
        message.edit_each(|part| judge(part, part));
    }
    report.leave_out_each(Rule::OldImage, &seqs, "older image", "past last_images");
}

/// The text of an output that a pointer could stand for.
pub(super) fn repeatable(part: &Part) -> Option<&Text> {
    let [only] = part.output()?.content.as_slice() else { return None };
    only.text().filter(|text| text.len() > SMALL_REPEAT)
}

/// Turns each repeat of a long output into a pointer to its first copy, which the model can see.
pub(super) fn point_to_repeats(messages: &mut [Message], report: &mut Report) {
    let (mut calls, mut firsts, mut seqs) = (HashMap::new(), HashMap::new(), Vec::new());
    for message in messages {
        calls.extend(message.calls().map(|call| (call.pair, call.arguments.clone())));
        message.edit_each(|part| {
            let Some(output) = part.output() else { return Edit::Keep };
            let Some(text) = repeatable(part) else { return Edit::Keep };
            let (pair, name) = firsts.entry(text.digest()).or_insert_with(|| (output.pair, output.name.clone()));
            if *pair == output.pair {
                return Edit::Keep;
            }
            let arguments = calls.get(pair).map_or("", |arguments| arguments);
            let shown: String = arguments.chars().take(ARGUMENT_CHARS).collect();
            let more = if shown.len() < arguments.len() { "…" } else { "" };
            let pointer =
                format!("[same output as {name}({shown}{more}) gave above; ref={}]", Reference::from(part.place));
            seqs.push(part.place.seq);
            Edit::Replace(part.with_content(vec![Part::from_text(pointer)]))
        });
    }
    report.leave_out_each(
        Rule::RepeatedOutput,
        &seqs,
        "repeated tool output",
        "replaced by a pointer to the first copy",
    );
}

/// Cuts the middle out of the largest outputs, until together they have about `room` tokens.
pub(super) fn clip_outputs(messages: &mut [Message], room: u64, meter: &Meter, report: &mut Report) {
    let cost = |part: &Part| meter.part(part);
    let outputs = messages.iter().flat_map(|message| &message.parts).filter(|part| part.output().is_some());
    let mut costs: Vec<u64> = outputs.map(cost).collect();
    costs.sort_unstable();
    // Small outputs stay whole, and the others share what is left.
    let (mut left, mut most) = (room, u64::MAX);
    for (index, cost) in costs.iter().enumerate() {
        let share = left / (costs.len() - index) as u64;
        if *cost > share {
            most = share;
            break;
        }
        left -= cost;
    }
    for message in messages {
        message.edit_each(|part| match part.output() {
            Some(output) if cost(part) > most && sizes::is_bulky(part) && part.place.seq > 0 => {
                report.leave_out(
                    Rule::OversizedOutput,
                    part.place.seq,
                    format!("the middle of a result of {}", output.name),
                );
                let clipped = clip(&output.text(), Reference::from(part.place), most, meter);
                Edit::Replace(part.with_content(vec![Part::from_text(clipped)]))
            }
            _ => Edit::Keep,
        });
    }
}

fn clip(text: &str, reference: Reference, tokens: u64, meter: &Meter) -> Text {
    let mut kept = text.len().min(usize::try_from(tokens.saturating_mul(5)).unwrap_or(usize::MAX));
    loop {
        let (head, tail) = (text.floor_char_boundary(kept.div_ceil(2)), text.ceil_char_boundary(text.len() - kept / 2));
        let cut = if tail > head { format!("{} bytes", tail - head) } else { "media".to_owned() };
        let clipped =
            Text::from(format!("{}\n[{cut} left out here; ref={reference}]\n{}", &text[..head], &text[tail..]));
        let cost = meter.text(&clipped);
        if cost <= tokens || kept == 0 {
            return clipped;
        }
        kept = (kept as u128 * u128::from(tokens) * 19 / 20 / u128::from(cost)) as usize;
    }
}
