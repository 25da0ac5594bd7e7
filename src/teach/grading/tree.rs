//! Serialises a parse tree in canonical form, so that lines that differ only in style compare equal.

use crate::bundle::Library;
use crate::bundle::schema::common::Shell;
use crate::shell::{self, Command, Connector, Construct, Flow, Part, Piece, Redirect, Script, Word};
use crate::teach::explain::COUNT;
use crate::teach::explain::reading::{self, Role, Token};
use crate::teach::grading::paths;
use crate::teach::grading::paths::LIVE;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Paths {
    AsWritten,
    /// Normalised, where a word is known to be a path.
    Tidied,
}

/// Nothing if the line is malformed or empty.
pub fn canonical(library: &Library, line: &str, shell: Shell, paths: Paths) -> Option<String> {
    let parsed = shell::parse(line, shell);
    let is_whole = parsed.errors.is_empty() && !parsed.script.pipelines.is_empty() && !line.contains(LIVE);
    is_whole.then(|| Writer { library, line, shell, paths }.script(&parsed.script))
}

struct Writer<'a> {
    library: &'a Library,
    line: &'a str,
    shell: Shell,
    paths: Paths,
}

/// Length-prefixed, so that nesting needs no escapes and the text grows only linearly.
fn list(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", items.into_iter().map(|item| format!("{}:{item}", item.len())).collect::<String>())
}

