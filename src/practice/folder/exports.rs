//! The variables that one step hands to the next. A secret among them is never written down.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};

use crate::bundle::schema::track::Track;
use crate::run::Env;
use crate::screen;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Exports {
    /// Each variable's value, or `None` if it was unset.
    #[serde(rename = "exports")]
    plain: BTreeMap<String, Option<String>>,
    /// The key to the secret variables, which are kept only in this process's memory.
    #[serde(skip_serializing_if = "Option::is_none")]
    withheld: Option<u32>,
}

fn withheld() -> MutexGuard<'static, BTreeMap<u32, Env>> {
    static WITHHELD: Mutex<BTreeMap<u32, Env>> = Mutex::new(BTreeMap::new());
    WITHHELD.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Exports {
    /// How `now` differs from `base`.
    pub fn between(base: &Env, now: &Env, track: &Track) -> Self {
        let names = base.keys().chain(now.keys());
        let changed = names.filter(|name| base.get(*name) != now.get(*name) && *name != "OLDPWD");
        let (mut exports, mut secrets) = (Self::default(), Env::new());
        let written = serde_json::to_string(track).unwrap_or_default();
        for name in changed {
            match now.get(name) {
                Some(value) if is_secret(name, value, &written) => {
                    drop(secrets.insert(name.clone(), value.clone()))
                }
                value => drop(exports.plain.insert(name.clone(), value.cloned())),
            }
        }
        if !secrets.is_empty() {
            let key = getrandom::u32().unwrap_or_else(|_| fastrand::u32(..));
            withheld().insert(key, secrets);
            exports.withheld = Some(key);
        }
        exports
    }

    pub fn apply(&self, mut env: Env) -> Env {
        for (name, value) in &self.plain {
            match value {
                Some(value) => env.insert(name.clone(), value.clone()),
                None => env.remove(name),
            };
        }
        env.extend(self.withheld.and_then(|key| withheld().get(&key).cloned()).unwrap_or_default());
        env
    }
}

/// Whether a variable is kept off disk. One that the track mentions is judged more leniently, and is no
/// secret if the track also contains its value.
fn is_secret(name: &str, value: &str, track_json: &str) -> bool {
    let uses = ["NAME=", "$NAME", "${NAME", "env:NAME", r#""env":"NAME""#];
    let expected = uses.iter().any(|form| track_json.contains(&form.replace("NAME", name)));
    let escaped = serde_json::Value::from(value).to_string();
    let is_spelt_out = || escaped.get(1..escaped.len() - 1).is_some_and(|value| track_json.contains(value));
    screen::is_secret_variable(name, value, expected) && !(expected && is_spelt_out())
}
