//! `takhrij cite`.

use anyhow::Result;
use takhrij::{Citation, CitedWork, Library, Series, questions};

use crate::Status;
use crate::context::Context;
use crate::input::Input;
use crate::output::{Page, Tone, first_of};
use crate::query::Query;

const MOST_CANDIDATES: usize = 5;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    pub(super) input: Input,
}

impl Query for Arguments {
    type Question = questions::Cite;

    fn question(&self, _: &Context, text: String) -> Self::Question {
        questions::Cite { text }
    }

    /// None is set up for this, but one that is there knows the titles of the user's books.
    fn library(context: &Context) -> Result<Option<Library>> {
        Ok(context.folder().ok().and_then(|folder| Library::open(folder).ok()))
    }

    fn status(answer: &questions::Citations) -> Status {
        Status::done_if(!answer.citations.is_empty())
    }

    fn render(&self, _text: &str, answer: &questions::Citations, page: &mut Page) {
        if answer.citations.is_empty() {
            let advice =
                "No citation was found. One looks like \"Bukhari 13\" or \"al-Kafi 2/374\".";
            page.line(0, Tone::Plain, advice);
        }
        answer.citations.iter().for_each(|citation| render(citation, page));
    }
}

fn render(citation: &Citation, page: &mut Page) {
    page.hanging(0, 2, &[(Tone::Strong, &citation.title), (Tone::Plain, &place(citation))]);
    page.line(2, Tone::Faint, &format!("As written: {}", citation.text));
    let mut say = |line: String| page.hanging(2, 4, &[(Tone::Plain, &line)]);
    match &citation.candidates[..] {
        [] => say("The title is not one that takhrij knows.".into()),
        [first, others @ ..] => {
            if !first.author.is_empty() {
                say(format!("By {}.", author(first)));
            }
            let named = others.iter().map(|o| format!("{}, by {}", o.title, author(o)));
            let named = first_of(named, MOST_CANDIDATES, |more| format!("{more} more"));
            if !others.is_empty() {
                say(format!("It may also mean: {}.", named.join("; ")));
            }
        }
    }
    if citation.verses.is_some_and(|verses| !verses.exists) {
        say("There is no such verse, in the count that Hafs follows.".into());
    }
    if let Some(claim) = &citation.claimed_grade {
        let by = claim.by.as_deref().unwrap_or("nobody named");
        say(format!(
            "The text claims the grade \"{}\", by {by}. That is not checked.",
            claim.grade
        ));
    }
}

fn author(work: &CitedWork) -> String {
    let about = if work.died_about { "about " } else { "" };
    let died = work.died.map(|year| format!(" (d. {about}{year})")).unwrap_or_default();
    format!("{}{died}", work.author)
}

/// The numbers, to follow a title.
fn place(citation: &Citation) -> String {
    let counted = match citation.series {
        _ if citation.verses.is_some() => {
            return format!(" {}", citation.number.as_deref().unwrap_or_default());
        }
        Some(Series::Sermon) => "sermon",
        Some(Series::Letter) => "letter",
        Some(Series::Saying) => "saying",
        _ => "no.",
    };
    let second = citation.number_in_book.filter(|n| Some(n.to_string()) != citation.number);
    let parts = [
        citation.volume.map(|volume| format!(", vol. {volume}")),
        citation.page.map(|page| match citation.page_end {
            Some(end) => format!(", pp. {page}-{end}"),
            None => format!(", p. {page}"),
        }),
        citation.book.filter(|_| second.is_none()).map(|book| format!(", book {book}")),
        citation.chapter.map(|chapter| format!(", chapter {chapter}")),
        citation.number.as_ref().map(|number| format!(", {counted} {number}")),
        citation.book.zip(second).map(|(book, number)| format!(" (book {book}, no. {number})")),
    ];
    parts.into_iter().flatten().collect()
}
