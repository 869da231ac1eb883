//! The one list of the features, and what they take from a store's options.

use crate::data::conversations::unfinished_fork;
use crate::data::feature::{self, Feature};
use crate::data::messages::DRAFTS;
use crate::data::{self};
use crate::kernel::engine::Settings;
use crate::kernel::lock::DiscardReserved;
use crate::reading::recall::embedder::Embedding;
use crate::{Options, admin, chat, reading, work};

/// Their hooks run in this order, from the lowest layer up.
static FEATURES: &[&dyn Feature] = &[
    &data::conversations::feature::ConversationsFeature,
    &data::messages::feature::MessagesFeature,
    &data::messages::media::feature::MediaFeature,
    &data::state::feature::StateFeature,
    &data::checkpoints::feature::CheckpointsFeature,
    &data::items::ItemsFeature,
    &data::feed::feature::FeedFeature,
    &reading::context::feature::ContextFeature,
    &reading::summaries::feature::SummariesFeature,
    &reading::search::feature::SearchFeature,
    &reading::recall::feature::RecallFeature,
    &reading::usage::feature::UsageFeature,
    &work::inbox::feature::InboxFeature,
    &work::replies::feature::RepliesFeature,
    &work::turns::feature::TurnsFeature,
    &work::outbox::feature::OutboxFeature,
    &chat::channels::feature::ChannelsFeature,
    &admin::keys::feature::KeysFeature,
];

pub(super) fn install(settings: &Settings, options: &Options) {
    feature::register(FEATURES);
    settings.slots.set(vec![work::replies::REPLIES, DRAFTS]);
    settings.slots.set(DiscardReserved(unfinished_fork::discard));
    settings.slots.set(crate::kernel::lock::WriteDefaults { format: options.format, reopen: false });
    if let Some(choice) = options.summarizer.clone() {
        settings.slots.set(choice.summarizer());
    }
    if let Some(choice) = options.embedder.clone() {
        settings.slots.set(Embedding::new(choice, options.embedder_timeout.into()));
    }
}
