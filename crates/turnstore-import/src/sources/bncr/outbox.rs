//! bncr's waiting deliveries and dead letters.

use std::collections::HashSet;

use turnstore::{DeliveryState, ErrorCode, Json, Result};

use super::load::Record;
use crate::ProblemKind;
use crate::merge::Transcript;
use crate::run::Run;
use crate::sources::build::{count, text, time};

/// Each account's deliveries go out on a channel of their own, so that none is sent as another bot.
const CHANNEL_PREFIX: &str = "bncr:";

pub(super) fn add(
    run: &mut Run<'_>,
    transcript: &mut Transcript,
    deliveries: Vec<(DeliveryState, Record)>,
) -> Result<()> {
    let (chat, mut ids) = (transcript.chat.clone(), HashSet::new());
    for (state, Record { fields, file, at, .. }) in deliveries {
        let Some(id) = text(&fields["messageId"]).filter(|_| fields["payload"].is_object()) else {
            run.report_in(Some(chat.id()), ProblemKind::Damaged, &file, at, "the delivery has no id or no payload");
            continue;
        };
        if !ids.insert(id.clone()) {
            run.report_in(
                Some(chat.id()),
                ProblemKind::Dropped,
                &file,
                at,
                format!("an earlier delivery has the id {id:?}"),
            );
            continue;
        }
        let (error, created_at) = (text(&fields["lastError"]), time(&fields["createdAt"]));
        let call = chat.adopt_delivery(&id, Json::from(&fields["payload"])).state(state).created_at(created_at);
        let call = call.channel(format!("{CHANNEL_PREFIX}{}", super::keys::account(&fields)));
        let call = call.attempt(count(&fields["retryCount"]) as u32).error(error.clone()).reason(error);
        let call =
            call.updated_at(time(&fields["lastAttemptAt"]).or(created_at)).due_at(time(&fields["nextAttemptAt"]));
        transcript.attach(format!("delivery/{id}"), call.step());
    }
    // bncr forgets a delivery once it is acknowledged. The copy here must then not go out again.
    let waiting = match chat.outbox().state(DeliveryState::Waiting).limit(usize::MAX).run() {
        Err(error) if error.code() == ErrorCode::Unavailable => return Err(run.halt(error)),
        // The merge reports an id that the store refuses.
        page => page.map(|page| page.items).unwrap_or_default(),
    };
    for gone in waiting.into_iter().filter(|each| !ids.contains(&each.id)) {
        let sent = chat.adopt_delivery(&gone.id, gone.payload).state(DeliveryState::Sent).attempt(gone.attempt);
        transcript.removals.push((format!("delivery/{}", gone.id), sent.step()));
    }
    Ok(())
}
