//! Asks git what a line would destroy, with the queries in `rules/repository.yaml`.

use std::path::{Path, PathBuf};
use std::time::Instant;

use regex::Regex;

use crate::bundle::builtin;
use crate::bundle::schema::common::Named;
use crate::bundle::schema::repository::{Base, Repository};
use crate::run;
use crate::screen::{Stake, Surroundings};
use crate::sys::git::Git;

pub struct Found {
    pub names: Vec<PathBuf>,
    /// A stash, a nested repository, or a staged version that differs from the file, is at stake too.
    pub beyond_files: bool,
}

pub fn at_stake(stake: &Stake, surroundings: &Surroundings, deadline: Instant) -> Option<Found> {
    let query = builtin::one::<Repository>().0.get(stake.loses.name()).filter(|_| stake.complete)?;
    let (program, directory) = (run::find_program("git")?, Path::new(&stake.directory));
    let git = Git::new(&program, directory, &surroundings.env, deadline).without_filters()?;
    let mut arguments: Vec<&str> = query.ask.split(' ').collect();
    match stake.paths.as_slice() {
        _ if query.ignores_paths => {}
        [] => arguments.extend(query.without_paths.as_deref()),
        paths => arguments.extend(["--"].into_iter().chain(paths.iter().map(String::as_str))),
    }
    let base = match query.base {
        Base::Directory => directory,
        Base::Root => git.root()?,
        Base::None => Path::new(""),
    };
    let (answer, name) = (git.ask(&arguments)?, Regex::new(&query.name).ok()?);
    let beyond = query.beyond_files.as_deref().map(Regex::new).transpose().ok()?;
    let entries = || answer.split_terminator('\0');
    Some(Found {
        names: entries().filter_map(|entry| Some(base.join(&name.captures(entry)?[1]))).collect(),
        beyond_files: beyond.is_some_and(|beyond| entries().any(|entry| beyond.is_match(entry))),
    })
}
