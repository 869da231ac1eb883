//! When a conversation is ready for a worker. One stamp on its row says so, which keeps a claim's cost flat.

use crate::Result;
use crate::db::args;
use crate::kernel::engine::Topic;
use crate::kernel::lock::Locked;
use crate::kernel::time::Stamp;

/// The stamp at which the inbox of conversation `?1` makes it ready.
const FIRST_READY: &str =
    "SELECT ready FROM main.inbox WHERE conversation = ?1 AND ready IS NOT NULL ORDER BY due_at, position LIMIT 1";

/// What a conversation without a turn has waiting, and since when.
pub(crate) struct Waiting {
    pub input: Option<Stamp>,
    /// A requeued turn, and its id.
    pub turn: Option<(Stamp, String)>,
}

impl Waiting {
    pub fn load(chat: &mut Locked<'_>) -> Result<Self> {
        let [mut input, mut turn] = chat.tx.pipeline([
            (FIRST_READY, args![chat.key]),
            (
                "SELECT changed, id FROM main.turns WHERE conversation = ?1 AND state = 'waiting' ORDER BY changed LIMIT 1",
                args![chat.key],
            ),
        ])?;
        Ok(Self {
            input: input.pop().map(|mut row| row.take()).transpose()?,
            turn: turn.pop().map(|mut row| Ok((row.take::<Stamp>()?.undelayed(), row.take()?))).transpose()?,
        })
    }

    pub fn first(&self) -> Option<Stamp> {
        self.input.into_iter().chain(self.turn.as_ref().map(|(stamp, _)| *stamp)).min()
    }
}

/// Makes the conversation ready by a stamp, unless a turn holds it.
pub(crate) fn offer(chat: &mut Locked<'_>, ready: Stamp) {
    if chat.work.turn.is_none() {
        chat.work.ready = Some(chat.work.ready.map_or(ready, |earlier| earlier.min(ready)));
        chat.tx.wake(Topic::Turns);
    }
}

/// Works out again when the conversation is ready, unless a turn holds it.
pub(crate) fn reschedule(chat: &mut Locked<'_>) -> Result<()> {
    if chat.work.turn.is_none() {
        chat.work.ready = Waiting::load(chat)?.first();
        chat.tx.wake(Topic::Turns);
    }
    Ok(())
}
