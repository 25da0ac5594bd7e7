//! Every track that a learner can follow. By name, a roadmap shadows a pack, and a pack a built-in track.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::bundle::schema::common::Category;
use crate::bundle::schema::track::Track;
use crate::bundle::{Library, Loaded, builtin};
use crate::fault::{Fault, Result, fault};
use crate::practice::{LoadedTrack, Source, roadmap};
use crate::run::Platform;

const MAX_SUGGESTIONS: usize = 5;

/// Loading reads nothing, and finding a track by its full name parses no other built-in one.
pub struct Catalog<'a> {
    library: &'a Library,
    home: PathBuf,
    user_dir: PathBuf,
    platform: Platform,
    roadmaps: OnceCell<(Vec<LoadedTrack>, Vec<Skipped>)>,
}

/// A file or pack that was left out, or a checkpoint that was dropped from one.
#[derive(Clone, Debug, Serialize)]
pub struct Skipped {
    /// The roadmap's file name, or `packs/NAME`.
    pub file: String,
    /// What is wrong and what to do, as plain sentences.
    pub reason: String,
}

impl Skipped {
    fn new(source: &Source, why: &Fault) -> Self {
        let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let file = match source {
            Source::Roadmap(path) => name(path),
            Source::Pack(folder) => format!("packs/{}", name(folder)),
            Source::Builtin | Source::Draft => String::new(),
        };
        Self { file, reason: why.to_string() }
    }
}

pub struct Resolved {
    /// The track that was named, or else the category's default.
    pub track: LoadedTrack,
    pub exists: bool,
    /// For an unknown name, the nearest ones.
    pub suggestions: Vec<String>,
}

impl<'a> Catalog<'a> {
    pub fn load(library: &'a Library, home: &Path) -> Self {
        Self {
            library,
            home: home.to_owned(),
            user_dir: home.join("roadmaps"),
            platform: Platform::current(),
            roadmaps: OnceCell::new(),
        }
    }

    /// Where a user's own tracks go.
    pub fn user_dir(&self) -> &Path {
        &self.user_dir
    }

    fn roadmaps(&self) -> &(Vec<LoadedTrack>, Vec<Skipped>) {
        self.roadmaps.get_or_init(|| {
            let (mut tracks, mut skipped) = (Vec::<LoadedTrack>::new(), Vec::new());
            for path in roadmap::files(&self.user_dir) {
                let source = Source::Roadmap(path.clone());
                match roadmap::read(&path) {
                    Ok(track) if tracks.iter().any(|other| fold(&other.name) == fold(&track.name)) => {
                        skipped.push(Skipped::new(&source, &fault!("track.repeated", name = track.name)));
                    }
                    Ok(track) => tracks.push(LoadedTrack::new(track, source, self.platform)),
                    Err(why) => skipped.push(Skipped::new(&source, &why)),
                }
            }
            (tracks, skipped)
        })
    }

    /// Every track that is not shadowed, with its probes not yet screened.
    fn unscreened(&self) -> Vec<LoadedTrack> {
        let bundled =
            self.library.all::<Track>().into_iter().map(|track| LoadedTrack::held(track, self.platform));
        let mut seen = BTreeSet::new();
        let all = self.roadmaps().0.iter().cloned().chain(bundled);
        let mut tracks: Vec<LoadedTrack> = all.filter(|track| seen.insert(fold(&track.name))).collect();
        tracks.sort_by_cached_key(|track| (!track.is_builtin(), track.order, fold(&track.name)));
        tracks
    }

    /// Drops checkpoints whose probes are refused. Built-in probes are covered by a test instead, and every
    /// probe is screened again before it runs.
    fn screened(&self, track: LoadedTrack) -> LoadedTrack {
        let refused = if track.is_builtin() || track.is_generated() {
            Vec::new()
        } else {
            track.refused_probes(self.library)
        };
        track.without(&refused)
    }

    /// Every track with its texts as this learner gets them, which takes longer than `tracks`.
    pub fn personal_tracks(&self) -> Vec<LoadedTrack> {
        self.unscreened().into_iter().filter_map(|track| self.personal(track)).collect()
    }

    fn personal(&self, track: LoadedTrack) -> Option<LoadedTrack> {
        track.for_learner(&self.home).ok().map(|track| self.screened(track))
    }

    /// The built-in tracks in their order, then the user's. A generated one still holds its templates.
    pub fn tracks(&self) -> Vec<LoadedTrack> {
        self.unscreened().into_iter().map(|track| self.screened(track)).collect()
    }

    /// Unusable roadmaps, broken packs and dropped checkpoints, each with its reason.
    pub fn skipped(&self) -> Vec<Skipped> {
        let mut skipped = self.roadmaps().1.clone();
        for pack in self.library.broken_packs() {
            let problems: Vec<String> = pack.problems.iter().map(ToString::to_string).collect();
            let why = fault!("pack.broken", problems = problems, folder = pack.folder.to_string_lossy());
            skipped.push(Skipped::new(&Source::Pack(pack.folder.clone()), &why));
        }
        for track in self.unscreened().into_iter().filter(|track| !track.is_builtin()) {
            let source = track.source.clone();
            let Ok(track) =
                track.for_learner(&self.home).map_err(|why| skipped.push(Skipped::new(&source, &why)))
            else {
                continue;
            };
            for refused in track.refused_probes(self.library) {
                let why = fault!(
                    "track.probe_dropped",
                    step = refused.step + 1,
                    probe = refused.probe,
                    why = refused.why
                );
                skipped.push(Skipped::new(&track.source, &why));
            }
        }
        skipped
    }

