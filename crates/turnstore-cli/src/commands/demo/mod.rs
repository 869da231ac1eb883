//! `demo`: the inspector on invented conversations.

mod stage;
mod stories;

use turnstore_server::Config;

use self::stage::Stage;
use super::serve::Listen;
use crate::app::App;
use crate::failure::Result;

/// The inspector opens where there is most to see: a repaired call, a tight budget, and something recalled.
const OPENING: &str = "c=support-4821&profile=anthropic&budget=2000&recall=200&";

/// Serve a scratch store of invented conversations, to try the inspector
///
/// The store is in memory, and no file is touched.
#[derive(clap::Args)]
pub struct Demo {
    #[command(flatten)]
    listen: Listen,
}

impl Demo {
    pub fn run(self, app: &mut App) -> Result {
        let stage = Stage::new()?;
        stories::tell(&stage)?;
        self.listen.serve_with_fresh_key(app, stage.into_store(), Config::default(), OPENING)
    }
}
