//! Losses, files at risk and copies, on real temporary folders.

use std::fs;
use std::process::Command;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::bundle::builtin;
use crate::bundle::schema::screen::Writes;
use crate::disk::*;

struct Project(TempDir);

impl Project {
    fn with(files: &[(&str, &str)]) -> Self {
        let project = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| project.write(name, text));
        project
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("work").join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    fn surroundings(&self) -> Surroundings {
        let home = self.0.path().join("home").to_string_lossy().into_owned();
        Surroundings::new(self.0.path().join("work"), [("HOME".to_owned(), home)].into())
    }

    fn git(&self, arguments: &[&str]) {
        let mut git = Command::new("git");
        git.current_dir(self.path("")).envs(self.surroundings().env);
        git.args(["-c", "user.name=Learner", "-c", "user.email=learner@example.com"]).args(arguments);
        assert!(git.output().unwrap().status.success(), "{arguments:?}");
    }

    fn committed(self) -> Self {
        [["init", "-q"].as_slice(), &["add", "."], &["commit", "-m", "Start"]]
            .iter()
            .for_each(|step| self.git(step));
        self
    }

    fn screening(&self, line: &str) -> Screening {
        screen(&Library::builtin(), line, Shell::Posix, &self.surroundings())
    }

    /// The files that would be copied first, or `?` if they cannot be.
    fn at_risk(&self, line: &str, shell: Shell) -> String {
        let screening = screen(&Library::builtin(), line, shell, &self.surroundings());
        let found = AtRisk::of(&screening, &Confinement::None);
        let root = dunce::canonicalize(self.path("")).unwrap();
        let names = found.files.keys().map(|file| file.strip_prefix(&root).unwrap().to_str().unwrap());
        found.obstacle.map_or_else(|| names.collect::<Vec<_>>().join(" "), |_| "?".to_owned())
    }

    /// Each finding's rule, after the script that it is in.
    fn findings(&self, line: &str) -> String {
        let found = self.screening(line).findings.into_iter();
        let found =
            found.map(|it| it.script.map_or(it.rule.clone(), |script| format!("{script}:{}", it.rule)));
        found.collect::<Vec<_>>().join(" ")
    }

    /// The card's list of losses.
    fn shown(&self, line: &str) -> String {
        let view = serde_json::json!({ "losses": losses(&self.screening(line), &self.surroundings()) });
        let card = crate::cards::render("cards/parts/losses.md", &view).unwrap();
        card.lines().filter_map(|line| line.strip_prefix("- ")).collect::<Vec<_>>().join("; ")
    }
}

#[test]
#[cfg(unix)]
fn a_deletion_shows_the_count_and_size_of_its_files() {
    let project = Project::with(&[
        ("out/a", "12345"),
        ("out/deep/b", "123"),
        ("x.log", "1"),
        (".y.log", "1"),
        ("keep/c", "1"),
    ]);
    std::os::unix::fs::symlink("keep", project.path("link")).unwrap();
    assert_eq!(project.shown("rm -rf out out/deep missing"), "2 files (8 bytes): `out/a`, `out/deep/b`");
    assert_eq!(project.shown("rm *.log"), "1 file (1 byte): `x.log`");
    assert_eq!(project.shown("cd out && rm -r deep"), "1 file (3 bytes): `out/deep/b`");
    assert_eq!(project.shown("rm -rf link"), "1 file (4 bytes): `link`");
    assert_eq!(project.shown("rm -f x.log $(touch ran)"), "At least 1 file (1 byte): `x.log`");
    assert_eq!(project.shown("rm -rf missing"), "");
    assert_eq!(project.shown("rm -f out/*"), "1 file (5 bytes): `out/a`");
    assert_eq!(project.shown("find out -maxdepth 1 -type f -exec rm {} +"), "");
    assert!(project.path("out/deep/b").exists() && !project.path("ran").exists());
}

