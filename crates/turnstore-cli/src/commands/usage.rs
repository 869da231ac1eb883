//! `usage`.

use turnstore::{Time, UsageGroup, UsageRow};

use crate::app::App;
use crate::failure::Result;

/// Show the tokens that the models billed
#[derive(clap::Args)]
pub struct Usage {
    /// Only this conversation
    id: Option<String>,
    /// Sum by any of model, day, contact, conversation, namespace, purpose and, in one conversation, reply
    #[arg(long, value_delimiter = ',', default_value = "model", value_name = "GROUP,...")]
    by: Vec<UsageGroup>,
    /// Only from this time on, such as 2026-01-01
    #[arg(long, value_name = "TIME")]
    since: Option<Time>,
    /// Only before this time
    #[arg(long, value_name = "TIME")]
    until: Option<Time>,
    /// Only this contact's conversations
    #[arg(long)]
    contact: Option<String>,
    /// Those of every namespace
    #[arg(long, conflicts_with = "id")]
    all_namespaces: bool,
}

const COUNTS: [&str; 6] = ["CALLS", "INPUT", "CACHE READ", "CACHE WRITE", "OUTPUT", "REASONING"];

impl Usage {
    pub fn run(self, app: &mut App) -> Result {
        let call = match &self.id {
            Some(id) => app.conversation(id)?.usage(),
            None => app.store()?.usage().all_namespaces(self.all_namespaces),
        };
        let rows = call.by(self.by.clone()).since(self.since).until(self.until).contact(self.contact).run()?;
        let mut groups = self.by;
        if !groups.contains(&UsageGroup::Namespace) && rows.iter().any(|row| row.namespace.is_some()) {
            groups.push(UsageGroup::Namespace);
        }
        let header = groups.iter().map(|group| group.as_str().to_uppercase()).chain(COUNTS.map(String::from));
        let line =
            |names: Vec<String>, counts: [u64; 6]| [names, counts.map(|count| count.to_string()).into()].concat();
        let mut lines: Vec<_> =
            rows.iter().map(|row| line(groups.iter().map(|group| name(row, *group)).collect(), counts(row))).collect();
        if rows.len() > 1 {
            let names = (0..groups.len()).map(|at| if at == 0 { "Total" } else { "" }.to_owned()).collect();
            lines.push(line(names, std::array::from_fn(|at| rows.iter().map(|row| counts(row)[at]).sum())));
        }
        app.show(&rows, |out| out.columns(header.collect(), lines, "No usage is recorded."))
    }
}

fn name(row: &UsageRow, group: UsageGroup) -> String {
    let name = match group {
        UsageGroup::Model => row.model.clone(),
        UsageGroup::Day => row.day.clone(),
        UsageGroup::Contact => row.contact.clone(),
        UsageGroup::Conversation => row.conversation.clone().or(Some("(deleted)".into())),
        UsageGroup::Namespace => row.namespace.clone(),
        UsageGroup::Purpose => row.purpose.map(|purpose| purpose.to_string()),
        _ => row.seq.map(|seq| seq.to_string()),
    };
    name.unwrap_or_else(|| "-".into())
}

fn counts(row: &UsageRow) -> [u64; 6] {
    [
        row.calls,
        row.input_tokens,
        row.cache_read_tokens,
        row.cache_write_tokens,
        row.output_tokens,
        row.reasoning_tokens,
    ]
}
