//! `events`.

use turnstore::Event;

use crate::app::App;
use crate::failure::Result;
use crate::output::when;

const RECENT: usize = 50;

/// Show what has changed, oldest first
#[derive(clap::Args)]
pub struct Events {
    /// Only the events of this conversation
    id: Option<String>,
    /// All those after this cursor
    #[arg(long, value_name = "CURSOR")]
    after: Option<u64>,
    /// The newest so many [default: 50]
    #[arg(long, value_name = "N", conflicts_with = "after")]
    last: Option<usize>,
    /// With --json, bring the messages that each one added or changed
    #[arg(long)]
    entries: bool,
    /// Go on printing them as they happen. With --json, one on each line
    #[arg(long, short)]
    follow: bool,
}

impl Events {
    pub fn run(self, app: &mut App) -> Result {
        let store = app.store()?;
        let events = self.id.map_or_else(|| store.events(), |id| store.conversation(id).events());
        let events =
            events.entries(self.entries).after(self.after).last(self.last.or(self.after.is_none().then_some(RECENT)));
        if !self.follow {
            let events = events.limit(usize::MAX).run()?.items;
            return app.show(&events, |out| events.iter().try_for_each(|event| out.line(describe(event))));
        }
        for event in events.follow() {
            let event = event?;
            if app.json() { app.out.json_line(&event) } else { app.out.line(describe(&event)) }?;
            app.out.flush()?;
        }
        Ok(())
    }
}

fn describe(event: &Event) -> String {
    let conversation = event.conversation.as_deref().unwrap_or("-").replace('\n', "\\n");
    format!("{:>6}  {}  {:<21} {conversation}  {}", event.cursor, when(event.created_at), event.kind, event.data)
}
