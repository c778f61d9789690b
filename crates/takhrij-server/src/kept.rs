//! The files that were checked lately. A browser cannot send a file again by itself, so a page names
//! it by a token to save it, to read another column, or to change its language.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use uuid::Uuid;

use crate::http::Upload;
use crate::limits::{KEPT_BYTES, KEPT_FILES, KEPT_TIME};

struct Entry {
    token: String,
    file: Upload,
    used: Instant,
}

/// In memory alone, the least recently used first.
#[derive(Default)]
pub(crate) struct Kept(Mutex<VecDeque<Entry>>);

impl Kept {
    fn entries(&self) -> MutexGuard<'_, VecDeque<Entry>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Gives the file's token, which no other visitor can guess.
    pub(crate) fn keep(&self, file: Upload) -> String {
        let (token, mut entries) = (Uuid::new_v4().to_string(), self.entries());
        entries.push_back(Entry { token: token.clone(), file, used: Instant::now() });
        let size = |entry: &Entry| entry.file.name.len() + entry.file.bytes.len();
        while entries.len() > KEPT_FILES || entries.iter().map(size).sum::<usize>() > KEPT_BYTES {
            entries.pop_front();
        }
        token
    }

    pub(crate) fn get(&self, token: &str) -> Option<Upload> {
        let mut entries = self.entries();
        let at = entries.iter().position(|entry| entry.token == token)?;
        let entry = entries.remove(at)?;
        let file = entry.file.clone();
        entries.push_back(Entry { used: Instant::now(), ..entry });
        Some(file)
    }

    pub(crate) fn forget_unused(&self, now: Instant) {
        self.entries().retain(|entry| now.duration_since(entry.used) < KEPT_TIME);
    }
}

#[cfg(test)]
mod tests {
    use axum::body::Bytes;

    use super::*;

    #[test]
    fn the_least_recently_used_file_makes_room_and_none_outstays_its_time() {
        let (kept, half) = (Kept::default(), Bytes::from(vec![0; KEPT_BYTES / 2 - 1]));
        let keep = |name: &str| kept.keep(Upload { name: name.into(), bytes: half.clone() });
        let name = |token: &String| kept.get(token).map(|file| file.name);
        let (first, second) = (keep("a"), keep("b"));
        assert_eq!(name(&first).unwrap(), "a");
        let third = keep("c");
        kept.forget_unused(Instant::now());
        assert_eq!([&first, &second, &third].map(name), [Some("a".into()), None, Some("c".into())]);
        kept.forget_unused(Instant::now() + KEPT_TIME);
        assert_eq!([&first, &third].map(name), [None, None]);
    }
}
