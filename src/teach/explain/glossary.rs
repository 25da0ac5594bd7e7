//! Looks things up in `content/glossary/`, and keeps the regexes that content has needed so far.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use regex::Regex;

use crate::bundle::builtin;
use crate::bundle::schema::diagnosis::glossary::{Entry, Glossary};
use crate::sys::locked;

pub fn entry(command: &str) -> Option<&'static Entry> {
    builtin::find::<Glossary>(command).next()?.0.get(command)
}

/// Only for a pattern of the built-in content, as each is kept for good.
pub fn compiled(pattern: &str) -> Option<Arc<Regex>> {
    static COMPILED: Mutex<BTreeMap<String, Arc<Regex>>> = Mutex::new(BTreeMap::new());
    let mut compiled = locked(&COMPILED);
    if !compiled.contains_key(pattern) {
        compiled.insert(pattern.to_owned(), Arc::new(Regex::new(pattern).ok()?));
    }
    compiled.get(pattern).cloned()
}
