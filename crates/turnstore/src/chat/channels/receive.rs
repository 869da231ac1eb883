//! Taking in one line of a chat: its scene, its route, its conversation's inbox and its account, in one transaction.

use std::collections::BTreeMap;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use turnstore_context::limits::{ID_BYTES, check_id};

use super::accounts::Activity;
use super::rules::{self, Signs};
use super::scenes::{LockedScene, Names};
use super::{Admission, ChatKind, LineOutcome, LineReason, Route, Scene};
use crate::data::conversations::ContactFields;
use crate::data::entry::{Details, NewEntry};
use crate::data::messages::Prepared;
use crate::db::args;
use crate::kernel::engine::Transaction;
use crate::kernel::ids::{Place, new_id};
use crate::kernel::lock::Locked;
use crate::kernel::operation::{Scope, operation};
use crate::work::inbox;
use crate::{Direction, Error, Format, Json, Result, Seconds, Sent};

/// What `receive` did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Received {
    /// Whether the line is to be answered, is held or was refused.
    pub outcome: LineOutcome,
    /// Why.
    pub reason: LineReason,
    /// The conversation that it went to, unless it was refused.
    pub conversation_id: Option<String>,
    /// Its id as an input, unless it was refused.
    pub id: Option<String>,
    /// Whether the conversation had it already, in which case its inbox did not change.
    pub duplicate: bool,
    /// The chat's scene, after this line.
    pub scene: Scene,
}

operation! {
    /// Takes in a line of a chat. By the chat's scene it is answered, held for the next turn or refused, and the result
    /// says which. A first line makes the scene, and the first that is let in makes a conversation and its route.
    write Store => receive(
        /// The chat.
        route: Route,
        /// One message.
        message: Json,
    ) -> Received;
    Receive {
        /// The platform's id for the line, which makes a retry harmless.
        id: String,
        /// Its format: `openai-chat` unless set.
        format: Format,
        /// The platform's id for whoever wrote it.
        sender: String,
        /// That sender's name.
        sender_name: String,
        /// The chat's name.
        chat_name: String,
        /// Whether the sender is one of the bot's admins. An admin's line lets its chat in.
        admin: bool,
        /// Whether it mentions the bot, or replies to it.
        mentioned: bool,
        /// The caller's own JSON object. Its key `received` is set to the reason and the sender.
        metadata: Json,
        /// For a chat that has no scene, its admission: `allowed` for a direct chat and `denied` for a group, unless set.
        first_admission: Admission,
        /// For a chat that has no scene, its agent.
        first_agent: String,
        /// For a chat that has no conversation, the id of one. A new one is made if none is given.
        first_conversation: String,
    }
}

/// A line, checked and ready for its transaction.
struct Line {
    route: Route,
    input: Prepared,
    metadata: BTreeMap<String, Json>,
    names: Names,
    signs: Signs,
    first_admission: Option<Admission>,
    first_agent: Option<String>,
    first_conversation: Arc<Place>,
}

impl Receive {
    async fn run(self, scope: Scope) -> Result<Received> {
        self.route.check()?;
        self.first_agent.iter().try_for_each(|agent| check_id("the agent", agent))?;
        let (settings, place) = (&scope.engine.settings, scope.place.clone());
        let names =
            Names::new(settings, self.chat_name.as_deref(), self.sender.as_deref(), self.sender_name.as_deref())?;
        let id = Some(self.id.map_or_else(|| new_id("input"), Ok)?);
        let entry = NewEntry {
            id,
            format: scope.format_or(self.format),
            sender: speaker(&names),
            ..NewEntry::new(self.message)
        };
        let metadata = settings.storable_if_given("the metadata", self.metadata.as_ref())?;
        let first_conversation = Some(self.first_conversation.map_or_else(|| new_id("chat"), Ok)?);
        let line = Line {
            route: self.route,
            input: Prepared::new(settings, &entry)?,
            metadata: metadata
                .map_or(Ok(BTreeMap::new()), |json| json.decode().map_err(|error| error.at("the metadata")))?,
            names,
            signs: Signs { admin: self.admin == Some(true), mentioned: self.mentioned == Some(true) },
            first_admission: self.first_admission,
            first_agent: self.first_agent,
            first_conversation: Place::new(place.namespace.clone(), first_conversation),
        };
        line.first_conversation.check()?;
        scope.write(move |tx| line.receive(tx, &place)).await
    }
}

/// What the model is told of a sender. The id is there because two people can share a name, or one borrow it.
fn speaker(names: &Names) -> Option<String> {
    match (&names.sender_name, &names.sender) {
        (Some(name), Some(id)) => {
            Some(format!("{name} ({id})")).filter(|both| both.len() <= ID_BYTES).or(Some(id.clone()))
        }
        (name, id) => name.as_ref().or(id.as_ref()).cloned(),
    }
}

