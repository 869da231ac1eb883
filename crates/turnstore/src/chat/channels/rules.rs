//! Who is admitted, and who is answered. These rules do no I/O.

use turnstore_context::named_enum;

use super::{ChatKind, Scene};
use crate::db::stored_as_text;

named_enum! {
    /// Whether a chat's lines are let in.
    pub enum Admission as "admission" {
        /// Not until somebody decides.
        Pending = "pending",
        /// They are.
        Allowed = "allowed",
        /// They are not.
        Denied = "denied",
    }
}

named_enum! {
    /// Whose lines get an answer in a group. In a direct chat, all do.
    pub enum ReplyMode as "reply mode" {
        /// Admins'. The others are refused.
        Admin = "admin",
        /// Those that mention the bot. The others are held.
        Mention = "mention",
        /// Admins', and those that mention the bot. The others are held.
        Hybrid = "hybrid",
        /// Everybody's.
        All = "all",
    }
}

stored_as_text!(Admission, ReplyMode);

named_enum! {
    /// What `receive` did with a line.
    pub enum LineOutcome as "outcome" {
        /// It is in the inbox, and the conversation is ready for a turn.
        Answer = "answer",
        /// It is in the inbox, for a turn that something else begins.
        Hold = "hold",
        /// It was not stored.
        Refuse = "refuse",
    }
}

named_enum! {
    /// Why a line had its outcome.
    pub enum LineReason as "reason" {
        /// Answer: the chat is direct.
        Direct = "direct",
        /// Answer: an admin wrote it.
        Admin = "admin",
        /// Answer: it mentions the bot.
        Mentioned = "mentioned",
        /// Answer: the reply mode is `all`.
        All = "all",
        /// Answer: it is not for the bot, but so many lines are held that it forces a turn.
        Forced = "forced",
        /// Hold: it is not for the bot.
        Unaddressed = "unaddressed",
        /// Refuse: the reply mode is `admin`, and somebody else wrote it.
        NotAdmin = "not_admin",
        /// Refuse: the chat's admission is pending.
        Pending = "pending",
        /// Refuse: the chat is denied.
        Denied = "denied",
    }
}

impl LineReason {
    pub(super) fn outcome(self) -> LineOutcome {
        match self {
            Self::Direct | Self::Admin | Self::Mentioned | Self::All | Self::Forced => LineOutcome::Answer,
            Self::Unaddressed => LineOutcome::Hold,
            Self::NotAdmin | Self::Pending | Self::Denied => LineOutcome::Refuse,
        }
    }
}

/// What the caller knows of a line.
#[derive(Clone, Copy)]
pub(super) struct Signs {
    pub admin: bool,
    pub mentioned: bool,
}

/// The admission of a chat that nobody has decided on.
pub(super) fn first_admission(kind: ChatKind) -> Admission {
    if kind == ChatKind::Direct { Admission::Allowed } else { Admission::Denied }
}

/// An admin's line lets its chat in. A direct chat that is denied stays so, since that was meant for the admin.
pub(super) fn admit(scene: &Scene, signs: Signs) -> Admission {
    let is_barred = scene.route.kind == ChatKind::Direct && scene.admission == Admission::Denied;
    if signs.admin && !is_barred { Admission::Allowed } else { scene.admission }
}

/// The reason for a line's outcome, before its conversation's held lines are counted.
pub(super) fn judge(scene: &Scene, signs: Signs) -> LineReason {
    match (scene.admission, scene.reply_mode) {
        (Admission::Pending, _) => LineReason::Pending,
        (Admission::Denied, _) => LineReason::Denied,
        _ if scene.route.kind == ChatKind::Direct => LineReason::Direct,
        (_, ReplyMode::Mention | ReplyMode::Hybrid) if signs.mentioned => LineReason::Mentioned,
        (_, ReplyMode::Admin | ReplyMode::Hybrid) if signs.admin => LineReason::Admin,
        (_, ReplyMode::Mention | ReplyMode::Hybrid) => LineReason::Unaddressed,
        (_, ReplyMode::Admin) => LineReason::NotAdmin,
        (_, ReplyMode::All) => LineReason::All,
    }
}
