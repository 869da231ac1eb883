//! `rules`.

use crate::app::App;
use crate::failure::Result;

/// Show the redaction and event retention that bind every writer, or change them
#[derive(clap::Args)]
pub struct Rules {
    /// Stop redacting, and forget every registered secret
    #[arg(long)]
    stop_redacting: bool,
    /// Stop replacing the secret with this name
    #[arg(long, value_name = "NAME")]
    forget_secret: Vec<String>,
    /// How many events each namespace keeps
    #[arg(long, value_name = "N")]
    event_retention: Option<u64>,
}

impl Rules {
    pub fn run(self, app: &mut App) -> Result {
        let change = app.store()?.set_rules().redact(self.stop_redacting.then_some(false));
        let rules = change.forget_secrets(self.forget_secret).event_retention(self.event_retention).run()?;
        let secrets = Vec::from_iter(rules.secrets.iter().cloned()).join(", ");
        app.show(&rules, |out| {
            out.line(format_args!("Redaction        {}", if rules.redact { "on" } else { "off" }))?;
            out.line(format_args!("Secrets          {}", if secrets.is_empty() { "none" } else { &secrets }))?;
            out.line(format_args!("Event retention  {}", rules.event_retention))
        })
    }
}
