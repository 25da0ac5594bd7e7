//! What the unit tests and the end-to-end tests share: the one way to skip.

use std::collections::BTreeSet;
use std::io::Write;
use std::sync::Mutex;

static SKIPPED: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());

/// Whether a test can go on. With `MIYAGI_TEST_ALL` set, nothing may be missing.
#[track_caller]
pub fn needs(what: &str, is_there: bool) -> bool {
    if !is_there {
        assert!(std::env::var_os("MIYAGI_TEST_ALL").is_none(), "{what} is missing");
        let test = std::thread::current()
            .name()
            .map_or_else(|| std::panic::Location::caller().to_string(), str::to_owned);
        SKIPPED.lock().unwrap().insert(format!("skipped {test}: {what} is missing"));
    }
    is_there
}

#[track_caller]
pub fn needs_programs<'p>(programs: impl IntoIterator<Item = &'p str>) -> bool {
    let missing = programs.into_iter().find(|program| which::which(program).is_err());
    missing.is_none() || needs(missing.unwrap_or_default(), false)
}

/// The harness hides what a passing test prints, so the list comes as the process exits.
#[dtor::dtor(unsafe)]
fn name_what_was_skipped() {
    for line in SKIPPED.lock().iter().flat_map(|skipped| skipped.iter()) {
        let _ = writeln!(std::io::stderr(), "{line}");
    }
}
