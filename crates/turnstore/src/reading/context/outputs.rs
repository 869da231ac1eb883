//! Reading back the tool outputs and images that a request left out.

use turnstore_context::{Grep, Reference, StoredOutput, output_tools};

use super::imported_outputs;
use crate::data::messages::rows;
use crate::kernel::operation::{Scope, operation};
use crate::{Error, Json, OutputMatches, OutputPage, Profile, Result};

async fn find(scope: &Scope, reference: &str) -> Result<StoredOutput> {
    let reference: Reference = match reference.parse() {
        Ok(reference) => reference,
        Err(error) => return imported_outputs::find(scope, reference).await?.ok_or(error),
    };
    let row = scope.read(move |tx, place| rows::load_numbered(&mut **tx, place.key, reference.seq)).await?;
    let row = row.ok_or_else(|| Error::not_found(format!("conversation {:?} has no {reference}", scope.place.id())))?;
    imported_outputs::whole(&row).unwrap_or_else(|| StoredOutput::find(&row.payload, row.format, reference))
}

operation! {
    /// Gives numbered lines of a tool output that a request left out or cut short, and its images.
    read Conversation => read_output(
        /// What follows `ref=` in the placeholder.
        r#ref: String
    ) -> OutputPage;
    ReadOutput {
        /// How many lines to skip.
        offset: u64,
        /// The most lines to give: 400 unless set. A page also ends at about 24 KB.
        limit: u64,
    }
}

impl ReadOutput {
    async fn run(self, scope: Scope) -> Result<OutputPage> {
        Ok(find(&scope, &self.r#ref).await?.read(self.offset.unwrap_or(0), self.limit))
    }
}

operation! {
    /// Gives the lines of a tool output that hold a pattern.
    read Conversation => grep_output(
        /// What follows `ref=` in the placeholder.
        r#ref: String,
        /// The text to find.
        pattern: String,
    ) -> OutputMatches;
    GrepOutput {
        /// Take the pattern for a regular expression.
        regex: bool,
        /// Lines to show before each match, up to 50.
        before: u64,
        /// Lines to show after each match, up to 50.
        after: u64,
        /// The most matches to show: 50 unless set.
        limit: u64,
    }
}

impl GrepOutput {
    async fn run(self, scope: Scope) -> Result<OutputMatches> {
        let (before, after) = (self.before.unwrap_or(0), self.after.unwrap_or(0));
        let grep = Grep { pattern: self.pattern, regex: self.regex == Some(true), before, after, limit: self.limit };
        find(&scope, &self.r#ref).await?.grep(&grep)
    }
}

operation! {
    /// Gives the definitions of `read_output` and `grep_output`, as tools that a model can call.
    read Conversation => output_tools(
        /// The provider whose format they are in.
        profile: Profile
    ) -> Vec<Json>;
    OutputTools {}
}

impl OutputTools {
    async fn run(self, _: Scope) -> Result<Vec<Json>> {
        output_tools(self.profile)
    }
}
