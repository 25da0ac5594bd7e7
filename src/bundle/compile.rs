//! The one validator: the build, `miyagi check` and a user's pack all pass through [`folder`].

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::bundle::document::{Document, Kind};
use crate::bundle::needs::Need;
use crate::bundle::report::{DRILLED, Name, PROSE, Problem, Report, TEMPLATE, VALUE};
use crate::bundle::schema::pack::Manifest;
use crate::bundle::schema::scoring::Scoring;
use crate::bundle::schema::skill::{self, Skills};
use crate::bundle::templates::{CARD_FILTERS, PAGE_FILTERS};
use crate::bundle::{schema, style, tools, yaml};
use crate::sys::text;

pub const FOLDERS: [&str; 4] = ["content", "rules", "templates", "tracks"];
/// Folders whose files are served or copied as they are.
const VERBATIM: [&str; 2] = ["templates/static/", "templates/scaffold/"];
/// Templates that a model reads.
const FOR_MODELS: [&str; 5] = ["briefs/", "cards/", "coach/", "mcp/", "prompts/"];
const MAX_FILES: usize = 5000;
pub const NAMES_PATH: &str = "index/names";
pub const NEEDS_PATH: &str = "index/needs";

pub fn index_path(place: &str) -> String {
    format!("index/{}", place.replace('/', "-"))
}

/// Defined ids, by namespace.
pub type Names = BTreeMap<String, BTreeSet<String>>;

#[derive(Clone, Copy)]
pub enum Scope<'a> {
    /// All of the product's content, which must hold what the Rust source needs.
    Whole(&'a [Need]),
    /// A user's pack, which may also refer to these built-in names, and replace some built-in files.
    Pack(&'a Names, style::Base),
}

/// The files of one kind, and which of them each key leads to.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Index {
    pub paths: Vec<String>,
    pub keys: BTreeMap<String, Vec<usize>>,
}

#[derive(Debug, Default)]
pub struct Compiled {
    /// By relative path: JSON for a document, the source for anything else.
    pub files: BTreeMap<String, String>,
    /// By `Document::PLACE`.
    pub indexes: BTreeMap<&'static str, Index>,
    pub names: Names,
    /// Where each name is defined.
    pub defined: Vec<Name>,
    pub problems: Vec<Problem>,
}

/// Validates and compiles everything under `root`'s content folders.
pub fn folder(root: &Path, scope: Scope) -> Compiled {
    let kinds = schema::kinds();
    let mut compiled = Compiled::default();
    let (mut defined, mut used) = (Vec::new(), Vec::new());
    for (count, path) in paths(root, &mut compiled.problems).into_iter().enumerate() {
        let mut report = Report { in_pack: matches!(scope, Scope::Pack(..)), ..Report::new(&path) };
        if count == MAX_FILES {
            report.problem("", format!("there are over {MAX_FILES} files"), "split the pack");
            compiled.problems.append(&mut report.problems);
            break;
        }
        compiled.file(root, &kinds, scope, &mut report);
        compiled.problems.append(&mut report.problems);
        defined.append(&mut report.defined);
        used.append(&mut report.used);
    }
    if let Scope::Whole(needs) = scope {
        used.extend(needs.iter().map(Need::name));
        for kind in kinds
            .iter()
            .filter(|kind| !kind.place.ends_with('/') && (!kind.in_packs || kind.place == Scoring::PLACE))
        {
            if !root.join(kind.place).exists() {
                compiled.problems.push(file_problem(kind.place, "the file is missing", "restore it"));
            }
        }
    }
    if let Scope::Pack(_, base) = scope {
        compiled
            .problems
            .extend(style::try_out(base, &compiled.files).into_iter().flat_map(|it| it.problems));
    }
    compiled.link(&defined, &used, scope);
    compiled.find_cycles(&defined);
    compiled.defined = defined;
    compiled.problems.sort();
    compiled.problems.dedup();
    compiled
}

