//! Small closed sets that several formats and the tools share.

use crate::bundle::report::Report;
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};
use std::collections::BTreeMap;

/// An enum that is written by name, and read in any letter case with ` `, `_` and `-` alike.
pub trait Named: Copy + 'static {
    const ALL: &'static [Self];

    fn name(self) -> &'static str;

    fn parse(text: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|value| fold(value.name()) == fold(text))
    }

    fn names() -> Vec<&'static str> {
        Self::ALL.iter().map(|value| value.name()).collect()
    }
}

/// The form in which two spellings of a name are compared.
pub fn fold(text: &str) -> String {
    text.trim().to_lowercase().replace([' ', '_'], "-")
}

pub fn deserialize_named<'de, T: Named, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    let text = String::deserialize(deserializer)?;
    T::parse(&text).ok_or_else(|| {
        let names = T::names().join("`, `");
        serde::de::Error::custom(format!("unknown value `{text}`, expected one of `{names}`"))
    })
}

/// Declares a [`Named`] enum with its serde and schema forms.
macro_rules! named {
    ($(#[$meta:meta])* $type:ident { $($(#[$variant_meta:meta])* $variant:ident = $name:literal),+ $(,)? }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, schemars::JsonSchema)]
        $(#[$meta])*
        pub enum $type {
            $($(#[$variant_meta])* #[serde(rename = $name)] $variant),+
        }

        impl $crate::bundle::schema::common::Named for $type {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),+
                }
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::bundle::schema::common::deserialize_named(deserializer)
            }
        }

        impl std::str::FromStr for $type {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                use $crate::bundle::schema::common::Named;
                Self::parse(text).ok_or_else(|| format!("use one of: {}", Self::names().join(", ")))
            }
        }
    };
}
pub(crate) use named;

/// Practice files: a path inside the practice folder, and the file's text.
/// A path that ends in `/` is an empty folder, and takes `""`.
pub type Files = BTreeMap<String, String>;
named! {
    #[derive(Default)]
    Level { #[default] Junior = "Junior", Mid = "Mid", Senior = "Senior" }
}

/// The heading that a track stands under. Any text will do.
#[derive(Clone, Debug, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(from = "String")]
#[schemars(with = "String", inline)]
pub struct Category(String);

impl Category {
    /// These exist whether or not a track is in them. The first is the default.
    pub const USUAL: [&str; 4] = ["Skill Based", "Role Based", "Absolute Beginners", "Best Practices"];
    const LONGEST: usize = 60;
}

impl Default for Category {
    fn default() -> Self {
        Self(Self::USUAL[0].to_owned())
    }
}

impl From<String> for Category {
    fn from(text: String) -> Self {
        let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
        match Self::USUAL.into_iter().find(|usual| line.is_empty() || fold(usual) == fold(&line)) {
            Some(usual) => Self(usual.to_owned()),
            None => Self(line.chars().take(Self::LONGEST).collect()),
        }
    }
}

impl PartialEq for Category {
    fn eq(&self, other: &Self) -> bool {
        fold(&self.0) == fold(&other.0)
    }
}

named! {
    /// The language that a command line is written in.
    #[derive(Default)]
    Shell { #[default] Posix = "posix", Powershell = "powershell" }
}

named! {
    /// How much a card says.
    #[derive(Default)]
    Mode { Drill = "drill", #[default] RideAlong = "ride-along", Focus = "focus" }
}

impl Mode {
    /// Reads a mode's name or one of its aliases.
    pub fn from_alias(text: &str) -> Option<Self> {
        match fold(text).as_str() {
            "full" | "interactive" | "lesson" => Some(Self::Drill),
            "ridealong" | "ride" | "ambient" => Some(Self::RideAlong),
            "quiet" | "silent" | "none" | "off" => Some(Self::Focus),
            name => Self::parse(name),
        }
    }
}

/// A page of a program's own manual.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Link {
    pub title: String,
    pub url: String,
}

/// Refuses a path that could lead out of the practice folder, on any system.
pub fn inside(path: &str, at: &str, report: &mut Report) {
    let escapes = path.is_empty()
        || path.starts_with('/')
        || path.contains(['\\', ':', '\0'])
        || path.split('/').any(|part| part == "..");
    if escapes {
        report.problem(
            at,
            format!("`{path}` is not a path inside the practice folder"),
            "write a relative path with `/`, and no `..`, `\\` or `:`",
        );
    }
}

/// A path that starts from the folder `dir`, as it is from the top of practice. A `..` that leads out is kept.
pub fn from_top(dir: &str, path: &str) -> String {
    if dir.is_empty() || path.is_empty() || path.starts_with('/') {
        return path.to_owned();
    }
    let mut parts: Vec<&str> = Vec::new();
    for part in dir.split('/').chain(path.split('/')).filter(|part| !["", "."].contains(part)) {
        match parts.last() {
            Some(last) if part == ".." && *last != ".." => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    let joined = if parts.is_empty() { ".".to_owned() } else { parts.join("/") };
    if path.ends_with('/') { joined + "/" } else { joined }
}

/// Lower-case words and numbers joined by `-`, starting with a letter.
pub fn is_slug(id: &str) -> bool {
    id.starts_with(|c: char| c.is_ascii_lowercase())
        && id.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-')
}
