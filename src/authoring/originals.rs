//! The built-in files that a pack may replace, for an author to start from.

use std::collections::BTreeSet;

use serde_json::json;

use crate::bundle::builtin;
use crate::bundle::document::Document;
use crate::bundle::schema::pack::Restyling;
use crate::bundle::schema::scoring::Scoring;
use crate::bundle::schema::tutoring::{Replies, Tutoring};
use crate::fault::{Result, fault};

pub fn paths() -> BTreeSet<String> {
    let open = builtin::one::<Restyling>();
    let scripts =
        open.functions.iter().filter_map(|it| Some(format!("rules/{}", it.name.split_once('#')?.0)));
    let templates = open.cards.keys().chain(&open.parts).map(|name| format!("templates/{name}"));
    scripts.chain(templates).chain([Scoring::PLACE, Replies::PLACE].map(str::to_owned)).collect()
}

pub fn text(path: &str) -> Result<String> {
    let yaml = |value| serde_yaml::to_string(&value).unwrap_or_default();
    match path {
        _ if !paths().contains(path) => Err(fault!("pack.no_original", path = path)),
        Replies::PLACE => Ok(yaml(json!(builtin::one::<Tutoring>().replies))),
        Scoring::PLACE => {
            let whole = json!(builtin::one::<Scoring>());
            Ok(yaml(
                builtin::one::<Restyling>().numbers.iter().map(|key| (key, whole[key].clone())).collect(),
            ))
        }
        _ => Ok(builtin::source(path).unwrap_or_default().to_owned()),
    }
}
