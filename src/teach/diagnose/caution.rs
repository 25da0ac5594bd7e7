//! Screens the commands that a rung suggests, so that none does harm unannounced.

use minijinja::Value;

use crate::bundle::schema::common::Shell;
use crate::bundle::schema::diagnosis::GeneralLadder;
use crate::bundle::{Library, builtin};
use crate::disk;
use crate::screen::{Surroundings, Verdict};
use crate::teach::diagnose::evidence::Inquiry;
use crate::teach::diagnose::rung::{Rung, Stage};

/// The template names the first, and says whether there are more.
const MOST_FILES: usize = 2;

pub struct Screener<'a> {
    pub library: &'a Library,
    pub inquiry: &'a Inquiry<'a>,
    pub shell: Shell,
    pub surroundings: &'a Surroundings,
}

impl Screener<'_> {
    /// The rung, with a warning for each of `lines` that would lose something. A catastrophic one is withheld.
    pub fn rung(&self, stage: Stage, text: String, lines: &[String]) -> Rung {
        let words = builtin::one::<GeneralLadder>();
        let mut warnings: Vec<String> = Vec::new();
        for line in lines {
            let screening = disk::screen(self.library, line, self.shell, self.surroundings);
            let why = screening.findings.first().map_or("", |finding| finding.why.as_str());
            let say = |template: &str, files: Vec<String>| {
                let facts = self.inquiry.with([("line", Value::from(line)), ("files", files.into())]);
                self.inquiry.say(template, &facts).unwrap_or_default()
            };
            if screening.verdict == Verdict::Catastrophic {
                return Rung {
                    stage,
                    text: format!("{} {why}", say(&words.withheld, Vec::new())),
                    risky: true,
                };
            } else if screening.verdict == Verdict::Destructive {
                warnings.push(format!("{} {why}", say(&words.destroys, Vec::new())));
            } else if let files @ [_, ..] = &disk::overwritten(&screening)[..] {
                let names =
                    files.iter().map(|file| file.strip_prefix(&self.surroundings.cwd).unwrap_or(file));
                let names = names.take(MOST_FILES).map(crate::sys::paths::shown).collect();
                warnings.push(say(&words.replaces, names));
            }
        }
        warnings.dedup();
        let risky = !warnings.is_empty();
        warnings.insert(0, text);
        Rung { stage, text: warnings.join(" "), risky }
    }
}
