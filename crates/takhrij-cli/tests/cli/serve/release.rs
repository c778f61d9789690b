//! All that the last release offered to programs is still there: flags, routes, tools and fields.
//!
//! `release.txt` is what this test found in the release's executable, a fact to a line. The test
//! leaves the same list for today's in `target/tmp/offered.txt`, to be copied at the next release.

use std::collections::BTreeSet;
use std::fs;

use serde_json::{Value, json};

use super::client::{Served, encoded};
use crate::support::Sandbox;
use crate::support::books::{GARDEN, HARBOUR, HARBOUR_WORDS};

#[derive(Default)]
struct Offered(BTreeSet<String>);

fn members(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

impl Offered {
    fn add(&mut self, fact: String) {
        self.0.insert(fact);
    }

    /// From the help of `command` and of those under it.
    fn flags(&mut self, sandbox: &Sandbox, command: &[&str]) {
        let help = sandbox.run(&[command, &["-h"]].concat()).exits(0).stdout;
        let name = [&["takhrij"], command].concat().join(" ");
        self.add(name.clone());
        for section in help.split("\n\n") {
            let Some((title, body)) = section.split_once(":\n") else { continue };
            // A description goes on in lines that are indented further.
            let indent = |line: &str| line.len() - line.trim_start().len();
            let lines: Vec<&str> = body.lines().collect();
            for entry in lines.chunk_by(|_, next| indent(next) > 6) {
                let head = entry[0].trim().split("  ").next().unwrap();
                if title == "Commands" && head != "help" {
                    self.flags(sandbox, &[command, &[head]].concat());
                } else if head.starts_with(['-', '<', '[']) {
                    self.argument(&name, head, &entry.join(" "));
                }
            }
        }
    }

    fn argument(&mut self, command: &str, head: &str, about: &str) {
        let takes = if head.contains(" <") { " VALUE" } else { "" };
        let mut flags = head.split([' ', ',']).filter(|word| word.starts_with('-'));
        flags.clone().for_each(|flag| self.add(format!("{command} {flag}{takes}")));
        let name = flags.next_back().unwrap_or("ARGUMENT");
        self.add(format!("{command} {name}{takes}"));
        let about = about.split_whitespace().collect::<Vec<_>>().join(" ");
        for label in ["possible values", "env"] {
            let Some((_, rest)) = about.split_once(&format!("[{label}: ")) else { continue };
            for value in rest.split([']', '=']).next().unwrap().split(", ") {
                self.add(format!("{command} {name} ({label}) {value}"));
            }
        }
    }

    fn schema(&mut self, place: &str, schema: &Value) {
        for key in ["type", "$ref", "const"].into_iter().filter(|key| !schema[key].is_null()) {
            let value = schema[key].to_string().replace("#/components/schemas/", "");
            let sign = if key == "const" { " =" } else { ":" };
            self.add(format!("{place}{sign} {}", value.replace('"', "")));
        }
        for value in items(&schema["enum"]) {
            self.add(format!("{place} = {}", value.to_string().replace('"', "")));
        }
        for (name, field) in members(&schema["properties"]) {
            // So a field of an answer cannot become optional, nor one of a question required.
            let optional = if items(&schema["required"]).any(|its| its == name) { "" } else { "?" };
            self.add(format!("{place}.{name}{optional}"));
            self.schema(&format!("{place}.{name}"), field);
        }
        for (key, step) in [("oneOf", ""), ("allOf", ""), ("anyOf", "|"), ("prefixItems", "[]")] {
            items(&schema[key]).for_each(|part| self.schema(&format!("{place}{step}"), part));
        }
        for (key, step) in [("items", "[]"), ("additionalProperties", ".*")] {
            schema.get(key).into_iter().for_each(|it| self.schema(&format!("{place}{step}"), it));
        }
    }

    fn question(&mut self, place: &str, schema: &Value) {
        let required: Vec<_> = items(&schema["required"]).filter_map(Value::as_str).collect();
        self.add(format!("{place} requires ({})", required.join(", ")));
        self.schema(place, schema);
    }

    fn api(&mut self, openapi: &Value) {
        for (name, schema) in members(&openapi["components"]["schemas"]) {
            self.schema(name, schema);
        }
        for (path, operations) in members(&openapi["paths"]) {
            for (method, operation) in members(operations) {
                let route = format!("{} {path}", method.to_uppercase());
                let body = |of: &Value| of["content"]["application/json"]["schema"].clone();
                self.schema(&format!("{route} answer"), &body(&operation["responses"]["200"]));
                self.question(&format!("{route} body"), &body(&operation["requestBody"]));
                let mut query = json!({"required": []});
                for parameter in items(&operation["parameters"]) {
                    let name = parameter["name"].as_str().unwrap();
                    query["properties"][name] = parameter["schema"].clone();
                    let required = (parameter["required"] == true).then(|| name.into());
                    query["required"].as_array_mut().unwrap().extend(required);
                }
                self.question(&format!("{route} query"), &query);
            }
        }
    }

    fn pages(&mut self, served: &Served, reference: &str) {
        let pages = "/ /trace /audit /search /library /library/progress /narrator /narrator/NAME \
            /work/WORK /report/REF /family/REF /family/REF/wording /family/REF/chains";
        for page in pages.split(' ') {
            let path = page.replace("REF", &encoded(reference)).replace("WORK", HARBOUR);
            let status = served.get(&path.replace("NAME", &encoded("زيد"))).status;
            self.add(format!("GET {page}: {status}"));
        }
    }

    /// For an answer that has no schema.
    fn fields(&mut self, place: &str, answer: &Value) {
        items(answer).for_each(|item| self.fields(&format!("{place}[]"), item));
        for (name, value) in members(answer) {
            self.add(format!("{place}.{name}"));
            self.fields(&format!("{place}.{name}"), value);
        }
    }

    fn tools(&mut self, sandbox: &Sandbox, reference: &str) {
        let ask = |method: &str, params: Value| {
            let request = json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params});
            sandbox.feed(&["mcp", "--offline"], request.to_string()).json()["result"].take()
        };
        for tool in items(&ask("tools/list", json!({}))["tools"]) {
            let name = tool["name"].as_str().unwrap();
            self.question(&format!("mcp {name} input"), &tool["inputSchema"]);
            let text = match name {
                "show" | "parallels" | "chain" => reference,
                "narrator" => "زيد",
                _ => &format!("حدثنا زيد عن عمرو قال: «{HARBOUR_WORDS}»"),
            };
            let answer = ask("tools/call", json!({"name": name, "arguments": {"text": text}}));
            self.fields(&format!("mcp {name} answer"), &answer["structuredContent"]);
        }
    }
}

#[test]
fn nothing_that_the_release_offered_is_gone() {
    let (sandbox, mut offered) = (Sandbox::with_library(), Offered::default());
    offered.flags(&sandbox, &[]);
    let served = Served::new(&sandbox, &[]);
    let trace = served.ask("trace", &json!({"text": HARBOUR_WORDS})).json();
    let reference = trace["matches"][0]["ref"].as_str().unwrap();
    offered.api(&served.get("/api/openapi.json").json());
    offered.pages(&served, reference);
    offered.tools(&sandbox, reference);
    for (command, argument) in [("export", "copy"), ("remove", GARDEN), ("add", GARDEN)] {
        let answer = sandbox.run(&["library", command, argument, "--json", "--offline"]);
        offered.fields(&format!("takhrij library {command} answer"), &answer.exits(0).json());
    }

    let list: String = offered.0.iter().map(|fact| format!("{fact}\n")).collect();
    fs::write(concat!(env!("CARGO_TARGET_TMPDIR"), "/offered.txt"), list).unwrap();
    let released = include_str!("release.txt").lines();
    let gone: Vec<&str> = released.filter(|fact| !offered.0.contains(*fact)).collect();
    assert!(gone.is_empty(), "the release offered these: {gone:#?}");
}
