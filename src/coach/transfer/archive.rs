//! The zip itself. Members are read into memory within their limits, and never extracted by name.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};

use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::coach::courses;
use crate::coach::transfer::MEMBERS;
use crate::coach::transfer::members::malformed;
use crate::fault::{Result, fault};

pub const MAX_ZIP_BYTES: u64 = 128 << 20;
const MAX_ENTRIES: usize = 200;
/// Courses have their own allowance, for all their folders and documents together.
const COURSE_ENTRIES: usize = 10_000;
/// The size limit for a member that we do not read.
const MAX_OTHER_BYTES: u64 = 128 << 20;
const ZIP: &str = "the zip";
/// The manifest of `miyagi backup`, whose zip also holds a notebook.
const WHOLE_HOME: &str = "miyagi-backup.json";

#[derive(Default)]
pub struct Members {
    pub found: BTreeMap<String, Vec<u8>>,
    pub ignored: Vec<String>,
}

fn limit(member: &str) -> u64 {
    let known = MEMBERS.iter().find(|(name, _)| *name == member).map(|(_, limit)| *limit);
    let document = courses::is_document(member).then_some(courses::LARGEST_DOCUMENT);
    known.or(document).unwrap_or(if member == ZIP { MAX_ZIP_BYTES } else { MAX_OTHER_BYTES })
}

pub fn check_size(member: &str, size: u64) -> Result<()> {
    match size > limit(member) {
        true => Err(fault!("coach.too_large", what = member, limit = limit(member) >> 20)),
        false => Ok(()),
    }
}

/// It refuses to make a backup that could not be restored.
pub fn pack(members: &[(impl AsRef<str>, Vec<u8>)]) -> Result<Vec<u8>> {
    let write = || -> ZipResult<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, content) in members {
            zip.start_file(
                name.as_ref(),
                SimpleFileOptions::default().compression_method(CompressionMethod::Deflated),
            )?;
            zip.write_all(content)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    let outgrown = |_| fault!("coach.outgrown");
    members
        .iter()
        .try_for_each(|(name, content)| check_size(name.as_ref(), content.len() as u64))
        .map_err(outgrown)?;
    let zip = write().map_err(|error| malformed(ZIP, &error))?;
    check_size(ZIP, zip.len() as u64).map_err(outgrown).map(|()| zip)
}

pub fn unpack(zip: &[u8]) -> Result<Members> {
    check_size(ZIP, zip.len() as u64)?;
    let mut archive = ZipArchive::new(Cursor::new(zip)).map_err(|error| malformed(ZIP, &error))?;
    let of_courses = archive.file_names().flatten().filter(|name| name.contains("courses/")).count();
    if archive.len() > MAX_ENTRIES + of_courses.min(COURSE_ENTRIES) {
        return Err(fault!("coach.too_many", what = ZIP, limit = MAX_ENTRIES));
    }
    let (mut members, mut document_bytes) = (Members::default(), 0u64);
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
        if courses::is_document(name) {
            document_bytes += entry.size();
            check_size(courses::FOLDER, document_bytes)?;
        }
        // Do not trust the size that the zip declares.
        let (stated, mut content) = (entry.size(), Vec::new());
        entry.take(stated + 1).read_to_end(&mut content).map_err(|error| malformed(name, &error))?;
        if content.len() as u64 != stated || members.found.insert(name.to_owned(), content).is_some() {
            return Err(fault!("coach.inconsistent", what = name));
        }
    }
    if members.found.is_empty() {
        return Err(fault!("coach.not_a_backup", expected = MEMBERS.map(|(name, _)| name)));
    }
    Ok(members)
}

/// A member may be one folder down, where a file manager puts it when a backup is zipped again.
fn member_at(path: &str) -> Option<&str> {
    let below = path.split_once('/').filter(|(folder, _)| !["", ".."].contains(folder)).map(|(_, name)| name);
    let is_member =
        |name: &&str| MEMBERS.iter().any(|(member, _)| member == name) || courses::is_document(name);
    [path].into_iter().chain(below).find(is_member)
}
