//! What scholars have said of a saying. No class of judgment has a colour.

use maud::{Markup, html};
use takhrij_messages::say;

use super::view::View;
use super::{address, meaning, parts};
use crate::answers::standing::Digest;
use crate::{CriticsWords, Judgment, Standing};

/// How many scholars stand in view. The rest are folded away.
const IN_VIEW: usize = 4;

pub fn section(view: &View, standing: &Standing) -> Markup {
    html! {
        section.standing {
            (view.heading(say!(view, standing)))
            (body(view, standing))
        }
    }
}

pub(super) fn body(view: &View, standing: &Standing) -> Markup {
    let (first, left) = standing.digest(IN_VIEW);
    let is_shown = |own: &Digest| first.iter().any(|it| std::ptr::eq(it.first, own.first));
    html! {
        @if let Some(saying) = &standing.saying { p { span.faint { (say!(view, standing_of)) } " " (parts::arabic(saying)) } }
        @match &standing.caution {
            Some(caution) => p.notice { (view.said(caution)) },
            None => p.notice[standing.only_in_critics_books] { (view.said(&standing.summary)) },
        }
        @if !standing.included_in.is_empty() {
            ul.plain { @for book in &standing.included_in { li {
                a href=[view.href(address::report(&book.reference))] { bdi { (book.citation) } }
                " " span.faint { (view.say(&book.facts())) }
                p.faint { (book.claim) }
            } } }
        }
        (judgments(view, &first))
        @if left > 0 {
            @let mut rest = standing.digest(usize::MAX).0;
            @let () = rest.retain(|own| !is_shown(own));
            details { summary { (say!(view, more_judgments, count = left)) } (judgments(view, &rest)) }
        }
        @if !standing.other_entries.is_empty() {
            details open[standing.judgments.is_empty()] {
                summary { (say!(view, other_entries, count = standing.other_entries.len())) }
                ul.rows { @for one in &standing.other_entries { li { (entry(view, one, 30)) } } }
            }
        }
    }
}

/// A critic's words, cut after `most`.
pub fn entry(view: &View, entry: &CriticsWords, most: usize) -> Markup {
    html! {
        p { bdi { (entry.author) } " · " a href=[view.href(address::report(&entry.reference))] { bdi { (entry.citation) } } }
        @if entry.text.is_empty() { p.faint { (say!(view, entry_ends)) } }
        @else { (meaning::entry(view, &entry.text, most)) }
    }
}

fn judgments(view: &View, all: &[Digest]) -> Markup {
    html! {
        @if !all.is_empty() {
            ul.rows.judgments { @for Digest { first, others } in all { li {
                p { b { bdi { (first.by) } } " " span.faint { (view.say(&first.judge_facts())) } }
                p { (words(first)) }
                @if let Some(meaning) = &first.meaning { p { (meaning) } }
                @if !first.words.is_ascii() && (first.meaning.is_none() || first.words.split(' ').count() > 3) {
                    (meaning::of_entry(view, &first.words))
                }
                p.faint { (view.linked(&view.say(&first.whereabouts()))) }
                @if !others.is_empty() {
                    details {
                        summary.faint { (say!(view, more_places, count = others.len())) }
                        @for other in others {
                            p { (words(other)) " " span.faint { (view.linked(&view.say(&other.whereabouts()))) } }
                        }
                    }
                }
            } } }
        }
    }
}

pub fn words(judgment: &Judgment) -> Markup {
    match judgment.words.is_ascii() {
        true => html! { bdi.written { (judgment.words) } },
        false => parts::arabic(&judgment.words),
    }
}