#[test]
#[cfg(unix)]
fn a_quoted_star_takes_only_the_file_of_that_name() {
    let project = Project::with(&[("*.csv", "a"), ("food.csv", "b")]);
    for (line, takes_food) in
        [("rm '*.csv'", false), (r"rm -r \*.csv", false), ("rm *.csv", true), ("sh -c 'rm *.csv'", true)]
    {
        assert_eq!(project.shown(line).contains("food.csv"), takes_food, "{line}");
    }
}

#[test]
fn a_look_stops_at_its_budget_and_says_so() {
    let project = Project::with(&[("out/a", ""), ("out/b", ""), ("out/c", ""), ("out/d", "")]);
    let scan = Scan { entries: 3, deadline: Instant::now() + Duration::from_secs(600), ..Scan::new() };
    let found = losses::losses_within(&project.screening("rm -r out"), &project.surroundings(), scan);
    assert_eq!((found[0].count, found[0].partial), (2, true));
}

#[test]
#[cfg(unix)]
fn each_git_command_shows_only_what_it_would_take() {
    let project = Project::with(&[("a", "1"), ("src/b", "1"), (".gitignore", ".env")]).committed();
    project.write("a", "0");
    project.git(&["stash", "push", "-m", "idea"]);
    [("a", "2"), ("src/b", "2"), ("new", "33"), ("draft/c", "4"), (".env", "5")]
        .iter()
        .for_each(|(name, text)| project.write(name, text));
    project.git(&["add", "a"]);
    assert_eq!(project.shown("git -C src reset --hard HEAD"), "2 files' uncommitted changes: `a`, `src/b`");
    assert_eq!(project.shown("git restore ."), "1 file's unstaged changes: `src/b`");
    assert_eq!(project.shown("git checkout -- a"), "");
    assert_eq!(project.shown("git clean -f"), "1 untracked file (2 bytes): `new`");
    assert_eq!(
        project.shown("git clean -fdx"),
        "2 untracked files (3 bytes): `draft/c`, `new`; 1 ignored file (1 byte): `.env`"
    );
    assert!(project.shown("git stash clear").starts_with("1 stash: `stash@{0}: On "));
}

#[test]
#[cfg(unix)]
fn looking_runs_nothing_that_the_repository_configures() {
    let project = Project::with(&[("a", "1"), (".gitattributes", "a filter=mark")]).committed();
    for key in ["core.fsmonitor", "filter.mark.clean", "filter.mark.process"] {
        project.git(&["config", key, "echo > ran; false"]);
    }
    project.git(&["config", "filter.mark.required", "true"]);
    project.write("a", "2");
    let index = fs::read(project.path(".git/index")).unwrap();
    assert_eq!(project.shown("git reset --hard"), "1 file's uncommitted changes: `a`");
    assert!(!project.path("ran").exists());
    assert_eq!(fs::read(project.path(".git/index")).unwrap(), index);
}

#[test]
#[cfg(unix)]
fn every_writer_puts_at_risk_what_its_examples_say() {
    let project = Project::with(&[("a", "1"), ("a.gz", "1"), ("b", "1"), ("d/a", "1"), ("d/c", "1")]);
    let mut mistakes = Vec::new();
    for writer in &builtin::one::<Writes>().uses {
        for (line, files) in &writer.examples {
            let found = project.at_risk(line, writer.shell);
            mistakes.extend((found != files.0.join(" ")).then(|| format!("{line}: {found}")));
        }
    }
    assert_eq!(mistakes, [""; 0]);
}

