//! Visits a parse tree and describes each command in it.

use serde::Serialize;

use crate::bundle::Library;
use crate::bundle::schema::common::Shell;
use crate::cards;
use crate::shell::{self, Assignment, Command, Construct, Flaw, Flow, Piece, Redirect, Script, Span, Word};
use crate::teach::explain::part::{Kind, Part};
use crate::teach::explain::reading::{self, Sources};

pub(super) const MOST_PARTS: usize = 500;
/// How many pieces of small languages are read in one line.
const MOST_STEPS: usize = 2000;

pub fn parts(library: &Library, sources: Sources, line: &str, shell: Shell) -> Vec<Part> {
    let parsed = shell::parse(line, shell);
    let mut walk = Walk::new(library, sources, line, shell);
    walk.script(&parsed.script);
    for comment in &parsed.comments {
        walk.add(*comment, Kind::Comment, &["comment"], Blanks::default());
    }
    let is_cut = walk.is_full();
    let mut found = std::mem::take(&mut walk.found);
    found.sort_by_key(|(start, _)| *start);
    for error in parsed.errors.iter().take(3) {
        let key = match error.flaw {
            Flaw::Unclosed => "unfinished unclosed",
            Flaw::Incomplete => "unfinished incomplete",
            Flaw::Unexpected => "unfinished unexpected",
            Flaw::TooLong | Flaw::TooDeep => "unfinished limit",
        };
        walk.add(error.span, Kind::Unfinished, &[key], Blanks::default());
    }
    if is_cut {
        let means = walk.say(&["unfinished limit"], Blanks::default());
        walk.put(0, Part::new(Span::default(), "…", Kind::Unfinished, means));
    }
    found.into_iter().chain(walk.found).map(|(_, part)| part).collect()
}

pub(super) struct Walk<'a> {
    pub library: &'a Library,
    pub sources: Sources<'a>,
    pub line: &'a str,
    pub shell: Shell,
    pub depth: usize,
    /// Each part with the offset where it starts.
    pub found: Vec<(usize, Part)>,
    /// What is left of `MOST_STEPS`.
    pub steps: usize,
}

/// What a template of `content/syntax.yaml` may print.
#[derive(Clone, Copy, Default, Serialize)]
pub(super) struct Blanks<'a> {
    pub name: &'a str,
    pub detail: &'a str,
    pub stream: &'a str,
}

pub(super) fn named(name: &str) -> Blanks<'_> {
    Blanks { name, ..Blanks::default() }
}

impl<'a> Walk<'a> {
    pub fn new(library: &'a Library, sources: Sources<'a>, line: &'a str, shell: Shell) -> Self {
        Self { library, sources, line, shell, depth: 0, found: Vec::new(), steps: MOST_STEPS }
    }

    pub fn is_full(&self) -> bool {
        self.found.len() >= MOST_PARTS
    }

    /// Renders the syntax template for the first of `keys` that has one.
    pub fn say(&self, keys: &[&str], blanks: Blanks) -> String {
        let template = keys.iter().find_map(|key| reading::syntax().word(key, self.shell));
        let rendered =
            template.filter(|_| !self.is_full()).map(|template| cards::render_text(template, &blanks));
        rendered.and_then(Result::ok).unwrap_or_default()
    }

    /// `start` gives the part its place among the others.
    pub fn put(&mut self, start: usize, part: Part) {
        if !self.is_full() {
            self.found.push((start, Part { depth: self.depth + part.depth, ..part }));
        }
    }

    pub fn add(&mut self, span: Span, kind: Kind, keys: &[&str], blanks: Blanks) {
        self.put(span.start, Part::new(span, span.of(self.line), kind, self.say(keys, blanks)));
    }

    /// Describes a piece with the template for its exact text, or else the general one for its family.
    pub fn add_spelt(&mut self, span: Span, kind: Kind, family: &str) {
        let spelt = format!("{family} {}", self.folded(span.of(self.line)));
        self.add(span, kind, &[&spelt, family], Blanks::default());
    }

    pub fn folded(&self, text: &str) -> String {
        if self.shell == Shell::Powershell { text.to_lowercase() } else { text.to_owned() }
    }

    pub fn script(&mut self, script: &Script) {
        for pipeline in &script.pipelines {
            for span in pipeline.negation.into_iter().chain(pipeline.joint.map(|(_, span)| span)) {
                self.add_spelt(span, Kind::Operator, "operator");
            }
            pipeline.pipes.iter().for_each(|pipe| self.add_spelt(*pipe, Kind::Pipe, "pipe"));
            pipeline.commands.iter().for_each(|command| self.command(command));
        }
    }

