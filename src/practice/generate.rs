//! Fills in a drill's or a track's templates from a seed.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use indexmap::IndexMap;
use minijinja::{Environment, Error, ErrorKind, UndefinedBehavior, Value};

use crate::bundle::builtin;
use crate::bundle::schema::common::Files;
use crate::bundle::schema::drill::Generators;
use crate::bundle::schema::generated::template_source;
use crate::sys::locked;

const FUEL: u64 = 2_000_000;
const MOST_DRAWN: usize = 10_000;
const MOST_FILES: usize = 2000;
const IMPORT: &str = r#"{% import "make" as make %}"#;

/// SplitMix64, which no system or release of a crate changes.
struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: u64) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        (mixed ^ (mixed >> 31)).checked_rem(limit).unwrap_or(0)
    }

    fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).rev().for_each(|at| items.swap(at, self.below(at as u64 + 1) as usize));
    }
}

/// Deals each entry of a list once before any comes again.
struct Deck {
    entries: Vec<&'static str>,
    dealt: usize,
}

impl Deck {
    fn deal(&mut self, dice: &mut Dice) -> &'static str {
        if self.dealt >= self.entries.len() {
            self.dealt = 0;
        }
        let drawn = self.dealt + dice.below((self.entries.len() - self.dealt) as u64) as usize;
        self.dealt += 1;
        if drawn < self.entries.len() {
            self.entries.swap(self.dealt - 1, drawn);
        }
        self.entries.get(self.dealt - 1).copied().unwrap_or_default()
    }
}

struct Table {
    dice: Dice,
    /// Words and names.
    decks: [Deck; 2],
}

pub struct Generator {
    environment: Environment<'static>,
    table: Arc<Mutex<Table>>,
    values: BTreeMap<String, Value>,
}

/// A seed of its own for each name.
pub fn mixed(seed: u64, name: &str) -> u64 {
    name.bytes().fold(seed, |mixed, byte| mixed.wrapping_mul(31).wrapping_add(byte.into()))
}

impl Generator {
    pub fn new(seed: u64) -> Result<Self, Error> {
        let lists = builtin::one::<Generators>();
        let decks = [&lists.words, &lists.names]
            .map(|list| Deck { entries: list.iter().map(String::as_str).collect(), dealt: 0 });
        let (table, mut environment) =
            (Arc::new(Mutex::new(Table { dice: Dice(seed), decks })), Environment::new());
        environment.set_undefined_behavior(UndefinedBehavior::Strict);
        environment.set_fuel(Some(FUEL));
        let mut syntax = minijinja::syntax::SyntaxConfig::builder();
        environment
            .set_syntax(syntax.trim_blocks(true).lstrip_blocks(true).keep_trailing_newline(true).build()?);
        environment.set_loader(|name| Ok((name == "make").then(|| lists.macros.clone())));
        install(&mut environment, &table);
        Ok(Self { environment, table, values: BTreeMap::new() })
    }

    /// Goes on with other luck. No word or name that has been drawn so far is drawn again.
    pub fn reseed(&self, seed: u64) {
        let table = &mut *locked(&self.table);
        table.dice = Dice(seed);
        for deck in &mut table.decks {
            deck.entries.drain(..std::mem::take(&mut deck.dealt));
        }
    }

    pub fn define(&mut self, expressions: &IndexMap<String, String>) -> Result<(), Error> {
        for (name, expression) in expressions {
            let json = self.render(&format!("{{{{ ({expression}) | tojson }}}}"))?;
            let value: serde_json::Value = serde_json::from_str(&json).unwrap_or_default();
            self.values.insert(name.clone(), Value::from(minijinja::value::Serde(value)));
        }
        Ok(())
    }

    pub fn render(&self, text: &str) -> Result<String, Error> {
        if !text.contains("{{") && !text.contains("{%") {
            return Ok(text.to_owned());
        }
        let source = format!("{}{}", if text.contains("make.") { IMPORT } else { "" }, template_source(text));
        self.environment.render_str(&source, Value::from(self.values.clone()))
    }

    pub fn files(&mut self, templates: &IndexMap<String, String>) -> Result<Files, Error> {
        let mut files = Files::new();
        for (paths, text) in templates {
            for path in self.render(paths)?.lines().filter(|path| !path.trim().is_empty()) {
                self.values.insert("path".to_owned(), path.into());
                files.insert(path.to_owned(), self.render(text)?);
                if files.len() > MOST_FILES {
                    return Err(Error::new(
                        ErrorKind::InvalidOperation,
                        format!("there are over {MOST_FILES} files"),
                    ));
                }
            }
        }
        Ok(files)
    }

    /// Renders every text in a document, and the paths and texts of any `files` in it.
    pub fn fill(&mut self, value: &mut serde_json::Value) -> Result<(), Error> {
        match value {
            serde_json::Value::String(text) => *text = self.render(text)?,
            serde_json::Value::Array(items) => items.iter_mut().try_for_each(|item| self.fill(item))?,
            serde_json::Value::Object(fields) => {
                for (key, field) in fields {
                    match serde_json::from_value(field.clone())
                        .ok()
                        .filter(|_| key == "files" || key == "modes")
                    {
                        Some(templates) => *field = serde_json::json!(self.files(&templates)?),
                        None => self.fill(field)?,
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }
}

fn install(environment: &mut Environment<'static>, table: &Arc<Mutex<Table>>) {
    for (deck, [one, many]) in [["word", "words"], ["name", "names"]].into_iter().enumerate() {
        let table = Arc::clone(table);
        let deal = move || {
            let Table { dice, decks } = &mut *locked(&table);
            decks[deck].deal(dice).to_owned()
        };
        environment.add_function(one, deal.clone());
        environment.add_function(many, move |count: usize| {
            (0..count.min(MOST_DRAWN)).map(|_| deal()).collect::<Vec<_>>()
        });
    }
    let shared = Arc::clone(table);
    let below = move |limit: u64| locked(&shared).dice.below(limit);
    let (for_number, for_chance) = (below.clone(), below.clone());
    environment.add_function("number", move |low: i64, high: i64| {
        low.saturating_add_unsigned(for_number(high.abs_diff(low).saturating_add(1)))
    });
    environment.add_function("chance", move |percent: u64| for_chance(100) < percent);
    environment.add_function("pick", move |list: Value| match list.len() {
        Some(length @ 1..) => list.get_item_by_index(below(length as u64) as usize),
        _ => Err(Error::new(ErrorKind::InvalidOperation, "`pick` needs a list with something in it")),
    });
    let table = Arc::clone(table);
    environment.add_function("shuffle", move |list: Value| {
        let mut items: Vec<Value> = list.try_iter()?.take(MOST_DRAWN).collect();
        locked(&table).dice.shuffle(&mut items);
        Ok::<_, Error>(items)
    });
}
