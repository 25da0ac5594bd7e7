//! Resolves a path by its text alone, and says whether it is in a place that rules name.

use std::collections::BTreeMap;

use super::value::{FOLDER, GUESSED, NAME, PICKED, UNCERTAIN, UNSET, fits, may_vanish};
use crate::bundle::builtin;
use crate::bundle::schema::screen::{Place, Places};

/// The context that a path is resolved in.
#[derive(Clone, Copy)]
pub struct PathContext<'b> {
    pub cwd: &'b str,
    pub home: &'b str,
    /// The environment that the line starts in.
    pub env: &'b BTreeMap<String, String>,
    /// Backslashes separate, and a program expands `~` for itself.
    pub windows: bool,
    pub mounts: &'b [Mount],
}

/// A folder of this machine, and the path that a container knows it by.
pub struct Mount {
    pub host: String,
    pub inside: String,
}

/// A placeholder for the name of any entry of `folder`. It resolves to `*` there, and is unknown elsewhere.
pub fn entry_of(folder: &str) -> String {
    format!("{NAME}{FOLDER}{}", comparable(folder).replace('/', &FOLDER.to_string()))
}

impl PathContext<'_> {
    /// The absolute form of `path`, with `/` between its parts. An unset variable reads as empty.
    pub fn resolve(&self, path: &str) -> String {
        let mut path = path.replace(UNSET, "");
        if self.windows {
            path = path.replace('\\', "/").trim_start_matches("//?/").to_owned();
            if path == "~" || path.starts_with("~/") {
                path = path.replacen('~', self.home, 1);
            }
        }
        let first = path.split('/').next().unwrap_or_default();
        let drive = first.ends_with(':') && (self.windows || first.len() == 2);
        let adrift = first.starts_with(UNCERTAIN) && !first.contains(FOLDER);
        if !(path.starts_with('/') || adrift || drive) {
            path = format!("{}/{path}", self.cwd);
        }
        let mut parts: Vec<&str> = Vec::new();
        for part in path.split('/') {
            match (part, parts.as_slice()) {
                (_, []) => parts.push(part),
                ("" | ".", _) | ("..", [_]) => {}
                ("..", _) => drop(parts.pop()),
                _ if part.starts_with(NAME) && part == entry_of(&parts.join("/")) => parts.push("*"),
                _ => parts.push(part),
            }
        }
        if parts == [""] { "/".to_owned() } else { parts.join("/") }
    }

    pub fn is_in(&self, path: &str, place: &str) -> bool {
        let places = builtin::one::<Places>();
        let Some(place) = places.places.get(place) else {
            return false;
        };
        let name = path.rsplit('/').next().unwrap_or(path);
        let unanchored = || {
            let rest = path.trim_start_matches(may_vanish);
            rest.len() < path.len() && rest.starts_with(['/', '\\'])
        };
        if place.at_every_depth && !path.strip_suffix(GUESSED).is_some_and(|glob| glob.ends_with("**")) {
            return false;
        }
        let listed = |path: &String| self.is_listed(path, place, &places.homes.0);
        let resolved = || {
            let path = self.resolve(path);
            if self.mounts.is_empty() { listed(&path) } else { self.on_host(path, place).iter().any(listed) }
        };
        (place.unanchored && unanchored())
            || (place.picked && name.contains([NAME, PICKED]))
            || (place.unknown && (name.contains(UNCERTAIN) || name.contains(UNSET)))
            || (path.chars().any(|c| c != UNSET) && resolved())
    }

    /// Maps a container's `path` to host paths. If `place` includes a folder's contents, mounts below the
    /// path count too, and a mounted path no longer counts as the container's own.
    fn on_host(&self, path: String, place: &Place) -> Vec<String> {
        let through = |mount: &Mount| {
            let rest = below(&mount.inside, &path)?;
            Some((mount.inside.len(), format!("{}{rest}", mount.host.trim_end_matches('/'))))
        };
        let mut paths: Vec<String> =
            self.mounts.iter().filter_map(through).max().map(|(_, host)| host).into_iter().collect();
        if !place.with_contents || paths.is_empty() {
            paths.push(path.clone());
        }
        let whole = path.rsplit_once('/').filter(|(_, last)| is_everything(last.trim_end_matches(GUESSED)));
        let folder = whole.map_or(path.as_str(), |(folder, _)| folder);
        let inside =
            self.mounts.iter().filter(|it| place.with_contents && below(folder, &it.inside).is_some());
        paths.extend(inside.map(|mount| mount.host.clone()));
        paths
    }

    fn is_listed(&self, path: &str, place: &Place, homes: &[String]) -> bool {
        let (path, home) = (comparable(path), comparable(self.home));
        let mut parts: Vec<&str> = path.split('/').collect();
        while place.with_contents && parts.len() > 1 && parts.last().is_some_and(|last| is_everything(last)) {
            parts.pop();
        }
        let homes = homes.iter().chain([&home]);
        let in_homes: Vec<&[&str]> = homes.filter_map(|home| strip(home, &parts, Reach::May)).collect();
        let listed = |glob: &String, reach| {
            let (root, inside) = glob.split_once('/').unwrap_or((glob, ""));
            let is_inside =
                |rest: &[&str]| if inside.is_empty() { rest.is_empty() } else { covers(inside, rest, reach) };
            match root.strip_prefix('$') {
                Some(name) => {
                    self.folder_in(name).and_then(|it| strip(&it, &parts, reach)).is_some_and(is_inside)
                }
                None if root == "~" => in_homes.iter().any(|rest| is_inside(rest)),
                None => covers(glob.trim_end_matches('/'), &parts, reach),
            }
        };
        let above_home = place.above_home && home.starts_with(&format!("{}/", parts.join("/")));
        (above_home || place.paths.0.iter().any(|glob| listed(glob, Reach::May)))
            && !place.except.0.iter().any(|glob| listed(glob, Reach::Must))
    }

    /// The folder that a variable of the environment names.
    fn folder_in(&self, variable: &str) -> Option<String> {
        let path = self.env.get(variable).filter(|path| !path.is_empty())?;
        Some(comparable(&Self { windows: !path.starts_with('/'), ..*self }.resolve(path)))
    }
}

