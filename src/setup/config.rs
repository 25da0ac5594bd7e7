//! A client's settings, edited in place so that comments, order and layout stay.

use std::fmt;
use std::path::Path;

use jsonc_parser::cst::{CstInputValue, CstNode, CstObject, CstRootNode};
use jsonc_parser::tokens::Token;
use jsonc_parser::{ParseOptions, Scanner};
use serde_json::Value;
use toml_edit::{DocumentMut, InlineTable, Item, Table, TableLike};

use crate::fault::{Fault, Result, fault};
use crate::setup::file::File;
use crate::setup::folds::Folds;
use crate::sys::paths::shown;

const MAX_DEPTH: i32 = 64;

/// Comments and trailing commas are usual in these files. Anything looser is a mistake in them.
const JSONC: ParseOptions = ParseOptions {
    allow_comments: true,
    allow_trailing_commas: true,
    allow_loose_object_property_names: false,
    allow_missing_commas: false,
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

pub enum Config {
    Json(CstRootNode, Folds),
    Toml(DocumentMut),
}

impl fmt::Display for Config {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Json(root, folds) => folds.write_unfolded(&root.to_string(), f),
            Self::Toml(document) => document.fmt(f),
        }
    }
}

/// Keys from the top of the file. In JSON, a number is a place in a list.
type Keys<'a> = &'a [&'a str];

impl Config {
    /// A missing file reads as an empty one.
    pub fn read(path: &Path) -> Result<Self> {
        Self::parse(path, &File::read(path.to_owned())?.text.unwrap_or_default())
    }

    pub fn parse(path: &Path, text: &str) -> Result<Self> {
        let unreadable = |cause: String| fault!("setup.unparsed", path = shown(path), cause = cause);
        if path.extension().is_some_and(|extension| extension == "toml") {
            return text.parse().map(Self::Toml).map_err(|error: toml_edit::TomlError| {
                let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
                unreadable(format!("{} on line {}", error.message(), before.matches('\n').count() + 1))
            });
        }
        if nests_too_deeply(text) {
            return Err(fault!("setup.too_deep", path = shown(path), limit = MAX_DEPTH));
        }
        let (folded, folds) = Folds::of(text);
        let root = CstRootNode::parse(&folded, &JSONC).map_err(|error| {
            // Only the whole text gives a mistake its true line.
            unreadable(CstRootNode::parse(text, &JSONC).err().unwrap_or(error).to_string())
        })?;
        match root.value() {
            Some(value) if value.as_object().is_none() => Err(misshapen(&[]).with("path", &shown(path))),
            _ => Ok(Self::Json(root, folds)),
        }
    }

    /// What is at `keys`, or null.
    pub fn get(&self, keys: Keys) -> Value {
        let mut value = self.outline(keys);
        if let Self::Json(_, folds) = self {
            folds.unfold(&mut value);
        }
        value
    }

    /// As [`Self::get`], but a large value that holds no server and no hook is only a stand-in.
    pub fn outline(&self, keys: Keys) -> Value {
        match self {
            Self::Json(root, _) => node(root, keys).and_then(|node| node.to_serde_value()),
            Self::Toml(document) => {
                keys.iter().try_fold(document.as_item(), |item, key| item.get(key)).map(from_toml)
            }
        }
        .unwrap_or_default()
    }

    /// Sets `key` in the table at `keys`, which is made if need be.
    pub fn set(&mut self, keys: Keys, key: &str, value: &Value) -> Result<()> {
        if self.get(&[keys, &[key]].concat()) == *value {
            return Ok(());
        }
        match self {
            Self::Json(root, _) => {
                let object = object(root, keys)?;
                match object.get(key) {
                    Some(property) => property.set_value(to_cst(value)),
                    None => _ = object.append(key, to_cst(value)),
                }
            }
            Self::Toml(document) => set_toml(table(document, keys)?, key, value),
        }
        Ok(())
    }

    /// Adds to the JSON list that `key` holds in the table at `keys`.
    pub fn push(&mut self, keys: Keys, key: &str, value: &Value) -> Result<()> {
        let list = match self {
            Self::Json(root, _) => object(root, keys)?.array_value_or_create(key),
            Self::Toml(_) => None,
        };
        list.ok_or_else(|| misshapen(&[keys, &[key]].concat()))?.append(to_cst(value));
        Ok(())
    }

    pub fn remove(&mut self, keys: Keys) {
        match self {
            Self::Json(root, _) => {
                let Some(node) = node(root, keys) else { return };
                match node.parent().and_then(|parent| parent.as_object_prop()) {
                    Some(property) => property.remove(),
                    None => node.remove(),
                }
            }
            Self::Toml(document) => {
                let Some((key, parents)) = keys.split_last() else { return };
                if let Some(removed) = table(document, parents).ok().and_then(|table| table.remove(key)) {
                    keep_comments(document, &removed);
                }
            }
        }
    }

    /// Removes a table or a list that holds nothing, not even a comment.
    pub fn prune(&mut self, keys: Keys) {
        let hollow = |node: CstNode| node.children().iter().all(|it| !it.is_comment());
        let bare = match &*self {
            Self::Json(root, _) => node(root, keys).is_some_and(hollow),
            Self::Toml(_) => false,
        };
        let value = self.get(keys);
        if bare && (value == Value::Array(Vec::new()) || value == Value::Object(Default::default())) {
            self.remove(keys);
        }
    }
}

/// The parser recurses, and its own limit is more than a stack holds.
fn nests_too_deeply(text: &str) -> bool {
    let (mut scanner, mut depth) = (Scanner::new(text, &Default::default()), 0);
    while let Ok(Some(token)) = scanner.scan() {
        match token {
            Token::OpenBrace | Token::OpenBracket if depth == MAX_DEPTH => return true,
            Token::OpenBrace | Token::OpenBracket => depth += 1,
            Token::CloseBrace | Token::CloseBracket => depth -= 1,
            _ => {}
        }
    }
    false
}

fn misshapen(keys: Keys) -> Fault {
    fault!("setup.misshapen", key = keys.join("."))
}

fn node(root: &CstRootNode, keys: Keys) -> Option<CstNode> {
    keys.iter().try_fold(root.value()?, |node, key| match node.as_array() {
        Some(list) => list.elements().into_iter().nth(key.parse().ok()?),
        None => node.as_object()?.get(key)?.value(),
    })
}

fn object(root: &CstRootNode, keys: Keys) -> Result<CstObject> {
    let step = |node: CstNode, key: &&str| {
        let Some(object) = node.as_object() else {
            return node.as_array()?.elements().into_iter().nth(key.parse().ok()?);
        };
        // With a key written twice, the client would read one and this would edit the other.
        let named = object.properties().into_iter().filter(|it| it.decoded_name().as_deref() == Some(key));
        match named.count() {
            0 => object.append(key, CstInputValue::Object(Vec::new())).value(),
            1 => object.get(key)?.value(),
            _ => None,
        }
    };
    let found = keys.iter().try_fold(CstNode::from(root.object_value_or_set()), step);
    found.and_then(|node| node.as_object()).ok_or_else(|| misshapen(keys))
}

fn to_cst(value: &Value) -> CstInputValue {
    match value {
        Value::Null => CstInputValue::Null,
        Value::Bool(truth) => CstInputValue::Bool(*truth),
        Value::Number(number) => CstInputValue::Number(number.to_string()),
        Value::String(text) => CstInputValue::String(text.clone()),
        Value::Array(items) => CstInputValue::Array(items.iter().map(to_cst).collect()),
        Value::Object(fields) => {
            CstInputValue::Object(fields.iter().map(|(key, value)| (key.clone(), to_cst(value))).collect())
        }
    }
}

fn table<'a>(document: &'a mut DocumentMut, keys: Keys) -> Result<&'a mut dyn TableLike> {
    keys.iter().try_fold(document.as_table_mut() as &mut dyn TableLike, |table, key| {
        if !table.contains_key(key) {
            let mut heading = Table::new();
            heading.set_implicit(true);
            table.insert(key, Item::Table(heading));
        }
        table.get_mut(key).and_then(Item::as_table_like_mut).ok_or_else(|| misshapen(keys))
    })
}

