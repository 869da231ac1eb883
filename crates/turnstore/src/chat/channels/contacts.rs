//! The contact of a chat: its id, what erasing it takes from channels, and the ids that version 1 gave.

use serde_json::json;
use turnstore_context::limits::ID_BYTES;

use super::{ChatKind, Route};
use crate::Result;
use crate::data::conversations::of_contact;
use crate::db::{Tx, args};
use crate::kernel::engine::Transaction;
use crate::kernel::events;
use crate::kernel::ids::{Hash, Place};

impl Route {
    /// The contact that `receive` gives the chat's conversations: `platform:account:chat_id`, or none for a group.
    /// Many platforms number people for each account, so equal ids under two accounts may be two people.
    pub fn contact(&self) -> Option<String> {
        let escaped = |part: &str| part.replace('%', "%25").replace(':', "%3A");
        let id = format!("{}:{}:{}", escaped(&self.platform), escaped(&self.account), self.chat_id);
        (self.kind == ChatKind::Direct).then(|| if id.len() <= ID_BYTES { id } else { self.chat() })
    }
}

/// Forgets the scenes of a contact's chats, their events, and that the person last spoke in a group.
pub(super) fn erase(tx: &mut Transaction<'_>, contact: &Place) -> Result<()> {
    let (namespace, id) = (&contact.namespace, contact.contact.as_deref().unwrap_or_default());
    let tied = format!(
        "SELECT DISTINCT {} FROM main.routes WHERE conversation IN (SELECT key FROM main.conversations c WHERE {})",
        Route::COLUMNS,
        of_contact!()
    );
    let mut routes = tx.list(&tied, args![namespace, id], |mut row| Route::from_row(&mut row))?;
    // A scene outlives its conversations.
    routes.extend(named_by(id));
    let sql = format!("SELECT {} FROM main.scenes WHERE namespace = ?1 AND chat = ?2", Route::COLUMNS);
    routes.extend(tx.list(&sql, args![namespace, id], |mut row| Route::from_row(&mut row))?);
    if routes.is_empty() {
        return Ok(());
    }
    for route in &routes {
        tx.execute("DELETE FROM main.scenes WHERE namespace = ?1 AND chat = ?2", args![namespace, route.chat()])?;
        tx.execute(
            "UPDATE main.scenes SET sender = NULL, sender_name = NULL
            WHERE namespace = ?1 AND account = ?2 AND platform = ?3 AND sender = ?4",
            args![namespace, route.account, route.platform, route.chat_id],
        )?;
    }
    let routes: Vec<_> = routes.iter().map(|route| json!(route)).collect();
    for kind in ["scene.created", "scene.updated", "scene.deleted"] {
        events::erase_matching(tx, namespace, kind, |data| routes.contains(&data["route"]))?;
    }
    Ok(())
}

/// The chat whose contact has this id.
fn named_by(contact: &str) -> Option<Route> {
    let unescaped = |part: &str| part.replace("%3A", ":").replace("%25", "%");
    let ((platform, account), chat_id) =
        contact.split_once(':').and_then(|(platform, rest)| rest.split_once(':').map(|it| ((platform, it.0), it.1)))?;
    Some(Route::new(unescaped(account), unescaped(platform), ChatKind::Direct, chat_id))
}

/// Gives every conversation of a version 1 store a contact that is one person.
pub(crate) fn upgrade_all(tx: &mut dyn Tx) -> Result<()> {
    upgrade(tx, None)?;
    // A fork, or a conversation that was untied, has the bare id and no route. Its scene tells whose, if only one can.
    let sql = "SELECT key, contact, id, namespace FROM main.conversations c WHERE direction = 'inbound'
        AND (namespace, contact) IN (SELECT namespace, chat_id FROM main.scenes)";
    for mut row in tx.rows(sql, &[])? {
        let (key, contact, id, namespace): (Hash, String, String, String) =
            (row.take()?, row.take()?, row.take()?, row.take()?);
        let sql = format!("SELECT {} FROM main.scenes WHERE namespace = ?1 AND chat_id = ?2", Route::COLUMNS);
        let routes = tx.list(&sql, args![namespace, contact], |mut row| Route::from_row(&mut row))?;
        set_contact(tx, key, if let [route] = &routes[..] { route.contact() } else { of_its_own("unknown", &id) })?;
    }
    Ok(())
}

/// Replaces the contacts that version 1 made of a chat's bare id or of a display name: in one conversation, or in all.
pub(super) fn upgrade(tx: &mut dyn Tx, only: Option<Hash>) -> Result<()> {
    let sql = format!(
        "SELECT key, {} FROM main.routes JOIN main.conversations ON key = conversation
        WHERE (?1 IS NULL OR conversation = ?1) AND format_version = 1 AND contact = chat_id",
        Route::COLUMNS
    );
    for mut row in tx.rows(&sql, args![only])? {
        set_contact(tx, row.take()?, Route::from_row(&mut row)?.contact())?;
    }
    let sql =
        "UPDATE main.routes SET format_version = 2 WHERE (?1 IS NULL OR conversation = ?1) AND format_version = 1";
    tx.execute(sql, args![only])?;

    // Only the importer of a2acalling did that, and it left this key in the metadata.
    let sql = "SELECT key, id, metadata FROM main.conversations
        WHERE (?1 IS NULL OR key = ?1) AND contact = contact_name AND metadata IS NOT NULL";
    for mut row in tx.rows(sql, args![only])? {
        let (key, id, metadata): (Hash, String, Vec<u8>) = (row.take()?, row.take()?, row.take()?);
        if serde_json::from_slice::<serde_json::Value>(&metadata).is_ok_and(|it| it.get("token_id").is_some()) {
            set_contact(tx, key, of_its_own("a2a", &id))?;
        }
    }
    Ok(())
}

/// A contact for one conversation alone.
fn of_its_own(source: &str, conversation: &str) -> Option<String> {
    Some(format!("{source}:{conversation}")).filter(|id| id.len() <= ID_BYTES)
}

fn set_contact(tx: &mut dyn Tx, key: Hash, contact: Option<String>) -> Result<()> {
    tx.execute("UPDATE main.conversations SET contact = ?2 WHERE key = ?1", args![key, contact])
}
