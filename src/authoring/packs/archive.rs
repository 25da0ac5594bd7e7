//! Reads a zip or a tarball into memory, trusting nothing in it.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use crate::bundle::compile::FOLDERS;
use crate::bundle::schema::common::from_top;
use crate::fault::{Fault, Result, fault};

/// Of all that it unpacks to.
const MAX_BYTES: u64 = 64 << 20;
const MAX_ENTRIES: usize = 20_000;
const MAX_DEPTH: usize = 32;
const LONGEST_PATH: usize = 1024;

pub type Contents = BTreeMap<String, Vec<u8>>;

#[derive(Default)]
struct Unpacked {
    files: Contents,
    /// Each link's path, and its target's from the top.
    links: Vec<(String, String)>,
    entries: usize,
    bytes: u64,
}

enum Trouble {
    Unreadable(io::Error),
    TooLarge,
    LeadsOut(String),
    Link(String),
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error)
    }
}

enum Entry<'a> {
    File(&'a mut dyn Read),
    /// With the folder that its target starts from.
    Link(&'a str, &'a str),
    Other,
}

fn is_inside(path: &str) -> bool {
    let has_drive =
        path.split('/').any(|part| part.contains(':') && (cfg!(windows) || part.find(':') == Some(1)));
    !(path.starts_with('/') || has_drive || path.contains('\0') || path.split('/').any(|part| part == ".."))
}

fn parent(path: &str) -> &str {
    path.rsplit_once('/').map_or(".", |(parent, _)| parent)
}

impl Unpacked {
    fn spend(&mut self, bytes: usize) -> Result<(), Trouble> {
        self.bytes += bytes as u64;
        if self.bytes > MAX_BYTES { Err(Trouble::TooLarge) } else { Ok(()) }
    }

    fn add(&mut self, name: &str, entry: Entry) -> Result<(), Trouble> {
        self.entries += 1;
        // Some Windows programs write `\` between folders.
        let name = name.replace('\\', "/");
        if self.entries > MAX_ENTRIES || name.len() > LONGEST_PATH || name.matches('/').count() > MAX_DEPTH {
            return Err(Trouble::TooLarge);
        }
        if !is_inside(&name) {
            return Err(Trouble::LeadsOut(name));
        }
        let path = from_top(".", &name);
        match entry {
            Entry::File(content) => {
                let mut bytes = Vec::new();
                content.take(MAX_BYTES - self.bytes + 1).read_to_end(&mut bytes)?;
                self.spend(bytes.len())?;
                self.files.insert(path, bytes);
            }
            Entry::Link(from, target) => match from_top(from, &target.replace('\\', "/")) {
                target if is_inside(&target) => self.links.push((path, target)),
                _ => return Err(Trouble::LeadsOut(name)),
            },
            Entry::Other => {}
        }
        Ok(())
    }

    fn zip(&mut self, file: BufReader<File>) -> Result<(), Trouble> {
        let mut zip = zip::ZipArchive::new(file).map_err(io::Error::from)?;
        for index in 0..zip.len() {
            let mut entry = zip.by_index(index).map_err(io::Error::from)?;
            let name = String::from_utf8_lossy(entry.name_raw()).into_owned();
            if entry.is_symlink() {
                let target = io::read_to_string((&mut entry).take(LONGEST_PATH as u64))?;
                self.add(&name, Entry::Link(parent(&name), &target))?;
            } else {
                self.add(
                    &name,
                    if name.ends_with(['/', '\\']) { Entry::Other } else { Entry::File(&mut entry) },
                )?;
            }
        }
        Ok(())
    }

    fn tar(&mut self, stream: impl Read) -> Result<(), Trouble> {
        // Headers and entries that are passed over count too.
        let mut tar = tar::Archive::new(stream.take(2 * MAX_BYTES));
        let read = tar.entries()?.try_for_each(|entry| {
            let mut entry = entry?;
            let name = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
            let target = String::from_utf8_lossy(&entry.link_name_bytes().unwrap_or_default()).into_owned();
            match entry.header().entry_type() {
                kind if kind.is_symlink() => self.add(&name, Entry::Link(parent(&name), &target)),
                kind if kind.is_hard_link() => self.add(&name, Entry::Link(".", &target)),
                kind if kind.is_file() && !name.ends_with('/') => self.add(&name, Entry::File(&mut entry)),
                kind if kind.is_pax_global_extensions() => Ok(()),
                _ => self.add(&name, Entry::Other),
            }
        });
        // gzip's checksum is at the very end.
        let mut rest = tar.into_inner();
        let read = read.and_then(|()| Ok(io::copy(&mut rest, &mut io::sink()).map(drop)?));
        if rest.limit() == 0 { Err(Trouble::TooLarge) } else { read }
    }

    /// The pack is at the top, or else in the one folder there that holds one. A link becomes a copy of its file.
    fn pack(mut self) -> Result<(Option<String>, Contents), Trouble> {
        let is_content = |path: &str| {
            let path = path.to_lowercase();
            path.split_once('/')
                .map_or(["pack.yaml", "pack.yml"].contains(&&*path), |(top, _)| FOLDERS.contains(&top))
        };
        let paths = || self.files.keys().chain(self.links.iter().map(|(path, _)| path));
        let nested = paths()
            .filter_map(|path| path.split_once('/'))
            .filter(|(top, rest)| *top != "__MACOSX" && is_content(rest));
        let mut tops = nested.map(|(top, _)| top);
        let top =
            tops.next().filter(|first| tops.all(|top| top == *first) && !paths().any(|it| is_content(it)));
        let top = top.map(str::to_owned);
        let prefix = top.as_ref().map_or_else(String::new, |top| format!("{top}/"));
        let within =
            |path: &str| path.strip_prefix(&prefix).filter(|rest| is_content(rest)).map(str::to_owned);
        for (path, target) in std::mem::take(&mut self.links) {
            if within(&path).or_else(|| within(&format!("{path}/"))).is_some() {
                let bytes = self.files.get(&target).cloned().ok_or_else(|| Trouble::Link(path.clone()))?;
                self.spend(bytes.len())?;
                self.files.insert(path, bytes);
            }
        }
        Ok((top, self.files.into_iter().filter_map(|(path, bytes)| Some((within(&path)?, bytes))).collect()))
    }
}

/// The folder that the pack was in, if any, and its files. The format is told from the first bytes.
pub fn read(path: &Path, source: &str) -> Result<(Option<String>, Contents)> {
    let mut file = BufReader::new(File::open(path).map_err(|error| Fault::reading(path, &error))?);
    let start = file.fill_buf().map_err(|error| Fault::reading(path, &error))?.to_vec();
    let mut unpacked = Unpacked::default();
    let read = match start[..] {
        [b'P', b'K', 3 | 5, ..] => unpacked.zip(file),
        [0x1F, 0x8B, ..] => unpacked.tar(flate2::bufread::GzDecoder::new(file)),
        _ if start.get(257..262) == Some(b"ustar") => unpacked.tar(file),
        _ => return Err(fault!("pack.not_an_archive", source = source)),
    };
    read.and_then(|()| unpacked.pack()).map_err(|trouble| match trouble {
        Trouble::Unreadable(error) => fault!("pack.damaged", source = source, cause = error.to_string()),
        Trouble::TooLarge => fault!(
            "pack.too_large",
            source = source,
            mebibytes = MAX_BYTES >> 20,
            entries = MAX_ENTRIES,
            depth = MAX_DEPTH
        ),
        Trouble::LeadsOut(path) => fault!("pack.leads_out", source = source, path = path),
        Trouble::Link(path) => fault!("pack.link", source = source, path = path),
    })
}
