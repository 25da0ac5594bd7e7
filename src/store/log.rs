//! `history.jsonl`: appended to, never trimmed.

use std::fs::{File, OpenOptions};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8};
use serde::{Deserialize, Serialize};

use crate::fault::{Fault, Result};
use crate::learner::{Entry, Event, Profile, fingerprint};
use crate::sys::clock::Now;
use crate::sys::{files, text};

pub const HISTORY: &str = "history.jsonl";
/// A longer line is unreadable. A baseline of the largest profile fits.
const MAX_LINE: u64 = 16 << 20;
const MAX_RECODED: u64 = 256 << 20;
/// Enough of the log's end to hold the last event's id.
const TAIL: u64 = 256;

pub fn new_id() -> String {
    let half = || getrandom::u64().unwrap_or_else(|_| fastrand::u64(..));
    format!("{:016x}{:016x}", half(), half())
}

/// An offset in the log, with a fingerprint of the bytes before it to detect a rewritten log.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub offset: u64,
    tail: String,
}

#[derive(Default)]
pub struct Scanned {
    pub unreadable: u64,
    /// The last line is unreadable and has no newline, as after an interrupted write.
    pub torn: bool,
}

/// The log, up to the length that it had when opened.
pub struct Log {
    path: PathBuf,
    file: Option<File>,
    len: u64,
}

impl Log {
    pub fn empty(home: &Path) -> Self {
        Self { path: home.join(HISTORY), file: None, len: 0 }
    }

    pub fn open(home: &Path) -> Result<Self> {
        let mut log = Self::empty(home);
        log.reopen().map_err(|error| Fault::reading(&log.path, &error))?;
        Ok(log)
    }

    fn reopen(&mut self) -> io::Result<()> {
        match self.path.metadata() {
            Ok(metadata) if metadata.is_dir() => return Err(ErrorKind::IsADirectory.into()),
            Ok(metadata) if metadata.len() > 0 => {
                (self.file, self.len) = (Some(File::open(&self.path)?), metadata.len());
            }
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            _ => {}
        }
        Ok(())
    }

    pub fn len(&self) -> u64 {
        self.len
    }

    fn bytes(&self, range: Range<u64>) -> Result<Vec<u8>> {
        let mut bytes = vec![0; range.end.saturating_sub(range.start) as usize];
        if let Some(mut file) = self.file.as_ref() {
            let read = file.seek(SeekFrom::Start(range.start)).and_then(|_| file.read_exact(&mut bytes));
            read.map_err(|error| Fault::reading(&self.path, &error))?;
        }
        Ok(bytes)
    }

    pub fn whole(&self) -> Result<Vec<u8>> {
        self.bytes(0..self.len)
    }

    fn mark_at(&self, offset: u64) -> Result<Mark> {
        Ok(Mark { offset, tail: fingerprint(&self.bytes(offset.saturating_sub(TAIL)..offset)?) })
    }

    pub fn end(&self) -> Result<Mark> {
        self.mark_at(self.len)
    }

    pub fn holds(&self, mark: &Mark) -> bool {
        mark.offset == 0 || (mark.offset <= self.len && self.mark_at(mark.offset).is_ok_and(|it| it == *mark))
    }

    /// Visits each line from `start` with the bytes that it spans, in bounded memory.
    fn lines(&self, start: u64, mut visit: impl FnMut(&[u8], Range<u64>)) -> Result<()> {
        let Some(mut file) = self.file.as_ref().filter(|_| start < self.len) else { return Ok(()) };
        let mut read = || -> io::Result<()> {
            file.seek(SeekFrom::Start(start))?;
            let mut reader = BufReader::with_capacity(32 << 10, file.take(self.len - start));
            let (mut line, mut offset) = (Vec::new(), start);
            loop {
                line.clear();
                let mut size = reader.by_ref().take(MAX_LINE).read_until(b'\n', &mut line)? as u64;
                if size == 0 {
                    return Ok(());
                }
                if size == MAX_LINE && !line.ends_with(b"\n") {
                    size += reader.skip_until(b'\n')? as u64;
                }
                visit(&line, offset..offset + size);
                offset += size;
            }
        };
        read().map_err(|error| Fault::reading(&self.path, &error))
    }