/// How a path that is itself a glob is compared with a place.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    /// Something that it could match is in the place.
    May,
    /// All that it could match is in the place.
    Must,
}

fn comparable(path: &str) -> String {
    path.trim_end_matches(['/', GUESSED]).to_lowercase().replace(' ', "_")
}

/// The rest of `path`, if it is `folder` or is in it.
fn below<'p>(folder: &str, path: &'p str) -> Option<&'p str> {
    path.strip_prefix(folder).filter(|rest| rest.is_empty() || rest.starts_with('/'))
}

/// Whether a glob matches everything in a folder, or all of its hidden files.
fn is_everything(part: &str) -> bool {
    let rest = part.trim_start_matches(['*', '?', '.']);
    part.ends_with('*') && (rest.is_empty() || ["[!.]*", "[^.]*", "[a-z]*"].contains(&rest))
}

fn covers(glob: &str, parts: &[&str], reach: Reach) -> bool {
    if let Some(tail) = glob.strip_prefix("**/") {
        // `*` could match `*.db` in any folder, so a suffix pattern needs a certain match.
        let reach = if tail.starts_with('*') { Reach::Must } else { reach };
        return (0..parts.len()).any(|skip| parts.get(skip..).is_some_and(|rest| covers(tail, rest, reach)));
    }
    match glob.strip_suffix("/**") {
        Some(folder) => strip(folder, parts, reach).is_some(),
        None => strip(glob, parts, reach).is_some_and(<[_]>::is_empty),
    }
}

/// What is left of `parts` below `glob`. A part may itself be a glob that the shell would expand.
fn strip<'p>(glob: &str, parts: &'p [&'p str], reach: Reach) -> Option<&'p [&'p str]> {
    glob.split('/').try_fold(parts, |parts, wanted| {
        let (part, rest) = parts.split_first()?;
        let hidden = wanted.starts_with('.') && !part.starts_with('.');
        let names_it = !hidden && !glob.is_empty() && part.len() < 256 && fits(part, wanted);
        (wanted == *part || fits(wanted, part) || (reach == Reach::May && names_it)).then_some(rest)
    })
}