    fn command(&mut self, command: &Command) {
        let is_sum = command.construct == Construct::Expression && self.shell == Shell::Posix;
        let family = if command.construct == Construct::Subshell { "keyword subshell" } else { "keyword" };
        command.keywords.iter().for_each(|keyword| self.add_spelt(*keyword, Kind::Keyword, family));
        command.assignments.iter().for_each(|assignment| self.assignment(assignment, command));
        match command.construct {
            Construct::Simple => self.simple(&command.words),
            _ if is_sum => command.words.iter().for_each(|word| self.sum(word)),
            construct => (0..).zip(&command.words).for_each(|(n, word)| self.operand(word, n, construct)),
        }
        if command.construct == Construct::Test {
            command.words.windows(2).for_each(|pair| self.right_side(&pair[0], &pair[1]));
        }
        command.bodies.iter().for_each(|body| self.script(body));
        command.redirects.iter().for_each(|redirect| self.redirect(redirect));
    }

    fn sum(&mut self, word: &Word) {
        self.add(word.span, Kind::Expansion, &["arithmetic test"], Blanks::default());
        match word.parts.as_slice() {
            [shell::Part { piece: Piece::Arithmetic(inner), .. }] => self.inside(inner, false),
            parts => self.inside(parts, false),
        }
    }

    fn assignment(&mut self, assignment: &Assignment, command: &Command) {
        if command.construct == Construct::For {
            let written = assignment.span.of(self.line).find(&assignment.name).unwrap_or(0);
            let means = self.say(&["assignment loop"], Blanks::default());
            let start = assignment.span.start + written;
            let span = Span { start, end: start + assignment.name.len() };
            self.put(start, Part::new(span, &assignment.name, Kind::Variable, means));
            return assignment.values.iter().for_each(|word| self.operand(word, 0, Construct::For));
        }
        let key = match command.construct == Construct::Simple && !command.words.is_empty() {
            true => "assignment command",
            false if assignment.appends => "assignment append",
            false => "assignment",
        };
        let spelt = format!("{key} of {}", assignment.name);
        self.add(assignment.span, Kind::Assignment, &[&spelt, key], named(&assignment.name));
        assignment.values.iter().for_each(|word| self.inside(&word.parts, false));
    }

    /// A word of a loop, test or expression.
    fn operand(&mut self, word: &Word, n: usize, construct: Construct) {
        let key = match construct {
            Construct::For => "argument for",
            Construct::Case if n == 0 => "argument case",
            Construct::Case => "argument pattern",
            Construct::Function => "argument function",
            _ => "argument operand",
        };
        let is_operator = |text: &str| {
            let is_named = text.strip_prefix('-').is_some_and(|name| name.starts_with(char::is_alphabetic));
            is_named || reading::syntax().word(&format!("operator {text}"), self.shell).is_some()
        };
        match word.bare() {
            Some(text) if key == "argument operand" && is_operator(text) => {
                self.add_spelt(word.span, Kind::Operator, "operator");
            }
            None if key == "argument operand" => self.pieces(&word.parts, false),
            _ => {
                self.add(word.span, Kind::Argument, &[key], Blanks::default());
                if key != "argument pattern" {
                    self.inside(&word.parts, construct == Construct::For);
                }
            }
        }
    }

    fn redirect(&mut self, redirect: &Redirect) {
        let operator = redirect.operator.of(self.line);
        let target = redirect.target.unquoted(self.line);
        let source = match operator.split(['<', '>']).next().unwrap_or("") {
            "" if operator.starts_with('<') => "0",
            "" if operator.ends_with('&') && redirect.flow != Flow::Duplicate => "&",
            "" => "1",
            written => written,
        };
        let key = match redirect.flow {
            _ if redirect.target.parts.is_empty() && redirect.flow != Flow::HereDocument => {
                "redirection unfinished"
            }
            Flow::Write | Flow::Append if ["/dev/null", "$null"].contains(&target.as_str()) => {
                "redirection discard"
            }
            Flow::Duplicate if target == "-" => "redirection close",
            Flow::Duplicate => "redirection duplicate",
            Flow::Read => "redirection read",
            Flow::Write => "redirection write",
            Flow::Append => "redirection append",
            Flow::HereDocument => "redirection document",
            Flow::HereString => "redirection string",
        };
        let stream =
            |name: &str| self.say(&[&format!("stream {name}"), "stream"], named(&cards::filters::text(name)));
        let (stream, detail) = (stream(source), stream(target.trim_start_matches('&')));
        self.add(
            redirect.span,
            Kind::Redirection,
            &[key],
            Blanks { name: &target, detail: &detail, stream: &stream },
        );
        match redirect.flow {
            Flow::HereDocument => self.expansions_in(&redirect.target.parts),
            _ => self.inside(&redirect.target.parts, false),
        }
    }
}
