//! Decides whether a line reads only the folder that it is given.

use super::Surroundings;
use super::walk::Walk;
use crate::bundle::Library;
use crate::bundle::schema::common::Shell;
use crate::screen::probe::{Reach, TOP};

/// How far a line reads, when it starts in `dir` under some folder.
pub fn reach(line: &str, shell: Shell, dir: &str) -> Reach {
    let env = [("HOME".to_owned(), "/home/user".to_owned())].into();
    let (library, surroundings) = (Library::builtin(), Surroundings::new(format!("{TOP}/{dir}").into(), env));
    let Walk { probe, unread, .. } = Walk::over(&library, line, shell, &surroundings, &super::disk::NoDisk);
    let is_unknown = unread || probe.refusal.is_some() || reads_a_variable(line);
    probe.reach.max(if is_unknown { Reach::Unknown } else { Reach::Inside })
}

/// Arithmetic, which `[[` can do too, reads a variable by its bare name.
fn reads_a_variable(line: &str) -> bool {
    let is_name = |rest: &str| rest.starts_with(|c: char| c.is_alphabetic() || "_{[".contains(c));
    line.replace("\\\n", "").split('$').skip(1).any(is_name) || line.contains("((") || line.contains("[[ ")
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