#[test]
#[cfg(unix)]
fn a_write_is_followed_through_links_variables_and_programs_that_no_rule_names() {
    let project =
        Project::with(&[("a", "1"), ("log.3", "1"), ("2026.log", "1"), ("d/c", "1"), ("empty", "")]);
    std::os::unix::fs::symlink("d/c", project.path("link")).unwrap();
    let mut mistakes = Vec::new();
    for (line, files) in [
        ("echo x > a", "a"),
        ("ls 2> a", "a"),
        ("echo x >> a; echo x > empty; echo x > new; echo x > /dev/null", ""),
        ("echo x > link", "d/c"),
        ("save() { echo x > \"$1\"; }; save a", "a"),
        ("sudo sh -c 'cd d; echo x > c'", "d/c"),
        ("echo x > \"$(date +%Y).log\"", "2026.log"),
        ("mv a log.$((1 + 2))", "log.3"),
        ("t=$(mktemp -t x.XXXX); echo x > \"$t\"", ""),
        ("find d -type f | while read -r f; do echo x > \"$f\"; done", "d/c"),
        ("echo x > \"$(cat a)\"", "?"),
        ("xargs sed -i s/x/y/ < a", "?"),
        ("ssh host 'echo x > a'", ""),
        ("converter --out=a d/c", "a d/c"),
        ("python3 -c 'open(\"a\", \"w\")'", "a"),
        ("awk '{ print > \"d/c\" }' empty", "d/c"),
        ("curl -O https://example.com/x/a", "a"),
        ("cat a d/c | wc -l > new", ""),
    ] {
        let found = project.at_risk(line, Shell::Posix);
        mistakes.extend((found != files).then(|| format!("{line}: {found}")));
    }
    assert_eq!(mistakes, [""; 0]);
}

