//! The line in a shell's start-up file that loads the hook.

use regex::Regex;

use crate::bundle::schema::work::UserShell;
use crate::fault::{Result, fault};
use crate::setup::Machine;
use crate::setup::file::File;
use crate::setup::plan::Edit;
use crate::work::shells;

const PROGRAM: &str = r#"(?:[^\s'"]*miyagi(?:\.exe)?|'.*miyagi(?:\.exe)?'|"[^"]*miyagi(?:\.exe)?")"#;

pub struct Plan {
    pub edit: Edit,
    pub line: String,
    pub own_line: Option<usize>,
}

/// A line that is indented or has more on it may be part of a block, so it is neither changed nor doubled.
pub fn plan(shell: &UserShell, machine: &Machine, remove: bool) -> Result<Plan> {
    let choices = shell.file_on.get(std::env::consts::OS).unwrap_or(&shell.file);
    let file = File::read(machine.find(choices).ok_or_else(|| fault!("setup.no_home"))?)?;
    let line = shell.line.replace("PROGRAM", &shells::word(shell, &machine.binary));
    let shape = Regex::new(&format!(r"^{}\s*$", regex::escape(&shell.line).replace("PROGRAM", PROGRAM)));
    let loads = Regex::new(&format!(r"^[^#]*{PROGRAM} +init +\w"));
    let fits = |regex: &Result<Regex, _>, text: &str| regex.as_ref().is_ok_and(|regex| regex.is_match(text));
    let before = file.text.as_deref().unwrap_or_default();
    let lines: Vec<&str> = before.split_inclusive('\n').collect();
    let is_inside = |at: usize| {
        let ends = |next: &&str| ["fi", "end", "}", "else"].contains(&next.trim());
        lines.get(at + 1).is_some_and(ends)
    };
    let is_ours = |at: usize| (lines[at].trim_end() == line || fits(&shape, lines[at])) && !is_inside(at);
    let own_line = (0..lines.len()).find(|at| !is_ours(*at) && fits(&loads, lines[*at])).map(|at| at + 1);
    let (mut after, mut is_wanted) = (String::new(), !remove);
    for (at, text) in lines.iter().enumerate() {
        if !is_ours(at) {
            after += text;
        } else if std::mem::take(&mut is_wanted) {
            after += &format!("{line}\n");
        }
    }
    if is_wanted && own_line.is_none() {
        let gap = if after.is_empty() || after.ends_with('\n') { "" } else { "\n" };
        after += &format!("{gap}{line}\n");
    }
    let text = match after == before {
        true => file.text.clone(),
        false => (!after.is_empty() || file.path.is_symlink() || file.backups().any(|it| it.is_empty()))
            .then_some(after),
    };
    Ok(Plan { edit: Edit { expendable: text.is_none(), file, text }, line, own_line })
}
