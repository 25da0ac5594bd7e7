//! Runs a checkpoint's own commands.

use std::time::Duration;

use crate::practice::checkpoint::{Found, Judge};
use crate::practice::folder::Isolation;
use crate::run::{self, Confinement, Env, Options};
use crate::screen::{self, Clearance, Cleared, Surroundings};

const LIMIT: Duration = Duration::from_secs(15);

impl Judge<'_> {
    /// Leaves out the learner's exports, so that changing PATH cannot fake a probe's result.
    pub(super) fn surroundings(&self) -> Surroundings {
        let env = self.isolation.as_ref().map_or_else(|| run::startup_env().clone(), Isolation::env);
        Surroundings::new(self.dir.clone(), env)
    }

    /// The stdout of a read-only command that exits as it should.
    pub(super) fn probe(&self, probe: &str, exit: i32) -> Result<String, Found> {
        let mut surroundings = self.surroundings();
        // The track's own tools are in the learner's reach.
        surroundings
            .env
            .extend(run::startup_env().get_key_value("PATH").map(|(a, b)| (a.clone(), b.clone())));
        let screening = screen::screen(self.library, probe, self.track.language(), &surroundings);
        let Some(line) = screening.clear(Clearance::default()).filter(|_| screening.read_only) else {
            return Err(Found::HeldBack {
                script: None,
                why: screening.why_not_read_only.unwrap_or_default(),
            });
        };
        surroundings.env.extend(run::rules().probe.clone());
        self.stdout_of(&line, surroundings.env, Confinement::ReadOnly, exit)
    }

    pub(super) fn stdout_of(
        &self,
        line: &Cleared,
        env: Env,
        confinement: Confinement,
        exit: i32,
    ) -> Result<String, Found> {
        let options = Options { confinement, timeout: LIMIT, ..Options::new(env) };
        let outcome = run::execute(line, &options).map_err(|fault| Found::trouble(&fault.cause()))?;
        match outcome.exit_code {
            _ if outcome.timed_out => Err(Found::TimedOut),
            Some(code) if code == exit => Ok(outcome.stdout),
            code if outcome.stderr.trim().is_empty() && self.step.challenge.is_none() => {
                Err(Found::exit(code, &outcome.stdout))
            }
            code => Err(Found::exit(code, &outcome.stderr)),
        }
    }
}
