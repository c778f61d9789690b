//! Reading a question from the fields of a JSON object.

use serde_json::{Map, Value};

use super::typed::Question;
use crate::error::{Error, Result};

/// Reads a question, and names the field that is wrong. serde cannot refuse unknown fields beside
/// flattened ones, so `schema` does.
pub fn read<Q: Question>(schema: &Value, fields: Map<String, Value>) -> Result<Q> {
    let known = schema["properties"].as_object();
    for (name, value) in &fields {
        let Some(field) = known.and_then(|known| known.get(name)) else {
            let names: Vec<&str> = known.into_iter().flatten().map(|field| &**field.0).collect();
            let takes = if names.is_empty() { "none".into() } else { names.join(", ") };
            return Err(Error::Input(format!("there is no field `{name}`; it takes {takes}")));
        };
        let (fits, wanted) = match type_of(field) {
            "integer" => (value.is_u64(), "a whole number"),
            "boolean" => (value.is_boolean(), "true or false"),
            "array" => (value.is_array(), "a list"),
            _ => (value.is_string(), "a string"),
        };
        if !fits && !value.is_null() {
            return Err(Error::Input(format!("`{name}` must be {wanted}")));
        }
    }
    serde_json::from_value(fields.into()).map_err(|error| Error::Input(error.to_string()))
}

/// A field's JSON type, null aside.
pub fn type_of(field: &Value) -> &str {
    field["type"].as_str().or(field["type"][0].as_str()).unwrap_or_default()
}

/// The schema of a question's fields, with nothing left to references.
pub fn schema_of<Q: Question>() -> Value {
    let settings = schemars::generate::SchemaSettings::draft2020_12().with(|settings| {
        (settings.inline_subschemas, settings.meta_schema) = (true, None);
    });
    let mut schema = settings.into_generator().into_root_schema_for::<Q>().to_value();
    schema["additionalProperties"] = false.into();
    schema
}
