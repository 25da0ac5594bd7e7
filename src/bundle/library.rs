//! The built-in content together with a user's packs.

use std::any::Any;
use std::collections::{BTreeSet, HashMap};
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use serde::Serialize;

use crate::bundle::builtin;
use crate::bundle::compile::{Compiled, Index};
use crate::bundle::document::Document;
use crate::bundle::installed::{Record, folder_name};
use crate::bundle::report::Problem;
use crate::bundle::schema::drill::{Drill, Drills};
use crate::bundle::schema::lesson::Lesson;
use crate::bundle::schema::question::Question;
use crate::bundle::schema::skill::{Skill, Skills};
use crate::bundle::schema::track::Track;
use crate::bundle::schema::tutoring::Replies;
use crate::bundle::style::Style;

/// Where a document came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Builtin,
    /// The pack's folder.
    Pack(PathBuf),
}

/// A document and its origin. It dereferences to the document and is cheap to clone.
#[derive(Debug)]
pub enum Loaded<T: 'static> {
    Builtin(&'static T),
    Pack(Arc<T>, PathBuf),
}

impl<T> Loaded<T> {
    pub fn origin(&self) -> Origin {
        match self {
            Self::Builtin(_) => Origin::Builtin,
            Self::Pack(_, folder) => Origin::Pack(folder.clone()),
        }
    }
}

impl<T> Clone for Loaded<T> {
    fn clone(&self) -> Self {
        match self {
            Self::Builtin(document) => Self::Builtin(document),
            Self::Pack(document, folder) => Self::Pack(Arc::clone(document), folder.clone()),
        }
    }
}

impl<T> Deref for Loaded<T> {
    type Target = T;

    fn deref(&self) -> &T {
        match self {
            Self::Builtin(document) => document,
            Self::Pack(document, _) => document,
        }
    }
}

/// A pack that failed validation, so none of it is loaded.
#[derive(Clone, Debug, Serialize)]
pub struct BrokenPack {
    pub folder: PathBuf,
    pub problems: Vec<Problem>,
}

struct Pack {
    folder: PathBuf,
    compiled: Compiled,
    parsed: Mutex<HashMap<String, Arc<dyn Any + Send + Sync>>>,
    style: Option<Arc<Style>>,
    /// Its style also applies to tracks that belong to no pack.
    is_everywhere: bool,
}

impl Pack {
    /// Its tracks are parsed at once, so that each can be found by the key that it is saved under.
    fn new(folder: PathBuf, mut compiled: Compiled) -> Self {
        let (id, record) =
            (compiled.manifest().map_or_else(|| folder_name(&folder), |it| it.id), Record::of(&folder));
        let mut parsed: HashMap<String, Arc<dyn Any + Send + Sync>> = HashMap::new();
        for (n, (path, track)) in compiled.documents::<Track>().into_iter().enumerate() {
            let track = record.keyed(&id, track);
            let index = compiled.indexes.entry(Track::PLACE).or_default();
            index.keys.entry(track.key().to_lowercase()).or_insert_with(|| vec![n]);
            parsed.insert(path, Arc::new(track));
        }
        let (style, is_everywhere) =
            (Style::of(&id, &compiled.files).map(Arc::new), compiled.is_everywhere());
        Self { folder, compiled, parsed: Mutex::new(parsed), style, is_everywhere }
    }

    fn index<T: Document>(&self) -> Option<&Index> {
        self.compiled.indexes.get(T::PLACE)
    }

    fn document<T: Document>(&self, path: &str) -> Option<Loaded<T>> {
        let mut parsed = self.parsed.lock().unwrap_or_else(PoisonError::into_inner);
        if !parsed.contains_key(path) {
            let document: T = serde_json::from_str(self.compiled.files.get(path)?).ok()?;
            parsed.insert(path.to_owned(), Arc::new(document));
        }
        let document = Arc::clone(parsed.get(path)?).downcast().ok()?;
        Some(Loaded::Pack(document, self.folder.clone()))
    }
}

