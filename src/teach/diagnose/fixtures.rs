//! A throwaway home in which tests run real commands, with nothing to reach but their own server.

use std::collections::BTreeMap;
use std::io::{Read, Write};
use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::{LazyLock, Mutex};
use std::{env, fs, thread};

use crate::screen::Surroundings;

const NOBODY: u32 = 65534;
/// The placeholder for the fixture's root in recorded output.
const RECORDED_ROOT: &str = "/home";

/// Answers `/401` with status 401, and so on, and anything else with 404.
static SERVER: LazyLock<u16> = LazyLock::new(|| {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let mut request = [0; 8192];
            let length = stream.read(&mut request).unwrap_or(0);
            let request = String::from_utf8_lossy(&request[..length]);
            let status: u16 =
                request.split(['/', ' ']).nth(2).and_then(|part| part.parse().ok()).unwrap_or(404);
            let _ =
                write!(stream, "HTTP/1.1 {status} Status\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
        }
    });
    port
});

/// A local port that refuses connections: the client end of a connection that stays open.
static CLOSED: LazyLock<(std::net::TcpStream, TcpListener)> = LazyLock::new(|| {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    (std::net::TcpStream::connect(listener.local_addr().unwrap()).unwrap(), listener)
});

pub struct Fixture {
    root: PathBuf,
    user: Option<u32>,
    pub surroundings: Surroundings,
    _folder: tempfile::TempDir,
}

pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Fixture {
    /// Root bypasses permissions, so under root an `unprivileged` fixture runs commands as `nobody`.
    pub fn new(unprivileged: bool) -> Self {
        let folder = tempfile::tempdir().unwrap();
        // Diagnosis looks three levels above the project, and must find nothing there that is not ours.
        let root = folder.path().canonicalize().unwrap().join("home");
        let (home, cwd) = (root.join("learner"), root.join("learner/project"));
        fs::create_dir_all(&cwd).unwrap();
        let identity = "[user]\nname = Learner\nemail = learner@example.com\n[init]\ndefaultBranch = main\n";
        fs::write(home.join(".gitconfig"), identity).unwrap();
        let port = CLOSED.0.local_addr().unwrap().port();
        let cluster = format!(
            "{{apiVersion: v1, kind: Config, current-context: fixture, contexts: [{{name: fixture, context: {{cluster: fixture}}}}], \
             clusters: [{{name: fixture, cluster: {{server: 'http://127.0.0.1:{port}'}}}}]}}"
        );
        fs::write(home.join(".kubeconfig"), format!("# The fixture's cluster\n{cluster}")).unwrap();
        let user = (unprivileged && root.metadata().unwrap().uid() == 0).then_some(NOBODY);
        if user.is_some() {
            for folder in [folder.path(), &root] {
                fs::set_permissions(folder, fs::Permissions::from_mode(0o755)).unwrap();
            }
            for folder in [&home, &cwd] {
                chown(folder, user, user).unwrap();
            }
        }
        let env = variables(&home.to_string_lossy(), port);
        Self { root, user, surroundings: Surroundings::new(cwd, env), _folder: folder }
    }

    pub fn run(&self, shell: &str, line: &str) -> Ran {
        let mut command = Command::new(shell);
        if shell == "pwsh" {
            command.args(["-NoProfile", "-NonInteractive"]);
        }
        if let Some(user) = self.user {
            command.uid(user).gid(user);
        }
        command.args(["-c", line]).env_clear().envs(&self.surroundings.env).process_group(0);
        let output = command.current_dir(&self.surroundings.cwd).stdin(Stdio::null()).output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Ran { code: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }

    /// Recorded output, as it would read had it been produced here.
    pub fn localised(&self, recorded: &str) -> String {
        recorded.replace(&format!("{RECORDED_ROOT}/learner"), &self.root.join("learner").to_string_lossy())
    }
}

fn variables(home: &str, closed_port: u16) -> BTreeMap<String, String> {
    let real_home = env::var("HOME").unwrap_or_default();
    let inherited =
        |name: &str, usual: &str| env::var(name).unwrap_or_else(|_| format!("{real_home}/{usual}"));
    let computed = [
        ("PATH", env::var("PATH").unwrap()),
        ("RUSTUP_HOME", inherited("RUSTUP_HOME", ".rustup")),
        ("HOME", home.to_owned()),
        ("TMPDIR", home.trim_end_matches("/learner").to_owned()),
        ("GIT_CEILING_DIRECTORIES", home.to_owned()),
        ("KUBECONFIG", format!("{home}/.kubeconfig")),
        ("DOCKER_HOST", format!("unix://{home}/docker.sock")),
        ("PORT", closed_port.to_string()),
        ("SERVER", SERVER.to_string()),
        ("npm_config_registry", format!("http://127.0.0.1:{}", *SERVER)),
    ];
    let fixed = "LC_ALL=C.UTF-8 TZ=UTC NO_COLOR=1 GIT_TERMINAL_PROMPT=0 GIT_CONFIG_NOSYSTEM=1 CHECKPOINT_DISABLE=1 \
        npm_config_update_notifier=false npm_config_audit=false PIP_NO_INDEX=1 PIP_DISABLE_PIP_VERSION_CHECK=1 \
        CARGO_NET_OFFLINE=true POWERSHELL_TELEMETRY_OPTOUT=1 POWERSHELL_UPDATECHECK=Off";
    let fixed = fixed
        .split(' ')
        .filter_map(|pair| pair.split_once('='))
        .map(|(name, value)| (name, value.to_owned()));
    computed.into_iter().chain(fixed).map(|(name, value)| (name.to_owned(), value)).collect()
}

/// Tries the cases in parallel, and fails with every complaint at once.
#[track_caller]
pub fn each<T: Sync>(cases: &[T], attempt: impl Fn(&T) -> Result<(), String> + Sync) {
    assert!(!cases.is_empty());
    let (queue, complaints) = (Mutex::new(cases.iter()), Mutex::new(Vec::new()));
    let next = || queue.lock().unwrap().next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(2, usize::from).min(8) {
            scope.spawn(|| {
                while let Some(case) = next() {
                    let complaint = attempt(case).err();
                    complaints.lock().unwrap().extend(complaint);
                }
            });
        }
    });
    let complaints = complaints.into_inner().unwrap();
    assert!(
        complaints.is_empty(),
        "{} of {} failed:\n{}",
        complaints.len(),
        cases.len(),
        complaints.join("\n")
    );
}
