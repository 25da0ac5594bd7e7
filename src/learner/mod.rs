//! The learner's progress and the rules that move it. Nothing here reads a clock or a file.
//!
//! An [`Action`] is what happened. [`decide`] turns it into an [`Event`] that holds its outcome, and
//! [`Profile::apply`] folds an event into the profile without consulting any scoring rule.

mod action;
mod answer;
mod attempt;
mod badges;
mod decide;
mod event;
mod insights;
mod ledger;
mod lenient;
mod masked;
mod merge;
mod misdated;
mod profile;
mod queue;
mod replay;
mod rules;
mod scale;
pub mod script;
pub mod skills;
mod streak;
mod summary;
mod tally;
#[cfg(test)]
pub mod tests;

pub use action::{
    Action, Answer, Award, CoachReview, CommandRun, Drilled, Outcome, QuestionRef, Recall, SettingsChange,
    StoredCommand, Trial,
};
pub use badges::{BadgeStanding, badges};
pub use decide::{Receipt, decide};
pub use event::{Entry, Event};
pub use insights::{Insights, Retention, Week};
pub use lenient::Unusable;
pub use merge::merge;
pub use profile::{Mastery, OpenPractice, Player, Position, Profile, Settings, Spot, WORDS_PER_MINUTE};
pub use queue::{ReviewCounts, ReviewItem, ReviewKind, latest_due};
pub use rules::Reason;
pub use rules::{Rank, intervals_days, numbers, reschedule, top_box};
pub use scale::Scale;
pub use streak::{Streak, StreakState};
pub use summary::{Activity, Stats, Summary};
pub use tally::Tally;

/// A short, stable fingerprint (FNV-1a). It detects change; it is no defence against forgery.
pub fn fingerprint(bytes: &[u8]) -> String {
    let step = |hash: u64, byte: &u8| (hash ^ u64::from(*byte)).wrapping_mul(0x0100_0000_01b3);
    format!("{:016x}", bytes.iter().fold(0xcbf2_9ce4_8422_2325, step))
}
