//! A request that has been read, and the response that is a file. A body is held in memory alone.

use std::borrow::Cow;

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::multipart::{Multipart, MultipartError};
use axum::extract::{self, FromRequest};
use axum::http::header::CONTENT_DISPOSITION;
use axum::http::request::Parts;
use axum::http::{Method, StatusCode};
use axum::response::{IntoResponse, Response};
use http_body_util::BodyExt;
use percent_encoding::percent_decode_str;
use takhrij_messages::msg;

use crate::failure::{Failure, Result};
use crate::limits::{DOCUMENT_TIME, LARGEST_BOOK, LARGEST_DOCUMENT, LARGEST_PASTE, PASTE_TIME};

pub(crate) struct Request {
    pub(crate) head: Parts,
    pub(crate) query: Vec<(String, String)>,
    /// The API's body. A page's is read into `form` and `upload`.
    pub(crate) body: Bytes,
    pub(crate) form: Vec<(String, String)>,
    pub(crate) upload: Option<Upload>,
}

pub(crate) struct Upload {
    /// It tells the format, and is never a path on this machine.
    pub(crate) name: String,
    pub(crate) bytes: Bytes,
}

fn pairs(encoded: &[u8]) -> Vec<(String, String)> {
    form_urlencoded::parse(encoded).into_owned().collect()
}

/// A file to save.
pub(crate) fn download(name: &str, bytes: impl Into<Vec<u8>>) -> Response {
    let disposition = format!("attachment; filename=\"{name}\"");
    ([(CONTENT_DISPOSITION, disposition)], bytes.into()).into_response()
}

impl Request {
    /// A request whose body has not been read.
    pub(crate) fn new(head: Parts) -> Self {
        let query = pairs(head.uri.query().unwrap_or_default().as_bytes());
        Self { head, query, body: Bytes::new(), form: Vec::new(), upload: None }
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

    pub(crate) fn is_document(&self) -> bool {
        self.is_book()
            || self.head.method == Method::POST && self.steps().any(|step| step == "audit")
    }

    pub(crate) fn is_book(&self) -> bool {
        self.head.method == Method::POST && self.steps().eq(["library", "book"])
    }

    /// How many bytes of text it brings.
    pub(crate) fn weight(&self) -> usize {
        let fields = self.form.iter().chain(&self.query).map(|pair| pair.1.len());
        let file = self.upload.as_ref().map_or(0, |file| file.bytes.len());
        self.body.len() + file + self.path().len() + fields.sum::<usize>()
    }

    /// Reads the body within its limits of size and time.
    pub(crate) async fn read(&mut self, mut body: Body) -> Result<()> {
        let (limit, time) = match self.is_document() {
            true if self.is_book() => (LARGEST_BOOK, DOCUMENT_TIME),
            true => (LARGEST_DOCUMENT, DOCUMENT_TIME),
            false => (LARGEST_PASTE, PASTE_TIME),
        };
        let (mut bytes, mut too_large) = (Vec::new(), body.size_hint().lower() > limit as u64);
        let waits_for_leave = too_large && self.header("expect").is_some();
        // Unlike axum's own limit, this reads on: a browser shows no answer until it has sent all.
        let receive = async {
            while !waits_for_leave && let Some(frame) = body.frame().await {
                let data = frame?.into_data().unwrap_or_default();
                too_large |= bytes.len() + data.len() > limit;
                bytes.extend_from_slice(if too_large { &[] } else { &data });
            }
            Ok::<_, axum::Error>(())
        };
        let received = tokio::time::timeout(time, receive).await;
        if too_large {
            let cause = msg!(request_too_large, limit = limit >> 20);
            return Err(Failure::new(StatusCode::PAYLOAD_TOO_LARGE, cause));
        }
        let late = msg!(request_late, seconds = time.as_secs());
        received
            .map_err(|_| Failure::new(StatusCode::REQUEST_TIMEOUT, late))?
            .map_err(|_| Failure::input(msg!(request_broke_off)))?;

        let bytes = Bytes::from(bytes);
        let whole = extract::Request::from_parts(self.head.clone(), bytes.clone().into());
        match Multipart::from_request(whole, &()).await {
            _ if self.command().is_some() => self.body = bytes,
            Ok(parts) => self.read_parts(parts).await.map_err(|error| {
                Failure::input(msg!(form_unreadable, cause = error.body_text()))
            })?,
            Err(_) => self.form = pairs(&bytes),
        }
        Ok(())
    }

    async fn read_parts(&mut self, mut parts: Multipart) -> Result<(), MultipartError> {
        while let Some(part) = parts.next_field().await? {
            let field = part.name().unwrap_or_default().to_owned();
            match part.file_name().map(str::to_owned) {
                // A file field that was left empty.
                Some(name) if name.is_empty() => {}
                Some(name) => self.upload = Some(Upload { name, bytes: part.bytes().await? }),
                None => self.form.push((field, part.text().await?)),
            }
        }
        Ok(())
    }
}