fn file_problem(file: &str, message: &str, remedy: &str) -> Problem {
    Problem { file: file.to_owned(), line: 1, message: message.to_owned(), remedy: remedy.to_owned() }
}

/// Relative paths in a stable order, without what editors and file managers leave behind.
fn paths(root: &Path, problems: &mut Vec<Problem>) -> Vec<String> {
    let relative = |path: &Path| path.strip_prefix(root).unwrap_or(path).to_string_lossy().replace('\\', "/");
    let wanted = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        match entry.depth() {
            0 => true,
            1 => FOLDERS.contains(&name.as_str()) || ["pack.yaml", "pack.yml"].contains(&name.as_str()),
            _ => {
                !(name.starts_with(['.', '#'])
                    || name.ends_with('~')
                    || ["thumbs.db", "desktop.ini"].contains(&name.as_str()))
            }
        }
    };
    let mut found = Vec::new();
    let walk = walkdir::WalkDir::new(root).sort_by_file_name().into_iter();
    for entry in walk.filter_entry(wanted).take(4 * MAX_FILES) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) if entry.depth() == 0 => {
                problems.push(file_problem(
                    &root.to_string_lossy(),
                    "this is not a folder",
                    "name the folder that holds `tracks`, `content` or `rules`",
                ));
            }
            Ok(entry) => found.push(relative(entry.path())),
            Err(error) => {
                let file = error.path().unwrap_or(root).to_string_lossy();
                let cause = error.io_error().map_or_else(|| error.to_string(), ToString::to_string);
                problems.push(file_problem(
                    &file,
                    &format!("cannot read it: {cause}"),
                    "check the path and its permissions",
                ));
            }
        }
    }
    found
}

impl Compiled {
    fn file(&mut self, root: &Path, kinds: &[Kind], scope: Scope, report: &mut Report) {
        let path = report.file.clone();
        let kind = kinds.iter().find(|kind| kind.claims(&path));
        let in_pack = report.in_pack;
        let is_script = path.starts_with("rules/") && path.ends_with(".rhai");
        let is_readme = path.to_lowercase().ends_with("/readme.md");
        let allowed = match kind {
            Some(kind) => kind.in_packs || !in_pack,
            None => (is_script || path.starts_with("templates/")) && !(in_pack && is_readme),
        };
        if !allowed {
            if !is_readme {
                let open = kinds.iter().filter(|kind| kind.in_packs || !in_pack);
                let places: Vec<&str> = open.map(|kind| kind.place).collect();
                let remedy = format!("remove it, or make it a `.yaml` file in one of: {}", places.join(", "));
                report.problem("", "no such file belongs here", remedy);
            }
            return;
        }
        if matches!(scope, Scope::Pack(_, base) if kind.is_none() && !style::admits(base, &path, report)) {
            return;
        }
        let source = match text::read(&root.join(&path), yaml::MAX_BYTES) {
            Ok(source) => source,
            Err(error) => {
                return report.problem("", format!("cannot read it: {error}"), "correct or remove the file");
            }
        };
        if let Some(kind) = kind {
            return self.document(kind, &source, scope, report);
        }
        if is_script {
            report.script(&source);
        } else if !VERBATIM.iter().any(|folder| path.starts_with(folder)) {
            let name = path.trim_start_matches("templates/");
            let page_filters = if name.starts_with("pages/") { PAGE_FILTERS } else { "" };
            report.defines("", TEMPLATE, name);
            if !in_pack && FOR_MODELS.iter().any(|folder| name.starts_with(folder)) {
                tools::check("", &source, report);
            }
            if in_pack || name.starts_with("cards/") || name.starts_with("terminal/") {
                report.card_values(&source);
            }
            report.template_with("", &source, format!("{CARD_FILTERS} {page_filters}").trim());
        }
        self.files.insert(path, source);
    }

