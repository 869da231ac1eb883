//! Adding messages that each name their parent, so that edits and regenerations become versions.

use std::collections::HashMap;

use turnstore::Result;

use crate::ProblemKind;
use crate::merge::Transcript;
use crate::run::Run;

pub(super) struct Link<'a> {
    pub id: &'a str,
    pub parent: Option<&'a str>,
}

/// Calls `add` for each node after its parent, and for siblings in their order. `add` may push no message, or several.
/// It gets the state that the parent left. The current path then ends at `leaf`, or else at the last node.
pub(super) fn walk<State: Clone + Default>(
    run: &mut Run<'_>,
    transcript: &mut Transcript,
    links: &[Link<'_>],
    leaf: Option<&str>,
    mut add: impl FnMut(&mut Run<'_>, &mut Transcript, usize, &mut State) -> Result<()>,
) -> Result<()> {
    let positions: HashMap<&str, usize> = links.iter().enumerate().map(|(at, link)| (link.id, at)).collect();
    let mut children = HashMap::<Option<usize>, Vec<usize>>::new();
    for (at, link) in links.iter().enumerate().rev() {
        children.entry(link.parent.and_then(|parent| positions.get(parent).copied())).or_default().push(at);
    }
    let roots = children.remove(&None).unwrap_or_default();
    let mut waiting: Vec<_> = roots.into_iter().map(|at| (at, None, State::default())).collect();
    let mut heads = HashMap::new();
    while let Some((at, head, mut state)) = waiting.pop() {
        transcript.tree.head = head;
        add(run, transcript, at, &mut state)?;
        heads.insert(at, transcript.tree.head);
        let next = children.remove(&Some(at)).unwrap_or_default();
        waiting.extend(next.into_iter().map(|child| (child, transcript.tree.head, state.clone())));
    }
    if heads.len() < links.len() {
        let cause = format!("{} messages are left out, since their parents form a circle", links.len() - heads.len());
        transcript.report(run, ProblemKind::Damaged, transcript.at, cause);
    }
    let leaf = leaf.and_then(|id| positions.get(id).copied()).or(links.len().checked_sub(1));
    if let Some(head @ Some(_)) = leaf.and_then(|at| heads.get(&at)) {
        transcript.tree.head = *head;
    }
    Ok(())
}
