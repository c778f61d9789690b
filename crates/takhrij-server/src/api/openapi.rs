//! The OpenAPI document, made from the types of the questions and the answers.

use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};

use super::{INCOMPLETE, Route};
use crate::failure::Failure;

const REFUSALS: [(&str, &str); 6] = [
    ("400", "The request cannot be answered as it stands."),
    ("403", "The request came from another site, or for another host."),
    ("408", "The body came too slowly."),
    ("413", "The body is too large."),
    ("500", "The library cannot be read."),
    ("503", "The server is busy, or its library is not ready. See Retry-After."),
];

pub(super) fn document(routes: &[Route]) -> Value {
    let settings = SchemaSettings::draft2020_12().for_serialize();
    let mut schemas =
        (settings.with(|all| all.definitions_path = "/components/schemas".into())).into_generator();
    let content = |schema: Value| json!({"application/json": {"schema": schema}});
    let failure = content(schemas.subschema_for::<Failure>().into());
    let mut paths = Map::new();
    for Route { name, question, answer, takes_file, .. } in routes {
        let mut responses = json!({"200": {
            "description": "What the command writes under `--json`.",
            "headers": {INCOMPLETE: {
                "description": "The tier that was asked for, where the library lacks some of it.",
                "schema": {"type": "string"},
            }},
            "content": content(answer(&mut schemas).into()),
        }});
        for (status, description) in REFUSALS {
            responses[status] = json!({"description": description, "content": failure});
        }
        let operation = |method: &str| {
            json!({
                "operationId": format!("{method}_{}", name.replace('/', "_")),
                "description": question["description"],
                "responses": responses,
            })
        };
        let (mut get, mut post) = (operation("get"), operation("post"));
        let operations = if *takes_file {
            post["parameters"] = parameters(question);
            post["requestBody"] =
                json!({"required": true, "content": {"application/octet-stream": {}}});
            json!({"post": post})
        } else {
            get["parameters"] = parameters(question);
            post["requestBody"] = json!({"required": true, "content": content(question.clone())});
            json!({"get": get, "post": post})
        };
        paths.insert(format!("/api/{name}"), operations);
    }
    json!({
        "openapi": "3.1.0",
        "info": {
            "title": "takhrij",
            "version": env!("CARGO_PKG_VERSION"),
            "description": "Traces a hadith to its sources. It reports what the books say, and never rules on authenticity.",
        },
        "paths": paths,
        "components": {"schemas": schemas.take_definitions(true)},
    })
}

fn parameters(question: &Value) -> Value {
    let required = question["required"].as_array();
    let parameter = |(name, schema): (&String, &Value)| {
        json!({
            "name": name,
            "in": "query",
            "description": schema["description"],
            "required": required.is_some_and(|required| required.contains(&json!(name))),
            "schema": schema,
        })
    };
    question["properties"].as_object().into_iter().flatten().map(parameter).collect()
}
