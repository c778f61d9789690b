//! Progress bars. They are drawn on standard error, and only on a terminal.

use std::sync::Mutex;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle, WeakProgressBar};
use takhrij::Progress;
use takhrij_server::Stage;

/// The latest bar, drawn or not. The web app shows the same progress as the terminal.
static LATEST: Mutex<Option<(Stage, WeakProgressBar)>> = Mutex::new(None);

fn publish(stage: Stage, bar: &ProgressBar) {
    if let Ok(mut latest) = LATEST.lock() {
        *latest = Some((stage, bar.downgrade()));
    }
}

/// What is being done to the library, with the steps done and the steps in all.
pub(crate) fn current() -> Option<(Stage, u64, u64)> {
    let (stage, bar) = LATEST.lock().ok()?.clone()?;
    bar.upgrade().map(|bar| (stage, bar.position(), bar.length().unwrap_or(0)))
}

fn bar(length: u64, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).unwrap_or(ProgressStyle::default_bar());
    let bar = ProgressBar::new(length).with_style(style.progress_chars("=> "));
    let bar = bar.with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(250));
    }
    bar
}

pub(crate) fn auditing(steps: u64) -> ProgressBar {
    bar(steps, "Auditing [{wide_bar}] {percent}% {elapsed}")
}

pub(crate) fn fetching(bytes: u64) -> ProgressBar {
    let bar = bar(bytes, "Fetching [{wide_bar}] {decimal_bytes} of {decimal_total_bytes} {msg}");
    publish(Stage::Fetching, &bar);
    bar
}

/// One download's share of the progress bar.
pub(crate) struct Meter<'a> {
    pub(crate) bar: &'a ProgressBar,
    pub(crate) left: u64,
}

impl Meter<'_> {
    pub(crate) fn advance(&mut self, bytes: u64) {
        let step = bytes.min(self.left);
        self.left -= step;
        self.bar.inc(step);
    }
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
            publish(Stage::Reading, bar);
        } else {
            bar.set_message("Learning the lexicon");
            publish(Stage::Learning, bar);
        }
    }
}
