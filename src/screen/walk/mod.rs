//! Follows a line as a shell would, running nothing, and hands every call to the rules.

mod builtins;
mod calls;
mod control;
mod each;
mod expand;
mod files;
mod memory;
mod nested;
mod output;
mod redirects;
mod scripts;
mod state;
pub mod traffic;
pub mod variables;

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::bundle::Library;
use crate::bundle::schema::common::Shell;
use crate::bundle::schema::screen::{Event, Language};
use crate::screen::ledger::Findings;
use crate::screen::paths::PathContext;
use crate::screen::probe::Probe;
use crate::screen::value::{UNKNOWN, derived};
use crate::screen::{Disk, Memory, Surroundings};
use crate::shell::{self, Command, Connector, Construct, Flaw, MAX_DEPTH, Pipeline, Script};
use state::State;
use traffic::Traffic;

/// The work that one line may cost, in bytes handled. The longest plain line uses about half.
const BUDGET: usize = 8 << 20;
const COMMAND_COST: usize = 100;

pub struct Walk<'w> {
    pub ledger: Findings<'w>,
    pub probe: Probe,
    /// Part of the line was not analysed, because a limit was reached.
    pub unread: bool,
    pub traffic: Traffic,
    env: &'w BTreeMap<String, String>,
    memory: &'w Memory,
    /// The shell's own aliases that are being followed.
    expanding: Vec<String>,
    /// The line may end the shell, which runs its EXIT trap.
    may_end: bool,
    home: String,
    state: State,
    /// What the line has written so far, by path.
    files: BTreeMap<String, String>,
    functions: BTreeMap<String, Rc<Script>>,
    aliases: BTreeMap<String, String>,
    /// The functions that are being followed.
    calling: Vec<String>,
    /// The scripts on disk that are being followed, each with its arguments.
    scripts: Vec<Vec<String>>,
    depth: usize,
    spent: usize,
    /// The budget counter that is not in use. It swaps with `spent` while a script on disk is followed.
    spent_aside: usize,
}

/// What a command inherits from those around it.
#[derive(Clone, Default)]
struct Setting {
    language: Language,
    input: Option<Rc<str>>,
    output_taken: bool,
    /// It is a stage of a pipeline.
    piped: bool,
    background: bool,
    /// It is stopped after a time, or nothing waits for it.
    bounded: bool,
    /// Some argument is not known until the line runs.
    uncertain: bool,
}

impl Setting {
    fn is_windows(&self) -> bool {
        matches!(self.language, Language::Powershell | Language::Cmd)
    }
}

impl<'w> Walk<'w> {
    pub fn over(
        library: &'w Library,
        line: &str,
        shell: Shell,
        surroundings: &'w Surroundings,
        disk: &'w dyn Disk,
    ) -> Self {
        let absolute = |path: &str| {
            let windows = !path.starts_with('/');
            PathContext { cwd: &UNKNOWN.to_string(), home: "", env: &surroundings.env, windows, mounts: &[] }
                .resolve(path)
        };
        let home = ["HOME", "USERPROFILE"]
            .iter()
            .find_map(|name| surroundings.env.get(*name).filter(|home| !home.is_empty()));
        let mut walk = Self {
            ledger: Findings::new(library, disk),
            probe: Probe::default(),
            unread: false,
            traffic: Traffic::default(),
            env: &surroundings.env,
            memory: &surroundings.memory,
            expanding: Vec::new(),
            may_end: false,
            home: absolute(home.map_or("/home/user", String::as_str)),
            state: State::at(absolute(&surroundings.cwd.to_string_lossy())),
            files: BTreeMap::new(),
            functions: BTreeMap::new(),
            aliases: BTreeMap::new(),
            calling: Vec::new(),
            scripts: Vec::new(),
            depth: 0,
            spent: 0,
            spent_aside: 0,
        };
        let language = if shell == Shell::Posix { Language::Posix } else { Language::Powershell };
        let setting = Setting { language, ..Setting::default() };
        walk.recall_variables();
        walk.source(line, &setting);
        walk.follow_traps(&setting);
        walk
    }

    /// Parses and follows shell code. Like every step of the walk, it returns what would be printed.
    fn source(&mut self, code: &str, setting: &Setting) -> String {
        let parsed = match setting.language {
            Language::Powershell => shell::parse(code, Shell::Powershell),
            Language::Cmd => shell::parse_cmd(code),
            _ => shell::parse(code, Shell::Posix),
        };
        if parsed.errors.iter().any(|error| matches!(error.flaw, Flaw::TooLong | Flaw::TooDeep)) {
            self.give_up();
        } else if !parsed.errors.is_empty() || code.contains('\0') {
            self.ledger.note(Event::Unparsed);
        }
        let output = self.script(&parsed.script, setting);
        if !parsed.errors.is_empty() && !self.unread {
            self.reread(code, &parsed.script, setting);
        }
        output
    }

