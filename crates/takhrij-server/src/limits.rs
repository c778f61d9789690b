//! The limits that `docs/api.md` states.

use std::time::Duration;

use takhrij::Document;

/// A request's line and headers.
pub(crate) const LARGEST_HEAD: usize = 64 << 10;
/// The 10,000 words of the longest trace fit, as vowelled Arabic in a form.
pub(crate) const LARGEST_PASTE: usize = 1 << 20;
/// One that comes as text, and not as a file.
pub(crate) const LARGEST_DOCUMENT: usize = 16 << 20;
/// A book that the library's owner uploads.
pub(crate) const LARGEST_BOOK: usize = 64 << 20;
/// In bytes. A longer text takes the heavy lane.
pub(crate) const LIGHT_TEXT: usize = 8 << 10;

/// The most that the readers take of most files.
pub(crate) fn largest_file() -> usize {
    Document::largest(&[])
}

/// The most that they take of a zip archive, such as a Word document with its pictures.
pub(crate) fn largest_archive() -> usize {
    Document::largest(b"PK\x03\x04")
}

/// Also how long a connection may idle.
pub(crate) const HEAD_TIME: Duration = Duration::from_secs(10);
pub(crate) const PASTE_TIME: Duration = Duration::from_secs(10);
pub(crate) const DOCUMENT_TIME: Duration = Duration::from_secs(60);
/// In the queue and at work together.
pub(crate) const ANSWER_TIME: Duration = Duration::from_secs(60);
/// A user's model may be slow. With `KEEP_ALIVE`, it is still within `CONNECTION_TIME`.
pub(crate) const TRANSLATION_TIME: Duration = Duration::from_secs(175);
/// After this, a connection closes with its next answer.
pub(crate) const KEEP_ALIVE: Duration = Duration::from_secs(120);
/// It ends a client that never reads its answer, and leaves any other the time to finish.
pub(crate) const CONNECTION_TIME: Duration = Duration::from_secs(300);
/// How long the answers under way may delay a stop.
pub(crate) const LAST_ANSWERS: Duration = Duration::from_secs(5);

/// Half of the files that a process may usually have open.
pub(crate) const CONNECTIONS: usize = 512;
pub(crate) const LIGHT_QUEUE: usize = 128;
pub(crate) const HEAVY_QUEUE: usize = 16;
/// Translations that wait for the model, which is asked for one at a time.
pub(crate) const TRANSLATION_QUEUE: usize = 4;
/// Documents that are arriving or being answered. It bounds the memory that they take.
pub(crate) const UPLOADS: usize = 8;
/// An upload counts as one of those for each stretch of this many bytes.
pub(crate) const UPLOAD_SHARE: usize = 64 << 20;
pub(crate) const FILES_AT_ONCE: usize = 20;

/// How long a checked file stays in memory after its last use.
pub(crate) const KEPT_TIME: Duration = Duration::from_secs(3600);
pub(crate) const KEPT_BYTES: usize = 512 << 20;
pub(crate) const KEPT_FILES: usize = 500;

/// For a connection beyond the limit, whose request is never read.
pub(crate) const FULL: &str = "HTTP/1.1 503 Service Unavailable\r\nRetry-After: 2\r\n\
    Connection: close\r\nContent-Type: application/json\r\nContent-Length: 32\r\n\r\n\
    {\"error\":\"too many connections\"}";
