//! What every kind of YAML file has in common.

use schemars::{JsonSchema, Schema};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::bundle::report::Report;
use crate::bundle::yaml;

/// One kind of YAML file. Listing it in `schema::kinds` has it validated, compiled and indexed.
pub trait Document: Serialize + DeserializeOwned + JsonSchema + Send + Sync + 'static {
    /// A folder (ending in `/`) whose YAML files are all of this kind, or the path of one file.
    const PLACE: &'static str;
    /// Whether a user's pack may supply files of this kind.
    const IN_PACKS: bool = false;

    /// The index keys under which `Library::find` returns this file without parsing the others.
    fn keys(&self) -> Vec<String> {
        Vec::new()
    }

    /// Reports the mistakes that deserialising cannot catch.
    fn check(&self, _report: &mut Report) {}
}

/// A checked document, as the bundle stores it.
pub struct Stored {
    pub json: String,
    pub keys: Vec<String>,
}

/// A [`Document`] type as a value.
pub struct Kind {
    pub place: &'static str,
    pub in_packs: bool,
    pub compile: fn(serde_yaml::Value, &mut Report) -> Option<Stored>,
    pub json_schema: fn() -> Schema,
}

impl Kind {
    pub fn of<T: Document>() -> Self {
        Self {
            place: T::PLACE,
            in_packs: T::IN_PACKS,
            compile: |value, report| {
                let document: T = yaml::typed(value, report)?;
                document.check(report);
                let json = serde_json::to_string(&document).ok()?;
                Some(Stored { json, keys: document.keys() })
            },
            json_schema: || schemars::schema_for!(T),
        }
    }

    /// Whether the file at `path` (relative, with `/`) is of this kind.
    pub fn claims(&self, path: &str) -> bool {
        let path = path.to_lowercase();
        let Some(stem) = path.strip_suffix(".yaml").or(path.strip_suffix(".yml")) else {
            return false;
        };
        match self.place.strip_suffix(".yaml") {
            Some(file) => stem == file,
            None => stem.starts_with(self.place),
        }
    }
}