    fn document(&mut self, kind: &Kind, source: &str, scope: Scope, report: &mut Report) {
        let value = match (scope, kind.place) {
            (Scope::Pack(_, base), Scoring::PLACE) => {
                yaml::parse(source, report).and_then(|own| style::over_builtin(base, own, report))
            }
            (_, Manifest::PLACE) => yaml::parse(&Manifest::with_quoted_version(source), report),
            _ => yaml::parse(source, report),
        };
        let Some(stored) = value.and_then(|value| (kind.compile)(value, report)) else {
            return;
        };
        let index = self.indexes.entry(kind.place).or_default();
        for key in stored.keys.into_iter().collect::<BTreeSet<_>>() {
            index.keys.entry(key).or_default().push(index.paths.len());
        }
        index.paths.push(report.file.clone());
        self.files.insert(report.file.clone(), stored.json);
    }

    /// The documents of one kind, each with its file.
    pub fn documents<T: Document>(&self) -> Vec<(String, T)> {
        let paths = self.indexes.get(T::PLACE).into_iter().flat_map(|index| &index.paths);
        paths
            .filter_map(|path| Some((path.clone(), serde_json::from_str(self.files.get(path)?).ok()?)))
            .collect()
    }

    pub fn manifest(&self) -> Option<Manifest> {
        self.documents().pop().map(|(_, manifest)| manifest)
    }

    /// Whether a pack's style is for more than its own tracks.
    pub fn is_everywhere(&self) -> bool {
        !self.indexes.contains_key(schema::track::Track::PLACE)
            || self.manifest().is_some_and(|it| it.everywhere)
    }

    fn find_cycles(&mut self, defined: &[Name]) {
        let files = self.documents::<Skills>();
        let after = files
            .iter()
            .flat_map(|(_, file)| &file.skills)
            .map(|it| (it.id.as_str(), &it.after[..]))
            .collect();
        for name in defined
            .iter()
            .filter(|it| it.space == "skill" && skill::ancestors(&it.id, &after).contains(&*it.id))
        {
            let (message, remedy) = (
                format!("the skill `{}` comes after itself", name.id),
                "take one skill out of an `after` list",
            );
            self.problems.push(Problem { line: name.line, ..file_problem(&name.file, &message, remedy) });
        }
    }

    /// Finds ids that are defined twice, and ids that are used but never defined.
    fn link(&mut self, defined: &[Name], used: &[Name], scope: Scope) {
        let at = |name: &Name, message, remedy| Problem {
            file: name.file.clone(),
            line: name.line,
            message,
            remedy,
        };
        let mut first: HashMap<(&str, &str), &Name> = HashMap::new();
        for name in defined.iter().filter(|name| !name.id.is_empty()) {
            if let Some(earlier) =
                first.get(&(name.space, name.id.as_str())).filter(|_| ![DRILLED, VALUE].contains(&name.space))
            {
                let shown: String = name.id.chars().take(60).collect();
                let message = format!(
                    "the {} `{shown}` is repeated from {}:{}",
                    name.space, earlier.file, earlier.line
                );
                self.problems.push(at(name, message, "change one of the two".to_owned()));
                continue;
            }
            first.insert((name.space, &name.id), name);
            if name.space != PROSE {
                self.names.entry(name.space.to_owned()).or_default().insert(name.id.clone());
            }
        }
        let builtin = match scope {
            Scope::Pack(names, _) => Some(names),
            Scope::Whole(_) => None,
        };
        for name in used {
            let sets =
                [Some(&self.names), builtin].into_iter().flatten().filter_map(|names| names.get(name.space));
            if sets.clone().any(|ids| ids.contains(&name.id)) {
                continue;
            }
            let near =
                sets.flatten().find(|id| id.len() > 3 && strsim::damerau_levenshtein(id, &name.id) == 1);
            let remedy = match near {
                Some(id) if name.space == VALUE => format!("write `{id}` if you meant that"),
                None if name.space == VALUE => "use one that the built-in card uses".to_owned(),
                Some(id) => format!("write `{id}` if you meant that, or add the {}", name.space),
                None => format!("add the {}, or name one that exists", name.space),
            };
            self.problems.push(at(name, format!("there is no {} for `{}`", name.space, name.id), remedy));
        }
    }
}
