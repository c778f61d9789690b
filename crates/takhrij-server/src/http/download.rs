//! A response that is a file to save.

use axum::http::header::CONTENT_DISPOSITION;
use axum::response::{IntoResponse, Response};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

/// The `name` is given twice, as RFC 6266 advises: in ASCII for old clients, and in full.
pub(crate) fn download(name: &str, bytes: impl Into<Vec<u8>>) -> Response {
    let plain = name.replace(|c: char| !c.is_ascii_alphanumeric() && !" .-()".contains(c), "_");
    let full = utf8_percent_encode(name, NON_ALPHANUMERIC);
    let disposition = format!("attachment; filename=\"{plain}\"; filename*=UTF-8''{full}");
    ([(CONTENT_DISPOSITION, disposition)], bytes.into()).into_response()
}
