//! Loops and functions.

use std::rc::Rc;

use crate::bundle::builtin;
use crate::bundle::schema::screen::{Event, Language, Programs};
use crate::fault::fault;
use crate::screen::call::Call;
use crate::screen::value::{self, PARAMETER, UNKNOWN, derived, fits_any};
use crate::screen::walk::expand::spelling;
use crate::screen::walk::{Setting, Walk};
use crate::shell::{Command, Construct, Piece, Script};

/// The program name under which rules see a `select` loop.
const MENU: &str = "select";

impl Walk<'_> {
    /// Follows a loop once, and again if it leaves a variable or the directory changed.
    pub(super) fn repeat(&mut self, command: &Command, setting: &Setting) -> String {
        if never_ends(command) && !setting.bounded {
            self.ledger.note(Event::EndlessLoop);
        }
        if command.asks {
            self.judge(MENU, &Call::new(MENU, &[], Language::Posix), setting);
        }
        command.words.iter().for_each(|word| drop(self.word(word, setting)));
        for variable in &command.assignments {
            let words: Vec<String> =
                variable.values.iter().flat_map(|word| self.word(word, setting)).collect();
            let mut values = Vec::new();
            value::widen(&mut values, words.iter().flat_map(|word| value::fields(word)));
            self.assign(
                &variable.name,
                if values.is_empty() { value::one(UNKNOWN) } else { values },
                false,
                setting,
            );
        }
        let before = self.state.clone();
        let output = self.perhaps(|walk| walk.bodies(command, setting));
        if self.state.unsettle(&before) {
            self.perhaps(|walk| walk.bodies(command, setting));
        }
        output
    }

    /// A function is judged where it is defined, and again with its arguments wherever it is called.
    pub(super) fn define(&mut self, command: &Command, setting: &Setting) -> String {
        let name = command.words.first().map(|word| word.unquoted("").to_lowercase()).unwrap_or_default();
        self.check_name(&name);
        if let Some(body) =
            command.bodies.first().filter(|_| self.afford(command.span.end - command.span.start))
        {
            self.functions.insert(name.clone(), Rc::new(body.clone()));
            // A later caller may pipe input to it, so its input is unknown.
            let setting = Setting { input: Some(PARAMETER.to_string().into()), ..setting.clone() };
            self.apart(|walk| {
                walk.function(&name, &vec![PARAMETER.to_string(); 9], &setting).unwrap_or_default()
            });
        }
        String::new()
    }

    /// Follows the function of this name, if the line has defined one.
    pub(super) fn function(&mut self, name: &str, arguments: &[String], setting: &Setting) -> Option<String> {
        let body = Rc::clone(self.functions.get(name)?);
        if self.calling.iter().any(|caller| caller == name) {
            if setting.piped || setting.background {
                self.ledger.note(Event::ForkBomb);
            }
            self.probe.refuse(fault!("probe.unlisted", command = name));
            return Some(derived([]));
        }
        self.calling.push(name.to_owned());
        let outer = std::mem::replace(&mut self.state.parameters, arguments.into());
        let output = self.script(&body, &Setting { background: false, ..setting.clone() });
        self.state.parameters = outer;
        self.calling.pop();
        Some(output)
    }
}

/// Whether a loop's condition is constant and nothing in it breaks out.
fn never_ends(command: &Command) -> bool {
    let loops = &builtin::one::<Programs>().loops;
    let plain = |script: &Script| -> Vec<String> {
        let words = script.commands().into_iter().flat_map(|command| &command.words);
        words.map(|word| spelling(&word.parts).to_lowercase()).collect()
    };
    let condition = || command.bodies.first().map(plain).unwrap_or_default().join(" ");
    let constant = match command.construct {
        Construct::While => fits_any(&loops.always, &condition()),
        Construct::Until => fits_any(&loops.never, &condition()),
        _ => command.assignments.is_empty() && counts_for_ever(command),
    };
    constant && !command.bodies.iter().flat_map(plain).any(|word| fits_any(&loops.exits, &word))
}

/// `for ((;;))`, or PowerShell's `for (;;)`.
fn counts_for_ever(command: &Command) -> bool {
    match command.words.first().and_then(|word| word.parts.first()).map(|part| &part.piece) {
        Some(Piece::Arithmetic(parts)) => parts
            .iter()
            .any(|part| matches!(&part.piece, Piece::Text(text) if text.replace(' ', "").contains(";;"))),
        _ => command.bodies.first().is_some_and(|header| header.pipelines.is_empty()),
    }
}
