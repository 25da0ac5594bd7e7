//! The one error type. Its words are content, in `templates/faults/`.

use std::path::Path;
use std::{fmt, io};

use minijinja::value::Serde;
use serde::Serialize;
use serde_json::{Map, Value};

use crate::bundle::builtin;
pub use crate::bundle::schema::fault::Kind;
use crate::bundle::schema::fault::{Faults, Message};
use crate::sys::files::WriteError;
use crate::sys::text::visible;

pub type Result<T, E = Fault> = std::result::Result<T, E>;

/// Something that went wrong. It displays as its cause and its remedy.
#[derive(Clone, Debug)]
pub struct Fault {
    id: &'static str,
    facts: Box<Map<String, Value>>,
}

/// `fault!("area.what", name = value)` builds the [`Fault`] with that id.
macro_rules! fault {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::fault::Fault::new($id)$(.with(stringify!($name), &$value))*
    };
}
pub(crate) use fault;

impl Fault {
    pub fn new(id: &'static str) -> Self {
        Self { id, facts: Box::default() }
    }

    pub fn with<T: Serialize + ?Sized>(mut self, name: &str, value: &T) -> Self {
        self.facts.insert(name.to_owned(), serde_json::to_value(value).unwrap_or_default());
        self
    }

    pub fn reading(path: &Path, error: &io::Error) -> Self {
        fault!("io.read").about(path, error)
    }

    pub fn writing(path: &Path, error: &io::Error) -> Self {
        fault!("io.write").about(path, error)
    }

    fn about(self, path: &Path, error: &io::Error) -> Self {
        self.with("path", &path.to_string_lossy())
            .with("cause", &error.to_string())
            .with("kind", &format!("{:?}", error.kind()))
    }

    #[cfg(test)]
    pub fn id(&self) -> &'static str {
        self.id
    }

    pub fn kind(&self) -> Kind {
        self.message().map_or(Kind::Internal, |message| message.kind)
    }

    /// Whether the two have the same message, whatever their facts.
    pub fn is_like(&self, other: &Self) -> bool {
        self.id == other.id
    }

    /// Whether its template can be filled in from its facts.
    #[cfg(any(test, fuzzing))]
    pub fn has_words(&self) -> bool {
        !self.cause().starts_with(self.id) && !self.remedy().starts_with(self.id)
    }

    pub fn cause(&self) -> String {
        self.render(|message| &message.cause)
    }

    pub fn remedy(&self) -> String {
        self.render(|message| &message.remedy)
    }

    fn message(&self) -> Option<&'static Message> {
        builtin::find::<Faults>(self.id).next()?.0.get(self.id)
    }

    fn render(&self, part: fn(&Message) -> &String) -> String {
        let mut environment = minijinja::Environment::new();
        environment.set_undefined_behavior(minijinja::UndefinedBehavior::Strict);
        let text =
            self.message().and_then(|message| environment.render_str(part(message), Serde(&self.facts)).ok());
        let text = text.unwrap_or_else(|| format!("{} {:?}", self.id, self.facts));
        // Facts are users' text, and this is printed on terminals.
        visible(text.trim())
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.cause(), self.remedy())
    }
}

impl std::error::Error for Fault {}

impl From<WriteError> for Fault {
    fn from(WriteError(path, error): WriteError) -> Self {
        Self::writing(&path, &error)
    }
}
