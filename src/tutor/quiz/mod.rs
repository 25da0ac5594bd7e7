//! Questions: choosing one, keeping it open, and grading its answer.

mod answer;
mod generated;
mod on_demand;
mod open;
mod pick;

use std::sync::{Arc, Mutex, MutexGuard};

pub use answer::{AnswerRequest, AnswerView, minutes_until};
pub use open::{OpenQuestions, QuestionView, Subject};
pub use pick::Picked;

use crate::sys::locked;
use crate::tutor::home::Home;

/// Asks and grades. The open questions belong to this process.
pub struct Quiz {
    home: Arc<Home>,
    open: Mutex<OpenQuestions>,
    shuffles: Mutex<fastrand::Rng>,
}

impl Quiz {
    pub(super) fn new(home: Arc<Home>) -> Self {
        let seed = std::env::var("MIYAGI_SEED").ok().and_then(|seed| seed.parse().ok());
        let shuffles = Mutex::new(seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed));
        Self { home, open: Mutex::default(), shuffles }
    }

    pub(super) fn questions(&self) -> MutexGuard<'_, OpenQuestions> {
        locked(&self.open)
    }

    pub(super) fn seed(&self) -> u64 {
        locked(&self.shuffles).u64(..)
    }
}
