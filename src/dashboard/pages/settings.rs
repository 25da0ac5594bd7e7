//! Settings, the notebook, and moving the coach's data in and out.

use serde_json::json;

use crate::bundle::schema::common::{Mode, Named};
use crate::coach::notebook;
use crate::coach::settings::KEYS;
use crate::dashboard::app::App;
use crate::dashboard::reply::Reply;
use crate::dashboard::request::{MAX_UPLOAD_BYTES, PageRequest};
use crate::fault::{Kind, Result, fault};
use crate::learner::WORDS_PER_MINUTE;
use crate::tutor::SettingsRequest;

pub fn page(app: &App, _: &PageRequest) -> Result<Reply> {
    let view = json!({
        "tutor": app.tutor.home.profile()?.settings,
        "coach": app.coach.preferences.get()?,
        "home": app.tutor.home.path().to_string_lossy(),
        "upload_limit": MAX_UPLOAD_BYTES,
    });
    Ok(Reply::Page("pages/settings.html", view))
}

pub fn save(app: &App, ask: &PageRequest) -> Result<Reply> {
    match ask.text("do") {
        "tutor" => drop(app.tutor.preferences.configure(&tutor_settings(ask)?)?),
        "coach" => {
            let sent = KEYS.into_iter().filter_map(|key| Some((key, ask.fields.get(key)?.as_str())));
            app.coach.preferences.update(&sent.collect::<Vec<_>>())?;
        }
        "reset" if ask.text("sure") != "yes" => return Err(ask.wrong("sure")),
        "reset" => {
            app.tutor
                .preferences
                .configure(&SettingsRequest { reset_progress: true, ..SettingsRequest::default() })?;
        }
        _ => return Err(ask.wrong("do")),
    }
    Reply::done("/settings", ask.text("do"), json!(null))
}

fn tutor_settings(ask: &PageRequest) -> Result<SettingsRequest> {
    let words_per_minute = ask.optional("words_per_minute")?;
    if words_per_minute.is_some_and(|speed| !(WORDS_PER_MINUTE.0..=WORDS_PER_MINUTE.1).contains(&speed)) {
        return Err(ask.wrong("words_per_minute"));
    }
    Ok(SettingsRequest {
        skill_level: ask.optional("skill_level")?,
        mode: ask.optional::<Mode>("mode")?.map(|mode| mode.name().to_owned()),
        voice_enabled: ask.optional("voice_enabled")?,
        words_per_minute,
        ..SettingsRequest::default()
    })
}

pub fn notebook(app: &App, _: &PageRequest) -> Result<Reply> {
    let notes = app.coach.db.notes()?;
    Ok(Reply::Page("pages/notebook.html", json!({"version": notebook::version(&notes), "notes": notes})))
}

pub fn save_notebook(app: &App, ask: &PageRequest) -> Result<Reply> {
    let notes = ask.fields.get("notes").ok_or_else(|| ask.wrong("notes"))?;
    let saved = app.coach.db.write_notes(notes, ask.text("version"));
    saved.map_err(|fault| {
        if fault.kind() == Kind::Conflict { fault!("dashboard.notebook_changed") } else { fault }
    })?;
    Reply::done("/settings/notebook", "notebook", json!(null))
}

pub fn download_notebook(app: &App, _: &PageRequest) -> Result<Reply> {
    let bytes = app.coach.db.notes()?.into_bytes();
    Ok(Reply::Download { name: "learning-state.md".into(), kind: "text/markdown; charset=utf-8", bytes })
}

pub fn backup(app: &App, _: &PageRequest) -> Result<Reply> {
    Ok(Reply::Download {
        name: "miyagi-coach-backup.zip".into(),
        kind: "application/zip",
        bytes: app.coach.transfer.backup()?,
    })
}

pub fn export(app: &App, _: &PageRequest) -> Result<Reply> {
    Ok(Reply::Download {
        name: "lessons.json".into(),
        kind: "application/json",
        bytes: app.coach.transfer.export_lessons()?,
    })
}

pub fn restore(app: &App, ask: &PageRequest) -> Result<Reply> {
    Reply::done("/settings", "restored", json!(app.coach.transfer.restore(&ask.upload)?))
}

pub fn import(app: &App, ask: &PageRequest) -> Result<Reply> {
    Reply::done("/settings", "imported", json!(app.coach.transfer.import_lessons(&ask.upload)?))
}
