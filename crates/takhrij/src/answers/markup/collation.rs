//! The wordings of a report's witnesses, in a column each, and then one under the other.

use maud::{Markup, html};
use takhrij_messages::{json_name, say};
use takhrij_text::phrases::Idiom;

use super::view::View;
use super::{meaning, parts};
use crate::answers::printable::printable;
use crate::{Collated, Collation, CollationRow, Variant};

/// A longer list of variants is folded away.
const FEW_VARIANTS: usize = 5;

/// `actions` stand above the table.
pub fn answer(view: &View, collation: &Collation, actions: &Markup) -> Markup {
    let Some(base) = &collation.base else {
        return html! { p.lead { (view.said(&collation.summary)) } };
    };
    html! {
        p.column { (view.said(&collation.summary)) " " (say!(view, wording_lead, base)) }
        (actions)
        div.scroller.wide tabindex="0" role="region" aria-label=(say!(view, tab_wording)) {
            table.collation {
                thead { tr { @for Collated { siglum, witness, .. } in &collation.witnesses {
                    th scope="col" title=(witness.reference) {
                        span.siglum { (siglum) } " " (parts::link(view, witness))
                        p.faint { (parts::facts([view.say(&witness.author_name()), view.death(witness.died, witness.died_about)])) }
                    }
                } } }
                tbody { @for row in &collation.rows { (readings(view, collation, row)) } }
            }
        }
        @if view.wants_meanings() { p.faint.wide { (say!(view, wording_glossed)) } }
        div.stacked.narrow[!view.wants_meanings()] {
            @for at in 0..collation.witnesses.len() { (stacked(view, collation, at)) }
        }
    }
}

fn variant_of(row: &CollationRow, one: &Collated) -> Option<Variant> {
    row.readings.iter().find(|reading| reading.witnesses.contains(&one.siglum))?.variant
}

fn gloss(view: &View, words: &str) -> Markup {
    html! { @if let Some(gloss) = view.gloss(words, Idiom::Reports) { i lang="en" { (gloss.text) } } }
}

fn readings(view: &View, collation: &Collation, row: &CollationRow) -> Markup {
    html! {
        tr { @for (one, cell) in collation.witnesses.iter().zip(&row.cells) {
            @let variant = variant_of(row, one);
            td data-variant=[variant.map(json_name)] {
                div {
                    span lang="ar" dir="rtl" { (printable(cell)) }
                    @if let Some(variant) = variant { small { (say!(view, variant[variant])) } }
                }
                @if row.readings.len() > 1 { (gloss(view, cell)) }
            }
        } }
    }
}

/// One witness whole, with its variants marked and listed. A phone has room for no table.
fn stacked(view: &View, collation: &Collation, at: usize) -> Markup {
    let one @ Collated { siglum, witness, meanings, .. } = &collation.witnesses[at];
    let variants = collation.rows.iter().filter_map(|row| Some((variant_of(row, one)?, row)));
    let variants: Vec<_> = variants.collect();
    let words = |words: &str| html! { (parts::arabic(&printable(words))) " " (gloss(view, words)) };
    html! {
        section.source {
            h2.citation { span.siglum { (siglum) } " " (parts::link(view, witness)) }
            p.faint { (parts::byline(view, witness)) }
            p.arabic lang="ar" dir="rtl" {
                @for row in collation.rows.iter().filter(|row| !row.cells[at].is_empty()) {
                    @if variant_of(row, one).is_some() { mark.changed { (printable(&row.cells[at])) } } @else { (printable(&row.cells[at])) } " "
                }
            }
            (meaning::all(view, meanings))
            @if !variants.is_empty() {
                details open[variants.len() <= FEW_VARIANTS] {
                    summary { (say!(view, wording_variants, count = variants.len(), base = collation.base.as_deref().unwrap_or_default())) }
                    ul.plain { @for (variant, row) in variants { li {
                        @let base = row.readings.first().map_or("", |reading| &reading.text);
                        @let is_swap = variant == Variant::Substitution;
                        @if !is_swap { span.status { (say!(view, variant[variant])) } " " }
                        (words(if row.cells[at].is_empty() { base } else { &row.cells[at] }))
                        @if is_swap { " " span.status { (say!(view, wording_instead_of)) } " " (words(base)) }
                    } } }
                    @if view.wants_meanings() { p.faint { (say!(view, wording_glossed)) } }
                }
            }
        }
    }
}
