use std::io::{Read, Write};
use std::sync::Mutex;
use std::{fs, thread};

use super::*;
use crate::bundle::Library;
use crate::bundle::schema::common::Shell;
use crate::kit::needs;
use crate::screen::{Clearance, Screening, Surroundings, screen};
use std::path::PathBuf;
use std::time::Duration;

mod lasting;

/// A folder to run lines in, one after another, as the tutor does.
struct Desk {
    _folder: tempfile::TempDir,
    root: PathBuf,
    cwd: PathBuf,
    shell: Shell,
    options: Options<'static>,
    lasting: Lasting,
}

impl Desk {
    fn new(shell: Shell) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().canonicalize().unwrap();
        // With a PATH unlike the process's own, the user's login shell is never asked for more.
        let env = [("PATH", "/usr/bin:/bin"), ("HOME", root.to_str().unwrap())];
        let options = Options::new(env.map(|(name, value)| (name.to_owned(), value.to_owned())).into());
        Self { _folder: folder, cwd: root.clone(), root, shell, options, lasting: Lasting::default() }
    }

    fn screen(&mut self, line: &str) -> Screening {
        let surroundings = Surroundings {
            cwd: self.cwd.clone(),
            env: self.options.env.clone(),
            memory: self.lasting.memory(),
        };
        screen(&Library::builtin(), line, self.shell, &surroundings)
    }

    fn clear(&mut self, line: &str) -> Cleared {
        self.screen(line).clear(Clearance { confirmed: true, may_interact: true }).unwrap()
    }

    fn run(&mut self, line: &str) -> Outcome {
        let line = self.clear(line);
        let outcome = self.lasting.run(&line, &self.options).unwrap();
        (self.cwd, self.options.env) = (outcome.cwd.clone(), outcome.env.clone());
        outcome
    }
}

fn is_alive(pid: &str) -> bool {
    let listed = std::process::Command::new("ps").args(["-o", "stat=", "-p", pid.trim()]).output().unwrap();
    String::from_utf8_lossy(&listed.stdout).trim().starts_with(|state| state != 'Z')
}

fn eventually(holds: impl Fn() -> bool) -> bool {
    (0..2000).any(|_| holds() || (thread::sleep(Duration::from_millis(10)), false).1)
}

#[test]
fn nothing_of_ours_shows_in_the_environment_or_an_error() {
    let mut desk = Desk::new(Shell::Posix);
    let before = desk.options.env.clone();
    let listed = desk.run("env").stdout;
    assert!(!listed.contains("BASH_ENV") && !listed.contains("__miyagi"), "{listed}");
    assert_eq!(desk.options.env, before);
    for line in ["echo )", "cd nowhere", "if true; then", "echo 'open", "no-such-program", "echo ${x:?}"] {
        let Outcome { stderr, exit_code, new_shell, .. } = desk.run(line);
        assert!(
            stderr.starts_with("bash: ") && !stderr.contains("miyagi") && exit_code > Some(0) && !new_shell,
            "{line}: {stderr}"
        );
    }
}

#[test]
fn a_line_cannot_leave_code_for_a_later_one() {
    let mut desk = Desk::new(Shell::Posix);
    fs::write(desk.root.join("hook"), "touch ran").unwrap();
    let outcome = desk.run(
        "export BASH_ENV=$PWD/hook ENV=$PWD/hook N='a[$(touch ran)]' GIT_EXTERNAL_DIFF='touch ran' EDITOR=nano; \
         PS4='$(touch ran)' PS1='$(touch ran)' M='a[$(touch ran)]'; hash -p /bin/false ls; set -H -o history",
    );
    assert_eq!(outcome.not_carried, ["BASH_ENV", "ENV", "GIT_EXTERNAL_DIFF", "N", "M", "PS4"]);
    assert!(!desk.run("PROMPT_COMMAND='touch ran'").succeeded());
    assert_eq!(desk.run("set -x; ls; bash -c :; echo $((N + M)) $EDITOR !!").stdout, "hook\n0 nano !!\n");
    assert!(desk.run("readonly CDPATH=/").new_shell);
    assert!(!desk.root.join("ran").exists());
}

#[test]
fn nothing_can_ask_for_input() {
    let outcome = Desk::new(Shell::Posix).run("cat; echo $PAGER $GIT_TERMINAL_PROMPT; : </dev/tty");
    assert_eq!((outcome.stdout.as_str(), outcome.succeeded()), ("cat 0\n", false));
}

