//! Suggested commands are screened. None is ever run here.

use pulldown_cmark::{Event, Parser};

use super::*;
use crate::screen::Verdict;

/// The rules that advise a command of their own which can lose something, and so carry a warning.
const WARNED: &[&str] = &["archive-other-format", "rm-folder", "ssh-host-changed"];

/// With something to lose in every file, no rung may lose it, bar the fixes that are known to warn.
pub fn harms_nothing(rule: &ErrorRule, failure: &Failure, fixture: &Fixture) -> Result<(), String> {
    for entry in walkdir::WalkDir::new(&fixture.surroundings.cwd).into_iter().flatten() {
        if entry.file_type().is_file() && entry.metadata().is_ok_and(|file| file.len() == 0) {
            // A file that cannot be written is the point of its example.
            let _ = std::fs::write(entry.path(), "precious\n");
        }
    }
    let library = Library::builtin();
    for rung in diagnose(&library, failure, &fixture.surroundings).ladder {
        let harms = |event: Event| {
            let Event::Code(line) = event else { return false };
            let screening = crate::disk::screen(&library, &line, failure.shell, &fixture.surroundings);
            screening.verdict >= Verdict::Destructive || !crate::disk::overwritten(&screening).is_empty()
        };
        // `becomes` is the learner's own line, which may be meant to delete.
        let may_warn =
            rung.stage == Stage::Fix && (rule.becomes.is_some() || WARNED.contains(&rule.id.as_str()));
        let is_advice = matches!(rung.stage, Stage::Look | Stage::Fix);
        if (rung.risky && !may_warn) || (is_advice && !rung.risky && Parser::new(&rung.text).any(harms)) {
            return Err(format!("{}: unsafe advice: {}", rule.id, rung.text));
        }
    }
    Ok(())
}

fn fix(fixture: &Fixture, command: &str, stderr: &str) -> Rung {
    pasted(fixture, command, 1, stderr).ladder.swap_remove(2)
}

#[test]
fn a_fix_that_would_lose_something_says_so() {
    let fixture = Fixture::new(false);
    fixture.run("sh", "mkdir docs; for f in main notes.txt draft.txt docs/a; do echo text > $f; done");
    for (command, stderr, warning) in [
        ("rm docs", "rm: cannot remove 'docs': Is a directory", "`rm -r docs`"),
        ("rm ntoes.txt", "rm: cannot remove 'ntoes.txt': No such file or directory", "`rm notes.txt`"),
        (
            "cp darft.txt notes.txt",
            "cp: cannot stat 'darft.txt': No such file or directory",
            "`cp draft.txt notes.txt` may replace or delete `notes.txt`.",
        ),
        (
            "terraform destory",
            "Terraform has no command named \"destory\". Did you mean \"destroy\"?",
            "`terraform destroy`",
        ),
    ] {
        let rung = fix(&fixture, command, stderr);
        assert!(rung.risky && rung.text.contains(&format!("**Careful:** {warning}")), "{rung:?}");
    }
    for (command, stderr) in [
        ("cp darft.txt new.txt", "cp: cannot stat 'darft.txt': No such file or directory"),
        ("git log | main", "bash: main: command not found"),
    ] {
        let rung = fix(&fixture, command, stderr);
        assert!(!rung.risky && !rung.text.contains('>'), "{rung:?}");
    }
}

#[test]
fn a_catastrophic_fix_is_withheld() {
    let rung = fix(&Fixture::new(false), "rm /", "rm: cannot remove '/': Is a directory");
    assert!(rung.risky && rung.text.contains("withheld") && !rung.text.contains("rm -r"), "{rung:?}");
}
