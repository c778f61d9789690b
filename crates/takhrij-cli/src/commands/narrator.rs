//! `takhrij narrator`.

use takhrij::{Acquaintance, Appraisal, Narrator, Narrators, questions};
use takhrij_messages::{Message, msg};

use crate::Status;
use crate::context::Context;
use crate::input::Input;
use crate::output::{Page, Tone, count};
use crate::query::Query;
use takhrij_text::clip::head;

#[derive(clap::Args)]
#[command(
    after_help = "TEXT is a name in Arabic or Latin letters, or a person's id or the ref of an entry.

Examples:
  takhrij narrator Sufyan b. Uyayna
  takhrij narrator \"أبان بن تغلب\" --full"
)]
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
        let first = answer.people.first();
        first.iter().for_each(|person| self.person(person, true, page));
        if answer.report_count > 0 {
            self.chains(answer, page);
        }
        let shown = answer.people.len().min(self.most(6));
        if shown > 1 {
            page.heading(0, "Others who bear the name");
            answer.people[1..shown].iter().for_each(|person| self.person(person, self.full, page));
        }
        if shown < answer.total {
            page.blank();
            let more = answer.total - shown;
            page.line(0, Tone::Faint, &format!("{more} more: add --full, or more of the name."));
        }
    }
}

impl Arguments {
    fn chains(&self, answer: &Narrators, page: &mut Page) {
        let read = answer.reports_read;
        page.heading(
            0,
            &match answer.people.is_empty() {
                true => format!("In {read} of the chains with this name, namesakes included"),
                false => format!("In the {} that he is taken to be in", count(read, "report")),
            },
        );
        self.circle("Teachers", &answer.teachers, page);
        self.circle("Pupils", &answer.pupils, page);
        page.line(2, Tone::Strong, "Earliest reports");
        for report in answer.reports.iter().take(self.most(5)) {
            let reference = format!(" [{}]", report.reference);
            page.spans(4, &[(Tone::Plain, &report.citation), (Tone::Faint, &reference)]);
        }
    }

    fn most(&self, usual: usize) -> usize {
        if self.full { usize::MAX } else { usual }
    }

    fn person(&self, person: &Narrator, has_entries: bool, page: &mut Page) {
        let latin = person.latin.as_ref().map(|latin| format!("{latin} · ")).unwrap_or_default();
        page.heading(0, &format!("{latin}{}", person.name));
        let facts =
            Message::list([person.facts(), msg!(person_reports, count = person.report_count)]);
        page.line(2, Tone::Faint, &format!("{facts} [{}]", person.id));
        for Appraisal { by, words, meaning, .. } in &person.judgments {
            let meaning = meaning.as_ref().map(|it| format!(" ({it})")).unwrap_or_default();
            page.hanging(
                2,
                4,
                &[(Tone::Strong, by), (Tone::Plain, &format!(": “{words}”{meaning}"))],
            );
        }
        if has_entries && !person.judgments.is_empty() {
            page.blank();
        }
        for entry in person.entries.iter().filter(|_| has_entries) {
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