#[test]
#[cfg(unix)]
fn an_archive_puts_at_risk_only_the_names_in_it() {
    let project = Project::with(&[("d/a", "1"), ("a", "1"), ("b", "1")]);
    assert!(
        Command::new("tar")
            .current_dir(project.path(""))
            .args(["-czf", "x.tgz", "d"])
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(project.at_risk("tar xzf x.tgz --strip-components=1", Shell::Posix), "a d/a");
    assert_eq!(project.at_risk("tar -xf x.tgz -C new", Shell::Posix), "");
}

#[test]
#[cfg(unix)]
fn a_file_too_large_to_copy_holds_only_a_line_that_surely_replaces_it() {
    let project = Project::with(&[("a", "1")]);
    fs::File::create(project.path("big")).unwrap().set_len(300 << 20).unwrap();
    assert_eq!(project.at_risk("cp a big", Shell::Posix), "?");
    assert_eq!(project.at_risk("player big a", Shell::Posix), "a");
}

#[test]
#[cfg(unix)]
fn the_disk_shows_what_the_text_cannot() {
    let project =
        Project::with(&[("src/a", "1"), ("docs/a", "1"), ("a.txt", "1"), ("b.txt", "1")]).committed();
    project.write("src/a", "2");
    std::os::unix::fs::symlink("a.txt", project.path("link")).unwrap();
    for (line, findings) in [
        ("git checkout src", "git-discard"),
        ("git -C src checkout a", "git-discard"),
        ("git checkout docs", ""),
        ("git checkout main", ""),
        ("git checkout -b src", ""),
        ("sort link > a.txt", "empty-own-input"),
        ("cat *.txt > b.txt", "empty-own-input"),
        ("cat *.txt > all.txt", ""),
    ] {
        assert_eq!(project.findings(line), findings, "{line}");
    }
}

#[test]
#[cfg(unix)]
fn a_script_on_disk_is_judged_as_its_lines_are() {
    let long = "echo line\n".repeat(10_000);
    let project = Project::with(&[
        ("clean.sh", "#!/bin/sh\nrm -rf ./d\n"),
        ("bin/outer", "#!/usr/bin/env bash\ncd \"$(dirname \"$0\")/..\"\n. ./clean.sh\n"),
        ("given.sh", "rm -r \"$1\"\n"),
        ("again.sh", "[ -n \"$X\" ] || X=1 exec bash \"$0\"\nread -r name\ntail -f log\n"),
        ("tool.py", "#!/usr/bin/env python3\n# rm -rf d\nrm = 1\n"),
        ("set.sh", "OUT=d\n"),
        ("save.sh", "date > d/a\n"),
        ("long.sh", &long),
        ("clean.ps1", "\u{FEFF}Remove-Item -Recurse d\r\n"),
        ("d/a", "123"),
    ]);
    for line in
        ["bash clean.sh", "./clean.sh", "source clean.sh", "env sh -e ./clean.sh", "cd d; ../bin/outer"]
    {
        assert_eq!(project.findings(line), "clean.sh:delete-recursive", "{line}");
        assert_eq!(project.shown(line), "1 file (3 bytes): `d/a`", "{line}");
    }
    for (line, findings) in [
        ("cp clean.sh other && sh other", "clean.sh:delete-recursive"),
        ("echo ls >> clean.sh; sh clean.sh", "clean.sh:delete-recursive"),
        ("pwsh -File clean.ps1", "clean.ps1:remove-item"),
        ("bash again.sh", ""),
        ("./tool.py", ""),
        ("bash -n clean.sh; cat clean.sh; ssh host sh clean.sh", ""),
        ("bash long.sh; rm -r d", "delete-recursive long.sh:unread-script"),
    ] {
        assert_eq!(project.findings(line), findings, "{line}");
    }
    assert!(!project.screening("bash long.sh").never_runs());
    assert_eq!(project.screening("sh given.sh /").verdict, Verdict::Catastrophic);
    assert_eq!(project.shown(". ./set.sh; rm -r \"$OUT\"/*"), "1 file (3 bytes): `d/a`");
    assert_eq!(project.at_risk("sh save.sh", Shell::Posix), "d/a");
}

#[test]
#[cfg(unix)]
fn a_script_is_read_through_a_glob_and_one_that_cannot_be_named_is_opaque() {
    let project = Project::with(&[("clean.sh", "rm -rf ./d"), ("d/a", "1")]);
    for line in [
        "bash *.sh",
        "source cl*",
        "for s in *.sh; do bash \"$s\"; done",
        "ls *.sh | xargs -n1 bash",
        "find . -name clean.sh -exec bash {} ';'",
    ] {
        assert!(project.screening(line).needs_confirmation(), "{line}");
    }
    assert_eq!(project.findings("bash *.sh"), "clean.sh:delete-recursive");
    assert_eq!(project.findings("find . -name '*.sh' -exec bash -n {} ';'"), "");
}

#[test]
#[cfg(unix)]
fn a_file_that_no_argument_names_is_at_risk_too() {
    let project = Project::with(&[("a", "1"), ("b", "1"), ("xaa", "1"), ("part-aa", "1")]);
    for (line, files) in [
        ("sed -n 'w b' a", "b"),
        ("sed 's/x/y/gw b' a", "b"),
        ("sed 's/new b/c/' a", ""),
        ("split -l1 a part-", "a part-aa xaa"),
    ] {
        assert_eq!(project.at_risk(line, Shell::Posix), files, "{line}");
    }
}

#[test]
#[cfg(unix)]
fn a_moved_file_keeps_its_copy_only_if_it_was_then_written_over() {
    for (line, lost) in [
        ("mv a/f o/; mv b/f o/", "a/f"),
        ("find a b -type f -exec mv {} o/ ';'", "a/f"),
        ("mv a/f h; echo x > h", "a/f"),
        ("ln -s a/f l; echo x > l", "a/f"),
        ("mkdir new; mv a new; mv b new", ""),
    ] {
        let (project, home) =
            (Project::with(&[("a/f", "mine"), ("b/f", "2"), ("o/g", "3")]), tempfile::tempdir().unwrap());
        let cwd = dunce::canonicalize(project.path("")).unwrap();
        let copies =
            Copies::make(&AtRisk::of(&project.screening(line), &Confinement::None), home.path(), &cwd, false)
                .unwrap();
        assert!(Command::new("sh").args(["-c", line]).current_dir(&cwd).status().unwrap().success());
        assert_eq!(
            copies.settle(&cwd).map(|kept| kept.examples.join(" ")).unwrap_or_default(),
            lost,
            "{line}"
        );
    }
}
