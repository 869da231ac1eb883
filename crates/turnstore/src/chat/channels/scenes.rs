//! Scenes: each chat's admission and settings.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use turnstore_context::limits::check_id;

use super::rules::first_admission;
use super::{Admission, ChatKind, ReplyMode, Route, emit};
use crate::db::{Row, Tx, args};
use crate::kernel::engine::{Settings, Transaction};
use crate::kernel::ids::Place;
use crate::kernel::operation::{Scope, operation};
use crate::kernel::page::Paging;
use crate::kernel::time::Stamp;
use crate::{Error, Json, Page, Result, Time};

const FORCE_AFTER: u32 = 50;
const MAX_HELD: u32 = 1_000;

/// One chat's admission and settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Scene {
    /// The chat.
    pub route: Route,
    /// Whether its lines are let in.
    pub admission: Admission,
    /// Whose lines get an answer, if it is a group.
    pub reply_mode: ReplyMode,
    /// Whether held lines force a turn.
    pub force_turn: bool,
    /// How many of them do.
    pub force_after: u32,
    /// The most lines that are held. Past it the oldest are dropped.
    pub max_held: u32,
    /// The chat's name.
    pub chat_name: Option<String>,
    /// The platform's id for whoever wrote last.
    pub sender: Option<String>,
    /// That sender's name.
    pub sender_name: Option<String>,
    /// The caller's name for the agent that serves it.
    pub agent: Option<String>,
    /// When its last line came, even one that was refused.
    pub last_seen_at: Option<Time>,
    /// The caller's own JSON object.
    pub settings: Json,
}

impl Scene {
    const COLUMNS: &str = "account, platform, kind, chat_id, last_seen, admission, reply_mode, force_turn, force_after,
        max_held, chat_name, sender, sender_name, agent, settings";

    pub(super) fn new(route: Route) -> Self {
        Self {
            admission: first_admission(route.kind),
            route,
            reply_mode: ReplyMode::Admin,
            force_turn: true,
            force_after: FORCE_AFTER,
            max_held: MAX_HELD,
            chat_name: None,
            sender: None,
            sender_name: None,
            agent: None,
            last_seen_at: None,
            settings: json!({}).into(),
        }
    }

    fn from_row(mut row: Row) -> Result<(Stamp, Self)> {
        let (route, seen): (_, Stamp) = (Route::from_row(&mut row)?, row.take()?);
        let scene = Self {
            route,
            admission: row.take()?,
            reply_mode: row.take()?,
            force_turn: row.take()?,
            force_after: row.take()?,
            max_held: row.take::<Option<u32>>()?.unwrap_or(MAX_HELD),
            chat_name: row.take()?,
            sender: row.take()?,
            sender_name: row.take()?,
            agent: row.take()?,
            last_seen_at: (seen != Stamp::default()).then(|| seen.time()),
            settings: row.take()?,
        };
        Ok((seen, scene))
    }

    fn load(tx: &mut dyn Tx, namespace: &str, route: &Route, locking: &str) -> Result<Option<(Stamp, Self)>> {
        let sql = format!("SELECT {} FROM main.scenes WHERE namespace = ?1 AND chat = ?2 {locking}", Self::COLUMNS);
        tx.row(&sql, args![namespace, route.chat()])?.map(Self::from_row).transpose()
    }
}

/// A scene under its lock, which need not be stored yet.
pub(super) struct LockedScene {
    pub scene: Scene,
    pub is_new: bool,
    seen: Stamp,
}

impl LockedScene {
    pub fn lock(tx: &mut dyn Tx, namespace: &str, route: &Route) -> Result<Self> {
        Ok(match Scene::load(tx, namespace, route, "/*pg FOR UPDATE */")? {
            Some((seen, scene)) => Self { scene, is_new: false, seen },
            None => Self { scene: Scene::new(route.clone()), is_new: true, seen: Stamp::default() },
        })
    }

    pub fn see(&mut self, settings: &Settings, time: Time) {
        (self.seen, self.scene.last_seen_at) = (settings.stamp(time), Some(time));
    }

