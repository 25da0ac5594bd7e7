//! Follows what earlier lines have left in a lasting shell.

use std::rc::Rc;

use crate::bundle::builtin;
use crate::bundle::schema::common::Shell;
use crate::bundle::schema::screen::{Event, Programs};
use crate::screen::value::{BREAK, UNKNOWN, fits_any, one};
use crate::screen::walk::{Setting, Walk};
use crate::shell::quoted;

impl Walk<'_> {
    pub(super) fn recall_variables(&mut self) {
        let memory = self.memory;
        let separators = memory.variables.get("IFS").cloned().flatten().unwrap_or_default().concat();
        let splits_oddly =
            |value: &str| value.contains(|c: char| separators.contains(c) && !c.is_whitespace());
        let own = memory
            .variables
            .iter()
            .map(|(name, values)| (name, values.as_ref().map(|it| it.join(&BREAK.to_string()))));
        let inherited =
            self.env.iter().filter(|(_, value)| splits_oddly(value)).map(|(name, _)| (name, None));
        let known = |(name, value): (&String, Option<String>)| {
            (name.clone(), one(value.filter(|value| !splits_oddly(value)).unwrap_or(UNKNOWN.to_string())))
        };
        self.state.variables = Rc::new(own.chain(inherited).map(known).collect());
        self.state.parameters = memory.parameters.as_slice().into();
    }

    /// Follows an alias or function of the shell's. The line may have replaced it, or only seemed to.
    pub(super) fn remembered(
        &mut self,
        path: &str,
        arguments: &[String],
        setting: &Setting,
    ) -> Option<String> {
        let (memory, lower) = (self.memory, path.to_lowercase());
        let name = if setting.is_windows() { &lower } else { path };
        self.may_end |= builtin::one::<Programs>().end_the_shell.has(&lower);
        let mut output = None;
        if let Some(text) = memory.aliases.get(name).filter(|_| !self.expanding.iter().any(|it| it == name)) {
            self.expanding.push(name.to_owned());
            output = Some(self.aliased(text, arguments, setting));
            self.expanding.pop();
        }
        if let Some(text) = memory.functions.get(name).filter(|_| !self.calling.contains(&lower)) {
            let own = self.functions.remove(&lower);
            if self.afford(text.len() * 4) {
                self.deeper(|walk| walk.source(text, setting));
            }
            match self.function(&lower, arguments, setting) {
                Some(printed) => output = Some(printed),
                None => self.ledger.note(Event::HiddenCode),
            }
            self.functions.remove(&lower);
            self.functions.extend(own.map(|own| (lower, own)));
        }
        output
    }

    pub(super) fn aliased(&mut self, text: &str, arguments: &[String], setting: &Setting) -> String {
        let word = |it: &String| if setting.is_windows() { it.clone() } else { quoted(it, Shell::Posix) };
        let words: Vec<String> = arguments.iter().map(word).collect();
        self.source(&format!("{text} {}", words.join(" ")), setting)
    }

    /// A trap may fire during any line, with the variables and the directory that the line leaves.
    pub(super) fn follow_traps(&mut self, setting: &Setting) {
        let memory = self.memory;
        for (signal, code) in &memory.traps {
            if signal != "EXIT" || self.may_end || memory.ends_on_failure {
                self.source(code, setting);
            }
        }
    }

    /// Holds a line that would redefine what the shell's own machinery, or its grammar, rests on.
    pub(super) fn check_name(&mut self, name: &str) {
        if fits_any(&builtin::one::<Programs>().reserved_names.0, name) {
            self.ledger.note(Event::HiddenCode);
        }
    }
}
