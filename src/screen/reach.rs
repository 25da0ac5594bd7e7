//! Decides whether a line reads only the folder that it is given.

use super::Surroundings;
use super::matching::{Aim, Subject};
use super::value::fits;
use super::walk::Walk;
use crate::bundle::schema::common::Shell;
use crate::bundle::schema::screen::ReadOnly;
use crate::bundle::{Library, builtin};

/// Stands for the folder, so that the answer is the same on every machine.
const TOP: &str = "/practice/track";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    #[default]
    Inside,
    /// It uses a variable, or a program that may read more than it is told to.
    Unknown,
    /// It names a place outside.
    Outside,
}

/// How far a line reads, when it starts in `dir` under some folder.
pub fn reach(line: &str, shell: Shell, dir: &str) -> Reach {
    let env = [("HOME".to_owned(), "/home/user".to_owned())].into();
    let (library, surroundings) =
        (Library::builtin(), Surroundings { cwd: format!("{TOP}/{dir}").into(), env });
    let Walk { probe, unread, .. } = Walk::over(&library, line, shell, &surroundings, &super::disk::NoDisk);
    let is_unknown = unread || probe.refusal.is_some() || reads_a_variable(line);
    probe.reach.max(if is_unknown { Reach::Unknown } else { Reach::Inside })
}

/// Arithmetic, which `[[` can do too, reads a variable by its bare name.
fn reads_a_variable(line: &str) -> bool {
    let is_name = |rest: &str| rest.starts_with(|c: char| c.is_alphabetic() || "_{[".contains(c));
    line.replace("\\\n", "").split('$').skip(1).any(is_name) || line.contains("((") || line.contains("[[ ")
}

impl Reach {
    pub(super) fn of(subject: &Subject, uncertain: bool) -> Self {
        let below =
            subject.bearings.cwd.strip_prefix(TOP).filter(|rest| rest.is_empty() || rest.starts_with('/'));
        let Some(depth) = below.map(|rest| rest.split('/').filter(|part| !part.is_empty()).count()) else {
            return Self::Outside;
        };
        let arguments = &subject.call.arguments;
        if arguments.iter().flat_map(|argument| paths_in(argument)).any(|path| leaves(path, depth)) {
            return Self::Outside;
        }
        let list = builtin::one::<ReadOnly>();
        let is_listed = list.local.iter().any(|pattern| subject.fits(pattern, &list.texts, Aim::Permit));
        if is_listed && !uncertain { Self::Inside } else { Self::Unknown }
    }
}

/// An argument may be a path, or end in one, as `--file=PATH` and `-fPATH` do.
fn paths_in(argument: &str) -> impl Iterator<Item = &str> {
    let attached = argument.strip_prefix('-').map(|rest| rest.trim_start_matches(char::is_alphanumeric));
    [Some(argument), argument.split_once('=').map(|(_, value)| value), attached].into_iter().flatten()
}

/// Whether a path leads out, from a folder that is `depth` below the top.
fn leaves(path: &str, depth: usize) -> bool {
    let has_drive =
        matches!(path.as_bytes(), [letter, b':', b'/' | b'\\', ..] if letter.is_ascii_alphabetic());
    let is_absolute = has_drive || path.starts_with(['/', '~']) || path.starts_with("\\\\");
    let step = |depth: usize, part: &str| match part {
        "" | "." | "**" => Some(depth),
        // In some shells `.*` matches `..`.
        _ if part.starts_with('.') && fits(part, "..") => depth.checked_sub(1),
        _ => Some(depth + 1),
    };
    (is_absolute && path != "/dev/null") || path.split(['/', '\\']).try_fold(depth, step).is_none()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_that_keeps_to_the_folder_is_inside() {
        for line in [
            "cat notes.txt ../other/notes.txt",
            "grep -q yes answer 2> /dev/null && wc -l < answer",
            "git -C ../hub.git show main:soup.md",
            "cd src && find . -name '*.md' | sort",
            "awk -F, '{ print $1 }' a.csv",
            "jq -r .name package.json",
            "tar -tzf a.tgz",
            "test -d .git",
            "node --version",
        ] {
            assert_eq!(reach(line, Shell::Posix, "work"), Reach::Inside, "{line}");
        }
    }

    #[test]
    fn no_way_of_reading_elsewhere_is_inside() {
        for line in [
            "cat ~/.aws/credentials",
            "cat $HOME/.netrc",
            "cat /etc/hostname",
            "cat ../../x",
            "cat a/../../../x",
            "cat .*/.*/x",
            "cat {..,a}/../x",
            r"cat $'\x2fetc/hostname'",
            "cd; cat .netrc",
            "cd -; cat .netrc",
            "cd ..; cd ..; ls",
            "wc -l < ~/x",
            "grep -f/etc/x a",
            "git config --file=/etc/x --list",
            "git -C ~ log",
            "cat $(cat list)",
            "cat list | xargs cat",
            "sort --files0-from=list",
            "sha256sum -c list",
            "find . -exec printenv ';'",
            "sh -c 'cat ~/x'",
            "echo ${TOKEN:-none}",
            "[[ TOKEN -eq 1 ]]",
            "printenv",
            "env",
            "export",
            "set",
            "ps eww",
            "jq -n env",
            "awk 'BEGIN { print ENVIRON[\"TOKEN\"] }'",
            "kubectl config view --raw",
            "docker inspect web",
        ] {
            assert_ne!(reach(line, Shell::Posix, "work"), Reach::Inside, "{line}");
        }
        for line in ["cat env:TOKEN", "$env:TOKEN", "gci env:", "[IO.File]::ReadAllText('C:\\x')"] {
            assert_ne!(reach(line, Shell::Powershell, ""), Reach::Inside, "{line}");
        }
    }
}
