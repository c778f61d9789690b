//! Pieces that several answers have.

use indexmap::IndexSet;
use maud::{Markup, html};
use takhrij_corpus::catalog::{Kind, Tradition};
use takhrij_corpus::report::{Grade, Role, Translation};
use takhrij_messages::{Message, json_name, msg, say};
use takhrij_text::clip::{ends, head};
use takhrij_text::language::Language;

use super::address;
use super::view::View;
use crate::answers::printable::printable;
use crate::{CitationStatus, IncompleteTier, QuotedVerse, Witness};

/// A few words of Arabic within a line.
pub fn arabic(text: &str) -> Markup {
    html! { bdi lang="ar" dir="rtl" { (text) } }
}

/// A book's words, cut after `most` with the rest folded away.
pub fn quotation(view: &View, text: &str, most: usize) -> Markup {
    let opening = head(text, most);
    html! {
        @if opening == text {
            p.arabic lang="ar" dir="rtl" { (text) }
        } @else {
            div.clipped {
                details { summary { (say!(view, read_all)) } p.arabic lang="ar" dir="rtl" { (text) } }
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

pub fn link(view: &View, witness: &Witness) -> Markup {
    html! { a href=[view.href(address::report(&witness.reference))] { bdi { (unbroken(&view.say(&witness.citation()))) } } }
}

/// Its place in the work, or that none is given.
pub fn place(view: &View, witness: &Witness) -> String {
    match witness.place_message() {
        Message::Nothing => say!(view, no_place),
        place => view.say(&place),
    }
}

/// Facts in a row, with dots between those that are not empty.
pub fn facts<const N: usize>(facts: [String; N]) -> Markup {
    let facts = facts.into_iter().filter(|fact| !fact.is_empty());
    html! { @for (at, fact) in facts.enumerate() { @if at > 0 { " · " } bdi { (fact) } } }
}

pub fn school(view: &View, tradition: Tradition) -> String {
    if tradition == Tradition::Other { String::new() } else { say!(view, tradition[tradition]) }
}

/// The author, his death, his school and the kind of book.
pub fn byline(view: &View, witness: &Witness) -> Markup {
    let kind =
        if witness.kind == Kind::Quran { String::new() } else { say!(view, kind[witness.kind]) };
    let role = match witness.role {
        Role::Prose | Role::Editor => say!(view, role[witness.role]),
        _ => String::new(),
    };
    let died = view.death(witness.died, witness.died_about);
    facts([view.say(&witness.author_name()), died, school(view, witness.tradition), kind, role])
}

/// A witness under a label, as the closest wording or the earliest source.
pub fn source(view: &View, label: Message, witness: &Witness) -> Markup {
    html! {
        div.source {
            p.label { (view.say(&label)) }
            p.citation { (link(view, witness)) }
            p.faint { (byline(view, witness)) }
            @if witness.is_in_critics_book() { p.faint { (say!(view, critics_book)) } }
            (cautions(view, witness))
        }
    }
}

/// That its text breaks off, or that its book is disputed.
pub fn cautions(view: &View, witness: &Witness) -> Markup {
    html! {
        @if witness.incomplete { p.notice { (say!(view, breaks_off)) } }
        (disputed(view, witness.disputed.as_deref()))
    }
}

pub fn disputed(view: &View, note: Option<&str>) -> Markup {
    html! { @if let Some(note) = note { p.faint { (say!(view, disputed)) " " (view.note(note)) } } }
}

pub fn translation(view: &View, translation: &Translation) -> Markup {
    html! {
        figure.translation {
            blockquote lang=(translation.language) dir="auto" { (translation.text) }
            figcaption { (translator(view, &translation.language, translation.translator.as_deref())) }
        }
    }
}

pub fn translator(view: &View, language: &str, name: Option<&str>) -> Markup {
    facts([
        view.say(&Message::note(
            Language::by_code(language).map_or(language, |known| known.name()),
        )),
        view.say(&name.map_or(msg!(translator_unknown), Message::note)),
    ])
}

/// The two sides of a difference.
pub(super) fn difference(view: &View, ours: Option<&str>, theirs: Option<&str>) -> Markup {
    html! {
        @if ours.or(theirs).is_some() {
            dl.pairs {
                @if let Some(ours) = ours {
                    dt { (say!(view, your_text)) }
                    dd { bdi.written { (ends(&printable(ours), 24)) } }
                }
                @if let Some(theirs) = theirs { dt { (say!(view, the_book)) } dd { (arabic(&head(theirs, 16))) } }
            }
        }
    }
}

/// The key to the verses that are marked in a report, each a link.
pub fn verses(view: &View, verses: &[QuotedVerse]) -> Markup {
    let numbers: IndexSet<&str> = verses.iter().map(|verse| &*verse.number).collect();
    html! {
        @if !numbers.is_empty() {
            p.verses {
                mark.verse { (say!(view, verses)) }
                @for number in numbers { " " a href=[view.href(address::report(number))] dir="ltr" { (number) } }
            }
        }
    }
}

pub fn grades(view: &View, witness: &Witness) -> Markup {
    html! { @if !witness.grades.is_empty() { section { (view.heading(say!(view, grades))) (grade_list(view, &witness.grades)) } } }
}

pub(super) fn grade_list(view: &View, grades: &[Grade]) -> Markup {
    html! {
        dl.pairs {
            @for grade in grades {
                dt { (view.note(&grade.author)) }
                dd {
                    (view.note(&grade.grade))
                    @if let Some(source) = &grade.source { " " span.faint { "(" (view.note(source)) ")" } }
                }
            }
        }
    }
}

/// Heads an answer while the library lacks some of the tier that was asked for.
pub fn incomplete(view: &View, tier: Option<&IncompleteTier>) -> Markup {
    html! {
        @if let Some(tier) = tier {
            p.faint.incomplete {
                (view.say(&tier.message()))
                @if !view.is_saved { " " a href="/library" { (say!(view, see_library)) } }
            }
        }
    }
}

/// What the reader should know, in the library's own sentences.
pub fn notices(view: &View, notices: &[String]) -> Markup {
    html! { @for notice in notices { p.notice { (view.said(notice)) } } }
}

/// A citation as it was written, its status, and what is said of it.
pub(super) fn citation(
    text: &str,
    (status, label): (Option<CitationStatus>, &str),
    outcome: &Markup,
) -> Markup {
    html! {
        li {
            span.status data-status=(json_name(status)) { (label) }
            div { p { bdi.written { (printable(text)) } } (outcome) }
        }
    }
}