    pub fn scan(&self, start: u64, mut visit: impl FnMut(Event)) -> Result<Scanned> {
        let mut scanned = Scanned::default();
        self.lines(start, |line, _| match Event::parse(line) {
            Some(event) => visit(event),
            None if line.trim_ascii().is_empty() => {}
            None => (scanned.unreadable, scanned.torn) = (scanned.unreadable + 1, !line.ends_with(b"\n")),
        })?;
        Ok(scanned)
    }

    /// The profile that the lines before `end` give.
    pub fn profile_at(home: &Path, end: u64) -> Result<Profile> {
        let (mut log, mut profile) = (Self::open(home)?, Profile::fresh()?);
        log.len = log.len.min(end);
        log.scan(0, |event| profile.apply(&event))?;
        Ok(profile)
    }

    /// The last whole event that holds `token`, which is an id or a fingerprint.
    pub fn find(&self, token: &str) -> Result<Option<Range<u64>>> {
        let mut found = None;
        self.lines(0, |line, span| {
            if str::from_utf8(line).is_ok_and(|line| line.contains(token)) && Event::parse(line).is_some() {
                found = Some(span);
            }
        })?;
        Ok(found)
    }

    /// The last `count` entries. It reads a growing window at the end of the log until it has enough.
    pub fn recent(&self, count: usize) -> Result<Vec<Entry>> {
        let mut window = (count as u64).saturating_add(1).saturating_mul(1024);
        loop {
            let (start, mut entries) = (self.len.saturating_sub(window), Vec::new());
            self.lines(start, |line, span| {
                let whole = start == 0 || span.start > start;
                entries.extend(Event::parse(line).filter(|it| whole && !it.bookkeeping).map(|it| it.entry));
            })?;
            if start == 0 || entries.len() >= count {
                return Ok(entries.split_off(entries.len().saturating_sub(count)));
            }
            window = window.saturating_mul(4);
        }
    }

    /// Appends and syncs, or leaves the log as it was.
    pub fn append(&mut self, events: &[Event]) -> Result<()> {
        let torn = self.len > 0 && self.bytes(self.len - 1..self.len)? != b"\n";
        self.write(events, torn).map_err(|error| Fault::writing(&self.path, &error))
    }

    fn write(&mut self, events: &[Event], after_torn_line: bool) -> io::Result<()> {
        let mut bytes = if after_torn_line { vec![b'\n'] } else { Vec::new() };
        for event in events {
            serde_json::to_writer(&mut bytes, event)?;
            bytes.push(b'\n');
        }
        let mut file = files::private_options().read(true).append(true).open(&self.path)?;
        let before = file.metadata()?.len();
        if let Err(error) = file.write_all(&bytes).and_then(|()| file.sync_data()) {
            OpenOptions::new().write(true).open(&self.path).and_then(|file| file.set_len(before)).ok();
            return Err(error);
        }
        if let Some(folder) = self.path.parent().filter(|_| before == 0) {
            // Sync the folder so that a new file's name is durable. Not every system supports that.
            File::open(folder).and_then(|folder| folder.sync_all()).ok();
        }
        (self.file, self.len) = (Some(file), before + bytes.len() as u64);
        Ok(())
    }

    /// A log that an editor saved as UTF-16, or with bare CRs, cannot be appended to. This makes it
    /// UTF-8 again, and returns where the original was kept.
    pub fn recode(&mut self, now: Now) -> Result<Option<PathBuf>> {
        let start = self.bytes(0..self.len.min(4096))?;
        let wide = Encoding::for_bom(&start).is_some_and(|(encoding, _)| encoding != UTF_8);
        let bare_returns = !start.contains(&b'\n') && start.windows(3).any(|bytes| bytes == b"}\r{");
        if !wide && !bare_returns {
            return Ok(None);
        }
        let text = text::read(&self.path, MAX_RECODED).map_err(|error| Fault::reading(&self.path, &error))?;
        let kept = files::spare_name(&self.path, "original", now);
        files::write_atomic(&kept, &self.whole()?)?;
        (self.file, self.len) = (None, 0);
        files::write_atomic(&self.path, text.as_bytes())?;
        self.reopen().map_err(|error| Fault::reading(&self.path, &error))?;
        Ok(Some(kept))
    }
}