#[test]
fn cancelling_ends_even_what_ignores_the_request_or_has_left_the_group() {
    let mut desk = Desk::new(Shell::Posix);
    let (cancel, ready) = (desk.options.cancel.clone(), desk.root.join("ready"));
    thread::spawn(move || eventually(|| ready.exists()).then(|| cancel.cancel()));
    let outcome = desk.run("trap '' TERM; sleep 300 & echo $!; sleep 300 & echo $!; touch ready; wait");
    assert!(outcome.cancelled && !outcome.timed_out && outcome.exit_code.is_none());
    assert_eq!(outcome.stdout.lines().filter(|pid| eventually(|| !is_alive(pid))).count(), 2);
}

#[test]
fn a_flood_is_capped_and_timed_out_with_progress_on_the_way() {
    let mut desk = Desk::new(Shell::Posix);
    let reports = Mutex::new(Vec::new());
    let report = |progress: Progress| reports.lock().unwrap().push(progress.bytes);
    let options =
        Options { timeout: Duration::from_millis(1500), on_progress: Some(&report), ..desk.options.clone() };
    let outcome = execute(&desk.clear("echo first; yes"), &options).unwrap();
    assert!(outcome.timed_out && outcome.truncated && outcome.stdout.starts_with("first\ny\n"));
    assert!(outcome.stdout.len() < (4 << 20) + 16);
    assert!(reports.lock().unwrap()[0] > 0);
}

#[test]
fn a_background_child_holds_nothing_up_and_can_still_write() {
    let mut desk = Desk::new(Shell::Posix);
    let outcome = desk.run("(until [ -e go ]; do sleep 0.05; done; echo late; touch done) & echo early");
    assert_eq!((outcome.stdout.as_str(), outcome.exit_code), ("early\n", Some(0)));
    desk.run("touch go");
    assert!(eventually(|| desk.root.join("done").exists()));
}

#[test]
fn a_search_of_the_processes_does_not_find_its_own_shell() {
    let outcome = Desk::new(Shell::Posix).run("ps -o args= -p $$; : needle");
    assert!(outcome.stdout.contains("sh") && !outcome.stdout.contains("needle"), "{}", outcome.stdout);
}

#[test]
fn binary_output_and_signals_are_reported_plainly() {
    let outcome = Desk::new(Shell::Posix).run(r"printf '\033[31ma\033[0m\377b'; kill -KILL $$");
    assert_eq!((outcome.stdout.as_str(), outcome.signal.as_deref()), ("a\u{FFFD}b", Some("SIGKILL")));
}

#[test]
fn a_confined_write_outside_fails() {
    if !needs("Landlock", can_confine() || cfg!(not(target_os = "linux"))) || !can_confine() {
        return;
    }
    let mut desk = Desk::new(Shell::Posix);
    desk.run("mkdir in out; echo kept > out/old; cd in");
    desk.options.confinement = Confinement::Within(vec![desk.cwd.clone()]);
    desk.lasting = Lasting::default();
    assert!(desk.run("mkdir a b && echo x > a/f && mv a/f b && echo x >/dev/null >/dev/stderr").succeeded());
    for line in [
        ": > ../out/old",
        "rm ../out/old",
        "ln -s ../out/old l; echo x >> l",
        "ln ../out/old h",
        "cd ..; touch n",
    ] {
        assert!(!desk.run(line).succeeded(), "{line}");
    }
    desk.options.confinement = Confinement::ReadOnly;
    desk.lasting = Lasting::default();
    assert!(!desk.run("touch in/new").succeeded());
    assert_eq!(desk.run("cat out/old 2>/dev/null").stdout, "kept\n");
}

