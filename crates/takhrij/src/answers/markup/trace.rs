//! The answer to a paste.

use maud::{Markup, html};
use takhrij_messages::{Message, json_name, msg, say};
use takhrij_text::clip::{ends, slice};

use super::view::View;
use super::{address, facing, family, parts, standing};
use crate::answers::printable::printable;
use crate::{CheckedCitation, FamilySummary, Match, Reason, Trace, Verdict};

/// `actions` stand under the sources, and `closing` at the end.
pub fn answer(
    view: &View,
    trace: &Trace,
    paste: &str,
    actions: &Markup,
    closing: &Markup,
) -> Markup {
    let (all, nothing) = (trace.quotations.len(), html! {});
    html! {
        @if all == 0 { (quotation(view, trace, paste, actions, closing)) } @else {
            h1 { (say!(view, several_quotations)) }
            (overview(view, trace, paste))
            (parts::notices(view, trace.shared_notices()))
            (actions)
            @for (number, one) in (1_usize..).zip(&trace.quotations) {
                @let view = &View { quotation: Some(number), ..*view };
                article.quotation id=(view.id("quotation")) {
                    p.label { (say!(view, quotation_of, number, all)) }
                    blockquote.pasted dir="auto" { (ends(&printable(&slice(paste, one.span)), 30)) }
                    (quotation(view, one, &one.own_part(paste), &nothing, &nothing))
                }
            }
            div.column {
                @if let Some(missed) = trace.first_missed() { (searched(view, missed)) }
                (closing)
            }
        }
    }
}

/// Every verdict on the first screen, since one that is found would hide those after it.
fn overview(view: &View, trace: &Trace, paste: &str) -> Markup {
    html! {
        ol.overview {
            @for (number, one) in (1_usize..).zip(&trace.quotations) {
                @let view = &View { quotation: Some(number), ..*view };
                li {
                    a href={ "#" (view.id("quotation")) } dir="auto" { (ends(&printable(&slice(paste, one.span)), 14)) }
                    p { (view.said(&one.summary)) }
                    (statuses(view, &one.citations))
                }
            }
        }
    }
}

fn quotation(
    view: &View,
    trace: &Trace,
    paste: &str,
    actions: &Markup,
    closing: &Markup,
) -> Markup {
    let is_found = trace.verdict == Verdict::Found;
    let first = trace.matches.first().filter(|_| is_found || trace.verdict == Verdict::Similar);
    let earliest = trace.family.as_ref().and_then(|family| family.earliest.as_ref());
    html! {
        header.verdict data-verdict=(json_name(trace.verdict)) {
            @let summary = view.said(&trace.summary);
            @if view.quotation.is_some() { h2 { (summary) } } @else { h1 { (summary) } }
            @if is_found { p.faint { (say!(view, found_caveat)) } }
            (parts::notices(view, &trace.notices))
            @if first.is_some() { (statuses(view, &trace.citations)) }
            @if let Some(first) = first.filter(|_| is_found) { (facing::decisive(view, paste, first)) }
        }
        @if let Some(own) = &trace.standing { div.column { (standing::section(view, own)) } }
        @if let Some(first) = first {
            @let earliest = earliest.filter(|_| is_found);
            @let is_earliest = earliest.is_some_and(|one| one.copies.iter().any(|copy| copy.reference == first.witness.reference));
            div.sources {
                @if !is_found {
                    (parts::source(view, msg!(similar_text), &first.witness))
                } @else if is_earliest && trace.family.as_ref().is_some_and(|all| all.earlier_by_other_route.is_none()) {
                    (parts::source(view, msg!(closest_and_earliest), &first.witness))
                } @else {
                    (parts::source(view, msg!(closest), &first.witness))
                    @if let Some(earliest) = earliest.filter(|_| !is_earliest) { (parts::source(view, family::earliest_label(trace.family.as_ref()), earliest)) }
                }
            }
        }
        (actions)
        @match first {
            Some(first) if is_found => (facing::texts(view, paste, first)),
            // It may be another text altogether, so it is not set up as the paste's source.
            Some(first) => details { summary { (say!(view, compare_similar)) } (facing::texts(view, paste, first)) },
            None => {},
        }
        div.column {
            @if !is_found && view.quotation.is_none() {
                blockquote.pasted dir="auto" { (ends(&printable(paste), if view.is_saved { usize::MAX } else { 150 })) }
            }
            (citations(view, &trace.citations))
            @if let Some(first) = first.filter(|_| is_found) { (about_match(view, trace, paste, first)) }
            @if trace.reason == Some(Reason::TooCommon) {
                (places(view, say!(view, for_example_in), trace.matches.iter()))
            }
            @if view.quotation.is_none() { (searched(view, trace)) }
            (closing)
        }
    }
}

fn about_match(view: &View, trace: &Trace, paste: &str, first: &Match) -> Markup {
    let witness = &first.witness;
    let others = || trace.matches.iter().skip(1).filter(|other| other.same_as_first);
    let is_critic = |other: &&Match| other.witness.is_in_critics_book();
    html! {
        @if let Some(span) = first.comment {
            section {
                (view.heading(say!(view, goes_on, author = witness.author_name())))
                (parts::quotation(view, &slice(&witness.arabic, span), 80))
            }
        }
        (facing::differences(view, paste, first))
        @for splice in &trace.splices {
            section {
                (view.heading(say!(view, other_part)))
                blockquote.pasted dir="auto" { (printable(&slice(paste, splice.paste))) }
                (parts::source(view, msg!(stands_in), &splice.source.witness))
                (parts::quotation(view, &slice(&splice.source.witness.arabic, splice.source.matched), 80))
            }
        }
        (translation(view, trace, first))
        @if let Some(family) = &trace.family { (in_brief(view, family, &witness.reference)) }
        (places(view, say!(view, also_in), others().filter(|other| !is_critic(other))))
        (places(view, say!(view, discussed_in), others().filter(is_critic)))
    }
}

