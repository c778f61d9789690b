//! Pieces that several pages have.

use indexmap::IndexSet;
use maud::{Markup, html};
use takhrij::{CitationStyle, Kind, QuotedVerse, Role, Tradition, Translation, Witness};
use takhrij_messages::{Locale, Message, say};
use takhrij_text::clip::{ends, head};
use takhrij_text::language::Language;

use super::marks::printable;
use super::words::Words;
use super::{Visit, address};

const STYLES: [CitationStyle; 5] = [
    CitationStyle::Short,
    CitationStyle::Chicago,
    CitationStyle::Bibtex,
    CitationStyle::Ris,
    CitationStyle::CslJson,
];

/// A few words of Arabic within a line.
pub(super) fn arabic(text: &str) -> Markup {
    html! { bdi lang="ar" dir="rtl" { (text) } }
}

/// A book's words, cut after `most` with the rest folded away.
pub(super) fn quotation(words: &Words, text: &str, most: usize) -> Markup {
    let opening = head(text, most);
    html! {
        @if opening == text {
            p.arabic lang="ar" dir="rtl" { (text) }
        } @else {
            div.clipped {
                details { summary { (say!(words, read_all)) } p.arabic lang="ar" dir="rtl" { (text) } }
                p.arabic lang="ar" dir="rtl" { (opening) }
            }
        }
    }
}

/// No line ends between "p." and its number.
fn unbroken(citation: &str) -> String {
    let join = |(at, c): (usize, char)| match c {
        ' ' if citation[at + 1..].starts_with(|next: char| next.is_ascii_digit()) => '\u{A0}',
        c => c,
    };
    citation.char_indices().map(join).collect()
}

pub(super) fn link(words: &Words, witness: &Witness) -> Markup {
    html! { a href=(address::report(&witness.reference)) { bdi { (unbroken(&words.say(&witness.citation()))) } } }
}

/// Its place in the work, or that none is given.
pub(super) fn place(words: &Words, witness: &Witness) -> String {
    match witness.place_message() {
        Message::Nothing => say!(words, no_place),
        place => words.say(&place),
    }
}

/// Facts in a row, with dots between those that are not empty.
pub(super) fn facts<const N: usize>(facts: [String; N]) -> Markup {
    let facts = facts.into_iter().filter(|fact| !fact.is_empty());
    html! { @for (at, fact) in facts.enumerate() { @if at > 0 { " · " } bdi { (fact) } } }
}

pub(super) fn school(words: &Words, tradition: Tradition) -> String {
    if tradition == Tradition::Other { String::new() } else { say!(words, tradition[tradition]) }
}

/// The author, his death, his school and the kind of book.
pub(super) fn byline(words: &Words, witness: &Witness) -> Markup {
    let kind =
        if witness.kind == Kind::Quran { String::new() } else { say!(words, kind[witness.kind]) };
    let role = match witness.role {
        Role::Prose | Role::Editor => say!(words, role[witness.role]),
        _ => String::new(),
    };
    let died = words.death(witness.died, witness.died_about);
    facts([words.say(&witness.author_name()), died, school(words, witness.tradition), kind, role])
}

/// A witness under a label, as the closest wording or the earliest source.
pub(super) fn source(words: &Words, label: Message, witness: &Witness) -> Markup {
    html! {
        div.source {
            p.label { (words.say(&label)) }
            p.citation { (link(words, witness)) }
            p.faint { (byline(words, witness)) }
            @if witness.is_in_critics_book() { p.faint { (say!(words, critics_book)) } }
            (cautions(words, witness))
        }
    }
}

/// That its text breaks off, or that its book is disputed.
pub(super) fn cautions(words: &Words, witness: &Witness) -> Markup {
    html! {
        @if witness.incomplete { p.notice { (say!(words, breaks_off)) } }
        (disputed(words, witness.disputed.as_deref()))
    }
}

pub(super) fn disputed(words: &Words, note: Option<&str>) -> Markup {
    html! { @if let Some(note) = note { p.faint { (say!(words, disputed)) " " (words.note(note)) } } }
}

pub(super) fn translation(words: &Words, translation: &Translation) -> Markup {
    html! {
        figure.translation {
            blockquote lang=(translation.language) dir="auto" { (translation.text) }
            figcaption { (translator(words, &translation.language, translation.translator.as_deref())) }
        }
    }
}