#[test]
fn powershell_keeps_native_exit_codes_and_lasts() {
    if !needs("pwsh", which::which("pwsh").is_ok()) {
        return;
    }
    let mut desk = Desk::new(Shell::Powershell);
    let outcome =
        desk.run(r#"$null = New-Item -Type Directory a; Set-Location a; $env:A = 'é"='; sh -c 'exit 5'"#);
    assert_eq!((outcome.exit_code, outcome.cwd), (Some(5), desk.root.join("a")), "{}", outcome.stderr);
    let outcome =
        desk.run("[pscustomobject]@{ Value = $env:A } | Format-Table; $env:A = $null; sh -c 'exit 3'");
    assert_eq!((outcome.exit_code, outcome.stdout.trim()), (Some(3), "Value\n-----\né\"="));
    assert_eq!(outcome.env.keys().collect::<Vec<_>>(), ["HOME", "PATH"]);
    desk.run(
        "$x = 5; $gone = 'old'; function twice($n) { 2 * $n }; Set-Alias tidy Remove-Item; Get-Item nowhere",
    );
    assert_eq!(desk.run("$?; twice $x").stdout, "False\n10\n");
    assert!(
        desk.screen("tidy -Recurse $gone").needs_confirmation()
            && !desk.screen("twice $x").needs_confirmation()
    );
    desk.options.timeout = Duration::from_millis(500);
    assert!(desk.run("sh -c 'sleep 300'").timed_out);
    desk.options.timeout = DEFAULT_TIMEOUT;
    assert_eq!(desk.run("$x").stdout, "5\n");
    assert!(desk.run("exit 3").new_shell);
    assert_eq!(desk.run("Get-Nothing; 'next'").stdout, "next\n");
    for (line, says) in [
        ("Get-Item nowhere", "nowhere"),
        ("Get-Nothing", "not recognized"),
        ("if (", "ParserError"),
        ("throw 'up'", "up"),
    ] {
        let outcome = desk.run(line);
        assert!(outcome.exit_code == Some(1) && outcome.stderr.contains(says), "{outcome:?}");
        assert!(!outcome.stderr.contains("miyagi") && !outcome.stderr.contains('\x1b'), "{}", outcome.stderr);
    }
}

/// The half of the test below that runs on the pseudo-terminal.
fn on_a_terminal() {
    let settings = || {
        std::process::Command::new("stty")
            .arg("-g")
            .stdin(std::process::Stdio::inherit())
            .output()
            .unwrap()
            .stdout
    };
    let (mut desk, before) = (Desk::new(Shell::Posix), settings());
    desk.options.timeout = Duration::ZERO;
    desk.options.io = Io::Terminal { interactive: false };
    let outcome = desk.run("test -t 1 && echo name?; read name </dev/tty; echo hello $name; echo oops >&2");
    assert_eq!((outcome.stdout.as_str(), outcome.stderr.as_str()), ("name?\nyou\nhello you\n", "oops\n"));
    desk.run(r#"echo resize; until [ "$(stty size)" = "30 100" ]; do sleep 0.05; done"#);
    let job = desk.run("sleep 300 & echo $!").stdout;
    // The wait is the shell's own: bash loses an interrupt that comes just as it starts a program.
    let wait = r"stty -echo; printf '\033[?1049hinterrupt'; while [ $SECONDS -lt 60 ]; do :; done";
    let outcome = desk.run(wait);
    assert_eq!(outcome.signal.as_deref(), Some("SIGINT"));
    assert_eq!(desk.run("touch a b; ls").stdout, "a  b\n");
    let pausing = "stty echo; sh -c 'echo pause; read -r word; echo got $word'";
    assert_eq!(desk.run(pausing).signal.as_deref(), Some("SIGTSTP"));
    assert!(desk.run("jobs").stdout.contains("Stopped"));
    let resumed = desk.run("echo resume; fg");
    assert!(resumed.stdout.contains("got it") && resumed.succeeded(), "{resumed:?}");
    assert_eq!(resumed.typed_ahead, "next\nhalf");
    assert_eq!(settings(), before);
    assert!(is_alive(&job));
    end_all();
    assert!(!is_alive(&job));
}

#[test]
fn a_terminal_is_relayed_and_restored() {
    if std::env::var_os("MIYAGI_TEST_ON_TERMINAL").is_some() {
        return on_a_terminal();
    }
    let size = |rows, cols| portable_pty::PtySize { rows, cols, ..Default::default() };
    let pty = portable_pty::native_pty_system().openpty(size(24, 80)).unwrap();
    let mut command = portable_pty::CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["--exact", "run::tests::a_terminal_is_relayed_and_restored"]);
    command.env("MIYAGI_TEST_ON_TERMINAL", "1");
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let (mut screen, mut keys) = (pty.master.try_clone_reader().unwrap(), pty.master.take_writer().unwrap());
    let mut shown = Vec::new();
    let mut wait_for = |text: &str| {
        while !shown.ends_with(text.as_bytes()) {
            let mut byte = [0];
            assert!(screen.read_exact(&mut byte).is_ok(), "{}", String::from_utf8_lossy(&shown));
            shown.push(byte[0]);
        }
    };
    wait_for("name?");
    keys.write_all(b"you\r").unwrap();
    wait_for("resize");
    pty.master.resize(size(30, 100)).unwrap();
    wait_for("interrupt");
    keys.write_all(b"\x03").unwrap();
    wait_for("\x1b[?1049l");
    wait_for("pause");
    keys.write_all(b"\x1a").unwrap();
    wait_for("resume");
    keys.write_all(b"it\rnext\rhalf").unwrap();
    wait_for("1 passed");
    assert!(child.wait().unwrap().success());
}
