//! The findings of an audit: as a list, and within a copy of the document.

use maud::{Markup, html};
use takhrij_corpus::documents::{Document, Format, Position};
use takhrij_messages::{Locale, say};
use takhrij_text::clip::{ends, head};

use super::view::View;
use super::{address, meaning, parts, standing};
use crate::answers::printable::printable;
use crate::{Audit, Correction, Quote, QuoteGroup, QuoteKind, QuoteStatus, Source, Untraced};

/// A list has no more findings. A copy of the document has them all.
const MOST_SHOWN: usize = 500;

/// The outcome, and what could not be read.
pub fn overview(view: &View, audit: &Audit) -> Markup {
    let (count, problems) = (audit.quotes.len(), audit.problems);
    let most_errors = if view.is_saved { usize::MAX } else { 20 };
    html! {
        h1 {
            @if !audit.complete { (say!(view, audit_incomplete)) }
            @else if count == 0 { (say!(view, audit_nothing)) }
            @else if problems == 0 { (say!(view, audit_sound, count)) }
            @else { (say!(view, audit_problems, count, problems)) }
        }
        @if audit.to_look_at > 0 { p.lead { (say!(view, audit_doubts, count = audit.to_look_at)) } }
        @let cautions = audit.quotes.iter().filter_map(Quote::caution).count();
        @if cautions > 0 { p.lead { (say!(view, audit_cautions, count = cautions)) } }
        @for file in &audit.files {
            @let is_named = audit.files.len() == 1 || file.errors.len() + file.warnings.len() > 0;
            @if let Some(name) = file.name.as_ref().filter(|_| is_named) { p.label { bdi { (printable(name)) } } }
            (parts::notices(view, &file.errors[..file.errors.len().min(most_errors)]))
            (parts::notices(view, &file.warnings))
        }
        p.faint { @for notice in &audit.notices { (view.said(notice)) " " } }
    }
}

/// The findings in their groups. One that repeats is shown once, with a count.
pub fn findings(view: &View, audit: &Audit) -> Markup {
    html! { @for group in QuoteGroup::ALL {
        @let quotes: Vec<_> = audit.distinct().filter(|one| one.0.group == group).collect();
        @let untraced = if group == QuoteGroup::ToLookAt { &audit.untraced[..] } else { &[] };
        @let left = [quotes.len(), untraced.len()].map(|all| all.saturating_sub(MOST_SHOWN));
        @if quotes.len() + untraced.len() > 0 {
            section {
                h2 { (say!(view, audit_group[group])) }
                @for &(quote, times) in quotes.iter().take(MOST_SHOWN) { (finding(view, quote, times)) }
                @for words in untraced.iter().take(MOST_SHOWN) { (reported(view, words)) }
                @if left != [0; 2] { p.notice { (say!(view, audit_more, count = left[0] + left[1])) } }
            }
        }
    } }
}

fn reported(view: &View, words: &Untraced) -> Markup {
    html! {
        article.finding.source {
            p { span.status.doubt { (say!(view, untraced_label)) } " " span.faint { (say!(view, audit_line, line = words.line)) } }
            blockquote.pasted dir="auto" { (ends(&printable(&words.text), 60)) }
            p { (say!(view, untraced)) }
        }
    }
}

fn correction(view: &View, correction: &Correction) -> Markup {
    html! {
        div.correction {
            p.label { (say!(view, put_in_place)) }
            @if let Some(wording) = &correction.wording { (parts::quotation(view, wording, 50)) }
            @if let Some(translation) = &correction.translation { (parts::translation(view, translation)) }
            p { span.faint { (say!(view, put_citation)) ": " } bdi { (correction.citation) } }
        }
    }
}

fn finding(view: &View, quote: &Quote, times: usize) -> Markup {
    let text = printable(&quote.text);
    let place = [
        say!(view, quote[quote.kind]),
        say!(view, audit_line, line = quote.line),
        quote.position.clone().unwrap_or_default(),
        if times > 1 { say!(view, times, count = times) } else { String::new() },
    ];
    let is_place_alone =
        quote.source.as_ref().is_some_and(|one| quote.summary == format!("{}.", one.citation));
    html! {
        article.finding.source {
            p { span.status.problem[quote.problem].doubt[quote.group == QuoteGroup::ToLookAt] { (quote.label) } " " span.faint { (parts::facts(place)) } }
            blockquote.pasted dir="auto" { (ends(&text, 60)) }
            @if !is_place_alone { p { (view.said(&quote.summary)) } }
            @if let Some(caution) = quote.caution() { p.notice { (view.said(caution)) } }
            @for remark in quote.remarks_for(Locale::page(view.language)) { p { (view.said(&remark)) } }
            @for one in quote.differences.iter().take(if view.is_saved { usize::MAX } else { 8 }) {
                p { (view.said(&one.summary)) }
                (parts::difference(view, one.quoted.as_deref(), one.book.as_deref()))
                @if let Some(book) = one.book.as_ref().filter(|_| quote.kind == QuoteKind::Hadith) { (meaning::of_words(view, book)) }
            }
            @if let Some(own) = &quote.correction { (correction(view, own)) }
            @if let Some(found) = &quote.source { (source(view, say!(view, stands_in), found, quote.status == QuoteStatus::Translated)) }
            @if let Some(own) = &quote.standing {
                details { summary { (say!(view, standing)) } (standing::body(view, own)) }
            }
            @if let Some(similar) = &quote.similar { (source(view, say!(view, similar_text), similar, true)) }
            @if !quote.citations.is_empty() {
                ul.rows.checked { @for cited in &quote.citations {
                    (parts::citation(&cited.text, (cited.status, &cited.label), &html! { p { (view.said(&cited.summary)) } }))
                } }
            }
            @if !view.is_saved {
                form method="post" action="/trace" target="_blank" {
                    button name="text" value=(text) { (say!(view, audit_trace)) }
                }
            }
        }
    }
}

