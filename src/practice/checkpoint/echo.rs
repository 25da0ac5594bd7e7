//! Tells output that a command computed from output that was typed into it, as with `echo 42`.

use std::collections::BTreeSet;
use std::path::Path;

use crate::bundle::schema::common::Shell;
use crate::run;
use crate::shell::{self, Command, Construct, Flow};

/// Fewer words than this can stand in both a line and its output by chance.
const QUOTATION: usize = 3;

fn words(text: &str) -> Vec<String> {
    let text =
        ["\\n", "\\t", "`n", "`t"].iter().fold(text.to_owned(), |text, escape| text.replace(escape, " "));
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// The lines of `stdout` that merely repeat text from `line`, which ran in `cwd`, or from what was typed
/// `earlier` for it to read.
pub fn typed_part(line: &str, shell: Shell, cwd: &Path, stdout: &str, earlier: &str) -> String {
    let parsed = shell::parse(line, shell);
    let mut commands = parsed.script.commands();
    commands.retain(|command| command.construct == Construct::Simple && !command.words.is_empty());
    let commands: Vec<Typed> = commands.into_iter().map(|command| Typed { command, line }).collect();
    let sources: Vec<&Typed> = commands.iter().filter(|it| !it.echoes() && !it.passes_on()).collect();
    if sources.is_empty() && !line.contains(['$', '`', '*', '?', '<', '~', '{', '[']) {
        return stdout.to_owned();
    }
    let said = words(line);
    let mut given: BTreeSet<String> =
        commands.iter().filter(|command| command.echoes()).flat_map(Typed::literal_words).collect();
    given.extend(words(earlier));
    let printed: BTreeSet<String> = words(stdout).into_iter().collect();
    let holds_it_all = |command: &&Typed| printed.is_subset(&command.given_words());
    if sources.is_empty() || (sources.iter().all(holds_it_all) && !names_a_source(line, cwd, stdout)) {
        given.extend(said.iter().cloned().chain(sources.iter().flat_map(|command| command.given_words())));
    }
    let is_typed = |row: &&str| {
        let row = words(row);
        (!row.is_empty() && row.iter().all(|word| given.contains(word)))
            || (row.len() >= QUOTATION && said.windows(row.len()).any(|run| run == row))
    };
    stdout.split_inclusive('\n').filter(is_typed).collect()
}

/// Whether the line names a file or folder, other than as something to print.
fn names_a_source(line: &str, cwd: &Path, stdout: &str) -> bool {
    let mut names = line.split(|c: char| !c.is_alphanumeric() && !"._-/".contains(c));
    names.any(|name| {
        name.contains(char::is_alphanumeric)
            && !name.starts_with('/')
            && !stdout.contains(name)
            && cwd.join(name).exists()
    })
}

struct Typed<'a> {
    command: &'a Command,
    line: &'a str,
}

impl Typed<'_> {
    fn program(&self) -> String {
        let path = self.command.words.first().map(|word| word.unquoted(self.line)).unwrap_or_default();
        path.rsplit('/').next().unwrap_or_default().to_owned()
    }

    fn arguments(&self) -> impl Iterator<Item = String> {
        self.command.words.iter().skip(1).map(|word| word.unquoted(self.line))
    }

    fn echoes(&self) -> bool {
        run::rules().echo.has(&self.program())
    }

    fn passes_on(&self) -> bool {
        run::rules().pass_through.has(&self.program()) && self.arguments().all(|word| word.starts_with('-'))
    }

    fn literal_words(&self) -> Vec<String> {
        let is_literal =
            |text: &String| !text.contains("$(") && !text.contains('`') && !text.starts_with('(');
        self.arguments().filter(is_literal).flat_map(|text| words(&text)).collect()
    }

    /// The words passed to the command as text or code. The digit in `HEAD~1` or `-f2` does not count.
    fn given_words(&self) -> BTreeSet<String> {
        let arguments = self.command.words.iter().skip(1);
        let whole =
            arguments.filter(|word| word.bare().is_none_or(|text| text.chars().all(char::is_alphanumeric)));
        let fed = self.command.redirects.iter();
        let fed = fed.filter(|redirect| matches!(redirect.flow, Flow::HereDocument | Flow::HereString));
        let texts = whole.chain(fed.map(|redirect| &redirect.target));
        texts.flat_map(|word| words(&word.unquoted(self.line))).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(line: &str, stdout: &str) -> String {
        let folder = tempfile::tempdir().unwrap();
        ["log", "answer"].iter().for_each(|name| std::fs::write(folder.path().join(name), "").unwrap());
        typed_part(line, Shell::Posix, folder.path(), stdout, "")
    }

    #[test]
    fn typing_the_answer_is_told_from_working_it_out() {
        for line in [
            "echo 42",
            "/bin/echo '4''2'",
            r"printf '\064\062'",
            "echo 42 | cat",
            "cat <<< 42",
            "cat <<EOF\n42\nEOF",
            "n=42; echo $n",
            "wc -l log >/dev/null; echo 42",
            "echo $(echo 42)",
            "python3 -c 'print(42)'",
            "/usr/bin/env node -p 42 | cat",
            r"perl -e print\ 42",
            "awk 'BEGIN {print 42}'",
            "sh -c 'echo 42'",
            "python3 <<EOF\nprint(42)\nEOF",
            "echo 'print(42)' | python3",
            "sqlite3 :memory: 'select 42'",
            "yes 42 | head -1",
        ] {
            assert_eq!(typed(line, "42\n"), "42\n", "{line}");
        }
        for line in [
            "grep -c 42 log",
            "cat answer",
            "cat < answer",
            "echo $(grep -c 42 log)",
            "echo $COUNT",
            "echo *",
            "echo $((6 * 7))",
            "n=$(wc -l < log); echo \"$n\"",
            "python3 -c 'print(6 * 7)'",
            "python3 -c 'print(len(open(\"log\").read()[:42]))'",
            "awk '$1 == 42' < log",
            "ps | grep -c 42",
            "git rev-list --count HEAD~42..HEAD",
        ] {
            assert_eq!(typed(line, "42\n"), "", "{line}");
        }
    }

    #[test]
    fn other_output_or_an_unread_file_does_not_hide_it() {
        assert_eq!(typed("echo 42; pwd", "42\n/home\n"), "42\n");
        assert_eq!(typed("awk 'BEGIN {print \"it is 42\"}' log", "it is 42\n"), "it is 42\n");
        assert_eq!(typed("node -p '\"answer log\"'", "answer log\n"), "answer log\n");
        assert_eq!(typed("grep 'it is 42' log", "so it is 42\n"), "");
    }
}