impl Line {
    fn receive(&self, tx: &mut Transaction<'_>, namespace: &Place) -> Result<Received> {
        let scene = self.enter_scene(tx, namespace)?;
        let (mut reason, mut taken) = (rules::judge(&scene, self.signs), None);
        if reason.outcome() != LineOutcome::Refuse {
            taken = self.taken_before(tx, namespace)?;
        }
        if reason.outcome() != LineOutcome::Refuse && taken.is_none() {
            let place = match self.route.conversation(&mut **tx, &namespace.namespace)? {
                Some(id) => Place::new(namespace.namespace.clone(), Some(id)),
                None => self.first_conversation.clone(),
            };
            let sent = Locked::with(tx, &place, |chat| {
                self.tie(chat, &scene)?;
                if reason == LineReason::Unaddressed && forces_a_turn(chat, &scene)? {
                    reason = LineReason::Forced;
                }
                let sent = self.send(chat, reason)?;
                if reason.outcome() == LineOutcome::Hold {
                    drop_oldest_held(chat, scene.max_held.max(if scene.force_turn { scene.force_after } else { 0 }))?;
                }
                Ok(sent)
            })?;
            taken = Some((place, sent));
        }
        let (place, sent) = taken.unzip();
        let duplicate = sent.as_ref().is_some_and(|sent| sent.duplicate);
        if duplicate && reason == LineReason::Forced {
            reason = LineReason::Unaddressed;
        }

        let now = Some(tx.time()?);
        let conversation = place.as_ref().filter(|_| !duplicate).map(|place| place.key);
        let activity = Activity { conversation, any: now, inbound: now, outbound: None };
        activity.record(&mut **tx, &namespace.namespace, &self.route.account)?;
        let (conversation_id, id) = (place.map(|place| place.id().to_owned()), sent.map(|sent| sent.id));
        Ok(Received { outcome: reason.outcome(), reason, conversation_id, id, duplicate, scene })
    }

    /// Where this line went, if it has come before.
    fn taken_before(&self, tx: &mut Transaction<'_>, namespace: &Place) -> Result<Option<(Arc<Place>, Sent)>> {
        let Some((id, content)) = &self.input.id else { return Ok(None) };
        let Some(taker) = self.route.taker_of(&mut **tx, &namespace.namespace, id, *content)? else { return Ok(None) };
        Ok(Some((Place::new(namespace.namespace.clone(), Some(taker)), Sent { id: id.clone(), duplicate: true })))
    }

    /// Locks the scene, which keeps the chat's lines in single file, and brings it up to date.
    fn enter_scene(&self, tx: &mut Transaction<'_>, namespace: &Place) -> Result<Scene> {
        let mut locked = LockedScene::lock(&mut **tx, &namespace.namespace, &self.route)?;
        let before = locked.scene.admission;
        if locked.is_new {
            locked.scene.admission = self.first_admission.filter(|_| !self.signs.admin).unwrap_or(before);
            locked.scene.agent = self.first_agent.clone();
        }
        locked.scene.admission = rules::admit(&locked.scene, self.signs);
        self.names.refresh(&mut locked.scene);
        locked.see(tx.settings, tx.time()?);
        locked.save(&mut **tx, &namespace.namespace)?;
        if locked.is_new || locked.scene.admission != before {
            locked.announce(tx, namespace)?;
        }
        Ok(locked.scene)
    }

    /// Makes sure that the conversation is this chat's, now that it is locked.
    fn tie(&self, chat: &mut Locked<'_>, scene: &Scene) -> Result<()> {
        match Route::of(&mut *chat.tx, chat.key)? {
            Some(route) if route == self.route => Ok(()),
            Some(_) => Err(Error::conflict(format!("conversation {:?} is tied to another chat", chat.place.id()))),
            None if chat.exists() => self.route.tie(chat),
            None => {
                self.route.tie(chat)?;
                let of_person = scene.sender_name.clone().filter(|_| self.route.kind == ChatKind::Direct);
                let (id, name) = (self.route.contact(), scene.chat_name.clone().or(of_person));
                ContactFields { id, name, direction: Some(Direction::Inbound) }.write(chat)
            }
        }
    }

    fn send(&self, chat: &mut Locked<'_>, reason: LineReason) -> Result<Sent> {
        let received = json!({ "reason": reason, "sender": self.names.sender, "sender_name": self.names.sender_name });
        let (mut input, mut metadata) = (self.input.clone(), self.metadata.clone());
        metadata.insert("received".into(), received.into());
        input.details.metadata = Some(Json::encode(&metadata)?);
        inbox::send(chat, &input, Seconds::default(), reason.outcome() == LineOutcome::Answer)
    }
}

/// Whether one more held line reaches the scene's number, with no turn asked for yet. It reads no more rows than that.
fn forces_a_turn(chat: &mut Locked<'_>, scene: &Scene) -> Result<bool> {
    if !scene.force_turn {
        return Ok(false);
    }
    let held: Option<u32> = chat.tx.value(
        "SELECT CASE WHEN count(ready) = 0 THEN count(*) END FROM (
            SELECT ready FROM main.inbox WHERE conversation = ?1 AND due_at = 0 ORDER BY position LIMIT ?2) AS waiting",
        args![chat.key, scene.force_after],
    )?;
    Ok(held.is_some_and(|held| held.saturating_add(1) >= scene.force_after))
}

/// Keeps the newest so many of the held lines. While no turn comes, a busy group would fill the inbox without end.
fn drop_oldest_held(chat: &mut Locked<'_>, kept: u32) -> Result<()> {
    #[derive(Deserialize)]
    struct OfLine {
        #[serde(rename = "received")]
        _received: serde::de::IgnoredAny,
    }
    let sql = "SELECT id, details FROM main.inbox WHERE conversation = ?1 AND due_at = 0 AND ready IS NULL
        ORDER BY position DESC LIMIT ?2 OFFSET ?3";
    for mut row in chat.tx.rows(sql, args![chat.key, usize::MAX, kept])? {
        let (id, details): (String, _) = (row.take()?, Details::from_column(row.take()?)?);
        // What the program itself sent stays.
        if details.metadata.is_some_and(|metadata| metadata.decode::<OfLine>().is_ok()) {
            inbox::discard(chat, Some(&id))?;
        }
    }
    Ok(())
}
