//! The arguments of every operation. A [`Call`](crate::Call) holds one, and has a setter for each of its options.

use crate::dynamic::Descriptor;

/// Exports each operation and lists it in the catalog, through which it reaches the bindings and the server.
/// A `step` can be part of a batch, and a `claim` gives a handle.
macro_rules! catalog {
    ($($feature:ident { $($kind:ident $name:ident),* $(,)? })*) => {
        $(pub use crate::$feature::{$($name),*};)*

        pub(crate) const CATALOG: &[Descriptor] = &[$($(Descriptor::$kind::<$name>(),)*)*];
    };
}

catalog! {
    conversations {
        plain Start, plain Info, plain List, step SetMetadata, step SetContact, plain Batch, plain Fork, plain Delete,
    }

    messages {
        step Append, step AppendEntries, step AppendReply, plain Messages, plain Entries, plain GetEntry,
        step Update, plain Draft, plain Flush,
        step Pop, step Remove, step RemoveTransient, step Truncate, step Replace, step Clear,
    }

    context {
        plain BuildContext, step Spend, step SetPin, plain Pins, step Unpin, step AddNote, plain Notes, step RemoveNote,
        plain ReadOutput, plain GrepOutput, plain OutputTools,
    }

    state { plain GetState, plain ScanState, step SetState, step DeleteState }

    inbox { step SendInput, plain Inbox, step RemoveInput, step ClearInbox }

    turns {
        claim NextTurn, claim BeginTurn, plain Take, plain Commit, plain Fail, plain Suspend,
        step Resume, plain Cancel, plain Turns, step RequeueTurn, plain PurgeTurns,
    }

    outbox {
        step Deliver, claim NextDelivery, plain Ack, plain Retry, plain Reject,
        plain Outbox, step RequeueDelivery, plain PurgeDeliveries, step AdoptDelivery,
    }

    lifecycle { plain Conclude, step TimeOut, step Reopen, plain Sweep, plain GetBrief }

    summaries {
        plain Summarize, plain GetSummary, plain GetPrivateSummary, step SetSummary,
        plain Compact, plain CompactionCut, plain GetCompaction, step UndoCompaction,
    }

    channels {
        plain Receive, step SetRoute, step RemoveRoute, plain GetRoute, plain FindConversation,
        plain SetScene, plain GetScene, plain Scenes, plain DeleteScene, plain GetAccount, plain Accounts, plain SetAccount,
    }

    leases { plain Renew, plain Release, plain EndLeases }

    events { plain Events }

    export { plain Export, plain Mirror, plain Restore }

    backup { plain Backup, plain CopyStore }

    health { plain Verify, plain GetStats }

    search { plain Search, plain Index }

    retention { plain Prune }

    keys { plain CreateKey, plain ListKeys, plain FindKey, plain RevokeKey }

    space { plain Vacuum }
}
