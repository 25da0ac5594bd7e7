//! Questions that a client's model wrote for programs that the bank lacks, kept in a file.

use std::io::ErrorKind;
use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::bundle::schema::common::{Level, Named};
use crate::bundle::schema::question::Question;
use crate::bundle::schema::rubric::Written;
use crate::fault::{Fault, Result};
use crate::learner::Profile;
use crate::sys::{clock, files, text};
use crate::tutor::Host;
use crate::tutor::quiz::{Picked, Quiz};
use crate::{cards, store};

const FILE: &str = "generated-quizzes.json";
const MAX_BYTES: u64 = 4 << 20;
const MAX_KEPT: usize = 300;
const MAX_PER_BIN: usize = 6;
const TIME_TO_WRITE: Duration = Duration::from_secs(30);

/// The JSON object in a model's reply, whatever surrounds it.
pub fn object_in<T: DeserializeOwned>(reply: &str) -> Option<T> {
    serde_json::Deserializer::from_str(&reply[reply.find('{')?..]).into_iter().next()?.ok()
}

/// `gen:<bin>:<FNV-1a-32 of the question's UTF-16, in base 36>`, which saved reviews refer to.
fn id_of(bin: &str, question: &str) -> String {
    let mut hash = question
        .encode_utf16()
        .fold(0x811C_9DC5_u32, |hash, unit| (hash ^ u32::from(unit)).wrapping_mul(0x0100_0193));
    let mut digits = String::new();
    while hash > 0 || digits.is_empty() {
        digits.insert(0, char::from_digit(hash % 36, 36).unwrap_or('0'));
        hash /= 36;
    }
    format!("gen:{bin}:{digits}")
}

/// The file can be edited, so every entry is validated whenever it is read.
fn question_of(entry: &Value) -> Option<Question> {
    let level = entry["level"].as_str().and_then(Level::parse).unwrap_or_default();
    Written::deserialize(entry).ok()?.validate(entry["id"].as_str()?, level).ok()
}

impl Quiz {
    /// `None` if the file exists and cannot be read.
    fn generated(&self) -> Option<Vec<Value>> {
        match text::read(&self.home.path().join(FILE), MAX_BYTES) {
            Err(error) if error.kind() == ErrorKind::NotFound => Some(Vec::new()),
            read => serde_json::from_str(&read.ok()?).ok(),
        }
    }

    pub(super) fn generated_for(&self, bin: &str) -> Vec<Question> {
        let is_about =
            |entry: &&Value| entry["bins"].as_array().is_some_and(|bins| bins.iter().any(|each| each == bin));
        self.generated().unwrap_or_default().iter().filter(is_about).filter_map(question_of).collect()
    }

    pub(super) fn find_generated(&self, id: &str) -> Option<Picked> {
        let bin = id.strip_prefix("gen:")?.rsplit_once(':')?.0.to_owned();
        let question = self.generated()?.iter().filter(|entry| entry["id"] == id).find_map(question_of)?;
        Some(Picked { question, bin })
    }

    /// Asks the host's model for a question on `bin`, unless one is waiting or there are enough.
    /// The model is told the program's name, and not the line, which may hold a secret.
    pub(in crate::tutor) fn commission_question(
        &self,
        host: &dyn Host,
        profile: &Profile,
        bin: &str,
    ) -> Result<()> {
        let known = self.generated_for(bin);
        if known.len() >= MAX_PER_BIN
            || known.iter().any(|question| !profile.recent_quiz_ids.contains(&question.id))
        {
            return Ok(());
        }
        let level = profile.settings.skill_level;
        let earlier: Vec<&String> = known.iter().map(|question| &question.question).collect();
        let prompt = cards::render(
            "prompts/write-question.md",
            &json!({"bin": bin, "level": level, "earlier": earlier}),
        )?;
        let Some(reply) = host.sample(&prompt, TIME_TO_WRITE)?.and_then(|reply| object_in::<Value>(&reply))
        else {
            return Ok(());
        };
        let Ok(written) = Written::deserialize(&reply) else {
            return Ok(());
        };
        let mut entry = json!(written);
        entry["level"] = json!(reply["level"].as_str().and_then(Level::parse).unwrap_or(level));
        entry["bins"] = json!([bin]);
        entry["id"] = id_of(bin, &written.question).into();
        if question_of(&entry).is_some() && crate::screen::mask_secrets(bin) == bin {
            // A question that cannot be kept is simply not asked; the save that follows reports the disk.
            let _ = self.keep(entry);
        }
        Ok(())
    }

    fn keep(&self, entry: Value) -> Result<()> {
        let _lock = store::Lock::take(self.home.path())?;
        let path = self.home.path().join(FILE);
        let mut entries = match self.generated() {
            Some(entries) => entries,
            None => {
                let aside = files::spare_name(&path, "damaged", clock::now());
                std::fs::rename(&path, &aside).map_err(|error| Fault::writing(&aside, &error))?;
                Vec::new()
            }
        };
        entries.retain(|kept| kept["id"] != entry["id"]);
        entries.push(entry);
        entries.drain(..entries.len().saturating_sub(MAX_KEPT));
        Ok(files::write_atomic(&path, format!("{:#}\n", Value::from(entries)).as_bytes())?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_is_the_published_hash_in_base_36() {
        // FNV-1a-32 of "foobar" is 0xbf9cf968.
        assert_eq!(
            u32::from_str_radix(id_of("tar", "foobar").strip_prefix("gen:tar:").unwrap(), 36),
            Ok(0xbf9c_f968)
        );
    }

    #[test]
    fn json_is_found_inside_a_fence() {
        assert_eq!(object_in::<Value>("Sure:\n```json\n{\"a\": \"}\"}\n```"), Some(json!({"a": "}"})));
    }
}