    /// Finds a track by name, ignoring case. Failing that, a unique substring match in either direction.
    pub fn find(&self, name: &str) -> Option<LoadedTrack> {
        let name = fold(name);
        let roadmap = self.roadmaps().0.iter().find(|track| fold(&track.name) == name).cloned();
        let bundled = || {
            let track = self.library.find::<Track>(&name).into_iter().next()?;
            Some(LoadedTrack::held(track, self.platform))
        };
        // The key of a track whose pack has gone must not be taken for a part of another's name.
        let partial =
            || matching(self.unscreened(), &name).filter(|it| !name.contains('/') || it.name.contains('/'));
        roadmap.or_else(bundled).or_else(partial).and_then(|track| self.personal(track))
    }

    /// Like `find`, but an unknown name is an error with suggestions.
    pub fn require(&self, name: &str) -> Result<LoadedTrack> {
        self.find(name)
            .ok_or_else(|| fault!("track.unknown", name = name, suggestions = self.suggestions(name)))
    }

    /// The names nearest to this one, best first.
    pub fn suggestions(&self, name: &str) -> Vec<String> {
        nearest(&self.unscreened(), name)
    }

    /// The named track. For an unknown name the category's default supplies the steps.
    pub fn resolve(&self, name: &str, category: &Category) -> Result<Resolved> {
        if let Some(track) = self.find(name) {
            return Ok(Resolved { track, exists: true, suggestions: Vec::new() });
        }
        Ok(Resolved { track: self.default_of(category)?, exists: false, suggestions: self.suggestions(name) })
    }

    /// Refuses a category that is not a usual one, and that no track is in.
    pub fn require_category(&self, category: Option<&Category>) -> Result<()> {
        let mut known = Vec::from(Category::USUAL.map(|name| Category::from(name.to_owned())));
        let Some(category) = category.filter(|it| !known.contains(it)) else { return Ok(()) };
        for track in self.unscreened() {
            known.extend((!known.contains(&track.category)).then(|| track.category.clone()));
        }
        let unknown = || fault!("track.no_category", name = category, names = known);
        known.contains(category).then_some(()).ok_or_else(unknown)
    }

    pub fn default_of(&self, category: &Category) -> Result<LoadedTrack> {
        if builtin::all::<Track>().all(|track| track.category != *category) {
            let own = self.unscreened().into_iter().filter(|track| track.category == *category);
            if let Some(track) = own.min_by_key(|it| !it.category_default).and_then(|it| self.personal(it)) {
                return Ok(track);
            }
        }
        let default = builtin::all::<Track>()
            .min_by_key(|track| (track.category != *category, !track.category_default, track.order))
            .ok_or_else(|| fault!("track.unknown", name = category, suggestions = Vec::<String>::new()))?;
        Ok(self
            .find(&default.name)
            .unwrap_or_else(|| LoadedTrack::held(Loaded::Builtin(default), self.platform)))
    }
}

/// The one of `tracks` that a name means.
pub fn pick(tracks: Vec<LoadedTrack>, name: &str) -> Result<LoadedTrack> {
    let suggestions = nearest(&tracks, name);
    matching(tracks, name).ok_or_else(|| fault!("track.unknown", name = name, suggestions = suggestions))
}

fn matching(mut tracks: Vec<LoadedTrack>, name: &str) -> Option<LoadedTrack> {
    let name = spaced(name);
    if let Some(same) = tracks.iter().position(|track| spaced(&track.name) == name) {
        return Some(tracks.swap_remove(same));
    }
    if let Some(same) =
        tracks.iter().position(|track| track.id.as_deref().map(spaced).as_ref() == Some(&name))
    {
        return Some(tracks.swap_remove(same));
    }
    tracks.retain(|track| !name.is_empty() && overlaps(&spaced(&track.name), &name));
    // "shell" is a part of two names, and the start of one.
    if tracks.len() > 1 {
        tracks.retain(|track| spaced(&track.name).starts_with(&name));
    }
    tracks.pop().filter(|_| tracks.is_empty())
}

fn nearest(tracks: &[LoadedTrack], name: &str) -> Vec<String> {
    let name: String = spaced(name).chars().take(200).collect();
    let mut scored: Vec<(f64, &String)> =
        tracks.iter().map(|track| (likeness(&name, &spaced(&track.name)), &track.name)).collect();
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    scored.into_iter().take(MAX_SUGGESTIONS).map(|(_, name)| name.clone()).collect()
}

fn fold(name: &str) -> String {
    name.trim().to_lowercase()
}

/// Folds case and separators, so that `git-rescue` matches Git Rescue.
fn spaced(name: &str) -> String {
    fold(name).replace(['-', '_'], " ").split_whitespace().collect::<Vec<_>>().join(" ")
}

fn overlaps(a: &str, b: &str) -> bool {
    a.contains(b) || b.contains(a)
}

/// The closest pair of words counts most, so that `gti` suggests the Git tracks.
fn likeness(wanted: &str, name: &str) -> f64 {
    let pairs = wanted.split(' ').flat_map(|a| name.split(' ').map(move |b| (a, b)));
    let best_word = pairs.map(|(a, b)| strsim::normalized_damerau_levenshtein(a, b)).fold(0.0, f64::max);
    f64::from(u8::from(overlaps(wanted, name))) + best_word + strsim::sorensen_dice(wanted, name)
}