fn source(view: &View, label: String, source: &Source, with_wording: bool) -> Markup {
    html! {
        p { span.faint { (label) ": " } a href=[view.href(address::report(&source.reference))] { bdi { (source.citation) } } }
        @if with_wording { (parts::quotation(view, &source.wording, 50)) }
        @else if let Some(rest) = &source.following {
            p { span.faint { (say!(view, after_match)) ": " } (parts::arabic(&head(rest, 6))) }
        }
        @if let Some(translation) = &source.translation {
            details { summary { (say!(view, translation)) } (parts::translation(view, translation)) }
        }
    }
}

/// Links to what is to be fixed or looked at, in the copies of the documents.
pub(super) fn contents(view: &View, audit: &Audit) -> Markup {
    html! {
        @for group in [QuoteGroup::ToFix, QuoteGroup::ToLookAt] {
            @let quotes: Vec<_> = (1..).zip(&audit.quotes).filter(|(_, quote)| quote.group == group).collect();
            @let untraced = if group == QuoteGroup::ToLookAt { &audit.untraced[..] } else { &[] };
            @if quotes.len() + untraced.len() > 0 { h2 { (say!(view, audit_group[group])) } }
            @if !quotes.is_empty() { ol { @for (number, quote) in quotes.into_iter().take(MOST_SHOWN) {
                li value=(number) {
                    a href={ "#q" (number) } { bdi { (head(&printable(&quote.text), 8)) } } ": " (quote.label)
                }
            } } }
            @for words in untraced { (reported(view, words)) }
        }
    }
}

fn class(group: QuoteGroup) -> &'static str {
    match group {
        QuoteGroup::ToFix => "problem",
        QuoteGroup::ToLookAt => "doubt",
        QuoteGroup::Fine => "sound",
    }
}

/// The document with its numbered `quotes` marked, and each one's finding after its paragraph.
pub(super) fn copy(view: &View, document: &Document, mut quotes: &[(usize, &Quote)]) -> Markup {
    let (mut byte, mut point, mut last_position) = (0, 0, &Position::Body);
    let mut paragraphs = Vec::new();
    for paragraph in &document.paragraphs {
        let Some(text) = document.text.get(paragraph.span.clone()) else { continue };
        point += document.text.get(byte..paragraph.span.start).map_or(0, |gap| gap.chars().count());
        let letters: Vec<char> = text.chars().collect();
        let end = point + letters.len();

        // The signs that open a Markdown heading or block quotation are not shown.
        let is_sign =
            |c: &&char| matches!(c, '>' | ' ') || **c == '#' && paragraph.heading.is_some();
        let is_marked_up = matches!(document.format, Format::Text | Format::Html);
        let mut shown = if is_marked_up { letters.iter().take_while(is_sign).count() } else { 0 };
        let is_block = letters[..shown].contains(&'>');
        let mut up_to = |end: usize| {
            let stretch = shown..end.saturating_sub(point).clamp(shown, letters.len());
            shown = stretch.end;
            printable(&letters[stretch].iter().collect::<String>())
        };
        let marked = html! {
            @for (number, quote) in quotes.iter().take_while(|(_, quote)| quote.start < end) {
                (up_to(quote.start))
                mark id=[(quote.start >= point).then(|| format!("q{number}"))]
                    class=(class(quote.group)) { (up_to(quote.end)) }
                @if quote.end <= end { sup { (number) } }
            }
            (up_to(end))
        };
        let (ended, rest) =
            quotes.split_at(quotes.iter().take_while(|one| one.1.end <= end).count());
        let has_moved = ![last_position, &Position::Body].contains(&&paragraph.position);
        paragraphs.push(html! {
            @if has_moved { p.label { (view.say(&paragraph.position.message())) } }
            @if paragraph.heading.is_some() { h3 dir="auto" { (marked) } }
            @else { p.copied.pasted[is_block] dir="auto" { (marked) } }
            @for (number, quote) in ended { aside data-number=(number) { (finding(view, quote, 1)) } }
        });
        (quotes, byte, point, last_position) = (rest, paragraph.span.end, end, &paragraph.position);
    }
    html! {
        section {
            h2 { bdi { (document.name.as_deref().map_or(say!(view, your_text), printable)) } }
            @for paragraph in paragraphs { (paragraph) }
        }
    }
}
