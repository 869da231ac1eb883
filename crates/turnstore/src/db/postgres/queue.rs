//! The jobs that wait for a worker, and which of them go together.

use std::collections::VecDeque;
use std::thread::ThreadId;
use std::time::{Duration, Instant};

use crate::Error;
use crate::db::{Access, Job};

/// How many transactions of brief writes run at once. Those that arrive meanwhile form the next.
const LANES: usize = 2;
/// A transaction that takes longer gives up its lane, so a lock or a slow network holds others up no more than this.
const LANE_TIME: Duration = Duration::from_millis(5);
const MAX_GROUP: usize = 64;

pub(super) struct Task {
    pub access: Access,
    pub job: Box<dyn Job>,
    /// The latest time to start it.
    pub deadline: Instant,
    /// Why it had to go back into the queue.
    pub setback: Option<Error>,
}

#[derive(Default)]
pub(super) struct Queue {
    single: VecDeque<Task>,
    brief: VecDeque<Task>,
    /// Who has each lane, and until when.
    lanes: Vec<(ThreadId, Instant)>,
}

impl Queue {
    /// Whether a worker must be told of a new task. One worker takes all the brief ones.
    pub fn needs_worker_for(&self, access: Access) -> bool {
        access != Access::Brief || self.brief.is_empty()
    }

    pub fn push(&mut self, task: Task) {
        if task.access == Access::Brief { self.brief.push_back(task) } else { self.single.push_back(task) }
    }

    /// Puts a task back at the front, to run by itself.
    pub fn put_back(&mut self, task: Task) {
        let access = if task.access == Access::Brief { Access::Write } else { task.access };
        self.single.push_front(Task { access, ..task });
    }

    pub fn is_empty(&self) -> bool {
        self.single.is_empty() && self.brief.is_empty()
    }

    /// The oldest work that may start: one task, a group of brief ones, or none. It ends the worker's last lane.
    pub fn take(&mut self, worker: ThreadId, now: Instant) -> Vec<Task> {
        self.lanes.retain(|(holder, until)| *holder != worker && now < *until);
        let is_oldest = |brief: &Task| self.single.front().is_none_or(|single| brief.deadline < single.deadline);
        if self.lanes.len() < LANES && self.brief.front().is_some_and(is_oldest) {
            self.lanes.push((worker, now + LANE_TIME));
            return self.brief.drain(..self.brief.len().min(MAX_GROUP)).collect();
        }
        self.single.pop_front().into_iter().collect()
    }

    /// When the tasks that `take` has left can start at the latest.
    pub fn next_opening(&self) -> Option<Instant> {
        self.lanes.iter().map(|(_, until)| *until).min().filter(|_| !self.brief.is_empty())
    }
}
