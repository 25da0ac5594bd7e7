//! The content formats. Doc comments on these types become the editor's JSON Schemas.

pub mod checkpoint;
pub mod coach;
pub mod common;
pub mod diagnosis;
pub mod drill;
pub mod fault;
pub mod generated;
pub mod interface;
pub mod keys;
pub mod lesson;
pub mod pack;
pub mod question;
pub mod repository;
pub mod rubric;
pub mod running;
pub mod scoring;
pub mod screen;
pub mod setup;
pub mod skill;
pub mod track;
pub mod tutoring;
pub mod voice;
pub mod work;

use crate::bundle::document::Kind;

/// Every kind of YAML file.
pub fn kinds() -> Vec<Kind> {
    let mut kinds = vec![
        Kind::of::<lesson::Lesson>(),
        Kind::of::<track::Track>(),
        Kind::of::<skill::Skills>(),
        Kind::of::<drill::Drills>(),
        Kind::of::<drill::Generators>(),
        Kind::of::<fault::Faults>(),
        Kind::of::<repository::Repository>(),
        Kind::of::<tutoring::Tutoring>(),
        Kind::of::<tutoring::Replies>(),
        Kind::of::<pack::Manifest>(),
        Kind::of::<pack::Restyling>(),
    ];
    for area in [
        coach::kinds,
        diagnosis::kinds,
        interface::kinds,
        running::kinds,
        scoring::kinds,
        screen::kinds,
        setup::kinds,
        voice::kinds,
        work::kinds,
    ] {
        kinds.extend(area());
    }
    kinds
}
