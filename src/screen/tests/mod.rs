//! Every line here is classified and none is run.

mod advice;
mod examples;
mod guarantees;

use super::*;

fn surroundings() -> Surroundings {
    let env = [("HOME", "/home/learner"), ("PATH", "/usr/bin:/bin")];
    Surroundings::new(
        "/home/learner/project".into(),
        env.map(|(name, value)| (name.into(), value.into())).into(),
    )
}

fn screened(line: &str, shell: Shell) -> Screening {
    screen(&Library::builtin(), line, shell, &surroundings())
}

fn verdict(line: &str) -> Verdict {
    screened(line, Shell::Posix).verdict
}

fn assert_none(mistakes: &[String]) {
    assert!(mistakes.is_empty(), "{} wrong:\n{}", mistakes.len(), mistakes.join("\n"));
}
