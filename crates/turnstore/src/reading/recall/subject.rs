//! What a question is about.

use std::collections::HashSet;
use std::sync::LazyLock;

use crate::reading::search::{Clause, Query, words};

/// Of a longer question, so much of each end is read. What was pasted between them is seldom what is asked.
const END_BYTES: usize = 1000;

/// English words that turn up whatever the talk is about. They help to rank, and are no reason to recall.
const VAGUE: &str = "actually afternoon already always another anything awesome back bad better bye come cool day done else \
    evening even ever everything fine get give go going good goodbye got great help know let like little look looking \
    lot make many may maybe morning much need needs new next nice nothing one perfect pretty really right said say see \
    someone something sorry sounds still sure take tell thing things think time today told try understood us use want \
    wants way welcome well";

static VAGUE_WORDS: LazyLock<HashSet<u64>> = LazyLock::new(|| words(VAGUE).map(|word| word.id).collect());

pub(super) struct Subject {
    pub text: String,
    pub clauses: Vec<Clause>,
    /// Whether it has a question mark. A date or a name in a statement is no wish to hear what was said then, or by them.
    pub asks: bool,
    /// Whether some of its words are not vague.
    is_specific: bool,
}

impl Subject {
    pub fn of(question: &str) -> Self {
        let text = match question.len() > 2 * END_BYTES {
            true => {
                let (start, end) = (question.floor_char_boundary(END_BYTES), question.len() - END_BYTES);
                format!("{}\n{}", &question[..start], &question[question.floor_char_boundary(end)..])
            }
            false => question.to_owned(),
        };
        let clauses = Query::of_subject(&text).clauses;
        let is_specific = clauses.iter().any(|clause| !VAGUE_WORDS.contains(&clause.word));
        Self { asks: text.contains(['?', '？', '؟']), text, clauses, is_specific }
    }

    /// Whether it is no more than "hello" or "great, thanks".
    pub fn is_small_talk(&self) -> bool {
        !self.is_specific && !self.asks
    }

    /// Whether a message that has this word bears on the question. "What do I like?" has only vague ones to go by.
    pub fn turns_on(&self, clause: &Clause) -> bool {
        !self.is_specific || !VAGUE_WORDS.contains(&clause.word)
    }
}
