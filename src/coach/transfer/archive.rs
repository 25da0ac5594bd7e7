//! The zip itself. Members are read into memory within their limits, and never extracted by name.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};

use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::coach::transfer::MEMBERS;
use crate::coach::transfer::members::malformed;
use crate::fault::{Result, fault};

pub const MAX_ZIP_BYTES: u64 = 128 << 20;
const MAX_ENTRIES: usize = 200;
/// The size limit for a member that we do not read.
const MAX_OTHER_BYTES: u64 = 128 << 20;
const ZIP: &str = "the zip";
/// The manifest of `miyagi backup`, whose zip also holds a notebook.
const WHOLE_HOME: &str = "miyagi-backup.json";

#[derive(Default)]
pub struct Members {
    pub found: BTreeMap<&'static str, Vec<u8>>,
    pub ignored: Vec<String>,
}

fn limit(member: &str) -> u64 {
    let known = MEMBERS.iter().find(|(name, _)| *name == member).map(|(_, limit)| *limit);
    known.unwrap_or(if member == ZIP { MAX_ZIP_BYTES } else { MAX_OTHER_BYTES })
}

pub fn check_size(member: &str, size: u64) -> Result<()> {
    match size > limit(member) {
        true => Err(fault!("coach.too_large", what = member, limit = limit(member) >> 20)),
        false => Ok(()),
    }
}

/// It refuses to make a backup that could not be restored.
pub fn pack(members: &[(&str, Vec<u8>)]) -> Result<Vec<u8>> {
    let write = || -> ZipResult<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, content) in members {
            zip.start_file(
                name,
                SimpleFileOptions::default().compression_method(CompressionMethod::Deflated),
            )?;
            zip.write_all(content)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    let outgrown = |_| fault!("coach.outgrown");
    members
        .iter()
        .try_for_each(|(name, content)| check_size(name, content.len() as u64))
        .map_err(outgrown)?;
    let zip = write().map_err(|error| malformed(ZIP, &error))?;
    check_size(ZIP, zip.len() as u64).map_err(outgrown).map(|()| zip)
}

pub fn unpack(zip: &[u8]) -> Result<Members> {
    check_size(ZIP, zip.len() as u64)?;
    let mut archive = ZipArchive::new(Cursor::new(zip)).map_err(|error| malformed(ZIP, &error))?;
    if archive.len() > MAX_ENTRIES {
        return Err(fault!("coach.too_many", what = ZIP, limit = MAX_ENTRIES));
    }
    let mut members = Members::default();
    for at in 0..archive.len() {
        let entry = archive.by_index(at).map_err(|error| malformed(ZIP, &error))?;
        let path = entry.name().map_err(|error| malformed(ZIP, &error))?.replace('\\', "/");
        if path == WHOLE_HOME {
            return Err(fault!("coach.whole_home"));
        }
        let Some(name) = member_at(&path) else {
            check_size(&path, entry.size())?;
            members.ignored.extend((!path.ends_with('/') && !path.starts_with("__MACOSX/")).then_some(path));
            continue;
        };
        check_size(name, entry.size())?;
        // Do not trust the size that the zip declares.
        let (stated, mut content) = (entry.size(), Vec::new());
        entry.take(stated + 1).read_to_end(&mut content).map_err(|error| malformed(name, &error))?;
        if content.len() as u64 != stated || members.found.insert(name, content).is_some() {
            return Err(fault!("coach.inconsistent", what = name));
        }
    }
    if members.found.is_empty() {
        return Err(fault!("coach.not_a_backup", expected = MEMBERS.map(|(name, _)| name)));
    }
    Ok(members)
}

/// A member may be one folder down, where a file manager puts it when a backup is zipped again.
fn member_at(path: &str) -> Option<&'static str> {
    let name = match path.split_once('/') {
        Some(("" | "..", _)) => return None,
        Some((_, name)) => name,
        None => path,
    };
    MEMBERS.iter().map(|(member, _)| *member).find(|member| *member == name)
}
