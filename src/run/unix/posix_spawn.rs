//! Starts a session without `fork`, after which every page that we write to would fault.
//! The standard library forks whenever a child needs a session or an extra descriptor.

use std::ffi::{CString, OsStr};
use std::os::fd::AsRawFd;
use std::os::unix::ffi::OsStrExt;
use std::{io, iter, mem, ptr};

use libc::{c_char, c_int, c_short, pid_t, posix_spawn_file_actions_t};

use super::start::Start;

type AddChdir = unsafe extern "C" fn(*mut posix_spawn_file_actions_t, *const c_char) -> c_int;

/// `None` if this cannot start it. The signals in `reset` get their default actions.
pub fn spawn(start: &Start, reset: &[c_int]) -> Option<io::Result<pid_t>> {
    let (command, add_chdir) = (&start.command, add_chdir().filter(|_| !start.on_terminal)?);
    let program = c_string(command.get_program())?;
    let directory = c_string(command.get_current_dir()?.as_os_str())?;
    let arguments = iter::once(&*start.name).chain(command.get_args()).map(c_string);
    let arguments: Vec<CString> = arguments.collect::<Option<_>>()?;
    let variables = command.get_envs().filter_map(|(name, value)| Some([name, value?].join("=".as_ref())));
    let variables: Vec<CString> = variables.map(|pair| c_string(&pair)).collect::<Option<_>>()?;
    let streams = start.streams.iter().map(AsRawFd::as_raw_fd).zip(0..);
    // Copying a descriptor onto itself has it inherited.
    let copies = streams.chain(start.inherited.iter().map(|fd| (fd.as_raw_fd(), fd.as_raw_fd())));
    let flags = libc::POSIX_SPAWN_SETSID as c_short | libc::POSIX_SPAWN_SETSIGDEF as c_short;
    // SAFETY: each structure is initialised before use and destroyed once, the lists end in null,
    // and all that they point to outlives the call.
    unsafe {
        let (mut pid, mut actions, mut attributes, mut signals) = mem::zeroed();
        libc::posix_spawn_file_actions_init(&mut actions);
        libc::posix_spawnattr_init(&mut attributes);
        libc::sigemptyset(&mut signals);
        let spawn = || {
            for signal in reset {
                libc::sigaddset(&mut signals, *signal);
            }
            for (from, to) in copies {
                checked(libc::posix_spawn_file_actions_adddup2(&mut actions, from, to))?;
            }
            checked(add_chdir(&mut actions, directory.as_ptr()))?;
            checked(libc::posix_spawnattr_setsigdefault(&mut attributes, &signals))?;
            checked(libc::posix_spawnattr_setflags(&mut attributes, flags))?;
            let (argv, envp) = (pointers(&arguments), pointers(&variables));
            let path = program.as_ptr();
            checked(libc::posix_spawn(&mut pid, path, &actions, &attributes, argv.as_ptr(), envp.as_ptr()))
        };
        let spawned = spawn();
        libc::posix_spawn_file_actions_destroy(&mut actions);
        libc::posix_spawnattr_destroy(&mut attributes);
        Some(spawned.map(|()| pid))
    }
}

/// glibc has it from 2.29, which is also the first to let a descriptor be copied onto itself.
#[cfg(target_env = "gnu")]
fn add_chdir() -> Option<AddChdir> {
    // SAFETY: the symbol has this signature, and null becomes `None`.
    unsafe {
        mem::transmute(libc::dlsym(libc::RTLD_DEFAULT, c"posix_spawn_file_actions_addchdir_np".as_ptr()))
    }
}

#[cfg(not(target_env = "gnu"))]
fn add_chdir() -> Option<AddChdir> {
    Some(libc::posix_spawn_file_actions_addchdir_np)
}

fn c_string(text: &OsStr) -> Option<CString> {
    CString::new(text.as_bytes()).ok()
}

fn pointers(strings: &[CString]) -> Vec<*mut c_char> {
    strings.iter().map(|string| string.as_ptr().cast_mut()).chain([ptr::null_mut()]).collect()
}

/// These functions return their error, and leave `errno` alone.
fn checked(code: c_int) -> io::Result<()> {
    if code == 0 { Ok(()) } else { Err(io::Error::from_raw_os_error(code)) }
}
