//! `takhrij show`.

use std::collections::BTreeSet;
use takhrij_messages::{Message, msg};

use anyhow::Result;
use takhrij::questions::{self, Question};
use takhrij::{Meaning, MeaningSource, Passage, Place, QuotedVerse, Role, Shown, Witness};
use takhrij_text::clip::{ends, head, slice};
use takhrij_text::language::Language;

use crate::Status;
use crate::context::Context;
use crate::export::ExportArguments;
use crate::output::{self, Page, Tone};
use crate::query::Terminal;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A ref, or a citation as typed: Bukhari 13, Kamal al-Din p 250, 2:285
    #[arg(required = true, value_name = "REF_OR_CITATION")]
    place: Vec<String>,
    /// The translations to print: a code such as fr, or all
    #[arg(long, value_name = "CODE", default_value = "en")]
    language: String,
    /// Show every judgment of the report, in every place
    #[arg(long)]
    full: bool,
    #[command(flatten)]
    export: ExportArguments,
}

pub(super) fn run(context: &Context, arguments: &Arguments) -> Result<Status> {
    let terminal = Terminal::open(context)?;
    let shown = questions::Show { text: arguments.place.join(" ") }.ask(&terminal)?;
    let witnesses = shown.reports.iter().map(|passage| &passage.witness);
    if arguments.export.print(&terminal, witnesses)? {
        shown.remarks.iter().for_each(|remark| output::note(remark));
    } else {
        output::show(context.json, &shown, |page| render(&shown, arguments, page))?;
    }
    Ok(Status::done_if(shown.total > 0))
}

fn render(shown: &Shown, arguments: &Arguments, page: &mut Page) {
    if shown.total > 1 {
        page.line(0, Tone::Strong, &format!("{} passages answer to that.", shown.total));
    }
    shown.remarks.iter().for_each(|remark| page.line(0, Tone::Caution, remark));
    for (at, passage) in shown.reports.iter().enumerate() {
        if shown.total > 1 || !shown.remarks.is_empty() {
            page.blank();
        }
        heading(&passage.witness, page);
        text(&passage.witness, &arguments.language, page);
        if passage.witness.translation("en").is_none() {
            meanings(&passage.meanings, usize::MAX, 2, page);
        }
        verses(&passage.verses, &passage.witness, page);
        judgments(passage, page);
        if let Some(own) = &passage.standing {
            super::standing::render(own, if arguments.full { usize::MAX } else { 4 }, 2, page);
        }
        page.blank();
        for copy in &passage.witness.copies {
            page.hanging(2, 4, &[(Tone::Faint, &format!("In {}: {}", copy.edition, place(copy)))]);
        }
        let before = passage.previous.iter().filter(|_| at == 0).map(|next| ("Before", next));
        let last = at + 1 == shown.reports.len();
        for (side, next) in before.chain(passage.next.iter().filter(|_| last).map(|n| ("After", n)))
        {
            page.line(2, Tone::Faint, &format!("{side}: {} [{}]", next.place, next.reference));
        }
    }
}

fn place(copy: &Place) -> Message {
    let place = Message::list([
        copy.number.as_ref().map(|number| msg!(place_number, number)),
        copy.in_book.map(|(book, position)| msg!(in_book, book, position)),
        copy.volume.map(|volume| msg!(place_volume, volume)),
        copy.page.map(|page| match copy.page_end {
            Some(end) if end != page => msg!(place_pages, page, end),
            _ => msg!(place_page, page),
        }),
    ]);
    if place == Message::Nothing { msg!(no_place) } else { place }
}

/// The citation and the `ref`, and a warning where the words are not what they may seem.
pub(super) fn heading(witness: &Witness, page: &mut Page) {
    let reference = format!(" [{}]", witness.reference);
    page.hanging(0, 4, &[(Tone::Strong, &witness.short_citation()), (Tone::Faint, &reference)]);
    if witness.is_in_critics_book() {
        page.line(2, Tone::Caution, "This book quotes sayings in order to weigh or reject them.");
    }
    cautions(witness, page);
}

/// A witness after a `label`, with the year of its author's death and its `ref`.
pub(super) fn cited(page: &mut Page, indent: usize, label: (Tone, &str), witness: &Witness) {
    let more = format!("{} [{}]", death(witness.died, witness.died_about), witness.reference);
    let citation = witness.short_citation();
    page.hanging(indent, indent + 2, &[label, (Tone::Plain, &citation), (Tone::Faint, &more)]);
}

pub(super) fn cautions(witness: &Witness, page: &mut Page) {
    witness.cautions().into_iter().for_each(|caution| page.line(2, Tone::Caution, caution));
}

