//! One shell that lasts from line to line, and is started again if it ends.

use std::path::PathBuf;

use crate::bundle::schema::common::Shell;
use crate::fault::{Result, fault};
use crate::run::capture::Capture;
use crate::run::launch::Launch;
use crate::run::listing::Declared;
use crate::run::outcome::Outcome;
use crate::run::report::{Report, is_exported};
use crate::run::request::{Request, quoted, remembering};
use crate::run::system::{self, Live};
use crate::run::variables::{self, Change};
use crate::run::{Env, Options, rules};
use crate::screen::{Cleared, Memory};

/// The caller says where each line runs and with which environment, and the shell is brought to that.
/// So a new shell starts where the last one stood. The first starts with the first line.
#[derive(Default)]
pub struct Lasting {
    live: Option<Live>,
    known: Known,
    /// Lines that the shell's history has yet to be given.
    history: Vec<String>,
    /// The shell ended between two lines.
    was_lost: bool,
}

/// What the shell last reported.
#[derive(Default)]
struct Known {
    cwd: PathBuf,
    env: Env,
    memory: Memory,
    jobs: Vec<i32>,
    /// Its variables before any line.
    pristine: Vec<Declared>,
    /// Unexported variables to unset before the next line.
    unwanted: Vec<Change>,
}

impl Lasting {
    /// What the screen must know to read the next line as this shell will.
    pub fn memory(&mut self) -> Memory {
        if self.live.as_mut().is_some_and(|live| !live.is_alive()) {
            self.forget();
            self.was_lost = true;
        }
        self.known.memory.clone()
    }

    fn forget(&mut self) {
        (self.live, self.known) = (None, Known::default());
    }

    /// Adds a line to what `history` lists and `!!` recalls, whether or not it will run.
    pub fn remember(&mut self, line: &str) {
        self.history.push(line.replace('\0', ""));
    }

    /// The line with its `!!`, `!$` and the like filled in by bash, which runs nothing to do so.
    /// Away from a terminal, a `!` counts only at the start of a word.
    pub fn recall(&mut self, line: &str, on_terminal: bool) -> Result<String> {
        let is_event = |word: &str| word.starts_with('!') && word.len() > 1;
        let asks =
            line.starts_with('^') || (on_terminal && line.contains('!')) || line.split(' ').any(is_event);
        let Some(live) = self.live.as_mut().filter(|_| asks && !line.contains(['\n', '\0'])) else {
            return Ok(line.to_owned());
        };
        // A search starts where the list ended before a `history -r`. One that fails moves that to the end.
        let history =
            remembering(&std::mem::take(&mut self.history)) + "\\builtin history -p -- '!__miyagi'\0";
        match live.ask(&history, &format!("\\builtin history -p -- {}", quoted(line))) {
            None => Ok(line.to_owned()),
            Some(said) => Ok(said.strip_suffix('\n').ok_or_else(|| fault!("run.no_event"))?.to_owned()),
        }
    }

    /// Runs the line to its end. A command that fails is an `Outcome`; a fault means that nothing ran.
    pub fn run(&mut self, line: &Cleared, options: &Options) -> Result<Outcome> {
        if options.cancel.is_cancelled() {
            return Ok(Outcome::never_begun(line, options));
        }
        let mut launch = Launch::new(line, options)?;
        if line.shell() == Shell::Posix {
            // An interactive bash would read the user's history file, and cut it short.
            launch.given.insert("HISTFILE".to_owned(), "/dev/null".to_owned());
        }
        self.ready(&launch, options)?;
        let (known, mut capture) = (&mut self.known, Capture::default());
        let request = Request {
            line: line.command(),
            // A folder may have been made again under its name, which only bash checks cheaply.
            cwd: (line.shell() == Shell::Posix || known.cwd != line.cwd()).then(|| line.cwd()),
            changes: [std::mem::take(&mut known.unwanted), variables::changes(&known.env, &launch.given)]
                .concat(),
            history: std::mem::take(&mut self.history),
            memory: &known.memory,
        };
        let ended = match &mut self.live {
            Some(live) => live.run(&launch, &request, &known.jobs, options, &mut capture),
            None => system::run(&launch, true, options, &mut capture),
        };
        let ended = ended.map_err(|error| launch.failed(&error))?;
        let report = Report::read(&ended.state, self.live.as_ref().map_or(0, Live::turn));
        let mut outcome = Outcome::of(&launch, &ended, capture);
        let may_go_on = report.is_some_and(|report| self.absorb(&report, &launch, &mut outcome));
        outcome.new_shell = std::mem::take(&mut self.was_lost) || (self.live.is_some() && !may_go_on);
        if self.live.is_none() || !may_go_on {
            self.forget();
        }
        Ok(outcome)
    }

    /// Starts a shell, unless the one that there is will do.
    fn ready(&mut self, launch: &Launch, options: &Options) -> Result<()> {
        if self.live.as_mut().is_some_and(|live| live.is_alive() && live.fits(launch, options)) {
            return Ok(());
        }
        let was_screened_with_more = self.known.memory != Memory::default();
        self.forget();
        if was_screened_with_more {
            return Err(fault!("run.shell_lost"));
        }
        if let Some((live, state)) = Live::start(launch, options).map_err(|error| launch.failed(&error))? {
            let pristine = Report::read(&state, 0).map(|report| report.declared()).unwrap_or_default();
            let (cwd, env) = (launch.line.cwd().to_owned(), launch.given.clone());
            (self.live, self.known) = (Some(live), Known { cwd, env, pristine, ..Known::default() });
        }
        Ok(())
    }

    /// Takes in what the line changed. False if it left something that only a new shell is rid of.
    fn absorb(&mut self, report: &Report, launch: &Launch, outcome: &mut Outcome) -> bool {
        let (known, declared) = (&mut self.known, report.declared());
        let mut changes = report.changes(&declared, &launch.given);
        known.env.clone_from(&launch.given);
        variables::apply(&changes, &mut known.env);
        let is_refused =
            |(name, value): &mut Change| value.as_ref().is_some_and(|it| !variables::may_last(name, it));
        outcome.not_carried = changes.extract_if(.., is_refused).map(|(name, _)| name).collect();
        variables::apply(&changes, &mut outcome.env);

        let is_set = |it: &&Declared| {
            !is_exported(it) && !known.pristine.contains(it) && !rules().shells_own.has(&it.name)
        };
        let is_harmless = |it: &Declared| it.values.iter().all(|value| variables::may_stay(&it.name, value));
        let (own, unwanted): (Vec<_>, Vec<_>) =
            declared.iter().filter(is_set).cloned().partition(is_harmless);
        known.unwanted = unwanted.iter().map(|it| (it.name.clone(), None)).collect();
        outcome.not_carried.extend(unwanted.into_iter().map(|it| it.name));
        (known.memory, known.jobs) = (report.memory(&own), report.jobs());

        known.cwd = report.cwd().unwrap_or_else(|| outcome.cwd.clone());
        // The line may have removed the folder that it stood in.
        if let Some(cwd) = known.cwd.ancestors().find_map(|path| dunce::canonicalize(path).ok()) {
            outcome.cwd = cwd;
        }
        !declared.iter().any(|it| it.flags.contains('r') && outcome.not_carried.contains(&it.name))
    }
}
