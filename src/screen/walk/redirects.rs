//! Redirections: what they connect, and what they overwrite.

use crate::bundle::schema::screen::Language;
use crate::screen::call::Call;
use crate::screen::value::{Choices, IMITATED, UNCERTAIN, UNKNOWN};
use crate::screen::walk::expand::spelling;
use crate::screen::walk::{COMMAND_COST, Setting, Walk};
use crate::shell::{Command, Construct, Flow, Part, Piece, Redirect, Word};

/// The program name under which rules see a `>` that writes nothing, and so only truncates.
const EMPTYING: &str = ":>";

impl Walk<'_> {
    /// Judges each redirection as a program called `<`, `>` or `>>`, and connects the input.
    /// Returns the files that are written to.
    pub(super) fn redirections<'r>(
        &mut self,
        redirects: &'r [Redirect],
        setting: &mut Setting,
    ) -> Vec<(String, &'r Redirect)> {
        let mut targets = Vec::new();
        for redirect in redirects {
            let choices = match feeds_a_command(redirect) {
                true => self.feed(redirect, &UNKNOWN.to_string(), setting),
                false => self.whole(&redirect.target.parts, setting),
            };
            let operator = match redirect.flow {
                Flow::Duplicate => continue,
                Flow::HereDocument | Flow::HereString => {
                    setting.input = Some(choices.join("\n").replace(IMITATED, "").into());
                    continue;
                }
                Flow::Read => "<",
                Flow::Write => ">",
                Flow::Append => ">>",
            };
            if !(self.afford(COMMAND_COST * choices.len() * self.state.cwd.len())
                && self.afford_paths(choices.len()))
            {
                break;
            }
            for raw in choices {
                let path = raw.replace(IMITATED, "");
                let call = Call::new(operator, &["--".to_owned(), path.clone()], Language::Posix);
                let uncertain = raw.contains(UNCERTAIN) || raw.contains(IMITATED);
                self.judge(operator, &call, &Setting { uncertain, ..setting.clone() });
                if redirect.flow == Flow::Write && !feeds_a_command(redirect) {
                    self.note_emptied(&path, setting);
                }
                if redirect.flow == Flow::Read {
                    self.note_read(&path, setting);
                    setting.input = Some(self.contents(&path, setting).into());
                } else {
                    setting.output_taken |= !redirect.aside;
                    targets.extend(self.resolve(&path, setting).into_iter().map(|path| (path, redirect)));
                }
            }
        }
        targets
    }

    /// Sends the output of the last of a pipeline's `stages` to `path`.
    pub(super) fn deliver(
        &mut self,
        (path, redirect): &(String, &Redirect),
        output: &str,
        stages: &[Command],
        setting: &Setting,
    ) {
        let cost = stages.iter().map(|stage| stage.span.end.saturating_sub(stage.span.start) + 1).sum();
        let replaces = redirect.flow == Flow::Write && !redirect.aside;
        let is_simple = |last: &Command| matches!(last.construct, Construct::Simple | Construct::Expression);
        if replaces && self.afford(cost) && stages.last().is_some_and(is_simple) {
            if output.trim().is_empty() {
                let call = Call::new(EMPTYING, std::slice::from_ref(path), Language::Posix);
                self.judge(EMPTYING, &call, setting);
            } else if path.contains(UNCERTAIN)
                && output.contains(UNKNOWN)
                && is_read(&redirect.target, stages)
            {
                self.own_input(path, setting);
            }
        }
        if feeds_a_command(redirect) {
            self.feed(redirect, output, setting);
        }
        self.write(path, output, redirect.flow == Flow::Append);
    }

    fn feed(&mut self, redirect: &Redirect, input: &str, setting: &Setting) -> Choices {
        self.whole(&redirect.target.parts, &Setting { input: Some(input.into()), ..setting.clone() })
    }
}

/// `> >(command)`
fn feeds_a_command(redirect: &Redirect) -> bool {
    matches!(redirect.flow, Flow::Write | Flow::Append)
        && matches!(redirect.target.parts.as_slice(), [Part { piece: Piece::Process(_), .. }])
}

/// Whether the pipeline also reads its redirect target, going by spelling. Nothing else can be compared when
/// the file is a variable of unknown value.
fn is_read(target: &Word, stages: &[Command]) -> bool {
    let file = spelling(&target.parts);
    let inputs = stages.iter().flat_map(|stage| &stage.redirects).filter(|it| it.flow == Flow::Read);
    let words = stages.iter().flat_map(|stage| stage.words.iter().skip(1));
    !file.contains(UNKNOWN)
        && words.chain(inputs.map(|it| &it.target)).any(|word| spelling(&word.parts) == file)
}
