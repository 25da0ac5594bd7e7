//! Finds the content that the Rust source refers to by name, so that a missing item fails the build.

use std::path::Path;

use regex::Regex;
use serde::{Deserialize, Serialize};

use crate::bundle::report::{FAULT, FUNCTION, Name, TEMPLATE};

/// For each namespace, the regex that finds its names in Rust source.
const SPELLINGS: [(&str, &str); 3] = [
    (FAULT, r#"fault!\(\s*"([^"]+)""#),
    (FUNCTION, r#""(\w+\.rhai#\w+)""#),
    (
        TEMPLATE,
        r#""(?:templates/)?((?:authoring|briefs|cards|coach|maintenance|mcp|pages|prompts|speech|terminal|work)/[\w/.-]+\.(?:md|txt|html))""#,
    ),
];

#[derive(Debug, Serialize, Deserialize)]
pub struct Need {
    spelling: usize,
    id: String,
    file: String,
    line: usize,
}

impl Need {
    pub fn name(&self) -> Name {
        Name {
            space: SPELLINGS[self.spelling].0,
            id: self.id.clone(),
            file: self.file.clone(),
            line: self.line,
        }
    }
}

/// The needs of the files under `root/src`. Comments are skipped.
pub fn scan(root: &Path) -> Vec<Need> {
    let spellings = SPELLINGS.map(|(_, pattern)| Regex::new(pattern).expect("the pattern is a constant"));
    let mut needs = Vec::new();
    for entry in walkdir::WalkDir::new(root.join("src")).sort_by_file_name().into_iter().flatten() {
        let Ok(source) = std::fs::read_to_string(entry.path()) else { continue };
        let file =
            entry.path().strip_prefix(root).unwrap_or(entry.path()).to_string_lossy().replace('\\', "/");
        for (spelling, pattern) in spellings.iter().enumerate() {
            for found in pattern.captures_iter(&source).filter_map(|found| found.get(1)) {
                let before = &source[..found.start()];
                if !before.rsplit('\n').next().unwrap_or_default().trim_start().starts_with("//") {
                    let line = before.matches('\n').count() + 1;
                    needs.push(Need { spelling, id: found.as_str().to_owned(), file: file.clone(), line });
                }
            }
        }
    }
    needs
}
