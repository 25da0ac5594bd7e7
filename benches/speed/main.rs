//! Measures each piece of work beside its floor, on the release build, and prints a Markdown table.
//! `cargo bench` runs every row; `cargo bench -- hooks` runs the rows whose name holds that word.

#![allow(clippy::print_stdout, reason = "the table is the result")]

#[cfg(unix)]
mod coach;
#[cfg(unix)]
mod floor;
#[cfg(unix)]
mod measure;
#[cfg(unix)]
mod prompt;
#[cfg(unix)]
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/e2e/support/mod.rs"]
mod support;
#[cfg(unix)]
mod tutor;

#[cfg(unix)]
fn main() -> std::process::ExitCode {
    type Group = (&'static str, fn() -> Vec<measure::Row>);
    const GROUPS: [Group; 10] = [
        ("start", tutor::start),
        ("hooks", coach::hooks),
        ("prompt", prompt::rows),
        ("command", tutor::command),
        ("memory", tutor::memory),
        ("history", tutor::history),
        ("drill", tutor::drill),
        ("tools", tutor::tools),
        ("screen", tutor::screen),
        ("lessons", coach::lessons),
    ];
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    if wanted == floor::ARGUMENT {
        return floor::serve();
    }
    println!("| Work | Measured | Floor | Target | Met |\n| --- | --- | --- | --- | --- |");
    let mut all_met = true;
    for row in GROUPS.iter().filter(|(name, _)| name.contains(&wanted)).flat_map(|(_, rows)| rows()) {
        let met = if row.met { "yes" } else { "no" };
        println!("| {} | {} | {} | {} | {met} |", row.work, row.measured, row.floor, row.target);
        all_met &= row.met;
    }
    std::process::ExitCode::from(u8::from(!all_met))
}

#[cfg(not(unix))]
fn main() {
    println!("The benchmark runs on Unix.");
}