    pub fn save(&self, tx: &mut dyn Tx, namespace: &str) -> Result<()> {
        const VALUES: &str = "?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17";
        let sql = match self.is_new {
            // With no row there is no lock. Of two first writers one breaks the primary key, and is run again.
            true => format!("INSERT INTO main.scenes (namespace, chat, {}) VALUES (?1, ?2, {VALUES})", Scene::COLUMNS),
            false => {
                format!("UPDATE main.scenes SET ({}) = ({VALUES}) WHERE namespace = ?1 AND chat = ?2", Scene::COLUMNS)
            }
        };
        let Self { scene, seen, .. } = self;
        let Route { account, platform, kind, chat_id } = &scene.route;
        tx.execute(
            &sql,
            &[
                args![namespace, scene.route.chat(), account, platform, kind, chat_id, seen],
                args![scene.admission, scene.reply_mode, scene.force_turn, scene.force_after, scene.max_held],
                args![scene.chat_name, scene.sender, scene.sender_name, scene.agent, scene.settings],
            ]
            .concat(),
        )
    }

    pub fn announce(&self, tx: &mut Transaction<'_>, namespace: &Place) -> Result<()> {
        let kind = if self.is_new { "scene.created" } else { "scene.updated" };
        emit(tx, namespace, kind, json!({ "route": self.scene.route, "admission": self.scene.admission }))
    }
}

/// The names that a platform gives with a line.
pub(super) struct Names {
    pub chat: Option<String>,
    pub sender: Option<String>,
    pub sender_name: Option<String>,
}

impl Names {
    /// Platforms give empty names, and names of any length.
    pub fn new(
        settings: &Settings,
        chat: Option<&str>,
        sender: Option<&str>,
        sender_name: Option<&str>,
    ) -> Result<Self> {
        const NAME_BYTES: usize = 250;
        let name = |name: Option<&str>| -> Result<Option<String>> {
            let mut name =
                settings.storable_text_if_given("a name", name.map(str::trim).filter(|name| !name.is_empty()))?;
            name.iter_mut().for_each(|name| name.truncate(name.floor_char_boundary(NAME_BYTES)));
            Ok(name)
        };
        let sender = sender.filter(|sender| !sender.trim().is_empty());
        sender.iter().try_for_each(|sender| check_id("the sender", sender))?;
        Ok(Self { chat: name(chat)?, sender: sender.map(str::to_owned), sender_name: name(sender_name)? })
    }

    pub fn refresh(&self, scene: &mut Scene) {
        if self.sender.is_some() && self.sender != scene.sender {
            (scene.sender, scene.sender_name) = (self.sender.clone(), None);
        }
        scene.sender_name = self.sender_name.clone().or(scene.sender_name.take());
        scene.chat_name = self.chat.clone().or(scene.chat_name.take());
    }
}

operation! {
    /// Changes a chat's scene, or makes it, and gives it. What is not given stays. A new direct chat is allowed and a
    /// new group denied, with the reply mode `admin` and a turn forced by 50 held lines.
    write Store => set_scene(
        /// The chat.
        route: Route
    ) -> Scene;
    SetScene {
        /// Whether its lines are let in.
        admission: Admission,
        /// Whose lines get an answer, if it is a group.
        reply_mode: ReplyMode,
        /// Whether held lines force a turn.
        force_turn: bool,
        /// How many of them do.
        force_after: u32,
        /// The most lines that are held. Past it the oldest are dropped, but none that is needed to force a turn.
        max_held: u32,
        /// The chat's name.
        chat_name: String,
        /// The platform's id for whoever wrote last.
        sender: String,
        /// That sender's name.
        sender_name: String,
        /// The caller's name for the agent that serves it.
        agent: String,
        /// The caller's own JSON object, in place of the stored one.
        settings: Json,
        /// When its last line came, for history from elsewhere.
        last_seen_at: Time,
    }
}

