//! Output schemas, derived from the views and reduced to what every client accepts.

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};

/// The schema of a view as it is serialised.
pub fn of<T: JsonSchema>() -> Value {
    let settings =
        SchemaSettings::draft07().for_serialize().with(|settings| settings.inline_subschemas = true);
    let mut schema = plain(settings.into_generator().into_root_schema_for::<T>().as_value());
    schema["properties"]["brief"] =
        json!({"type": "string", "description": "For you alone. Do not show it."});
    schema
}

/// The schema of [`Reply::card`](crate::mcp::area::Reply::card) for a view.
pub fn with_card<T: JsonSchema>() -> Value {
    let mut schema = of::<T>();
    schema["properties"]["card"] =
        json!({"type": "string", "description": "The result as Markdown, to show to the learner."});
    match schema["required"].as_array_mut() {
        Some(required) => required.push("card".into()),
        None => schema["required"] = json!(["card"]),
    }
    schema
}

/// Keeps shapes and drops the rest: references, formats, boolean schemas and arrays of types each
/// make some client refuse the whole tool list.
fn plain(schema: &Value) -> Value {
    if let Some(variants) = schema.get("oneOf").or(schema.get("anyOf")).and_then(Value::as_array)
        && schema.get("properties").is_none()
    {
        let mut variants: Vec<Value> = variants.iter().map(plain).collect();
        variants.dedup();
        return if let [only] = variants.as_slice() { only.clone() } else { json!({"anyOf": variants}) };
    }
    match schema.get("type") {
        Some(Value::Array(types)) => {
            json!({"anyOf": types.iter().map(|kind| shape(kind, schema)).collect::<Vec<_>>()})
        }
        Some(kind) => shape(kind, schema),
        // A view that contains itself.
        None => json!({"type": "object"}),
    }
}

fn shape(kind: &Value, schema: &Value) -> Value {
    let mut shape = json!({"type": kind});
    if kind == "array" {
        shape["items"] = plain(&schema["items"]);
    } else if let (true, Some(properties)) = (kind == "object", schema["properties"].as_object()) {
        shape["properties"] =
            properties.iter().map(|(key, value)| (key.clone(), plain(value))).collect::<Map<_, _>>().into();
        if let Some(required) = schema.get("required") {
            shape["required"] = required.clone();
        }
    }
    shape
}
