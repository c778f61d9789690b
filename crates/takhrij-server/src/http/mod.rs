//! A request that has been read, and the response that is a file. A body is held in memory alone.

mod body;
mod download;

use std::borrow::Cow;

use axum::body::Bytes;
use axum::http::Method;
use axum::http::request::Parts;
use percent_encoding::percent_decode_str;
use serde::Serialize;

pub(crate) use body::{Allowance, file_too_large};
pub(crate) use download::download;

pub(crate) struct Request {
    pub(crate) head: Parts,
    pub(crate) query: Vec<(String, String)>,
    /// The API's body. A page's is read into `form` and `uploads`.
    pub(crate) body: Bytes,
    pub(crate) form: Vec<(String, String)>,
    pub(crate) uploads: Vec<Upload>,
}

#[derive(Clone)]
pub(crate) struct Upload {
    /// It tells the format, and is never a path on this machine.
    pub(crate) name: String,
    pub(crate) bytes: Bytes,
}

/// The methods that an address answers to.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Methods {
    Get,
    Post,
    Both,
}

impl Methods {
    /// As the header `Allow` has them.
    pub(crate) fn listed(self) -> &'static str {
        match self {
            Self::Get => "GET, HEAD",
            Self::Post => "POST",
            Self::Both => "GET, HEAD, POST",
        }
    }
}

fn pairs(encoded: &[u8]) -> Vec<(String, String)> {
    form_urlencoded::parse(encoded).into_owned().collect()
}

impl Request {
    /// A request whose body has not been read.
    pub(crate) fn new(head: Parts) -> Self {
        let query = pairs(head.uri.query().unwrap_or_default().as_bytes());
        Self { head, query, body: Bytes::new(), form: Vec::new(), uploads: Vec::new() }
    }

    pub(crate) fn path(&self) -> &str {
        self.head.uri.path()
    }

    /// The parts of its path, decoded.
    pub(crate) fn steps(&self) -> impl Iterator<Item = Cow<'_, str>> {
        let steps = self.path().split('/').filter(|step| !step.is_empty());
        steps.map(|step| percent_decode_str(step).decode_utf8_lossy())
    }

    /// The path within the API, if it is there.
    pub(crate) fn command(&self) -> Option<&str> {
        self.path().strip_prefix("/api/").or((self.path() == "/api").then_some(""))
    }

    pub(crate) fn header(&self, name: &str) -> Option<&str> {
        self.head.headers.get(name)?.to_str().ok()
    }

    /// A value from the form, or else from the query string.
    pub(crate) fn field(&self, name: &str) -> Option<&str> {
        self.form.iter().chain(&self.query).find(|pair| pair.0 == name).map(|pair| &*pair.1)
    }

    /// Every value of the form that has this name.
    pub(crate) fn fields(&self, name: &str) -> impl Iterator<Item = &str> {
        self.form.iter().filter(move |pair| pair.0 == name).map(|pair| &*pair.1)
    }

    pub(crate) fn is_post_to(&self, path: &[&str]) -> bool {
        self.head.method == Method::POST && self.steps().eq(path.iter().copied())
    }

    pub(crate) fn is_document(&self) -> bool {
        self.is_book()
            || self.head.method == Method::POST && self.steps().any(|step| step == "audit")
    }

    pub(crate) fn is_book(&self) -> bool {
        self.is_post_to(&["library", "book"])
    }

    /// How many bytes of text it brings.
    pub(crate) fn weight(&self) -> usize {
        let fields = self.form.iter().chain(&self.query).map(|pair| pair.1.len());
        self.body.len() + self.path().len() + fields.sum::<usize>()
    }
}
