//! Media in a request. It is planned on references, and only the media that it sends is then read.

use std::hash::{BuildHasher, RandomState};
use std::sync::LazyLock;

use turnstore_context::{MediaRef, splice};

use super::payloads::put_back_or;
use super::uses::{Digest, Loaded};
use crate::data::entry::Stored;
use crate::db::Tx;
use crate::kernel::ids::Hash;
use crate::kernel::operation::Scope;
use crate::{Context, Json, Result};

/// No caller ever sees it, so no text of theirs can be taken for one of the request's references.
static TAG: LazyLock<u64> = LazyLock::new(|| RandomState::new().hash_one(()));

/// Which media a request reads only once it is built.
#[derive(Clone, Default)]
pub(crate) struct Deferred {
    /// What an earlier try could not read, since it had been erased meanwhile or is damaged.
    except: Vec<Digest>,
}

impl Deferred {
    /// Whether this is the first try.
    pub fn is_all(&self) -> bool {
        self.except.is_empty()
    }

    /// Readies messages that were read without their media for the planning of a request.
    pub fn prepare(&self, tx: &mut dyn Tx, key: Hash, messages: &mut [Stored]) -> Result<()> {
        put_back_or(tx, key, messages, |reference| {
            let can_wait = !reference.is_read_to_plan() && !self.except.contains(&reference.digest);
            can_wait.then(|| reference.tagged(*TAG).to_string())
        })
    }

    /// Puts the media into a request. If some cannot be read, it gives none, and the request must be built again.
    pub async fn fill(&mut self, scope: &Scope, mut context: Context) -> Result<Option<Context>> {
        let wanted: Vec<_> = tagged(&context.request).map(|(_, reference)| reference).collect();
        if wanted.is_empty() {
            return Ok(Some(context));
        }
        let loaded = scope.read(move |tx, place| Loaded::read(&mut **tx, place.key, &wanted)).await?;
        let known = self.except.len();
        for body in std::iter::once(&mut context.request).chain(&mut context.kwargs) {
            let edits = tagged(body).filter_map(|(span, reference)| {
                let base64 = loaded.spell(&reference);
                self.except.extend(base64.is_none().then_some(reference.digest));
                Some((span, base64?))
            });
            *body = splice(body.as_str(), edits).parse()?;
        }
        Ok((self.except.len() == known).then_some(context))
    }
}

fn tagged(body: &Json) -> impl Iterator<Item = (std::ops::Range<usize>, MediaRef)> {
    MediaRef::find_all(body.as_str()).filter(|(_, reference)| reference.tag == Some(*TAG))
}