/// All content. Packs are read on first use, and their documents come before built-in ones.
#[derive(Default)]
pub struct Library {
    folders: Vec<PathBuf>,
    loaded: OnceLock<(Vec<Pack>, Vec<BrokenPack>)>,
}

impl Library {
    /// The built-in content alone.
    pub fn builtin() -> Self {
        Self::default()
    }

    pub fn with_packs(folders: Vec<PathBuf>) -> Self {
        Self { folders, loaded: OnceLock::new() }
    }

    /// With every pack that is installed in `home`.
    pub fn of_home(home: &Path) -> Self {
        Self::with_packs(Self::installed_packs(home))
    }

    pub fn installed_packs(home: &Path) -> Vec<PathBuf> {
        let entries = home.join("packs").read_dir().into_iter().flatten().flatten();
        let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
        let mut folders: Vec<PathBuf> =
            visible.map(|entry| entry.path()).filter(|path| path.is_dir()).collect();
        folders.sort();
        folders
    }

    fn loaded(&self) -> &(Vec<Pack>, Vec<BrokenPack>) {
        self.loaded.get_or_init(|| {
            let (mut packs, mut broken) = (Vec::new(), Vec::new());
            for folder in self.folders.iter().cloned() {
                let compiled = builtin::compile_pack(&folder);
                if compiled.problems.is_empty() {
                    packs.push(Pack::new(folder, compiled));
                } else {
                    broken.push(BrokenPack { folder, problems: compiled.problems });
                }
            }
            (packs, broken)
        })
    }

    pub fn has_packs(&self) -> bool {
        !self.folders.is_empty()
    }

    pub fn broken_packs(&self) -> &[BrokenPack] {
        &self.loaded().1
    }

    /// Every document of a kind, shadowed ones included.
    pub fn all<T: Document>(&self) -> Vec<Loaded<T>> {
        let mut found = Vec::new();
        for pack in &self.loaded().0 {
            let paths = pack.index::<T>().into_iter().flat_map(|index| &index.paths);
            found.extend(paths.filter_map(|path| pack.document(path)));
        }
        found.extend(builtin::all().map(Loaded::Builtin));
        found
    }

    /// Every document of a kind that lists `key`.
    pub fn find<T: Document>(&self, key: &str) -> Vec<Loaded<T>> {
        let mut found = Vec::new();
        for pack in &self.loaded().0 {
            let Some(index) = pack.index::<T>() else {
                continue;
            };
            let hits = index.keys.get(key).into_iter().flatten();
            found.extend(hits.filter_map(|hit| pack.document(index.paths.get(*hit)?)));
        }
        found.extend(builtin::find(key).map(Loaded::Builtin));
        found
    }

    /// The track of a pack that has this name or key.
    pub fn pack_track(&self, key: &str) -> Option<Loaded<Track>> {
        self.loaded().0.iter().find_map(|pack| {
            let index = pack.index::<Track>()?;
            pack.document(index.paths.get(*index.keys.get(&key.to_lowercase())?.first()?)?)
        })
    }

    /// The name of the track that is saved under this key.
    pub fn track_name(&self, key: &str) -> String {
        self.pack_track(key).map_or_else(|| key.to_owned(), |track| track.name.clone())
    }

    fn pack(&self, origin: &Origin) -> Option<&Pack> {
        let Origin::Pack(folder) = origin else { return None };
        self.loaded().0.iter().find(|pack| pack.folder == *folder)
    }

    /// The style of what comes from `origin`. A pack's content never takes another pack's style.
    pub fn style_of(&self, origin: &Origin) -> Option<Arc<Style>> {
        let general = || self.loaded().0.iter().find(|pack| pack.is_everywhere && pack.style.is_some());
        self.pack(origin).or_else(general)?.style.clone()
    }

