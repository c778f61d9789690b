//! `takhrij narrator`.

use takhrij::{Acquaintance, Narrator, Narrators, questions};

use crate::Status;
use crate::context::Context;
use crate::input::Input;
use crate::output::{Page, Tone};
use crate::query::Query;
use takhrij_text::clip::head;

#[derive(clap::Args)]
#[command(after_help = "TEXT is a name in Arabic or Latin letters, or the ref of an entry.

Examples:
  takhrij narrator Sufyan b. Uyayna
  takhrij narrator \"أبان بن تغلب\" --full")]
pub(crate) struct Arguments {
    #[command(flatten)]
    pub(super) input: Input,
    /// Show each entry whole, and longer lists
    #[arg(long)]
    full: bool,
}

impl Query for Arguments {
    type Question = questions::Narrator;

    fn question(&self, _: &Context, text: String) -> Self::Question {
        questions::Narrator { text }
    }

    fn status(answer: &Narrators) -> Status {
        Status::done_if(answer.total + answer.report_count > 0)
    }

    fn render(&self, asked: &str, answer: &Narrators, page: &mut Page) {
        if let Some(name) = answer.name.as_ref().filter(|&name| name != asked.trim()) {
            page.spans(0, &[(Tone::Faint, "Read as: "), (Tone::Plain, name)]);
        }
        page.line(0, Tone::Strong, &answer.summary);
        let shown = answer.people.len().min(self.most(5));
        for (at, person) in answer.people[..shown].iter().enumerate() {
            self.person(at + 1, person, page);
        }
        if shown < answer.total {
            page.blank();
            let more = answer.total - shown;
            page.line(0, Tone::Faint, &format!("{more} more: add --full, or more of the name."));
        }
        if answer.report_count == 0 {
            return;
        }
        let read = answer.reports_read;
        let heading = format!("In {read} of the chains with this name, namesakes included");
        page.heading(0, &heading);
        self.circle("Teachers", &answer.teachers, page);
        self.circle("Pupils", &answer.pupils, page);
        page.line(2, Tone::Strong, "Earliest reports");
        for report in answer.reports.iter().take(self.most(5)) {
            let reference = format!(" [{}]", report.reference);
            page.spans(4, &[(Tone::Plain, &report.citation), (Tone::Faint, &reference)]);
        }
    }
}

impl Arguments {
    fn most(&self, usual: usize) -> usize {
        if self.full { usize::MAX } else { usual }
    }

    fn person(&self, number: usize, person: &Narrator, page: &mut Page) {
        let latin = person.latin.as_ref().map(|latin| format!("{latin} · ")).unwrap_or_default();
        page.heading(0, &format!("{number}. {latin}{}", person.name));
        for entry in &person.entries {
            let place = format!(": {}", entry.short_citation());
            let reference = format!(" [{}]", entry.reference);
            let spans = [
                (Tone::Strong, &*entry.byline()),
                (Tone::Plain, &place),
                (Tone::Faint, &reference),
            ];
            page.hanging(2, 4, &spans);
            page.line(4, Tone::Plain, &head(&entry.arabic, self.most(60)));
        }
    }

    fn circle(&self, heading: &str, people: &[Acquaintance], page: &mut Page) {
        if !people.is_empty() {
            page.line(2, Tone::Strong, heading);
        }
        for Acquaintance { name, latin, reports, .. } in people.iter().take(self.most(6)) {
            let latin = latin.as_ref().map(|latin| format!("{latin} · ")).unwrap_or_default();
            page.line(4, Tone::Plain, &format!("{reports} × {latin}{name}"));
        }
    }
}
