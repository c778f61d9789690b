//! A paste and a report side by side, and what differs between them.

use maud::{Markup, html};
use takhrij_messages::{Message, say};
use takhrij_text::clip::slice;

use super::marks::{Mark, Marked, VERSE};
use super::turns::{Row, Rows, rows};
use super::view::View;
use super::{meaning, parts};
use crate::{Change, ChangeKind, Match, Span};

/// What surrounds a match is folded away where it has more words than this.
const LONG_CONTEXT: usize = 70;
/// In Arabic words.
const LONG_CHANGE: usize = 16;

pub(super) fn texts(view: &View, text: &str, found: &Match) -> Markup {
    let added = Mark { class: "added", label: &say!(view, mark_added) };
    let omitted = Mark { class: "omitted", label: &say!(view, mark_omitted) };
    let changed = Mark { class: "changed", label: &say!(view, mark_changed) };
    let (mut paste, mut book) = (Marked::new(text), Marked::new(&found.witness.arabic));
    found.verses.iter().for_each(|verse| book.mark(verse.arabic, VERSE));
    found.unsupported.iter().for_each(|&span| paste.mark(span, added));
    found.omitted.iter().for_each(|&span| book.mark(span, omitted));
    let is_swap = |change: &&Change| {
        use ChangeKind::{Negation, Number, Reworded, Slip};
        matches!(change.kind, Negation | Number | Reworded | Slip)
    };
    let mut matched = found.matched;
    for change in found.changes.iter().filter(is_swap) {
        // A lost first word belongs in the row of the words that it governs.
        let [start, end] = change.arabic.unwrap_or(matched);
        matched = [matched[0].min(start), matched[1].max(end)];
        change.paste.into_iter().for_each(|span| paste.mark(span, changed));
        change.arabic.into_iter().for_each(|span| book.mark(span, changed));
    }
    // Only the script lights up tied words.
    for link in found.links.iter().filter(|_| !view.is_saved) {
        paste.tie(link.paste, link.arabic[0]);
        book.tie(link.arabic, link.arabic[0]);
    }
    let links = found.links.iter().map(|link| Row { paste: link.paste, arabic: link.arabic });
    let Rows { before, turns, after } =
        rows(text, &found.witness.arabic, matched, &links.collect::<Vec<_>>());
    let cells = |row: &Row, arabic: Markup| {
        html! {
            p.ours dir="auto" { (paste.stretch(row.paste)) }
            div.theirs { (arabic) }
        }
    };
    let arabic = |span: Span| html! { p.arabic lang="ar" dir="rtl" { (book.stretch(span)) } };
    let context = |row: &Row, label: String| {
        let length = book.words_in(row.arabic);
        let is_left_out =
            found.omitted.iter().any(|span| span[0] < row.arabic[1] && row.arabic[0] < span[1]);
        let shown = html! {
            @if length > LONG_CONTEXT {
                details open[is_left_out && length < 4 * LONG_CONTEXT] {
                    summary.label { (label) " · " (say!(view, words, count = length)) }
                    (arabic(row.arabic))
                }
            } @else if !book.is_blank(row.arabic) {
                @if length > 0 { p.label { (label) } }
                (arabic(row.arabic))
            }
        };
        html! { @if !paste.is_blank(row.paste) || !book.is_blank(row.arabic) { div.turn.context { (cells(row, shown)) } } }
    };
    let marks = [
        (added, !found.unsupported.is_empty()),
        (omitted, !found.omitted.is_empty()),
        (changed, found.changes.iter().any(|change| is_swap(&change))),
    ];
    html! {
        section.facing aria-labelledby=(view.id("facing")) {
            div.unseen id=(view.id("facing")) { (view.heading(say!(view, side_by_side))) }
            p.legend {
                @for (Mark { class, label }, _) in marks.into_iter().filter(|mark| mark.1) {
                    mark class=(class) { (label) }
                }
                @if !found.links.is_empty() && !view.is_saved { span.tie-hint.faint hidden { (say!(view, tie_hint)) } }
            }
            div.sheet {
                div.turn.heads aria-hidden="true" {
                    p.label.ours { (say!(view, your_text)) }
                    p.label.theirs { (view.say(&found.witness.title_name())) }
                }
                (context(&before, say!(view, before_match)))
                @for turn in &turns { div.turn { (cells(turn, arabic(turn.arabic))) } }
                (context(&after, say!(view, after_match)))
            }
            (parts::verses(view, &found.verses))
            p.faint { (editions(view, found)) }
        }
    }
}

fn editions(view: &View, Match { witness, .. }: &Match) -> Markup {
    let differs = |edition: &&String| **edition != witness.edition;
    html! {
        (say!(view, text_from, edition = Message::note(&witness.edition)))
        @if let Some(edition) = witness.number_edition.as_ref().filter(differs) { " " (say!(view, number_from, edition = Message::note(edition))) }
        @if let Some(edition) = witness.page_edition.as_ref().filter(differs) { " " (say!(view, pages_from, edition = Message::note(edition))) }
    }
}

/// Every difference but those of spelling, the gravest first.
pub(super) fn differences(view: &View, paste: &str, found: &Match) -> Markup {
    let changes = found.changes.iter().filter(|change| change.kind != ChangeKind::Spelling);
    let changes: Vec<&Change> = changes.collect();
    html! {
        section id=(view.id("change")) {
            (view.heading(say!(view, differences)))
            @if changes.is_empty() { p { (say!(view, no_differences)) } } @else {
                ul.rows { @for one in changes {
                    li class=[(one.kind <= ChangeKind::Speaker).then_some("notice grave")] { (change(view, paste, &found.witness.arabic, one)) }
                } }
            }
            @if found.is_translation { p.faint { (say!(view, differences_caveat)) } }
        }
    }
}

fn change(view: &View, paste: &str, arabic: &str, change: &Change) -> Markup {
    let ours = change.paste.map(|span| slice(paste, span));
    let text = Marked::new(arabic);
    // A long stretch is set in rows, which have its Arabic.
    let is_long = |span: &Span| view.wants_meanings() && text.words_in(*span) > LONG_CHANGE;
    let long = change.arabic.filter(is_long).filter(|_| !change.meanings.is_empty());
    let theirs = change.arabic.filter(|_| long.is_none()).map(|span| slice(arabic, span));
    html! {
        p { (view.said(&change.summary)) }
        (parts::difference(view, ours.as_deref(), theirs.as_deref()))
        @match long {
            Some(span) => (meaning::stretch(view, &text, span, &change.meanings)),
            None => (meaning::all(view, &change.meanings)),
        }
    }
}
