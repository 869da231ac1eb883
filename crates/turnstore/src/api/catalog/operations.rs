//! The arguments of every operation. A [`Call`](crate::Call) holds one, and has a setter for each of its options.

use super::dynamic::Descriptor;

/// Exports each operation and lists it in the catalog, through which it reaches the bindings and the server.
/// A `step` can be part of a batch, a `claim` gives a handle, and a `context` a request.
macro_rules! catalog {
    ($($layer:ident::$feature:ident { $($kind:ident $name:ident),* $(,)? })*) => {
        $(pub use crate::$layer::$feature::{$($name),*};)*

        pub(crate) const CATALOG: &[Descriptor] = &[$($(Descriptor::$kind::<$name>(),)*)*];
    };
}

catalog! {
    data::conversations {
        plain Start, plain Info, plain List, step SetMetadata, step SetContact, plain Fork, plain Delete,
        plain Contacts,
    }

    api::catalog { plain Batch }

    data::messages {
        step Append, step AppendEntries, step AppendReply, plain Messages, plain Entries, plain GetEntry,
        step Update, step Upsert, step Annotate, plain Draft, plain Flush,
        step Pop, step Remove, step RemoveTransient, step Truncate, step Replace, step Clear,
        step Edit, step Regenerate, step Switch, plain Versions, plain Tree,
        plain GetMedia, plain Upload,
    }

    reading::context {
        context BuildContext, step Spend, step SetPin, plain Pins, step Unpin, step AddNote, plain Notes, step RemoveNote,
        plain ReadOutput, plain GrepOutput, plain OutputTools, plain RequestOf,
    }

    data::claude_sessions {
        plain AppendClaudeLines, plain ClaudeLines, plain ClaudeSessions, plain SetClaudeSummary, plain DeleteClaudeSession,
    }

    data::secrets { plain HasSecret }

    data::state { plain GetState, plain ScanState, step SetState, step DeleteState }

    data::checkpoints { plain Checkpoints, step SaveCheckpoint, step SaveWrites, step ShowMessages, step DropCheckpoints }

    data::items { plain PutItem, plain GetItem, plain SearchItems, plain ItemPaths, plain RenewItem, plain DeleteItem }

    work::inbox { step SendInput, plain Inbox, step RemoveInput, step ClearInbox }

    work::turns {
        claim NextTurn, claim BeginTurn, plain Take, plain Commit, plain Fail, plain Suspend,
        step Resume, step Approve, step Decline, plain Stopped,
        plain Cancel, plain Turns, step RequeueTurn, plain PurgeTurns,
    }

    work::replies {
        claim BeginReply, plain WriteChunks, plain SaveReply, plain FinishReply, plain FailReply, plain CancelReply,
        plain EndReply, plain ReplyStopped, plain ReplyChunks,
    }

    work::calls { step AppendResult, plain OpenCalls }

    work::outbox {
        step Deliver, claim NextDelivery, plain Ack, plain Retry, plain Reject,
        plain Outbox, step AckDelivery, step RequeueDelivery, plain PurgeDeliveries, step AdoptDelivery,
    }

    chat::lifecycle { plain Conclude, step TimeOut, step Reopen, plain Sweep, plain GetBrief }

    reading::summaries {
        plain Summarize, plain GetSummary, plain GetPrivateSummary, step SetSummary,
        plain Compact, plain CompactionCut, plain GetCompaction, step UndoCompaction,
    }

    chat::channels {
        plain Receive, step SetRoute, step RemoveRoute, plain GetRoute, plain FindConversation,
        plain SetScene, plain GetScene, plain Scenes, plain DeleteScene, plain GetAccount, plain Accounts, plain SetAccount,
    }

    work::leases { plain Renew, plain Release, plain End }

    work::restart { plain EndLeases }

    data::feed { plain Events, step Emit }

    admin::export { plain Export, plain Mirror, plain Restore }

    admin::erase { plain Erase, plain Namespaces, plain EraseNamespace }

    admin::backup { plain Backup, plain CopyStore }

    admin::health { plain Verify, plain GetStats }

    reading::search { plain Search }

    reading::recall { plain Recall, plain RecallTool }

    reading::index { plain Index }

    reading::usage { plain GetUsage }

    admin::retention { plain Prune }

    admin::keys { plain CreateKey, plain ListKeys, plain FindKey, plain RevokeKey }

    admin::rules { plain GetRules, plain SetRules }

    admin::vacuum { plain Vacuum }
}
