//! Validates `content/`, `rules/`, `templates/` and `tracks/`, and writes the bundle that the binary embeds.

#![allow(clippy::print_stdout, reason = "Cargo reads its instructions from stdout")]

#[allow(dead_code, unused_imports, reason = "the build uses the validator alone")]
#[path = "src/bundle"]
mod bundle {
    pub mod compile;
    pub mod document;
    pub mod report;
    pub mod schema;
    pub mod text;
    pub mod yaml;
}

#[path = "link/flags.rs"]
mod link;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs, io};

use bundle::compile::{self, Compiled, Scope};
use flate2::Compression;
use flate2::write::DeflateEncoder;

fn main() -> io::Result<ExitCode> {
    // Cargo watches a folder recursively, so a new or deleted file counts too.
    for folder in compile::FOLDERS {
        println!("cargo::rerun-if-changed={folder}");
    }
    let compiled = compile::folder(Path::new("."), Scope::Whole);
    for problem in &compiled.problems {
        println!("cargo::error={}", problem.to_string().replace('\n', " "));
    }
    if !compiled.problems.is_empty() {
        return Ok(ExitCode::FAILURE);
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("OUT_DIR is not set"))?);
    write(&compiled, &out.join("bundle"))?;
    println!("cargo::rerun-if-changed=link");
    for flag in link::flags(&out)? {
        println!("cargo::rustc-link-arg-bin=miyagi={flag}");
    }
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
    // Documents are read once each, from all over the bundle, which would leave the whole of it resident.
    let put_deflated = |name: &str, json: &[u8]| {
        let mut deflated = DeflateEncoder::new(Vec::new(), Compression::default());
        deflated.write_all(json)?;
        put(name, &deflated.finish()?)
    };
    for (path, text) in &compiled.files {
        let is_document = compiled.indexes.values().any(|index| index.paths.contains(path));
        if is_document { put_deflated(path, text.as_bytes()) } else { put(path, text.as_bytes()) }?;
    }
    for (place, index) in &compiled.indexes {
        put_deflated(&compile::index_path(place), &serde_json::to_vec(index)?)?;
    }
    put_deflated(compile::NAMES_PATH, &serde_json::to_vec(&compiled.names)?)
}