pub(super) fn translator(words: &Words, language: &str, name: Option<&str>) -> Markup {
    facts([
        words.say(&Message::note(
            Language::by_code(language).map_or(language, |known| known.name()),
        )),
        name.map_or(say!(words, translator_unknown), Into::into),
    ])
}

/// The two sides of a difference.
pub(super) fn difference(
    words: &Words,
    ours: Option<&str>,
    theirs: Option<&str>,
    gloss: Option<&str>,
) -> Markup {
    html! {
        @if ours.or(theirs).is_some() {
            dl.pairs {
                @if let Some(ours) = ours {
                    dt { (say!(words, your_text)) }
                    dd { bdi.written { (ends(&printable(ours.chars()), 24)) } }
                }
                @if let Some(theirs) = theirs { dt { (say!(words, the_book)) } dd { (arabic(&head(theirs, 16))) } }
                @if let Some(gloss) = gloss { dt { (say!(words, gloss)) } dd.faint { bdi { (head(gloss, 31)) } } }
            }
        }
    }
}

/// The key to the verses that are marked in a report, each a link.
pub(super) fn verses(words: &Words, verses: &[QuotedVerse]) -> Markup {
    let numbers: IndexSet<&str> = verses.iter().map(|verse| &*verse.number).collect();
    html! {
        @if !numbers.is_empty() {
            p.verses {
                mark.verse { (say!(words, verses)) }
                @for number in numbers { " " a href=(address::report(number)) dir="ltr" { (number) } }
            }
        }
    }
}

pub(super) fn grades(words: &Words, witness: &Witness) -> Markup {
    html! {
        @if !witness.grades.is_empty() {
            section {
                h2 { (say!(words, grades)) }
                dl.pairs {
                    @for grade in &witness.grades {
                        dt { bdi { (grade.author) } }
                        dd {
                            bdi { (grade.grade) }
                            @if let Some(source) = &grade.source { " " bdi.faint { "(" (source) ")" } }
                        }
                    }
                }
            }
        }
    }
}

/// A button that shows only where a script can make it work.
fn copy(label: String, text: &str) -> Markup {
    html! { button type="button" data-copy=(text) hidden { (label) } }
}

pub(super) fn copy_buttons(words: &Words, witness: &Witness) -> Markup {
    html! {
        (copy(say!(words, copy_text), &witness.arabic))
        (copy(say!(words, copy_citation), &Locale::file(words.language).say(&witness.citation())))
    }
}

pub(super) fn citation_styles(Visit { words, books, .. }: &Visit, witness: &Witness) -> Markup {
    html! {
        @if let Some(library) = &books.open {
            details.styles {
                summary { (say!(words, citation_styles)) }
                @for style in STYLES {
                    @let citation = library.export([witness], style);
                    div {
                        p.label { (say!(words, style[style])) }
                        pre dir="ltr" { (citation.trim_end()) }
                        (copy(say!(words, copy), citation.trim_end()))
                    }
                }
            }
        }
    }
}

pub(super) fn pager(Visit { words, request, .. }: &Visit, page: usize, pages: usize) -> Markup {
    let to = |page: usize| address::with(&request.query, "page", &page.to_string());
    html! {
        @if pages > 1 {
            nav.pager aria-label=(say!(words, pages)) {
                span { @if page > 1 { a rel="prev" href=(to((page - 1).min(pages))) { (say!(words, previous)) } } }
                span.faint { (say!(words, page_of, page, pages)) }
                span { @if page < pages { a rel="next" href=(to(page + 1)) { (say!(words, next)) } } }
            }
        }
    }
}

/// What the reader should know, in the library's own sentences.
pub(super) fn notices(words: &Words, notices: &[String]) -> Markup {
    html! { @for notice in notices { p.notice { (words.said(notice)) } } }
}

/// A field and its button, on one line.
pub(super) fn query_line(label: String, value: &str, button: String) -> Markup {
    html! {
        div.line {
            input type="search" name="q" value=(value) dir="auto" aria-label=(label) aria-describedby="hint" required;
            button.primary { (button) }
        }
    }
}
