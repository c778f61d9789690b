//! What Arabic words say. Nothing of it is ever shown without its label.

use maud::{Markup, html};
use takhrij_messages::{json_name, msg, say};
use takhrij_text::clip::head;
use takhrij_text::phrases::Idiom;

use super::marks::Marked;
use super::parts;
use super::view::View;
use crate::{Meaning, MeaningSource, Phrase, Span};

/// A gloss of more phrases is read as running text, and its words are a step further.
const LONG_GLOSS: usize = 16;
/// So many words of an entry are glossed.
const OF_AN_ENTRY: usize = 150;

impl View {
    /// Whoever reads the pages in Arabic needs no English.
    pub fn wants_meanings(&self) -> bool {
        !self.language.has_arabic_script()
    }

    /// The machine gloss of any Arabic, where the reader wants one and enough of it is known.
    pub(super) fn gloss(&self, arabic: &str, idiom: Idiom) -> Option<Meaning> {
        Meaning::gloss(self.index.as_ref().filter(|_| self.wants_meanings())?, arabic, idiom)
    }
}

/// A translation as a quotation, or a gloss under its Arabic words.
pub fn one(view: &View, meaning: &Meaning) -> Markup {
    figure(view, meaning, true)
}

fn figure(view: &View, meaning: &Meaning, is_labelled: bool) -> Markup {
    let is_gloss = meaning.source == MeaningSource::Gloss;
    let is_long = meaning.phrases.len() > LONG_GLOSS;
    html! {
        @if view.wants_meanings() {
            figure.translation data-source=(json_name(meaning.source)) {
                @if is_gloss && !is_long { (interlinear(&meaning.phrases)) } @else {
                    blockquote lang=(meaning.language) dir="auto" { (meaning.text) }
                }
                @if is_gloss && is_long {
                    details.meaning { summary { (say!(view, meaning_interlinear)) } (interlinear(&meaning.phrases)) }
                }
                @if is_labelled { figcaption { (view.linked(&meaning.label)) (unshared(view, meaning)) } }
            }
        }
    }
}

/// The stretch `span` of a text in rows, each with its meaning. No word of it is left out.
pub fn rows(view: &View, text: &Marked, span: Span, meanings: &[Meaning]) -> Markup {
    let meanings = if view.wants_meanings() { meanings } else { &[] };
    let arabic = |span| html! { p.arabic lang="ar" dir="rtl" { (text.stretch(span)) } };
    // A long chain would push the first English off a phone's screen.
    let alone = |span| {
        let count = text.words_in(span);
        html! { @if !text.is_blank(span) { div.row {
            @if count <= LONG_GLOSS || meanings.is_empty() { (arabic(span)) } @else {
                details.meaning { summary { (say!(view, only_in_arabic, words = msg!(words, count))) } (arabic(span)) }
            }
        } } }
    };
    let mut done = meanings.first().map_or(span[0], |first| first.arabic[0].min(span[0]));
    let mut rows = html! {};
    for (at, meaning) in meanings.iter().enumerate() {
        // Marks and a word or two between two rows stay with the earlier.
        let next =
            meanings.get(at + 1).map_or(span[1], |next| next.arabic[0]).max(meaning.arabic[1]);
        let end =
            if text.words_in([meaning.arabic[1], next]) <= 2 { next } else { meaning.arabic[1] };
        let start =
            if text.words_in([done, meaning.arabic[0]]) <= 2 { done } else { meaning.arabic[0] };
        // A run of the book's own translation is labelled at its end.
        let goes_on = meanings.get(at + 1).is_some_and(|next| {
            next.source == MeaningSource::Translation && next.label == meaning.label
        });
        rows.0 += &html! { (alone([done, start])) div.row { (arabic([start, end])) (figure(view, meaning, !goes_on)) } }.0;
        done = end;
    }
    html! { div.sheet.bilingual { (rows) (alone([done, span[1].max(done)])) } }
}

/// A critic's or a biographer's words, cut after `most`, with their gloss folded away.
pub fn entry(view: &View, text: &str, most: usize) -> Markup {
    html! { (parts::quotation(view, text, most)) (of_entry(view, text)) }
}

pub(super) fn of_entry(view: &View, text: &str) -> Markup {
    let opening = head(text, OF_AN_ENTRY);
    let gloss = view.gloss(&opening, Idiom::Critics).map(|gloss| match opening == text {
        true => gloss,
        false => Meaning { text: gloss.text + " …", ..gloss },
    });
    html! { @if let Some(gloss) = gloss { (folded(view, &gloss)) } }
}

/// The gloss of a few words of a report.
pub fn of_words(view: &View, arabic: &str) -> Markup {
    let gloss = view.gloss(&head(arabic, OF_AN_ENTRY), Idiom::Reports);
    html! { @if let Some(gloss) = gloss { p.faint { i lang="en" { (gloss.text) } " · " (gloss.label) } } }
}

pub fn all(view: &View, meanings: &[Meaning]) -> Markup {
    html! { @for meaning in meanings { (one(view, meaning)) } }
}

/// The same, behind a line that opens it.
pub fn folded(view: &View, meaning: &Meaning) -> Markup {
    html! {
        @if view.wants_meanings() {
            details.meaning { summary { (say!(view, meaning_open[meaning.source])) } (one(view, meaning)) }
        }
    }
}

/// The phrases run from left to right, since it is their English that is read.
fn interlinear(phrases: &[Phrase]) -> Markup {
    html! {
        p.interlinear dir="ltr" {
            @for Phrase { arabic, gloss } in phrases {
                span { span lang="ar" dir="rtl" { (arabic) } " " span lang="en" { (gloss.as_deref().unwrap_or("?")) } } " "
            }
        }
    }
}

/// This book's own words, where the other witness has none or others.
fn unshared(view: &View, meaning: &Meaning) -> Markup {
    html! {
        @if meaning.source == MeaningSource::OtherWitness && !meaning.phrases.is_empty() {
            ". " (say!(view, meaning_unshared)) " "
            @for (at, Phrase { arabic, gloss }) in meaning.phrases.iter().enumerate() {
                @if at > 0 { (say!(view, comma)) }
                (parts::arabic(arabic))
                @if let Some(gloss) = gloss.as_ref().filter(|it| !it.is_empty()) { " (" (gloss) ")" }
            }
        }
    }
}
