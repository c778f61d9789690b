//! The tools, and the library that they are answered from.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::OnceLock;

use serde_json::{Map, Value, json};
use takhrij::{Library, Stop};
use takhrij_messages::{Locale, say};

use super::compact::{self, Compact};
use crate::failure::Result;
use crate::librarian::Librarian;
use crate::questions::{self, Question, schema_of};
use crate::shelf::Books;

struct Tool {
    name: &'static str,
    question: Value,
    run: fn(&Value, Map<String, Value>, &Books) -> Result<Value>,
}

fn tool<Q: Compact>() -> Tool {
    Tool {
        name: <Q as Question>::NAME,
        question: schema_of::<Q>(),
        run: |schema, fields, books| questions::read::<Q>(schema, fields)?.compact(books),
    }
}

pub(super) struct Tools<'a> {
    all: Vec<Tool>,
    librarian: &'a dyn Librarian,
    library: OnceLock<Library>,
}

impl<'a> Tools<'a> {
    pub(super) fn new(librarian: &'a dyn Librarian) -> Self {
        let all = vec![
            tool::<questions::Trace>(),
            tool::<questions::Audit>(),
            tool::<questions::Show>(),
            tool::<questions::Search>(),
            tool::<questions::Parallels>(),
            tool::<questions::Footnote>(),
            tool::<questions::Chain>(),
            tool::<questions::Narrator>(),
        ];
        Self { all, librarian, library: OnceLock::new() }
    }

    pub(super) fn list(&self) -> Value {
        self.all.iter().map(describe).collect()
    }

    /// A failure is a result too, so that the assistant reads it and can mend its call.
    pub(super) fn call(&self, parameters: &Value, stop: &Stop) -> Option<Value> {
        let tool = self.all.iter().find(|tool| parameters["name"] == tool.name)?;
        let fields = parameters["arguments"].as_object().cloned().unwrap_or_default();
        let answer = catch_unwind(AssertUnwindSafe(|| self.run(tool, fields, stop)));
        let content = |text: String| json!([{"type": "text", "text": text}]);
        Some(match answer.unwrap_or_else(|_| Err(say!(Locale::API, request_failed))) {
            Ok(answer) => {
                json!({"content": content(compact::written(&answer)), "structuredContent": answer})
            }
            Err(cause) => json!({"content": content(cause), "isError": true}),
        })
    }

    fn run(&self, tool: &Tool, fields: Map<String, Value>, stop: &Stop) -> Result<Value, String> {
        if self.library.get().is_none() {
            let _ = self.library.set(self.librarian.open()?);
        }
        let open = self.library.get().map(|library| library.until(stop));
        let books =
            Books { open, stop: stop.clone(), locale: Locale::API, librarian: self.librarian };
        let answer = (tool.run)(&tool.question, fields, &books).map_err(|failure| failure.error)?;
        let mut answer = compact::pruned(answer);
        if let Some((fields, tier)) = answer.as_object_mut().zip(books.incomplete()) {
            fields.insert("library".into(), tier.sentence().into());
        }
        Ok(answer)
    }
}

fn describe(Tool { name, question, .. }: &Tool) -> Value {
    json!({
        "name": name,
        "description": question["description"].as_str().map(|text| text.replace('\n', " ")),
        "inputSchema": question,
        "annotations": {"readOnlyHint": true, "openWorldHint": false},
    })
}
