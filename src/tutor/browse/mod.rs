//! Use cases for looking around. None opens a step, asks a question or saves progress.

mod evidence;
mod library;
mod paths;
mod search;
mod waiting;

use crate::store::{self, HISTORY, PROFILE};
use crate::tutor::Tutor;

impl Tutor {
    /// Does now the upkeep that a first read would do: devcoach's import, and the log's totals.
    pub fn catch_up(&self) {
        self.import_lessons();
        // Whatever needs these reports their faults.
        let _ = (self.store.profile(), self.store.summary());
    }

    /// A value that differs after any process has saved anything, and each minute, as reviews fall due.
    pub fn change_stamp(&self) -> String {
        let files = [PROFILE, HISTORY].map(|name| {
            self.home().join(name).metadata().ok().map(|file| (file.len(), file.modified().ok()))
        });
        let minute = store::now().at.0.timestamp() / 60;
        crate::learner::fingerprint(
            format!("{files:?} {:?} {minute}", self.coach().change_stamp().ok()).as_bytes(),
        )
    }
}
