//! `miyagi coach share` and `import`.

use std::io::{IsTerminal, Read, stdin};
use std::path::{Path, PathBuf};

use serde_json::json;

use crate::cli::coach::arguments::ShareOptions;
use crate::coach::Coach;
use crate::coach::lessons::{Filter, Listing};
use crate::coach::sharing::{ShareRequest, Transport};
use crate::coach::transfer::MAX_ZIP_BYTES;
use crate::fault::{Fault, Result, fault};
use crate::sys::{files, text};
use crate::terminal;

pub fn share(coach: &Coach, options: ShareOptions, as_json: bool) -> Result<()> {
    let newest = || {
        let lesson =
            coach.lessons.list(&Filter::default(), Listing { limit: Some(1), ..Listing::default() })?.pop();
        lesson.map(|lesson| lesson.id).ok_or_else(|| fault!("share.no_lessons"))
    };
    let share = coach.sharing.share(&ShareRequest {
        lesson_id: options.id.map_or_else(newest, Ok)?,
        transport: match (options.link, options.file) {
            (true, _) => Transport::Link,
            (_, true) => Transport::File,
            _ => Transport::Text,
        },
        include_context: options.with_context,
        shared_by: options.by.clone().or(options.anonymous.then(String::new)),
    })?;
    if let Some(name) = &options.by {
        coach.preferences.update(&[("share_name", name)])?;
    }
    let mut view = json!(share);
    if let Some((name, markdown)) = share.filename.zip(share.markdown) {
        let numbered = (2..).map(|count| PathBuf::from(name.replacen('.', &format!("-{count}."), 1)));
        let mut names = [PathBuf::from(&name)].into_iter().chain(numbered);
        let path = names.find(|path| path.symlink_metadata().is_err()).unwrap_or_default();
        files::write_atomic(&Path::new(".").join(&path), markdown.as_bytes())?;
        view["filename"] = json!(path);
        if !as_json {
            return terminal::report("coach/cards/done.md", &json!({"done": "share", "name": path}), false);
        }
    }
    match share.text.or(share.link).filter(|_| !as_json) {
        Some(message) => terminal::say(&text::visible(&message)),
        None => terminal::json(&view),
    }
    Ok(())
}

pub fn import(coach: &Coach, source: Option<String>, as_json: bool) -> Result<()> {
    let given = match source {
        Some(path) if Path::new(&path).exists() => {
            text::read(path.as_ref(), MAX_ZIP_BYTES).map_err(|error| Fault::reading(path.as_ref(), &error))?
        }
        Some(pasted) if pasted != "-" => pasted,
        _ => {
            if stdin().is_terminal() {
                terminal::warn(&terminal::text("coach/paste.txt", &())?);
            }
            let mut bytes = Vec::new();
            let read = stdin().take(MAX_ZIP_BYTES).read_to_end(&mut bytes).and_then(|_| text::decode(&bytes));
            read.map_err(|error| Fault::reading("-".as_ref(), &error))?
        }
    };
    terminal::report("coach/cards/received.md", &coach.sharing.import(&given)?, as_json)
}
