//! Expands words, following every substitution inside them.

use crate::bundle::builtin;
use crate::bundle::schema::screen::{Event, Programs};
use crate::fault::fault;
use crate::screen::value::*;
use crate::screen::walk::{Setting, Walk};
use crate::shell::{Command, Part, Piece, Script, Word};

/// The placeholder for a PowerShell script block among a command's arguments.
pub const BLOCK: &str = "{…}";
const MAX_BRACE_WORDS: usize = 256;

impl Walk<'_> {
    /// The values of a word, with `BREAK` between the arguments that each becomes.
    pub(super) fn word(&mut self, word: &Word, setting: &Setting) -> Choices {
        let mut words = self.brace_words(&word.parts, setting).into_iter();
        let first = words.next().unwrap_or_else(|| one(""));
        words.fold(first, |all, next| join(join(all, &one(BREAK)), &next))
    }

    /// The value of a word without field splitting, as in an assignment.
    pub(super) fn whole(&mut self, parts: &[Part], setting: &Setting) -> Choices {
        let mut value = one("");
        for part in parts {
            value = self.extend(value, part, true, setting);
        }
        value.iter().map(|text| text.replace(QUOTED, "")).collect()
    }

    fn brace_words(&mut self, parts: &[Part], setting: &Setting) -> Vec<Choices> {
        let mut words = vec![one("")];
        for part in parts {
            let tails = match &part.piece {
                Piece::Braces(options) => {
                    options.iter().flat_map(|option| self.brace_words(&option.parts, setting)).collect()
                }
                _ if words.len() == 1 => {
                    words = words.into_iter().map(|word| self.extend(word, part, false, setting)).collect();
                    continue;
                }
                _ => vec![self.extend(one(""), part, false, setting)],
            };
            let size = |words: &[Choices]| words.iter().flatten().map(String::len).sum::<usize>();
            let cost = size(&words) * tails.len() + size(&tails) * words.len();
            if words.len() * tails.len() > MAX_BRACE_WORDS || !self.afford(cost) {
                self.give_up();
                continue;
            }
            words = words.iter().flat_map(|head| tails.iter().map(|tail| join(head.clone(), tail))).collect();
        }
        words
    }

    /// `before` followed by one more part.
    fn extend(&mut self, before: Choices, part: &Part, quoted: bool, setting: &Setting) -> Choices {
        let splits = !quoted && !setting.is_windows();
        let split = |value: Choices| match splits {
            true => value.iter().map(|text| text.replace([' ', '\t', '\n'], &BREAK.to_string())).collect(),
            false => value,
        };
        let value = match &part.piece {
            Piece::Member { name, arguments } => {
                return self.member(&before, name, arguments.as_ref(), setting);
            }
            Piece::Text(text) | Piece::Escaped(text) | Piece::Glob(text) => one(text),
            Piece::SingleQuoted(text) => one(format!("{QUOTED}{text}")),
            Piece::DoubleQuoted(parts) => join(one(QUOTED), &self.whole(parts, setting)),
            Piece::Tilde(user) => self.tilde(user, setting),
            Piece::Variable { name, operator, operand } => {
                split(self.variable(name, operator, operand, setting))
            }
            Piece::Substitution(script) => split(one(self.substitution(script, setting))),
            piece => one(self.opaque_piece(piece, setting)),
        };
        let size = |value: &Choices| value.iter().map(String::len).sum::<usize>();
        let copied = if value.len() > 1 { size(&before) * value.len() } else { 0 };
        if self.afford(size(&value) * before.len() + copied) { join(before, &value) } else { one(UNKNOWN) }
    }

    fn opaque_piece(&mut self, piece: &Piece, setting: &Setting) -> String {
        match piece {
            Piece::Process(script) => {
                let (path, text) =
                    (format!("/dev/fd/{}", self.files.len() + 63), self.substitution(script, setting));
                self.files.insert(path.clone(), text);
                path
            }
            Piece::Arithmetic(parts) => {
                self.whole(parts, setting);
                self.traffic.has_counted = true;
                "2".to_owned()
            }
            Piece::Block(script) => {
                self.perhaps(|walk| walk.script(script, setting));
                BLOCK.to_owned()
            }
            Piece::Type(name) => {
                let name = name.to_lowercase().trim_start_matches("system.").to_owned();
                self.probe.type_name(&name);
                format!("[{name}]")
            }
            Piece::Braces(words) => {
                words.iter().for_each(|word| drop(self.word(word, setting)));
                derived([])
            }
            _ => derived([]),
        }
    }

    fn tilde(&self, user: &str, setting: &Setting) -> Choices {
        match user {
            "" => self.lookup("HOME", setting),
            "+" => self.lookup("PWD", setting),
            "-" => self.lookup("OLDPWD", setting),
            _ => one(format!("/home/{user}")),
        }
    }

    fn substitution(&mut self, script: &Script, setting: &Setting) -> String {
        let setting = Setting { output_taken: true, ..setting.clone() };
        let reads = self.traffic.reads.len();
        let output = match setting.is_windows() {
            true => self.script(script, &setting),
            false => self.apart(|walk| walk.script(script, &setting)),
        };
        // Forget its reads: a substitution finishes before the outer command opens any file.
        self.traffic.reads.truncate(reads);
        let output = output.trim_end_matches('\n');
        if self.state.cwd.iter().any(|cwd| cwd == output) {
            output.to_owned()
        } else {
            format!("{output}{IMITATED}")
        }
    }

    fn variable(&mut self, name: &str, operator: &str, operand: &[Part], setting: &Setting) -> Choices {
        let value = self.lookup(name, setting);
        if operator.is_empty() && operand.is_empty() {
            return value;
        }
        let operand = self.whole(operand, setting);
        if operator == "@" && operand.iter().any(|letter| letter == "P") {
            self.ledger.note(Event::HiddenCode);
        }
        let mut result = Vec::new();
        for text in &value {
            widen(&mut result, operate(text, operator, &operand));
        }
        if operator.ends_with('=') {
            self.assign(name, result.clone(), false, setting);
        }
        join(result, &one(IMITATED))
    }

    /// A property or method of `receivers`. A method is judged as a program named `.name` or `[type]::name`.
    fn member(
        &mut self,
        receivers: &Choices,
        name: &str,
        arguments: Option<&Script>,
        setting: &Setting,
    ) -> Choices {
        let receiver = receivers.first().map(|text| text.replace([QUOTED, IMITATED], "")).unwrap_or_default();
        let name = name.to_lowercase();
        let Some(arguments) = arguments else {
            return match builtin::one::<Programs>().windows_values.get(&format!(".{name}")) {
                Some(same) if same.is_empty() => receivers.clone(),
                Some(known) => one(known),
                None => one(derived([receiver.as_str()])),
            };
        };
        let mut words = match receiver.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            Some(class) => vec![format!("{class}::{name}")],
            None => vec![format!(".{name}"), receiver],
        };
        words.extend(self.substitution(arguments, setting).replace(IMITATED, "").lines().map(str::to_owned));
        one(self.invoke(&words, &Setting { input: None, ..setting.clone() }).trim_end_matches('\n'))
    }

    /// A PowerShell expression. Only strings joined by `+` or listed with commas have a known value.
    pub(super) fn expression(&mut self, command: &Command, setting: &Setting) -> String {
        let (mut text, mut known) = (String::new(), true);
        for word in &command.words {
            match word.bare() {
                Some("+") => {}
                Some(",") => text.push('\n'),
                Some(operator) if !operator.starts_with(|c: char| c.is_ascii_digit()) => known = false,
                _ => text += &self.whole(&word.parts, setting).join("\n"),
            }
        }
        let text = if known { text } else { derived([text.as_str()]) };
        if command.bodies.is_empty() {
            return text + "\n";
        }
        let value = self.bodies(command, &Setting { output_taken: true, ..setting.clone() });
        let value = value.trim_end_matches('\n').replace('\n', &BREAK.to_string());
        for target in &command.assignments {
            let value = if target.appends { derived([value.as_str()]) } else { value.clone() };
            self.assign(&target.name, one(value), false, setting);
        }
        if command.assignments.is_empty() {
            self.probe.refuse(fault!("probe.property"));
        }
        String::new()
    }
}

