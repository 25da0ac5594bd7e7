//! What every request shares.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use serde_json::Value;
use tokio::sync::Notify;

use crate::coach::Coach;
use crate::dashboard::Running;
use crate::tutor::Tutor;

const OUTCOMES_KEPT: usize = 50;

pub struct App {
    pub running: Running,
    pub tutor: Tutor,
    pub coach: Coach,
    pub stopping: Notify,
    /// Outcomes of recent POSTs, by id. The redirect carries the id, so a reload does not repeat the POST.
    outcomes: Mutex<VecDeque<(u64, Value)>>,
}

impl App {
    pub fn new(home: &Path, running: Running) -> Self {
        let project = crate::sys::paths::project().unwrap_or_else(|| home.to_owned());
        Self {
            running,
            tutor: Tutor::new(home.to_owned(), project),
            coach: Coach::new(home),
            stopping: Notify::new(),
            outcomes: Mutex::default(),
        }
    }

    pub fn remember(&self, outcome: Value) -> u64 {
        let mut outcomes = self.outcomes.lock().unwrap_or_else(PoisonError::into_inner);
        let id = fastrand::u32(..).into();
        outcomes.truncate(OUTCOMES_KEPT - 1);
        outcomes.push_front((id, outcome));
        id
    }

    pub fn outcome(&self, id: &str) -> Option<Value> {
        let id: u64 = id.parse().ok()?;
        let outcomes = self.outcomes.lock().unwrap_or_else(PoisonError::into_inner);
        outcomes.iter().find(|(known, _)| *known == id).map(|(_, outcome)| outcome.clone())
    }
}
