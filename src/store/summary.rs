//! `summary.json`: lifetime totals up to a place in the log. It can be deleted at any time.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::fault::Result;
use crate::learner::Summary;
use crate::store::SUMMARY;
use crate::store::log::{Log, Mark};
use crate::sys::clock::Time;
use crate::sys::{files, text};

const FORMAT: u32 = 2;
const MAX_BYTES: u64 = 32 << 20;
/// The cache is refreshed each time the log grows past a multiple of this many bytes.
const STRIDE: u64 = 64 << 10;

#[derive(Default, Serialize, Deserialize)]
pub struct Cache {
    format: u32,
    mark: Mark,
    summary: Arc<Summary>,
    /// The times on the first entry and the last, in the order of the log.
    ends: Option<(Time, Time)>,
}

/// Whether the log has crossed into another stride.
pub fn is_overdue(from: u64, to: u64) -> bool {
    from / STRIDE != to / STRIDE
}

pub fn current(home: &Path, known: &mut Option<Cache>, log: &Log) -> Result<Arc<Summary>> {
    let path = home.join(SUMMARY);
    let usable = |cache: &Cache| cache.format == FORMAT && log.holds(&cache.mark);
    let saved = || serde_json::from_str(&text::read(&path, MAX_BYTES).ok()?).ok().filter(usable);
    let near = |cache: &Cache| usable(cache) && log.len() - cache.mark.offset < STRIDE;
    let mut cache =
        known.take().filter(near).or_else(saved).unwrap_or(Cache { format: FORMAT, ..Cache::default() });
    let start = cache.mark.offset;
    if start < log.len() {
        let summary = Arc::make_mut(&mut cache.summary);
        let scanned = log.scan(start, |event| {
            if !event.bookkeeping {
                summary.add(&event.entry);
                if let Some(at) = event.entry.time() {
                    cache.ends.get_or_insert((at, at)).1 = at;
                }
            }
        })?;
        summary.unreadable_lines = summary.unreadable_lines.saturating_add(scanned.unreadable);
        cache.mark = log.end()?;
    }
    if is_overdue(start, log.len()) {
        // Ignore a failed write: the cache only saves time.
        files::replace(&path, &serde_json::to_vec(&cache).unwrap_or_default()).ok();
    }
    let Cache { summary, ends, .. } = known.insert(cache);
    let (began, ended) = ends.unwrap_or_default();
    Ok(Arc::clone(summary).as_of(super::now(), began, ended))
}
