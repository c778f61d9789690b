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
/// More words than these that have no English are folded away.
const LONG_UNRENDERED: usize = 8;
const LONG_STRETCH: usize = 60;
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
    let is_gloss = meaning.source == MeaningSource::Gloss;
    let is_long = meaning.phrases.len() > LONG_GLOSS;
    html! {
        @if view.wants_meanings() {
            figure.translation data-source=(json_name(meaning.source)) {
                (caption(view, meaning))
                @if is_gloss && !is_long { (interlinear(&meaning.phrases)) } @else { (words(meaning)) }
                @if is_gloss && is_long {
                    details.meaning { summary { (say!(view, meaning_interlinear)) } (interlinear(&meaning.phrases)) }
                }
            }
        }
    }
}

/// It stands above the words, so that nobody reads a gloss in the belief that it is a translation.
fn caption(view: &View, meaning: &Meaning) -> Markup {
    html! { figcaption { (view.linked(&meaning.label)) (unshared(view, meaning)) } }
}

fn words(meaning: &Meaning) -> Markup {
    html! { blockquote lang=(meaning.language) dir="auto" { (meaning.text) } }
}

/// The stretch `span` of a text in rows, each with its meaning. No word of it is left out.
pub fn rows(view: &View, text: &Marked, span: Span, meanings: &[Meaning]) -> Markup {
    let meanings = meanings.iter().filter(|_| view.wants_meanings());
    let lines: Vec<Meaning> = meanings.flat_map(Meaning::lines).collect();
    let arabic = |span| html! { p.arabic lang="ar" dir="rtl" { (text.stretch(span)) } };
    // A chain would push the first English off a phone's screen.
    let alone = |span| {
        let count = text.words_in(span);
        html! { @if !text.is_blank(span) { div.row {
            @if count <= LONG_UNRENDERED || lines.is_empty() { (arabic(span)) } @else {
                details.meaning { summary { (say!(view, only_in_arabic, words = msg!(words, count))) } (arabic(span)) }
            }
        } } }
    };
    let mut done = lines.first().map_or(span[0], |first| first.arabic[0].min(span[0]));
    let mut rows = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        // Marks and a word or two between two rows stay with the earlier.
        let [start, end] = line.arabic;
        let next = lines.get(at + 1).map_or(span[1], |next| next.arabic[0]).max(end);
        let end = if text.words_in([end, next]) <= 2 { next } else { end };
        let start = if text.words_in([done, start]) <= 2 { done } else { start };
        let goes_on = at > 0 && lines[at - 1].label == line.label && line.reference.is_none();
        let is_gloss = line.source == MeaningSource::Gloss;
        let both = html! {
            figure.translation data-source=(json_name(line.source)) {
                @if !goes_on { (caption(view, line)) }
                @if is_gloss { (arabic([start, end])) }
                (words(line))
                @if is_gloss {
                    details.meaning { summary { (say!(view, meaning_interlinear)) } (interlinear(&line.phrases)) }
                } @else { (arabic([start, end])) }
            }
        };
        rows.push(html! { (alone([done, start])) div.row { (both) } });
        done = end;
    }
    html! { div.sheet.bilingual { @for row in rows { (row) } (alone([done, span[1].max(done)])) } }
}

/// As [`rows`], and folded away where what follows would be screens further down.
pub(super) fn stretch(view: &View, text: &Marked, span: Span, meanings: &[Meaning]) -> Markup {
    let (rows, count) = (rows(view, text, span, meanings), text.words_in(span));
    html! {
        @if count > LONG_STRETCH {
            details { summary { (say!(view, read_matched, words = msg!(words, count))) } (rows) }
        } @else { (rows) }
    }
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
            @for Phrase { arabic, gloss, .. } in phrases {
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
            @for (at, Phrase { arabic, gloss, .. }) in meaning.phrases.iter().enumerate() {
                @if at > 0 { (say!(view, comma)) }
                (parts::arabic(arabic))
                @if let Some(gloss) = gloss.as_ref().filter(|it| !it.is_empty()) { " (" (gloss) ")" }
            }
        }
    }
}
