//! Turns a simple command into calls, and has each judged.

use std::rc::Rc;

use crate::bundle::schema::screen::{Event, Form, Language, Loses, Pattern, Runs};
use crate::screen::call::{Call, base_name};
use crate::screen::matching::Subject;
use crate::screen::paths::PathContext;
use crate::screen::value::*;
use crate::screen::walk::expand::BLOCK;
use crate::screen::walk::scripts::{Entry, language_of};
use crate::screen::walk::{COMMAND_COST, Setting, Walk};
use crate::shell::{Assignment, Command, Flow};

impl Walk<'_> {
    pub(super) fn simple(&mut self, command: &Command, setting: &Setting) -> String {
        let words: Vec<Choices> = command.words.iter().map(|word| self.word(word, setting)).collect();
        // An assignment after the program, as in `declare a=(1 2)`, outlasts the command.
        let start = command.words.first().map_or(0, |word| word.span.start);
        let (passed, kept): (Vec<_>, Vec<_>) =
            command.assignments.iter().partition(|each| each.span.start < start);
        kept.into_iter().for_each(|assignment| self.assignment(assignment, false, setting));
        if words.is_empty() {
            // `$(< file)` prints the file.
            let reads = command.redirects.iter().any(|redirect| redirect.flow == Flow::Read);
            return setting.input.as_deref().filter(|_| reads).unwrap_or_default().to_owned();
        }
        if passed.is_empty() {
            return self.each_reading(&words, setting);
        }
        let before: Vec<Choices> = passed.iter().map(|each| self.lookup(&each.name, setting)).collect();
        passed.iter().for_each(|assignment| self.assignment(assignment, true, setting));
        let output = self.each_reading(&words, setting);
        for (assignment, value) in passed.iter().zip(before) {
            self.assign(&assignment.name, value, true, setting);
        }
        output
    }

    fn assignment(&mut self, assignment: &Assignment, exported: bool, setting: &Setting) {
        let mut value = if assignment.appends { self.lookup(&assignment.name, setting) } else { one("") };
        for (n, word) in assignment.values.iter().enumerate() {
            value = join(value, &one(if n == 0 { String::new() } else { BREAK.to_string() }));
            value = join(value, &self.whole(&word.parts, setting));
        }
        self.assign(&assignment.name, value, exported, setting);
    }

    /// Invokes a command often enough that every value of every word is judged.
    fn each_reading(&mut self, words: &[Choices], setting: &Setting) -> String {
        let readings = words.iter().map(Vec::len).max().unwrap_or(0);
        let (before, mut after, mut output) = (self.state.clone(), None, String::new());
        for n in 0..readings {
            let chosen = words.iter().filter_map(|choices| choices.get(n).or(choices.last()));
            let raw: Vec<String> = chosen.flat_map(|word| fields(word)).collect();
            let mixed = words.iter().filter(|choices| choices.len() > 1).count() > 1;
            let uncertain = setting.uncertain
                || mixed
                || raw.iter().any(|word| word.contains(UNCERTAIN) || word.contains(IMITATED));
            let arguments: Vec<String> = raw.iter().map(|word| word.replace(IMITATED, "")).collect();
            if readings > 1 {
                self.state = before.clone();
            }
            output += &self.invoke(&arguments, &Setting { uncertain, ..setting.clone() });
            if let Some(earlier) = after.take() {
                self.merge(&earlier);
            }
            after = Some(self.state.clone());
        }
        output
    }

    /// Judges one program with its arguments, and whatever it runs in turn.
    pub(super) fn invoke(&mut self, words: &[String], setting: &Setting) -> String {
        let cost = COMMAND_COST + words.iter().map(|word| word.len() + 4).sum::<usize>();
        let views = self.state.cwd.len() * (1 + self.state.mounts.len());
        let affordable = self.afford(cost.saturating_mul(views)) && self.afford_paths(words.len());
        let Some((path, arguments)) = words.split_first().filter(|_| affordable) else {
            return String::new();
        };
        let name = base_name(path);
        let is_glob =
            name.len() > 1 && (name.contains(['*', '?']) || (name.contains('[') && name.contains(']')));
        if name.contains(DOWNLOAD) {
            self.ledger.note(Event::DownloadRun);
        } else if name.contains([UNKNOWN, PICKED, UNSET, NAME]) || is_glob {
            self.ledger.note(Event::HiddenProgram);
        }
        let path = path.replace(UNSET, "");
        if path.is_empty() {
            return self.deeper(|walk| walk.invoke(arguments, setting));
        }
        if path == BLOCK {
            return derived([]);
        }
        if arguments.iter().any(|argument| argument == "-v") {
            arguments.iter().for_each(|argument| self.check_subscript(argument));
        }
        let remembered = self.remembered(&path, arguments, setting);
        let defined = self.defined(&path, arguments, setting).or(remembered);
        let output = self.program(&path, arguments, setting);
        defined.unwrap_or(output)
    }

    /// Follows a script, or a function or alias that the line itself has made.
    fn defined(&mut self, path: &str, arguments: &[String], setting: &Setting) -> Option<String> {
        let name = path.to_lowercase();
        if let Some(text) = self.aliases.remove(&name) {
            let output = self.aliased(&text, arguments, setting);
            self.aliases.insert(name, text);
            return Some(output);
        }
        let on_disk = self.script_on_disk(path, Entry::Program, arguments, setting);
        if !path.contains(['/', '\\']) {
            return self.function(&name, arguments, setting).or(on_disk);
        }
        let Some(code) = self.written(path, setting) else { return on_disk };
        let language = language_of(path, &code);
        Some(self.apart(|walk| walk.script_file(&code, arguments, &Setting { language, ..setting.clone() })))
    }

    fn program(&mut self, path: &str, arguments: &[String], setting: &Setting) -> String {
        let mut call = Call::new(path, arguments, setting.language);
        if let Some(input) = setting.input.as_deref().filter(|_| call.program.takes_input) {
            let lines = input.lines().map(str::to_owned);
            call = Call::new(
                path,
                &arguments.iter().cloned().chain(lines).collect::<Vec<_>>(),
                setting.language,
            );
        }
        if let Some(arguments) = detached(&call) {
            call = Call::new(path, &arguments, setting.language);
        }
        if let Some((runs, own, rest)) = self.wrapping(&call, setting) {
            self.judge(path, &own, setting);
            if !runs.takes_the_rest() || runs.language == Language::Other {
                self.note_files(&call, setting);
            }
            return self.deeper(|walk| walk.run(runs, &own, rest, setting));
        }
        self.in_its_folder(&call, setting, |walk| {
            let stakes = walk.ledger.stakes.len();
            walk.judge(path, &call, setting);
            // If a rule holds the call for losing files, they are losses to confirm, not writes to copy.
            if walk.ledger.stakes.iter().skip(stakes).all(|stake| stake.loses != Loses::Files) {
                walk.note_files(&call, setting);
            }
            walk.effect(&call, setting).unwrap_or_else(|| walk.output(&call, setting))
        })
    }

    /// Does `work` in the folder that the call's options name, if they name one.
    pub(super) fn in_its_folder(
        &mut self,
        call: &Call,
        setting: &Setting,
        work: impl FnOnce(&mut Self) -> String,
    ) -> String {
        let mut outer = None;
        for folder in call.values_of(&call.program.works_in.0) {
            let inner = Rc::new(self.resolve(folder, setting));
            outer.get_or_insert(std::mem::replace(&mut self.state.cwd, inner));
            if !self.afford_paths(call.arguments.len()) {
                break;
            }
        }
        let output = if self.afford(0) { work(self) } else { derived([]) };
        if let Some(outer) = outer {
            self.state.cwd = outer;
        }
        output
    }

    /// How the call runs something else, with its own part and the arguments that it passes on.
    fn wrapping<'c>(&self, call: &'c Call, setting: &Setting) -> Option<(&'static Runs, Call, &'c [String])> {
        call.program.runs.iter().find_map(|runs| {
            let count = runs.when.leading_operands();
            let (own, rest) = match runs.form {
                Form::Entry => call.split(call.operands.get(count.checked_sub(1)?)?.index + 1)?,
                _ if runs.takes_the_rest() => call.split(call.operands.get(count)?.index)?,
                _ => (call.clone(), [].as_slice()),
            };
            self.is_use(&own, &runs.when, setting).then_some((runs, own, rest))
        })
    }

    pub(super) fn is_use(&self, call: &Call, pattern: &Pattern, setting: &Setting) -> bool {
        let (input, output_taken) = (setting.input.as_deref(), setting.output_taken);
        Subject { call, bearings: self.bearings("", setting), input, output_taken, attached: &[] }
            .plainly_fits(pattern)
    }

    pub(super) fn judge(&mut self, path: &str, call: &Call, setting: &Setting) {
        let attached: Vec<String> =
            call.texts().filter_map(|path| self.written(path, setting)).take(8).collect();
        let (input, output_taken) = (setting.input.as_deref(), setting.output_taken);
        self.afford(attached.iter().map(String::len).sum::<usize>() + input.map_or(0, str::len));
        let (home, mounts) = (self.home.clone(), Rc::clone(&self.state.mounts));
        for cwd in Rc::clone(&self.state.cwd).iter() {
            let bearings = PathContext {
                cwd,
                home: &home,
                env: self.env,
                windows: setting.is_windows(),
                mounts: &mounts,
            };
            let subject = Subject { call, bearings, input, output_taken, attached: &attached };
            self.ledger.judge(&subject, setting.bounded, !self.state.elsewhere);
            self.probe.call(path, &subject, setting.uncertain);
        }
    }
}

/// Splits an interpreter's option from a script attached to it: `-mjson.tool` becomes `-m json.tool`.
fn detached(call: &Call) -> Option<Vec<String>> {
    let options = (!call.program.runs.is_empty()).then_some(&call.program.given_by.0)?;
    let index = call.flags_among(options).next()?.index;
    let is_own = call.operands.first().is_none_or(|first| first.index > index);
    let (before, [joined, after @ ..]) = call.arguments.split_at_checked(index).filter(|_| is_own)? else {
        return None;
    };
    // Switches may be bundled in front of the option, but a value may hold its letter by chance.
    let first = call.flags.iter().filter(|flag| flag.index == index).nth(1)?;
    let end = options.iter().filter_map(|option| Some(joined.find(option.chars().last()?)? + 1)).min()?;
    let (option, script) = joined.split_at_checked(end)?;
    (first.value.is_none() && !script.is_empty())
        .then(|| [before, &[option.to_owned(), script.to_owned()], after].concat())
}