impl Writer<'_> {
    fn folded(&self, text: &str) -> String {
        if self.shell == Shell::Powershell { text.to_lowercase() } else { text.to_owned() }
    }

    fn script(&self, script: &Script) -> String {
        list(script.pipelines.iter().map(|pipeline| {
            let joint = pipeline.joint.map_or(Connector::Then, |(joint, _)| joint);
            let pipes = list(pipeline.pipes.iter().map(|pipe| pipe.of(self.line).to_owned()));
            let commands = list(pipeline.commands.iter().map(|command| self.command(command)));
            format!("{} {commands} {pipes} {joint:?}", pipeline.negation.is_some())
        }))
    }

    fn command(&self, command: &Command) -> String {
        let is_loop = command.construct == Construct::For;
        let assignments = command.assignments.iter().map(|assignment| {
            let values = list(assignment.values.iter().map(|word| self.parts(&word.parts, is_loop)));
            format!("{} {} {values}", self.folded(&assignment.name), assignment.appends)
        });
        let words = match command.construct {
            Construct::Simple => self.simple(&command.words),
            _ => list(command.words.iter().map(|word| match word.bare() {
                Some(text) => self.folded(text),
                None => self.parts(&word.parts, false),
            })),
        };
        let keywords = command.keywords.iter().map(|keyword| self.folded(keyword.of(self.line)));
        list([
            format!("{:?}", command.construct),
            list(keywords.filter(|keyword| keyword != ";")),
            list(assignments),
            words,
            list(command.bodies.iter().map(|body| self.script(body))),
            list(command.redirects.iter().map(|redirect| self.redirect(redirect))),
        ])
    }

    fn redirect(&self, redirect: &Redirect) -> String {
        let operator = redirect.operator.of(self.line);
        let usual = operator.strip_prefix("1>").map(|rest| format!(">{rest}"));
        let usual = usual.or_else(|| operator.strip_prefix("0<").map(|rest| format!("<{rest}")));
        let splits = !matches!(redirect.flow, Flow::HereString | Flow::HereDocument);
        let mut target = self.parts(&redirect.target.parts, splits);
        if self.paths == Paths::Tidied && matches!(redirect.flow, Flow::Read | Flow::Write | Flow::Append) {
            target = paths::tidied(&target, self.shell, false);
        }
        format!("{} {target}", usual.as_deref().unwrap_or(operator))
    }

    /// `splits` says whether the shell would split an unquoted value here, so that quotes change the meaning.
    fn parts(&self, parts: &[Part], splits: bool) -> String {
        let splits = splits && self.shell == Shell::Posix;
        let part = |part: &Part| match &part.piece {
            Piece::Text(text) | Piece::Escaped(text) | Piece::SingleQuoted(text) => text.clone(),
            Piece::Glob(text) if self.shell == Shell::Powershell => text.clone(),
            Piece::DoubleQuoted(inner) => self.parts(inner, false),
            piece => format!("{LIVE}{}{LIVE}", self.expansion(piece, splits, part.span.of(self.line))),
        };
        parts.iter().map(part).collect()
    }

    fn expansion(&self, piece: &Piece, splits: bool, written: &str) -> String {
        match piece {
            Piece::Variable { name, operator, operand } => {
                let is_number = ["?", "#", "$", "!"].contains(&name.as_str());
                let prefix =
                    ["${#", "${!"].into_iter().find(|prefix| written.starts_with(prefix) && !is_number);
                let operand = self.parts(operand, false);
                format!("${} {prefix:?} {operator} {operand} {}", self.folded(name), splits && !is_number)
            }
            Piece::Substitution(script) => format!("({} {splits}", self.script(script)),
            Piece::Process(script) => format!("{:?}{}", written.chars().next(), self.script(script)),
            Piece::Block(script) => format!("{{{}", self.script(script)),
            Piece::Member { name, arguments } => {
                format!(".{} {}", self.folded(name), list(arguments.iter().map(|script| self.script(script))))
            }
            Piece::Arithmetic(_) => written.replace([' ', '$'], ""),
            _ => self.folded(written),
        }
    }

    fn simple(&self, words: &[Word]) -> String {
        let texts: Vec<String> = words.iter().map(|word| self.parts(&word.parts, true)).collect();
        let mut tokens = reading::read(self.library, &texts, self.shell);
        let is_declaration =
            tokens.iter().filter(|token| matches!(token.role, Role::Program { .. })).count() == 1;
        for token in
            tokens.iter_mut().filter(|token| matches!(token.role, Role::Assignment) && is_declaration)
        {
            token.text = words.get(token.word).map(|word| self.parts(&word.parts, false)).unwrap_or_default();
        }
        if self.paths == Paths::Tidied {
            paths::tidy(&mut tokens, self.shell);
        }
        let mut line = ParsedLine::default();
        for with_value in tokens.chunk_by(|_, next| matches!(next.role, Role::Value { .. })) {
            self.token(with_value, &mut line);
        }
        line.fix();
        list(line.written)
    }

    fn token(&self, with_value: &[Token], line: &mut ParsedLine) {
        let Some((token, values)) = with_value.split_first() else {
            return;
        };
        let manner = reading::syntax().manners.get(&token.owner);
        let fixed = manner.and_then(|manner| manner.fixed.as_ref());
        let same = |key: &str| reading::syntax().same.get(key).cloned();
        let text = match &token.role {
            Role::Program { .. } if self.shell == Shell::Powershell && token.owner.contains('-') => {
                self.folded(&token.owner)
            }
            Role::Program { .. } => same(&token.text).unwrap_or_else(|| self.folded(&token.text)),
            Role::Subcommand { .. } => {
                same(&format!("{} {}", token.owner, token.text)).unwrap_or(token.text.clone())
            }
            Role::Flag(_) => self.flag(token, values),
            Role::Closer if token.text == "]" => return,
            _ => token.text.clone(),
        };
        if manner.is_some_and(|manner| manner.prefixes.contains(&token.text)) {
            return line.prefix.push('!');
        }
        let text = format!("{}{text}", std::mem::take(&mut line.prefix));
        let is_flag = matches!(token.role, Role::Flag(_));
        let stays = match token.role {
            Role::Program { .. } => true,
            Role::Subcommand { .. } => manner.is_some_and(|manner| manner.own_flags_first),
            _ => fixed.is_some_and(|fixed| !is_flag || fixed.contains(&token.text)),
        };
        if stays {
            line.fix();
        }
        if is_flag && !stays { line.flags.push(text) } else { line.written.push(text) }
    }

    /// One spelling of the flag, a space, and its value.
    fn flag(&self, token: &Token, values: &[Token]) -> String {
        let mut values: Vec<String> = values.iter().map(|value| value.text.clone()).collect();
        let Role::Flag(Some(flag)) = &token.role else {
            return format!("{} {}", token.text, list(values));
        };
        let mut names = flag.names.clone();
        if names.iter().any(|name| name == COUNT) && !names.contains(&token.text) {
            values.push(token.text.trim_start_matches('-').to_owned());
            let long_form =
                reading::syntax().manners.get(&token.owner).and_then(|manner| manner.count_is.as_ref());
            let long_form =
                long_form.and_then(|name| Some(self.library.lesson(&token.owner)?.flag(name)?.names.clone()));
            names = long_form.unwrap_or(names);
        }
        format!("{} {}", names.iter().min().unwrap_or(&token.text), list(values))
    }
}

/// A command being serialised. Flags are collected and sorted, up to a word that they cannot move past.
#[derive(Default)]
struct ParsedLine {
    written: Vec<String>,
    flags: Vec<String>,
    prefix: String,
}

impl ParsedLine {
    fn fix(&mut self) {
        // Repeats of one flag keep their order, as in `sort -k2 -k1`.
        self.flags.sort_by_key(|flag| flag.split(' ').next().map(str::to_owned));
        self.written.push(format!("{LIVE}{}", list(self.flags.drain(..))));
    }
}
