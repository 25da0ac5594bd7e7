//! Fuzzes the reader that `MIYAGI_FUZZ` names, inside the current folder. Without it, lists the readers.

#![no_main]

mod growth;

use std::cell::Cell;
use std::sync::LazyLock;
use std::time::Duration;
use std::{env, fs, panic, process, ptr};

use landlock::{ABI, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, path_beneath_rules};
use libfuzzer_sys::{Corpus, fuzz_target};
use miyagi::fuzz::{READERS, Reader};

static READER: LazyLock<&Reader> = LazyLock::new(|| {
    let name = env::var("MIYAGI_FUZZ").ok();
    READERS.iter().find(|reader| Some(reader.name) == name.as_deref()).unwrap_or_else(|| {
        println!("{}", READERS.iter().map(|reader| reader.name).collect::<Vec<_>>().join(" "));
        process::exit(if name.is_some() { 2 } else { 0 })
    })
});

thread_local! {
    /// The last panic's place and message.
    static PANIC: Cell<(String, String)> = Cell::default();
    static STRETCHING: Cell<Duration> = Cell::default();
}

fuzz_target!(init: prepare(), |input: &[u8]| -> Corpus { feed(input) });

/// A third of the time goes to stretched inputs, whose coverage is not the input's own.
fn feed(input: &[u8]) -> Corpus {
    if !read(input) {
        return Corpus::Reject;
    }
    let start = growth::clock();
    if STRETCHING.get() * 3 > start {
        return Corpus::Keep;
    }
    growth::check(input, read);
    STRETCHING.set(STRETCHING.get() + growth::clock() - start);
    Corpus::Reject
}

/// Keeps the shortest input for each place that panics, so that the run can go on.
fn read(input: &[u8]) -> bool {
    if panic::catch_unwind(|| (READER.read)(input)).is_ok() {
        return true;
    }
    let (place, message) = PANIC.take();
    let path = format!("panic-{}", place.replace(|c: char| !c.is_alphanumeric(), "-"));
    if fs::read(&path).ok().is_none_or(|known| input.len() < known.len()) {
        eprintln!("{message:.2000}");
        fs::write(path, input).unwrap();
    }
    false
}

fn prepare() {
    LazyLock::force(&READER);
    confine().expect("Landlock refused the rules");
    keep_a_signal_stack();
    fs::create_dir_all("corpus").unwrap();
    for (number, seed) in (READER.seeds)().iter().enumerate() {
        fs::write(format!("corpus/seed-{number}"), seed).unwrap();
    }
    fs::write("words", READER.dictionary()).unwrap();
    panic::set_hook(Box::new(|info| {
        PANIC.set((info.location().map(ToString::to_string).unwrap_or_default(), info.to_string()));
    }));
}

/// Where the kernel has Landlock, not even a faulty reader can run a program or write elsewhere.
fn confine() -> Result<(), RulesetError> {
    let writes = AccessFs::from_write(ABI::V3);
    let rules = Ruleset::default().handle_access(writes | AccessFs::Execute)?.create()?;
    rules.add_rules(path_beneath_rules([".".into(), env::temp_dir()], writes))?.restrict_self().map(drop)
}

/// Without one, a stack overflow ends the process before libFuzzer can save the input.
fn keep_a_signal_stack() {
    let memory = vec![0_u8; 1 << 20].leak();
    let stack = libc::stack_t { ss_sp: memory.as_mut_ptr().cast(), ss_flags: 0, ss_size: memory.len() };
    // SAFETY: the memory is never freed, and has no other use.
    assert_eq!(unsafe { libc::sigaltstack(&stack, ptr::null_mut()) }, 0);
}