fn set_toml(table: &mut dyn TableLike, key: &str, value: &Value) {
    let mut new = to_toml(value);
    match (table.get_mut(key), &mut new) {
        (Some(Item::Value(old)), _) => {
            *new.decor_mut() = old.decor().clone();
            *old = new;
        }
        (old, toml_edit::Value::InlineTable(fields)) => {
            let mut section = std::mem::take(fields).into_table();
            if let Some(Item::Table(old)) = old {
                *section.decor_mut() = old.decor().clone();
                section.set_position(old.position());
            }
            table.insert(key, Item::Table(section));
        }
        _ => _ = table.insert(key, Item::Value(new)),
    }
}

/// toml_edit counts the comments above a heading as part of its table, though they may be about
/// what came before. They move to the end of the file.
fn keep_comments(document: &mut DocumentMut, removed: &Item) {
    let above = removed.as_table().and_then(|table| table.decor().prefix()?.as_str());
    if let Some(above) = above.filter(|above| above.contains('#')) {
        let trailing = format!("{}\n{}", above.trim_end(), document.trailing().as_str().unwrap_or_default());
        document.set_trailing(trailing);
    }
}

/// An entry holds only text, lists and tables.
fn to_toml(value: &Value) -> toml_edit::Value {
    match value {
        Value::Array(items) => items.iter().map(to_toml).collect(),
        Value::Object(fields) => {
            fields.iter().map(|(key, it)| (key, to_toml(it))).collect::<InlineTable>().into()
        }
        other => other.as_str().unwrap_or_default().into(),
    }
}

fn from_toml(item: &Item) -> Value {
    if let Some(table) = item.as_table_like() {
        return table.iter().map(|(key, item)| (key, from_toml(item))).collect();
    }
    match item.as_array() {
        Some(items) => items.iter().filter_map(toml_edit::Value::as_str).collect(),
        None => item.as_str().map_or_else(|| item.to_string().trim().into(), Value::from),
    }
}
