//! Progress bars. They are drawn on standard error, and only on a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use takhrij::Progress;

fn bar(length: u64, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).unwrap_or(ProgressStyle::default_bar());
    let bar = ProgressBar::new(length).with_style(style.progress_chars("=> "));
    let bar = bar.with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(250));
    }
    bar
}

pub(crate) fn fetching(bytes: u64) -> ProgressBar {
    bar(bytes, "Fetching [{wide_bar}] {decimal_bytes} of {decimal_total_bytes} {msg}")
}

/// Shows the building of an index. It costs nothing unless one is built.
pub(crate) fn indexing() -> impl FnMut(Progress) {
    let mut shown = None;
    move |progress| {
        let bar = shown.get_or_insert_with(|| {
            super::note("Building the index.");
            bar(1, "{msg} [{wide_bar}] {elapsed}")
        });
        if let Progress::Reading { done, total, .. } = progress {
            bar.set_length(total as u64);
            bar.set_position(done as u64 + 1);
            bar.set_message("Reading the books");
        } else {
            bar.set_message("Learning the lexicon");
        }
    }
}
