//! Teaching that needs no learner: explains a line, diagnoses a failure, grades an answer, shows a lesson.

pub mod diagnose;
pub mod explain;
pub mod gaps;
pub mod grading;
pub mod lesson;
