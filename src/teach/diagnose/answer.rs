//! Exit codes that answer a question, as `grep`'s 1 does.

use crate::bundle::Library;
use crate::shell::{self, Connector, Construct, Pipeline, Script};
use crate::teach::diagnose::Failure;
use crate::teach::explain::reading::{self, Role};

/// What the exit code means, from the lessons of the commands that could have set it.
pub fn exit_answer(library: &Library, failure: &Failure) -> Option<String> {
    let code = failure.exit_code.filter(|_| !failure.timed_out)?;
    let parsed = shell::parse(failure.command, failure.shell);
    let pipelines = parsed.errors.is_empty().then(|| deciding(&parsed.script))?;
    let mut answers: Vec<String> =
        pipelines.iter().filter_map(|pipeline| answer(library, failure, pipeline, code)).collect();
    answers.dedup();
    (!answers.is_empty()).then(|| answers.join(" / "))
}

/// The pipelines that could have set the exit code: the last, and those that `&&` joins to it.
pub fn deciding(script: &Script) -> &[Pipeline] {
    let earlier = script.pipelines.split_last().map_or(&[][..], |(_, earlier)| earlier);
    let apart = earlier.iter().rposition(|pipeline| !matches!(pipeline.joint, Some((Connector::And, _))));
    &script.pipelines[apart.map_or(0, |at| at + 1)..]
}

fn answer(library: &Library, failure: &Failure, pipeline: &Pipeline, code: i32) -> Option<String> {
    let command = pipeline.commands.last().filter(|_| pipeline.negation.is_none())?;
    let words: Vec<String> = match command.construct {
        Construct::Simple => command.words.iter().map(|word| word.unquoted(failure.command)).collect(),
        Construct::Test => vec!["[".to_owned()],
        _ => return None,
    };
    // A wrapper such as `sudo` passes on the code of what it runs.
    let tokens = reading::read(library, &words, failure.shell);
    let program =
        tokens.iter().find(|token| matches!(token.role, Role::Program { runs_another: false, .. }))?;
    let lesson = library.lesson_for(words.get(program.word..)?)?;
    lesson.exit_answers.iter().find(|answer| answer.code == code).map(|answer| answer.means.clone())
}
