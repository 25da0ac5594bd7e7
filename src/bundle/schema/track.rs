//! The format of a track: one story, told in steps, with its practice files.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::bundle::document::Document;
use crate::bundle::report::Report;
use crate::bundle::schema::checkpoint::Checkpoint;
use crate::bundle::schema::common::{Category, Files, inside, is_slug, named};
use crate::bundle::schema::generated::{check_templates, check_values};
use crate::bundle::schema::{keys, skill};

named! {
    /// The language of a track's commands.
    #[derive(Default)]
    TrackShell { #[default] Posix = "posix", Powershell = "powershell", Any = "any" }
}

/// A track with any practice files or setup runs in a practice folder. One without runs in the project.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Track {
    /// In a pack: lower-case words joined by `-`. Progress is saved under it, so `name` is free to change.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    pub name: String,
    /// What a pack's track is saved under, which is settled when the pack is loaded.
    #[serde(skip)]
    pub saved_as: Option<String>,
    #[serde(default)]
    pub category: Category,
    /// This track stands in for an unknown name in its category.
    #[serde(default)]
    pub category_default: bool,
    /// Its place in lists, lowest first.
    #[serde(default)]
    pub order: u32,
    /// The story and what it teaches, in at most 300 characters.
    pub description: String,
    #[serde(default)]
    pub shell: TrackShell,
    /// Coach topics that the whole track trains, such as `git` or `docker_compose`.
    #[serde(default)]
    pub trains: Vec<String>,
    /// Programs that every step needs, beyond a shell and the POSIX utilities.
    #[serde(default)]
    pub needs: Vec<String>,
    /// Steps build on each other: starting cold at a step first runs each earlier step's `command`.
    /// In a pack, that makes those commands setup commands, which need the user's consent.
    #[serde(default)]
    pub replay: bool,
    /// Expressions, in order, as in a drill. With any here or in a step, the track differs for each learner:
    /// its `files`, `env` and steps are minijinja templates, but for a step's `id`, `topic` and `skills`.
    #[serde(default, rename = "let")]
    pub values: IndexMap<String, String>,
    /// Variables for every step. `{practice}` stands for the top of the practice folder.
    #[serde(default)]
    pub env: BTreeMap<String, String>,
    /// Folders of practice that go first on the PATH, except for probes. Their `files` are executable.
    #[serde(default)]
    pub path: Vec<String>,
    /// Laid out before the first step.
    #[serde(default)]
    pub files: Files,
    pub steps: Vec<Step>,
}

/// Opening a step writes its `files`, applies `modes`, runs `setup` from the top of the practice
/// folder, enters `dir` and starts `background`, in that order.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// Lower-case words joined by `-`. Progress is saved under it, so it never changes, and learners
    /// can see it, so it does not give a challenge away.
    pub id: String,
    /// A short title.
    pub topic: String,
    /// The story so far, and why this step matters. Inline Markdown.
    pub note: Option<String>,
    /// Further expressions, for this step alone.
    #[serde(default, rename = "let")]
    pub values: IndexMap<String, String>,
    /// Further variables, as on the track.
    #[serde(default)]
    pub env: BTreeMap<String, String>,
    /// Further folders for the PATH, which go before the track's.
    #[serde(default)]
    pub path: Vec<String>,
    /// The solution. A challenge keeps it hidden until the last hint. One that needs a terminal ends in a
    /// comment with what to press, such as `# keys: <Wait notes>dd:wq<Enter>`. So may `wrong` and `right`.
    pub command: String,
    /// The solution in PowerShell, for Windows.
    pub windows: Option<String>,
    /// The solution for BSD utilities (macOS), where `command` needs GNU ones.
    pub bsd: Option<String>,
    /// The lesson to teach, where the first word of `command` does not name it.
    pub lesson: Option<String>,
    /// The skills that it teaches. A challenge that is skipped, or passed with hints, returns as their drills.
    #[serde(default)]
    pub skills: Vec<String>,
    /// Gives the learner a goal in place of the command.
    pub challenge: Option<Challenge>,
    /// Further programs that this step's solution, setup or checkpoint needs.
    #[serde(default)]
    pub needs: Vec<String>,
    /// Coach topics that this step is the best first practice for.
    #[serde(default)]
    pub trains: Vec<String>,
    /// The folder that the step opens in, from the top of the practice folder. The default is the top.
    pub dir: Option<String>,
    /// Paths are from the top of the practice folder. They replace files of the same name.
    #[serde(default)]
    pub files: Files,
    /// Octal permissions by path, such as `"755"`.
    #[serde(default)]
    pub modes: BTreeMap<String, String>,
    /// A script that prepares what plain files cannot, such as a repository. It stops at its first failure.
    pub setup: Option<String>,
    /// `setup` in PowerShell, for Windows.
    pub windows_setup: Option<String>,
    /// A command that keeps running while the step is open, such as a server. It, the learner's commands
    /// and the checks all get `PORT`, a free loopback port.
    pub background: Option<String>,
    /// With `background`: the step opens only once something listens on `PORT`.
    #[serde(default)]
    pub listens: bool,
    /// Without one, the step is passed by running `command` successfully.
    pub check: Option<Checkpoint>,
    /// Plausible answers that the checkpoint must fail. A challenge has at least one.
    #[serde(default)]
    pub wrong: Vec<Wrong>,
    /// Other answers that the checkpoint must pass. A challenge has at least one.
    #[serde(default)]
    pub right: Vec<String>,
}

