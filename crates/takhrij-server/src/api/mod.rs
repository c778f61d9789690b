//! `/api/`: every read-only command, with the JSON of `--json`.

mod openapi;

use std::sync::LazyLock;

use axum::Json;
use axum::http::Method;
use axum::response::{AppendHeaders, IntoResponse, Response};
use schemars::{Schema, SchemaGenerator};
use serde_json::{Map, Value};

use crate::failure::{Failure, Result};
use crate::http::{Methods, Request};
use crate::questions::{self, Question, schema_of, type_of};
use crate::shelf::Books;

const INCOMPLETE: &str = "takhrij-incomplete-tier";

type Fields = Map<String, Value>;

struct Route {
    name: &'static str,
    question: Value,
    answer: fn(&mut SchemaGenerator) -> Schema,
    takes_file: bool,
    run: fn(&Value, &Request, &Books) -> Result<Response>,
}

fn route<Q: Question>() -> Route {
    Route {
        name: Q::NAME,
        question: schema_of::<Q>(),
        answer: SchemaGenerator::subschema_for::<Q::Answer>,
        takes_file: Q::TAKES_FILE,
        run: |schema, request, books| {
            let mut fields = typed(schema, &request.query)?;
            if request.head.method == Method::POST && !Q::TAKES_FILE {
                fields.extend(object(&request.body)?);
            }
            let question = questions::read::<Q>(schema, fields)?.with_file(&request.body);
            Ok(Json(question.ask(books)?).into_response())
        },
    }
}

static ROUTES: LazyLock<Vec<Route>> = LazyLock::new(|| {
    vec![
        route::<questions::Trace>(),
        route::<questions::Audit>(),
        route::<questions::AuditFile>(),
        route::<questions::Cite>(),
        route::<questions::Parallels>(),
        route::<questions::Footnote>(),
        route::<questions::Chain>(),
        route::<questions::Compare>(),
        route::<questions::Graph>(),
        route::<questions::Narrator>(),
        route::<questions::Search>(),
        route::<questions::Show>(),
        route::<questions::ListWorks>(),
        route::<questions::ShowWork>(),
        route::<questions::Verify>(),
    ]
});

const DESCRIPTION: [&str; 2] = ["", "openapi.json"];

fn find(name: &str) -> Result<&'static Route> {
    let route = ROUTES.iter().find(|route| route.name == name);
    route.ok_or_else(|| Failure::missing("there is no such command; /api/openapi.json lists them"))
}

pub(crate) fn methods(name: &str) -> Result<Methods> {
    if DESCRIPTION.contains(&name) {
        return Ok(Methods::Get);
    }
    Ok(if find(name)?.takes_file { Methods::Post } else { Methods::Both })
}

/// `name` is the path after `/api/`.
pub(crate) fn answer(name: &str, request: &Request, books: &Books) -> Result<Response> {
    if DESCRIPTION.contains(&name) {
        return Ok(Json(openapi::document(&ROUTES)).into_response());
    }
    let route = find(name)?;
    // A header, since some answers are arrays.
    let tier = serde_json::to_value(books.incomplete().map(|incomplete| incomplete.tier))?;
    let header = AppendHeaders(tier.as_str().map(|tier| (INCOMPLETE, tier)));
    Ok((header, (route.run)(&route.question, request, books)?).into_response())
}

/// The type is not looked at, since `curl -d` names the wrong one.
fn object(body: &[u8]) -> Result<Fields> {
    let body = body.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(body);
    match serde_json::from_slice(body) {
        _ if body.is_empty() => Ok(Fields::new()),
        Ok(Value::Object(fields)) => Ok(fields),
        Ok(_) => Err(Failure::input("the body must be a JSON object, as {\"text\": \"...\"}")),
        Err(error) => Err(Failure::input(format!("the body is not JSON: {error}"))),
    }
}

/// A query string's pairs, with the types that `schema` gives them. A list repeats its name.
pub(crate) fn typed(schema: &Value, pairs: &[(String, String)]) -> Result<Fields> {
    let mut fields = Fields::new();
    for (name, text) in pairs {
        let value = |field: &Value| match type_of(field) {
            "integer" | "boolean" => text.parse().unwrap_or_else(|_| Value::from(&**text)),
            _ => Value::from(&**text),
        };
        let field = &schema["properties"][name];
        if type_of(field) == "array" {
            let list = fields.entry(name).or_insert(Value::Array(Vec::new())).as_array_mut();
            list.into_iter().for_each(|list| list.push(value(&field["items"])));
        } else if fields.insert(name.clone(), value(field)).is_some() {
            return Err(Failure::input(format!("`{name}` is given twice")));
        }
    }
    Ok(fields)
}
