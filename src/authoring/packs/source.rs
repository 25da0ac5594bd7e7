//! Where a pack comes from: a folder, an archive or a git repository.

use std::path::{Path, PathBuf};

use crate::authoring::packs::{archive, git};
use crate::bundle::installed::folder_name;
use crate::fault::{Fault, Result, fault};
use crate::practice::tree::{self, Scratch};

const ENDINGS: [&str; 4] = [".zip", ".tar.gz", ".tgz", ".tar"];

/// A pack's files on this machine, for as long as this is kept.
pub struct Fetched {
    pub(super) folder: PathBuf,
    /// Its name, if it has no manifest.
    pub(super) name: String,
    /// A URL or a full path.
    pub(super) source: String,
    _scratch: Option<Scratch>,
}

impl Fetched {
    pub(super) fn shown(&self) -> String {
        shown(&self.source)
    }
}

/// Without any name and password before a web address's host.
pub fn shown(source: &str) -> String {
    let Some((scheme, rest)) = source.split_once("://").filter(|(scheme, _)| scheme.starts_with("http"))
    else {
        return source.to_owned();
    };
    let host = rest.split('/').next().and_then(|part| part.rfind('@')).map_or(0, |at| at + 1);
    format!("{scheme}://{}", &rest[host..])
}

/// `SCHEME://...`, or ssh's `USER@HOST:PATH`.
fn is_url(source: &str) -> bool {
    let is_ssh =
        source.split_once(':').is_some_and(|(host, _)| host.contains('@') && !host.contains(['/', '\\']));
    (source.contains("://") || is_ssh) && !source.starts_with('-')
}

fn name_from(last: &str) -> String {
    let ending = ENDINGS.iter().chain(&[".git"]).find(|it| last.to_ascii_lowercase().ends_with(*it));
    let name = last[..last.len() - ending.map_or(0, |it| it.len())].trim_start_matches('.');
    if name.is_empty() { "pack" } else { name }.to_owned()
}

pub fn fetch(given: &Path) -> Result<Fetched> {
    let temporary = std::env::temp_dir();
    let scratch = || Scratch::within(&temporary).map_err(|error| Fault::writing(&temporary, &error));
    let text = given.to_string_lossy();
    let (source, name, scratch, file) = if is_url(&text) && !given.exists() {
        let (url, branch) = text.rsplit_once('#').map_or((&*text, None), |(url, branch)| (url, Some(branch)));
        if ENDINGS.iter().any(|ending| url.to_lowercase().ends_with(ending)) {
            return Err(fault!("pack.no_download", source = shown(url)));
        }
        let (scratch, last) = (scratch()?, url.trim_end_matches('/').rsplit(['/', '\\', ':']).next());
        let file =
            git::export(url, branch, scratch.path()).map_err(|said| git::failure(&shown(url), url, said))?;
        (text.to_string(), name_from(last.unwrap_or_default()), scratch, file)
    } else {
        let real = dunce::canonicalize(given).map_err(|error| Fault::reading(given, &error))?;
        let (source, last) = (real.to_string_lossy().into_owned(), folder_name(&real));
        if real.is_file() {
            (source, name_from(&last), scratch()?, real)
        } else if real.join("HEAD").is_file() && real.join("objects").is_dir() {
            let scratch = scratch()?;
            let file = git::export(&source, None, scratch.path())
                .map_err(|said| git::failure(&source, &source, said))?;
            (source, name_from(&last), scratch, file)
        } else {
            let name =
                Some(last.trim_start_matches('.')).filter(|it| !it.is_empty()).unwrap_or("pack").to_owned();
            return Ok(Fetched { folder: real, name, source, _scratch: None });
        }
    };
    let (top, files) = archive::read(&file, &shown(&source))?;
    let written = tree::make_folders(scratch.path(), Path::new("pack")).and_then(|folder| {
        files.iter().try_for_each(|(path, bytes)| tree::write(&folder, Path::new(path), bytes).map(drop))?;
        Ok(folder)
    });
    let folder = written.map_err(|error| Fault::writing(scratch.path(), &error))?;
    let name = top.filter(|_| file.to_string_lossy() == source).map_or(name, |top| name_from(&top));
    Ok(Fetched { folder, name, source, _scratch: Some(scratch) })
}

#[test]
fn a_url_is_told_from_a_path_and_shown_without_its_password() {
    for (source, wanted) in
        [("file:///a", true), ("git@host:a/b", true), ("./a@b:c", false), ("C:\\a", false), ("-u://", false)]
    {
        assert_eq!(is_url(source), wanted, "{source}");
    }
    assert_eq!(shown("https://me:p@ss@host/a@b.git"), "https://host/a@b.git");
    assert_eq!(["a.TAR.GZ", "b.git", "..", "é.zip"].map(name_from), ["a", "b", "pack", "é"]);
}
