//! What the requests of one server share.

mod answers;
mod app;
mod frames;
mod keys;
mod metrics;
mod quota;

pub(crate) use self::answers::Answer;
pub(crate) use self::app::App;
pub(crate) use self::keys::bearer;
