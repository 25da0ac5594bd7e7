//! Whether one backup contains all of another. When unsure it says no, which only keeps an extra file.

use std::collections::HashMap;
use std::io::{BufRead, BufReader};
use std::path::Path;

use crate::backup::unpack::{self, Archive};
use crate::backup::{Item, Kind};
use crate::coach::Coach;
use crate::store::{HISTORY, PROFILE};

/// Files that hold only current state, so any later version supersedes an earlier one.
const PLACE_KEEPERS: [&str; 2] = ["hooks.json", "practice/.state/*/marker.json"];

/// `staging` is a temporary folder that holds the later backup's database.
pub fn covers(later: &Path, earlier: &Path, staging: &Path) -> bool {
    let (Ok(mut later), Ok(mut earlier)) = (unpack::open(later), unpack::open(earlier)) else { return false };
    let (new, old) = (std::mem::take(&mut later.manifest.items), std::mem::take(&mut earlier.manifest.items));
    let new: HashMap<&str, &Kind> = new.iter().map(|item| (item.path.as_str(), &item.kind)).collect();
    let has_log =
        old.iter().any(|item| item.path == HISTORY && !matches!(item.kind, Kind::File { size: 0, .. }));
    let place_keepers: Vec<_> =
        PLACE_KEEPERS.iter().flat_map(|pattern| glob::Pattern::new(pattern)).collect();
    let coach = Coach::new(staging);
    old.iter().all(|item| match (&item.kind, new.get(item.path.as_str())) {
        (Kind::Folder, _) => true,
        (Kind::Link { target }, Some(Kind::Link { target: same })) => target == same,
        (Kind::File { size, .. }, Some(Kind::File { .. })) => {
            // The log can rebuild the profile, so comparing the logs is enough.
            if (item.path == PROFILE && has_log) || place_keepers.iter().any(|it| it.matches(&item.path)) {
                true
            } else if staging.join(&item.path) == coach.db.path() {
                let Ok(folder) = tempfile::tempdir_in(staging) else { return false };
                let other = Coach::new(folder.path());
                unpack::extract_file(&mut earlier.zip, item, *size, &other.db.path()).is_ok()
                    && other
                        .db
                        .check_format()
                        .and_then(|()| coach.transfer.holds_all_of(&other.transfer))
                        .unwrap_or(false)
            } else {
                starts_with(&mut later, &mut earlier, item).unwrap_or(false)
            }
        }
        _ => false,
    })
}

/// Whether the file is the same in both, or has only been added to.
fn starts_with(later: &mut Archive, earlier: &mut Archive, item: &Item) -> Option<bool> {
    let mut new = BufReader::new(later.zip.by_name(&item.name_in_zip()).ok()?);
    let mut old = BufReader::new(earlier.zip.by_name(&item.name_in_zip()).ok()?);
    loop {
        let (ours, theirs) = (new.fill_buf().ok()?, old.fill_buf().ok()?);
        let shared = ours.len().min(theirs.len());
        if shared == 0 || ours[..shared] != theirs[..shared] {
            return Some(theirs.is_empty());
        }
        new.consume(shared);
        old.consume(shared);
    }
}