impl SetScene {
    async fn run(self, scope: Scope) -> Result<Scene> {
        self.route.check()?;
        self.agent.iter().try_for_each(|agent| check_id("the agent", agent))?;
        if self.force_after == Some(0) {
            return Err(Error::invalid("force_after must be at least 1: to force no turn, set force_turn to false"));
        }
        if self.max_held == Some(0) {
            return Err(Error::invalid("max_held must be at least 1"));
        }
        if self.settings.as_ref().is_some_and(|settings| !settings.as_str().starts_with('{')) {
            return Err(Error::invalid("settings must be a JSON object"));
        }
        let (store, place) = (&scope.engine.settings, scope.place.clone());
        let names = Names::new(store, self.chat_name.as_deref(), self.sender.as_deref(), self.sender_name.as_deref())?;
        let settings = store.storable_if_given("the settings", self.settings.as_ref())?;
        let write = scope.write(move |tx| {
            let mut locked = LockedScene::lock(&mut **tx, &place.namespace, &self.route)?;
            let scene = &mut locked.scene;
            names.refresh(scene);
            scene.admission = self.admission.unwrap_or(scene.admission);
            scene.reply_mode = self.reply_mode.unwrap_or(scene.reply_mode);
            scene.force_turn = self.force_turn.unwrap_or(scene.force_turn);
            scene.force_after = self.force_after.unwrap_or(scene.force_after);
            scene.max_held = self.max_held.unwrap_or(scene.max_held);
            scene.agent = self.agent.clone().or(scene.agent.take());
            scene.settings = settings.as_ref().unwrap_or(&scene.settings).clone();
            if let Some(time) = self.last_seen_at {
                locked.see(tx.settings, time);
            }
            locked.save(&mut **tx, &place.namespace)?;
            locked.announce(tx, &place)?;
            Ok(locked.scene)
        });
        write.await
    }
}

operation! {
    /// Gives a chat's scene, if it has one.
    read Store => scene(
        /// The chat.
        route: Route
    ) -> Option<Scene>;
    GetScene {}
}

impl GetScene {
    async fn run(self, scope: Scope) -> Result<Option<Scene>> {
        self.route.check()?;
        let found = scope.read(move |tx, place| Scene::load(&mut **tx, &place.namespace, &self.route, ""));
        Ok(found.await?.map(|(_, scene)| scene))
    }
}

operation! {
    /// Lists the scenes, the most recently seen first.
    read Store => scenes() -> Page<Scene>;
    Scenes {
        /// Only those with this admission.
        admission: Admission,
        /// Only those of this account.
        account: String,
        /// Only those on this platform.
        platform: String,
        /// Only direct chats, or only groups.
        kind: ChatKind,
        /// The most to give: 50 unless set.
        limit: usize,
        /// The `cursor` of the page before.
        cursor: String,
    }
}

impl Scenes {
    async fn run(self, scope: Scope) -> Result<Page<Scene>> {
        let paging = Paging::new(self.cursor.as_deref(), self.limit)?;
        let sql = format!(
            "SELECT {} FROM main.scenes WHERE namespace = ?1 AND (last_seen, chat) < (?2, ?3)
                AND (?4 IS NULL OR admission = ?4) AND (?5 IS NULL OR account = ?5)
                AND (?6 IS NULL OR platform = ?6) AND (?7 IS NULL OR kind = ?7)
            ORDER BY last_seen DESC, chat DESC LIMIT ?8",
            Scene::COLUMNS
        );
        let Self { admission, account, platform, kind, .. } = self;
        let read = scope.read(move |tx, place| {
            let rows = tx.list(
                &sql,
                args![place.namespace, paging.stamp, paging.id, admission, account, platform, kind, paging.fetch()],
                |row| Scene::from_row(row).map(|(seen, scene)| (seen, scene.route.chat(), scene)),
            )?;
            Ok(paging.page(rows))
        });
        read.await
    }
}

operation! {
    /// Forgets a chat's scene, so that its next line is a first contact, and says whether there was one.
    /// Its conversations stay.
    write Store => delete_scene(
        /// The chat.
        route: Route
    ) -> bool;
    DeleteScene {}
}

impl DeleteScene {
    async fn run(self, scope: Scope) -> Result<bool> {
        self.route.check()?;
        let place = scope.place.clone();
        let write = scope.write(move |tx| {
            let sql = "DELETE FROM main.scenes WHERE namespace = ?1 AND chat = ?2 RETURNING last_seen";
            let existed = tx.row(sql, args![place.namespace, self.route.chat()])?.is_some();
            if existed {
                emit(tx, &place, "scene.deleted", json!({ "route": self.route }))?;
            }
            Ok(existed)
        });
        write.await
    }
}