/// A line, or a line with the misunderstanding behind it.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "a wrong answer is a line, or has exactly the keys `line` and `why`"
)]
pub enum Wrong {
    Line(String),
    Explained {
        line: String,
        /// Shown to a learner whose own line comes to the same. It does not give a challenge away.
        why: String,
    },
}

impl Wrong {
    pub fn line(&self) -> &str {
        let (Self::Line(line) | Self::Explained { line, .. }) = self;
        line.trim_end()
    }

    pub fn why(&self) -> Option<&str> {
        if let Self::Explained { why, .. } = self { Some(why) } else { None }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Challenge {
    /// What to achieve, with every name that the checkpoint depends on, and no command.
    pub goal: String,
    /// The first hint: a way to think about it.
    pub nudge: String,
    /// The second hint: the tool and flags to use. The third is `command`.
    pub tool: String,
}

impl Step {
    /// The solution, then the right answers, then the wrong ones.
    pub fn answers(&self) -> impl Iterator<Item = &str> {
        let right = [&self.command].into_iter().chain(&self.right).map(|line| line.trim_end());
        right.chain(self.wrong.iter().map(Wrong::line))
    }

    /// What to press for a line. The screen cannot read keys, so only the step's own answers have any.
    pub fn keys_for(&self, line: &str) -> Option<&str> {
        self.answers().map(keys::split).find(|answer| *answer == keys::split(line.trim_start()))?.1
    }

    /// The name of the lesson that must exist for this step.
    fn lesson_name(&self) -> String {
        let mut words = self.command.split(|c: char| c.is_whitespace() || "(){};|&".contains(c));
        let program = words.find(|word| !word.is_empty() && !word.contains('='));
        let program = program.and_then(|word| word.rsplit(['/', '\\']).next());
        self.lesson.as_deref().or(program).unwrap_or(&self.command).to_lowercase()
    }

    fn check(&self, at: &str, report: &mut Report) {
        let key = |name: &str| format!("{at}.{name}");
        report.require(
            is_slug(&self.id),
            &key("id"),
            "a step's id must be a slug",
            "use lower-case words joined by `-`, starting with a letter",
        );
        skill::named(&self.skills, &key("skills"), report);
        report.filled(&key("topic"), &self.topic);
        report.filled(&key("command"), &self.command);
        report.refers(&key("command"), "lesson", &self.lesson_name());
        for path in self.files.keys().chain(self.modes.keys()).chain(&self.dir).chain(&self.path) {
            inside(path, &key(&format!("files.{path}")), report);
        }
        for name in self.answers().filter_map(|answer| keys::parse(keys::split(answer).1?).err()) {
            let remedy = "use `<Enter>`, `<Esc>`, `<C-x>`, `<M-x>`, `<Wait TEXT>` or another that the manual lists, and `<lt>` for `<`";
            report.problem(&key("command"), format!("`<{name}>` is not a key"), remedy);
        }
        if let Some(checkpoint) = &self.check {
            checkpoint.check(self.dir.as_deref().unwrap_or_default(), &key("check"), report);
        }
        if let Some(challenge) = &self.challenge {
            for (name, text) in
                [("goal", &challenge.goal), ("nudge", &challenge.nudge), ("tool", &challenge.tool)]
            {
                report.filled(&key(&format!("challenge.{name}")), text);
            }
            let provable = self.check.is_some() && !self.wrong.is_empty() && !self.right.is_empty();
            report.require(
                provable,
                &key("challenge"),
                "a challenge must be provable",
                "give the step a `check`, a `wrong` answer and another `right` one",
            );
        }
    }
}

impl Track {
    /// What its progress and its practice folder are saved under.
    pub fn key(&self) -> &str {
        self.saved_as.as_ref().unwrap_or(&self.name)
    }

    /// Its key in the pack with this id, for a learner who has no progress under an earlier one.
    pub fn key_in(&self, pack: &str) -> String {
        self.id.as_ref().map_or_else(|| self.name.clone(), |id| format!("{pack}/{id}"))
    }

    /// Whether it differs for each learner.
    pub fn is_generated(&self) -> bool {
        !self.values.is_empty() || self.steps.iter().any(|step| !step.values.is_empty())
    }

    /// The files of the track and of a step that are on that step's PATH.
    pub fn tools<'a>(&'a self, step: &'a Step) -> impl Iterator<Item = (&'a String, &'a String)> {
        let is_tool = |file: &str| {
            let folder = std::path::Path::new(file).parent().filter(|_| !file.ends_with('/'));
            self.path.iter().chain(&step.path).any(|path| folder == Some(path.as_ref()))
        };
        self.files.iter().chain(&step.files).filter(move |(file, _)| is_tool(file))
    }

    fn check_templates(&self, report: &mut Report) {
        check_values(&self.values, "let", report);
        check_templates(&serde_json::json!(self.files), "files", report);
        for (n, step) in self.steps.iter().enumerate() {
            let at = format!("steps.{n}");
            check_values(&step.values, &format!("{at}.let"), report);
            check_templates(
                &serde_json::json!(Step { values: IndexMap::new(), ..step.clone() }),
                &at,
                report,
            );
            let is_plain = !step.topic.contains("{{");
            report.require(is_plain, &format!("{at}.topic"), "a topic is the same for everyone", "reword it");
        }
    }
}

impl Document for Track {
    const PLACE: &'static str = "tracks/";
    const IN_PACKS: bool = true;

    fn keys(&self) -> Vec<String> {
        vec![self.name.to_lowercase()]
    }

    fn check(&self, report: &mut Report) {
        report.defines("name", "track", &self.name.to_lowercase());
        if let Some(id) = &self.id {
            report.defines("id", "track id", id);
            let remedy = "use up to 60 lower-case letters, digits and `-`, starting with a letter";
            report.require(is_slug(id) && id.len() <= 60, "id", "a track's id must be a slug", remedy);
        }
        report.require(!self.steps.is_empty(), "steps", "the track has no step", "add one");
        for path in self.files.keys().chain(&self.path) {
            inside(path, &format!("files.{path}"), report);
        }
        if self.is_generated() {
            self.check_templates(report);
        }
        let mut ids = BTreeSet::new();
        for (n, step) in self.steps.iter().enumerate() {
            if !ids.insert(&step.id) {
                report.problem(
                    &format!("steps.{n}.id"),
                    format!("the step id `{}` is repeated", step.id),
                    "change one of the two",
                );
            }
            step.check(&format!("steps.{n}"), report);
        }
    }
}
