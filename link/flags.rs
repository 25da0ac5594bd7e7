//! Linker flags that keep a release's resident memory small on Linux.

use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

/// Those that this toolchain can link with, and whose programs this system can run.
pub fn flags(scratch: &Path) -> io::Result<Vec<String>> {
    if variable("PROFILE") != "release" || variable("CARGO_CFG_TARGET_OS") != "linux" {
        return Ok(Vec::new());
    }
    let order = Path::new(&variable("CARGO_MANIFEST_DIR")).join("link/order.ld");
    let wanted = [format!("-T{}", order.display()), "-Wl,-z,pack-relative-relocs".to_owned()];
    let source = scratch.join("probe.rs");
    fs::write(&source, "fn main() {}")?;
    Ok(wanted.into_iter().filter(|flag| works(flag, &source)).collect())
}

fn works(flag: &str, source: &Path) -> bool {
    let (program, mut rustc) = (source.with_extension(""), Command::new(variable("RUSTC")));
    rustc.arg(source).arg("-o").arg(&program).args(["--target", &variable("TARGET")]);
    rustc.args(variable("CARGO_ENCODED_RUSTFLAGS").split('\x1f').filter(|flag| !flag.is_empty()));
    rustc.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    let succeeds = |command: &mut Command| command.output().is_ok_and(|ran| ran.status.success());
    succeeds(rustc.arg(format!("-Clink-arg={flag}"))) && succeeds(&mut Command::new(program))
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}
