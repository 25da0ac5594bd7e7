//! Validates `content/`, `rules/`, `templates/` and `tracks/`, and writes the bundle that the binary embeds.

#![allow(clippy::print_stdout, reason = "Cargo reads its instructions from stdout")]

#[allow(dead_code, unused_imports, reason = "the build uses the validator alone")]
#[path = "src/bundle"]
mod bundle {
    pub mod compile;
    pub mod document;
    pub mod needs;
    pub mod report;
    pub mod schema;
    pub mod style;
    pub mod templates;
    pub mod tools;
    pub mod yaml;
}

#[allow(dead_code, reason = "the build only reads files")]
#[path = "src/sys"]
mod sys {
    pub mod text;
}

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs, io};

use bundle::compile::{self, Compiled, Scope};

fn main() -> io::Result<ExitCode> {
    // Cargo watches a folder recursively, so a new or deleted file counts too.
    for folder in compile::FOLDERS.into_iter().chain(["src"]) {
        println!("cargo::rerun-if-changed={folder}");
    }
    let needs = bundle::needs::scan(Path::new("."));
    let compiled = compile::folder(Path::new("."), Scope::Whole(&needs));
    for problem in &compiled.problems {
        println!("cargo::error={}", problem.to_string().replace('\n', " "));
    }
    if !compiled.problems.is_empty() {
        return Ok(ExitCode::FAILURE);
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("OUT_DIR is not set"))?);
    write(&compiled, &out.join("bundle"))?;
    fs::write(out.join("bundle").join(compile::NEEDS_PATH), serde_json::to_vec(&needs)?)?;
    Ok(ExitCode::SUCCESS)
}

fn write(compiled: &Compiled, out: &Path) -> io::Result<()> {
    if out.exists() {
        fs::remove_dir_all(out)?;
    }
    let put = |name: &str, bytes: &[u8]| {
        let path = out.join(name);
        fs::create_dir_all(path.parent().unwrap_or(out))?;
        fs::write(path, bytes)
    };
    for (path, text) in &compiled.files {
        put(path, text.as_bytes())?;
    }
    for (place, index) in &compiled.indexes {
        put(&compile::index_path(place), &serde_json::to_vec(index)?)?;
    }
    put(compile::NAMES_PATH, &serde_json::to_vec(&compiled.names)?)
}
