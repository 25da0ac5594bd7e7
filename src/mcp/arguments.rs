//! Checks a call's arguments against their declaration, accepting what models really send.

use serde_json::{Map, Value};

use crate::bundle::schema::common::fold;
use crate::bundle::schema::interface::{Argument, ArgumentType, Tool};
use crate::fault::{Fault, Result, fault};

/// What to tell the model of arguments that the tool does not have. Empty if there are none.
pub fn unknown(name: &str, tool: &Tool, sent: &Map<String, Value>) -> Result<String> {
    let unknown = sent.keys().filter(|key| !tool.arguments.contains_key(*key)).take(10);
    let names: Vec<String> = unknown.map(|key| key.chars().take(60).collect()).collect();
    if names.is_empty() {
        return Ok(String::new());
    }
    let known: Vec<&String> = tool.arguments.keys().collect();
    crate::cards::render(
        "mcp/ignored.txt",
        &serde_json::json!({"tool": name, "names": names, "known": known}),
    )
}

/// Unknown arguments are dropped, and a null is the same as leaving one out.
pub fn check(tool: &Tool, mut sent: Map<String, Value>) -> Result<Map<String, Value>> {
    let mut checked = Map::new();
    for (name, argument) in &tool.arguments {
        let is_blank = |value: &Value| value.as_str().is_some_and(|text| text.trim().is_empty());
        let takes_blank = argument.kind == ArgumentType::String
            && argument.one_of.is_empty()
            && ((!argument.required && argument.default.is_none()) || argument.may_be_blank);
        let value =
            sent.shift_remove(name).filter(|value| !value.is_null() && (takes_blank || !is_blank(value)));
        let value = match value {
            Some(value) if argument.unchecked => Some(value),
            Some(value) => {
                Some(conform(argument, &value).ok_or_else(|| refusal(name, argument, Some(&value)))?)
            }
            None if argument.required => return Err(refusal(name, argument, None)),
            None => argument.default.clone(),
        };
        checked.extend(value.map(|value| (name.clone(), value)));
    }
    Ok(checked)
}

fn refusal(name: &str, argument: &Argument, sent: Option<&Value>) -> Fault {
    let sent = sent.map(|value| value.to_string().chars().take(80).collect::<String>());
    fault!("mcp.argument", name = name, argument = argument, sent = sent)
}

fn conform(argument: &Argument, value: &Value) -> Option<Value> {
    let mut value = coerce(argument.kind, value)?;
    if let (Some(kind), Value::Object(entries)) = (argument.values, &mut value) {
        for entry in entries.values_mut() {
            *entry = coerce(kind, entry)?;
        }
    }
    if !argument.one_of.is_empty() {
        let sent = fold(value.as_str()?);
        return argument
            .one_of
            .iter()
            .find(|choice| fold(choice) == sent)
            .map(|choice| choice.as_str().into());
    }
    let range = argument.min.unwrap_or(i64::MIN)..=argument.max.unwrap_or(i64::MAX);
    value.as_i64().is_none_or(|number| range.contains(&number)).then_some(value)
}

fn coerce(kind: ArgumentType, value: &Value) -> Option<Value> {
    match (kind, value) {
        (ArgumentType::String, Value::String(_))
        | (ArgumentType::Boolean, Value::Bool(_))
        | (ArgumentType::Object, Value::Object(_)) => Some(value.clone()),
        (ArgumentType::String, Value::Number(_) | Value::Bool(_)) => Some(value.to_string().into()),
        (ArgumentType::Integer, Value::Number(number)) => {
            let whole = number.as_f64().filter(|real| real.fract() == 0.0).map(|real| real as i64);
            number.as_i64().or(whole).map(Value::from)
        }
        (ArgumentType::Array, Value::Array(items)) => {
            items.iter().map(|item| coerce(ArgumentType::String, item)).collect()
        }
        (ArgumentType::Boolean, Value::String(text)) => {
            text.trim().to_lowercase().parse::<bool>().ok().map(Value::from)
        }
        (ArgumentType::Integer, Value::String(text)) if text.trim().starts_with('+') => {
            text.trim().parse::<i64>().ok().map(Value::from)
        }
        (_, Value::String(text)) => {
            coerce(kind, &serde_json::from_str::<Value>(text).ok().filter(|inner| !inner.is_string())?)
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn checked(sent: Value) -> Result<Value> {
        let tool = json!({"title": "", "description": "", "arguments": {
            "name": {"required": true},
            "limit": {"type": "integer", "min": 1, "max": 10, "default": 3},
            "dry": {"type": "boolean"},
            "category": {"one_of": ["Role Based"]},
            "tags": {"type": "array"},
            "scores": {"type": "object", "values": "integer"},
        }});
        check(&serde_json::from_value(tool).unwrap(), serde_json::from_value(sent).unwrap()).map(Value::from)
    }

    #[test]
    fn strings_stand_for_any_type() {
        let sent = json!({"name": 7, "limit": " 4 ", "dry": "TRUE", "category": "role_based", "tags": "[\"a\"]", "scores": "{\"git\":\"5\"}"});
        let meant = json!({"name": "7", "limit": 4, "dry": true, "category": "Role Based", "tags": ["a"], "scores": {"git": 5}});
        assert_eq!(checked(sent).unwrap(), meant);
    }

    #[test]
    fn null_blank_and_unknown_arguments_are_left_out() {
        let sent = json!({"name": "x", "limit": null, "category": "", "other": 1});
        assert_eq!(checked(sent).unwrap(), json!({"name": "x", "limit": 3}));
    }

    #[test]
    fn a_refusal_says_what_to_send() {
        for (sent, advice) in [
            (json!({"name": " "}), "Send `name` as a string that is not blank"),
            (json!({"name": "x", "limit": 11}), "a whole number from 1 to 10"),
            (json!({"name": "x", "limit": 1.5}), "a whole number from 1 to 10"),
            (json!({"name": "x", "dry": "maybe"}), "true or false"),
            (json!({"name": "x", "category": "Other"}), "one of: Role Based"),
        ] {
            let message = checked(sent).unwrap_err().to_string();
            assert!(message.contains(advice), "{message}");
        }
    }
}