/// A word without its quotes, and with each variable as `$name`. Other expansions are unknown.
pub fn spelling(parts: &[Part]) -> String {
    let spell = |part: &Part| match &part.piece {
        Piece::Text(text) | Piece::Escaped(text) | Piece::SingleQuoted(text) => text.clone(),
        Piece::DoubleQuoted(inner) => spelling(inner),
        Piece::Tilde(user) => format!("~{user}"),
        Piece::Variable { name, operator, .. } if operator.is_empty() => format!("${name}"),
        _ => UNKNOWN.to_string(),
    };
    parts.iter().map(spell).collect()
}

/// What `${name<operator><operand>}` may give for one value of the variable.
fn operate(text: &str, operator: &str, operand: &Choices) -> Choices {
    let empty = text.chars().all(|c| c == UNSET || c == IMITATED);
    let may_be_empty = text.chars().all(may_vanish);
    let glob = operand.first().map_or("", String::as_str);
    match operator.trim_start_matches(':') {
        "-" | "=" if empty => operand.clone(),
        "-" | "=" | "?" if text.contains(DOWNLOAD) => [one(text), operand.clone()].concat(),
        "-" | "=" if may_be_empty => [one(NAME), operand.clone()].concat(),
        "?" if may_be_empty => one(NAME),
        "-" | "=" | "?" => one(text),
        "+" => [one(""), operand.clone()].concat(),
        "length" => one("2"),
        "[" if glob.starts_with(['@', '*']) => one(text),
        "[" => text.split(BREAK).map(str::to_owned).collect(),
        "#" | "##" | "%" | "%%" if text.len() < 256 && glob.len() < 256 && !text.contains(UNCERTAIN) => {
            one(trim(&text.replace(IMITATED, ""), operator, glob))
        }
        _ if text.contains(UNREAD) || operator == "!" || empty => one(derived([text])),
        _ => one(NAME),
    }
}

/// Cuts the shortest (`#`, `%`) or longest (`##`, `%%`) start or end that fits `glob`.
fn trim<'t>(text: &'t str, operator: &str, glob: &str) -> &'t str {
    let mut cuts: Vec<(&str, &str)> = (0..=text.len()).filter_map(|at| text.split_at_checked(at)).collect();
    if operator == "##" || operator == "%" {
        cuts.reverse();
    }
    let kept = |(start, end): (&'t str, &'t str)| match operator.starts_with('#') {
        true => fits(glob, start).then_some(end),
        false => fits(glob, end).then_some(start),
    };
    cuts.into_iter().find_map(kept).unwrap_or(text)
}
