//! `receive`, `route`, `scene`, `scenes` and `accounts`.

use turnstore::{Admission, ChatKind, Error, Json, LineOutcome, ReplyMode};

use super::{OneMessage, Paging};
use crate::app::App;
use crate::failure::Result;
use crate::output::{Output, excerpt, when};

/// The options that name a chat.
#[derive(clap::Args)]
#[command(next_help_heading = "The chat")]
#[command(group = clap::ArgGroup::new("chat").args(["direct", "group"]).requires_all(["account", "platform"]))]
struct Chat {
    /// The bot's account
    #[arg(long, requires = "chat")]
    account: Option<String>,
    /// The platform, such as telegram
    #[arg(long, requires = "chat")]
    platform: Option<String>,
    /// The id of a direct chat
    #[arg(long, value_name = "CHAT", allow_hyphen_values = true)]
    direct: Option<String>,
    /// The id of a group
    #[arg(long, value_name = "CHAT", allow_hyphen_values = true)]
    group: Option<String>,
}

impl Chat {
    fn route(self) -> turnstore::Result<turnstore::Route> {
        let kind = if self.direct.is_some() { ChatKind::Direct } else { ChatKind::Group };
        match (self.account, self.platform, self.direct.or(self.group)) {
            (Some(account), Some(platform), Some(chat_id)) => {
                Ok(turnstore::Route::new(account, platform, kind, chat_id))
            }
            _ => Err(Error::invalid("name a chat, with --account, --platform, and --direct or --group")),
        }
    }
}

fn describe(route: &turnstore::Route) -> String {
    format!("{} {} chat {} of account {}", route.platform, route.kind, route.chat_id, route.account)
}

/// Take in a line of a chat: answer it, hold it or refuse it, by the chat's scene
#[derive(clap::Args)]
#[command(mut_group("chat", |group| group.required(true)))]
pub struct Receive {
    #[command(flatten)]
    message: OneMessage,
    /// The platform's id for the line, which makes a retry harmless
    #[arg(long, value_name = "ID")]
    message_id: Option<String>,
    /// The platform's id for whoever wrote it
    #[arg(long)]
    sender: Option<String>,
    /// That sender's name
    #[arg(long, value_name = "NAME")]
    sender_name: Option<String>,
    /// The chat's name
    #[arg(long, value_name = "NAME")]
    chat_name: Option<String>,
    /// The sender is one of the bot's admins
    #[arg(long)]
    admin: bool,
    /// The line mentions the bot
    #[arg(long)]
    mentioned: bool,
    /// Your own JSON object, kept beside it
    #[arg(long, value_name = "JSON")]
    metadata: Option<Json>,
    /// For a chat that has no scene: pending, allowed or denied
    #[arg(long, value_name = "ADMISSION")]
    first_admission: Option<Admission>,
    #[command(flatten)]
    chat: Chat,
}

impl Receive {
    pub fn run(self, app: &mut App) -> Result {
        let (message, format) = self.message.read()?;
        let receive = app.store_or_new()?.receive(self.chat.route()?, message).format(format).id(self.message_id);
        let receive = receive.sender(self.sender).sender_name(self.sender_name).chat_name(self.chat_name);
        let receive = receive.admin(self.admin).mentioned(self.mentioned).first_admission(self.first_admission);
        let received = receive.metadata(self.metadata).run()?;
        let (reason, id) = (received.reason, received.conversation_id.as_deref().unwrap_or_default());
        let line = match received.outcome {
            _ if received.duplicate => format!("Had already received it, in {id}."),
            LineOutcome::Answer => format!("To be answered in {id} ({reason})."),
            LineOutcome::Hold => format!("Held for the next turn of {id} ({reason})."),
            _ => format!("Refused ({reason})."),
        };
        app.say(&received, line)
    }
}

/// Find a conversation's chat or a chat's conversation, or tie the two
#[derive(clap::Args)]
pub struct Route {
    /// The conversation. With a chat too, they are tied
    #[arg(required_unless_present = "chat")]
    id: Option<String>,
    /// Untie the conversation from its chat
    #[arg(long, conflicts_with = "chat")]
    remove: bool,
    #[command(flatten)]
    chat: Chat,
}

impl Route {
    pub fn run(self, app: &mut App) -> Result {
        let Some(id) = self.id else {
            let route = self.chat.route()?;
            let missing = || Error::not_found(format!("{} has no conversation", describe(&route)));
            let id = app.store()?.find_conversation(&route).run()?.ok_or_else(missing)?;
            return app.say(&id, &id);
        };
        if let Ok(route) = self.chat.route() {
            app.store_or_new()?.conversation(&id).set_route(&route).run()?;
            return app.say(&route, format_args!("Tied {id} to {}.", describe(&route)));
        }
        let (chat, missing) =
            (app.conversation(&id)?, || Error::not_found(format!("conversation {id:?} has no route")));
        if self.remove {
            return app
                .say(&chat.remove_route().run()?.then_some(true).ok_or_else(missing)?, format_args!("Untied {id}."));
        }
        let route = chat.route().run()?.ok_or_else(missing)?;
        app.say(&route, describe(&route))
    }
}

