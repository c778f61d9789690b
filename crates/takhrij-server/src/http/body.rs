//! Reading a request's body within its limits of size and time.

use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::multipart::{Multipart, MultipartError};
use axum::extract::{self, FromRequest};
use axum::http::StatusCode;
use http_body_util::BodyExt;
use takhrij::Document;
use takhrij_messages::{Message, msg};

use super::{Request, Upload, pairs};
use crate::failure::{Failure, Result};
use crate::limits::{
    DOCUMENT_TIME, FILES_AT_ONCE, LARGEST_BOOK, LARGEST_DOCUMENT, LARGEST_PASTE, PASTE_TIME,
    UPLOAD_SHARE, largest_archive, largest_file,
};

/// More than any of our forms has.
const MOST_PARTS: usize = 100;

/// What one request may send.
#[derive(Clone, Copy)]
pub(crate) struct Allowance {
    /// The most bytes of its body.
    bytes: usize,
    /// The most of those that are not in a file.
    text: usize,
    time: Duration,
}

impl Allowance {
    pub(crate) const PASTE: Self =
        Self { bytes: LARGEST_PASTE, text: LARGEST_PASTE, time: PASTE_TIME };

    pub(crate) fn of(request: &Request) -> Self {
        let (bytes, text) = if request.is_book() {
            (LARGEST_BOOK, LARGEST_BOOK)
        } else if request.is_post_to(&["audit"]) && request.has_parts() || request.is_file() {
            (largest_archive(), LARGEST_DOCUMENT)
        } else if request.is_document() {
            (LARGEST_DOCUMENT, LARGEST_DOCUMENT)
        } else if request.is_post_to(&["trace"]) && request.has_parts() {
            (largest_file(), LARGEST_PASTE)
        } else {
            return Self::PASTE;
        };
        Self { bytes, text, time: DOCUMENT_TIME }
    }

    /// How many of the places for uploads the `request` takes. A paste takes none.
    pub(crate) fn places(&self, request: &Request, body: &Body) -> usize {
        let stated = body.size_hint().upper().and_then(|bytes| usize::try_from(bytes).ok());
        match stated.unwrap_or(usize::MAX).min(self.bytes) {
            ..=LARGEST_PASTE if !request.is_document() => 0,
            bytes => bytes.div_ceil(UPLOAD_SHARE).max(1),
        }
    }
}

pub(crate) fn file_too_large() -> Message {
    msg!(upload_too_large, limit = largest_file() >> 20, archive = largest_archive() >> 20)
}

fn too_large(cause: Message) -> Failure {
    Failure::new(StatusCode::PAYLOAD_TOO_LARGE, cause)
}

fn text_too_large(limit: usize) -> Failure {
    too_large(msg!(request_too_large, limit = limit >> 20))
}

impl Request {
    /// Whether its whole body is a document's file.
    fn is_file(&self) -> bool {
        self.command() == Some("audit/file")
    }

    fn has_parts(&self) -> bool {
        self.header("content-type").is_some_and(|kind| kind.starts_with("multipart/"))
    }

    /// After a failure, `form` still has the fields that came whole, so that a page can give them
    /// back. That is why a form's file field is its last.
    pub(crate) async fn read(&mut self, body: Body, allowance: Allowance) -> Result<()> {
        let (bytes, received) = self.receive(body, allowance).await;
        let mut parsed = Ok(());
        if self.command().is_some() {
            self.body = bytes;
        } else if self.has_parts() {
            parsed = self.read_parts(bytes).await;
        } else if received.is_ok() {
            self.form = pairs(&bytes);
        }
        received.and(parsed)?;

        let is_over = |file: &Bytes| file.len() > Document::largest(file);
        let mut files = self.uploads.iter().map(|file| &file.bytes).chain([&self.body]);
        if !self.is_book() && files.any(is_over) {
            return Err(too_large(file_too_large()));
        }
        if self.form.iter().map(|pair| pair.1.len()).sum::<usize>() > allowance.text {
            return Err(text_too_large(allowance.text));
        }
        Ok(())
    }

    /// The body, or its start and why that is all.
    async fn receive(&self, mut body: Body, allowance: Allowance) -> (Bytes, Result<()>) {
        let Allowance { bytes: limit, text, time } = allowance;
        let (mut bytes, mut is_over) = (Vec::new(), body.size_hint().lower() > limit as u64);
        let waits_for_leave = is_over && self.header("expect").is_some();
        // Unlike axum's own limit, this reads on: a browser shows no answer until it has sent all.
        let receive = async {
            while !waits_for_leave && let Some(frame) = body.frame().await {
                let data = frame?.into_data().unwrap_or_default();
                is_over |= bytes.len() + data.len() > limit;
                if !is_over || bytes.len() < text {
                    bytes.extend_from_slice(&data);
                }
            }
            Ok::<_, axum::Error>(())
        };
        let received = match tokio::time::timeout(time, receive).await {
            _ if is_over && limit > text => Err(too_large(file_too_large())),
            _ if is_over => Err(text_too_large(limit)),
            Ok(ended) => ended.map_err(|_| Failure::input(msg!(request_broke_off))),
            Err(_) => {
                let late = msg!(request_late, seconds = time.as_secs());
                Err(Failure::new(StatusCode::REQUEST_TIMEOUT, late))
            }
        };
        (bytes.into(), received)
    }

    async fn read_parts(&mut self, bytes: Bytes) -> Result<()> {
        let unreadable = |cause: String| Failure::input(msg!(form_unreadable, cause));
        let broken = |error: MultipartError| unreadable(error.body_text());
        let whole = extract::Request::from_parts(self.head.clone(), bytes.into());
        let parts = Multipart::from_request(whole, &()).await;
        let (mut parts, mut text) = (parts.map_err(|error| unreadable(error.body_text()))?, 0);
        for _ in 0..MOST_PARTS {
            let Some(part) = parts.next_field().await.map_err(broken)? else { return Ok(()) };
            let field = part.name().unwrap_or_default().to_owned();
            let name = part.file_name().map(str::to_owned);
            let bytes = part.bytes().await.map_err(broken)?;
            text += field.len() + name.as_ref().map_or(bytes.len(), String::len);
            match name {
                // More than this is not given back either.
                _ if text > LARGEST_DOCUMENT => return Err(text_too_large(LARGEST_DOCUMENT)),
                // A file field that was left empty.
                Some(name) if name.is_empty() => {}
                Some(_) if self.uploads.len() == FILES_AT_ONCE => {
                    return Err(too_large(msg!(too_many_files, limit = FILES_AT_ONCE)));
                }
                Some(name) => self.uploads.push(Upload { name, bytes }),
                None => self.form.push((field, String::from_utf8_lossy(&bytes).into_owned())),
            }
        }
        Err(unreadable("it has too many fields".into()))
    }
}
