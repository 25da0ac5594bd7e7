//! Reads and sets variables, and follows `cd`.

use std::rc::Rc;

use super::{Setting, Walk};
use crate::bundle::builtin;
use crate::bundle::schema::screen::{Event, Language, Programs};
use crate::screen::paths::PathContext;
use crate::screen::value::{BREAK, Choices, NAME, UNKNOWN, UNSET, fits_any, one, widen};

impl Walk<'_> {
    pub(super) fn bearings<'b>(&'b self, cwd: &'b str, setting: &Setting) -> PathContext<'b> {
        PathContext {
            cwd,
            home: &self.home,
            env: self.env,
            windows: setting.is_windows(),
            mounts: &self.state.mounts,
        }
    }

    /// Charges for resolving `count` paths. Only the part of a cwd beyond 256 bytes costs extra.
    pub(super) fn afford_paths(&mut self, count: usize) -> bool {
        let excess: usize = self.state.cwd.iter().map(|cwd| cwd.len().saturating_sub(256)).sum();
        self.afford(excess.saturating_mul(count))
    }

    /// `path` from each directory that the shell may be in.
    pub(super) fn resolve(&self, path: &str, setting: &Setting) -> Choices {
        let mut paths = Vec::new();
        widen(&mut paths, self.state.cwd.iter().map(|cwd| self.bearings(cwd, setting).resolve(path)));
        paths
    }

    pub(super) fn assign(&mut self, name: &str, value: Choices, exported: bool, setting: &Setting) {
        // `${env:X}` is a variable, but `${C:\file}` and `$function:f` are not.
        let scope = name.split_once(':').map(|(scope, _)| scope.to_lowercase());
        let exported =
            exported || scope.is_some_and(|scope| !["script", "local", "global"].contains(&scope.as_str()));
        let name = key(name, setting);
        if name.starts_with("__miyagi") {
            self.ledger.note(Event::HiddenCode);
        }
        self.probe.variable(&name, exported, self.env.contains_key(&name));
        value.iter().for_each(|text| self.check_subscript(text));
        let copied = if Rc::strong_count(&self.state.variables) > 1 { self.state.size() } else { 0 };
        if self.afford(copied + self.state.exported.len()) {
            if exported {
                Rc::make_mut(&mut self.state.exported).insert(name.clone());
            }
            Rc::make_mut(&mut self.state.variables).insert(name, value);
        }
    }

    /// Bash runs a substitution inside `name[…]` wherever such text reaches arithmetic, quoted or not.
    pub(super) fn check_subscript(&mut self, text: &str) {
        let subscript = text
            .split_once('[')
            .filter(|(name, _)| name.ends_with(char::is_alphanumeric) && !name.contains(' '));
        if subscript.is_some_and(|(_, inside)| inside.contains("$(") || inside.contains('`')) {
            self.ledger.note(Event::HiddenCode);
        }
    }

    pub(super) fn lookup(&self, name: &str, setting: &Setting) -> Choices {
        let name = key(name, setting);
        if let Some(value) = self.state.variables.get(&name) {
            return value.clone();
        }
        let parameters = &self.state.parameters;
        if let Some(index) = name.parse::<usize>().ok().and_then(|n| n.checked_sub(1)) {
            return one(parameters.get(index).cloned().unwrap_or_else(|| UNSET.to_string()));
        }
        match name.as_str() {
            "@" | "*" | "args" if !parameters.is_empty() => one(parameters.join(&BREAK.to_string())),
            "HOME" => one(&self.home),
            "home" if setting.is_windows() => one(&self.home),
            "PWD" => self.state.cwd.to_vec(),
            "pwd" if setting.is_windows() => self.state.cwd.to_vec(),
            "OLDPWD" => self.state.previous.to_vec(),
            _ => one(self.inherited(&name, setting)),
        }
    }

    fn inherited(&self, name: &str, setting: &Setting) -> String {
        let programs = builtin::one::<Programs>();
        let (found, usual) = match setting.is_windows() {
            true => {
                let found = self.env.iter().find(|(other, _)| other.to_uppercase() == name);
                (found.map(|(_, value)| value), programs.windows_values.get(&name.to_lowercase()))
            }
            false => (self.env.get(name), programs.posix_values.get(name)),
        };
        match (found, usual) {
            _ if fits_any(&programs.shell_variables.0, name) => UNKNOWN.to_string(),
            (Some(value), _) if !self.state.elsewhere && !value.is_empty() => value.clone(),
            // Use backslashes for cmd, whose programs read `/` as the start of a switch.
            (_, Some(usual)) if setting.language == Language::Cmd => {
                usual.replacen('~', &self.home, 1).replace('/', "\\")
            }
            (_, Some(usual)) => usual.replacen('~', &self.home, 1),
            _ => String::from(if self.state.elsewhere { NAME } else { UNSET }),
        }
    }
}
/// The name under which a variable is kept. PowerShell's ignore case, and may name a scope.
fn key(name: &str, setting: &Setting) -> String {
    match name.split_once(':') {
        _ if !setting.is_windows() => name.to_owned(),
        Some((scope, name)) if scope.eq_ignore_ascii_case("env") => name.to_uppercase(),
        Some((_, name)) => name.to_lowercase(),
        None => name.to_lowercase(),
    }
}
