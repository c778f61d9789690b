//! `takhrij chain`.

use anyhow::Result;
use takhrij::{Appraisal, Error, Identity, Isnad, Library, Link, Person, questions};

use crate::Status;
use crate::context::Context;
use crate::input::Input;
use crate::output::{Page, Tone, count, progress};
use crate::query::Query;
use takhrij_messages::msg;
use takhrij_text::clip::head;

#[derive(clap::Args)]
#[command(
    after_help = "TEXT is a ref, a citation of one report, or a report in Arabic. A text needs no library.

Examples:
  takhrij chain \"حدثنا زيد عن عمرو عن أبيه قال: فتح السوق\"
  takhrij chain --file report.txt --json"
)]
pub(crate) struct Arguments {
    #[command(flatten)]
    pub(super) input: Input,
}

impl Query for Arguments {
    type Question = questions::Chain;

    fn question(&self, _: &Context, text: String) -> Self::Question {
        questions::Chain { text }
    }

    fn library(context: &Context) -> Result<Option<Library>> {
        match Library::open_with_progress(context.folder()?, progress::indexing()) {
            Err(Error::NoLibrary(_)) => Ok(None),
            opened => Ok(Some(opened?)),
        }
    }

    fn status(answer: &Isnad) -> Status {
        Status::done_if(!answer.chains.is_empty())
    }

    fn render(&self, text: &str, answer: &Isnad, page: &mut Page) {
        if let Some(report) = &answer.report {
            page.line(0, Tone::Strong, &report.short_citation());
        }
        page.line(0, Tone::Plain, &answer.summary);
        for (number, route) in answer.chains.iter().enumerate() {
            page.blank();
            if answer.chains.len() > 1 {
                page.line(0, Tone::Strong, &format!("Route {}", number + 1));
            }
            route.iter().enumerate().for_each(|(at, link)| render_link(at + 1, link, page));
        }
        let text = answer.report.as_ref().map_or(text, |report| &report.arabic);
        let matn: String = text.chars().skip(answer.matn_start).collect();
        if !answer.chains.is_empty() && matn.contains(char::is_alphabetic) {
            page.blank();
            page.spans(0, &[(Tone::Strong, "Text: "), (Tone::Plain, &head(&matn, 40))]);
        }
    }
}

fn render_link(number: usize, link: &Link, page: &mut Page) {
    let source = link.taken_from.as_ref().map(|source| format!(" from {source}"));
    let marks = [
        link.gap.then(|| " [after a gap]".to_owned()),
        link.years_apart.map(|years| format!(" [{}]", msg!(years_apart, years))),
        link.inferred.then(|| format!(" [inferred{}]", source.unwrap_or_default())),
    ];
    let marks: String = marks.into_iter().flatten().collect();
    let latin = link.latin.as_ref().map(|latin| format!("{latin} · ")).unwrap_or_default();
    let term = link.term.as_ref().map(|term| format!("({term}) ")).unwrap_or_default();
    let aside = link.aside.as_ref().map(|aside| format!("، {aside}")).unwrap_or_default();
    let spans = [
        (Tone::Faint, &*format!("{number}. ")),
        (Tone::Strong, &latin),
        (Tone::Faint, &term),
        (Tone::Plain, &link.name),
        (Tone::Faint, &aside),
        (Tone::Plain, &marks),
    ];
    page.hanging(2, 5, &spans);
    if let Some(identity) = &link.identity {
        render_identity(identity, page);
    }
}

fn render_identity(identity: &Identity, page: &mut Page) {
    let mut say = |text: &str| page.hanging(5, 7, &[(Tone::Faint, text)]);
    let named = |person: &Person| {
        let latin = person.latin.as_ref().map(|latin| format!("{latin} · ")).unwrap_or_default();
        let death = person.died.map(|_| format!(" ({})", person.death())).unwrap_or_default();
        format!("{latin}{}{death} [{}]", person.name, person.id)
    };
    match (&identity.person, identity.total) {
        (Some(person), _) => {
            let how = if identity.inferred { "Inferred to be" } else { "Taken to be" };
            say(&format!("{how} {}", named(person)));
            for Appraisal { by, words, meaning, .. } in &person.judgments {
                let meaning = meaning.as_ref().map(|it| format!(" ({it})")).unwrap_or_default();
                say(&format!("{by}: “{words}”{meaning}"));
            }
        }
        _ if !identity.members.is_empty() => {
            say(&format!("{} {}", msg!(group_members), identity.members.join("، ")));
        }
        (None, 0) => say("No entry found."),
        (None, total) => {
            say(&format!("Not identified; {}:", count(total, "candidate")));
            identity
                .candidates
                .iter()
                .take(3)
                .for_each(|person| say(&format!("? {}", named(person))));
        }
    }
}
