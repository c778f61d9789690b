//! The answer to a paste.

use maud::{Markup, html};
use takhrij_messages::{Message, msg, say};
use takhrij_text::clip::{ends, slice};

use super::marks::Marked;
use super::view::View;
use super::{address, brief, facing, family, meaning, parts, standing};
use crate::answers::printable::printable;
use crate::{CheckedCitation, FamilySummary, Match, Place, Reason, Trace, Verdict};

/// `actions` stand under the brief, and `closing` at the end.
pub fn answer(
    view: &View,
    trace: &Trace,
    paste: &str,
    actions: &Markup,
    closing: &Markup,
) -> Markup {
    let (all, nothing) = (trace.quotations.len(), html! {});
    html! {
        @if all == 0 {
            div.column { (brief::card(view, trace, |verdict| html! { h1 { (verdict) } })) (actions) }
            (evidence(view, trace, paste, closing))
        } @else {
            div.column {
                h1.small { (say!(view, several_quotations, count = all)) }
                (brief::tally(view, trace))
                @for (number, one) in (1_usize..).zip(&trace.quotations) { (card(&view.of_quotation(number), one, paste)) }
                (parts::notices(view, trace.shared_notices()))
                (actions)
            }
            @for (number, one) in (1_usize..).zip(&trace.quotations) {
                @let view = &view.of_quotation(number);
                article.quotation id=(view.id("quotation")) {
                    div.column {
                        h2 { (say!(view, quotation_of, number, all)) }
                        blockquote.pasted dir="auto" { (ends(&printable(&slice(paste, one.span)), 30)) }
                    }
                    (evidence(view, one, &one.own_part(paste), &nothing))
                }
            }
            div.column {
                @if let Some(missed) = trace.first_missed() { (searched(view, missed)) }
                (closing)
            }
        }
    }
}

/// One of several quotations. Its opening words lead to its evidence.
fn card(view: &View, trace: &Trace, paste: &str) -> Markup {
    let words = ends(&printable(&slice(paste, trace.span)), 10);
    brief::card(view, trace, |verdict| {
        html! {
            p.opening { a href={ "#" (view.id("quotation")) } dir="auto" { (words) } }
            h2 { (verdict) }
        }
    })
}

/// What the lines of the brief rest on, in their order.
fn evidence(view: &View, trace: &Trace, paste: &str, closing: &Markup) -> Markup {
    let source = trace.shown().filter(|_| trace.verdict == Verdict::Found);
    let similar = trace.shown().filter(|_| source.is_none());
    html! {
        div.column {
            (parts::notices(view, &trace.notices))
            @if source.is_none() && view.quotation.is_none() {
                blockquote.pasted dir="auto" { (ends(&printable(paste), if view.is_saved { usize::MAX } else { 150 })) }
            }
            @if let Some(first) = source {
                (sources(view, trace, first))
                section id=(view.id("saying")) { (view.heading(say!(view, book_says))) (said(view, first)) (whole_translation(view, trace, first)) }
                @if let Some(own) = &trace.standing { div id=(view.id("scholars")) { (standing::section(view, own)) } }
                (comment(view, first))
                (facing::differences(view, paste, first))
                (splices(view, trace, paste))
            }
            @if let Some(first) = similar {
                div.sources { (parts::source(view, msg!(similar_text), &first.witness)) }
                (said(view, first))
            }
            (citations(view, &trace.citations))
        }
        @if let Some(first) = source { (facing::texts(view, paste, first)) }
        div.column {
            // It may be another text altogether, so it is not set up as the paste's source.
            @if let Some(first) = similar { details { summary { (say!(view, compare_similar)) } (facing::texts(view, paste, first)) } }
            @if let Some(first) = source { (elsewhere(view, trace, first)) }
            @if trace.reason == Some(Reason::TooCommon) {
                (places(view, say!(view, for_example_in), trace.matches.iter()))
            }
            @if view.quotation.is_none() { (searched(view, trace)) }
            (closing)
        }
    }
}

fn sources(view: &View, trace: &Trace, first: &Match) -> Markup {
    let family = trace.family.as_ref();
    let earliest = family.and_then(|family| family.earliest.as_ref());
    let is_first = |copy: &Place| copy.reference == first.witness.reference;
    let is_earliest = earliest.is_some_and(|one| one.copies.iter().any(is_first));
    html! {
        div.sources id=(view.id("place")) {
            @if is_earliest && family.is_some_and(|all| all.earlier_by_other_route.is_none()) {
                (parts::source(view, msg!(closest_and_earliest), &first.witness))
            } @else {
                (parts::source(view, msg!(closest), &first.witness))
                @if let Some(earliest) = earliest.filter(|_| !is_earliest) { (parts::source(view, family::earliest_label(family), earliest)) }
            }
        }
    }
}

/// The stretch that was matched, with what it says.
fn said(view: &View, found: &Match) -> Markup {
    meaning::stretch(view, &Marked::new(&found.witness.arabic), found.matched, &found.meanings)
}

/// The whole report in the paste's language or in English; failing that, another witness's under
/// its own name.
fn whole_translation(view: &View, trace: &Trace, first: &Match) -> Markup {
    let other = trace.family.as_ref().and_then(|family| family.translated.as_ref());
    let witness = other.unwrap_or(&first.witness);
    let pasted = trace.language.as_deref().and_then(|code| witness.translation(code));
    html! {
        @match pasted.or(witness.translation("en").filter(|_| view.wants_meanings())) {
            Some(translation) if other.is_some() => {
                p.faint { (view.linked(&say!(view, translated_elsewhere, place = witness.citation(), report = &witness.reference))) }
                details { summary { (say!(view, read_it)) } (parts::translation(view, translation)) }
            },
            Some(translation) => details open[first.meanings.is_empty()] {
                summary { (say!(view, whole_translation)) } (parts::translation(view, translation))
            },
            None if view.wants_meanings() => p.faint { (say!(view, no_translation)) },
            None => {},
        }
    }
}

fn comment(view: &View, Match { witness, comment, .. }: &Match) -> Markup {
    html! {
        @if let Some(span) = *comment {
            section {
                (view.heading(say!(view, goes_on, author = witness.author_name())))
                (meaning::entry(view, &slice(&witness.arabic, span), 80))
            }
        }
    }
}

fn splices(view: &View, trace: &Trace, paste: &str) -> Markup {
    html! {
        @for splice in &trace.splices {
            section {
                (view.heading(say!(view, other_part)))
                blockquote.pasted dir="auto" { (printable(&slice(paste, splice.paste))) }
                (parts::source(view, msg!(stands_in), &splice.source.witness))
                (said(view, &splice.source))
            }
        }
    }
}

fn elsewhere(view: &View, trace: &Trace, first: &Match) -> Markup {
    let others = || trace.matches.iter().skip(1).filter(|other| other.same_as_first);
    let is_critic = |other: &&Match| other.witness.is_in_critics_book();
    html! {
        @if let Some(family) = &trace.family { (in_brief(view, family, &first.witness.reference)) }
        (places(view, say!(view, also_in), others().filter(|other| !is_critic(other))))
        (places(view, say!(view, discussed_in), others().filter(is_critic)))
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
                                (meaning::entry(view, &slice(&witness.arabic, span), 30))
                            }
                        }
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
                @match there.translation("en").filter(|_| view.wants_meanings()) {
                    Some(english) => (parts::translation(view, english)),
                    None => (meaning::of_words(view, &there.arabic)),
                }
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
                ul.rows.checked { @for one in citations { (parts::citation(&one.citation.text, (one.status, &one.label), &outcome(one))) } }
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