    /// The style of the track that is saved under this key.
    pub fn style_of_track(&self, key: &str) -> Option<Arc<Style>> {
        self.style_of(&self.pack_track(key).map_or(Origin::Builtin, |track| track.origin()))
    }

    /// The words that a pack adds, for reading replies to its own questions.
    pub fn replies(&self, origin: &Origin) -> Option<Loaded<Replies>> {
        let pack = self.pack(origin)?;
        pack.document(pack.index::<Replies>()?.paths.first()?)
    }

    /// The lesson with this command or alias, such as `git rebase`.
    pub fn lesson(&self, name: &str) -> Option<Loaded<Lesson>> {
        self.find(&name.to_lowercase()).into_iter().next()
    }

    /// Every lesson that is not shadowed, by name.
    pub fn lessons(&self) -> Vec<Loaded<Lesson>> {
        let mut seen = BTreeSet::new();
        let mut lessons = self.all::<Lesson>();
        lessons.retain(|lesson| seen.insert(lesson.command.to_lowercase()));
        lessons.sort_by_key(|lesson| lesson.command.to_lowercase());
        lessons
    }

    /// The most specific lesson for one command's words: `git -C demo commit` finds `git commit`.
    pub fn lesson_for<S: AsRef<str>>(&self, words: &[S]) -> Option<Loaded<Lesson>> {
        let (program, arguments) = words.split_first()?;
        let mut lesson = self.lesson(program.as_ref().rsplit(['/', '\\']).next()?)?;
        let mut rest = arguments.iter().map(AsRef::as_ref).peekable();
        while let Some(word) = rest.next() {
            let one = format!("{} {word}", lesson.command);
            if let Some(deeper) = rest.peek().and_then(|next| self.lesson(&format!("{one} {next}"))) {
                rest.next();
                lesson = deeper;
            } else if let Some(deeper) = self.lesson(&one) {
                lesson = deeper;
            } else if !word.starts_with('-') {
                break;
            } else if lesson.flag(word).is_some_and(|flag| flag.value.is_some()) {
                rest.next();
            }
        }
        Some(lesson)
    }

    /// Every skill that is not shadowed, with its area, in the order of the areas.
    pub fn skills(&self) -> Vec<(String, Skill)> {
        let (files, mut seen) = (self.all::<Skills>(), BTreeSet::new());
        let all = files.iter().flat_map(|file| file.skills.iter().map(move |skill| (file, skill)));
        let mut skills: Vec<_> = all.filter(|(_, skill)| seen.insert(&skill.id)).collect();
        skills.sort_by_key(|(file, _)| (file.order, &file.area));
        skills.into_iter().map(|(file, skill)| (file.area.clone(), skill.clone())).collect()
    }

    /// The drills that are not shadowed: the one with this id, those of this skill, or with `None` all.
    pub fn drills(&self, name: Option<&str>) -> Vec<(Drill, Origin)> {
        let files = match name {
            Some(name) => [self.find::<Drills>(name), self.find(&Drill::skill_key(name))].concat(),
            None => self.all(),
        };
        let is_named = |drill: &&Drill| {
            name.is_none_or(|name| drill.id == name || drill.skills.iter().any(|id| id == name))
        };
        let mut seen = BTreeSet::new();
        let all =
            files.iter().flat_map(|file| file.0.iter().filter(is_named).map(move |drill| (drill, file)));
        all.filter(|(drill, _)| seen.insert(&drill.id))
            .map(|(drill, file)| (drill.clone(), file.origin()))
            .collect()
    }

    /// A question of the bank, and the lesson that holds it.
    pub fn question(&self, id: &str) -> Option<(Question, Loaded<Lesson>)> {
        let lesson = self.find::<Lesson>(&Lesson::question_key(id)).into_iter().next()?;
        let question = lesson.questions.iter().find(|question| question.id == id)?.clone();
        Some((question, lesson))
    }
}
