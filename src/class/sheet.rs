//! A class as CSV, with a row for each learner.

use crate::class::Class;
use crate::sys::text;

const COLUMNS: [&str; 13] = [
    "name",
    "stuck",
    "track",
    "step",
    "topic",
    "misses",
    "hints",
    "seconds",
    "passed",
    "solid",
    "solid_skills",
    "last_active",
    "file",
];

/// A leading apostrophe keeps a spreadsheet from taking text for a formula, a number or a date.
fn as_text(raw: &str) -> String {
    let line = text::visible(raw).replace(['\n', '\t'], " ");
    let is_formula = line.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_number = line.contains(|c: char| c.is_ascii_digit())
        && !line.contains(|c: char| c.is_alphabetic() && c != 'e' && c != 'E');
    if is_formula || is_number { format!("'{line}") } else { line }
}

impl Class {
    pub fn csv(&self) -> String {
        // Where the list separator is `;`, only quotes keep a name in one cell.
        let mut sheet =
            csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
        // Writing to memory cannot fail.
        sheet.write_record(COLUMNS).ok();
        for it in &self.learners {
            let place = it.at.as_ref().map(|at| {
                let [misses, hints, seconds] =
                    [at.step.misses, at.step.hints, at.step.seconds].map(|it| it.to_string());
                [as_text(&at.track), at.number.to_string(), as_text(&at.step.topic), misses, hints, seconds]
            });
            let who = [as_text(&it.name), if it.stuck { "yes" } else { "no" }.to_owned()];
            let day = it.last_active.map(|at| at.0.date_naive().to_string()).unwrap_or_default();
            let totals = [
                it.passed.to_string(),
                it.solid.len().to_string(),
                as_text(&it.solid.join(" ")),
                day,
                as_text(&it.file),
            ];
            sheet.write_record(who.into_iter().chain(place.unwrap_or_default()).chain(totals)).ok();
        }
        String::from_utf8(sheet.into_inner().unwrap_or_default()).unwrap_or_default()
    }
}