/// In the paste's language or in English; failing that, another witness's under its own name.
fn translation(view: &View, trace: &Trace, first: &Match) -> Markup {
    let other = trace.family.as_ref().and_then(|family| family.translated.as_ref());
    let witness = other.unwrap_or(&first.witness);
    let in_language = |code| witness.translations.iter().find(|one| Some(&*one.language) == code);
    html! {
        section {
            (view.heading(say!(view, translation)))
            @match in_language(trace.language.as_deref()).or(in_language(Some("en"))) {
                Some(translation) if other.is_some() => {
                    p { (view.linked(&say!(view, translated_elsewhere, place = witness.citation(), report = &witness.reference))) }
                    details { summary { (say!(view, read_it)) } (parts::translation(view, translation)) }
                },
                Some(translation) => (parts::translation(view, translation)),
                None => p.faint { (say!(view, no_translation)) },
            }
        }
    }
}

fn in_brief(view: &View, summary: &FamilySummary, reference: &str) -> Markup {
    html! {
        section {
            (view.heading(say!(view, family)))
            p { (family::sentence(view, summary)) }
            @if let Some(next) = &summary.earliest_undisputed {
                p { (say!(view, earliest_undisputed)) ": " (parts::link(view, next)) }
            }
            @if let Some(earlier) = &summary.earlier_by_other_route {
                p { (say!(view, earlier_other)) ": " (parts::link(view, earlier)) }
            }
            @if !view.is_saved { (family::tabs(view, summary.saying.as_ref().map_or(reference, |it| &it.reference), None)) }
        }
    }
}

fn places<'a>(view: &View, title: String, matches: impl Iterator<Item = &'a Match>) -> Markup {
    let matches: Vec<&Match> = matches.collect();
    html! {
        @if !matches.is_empty() {
            section {
                (view.heading(title))
                ul.rows {
                    @for Match { witness, comment, .. } in matches {
                        li {
                            p { (parts::link(view, witness)) }
                            p.faint { (parts::byline(view, witness)) }
                            @if let Some(span) = *comment {
                                (parts::quotation(view, &slice(&witness.arabic, span), 30))
                            }
                        }
                    }
                }
            }
        }
    }
}

/// The citations in a line, since their list stands below texts that may be long.
fn statuses(view: &View, citations: &[CheckedCitation]) -> Markup {
    let mut statuses: Vec<_> = citations.iter().map(|checked| checked.status).collect();
    statuses.sort_unstable();
    html! {
        @if !statuses.is_empty() {
            p.statuses {
                a href={ "#" (view.id("citations")) } { (say!(view, its_citations)) }
                @for same in statuses.chunk_by(|a, b| a == b) {
                    span.status data-status=(json_name(same[0])) {
                        (say!(view, status[same[0]])) @if statuses.len() > 1 { " · " (same.len()) }
                    }
                }
            }
        }
    }
}

fn citations(view: &View, citations: &[CheckedCitation]) -> Markup {
    let outcome = |checked: &CheckedCitation| {
        html! {
            p {
                (view.said(&checked.summary))
                @if let Some(found) = checked.found.as_ref().filter(|_| !view.is_saved) {
                    " " a href=(address::report(&found.reference)) { (say!(view, read_there)) }
                }
            }
            @if let Some(there) = checked.to_compare() {
                (parts::quotation(view, &there.arabic, 80))
                @if let Some(english) = there.translation("en") { (parts::translation(view, english)) }
            }
            @for other in checked.alternatives.iter().take(3) { p.faint { (view.said(other)) } }
            @if let Some(claim) = &checked.citation.claimed_grade {
                p.faint { (say!(view, claimed_grade, grade = &claim.grade, by = claim.by.as_ref().map_or(msg!(nobody_named), Into::into))) }
            }
        }
    };
    html! {
        @if !citations.is_empty() {
            section id=(view.id("citations")) {
                (view.heading(say!(view, its_citations)))
                ul.rows.checked { @for one in citations { (parts::citation(view, &one.citation.text, one.status, &outcome(one))) } }
            }
        }
    }
}

fn searched(view: &View, Trace { searched, .. }: &Trace) -> Markup {
    let list = |titles: &[String]| Message::list(titles.iter().cloned().map(Message::Worded));
    html! {
        @if !searched.titles.is_empty() {
            section {
                (view.heading(say!(view, what_searched)))
                details {
                    summary { (say!(view, works, count = searched.works)) }
                    p.faint { (view.say(&list(&searched.titles))) }
                }
                @if !searched.not_held.is_empty() {
                    p {
                        (say!(view, large_not_held, titles = list(&searched.not_held)))
                        @if !view.is_saved { " " a href="/library#more" { (say!(view, see_library)) } }
                    }
                }
            }
        }
    }
}
