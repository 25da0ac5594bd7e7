use std::fs;
use std::process::Command;

use tempfile::TempDir;

use super::*;
use crate::bundle::Library;
use crate::bundle::schema::common::Shell;
use crate::screen::screen;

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
        Surroundings { cwd: self.0.path().join("work"), env: [("HOME".to_owned(), home)].into() }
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
fn a_look_stops_at_its_budget_and_says_so() {
    let project = Project::with(&[("out/a", ""), ("out/b", ""), ("out/c", ""), ("out/d", "")]);
    let budget = Budget { entries: 3, deadline: Instant::now() + Duration::from_secs(600) };
    let found = look(&project.screening("rm -r out"), &project.surroundings(), budget);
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