    /// `sudo for …` does not parse, but is judged as the loop that its author meant.
    fn reread(&mut self, code: &str, script: &Script, setting: &Setting) {
        let mut arguments = script.commands().into_iter().flat_map(|command| command.words.iter().skip(1));
        let opener = arguments.find(|word| word.bare().is_some_and(|text| shell::OPENERS.contains(&text)));
        if let Some(rest) = opener.and_then(|word| code.get(word.span.start..))
            && self.afford(rest.len() * 16)
        {
            self.deeper(|walk| walk.source(rest, setting));
        }
    }

    fn give_up(&mut self) {
        if self.ledger.script.is_some() {
            self.ledger.note_unread_script();
        } else if !std::mem::replace(&mut self.unread, true) {
            self.ledger.note(Event::TooLarge);
        }
    }

    /// Charges for work, and says whether it may be done.
    fn afford(&mut self, cost: usize) -> bool {
        self.spent = self.spent.saturating_add(cost);
        if self.spent > BUDGET {
            self.give_up();
        }
        self.spent <= BUDGET
    }

    /// Does `work` one level deeper, if the limits allow.
    fn deeper(&mut self, work: impl FnOnce(&mut Self) -> String) -> String {
        if self.depth > MAX_DEPTH || !self.afford(1) {
            self.give_up();
            return derived([]);
        }
        self.depth += 1;
        let output = work(self);
        self.depth -= 1;
        output
    }

    /// Does `work` in a subshell, whose directory and variables do not last.
    fn apart(&mut self, work: impl FnOnce(&mut Self) -> String) -> String {
        let before = self.state.clone();
        let output = work(self);
        self.state = before;
        output
    }

    /// Does `work` that may or may not run.
    fn perhaps(&mut self, work: impl FnOnce(&mut Self) -> String) -> String {
        let before = self.state.clone();
        let output = work(self);
        self.merge(&before);
        derived([output.as_str()])
    }

    fn merge(&mut self, other: &State) {
        if self.afford(1) {
            let cost = self.state.merge(other, self.env);
            self.afford(cost);
        }
    }

    fn script(&mut self, script: &Script, setting: &Setting) -> String {
        self.deeper(|walk| {
            let mut output = String::new();
            // Where a chain of `&&` and `||` could have stopped.
            let mut stops: Vec<State> = Vec::new();
            for pipeline in &script.pipelines {
                let joint = pipeline.joint.map(|(joint, _)| joint);
                output += &walk.pipeline(pipeline, joint == Some(Connector::Background), setting);
                if joint == Some(Connector::Or) && walk.afford(1) {
                    output.push(UNKNOWN);
                    stops.iter().for_each(|stop| walk.merge(stop));
                }
                match joint {
                    Some(Connector::And | Connector::Or) => stops.push(walk.state.clone()),
                    _ => stops.drain(..).for_each(|stop| walk.merge(&stop)),
                }
            }
            output
        })
    }

    fn pipeline(&mut self, pipeline: &Pipeline, background: bool, setting: &Setting) -> String {
        let piped = pipeline.commands.len() > 1;
        let (background, bounded) = (setting.background || background, setting.bounded || background);
        let mut stage = Setting { piped, background, bounded, ..setting.clone() };
        let mut output = String::new();
        let marks = (self.traffic.reads.len(), self.traffic.emptied.len());
        for n in 0..pipeline.commands.len() {
            let stages = pipeline.commands.get(..=n).unwrap_or_default();
            stage.output_taken = setting.output_taken || n + 1 < pipeline.commands.len();
            output = match (piped || background != setting.background) && !setting.is_windows() {
                true => self.apart(|walk| walk.command(stages, &stage)),
                false => self.command(stages, &stage),
            };
            stage.input = Some(output.as_str().into());
        }
        self.check_own_input(marks, setting);
        output
    }

    /// Follows the last of a pipeline's `stages` so far.
    fn command(&mut self, stages: &[Command], setting: &Setting) -> String {
        let Some(command) = stages.last().filter(|_| self.afford(COMMAND_COST)) else {
            return derived([]);
        };
        let mut setting = setting.clone();
        let targets = self.redirections(&command.redirects, &mut setting);
        let output = self.construct(command, &setting);
        self.afford(output.len());
        targets.iter().for_each(|target| self.deliver(target, &output, stages, &setting));
        output
    }

    fn construct(&mut self, command: &Command, setting: &Setting) -> String {
        match command.construct {
            Construct::Simple => self.simple(command, setting),
            Construct::Subshell => self.apart(|walk| walk.bodies(command, setting)),
            Construct::Group => self.bodies(command, setting),
            Construct::Function => self.define(command, setting),
            Construct::Expression if setting.is_windows() => self.expression(command, setting),
            Construct::While | Construct::Until | Construct::For => self.repeat(command, setting),
            Construct::If | Construct::Case | Construct::Test | Construct::Expression => {
                command.words.iter().for_each(|word| drop(self.word(word, setting)));
                let outputs: String = command
                    .bodies
                    .iter()
                    .map(|body| self.perhaps(|walk| walk.script(body, setting)))
                    .collect();
                derived([outputs.as_str()])
            }
        }
    }

    fn bodies(&mut self, command: &Command, setting: &Setting) -> String {
        command.bodies.iter().map(|body| self.script(body, setting)).collect()
    }
}
