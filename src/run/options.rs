//! What a caller may ask of a run.

use crate::bundle::builtin;
use crate::bundle::schema::running::Running;
use crate::run::confine::Confinement;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering;
use std::time::Duration;

pub type Env = BTreeMap<String, String>;

/// The time limit, unless the caller raises it. Many clients stop waiting after 60 s.
pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(50);

const KEYS_LIMIT: Duration = Duration::from_secs(20);

pub fn rules() -> &'static Running {
    builtin::one()
}

/// Ends a run from another thread.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Where a command's input and output go. Its output is captured in every case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Io {
    /// Stdin is closed.
    #[default]
    Captured,
    /// Stdin is closed, and both streams are copied to our stdout as they come, without escapes.
    Streamed,
    /// The command gets a terminal, relayed to ours, and has no time limit.
    Terminal {
        /// The screen found that the line needs a terminal, so stderr goes there too, mixed with stdout.
        interactive: bool,
    },
    /// The command gets a terminal that nobody sees, on which `Options::keys` are pressed.
    Keys,
}

/// Told about once a second while a command runs.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub elapsed: Duration,
    /// Bytes of output so far.
    pub bytes: u64,
}

/// Given the names of the running programs as one takes over the terminal, it says what to show first.
pub type Herald<'a> = &'a dyn Fn(&[String]) -> Option<String>;

#[derive(Clone)]
pub struct Options<'a> {
    /// The whole environment.
    pub env: Env,
    pub confinement: Confinement,
    pub timeout: Duration,
    pub cancel: Cancel,
    pub io: Io,
    #[cfg_attr(windows, expect(dead_code, reason = "no keys are pressed on Windows"))]
    pub keys: &'a str,
    pub on_progress: Option<&'a dyn Fn(Progress)>,
    #[cfg_attr(windows, expect(dead_code, reason = "no terminal is relayed on Windows"))]
    pub before_full_screen: Option<Herald<'a>>,
}

impl<'a> Options<'a> {
    /// With a terminal to press these on, if there are any.
    pub fn pressing(self, keys: Option<&'a str>) -> Self {
        match keys {
            Some(keys) => Self { io: Io::Keys, keys, timeout: KEYS_LIMIT, ..self },
            None => self,
        }
    }

    /// Unconfined and captured, with the default time limit.
    pub fn new(env: Env) -> Self {
        Self {
            env,
            confinement: Confinement::None,
            timeout: DEFAULT_TIMEOUT,
            cancel: Cancel::default(),
            io: Io::Captured,
            keys: "",
            on_progress: None,
            before_full_screen: None,
        }
    }
}
