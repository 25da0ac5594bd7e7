//! Joins two logs into the one that a single machine would have written.

mod baseline;
mod outcome;

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use serde_json::{Value, json};

use crate::fault::Result;
use crate::learner::{Event, Profile};
use crate::sys::clock::Time;

/// What tells a line from any other, with how many like it came before in its log.
type Key = (String, u32);

struct Line<'l> {
    bytes: &'l [u8],
    key: Key,
    at: Time,
    is_reset: bool,
}

/// One log, and the profile that its own lines gave up to `replayed`.
struct Side<'l> {
    lines: Vec<Line<'l>>,
    profile: Profile,
    replayed: usize,
}

/// The joined log and how many lines it gained, or `None` if `ours` has every line of `theirs`.
pub fn merge(ours: &[u8], theirs: &[u8]) -> Result<Option<(Vec<u8>, usize)>> {
    let mut sides = [Side::of(ours)?, Side::of(theirs)?];
    let [our_keys, their_keys] = sides.each_ref().map(|side| side.keys(0..side.lines.len()));
    let gained = their_keys.difference(&our_keys).count();
    if gained == 0 {
        return Ok(None);
    }
    if our_keys.is_subset(&their_keys) {
        return Ok(Some((theirs.to_vec(), gained)));
    }
    // From here on, nothing depends on which is ours.
    if (our_keys.len(), ours) < (their_keys.len(), theirs) {
        sides.reverse();
    }
    let (mut log, mut profile, mut has_begun) = (Vec::new(), Profile::fresh()?, [false; 2]);
    for (side, index) in order(&sides) {
        let bytes = sides[side].lines[index].bytes;
        match Event::parse(bytes) {
            Some(event) => {
                let mut joined = profile.restate(&event, sides[side].before(index))?;
                joined.effects.began |= event.id.is_some() && !std::mem::replace(&mut has_begun[side], true);
                profile.apply(&joined);
                log.extend(rewritten(bytes, &event, &joined));
            }
            None => log.extend(bytes),
        }
        log.push(b'\n');
    }
    Ok(Some((log, gained)))
}

impl<'l> Side<'l> {
    fn of(log: &'l [u8]) -> Result<Self> {
        let (mut seen, mut at) = (HashMap::<String, u32>::new(), Time::default());
        let log = log.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(log);
        let lines = log.split(|byte| *byte == b'\n').map(<[u8]>::trim_ascii).filter(|line| !line.is_empty());
        let lines = lines.map(|bytes| {
            let event = Event::parse(bytes);
            at = event.as_ref().and_then(|event| event.entry.time()).unwrap_or(at);
            let is_reset = event.as_ref().is_some_and(|event| event.effects.reset);
            // Two homes that adopted the same profile each gave its baseline an id. Old lines have none.
            let name = event.map_or_else(
                || String::from_utf8_lossy(bytes).into_owned(),
                |Event { source, id, entry, .. }| {
                    source.or(id).unwrap_or_else(|| format!("{} {} {}", entry.at, entry.kind, entry.label))
                },
            );
            let count = seen.entry(name.clone()).and_modify(|count| *count += 1).or_default();
            Line { bytes, key: (name, *count), at, is_reset }
        });
        Ok(Self { lines: lines.collect(), profile: Profile::fresh()?, replayed: 0 })
    }

    fn keys(&self, range: Range<usize>) -> HashSet<&Key> {
        self.lines[range].iter().map(|line| &line.key).collect()
    }

    /// Lines are asked for in their own order.
    fn before(&mut self, index: usize) -> &Profile {
        for line in self.lines.iter().take(index).skip(self.replayed) {
            Event::parse(line.bytes).iter().for_each(|event| self.profile.apply(event));
        }
        self.replayed = index;
        &self.profile
    }
}

/// Each line once, as its side and its index there. Lines go by time, but keep their order within a log, since a
/// clock may be wrong. A reset clears only what its own machine had seen, so all of that goes first.
fn order(sides: &[Side; 2]) -> Vec<(usize, usize)> {
    let resets =
        sides.each_ref().map(|side| side.lines.iter().rposition(|line| line.is_reset).map_or(0, |at| at + 1));
    let (mut order, mut done) = (Vec::new(), HashSet::new());
    for mut left in [resets.map(|reset| 0..reset), [0, 1].map(|side| resets[side]..sides[side].lines.len())] {
        let keys = [0, 1].map(|side| sides[side].keys(left[side].clone()));
        loop {
            let next = |side: usize| (!left[side].is_empty()).then(|| &sides[side].lines[left[side].start]);
            let side = match (next(0), next(1)) {
                (None, None) => break,
                (Some(line), _) if done.contains(&line.key) => 0,
                (_, Some(line)) if done.contains(&line.key) => 1,
                (Some(first), Some(second)) => {
                    let is_next = keys[1].contains(&first.key) || second.at < first.at;
                    usize::from(is_next && !keys[0].contains(&second.key))
                }
                (first, _) => usize::from(first.is_none()),
            };
            let index = left[side].next().unwrap_or_default();
            order.extend(done.insert(&sides[side].lines[index].key).then_some((side, index)));
        }
    }
    order
}

/// The line with what has changed, and with any fields that this version does not know.
fn rewritten(bytes: &[u8], event: &Event, joined: &Event) -> Vec<u8> {
    let changes = [
        ("xpAwarded", (event.entry != joined.entry).then(|| json!(joined.entry.xp_awarded))),
        ("effects", (event.effects != joined.effects).then(|| json!(joined.effects))),
        ("baseline", (event.baseline != joined.baseline).then(|| json!(joined.baseline))),
    ];
    let mut changes =
        changes.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?))).peekable();
    let fields = changes.peek().and_then(|_| serde_json::from_slice::<serde_json::Map<_, _>>(bytes).ok());
    fields.map_or_else(
        || bytes.to_vec(),
        |mut fields| {
            fields.extend(changes);
            Value::from(fields).to_string().into_bytes()
        },
    )
}