/// What some Arabic says, each stretch after its label and cut after `most` words.
pub(super) fn meanings(meanings: &[Meaning], most: usize, indent: usize, page: &mut Page) {
    for meaning in meanings {
        let (label, text) = (format!("{}: ", meaning.label), head(&meaning.text, most));
        let unshared =
            meaning.phrases.iter().filter(|_| meaning.source == MeaningSource::OtherWitness);
        let unshared =
            unshared.map(|it| format!("{} ({})", it.arabic, it.gloss.as_deref().unwrap_or("?")));
        let unshared = Some(Vec::from_iter(unshared).join(", ")).filter(|all| !all.is_empty());
        let unshared =
            unshared.map_or(String::new(), |all| format!(" {} {all}", msg!(meaning_unshared)));
        page.hanging(
            indent,
            indent + 2,
            &[(Tone::Faint, &label), (Tone::Plain, &text), (Tone::Faint, &unshared)],
        );
    }
}

/// The words of the Quran in a report.
pub(super) fn verses(verses: &[QuotedVerse], witness: &Witness, page: &mut Page) {
    for verse in verses {
        let words = ends(&slice(&witness.arabic, verse.arabic), 12);
        let label = format!("Has words of Quran {}: ", verse.number);
        page.hanging(2, 4, &[(Tone::Faint, &label), (Tone::Plain, &words)]);
    }
}

fn text(witness: &Witness, language: &str, page: &mut Page) {
    if !witness.author.is_empty() {
        let whose = if witness.role == Role::Editor { "Not the words of" } else { "Book by" };
        let died = death(witness.died, witness.died_about);
        page.line(2, Tone::Plain, &format!("{whose} {}{died}", witness.author));
    }
    if !witness.chapter.is_empty() {
        page.spans(2, &[(Tone::Faint, "Chapter: "), (Tone::Plain, &witness.chapter.join(" / "))]);
    }
    let english = Vec::from_iter(witness.chapter_english.iter().flatten().map(String::as_str));
    if !english.is_empty() {
        page.spans(2, &[(Tone::Faint, "In English: "), (Tone::Plain, &english.join(" / "))]);
    }
    page.blank();
    page.line(2, Tone::Plain, &witness.arabic);
    let (printed, others): (Vec<_>, Vec<_>) =
        witness.translations.iter().partition(|translation| {
            ["all", &translation.language].iter().any(|code| code.eq_ignore_ascii_case(language))
        });
    page.blank();
    for translation in &printed {
        let label = translation_label(&translation.language, translation.translator.as_deref());
        page.spans(2, &[(Tone::Faint, &(label + ": ")), (Tone::Plain, &translation.text)]);
    }
    if !others.is_empty() {
        let codes: BTreeSet<&str> = others.iter().map(|other| other.language.as_str()).collect();
        page.line(
            2,
            Tone::Faint,
            &format!("Other translations (--language): {}", Message::list(codes)),
        );
    } else if printed.is_empty() {
        page.line(2, Tone::Faint, "The library has no translation of this.");
    }
}

fn judgments(passage: &Passage, page: &mut Page) {
    if !passage.witness.grades.is_empty() {
        page.heading(2, "Grades of this report, as the sources quote them");
    }
    for grade in &passage.witness.grades {
        let source = grade.source.as_ref().map(|from| format!(" ({from})")).unwrap_or_default();
        let quoted = format!("{}: {}", grade.author, grade.grade);
        page.hanging(4, 6, &[(Tone::Plain, &quoted), (Tone::Faint, &source)]);
    }
    if !passage.glossary.is_empty() {
        page.line(2, Tone::Strong, "What the terms mean");
    }
    for term in &passage.glossary {
        for sense in &term.senses {
            let school = sense.tradition.map(|school| format!(", in {school:?} usage"));
            let line = format!("{}{}: {}", term.term, school.unwrap_or_default(), sense.meaning);
            page.hanging(4, 6, &[(Tone::Faint, &line)]);
        }
    }
    for notes in passage.notes.chunk_by(|a, b| a.edition == b.edition) {
        let editor = notes[0].editor.as_deref().unwrap_or("name unknown");
        page.heading(2, &format!("Notes by the editor ({editor}) of {}", notes[0].edition));
        notes.iter().for_each(|note| page.hanging(4, 6, &[(Tone::Plain, &note.text)]));
    }
}

pub(super) fn death(died: Option<u32>, about: bool) -> String {
    let about = if about { "about " } else { "" };
    died.map(|year| format!(" (died {about}{year} AH)")).unwrap_or_default()
}

pub(super) fn translation_label(code: &str, translator: Option<&str>) -> String {
    let language = Language::by_code(code).map_or(code, |language| language.name());
    format!("{language} ({})", translator.unwrap_or("translator unknown"))
}
