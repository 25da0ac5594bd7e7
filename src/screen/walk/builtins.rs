//! What commands such as `cd` and `export` do to the commands after them.

use std::rc::Rc;

use super::{Setting, Walk};
use crate::bundle::schema::screen::{Does, Language};
use crate::screen::call::{Call, base_name};
use crate::screen::value::*;

/// How many known lines of input a variable is tried with.
const MAX_LINES: usize = 8;

impl Walk<'_> {
    /// Applies a call's effect on the shell or on files. Returns what it prints, if it has one.
    pub(super) fn effect(&mut self, call: &Call, setting: &Setting) -> Option<String> {
        let operands: Vec<&str> = call.operand_texts().collect();
        match call.program.does? {
            // cmd's `cd` takes switches, needs no quotes, and stays where it is when given no folder.
            Does::Enter if setting.language == Language::Cmd => {
                let words: Vec<&str> = operands.into_iter().filter(|word| !word.starts_with('/')).collect();
                self.enter(Some(&words.join(" ")), setting);
            }
            Does::Enter => self.enter(operands.first().copied(), setting),
            Does::Return => self.enter(Some("-"), setting),
            Does::Assign => self.declare(&operands, call.flags.iter().any(|flag| flag.name == "-x"), setting),
            Does::Export => self.declare(&operands, true, setting),
            Does::Read => self.fill(&operands, &read(&operands, setting.input.as_deref()), setting),
            Does::Unset => self.fill(&operands, &one(UNSET), setting),
            Does::Alias => self.alias(&operands),
            Does::Parameters if call.flags.iter().all(|flag| flag.name == "--") => {
                self.state.parameters = operands.iter().map(|text| (*text).to_owned()).collect();
            }
            Does::Parameters => {}
            Does::Save => return Some(self.save(call, &operands, setting)),
            Does::Copy => self.copy(&operands, setting),
        }
        Some(IMITATED.to_string())
    }

    fn enter(&mut self, folder: Option<&str>, setting: &Setting) {
        let target = match folder.filter(|folder| folder.is_empty() || folder.chars().any(|c| c != UNSET)) {
            Some("-") => Rc::clone(&self.state.previous),
            Some(folder) => Rc::new(self.resolve(folder, setting)),
            None => Rc::new(one(&self.home)),
        };
        self.state.previous = std::mem::replace(&mut self.state.cwd, target);
    }

    pub(super) fn declare(&mut self, operands: &[&str], exported: bool, setting: &Setting) {
        for operand in operands {
            let (name, value) = match operand.split_once('=') {
                Some((name, value)) if value == "~" || value.starts_with("~/") => {
                    (name, one(value.replacen('~', &self.home, 1)))
                }
                Some((name, value)) => (name, one(value)),
                None => (*operand, self.lookup(operand, setting)),
            };
            let value = if setting.uncertain { join(value, &one(IMITATED)) } else { value };
            self.assign(name, value, exported, setting);
        }
    }

    fn fill(&mut self, names: &[&str], value: &Choices, setting: &Setting) {
        for name in names {
            self.check_subscript(name);
            self.assign(name, value.clone(), false, setting);
        }
    }

    fn alias(&mut self, operands: &[&str]) {
        let mut pairs: Vec<(&str, &str)> =
            operands.iter().filter_map(|operand| operand.split_once('=')).collect();
        if let ([], [name, text]) = (pairs.as_slice(), operands) {
            pairs.push((name, text));
        }
        pairs.iter().for_each(|(name, _)| self.check_name(name));
        self.aliases.extend(pairs.into_iter().map(|(name, text)| (name.to_lowercase(), text.to_owned())));
    }

    /// Text comes from the input, or else from an option or the operands after the path.
    fn save(&mut self, call: &Call, operands: &[&str], setting: &Setting) -> String {
        let given = call.values_of(&call.program.given_by.0);
        let (paths, text) = match setting.input.as_deref() {
            Some(input) => (operands, input.to_owned()),
            None => {
                let (path, lines) = operands.split_at(operands.len().min(1));
                (path, given.chain(lines.iter().copied()).map(|line| format!("{line}\n")).collect())
            }
        };
        for path in paths.iter().flat_map(|path| self.resolve(path, setting)).collect::<Vec<_>>() {
            self.write(&path, &text, true);
        }
        text
    }

    fn copy(&mut self, operands: &[&str], setting: &Setting) {
        if let [from, to] = operands
            && let Some(text) = self.written(from, setting)
        {
            for path in [(*to).to_owned(), format!("{to}/{}", base_name(from))] {
                self.resolve(&path, setting).iter().for_each(|path| self.write(path, &text, false));
            }
        }
    }
}

/// The values that `read` may assign: unknown text, and each known line if it reads into one variable.
fn read(names: &[&str], input: Option<&str>) -> Choices {
    let mut choices = one(derived(input));
    let lines = input.filter(|_| names.len() == 1).into_iter().flat_map(items);
    widen(&mut choices, lines.filter(|line| !line.contains(may_vanish)).take(MAX_LINES));
    choices
}
