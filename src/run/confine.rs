//! Confines a command's writes, where the kernel can.

use std::io;
use std::path::PathBuf;
use std::process::Child;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Confinement {
    #[default]
    None,
    /// Writes go only to the null device.
    ReadOnly,
    /// Writes go only beneath these folders, and to the terminal and the null device.
    Within(Vec<PathBuf>),
}

impl Confinement {
    /// Whether the kernel will really refuse a write elsewhere.
    pub fn is_enforced(&self) -> bool {
        match self {
            Self::None => false,
            #[cfg(target_os = "linux")]
            Self::ReadOnly => *linux::STOPS_WRITES,
            _ => can_confine(),
        }
    }

    /// Its folders by device and inode, which is how the kernel's rules hold them.
    #[cfg(unix)]
    pub(super) fn identity(&self) -> io::Result<Vec<(u64, u64)>> {
        use std::os::unix::fs::MetadataExt;
        let folders = if let Self::Within(folders) = self { &folders[..] } else { &[] };
        folders.iter().map(|folder| folder.metadata().map(|found| (found.dev(), found.ino()))).collect()
    }

    /// Calls `start`, which starts a process, on a thread whose children are confined.
    #[cfg_attr(windows, expect(dead_code, reason = "Windows cannot confine"))]
    pub(super) fn spawn(
        &self,
        start: impl FnOnce() -> io::Result<Child> + Send + 'static,
    ) -> io::Result<Child> {
        #[cfg(target_os = "linux")]
        if self.is_enforced() {
            return linux::spawn(self, Box::new(start));
        }
        start()
    }
}

/// Whether this kernel can keep writes within a folder. Before Linux 5.19, Landlock would also refuse
/// every rename from one folder to another, which `git push`, `git mv` and `git branch -m` need.
pub fn can_confine() -> bool {
    #[cfg(target_os = "linux")]
    return *linux::ALLOWS_RENAMES;
    #[cfg(not(target_os = "linux"))]
    false
}

/// Landlock binds a thread and its children. It also hides a process's open files from every other
/// domain, so that `lsof` would not see a server started by an earlier line. So each confinement has
/// one thread, which binds itself once and then starts all of that confinement's commands.
#[cfg(target_os = "linux")]
mod linux {
    use std::collections::VecDeque;
    use std::sync::mpsc::{Sender, channel};
    use std::sync::{LazyLock, Mutex, PoisonError};
    use std::{io, thread};

    use landlock::{
        ABI, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError,
        path_beneath_rules,
    };

    use super::{Child, Confinement};

    /// How many confinements keep their thread. The one unused for longest gives way.
    const KEPT: usize = 24;
    const DEVICES: [&str; 6] = ["/dev/null", "/dev/zero", "/dev/full", "/dev/tty", "/dev/ptmx", "/dev/pts"];

    pub static STOPS_WRITES: LazyLock<bool> = LazyLock::new(|| handles(AccessFs::WriteFile));
    pub static ALLOWS_RENAMES: LazyLock<bool> = LazyLock::new(|| handles(AccessFs::Refer));

    fn handles(access: AccessFs) -> bool {
        let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        strict.handle_access(access).and_then(Ruleset::create).is_ok()
    }

    type Start = Box<dyn FnOnce() -> io::Result<Child> + Send>;
    type Request = (Start, Sender<io::Result<Child>>);
    type Identity = Vec<(u64, u64)>;

    pub fn spawn(confinement: &Confinement, start: Start) -> io::Result<Child> {
        let (reply, replied) = channel();
        starter(confinement)?.send((start, reply)).map_err(|_| io::ErrorKind::BrokenPipe)?;
        replied.recv().map_err(io::Error::other)?
    }

    fn starter(confinement: &Confinement) -> io::Result<Sender<Request>> {
        static STARTERS: Mutex<VecDeque<(Identity, Sender<Request>)>> = Mutex::new(VecDeque::new());
        let identity = confinement.identity()?;
        let mut starters = STARTERS.lock().unwrap_or_else(PoisonError::into_inner);
        let known = starters.iter().position(|(other, _)| *other == identity);
        let starter = match known.and_then(|at| starters.remove(at)) {
            Some((_, starter)) => starter,
            None => bound_thread(confinement.clone())?,
        };
        starters.push_front((identity, starter.clone()));
        starters.truncate(KEPT);
        Ok(starter)
    }

    fn bound_thread(confinement: Confinement) -> io::Result<Sender<Request>> {
        let (starter, requests) = channel::<Request>();
        thread::Builder::new().spawn(move || {
            let bound = bind(&confinement).map_err(|error| error.to_string());
            for (start, reply) in requests {
                let _ = reply.send(bound.clone().map_err(io::Error::other).and_then(|()| start()));
            }
        })?;
        Ok(starter)
    }

    fn bind(confinement: &Confinement) -> Result<(), RulesetError> {
        // Later versions count device control and connecting to a socket as writes.
        let writes = AccessFs::from_write(ABI::V3);
        let (folders, devices) = match confinement {
            Confinement::Within(folders) => (&folders[..], &DEVICES[..]),
            _ => (&[][..], &DEVICES[..1]),
        };
        Ruleset::default()
            .handle_access(writes)?
            .create()?
            .add_rules(path_beneath_rules(folders, writes & !(AccessFs::MakeBlock | AccessFs::MakeChar)))?
            .add_rules(path_beneath_rules(devices, AccessFs::WriteFile | AccessFs::Truncate))?
            .restrict_self()
            .map(drop)
    }
}
