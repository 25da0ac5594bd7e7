//! What a track runs without the learner typing it, and the record that a human agreed to it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::bundle::schema::common::Files;
use crate::bundle::schema::drill::Drill;
use crate::bundle::schema::track::{Step, Track};
use crate::fault::Result;
use crate::practice::loaded::checks;
use crate::practice::reach::{self, Setup};
use crate::practice::{LoadedTrack, Source};
use crate::run::Platform;
use crate::sys::{files, text};

fn commands_of(track: &Track, step: &Step) -> Vec<Setup> {
    let solutions = [Some(&step.command), step.windows.as_ref(), step.bsd.as_ref()];
    let mut found = vec![
        ("setup", step.setup.as_ref()),
        ("setup", step.windows_setup.as_ref()),
        ("background", step.background.as_ref()),
    ];
    found.extend(solutions.into_iter().filter(|_| track.replay).map(|line| ("replay", line)));
    for check in checks(step).into_iter().filter(|check| check.script.is_some()) {
        found.extend([("script", check.script.as_ref()), ("script", check.windows.as_ref())]);
    }
    for check in checks(step).into_iter().filter(|check| check.again) {
        found.extend([&check.setup, &check.afterwards].map(|line| ("script", line.as_ref())));
        found.push(("script", Some(&step.command)));
    }
    let setup = |(kind, text): (_, Option<&String>)| {
        Some(Setup { step: step.id.clone(), kind, path: None, text: text?.clone() })
    };
    found.into_iter().filter_map(setup).collect()
}

/// What the track would run automatically: its commands, the files that they name, and git's own files, since
/// a repository's config can make a probe's `git` run programs.
pub fn setup_of(track: &Track) -> Vec<Setup> {
    let mut setup: Vec<Setup> = track.steps.iter().flat_map(|step| commands_of(track, step)).collect();
    let own = [("", &track.env, &track.path)].into_iter();
    for (step, env, path) in
        own.chain(track.steps.iter().map(|step| (step.id.as_str(), &step.env, &step.path)))
    {
        let set = env.iter().map(|(name, value)| format!("{name}={value}"));
        let texts = set.chain(path.iter().map(|folder| format!("PATH={{practice}}/{folder}:$PATH")));
        setup.extend(texts.map(|text| Setup { step: step.to_owned(), kind: "env", path: None, text }));
    }
    let is_tool = |file: &String| {
        let folder = Path::new(file).parent();
        track.steps.iter().flat_map(|it| &it.path).chain(&track.path).any(|it| folder == Some(it.as_ref()))
    };
    let words: BTreeSet<String> = setup
        .iter()
        .flat_map(|command| command.text.split(|c: char| !(c.is_alphanumeric() || "._-".contains(c))))
        .map(str::to_lowercase)
        .collect();
    let mut layers: Vec<(&str, &Files)> = vec![("", &track.files)];
    for step in &track.steps {
        layers.push((&step.id, &step.files));
        layers.extend(checks(step).into_iter().map(|check| (step.id.as_str(), &check.files)));
    }
    for (step, files) in layers {
        for (path, text) in files.iter().filter(|(_, text)| !text.is_empty()) {
            let lower = path.to_lowercase();
            let is_named = lower.rsplit('/').next().is_some_and(|name| words.contains(name));
            let is_head = lower.rsplit('/').next() == Some("head");
            if is_named
                || is_tool(path)
                || is_head
                || lower.split('/').any(|part| part.trim_end_matches(['.', ' ']) == ".git")
            {
                setup.push(Setup {
                    step: step.to_owned(),
                    kind: "file",
                    path: Some(path.clone()),
                    text: text.clone(),
                });
            }
        }
    }
    setup
}

pub fn digest(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Everything that needs consent.
pub fn asked(track: &Track, source: &Source) -> Vec<Setup> {
    // What its commands are depends on all of its templates.
    if track.is_generated() {
        return vec![Setup {
            step: String::new(),
            kind: "generated",
            path: None,
            text: whole_text(json!(track)),
        }];
    }
    let loaded = LoadedTrack::new(track.clone(), source.clone(), Platform::current());
    let mut asked = setup_of(track);
    for step in &track.steps {
        asked.extend(checks(step).into_iter().flat_map(|check| reach::to_agree_to(&loaded, step, check)));
    }
    asked
}

/// A hash of everything that needs consent. `None` if the track needs none.
pub fn hash(track: &Track, source: &Source) -> Option<String> {
    let asked = asked(track, source);
    let texts: Vec<_> = asked.iter().map(|entry| (entry.kind, &entry.path, &entry.text)).collect();
    (!texts.is_empty()).then(|| digest(&serde_json::to_vec(&texts).unwrap_or_default()))
}

/// The file of agreed hashes, one a line. It is outside the pack, so a pack cannot bring its own.
pub fn record(home: &Path, installed: &Path) -> PathBuf {
    home.join("consent").join(installed.file_name().unwrap_or_default())
}

/// Records consent for an installed pack or roadmap, in place of any earlier one.
pub fn give(home: &Path, installed: &Path, hashes: &[String]) -> Result<()> {
    let record = record(home, installed);
    files::private_dir(record.parent().unwrap_or(home))?;
    Ok(files::write_atomic(&record, hashes.join("\n").as_bytes())?)
}

/// Whether the track needs no consent or has it.
pub fn is_given(home: &Path, source: &Source, track: &Track) -> bool {
    let (Source::Pack(installed) | Source::Roadmap(installed)) = source else {
        return true;
    };
    hash(track, source).is_none_or(|hash| has_agreed(home, installed, &hash))
}

/// A drill's commands come from all of its templates, so consent is to the whole of it.
pub fn drill_text(drill: &Drill) -> String {
    whole_text(json!(drill))
}

/// A document as YAML, without the keys that say nothing.
pub fn whole_text(mut document: Value) -> String {
    fn tidy(value: &mut Value) {
        let Value::Object(fields) = value else { return };
        for (_, inner) in
            fields.iter_mut().filter(|(key, _)| ["steps", "check", "all"].contains(&key.as_str()))
        {
            inner.as_array_mut().into_iter().flatten().for_each(tidy);
            tidy(inner);
        }
        fields
            .retain(|_, value| !["null", "[]", "{}", "\"\"", "false"].contains(&value.to_string().as_str()));
    }
    tidy(&mut document);
    serde_yaml::to_string(&document).unwrap_or_default()
}

pub fn is_given_to_drill(home: &Path, installed: &Path, drill: &Drill) -> bool {
    has_agreed(home, installed, &digest(drill_text(drill).as_bytes()))
}

fn has_agreed(home: &Path, installed: &Path, hash: &str) -> bool {
    text::read(&record(home, installed), 1 << 20).is_ok_and(|agreed| agreed.lines().any(|line| line == hash))
}

/// The installed pack or roadmap that a track belongs to, if it still needs consent.
pub fn awaited_by(track: &LoadedTrack) -> Option<&Path> {
    let (Source::Pack(installed) | Source::Roadmap(installed)) = &track.source else {
        return None;
    };
    // Both `packs/` and `roadmaps/` are at the top of the home.
    let is_agreed =
        installed.ancestors().nth(2).is_some_and(|home| is_given(home, &track.source, track.written()));
    (!is_agreed).then_some(installed.as_path())
}