/// Read, change or forget a chat's admission and settings
#[derive(clap::Args)]
#[command(mut_group("chat", |group| group.required(true)))]
pub struct Scene {
    #[command(flatten)]
    changes: Option<Changes>,
    /// Forget the scene
    #[arg(long, conflicts_with = "Changes")]
    remove: bool,
    #[command(flatten)]
    chat: Chat,
}

#[derive(clap::Args)]
struct Changes {
    /// Whether its lines are let in: pending, allowed or denied
    #[arg(long)]
    admission: Option<Admission>,
    /// Whose lines get an answer in a group: admin, mention, hybrid or all
    #[arg(long, value_name = "MODE")]
    reply_mode: Option<ReplyMode>,
    /// Whether held lines force a turn
    #[arg(long, value_name = "BOOL")]
    force_turn: Option<bool>,
    /// How many of them do
    #[arg(long, value_name = "N")]
    force_after: Option<u32>,
    /// The most lines that are held, before the oldest are dropped
    #[arg(long, value_name = "N")]
    max_held: Option<u32>,
    /// The chat's name
    #[arg(long, value_name = "NAME")]
    chat_name: Option<String>,
    /// The agent that serves it
    #[arg(long)]
    agent: Option<String>,
    /// Your own JSON object
    #[arg(long, value_name = "JSON")]
    settings: Option<Json>,
}

impl Scene {
    pub fn run(self, app: &mut App) -> Result {
        let route = self.chat.route()?;
        let missing = || Error::not_found(format!("{} has no scene", describe(&route)));
        if self.remove {
            let removed = app.store()?.delete_scene(&route).run()?.then_some(true).ok_or_else(missing)?;
            return app.say(&removed, format_args!("Forgot the scene of {}.", describe(&route)));
        }
        let scene = match self.changes {
            Some(new) => {
                let set = app.store_or_new()?.set_scene(&route).admission(new.admission).reply_mode(new.reply_mode);
                let set = set.force_turn(new.force_turn).force_after(new.force_after).max_held(new.max_held);
                let set = set.chat_name(new.chat_name);
                set.agent(new.agent).settings(new.settings).run()?
            }
            None => app.store()?.scene(&route).run()?.ok_or_else(missing)?,
        };
        app.show(&scene, |out| scene_table(out, std::slice::from_ref(&scene)))
    }
}

fn scene_table(out: &mut Output, scenes: &[turnstore::Scene]) -> Result {
    let rows = scenes.iter().map(|scene| {
        let turnstore::Route { account, platform, kind, chat_id, .. } = &scene.route;
        let is_direct = *kind == ChatKind::Direct;
        let name = scene.chat_name.as_ref().or(scene.sender_name.as_ref().filter(|_| is_direct));
        let replies = match scene.reply_mode {
            _ if is_direct => ReplyMode::All.to_string(),
            mode @ (ReplyMode::Mention | ReplyMode::Hybrid) if scene.force_turn => {
                format!("{mode}, or after {}", scene.force_after)
            }
            mode => mode.to_string(),
        };
        [
            account.clone(),
            platform.clone(),
            format!("{kind} {chat_id}"),
            name.map(excerpt).unwrap_or_default(),
            scene.admission.to_string(),
            replies,
            scene.agent.clone().unwrap_or_default(),
            scene.last_seen_at.map(when).unwrap_or_default(),
        ]
    });
    let header = ["ACCOUNT", "PLATFORM", "CHAT", "NAME", "ADMISSION", "REPLIES", "AGENT", "LAST SEEN"];
    out.table(header, rows, "There are no scenes.")
}

/// List the chats that have a scene, the most recently seen first
#[derive(clap::Args)]
pub struct Scenes {
    /// Only those that are pending, allowed or denied
    #[arg(long)]
    admission: Option<Admission>,
    /// Only those of this account
    #[arg(long)]
    account: Option<String>,
    /// Only those on this platform
    #[arg(long)]
    platform: Option<String>,
    /// Only direct chats, or only groups: direct or group
    #[arg(long)]
    kind: Option<ChatKind>,
    #[command(flatten)]
    paging: Paging,
}

impl Scenes {
    pub fn run(self, app: &mut App) -> Result {
        let scenes = app.store()?.scenes().admission(self.admission).account(self.account).platform(self.platform);
        let page = scenes.kind(self.kind).limit(self.paging.limit).cursor(self.paging.cursor).run()?;
        app.show(&page.items, |out| scene_table(out, &page.items))?;
        app.out.more(page.cursor.as_deref())
    }
}

/// List the bot's accounts, each with its last conversation and times
#[derive(clap::Args)]
pub struct Accounts {}

impl Accounts {
    pub fn run(self, app: &mut App) -> Result {
        let accounts = app.store()?.accounts().run()?;
        let rows = accounts.iter().map(|account| {
            let times = [account.last_activity_at, account.last_inbound_at, account.last_outbound_at];
            let [active, inbound, outbound] = times.map(|time| time.map(when).unwrap_or_default());
            [account.name.clone(), account.last_conversation.clone().unwrap_or_default(), active, inbound, outbound]
        });
        let header = ["ACCOUNT", "LAST CONVERSATION", "ACTIVE", "INBOUND", "OUTBOUND"];
        app.show(&accounts, |out| out.table(header, rows, "No account has been active."))
    }
}
