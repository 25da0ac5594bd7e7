//! The format of the tutor's word lists.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::bundle::document::Document;
use crate::bundle::report::Report;
use crate::bundle::schema::running::NameList;

/// What a step has to take for a teacher to see its learner as stuck.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Stuck {
    pub misses: u32,
    pub hints: u32,
    pub minutes: u32,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tutoring {
    /// Lessons whose questions suit any command, for one that has none left of its own.
    pub general_lessons: Vec<String>,
    /// Replies, in lower case, by which a learner says that they recalled a lesson.
    pub remembered: Vec<String>,
    /// And those by which they say that they did not.
    pub forgotten: Vec<String>,
    pub stuck: Stuck,
    /// Endings of the names of files that a shell may run, which notes are never written to.
    pub script_names: Vec<String>,
    /// Words, in lower case, by which error output is a complaint and no part of an answer.
    #[serde(default)]
    pub complaints: Vec<String>,
    #[serde(default)]
    pub replies: Replies,
    /// Commands, by their lessons' names, with which a learner looks around before trying a step.
    pub looking_around: NameList,
    /// What is said before an editor or a pager takes over the terminal.
    pub ways_out: Vec<WayOut>,
    /// The danger rule that finds a line which waits for typing.
    pub waits_for_input: String,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WayOut {
    pub programs: NameList,
    /// How to save and leave, in plain text.
    pub keys: String,
}

/// How a reply in a sentence is read. Each word is in lower case, without its apostrophe.
/// A pack's words are added to the built-in ones, for its own questions.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Replies {
    /// Words that say nothing about which answer is meant.
    pub filler: Vec<String>,
    /// Words and phrases that rule something out.
    pub negations: Vec<String>,
    /// Phrases that hold a negation and rule nothing out.
    pub modesty: Vec<String>,
    /// Words after which comes a reason, and no longer the answer.
    pub reasons: Vec<String>,
    /// Words that offer another answer.
    pub alternatives: Vec<String>,
    /// Words that show an `a` before them to be a letter.
    pub after_a_letter: Vec<String>,
    /// Whole replies that pass over a question.
    pub skips: Vec<String>,
    /// With one of these first and a question mark last, a reply asks something back.
    pub question_words: Vec<String>,
    /// With one of these first, it does so even without the mark.
    pub pleas: Vec<String>,
}

impl Document for Tutoring {
    const PLACE: &'static str = "content/tutoring.yaml";

    fn check(&self, report: &mut Report) {
        report.refers("waits_for_input", "danger rule", &self.waits_for_input);
        for (n, name) in self.general_lessons.iter().enumerate() {
            report.refers(&format!("general_lessons.{n}"), "lesson", name);
        }
    }
}

impl Replies {
    pub fn lists(&mut self) -> [&mut Vec<String>; 9] {
        let Self {
            filler,
            negations,
            modesty,
            reasons,
            alternatives,
            after_a_letter,
            skips,
            question_words,
            pleas,
        } = self;
        [filler, negations, modesty, reasons, alternatives, after_a_letter, skips, question_words, pleas]
    }
}

impl Document for Replies {
    const PLACE: &'static str = "content/replies.yaml";
    const IN_PACKS: bool = true;
}
