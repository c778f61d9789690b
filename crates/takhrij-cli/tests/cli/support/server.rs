//! Upstream, played on loopback.

use super::books;
pub(crate) use super::loopback::{Server, response};

/// What upstream would answer, if it had the invented books.
pub(crate) fn upstream(path: &str) -> Vec<u8> {
    let folder = format!("/{}/{}/", books::REPO, books::COMMIT);
    match books::files().iter().find(|file| path.strip_prefix(&folder) == Some(file.path)) {
        Some(file) => response(200, "", file.text.as_bytes()),
        None => response(404, "", b""),
    }
}
