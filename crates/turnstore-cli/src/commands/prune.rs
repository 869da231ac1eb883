//! `prune`.

use turnstore::Pruned;

use crate::app::App;
use crate::failure::Result;
use crate::output::count;

/// Compress old messages, delete what is asked for, and give the space back
#[derive(clap::Args)]
pub struct Prune {
    /// Compress the messages that are at least this old [default: 7]
    #[arg(long, value_name = "DAYS", value_parser = days, allow_negative_numbers = true)]
    compress_after: Option<f64>,
    /// Delete the conversations that ended at least this long ago and have no work waiting
    #[arg(long, value_name = "DAYS", value_parser = days, allow_negative_numbers = true)]
    delete_after: Option<f64>,
    /// Forget the idempotency keys that are at least this old
    #[arg(long, value_name = "DAYS", value_parser = days, allow_negative_numbers = true)]
    forget_keys_after: Option<f64>,
    /// Forget the records of turns that finished at least this long ago
    #[arg(long, value_name = "DAYS", value_parser = days, allow_negative_numbers = true)]
    forget_turns_after: Option<f64>,
    /// Forget the records of deliveries that were sent at least this long ago
    #[arg(long, value_name = "DAYS", value_parser = days, allow_negative_numbers = true)]
    forget_deliveries_after: Option<f64>,
    /// Prune every namespace of the store
    #[arg(long)]
    all_namespaces: bool,
    /// Only count
    #[arg(long)]
    dry_run: bool,
}

fn days(text: &str) -> std::result::Result<f64, &'static str> {
    // Other commands spell a length of time as `90d`.
    let number = text.trim().trim_end_matches(['d', 'D']);
    number.parse().ok().filter(|days| *days >= 0.0).ok_or("give a number of days, such as 0, 0.5 or 90")
}

impl Prune {
    pub fn run(self, app: &mut App) -> Result {
        let pruned = app
            .store()?
            .prune()
            .compress_after_days(self.compress_after)
            .delete_after_days(self.delete_after)
            .forget_keys_after_days(self.forget_keys_after)
            .forget_turns_after_days(self.forget_turns_after)
            .forget_deliveries_after_days(self.forget_deliveries_after)
            .all_namespaces(self.all_namespaces)
            .dry_run(self.dry_run)
            .run()?;
        app.say(&pruned, self.report(&pruned))
    }

    /// A line for each thing that was asked for.
    fn report(&self, pruned: &Pruned) -> String {
        let [compressed, moved, deleted, kept, forgot] = match self.dry_run {
            true => ["Would compress", "Would move", "Would delete", "Would keep", "Would forget"],
            false => ["Compressed", "Moved", "Deleted", "Kept", "Forgot"],
        };
        let messages = count(pruned.messages_compressed, "message");
        let mut lines = vec![format!("{compressed} {messages} of {}.", size(pruned.bytes_compressed))];
        if pruned.media_moved > 0 {
            lines.push(format!("{moved} {} out of older messages.", count(pruned.media_moved, "file")));
        }
        if pruned.uploads_erased > 0 {
            lines.push(format!("{deleted} {}.", count(pruned.uploads_erased, "unused upload")));
        }
        if self.delete_after.is_some() {
            let conversations = count(pruned.conversations_deleted, "ended conversation");
            lines.push(format!("{deleted} {conversations} with {}.", count(pruned.messages_deleted, "message")));
        }
        if pruned.conversations_kept > 0 {
            let conversations = count(pruned.conversations_kept, "ended conversation");
            lines.push(format!("{kept} {conversations} with input, turns or deliveries waiting."));
        }
        for (age, number, noun) in [
            (self.forget_keys_after, pruned.keys_forgotten, "idempotency key"),
            (self.forget_turns_after, pruned.turns_forgotten, "turn record"),
            (self.forget_deliveries_after, pruned.deliveries_forgotten, "delivery record"),
        ] {
            lines.extend(age.map(|_| format!("{forgot} {}.", count(number, noun))));
        }
        if pruned.bytes_freed > 0 {
            lines.push(format!("Gave back {}.", size(pruned.bytes_freed)));
        }
        lines.join("\n")
    }
}

fn size(bytes: u64) -> String {
    match bytes {
        0..1000 => count(bytes, "byte"),
        1000..1_000_000 => format!("{:.1} kB", bytes as f64 / 1e3),
        _ => format!("{:.1} MB", bytes as f64 / 1e6),
    }
}
